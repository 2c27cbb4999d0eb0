"""What kind of country a point of the map lies in."""

import math
from typing import Literal

from tabletop.robin_hood.rules.schema.map import Map
from tabletop.robin_hood.rules.schema.scenery import House, Place, River, Tower, Water

Surroundings = Literal["forest", "village", "castle", "water"]


def surroundings(board: Map, at: Place) -> Surroundings:
    towers = [math.dist(at, thing.at) for thing in board.scenery if isinstance(thing, Tower)]
    if sum(far < 110 for far in towers) >= 3:
        return "castle"
    courses = [thing.course for thing in board.scenery if isinstance(thing, River)]
    shores = [thing.outline for thing in board.scenery if isinstance(thing, Water)]
    water = min((math.dist(at, corner) for line in (*courses, *shores) for corner in line), default=math.inf)
    houses = sorted(math.dist(at, thing.at) for thing in board.scenery if isinstance(thing, House))
    # One hut does not make a village.
    if houses[1:] and houses[0] + houses[1] < 200 and houses[1] < 120 and houses[0] < water:
        return "village"
    return "water" if water < 55 else "forest"
