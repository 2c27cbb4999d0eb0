"""The people of Fountain Dale, and the Northmen who have landed there."""

from tabletop.paint.colour import Colour, lit
from tabletop.paint.paths import band, cut, gouge, limb, spots
from tabletop.paint.shapes import around, ellipse, ring, slab, star, union
from tabletop.robin_hood.paint.pieces import palette as c
from tabletop.robin_hood.paint.pieces.pen import Painter, Pen
from tabletop.robin_hood.paint.pieces.people import anatomy as body

HABIT = "#96602f"
FLAXEN = "#f0cc70"
GINGER = "#d8702c"


def tonsure(head: Pen, colour: Colour) -> None:
    head.part(cut("3.3,-1.4! 3,-2.6! 0,-2.5 -3,-2.7! -3.8,-0.4 -3.1,1.8! -2.1,0.6 -1.7,-1.3! 0.8,-1.7"), colour)
    head.part(cut("-2.7,-2.5! -1.8,-3.9 0.2,-4.4 2,-3.9 2.8,-2.5! 0,-2.4"), c.SKIN, shine=0.8)


def habit(pen: Pen, colour: Colour, girth: float) -> None:
    """A monk's gown, with its cowl and knotted cord."""
    pen.part(union(ellipse(-1.8, -0.6, 1.6, 0.7), ellipse(2.6, -0.6, 1.8, 0.7)), c.TANNED)
    right, left = f"3.4,-15 {girth},-9.6 {girth - 0.2},-5 {girth},-1.4!", f"{-girth},-1.4! {0.2 - girth},-5"
    gown = cut(f"0,-16.2 {right} 0,-0.9 {left} {-girth},-9.6 -3.4,-15")
    pen.part(gown, colour)
    pen.folds("-2.6,-7 -3,-1.4; 3,-7 3.2,-1.4")
    pen.part(union(band(0.7, "-9,-9.6 0.6,-7.8 9,-9.6") & gown, band(0.6, "0.8,-7.8 0.4,-3.4")), c.PALE_WOOD)
    pen.part(spots(0.55, "0.8,-7.8 0.5,-5 0.4,-3.3"), c.PALE_WOOD)
    pen.part(cut("0,-17 3.8,-16 4.2,-14 0.6,-12.6 -4,-13.8 -5,-16.6"), lit(colour, -0.2))


def apple(pen: Pen, colour: Colour = "#dc3c2c") -> None:
    """An apple 2 across, centred on 0,0."""
    pen.part(union(ellipse(-0.3, 0, 0.8, 0.95), ellipse(0.3, 0, 0.8, 0.95)), colour, shine=0.7)


def round_shield(pen: Pen, field: Colour, stripe: Colour) -> None:
    """A shield 8 across, with its boss at 0,0."""
    pen.part(ellipse(0, 0, 4), c.IRON)
    pen.mark(ellipse(0, 0, 3.4), field)
    pen.mark(around(slab(0, 0, 4, 4), 2) & ellipse(0, 0, 3.4), stripe)
    pen.part(ellipse(0, 0, 1.1), c.STEEL, shine=0.9)


def abbot(pen: Pen) -> None:
    pen.part(band(0.8, "6,-0.4 6,-19.6 7.6,-21.2 6.8,-23.2 4.9,-22.8 5,-21.3 5.9,-21.4"), c.GOLD, shine=0.7)
    body.gown(pen, c.LINEN, 3.6, 5.2)
    pen.part(cut("0,-16.4 -4,-15 -5.8,-9 -6.2,-2.4! -1.6,-3! -0.6,-13! 1.8,-13! 3,-3! 5.2,-2.8! 4.6,-14"), c.GREEN)
    pen.part(band(0.9, "-1.6,-3.2 -0.7,-13.6; 3,-3.2 1.9,-13.6"), c.GOLD)
    pen.part(band(0.7, "0.6,-12.6 0.6,-9.2; -0.4,-11.4 1.6,-11.4"), c.RED)
    body.arm(pen, c.GREEN, "3.4,-14 4.8,-11.6 6,-12.6")
    head = pen.at(0, -17.2, 0.95)
    body.face(head, "calm", "long")
    body.locks(head, "#e4e4e8")
    head.part(cut("-3,-2! -3.4,-5 0,-8.2! 3.4,-5 3,-2! 0,-2.2"), c.LINEN)
    head.part(band(1, "-2.8,-2.3 0,-2.5 2.8,-2.3; 0.1,-2.6 0,-7.2"), c.GOLD)


