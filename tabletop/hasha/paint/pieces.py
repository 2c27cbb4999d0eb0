"""Chips, stones, seals and the wooden armies."""

from PIL import Image

from tabletop.hasha.paint import buildings
from tabletop.hasha.paint.ink_brush import InkBrush, band, kanji, shape_of
from tabletop.hasha.paint.palette import BLUE, GOLD, INK, IVORY, JADE, KANJI, PALE_GOLD, RED
from tabletop.paint.canvas import Canvas
from tabletop.paint.colour import Colour, lit
from tabletop.paint.shapes import Shape, around, ellipse, extruded, placed, rod, slab, star, taper, union

ROUND = ellipse(0, 0, 93)
SQUARE = slab(-88, -88, 176, 176, 38)
FLOWER = around(ellipse(0, 62, 31), 8) | ellipse(0, 0, 72)


def _token(shape: Shape, colour: Colour, metal: Colour = GOLD, rim: float = 8) -> InkBrush:
    """An enamelled blank on a sheet 200 wide, about 0,0."""
    brush = InkBrush(Canvas((-100, -100, 100, 100), 3), 2)
    brush.at(0, 4).wash(shape, lit(metal, -0.55))
    brush.gild(shape, metal)
    enamel = shape.buffer(-rim)
    brush.canvas.fill(enamel, lit(colour, 0.1), lit(colour, -0.25), bevel=-2.5, relief=0.6, ink=lit(metal, -0.6))
    return brush


def chip(colour: str) -> Image.Image:
    brush = _token(ROUND, "#f0c860" if colour == GOLD else colour)
    marks = {RED: around(ellipse(0, 75, 5), 16), BLUE: around(slab(-11, 68, 22, 15), 8)}
    brush.flat(marks.get(colour, around(star(0, 75, 8, 4), 12)), "#6c4818" if colour == GOLD else PALE_GOLD)
    brush.edge(ellipse(0, 0, 65), "#6c4818" if colour == GOLD else GOLD, 2)
    return brush.canvas.finish(3)


def stone(shape: Shape, colour: Colour) -> Image.Image:
    return _token(shape, colour, rim=10).canvas.finish(5)


def crest(colour: str) -> Image.Image:
    shape = ROUND if colour == RED else SQUARE
    brush = _token(shape, colour)
    brush.edge(shape.buffer(-16), GOLD, 2)
    brush.gild(kanji(KANJI[colour], 0, -1, 116, 0.02), PALE_GOLD, lit(colour, -0.6))
    return brush.canvas.finish(3)


def hegemon() -> Image.Image:
    brush = _token(around(ellipse(0, 80, 13), 20) | ellipse(0, 0, 84), GOLD, rim=20)
    brush.wash(ellipse(0, 0, 76), "#245040")
    brush.flat(kanji("覇", 0, 0, 106, 0.009), PALE_GOLD)
    return brush.canvas.finish(3)


def castle_plain() -> Image.Image:
    brush = _token(slab(-88, -88, 176, 176, 14), "#48281c", "#c08048")
    tower = InkBrush(brush.canvas, 1).at(0, 68, 0.88)
    buildings.hall(tower.at(0, -68), 46, 42, "#d88c44")
    buildings.rampart(tower, "#e0a868", "#582818", 63)
    return brush.canvas.finish(3)


def castle_odd() -> Image.Image:
    brush = _token(FLOWER, "#d8ecd0", "#58b890")
    buildings.pagoda(InkBrush(brush.canvas, 1).at(0, 68, 0.84, wide=1.2), JADE)
    return brush.canvas.finish(3)


def swords() -> Image.Image:
    brush = InkBrush(Canvas((-100, -100, 100, 100), 3), 2)
    for turn in (-43, 43):
        sword = brush.at(0, 0, 1, turn)
        sword.gild("0 -126!, 11 -104!, 10 50!, -10 50!, -11 -104!", "#e8c878")
        sword.flat(rod(1.6, 0, -108, 0, 48), "#8c6428")
        sword.wash(slab(-6.5, 56, 13, 44), "#842018")
        for y in range(66, 98, 8):
            sword.flat(rod(2, -6, y, 6, y + 3), GOLD)
        sword.gild("-28 42!, -12 48, 0 43!, 12 48, 28 42!, 22 58, 0 63!, -22 58")
        sword.gild(ellipse(0, 106, 11))
    return brush.canvas.finish(3)


