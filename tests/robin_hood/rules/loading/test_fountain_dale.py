"""The western land is fit to play on, and spoils nothing in Sherwood."""

import math
from itertools import combinations

import pytest
import shapely
from shapely import Point, Polygon, affinity

from tabletop.robin_hood.rules.geometry.solids import solids
from tabletop.robin_hood.rules.loading.map_files import FOLDER, read_map
from tabletop.robin_hood.rules.schema.map import WATCHMEN, Enemy
from tabletop.robin_hood.rules.schema.scenery import Ford
from tests.robin_hood.rules.loading import test_sherwood as sherwood
from tests.robin_hood.rules.loading.test_sherwood import FIGURE, GATES, LEG, reach

MAP = read_map(FOLDER / "maps" / "fountain-dale.toml")
BOARD, WEST = shapely.box(*MAP.bounds), shapely.box(-240, 0, 0, 520)
GROUND = BOARD - shapely.union_all([solid.shape for solid in solids(MAP.scenery, MAP.shapes)])
CLEARINGS = {clearing.id: Polygon(clearing.outline) for clearing in MAP.clearings}
SUN = shapely.union_all(list(CLEARINGS.values()))
SPOTS = {spot.id: Point(spot.at) for spot in MAP.spots}
OUTLINES = {tile.id: Polygon(tile.outline()) for tile in MAP.tiles}
BODIES = [
    affinity.translate(Polygon(MAP.shapes[tile.back.picture]), *tile.at) for tile in MAP.tiles if tile.id not in GATES
]
CROWDED = GROUND - shapely.union_all(BODIES)
STANDING = reach(CROWDED)


def joins_the_roads(collisions, radius=FIGURE):
    parts = shapely.get_parts(collisions.buffer(-radius - 0.1))
    return any(part.contains(SPOTS["dale_north_road"]) and part.contains(SPOTS["dale_south_road"]) for part in parts)


def test_sherwoods_own_ground_is_as_it_was():
    assert (GROUND - WEST).symmetric_difference(sherwood.GROUND).area < 1


def test_tiles_lie_apart_on_open_ground_and_can_be_walked_to_from_the_camp():
    assert [id for id, outline in OUTLINES.items() if id not in GATES and not GROUND.contains(outline)] == []
    assert [id for id, outline in OUTLINES.items() if STANDING.distance(outline) > FIGURE] == []
    assert [(a, b) for a, b in combinations(OUTLINES, 2) if OUTLINES[a].intersects(OUTLINES[b])] == []
    assert len({tile.number for tile in MAP.tiles}) == len(MAP.tiles)


def test_spots_and_ladders_can_be_stood_on_with_every_tile_revealed():
    places = [spot.at for spot in MAP.spots] + [platform.ladder for platform in MAP.platforms]
    assert [place for place in places if not STANDING.contains(Point(place))] == []
    assert min(math.dist(a.at, b.at) for a, b in combinations(MAP.spots, 2)) >= 20


def test_no_open_ground_is_out_of_reach():
    pockets = shapely.get_parts((GROUND - reach(GROUND).buffer(FIGURE + 1)).buffer(-3))
    assert [pocket.centroid for pocket in pockets if pocket.area] == []


def test_the_dale_adds_four_loops_thirty_wide_and_no_tile_plugs_one():
    loops = [Polygon(ring).representative_point() for ring in reach(GROUND).interiors]
    assert len(loops) == len(reach(sherwood.GROUND).interiors) + 4
    closed = GROUND - shapely.union_all([OUTLINES[gate] for gate in GATES])
    assert len(reach(closed, 14.9).interiors) == len(reach(closed).interiors)
    for mass in shapely.get_parts(BOARD.buffer(1) - STANDING):
        assert sum(mass.contains(point) for point in [*loops, Point(0, 0)]) <= 1


def test_a_way_leads_through_the_dale_in_shadow_and_passes_every_clearing():
    hiding = reach((CROWDED & WEST) - SUN, start=SPOTS["dale_north_road"])
    assert [id for id in SPOTS if id.startswith("dale_") and not hiding.contains(SPOTS[id])] == []
    western = [outline for outline in CLEARINGS.values() if outline.intersects(WEST)]
    assert len(western) == 4
    assert all(hiding.distance(outline) < FIGURE + 1 for outline in western)


@pytest.mark.parametrize("closed", [0, 1])
def test_the_stream_is_crossed_by_either_ford_and_nowhere_else(closed):
    fords = [thing.shape() for thing in MAP.scenery if isinstance(thing, Ford) and thing.at[0] < 0]
    assert joins_the_roads((CROWDED & WEST) - fords[closed])
    assert not joins_the_roads((GROUND & WEST) - shapely.union_all(fords), LEG)


def test_each_watchman_stands_in_the_clearing_he_watches():
    watchmen = [tile for tile in MAP.tiles if tile.back.enemy in WATCHMEN]
    assert [tile.id for tile in watchmen if not CLEARINGS[tile.watches].contains(Point(tile.at))] == []
    assert {tile.watches for tile in watchmen} == set(CLEARINGS)
    assert [(a, b) for a, b in combinations(CLEARINGS, 2) if (CLEARINGS[a] & CLEARINGS[b]).area] == []


def test_the_seals_turn_every_guard_northman_and_noble_twice():
    turned = sorted(id for seal in MAP.seals for id in seal.turns)
    assert turned == sorted(2 * [tile.id for tile in MAP.tiles if tile.back.enemy in (*WATCHMEN, Enemy.NOBLE)])
    assert [(seal.id, seal.hope, seal.carriage) for seal in MAP.seals] == [
        (seal.id, seal.hope, seal.carriage) for seal in sherwood.MAP.seals
    ]


def test_the_dale_oak_stands_in_the_trees_and_its_bridge_runs_both_ways():
    platforms = {platform.id: platform for platform in MAP.platforms}
    assert not GROUND.contains(Point(platforms["dale_oak"].at))
    assert (platforms["dale_oak"].links, platforms["camp_oak"].links) == (("camp_oak",), ("lookout", "dale_oak"))
