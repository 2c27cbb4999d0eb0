"""The preview's slow work. It runs in other processes, which need no pygame."""

import itertools
from collections.abc import Callable, Mapping
from typing import NamedTuple

from shapely import Polygon
from shapely.geometry.base import BaseGeometry

from tabletop.core.storage.files import read_toml
from tabletop.paint.cache import fingerprint
from tabletop.robin_hood.paint.board import SEASONS
from tabletop.robin_hood.rules.geometry.chain import Figure
from tabletop.robin_hood.rules.geometry.collisions import Collisions
from tabletop.robin_hood.rules.geometry.open_level import OpenLevel
from tabletop.robin_hood.rules.loading.map_files import FOLDER
from tabletop.robin_hood.rules.routing.several_moves import ground_by_moves
from tabletop.robin_hood.rules.schema.board_look import Season
from tabletop.robin_hood.rules.schema.lengths import MM, Point
from tabletop.robin_hood.rules.schema.map import Face, Map
from tabletop.robin_hood.rules.schema.numbers import Numbers

MOVES = 3
_SLIVER = 0.6 * MM


def paint(board: Map, season: Season, report: Callable[[float], None]) -> bytes:
    return SEASONS[season].painted(board, report)


class Walk(NamedTuple):
    board: Map
    faces: Mapping[str, Face]
    at: Point
    figures: tuple[Figure, ...]


class Walked(NamedTuple):
    """In tenths of a millimetre."""

    stands_at: Point
    rings: tuple[BaseGeometry, ...]
    """The ground that each move adds, as far as it is known."""


def walk(asked: Walk, report: Callable[[Walked | None], None]) -> bool:
    """Says whether there is room to stand. It reports None often, to hear whether it is still wanted."""
    level = OpenLevel(fingerprint(asked.board), asked.board, read_toml(FOLDER / "numbers.toml", Numbers))
    collisions = Collisions(level, asked.faces, {}, ())
    if collisions.under_standing(origin := collisions.nearest_legal(asked.at)):
        return False
    rings: tuple[BaseGeometry, ...] = ()
    before: BaseGeometry = Polygon()
    for ground in itertools.islice(ground_by_moves(collisions, origin, asked.figures, lambda: report(None)), MOVES):
        rings += (_without_slivers(ground - before),)
        before = ground
        report(Walked(origin, rings))
    return True


def _without_slivers(ring: BaseGeometry) -> BaseGeometry:
    """Each move's outline is simplified by itself, which leaves a little of the later move along every wall."""
    return ring.buffer(-_SLIVER, join_style="mitre").buffer(_SLIVER, join_style="mitre") & ring
