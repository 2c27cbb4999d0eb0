"""Clicks, keys and buttons as answers to the session's decisions."""

from collections import defaultdict
from collections.abc import Callable, Collection, Sequence
from functools import partial

from tabletop.core.decision import Decision
from tabletop.core.i18n import N_, _, pgettext
from tabletop.scythe.decisions import auto_answers
from tabletop.scythe.rules.actions import END
from tabletop.scythe.rules.content.hexes import Hex
from tabletop.scythe.rules.player_view import PlayerView
from tabletop.scythe.view import places, shortcuts
from tabletop.scythe.view.decisions import discarding, map_targets, mat_targets, trap_laying, unit_targets
from tabletop.scythe.view.decisions.drafts import BidDraft, Draft
from tabletop.scythe.view.decisions.targets import Targets
from tabletop.scythe.view.panels.clickable_parts import Offers
from tabletop.scythe.view.places import Key
from tabletop.table.devices import CONFIRM, Device
from tabletop.table.table_interface import Switch, Table
from tabletop.ui.screen import Confirmation
from tabletop.ui.widgets.controls import Button

TAKE_RECRUIT_BONUSES = Switch("recruit-bonuses", N_("Take neighbours’ recruit bonuses without asking"), True)
TAKE_GAINS = Switch("gains", N_("Take my own gains in full without asking"), True)


