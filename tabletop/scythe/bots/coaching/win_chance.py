"""Each seat's chance of winning, from what lies open."""

from collections.abc import Sequence
from math import exp

from tabletop.scythe.bots.evaluation.economy import economy_of
from tabletop.scythe.bots.evaluation.economy_value import appraiser_for, turns_left
from tabletop.scythe.bots.evaluation.weights import PLAIN
from tabletop.scythe.rules.position import Position
from tabletop.scythe.rules.queries import control, scoring

FITTED = (0.045, 0.078, 0.022, 0.004)
"""A weight for each of a seat's `signs`, from `python -m tests.scythe.bots.tune`."""


def of_winning(position: Position) -> list[float]:
    seats = range(len(position.players))
    if not position.tasks:
        winners = scoring.result(position).winners
        return [(seat in winners) / len(winners) for seat in seats]
    strengths = [sum(weight * sign for weight, sign in zip(FITTED, row, strict=True)) for row in signs(position)]
    odds = [exp(strength - max(strengths)) for strength in strengths]
    return [share / sum(odds) for share in odds]


def signs(position: Position) -> Sequence[tuple[float, ...]]:
    """For each seat: its score and its economy's worth, each also scaled by how near the end is."""
    turns, found = turns_left(position, PLAIN), []
    for seat, player in enumerate(position.players):
        economy = economy_of(position, seat, control.controlled(position, seat), (), 0)
        worth = appraiser_for(position.level, player.faction, player.mat, turns, PLAIN).worth(economy)
        score = scoring.score(position, seat).total()
        found.append((score, score * _lateness(turns), worth, worth * _lateness(turns)))
    return found


def after_losing(position: Position, seat: int, coins: float) -> float:
    """The seat's chance if it were worse off by so many coins."""
    chance, late = of_winning(position)[seat], _lateness(turns_left(position, PLAIN))
    odds = chance * exp(-coins * (FITTED[0] + FITTED[2] + late * (FITTED[1] + FITTED[3])))
    return odds / (odds + 1 - chance)


def _lateness(turns: int) -> float:
    return 4 / (3 + turns)
