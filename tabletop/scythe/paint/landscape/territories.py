"""What grows and is built on each terrain. Pieces cover the middle of a hex, so most stands at the back and sides."""

from collections.abc import Callable

import shapely
from shapely import affinity

from tabletop.paint.colour import lit
from tabletop.paint.shapes import Point, Shape, blob, curve, ellipse, placed, scatter, slab, union
from tabletop.scythe.paint.landscape import buildings
from tabletop.scythe.paint.landscape.buildings import SLATE, SNOWED, THATCH, TILE, TIMBER, WHITEWASH, house
from tabletop.scythe.paint.landscape.factory import factory, smoke
from tabletop.scythe.paint.landscape.mountains import massif, rock
from tabletop.scythe.paint.landscape.painting import Painting
from tabletop.scythe.paint.landscape.plot import Plot, spaced
from tabletop.scythe.paint.landscape.survey import uneven
from tabletop.scythe.paint.landscape.trees import Kind, plant
from tabletop.scythe.rules.content.hexes import Hex, shifted
from tabletop.scythe.rules.content.map import Terrain

CROPS = ("#e0bc58", "#d4a844", "#ecd484", "#dcb450", "#c89c40", "#e4c86c", "#a8a448", "#a07c44")
WOODLAND: tuple[Kind, ...] = ("pine", "pine", "pine", "spruce", "spruce", "spruce", "oak", "oak")


def furnish(painting: Painting, hex: Hex) -> None:
    PAINTERS[painting.survey.map.terrain[hex]](painting, Plot(painting.survey, hex))


def _farm(painting: Painting, plot: Plot) -> None:
    chance, canvas = plot.chance, painting.canvas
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
            furrows: list[list[Point]] = [[(left, top + down), (left + width, top + down)] for down in range(4, 75, 8)]
            if chance.random() < 0.5:
                furrows = [[(left + right, top), (left + right, top + 75)] for right in range(4, int(width), 7)]
            rows = laid(shapely.MultiLineString(furrows)) & field
            canvas.stroke(rows, lit(crop, -0.4), 1.4, 0.42)
            canvas.stroke(affinity.translate(rows, -1, -1.4), lit(crop, 0.5), 1, 0.45)
            left += width
    for x, y in plot.sites(chance.randint(1, 2), 54, 36, lowest=-10):
        canvas.flat(ellipse(x, y + 4, 42, 19) & plot.dry, "#a89860", 0.9, 3)
        turn, wall = chance.choice((-1, 1)) * chance.uniform(14, 32), chance.choice((WHITEWASH, TIMBER))
        painting.stand(house, x, y, chance.uniform(38, 50), turn, THATCH, wall)
    for x, y in plot.sites(chance.randint(2, 4), 22, 28, lowest=0):
        plant(painting, x, y, chance.uniform(30, 44), "oak")
    for x, y in plot.sites(chance.randint(3, 7), 20, 16):
        painting.stand(buildings.haystack, x, y, chance.uniform(6.5, 9))


def _forest(painting: Painting, plot: Plot) -> None:
    chance = plot.chance
    glade = blob(chance, plot.x, plot.y + 40, 52, 30, 0.25)
    painting.canvas.flat(glade, "#849048", 0.65, 9)
    autumn: Kind = chance.choice(("birch", "rowan", "birch"))
    for x, y in spaced(chance, (plot.dry & affinity.translate(plot.dry, 0, 26)) - glade, 420, 21):
        height = chance.uniform(44, 72) * (0.72 if y > plot.y + 40 else 1)
        kind = autumn if chance.random() < 0.11 else chance.choice(WOODLAND)
        plant(painting, x, y, height if painting.has_room(x, y, height * 0.28, height) else 32, kind)


def _mountain(painting: Painting, plot: Plot) -> None:
    chance, rivers = plot.chance, painting.survey.map.rivers
    behind = shifted(plot.hex, 0, -1), shifted(plot.hex, 1, -1)
    left, right = (-22 if (hex, plot.hex) in rivers or (plot.hex, hex) in rivers else 14 for hex in behind)
    painting.stand(massif, plot.x, plot.y, (left, right))
    foot = plot.dry - ellipse(plot.x, plot.y, 140, 80) - slab(plot.x - 200, plot.y - 200, 400, 210)
    for x, y in scatter(chance, foot, 34):
        painting.stand(rock, x, y, chance.uniform(3, 7))
    for x, y in scatter(chance, foot, 22):
        plant(painting, x, y, chance.uniform(20, 34), "spruce")


