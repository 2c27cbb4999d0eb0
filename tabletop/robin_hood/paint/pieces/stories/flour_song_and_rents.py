"""The beasts, goods and marks of The Miller's Flour, A Song for the Sheriff and Quarter Day."""

from collections.abc import Callable
from functools import partial

from PIL import Image

from tabletop.paint.paths import band, cut, gouge, limb, spots
from tabletop.paint.shapes import ellipse, mirrored, ring, slab, star, union
from tabletop.robin_hood.paint.pieces import palette as c
from tabletop.robin_hood.paint.pieces import wooden
from tabletop.robin_hood.paint.pieces.framing import fitted, tile
from tabletop.robin_hood.paint.pieces.pen import Painter, Pen
from tabletop.robin_hood.paint.pieces.people import anatomy as body
from tabletop.robin_hood.paint.pieces.people import castle_folk
from tabletop.robin_hood.paint.pieces.things import items, places, traffic

FLOUR, BLACK_IRON, SACKING, BEAK = "#fffdf6", "#565c6c", "#d8b880", "#f08c24"


def iron_key(pen: Pen) -> None:
    pen = pen.at(0, 0, turn=42)
    bit = cut("5,0! 10.4,0! 10.4,5! 8.6,5! 8.6,3! 7,3! 7,5! 5,5!")
    pen.cast(union(ring(-7, 0, 3.5, 1.9), band(2, "-3,0 10.6,0"), bit), BLACK_IRON, 0.5)
    pen.cast(band(1.2, "-2,-1.5 -2,1.5"), c.IRON)


def turnip_lantern(pen: Pen) -> None:
    for leaf in ("0,-5 -3,-8.4 -6,-9", "0,-5 3,-8.6 6.4,-8.6", "0,-5 0.4,-8 -0.4,-11.4"):
        body.feather(pen, c.MOSS, leaf, 2.8)
    root = cut("0,-6 5.6,-4.6 8.2,0.6 5.6,6.4 1.4,8.6 1,11.4! -1.2,8.6 -5.6,6.4 -8.2,0.6 -5.6,-4.6")
    pen.part(root, c.LINEN)
    pen.mark(root & ellipse(0, -6, 10, 5.6), "#a04c9c", 0.9)
    grin = "-5.4,2.4! -3.6,3.6! -2.4,2.8! -1.2,4! 0,3! 1.2,4! 2.4,2.8! 3.6,3.6! 5.4,2.4! 3.2,6.2! 1.6,5.6! 0,7!"
    holes = union(mirrored(cut("1.2,1! 5,0.6! 3.6,-2.6!")), cut(f"{grin} -1.6,5.6! -3.2,6.2!"))
    pen.mark(holes.buffer(0.4), "#6c2408")
    pen.wash(holes, "#ffe868", "#ff9c24")


def worms(pen: Pen) -> None:
    pen.part(cut("-7,-1! 7,-1! 5.2,9! 0,9.6 -5.2,9!"), "#c46c3c")
    pen.part(ellipse(0, -1, 7.8, 2.6), "#dc8850")
    pen.part(ellipse(0, -1, 6.2, 1.6), c.BARK, shine=0)
    for path in ("-3.4,-1 -4,-4.4 -6.6,-5.4 -8.6,-3.4", "3.6,-0.8 6,-3 8.4,-0.6 8,3.6", "0,-0.6 1,-4 -0.6,-7 1.6,-9.6"):
        pen.part(band(2, path), "#f0a09c", shine=0.6)
    pen.folds("-0.4,-3 1.6,-2.6; -0.6,-4.8 1.2,-5.4; -4.8,-3 -3,-3.6; 7.4,0.6 9.4,0.6")
    pen.mark(spots(0.3, "1,-9.7 2,-9.5"))


