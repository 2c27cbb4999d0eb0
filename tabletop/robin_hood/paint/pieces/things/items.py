"""What outlaws carry, each about 20 across and drawn about 0,0."""

from tabletop.paint import shapes
from tabletop.paint.colour import lit
from tabletop.paint.paths import band, cut, gouge, limb, spots
from tabletop.paint.shapes import ellipse, mirrored, placed, slab, star, union
from tabletop.robin_hood.paint.pieces import palette as c
from tabletop.robin_hood.paint.pieces.pen import Painter, Pen, flower
from tabletop.robin_hood.paint.pieces.things import places


def arrow(pen: Pen) -> None:
    pen.wood(band(1.2, "-9,0 6,0"), c.PALE_WOOD)
    pen.part(cut("10,0! 4,-3.2! 5.2,0! 4,3.2!"), c.STEEL, shine=0.9)
    pen.part(cut("-3.4,-0.5! -6,-3! -10,-3! -8.2,-0.5!; -3.4,0.5! -6,3! -10,3! -8.2,0.5!"), "#e04834")


def longbow(pen: Pen) -> None:
    """A bow, upright and bent towards the right."""
    pen.part(band(0.4, "-2.4,-11 -2.4,11"), c.LINEN)
    pen.wood(limb(2.2, 1, "3.6,0 2.6,-5 -1.4,-9.6 -2.6,-11.8; 3.6,0 2.6,5 -1.4,9.6 -2.6,11.8"), "#d89848", upright=True)
    pen.part(slab(2.3, -1.8, 2.6, 3.6, 0.6), c.GREEN)


def bow(pen: Pen) -> None:
    longbow(pen.at(0, 0, turn=-45))
    arrow(pen.at(0.8, -0.8, 0.9, -45))


def blade(pen: Pen) -> None:
    """A sword, point upwards."""
    pen.part(cut("-1.9,5! -1.7,-9! 0,-12.4! 1.7,-9! 1.9,5!"), "#dce6ee", shine=0.9)
    pen.mark(cut("0,5! 0,-12.2! 1.7,-9! 1.9,5!"), c.IRON, 0.4)
    pen.part(slab(-0.9, 5, 1.8, 5), c.RED)
    pen.part(union(band(1.6, "-4.4,4.4 0,5.4 4.4,4.4"), spots(1.5, "0,10.6")), c.GOLD, shine=0.8)


def sword(pen: Pen) -> None:
    blade(pen.at(0, 0, turn=45))


def axe(pen: Pen) -> None:
    pen = pen.at(-1, 0, turn=30)
    pen.wood(limb(2.2, 1.8, "-0.6,10.6 0.2,3 0,-9.6"), "#d09450", upright=True)
    head = cut("-2.4,-8.4! 2,-8.2 7,-10.4! 8.6,-5.6 7,-0.4! 3,-3.8 -2.4,-4.4!")
    pen.part(head, "#a8b6c4", shine=0.7)
    pen.mark(head - placed(head, -1.5, 0), "#f4fafc")


def cloak(pen: Pen) -> None:
    pen.part(cut("0,-4 4.4,-2 6.6,3 8.6,8.6! 4,9.4 0,8.8 -4,9.4 -8.6,8.6! -6.6,3 -4.4,-2"), "#6c94c4")
    pen.mark(cut("0,-0.6! 2.6,9! -2.6,9!"), "#283858")
    pen.folds("-3.4,1 -5.2,8.6; 3.4,1 5.2,8.6", 0.5)
    pen.part(spots(1.2, "0,-0.2"), c.GOLD, shine=0.8)
    pen.part(cut("-8.6,-2.8! -4,-5! -2.6,-9 2.4,-9.2 4,-5.4! 8.6,-3.8! 0,-2.2"), "#c08c4c")
    pen.part(band(1.1, "-3.5,-5.3 0,-5 3.5,-5.6"), c.RED)


