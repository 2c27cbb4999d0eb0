"""Grass, roads and yards. All of it lies flat, because figures walk here."""

import math
import random

import numpy as np
import shapely
from PIL import Image

from tabletop.paint.canvas import Canvas
from tabletop.paint.colour import Floats, as_picture, lit, ramp, rgb
from tabletop.paint.noise import blur, chance_for, noise, smoothstep
from tabletop.paint.shapes import Shape, ellipse, placed, polygons, union
from tabletop.robin_hood.paint.landscape import ground_cover
from tabletop.robin_hood.paint.landscape.materials import rock
from tabletop.robin_hood.paint.landscape.painting import Painting, sprinkle
from tabletop.robin_hood.paint.landscape.seasons.palettes import Palette
from tabletop.robin_hood.rules.schema.scenery import Ford, House, Mound, Passage, Road, Yard

OVERSIZE = 1.5
CART_TRACK = 10
"""A road this wide has wheel ruts."""


class Washes:
    """Soft fields over the whole board, at half the picture's resolution."""

    def __init__(self, painting: Painting) -> None:
        self._sheet = Canvas(
            painting.board.bounds, max(painting.scale / 2, 2 / min(painting.width, painting.height)), opaque=True
        )
        self.broad, self.medium, self.fine = self.noise(60, 5, 1), self.noise(6.4, 3, 2), self.noise(2, 2, 3)
        doorsteps = [
            ellipse(*house.point(0, house.size[1] / 2, 0), house.size[0] * 0.6, 8)
            for house in painting.map.scenery
            if isinstance(house, House)
        ]
        approaches = [_approach(way) for way in painting.map.scenery if isinstance(way, Passage)]
        ladder_feet = [ellipse(*platform.ladder, 7, 5) for platform in painting.map.platforms]
        trodden = union(painting.covered_by(Road, Yard), *doorsteps, *approaches, *ladder_feet) & painting.surround
        # Grass creeps into a yard from the foot of its walls, where nobody treads.
        untrodden = self.cover(painting.covered_by(Yard) - painting.open_ground, 6) * (1.3 + self.noise(20, 2, 5) * 0.8)
        self.wear = self.cover(trodden, 2) - untrodden.clip(0, 1) + self.medium * 0.085 + self.fine * 0.05
        self.earth = smoothstep(0.4, 0.58, self.wear)

    def noise(self, size: float, octaves: int, seed: int) -> Floats:
        return noise(*self._sheet.size, size * self._sheet.scale, octaves, seed, size * self._sheet.scale * 0.7)

    def cover(self, shape: Shape, softness: float) -> Floats:
        return self.soften(self._sheet.coverage(shape), softness)

    def soften(self, field: Floats, softness: float) -> Floats:
        return blur(field, softness * self._sheet.scale)


def _approach(way: Passage) -> Shape:
    if isinstance(way, Ford) and way.runs_north:
        return ellipse(*way.at, way.length * 0.5, way.width / 2 + 6)
    return ellipse(*way.at, way.length / 2 + 16, way.width * 0.64)


def ground(painting: Painting, washes: Washes) -> Image.Image:
    canvas = Canvas(painting.board.bounds, painting.scale * OVERSIZE, opaque=True)
    canvas.image.paste(_underpainting(painting, washes).resize(canvas.size, Image.Resampling.BICUBIC))
    for thing in painting.map.scenery:
        if isinstance(thing, Mound):
            _mound(canvas, thing, painting.palette)
    bare = painting.covered_by(Road, Yard)
    meadow = painting.open_ground - bare
    if painting.snowy:
        ground_cover.snowfield(canvas, painting, meadow)
    else:
        _grass(canvas, chance_for("grass"), painting.open_ground.buffer(2) - bare.buffer(-1), painting.palette)
        _flowers(canvas, chance_for("flowers"), meadow.buffer(-3) & painting.sun, painting.palette)
        _forest_floor(canvas, chance_for("forest floor"), meadow - painting.sun, painting)
    for thing in painting.map.scenery:
        if isinstance(thing, Road):
            _road(canvas, thing, painting)
    for thing in painting.map.scenery:
        if isinstance(thing, Yard):
            _yard(canvas, thing, painting.open_ground.buffer(2) - painting.covered_by(Road).buffer(-1))
    match painting.season:
        case "spring":
            ground_cover.spring_flowers(canvas, painting, meadow)
        case "autumn":
            ground_cover.fallen_leaves(canvas, painting, meadow)
        case "winter":
            ground_cover.trodden_snow(canvas, painting, bare & painting.open_ground)
    return canvas.image.resize(painting.size, Image.Resampling.LANCZOS)


