"""A game of Hasha or Keikoku in progress: who is asked what, and what each seat is shown."""

from collections.abc import Callable, Sequence
from copy import copy
from typing import Any

import msgspec

from tabletop.core.errors import IllegalAction
from tabletop.core.game import Event, Result
from tabletop.core.i18n import N_, _
from tabletop.hasha.rules import choices, turn
from tabletop.hasha.rules.actions import Action, Call, Card, Chip, Intervene, Reveal, Stake
from tabletop.hasha.rules.player_view import BLUE, RED, PlayerView, Stage
from tabletop.hasha.rules.position import Position

_EXPECTED = {
    Stage.STAKE: N_("The Hegemon must stake a pair of chips now."),
    Stage.CALL: N_("The Hegemon must call a card for each state now."),
    Stage.CHIP: N_("Each state must set a chip now."),
    Stage.CARDS: N_("Each state must set a card now."),
    Stage.DECIDE: N_("The Hegemon must reveal the cards or intervene now."),
}
_STAGE_OF = {
    Stake: Stage.STAKE,
    Call: Stage.CALL,
    Chip: Stage.CHIP,
    Card: Stage.CARDS,
    Intervene: Stage.DECIDE,
    Reveal: Stage.DECIDE,
}
_HEGEMON_DECIDES = frozenset({Stage.STAKE, Stage.CALL, Stage.DECIDE})
_LEGAL: dict[Stage, Callable[[Position, int], Sequence[Action]]] = {
    Stage.STAKE: lambda position, seat: choices.stakes(position.pairs),
    Stage.CALL: lambda position, seat: choices.CALLS,
    Stage.CHIP: lambda position, seat: choices.chips(position.chips[position.states.index(seat)]),
    Stage.CARDS: lambda position, seat: choices.cards(position.hands[position.states.index(seat)]),
    Stage.DECIDE: lambda position, seat: choices.DECISIONS,
}


class State:
    __slots__ = ("asked", "position", "seed")

    def __init__(self, position: Position, seed: int) -> None:
        self.position = position
        self.seed = seed
        self.asked = _asked(position)
        """The seats to act, cached because `to_act` is called three times for each decision."""

    def to_act(self) -> tuple[int, ...]:
        return self.asked

    def legal_actions(self, seat: int) -> Sequence[Action]:
        return _LEGAL[self.position.stage](self.position, seat)

    def apply(self, seat: int, action: Any, recorded: Sequence[Event] = ()) -> Sequence[Event]:
        position, kind = self.position, type(action)
        if _STAGE_OF.get(kind) is not position.stage:
            raise IllegalAction(_(_EXPECTED[position.stage]))
        if kind is Card:
            events = turn.set_card(position, self.seed, position.states.index(seat), action.number)
        elif kind is Stake:
            events = turn.stake(position, action.red, action.blue)
        elif kind is Call:
            events = turn.call(position, action.red, action.blue)
        elif kind is Chip:
            events = turn.set_chip(position, position.states.index(seat), action.number)
        elif kind is Intervene:
            events = turn.intervene(position, self.seed, action.side)
        else:
            events = turn.show_cards(position, self.seed)
        self.asked = _asked(position)
        return events

    def view(self, seat: int | None, history: Callable[[], tuple[Event, ...]]) -> PlayerView:
        position = self.position
        side = position.states.index(seat) if seat in position.states else None
        return PlayerView(
            seat=None if seat is None else int(seat),
            keikoku=position.keikoku,
            stage=position.stage,
            round=position.round,
            deciding=position.deciding,
            hegemon=position.hegemon,
            states=position.states,
            start=position.start,
            armies=position.armies,
            pairs=position.pairs,
            chips=position.chips,
            stake=position.stake,
            call=position.call,
            has_set=(position.chosen[RED] is not None, position.chosen[BLUE] is not None),
            duels=position.duels,
            castles=position.castles,
            winners=position.winners(),
            dealt=None if side is None else position.dealt(side),
            hand=None if side is None else position.hands[side],
            chosen=None if side is None else position.chosen[side],
            held=position.held if seat is not None and seat == position.hegemon else None,
            history=history(),
        )

    def copy(self) -> "State":
        return State(copy(self.position), self.seed)

    def result(self) -> Result | None:
        winners = self.position.winners()
        return Result(winners, self.position.scores()) if winners else None

    def rounds(self) -> int:
        return self.position.round

    def snapshot(self) -> Any:
        return msgspec.to_builtins(self.position)


def _asked(position: Position) -> tuple[int, ...]:
    if position.hegemon is not None and position.stage in _HEGEMON_DECIDES:
        return (position.hegemon,)
    red, blue = position.states
    if position.chosen[RED] is not None:
        return (blue,)
    if position.chosen[BLUE] is not None:
        return (red,)
    if position.stage is Stage.OVER:
        return ()
    return (red, blue) if red < blue else (blue, red)