def pike_net(pen: Pen) -> None:
    drape = cut("0,-10! 5,-5 9.4,4 8,8 0,9.6 -8,8 -9.4,4 -5,-5")
    pen.part(drape, "#2c5c64", shine=0.1)
    cords = union(
        *(band(0.5, f"{x - 10},-10 {x + 10},10; {x + 10},-10 {x - 10},10") for x in (-16, -12, -8, -4, 0, 4, 8, 12, 16))
    )
    pen.mark(cords & drape, "#ecd8a4")
    pen.part(band(0.9, "-9.2,4.4 -7.6,8 0,9.6 7.6,8 9.2,4.4"), c.PALE_WOOD)
    pen.part(spots(1.5, "-8.6,6.6 -3.4,9.2 3.4,9.2 8.6,6.6"), c.RED, shine=0.7)
    pen.part(gouge(1.6, "3,-3 5.4,0 4.4,4; -5,1 -4,3.4 -5,6"), c.MOSS)
    pen.part(ring(0, -10, 1.5, 1), c.PALE_WOOD)


def sneezing_powder(pen: Pen) -> None:
    pen.part(union(spots(2.4, "4,-8.4 7,-7"), spots(1.7, "6.4,-10 9.4,-8.6 1.6,-7")), "#ecd89c")
    pen.mark(spots(0.3, "4,-9 5.4,-7.4 7,-9.6 8.6,-7.6 2.4,-7.6"), c.BARK)
    pen.part(cut("-4.4,-4! 2.4,-4! 2.6,-2.4 6,1.6 5.4,8 3.4,9.6! -5.4,9.6! -7.4,8 -8,1.6 -4.6,-2.4"), c.TEAL, shine=0.6)
    pen.part(band(1.6, "-4.8,-3.8 2.8,-3.8"), c.TEAL)
    pen.at(-3.4, -6.6, turn=-24).wood(slab(-2.8, -1.4, 5.6, 2.8, 0.6), c.PALE_WOOD)
    pen.part(ellipse(-1, 3.6, 4, 3.8), c.LINEN)
    pen.mark(band(0.6, "-1.4,1 -0.2,3.4 1,4.8 -0.6,5.6 -2.2,5.2"), c.BARK)
    pen.mark(band(0.7, "-3.6,6 1.6,1.2"), c.RED)


def buttons(pen: Pen) -> None:
    pen.part(cut("-6,-4! 5,-4! 7.4,3 6,8.6! 0,9 -7,8.6! -8.2,3"), c.LEATHER)
    for x, y in ((-0.6, -7.6), (-3.8, -5.6), (2.6, -5.8), (-0.6, -4.6)):
        _button(pen.at(x, y))
    pen.part(band(2.2, "-6.2,-3.2 -0.5,-2.2 5.2,-3.2"), c.OAK)
    body.patch(pen.at(-3, 3.6, 1.6), 0, 0, SACKING)
    for x, y in ((7.6, 4.4), (4.4, 7.6), (8.8, 8.2)):
        _button(pen.at(x, y))


def _button(pen: Pen) -> None:
    pen.cast(ellipse(0, 0, 2.3), c.STEEL)
    pen.mark(ring(0, 0, 1.4, 0.35), c.IRON)


def wagon(pen: Pen) -> None:
    wagon_iron(pen.at(0, -4, 0.85))


def floury_cat(pen: Pen) -> None:
    pen.part(limb(2.2, 1.5, "-3,8 -7.4,6.6 -8.2,2 -6.4,-1"), c.SOOT)
    coat = cut("0,-3 3.6,-0.6 4.8,5 4.4,9.4! -4.6,9.4! -5.2,5 -3,0")
    pen.part(coat, c.SOOT)
    pen.mark(coat & union(ellipse(-3.4, 4.6, 2.6, 3.6), ellipse(1.4, 1.6, 2, 2.6)), FLOUR, 0.85, 0.4)
    pen.part(band(1.7, "0,4.6 0,8.6; 2.6,4.6 2.6,8.6"), c.SOOT)
    pen.part(union(ellipse(0, 8.9, 1.3, 0.9), ellipse(2.8, 8.9, 1.3, 0.9)), FLOUR)
    head = pen.at(0.8, -4)
    skull = union(ellipse(0, 0, 4.4, 3.6), mirrored(cut("1,-3! 4,-6! 4.2,-1!")))
    head.part(skull, c.SOOT)
    head.mark(mirrored(cut("2.2,-3! 3.6,-4.7! 3.6,-2.2!")), "#e8948c")
    head.mark(skull & union(ellipse(-0.4, -3.2, 2, 1.3), ellipse(0, 2, 2, 1.3)), FLOUR, 0.9, 0.25)
    head.mark(mirrored(ellipse(1.8, -0.3, 1.05, 0.9)), "#c8e048")
    head.mark(mirrored(ellipse(1.8, -0.3, 0.32, 0.8)))
    head.mark(cut("-0.6,0.9! 0.6,0.9! 0,1.7!"), "#e0705a")
    head.mark(mirrored(gouge(0.25, "2,1.4 6,0.8; 2,1.9 5.8,2.6")), FLOUR)


