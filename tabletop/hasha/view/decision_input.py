"""Who is asked what, and how their answers reach the rules without being seen."""

from collections.abc import Callable

from tabletop.core.i18n import _
from tabletop.hasha.rules.actions import Action, Call, Card, Chip, Stake, parse
from tabletop.hasha.rules.player_view import BLUE, RED, PlayerView, Stage
from tabletop.hasha.view import keys
from tabletop.table.private_screens import HiddenEntry
from tabletop.table.table import Table
from tabletop.ui.audio.sounds import Sound, speaker
from tabletop.ui.input import keyboard


class DecisionInput:
    view: PlayerView
    """The latest. What is on show may lag behind it."""

    def __init__(self, table: Table, on_change: Callable[[], object]) -> None:
        self.table, self.host, self.on_change = table, table.host, on_change
        self.entry: HiddenEntry[int] = HiddenEntry()
        self.calling: dict[int, int] = {}
        """The Hegemon's call for one side, while the other is still to be picked."""

    def meet(self, view: PlayerView) -> None:
        self.view, self.calling = view, {}
        rows = {seat: keys.row(self.host.private_view(seat)) for seat in self.choosing if self.in_company}
        pending = {seat: parse(choice) for seat, choice in self.host.pending().items()}
        self.entry.ask(rows, {seat: one.number for seat, one in pending.items() if isinstance(one, Card | Chip)})
        for row in rows.values():
            left = [key for key, choice in row.items() if choice]
            if len(left) == 1:  # everyone knows that it is the last, so nobody need recall its key
                self.entry.press(left[0])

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

    @property
    def can_answer(self) -> bool:
        return bool(self.host.people_to_act()) and not self.table.busy

    @property
    def open_stage(self) -> Stage | None:
        """The stage, if someone may now decide it in everybody's sight."""
        is_secret = self.in_company and self.choosing
        return self.view.stage if self.can_answer and not is_secret else None

    @property
    def all_are_set(self) -> bool:
        return bool(self.choosing) and all(self.entry.is_set(seat) for seat in self.host.to_act())

    @property
    def hegemon_decides(self) -> bool:
        """A person is Hegemon and may intervene now. Until they decide, the states may still change their cards."""
        view = self.view
        if view.hegemon not in self.people or any(duel.replaced is not None for duel in view.duels):
            return False
        return view.stage is Stage.DECIDE or self.all_are_set

    # Open decisions

    def stake(self, chip: int) -> None:
        """One's own chip in Keikoku, and otherwise the one that the Hegemon puts on Red."""
        if self.view.keikoku:
            self._answer(Chip(chip))
        elif pair := next((pair for pair in self.view.pairs if chip in pair), None):
            self._answer(Stake(chip, sum(pair) - chip))
        else:
            self._say(_("No pair that is left has a {chip}.").format(chip=chip))

    def pick(self, side: int, card: int) -> None:
        """Set a card, or call it."""
        if self.view.stage is Stage.CARDS:
            self._answer(Card(card))
        elif 1 - side in self.calling:
            call = self.calling | {side: card}
            self._answer(Call(call[RED], call[BLUE]))
        else:
            self.calling = {side: card}
            self.on_change()

    def follow(self, advice: Action) -> None:
        (self.decide if self.hegemon_decides else self._answer)(advice)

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
        elif self.choosing:
            self._say(_("Each state has its own row of letters. Peek shows which is which."))
        return True

    # Secret decisions

    def press(self, place: str) -> bool:
        """Says whether it was one of the keys pressed under a hand."""
        were_set = [seat for seat in self.choosing if self.entry.is_set(seat)]
        if (seat := self.entry.press(place)) is None:
            return False
        self.host.set_pending({chooser: str(self._setting(number)) for chooser, number in self.entry.chosen.items()})
        name = self.host.seats[seat].name
        if not self.entry.is_set(seat):
            self._say(_("{name}: that one is used up. Choose again.").format(name=name))
        else:
            speaker.play(Sound.COIN if self.view.stage is Stage.CHIP else Sound.CARD)
            if seat in were_set:  # nothing on the table would show that the key was heard
                self._say(_("{name} has chosen again.").format(name=name))
        self.on_change()
        return True

    def hand_in(self) -> None:
        for seat, action in [(seat, self._setting(number)) for seat, number in self.entry.take()]:
            self._answer(action, seat)

    def decide(self, action: Action) -> None:
        """The Hegemon's last word of a turn."""
        hegemon = self.view.hegemon
        self.hand_in()
        self._answer(action, hegemon)

    def _setting(self, number: int) -> Action:
        return Chip(number) if self.view.stage is Stage.CHIP else Card(number)

    def _answer(self, action: Action, seat: int | None = None) -> None:
        self.table.focus_on(None)  # or it would pass to the next decision's buttons, and take Enter from the red one
        if refusal := self.host.act(self.host.people_to_act()[0] if seat is None else seat, str(action)):
            self._say(refusal)

    def _say(self, words: str) -> None:
        self.table.window.toast(words)