def army(colour: str) -> Image.Image:
    """A sawn horseman, 300 by 360, whose base ends at y = 345. Red rides right and Blue left."""
    side = 1 if colour == RED else -1
    canvas, paint = Canvas((-150, 0, 150, 360), 3), lit(colour, 0.06)
    brush = InkBrush(canvas, 1.6).at(0, 0, wide=side)
    banner = shape_of("-42 18!, -84 24, -138 16!, -124 62!, -138 108!, -86 114, -42 106!")
    figure = placed(union(_horse(), _rider(), banner), 0, 0, flip=side < 0)
    sawn = extruded(figure, 8, -5.6, 4)
    canvas.fill(sawn, lit(paint, -0.35), lit(paint, -0.6), ink=INK, ink_width=2.5)
    canvas.fill(figure, lit(paint, 0.14), lit(paint, -0.1), bevel=2.6, grain=0.04, texture="upright wood")
    dark = lit(paint, -0.6)
    for x, y in ((80, 154), (69, 160), (60, 168), (53, 178), (47, 189), (40, 199)):
        brush.strokes(f"{x + 7} {y + 9}, {x - 2} {y + 4}, {x - 10} {y - 5}", width=9, colour=dark)
    brush.strokes("-84 232, -106 250, -108 288", "-70 326, 0 327, 70 326", width=3, colour=dark)
    brush.gild(slab(-40, 216, 66, 50, 10))
    brush.wash(taper(24, 15, -8, 208, 16, 234, 4, 270) | rod(12, 4, 274, 18, 276), paint, ink=dark)
    brush.flat(
        union(band("118 194, 80 204, 30 188", 3), band("104 172, 108 204", 3), band("28 236, 56 246, 76 232", 5)), GOLD
    )
    brush.flat(ellipse(96, 170, 3.5), INK)
    brush.wash(ellipse(0, 132, 13, 14), "#f0d4a8", ink=dark)
    brush.flat(ellipse(6, 132, 2), INK)
    brush.gild("-22 146!, -22 118, -4 102, 14 112, 18 124!, -6 125!, -10 146!")
    brush.gild(union(rod(5, -42, 14, -42, 214), rod(6, -22, 200, 12, 200), ellipse(-4, 172, 10)))
    canvas.flat(kanji(KANJI[colour], -85 * side, 66, 70, 0.024), IVORY)
    return canvas.finish(3)


def _horse() -> Shape:
    return union(
        shape_of("-80 240, -56 212, 0 216, 46 204, 74 240, 40 274, -50 272"),
        shape_of("20 216!, 38 194, 56 164, 84 148!, 90 132!, 100 152!, 132 194, 122 208, 90 194!, 72 254!"),
        taper(26, 13, 58, 248, 100, 252, 104, 270, 90, 294),
        taper(26, 15, 42, 258, 44, 294, 44, 324),
        taper(36, 14, -58, 248, -66, 280, -78, 296, -74, 324),
        taper(28, 14, -40, 260, -38, 290, -28, 324),
        taper(14, 22, -72, 226, -100, 230, -110, 262) | taper(22, 3, -110, 262, -112, 286, -124, 304),
        slab(-96, 324, 180, 19, 6),
    )


def _rider() -> Shape:
    return union(
        shape_of("-24 222!, -28 170, -18 150, 8 150, 18 174, 16 222!"),
        ellipse(-3, 126, 21, 24),
        taper(10, 3, -3, 104, 2, 86, 20, 82),
        taper(18, 12, 6, 164, 20, 184, 36, 188),
        taper(18, 13, -18, 164, -32, 176, -42, 164),
        rod(9, -42, 14, -42, 222),
    )
