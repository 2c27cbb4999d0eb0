"""Things to examine in Fountain Dale, drawn about the tile's centre and standing on y = 8."""

from tabletop.paint.paths import band, cut, gouge, limb, spots
from tabletop.paint.shapes import ellipse, mirrored, ring, slab, union
from tabletop.robin_hood.paint.pieces import palette as c
from tabletop.robin_hood.paint.pieces.pen import Painter, Pen, flower
from tabletop.robin_hood.paint.pieces.people.dale_folk import apple, round_shield
from tabletop.robin_hood.paint.pieces.things import items
from tabletop.robin_hood.paint.pieces.things.places import LEAF, bush, flames, masonry, rock, tuft


def bell_frame(pen: Pen) -> None:
    masonry(pen, slab(-7.6, 5.6, 15.2, 2.8))
    pen.wood(mirrored(band(1.6, "5.8,5.4 5.2,-5")), c.LEATHER, upright=True)
    pen.wood(band(1.4, "-5.6,-4.2 5.6,-4.2"), c.OAK)
    pen.part(band(0.5, "2,-4 3.8,0 3.6,5.4"), c.RED)
    items.bell(pen.at(0, 0.4, 0.48))
    pen.part(cut("-7.8,-4.8! -4.6,-8.8! 4.6,-8.8! 7.8,-4.8!"), "#5c74a4")
    pen.folds("-6.4,-6.2 6.4,-6.2; -5.4,-7.5 5.4,-7.5; -2.4,-8.6 -3.4,-5; 2.4,-8.6 3.4,-5; 0,-8.6 0,-5", 0.25)


def spring(pen: Pen) -> None:
    masonry(pen, cut("-5.6,4! -5.6,-3 -3.6,-7 0,-8.6 3.6,-7 5.6,-3 5.6,4!"))
    pen.wash(cut("-3,4! -3,-2.4 0,-5.6 3,-2.4 3,4!"), "#14242c", "#2c5460")
    pen.part(ellipse(0, 4.8, 8.4, 3.6), c.STONE)
    pen.part(ellipse(0, 4.4, 6.9, 2.4), c.WATER)
    pen.part(limb(1.2, 2.6, "0,-2.6 0.2,0 0,4"), "#a4e0ec", shine=0.8)
    pen.part(ellipse(0, -2.8, 1.4, 1), c.GOLD)
    pen.mark(union(ring(0, 4.5, 3.6, 0.25, 1.2), spots(0.45, "-1.6,3.4 1.7,3.2 0,4.4 -0.9,4.2 1,4.2")), "#ffffff")
    bush(pen, -5.6, -3.4, 2.2)
    bush(pen, 6, 0.6, 2)
    pen.part(flower(6.2, 0.2, 1), c.LINEN)


def tuck_hut(pen: Pen) -> None:
    pen.wood(slab(-6, -3, 12, 10.8, 0.4), "#b48850")
    pen.folds("-6,0 6,0; -6,2 6,2; -6,4 6,4; -6,6 6,6")
    pen.wood(cut("-2.8,7.8! -2.8,1.6 -0.4,-0.8 2,1.6 2,7.8!"), c.GREEN, upright=True)
    pen.mark(spots(0.4, "1,4"), c.GOLD)
    pen.part(band(0.8, "0,-7 0,-10.2; -1.1,-9.2 1.1,-9.2"), c.PALE_WOOD)
    thatch = cut("-8.4,-0.4! -5,-5 0,-7.8! 5,-5 8.4,-0.4! 4,-1 0,-2.4 -4,-1")
    pen.part(thatch, c.STRAW)
    pen.dabs(thatch.buffer(-0.6), gouge(0.25, "0,-0.7 0,0.7"), c.OCHRE, 220)
    pen.wood(slab(3.4, 2.8, 4.6, 5.6, 1.4), c.OAK, upright=True)
    pen.mark(band(0.45, "3.6,4.3 7.8,4.3; 3.6,7 7.8,7"), c.SOOT)
    bush(pen, -6, 6.4, 2.1)
    pen.part(flower(-6, 5.8, 1), c.RED)


def longship(pen: Pen) -> None:
    """Only the prow of a ship, run up on the shore."""
    pen.part(ellipse(-0.4, 7, 8.6, 1.6), c.WATER)
    pen.part(cut("0.6,-7! -1,-6! 0.6,-5! -0.6,-3.6! 1.4,-3! 0.6,-1.4! 3,-1! 3,-7.6!"), c.RED)
    prow = union(cut("-8.4,1! -2,1.4 3,0! 4.6,4 1,7.2 -8.4,7.4!"), limb(5, 2.8, "1.4,4 4,0.6 3,-3 2.6,-6.4"))
    pen.wood(prow, c.LEATHER)
    pen.folds("-8.4,4.6 0,4.6 4.2,1; -8.4,6 0.6,6 5,2.4")
    pen.part(gouge(0.7, "4.6,-5.6 7,-5.2 8.6,-5.8"), c.RED)
    pen.part(cut("1,-5.6! 0.4,-9.6! 2.6,-8.4! 5,-8.4 8,-7.4! 7.8,-6.4! 4.6,-6! 7,-4.4! 6,-3.6! 3,-4.4"), c.GOLD)
    pen.mark(spots(0.5, "3.6,-7.2"))
    for x, field in ((-6.4, c.GOLD), (-2.6, c.LINEN), (1.1, c.GOLD)):
        round_shield(pen.at(x, 2, 0.48), field, c.RED)