def sheriff_target(pen: Pen) -> None:
    pen.wood(mirrored(band(1.3, "2.4,2 5,8")), upright=True)
    pen.part(ellipse(0, -1.4, 7.4), c.STRAW)
    pen.mark(ellipse(0, -1.4, 6.2), c.LINEN)
    head = pen.at(-0.8, -1.2, 1.15)
    body.face(head, "stern", "long")
    body.beard(head, c.SOOT, 4.4)
    head.part(cut("-3.8,-1.8! -2.6,-4 0,-4.6 2.8,-4 4,-2!"), c.WINE)
    head.part(ellipse(2.3, 0.8, 1.7, 1.2), "#e8846c")
    pen.part(band(0.5, "2.4,-0.4 8,-3.4"), c.PALE_WOOD)
    pen.at(7.6, -3.2, turn=-28).part(cut("-1.4,0! 0,-1.2! 2,-1.2! 1.2,0! 2,1.2! 0,1.2!"), c.GREEN)


def woodcutter_tied(pen: Pen) -> None:
    pen.wood(cut("-6,-12! 4,-12! 4.4,-3 7,0! -8.6,0! -6.4,-3"), c.BARK, upright=True)
    pen.part(ellipse(-1, -12, 5, 1.4), c.PALE_WOOD)
    sitting = pen.at(0.6, 3.6)
    body.tunic(sitting, "#d8642c", 4.6, -6)
    pen.part(limb(3, 2.4, "-1,-2.6 4,-3.4 7.6,-1.4; 2,-3 6,-4.6 9.4,-3"), c.GREEN)
    pen.part(union(ellipse(10.2, -3.8, 1.1, 2), ellipse(8.4, -2, 1.1, 2)), c.BARK)
    for y in (-9.4, -7.8, -6.2):
        pen.part(band(0.9, f"-6.4,{y - 0.6} 0,{y + 0.5} 5.4,{y - 0.2}"), c.STRAW)
    head = pen.at(1.4, -15)
    body.face(head, "sad", "round")
    body.beard(head, "#8c4c24", 5)
    head.part(cut("-3.3,-1.6! -2.4,-4.2 0,-5.2 2.4,-4.2 3.3,-1.8!"), c.GREEN)
    head.part(band(1.3, "-3.1,-1.7 0,-2.3 3,-2"), c.PALE_WOOD)


def alan_barred(pen: Pen) -> None:
    cell = union(ellipse(0, -17, 8.6), slab(-8.6, -17, 17.2, 17))
    places.masonry(pen, cell.buffer(1.5) & slab(-12, -28, 24, 28), traffic.GATE_STONE)
    pen.part(cell, "#302c44", shine=0)
    wooden.minstrel(pen.at(0, -0.2, 0.95))
    pen.part(
        union(*(slab(x - 0.3, -27, 0.6, 27) for x in (-6.8, -3.8, 3.8, 6.8)), slab(-9, -6, 18, 0.8)) & cell, c.IRON
    )
    pen.cast(slab(4, -8, 3.4, 4, 0.5), c.GOLD)
    pen.mark(spots(0.5, "5.7,-6.2"))


def wagon_iron(pen: Pen) -> None:
    pen.wood(band(1.1, "8,7.4 14,9.6"), c.BARK)
    shell = cut("-12,7.4! -12,0 -8,-4.4 0,-5.6 8,-4.4 12,0 12,7.4!")
    pen.part(shell, c.IRON, shine=0.6)
    pen.part(union(slab(-7, -7, 1.5, 15), slab(5.5, -7, 1.5, 15), slab(-13, 0, 26, 1.3)) & shell, "#444c5c")
    pen.mark(union(*(spots(0.32, f"{x},0.65") for x in range(-10, 11, 2))), c.STEEL)
    _sheriffs_arms(pen.at(0, 2))
    for x in (-7.4, 7.4):
        traffic.wheel(pen.at(x, 8.4), 3.8, "#8c94a0")


