"""What a schema cannot say about a map. Each problem is "place: cause"."""

from collections.abc import Iterator

import shapely

from tabletop.core.i18n import _
from tabletop.core.reference_checks import repeated, unknown
from tabletop.robin_hood.rules.geometry.solids import solids
from tabletop.robin_hood.rules.schema.items import ITEMS
from tabletop.robin_hood.rules.schema.lengths import millimetres, point
from tabletop.robin_hood.rules.schema.map import WATCHMEN, Map, Side
from tabletop.robin_hood.rules.schema.scenery import Outline

SMALLEST_SIDE, LARGEST_SIDE = 100, 4000


def map_problems(board: Map) -> list[str]:
    return [*_sizes(board), *_outlines(board), *_references(board)] or list(_scenery(board))


def _sizes(board: Map) -> Iterator[str]:
    if not all(SMALLEST_SIDE <= side <= LARGEST_SIDE for side in board.size):
        yield _("size: each side must be from {low} to {high} mm").format(low=SMALLEST_SIDE, high=LARGEST_SIDE)
    if board.west and not 0 < board.west <= LARGEST_SIDE - board.size[0]:
        yield _("west: must be 0 or more, and leave the board at most {high} mm wide").format(high=LARGEST_SIDE)
    places = [(f'tile "{tile.id}"', tile.at) for tile in board.tiles]
    places += [(f'spot "{spot.id}"', spot.at) for spot in board.spots]
    places += [(f'platform "{high.id}"', at) for high in board.platforms for at in (high.at, high.ladder)]
    places += [(f'crossing "{crossing.id}"', end) for crossing in board.crossings for end in crossing.ends]
    for place, (x, y) in places:
        if not (-board.west <= x <= board.size[0] and 0 <= y <= board.size[1]):
            yield _("{place}: {x}, {y} is off the board").format(place=place, x=x, y=y)
    for tile in board.tiles:
        if not all(4 <= side <= 200 for side in tile.size):
            yield _('tile "{tile}": size: each side must be from 4 to 200 mm').format(tile=tile.id)


def _outlines(board: Map) -> Iterator[str]:
    outlines: list[tuple[str, Outline]] = [(f'clearing "{sunlit.id}"', sunlit.outline) for sunlit in board.clearings]
    outlines += [(f"shapes.{picture}", outline) for picture, outline in board.shapes.items()]
    for index, thing in enumerate(board.scenery):
        if hasattr(thing, "outline"):
            outlines.append((f"scenery[{index}].outline", thing.outline))
    for place, outline in outlines:
        if len(outline) < 3:
            yield _("{place}: an outline needs at least three points").format(place=place)
        elif not all(abs(number) <= 2 * LARGEST_SIDE for corner in outline for number in corner):
            yield _("{place}: a point lies far off the board").format(place=place)
        # Play rounds every corner to a tenth, which can pinch an outline shut.
        elif not (shape := shapely.Polygon([millimetres(point(corner)) for corner in outline])).is_valid:
            message = _("{place}: the outline crosses itself ({cause})")
            yield message.format(place=place, cause=shapely.is_valid_reason(shape))


def _scenery(board: Map) -> Iterator[str]:
    try:
        solids(board.scenery, board.shapes)
    except (ValueError, ArithmeticError, shapely.errors.ShapelyError) as error:
        yield _("scenery: cannot be made into shapes ({cause})").format(cause=error)


def _references(board: Map) -> Iterator[str]:
    for table in ("tiles", "clearings", "platforms", "crossings", "spots", "seals"):
        yield from repeated(table, (entry.id for entry in getattr(board, table)))
    tiles, clearings = [tile.id for tile in board.tiles], [clearing.id for clearing in board.clearings]
    for tile in board.tiles:
        yield from unknown(f'tile "{tile.id}": watches', tile.watches, clearings, _("clearing"))
        for side in Side:
            yield from unknown(f'tile "{tile.id}": {side}.loot', tile.face(side).loot, ITEMS, _("item"))
        if tile.back.enemy in WATCHMEN and not tile.watches:
            yield _('tile "{tile}": a guard needs the clearing that he `watches`').format(tile=tile.id)
        if tile.front.enemy or tile.recess.enemy:
            yield _('tile "{tile}": an enemy belongs on the back of a tile').format(tile=tile.id)
    for platform in board.platforms:
        known = [other.id for other in board.platforms]
        yield from unknown(f'platform "{platform.id}": links', platform.links, known, _("platform"))
    for seal in board.seals:
        yield from unknown(f'seal "{seal.id}": turns', seal.turns, tiles, _("tile"))
        yield from unknown(f'seal "{seal.id}": carriage', seal.carriage, tiles, _("tile"))
    yield from unknown("escaped_carriages", board.escaped_carriages, tiles, _("tile"))