def beacon(pen: Pen) -> None:
    pen.wood(band(1.3, "-4.6,7 0,-0.6! 4.6,7"), c.LEATHER, upright=True)
    pen.wood(band(1.8, "0,7 0,-2"), c.OAK, upright=True)
    for turn in (-32, 30, -12, 10):
        pen.at(0, -2, turn=turn).wood(band(1.5, "0,0 0,-6.6"), c.PALE_WOOD, upright=True)
    pen.part(mirrored(band(0.7, "0,-1.2 3.4,-2.4 5,-6.4; 1,-1.4 1.8,-6; 0,-5.6 4.8,-6; 0,-3.2 3.8,-3.6")), c.SOOT)
    for x, y in ((-4.6, 6.8), (4.6, 6.8), (-1.6, 7), (1.6, 7.1)):
        rock(pen, x, y, 2, 1.4)


def barrow(pen: Pen) -> None:
    turf = cut("-9,7.4! -7.4,-0.6 -3.6,-5.6 0,-6.4 3.6,-5.6 7.4,-0.6 9,7.4!")
    pen.part(turf, "#6c9c3c")
    pen.dabs(turf.buffer(-0.6), LEAF, c.MOSS, 260, 70)
    pen.wash(slab(-3, -0.4, 6, 8), "#0c0a14", "#302838")
    pen.part(mirrored(cut("2.2,8! 2.4,0! 4.8,0! 5.4,8!")), c.STONE, shine=0.5)
    pen.part(cut("-5.8,0.6! -5.4,-2.4! 0,-3 5.6,-2.2! 5.8,0.6!"), "#ccc8b8", shine=0.5)
    pen.folds("-3.6,-0.6 -2.4,-1.8! -1.2,-0.6! 0,-1.8! 1.2,-0.6! 2.4,-1.8! 3.6,-0.6", 0.35, 0.7)
    rock(pen, -7.2, 7, 1.7, 1.3)
    tuft(pen, 7, 8)


def eel_traps(pen: Pen) -> None:
    pen.part(ellipse(0, 5.6, 8.8, 2.8), c.WATER)
    for x, top in ((-6, -6), (-4.2, -8), (6, -5.6)):
        pen.part(band(0.5, f"{x * 0.9},4 {x},{top}"), c.MOSS)
        pen.part(band(1.2, f"{x},{top} {x},{top + 2}"), c.LEATHER)
    wicker = cut("-5,-3! 1,-2.6 6.6,-0.7! 6.6,0.7! 1,2.6 -5,3!")
    for trap in (pen.at(0.4, -1.4, 0.9, -32), pen.at(0.4, 3.6, turn=-4)):
        trap.part(wicker, "#d8ac60")
        trap.folds("-5,-1.5 6.4,-0.4; -5,0 6.4,0; -5,1.5 6.4,0.4; -2,-2.8 -1.4,0 -2,2.8; 1.6,-2.4 2.1,0 1.6,2.4")
        trap.part(ellipse(-5, 0, 1.5, 3), c.OAK)
        trap.mark(ellipse(-5, 0, 0.9, 2.2), c.DARK)
    pen.part(limb(0.6, 1.4, "-4.6,4 -6.4,5.6 -4,7 -1.6,7.2"), "#486880", shine=0.8)


def apple_press(pen: Pen) -> None:
    pen.wood(mirrored(band(1.7, "5.2,7.4 5.2,-5.6")), c.LEATHER, upright=True)
    pen.wood(band(1.7, "0,0 0,-8"), c.PALE_WOOD, upright=True)
    pen.folds("-0.8,-1.2 0.8,-1.8; -0.8,-2.2 0.8,-2.8; -0.8,-3.2 0.8,-3.8", alpha=0.8)
    pen.wood(union(slab(-6.8, -6.2, 13.6, 2.2, 0.4), band(1, "-3.6,-8.4 3.6,-7.8")), c.OAK)
    pen.wood(slab(-3.8, -0.4, 7.6, 6, 0.5), "#c8903c", upright=True)
    pen.folds("-2,0 -2,5.4; 0,0 0,5.4; 2,0 2,5.4")
    pen.part(band(0.6, "-3.6,1 3.6,1; -3.6,4 3.6,4"), c.IRON)
    pen.wood(slab(-6.6, 5.4, 13.2, 1.8, 0.4), c.OAK)
    for x, y, colour in ((-7, 7, c.RED), (-4.4, 7.2, "#a8c444"), (-5.7, 5.2, c.RED), (6.4, 7.1, c.RED)):
        apple(pen.at(x, y, 1.35), colour)


def fire(pen: Pen) -> None:
    pen.part(union(spots(2.6, "-1.6,-4.4 2,-5.2"), spots(2, "4.4,-7.2 1,-8.2 -4.4,-2.6")), "#74707c", shine=0.4)
    pen.folds("0.6,-6 2,-7 3.4,-6.2; -3,-4.6 -1.8,-5.6 -0.6,-5", alpha=0.35)
    flames(pen.at(-4.8, 6.8, 0.8, flip=True))
    flames(pen.at(4.8, 6.8, 0.85))
    flames(pen.at(0, 7, 1.12))
    pen.wood(band(1.5, "-7,7.6 -1,6.6; 1.4,6.8 7,7.6"), c.SOOT)
    pen.mark(spots(0.3, "-5.4,7.3 -2.6,6.9 3,7 5.6,7.4"), "#ff9424")


PAINTERS: list[Painter] = [bell_frame, spring, tuck_hut, longship, beacon, barrow, eel_traps, apple_press, fire]