def cellarer(pen: Pen) -> None:
    habit(pen, "#585468", 5.4)
    body.apron(pen.at(0, 0.8), wide=2.6)
    body.arm(pen, "#585468", "3.6,-13.6 5.6,-11.6 6.2,-13")
    pen.part(cut("5.2,-18! 7.6,-18! 7.2,-16.8! 8.2,-15 7.4,-13.6! 5.4,-13.6! 4.8,-15 5.6,-16.8!"), "#d86c38")
    pen.wood(ellipse(-4.4, -9.4, 3.2), c.OAK, upright=True)
    pen.part(ring(-4.4, -9.4, 2.8, 0.6), c.IRON)
    pen.part(band(0.8, "-4.4,-9 -4.4,-7.8"), c.GOLD)
    pen.part(ellipse(-4.2, -6, 1.3, 0.9), c.SKIN)
    head = pen.at(0.3, -18, turn=-4)
    body.face(head, "merry", "round")
    tonsure(head, c.SOOT)


def novice(pen: Pen) -> None:
    pen = pen.at(0, 0, 0.92)
    pen.wood(band(0.7, "5.4,-5 6,-19"), upright=True)
    pen.part(cut("4.6,-6! 6.2,-6! 7.6,-0.2! 3.4,-0.2!"), c.STRAW)
    pen.folds("5,-5 4.6,-0.6; 5.8,-5 6.4,-0.6")
    habit(pen, "#e8e0cc", 3.9)
    body.arm(pen, "#e8e0cc", "3,-13.6 4.2,-11 5.7,-12")
    pen.at(-3, -10.6, turn=-10).part(slab(-2, -2.4, 4, 4.8, 0.3), c.RED)
    body.arm(pen, "#e8e0cc", "-4,-13.4 -5.4,-9.8 -2.8,-8.4", width=2)
    head = pen.at(0, -18.4, 1.06, 5)
    body.face(head, "glad")
    tonsure(head, GINGER)


def orchard_wife(pen: Pen) -> None:
    body.gown(pen, c.MOSS, 3.2, 5.6)
    body.apron(pen)
    body.arm(pen, c.MOSS, "2.8,-14 5.2,-12.4 6,-14.4", width=2)
    apple(pen.at(6.2, -16.2, 1.3))
    for x, y in ((-6, -10.6), (-2.4, -10.6), (-4.2, -11.4)):
        apple(pen.at(x, y, 1.15))
    pen.part(cut("-7.6,-10! -0.8,-10! -1.8,-6! -6.6,-6!"), c.OCHRE)
    pen.folds("-7.2,-8.7 -1.2,-8.7; -7,-7.4 -1.4,-7.4; -5.4,-10 -5,-6; -3,-10 -3.4,-6")
    head = pen.at(0, -18)
    body.face(head, "merry")
    body.locks(head, c.LEATHER)
    head.part(cut("-5.4,-1.4! -3,-3! -1.8,-5.2 1.8,-5.3 3,-3.1! 5.4,-1.8! 0,-1.8"), c.STRAW)
    head.part(band(0.7, "-2.7,-3.1 0,-3 2.7,-3.2"), c.RED)


def ferrywoman(pen: Pen) -> None:
    pen.wood(union(band(0.8, "5.6,-0.4 6,-18"), limb(1.2, 2.6, "6,-17 6.1,-22.6")), c.PALE_WOOD, upright=True)
    body.legs(pen, c.SKIN, c.SOOT, 2.2, 1.9)
    body.arm(pen, c.LINEN, "2.8,-14 4.4,-11.4 5.9,-12.6")
    dress = body.tunic(pen, c.BLUE, 3.7, -3.8)
    pen.mark(band(0.8, "-6,-5 0,-4.4 6,-5") & dress, c.LINEN)
    body.belt(pen, dress, c.RED)
    body.arm(pen, c.LINEN, "-3,-14 -5.8,-11.6 -3.4,-9.8")
    pen.part(ring(-4, -7.4, 1.6, 0.8, 2), c.PALE_WOOD)
    head = pen.at(0, -18.2)
    body.face(head, "stern", skin=c.TANNED)
    body.kerchief(head, c.TEAL)


def eel_catcher(pen: Pen) -> None:
    pen.wood(band(0.7, "-5.8,-0.4 -5.8,-19.6"), upright=True)
    pen.part(band(0.6, "-7,-22.2 -7,-19.6! -4.6,-19.6! -4.6,-22.2; -5.8,-19.6 -5.8,-23"), c.STEEL)
    body.legs(pen, c.BARK, c.SOOT, 2.3, 2.6)
    body.belt(pen, body.tunic(pen, "#8c9858", 3.6, -6), c.STRAW)
    body.patch(pen, -1.6, -7.4, c.OCHRE)
    body.arm(pen, "#8c9858", "-2.8,-14 -4.4,-11.4 -5.7,-12")
    pen.part(limb(1.9, 0.5, "6.4,-16.4 6,-13 7.4,-10 5.8,-7 7.2,-4"), "#486880", shine=0.7)
    pen.mark(spots(0.3, "6.8,-16.5"), c.LINEN)
    body.arm(pen, "#8c9858", "2.8,-14 4.4,-12 6,-13.6")
    head = pen.at(0.4, -18, turn=4)
    body.face(head, "sly", "long", c.TANNED)
    body.beard(head, "#c4c4c0", 4)
    head.part(cut("-3.4,-1.6! -2.6,-4.4 0.4,-5.2 2.8,-4 3.3,-1.9!"), c.LEATHER)
    head.part(band(1.2, "-3.3,-1.7 0,-2.3 3.2,-2"), c.OAK)


