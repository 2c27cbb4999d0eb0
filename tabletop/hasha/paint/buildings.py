"""Gate towers, pagodas and camps. Each stands on 0,0."""

import numpy as np

from tabletop.hasha.paint.ink_brush import InkBrush, band, kanji, shape_of, swell
from tabletop.hasha.paint.ornament import cloud
from tabletop.hasha.paint.palette import INK, IVORY, KANJI, PALE_GOLD
from tabletop.paint.colour import Colour, lit
from tabletop.paint.shapes import ellipse, mirrored, polygon, rod, slab, union


def roof(brush: InkBrush, half: float, height: float, colour: Colour) -> None:
    ridge, tip = half * 0.55, -height * 0.42
    eave = f"{half * 1.1} {tip}!, {half * 0.86} -1, 0 1"
    tiles = mirrored(shape_of(f"0 {-height}!, {ridge} {-height}!, {half * 0.74} {-height * 0.48}, {eave}!"))
    brush.at(0, 4).flat(tiles & slab(-half * 0.72, -height, half * 1.44, height * 2), INK, 0.45)
    brush.wash(tiles, lit(colour, -0.25), lit(colour, 0.16))
    for x in np.linspace(-half, half, int(half / 2.4)).tolist():
        brush.within(tiles).flat(band(f"{x * 0.55} {-height}, {x * 0.72} {tip}, {x} 2", 0.8), INK, 0.5)
    horn = swell(f"{ridge - 3} {-height}, {ridge + 4} {-height - 3}, {ridge + 2} {-height - 9}", 3.6)
    brush.gild(mirrored(band(eave, 2), rod(3, 0, -height, ridge, -height), horn))


def hall(brush: InkBrush, half: float, height: float, colour: Colour) -> None:
    brush.wash(slab(-half, -height, half * 2, height), "#5c3420", "#f0c870")
    for x in np.arange(-half, half, 3).tolist():
        brush.flat(rod(0.5, x, -height, x, 0), "#3a2018", 0.6)
    for x in np.linspace(-half, half, int(half / 8) + 2).tolist():
        brush.flat(rod(3.2, x, -height, x, -2), "#982820")
    brush.wash(slab(-half - 5, -5, half * 2 + 10, 5), IVORY)
    roof(brush.at(0, 3 - height), half * 1.25 + 6, height * 0.85, colour)


def rampart(brush: InkBrush, stone: Colour, door: Colour, height: int = 84) -> None:
    merlons = (slab(x, -height - 8, 9, 10) for x in range(-67, 60, 14))
    wall = brush.wash(union(polygon(-75, 0, -67, -height, 68, -height, 75, 0), *merlons), lit(stone, -0.2), stone)
    for course, y in enumerate(range(0, -height, -7)):
        joints = (rod(0.5, x, y, x, y - 7) for x in range(-77 + course % 2 * 7, 77, 14))
        brush.within(wall).flat(union(rod(0.5, -75, y, 75, y), *joints), INK, 0.3)
    arch = ellipse(0, -32, 19) | slab(-19, -32, 38, 32)
    brush.wash(arch.buffer(4) & wall, lit(stone, 0.3))
    brush.wash(arch, lit(door, -0.45), door)
    brush.flat(rod(1, 0, -50, 0, -1))
    brush.flat(union(*(ellipse(x, y, 1.2) for x in (-13, -6, 6, 13) for y in range(-36, 0, 7))), PALE_GOLD)


def capital(brush: InkBrush, colour: str) -> None:
    """A capital city, 150 wide and about 240 high."""
    brush.tint(ellipse(4, 0, 80, 7), "#50482c", 0.4, 3)
    for y, half, height in ((-88, 48, 34), (-144, 36, 28), (-190, 23, 25)):
        hall(brush.at(0, y), half, height, colour)
    rampart(brush, "#d8ccac", colour)
    for x, character in ((-46, KANJI[colour]), (46, "都")):
        banner = brush.at(x, -78)
        banner.wash("-14 0!, 14 0!, 14 44!, 0 53!, -14 44!", colour)
        banner.gild(rod(2.4, -16, 0, 16, 0))
        banner.flat(kanji(character, 0, 23, 22), PALE_GOLD)
    cloud(brush.at(-40, 5, 0.46, wide=-1))
    cloud(brush.at(36, 8, 0.4))


def pagoda(brush: InkBrush, colour: Colour) -> None:
    for tier in range(4):
        hall(brush.at(0, -tier * 35), 30 - tier * 5.5, 23, colour)
    brush.gild(union(rod(3, 0, -146, 0, -176), *(ellipse(0, -152 - ring * 6, 7 - ring * 1.5, 2) for ring in range(3))))


def tent(brush: InkBrush, colour: Colour) -> None:
    brush.flat(rod(1, 0, -26, 0, -42))
    brush.flat("0 -42!, 14 -38!, 0 -33!", colour)
    brush.wash("-20 0!, -17 -13!, -6 -19, 0 -27!, 6 -19, 17 -13!, 20 0!", IVORY, "#d8c8a0", "#5c5040")
    brush.flat(polygon(-5, 0, 0, -13, 5, 0) | rod(2, -17, -13, 17, -13), colour)
