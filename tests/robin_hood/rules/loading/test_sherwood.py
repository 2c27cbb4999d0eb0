"""The Sherwood map is fit to play on."""

import math
from itertools import combinations

import numpy as np
import pytest
import shapely
from shapely import Point, Polygon, affinity

from tabletop.robin_hood.rules.geometry.solids import solids
from tabletop.robin_hood.rules.loading.map_files import FOLDER, read_map
from tabletop.robin_hood.rules.schema.map import Enemy
from tabletop.robin_hood.rules.schema.scenery import Bridge, Ford

MAP = read_map(FOLDER / "maps" / "sherwood.toml")
FIGURE, LEG, FULL_MOVE = 8, 4, 176

BOARD = shapely.box(0, 0, *MAP.size)
SOLIDS = solids(MAP.scenery, MAP.shapes)
GROUND = BOARD - shapely.union_all([solid.shape for solid in SOLIDS])
CLEARINGS = {clearing.id: Polygon(clearing.outline) for clearing in MAP.clearings}
SUN = shapely.union_all(list(CLEARINGS.values()))
SPOTS = {spot.id: Point(spot.at) for spot in MAP.spots}
OUTLINES = {tile.id: Polygon(tile.outline()) for tile in MAP.tiles}
GATES = ("castle_gate", "postern")
BODIES = [
    affinity.translate(Polygon(MAP.shapes[tile.back.picture]), *tile.at) for tile in MAP.tiles if tile.id not in GATES
]
CROWDED = GROUND - shapely.union_all(BODIES)
"""With every tile revealed and both gates open."""


def reach(collisions, radius=FIGURE, start=SPOTS["camp_1"]):
    """Where the centre of a circle can get to."""
    [part] = [part for part in shapely.get_parts(collisions.buffer(-radius - 0.1)) if part.contains(start)]
    return part


def test_a_little_over_half_is_ground_and_about_half_of_that_is_shadow():
    assert 0.5 < GROUND.area / BOARD.area < 0.6
    assert 0.4 < (GROUND - SUN).area / GROUND.area < 0.6


def test_the_obstacles_are_valid_and_simple():
    assert all(solid.shape.is_valid for solid in SOLIDS)
    assert sum(shapely.get_num_coordinates(solid.shape) for solid in SOLIDS) <= 2000


def test_the_far_ends_are_seven_to_nine_moves_apart():
    collisions = reach(GROUND).simplify(1.5)
    corners, roomy = shapely.get_coordinates(collisions), collisions.buffer(0.2)
    shapely.prepare(roomy)
    first, second = np.triu_indices(len(corners), 1)
    # Testing every pair is slow, and a longer line is nearly as straight by way of a corner.
    near = np.hypot(*(corners[first] - corners[second]).T) < 260
    first, second = first[near], second[near]
    clear = shapely.contains(roomy, shapely.linestrings(np.stack([corners[first], corners[second]], 1)))
    first, second = first[clear], second[clear]
    walks = np.full((len(corners), len(corners)), np.inf, np.float32)
    walks[first, second] = walks[second, first] = np.hypot(*(corners[first] - corners[second]).T)
    for by in range(len(corners)):
        walks = np.minimum(walks, walks[:, by, None] + walks[by])
    assert 7 <= walks.max() / FULL_MOVE <= 9


def test_no_open_ground_is_out_of_reach():
    pockets = shapely.get_parts((GROUND - reach(GROUND).buffer(FIGURE + 1)).buffer(-3))
    assert [pocket.centroid for pocket in pockets if pocket.area] == []


def test_there_are_many_loops_and_no_tile_plugs_one():
    loops = [Polygon(ring).representative_point() for ring in reach(GROUND).interiors]
    assert len(loops) >= 8
    masses = shapely.get_parts(BOARD.buffer(1) - reach(CROWDED))
    for mass in masses:
        assert sum(mass.contains(point) for point in [*loops, Point(0, 0)]) <= 1


def test_every_loop_outside_the_gates_is_thirty_wide():
    closed = GROUND - shapely.union_all([OUTLINES[gate] for gate in GATES])
    assert len(reach(closed, 14.9).interiors) == len(reach(closed).interiors)


