"""A player's pictures: every kind of PNG, the largest allowed, and the most intricate."""

import io
import math
import random
import struct
import zlib

import numpy as np
import pytest
import shapely
from PIL import Image, ImageDraw

import tabletop
from tabletop.core.folders import ART
from tabletop.paint import tracing
from tabletop.robin_hood.rules.loading import map_files
from tabletop.robin_hood.rules.loading.illustrations import trace_file
from tests.robin_hood.example_level import MAP, PIG, problems, rewrite, write_example

GREY, RGB, PALETTE, GREY_ALPHA, RGBA = 0, 2, 3, 4, 6
SIDE = 32


@pytest.fixture
def folder(home):
    return write_example(home / "levels")


def png(colour_type, depth, ground, figure, **chunks):
    """A square on a ground, each given as its samples. Written here, since Pillow cannot write most of these kinds."""

    def chunk(name, data):
        return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))

    def row(y):
        pixels = [figure if 8 <= x < 24 and 8 <= y < 24 else ground for x in range(SIDE)]
        bits = "".join(f"{sample:0{depth}b}" for pixel in pixels for sample in pixel)
        return b"\0" + int(bits, 2).to_bytes(len(bits) // 8)

    header = struct.pack(">IIBBBBB", SIDE, SIDE, depth, colour_type, 0, 0, 0)
    parts = {"IHDR": header, **chunks, "IDAT": zlib.compress(b"".join(map(row, range(SIDE)))), "IEND": b""}
    return b"\x89PNG\r\n\x1a\n" + b"".join(chunk(name.encode(), data) for name, data in parts.items())


def keyed(colour_type, depth, ground, figure):
    return png(colour_type, depth, ground, figure, tRNS=struct.pack(f">{len(ground)}H", *ground))


KINDS = {
    "grey 1": (keyed(GREY, 1, [1], [0]), 0),
    "grey 2": (keyed(GREY, 2, [3], [1]), 85),
    "grey 4": (keyed(GREY, 4, [15], [5]), 85),
    "grey 8": (keyed(GREY, 8, [31], [85]), 85),
    "grey 16": (keyed(GREY, 16, [8000], [85 * 257]), 85),
    "grey 16 on black": (keyed(GREY, 16, [0], [85 * 257]), 85),
    "colour 8": (keyed(RGB, 8, [255, 0, 255], [85] * 3), 85),
    "colour 16": (keyed(RGB, 16, [8000, 0, 40000], [85 * 257] * 3), 85),
    "palette 4": (png(PALETTE, 4, [0], [1], PLTE=bytes([9] * 3 + [85] * 3), tRNS=b"\0"), 85),
    "palette 8": (png(PALETTE, 8, [1], [0], PLTE=bytes([85] * 3 + [9] * 3), tRNS=b"\xff\0"), 85),
    "grey and alpha 8": (png(GREY_ALPHA, 8, [9, 0], [85, 255]), 85),
    "grey and alpha 16": (png(GREY_ALPHA, 16, [9, 0], [85 * 257, 65535]), 85),
    "colour and alpha 16": (png(RGBA, 16, [9, 9, 9, 0], [85 * 257] * 3 + [65535]), 85),
}


def shown(tmp_path, content):
    (tmp_path / "it.png").write_bytes(content)
    traced = trace_file(tmp_path / "it.png", 8)
    return traced.outline, Image.open(io.BytesIO(traced.png)).tobytes()


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_of_png_looks_and_blocks_like_its_8_bit_twin(tmp_path, kind):
    content, grey = KINDS[kind]
    assert shown(tmp_path, content) == shown(tmp_path, png(RGBA, 8, [0] * 4, [grey] * 3 + [255]))


def test_16_bit_grey_without_transparency_keeps_its_tones(tmp_path):
    assert shown(tmp_path, png(GREY, 16, [257], [85 * 257])) == shown(tmp_path, png(GREY, 8, [1], [85]))


def noise(side):
    pixels = np.random.default_rng(1).integers(0, 256, (side, side, 4), np.uint8)
    pixels[..., 3] |= 128
    return Image.fromarray(pixels)


def painting(side):
    with Image.open(ART / "robin-hood/cover.jpg") as cover:
        return cover.crop((0, 0, side, side))


@pytest.mark.parametrize(("picture", "side", "width"), [(painting, 1000, 80), (noise, 960, 120)])
def test_a_picture_within_the_limits_loads_and_its_save_opens(folder, tmp_path, picture, side, width):
    picture(side).save(folder / "pig.png")
    rewrite(folder / MAP, "width = 20", f"width = {width}")
    assert problems(folder) == []
    match = tabletop.new_game("robin-hood", seed=1, adventure=PIG)
    assert len(match.setup.level["pictures/pig"]) > 2**20
    match.save(tmp_path / "game.json")
    assert tabletop.load(tmp_path / "game.json").view().to_dict() == match.view().to_dict()


def test_pictures_beyond_the_limit_together_are_refused(folder):
    noise(960).save(folder / "pig.png")
    rewrite(folder / MAP, "width = 20 }", 'width = 120 }\nillustrations.sow = { file = "pig.png", width = 120 }')
    assert problems(folder) == [f"{folder / MAP}: illustrations: Together the pictures take more than 4 MB."]


def bare_tree():
    picture, chance = Image.new("RGBA", (960, 960)), random.Random(1)

    def branch(x, y, turn, length, forks):
        end = x + length * math.sin(turn), y - length * math.cos(turn)
        ImageDraw.Draw(picture).line([(x, y), end], "brown", forks + 2)
        for side in (-1, 1) if forks else ():
            branch(*end, turn + side * chance.uniform(0.3, 0.6), length * 0.73, forks - 1)

    branch(480, 950, 0, 230, 8)
    return picture


def masked(opaque):
    y, x = np.mgrid[:960, :960]
    picture = Image.new("RGBA", (960, 960))
    picture.putalpha(Image.fromarray(opaque(x, y)).convert("L"))
    return picture


def disc(x, y, radius=300):
    return np.hypot(x - 480, y - 480) < radius


@pytest.mark.parametrize(
    "opaque",
    [
        lambda x, y: disc(x, y) & ((x + y) % 2 == 0),
        lambda x, y: disc(x, y) | (~disc(x, y, 330) & (x % 12 == 0) & (y % 12 == 0)),
    ],
    ids=["dithered", "dusty"],
)
def test_a_speckled_disc_is_traced_as_a_disc(opaque):
    traced, drawn = shapely.Polygon(tracing.trace(masked(opaque), 8)), shapely.Point(0, 0).buffer(300 / 8)
    assert (traced & drawn).area / (traced | drawn).area > 0.95


def test_a_bare_tree_is_traced_once_and_with_work_in_step_with_its_corners(folder, monkeypatch):
    bare_tree().save(folder / "pig.png")
    rewrite(folder / MAP, "width = 20", "width = 120")
    measured, area = [], shapely.area
    monkeypatch.setattr(shapely, "area", lambda shapes: measured.append(np.size(shapes)) or area(shapes))
    assert problems(folder) == []
    assert 1000 < sum(measured) < 4000, "measuring every corner at every step takes hundreds of thousands"
    outline = shapely.Polygon(map_files.read_map(folder / MAP).shapes["pig"])
    assert outline.is_valid and len(outline.exterior.coords) == 29
    assert outline.contains(shapely.Point(0, -20)) and not outline.contains(shapely.Point(20, 45))
