"""What looks solid is solid, and what looks sunlit is a clearing. Run with -s to see the figures."""

import numpy as np
import pytest
import shapely
from PIL import Image

from tabletop.paint.canvas import Canvas
from tabletop.robin_hood.paint.board import BOARDS
from tabletop.robin_hood.paint.landscape import props
from tabletop.robin_hood.paint.landscape.overhead import overhead
from tabletop.robin_hood.paint.landscape.painting import Painting
from tabletop.robin_hood.paint.landscape.picture import back_to_front, lying, standing
from tabletop.robin_hood.rules.geometry.solids import solids
from tabletop.robin_hood.rules.loading.map_files import FOLDER, read_map
from tabletop.robin_hood.rules.schema.scenery import Block, Bridge, Field, House, Prop, Tower, Tree, Wall

# It holds all of Sherwood, so that one painting measures both.
DALE = read_map(FOLDER / "maps" / "fountain-dale.toml")
SHERWOOD = read_map(FOLDER / "maps" / "sherwood.toml")
PAINTING = Painting(DALE)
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


@pytest.mark.parametrize("board", [SHERWOOD, DALE], ids=lambda board: board.name)
def test_the_baked_ground_is_bright_in_the_clearings_and_dark_elsewhere(board):
    painting = Painting(board)
    with Image.open(BOARDS.find(board)) as picture:
        brightness = np.asarray(picture.convert("L"))
    ground = painting.open_ground.buffer(-4) - painting.water
    sunlit = brightness[covered(ground & painting.sun.buffer(-3), board.bounds)]
    shaded = brightness[covered(ground - painting.sun.buffer(3), board.bounds)]
    print(f"median brightness: {np.median(sunlit)} in sun, {np.median(shaded)} in shadow")
    assert np.percentile(sunlit, 3) > np.percentile(shaded, 97)
    assert np.median(sunlit) > 2 * np.median(shaded) > 100