def fur(pen: Pen) -> None:
    half = "0,-9.6! 2,-8.4 2.8,-5.8! 5.6,-6.4 8.6,-7.4! 7.4,-4 5,-2 5,2 7.4,4.4 8.6,7.8! 5,6.8 1.6,6.4! 0,10!"
    pelt = mirrored(cut(half))
    pen.part(pelt.buffer(0.3), "#cc8844")
    pen.mark(ellipse(0, -0.6, 2.4, 6.4), c.BARK, 0.5, blur=0.6)
    pen.dabs(pelt.buffer(-0.6), gouge(0.3, "0,-0.8 0,0.8"), "#c48040", 330)
    pen.mark(mirrored(spots(0.5, "2.6,-3 3.2,0 2.8,3")), c.LINEN)


def provisions(pen: Pen) -> None:
    loaf = pen.at(-1, -2.4, turn=-24)
    loaf.part(ellipse(0, 0, 8.6, 4.6), "#dc9c4c")
    loaf.mark(gouge(1.2, "-5,-2.6 -3.6,1; -1,-3.6 0.4,0.6; 3,-3.2 4.4,0.4"), c.LINEN)
    pen.part(cut("-1,3.4! 6.4,-0.4! 9.4,2.6! 9.4,7.6! -1,7.6!"), "#f8d454")
    pen.folds("-1,3.5 9.4,2.7")
    pen.mark(spots(0.8, "3,5.6 6.8,4.8"), c.OCHRE)
    pen.part(union(ellipse(-5.8, 4.8, 2.8, 3.3), ellipse(-4, 4.8, 2.8, 3.3)), "#dc3c2c", shine=0.7)
    pen.part(gouge(1.3, "-4.9,2 -3.8,0.4 -2.2,0"), c.MOSS)


def horn(pen: Pen) -> None:
    pen.part(band(0.9, "-6.6,0 -4,-6 0.6,-7 4.6,-2"), c.RED)
    bone = cut("-9.6,-3! -8.4,-3.4! -5,1.2 0,1.4 3.6,-4.4! 9.6,-0.6! 5,5.8 -1.6,7 -7,3.6")
    pen.part(bone, "#f4e2b8")
    pen.part(band(1.4, "-4.6,0 -7,4.6; 0.6,0 4.6,7") & bone, c.GOLD, shine=0.8)
    mouth = pen.at(6.6, -2.6, turn=33)
    mouth.part(ellipse(0, 0, 4, 1.8), c.GOLD, shine=0.8)
    mouth.mark(ellipse(0, 0, 3, 1), c.BARK)


def rope(pen: Pen) -> None:
    coils = [shapes.ring(x, -1, 5.4, 1.8, 7) for x in (-2, 0, 2)]
    for strand in (*coils, band(1.8, "0,5 4,8.4 8.6,7.4")):
        pen.part(strand, "#dcb874")
        twists = union(*(band(0.25, f"-10,{y / 2} 10,{y / 2 - 9}") for y in range(-20, 40, 3)))
        pen.mark(twists & strand, c.LEATHER, 0.7)
    for x in (-1.4, 0, 1.4):
        pen.part(band(1.4, f"{x},4.4 {x},7.6"), c.RED)


def _coin(pen: Pen) -> None:
    pen.cast(ellipse(0, 0, 4.6), c.GOLD)
    pen.mark(union(shapes.ring(0, 0, 3.5, 0.35), star(0, 0, 2.8, 4, 0.4)), "#b07818")


def gold(pen: Pen) -> None:
    for x, foot, count in ((-3.6, 5, 7), (4.4, 3, 4)):
        for level in range(count):
            shift, y = x + pen.sheet.chance.uniform(-0.4, 0.4), foot - level * 1.8
            pen.part(union(ellipse(shift, y, 4.6, 2), ellipse(shift, y + 1, 4.6, 2)), "#dca028")
            pen.mark(ellipse(shift, y, 4.4, 1.8), "#ffe070")
    _coin(pen.at(3, 4.6))


def key(pen: Pen) -> None:
    bit = cut("0,4.4! 4.6,4.4! 4.6,6.2! 3,6.2! 3,7.6! 4.6,7.6! 4.6,9.4! 0,9.4!")
    shank = union(shapes.ring(0, -6.6, 3.3, 2), band(2, "0,-3 0,10"), band(1.2, "-1.6,-1.4 1.6,-1.4"))
    pen.at(0, 0, turn=-45).cast(union(shank, bit), c.GOLD)


