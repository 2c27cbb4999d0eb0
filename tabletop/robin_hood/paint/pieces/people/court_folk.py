"""The court and its followers, whom an adventure can put on a tile."""

from tabletop.paint.colour import lit
from tabletop.paint.paths import band, cut, gouge, limb, spots
from tabletop.paint.shapes import ellipse, slab, star, union
from tabletop.robin_hood.paint.pieces import palette as c
from tabletop.robin_hood.paint.pieces.pen import Painter, Pen, flower
from tabletop.robin_hood.paint.pieces.people import anatomy as body
from tabletop.robin_hood.paint.pieces.people.castle_folk import heater

KINGS_BEARD = "#cc7c30"
RAVEN_BLACK = "#2c2834"


def _kings_face(head: Pen) -> None:
    body.face(head, "glad", "long")
    body.locks(head, KINGS_BEARD)
    body.beard(head, KINGS_BEARD, 4.8)


def king(pen: Pen) -> None:
    pen = pen.at(0, 0, 1.03)
    pen.part(cut("-3,-17! 3,-17! 6,-9 6.6,-1.4! 0,-2 -7.4,-1.2! -6.2,-9"), c.RED)
    body.legs(pen, c.STEEL, c.IRON, 2.6)
    tall = pen.at(0, -0.8)
    surcoat = body.tunic(tall, c.LINEN, 3.9, -3.6)
    tall.mark(band(1.5, "0.4,-14 0.4,-4; -2.6,-11.6 3.4,-11.6") & surcoat, c.RED)
    body.belt(tall, surcoat, c.LEATHER, -8.2)
    pen.part(cut("5.2,-9! 6.8,-9! 6.7,-2 6,-0.2! 5.3,-2"), c.STEEL, shine=0.9)
    pen.part(band(0.8, "4.2,-9.2 7.8,-9.2; 6,-9.2 6,-12.6"), c.GOLD)
    body.arm(pen, c.STEEL, "3.6,-14.8 5.6,-13.4 6,-11.2")
    body.arm(pen, c.STEEL, "-3.4,-14.8 -6,-12 -3.6,-9.8")
    head = pen.at(0, -19, 0.92)
    _kings_face(head)
    points = "-3.8,-5.8! -1.9,-4! 0,-6.4! 1.9,-4! 3.8,-5.8!"
    head.part(cut(f"-3.2,-1.9! {points} 3.2,-1.9! 0,-2.1"), c.GOLD, shine=0.8)
    head.mark(spots(0.5, "-1.9,-2.9 0,-3.2 1.9,-2.9"), c.RED)


def stranger(pen: Pen) -> None:
    pen, grey = pen.at(0, 0, 1.03), "#6c7078"
    pen.wood(band(0.9, "6.2,-0.4 6.2,-21"), upright=True)
    body.legs(pen, c.STEEL, c.IRON, 2.6)
    pen.part(cut("0,-17.4 4,-15.6 5,-9 5.4,-2.6! 0,-2.4 -6.6,-2.2! -5.6,-9 -4.2,-15.6"), grey)
    pen.part(cut("0.8,-12! 2.6,-2.5! -0.6,-2.4!"), c.LINEN)
    pen.mark(gouge(0.8, "0.9,-8 1,-2.8"), c.RED)
    pen.folds("-2.6,-12 -4,-3; 3.2,-10 4,-3")
    body.arm(pen, grey, "3.4,-14.6 4.8,-12 6.2,-13", width=2.7)
    head = pen.at(0, -19, 0.95)
    _kings_face(head)
    head.mark(ellipse(0.5, -0.8, 2.9, 1.7), c.DARK, 0.5)
    body.hood(head, lit(grey, -0.15))
    head.part(cut("-2.6,-0.8! -2,-3.4 0.8,-4.4 3.4,-3.2 4,-0.8! 0.9,-1.2"), lit(grey, -0.15))
    pen.part(spots(0.8, "0.7,-14"), c.GOLD, shine=0.9)


def sheriff(pen: Pen) -> None:
    pen.part(cut("-4.6,-18.6! 0,-16! 4.8,-18.6! 4,-15! 6,-9 6.4,-1.2! 0,-2 -7.4,-1! -6,-9 -4,-15!"), RAVEN_BLACK)
    body.legs(pen, RAVEN_BLACK, RAVEN_BLACK, 2.3)
    robe = body.tunic(pen, c.RED, 4.1, -4)
    pen.part(band(1.3, "-6,-4.6 0,-3.9 6,-4.6") & robe, RAVEN_BLACK)
    body.belt(pen, robe, RAVEN_BLACK, -8.4)
    pen.part(band(0.9, "6,-8.6 6.6,-17"), c.LINEN)
    pen.part(spots(1.1, "6.7,-17.6"), c.GOLD, shine=0.9)
    body.arm(pen, c.RED, "3.4,-14 4.8,-11.2 6.2,-12", RAVEN_BLACK)
    body.arm(pen, c.RED, "-3.4,-14 -6,-11.4 -3.6,-9.2", RAVEN_BLACK)
    pen.part(union(band(0.7, "-2.8,-15 -1.6,-12.4 0.6,-11.6 2.4,-12.6 3,-15"), spots(1.2, "0.6,-11")), c.GOLD)
    sheriff_head(pen.at(0, -18.4, 0.96, -6))


