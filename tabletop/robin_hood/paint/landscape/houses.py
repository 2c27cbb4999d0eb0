"""Cottages, halls and huts, raised from the same corners that make them solid."""

import random

from shapely import Polygon

from tabletop.paint.canvas import Canvas
from tabletop.paint.colour import Colour, lit
from tabletop.paint.facades import Facade, upright
from tabletop.paint.noise import chance_for
from tabletop.paint.shapes import Point, ellipse, slab, union
from tabletop.robin_hood.paint.landscape.materials import BEAM, STONE, courses, ivy, thatch
from tabletop.robin_hood.paint.landscape.painting import INK, Cutout, Painting
from tabletop.robin_hood.paint.landscape.seasons import snow
from tabletop.robin_hood.rules.schema.scenery import House

ROOFS = {"thatch": "#cca04c", "tile": "#b04c30", "slate": "#5a7092"}
WALLS = {"timber": "#f2e2b8", "stone": STONE, "logs": "#96703f"}
LAMPLIGHT = "#f8c050"


def house(painting: Painting, house: House) -> list[Cutout]:
    canvas, chance = painting.canvas(house.shape(), 5), chance_for(house)
    back_left, back_right, front_right, front_left = house.corners(0)
    # Turned clockwise, a house shows its east gable, which is in shade.
    east = house.turn > 0
    colour = WALLS[house.walls]
    gable = upright(*((front_right, back_right) if east else (back_left, front_left)), house.height)
    apex = house.point(house.size[0] / 2 * (1 if east else -1), 0, house.height + house.rise)
    _roof(canvas, chance, house, -1, -0.25 if east else 0.12, painting.snowy)
    _gable(canvas, chance, house, gable, apex, lit(colour, -0.36 if east else 0.08))
    _front(canvas, chance, house, upright(front_left, front_right, house.height), lit(colour, -0.04 if east else -0.2))
    canvas.line([house.slope(-1)[1 if east else 0], house.slope(-1)[2 if east else 3]], BEAM, 0.9)
    _roof(canvas, chance, house, 1, 0.1 if east else -0.1, painting.snowy)
    ridge = house.slope(1)[2:]
    if not painting.snowy:
        canvas.line(ridge, lit(ROOFS[house.roof], -0.45), 1.2)
        canvas.line([(x, y - 0.3) for x, y in ridge], lit(ROOFS[house.roof], 0.3), 0.5)
    if house.chimney:
        x, y = chimney_top(house)
        courses(canvas, chance, upright((x - 1.6, y + 5), (x + 1.6, y + 5), 5), "#c0b098", (1.6, 1.2))
        canvas.dot(x, y, 1.9, "#e0d4b8", tall=0.9)
        canvas.dot(x, y, 1.2, INK, tall=0.5)
    return [painting.cutout(canvas, house.at[1] + house.size[1] / 4)]


def chimney_top(house: House) -> Point:
    return house.point(house.size[0] / 4, 1, house.height + house.rise + 2)


def windows(house: House) -> list[list[Point]]:
    """The corners of each pane in the front wall."""
    _back_left, _back_right, right, left = house.corners(0)
    front = upright(left, right, house.height)
    if not _is_hall(house):
        return [front.part(start, 0.34, start + 0.12, 0.64) for start in (0.16, 0.68)]
    count = _lancet_count(front)
    middles, half = [(index + 0.5) / count for index in range(count)], 0.17 / count
    clear_of_the_door = [middle for middle in middles if house.height <= 20 or abs(middle - 0.5) * front.width > 8]
    return [front.part(middle - half, 0.24, middle + half, 0.62) for middle in clear_of_the_door]


def _is_hall(house: House) -> bool:
    return house.walls == "stone" and house.height > 12


def _lancet_count(front: Facade) -> int:
    return max(2, int(front.width / 9))


def _roof(canvas: Canvas, chance: random.Random, house: House, side: int, light: float, snowy: bool) -> None:
    facade, colour = Facade(house.slope(side)), lit(ROOFS[house.roof], light + chance.uniform(-0.05, 0.05))
    if house.roof == "thatch":
        thatch(canvas, chance, facade, colour)
    else:
        courses(canvas, chance, facade, colour, (2, 1.6), 0.12)
    if snowy:
        snow.on_roof(canvas, chance, facade, light, icicles=side > 0)


