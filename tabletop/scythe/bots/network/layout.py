"""What the network is told about a position: a row of small numbers for the seat, and a shorter one for each rival.

A change here or in `inputs.py` needs the same change in the trainer's `inputs.c`, and a new network.
"""

from typing import NamedTuple

from tabletop.scythe.rules.content.terms import BOTTOMS, CUBES

SPOTS = 54
"""The territories and bases of the printed map."""
EVEN = 60
"""Added to a lead in coins, so that it is never negative."""


class Input(NamedTuple):
    name: str
    most: int
    """A higher value counts as this one."""
    step: int = 1
    """Values within a step share one slope. 0 is for kinds, whose numbers mean nothing."""


def _each(names: tuple[str, ...], *inputs: Input) -> list[Input]:
    return [one._replace(name=f"{name}: {one.name}") for name in names for one in inputs]


PUBLIC = (
    Input("faction", 6, 0), Input("mat", 6, 0), Input("section", 5, 0),
    Input("coins", 60, 4), Input("first coins", 4), Input("power", 16), Input("popularity", 18), Input("cards", 8),
    Input("workers", 8), Input("workers at home", 6, 2), Input("has a factory card", 1), Input("speed", 1),
    Input("stars", 6), Input("combat stars", 4), Input("objective stars", 2),
    Input("power star", 1), Input("popularity star", 1),
    Input("territories", 20, 2), Input("score", 140, 10), Input("turns to the sixth star", 30, 2),
    Input("stars within a turn", 3),
    *_each(BOTTOMS, Input("left", 6), Input("stock", 12, 2), Input("shortfall", 4)),
)  # fmt: skip
"""What anyone can see of a player. It is all of a rival's row, and the start of the seat's."""

OWN = (
    *PUBLIC,
    # The game
    Input("round", 30, 2), Input("rivals", 6, 0), Input("turns to wait", 6), Input("bottom action to come", 1),
    Input("place in the order", 6), Input("bonus tile", 5, 0), Input("pair", 48, 0), Input("bottom last chosen", 4, 0),
    Input("lead over the best", 2 * EVEN, 6), Input("lead over the average", 2 * EVEN, 10),
    Input("a rival's turns to the sixth star", 30, 2), Input("a rival's stars", 5),
    # The mats and the cards
    *_each(CUBES, Input("upgraded", 1)),
    *_each(
        BOTTOMS, Input("cost", 4), Input("pays", 3), Input("hands", 8), Input("still needed", 16, 2),
        Input("ready after its top action", 1), Input("crop in walking distance", 1),
        Input("recruit", 1), Input("one-time bonus", 1), Input("structure", 1),
    ),
    Input("mechs out", 111, 0), Input("hands on villages", 4), Input("village in walking distance", 1),
    Input("territories worked", 8), Input("harvest", 9), Input("can pay for Produce", 1), Input("sites", 3),
    Input("tile's coins", 9, 3), Input("workers with a mech", 8, 2), Input("room to spread", 6, 2),
    *_each(("best", "second", "third"), Input("card", 5)), Input("factory card", 12, 0),
    *_each(("nearer", "further"), Input("objective", 23, 0), Input("gap", 16)),
    Input("flags or traps placed", 4),
    # The map
    Input("steps to an encounter", 6), Input("steps to a second", 6), Input("character to the Factory", 6),
    Input("fighter to the Factory", 6), Input("holds the Factory", 1), Input("discovery to come", 2, 0),
    Input("encounters left", 12, 3), Input("free land in reach", 12, 2), Input("fighters at home", 3),
    Input("worst threat", 20, 2), Input("threat to the Factory", 20, 2), Input("fighters outmatched", 3),
    Input("resources at stake", 12, 2), Input("workers at stake", 8, 2), Input("stars of a rival who could win one", 6),
    Input("resources unguarded", 12, 2), Input("territories unguarded", 6, 2),
    Input("best attack", 20, 2), Input("attack on the Factory", 20, 2), Input("rivals outmatched", 3),
    Input("resources to raid", 12, 2),
    Input("character's place", SPOTS - 1, 0),
    *[Input("workers on a spot", 3)] * SPOTS,
    *[Input("fighters on a spot", 1)] * SPOTS,
)  # fmt: skip