def _underpainting(painting: Painting, washes: Washes) -> Image.Image:
    dryness = 0.26 + washes.cover(painting.sun, 10) * 0.24 + washes.broad * 0.07 + washes.noise(16, 4, 9) * 0.12
    palette = painting.palette
    colour = ramp(palette.grass, dryness + washes.medium * 0.03)
    bank = washes.cover(painting.water, 2.4) + washes.medium * 0.04
    for paint, share in (
        (rgb(palette.verge), smoothstep(0.08, 0.4, washes.wear) * 0.5),
        (ramp(palette.earth, 0.55 + washes.broad * 0.12 + washes.medium * 0.1 + washes.fine * 0.06), washes.earth),
        (rgb(palette.bank[0]), smoothstep(0.12, 0.3, bank) * (1 - washes.earth)),
        (rgb(palette.bank[1]), smoothstep(0.3, 0.5, bank) * (1 - washes.earth)),
    ):
        colour += (paint - colour) * share[..., None]
    if painting.snowy:
        # Drifts, lit from the upper left. Flat shaded snow would read as water.
        down, right = np.gradient(washes.soften(washes.noise(20, 2, 20), 1))
        slope = (down + right * 0.6) / max(1e-6, float(down.std()))
        colour += (slope.clip(-2, 1.2) * (1 - washes.earth))[..., None] * rgb((15, 12, 7))
        # Snow lies over a yard in drifts, where nobody has crossed it.
        lying = smoothstep(-0.9, 0.9, washes.noise(26, 4, 21)) * (1 - washes.cover(painting.covered_by(Road), 3))
        colour += (rgb(palette.grass[2]) - colour) * (lying * washes.earth * washes.cover(painting.sun, 6) * 0.9)[
            ..., None
        ]
    return as_picture(colour)


def _mound(canvas: Canvas, mound: Mound, palette: Palette) -> None:
    """A mound shows only by its light and shade, and by a kerb of stones too small to look like obstacles."""
    chance, foot = chance_for(mound), mound.shape()
    canvas.flat(placed(foot, 2, 2.5), "#20402c", 0.5, 1.6)
    for step, green in enumerate(palette.mound):
        canvas.flat(placed(foot.buffer(-step * 3.2), -step * 0.9, -step * 1.5) & foot, green, blur=0.5 + step * 0.7)
    for part in polygons(foot):
        for step in range(int(part.exterior.length / 5)):
            spot = part.exterior.interpolate(step * 5 + chance.uniform(0, 1.5))
            rock(canvas, chance, spot.x, spot.y, chance.uniform(0.9, 1.5))


def _grass(canvas: Canvas, chance: random.Random, shape: Shape, palette: Palette) -> None:
    greens = [rgb(green) for green in palette.blades]
    for x, y in sprinkle(chance, shape, 2):
        tip = x + chance.uniform(-0.6, 1), y - chance.uniform(0.8, 2.3)
        canvas.line([(x, y), tip], chance.choice(greens), 0.3, 0.3)
    for x, y in sprinkle(chance, shape, 10):
        for lean in (-1.4, -0.7, 0, 0.8, 1.5):
            tip = x + lean, y - chance.uniform(1.6, 3) + abs(lean) / 2
            canvas.line([(x + lean / 3, y), tip], greens[2 if lean == -0.7 else 0], 0.3, 0.65)


def _flowers(canvas: Canvas, chance: random.Random, shape: Shape, palette: Palette) -> None:
    for x, y in sprinkle(chance, shape, 16) if palette.petals else ():
        petal = chance.choice(palette.petals)
        for _ in range(chance.randint(4, 18)):
            left, top, size = chance.gauss(x, 3.6), chance.gauss(y, 2), chance.uniform(0.3, 0.55)
            canvas.dot(left + 0.2, top + 0.35, size, "#3c5c28", 0.5)
            canvas.dot(left, top, size, petal)


