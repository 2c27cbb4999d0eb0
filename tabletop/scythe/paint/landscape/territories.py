"""What grows and is built on each terrain. Pieces cover the middle of a hex, so most stands at the back and sides."""

import random
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import shapely
from shapely import affinity

from tabletop.paint.colour import lit
from tabletop.paint.shapes import Point, Shape, blob, curve, ellipse, placed, scatter, slab, union
from tabletop.scythe.paint.landscape import buildings
from tabletop.scythe.paint.landscape.buildings import SLATE, SNOWED, THATCH, TILE, TIMBER, WHITEWASH, house
from tabletop.scythe.paint.landscape.factory import factory, smoke
from tabletop.scythe.paint.landscape.mountains import massif, rock
from tabletop.scythe.paint.landscape.stage import Stage
from tabletop.scythe.paint.landscape.survey import chance_for, hexagon, uneven
from tabletop.scythe.paint.landscape.trees import Kind, plant
from tabletop.scythe.paint.layout import centre
from tabletop.scythe.rules.hexes import Hex, shifted
from tabletop.scythe.rules.map import Terrain

CROPS = ("#e0bc58", "#d4a844", "#ecd484", "#dcb450", "#c89c40", "#e4c86c", "#a8a448", "#a07c44")
WOODLAND: tuple[Kind, ...] = ("pine", "pine", "pine", "spruce", "spruce", "spruce", "oak", "oak")


@dataclass(frozen=True)
class Plot:
    hex: Hex
    x: float
    y: float
    dry: Shape
    chance: random.Random
    side: int
    """-1 or 1: which way round the hex is laid out."""


def furnish(stage: Stage, hex: Hex) -> None:
    chance, survey = chance_for("territory", hex), stage.survey
    dry = hexagon(hex).buffer(-7) - (survey.water & hexagon(hex).buffer(20)).buffer(8)
    PAINTERS[survey.map.terrain[hex]](stage, Plot(hex, *centre(hex), dry, chance, chance.choice((-1, 1))))