def wagon_tall(pen: Pen) -> None:
    pen.wood(band(1.1, "5,7.4 13,9.6"), c.BARK)
    pen.wood(slab(-6.4, -11, 12.8, 19, 0.4), c.LEATHER, upright=True)
    pen.folds("-3.2,-11 -3.2,8; 0,-11 0,8; 3.2,-11 3.2,8")
    pen.part(union(*(slab(-6.6, y, 13.2, 1.2) for y in (-8.6, -2.6, 3.4))), c.IRON, shine=0.7)
    pen.part(cut("-7.8,-10.6! 0,-14.4! 7.8,-10.6!"), c.WINE)
    _sheriffs_arms(pen.at(0, -2))
    for x in (-4.8, 4.8):
        traffic.wheel(pen.at(x, 8.2), 4, "#d8a058")


def wagon_wicker(pen: Pen) -> None:
    pen.wood(band(1.1, "8,7.4 14,9.6"), c.BARK)
    basket = cut("-9.6,7.4! -12.4,-1 -11,-9 0,-13.4 11,-9 12.4,-1 9.6,7.4!")
    pen.part(basket, "#dcb064")
    weave = [gouge(0.7, f"{x + y % 4},{y} {x + y % 4 + 3.4},{y}") for x in range(-16, 14, 4) for y in range(-12, 8, 2)]
    pen.mark(union(*weave) & basket, c.LEATHER, 0.6)
    pen.part(band(1.3, "-12,-4 0,-5 12,-4; -9.6,6.6 9.6,6.6"), c.WINE)
    _sheriffs_arms(pen.at(0, -1))
    for x in (-6.6, 6.6):
        traffic.wheel(pen.at(x, 8.6), 3.6, c.PALE_WOOD)


def _sheriffs_arms(pen: Pen) -> None:
    pen.part(cut("-2.6,-3! 2.6,-3! 2.4,1 0,3.6! -2.4,1"), c.RED)
    pen.mark(star(0, -0.3, 1.9, 4), c.GOLD)


def paws(pen: Pen) -> None:
    paw = union(ellipse(-0.6, 0, 1.15, 1.3), spots(0.52, "0.7,-1.5 1.5,-0.55 1.5,0.55 0.7,1.5"))
    for foot in (pen.at(-3.5, -1.9), pen.at(3.5, 1.9)):
        foot.mark(paw.buffer(0.3), c.DARK, 0.35, 0.2)
        foot.mark(paw, FLOUR)


def flour_sacks(pen: Pen) -> None:
    for x, y in ((0, -2.4), (-4.4, 2), (4.4, 2.4)):
        items.flour(pen.at(x, y, 0.52))


def broken_cart(pen: Pen) -> None:
    pen.mark(union(ellipse(-10, 7, 6, 2), ellipse(-3, 8, 4, 1.2)), FLOUR, 0.9, 0.4)
    bed = pen.at(-2, 2, turn=-17)
    bed.wood(band(1.1, "6,1.6 17,1.6"), c.BARK)
    bed.wood(slab(-10, -3.6, 19, 6, 0.4))
    bed.folds("-10,-1.6 9,-1.6; -10,0.4 9,0.4")
    bed.wood(band(1, "-9,-5 -9,2; -0.5,-5 -0.5,2; 8,-5 8,2"), c.LEATHER, upright=True)
    traffic.wheel(pen.at(2.6, 4.4), 4, "#d8a058")
    pen.part(ring(11, 7.6, 4, 0.9, 1.7) - slab(11, 4, 3, 3.2), "#d8a058")
    pen.part(band(0.5, "7.4,7.6 14.6,7.6; 9,6.4 13,8.8; 11,7.6 9,8.9"), "#d8a058")


