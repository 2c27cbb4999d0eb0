"""Whether figures can stand where a level puts them, and get to its tiles. These never keep a level from loading.

The workshop asks after every edit, and from a thread, so the geometry is cached and pymunk is left out.
"""

import functools
from collections.abc import Iterator

import shapely
from shapely.geometry.base import BaseGeometry

from tabletop.core.problems import N_, Problem, Sentence
from tabletop.robin_hood.rules.checks.map_checks import has_a_usable_size, is_on, standing_places
from tabletop.robin_hood.rules.geometry.physics_space import HAIR, in_tenths
from tabletop.robin_hood.rules.geometry.solids import solids
from tabletop.robin_hood.rules.schema import scenery
from tabletop.robin_hood.rules.schema.adventure import Adventure
from tabletop.robin_hood.rules.schema.lengths import MM, MOVING_RADIUS, STANDING_RADIUS, TOUCHING_GAP, point
from tabletop.robin_hood.rules.schema.map import Map, Side, Tile
from tabletop.robin_hood.rules.schema.scenery import Outline, Place, Prop, Scenery

_IN_THE_WAY = {
    (scenery.Tree, scenery.Forest): N_("A figure here would stand on a tree."),
    (scenery.River, scenery.Water): N_("A figure here would stand in the water."),
    (scenery.House, scenery.Tower): N_("A figure here would stand on a building."),
    (scenery.Wall,): N_("A figure here would stand on a wall."),
    (scenery.Bridge,): N_("A figure here would stand on the side of a bridge."),
    (scenery.Field,): N_("A figure here would stand on a fence."),
    (scenery.Block,): N_("A figure here would stand on a rock."),
}


def map_problems(written: Map, board: Map) -> Iterator[Problem]:
    """`written` is one file as it stands, and `board` the whole map. Its size and scenery must be sound."""
    land = _land_of(board)
    for keys, at in standing_places(written):
        if is_on(board, at) and (cause := land.why_blocked(at)):
            yield Problem(keys, cause, stops_play=False)
    cut_off = _out_of_reach(board, [spot.at for spot in board.spots])
    for index, tile in enumerate(written.tiles):
        if tile.id in cut_off:
            yield Problem(("tiles", index, "at"), N_("No figure can walk to this tile."), stops_play=False)


def adventure_problems(adventure: Adventure, board: Map) -> Iterator[Problem]:
    """The map may be sound, and still the outlaws start where they cannot get to the story."""
    spots, tiles = {spot.id: spot.at for spot in board.spots}, {tile.id: tile.at for tile in board.tiles}
    effects = [do for page in adventure.passages for do in (page.do, *(choice.do for choice in page.choices))]
    helped = [spots[do.move_to] for do in effects if do.move_to in spots]
    helped += [tiles[do.wagon_to] for do in effects if do.wagon_to in tiles]
    # A tile that the map itself puts out of reach is told under the map's name.
    told = set(_out_of_reach(board, list(spots.values())))
    for variant in adventure.variants():
        starts = [spots[spot] for spot in adventure.set_up_for(variant).starts.values() if spot in spots]
        cut_off = _out_of_reach(board, starts + helped) if starts else set()
        for index, page in enumerate(adventure.passages):
            for key, tile in (("at", page.at), ("beaten", page.beaten)):
                if tile in cut_off and tile not in told:
                    told.add(tile)
                    cause = N_('No figure can walk to the tile "{tile}" from where the outlaws start.').format(
                        tile=tile
                    )
                    yield Problem(("passages", index, key), cause, stops_play=False, about=("tiles", tile))


def _out_of_reach(board: Map, starts: list[Place]) -> set[str]:
    """The tiles that nobody can walk to. Only scenery counts, since any gate on a tile may open."""
    land, starts = _land_of(board), [at for at in starts if is_on(board, at)]
    if not starts or not land.regions:
        return set()
    ladders = {platform.id: platform.ladder for platform in board.platforms}
    ways = [crossing.ends for crossing in board.crossings]
    ways += [(high.ladder, ladders[other]) for high in board.platforms for other in high.links if other in ladders]
    joined = [set(map(land.region_of, ends)) for ends in ways if all(is_on(board, end) for end in ends)]
    reached = set(map(land.region_of, starts))
    for _pass in joined:
        reached = reached.union(*(ends for ends in joined if ends & reached))
    standing, reach = land.room_to_stand(frozenset(reached)), (STANDING_RADIUS + TOUCHING_GAP) / MM
    return {
        tile.id
        for tile in board.tiles
        if _calls(tile) and is_on(board, tile.at) and has_a_usable_size(tile)
        if not shapely.dwithin(standing, _outline_of(tile), reach)
    }


def _calls(tile: Tile) -> bool:
    return any(tile.face(side).question or tile.face(side).enemy for side in Side)


@functools.lru_cache(1024)
def _outline_of(tile: Tile) -> BaseGeometry:
    return shapely.Polygon(tile.outline())


def _land_of(board: Map) -> "_Land":
    props = {thing.picture for thing in board.scenery if isinstance(thing, Prop)} & board.shapes.keys()
    return _land(board.bounds, board.scenery, tuple((name, board.shapes[name]) for name in sorted(props)))


class _Land:
    """The ground that scenery leaves free."""

    def __init__(
        self, bounds: tuple[float, ...], things: tuple[Scenery, ...], shapes: tuple[tuple[str, Outline], ...]
    ) -> None:
        self.things, self.shapes = things, dict(shapes)
        self.corners = point((bounds[0], bounds[1])), point((bounds[2], bounds[3]))
        self.solids = [solid.shape for solid in solids(things, self.shapes)]
        self.index = shapely.STRtree(self.solids)
        free = shapely.box(bounds[0], bounds[1], bounds[2], bounds[3]) - shapely.union_all(self.solids)
        self.regions = [part for part in shapely.get_parts(free.buffer(-MOVING_RADIUS / MM)) if not part.is_empty]
        self.standing = free.buffer(-STANDING_RADIUS / MM)
        self.why_blocked = functools.lru_cache(1024)(self._why_blocked)
        self.region_of = functools.lru_cache(1024)(self._region_of)
        self.room_to_stand = functools.lru_cache(8)(self._room_to_stand)

    def _why_blocked(self, at: Place) -> Sentence | None:
        (x, y), ((left, top), (right, bottom)) = point(at), self.corners
        if min(x - left, y - top, right - x, bottom - y) <= STANDING_RADIUS:
            return N_("A figure here would stand on the edge of the board.")
        place, near = shapely.Point(at), STANDING_RADIUS / MM + 1
        # In whole tenths, as play judges it.
        parts = [part for one in self.index.query(place, "dwithin", near) for part in in_tenths(self.solids[one])]
        if not any(shapely.dwithin(part, shapely.Point(x, y), STANDING_RADIUS + HAIR) for part in parts):
            return None
        distances = {
            thing: min((solid.shape.distance(place) for solid in solids([thing], self.shapes)), default=near)
            for thing in self.things
        }
        thing = min(distances, key=distances.__getitem__)
        causes = (cause for kinds, cause in _IN_THE_WAY.items() if isinstance(thing, kinds))
        return next(causes, N_("A figure here would stand on a prop."))

    def _region_of(self, at: Place) -> int:
        return int(shapely.distance(self.regions, shapely.Point(at)).argmin())

    def _room_to_stand(self, regions: frozenset[int]) -> BaseGeometry:
        return self.standing & shapely.union_all([self.regions[index] for index in sorted(regions)])


_land = functools.lru_cache(4)(_Land)