def _war_axe(pen: Pen) -> None:
    pen.wood(band(0.9, "5.4,-4 5.4,-22"), upright=True)
    pen.part(cut("4.6,-21.2! 6.4,-21.2 8.4,-22.2! 8.8,-19.6 8,-16.6! 6.8,-19 4.6,-19.4!"), c.STEEL, shine=0.9)


def northman(pen: Pen) -> None:
    _war_axe(pen)
    body.legs(pen, c.PALE_WOOD, c.BARK, 2.7, 2.6)
    pen.folds("-3.8,-4.6 -1.6,-3.4; -3.8,-3 -1.6,-2.2; 1.6,-4.6 3.8,-3.4; 1.6,-3 3.8,-2.2")
    body.arm(pen, "#345884", "3,-14 4.6,-11.4 5.4,-12.6")
    body.belt(pen, body.tunic(pen, "#345884", 4.4))
    body.mantle(pen, "#a09484")
    head = pen.at(0, -18.2)
    body.face(head, "stern", "round")
    body.locks(head, GINGER)
    body.beard(head, GINGER, 6.6)
    head.part(cut("-3.5,-1.6! -2.6,-4.4 0,-6.4! 2.7,-4.4 3.5,-1.6!"), "#9aa6b4", shine=0.8)
    head.part(band(0.8, "-3.3,-1.7 0,-1.9 3.3,-1.7; 0,-5.8 0.8,-3.6 0.9,0.2"), c.OCHRE)
    round_shield(pen.at(-4, -9, 1.05), c.GOLD, c.SOOT)


def jarl(pen: Pen) -> None:
    pen.part(cut("-3,-16! 3,-16! 5.6,-9 6,-1.6! 0,-2.2 -7.6,-1.4! -6.4,-9"), c.WINE)
    _war_axe(pen)
    body.legs(pen, c.SOOT, c.LEATHER, 2.4)
    mail = body.tunic(pen, "#9aa6b4", 3.5, -4.4)
    pen.dabs(mail.buffer(-0.5), ring(0, 0, 0.3, 0.12), c.IRON, 110)
    body.belt(pen, mail, c.GOLD)
    body.arm(pen, c.TEAL, "3,-14 4.4,-11.4 5.4,-12.6")
    body.arm(pen, c.TEAL, "-3.2,-14 -5.8,-11.6 -3.4,-9.8")
    body.mantle(pen, c.LINEN)
    head = pen.at(0, -18.6)
    body.face(head, "stern")
    body.hair(head, "#c4c4c8")
    for y in (6.4, 5, 3.6, 2.2):
        head.part(spots(0.95, f"-2.7,{y} 3,{y + 0.4}"), "#c4c4c8")
    head.part(union(band(0.9, "-3.4,-2 0,-2.7 3.1,-2.3"), star(0.8, -3.4, 1.7, 4, 0.55)), c.GOLD, shine=0.8)


def skald(pen: Pen) -> None:
    pen.part(cut("-3,-16! 2,-16! 3,-3! -2,-2.2 -7.2,-2.6! -5.8,-10"), c.TEAL)
    body.legs(pen, c.SOOT, c.LEATHER)
    coat = body.tunic(pen, c.OCHRE, 3.6, -4.6)
    pen.mark(band(0.9, "-6,-5.6 0,-4.9 6,-5.6") & coat, c.RED)
    head = pen.at(-0.6, -18.4, turn=-10)
    body.face(head, "calm", "long")
    body.hair(head, "#e4e4e8")
    body.beard(head, "#e4e4e8", 5.6)
    head.part(band(0.7, "-3.4,-1.6 0,-2.5 3,-2.2"), c.RED)
    lyre = pen.at(4.4, -10.6, turn=16)
    lyre.wood(slab(-2.5, -5.6, 5, 10, 1.8), c.LEATHER, upright=True)
    lyre.mark(slab(-1.5, -4.4, 3, 4.6, 1), c.DARK)
    lyre.mark(band(0.2, "-1,-4.8 -0.5,3; 0,-4.8 0,3; 1,-4.8 0.5,3"), c.LINEN)
    lyre.mark(gouge(0.7, "-1.2,3 1.2,3"), c.GOLD)
    body.arm(pen, c.OCHRE, "-3,-13.6 -2,-10 2.4,-9.6")


PAINTERS: list[Painter] = [abbot, cellarer, novice, orchard_wife, ferrywoman, eel_catcher, northman, jarl, skald]