def geese(pen: Pen) -> None:
    for x, y in ((-6, 0), (3.6, -0.6), (-1.6, 6), (7.6, 5.6)):
        goose = pen.at(x, y, 0.62)
        goose.part(band(0.7, "-1,-2.6 -1,-0.3! 0,-0.3; 0.8,-2.6 1,-0.3! 2,-0.3"), BEAK)
        goose.part(cut("2,-13.2! 4.8,-12.2! 2,-11.4!"), BEAK)
        trunk = cut("-5.2,-7.4! -1.4,-6.4 2,-7 3.4,-4.8 1.6,-2.2 -2.4,-2.4")
        goose.part(union(trunk, limb(2.4, 1.6, "1.8,-6 1.2,-9 1,-12"), ellipse(1.3, -12.4, 1.5, 1.3)), FLOUR)
        goose.folds("-2.6,-5.4 -0.8,-3.8 1.4,-4.6")
        goose.mark(spots(0.34, "1.6,-12.7"))


def badger(pen: Pen) -> None:
    pen.part(cut("-10,5.6! -7.6,-2 0,-6 7.6,-2 10,5.6!"), "#8c6840")
    pen.part(cut("-6.4,5.6! -5,-0.6 0,-3.2 5,-0.6 6.4,5.6!"), c.DARK, shine=0)
    pen.part(ellipse(0, 2.6, 5, 3.2), "#8c909c")
    pen.part(mirrored(spots(1.1, "2.6,-0.4"), ellipse(3.8, 5.4, 1.5, 0.9)), c.SOOT)
    head = cut("0,-0.8 3.2,0.6 2.6,3.6 0,6.4! -2.6,3.6 -3.2,0.6")
    pen.part(head, FLOUR)
    pen.mark(mirrored(limb(1.6, 0.7, "1.8,-0.6 1.4,2.6 0.6,5")) & head, c.SOOT)
    pen.mark(mirrored(gouge(0.3, "0.9,2.4 1.4,2.8 1.9,2.4")), FLOUR)
    pen.mark(ellipse(0, 5.8, 0.9, 0.65))
    places.tuft(pen, -8.4, 6)
    places.tuft(pen, 8.4, 6)


def carthorse(pen: Pen) -> None:
    pen = pen.at(0, 9.6, 0.98)
    traffic.horse(pen, "#b0703c", c.LINEN)
    pen.part(band(1.5, "3,-14 5.4,-12 6.4,-9"), c.BARK)
    pen.wood(band(0.8, "-11,-6 4.6,-10"))


def captain_fallen(pen: Pen) -> None:
    castle_folk.captain(pen.at(11, -1, 0.92, -100))
    pen.part(union(star(-10, -6, 1.5), star(-6, -7.4, 1.1), star(-13, -3.6, 1)), c.GOLD)


def rotten_planks(pen: Pen) -> None:
    pen.mark(ellipse(0, 0, 14, 10), "#3c4428", 0.85, 0.6)
    chance = pen.sheet.chance
    for index in range(7):
        plank = pen.at(index * 3.5 - 10.5, chance.uniform(-0.7, 0.7), turn=chance.uniform(-4, 4))
        board = slab(-1.45, -8.6, 2.9, 17.2, 0.3)
        if index in (2, 5):
            board -= cut("-2,-3! -0.4,-1.6! 0.4,-3.4! 2,-2! 2,3! 0.6,1.8! -0.4,3.8! -2,2.4!")
        plank.wood(board, "#9c8460", upright=True)
        plank.mark(spots(0.25, "0,-7.2 0,7.2"))
        plank.mark(ellipse(0, chance.choice((-5.4, 5.4)), 1.1, 1.5), c.MOSS, 0.6, 0.2)


def low_bough(pen: Pen) -> None:
    pen.wood(union(limb(3.6, 1.4, "15,-8 6,-4 -3,-2 -11,3"), limb(1.6, 0.8, "2,-3 -1,3; -4,-2 -9,-5")), c.BARK)
    for x, y, radius in ((-10, -5, 3.2), (-12, 3, 3.6), (-1.6, 4.4, 2.8)):
        places.bush(pen, x, y, radius, c.GREEN)


def chalk_arrow(pen: Pen) -> None:
    places.rock(pen, 0, 0, 6.4, 3.8)
    arrow = band(0.9, "-3.6,0.2 3.4,-0.2; 1.2,-1.9 3.6,-0.2! 1.4,1.7")
    pen.mark(arrow.buffer(0.3), c.SOOT, 0.6)
    pen.mark(arrow, "#ffffff")


