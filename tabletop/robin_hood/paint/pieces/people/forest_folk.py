"""The people of the woods and the road."""

from tabletop.paint.paths import band, cut, gouge, limb, spots
from tabletop.paint.shapes import ellipse, slab, star, union
from tabletop.robin_hood.paint.pieces import palette as c
from tabletop.robin_hood.paint.pieces.pen import Painter, Pen, flower
from tabletop.robin_hood.paint.pieces.people import anatomy as body


def hermit(pen: Pen) -> None:
    pen.wood(limb(0.8, 1.2, "5.6,-0.4 5.2,-7 6,-13 5.4,-18 6.4,-21"), c.OAK, upright=True)
    body.gown(pen.at(-0.6, 0), "#9c7448", 4, 5.6)
    pen.part(band(0.6, "-4.4,-9.4 0,-8.6 3.6,-9.4; -2.4,-8.8 -2.8,-4"), c.STRAW)
    body.arm(pen, "#9c7448", "2.6,-13.6 4,-11.2 5.8,-12", width=3)
    body.arm(pen, "#9c7448", "-3.6,-13.6 -5,-10.8 -2.6,-10.4", width=3)
    head = pen.at(-0.2, -18.2, turn=3)
    body.face(head, "calm", "long")
    body.hood(head, "#9c7448")
    body.beard(head, "#fffaf0", 11)
    head.part(gouge(0.8, "-1.6,-0.6 -0.6,-1.2 0.3,-1; 1.5,-1 2.3,-1.2 3.2,-0.6"), "#fffaf0")
    bird = pen.at(6.2, -22.6)
    bird.part(union(ellipse(0, 0, 1.5, 1.3), spots(0.95, "-0.8,-1.1"), cut("0.6,-0.8! 2.4,-1.6! 1.2,0.6!")), c.LEATHER)
    bird.mark(ellipse(-0.7, 0, 0.8, 1), "#f0582c")
    bird.mark(spots(0.2, "-1,-1.3"))


def charcoal_burner(pen: Pen) -> None:
    pen.wood(band(0.8, "6,-0.4 6,-19"), c.PALE_WOOD, upright=True)
    pen.part(cut("4.3,-18.6! 4.3,-22 6,-24! 7.7,-22 7.7,-18.6!"), c.IRON, shine=0.6)
    body.legs(pen, c.LEATHER, c.SOOT)
    body.arm(pen, "#84808c", "3,-14 4.6,-11.6 6,-12.6")
    body.belt(pen, body.tunic(pen, "#84808c", 4), c.OCHRE)
    pen.part(cut("-3,-15.6! 3.2,-15.6! 0.8,-12!"), "#f07428")
    for x, y in ((-6, -10), (-2.6, -10), (-4.3, -10.8)):
        pen.part(star(x, y, 1.7, 3, 0.8), c.DARK)
    pen.mark(spots(0.55, "-5.1,-10 -3.4,-10.1 -4.3,-11"), "#ff9c30")
    pen.part(cut("-7.8,-9.4! -0.8,-9.4! -1.8,-4.6! -6.8,-4.6!"), "#c8903c")
    pen.folds("-7.4,-8 -1.2,-8; -7,-6.4 -1.6,-6.4; -5.4,-9.4 -5.2,-4.6; -3.2,-9.4 -3.4,-4.6")
    head = pen.at(0, -18.4)
    body.face(head, "glad")
    head.mark(union(ellipse(-1.4, 1.4, 1.2, 0.7), ellipse(2.3, 1.9, 0.6)), c.SOOT, 0.6)
    body.locks(head, c.SOOT)
    head.part(cut("-4.8,-0.8! -2.8,-2.8! -2,-5.8! 1.4,-6.2! 2.7,-3! 4.4,-1.8! 0,-1.8"), c.SOOT)
    head.mark(band(0.7, "-2.4,-3.1 0,-3.4 2.3,-3.3"), "#f07428")


def poacher(pen: Pen) -> None:
    quiver = pen.at(-1.6, -13, turn=-32)
    for turn in (-13, 0, 13):
        quiver.at(0, 0, turn=turn).part(union(band(0.4, "0,0 0,-8"), gouge(1.3, "0,-6.6 0,-10")), c.LINEN)
    quiver.part(slab(-1.7, -5.4, 3.4, 9, 0.6), c.LEATHER)
    body.legs(pen, c.LEATHER, apart=3, width=1.9)
    crouch = pen.at(-1, 0.6, turn=8)
    body.belt(crouch, body.tunic(crouch, "#a87c44", 3.4, -6.4))
    body.mantle(crouch, "#4c8854")
    hare = pen.at(5.8, -8)
    hare.part(union(ellipse(0, 0, 1.6, 3), band(0.8, "0,-2 0,-4.4"), gouge(1, "-0.4,4 -1.2,7; 0.5,4 1.2,7")), "#d8b890")
    hare.part(ellipse(0.2, 3.2, 1.3, 1.4), "#d8b890")
    hare.part(spots(0.75, "1.4,-2"), c.LINEN)
    hare.folds("0.2,3.1 1,3.2", alpha=1)
    body.arm(pen, "#a87c44", "3.4,-12.4 4.8,-11.4 5.8,-12.6", width=2)
    body.arm(pen, "#a87c44", "-2,-12.6 -4.6,-10.4 -2.6,-8.6", width=2)
    head = pen.at(1.8, -17.8, turn=4)
    body.face(head, "sly", "long")
    body.feather(head, "#e08c34", "0,-3.6 -1.4,-6 -4,-7", 1.4)
    body.hood(head, "#4c8854")


