"""Horses, wagons and the castle gate."""

from shapely import Polygon

from tabletop.paint.colour import Colour, lit
from tabletop.paint.paths import band, cut, gouge, limb, spots
from tabletop.paint.shapes import Shape, around, ellipse, placed, ring, slab, star, union
from tabletop.robin_hood.paint.pieces import palette as c
from tabletop.robin_hood.paint.pieces.pen import Pen
from tabletop.robin_hood.paint.pieces.things.places import masonry
from tabletop.robin_hood.rules.schema.map import Tile

GATE = Tile("gate", 0, (0, 0), (30, 32))
GATE_STONE = "#d2bf9a"
STRAW = slab(-0.09, -0.9, 0.18, 1.8)

TROT = ("-4,-8 -3.2,-4.4! -3.4,-0.8; 3.6,-8 3.6,-4 3,-0.8", "-5,-8.6 -6.6,-4.6! -6.6,-0.8; 4.4,-8.4 7.2,-6! 6.4,-2.8")
GALLOP = ("-4,-8 -4.6,-4! -7,-0.9; 3.6,-8 6,-4.4! 5,-0.9", "-5,-8.6 -8,-5.2! -11,-3; 4.4,-8.4 8.6,-6.6! 10.6,-3.6")


def horse(pen: Pen, coat: Colour, mane: Colour, gait: tuple[str, str] = TROT) -> None:
    """Facing right, with its hooves on y = 0. A gait is the far legs and then the near ones."""
    far, near = gait
    pen.part(gouge(2.6, "-6,-11.6 -8.6,-10.6 -9.2,-7.4 -10,-4.6"), mane)
    pen.part(limb(2.8, 1.2, far), lit(coat, -0.25))
    pen.part(limb(2.6, 2, "6.6,-17.8 4,-16.4 1.8,-12.6"), mane)
    trunk = cut("-7,-10 -5,-12.4 0,-11.8 2.8,-13 5,-16.6 7.2,-17.6 7.8,-14 6.6,-9.6 4,-6.8 -1,-6.6 -5.4,-7")
    head = union(limb(3.6, 2.2, "7.2,-16.2 10.2,-13.2"), cut("6,-17! 6.2,-19.8! 7.6,-17.4!"))
    pen.part(union(trunk, head, limb(3.4, 1.2, near)), coat)
    for leg in f"{far};{near}".split(";"):
        x, y = (float(number) for number in leg.split()[-1].split(","))
        pen.at(x, y).part(cut("-0.7,-0.3! 0.7,-0.3! 1.1,0.8! -0.8,0.8!"), c.SOOT)
    pen.part(gouge(1.3, "6.4,-17.8 7.8,-17.8 8.8,-16.6"), mane)
    pen.mark(union(spots(0.38, "8,-15.9"), spots(0.22, "10.6,-13.3")))
    pen.mark(band(0.38, "10,-14.8 8.8,-13.2; 9.3,-13.9 6.4,-16.4; 9,-13.4 5.6,-11.8 2,-12.4"), c.RED)


def wheel(pen: Pen, radius: float, colour: Colour) -> None:
    pen.part(ellipse(0, 0, radius - 0.3), "#402c24", shine=0)
    pen.part(union(around(band(0.5, f"0,0 {radius - 0.5},0"), 10), ring(0, 0, radius - 0.45, 0.9)), colour)
    pen.part(ellipse(0, 0, 0.95), c.IRON, shine=0.8)


def coach(pen: Pen) -> None:
    """The Sheriff's coach alone, with its wheels on y = 0."""
    pen.wood(band(1.1, "-9,-5.4 10,-5.4"), c.BARK)
    pen.part(cut("-9.6,-16.4! 9.6,-16.4! 9.6,-10 7.6,-5.8! -7.6,-5.8! -9.6,-10"), "#a82838")
    pen.mark(band(0.45, "-9,-9.8 9,-9.8; -2.7,-16 -2.7,-6.2; 2.7,-16 2.7,-6.2"), c.GOLD)
    for x in (-6, 0, 6):
        window = pen.at(x, -11)
        window.part(cut("-1.8,0! -1.8,-2.8 0,-4.3! 1.8,-2.8 1.8,0!"), "#28243c")
        window.mark(cut("-1.8,0! -1.8,-2.8 0,-4.3! -0.6,-2"), c.LINEN)
    pen.mark(star(0, -8, 1.4, 4), c.GOLD)
    pen.part(spots(1, "0,-21"), c.GOLD, shine=0.8)
    pen.part(cut("-10.2,-16.6! -6,-19.4 0,-20.4 6,-19.4 10.2,-16.6!"), c.WINE)
    pen.mark(gouge(0.5, "0,-20.2 0,-16.6; -3,-20 -5,-16.6; 3,-20 5,-16.6"), c.GOLD)
    pen.part(union(band(0.9, "-10,-16.6 10,-16.6"), *(ellipse(x, -16.2, 0.8) for x in range(-9, 10, 2))), c.GOLD)
    wheel(pen.at(-6.4, -4.4), 4.4, c.GOLD)
    wheel(pen.at(6.4, -3.7), 3.7, c.GOLD)


