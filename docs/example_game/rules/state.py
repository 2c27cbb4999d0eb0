"""A game in progress: roll, shut tiles that add up to the roll, and pass the dice on."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Any

from msgspec.structs import replace

from example_game.rules.actions import Action, Shut
from example_game.rules.events import Rolled, TilesShut, WentOut
from example_game.rules.position import FACES, PlayerView, Position, left_open
from tabletop.core import chance
from tabletop.core.errors import IllegalAction
from tabletop.core.game import Event, Result, plain
from tabletop.core.i18n import _


@dataclass
class State:
    seed: int
    position: Position

    def to_act(self) -> tuple[int, ...]:
        return self.position.waiting[:1]

    def legal_actions(self, seat: int) -> Sequence[Action]:
        return self.position.actions()

    def apply(self, seat: int, action: Any, recorded: Sequence[Event] = ()) -> list[Event]:
        if action not in self.position.actions():
            raise IllegalAction(self._refusal())
        return self._shut(seat, action) if isinstance(action, Shut) else self._roll(seat)

    def view(self, seat: int | None, history: Callable[[], tuple[Event, ...]]) -> PlayerView:
        return PlayerView(seat, self.position)

    def copy(self) -> "State":
        return State(self.seed, self.position)

    def result(self) -> Result | None:
        if self.position.waiting:
            return None
        scores = tuple(map(self.position.score, range(len(self.position.boxes))))
        return Result(tuple(seat for seat, score in enumerate(scores) if score == max(scores)), scores)

    def rounds(self) -> int:
        """A round is as many rolls as there are players, whoever is still in."""
        return 1 + self.position.rolls // len(self.position.boxes)

    def snapshot(self) -> Any:
        return plain(self.position)

    def _refusal(self) -> str:
        if not self.position.dice:
            return _("Roll the dice first.")
        return _("Shut open tiles that add up to {total}.").format(total=sum(self.position.dice))

    def _roll(self, seat: int) -> list[Event]:
        rolls = self.position.rolls
        dice = tuple(FACES[chance.roll(self.seed, die, rolls, len(FACES))] for die in ("first die", "second die"))
        self.position = replace(self.position, dice=dice, rolls=rolls + 1)
        if self.position.actions():
            return [Rolled(seat, dice)]
        return [Rolled(seat, dice), *self._pass_on(seat, is_out=True)]

    def _shut(self, seat: int, shut: Shut) -> list[Event]:
        boxes = list(self.position.boxes)
        boxes[seat] = left_open(boxes[seat], shut)
        self.position = replace(self.position, boxes=tuple(boxes))
        return [TilesShut(seat, shut.tiles), *self._pass_on(seat, is_out=not boxes[seat])]

    def _pass_on(self, seat: int, is_out: bool) -> list[Event]:
        others = self.position.waiting[1:]
        self.position = replace(self.position, dice=(), waiting=others if is_out else (*others, seat))
        return [WentOut(seat)] if is_out else []