def herbwife(pen: Pen) -> None:
    body.gown(pen.at(-0.8, 0, 0.95), "#6c9c48", 3.6, 6)
    body.apron(pen.at(-0.8, 0, 0.95), "#ecdcb0", 2.6)
    pen.part(cut("-0.6,-16 3,-14 2.6,-11.4! 0,-10.2! -4.6,-10.6! -4.2,-14"), "#9460b4")
    pen.part(gouge(1.5, "4.4,-8 1.8,-12; 4.6,-8 4.4,-13.6; 5,-8 7.6,-12.6"), c.MOSS)
    for x, y, colour in ((3, -10.6, c.LINEN), (5.8, -11.8, "#c484e8"), (6.8, -9.6, c.GOLD), (4.6, -9.6, c.RED)):
        pen.part(flower(x, y, 1.25), colour)
    pen.part(cut("1.2,-8.6! 8,-8.6! 7,-5 2.2,-5"), "#c8903c")
    pen.folds("1.6,-7.4 7.6,-7.4; 2,-6.1 7.2,-6.1; 3.6,-8.6 3.8,-4.8; 5.8,-8.6 5.6,-4.8")
    body.arm(pen, "#6c9c48", "-3.2,-12 -2.6,-9 1,-8.2", width=2.2)
    head = pen.at(0, -17.2, 0.97, 5)
    body.face(head, "merry", "long")
    body.locks(head, "#e4e0d8")
    head.part(cut("-5.8,0! -4.8,-2 -3,-3! -2,-5.2 1.6,-5.4 2.8,-3.2! 4.6,-2.6 5.8,-1! 3,-1.7 -2,-1.5"), c.STRAW)
    head.part(band(0.8, "-2.6,-3.1 0,-3.2 2.5,-3.4"), "#9460b4")
    head.part(flower(-1.6, -3.4, 1.2), c.LINEN)


def woodcutter(pen: Pen) -> None:
    pen.wood(band(0.95, "1,-9.6 -5,-22.6"), c.PALE_WOOD, upright=True)
    pen.part(cut("-3.6,-22.8! -6,-22.8 -7.6,-23.8! -8.4,-21 -7,-18.2! -5.8,-20 -2.9,-21!"), c.STEEL, shine=0.9)
    stout = pen.at(0.8, 0)
    body.legs(stout, c.GREEN, apart=2.8, width=2.6)
    shirt = body.tunic(stout, "#d8642c", 4.4, -6)
    checks = band(0.8, "-2.4,-16 -2.8,-5; 0.4,-16 0.4,-5; 3,-16 3.4,-5; -6,-13 6,-13; -6,-7.4 6,-7.4")
    stout.mark(checks & shirt, c.WINE, 0.45)
    body.belt(stout, shirt)
    for x, y in ((4.6, -8.8), (6.9, -9.4), (5.5, -11.2)):
        pen.part(ellipse(x, y, 1.4), c.BARK)
        pen.mark(ellipse(x, y, 1), c.PALE_WOOD)
        pen.mark(ellipse(x, y, 0.3), c.OAK)
    pen.part(ellipse(5.8, -7.4, 1.2, 0.85), c.SKIN)
    body.arm(pen, "#d8642c", "-2.8,-14 -4.2,-11 -0.4,-12.2", width=2.8)
    head = pen.at(1.6, -18.6)
    body.face(head, "glad", "round")
    body.beard(head, "#8c4c24", 5)
    head.part(cut("-3.3,-1.6! -2.4,-4.2 0,-5.2 2.4,-4.2 3.3,-1.8!"), c.GREEN)
    head.part(band(1.3, "-3.1,-1.7 0,-2.3 3,-2"), c.PALE_WOOD)


def pilgrim(pen: Pen) -> None:
    pen.wood(union(band(0.8, "5.8,-0.4 6.4,-23.6"), spots(0.8, "6.4,-23.8")), upright=True)
    pen.part(union(ellipse(7, -15.4, 1.4), spots(0.9, "6.9,-17.2")), c.OCHRE)
    body.legs(pen, c.SKIN, c.LEATHER, 2.6, 1.7)
    body.arm(pen, "#98a4b8", "2.8,-13.6 4.4,-11.2 6,-12")
    body.tunic(pen, "#98a4b8", 3.6, -3)
    pen.part(band(0.6, "2.6,-14 -3,-8.6"), c.LEATHER)
    pen.part(slab(-5.6, -9.2, 4.2, 3.8, 0.9), c.PALE_WOOD)
    pen.part(cut("-5.5,-9.1! -1.5,-9.1! -2,-7.6 -3.5,-7 -5,-7.6"), c.OAK)
    pen.mark(spots(0.4, "-3.5,-7.5"), c.GOLD)
    body.mantle(pen, c.LEATHER)
    head = pen.at(-0.4, -18.2, turn=-5)
    body.face(head, "glad", "long")
    body.locks(head, "#b4b4b8")
    head.part(cut("-6.2,-1! -3,-3! -2,-5.2 1.6,-5.4 3,-3.2! 5.8,-2! 0,-1.6"), c.LEATHER)
    shell = union(cut("0.6,-2! -1.3,-4! 2.5,-4!"), spots(0.7, "-0.7,-4.1 0.1,-4.7 1.1,-4.7 1.9,-4.1"))
    head.part(shell, c.LINEN)
    head.folds("0.6,-2.4 -0.3,-4.4; 0.6,-2.4 0.6,-4.8; 0.6,-2.4 1.5,-4.4", 0.2)


PAINTERS: list[Painter] = [hermit, charcoal_burner, poacher, herbwife, woodcutter, pilgrim]