def carriage(pen: Pen) -> None:
    pen.wood(band(0.9, "-3,4.6 6,3"), c.BARK)
    coach(pen.at(-10.4, 11, 1.02))
    pony = pen.at(10.6, 11, 0.98)
    horse(pony, "#f4ecdc", "#b8a484")
    pony.part(cut("-3,-12.2! 1.8,-12.4! 2,-7.4! -0.5,-6.6 -3,-7.4!"), c.RED)
    pony.mark(star(-0.5, -9.8, 1.3, 4), c.GOLD)
    pony.wood(band(0.7, "-12,-7 3,-8.4"), c.OAK)


def carriage_small(pen: Pen) -> None:
    coach(pen.at(0, 6.6, 0.61))


def hay_wagon(pen: Pen) -> None:
    pen.wood(band(1.2, "11,4 17,6.4 21,10.2"))
    hay = cut("-18,2! -18.4,-3 -14,-8.6 -8,-11 -2,-12 5,-10.6 11,-7.4 14.4,-2 14,2!")
    pen.part(hay, "#e4b448")
    pen.dabs(hay.buffer(-0.3), STRAW, "#e8b848", 1300, 50)
    pen.wood(union(*(band(0.9, f"{x},4 {x * 1.08 + 0.2},-2.6") for x in range(-16, 13, 4))), c.LEATHER, upright=True)
    pen.wood(band(1, "-17.6,-1.6 13.8,-1.6"))
    pen.wood(slab(-17.4, 1.6, 31, 3.8, 0.3), "#4c84a4")
    pen.folds("-17,3.5 13,3.5")
    for x in (-10.4, 6.4):
        wheel(pen.at(x, 6.4), 4.9, "#d8a058")


def _arch_stones(pen: Pen, rim: Shape) -> None:
    pen.part(rim, GATE_STONE)
    joints = [placed(band(0.25, "0,0 0,-20"), 0, -1, turn=turn) for turn in range(-84, 85, 12)]
    joints += [band(0.25, f"-15,{y} 15,{y}") for y in (0.6, 3.8, 7, 10.2, 13.4)]
    pen.mark(union(*joints) & rim, lit(GATE_STONE, -0.6))


def gate_closed(pen: Pen) -> None:
    arch = Polygon(GATE.outline())
    masonry(pen, arch, GATE_STONE)
    doors = union(ellipse(0, -1, 11), slab(-11, -1, 22, 17))
    pen.wood(doors, "#8c5830", upright=True)
    pen.mark(union(*(slab(x * 2.75 - 0.1, -13, 0.2, 29) for x in range(-3, 4))) & doors, c.DARK, 0.6)
    for y in (-5, 2, 10):
        pen.part(slab(-11, y, 22, 1.7) & doors, "#4c5460")
        pen.mark(union(*(ellipse(x, y + 0.85, 0.36) for x in range(-9, 10, 2))), c.STEEL)
    pen.mark(slab(-0.25, -12, 0.5, 28), c.DARK)
    pen.part(union(ring(-2.3, 6.6, 1.2, 0.55), ring(2.3, 6.6, 1.2, 0.55)), c.GOLD)
    _arch_stones(pen, arch - doors)
    pen.part(cut("-2,-15.6! 2,-15.6! 1.9,-12.4 0,-10.2! -1.9,-12.4"), c.RED)
    pen.mark(star(0, -13.3, 1.4, 4), c.GOLD)


def gate_open(pen: Pen) -> None:
    arch = Polygon(GATE.outline())
    _arch_stones(pen, arch.buffer(-0.25) - union(arch.buffer(-1.7), slab(-13.3, 10, 26.6, 7)))