def spaced(chance: random.Random, shape: Shape, tries: int, gap: float) -> Iterator[Point]:
    """Random points, no two in the same square of side `gap`."""
    yield from {(x // gap, y // gap): (x, y) for x, y in scatter(chance, shape, tries)}.values()


def _farm(stage: Stage, plot: Plot) -> None:
    chance, canvas = plot.chance, stage.canvas
    turn = plot.side * chance.uniform(14, 42)

    def laid(shape: Shape) -> Shape:
        slanted = affinity.scale(placed(shape, 0, 0, turn=turn), 1, 0.64, origin=(0, 0))
        return uneven(affinity.translate(slanted, plot.x, plot.y), 3, 44)

    for top in range(-240, 240, 80):
        left = chance.uniform(-300, -220)
        while left < 220:
            width, crop = chance.uniform(70, 135), chance.choice(CROPS)
            field = laid(slab(left, top, width - 5, 75)) & plot.dry
            canvas.fill(field, lit(crop, 0.1), crop, grain=0.045, pool=0.16, pool_width=4)
            furrows = [[(left, top + down), (left + width, top + down)] for down in range(4, 75, 8)]
            if chance.random() < 0.5:
                furrows = [[(left + right, top), (left + right, top + 75)] for right in range(4, int(width), 7)]
            rows = laid(shapely.MultiLineString(furrows)) & field
            canvas.stroke(rows, lit(crop, -0.4), 1.4, 0.42)
            canvas.stroke(affinity.translate(rows, -1, -1.4), lit(crop, 0.5), 1, 0.45)
            left += width
    x, y = plot.x + plot.side * chance.uniform(26, 56), plot.y - chance.uniform(42, 52)
    canvas.flat(ellipse(x, y + 4, 46, 20) & plot.dry, "#a89860", 0.9, 3)
    stage.stand(
        house,
        x,
        y,
        chance.uniform(42, 52),
        plot.side * chance.uniform(14, 32),
        THATCH,
        chance.choice((WHITEWASH, TIMBER)),
    )
    plant(stage, x + plot.side * 44, y + 14, 46, "oak")
    if chance.random() < 0.45:
        stage.stand(buildings.windmill, plot.x - plot.side * 56, plot.y - 22)
    for left, top in spaced(chance, plot.dry.buffer(-12) - ellipse(plot.x, plot.y - 20, 92, 70), 16, 34):
        stage.stand(buildings.haystack, left, top, chance.uniform(6.5, 9))


def _forest(stage: Stage, plot: Plot) -> None:
    chance = plot.chance
    glade = blob(chance, plot.x, plot.y + 40, 52, 30, 0.25)
    stage.canvas.flat(glade, "#849048", 0.65, 9)
    autumn: Kind = chance.choice(("birch", "rowan", "birch"))
    for x, y in spaced(chance, (plot.dry & affinity.translate(plot.dry, 0, 26)) - glade, 420, 21):
        height = chance.uniform(44, 72) * (0.72 if y > plot.y + 40 else 1)
        kind = autumn if chance.random() < 0.11 else chance.choice(WOODLAND)
        plant(stage, x, y, height if stage.has_room(x, y, height * 0.28, height) else 32, kind)


def _mountain(stage: Stage, plot: Plot) -> None:
    chance, rivers = plot.chance, stage.survey.map.rivers
    behind = shifted(plot.hex, 0, -1), shifted(plot.hex, 1, -1)
    left, right = (-22 if (hex, plot.hex) in rivers or (plot.hex, hex) in rivers else 14 for hex in behind)
    stage.stand(massif, plot.x, plot.y, (left, right))
    foot = plot.dry - ellipse(plot.x, plot.y, 140, 80) - slab(plot.x - 200, plot.y - 200, 400, 210)
    for x, y in scatter(chance, foot, 34):
        stage.stand(rock, x, y, chance.uniform(3, 7))
    for x, y in scatter(chance, foot, 22):
        plant(stage, x, y, chance.uniform(20, 34), "spruce")


def _tundra(stage: Stage, plot: Plot) -> None:
    chance, x, y, side = plot.chance, plot.x, plot.y, plot.side
    ice = blob(chance, x - side * chance.uniform(20, 60), y + chance.uniform(34, 54), chance.uniform(30, 48), 15, 0.25)
    stage.canvas.fill(ice, "#b4ccd8", "#d8e8ec", bevel=-2, relief=0.5)
    sleigh = uneven(
        shapely.LineString([(x + side * 60, y - 10), (x + side * 10, y + 30), (x + side * 60, y + 120)]), 6, 22
    )
    for runner in (0, 6):
        stage.canvas.stroke(affinity.translate(sleigh, runner) & plot.dry, "#8ca0b8", 1.5, 0.4)
    stage.stand(buildings.derrick, x + side * chance.uniform(62, 84), y - chance.uniform(-4, 8), chance.uniform(62, 74))
    stage.stand(buildings.tank, x + side * 108, y + chance.uniform(4, 30), 11)
    if chance.random() < 0.5:
        stage.stand(house, x + side * 14, y - 56, 36, side * 24, SNOWED, TIMBER)
    else:
        stage.stand(buildings.derrick, x + side * 16, y - 46, 54)
    copse = blob(chance, x - side * 92, y - chance.uniform(10, 34), 66, chance.uniform(36, 56), 0.3) & plot.dry
    for left, top in spaced(chance, copse, chance.randint(22, 44), 17):
        plant(stage, left, top, chance.uniform(30, 54), "snowy pine")
    for left, top in scatter(chance, plot.dry - ellipse(x, y, 100, 66), 16):
        stage.stand(rock, left, top, chance.uniform(2.5, 6), "#a4acb4")


def _village(stage: Stage, plot: Plot) -> None:
    chance, x, y, side = plot.chance, plot.x, plot.y, plot.side
    lanes = union(
        curve(
            15, x - 165, y + chance.uniform(0, 40), x - 60, y + 12, x + 50, y + 6, x + 165, y + chance.uniform(0, 40)
        ),
        curve(13, x - side * 10, y - 50, x, y + 10, x + side * 12, y + 60, x, y + 130),
        blob(chance, x, y + 12, 46, 24),
    )
    stage.canvas.flat(uneven(lanes, 2, 8) & plot.dry, "#d8c498", 0.85, 1.5)
    stage.stand(buildings.church, x + side * 22 - 10, y - 32, chance.choice(("#58a08c", "#d0a840", "#5c84a4")))
    sites = [(-side * 52, -46), (-104, -14), (106, -14), (-68, 58), (70, 58), (side * 76, -38), (116, 40)]
    for right, down in sites[: chance.randint(5, 7)]:
        left, top = x + right + chance.uniform(-6, 6), y + down + chance.uniform(-4, 4)
        roof, turn = chance.choice((TILE, TILE, TILE, THATCH, SLATE)), chance.choice((-1, 1)) * chance.uniform(12, 36)
        stage.stand(house, left, top, chance.uniform(34, 46), turn, roof)
        if chance.random() < 0.3:
            stage.stand(smoke, left + 8, top - 34, 0.25)
    for way in (-1, 1):
        stage.stand(buildings.fence, x + way * 18, y + 62, way * 24, 18)
    for left, top in spaced(chance, plot.dry - ellipse(x, y + 14, 132, 92), 44, 30):
        plant(stage, left, top, chance.uniform(24, 38), chance.choice(("oak", "oak", "birch")))


def _lake(stage: Stage, plot: Plot) -> None:
    chance, x, y = plot.chance, plot.x + plot.side * plot.chance.uniform(40, 72), plot.y - plot.chance.uniform(8, 30)
    if plot.hex % 2:
        stage.stand(buildings.boat, x, y, plot.side > 0)
    else:
        isle = blob(chance, x, y, 32, 13, 0.22)
        stage.canvas.flat(isle.buffer(8), "#78a8a4", 0.6, 4)
        stage.canvas.fill(isle, "#8c9858", "#647444", ink="#ccc098", ink_width=2.5)
        for left, top in scatter(chance, isle.buffer(-4), 7):
            plant(stage, left, top, chance.uniform(26, 44), chance.choice(("pine", "spruce", "birch")))
    for left, top in spaced(chance, plot.dry.buffer(4), 260, 15):
        plant(stage, left, top, chance.uniform(16, 32), chance.choice(WOODLAND))


def _factory(stage: Stage, plot: Plot) -> None:
    for x, y in scatter(plot.chance, plot.dry, 1500):
        stage.canvas.dot(x, y, 3, lit("#74685c", plot.chance.uniform(-0.3, 0.15)), 0.7, 1.7)
    stage.stand(factory, plot.x, plot.y)


PAINTERS: dict[Terrain, Callable[[Stage, Plot], None]] = {
    "farm": _farm,
    "forest": _forest,
    "mountain": _mountain,
    "tundra": _tundra,
    "village": _village,
    "lake": _lake,
    "factory": _factory,
}
