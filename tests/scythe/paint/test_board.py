"""Finding and painting the picture of a map, and whether it tells the truth about rivers."""

import dataclasses
import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from msgspec.structs import replace
from PIL import Image

from tabletop.scythe.paint import board, layout
from tabletop.scythe.paint.cover import COVER
from tabletop.scythe.rules.content.hexes import name_of
from tabletop.scythe.rules.content.levels import level_of
from tabletop.scythe.rules.content.map import Base, Map, MapFile, faults

EUROPA = board.shipped_map()
# In a corner of the grid, with lakes that touch, a river round the Factory and a base that leads nowhere.
SMALL = MapFile(
    {"factory": ("f1",), "lake": ("g1", "g2"), "tundra": ("e1",), "village": ("e2",), "mountain": ("f2",)},
    tunnels=("f1",),
    encounters=("e2",),
    rivers=(("f1", "e1"), ("f1", "f2")),
    bases=(Base("d2", "polania"), Base("j9")),
)


def pixels_of(path):
    with Image.open(path) as picture:
        assert picture.size == layout.SIZE
        return np.asarray(picture, np.int16)


def running_water(pixels, one, other):
    """At places along the middle of an edge, how many pixels across it are the bright blue of a river."""
    start, end = np.array(sorted(set(layout.corners(one)) & set(layout.corners(other))))
    across = np.array([start[1] - end[1], end[0] - start[0]]) / np.linalg.norm(end - start)
    places = start + np.linspace(0.35, 0.65, 7)[:, None, None] * (end - start) + np.arange(-22, 23)[:, None] * across
    x, y = places.round().astype(int).T
    red, _, blue = pixels[y, x].T
    return ((blue > 170) & (blue - red > 35)).sum(axis=1)


def assert_rivers_are_those_of(map, path):
    pixels = pixels_of(path)
    for hex, neighbours in map.beside.items():
        for other in neighbours:
            widths, edge = running_water(pixels, hex, other), (name_of(hex), name_of(other))
            if (hex, other) in map.rivers or (other, hex) in map.rivers:
                assert widths.min() >= 22, edge
            else:
                assert widths.max() <= 3, edge


def test_the_shipped_picture_is_that_of_the_shipped_map():
    baked = [path.name for path in board.BOARDS.folder.iterdir()]
    assert baked == [board.BOARDS.file_name(EUROPA)], "bake it: python -m tabletop.scythe.paint.board"
    assert board.BOARDS.find(EUROPA).stat().st_size <= 1_900_000


def test_a_save_from_before_two_bases_had_factions_finds_the_shipped_picture():
    save = json.loads((Path(__file__).parents[2] / "fixtures/format-1/saves/scythe.json").read_text("utf-8"))
    carried = level_of(save["setup"]["level"]).map
    assert len(carried.homes) < len(EUROPA.homes)
    assert board.BOARDS.find(carried) == board.BOARDS.folder / board.BOARDS.file_name(EUROPA)


def test_every_river_shows_and_no_other_edge_looks_like_one():
    assert_rivers_are_those_of(EUROPA, board.BOARDS.find(EUROPA))


def test_finding_the_shipped_picture_loads_no_painter():
    code = (
        "import sys; from tabletop.scythe.paint import board;"
        "assert board.BOARDS.fetch(board.shipped_map(), None);"
        "assert not {'numpy', 'PIL'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", code], check=True)


@pytest.mark.parametrize("table", ["tunnels", "encounters", "rivers", "bases"])
def test_an_edited_map_needs_a_new_picture(table):
    edited = replace(EUROPA.file, **{table: getattr(EUROPA.file, table)[1:]})
    assert board.BOARDS.find(Map(edited)) is None


def test_another_map_is_painted_once_with_progress_and_its_own_rivers():
    assert not list(faults(SMALL))
    small, shares = Map(SMALL), []
    path = board.BOARDS.fetch(small, shares.append)
    assert shares == sorted(shares)
    assert (shares[0], shares[-1]) == (0, 1)
    assert_rivers_are_those_of(small, path)
    shares.clear()
    assert board.BOARDS.fetch(small, shares.append) == board.BOARDS.find(small) == path
    assert not shares


def test_baking_removes_stale_pictures(tmp_path):
    boards = dataclasses.replace(board.BOARDS, folder=tmp_path, paint=lambda map, progress: Image.new("RGB", (8, 8)))
    (tmp_path / "stale.jpg").write_bytes(b"")
    boards.bake({"Europa": EUROPA})
    assert [path.name for path in tmp_path.iterdir()] == [board.BOARDS.file_name(EUROPA)]


def test_the_cover_fills_the_launcher_and_is_small():
    with Image.open(COVER) as cover:
        assert cover.size == (1920, 1080)
    assert COVER.stat().st_size <= 400_000