def sheriff_head(head: Pen) -> None:
    body.face(head, "sly", "long", "#f0d0b0")
    body.locks(head, RAVEN_BLACK)
    head.part(cut("-0.2,2.8! 1.9,2.7! 1.2,5.2!"), RAVEN_BLACK)
    body.moustache(head, RAVEN_BLACK)
    body.feather(head, c.RED, "1,-4 -1.8,-6.2 -5.6,-5.2", 2)
    head.part(cut("3.8,-2! 3.8,-4.2 0.6,-5 -3.6,-4.4 -4.2,-1.7! 0,-2.1"), RAVEN_BLACK)
    head.part(spots(0.7, "1.6,-3.4"), c.GOLD, shine=0.9)


def bride(pen: Pen) -> None:
    pen.part(cut("0,-22 -4,-20.6 -5.6,-14 -7.8,-5! -4,-5.6 0,-8! 4.6,-12! 3.6,-20"), "#dce8f4")
    pen.folds("-4,-18 -5,-12 -6.2,-6.4", alpha=0.25)
    dress = body.gown(pen, "#fffaf0", 2.2, 6.4)
    pen.mark(band(1, "-7,-2.2 0,-1.6 7,-2.2") & dress, "#8cb4e8")
    pen.part(band(0.7, "-2.1,-11.2 0.6,-10.4! 2.1,-11.2"), c.GOLD)
    body.arm(pen, "#fffaf0", "-2.6,-14 -2.6,-10.8 1.6,-10", width=1.9)
    pen.part(ellipse(3.4, -11.6, 2.3, 2), c.GREEN)
    for x, y, colour in ((2.2, -12, "#ec84b0"), (4.6, -11.2, c.GOLD), (3.9, -13, c.RED)):
        pen.part(flower(x, y, 1.15), colour)
    head = pen.at(0.2, -18, 0.95, -4)
    body.face(head, "glad")
    body.hair(head, c.STRAW)
    for x, y, colour in ((-3, -2, "#ec84b0"), (-1.3, -3.1, c.LINEN), (0.7, -3.4, "#ec84b0"), (2.5, -2.9, c.LINEN)):
        head.part(flower(x, y, 1.15), colour)


def knight(pen: Pen) -> None:
    pen.wood(limb(1.1, 0.6, "5.4,-0.4 5.4,-24"), c.PALE_WOOD, upright=True)
    pen.part(cut("5.6,-23! 9,-22.2! 7.6,-21.2! 9,-20! 5.6,-19.8!"), c.GOLD)
    body.legs(pen, c.STEEL, c.IRON, 2.6)
    body.arm(pen, c.STEEL, "3,-14 4.6,-11.4 5.4,-12.6", c.IRON)
    coat = body.tunic(pen, c.BLUE, 4, -4.4)
    pen.mark(slab(0.6, -17, 6, 14) & coat, c.LINEN, 0.9)
    body.belt(pen, coat)
    pen.part(spots(1.7, "-3.6,-14.6 3.6,-14.6"), c.STEEL, shine=0.8)
    head = pen.at(0, -18.2, 0.95)
    body.feather(head, c.BLUE, "0.4,-4 -1.6,-6.4 -4.6,-5.8 -5.8,-3", 2.3)
    body.face(head, "glad")
    body.hood(head, c.STEEL, tail=False)
    body.moustache(head, "#b4b4b8")
    head.part(cut("-3,-1.6! -1,-4.2 4.6,-4! 3.4,-1.8! 0.6,-2"), "#9aa6b4", shine=0.8)
    heater(pen.at(-4.2, -9, 1.1, 8), c.BLUE, c.LINEN)


def herald(pen: Pen) -> None:
    body.legs(pen, c.RED, c.SOOT, 2, 1.9)
    tabard = body.tunic(pen, c.GOLD, 3.9)
    pen.mark(union(slab(-6, -17, 6.2, 6.4), slab(0.2, -10.6, 6, 7)) & tabard, c.RED)
    pen.mark(union(star(-1.9, -12.6, 1.2, 4), star(2.4, -7.8, 1.2, 4)), c.GOLD)
    body.arm(pen, c.BLUE, "-3.2,-14 -5.8,-11.4 -3.6,-9.6")
    head = pen.at(-1, -18.4, 0.96, -12)
    body.face(head, "merry")
    body.locks(head, c.OCHRE)
    body.feather(head, c.LINEN, "0,-4 -2.6,-5.8 -5.4,-4.4", 1.8)
    head.part(cut("3.5,-2 3.6,-3.8 0.6,-4.9 -3.4,-3.8 -4,-1.7 -1,-2"), c.BLUE)
    pen.part(cut("4,-17.6! 7.6,-18.6! 7.8,-12.6! 6,-13.6! 4.2,-11.8!"), c.RED)
    pen.mark(star(5.9, -15.8, 1.2, 4), c.GOLD)
    pen.part(union(band(0.7, "0.6,-16.6 7,-18.6"), cut("5.4,-18.2! 8.2,-20.8! 9,-17.4!")), c.GOLD, shine=0.9)
    body.arm(pen, c.BLUE, "2.6,-13.6 3.6,-14 3,-16.8", width=1.9)


