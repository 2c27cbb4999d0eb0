"""What a schema cannot say about a map.

`written` is one file as it stands. `board` is the whole map, with the one that it extends and the shipped shapes.
"""

import functools
import re
from collections.abc import Iterator

import shapely

from tabletop.core.level_parts.reference_checks import ids_in, repeated, unknown
from tabletop.core.problems import N_, Keys, Problem, Sentence
from tabletop.robin_hood.rules.checks.unknown_ids import NO_CLEARING, NO_ITEM, NO_PLATFORM, NO_TILE
from tabletop.robin_hood.rules.geometry.solids import solids
from tabletop.robin_hood.rules.schema.items import ITEMS
from tabletop.robin_hood.rules.schema.lengths import millimetres, point
from tabletop.robin_hood.rules.schema.map import WATCHMEN, Map, Side, Tile
from tabletop.robin_hood.rules.schema.scenery import Outline, Place

SMALLEST_SIDE, LARGEST_SIDE = 100, 4000
SMALLEST_TILE, LARGEST_TILE = 4, 200
_SIDES = N_("Each side must be from {low} to {high} mm.")


def map_problems(written: Map, board: Map, base: Map | None) -> list[Problem]:
    return [
        *(list(_size(written, board, base)) or _off_the_board(written, board, base)),
        *_tile_sizes(written),
        *(list(_outlines(written, board, base)) or _scenery(board)),
        *_references(written, board, base or Map("")),
    ]


def standing_places(board: Map) -> list[tuple[Keys, Place]]:
    """Where a figure must be able to stand."""
    places: list[tuple[Keys, Place]] = [(("spots", index, "at"), spot.at) for index, spot in enumerate(board.spots)]
    places += [(("platforms", index, "ladder"), high.ladder) for index, high in enumerate(board.platforms)]
    for index, crossing in enumerate(board.crossings):
        places += [(("crossings", index, "ends", end), at) for end, at in enumerate(crossing.ends)]
    return places


def is_on(board: Map, at: Place) -> bool:
    return -board.west <= at[0] <= board.size[0] and 0 <= at[1] <= board.size[1]


def has_a_usable_size(tile: Tile) -> bool:
    return all(SMALLEST_TILE <= side <= LARGEST_TILE for side in tile.size)


def _size(written: Map, board: Map, base: Map | None) -> Iterator[Problem]:
    if base and any(written.size):
        cause = N_("A map that extends another takes that one’s size. It can only add land in the west.")
        yield Problem(("size",), cause, hint=N_("Give `west` instead."))
    elif not base and not all(SMALLEST_SIDE <= side <= LARGEST_SIDE for side in board.size):
        yield Problem(("size",), _SIDES.format(low=SMALLEST_SIDE, high=LARGEST_SIDE))
    if written.west and not 0 < board.west <= LARGEST_SIDE - board.size[0]:
        cause = N_("The land in the west must be 0 mm or more, and leave the board at most {high} mm wide.")
        yield Problem(("west",), cause.format(high=LARGEST_SIDE))


def _places(board: Map) -> list[tuple[Keys, Place]]:
    tiles: list[tuple[Keys, Place]] = [(("tiles", index, "at"), tile.at) for index, tile in enumerate(board.tiles)]
    tiles += [(("platforms", index, "at"), high.at) for index, high in enumerate(board.platforms)]
    return tiles + standing_places(board)


def _off_the_board(written: Map, board: Map, base: Map | None) -> Iterator[Problem]:
    for keys, (x, y) in _places(written):
        if not is_on(board, (x, y)):
            yield Problem(keys, N_("This lies off the board, at {x:g}, {y:g}.").format(x=x, y=y))
    if base and any(is_on(base, at) and not is_on(board, at) for _keys, at in _places(base)):
        yield Problem(("west",), N_("This leaves a part of the extended map off the board."))


def _tile_sizes(written: Map) -> Iterator[Problem]:
    for index, tile in enumerate(written.tiles):
        if not has_a_usable_size(tile):
            yield Problem(("tiles", index, "size"), _SIDES.format(low=SMALLEST_TILE, high=LARGEST_TILE))


def _outlines(written: Map, board: Map, base: Map | None) -> Iterator[Problem]:
    outlines: list[tuple[Keys, Outline]] = [
        ((table, index, "outline"), thing.outline)
        for table in ("clearings", "scenery")
        for index, thing in enumerate(getattr(written, table))
        if hasattr(thing, "outline")
    ]
    for picture, outline in (written if base else board).shapes.items():
        outlines.append((("illustrations" if picture in written.illustrations else "shapes", picture), outline))
    for keys, outline in outlines:
        if cause := fault_in(outline):
            yield Problem(keys, cause)


@functools.lru_cache(2048)
def fault_in(outline: Outline) -> Sentence | None:
    if len(outline) < 3:
        return N_("An outline needs at least three points.")
    if not all(abs(number) <= 2 * LARGEST_SIDE for corner in outline for number in corner):
        return N_("A point of the outline lies far off the board.")
    # Play rounds every corner to a tenth, which can pinch an outline shut.
    if (shape := shapely.Polygon([millimetres(point(corner)) for corner in outline])).is_valid:
        return None
    # GEOS gives the place only inside its own words: "Self-intersection[3 4]".
    if crossing := re.search(r"intersection\[(\S+) (\S+)\]", shapely.is_valid_reason(shape)):
        return N_("The outline crosses itself, near {x:.0f}, {y:.0f}.").format(
            x=float(crossing[1]), y=float(crossing[2])
        )
    return N_("The outline encloses no ground.")


def _scenery(board: Map) -> Iterator[Problem]:
    if all(not fault_in(outline) for outline in board.shapes.values()):
        try:
            solids(board.scenery, board.shapes)
        except (ValueError, ArithmeticError, shapely.errors.ShapelyError):
            yield Problem(("scenery",), N_("A piece of scenery has a shape that cannot be worked out."))


def _references(written: Map, board: Map, base: Map) -> Iterator[Problem]:
    for table in ("tiles", "clearings", "platforms", "crossings", "spots"):
        yield from repeated(ids_in(table, getattr(written, table)), (entry.id for entry in getattr(base, table)))
    # A seal of the extended map is named again in order to add to it.
    added_to = {seal.id for seal in base.seals}
    yield from repeated((keys, seal) for keys, seal in ids_in("seals", written.seals) if seal not in added_to)
    tiles, clearings = {tile.id for tile in board.tiles}, {clearing.id for clearing in board.clearings}
    for index, tile in enumerate(written.tiles):
        yield from unknown(("tiles", index, "watches"), tile.watches, clearings, NO_CLEARING)
        for side in Side:
            yield from unknown(("tiles", index, side.value, "loot"), tile.face(side).loot, ITEMS, NO_ITEM)
            if side is not Side.BACK and tile.face(side).enemy:
                yield Problem(("tiles", index, side.value, "enemy"), N_("An enemy belongs on the back of a tile."))
        if tile.back.enemy in WATCHMEN and not tile.watches:
            yield Problem(("tiles", index, "watches"), N_("A guard needs a clearing to watch."))
    platforms = {platform.id for platform in board.platforms}
    for index, platform in enumerate(written.platforms):
        yield from unknown(("platforms", index, "links"), platform.links, platforms, NO_PLATFORM)
    for index, seal in enumerate(written.seals):
        yield from unknown(("seals", index, "turns"), seal.turns, tiles, NO_TILE)
        yield from unknown(("seals", index, "carriage"), seal.carriage, tiles, NO_TILE)
    yield from unknown(("escaped_carriages",), written.escaped_carriages, tiles, NO_TILE)