def letter(pen: Pen) -> None:
    pen = pen.at(0, 0, turn=-10)
    pen.part(slab(-9, -6.2, 18, 12.4, 0.5), c.LINEN)
    pen.folds("-9,6 -2,0; 9,6 2,0")
    pen.part(cut("-8.8,-6! 8.8,-6! 0,1.6!"), "#ecdcb4")
    pen.part(cut("0,1! -3,7.6! -1,6.8! 0,3! 1,6.8! 3,7.6!"), c.BLUE)
    pen.cast(star(0, 0.8, 3, 10, 0.9), c.RED)
    pen.mark(star(0, 0.8, 1.7, 4), "#f49078")


def ring(pen: Pen) -> None:
    pen.cast(shapes.ring(0, 2.8, 5.8, 2.3), c.GOLD, 0.4)
    pen.cast(cut("-4,-4.6! 4,-4.6! 2.6,-1.6! -2.6,-1.6!"), c.GOLD)
    pen.part(cut("-4.6,-6.4! -2.6,-9.2! 2.6,-9.2! 4.6,-6.4! 2.4,-3.4! -2.4,-3.4!"), "#e42c48")
    pen.mark(cut("-4.4,-6.4! -2.5,-9! 0.6,-9! -1.4,-6.4!"), "#ffc0c0", 0.8)
    pen.folds("-4.4,-6.4 4.4,-6.4; 1.6,-9 2,-6.4! 1,-3.6", 0.25)


def pouch(pen: Pen, cloth: str, cord: str) -> None:
    pen.part(cut("-2.4,-4! -5,-8.4! -2.6,-8.2 -1,-9.4 1.2,-8.4 3,-9.2 5,-8.2! 2.4,-4!"), lit(cloth, 0.1))
    pen.folds("-1.2,-5 -2.2,-8; 1,-5 1.6,-8.2")
    pen.part(cut("-2.4,-4.8! 2.4,-4.8! 6.4,-0.4 8,5 5.6,8.6 0,9.2 -5.6,8.6 -8,5 -6.4,-0.4"), cloth)
    pen.folds("-1.6,-4 -3.8,-1.6 -5.2,1.6; 1.6,-4 3.6,-1.8 4.8,1; 0,-4 -0.3,-2", 0.45, 0.35)
    pen.part(band(0.7, "2.4,-4.4 5,-3.8 6.2,-1; 2.4,-4.4 5.6,-5.2 7.4,-3.4"), cord)
    pen.part(union(band(1.2, "-2.7,-4.7 0,-4.3 2.7,-4.7"), spots(0.65, "6.2,-0.8 7.5,-3.2")), cord)


def purse(pen: Pen) -> None:
    pouch(pen, "#b8385c", c.GOLD)
    _coin(pen.at(0, 3.4, 0.72))


def flour(pen: Pen) -> None:
    pen.part(cut("-6,-4! 6,-4! 7.2,3 7.6,9! 0,9.2 -7.6,9! -7.2,3"), "#d8b880")
    pen.part(cut("-5.6,-4.4! -3,-7.4 0,-9.4 3,-7.4 5.6,-4.4!"), "#fffdf8")
    pen.part(band(2.4, "-5.8,-4 0,-3.2 5.8,-4"), "#ecd4a0")
    ears = [mirrored(gouge(1.2, f"0,{y} 2.4,{y - 2}")) for y in (2.4, 4.2, 6)]
    pen.mark(union(band(0.5, "0,0 0,7.8"), gouge(1.2, "0,1.4 0,-1.4"), *ears), c.LEATHER)


def herbs(pen: Pen) -> None:
    for turn, colour in ((-32, c.GREEN), (36, c.GREEN), (-12, c.MOSS), (16, "#9cc454")):
        sprig = pen.at(0, 4.6, turn=turn)
        sprig.part(band(0.6, "0,4.6 0,-11"), colour)
        sprig.part(union(*(mirrored(gouge(1.5, f"0,{y} 2.6,{y - 2.4}")) for y in (-3.4, -6, -8.6))), colour)
        sprig.part(flower(0, -12, 1.9), "#c890ec" if turn < 0 else c.LINEN)
        sprig.mark(spots(0.55, "0,-12"), c.GOLD)
    pen.part(band(1.6, "-1.3,4.6 1.3,4.6"), c.RED)