def archer(pen: Pen) -> None:
    pen.part(gouge(1.3, "-4.2,-17 -5.2,-20.6; -5.2,-16.6 -6.8,-19.8"), c.LINEN)
    pen.part(band(2.4, "-5,-16.4 -3,-9"), c.LEATHER)
    body.legs(pen, c.SOOT, c.LEATHER, 2.8)
    coat = body.tunic(pen, "#d86c38", 3.6, -6)
    pen.folds("-1.4,-14 -1.4,-10; 0.4,-14 0.4,-10; 2.2,-14 2.2,-10", alpha=0.3)
    body.belt(pen, coat)
    pen.mark(band(0.25, "4.4,-22 4.4,-2"), c.DARK)
    pen.wood(limb(1.2, 0.6, "7,-12 6.4,-17 4.4,-22; 7,-12 6.4,-7 4.4,-2"), c.PALE_WOOD, upright=True)
    body.arm(pen, c.LINEN, "2.8,-14 4.8,-12.4 6.9,-12")
    body.arm(pen, c.LINEN, "-2.8,-14 -4.6,-11 -2,-10")
    head = pen.at(0, -18.4, 0.96)
    body.face(head, "sly")
    body.locks(head, c.SOOT)
    body.feather(head, c.GOLD, "-1,-3.4 -2.4,-5.6 -4.4,-6.4", 1.4)
    head.part(cut("-3.7,-1.2! -2.6,-4.2 0.4,-4.8 3,-3.4 4.4,-1.8! 0,-1.9"), c.WINE)


def clerk(pen: Pen) -> None:
    body.gown(pen, "#404c6c", 3, 4.6)
    body.mantle(pen, c.LINEN)
    pen.part(cut("1.6,-12.6! 6.6,-12.8! 6.4,-8 7,-4! 2.2,-3.8! 2,-8"), "#f4e4b8")
    pen.folds("2.8,-10.4 5.6,-10.5; 2.8,-9 5.6,-9.1; 3,-7.6 5.6,-7.7")
    pen.part(band(1.4, "1.6,-12.6 6.8,-12.8"), "#e0c890")
    pen.part(spots(0.9, "4.8,-5.2"), c.RED)
    pen.part(spots(0.95, "6.8,-11.2"), c.SKIN)
    body.feather(pen, c.LINEN, "-4.2,-11 -5.8,-14.6 -6.4,-18", 1.7)
    body.arm(pen, "#404c6c", "-3,-12.6 -5,-9.4 -4.2,-11")
    head = pen.at(0.6, -18.2, turn=8)
    body.face(head, "sad", "long")
    body.locks(head, c.OAK)
    head.part(cut("-3.5,-1.2! -3,-4.2! 0,-4.9 3,-4.4! 3.3,-1.8! 0,-2"), RAVEN_BLACK)


def child(pen: Pen) -> None:
    small = pen.at(0, 0, 0.7)
    small.wood(band(1, "5,-1 7.6,-16"), upright=True)
    small.part(cut("6,-15! 6.2,-19 7.6,-21! 8.4,-19.6! 11.6,-17.4! 10.8,-15.8! 8.8,-16.4! 8.8,-14.6!"), c.LINEN)
    small.mark(union(spots(0.4, "8.6,-18.2"), gouge(1, "7,-20 6.1,-18 6,-15")), c.RED)
    body.legs(small, c.SKIN, c.LEATHER, 2.4, 2.4)
    body.tunic(small, c.TEAL, 4.4, -4.8)
    body.patch(small, -1.6, -7.4, c.GOLD)
    body.arm(small, c.TEAL, "3.4,-13.6 5,-11 6.8,-11.4", width=2.7)
    body.arm(small, c.TEAL, "-3.4,-13.6 -6.4,-13 -7.6,-16", width=2.7)
    head = pen.at(0, -13.6, 0.95, -6)
    body.face(head, "merry")
    body.hair(head, KINGS_BEARD)
    head.part(gouge(0.9, "-0.4,-3.6 0,-4.8 1.2,-5.2"), KINGS_BEARD)


PAINTERS: list[Painter] = [king, stranger, sheriff, bride, knight, herald, archer, clerk, child]