class DecisionInput:
    def __init__(
        self,
        table: Table[PlayerView],
        view: PlayerView,
        on_change: Callable[[], object],
        open_cover: Callable[[int], object],
    ) -> None:
        """`open_cover` hands the screen to one seat."""
        self.table, self.host, self.on_change, self.open_cover = table, table.host, on_change, open_cover
        self.view = view
        """The game as it is now. The director's `shown` catches up with it."""
        self.draft = Draft()
        self.bids: defaultdict[int, BidDraft] = defaultdict(BidDraft)
        """By seat, since either side of a combat may begin its bid while the other's is half made."""
        self._first_bidder: int | None = None
        self._warning: Confirmation | None = None
        self.targets: Targets | None = None
        """None while events play, or while the computer decides."""
        self.is_sending = False
        self.advised: Collection[Hex] = ()
        """The hexes that a hint or a lesson steps on."""

    # Who is asked

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.host.seats) if not seat.computer]

    @property
    def asked(self) -> int | None:
        """The person whom the screen addresses.

        Of two bidders it is the one who needs the screen more, or else the attacker, unless the other asks to be.
        """
        first = self.view.position.active if self._first_bidder is None else self._first_bidder
        return min(
            self.host.people_to_act(), key=lambda seat: (self.table.device_of(seat).value, seat != first), default=None
        )

    @property
    def bidder(self) -> int | None:
        """The person whose bid the keys now set."""
        return self.asked if self.asked in self.bidders_by(Device.KEYBOARD) else None

    def bidders_by(self, *devices: Device) -> list[int]:
        """The people who are to bid now with one of these."""
        asked = self.host.people_to_act() if self.waits_for("bid") else ()
        return [seat for seat in asked if self.table.device_of(seat) in devices]

    @property
    def can_reveal(self) -> bool:
        """Only ever for someone who plays alone, so that it gives no objective away."""
        decision = None if self.host.viewer is None else self.host.decision(self.host.viewer)
        return decision is not None and bool(places.by_card(decision.choices, "reveal"))

    def waits_for(self, kind: str) -> bool:
        return self.targets is not None and self.targets.kind == kind

    def let_bid_first(self, seat: int) -> None:
        self._first_bidder = seat
        self.table.focus_on(None)  # Enter commits a bid only while no control has the focus
        self.lay_out()

    # What can be clicked

    def clear(self) -> None:
        self.draft, self.targets, self._first_bidder = Draft(), None, None
        self.bids.clear()
        if self._warning:  # a phone has answered the question that it was about
            self.table.window.dismiss(self._warning)
            self._warning = None

    def follow_devices(self) -> None:
        for seat in [seat for seat in self.bids if self.table.device_of(seat) is Device.PHONE]:
            del self.bids[seat]
        if not self.table.steps.busy:  # or else the table asks when the steps are over
            self.ask_next()

    def lay_out(self) -> None:
        """Make the targets afresh, as the decision or the draft has changed."""
        seat = None if self.table.steps.busy else self.asked
        decision = None if seat is None else self.host.decision(seat)
        self.targets = self._targets_of(seat, decision) if decision and seat is not None else None
        self.on_change()

    def offers(self, seat: int, suggested: Collection[Key]) -> Offers:
        """For that seat's mats."""
        if (targets := self.targets) is None or seat != targets.seat:
            return Offers()
        return Offers(list(targets.parts), targets.closed, self.draft.picked, self._press, suggested)

    def _press(self, key: Key) -> None:
        if self.targets and key in self.targets.parts:
            self.targets.parts[key]()

    def _targets_of(self, seat: int, decision: Decision) -> Targets:
        is_alone = seat == self.view.seat
        choices = decision.choices if is_alone else decision.open_choices()
        send = partial(self._send_or_warn, seat)
        targets = Targets(seat, decision.kind, decision.prompt, choices, self.view, self.draft, send, self.lay_out)
        targets.closed = {places.keys_of(one.place)[0]: one.reason for one in decision.closed}
        # Whether any card can be paid is no secret: it follows from the number of cards held.
        may_discard = bool(places.by_card(decision.choices, "discard"))
        if self.table.device_of(seat) is Device.PHONE:
            if decision.is_secret:
                targets.instruction = targets.elsewhere = _("Choose on your phone.")
            elif may_discard:
                targets.aside = _("To pay with a combat card, use your phone.")
        elif may_discard:
            discarding.add_cards(targets, None if is_alone else partial(self.open_cover, seat))
        elif decision.is_secret and not is_alone:
            targets.buttons.append(self._look_button(seat, is_needed=decision.kind != "bid"))
        if decision.kind == "bid" and self.table.device_of(seat) is Device.KEYBOARD:
            targets.buttons.append(Button(_("Commit"), self.commit, primary=True))
        mat_targets.add_buttons(targets)
        trap_laying.add_traps(targets, partial(self.open_cover, seat), self.table.device_of(seat) is Device.PHONE)
        mat_targets.add_parts(targets)
        mat_targets.add_pieces(targets)
        map_targets.add_hexes(targets, self.host.switch(TAKE_GAINS))
        map_targets.add_resources(targets)
        unit_targets.add_units(targets, lambda: self.advised)
        return targets

    def _look_button(self, seat: int, is_needed: bool) -> Button:
        tooltip = _("Choose behind the cover ({o})").format(o=shortcuts.label("o"))
        cover = partial(self.open_cover, seat)
        return Button(
            pgettext("behind the cover", "Look"),
            cover,
            primary=is_needed,
            shortcut="space" * is_needed,
            tooltip=tooltip,
        )

    # Answers

    def send(self, seat: int, actions: Sequence[str]) -> None:
        """One Undo takes back all of the actions, and the automatic answers that follow them."""
        self.is_sending = True
        was_bid = self.bids.pop(seat, None) is not None  # forgotten even if refused, since its maker cannot see it
        if refusal := self.host.answer(seat, actions):
            self.table.toast("\n".join([refusal, _("Nothing was committed. Start again.")]) if was_bid else refusal)
            self.draft = Draft()
        self.ask_next()

    def ask_next(self) -> None:
        """Give the automatic answers, and then lay out the first decision that is left to a person."""
        self.is_sending = True
        switches = self.host.switch(TAKE_GAINS), self.host.switch(TAKE_RECRUIT_BONUSES)
        while (seat := self.asked) is not None and not self.table.steps.busy:
            answer = auto_answers.answer(self.view.position, *switches)
            if answer is None or self.host.act(seat, answer, unasked=True):
                break
        self.is_sending = False
        self.lay_out()

    def commit(self) -> None:
        if (seat := self.bidder) is not None:
            self._commit_for(seat)

    def press_button(self, seat: int, button: str) -> bool:
        """Says whether it was part of that seat's bid."""
        if seat not in self.bidders_by(Device.CONTROLLER) or not (decision := self.host.decision(seat)):
            return False
        is_used = self.bids[seat].press_button(button, decision, self.host.private_view(seat).hand)
        if button == CONFIRM:
            self._commit_for(seat)
        return is_used or button == CONFIRM

    def _commit_for(self, seat: int) -> None:
        if reason := self.bids[seat].why_not_ready():
            self.table.toast(reason)
        else:
            self.send(seat, [str(self.bids[seat].bid())])

    def undo(self) -> None:
        """A half-made choice is dropped before a whole one is taken back."""
        if self.draft.is_begun():
            self.draft = Draft()
            self.lay_out()
        else:
            self.host.undo()

    def _send_or_warn(self, seat: int, actions: Sequence[str]) -> None:
        send = partial(self.send, seat, actions)
        if actions[-1] == str(END) and self._unused():
            self._warning = Confirmation(
                lambda: _("End the turn?"), lambda: "\n\n".join(self._unused()), lambda: _("End it anyway"), send
            )
            self.table.window.open(self._warning)
        else:
            send()

    def _unused(self) -> list[str]:
        """What would be given up by ending the turn now."""
        unused = [
            _("Your factory card can still move a unit.")
            if key == ("bottom", "factory")
            else _("You can afford {action}, and have not used it.").format(action=choice.label)
            for (key,), choice in places.starting_at(self.targets.choices if self.targets else (), "bottom")
        ]
        if self.can_reveal:
            unused.append(_("You could reveal an objective for a star. Cancel, and use the button on its card."))
        return unused
