import numpy as np
import pytest
import shapely
from PIL import Image, ImageDraw
from shapely import Polygon

from tabletop.core.storage.files import read_toml
from tabletop.paint.tracing import trace
from tabletop.robin_hood.paint.pieces.framing import TILE_SCALE
from tabletop.robin_hood.paint.sprites import FOLDER, OPEN_TILES, SHAPES, SPRITES, traced_shapes
from tabletop.robin_hood.rules.schema.map import Tile
from tabletop.robin_hood.rules.schema.scenery import Shapes

SHIPPED = read_toml(SHAPES, Shapes)
GATE = Polygon(Tile("gate", 1, (0, 0), (30, 32)).outline())


def alpha(name):
    with Image.open(SPRITES[name].path) as picture:
        return np.asarray(picture.getchannel("A"))


def pixels_inside(shape, pixels):
    """Which of a tile picture's pixels have their centres in the shape."""
    rows, columns = np.indices(pixels.shape) + 0.5
    height, width = pixels.shape
    return shapely.contains_xy(shape, (columns - width / 2) / TILE_SCALE, (rows - height / 2) / TILE_SCALE)


def overlap(picture):
    opaque = alpha(f"tile-{picture}") >= 128
    solid = pixels_inside(Polygon(SHIPPED[picture]), opaque)
    return (opaque & solid).sum() / (opaque | solid).sum()


def test_the_baked_files_are_the_listed_sprites():
    assert {file.stem for file in FOLDER.iterdir()} == set(SPRITES)


def test_every_tile_picture_is_solid_but_those_that_are_mostly_air():
    pictures = {name.removeprefix("tile-") for name in SPRITES if name.startswith("tile-")}
    assert set(SHIPPED) == pictures - set(OPEN_TILES)


def test_the_shipped_shapes_were_traced_from_the_shipped_pictures():
    assert SHAPES.read_text(encoding="utf-8") == traced_shapes()


@pytest.mark.parametrize("picture", SHIPPED)
def test_what_looks_solid_is_solid(picture):
    assert overlap(picture) >= 0.85


@pytest.mark.parametrize("picture", SHIPPED)
def test_a_shape_is_a_simple_polygon_within_its_canvas(picture):
    height, width = np.array(alpha(f"tile-{picture}").shape) / TILE_SCALE
    shape = Polygon(SHIPPED[picture])
    assert shape.is_valid
    assert len(SHIPPED[picture]) <= 28
    assert shapely.box(-width / 2, -height / 2, width / 2, height / 2).covers(shape)


def test_the_closed_gate_fills_its_tile():
    pixels = alpha("tile-gate-closed")
    assert Polygon(SHIPPED["gate-closed"]).covers(GATE)
    assert pixels[pixels_inside(GATE, pixels)].min() >= 240


def test_the_way_through_the_open_gate_is_clear():
    pixels = alpha("tile-gate-open")
    assert pixels[pixels_inside(GATE.buffer(-2.4) | shapely.box(-12, 0, 12, 16), pixels)].max() == 0


@pytest.mark.parametrize("name", [name for name in SPRITES if "gate" not in name])
def test_no_sprite_is_cut_off_by_its_canvas(name):
    pixels = alpha(name)
    assert max(pixels[[0, -1]].max(), pixels[:, [0, -1]].max()) < 128


@pytest.mark.parametrize("name", ["tile-guard", "tile-well", "run-marian", "seal-eagle-3", "initial"])
def test_the_painters_still_paint_what_was_baked(name):
    fresh = np.asarray(SPRITES[name].paint(), float)
    with Image.open(SPRITES[name].path) as picture:
        shipped = np.asarray(picture, float)
    assert np.abs(fresh - shipped)[..., 3].mean() < 1
    assert np.abs(fresh - shipped)[shipped[..., 3] == 255].mean() < 6


def test_tracing_closes_slits_and_holes_but_keeps_bays_and_ignores_shadows():
    picture = Image.new("RGBA", (200, 200), (0, 0, 0, 90))
    pen = ImageDraw.Draw(picture)
    pen.rectangle((20, 20, 179, 179), "black")
    for gap in ((40, 0, 44, 100), (60, 130, 90, 160), (100, 0, 159, 99)):
        pen.rectangle(gap, (0, 0, 0, 0))
    expected = shapely.box(-8, -8, 8, 8) - shapely.box(0, -8, 6, 0)
    assert Polygon(trace(picture, 10)).symmetric_difference(expected).area < 3


def test_tracing_refuses_an_empty_picture():
    with pytest.raises(ValueError, match="nothing opaque"):
        trace(Image.new("RGBA", (20, 20)), 8)
