"""Items that outlaws carry on their quests, each about 20 across and drawn about 0,0."""

from tabletop.paint.paths import band, cut, gouge, limb, spots
from tabletop.paint.shapes import ellipse, mirrored, slab, star, union
from tabletop.robin_hood.paint.pieces import palette as c
from tabletop.robin_hood.paint.pieces.pen import Painter, Pen
from tabletop.robin_hood.paint.pieces.people import anatomy as body
from tabletop.robin_hood.paint.pieces.people import dale_folk
from tabletop.robin_hood.paint.pieces.things import places, tokens

SHOULDERS = cut("-8.6,9.4! -7.4,4 -3,1.4 3,1.4 7.4,4 8.6,9.4!")


def tuck(pen: Pen) -> None:
    pen.part(SHOULDERS, dale_folk.HABIT)
    pen.part(ellipse(0, 3, 6.8, 3.2), c.LEATHER)
    pen.part(band(0.9, "0.4,6 0.4,9; -0.8,7.2 1.6,7.2"), c.GOLD)
    head = pen.at(0, -1.8, 1.75)
    body.face(head, "merry", "round")
    dale_folk.tonsure(head, c.BARK)


def arrow(pen: Pen) -> None:
    pen = pen.at(0, 0, 1.1, -45)
    pen.cast(band(1.4, "-10,0 6,0"), c.STEEL)
    pen.cast(cut("11,0! 4,-3.4! 5.4,0! 4,3.4!"), "#e4eef6")
    pen.cast(cut("-3.4,-0.6! -6,-3.2! -11,-3.2! -9,-0.6!; -3.4,0.6! -6,3.2! -11,3.2! -9,0.6!"), "#e4eef6")
    pen.part(union(star(0, -4.6, 2.4, 4, 0.3), star(1, 4.4, 1.7, 4, 0.3)), "#ffffff")


def person(pen: Pen) -> None:
    tokens.medal(pen, c.TEAL)
    bust = union(ellipse(0, -2.4, 3.1, 3.5), cut("-6,8! -5,3.4 -1.4,1.6! -1.2,0! 1.2,0! 1.4,1.6! 5,3.4 6,8!"))
    pen.mark(bust & ellipse(0, 0, 7.7), c.LINEN)


def disguise(pen: Pen) -> None:
    pen.part(SHOULDERS, c.PURPLE)
    head = pen.at(0.6, -1.6, 1.75)
    body.face(head, "sly", "round")
    body.hood(head, c.PURPLE)
    head.part(band(2, "-1.4,-0.1 2.6,-0.1"), c.SOOT)
    head.mark(union(ellipse(-0.4, -0.1, 0.6, 0.4), ellipse(2, -0.1, 0.55, 0.4)), c.LINEN)
    body.beard(head, "#e4e4e8", 5.8)


def bucket(pen: Pen) -> None:
    pen.part(band(0.9, "-6.8,-2.6 -4.6,-8 0,-9.6 4.6,-8 6.8,-2.6"), c.PALE_WOOD)
    pen.wood(cut("-7,-2.6! 7,-2.6! 5.4,8! 0,9.4 -5.4,8!"), "#c08c4c", upright=True)
    pen.folds("-3.8,-1 -3,8.6; 0,0 0,9.2; 3.8,-1 3,8.6")
    pen.part(band(1.1, "-6.3,1.4 0,2.8 6.3,1.4; -5.5,6 0,7.3 5.5,6"), c.IRON, shine=0.7)
    pen.part(ellipse(0, -2.6, 7, 2.4), c.PALE_WOOD)
    pen.part(ellipse(0, -2.5, 5.8, 1.6), c.WATER, shine=0.8)


def seal(pen: Pen) -> None:
    pen.cast(star(0, 6, 7.4, 9, 0.9) & ellipse(0, 6.4, 8, 3.4), c.RED)
    pen.wood(union(ellipse(0, -6.4, 3.6, 3.2), limb(2, 3.6, "0,-4 0,1")), c.BARK, upright=True)
    pen.cast(cut("-2.4,0! 2.4,0! 5.2,3.4! 5.2,6! 0,7 -5.2,6! -5.2,3.4!"), c.GOLD)
    pen.mark(star(0, 3.8, 2.3, 4), "#b07818")


