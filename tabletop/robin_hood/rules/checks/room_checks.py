"""Whether figures can stand where a level puts them, and get to its tiles. Each problem is "place: cause"."""

from collections.abc import Iterable, Iterator

import shapely

from tabletop.core.i18n import _
from tabletop.robin_hood.rules.geometry.collisions import Collisions
from tabletop.robin_hood.rules.geometry.open_level import OpenLevel
from tabletop.robin_hood.rules.geometry.solids import solids
from tabletop.robin_hood.rules.schema.adventure import Adventure
from tabletop.robin_hood.rules.schema.lengths import MM, MOVING_RADIUS, STANDING_RADIUS, TOUCHING_GAP, point
from tabletop.robin_hood.rules.schema.map import Map, Side, Tile
from tabletop.robin_hood.rules.schema.scenery import Place


def map_problems(open_level: OpenLevel) -> list[str]:
    board = open_level.map
    return list(_blocked_places(open_level)) or list(
        _out_of_reach(board, [spot.at for spot in board.spots], board.tiles)
    )


def adventure_problems(adventure: Adventure, board: Map) -> Iterator[str]:
    """The map may be sound, and still the outlaws start where they cannot get to the story."""
    spots, tiles = {spot.id: spot.at for spot in board.spots}, {tile.id: tile for tile in board.tiles}
    effects = [do for page in adventure.passages for do in (page.do, *(choice.do for choice in page.choices))]
    helped = [spots[do.move_to] for do in effects if do.move_to] + [
        tiles[do.wagon_to].at for do in effects if do.wagon_to
    ]
    used = dict.fromkeys(tile for page in adventure.passages for tile in (page.at, page.beaten) if tile)
    for variant in adventure.variants():
        starts = [spots[spot] for spot in adventure.set_up_for(variant).starts.values()]
        yield from _out_of_reach(board, starts + helped, [tiles[tile] for tile in used])


def _blocked_places(open_level: OpenLevel) -> Iterator[str]:
    board, collisions = open_level.map, Collisions(open_level, {}, {}, ())
    places = [(f'spot "{spot.id}"', spot.at) for spot in board.spots]
    places += [(f'platform "{platform.id}": ladder', platform.ladder) for platform in board.platforms]
    places += [(f'crossing "{crossing.id}"', end) for crossing in board.crossings for end in crossing.ends]
    for place, at in places:
        if obstacle := collisions.under_standing(point(at)):
            yield _("{place}: a figure there would stand on {obstacle}").format(place=place, obstacle=obstacle.name)


def _out_of_reach(board: Map, starts: list[Place], tiles: Iterable[Tile]) -> Iterator[str]:
    """Reports the tiles that nobody can walk to. Only scenery counts, since any gate on a tile may open."""
    if not starts:
        return
    free = shapely.box(*board.bounds) - shapely.union_all(
        [solid.shape for solid in solids(board.scenery, board.shapes)]
    )
    regions = list(shapely.get_parts(free.buffer(-MOVING_RADIUS / MM)))

    def region_of(at: Place) -> int:
        return min(range(len(regions)), key=lambda index: regions[index].distance(shapely.Point(at)))

    ladders = {platform.id: platform.ladder for platform in board.platforms}
    ways = [crossing.ends for crossing in board.crossings]
    ways += [(platform.ladder, ladders[other]) for platform in board.platforms for other in platform.links]
    joined, reached = [set(map(region_of, ends)) for ends in ways], set(map(region_of, starts))
    for _pass in joined:
        reached = reached.union(*(ends for ends in joined if ends & reached))
    standing = free.buffer(-STANDING_RADIUS / MM) & shapely.union_all([regions[index] for index in sorted(reached)])
    for tile in tiles:
        calls = any(tile.face(side).question or tile.face(side).enemy for side in Side)
        if calls and not shapely.dwithin(
            standing, shapely.Polygon(tile.outline()), (STANDING_RADIUS + TOUCHING_GAP) / MM
        ):
            yield _('tile "{tile}": no figure can walk to it').format(tile=tile.id)
