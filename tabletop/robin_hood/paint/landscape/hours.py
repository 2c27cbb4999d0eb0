"""The light of dusk and of night, as a small picture that the table lays over a board painted by day.

Its upper half multiplies the board, with mid-grey for no change, and its lower half is added. Each half has a pixel at
every corner of the board.
"""

from dataclasses import dataclass

import numpy as np
from PIL import Image
from shapely import Polygon

from tabletop.paint.canvas import Canvas
from tabletop.paint.colour import Floats, as_picture, rgb
from tabletop.paint.noise import blur
from tabletop.paint.shapes import Point, Shape, ellipse, union
from tabletop.robin_hood.paint.landscape.houses import windows
from tabletop.robin_hood.paint.landscape.painting import Painting
from tabletop.robin_hood.paint.landscape.seasons.palettes import Light
from tabletop.robin_hood.rules.schema.board_look import Hour
from tabletop.robin_hood.rules.schema.map import Map
from tabletop.robin_hood.rules.schema.scenery import House, Prop, Tower

COARSENESS = 3
LAMP, FLAME = (1.5, 1.0, 0.45), (255, 168, 52)


@dataclass(frozen=True)
class Sky:
    clearing: Light
    shadow: Light
    """Open ground outside the clearings, which is dark by day already."""
    scenery: Light
    haze: Light
    """Added everywhere, in levels of 255."""
    lamps: float


SKIES = {
    "dusk": Sky((1.0, 0.79, 0.66), (0.76, 0.68, 0.86), (0.96, 0.78, 0.72), (7, 1, 10), 0.6),
    "night": Sky((0.66, 0.78, 1.0), (0.52, 0.63, 0.86), (0.58, 0.74, 0.93), (0, 2, 8), 1),
}


def light_layer(map: Map, hour: Hour) -> Image.Image:
    painting, sky = Painting(map), SKIES[hour]
    scale = max(painting.scale / COARSENESS, 1 / min(painting.width, painting.height))
    left, top, right, bottom = painting.board.bounds
    half = 0.5 / scale
    sheet = Canvas((left - half, top - half, right + half, bottom + half), scale * 2, opaque=True)
    size = round(painting.width * scale) + 1, round(painting.height * scale) + 1

    def cover(shape: Shape, softness: float = 0) -> Floats:
        fine = Image.fromarray(sheet.coverage(shape & painting.surround))
        field = np.asarray(fine.resize(size, Image.Resampling.BOX), np.float32)
        return (blur(field, softness * scale) if softness else field)[..., None]

    ground, clearing = cover(painting.open_ground.buffer(1), 1.5), cover(painting.sun, 2)
    light = rgb(sky.scenery) * (1 - ground) + ground * (rgb(sky.clearing) * clearing + rgb(sky.shadow) * (1 - clearing))
    light *= 1 + cover(painting.water - painting.open_ground - painting.sun, 1) * rgb(
        (0, 0.15, 0.3)
    )  # it mirrors the sky
    # Nobody knows where the windows are in an author's own picture.
    panes, flames = (union(), []) if map.board_picture else (_panes(map), _flames(map))
    sources = union(panes, *(ellipse(x, y, 1.1, 1.7) for x, y in flames))
    # Lamplight is small and orange, so that none of it is taken for a clearing.
    pools = cover(union(panes.buffer(4.5), *(ellipse(x, y + 2, 10, 11) for x, y in flames)), 4) * sky.lamps
    light += (rgb(LAMP) - light) * pools.clip(0, 1) * 0.8
    light += (rgb((1.2, 0.9, 0.3)) - light) * cover(sources)
    glow = rgb(sky.haze) + rgb(FLAME) * sky.lamps * (0.5 * cover(sources) + 0.4 * cover(sources, 1.6) + 0.07 * pools)
    return as_picture(np.concatenate([light * 127.5, glow]))


def _panes(map: Map) -> Shape:
    """The windows that nothing stands in front of."""
    buildings = [thing for thing in map.scenery if isinstance(thing, House | Tower | Prop)]
    shapes = [thing.shape(map.shapes) if isinstance(thing, Prop) else thing.shape() for thing in buildings]
    seen = []
    for house in (thing for thing in buildings if isinstance(thing, House)):
        nearer = [shape for other, shape in zip(buildings, shapes, strict=True) if other.at[1] > house.at[1]]
        glass = union(*(Polygon(pane).buffer(0) for pane in windows(house)))
        seen.append(glass - union(*(shape for shape in nearer if shape.intersects(glass))))
    return union(*seen)


def _flames(map: Map) -> list[Point]:
    """A torch on every tower, embers in a kiln, and a lantern in each tent."""
    flames = []
    for thing in map.scenery:
        if isinstance(thing, Tower) and thing.emblem == "banner":
            flames += [thing.point(angle, thing.height * 0.5, thing.radius) for angle in (0.7, 2.44)]
        elif isinstance(thing, Tower):
            flames.append(thing.point(1.15, thing.height * 0.56 + 1.5, thing.radius))
        elif isinstance(thing, Prop) and (
            at := {"kiln": (0, 6), "tent": (-5, 4), "war-tent": (-5, 4)}.get(thing.picture)
        ):
            flames.append((thing.at[0] + at[0] * thing.scale, thing.at[1] + at[1] * thing.scale))
    return flames
