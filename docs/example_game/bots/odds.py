"""What a box is worth to someone who plays for the most points."""

from functools import cache
from itertools import product
from statistics import fmean

from example_game.rules.actions import Action, Shut
from example_game.rules.position import FACES, Box, Position, left_open, ways_to_shut


def expected_score(position: Position, action: Action) -> float:
    """The mean final score of the seat whose turn it is, after this action and the best play from then on."""
    seat = position.waiting[0]
    box = position.boxes[seat]
    return position.score(seat) + (_gain(box, action) if isinstance(action, Shut) else _points_to_come(box))


def best_action(position: Position) -> Action:
    return max(position.actions(), key=lambda action: expected_score(position, action))


def _gain(box: Box, shut: Shut) -> float:
    return sum(shut.tiles) + _points_to_come(left_open(box, shut))


@cache
def _points_to_come(box: Box) -> float:
    rolls = product(FACES, FACES)
    return fmean(max((_gain(box, shut) for shut in ways_to_shut(box, sum(dice))), default=0) for dice in rolls)