def _forest_floor(canvas: Canvas, chance: random.Random, shape: Shape, painting: Painting) -> None:
    verge = shape & painting.forest.buffer(9)
    for x, y in sprinkle(chance, verge, 3.6) if painting.season != "spring" else ():
        fallen = chance.choice(["#d89838", "#b87030", "#e8c860"])
        canvas.dot(x, y, chance.uniform(0.4, 0.75), fallen, 0.7, 0.35)
    for x, y in sprinkle(chance, shape.buffer(-4), 27) if painting.season != "autumn" else ():
        for _ in range(chance.randint(14, 50)):
            bluebell = chance.choice(["#e8b8f0", "#ffe0ff", "#c8a0e0"])
            canvas.dot(chance.gauss(x, 4.2), chance.gauss(y, 2.4), chance.uniform(0.25, 0.5), bluebell, 0.9)
    for x, y in sprinkle(chance, verge, 9) + sprinkle(chance, shape.buffer(-3), 24):
        _fern(canvas, chance, x, y, painting.palette.fern)
    for x, y in sprinkle(chance, verge, 36):
        for _ in range(3):
            left, top = chance.gauss(x, 1.4), chance.gauss(y, 0.9)
            canvas.line([(left, top), (left, top + 1.1)], "#fff8e0", 0.4)
            canvas.dot(left, top, 0.8, "#ff5030", tall=0.5)


def _fern(canvas: Canvas, chance: random.Random, x: float, y: float, colour: str) -> None:
    for frond in range(7):
        angle, length = -3.1 + frond * 0.5 + chance.uniform(-0.15, 0.15), chance.uniform(2.8, 4.8)
        right, down, green = math.cos(angle), math.sin(angle) * 0.8, lit(colour, chance.uniform(-0.5, 0.35))
        for step in range(1, 7):
            left, top, half = x + right * length * step / 6, y + down * length * step / 6, 0.95 - step * 0.12
            canvas.line(
                [(left + down * half, top - right * half), (left - down * half, top + right * half)], green, 0.35
            )


def _road(canvas: Canvas, road: Road, painting: Painting) -> None:
    chance, open_ground = chance_for(road), painting.open_ground
    if road.width >= CART_TRACK:
        for side in (-1, 1):
            for rut in shapely.get_parts(road.line().offset_curve(side * road.width / 5) & open_ground):
                points = shapely.get_coordinates(shapely.segmentize(rut, 3)).tolist()
                if len(points) > 1:
                    track = [(x + chance.uniform(-0.25, 0.25), y + chance.uniform(-0.25, 0.25)) for x, y in points]
                    canvas.line(track, "#8a6638", 0.9, 0.3)
                    if painting.snowy:
                        canvas.line(track, "#6c6470", 1.8, 0.14)
                    canvas.line([(x, y + 0.8) for x, y in track], "#fff0c0", 0.35, 0.3)
    _pebbles(canvas, chance, road.shape() & open_ground)


def _pebbles(canvas: Canvas, chance: random.Random, shape: Shape) -> None:
    for x, y in sprinkle(chance, shape, 4.6):
        size = chance.uniform(0.25, 0.7)
        canvas.dot(x + 0.25, y + 0.25, size, "#6a5030", 0.5)
        canvas.dot(x, y, size * 0.8, "#f4e6c0", 0.8)


def _yard(canvas: Canvas, yard: Yard, open_ground: Shape) -> None:
    chance, shape = chance_for(yard), yard.shape() & open_ground
    if not yard.cobbled or shape.is_empty:
        _pebbles(canvas, chance, shape)
        return
    left, top, right, bottom = shape.bounds
    shapely.prepare(shape)
    for row in range(int((bottom - top) / 2.5) + 1):
        for column in range(int((right - left) / 3.6) + 1):
            x = left + (column + row % 2 / 2) * 3.6 + chance.uniform(-0.4, 0.4)
            y = top + row * 2.5 + chance.uniform(-0.3, 0.3)
            # Earth has worked up through the cobbles in drifts.
            showing = 0.6 + 0.45 * math.sin(x / 17 + 2 * math.sin(y / 13)) * math.sin(y / 19 + x / 41)
            if chance.random() < showing + 0.2 and shapely.contains_xy(shape, x, y):
                stone, size = lit("#b4ac98", chance.uniform(-0.2, 0.3)), chance.uniform(1.3, 1.7)
                canvas.dot(x + 0.2, y + 0.3, size, "#6a5438", min(1, showing) * 0.55, size * 0.7)
                canvas.dot(x, y, size * 0.93, stone, min(1, showing + 0.1), size * 0.62)
