"""Finding, painting and baking the picture of a map."""

import dataclasses
import subprocess
import sys

import msgspec
import numpy as np
import pytest
from msgspec.structs import replace
from PIL import Image

from tabletop.robin_hood.paint import board
from tabletop.robin_hood.paint.landscape.hours import light_layer
from tabletop.robin_hood.paint.landscape.picture import paint
from tabletop.robin_hood.rules.loading.map_files import FOLDER, read_map
from tabletop.robin_hood.rules.schema import scenery
from tabletop.robin_hood.rules.schema.map import Clearing, Crossing, Map, Platform

SHERWOOD = read_map(FOLDER / "maps" / "sherwood.toml")
TINY = Map("Tiny", (40, 30))


def ignore(*_):
    pass


def test_the_shipped_pictures_are_those_of_the_shipped_maps():
    baked = {path.name for path in board.BOARDS.folder.iterdir()}
    wanted = {board.BOARDS.file_name(shipped) for shipped in board.maps_played_in("summer")}
    assert baked == wanted, "bake them: python -m tabletop.robin_hood.paint.board"
    with Image.open(board.BOARDS.find(SHERWOOD)) as picture:
        assert picture.size == (3840, 2080)
    assert max(path.stat().st_size for path in board.BOARDS.folder.iterdir()) <= 3_400_000


@pytest.mark.parametrize("look", [*board.SEASONS, *board.LIGHTS])
def test_every_season_that_is_played_and_every_hour_is_shipped_and_nothing_stale(look):
    pictures = (board.SEASONS | board.LIGHTS)[look]
    played = board.maps_played_in(look) if look in board.SEASONS else board.shipped_maps()
    baked = {path.name for path in pictures.folder.iterdir()}
    assert set(map(pictures.file_name, played)) <= baked <= set(map(pictures.file_name, board.maps_played_in("summer")))


def test_summer_keeps_the_name_that_release_1_gave_it():
    assert board.BOARDS.file_name(SHERWOOD) == "756d34d01a0d1b94.jpg"


def test_a_new_map_has_a_picture_of_its_own_in_each_season_and_at_each_hour():
    wood = replace(TINY, scenery=(scenery.Tree((12, 12), 5), scenery.Field(((22, 2), (38, 2), (38, 28), (22, 28)))))
    files = [pictures.fetch(wood, ignore) for pictures in (board.SEASONS | board.LIGHTS).values()]
    assert len({file.read_bytes() for file in files}) == 6