def test_shadow_is_never_far():
    hiding = (GROUND - SUN).buffer(-FIGURE)
    assert (GROUND - hiding.buffer(90)).area < 0.1 * GROUND.area


def test_tiles_lie_apart_on_open_ground_and_can_be_touched():
    standing = reach(CROWDED)
    assert [id for id, outline in OUTLINES.items() if id not in GATES and not GROUND.contains(outline)] == []
    assert [id for id, outline in OUTLINES.items() if standing.distance(outline) > FIGURE] == []
    assert [(a, b) for a, b in combinations(OUTLINES, 2) if OUTLINES[a].intersects(OUTLINES[b])] == []
    assert len({tile.number for tile in MAP.tiles}) == len(MAP.tiles)


def test_each_guard_stands_in_the_clearing_he_watches():
    guards = [tile for tile in MAP.tiles if tile.back.enemy is Enemy.GUARD]
    assert len(guards) == 12
    assert [tile.id for tile in guards if not CLEARINGS[tile.watches].contains(Point(tile.at))] == []
    assert {tile.watches for tile in guards} == set(CLEARINGS)


def test_clearings_do_not_overlap():
    assert [(a, b) for a, b in combinations(CLEARINGS, 2) if (CLEARINGS[a] & CLEARINGS[b]).area] == []


def test_spots_ladders_and_ropes_can_be_stood_on_with_every_tile_revealed():
    places = [spot.at for spot in MAP.spots] + [platform.ladder for platform in MAP.platforms]
    places += [end for crossing in MAP.crossings for end in crossing.ends]
    standing = reach(CROWDED)
    assert [place for place in places if not standing.contains(Point(place))] == []
    assert min(math.dist(a.at, b.at) for a, b in combinations(MAP.spots, 2)) >= 20


def test_outlaws_start_in_shadow():
    starts = [id for id in SPOTS if id.startswith(("camp_", "start_"))]
    assert len(starts) == 8
    assert [id for id in starts if SUN.distance(SPOTS[id]) < FIGURE] == []


def test_closed_gates_seal_the_castle_even_against_a_leg_and_ropes_cross_the_wall():
    inside = reach(GROUND - shapely.union_all([OUTLINES[gate] for gate in GATES]), LEG - 0.2, SPOTS["courtyard"])
    assert [id for id, spot in SPOTS.items() if inside.contains(spot)] == ["courtyard"]
    for crossing in MAP.crossings:
        assert sorted(inside.contains(Point(end)) for end in crossing.ends) == [False, True]


@pytest.mark.parametrize("closed", GATES)
def test_one_open_gate_lets_a_figure_in(closed):
    assert reach(CROWDED - OUTLINES[closed]).contains(SPOTS["courtyard"])


def test_the_river_is_crossed_by_the_bridge_or_the_ford_and_nowhere_else():
    bridge, ford = (thing.shape() for thing in MAP.scenery if isinstance(thing, Bridge | Ford))
    assert reach(CROWDED - bridge).contains(SPOTS["east_bank"])
    assert reach(CROWDED - ford).contains(SPOTS["east_bank"])
    assert not reach(GROUND - bridge - ford, LEG).contains(SPOTS["east_bank"])


def test_arrows_fly_over_water_and_low_things_only():
    stops = {solid.name: solid.stops_arrows for solid in SOLIDS}
    assert not any(stops[name] for name in ("the river", "a fence", "the logs"))
    assert all(stops[name] for name in ("the trees", "a tree", "a house", "a wall", "a tower", "a rock", "the tent"))


def test_platforms_stand_in_the_trees_and_link_both_ways():
    links = {(platform.id, other) for platform in MAP.platforms for other in platform.links}
    assert links == {(end, start) for start, end in links}
    assert [platform.id for platform in MAP.platforms if GROUND.contains(Point(platform.at))] == []


def test_the_seals_turn_every_guard_and_noble_twice():
    turned = sorted(id for seal in MAP.seals for id in seal.turns)
    assert turned == sorted(2 * [tile.id for tile in MAP.tiles if tile.back.enemy in (Enemy.GUARD, Enemy.NOBLE)])
