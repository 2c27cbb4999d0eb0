"""The band's chance of winning, going by the open table. `tests.robin_hood.fit_chances` fits the weights."""

import math

from tabletop.robin_hood.rules.position import Footing, Position

WEIGHTS = (-2.33, 1.07, 0.12, 1.23, -0.35, -0.38, 0.12)


def signs(position: Position) -> tuple[float, ...]:
    band = len(position.outlaws)
    followed = sum(not clue.open and not clue.lead.optional for clue in position.journal)
    held = sum(outlaw.footing in (Footing.CAPTIVE, Footing.OUT) for outlaw in position.outlaws)
    return (
        1,
        math.log(1 + position.hourglasses),
        position.hope / band,
        math.log(1 + followed),
        position.round,
        held / band,
        position.white_cubes / max(1, position.white_cubes + position.misses()),
    )


def of_winning(position: Position, rounds_lost: float = 0) -> float:
    if position.ending:
        return float(position.ending == "victory")
    odds = sum(weight * sign for weight, sign in zip(WEIGHTS, signs(position), strict=True))
    # A round costs an hourglass, and brings the story no further.
    a_round = WEIGHTS[4] - WEIGHTS[1] / (1 + position.hourglasses)
    return 1 / (1 + math.exp(-odds - rounds_lost * a_round))
