"""The phones that have joined: what each asks for, and what each is shown. It runs on the drawing loop."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial
from typing import Protocol

from tabletop.core.errors import IllegalAction
from tabletop.core.i18n import N_, Words, _, language, speaking
from tabletop.phones import limits, messages
from tabletop.phones.guest_list import Guest, GuestList
from tabletop.phones.hand import Hand
from tabletop.phones.link import Link
from tabletop.phones.messages import PadMessage, PhoneMessage, Refused, SeatOnOffer, State
from tabletop.phones.seat_plan import SeatPlan
from tabletop.phones.venues import LobbySeats, TableSeats


class BigScreen(Protocol):
    @property
    def shows_who_is_joining(self) -> bool:
        """Whether everyone can see which seats have phones."""

    def ask_consent(self, question: Words, on_answer: Callable[[bool], None]) -> Callable[[], None]:
        """Returns a way to take the question back."""

    def toast(self, message: str) -> None: ...

    def use_pad(self, message: PadMessage) -> None: ...


@dataclass(eq=False)
class _Phone:
    link: Link
    guest: Guest
    asked_for: int | None = None
    take_question_back: Callable[[], None] | None = None
    held_buttons: list[messages.Press] = field(default_factory=list)
    sent: State | None = None
    made_from: object = None
    """All that `sent` followed from, so that it is not made again at every frame."""


class Room:
    def __init__(self, guest_list: GuestList, screen: BigScreen) -> None:
        self.guest_list, self.screen = guest_list, screen
        self.plan = SeatPlan(guest_list)
        self._phones: dict[Link, _Phone] = {}
        self._hands: dict[int, Hand] = {}
        self._seated: dict[int, Guest] = {}
        self._moves = 0
        """Counts the changes of lobby or table."""

    @property
    def joined(self) -> int:
        return len(self._phones)

    def has_phone(self, seat: int) -> bool:
        """A phone that sleeps keeps its seat."""
        return seat in self.plan.holders

    def is_awake(self, seat: int) -> bool:
        return any(phone.guest is self.plan.holders.get(seat) for phone in self._phones.values())

    def move_to(self, lobby: LobbySeats | None, table: TableSeats | None) -> None:
        for phone in self._phones.values():
            self._withdraw_request(phone)
        for hand in self._hands.values():
            hand.close()
        self.plan.move_to(lobby, table)
        self._hands, self._seated, self._moves = {}, dict(self.plan.holders), self._moves + 1

    def free_seat(self, seat: int) -> None:
        if guest := self.plan.holders.get(seat):
            self.plan.stand(guest)

    def send_everyone_away(self) -> None:
        self.guest_list.forget_everyone()
        for link in list(self._phones):
            self._turn_away(link, N_("The big screen has forgotten this phone."), needs_code=True)
        self.plan.forget_everyone()

    # From the phones

    def hear(self, link: Link, message: PhoneMessage | None) -> None:
        """None says that the link has closed."""
        if message is None:
            self._drop(link)
        elif phone := self._phones.get(link):
            self._follow_seats()
            try:
                self._obey(phone, message)
            except IllegalAction as refusal:
                link.send(Refused(self._reworded(refusal, phone, message)))
        elif not link.is_closed:
            self._greet(link, message if isinstance(message, messages.Hello) else messages.Hello())

    def _greet(self, link: Link, hello: messages.Hello) -> None:
        with speaking(link.language):
            admitted = self.guest_list.admit(hello)
            full = Refused(_("{most} phones have joined already.").format(most=limits.MOST_PHONES), is_final=True)
        if isinstance(admitted, Refused):
            link.close(admitted)
            return
        token, guest = admitted
        for older in [phone.link for phone in self._phones.values() if phone.guest is guest]:
            self._turn_away(older, N_("Tabletop is open in another tab of this phone."))
        if len(self._phones) >= limits.MOST_PHONES and self.plan.seat_of(guest) is None:
            link.close(full)
            return
        self._phones[link] = _Phone(link, guest)
        link.send(messages.Welcome(token))

    def _reworded(self, refusal: IllegalAction, phone: _Phone, message: PhoneMessage) -> str:
        """What is obeyed moves the big screen, so it is done in that language. What is refused has changed nothing,
        and is tried again in the phone's.
        """
        if phone.link.language != language():
            try:
                with speaking(phone.link.language):
                    self._obey(phone, message)
            except IllegalAction as same_refusal:
                return str(same_refusal)
        return str(refusal)

    def _obey(self, phone: _Phone, message: PhoneMessage) -> None:
        if isinstance(message, messages.Speak):  # the link has noted it
            return
        if isinstance(message, PadMessage):
            self._use_pad(phone, message)
        elif isinstance(message, messages.Sit):
            self._ask_to_sit(phone, message.seat, " ".join(message.name.split()))
        elif isinstance(message, messages.Stand):
            if phone.asked_for is None:
                self.plan.stand(phone.guest)
            self._withdraw_request(phone)
        elif isinstance(message, messages.Hello):
            raise IllegalAction(_("This phone has joined already."))
        elif (hand := self._hand_of(phone)) is None:
            raise IllegalAction(_("Take a seat at the table first."))
        elif isinstance(message, messages.Hint):
            hand.ask_for_hint()
        else:
            hand.answer(message) if isinstance(message, messages.Answer) else hand.reveal(message)
            hand.table.on_device_change()

    def _use_pad(self, phone: _Phone, message: PadMessage) -> None:
        # The click that ends a turn also ends the right to the pad, and its release must still be heard.
        if message in phone.held_buttons:
            phone.held_buttons.remove(message)
        elif not self._has_pad(phone) or (isinstance(message, messages.Press) and not message.is_down):
            return
        elif isinstance(message, messages.Press) and messages.Press(message.button, False) not in phone.held_buttons:
            phone.held_buttons.append(messages.Press(message.button, False))
        self.screen.use_pad(message)

    def _ask_to_sit(self, phone: _Phone, seat: int, name: str) -> None:
        if seat >= len(self.plan.seats()):
            raise IllegalAction(_("There is no such seat now."))
        if seat == self.plan.seat_of(phone.guest) and not self.plan.lobby:
            return
        self._withdraw_request(phone)
        is_watched = self.screen.shows_who_is_joining
        if seat == self.plan.seat_of(phone.guest) or not self.plan.needs_consent(phone.guest, seat, is_watched):
            self._sit(phone, seat, name, True)
            return
        if any(other.asked_for is not None for other in self._phones.values()):
            raise IllegalAction(_("Another phone is asking for a seat. Try again in a moment."))
        if self.has_phone(seat):
            question = N_("A phone asks for the seat of {name}, which another phone has.")
        elif self.plan.seats()[seat][0].bot:
            question = N_("A phone asks to play {name} in place of the computer.")
        else:
            question = N_("A phone asks for the seat of {name}.")
        phone.asked_for, whose = seat, self._offered()[seat].name
        phone.take_question_back = self.screen.ask_consent(
            lambda: _(question).format(name=whose), partial(self._sit, phone, seat, name)
        )

    def _sit(self, phone: _Phone, seat: int, name: str, is_allowed: bool) -> None:
        phone.asked_for = phone.take_question_back = None
        if is_allowed and seat < len(self.plan.seats()):
            self.plan.sit(phone.guest, seat, name)
            self.screen.toast(_("{name} is playing by phone.").format(name=self._offered()[seat].name))
        else:
            with speaking(phone.link.language):
                phone.link.send(Refused(_("The big screen has said no.")))

    def _withdraw_request(self, phone: _Phone) -> None:
        if phone.take_question_back:
            phone.take_question_back()
        phone.asked_for = phone.take_question_back = None

    def _turn_away(self, link: Link, english_reason: str, needs_code: bool = False) -> None:
        with speaking(link.language):
            link.close(Refused(_(english_reason), is_final=True, needs_code=needs_code))
        self._drop(link)

    def _drop(self, link: Link) -> None:
        if phone := self._phones.pop(link, None):
            self._withdraw_request(phone)
            for release in phone.held_buttons:
                self.screen.use_pad(release)

    # To the phones

    def publish(self, allowance: Iterator[object]) -> bool:
        """Tell a phone what has changed each time `allowance` yields. Says whether there is more to come."""
        self._follow_seats()
        hands = [self._hand_of(phone) for phone in self._phones.values()]
        is_hinting = [hand.wait_for_hint() for hand in self._hands.values()]
        seats, table = self._offered(), self.plan.table
        progress = table and (table.session.changes, tuple(table.session.match.pending), table.is_playing_events)
        for phone, hand in zip(self._phones.values(), hands, strict=True):
            own = hand and (hand.advice, hand.session.match.pending.get(hand.viewer))
            spoken = hand.language if hand else phone.link.language
            # This is in the big screen's words, so that a phone's language costs nothing until something changes.
            if (moment := (self._moves, self._outline(phone, seats), progress, own, spoken)) != phone.made_from:
                if next(allowance, None) is None:
                    return True
                with speaking(spoken):
                    state = self._outline(phone, self._offered())
                    state, phone.made_from = hand.describe(state) if hand else state, moment
                if state != phone.sent:
                    phone.sent = state
                    phone.link.send(state)
        return any(is_hinting)

    def _outline(self, phone: _Phone, seats: tuple[SeatOnOffer, ...]) -> State:
        table, lobby = self.plan.table, self.plan.lobby
        game = table.session.match.game if table else lobby.game if lobby else None
        return State(
            "table" if table else "lobby" if lobby else "menu",
            game.id if game else "",
            game.title if game else "",
            seats,
            self.plan.seat_of(phone.guest),
            phone.asked_for,
            self._has_pad(phone),
            language=language(),
        )

    def _offered(self) -> tuple[SeatOnOffer, ...]:
        return tuple(
            SeatOnOffer(seat.name or role, role, seat.bot is not None, self.has_phone(number))
            for number, (seat, role) in enumerate(self.plan.seats())
        )

    def _has_pad(self, phone: _Phone) -> bool:
        if phone.asked_for is not None:  # or it could give its own consent
            return False
        hand = self._hand_of(phone)
        return hand.has_pad if hand else self.plan.table is None

    def _hand_of(self, phone: _Phone) -> Hand | None:
        seat = self.plan.seat_of(phone.guest)
        if self.plan.table is None or seat is None:
            return None
        if seat not in self._hands:
            self._hands[seat] = Hand(self.plan.table, seat)
        self._hands[seat].speak(phone.link.language)
        return self._hands[seat]

    def _follow_seats(self) -> None:
        plan = self.plan
        plan.tidy()
        if plan.holders != self._seated:
            for seat in [seat for seat in self._hands if plan.holders.get(seat) is not self._seated.get(seat)]:
                self._hands.pop(seat).close()
            self._seated = dict(plan.holders)
            if plan.table:
                plan.table.on_device_change()
            elif plan.lobby:
                plan.lobby.refresh()