def road_dust(pen: Pen) -> None:
    for x in (-9, -4, 3, 9):
        pen.wood(band(0.6, f"{x},0 {x + 1},-9.6"), upright=True)
        pen.part(cut(f"{x + 0.2},-9.4! {x + 1.2},-12.6! {x + 1.9},-9.2!"), c.STEEL)
    pen.part(cut("3.9,-9! -1.6,-8! 3.7,-6!"), c.RED)
    cloud = union(spots(4.6, "-6,-0.6 2,-1.4 9,1.4 -3,4 5,4.4"), spots(2.8, "-11,2 -14,5.4 -9,6 13,5"))
    pen.part(cloud, "#f0e0b8", shine=0.6)
    curls = "-8,1.6 -6,-1.4 -3,0 -4.6,2; 1,2 3,-1 6,0.6 4.4,2.6; -3,6.6 0,4.6 2,6.4; 8,5.6 10.4,3.4 12,5"
    pen.mark(gouge(0.5, curls), c.OAK, 0.7)


def signpost_fallen(pen: Pen) -> None:
    pen.wood(band(2.4, "-12,3 11,-1"), c.LEATHER)
    pen.part(ellipse(-12, 3, 2.2, 2.6), c.BARK)
    for sign in (pen.at(7.4, -1.4, 0.85, -98), pen.at(2.6, 1, 0.85, 76)):
        sign.wood(cut("-5.4,-2! 5.6,-2! 8.2,0! 5.6,2! -5.4,2! -4.6,0!"), c.PALE_WOOD)
        sign.mark(band(0.6, "1.6,0 5.4,0; 4.2,-1 5.5,0! 4.2,1"), c.RED)


def felled_oak(pen: Pen) -> None:
    pen.wood(union(limb(5.4, 3, "-15,5 -4,2 7,-1"), limb(2, 1, "-2,1 4,-6; 1,1 7,5")), c.LEATHER)
    pen.part(ellipse(-15.6, 5.1, 1.7, 2.7), c.PALE_WOOD)
    pen.mark(ring(-15.6, 5.1, 0.8, 0.2, 1.4), c.OAK)
    for x, y, radius in ((6, -5, 4.6), (13, -2, 5), (9, 4.4, 4.6)):
        places.bush(pen, x, y, radius, c.GREEN)


_ITEMS: list[Painter] = [iron_key, turnip_lantern, worms, pike_net, sneezing_powder, buttons, wagon]
_PEOPLE: dict[str, Painter] = {"alan": wooden.minstrel, "alan_barred": alan_barred, "woodcutter_tied": woodcutter_tied}
# Each painter with its picture's size in millimetres.
_THINGS: dict[Painter, tuple[int, int]] = {
    floury_cat: (24, 24),
    sheriff_target: (24, 24),
    wagon_iron: (32, 30),
    wagon_tall: (30, 32),
    wagon_wicker: (32, 30),
}
_STANDING: dict[Painter, tuple[int, int]] = {
    flour_sacks: (20, 18),
    broken_cart: (34, 22),
    geese: (24, 20),
    badger: (24, 16),
    carthorse: (26, 24),
    captain_fallen: (30, 20),
    low_bough: (36, 22),
    chalk_arrow: (16, 12),
    road_dust: (36, 28),
    signpost_fallen: (32, 20),
    felled_oak: (40, 24),
}
_FLAT: dict[Painter, tuple[int, int]] = {paws: (14, 9), rotten_planks: (32, 24)}


def _mark_name(painter: Painter) -> str:
    return f"mark-{painter.__name__.replace('_', '-')}"


SPRITES: dict[str, Callable[[], Image.Image]] = {
    **{f"item-{painter.__name__}": partial(fitted, painter) for painter in _ITEMS},
    **{f"tile-{name}": partial(tile, painter, (26, 32), drop=12) for name, painter in _PEOPLE.items()},
    **{f"tile-{painter.__name__}": partial(tile, painter, size) for painter, size in _THINGS.items()},
    **{_mark_name(painter): partial(tile, painter, size) for painter, size in _STANDING.items()},
    **{_mark_name(painter): partial(tile, painter, size, edge=0) for painter, size in _FLAT.items()},
}
