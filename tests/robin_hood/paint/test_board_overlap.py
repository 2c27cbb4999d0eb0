"""What looks solid is solid, and what looks sunlit is a clearing. Run with -s to see the figures.

Painting is slow, so the outlines are measured in one season: summer, unless TABLETOP_SEASON names another.
"""

import functools
import os

import numpy as np
import pygame
import pytest
import shapely
from PIL import Image

from tabletop.paint.canvas import Canvas
from tabletop.robin_hood.paint.board import LIGHTS, SEASONS
from tabletop.robin_hood.paint.landscape import props
from tabletop.robin_hood.paint.landscape.overhead import overhead
from tabletop.robin_hood.paint.landscape.painting import Painting
from tabletop.robin_hood.paint.landscape.picture import back_to_front, lying, standing
from tabletop.robin_hood.rules.geometry.solids import solids
from tabletop.robin_hood.rules.loading.map_files import FOLDER, read_map
from tabletop.robin_hood.rules.schema.scenery import Block, Bridge, Field, House, Prop, Tower, Tree, Wall
from tabletop.robin_hood.view.board import reach_picture
from tabletop.robin_hood.view.board.board_picture import lit_in_bands

# It holds all of Sherwood, so that one painting measures both.
DALE = read_map(FOLDER / "maps" / "fountain-dale.toml")
SHERWOOD = read_map(FOLDER / "maps" / "sherwood.toml")
PAINTING = Painting(DALE, os.environ.get("TABLETOP_SEASON", "summer"))
PARTS = {"Sherwood": (0, 0, 960, 520), "the west": (-240, 0, 0, 520)}


@pytest.fixture(scope="module")
def cutouts():
    return {thing: standing(PAINTING, thing) for thing in DALE.scenery}


def painted(cutouts, window):
    """Where the cutouts' own alpha, laid in order, shows an obstacle. No cast shadow reaches half opacity."""
    left, top, right, bottom = (edge * PAINTING.scale for edge in window)
    mask = Image.new("L", (right - left, bottom - top))
    for cutout in cutouts:
        mask.paste(255 * cutout.solid, (cutout.corner[0] - left, cutout.corner[1] - top), cutout.picture)
    return np.asarray(mask) > 127


def covered(shape, window):
    canvas = Canvas(window, PAINTING.scale, opaque=True)
    canvas.flat(shape, "#ffffff")
    return np.asarray(canvas.image.getchannel(0)) > 127


def blocked(things):
    return shapely.union_all([solid.shape for solid in solids(things, DALE.shapes)])


def overlap(cutouts, shape, window):
    looks_solid, is_solid = painted(cutouts, window), covered(shape, window)
    return np.count_nonzero(looks_solid & is_solid) / np.count_nonzero(looks_solid | is_solid)


def test_the_painted_obstacles_are_the_solid_ground(cutouts):
    low = back_to_front(cutout for thing in DALE.scenery for cutout in lying(PAINTING, thing))
    high = [cutout for parts in cutouts.values() for cutout in parts]
    # Tree bridges, ladders and ropes block nothing, but they count against the picture all the same.
    everything, solid = low + high + overhead(PAINTING), blocked(DALE.scenery)
    shares = {part: overlap(everything, solid, window) for part, window in PARTS.items()}
    print(shares)
    assert min(shares.values()) >= 0.95


@pytest.mark.parametrize("kind", [House, Wall, Tower, Prop, Block, Field, Bridge, Tree])
def test_each_thing_is_solid_where_it_is_painted(cutouts, kind):
    shapes = {thing: blocked([thing]) for thing in DALE.scenery if isinstance(thing, kind)}
    shares = {
        thing: overlap(cutouts[thing], shape, [round(edge) for edge in shape.buffer(40).bounds])
        for thing, shape in shapes.items()
    }
    worst = min(shares, key=shares.get)
    print(f"{len(shares)} of {kind.__name__}: {shares[worst]:.1%} at worst")
    assert shares[worst] >= 0.85, worst


def test_every_prop_that_can_be_painted_is_measured():
    assert {thing.picture for thing in DALE.scenery if isinstance(thing, Prop)} == set(props.PAINTERS)


SHRINK = 4
"""The baked pictures are measured at a pixel to a millimetre, about as the whole board is seen."""


@functools.cache
def kinds_of_ground(name):
    board = {"Sherwood": SHERWOOD, "Fountain Dale": DALE}[name]
    painting = Painting(board)
    ground = painting.open_ground.buffer(-4) - painting.water
    shapes = ground & painting.sun.buffer(-3), ground - painting.sun.buffer(3), painting.forest - painting.open_ground
    return [covered(shape, board.bounds)[::SHRINK, ::SHRINK] for shape in shapes]


@functools.cache
def by_day(file):
    with Image.open(file) as picture:
        picture.draft("RGB", (picture.width // SHRINK, picture.height // SHRINK))
        return picture.convert("RGB")


def seen(board, season, hour):
    day = by_day(SEASONS[season].find(board))
    picture = pygame.image.frombytes(day.tobytes(), day.size, "RGB").convert(pygame.Surface((1, 1), 0, 32))
    if hour != "day":
        list(lit_in_bands(picture, pygame.image.load(LIGHTS[hour].find(board)), hour))
    return pygame.surfarray.array3d(picture).swapaxes(0, 1).astype(np.float32)


@pytest.mark.parametrize("hour", ["day", *LIGHTS])
@pytest.mark.parametrize(
    ("board", "season"),
    [(board, season) for board in (SHERWOOD, DALE) for season in SEASONS if SEASONS[season].find(board)],
    ids=lambda value: getattr(value, "name", value),
)
def test_clearings_shadow_forest_and_reach_can_be_told_apart(board, season, hour):
    colours, (sun, shadow, forest) = seen(board, season, hour), kinds_of_ground(board.name)
    brightness = colours @ np.float32([0.299, 0.587, 0.114])
    sunlit, shaded = brightness[sun], brightness[shadow]
    # Trees are told from the ground between them by their rough light and shade.
    roughness = np.hypot(*np.gradient(brightness))
    rougher = np.median(roughness[forest]) / np.median(roughness[shadow])
    washes = reach_picture.WASHES_ON_SNOW if season == "winter" else reach_picture.WASHES
    faintest = min(
        np.linalg.norm(np.median(colours[ground], 0) - tint) * strength / 255
        for ground in (sun, shadow)
        for _walking, tint, strength in washes
    )
    print(
        f"{board.name}, {season}, {hour}: {np.median(sunlit):.0f} in clearings, {np.median(shaded):.0f} in shadow, "
        f"forest {rougher:.1f} times as rough, the faintest wash {faintest:.0f}"
    )
    assert np.percentile(sunlit, 3) > np.percentile(shaded, 97)
    assert np.median(sunlit) > 2 * np.median(shaded) > (100 if hour == "day" else 65)
    assert rougher > 3
    assert faintest > 25