def test_finding_the_shipped_picture_loads_no_painter():
    code = (
        "import sys; from tabletop.robin_hood.paint import board;"
        "assert all(board.BOARDS.fetch(shipped, None) for shipped in board.shipped_maps());"
        "assert not [name for name in sys.modules if 'landscape' in name or name == 'PIL']"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


def test_what_the_picture_does_not_show_does_not_rename_it():
    clearings = tuple(replace(clearing, name="Elsewhere") for clearing in SHERWOOD.clearings)
    shapes = SHERWOOD.shapes | {"guard": scenery.BOULDER}
    edited = replace(SHERWOOD, name="Other", tiles=(), spots=(), labels=(), clearings=clearings, shapes=shapes)
    assert board.BOARDS.file_name(edited) == board.BOARDS.file_name(SHERWOOD)


def test_a_map_kept_as_json_keeps_its_picture():
    assert board.BOARDS.find(msgspec.json.decode(msgspec.json.encode(SHERWOOD), type=Map))


@pytest.mark.parametrize(
    "change",
    [{"size": (961.0, 520.0)}, {"west": 10.0}, {"shapes": SHERWOOD.shapes | {"tent": scenery.BOULDER}}]
    + [{table: getattr(SHERWOOD, table)[1:]} for table in ("scenery", "clearings", "platforms", "crossings")],
    ids=lambda change: next(iter(change)),
)
def test_an_edit_that_shows_needs_a_new_picture(change):
    assert board.BOARDS.find(replace(SHERWOOD, **change)) is None


def test_a_new_map_is_painted_once_with_progress():
    shares = []
    path = board.BOARDS.fetch(TINY, shares.append)
    assert shares == sorted(shares)
    assert (shares[0], shares[-1]) == (0, 1)
    with Image.open(path) as picture:
        assert picture.size == (160, 120)
    shares.clear()
    assert board.BOARDS.fetch(TINY, shares.append) == board.BOARDS.find(TINY) == path
    assert not shares


def test_baking_removes_stale_pictures(tmp_path):
    (tmp_path / "stale.jpg").write_bytes(b"")
    dataclasses.replace(board.BOARDS, folder=tmp_path).bake({"Tiny": TINY})
    assert [path.name for path in tmp_path.iterdir()] == [board.BOARDS.file_name(TINY)]


def awkward_things(x, y):
    sliver, dot = ((x, y), (x + 9, y), (x, y + 0.1)), ((x, y), (x, y))
    return (
        *(kind(sliver) for kind in (scenery.Block, scenery.Water, scenery.Forest, scenery.Yard, scenery.Mound)),
        scenery.Water(sliver, reedy=True),
        scenery.Ford((x, y), 1, 9),
        scenery.Tree((x, y), 1, "apple"),
        *(scenery.Field(sliver, crop) for crop in ("wheat", "cabbages", "sheep")),
        scenery.Yard(sliver, cobbled=True),
        scenery.River(dot, 1),
        scenery.Road(dot, 12),
        scenery.Wall(dot),
        scenery.Wall(((x, y), (x, y + 1)), 1, 1),
        scenery.Ford((x, y), 1, 1),
        scenery.Bridge((x, y), 1, 1),
        scenery.House((x, y), (1, 1), 1, 1, 0),
        scenery.Tower((x, y), 1, 1),
        scenery.Tree((x, y), 1),
        scenery.Prop("unheard-of", (x, y), 0.2),
    )


ALL_OVER = ((-500, -500), (500, -500), (500, 500), (-500, 500))


@pytest.mark.parametrize(
    "awkward",
    [
        Map("A speck", (1, 1)),
        replace(TINY, name="Slivers", scenery=awkward_things(20, 15)),
        replace(TINY, name="Off the board", scenery=awkward_things(-900, 700)),
        replace(TINY, name="All forest", scenery=(scenery.Forest(ALL_OVER),)),
        replace(TINY, name="All water", scenery=(scenery.Water(ALL_OVER),)),
        replace(TINY, name="All sun", clearings=(Clearing("all", "All", ALL_OVER),)),
        replace(
            TINY,
            name="Ways of no length",
            platforms=(Platform("a", "A", (9, 9), (9, 9), ("a",)),),
            crossings=(Crossing("b", "B", ((5, 5), (5, 5))),),
        ),
    ],
    ids=lambda awkward: awkward.name,
)
def test_an_awkward_map_is_painted(awkward):
    for season in board.SEASONS if awkward.name != "All forest" else ("summer", "winter"):
        assert paint(awkward, ignore, season).size == (awkward.size[0] * 4, awkward.size[1] * 4)
    assert min(light_layer(awkward, "night").size) >= 2


def test_a_house_in_the_west_is_painted_where_it_stands():
    bare = Map("West", (20, 60), west=100)
    with_house, without = (
        np.asarray(paint(replace(bare, scenery=things), ignore), int) for things in ((scenery.House((-70, 40)),), ())
    )
    changed = np.abs(with_house - without).max(2) > 60
    assert changed.shape == (240, 480)
    assert np.median(np.nonzero(changed)[1]) / 4 - 100 == pytest.approx(-70, abs=4)


def test_adding_a_house_repaints_no_other_house():
    first, second = scenery.House((30, 40)), scenery.House((120, 40))
    alone, both = (paint(Map("Two", (150, 60), things), ignore) for things in ((first,), (second, first)))
    roof = (100, 90, 140, 120)
    assert np.array_equal(alone.crop(roof), both.crop(roof))
    assert not np.array_equal(alone, both)
