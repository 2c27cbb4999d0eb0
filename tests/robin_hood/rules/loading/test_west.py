"""A map that extends another, and play where x is negative."""

import math
from itertools import pairwise

import pytest

import tabletop
from tabletop.core.simulation import choose
from tabletop.robin_hood.rules import events
from tabletop.robin_hood.rules.file_check import check
from tabletop.robin_hood.rules.geometry.chain import Figure
from tabletop.robin_hood.rules.geometry.collisions import Collisions
from tabletop.robin_hood.rules.geometry.open_level import OpenLevel
from tabletop.robin_hood.rules.loading.map_files import files_of, map_of, read_map
from tabletop.robin_hood.rules.routing.reach import Reach
from tabletop.robin_hood.rules.routing.waypoints import FAR, routes_of
from tabletop.robin_hood.rules.schema.lengths import point
from tests.robin_hood.rules.dale import Dale
from tests.robin_hood.rules.glade import MAP, MARIAN, ROBIN

MOOR = """name = "The moor"
extends = "glade"
west = 100
seals = [{ id = "lion-4", turns = ["stone"] }]
tiles = [{ id = "stone", number = 900, at = [-50, 50] }]
"""


@pytest.fixture
def moor(tmp_path):
    (tmp_path / MAP.name).write_bytes(MAP.read_bytes())
    (tmp_path / "moor.toml").write_text(MOOR, encoding="utf-8")
    return tmp_path / "moor.toml"


def test_an_extension_has_all_of_its_base_and_adds_to_its_seals(moor):
    base, board = read_map(MAP), read_map(moor)
    assert (board.name, board.bounds) == ("The moor", (-100, 0, 600, 400))
    assert (board.tiles[:-1], board.scenery, board.spots) == (base.tiles, base.scenery, base.spots)
    added = {seal.id: seal.turns[len(was.turns) :] for seal, was in zip(board.seals, base.seals, strict=True)}
    assert {seal: turns for seal, turns in added.items() if turns} == {"lion-4": ("stone",)}


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('"glade"', '"heath"', 'extends: There is no map "heath"'),
        ('"glade"', '"moor"', 'extends: There is no map "moor"'),
        ('"glade"', '"../glade"', 'extends: "../glade" cannot be used'),
        ('"glade"', '"fountain-dale"', 'extends: The map "fountain-dale" extends a map itself'),
        ("west = 100", "west = 100\nsize = [700, 400]", "size: A map that extends another"),
        ("west = 100", "west = 3500", "west: The land in the west must be"),
        ("[-50, 50]", "[-101, 50]", 'tiles[0] ("stone").at: This lies off the board, at -101, 50.'),
        ("stone", "g1", 'tiles[0] ("g1").id: "g1" is given more than once.'),
    ],
)
def test_a_mistake_in_an_extension_is_named(moor, old, new, message):
    moor.write_text(MOOR.replace(old, new), encoding="utf-8")
    [problem] = check(moor)
    assert problem.startswith(f"{moor}: ") and message in problem


def test_the_files_may_come_in_any_order_but_the_base_must_come(moor):
    texts = {name: file.read_text(encoding="utf-8") for name, file in files_of(moor).items()}
    assert map_of(dict(sorted(texts.items())), {}) == read_map(moor)
    del texts["maps/glade.toml"]
    with pytest.raises(tabletop.LoadError, match="extends: There is no map"):
        map_of(texts, {})


def test_the_western_edge_moves_with_the_land(moor):
    collisions = Collisions(OpenLevel("moor", read_map(moor), Dale().play.level.open_level.numbers), {}, {}, ())
    assert not collisions.under_moving((100, 1300), (-900, 1300))
    assert not collisions.under_standing((-919, 1300))
    assert {collisions.under_standing((x, 1300)).name for x in (-920, -5000)} == {"the edge of the board"}
    assert collisions.nearest_legal((-1000, 1300)) == (-910, 1300)


def test_a_chain_is_written_with_negative_numbers_and_crosses_the_seam():
    dale = Dale().turn(ROBIN, (30, 152)).do("move short -0.5,150.0 short -40.0,148.5 stand -46.0,148.0")
    assert dale.at(ROBIN) == (-46, 148)
    assert "short -0.5,150.0" in str(dale.match.last.action)
    assert dale.match.view().to_dict()["west"] == 240


def test_the_stream_blocks_a_chain_but_for_its_ford():
    dale = Dale().turn(ROBIN, (-90, 265))
    dale.refuses("move short -90.0,312.0 stand -90.0,319.0", "the river")
    assert dale.place(ROBIN, -122, 265).do("move short -122.0,312.0 stand -122.0,319.0").at(ROBIN) == (-122, 319)


def test_a_route_leads_from_the_camp_to_every_western_tile_with_all_of_them_revealed():
    dale = Dale()
    western = [tile.id for tile in dale.play.level.open_level.map.tiles if tile.at[0] < 0]
    for tile in western:
        dale.reveal(tile)
    routes = routes_of(dale.play.view.collisions())
    far = routes.distances_to(point((108, 258))).far
    assert len(western) == 22
    assert [tile for tile in western if far[routes.waypoints.by_tile[tile]].min(initial=FAR) >= FAR] == []


def test_reach_bends_over_the_ford():
    collisions, origin = Dale().play.view.collisions(), point((-160, 240))
    chain = Reach(collisions, origin, [Figure.SHORT, Figure.SHORT, Figure.LONG]).to(point((-165, 325)))
    assert not collisions.judge(origin, chain)
    assert max(x for x, _y in chain.joints(origin)) > -1390


def test_guy_rides_into_the_west():
    dale = Dale().place(ROBIN, -208, 268).place(MARIAN, -184, 262).place_guy(20, 152)
    way = dale.draw("violet").last(events.GuyRode)[0].way
    assert 1740 <= sum(math.dist(*leg) for leg in pairwise(way)) <= 1762
    assert dale.position.guy[0] < -1000


def test_a_save_carries_both_maps_and_comes_back_the_same(tmp_path):
    match = Dale().match
    for _ in range(12):
        match.apply(match.to_act()[0], choose(match, match.to_act()[0], "normal"))
    match.save(tmp_path / "west.json")
    loaded = tabletop.load(tmp_path / "west.json")
    assert {"maps/fountain-dale.toml", "maps/sherwood.toml"} <= loaded.setup.level.keys()
    assert loaded.state.snapshot() == match.state.snapshot()
    assert all(outlaw.at[0] < 0 for outlaw in loaded.view().position.outlaws)
