"""Each faction's paints and device. A device is about 100 across and centred on 0,0."""

from dataclasses import dataclass

from tabletop.paint.shapes import (
    Shape,
    around,
    ellipse,
    mirrored,
    placed,
    polygon,
    ring,
    rod,
    slab,
    star,
    taper,
    union,
)
from tabletop.scythe.paint.pieces.drawing import Drawing, Layer, cast, printed
from tabletop.scythe.paint.pieces.goods import HEART
from tabletop.scythe.paint.pieces.palette import BRASS


@dataclass(frozen=True)
class Livery:
    """`light` and `dark` are tones of the faction's `colour`, and `contrast` stands out against all three."""

    colour: str
    light: str
    dark: str
    contrast: str
    rim: str
    device: Shape

    def badge(self, x: float, y: float, width: float) -> Layer:
        return printed(self.contrast, placed(self.device, x, y, width / 100))

    def tartan(self, cloth: Shape, pitch: int) -> Drawing:
        left, top, right, foot = map(round, cloth.bounds)
        warp = union(*(slab(x, top, pitch * 0.42, foot - top) for x in range(left + pitch // 3, right, pitch)))
        weft = union(*(slab(left, y, right - left, pitch * 0.42) for y in range(top + pitch // 3, foot, pitch)))
        bands = [printed(self.contrast, stripes.intersection(cloth), alpha=0.4) for stripes in (warp, weft)]
        return [cast(self.colour, cloth), *bands]


def _longship() -> Shape:
    hull = mirrored(
        taper(17, 7, 0, 29, 24, 26, 40, 12, 43, -8), ellipse(46, -10, 6), polygon(0, 16, 37, 16, 24, 33, 0, 37)
    )
    sail = mirrored(polygon(0, -38, 25, -38, 29, -22, 29, -8, 25, 8, 0, 8))
    return union(hull, sail.difference(mirrored(rod(3, 9, -31, 10.5, -14, 9, 10))), rod(6, 0, -47, 0, 20))


def _hammer() -> Shape:
    head = mirrored(slab(0, -42, 20, 30), polygon(23, -42, 37, -46, 37, -8, 23, -12))
    return placed(union(head, polygon(-6, -49, 6, -49, 6, -9, 9, 52, -9, 52, -6, -9)), 0, 0, turn=35)


def _crescent() -> Shape:
    return union(ellipse(0, 0, 47).difference(ellipse(15, -9, 37)), star(17, -10, 25, 4, 0.38))


def _tower() -> Shape:
    wall = mirrored(
        polygon(0, -46, 7, -46, 7, -34, 17, -34, 17, -46, 31, -46, 31, -22, 21, -13, 24, 33, 33, 37, 33, 45, 0, 45)
    )
    return wall.difference(union(rod(19, 0, 26, 0, 50), rod(7, 0, -14, 0, -1)))


def _winged_heart() -> Shape:
    heart = placed(HEART, 0, 13, 0.66)
    wings = mirrored(
        taper(15, 6, 20, -10, 33, -22, 39, -40),
        taper(12, 6, 26, 0, 43, -7, 52, -21),
        taper(11, 5, 24, 13, 41, 10, 52, 1),
    )
    return union(heart, wings.difference(heart.buffer(3)))


def _thistle() -> Shape:
    tuft = mirrored(polygon(0, -52, 6, -39, 15, -50, 17, -36, 29, -42, 13, -19, 0, -19))
    leaf = polygon(0, 44, 12, 27, 23, 20, 24, 6, 32, 12, 37, -4, 41, 4, 51, -12, 49, 12, 53, 20, 41, 25, 42, 35, 28, 36)
    return union(tuft, ellipse(0, 2, 19, 18), rod(8, 0, 10, 0, 48), mirrored(leaf.buffer(0.8)))


def _gate() -> Shape:
    lintel = polygon(0, -35, 26, -37, 50, -44, 45, -26, 24, -22, 0, -21)
    return mirrored(lintel, polygon(17, -24, 29, -24, 35, 43, 21, 43), slab(0, -9, 42, 11), slab(0, -24, 5, 18))


LIVERIES = {
    "nordic": Livery("#3274d0", "#70acf0", "#1f4a98", "#fff6dc", "#fbf3dc", _longship()),
    "rusviet": Livery("#d4342a", "#f47054", "#92201e", "#fff0c4", "#fbf3dc", _hammer()),
    "crimea": Livery("#f8c01c", "#ffe278", "#cc8c10", "#38220c", "#241a10", _crescent()),
    "saxony": Livery("#383a42", "#666a76", "#202128", "#f8e4ac", "#fbf3dc", _tower()),
    "polania": Livery("#f2f2f0", "#ffffff", "#b8bec8", "#a02430", "#201e22", _winged_heart()),
    # Light inside a dark rim, or colour-blind players would take them for Rusviet and Nordic.
    "albion": Livery("#4cd08c", "#a4f0c0", "#249460", "#0c3024", "#0c2018", _thistle()),
    "togawa": Livery("#d498f4", "#eed0fc", "#a05ccc", "#301048", "#221030", _gate()),
}


def emblem(livery: Livery) -> Drawing:
    return [
        cast(BRASS, ellipse(0, 0, 80)),
        printed("#6c5020", around(ellipse(0, -74.5, 1.7), 24)),
        cast(livery.colour, ellipse(0, 0, 69)),
        printed(livery.contrast, ring(0, 0, 63, 1.2), alpha=0.55),
        cast(livery.contrast, livery.device),
    ]