def bell(pen: Pen) -> None:
    pen = pen.at(0, 0, turn=12)
    pen.part(union(shapes.ring(0, -8, 1.5, 1), spots(1.9, "0.6,7.4")), "#b07c30")
    pen.part(cut("0,-7.2 3.8,-5.6 5,0 7.8,5.4! 0,6.4 -7.8,5.4! -5,0 -3.8,-5.6"), "#eab044", shine=0.7)
    pen.part(band(1.4, "-7.4,5.2 0,6 7.4,5.2"), c.GOLD)
    pen.folds("-5.4,2 0,2.8 5.4,2; -4,-3.8 0,-3.2 4,-3.8")
    pen.mark(gouge(1, "-2,-5.2 -3,-1 -4,3"), c.LINEN, 0.85)


def book(pen: Pen) -> None:
    pen = pen.at(0, 0, turn=-8)
    pen.part(slab(-6.6, -7, 14, 16, 1), c.WINE)
    pen.part(slab(-5.6, -7, 12.4, 15, 0.4), c.LINEN)
    pen.part(slab(-7.4, -9, 13.4, 15.4, 0.8), "#c03c34")
    pen.mark(band(0.5, "-5,-8.8 -5,6.2"), c.WINE)
    pen.mark(shapes.outline(slab(-3.6, -7.4, 8, 12.2), 0.5), c.GOLD)
    pen.cast(union(star(0.4, -1.3, 3.6, 4), slab(4.6, -2.4, 3, 2.2, 0.4)), c.GOLD)


def cup(pen: Pen) -> None:
    pen.part(cut("-1,0! 1,0! 1.2,5.4 5,8.4! 0,9.4 -5,8.4! -1.2,5.4"), c.GOLD, shine=0.8)
    pen.part(ellipse(0, 3.4, 2.1, 1.1), c.GOLD, shine=0.8)
    pen.part(cut("-6.6,-7.6! 6.6,-7.6! 5.2,-1.6 0,1.6 -5.2,-1.6"), c.GOLD, shine=0.8)
    pen.part(ellipse(0, -7.6, 6.6, 1.7), "#ffe488")
    pen.mark(ellipse(0, -7.5, 5.5, 1.05), c.WINE)
    pen.part(spots(1.3, "0,-2.8"), c.RED, shine=0.9)
    pen.part(spots(0.85, "-3.6,-3.4 3.6,-3.4"), c.TEAL, shine=0.9)


def honey(pen: Pen) -> None:
    pen.wood(band(1.3, "1,-4 6,-9.4"), c.PALE_WOOD)
    pen.part(cut("-4.6,-4.6! 4.6,-4.6! 7.6,1 6.6,6.4 4,8.8! -4,8.8! -6.6,6.4 -7.6,1"), "#c06c3c")
    pen.part(union(band(2.6, "-4.6,-4.6 4.6,-4.6"), band(1.9, "-3.8,-4 -4,0.4; -1,-4 -1,-2; 3,-4 3.2,-1")), "#ffc030")
    pen.part(star(0, 4, 3.1, 3, 1), "#ffdc70")
    pen.mark(star(0, 4, 1.7, 3, 1), c.OCHRE)


def lantern(pen: Pen) -> None:
    pen.part(shapes.ring(0, -8, 1.8, 0.8), "#c89440")
    pen.part(cut("-4.4,-3.6! 4.4,-3.6! 5.2,7! -5.2,7!"), "#ffdc74")
    pen.mark(ellipse(0, 1.6, 2.8), "#fffce8", blur=0.6)
    pen.part(slab(-1, 3, 2, 4), c.LINEN)
    pen.mark(cut("0,-1.8! 1.3,1.4 0,2.8 -1.3,1.4"), "#f47c20")
    pen.part(mirrored(band(0.9, "4.3,-3.6 5.1,7")), "#a8702c")
    pen.part(union(cut("-5.8,-3.2! -1.6,-7! 1.6,-7! 5.8,-3.2!"), slab(-6.2, 6.8, 12.4, 2, 0.6)), "#c89440", shine=0.6)


PAINTERS: list[Painter] = [
    *(bow, sword, axe, cloak, fur, provisions, horn, rope, gold),
    *(key, letter, ring, purse, places.chest, herbs, bell, book, cup, flour, honey, lantern),
]
