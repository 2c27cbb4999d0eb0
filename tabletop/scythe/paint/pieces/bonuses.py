"""The diagrams on the structure bonus tiles. The territories that score are ringed in gold."""

from tabletop.paint.colour import lit
from tabletop.paint.shapes import Point, outline, placed, polygon, union
from tabletop.scythe.paint.pieces import goods, signs
from tabletop.scythe.paint.pieces.drawing import Drawing, cast, moved, printed
from tabletop.scythe.paint.pieces.palette import GLOW

TERRITORY = polygon(0, -38, 48, -19, 48, 19, 0, 38, -48, 19, -48, -19)
PLAIN = "#7c8858"
ROCK = "#9c5040"


def _territory(colour: str, place: Point, scores: bool = True) -> Drawing:
    layers = [cast(lit(colour, -0.45), union(TERRITORY, placed(TERRITORY, 0, 8)).convex_hull), cast(colour, TERRITORY)]
    if scores:
        layers.append(printed(GLOW, outline(TERRITORY.buffer(-3.5), 4)))
    return moved(layers, *place)


def _structure(x: float, y: float) -> Drawing:
    return moved(signs.build(), x, y - 12, 0.58)


def _near(colour: str, sign: Drawing) -> Drawing:
    return [
        *_territory(colour, (-50, 0)),
        *_territory(colour, (50, 0)),
        *_territory(PLAIN, (0, 59), scores=False),
        *moved(sign, -50, -3, 0.52),
        *moved(sign, 50, -3, 0.52),
        *_structure(0, 64),
    ]


def near_tunnels() -> Drawing:
    return _near(ROCK, signs.tunnel())


def near_lakes() -> Drawing:
    return _near("#34749c", [printed("#e0f0f4", signs.wave(-12), signs.wave(22))])


def near_encounters() -> Drawing:
    return _near("#58744c", moved(goods.encounter(), 0, 5, 1.1))


def on_tunnels() -> Drawing:
    return [*moved(_territory(ROCK, (0, 0)), 0, 0, 1.5), *_structure(20, -6), *moved(signs.tunnel(), -24, 8, 0.46)]


def in_a_line() -> Drawing:
    places = (-100, 0), (0, 0), (100, 0)
    layers = [layer for place in places for layer in (*_territory(PLAIN, place), *_structure(*place))]
    return [*_territory("#5c644c", (-50, -59), scores=False), *layers, *_territory("#5c644c", (50, 59), scores=False)]


def on_farms_or_tundras() -> Drawing:
    return [
        *_territory("#c8a040", (-50, 0)),
        *_territory("#c8d8e0", (50, 0)),
        *_structure(-50, -8),
        *_structure(50, -8),
        *moved(goods.food(), -50, 36, 0.46),
        *moved(goods.oil(), 50, 36, 0.44),
    ]


BONUSES = near_tunnels, near_lakes, near_encounters, on_tunnels, in_a_line, on_farms_or_tundras