def _wall(canvas: Canvas, chance: random.Random, house: House, facade: Facade, colour: Colour) -> None:
    match house.walls:
        case "stone":
            courses(canvas, chance, facade, colour)
        case "logs":
            courses(canvas, chance, facade, colour, (40, 1.4))
        case "timber":
            canvas.fill(Polygon(facade.corners).buffer(0), colour, lit(colour, -0.1), grain=0.04)
            bays = max(2, round(facade.width / 5.5))
            beams = [(bay / bays, 0.0, bay / bays, 1.0) for bay in range(bays + 1)]
            beams += [(0, up, 1, up) for up in (0, 0.42, 1)] + [(0, 0.42, 1 / bays, 1), (1, 0.42, 1 - 1 / bays, 1)]
            for beam in beams:
                canvas.line([facade.at(*beam[:2]), facade.at(*beam[2:])], BEAM, 0.6)


def _gable(canvas: Canvas, chance: random.Random, house: House, facade: Facade, apex: Point, colour: Colour) -> None:
    peak = Facade([facade.corners[3], facade.corners[2], apex, apex])
    if house.walls == "timber":
        canvas.patch(peak.corners, colour)
        canvas.line([peak.at(0.5, 0), apex], BEAM, 0.6)
        canvas.line([peak.at(0, 0.4), peak.at(1, 0.4)], BEAM, 0.6)
    else:
        _wall(canvas, chance, house, peak, colour)
    _wall(canvas, chance, house, facade, colour)
    _window(canvas, facade.part(0.38, 0.45, 0.62, 0.8), "#262a34")


def _front(canvas: Canvas, chance: random.Random, house: House, facade: Facade, colour: Colour) -> None:
    _wall(canvas, chance, house, facade, colour)
    if _is_hall(house):
        _lancets(canvas, facade, colour)
        if house.height > 20:
            _portal(canvas, facade, colour)
    else:
        courses(canvas, chance, Facade(facade.part(0.42, 0, 0.58, 0.68)), "#64401e", (1.2, 20))
        for pane in windows(house):
            _window(canvas, pane, LAMPLIGHT)
    ivy(canvas, chance, facade, chance.choice([0.04, 0.96]), 0.7)
    canvas.patch(facade.part(0, 0.74, 1, 1), "#14142a", 0.32)


def _portal(canvas: Canvas, facade: Facade, colour: Colour) -> None:
    x, y = facade.at(0.5, 0)
    doors = union(ellipse(x, y - 9, 5.5), slab(x - 5.5, y - 9, 11, 9))
    canvas.fill(doors.buffer(1.8) & slab(x - 9, y - 20, 18, 20), lit(colour, 0.3), colour, ink=INK, ink_width=0.25)
    canvas.fill(doors, "#3c2414", "#84542a", grain=0.12, texture="upright wood", ink=INK, ink_width=0.25)
    for bar in ([(x, y), (x, y - 14.5)], [(x - 5.5, y - 3), (x + 5.5, y - 3)], [(x - 5.5, y - 8), (x + 5.5, y - 8)]):
        canvas.line(bar, INK, 0.5)


def _window(canvas: Canvas, corners: list[Point], glass: Colour) -> None:
    pane = Facade(corners)
    canvas.patch(corners, glass)
    canvas.line([*corners, corners[0]], BEAM, 0.4)
    canvas.line([pane.at(0.5, 0), pane.at(0.5, 1)], BEAM, 0.25)


def _lancets(canvas: Canvas, facade: Facade, colour: Colour) -> None:
    count = _lancet_count(facade)
    half = 0.17 / count
    for index in range(count):
        middle = (index + 0.5) / count
        light = [*facade.part(middle - half, 0.24, middle + half, 0.58)]
        light.insert(3, facade.at(middle, 0.72))
        canvas.patch(light, "#232c48")
        canvas.patch(facade.part(middle - half, 0.24, middle + half, 0.4), LAMPLIGHT, 0.55)
        canvas.line([facade.at(middle, 0.24), facade.at(middle, 0.7)], lit(colour, -0.2), 0.25)
        canvas.line([*light, light[0]], lit(colour, 0.35), 0.4)
        if index:
            buttress = facade.part(index / count - half / 2, 0, index / count + half / 2, 0.62)
            canvas.patch(buttress, lit(colour, 0.15))
            canvas.line(buttress[1:3], lit(colour, -0.55), 0.5)
