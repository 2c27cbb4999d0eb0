"""How many turns a way takes, and how soon the bag is likely to give an outlaw that many."""

import math
from typing import TypeVar

import numpy as np

from tabletop.robin_hood.bots.distances import stride
from tabletop.robin_hood.rules.geometry.chain import Figure
from tabletop.robin_hood.rules.position import Position, TurnStage
from tabletop.robin_hood.rules.routing.vectors import Floats

Length = TypeVar("Length", float, Floats)

# The share of a move's length that is headway. Bends take the rest.
_STRAIGHT_SHARE = 0.94
# A way that is within this share of its length of taking one turn more may go either way.
_DOUBT = 0.11
# Turns are whole, but what is left over in the last one still buys a safer place or a white cube.
_WORTH_OF_LEFTOVER = 0.5
# In discs. Of two turns in hand, one is still better than two.
_A_TURN_IN_HAND = 0.1


def pace(position: Position, seat: int, items: tuple[str, ...] = ()) -> float:
    """How far the outlaw gets in a turn, if also carrying `items`."""
    outlaw = position.outlaws[seat]
    heavy = any(thing.heavy for thing in position.quest_items if thing.id in (*items, *outlaw.items))
    return _STRAIGHT_SHARE * stride(figure for figure in outlaw.figures if figure is Figure.SHORT or not heavy)


def whole_turns(length: Length, pace: float) -> Length:
    """The turns until the outlaw has acted at the end of a way, with a fraction only where that is in doubt."""
    # numpy is slow on single numbers, and a schedule asks about thousands.
    least, most = (np.minimum, np.maximum) if isinstance(length, np.ndarray) else (min, max)
    moves = most(0.5, length / pace)
    doubt = least(0.5, _DOUBT * moves)
    whole, part = divmod(moves + doubt, 1)
    turns: Length = whole + least(1, part / (2 * doubt))
    return turns


def turns_for(length: Length, pace: float) -> Length:
    """What a way costs, in turns."""
    return (1 - _WORTH_OF_LEFTOVER) * whole_turns(length, pace) + _WORTH_OF_LEFTOVER * (length / pace + 0.5)


class Timetable:
    """Time is counted in discs drawn. Every order of the discs in the bag is as likely as any other."""

    def __init__(self, position: Position, grey_share: float = 1) -> None:
        """Each outlaw may count on that share of the grey discs."""
        whole_bag, turn = (*position.discs, *position.mill_wheel), position.turn
        self.left, self.round = len(position.discs), len(whole_bag)
        self.now, self.each_round = (
            [
                discs.count(outlaw.name.value) + discs.count("white") + grey_share * discs.count("grey")
                for outlaw in position.outlaws
            ]
            for discs in (position.discs, whole_bag)
        )
        is_white = position.mill_wheel[-1:] == ("white",)
        self.in_hand = [int(is_white and seat in position.waiting) for seat in range(len(position.outlaws))]
        self.mover = turn.seat if turn and turn.stage is TurnStage.MOVE else None

    def wait(self, seat: int, turns: float, after_this_move: bool = False) -> float:
        """The expected time until the outlaw has had so many turns."""
        in_hand = self.in_hand[seat] + (seat == self.mover and not after_this_move)
        now, each_round, to_draw = self.now[seat], max(1, self.each_round[seat]), turns - in_hand
        if to_draw <= 0:
            return _A_TURN_IN_HAND * turns
        # Among n discs of which m will do, the k-th of those comes at k (n + 1) / (m + 1).
        if to_draw <= now:
            return _A_TURN_IN_HAND * in_hand + to_draw * (self.left + 1) / (now + 1)
        rounds = math.ceil((to_draw - now) / each_round) - 1
        rest = to_draw - now - rounds * each_round
        rest_of_this_round = self.left - (1 - min(1, rest)) * (self.left - now * (self.left + 1) / (now + 1))
        return rest_of_this_round + rounds * self.round + rest * (self.round + 1) / (each_round + 1)
