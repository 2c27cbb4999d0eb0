"""Clicks, keys and buttons as answers to the session's decisions, the secret ones unseen."""

from collections.abc import Callable

from tabletop.core.decision import Decision
from tabletop.core.i18n import _
from tabletop.hasha.rules.actions import Action, Call, Card, Chip
from tabletop.hasha.rules.cards import CARDS
from tabletop.hasha.rules.player_view import BLUE, RED, PlayerView, Stage
from tabletop.hasha.view import keys
from tabletop.table.devices import Device
from tabletop.table.table_interface import Table
from tabletop.ui.audio.sounds import Sound, speaker
from tabletop.ui.input import keyboard


class DecisionInput:
    def __init__(self, table: Table[PlayerView], view: PlayerView, on_change: Callable[[], object]) -> None:
        self.table, self.host, self.on_change = table, table.host, on_change
        self.view = view
        """The latest. What is on show may lag behind it."""
        self.calling: dict[int, int] = {}
        """The Hegemon's call for one side, while the other is still to be picked."""
        self._slipped: set[int] = set()
        self._heard: set[int] = set()
        """The seats whose pending choice has made its sound."""

    def meet(self, view: PlayerView) -> None:
        self.view, self.calling = view, {}
        for seat in self.choosing if self.in_company else ():
            # Everyone knows when a card is the last, so nobody need recall its key.
            if (asked := self.host.decision(seat)) and len(asked.choices) == 1 and not self.is_set(seat):
                self.host.answer(seat, asked.choices[0].actions)
        self._heard = set(self.host.pending())

    def hear_phones(self) -> None:
        """Only the first choice is heard: a sound for a later one would tell that it differs."""
        if self.host.pending().keys() - self._heard:
            self._play_setting()
        self._heard = set(self.host.pending())

    # Who is asked

    @property
    def people(self) -> list[int]:
        return [number for number, seat in enumerate(self.host.seats) if not seat.computer]

    @property
    def in_company(self) -> bool:
        return len(self.people) > 1

    @property
    def choosing(self) -> tuple[int, ...]:
        """The people who are to choose a card or a chip."""
        return self.host.people_to_act() if self.view.stage in (Stage.CARDS, Stage.CHIP) else ()

    def choosing_by(self, *devices: Device) -> list[int]:
        """Those of `choosing` who do it in secret, and with one of these."""
        return [seat for seat in self.choosing if self.in_company and self.table.device_of(seat) in devices]

    @property
    def can_answer(self) -> bool:
        return bool(self.host.people_to_act()) and not self.table.busy

    @property
    def open_stage(self) -> Stage | None:
        """The stage, if someone may now decide it in everybody's sight."""
        is_secret = self.in_company and self.choosing
        return self.view.stage if self.can_answer and not is_secret else None

    @property
    def hegemons_decision(self) -> Decision | None:
        """Until the Hegemon has said the last word of a turn, the states may still change their cards."""
        return None if self.view.hegemon is None else self.host.decision(self.view.hegemon)

    @property
    def hegemon_decides(self) -> bool:
        """A person is Hegemon and may intervene now."""
        return (asked := self.hegemons_decision) is not None and asked.kind == Stage.DECIDE

    def is_set(self, seat: int) -> bool:
        return seat in self.host.pending()

    # Open decisions

    def stake(self, chip: int) -> None:
        """One's own chip in Keikoku, and otherwise the one that the Hegemon puts on Red."""
        stakes = self.hegemons_decision.choices if self.hegemons_decision else ()
        if self.view.keikoku:
            self.send(Chip(chip))
        elif choice := next((choice for choice in stakes if choice.place == ("chip", str(chip))), None):
            self.send(*choice.actions)
        else:
            self._say(_("No pair that is left has a {chip}.").format(chip=chip))

    def pick(self, side: int, card: int) -> None:
        """Set a card, or call it."""
        if self.view.stage is Stage.CARDS:
            self.send(Card(card))
        elif 1 - side in self.calling:
            call = self.calling | {side: card}
            self.send(Call(call[RED], call[BLUE]))
        elif objection := self._objection_to_calling(side, card):
            self._say(objection)
        else:
            self.calling = {side: card}
            self.on_change()

    def _objection_to_calling(self, side: int, card: int) -> str | None:
        """Half a call is refused at once if no other half would do."""
        calls = (Call(card, other) if side == RED else Call(other, card) for other in CARDS if other != card)
        objections = [self.host.objection(self.host.people_to_act()[0], [str(call)]) for call in calls]
        return objections[0] if all(objections) else None

    def send(self, *actions: Action | str) -> None:
        """For the one person who may now decide in the open."""
        hegemon = self.view.hegemon
        seat = hegemon if hegemon is not None and self.hegemons_decision else self.host.people_to_act()[0]
        self._drop_focus()
        if refusal := self.host.answer(seat, [str(action) for action in actions]):
            self._say(refusal)

    def on_key(self, key: str) -> bool:
        if not self.can_answer:
            return False
        if key == "backspace" and self.calling:
            self.calling = {}
            self.on_change()
        elif key not in keys.NUMBERS:
            return self.press(keyboard.place_of(key))
        elif self.open_stage in (Stage.STAKE, Stage.CHIP):
            self.stake(int(key))
        elif self.open_stage in (Stage.CALL, Stage.CARDS):
            self.pick(BLUE if RED in self.calling else RED, int(key))
        elif self.choosing_by(Device.KEYBOARD):
            self._say(_("Each state has its own row of letters. Peek shows which is which."))
        return True

    # Secret decisions

    def press(self, place: str) -> bool:
        """Says whether it was one of the keys pressed under a hand. They also serve a seat that has a controller."""
        seats = self.choosing_by(Device.KEYBOARD, Device.CONTROLLER)
        return any(self.choose(seat, Device.KEYBOARD, place) for seat in seats)

    def press_button(self, seat: int, button: str) -> bool:
        if seat not in self.choosing_by(Device.CONTROLLER):
            return False
        if self.table.busy:  # its other job, such as Undo, would show which button was pressed too early
            return button in keys.BUTTONS and self.table.steps.playing
        return self.choose(seat, Device.CONTROLLER, button)

    def choose(self, seat: int, device: Device, place: str) -> bool:
        """Says whether the key or button is one of that seat's."""
        row = keys.row(self.host.private_view(seat), device)
        if place not in row:
            return False
        name, was_set = self.host.seats[seat].name, self.is_set(seat)
        if (number := row[place]) is None:
            self.host.withdraw_pending(seat)  # so that the slip is noticed
            self._slipped.add(seat)
            self._say(_("{name}: that one is used up. Choose again.").format(name=name))
        elif refusal := self.host.answer(seat, [self._setting(number)]):
            self._say(refusal)
        else:
            self._play_setting()
            # Nothing on the table would show that the key was heard, or "Choose again" would stay up.
            if was_set or seat in self._slipped:
                self._say(_("{name} has chosen again.").format(name=name))
            self._slipped.discard(seat)
        self._heard = set(self.host.pending())
        self.on_change()
        return True

    def chosen_by(self, seat: int) -> int | None:
        """For that seat's own page behind the cover."""
        numbers, chosen = keys.choices(self.host.private_view(seat)), self.host.pending().get(seat)
        return next((number for number in numbers if self._setting(number) == chosen), None)

    def show_pending(self) -> None:
        self._drop_focus()
        self.host.show_pending()

    def _play_setting(self) -> None:
        speaker.play(Sound.COIN if self.view.stage is Stage.CHIP else Sound.CARD)

    def _setting(self, number: int) -> str:
        return str(Chip(number) if self.view.stage is Stage.CHIP else Card(number))

    def _drop_focus(self) -> None:
        """Or it would pass to the next decision's buttons, and take Enter from the red one."""
        self.table.focus_on(None)

    def _say(self, words: str) -> None:
        self.table.window.toast(words)