def crown(pen: Pen) -> None:
    pen.part(ellipse(0, 0, 6.4, 5), c.WINE)
    points = mirrored(cut("0,-6.6! 2.8,0! 5,-4! 6,0.6! 9.2,-4.4! 7.6,6! 0,7!"))
    pen.cast(union(points, mirrored(spots(1.1, "0,-7 5,-4.4 9.2,-4.8"))), c.GOLD)
    pen.part(band(2.4, "-7,6 0,6.8 7,6"), c.LINEN)
    pen.mark(mirrored(spots(0.4, "0,6.8 2.8,6.7 5.6,6.3")))
    pen.part(spots(1.4, "0,2.4"), c.RED, shine=0.9)
    pen.part(spots(1, "-4.6,2.6 4.6,2.6"), c.TEAL, shine=0.9)


def barrel(pen: Pen) -> None:
    pen.wood(cut("-5.6,-7.4! 5.6,-7.4! 7.6,0.4 5.6,8.2! 0,9.4 -5.6,8.2! -7.6,0.4"), "#c08444", upright=True)
    pen.mark(mirrored(gouge(0.35, "1.2,-6 1.6,1 1.2,9; 3.6,-6 4.9,1 3.6,8.6")), c.BARK)
    pen.part(band(1.2, "-6.7,-3.6 0,-2.2 6.7,-3.6; -6.7,4.4 0,5.8 6.7,4.4"), c.IRON, shine=0.7)
    pen.wood(ellipse(0, -7.4, 5.6, 1.9), c.PALE_WOOD)
    pen.part(spots(1, "0,1.8"), c.BARK)


def feather(pen: Pen) -> None:
    pen = pen.at(0, 0, turn=40)
    vane = cut("0,7! -3.4,3 -4,-1! -2,-0.6! -4,-2.8! -2.8,-8 1,-12! 3.4,-6 3.8,0! 1.8,1.4! 3.6,1.8! 2.4,5")
    pen.part(vane, c.LINEN)
    pen.mark(vane & ellipse(0, -11, 7, 6), c.RED)
    pen.folds("0,3 -2.8,0.6; 0,-3 -2.8,-5.6; 0,-1 2.8,-3.6; 0,5 2,3.2", alpha=0.3)
    pen.part(limb(0.9, 0.3, "0.4,11.4 -0.2,2 0.4,-9"), c.PALE_WOOD)


def apple(pen: Pen) -> None:
    pen.part(cut("0,-4.4! 4,-6 7.8,-2.6 7.4,4 3.6,8.8 0,8.4 -3.6,8.8 -7.4,4 -7.8,-2.6 -4,-6"), "#dc3c2c", shine=0.6)
    pen.mark(gouge(1.4, "-3.6,-3.8 -5.6,-1.6 -5.6,1.6"), c.LINEN, 0.8)
    pen.wood(limb(0.8, 1.2, "0,-3.8 -0.2,-6.6 -1.4,-9"), c.BARK)
    body.feather(pen, c.MOSS, "0.2,-6.4 3,-8.6 6.6,-8.6", 2.8)


def scroll(pen: Pen) -> None:
    pen = pen.at(0, 0, turn=-8)
    pen.part(slab(-6.2, -7, 12.4, 14), "#f4e4b8")
    pen.folds("-4,-3.4 4,-3.4; -4,-1.2 4,-1.2; -4,1 4,1; -4,3.2 0,3.2", 0.55, 0.6)
    pen.wood(band(1.3, "-8.6,-7.2 8.6,-7.2; -8.6,7.2 8.6,7.2"), c.LEATHER)
    pen.part(union(slab(-6.8, -8.8, 13.6, 3.2, 1), slab(-6.8, 5.6, 13.6, 3.2, 1)), "#e8d098")
    pen.cast(star(3.4, 4, 2.2, 9, 0.9), c.RED)


def torch(pen: Pen) -> None:
    pen = pen.at(0, 0, turn=20)
    pen.wood(limb(2.8, 1.6, "0,0 0,11"), c.OAK, upright=True)
    places.flames(pen.at(0, -0.6, 0.95))
    pen.part(cut("-3,-1! 3,-1! 2,3.2! -2,3.2!"), c.IRON)
    pen.folds("-2.6,0.4 2.6,0.4; -2.2,1.8 2.2,1.8", alpha=0.7)


PAINTERS: list[Painter] = [tuck, arrow, person, disguise, bucket, seal, crown, barrel, feather, apple, scroll, torch]