def _tundra(painting: Painting, plot: Plot) -> None:
    chance, canvas = plot.chance, painting.canvas
    for x, y in scatter(chance, plot.dry.buffer(-16), 26):
        drift = blob(chance, x, y, chance.uniform(22, 54), chance.uniform(6, 11), 0.25)
        canvas.flat((affinity.translate(drift, 5, 5) - drift) & plot.dry, "#7c94b8", 0.34, 2)
        canvas.flat(drift & plot.dry, "#fffcf0", 0.45, 2)
    for x, y in plot.sites(chance.randint(1, 2), 38, 68, lowest=30):
        painting.stand(buildings.derrick, x, y, chance.uniform(58, 72))
    for x, y in plot.sites(chance.randint(0, 1), 44, 30, lowest=20):
        painting.stand(house, x, y, 36, plot.side * 24, SNOWED, TIMBER)
    for x, y in plot.sites(chance.randint(1, 2), 24, 20):
        painting.stand(buildings.tank, x, y, chance.uniform(8, 11))
    for x, y in plot.sites(chance.randint(0, 1), 64, 20):
        canvas.fill(blob(chance, x, y - 7, 32, 12, 0.25), "#9cbcd0", "#cce0e8", bevel=-2, relief=0.5)
    back = blob(chance, plot.x + plot.side * 50, plot.y - 50, 130, 74, 0.3) - ellipse(plot.x, plot.y + 10, 70, 44)
    for x, y in spaced(chance, back & plot.vacant & affinity.translate(plot.vacant, 0, 20), chance.randint(50, 90), 18):
        plant(painting, x, y, chance.uniform(28, 50), "snowy pine")
    for x, y in scatter(chance, plot.vacant - ellipse(plot.x, plot.y, 100, 60), 30):
        if chance.random() < 0.6:
            painting.stand(rock, x, y, chance.uniform(2.5, 6), "#a4acb4")
        else:
            plant(painting, x, y, chance.uniform(16, 26), "snowy pine")


def _village(painting: Painting, plot: Plot) -> None:
    chance, canvas = plot.chance, painting.canvas
    green = plot.x + chance.uniform(-12, 12), plot.y + 18
    doors = list(plot.sites(1, 66, 84, lowest=10))
    for x, y in doors:
        painting.stand(buildings.church, x - 16, y, chance.choice(("#58a08c", "#d0a840", "#5c84a4")))
    for width in (44, 34):
        for x, y in plot.sites(4, width + 8, width * 0.78):
            roof = chance.choice((TILE, TILE, TILE, THATCH, SLATE))
            painting.stand(house, x, y - 3, width, chance.choice((-1, 1)) * chance.uniform(12, 36), roof)
            doors.append((x, y))
            if chance.random() < 0.3:
                painting.stand(smoke, x + 7, y - 3 - width * 0.85, 0.25)
    lanes = [curve(9, *green, (x + green[0]) / 2, (y + green[1]) / 2 + 14, x, y + 8) for x, y in doors]
    square = union(blob(chance, *green, 44, 23, 0.2), *lanes).buffer(5).buffer(-5)
    canvas.flat(uneven(square, 1.6, 7) & plot.dry, "#d4c090", 0.8, 1.5)
    plot.vacant -= square
    for x, y in plot.sites(3, 32, 16):
        _garden(painting, x, y)
    for x, y in spaced(chance, plot.vacant.buffer(-3) - ellipse(*green, 80, 56), 60, 24):
        plant(painting, x, y, chance.uniform(22, 34), chance.choice(("oak", "oak", "oak", "birch")))


def _garden(painting: Painting, x: float, y: float) -> None:
    painting.canvas.fill(placed(slab(-16, -14, 32, 18, 2), x, y, turn=10), "#7c6440", grain=0.08)
    for row in range(3):
        for column in range(6):
            left, top = x - 10 + column * 5 - row, y - 13 + row * 5.5 + column * 0.9
            painting.canvas.dot(left, top, 2, "#a0bc68" if row % 2 else "#648c48", tall=1.6)
    painting.stand(buildings.fence, x - 18, y + 3, 34, 6)


def _lake(painting: Painting, plot: Plot) -> None:
    chance, x, y = plot.chance, plot.x + plot.side * plot.chance.uniform(40, 72), plot.y - plot.chance.uniform(8, 30)
    if plot.hex % 2:
        painting.stand(buildings.boat, x, y, plot.side > 0)
    else:
        isle = blob(chance, x, y, 32, 13, 0.22)
        painting.canvas.flat(isle.buffer(8), "#78a8a4", 0.6, 4)
        painting.canvas.fill(isle, "#8c9858", "#647444", ink="#ccc098", ink_width=2.5)
        for left, top in scatter(chance, isle.buffer(-4), 7):
            plant(painting, left, top, chance.uniform(26, 44), chance.choice(("pine", "spruce", "birch")))
    for left, top in spaced(chance, plot.dry.buffer(4), 420, 15):
        plant(painting, left, top, chance.uniform(16, 32), chance.choice(WOODLAND))


def _factory(painting: Painting, plot: Plot) -> None:
    for x, y in scatter(plot.chance, plot.dry, 1500):
        painting.canvas.dot(x, y, 3, lit("#74685c", plot.chance.uniform(-0.3, 0.15)), 0.7, 1.7)
    painting.stand(factory, plot.x, plot.y)


PAINTERS: dict[Terrain, Callable[[Painting, Plot], None]] = {
    "farm": _farm,
    "forest": _forest,
    "mountain": _mountain,
    "tundra": _tundra,
    "village": _village,
    "lake": _lake,
    "factory": _factory,
}
