"""The people, places and things of The Silver Arrow, The Bride’s Road and The Sheriff’s Ledger."""

from collections.abc import Callable
from functools import partial

from PIL import Image

from tabletop.paint.colour import Colour, lit
from tabletop.paint.paths import band, cut, gouge, limb, spots
from tabletop.paint.shapes import ellipse, mirrored, outline, ring, slab, star, union
from tabletop.robin_hood.paint.pieces import palette as c
from tabletop.robin_hood.paint.pieces.framing import fitted, tile
from tabletop.robin_hood.paint.pieces.pen import Painter, Pen, flower
from tabletop.robin_hood.paint.pieces.people import anatomy as body
from tabletop.robin_hood.paint.pieces.things import places
from tabletop.robin_hood.paint.pieces.things.keepsakes import SHOULDERS

WHITE, LILAC, PINK, WICKER, GREY_HAIR = "#fffaf0", "#b48cdc", "#ec84b0", "#c8903c", "#c4c4c8"


# The match


def _longbow(pen: Pen, colour: Colour = c.PALE_WOOD) -> None:
    pen.mark(band(0.25, "4.4,-22 4.4,-1.4"), c.DARK)
    pen.wood(limb(1.3, 0.6, "7,-12 6.4,-17 4.4,-22; 7,-12 6.4,-7 4.4,-1.4"), colour, upright=True)


def morwen(pen: Pen) -> None:
    pen.part(gouge(1.3, "-4.2,-16 -5.4,-20; -5.2,-15.6 -7,-19"), c.LINEN)
    pen.part(band(2.4, "-5,-15.6 -3.4,-9"), c.LEATHER)
    body.legs(pen, c.SOOT, c.LEATHER, 2.6)
    body.belt(pen, body.tunic(pen, "#2f7c58", 3.4, -4.4))
    body.mantle(pen, c.RED)
    _longbow(pen)
    body.arm(pen, c.LINEN, "3,-13 4.8,-11.8 6.9,-12", c.TANNED, 2.1)
    body.arm(pen, c.LINEN, "-3,-13 -5.2,-11 -3,-9.6", c.TANNED, 2.1)
    head = pen.at(0, -18.6, 0.96)
    body.face(head, "stern", skin="#ecb888")
    for y in (7, 5.6, 4.2, 2.8):
        head.part(ellipse(-2.6 + y * 0.2, y, 0.95), c.SOOT)
    body.hair(head, c.SOOT)


def tapp(pen: Pen) -> None:
    body.legs(pen, c.IRON, c.SOOT, 1.6)
    coat = body.tunic(pen, c.LINEN, 4, -5)
    pen.mark(band(1.6, "0.4,-15 0.4,-5; -4,-12.4 5,-12.4") & coat, c.RED)
    body.belt(pen, coat, y=-8.8)
    _longbow(pen, c.OAK)
    body.arm(pen, c.IRON, "3.2,-14 4.8,-12.2 6.9,-12")
    head = pen.at(0, -18.4, 0.96)
    body.face(head, "stern", "round", "#eca884")
    body.locks(head, GREY_HAIR)
    body.moustache(head.at(-0.2, -0.4, 1.25), GREY_HAIR)
    head.part(cut("-3.5,-1.6! -3.2,-4.6! 3.2,-4.6! 3.4,-1.9! 0,-2.1"), c.LEATHER)
    body.arm(pen, c.IRON, "-3.4,-14 -7,-15.6! -3.4,-19.4", width=2.1)


def florian(pen: Pen) -> None:
    body.legs(pen, c.LINEN, c.PURPLE, 2.6, 1.9)
    coat = body.tunic(pen, LILAC, 3.3, -6.6)
    pen.mark(band(0.7, "-2,-15 -2.4,-6; 0.4,-15 0.4,-6; 2.6,-15 3,-6") & coat, c.GOLD)
    body.belt(pen, coat, c.PURPLE)
    _longbow(pen.at(0.4, 0, 0.86), PINK)
    body.arm(pen, c.PURPLE, "2.8,-14 4.4,-11.4 6.4,-10.4")
    body.arm(pen, c.PURPLE, "-2.8,-14 -6,-11.6 -3.2,-9.6")
    pen.part(spots(1.2, "-2.6,-14.8 -0.9,-14.2 0.9,-14.2 2.6,-14.8"), WHITE)
    head = pen.at(-0.2, -17.6, 0.92, -10)
    head.part(spots(1.3, "-3.2,-0.8 -3.6,1.2 -2.8,2.8 3.2,-0.6 3.3,1.4"), c.GOLD)
    body.face(head, "calm", "long")
    body.feather(head, WHITE, "1,-3.6 -2,-6.4 -6.6,-5", 2.6)
    head.part(cut("-6.2,-1.4! -3,-3 -1.6,-4.9 2,-4.9 3.2,-3.2 6,-2.8! 3,-1.6 -1,-1.6"), LILAC)


def agnes(pen: Pen) -> None:
    body.gown(pen, c.OCHRE, 3.2, 5.6)
    body.apron(pen, "#cfe0e8")
    head = pen.at(0, -18, 0.95, 6)
    body.face(head, "calm", "round")
    body.kerchief(head, c.TEAL)
    body.arm(pen, c.SKIN, "-3,-13.6 -4.2,-10.4 -1,-7.6", width=2.1)
    body.arm(pen, c.SKIN, "3,-13.6 5,-11 4.4,-7.6", width=2.1)
    pen.part(spots(1.5, "-3,-13.8 3.1,-13.8"), c.OCHRE)
    pen.part(spots(1.5, "-2.4,-6.2 0,-6.8 2.4,-6.4 4.6,-6.8 6.4,-6"), WHITE)
    pen.wood(cut("-4.4,-5.8! 8,-5.8! 7,0! -3.4,0!"), c.OAK, upright=True)
    pen.part(band(0.7, "-4.1,-4.4 7.7,-4.4; -3.6,-1.4 7.2,-1.4"), c.IRON)


def perkin(pen: Pen) -> None:
    head = pen.at(-1.2, -4.2, 1.05, -6)
    body.face(head, "sad")
    head.part(band(1, "-3,-2.6 -7,-3.6"), c.SOOT)
    head.part(cut("-3.7,-1.4! -3.3,-5! 3.3,-5! 3.7,-1.4!"), "#d08048", shine=0.8)
    for row in (1, 0):
        for index in range(4 - row):
            x, y = (index - (3 - row) / 2) * 4.2, 6 - row * 3.6
            pen.part(ellipse(x, y, 2.1), c.BARK)
            pen.mark(ellipse(x, y, 1.7), c.PALE_WOOD)
            pen.mark(union(ring(x, y, 0.95, 0.18), ellipse(x, y, 0.22)), c.OAK)
    pen.part(spots(0.95, "-4.2,0.4 2,0.4"), c.SKIN)
    pen.part(band(0.55, "4.6,1.6 7.4,-2.6"), c.PALE_WOOD)
    pen.part(gouge(1.7, "6.8,-1.6 8.4,-4.2"), c.RED)


def popinjay(pen: Pen) -> None:
    pen.wood(slab(-0.9, -2, 1.8, 8), c.PALE_WOOD, upright=True)
    for x, y in ((-5, 6.6), (5, 6.6), (-2, 4.6), (2.2, 4.8), (0, 7)):
        places.rock(pen, x, y, 2.8, 1.8)
    pen.wood(band(1.1, "-4,-0.6 4,-0.6"), c.OAK)
    pen.part(gouge(2.4, "-1,-3.6 -4.6,-0.6 -7.4,2.6"), c.BLUE)
    pen.part(gouge(2, "-1,-4 -5,-2.6 -8,-0.8"), c.GOLD)
    pen.part(cut("1.6,-10.6 3.8,-9 3.4,-5.4 1.6,-1.8 -1.8,-1.8 -2.8,-4.4 -0.8,-8.4"), c.RED)
    pen.part(cut("0.6,-7 1.4,-4.4 -3.6,-1.6! -2.4,-5.4"), "#38b060")
    pen.part(cut("3.4,-9.4! 5.4,-8.6 5.4,-6.2! 3.4,-7!"), c.GOLD)
    pen.mark(ellipse(2, -8.5, 0.9), WHITE)
    pen.mark(ellipse(2.2, -8.5, 0.45))


def wand(pen: Pen) -> None:
    places.reeds(pen.at(0, 2.4, 0.72))
    pen.part(band(1.4, "0,6.6 0,-10"), WHITE)
    pen.part(union(gouge(1.4, "0,-7.4 2.4,-8.2 4.8,-7; 0,-7.4 2,-6.2 3.8,-4.6"), ellipse(0, -7.4, 1.1, 0.8)), c.RED)


def shrine_mirror(pen: Pen) -> None:
    places.shrine(pen)
    pen.mark(band(0.25, "0,-6 0,-2"), c.LINEN)
    pen.cast(ellipse(0, 1, 3.7), c.GOLD)
    pen.wash(ellipse(0, 1, 2.8), "#ffffff", "#8cc8ec")
    pen.part(star(2.4, -1, 3.2, 4, 0.26), "#ffffff")


def oak_bowman(pen: Pen) -> None:
    places.hollow_oak(pen)
    head = pen.at(0, 3.4, 0.72)
    body.face(head, "sad", "long")
    body.hood(head, c.RED, tail=False)
    pen.wood(limb(1, 0.5, "6,3.4 5.6,0.6 4.2,-1.4; 6,3.4 5.6,6 4.2,8"), c.PALE_WOOD)
    pen.part(band(0.5, "2.4,4.6 8,3"), c.LINEN)


def boat_boots(pen: Pen) -> None:
    places.boat(pen.at(0, 2))
    for leg in (pen.at(-3, 0, turn=-24), pen.at(0.2, -0.2, turn=-6)):
        leg.part(band(2.2, "0,0 0,-4"), c.RED)
        leg.part(cut("-1.4,-3.4! 1.4,-3.4! 1.4,-8! -3.4,-8! -3.2,-6.6 -1.4,-5.8!"), c.SOOT, shine=0.6)


def pavilion(pen: Pen) -> None:
    pen.part(cut("0,-13.6! 5,-12.4! 0,-11!"), c.GOLD)
    pen.wood(band(0.6, "0,-13.6 0,-9"))
    wall, roof = cut("-8.6,-1! 8.6,-1! 10,10! 0,11.4 -10,10!"), cut("0,-10.4! 4,-5.6 10,-1! 0,0.4 -10,-1! -4,-5.6")
    pen.part(wall, WHITE)
    pen.mark(mirrored(limb(2, 2.4, "2.4,-1 2.8,12; 6.6,-1 7.6,12")) & wall, c.PURPLE, 0.8)
    pen.part(cut("0,1.4! 1.2,7 3.4,11.2! -3.4,11.2! -1.2,7"), c.SOOT)
    pen.part(mirrored(spots(1.3, "1.2,0.2 3.7,0 6.2,-0.3 8.6,-0.7")), c.GOLD)
    pen.part(roof, WHITE)
    pen.mark(mirrored(limb(0.2, 2.4, "0,-10 1,-5 2.6,1; 0,-10 3.4,-4.6 8,0")) & roof, c.PURPLE, 0.8)


def army_tent(pen: Pen) -> None:
    pen.part(cut("-3,-6! 5,-6.6! 10,4! 3,6!"), "#c8b888")
    pen.part(cut("-3,-6! 3,6! -9.6,5.4!"), c.LINEN)
    pen.part(cut("-3,-2.6! -0.8,5.7! -5.6,5.5!"), c.SOOT)
    pen.mark(band(1, "3,-3.6 5.4,2; 2,-1.2 6,-1.8"), c.RED)


def bunting(pen: Pen) -> None:
    pen.wood(mirrored(band(0.9, "17,-6 17,7")), c.PALE_WOOD, upright=True)
    for index, colour in enumerate((c.RED, c.GOLD, c.BLUE, WHITE, c.RED, c.GOLD, c.BLUE)):
        x = (index - 3) * 4.5
        pen.at(x, -1.6 - x * x / 76, turn=-x * 1.4).part(cut("-1.8,0! 1.8,0! 0,4.4!"), colour)
    pen.part(band(0.3, "-17,-5.4 -9,-2.7 0,-1.6 9,-2.7 17,-5.4"), c.LINEN)


def _shrub(pen: Pen, colour: Colour) -> None:
    for x, y, radius in ((0, -5, 4), (-4, -1, 3.8), (4, -1, 3.8), (-3, 3, 4), (3, 3, 4), (0, -0.6, 3.6)):
        places.bush(pen, x, y, radius, colour)


def ambusher(pen: Pen) -> None:
    pen.part(band(0.7, "5,0 6,-7"), c.OAK)
    pen.part(cut("6.3,-10! 7,-7 6,-6! 5,-7.2"), c.STEEL)
    body.legs(pen.at(0, 9), c.RED, c.SOOT)
    _shrub(pen.at(0, 0, 0.86), "#4c9448")
    pen.mark(spots(0.9, "-1.1,-2 1.3,-2"), WHITE)
    pen.mark(spots(0.42, "-0.8,-2 1.6,-2"))


def nan(pen: Pen) -> None:
    _shrub(pen.at(0, 3.6, 1.15), "#80ac3c")
    head = pen.at(0, 0.4, 0.95)
    body.face(head, "sly", skin=c.TANNED)
    body.hood(head, c.GREEN, tail=False)
    for x, y in ((-2.6, 5.2), (2.8, 5.4), (-1, -4.2)):
        places.bush(pen, x, y, 2.3, "#80ac3c")


def string(pen: Pen) -> None:
    line = band(0.45, "-23,8 -12,7 0,2 12,-1 23,-7")
    pen.mark(line.buffer(0.25), c.DARK, 0.6)
    pen.mark(line, c.LINEN)


def wool_beard(pen: Pen) -> None:
    pen.part(band(0.5, "-7,-3 -8.4,-8 -5,-10.4 0,-9 5,-10.4 8.4,-8 7,-3"), c.STRAW)
    wool = mirrored(spots(2.5, "6.4,-3 6,0.6 4.6,4 2.4,6.8 0,9 2.6,1 0,4"))
    pen.part(wool, WHITE)
    for x, y in ((-5.6, 0.6), (5.4, 1), (-3, 4.4), (2.8, 4.6), (0, 8)):
        pen.at(x, y).folds("-1,0 0,-0.9 1,0 0.2,0.7", alpha=0.35)
    pen.mark(ellipse(0, 0.2, 2, 1.3), c.SOOT)
    pen.part(mirrored(cut("0,-3.2! 2.6,-3.6 6,-1! 2.6,-0.6 0,-1.6!")), "#ece4d0")


def bess(pen: Pen) -> None:
    pen.part(SHOULDERS, c.TEAL)
    pen.part(slab(-3.6, 4.6, 7.2, 4.8, 0.6), "#cfe0e8")
    head = pen.at(0, -1.8, 1.75)
    body.face(head, "merry", "round")
    body.kerchief(head, c.GOLD)


def washing_basket(pen: Pen) -> None:
    pen.part(spots(3.4, "-4.6,-3 0,-4.6"), WHITE)
    pen.part(spots(3, "4.8,-3"), PINK)
    sides = cut("-9.6,-2! 9.6,-2! 7.2,7.4! 0,8.2 -7.2,7.4!")
    pen.part(sides, WICKER)
    for row in range(4):
        weave = union(*(slab(x + row % 2 * 1.6, row * 2.2 - 0.6, 2, 1.5, 0.6) for x in (-9.6, -6.4, -3.2, 0, 3.2, 6.4)))
        pen.mark(weave & sides, c.STRAW, 0.8)
    pen.part(band(1.7, "-9.6,-2 0,-1.4 9.6,-2"), c.OAK)
    pen.part(cut("-7,-3.4! -3,-3.4! -3.6,1 -4,4.4! -7.2,3.8!"), WHITE)


# The bride


def _ediths_head(head: Pen) -> None:
    head.part(ellipse(-3.2, -0.6, 1.8), c.STRAW)
    body.face(head, "glad")
    body.hair(head, c.STRAW)
    for x, y, colour in ((-2.8, -2.4, PINK), (-1.1, -3.3, c.LINEN), (0.9, -3.5, PINK), (2.6, -2.9, c.LINEN)):
        head.part(flower(x, y, 1), colour)


def edith(pen: Pen) -> None:
    skirt = mirrored(cut("0,-11.6! 2.4,-11.4! 7.4,-8.6 10.2,-2! 6,-0.4 0,0!"))
    pen.part(skirt, WHITE)
    pen.mark(band(0.5, "-9,-8.8 0,-7.2 9,-8.8; -11,-5.8 0,-4.2 11,-5.8; -11,-3 0,-1.4 11,-3") & skirt, "#8cb4e8")
    pen.mark(mirrored(spots(0.3, "1.5,-5.8 4.4,-6.2 7,-6.8 0,-2.8 3,-3 6,-3.4 8.4,-3.9")), "#c8b890")
    pen.part(cut("-2.8,-15.4! 2.8,-15.4! 2,-11! 0,-9.8! -2,-11!"), WHITE)
    pen.part(slab(4, -16.4, 3.4, 4.4, 0.2), "#f4e4b8")
    pen.folds("4.6,-15.2 6.8,-15.2; 4.6,-14.2 6.8,-14.2")
    body.arm(pen, WHITE, "2.6,-14.4 3.8,-11.8 5.6,-12.2", width=1.9)
    body.arm(pen, WHITE, "-2.6,-14.4 -5,-12.4 -2.6,-11", width=1.9)
    _ediths_head(pen.at(0.2, -18.4, 0.95, -4))


def ediths_bust(pen: Pen) -> None:
    pen.part(SHOULDERS, WHITE)
    pen.part(mirrored(spots(0.6, "0,6.4 1.5,6.1 2.8,5.3 3.8,4.2")), "#e8dcc0", shine=0.8)
    _ediths_head(pen.at(0, -1.8, 1.75))


def richard(pen: Pen) -> None:
    body.legs(pen, c.STEEL, c.IRON, 1.8, 1.8)
    coat = body.tunic(pen.at(0, -1), "#6888b8", 3, -4.4)
    body.belt(pen.at(0, -1), coat)
    body.patch(pen, -1.4, -7.4, c.OCHRE)
    body.patch(pen, 1.2, -13.6, c.LINEN)
    pen.part(band(0.45, "5,-11 5.2,-15 7,-15.4 7.8,-13.6; 5,-11 4.8,-15.6 6,-17"), c.MOSS)
    for x, y in ((7.9, -13), (6.4, -16.8)):
        pen.part(flower(x, y, 1.2), c.BLUE)
    body.arm(pen, c.STEEL, "2.6,-15 3.6,-12 5,-12", width=2)
    body.arm(pen, c.STEEL, "-2.6,-15 -4,-12 -4,-8.6", width=2)
    head = pen.at(0.4, -19.6, 0.92, 8)
    body.face(head, "sad", "long")
    body.hair(head, c.OAK)


def veil(pen: Pen) -> None:
    cloth = cut("-4.6,-7! 4.6,-7! 6.6,0 10,7.6! 6,9.4 2.4,8 -1.6,9.8 -5,8.2 -8.6,9! -6.6,1")
    pen.part(cloth, "#e4eefa")
    pen.folds("-3,-5 -4,2 -5,8; 0,-5 -0.4,2 -1.4,9; 3,-5 4,2 6,8.6", alpha=0.25)
    pen.mark(spots(0.45, "-7,7.4 -4.6,6.8 -2,8 0.6,7.4 3,6.6 5.6,7.8 8,6.8"), "#8cb4e8")
    pen.part(ring(0, -7.4, 5, 1, 1.8), c.GREEN)
    for x, y, colour in ((-4.8, -7, PINK), (4.8, -7, PINK), (-1.8, -5.8, c.GOLD), (1.8, -5.8, c.LINEN)):
        pen.part(flower(x, y, 1.8), colour)


def _sheaf(pen: Pen) -> None:
    pen.part(cut("-4,5! -1.4,-2! -3.2,-6 0,-7.4 3.2,-6 1.4,-2! 4,5! 0,5.8"), c.STRAW)
    pen.folds("-0.8,-1 -2.4,5; 0,-1 0,5.4; 0.8,-1 2.4,5", alpha=0.4)
    pen.dabs(ellipse(0, -5.4, 2.6, 1.5), ellipse(0, 0, 0.25, 0.6), c.OCHRE, 50)
    pen.part(band(0.8, "-1.5,-2 1.5,-2"), c.OAK)


def stooks(pen: Pen) -> None:
    for x, y in ((4.6, -1.4), (-4, 1.4)):
        _sheaf(pen.at(x, y))


def corn_dollies(pen: Pen) -> None:
    for x, skirt in ((-7, 2), (7, 2), (0, 4.4)):
        doll = pen.at(x, 0)
        doll.part(union(band(0.9, "-2.2,-1.6 2.2,-1.6"), cut(f"0,-2.6! {skirt},3.6! {-skirt},3.6!")), c.STRAW)
        doll.part(ellipse(0, -3.4, 1.2), c.STRAW)
        doll.mark(band(0.6, "-0.9,-0.4 0.9,-0.4"), c.RED)
    pen.part(spots(0.7, "-1,4.2 1,4.2"), c.BARK)


def coracle(pen: Pen) -> None:
    pen.part(cut("-7,-1! 7,-1! 5.4,3.6 0,5 -5.4,3.6"), c.SOOT)
    inside = ellipse(0, -1, 7, 3.2)
    pen.part(inside, WICKER)
    pen.mark(band(0.35, "-4,-4 -4,2; 0,-4 0,2; 4,-4 4,2; -7,-2 7,-2; -7,0.4 7,0.4") & inside, c.BARK)
    pen.part(outline(inside, 0.9), c.PALE_WOOD)
    pen.wood(union(band(0.7, "-3,-5 4,0"), limb(1, 2, "4,0 7,2.2")), c.PALE_WOOD)


# The break-in


def bath_house(pen: Pen) -> None:
    places.masonry(pen, slab(-8.4, -13.4, 16.8, 13.4), "#d4c8ac")
    pen.part(spots(1.8, "3,-19.6 5,-21 7,-22.4 2.6,-22"), WHITE)
    places.masonry(pen, cut("-10,-12.6! -6.6,-18.6! 6.6,-18.6! 10,-12.6!"), "#cc5834", 1.4)
    pen.wood(cut("-4.4,0! -4.4,-8 0,-11 4.4,-8 4.4,0!"), c.OAK, upright=True)
    for x, radius, colour in ((-2.6, 0.75, GREY_HAIR), (-0.3, 1, c.OCHRE), (2.4, 1.25, c.LINEN)):
        pen.part(
            union(ellipse(x, -5.4, radius), spots(radius / 2, f"{x - 0.6},{-5.4 - radius} {x + 0.6},{-5.4 - radius}")),
            colour,
        )
    pen.part(spots(1.2, "-5,-0.6 -3.4,-0.2 3.8,-0.2 5.6,-0.8"), WHITE)


def strongbox_dial(pen: Pen) -> None:
    places.strongbox(pen)
    pen.cast(ellipse(-1.8, 2.2, 3.7), c.GOLD)
    for turn in range(0, 360, 60):
        pen.at(-1.8, 2.2, turn=turn).mark(ellipse(0, -2.7, 0.4))
    pen.at(-1.8, 2.2, turn=30).part(cut("0,-2.2! 1.2,0.8 0,1.5 -1.2,0.8"), c.RED)


def well_lowered(pen: Pen) -> None:
    pen.part(ellipse(0, 1.4, 6.2, 2.2), "#d4ccb8")
    pen.mark(ellipse(0, 1.4, 4.8, 1.4), "#143848")
    pen.wood(mirrored(slab(4.2, -5, 1.4, 6.6)), upright=True)
    pen.wood(band(1.3, "-5,-3.4 5,-3.4"), c.PALE_WOOD)
    pen.part(band(0.8, "0,-3.4 0,2.6"), c.RED)
    places.masonry(pen, cut("-6.2,1.8! 0,3.6 6.2,1.8! 6.2,6.6! 0,8.4 -6.2,6.6!"), course=1.7)
    places.masonry(pen, cut("-7.6,-4.4! -5,-9! 5,-9! 7.6,-4.4!"), "#cc5834", 1.2)


def hound(pen: Pen) -> None:
    coat = "#c88848"
    pen.part(limb(1.4, 0.6, "-6,3.4 -8.4,1.4 -8.4,-1.6"), coat)
    trunk = cut("-7,4 -5,-0.6 1,-1 5,1 5,5.6! -5,5.8")
    pen.part(trunk, coat)
    pen.mark(ellipse(-1.6, -0.6, 3.4, 2.2) & trunk, c.BARK)
    pen.part(union(ellipse(-4.4, 3.6, 2.4), band(1.5, "-4,5.4 -1.4,5.4")), coat)
    pen.part(band(1.6, "3,5.2 8,5.2"), c.LINEN)
    pen.part(band(1.3, "1.6,-0.6 3,1.6 5,1.8"), c.RED)
    pen.part(ellipse(4, -2, 2.9, 2.7), coat)
    pen.part(ellipse(6.6, -0.9, 2.2, 1.5), c.LINEN)
    pen.part(cut("2.6,-4.4 3,-1.4 1.8,1 0.4,-1.4"), c.BARK)
    pen.mark(union(ellipse(8.3, -1.5, 0.7, 0.55), ellipse(4.9, -2.8, 0.45, 0.55)))
    pen.folds("4,-3.8 5.8,-3.3; 6,-0.2 7.8,-0.1", alpha=0.8)


def sheep(pen: Pen) -> None:
    pen.part(band(0.9, "-3,1 -3,4.4; 1.8,1 1.8,4.4"), c.SOOT)
    pen.part(union(ellipse(-0.6, 0, 3.6, 2.4), spots(1.4, "-4,0 -2.8,-1.7 -0.6,-2 1.4,-1.5 -2.6,1.6 1.2,1.5")), WHITE)
    pen.part(union(limb(2.8, 1.8, "3,-1.6 4.6,-0.4"), gouge(1.1, "2.6,-2.4 0.6,-1.4")), c.SOOT)
    pen.mark(ellipse(3.6, -1.7, 0.34), c.LINEN)


def goose(pen: Pen) -> None:
    pen.part(band(0.6, "-1.6,2 -2.4,4.6! -1.4,4.6; 0,2 1,4.4! 2,4.2"), "#f08c24")
    pen.part(cut("5,-3.6! 7.4,-3.8! 5.8,-2.8! 7.2,-1.8! 5,-2!"), "#f08c24")
    pen.part(union(cut("-6,-1.6! -2,-1.4 2,-0.6 1.4,2.2 -3.4,2.2"), limb(2.4, 1.4, "1,0 2.8,-1.6 4.2,-2.8")), WHITE)
    pen.part(ellipse(4.4, -2.9, 1.3, 1.15), c.IRON)
    pen.part(cut("0,0! -1.6,-4 -4.8,-5! -3.8,-2 -2.6,0.4"), WHITE)
    pen.mark(ellipse(4.7, -3.2, 0.3), WHITE)


def torch(pen: Pen) -> None:
    pen.wood(band(1, "0,-1 0,7.4"), upright=True)
    places.flames(pen.at(0, -2, 0.52))
    pen.part(cut("-2,-2.4! 2,-2.4! 1,0.2! -1,0.2!"), c.IRON)


def melted_lock(pen: Pen) -> None:
    pen.part(cut("-6,2 -3,0 3,0 6.4,2 3,4 -1,3.2 -4,4"), "#78d048", shine=0.8)
    sagging = pen.at(0, 0, turn=18)
    sagging.part(band(0.9, "-1.4,-1 -1.4,-3.4 0.4,-4.4 2.4,-3.6"), c.STEEL)
    sagging.part(cut("-2.4,-1.4! 2.4,-1.4! 2.8,1.6 1,1.4 0,2.6 -1.2,1.6 -3,2"), c.IRON)
    sagging.mark(ellipse(0, 0, 0.55))


def auditors_gown(pen: Pen) -> None:
    cloth = "#444860"
    pen.part(mirrored(cut("3,-9! 6.6,-7 10.4,2.4! 6,4! 4,-2!")), cloth)
    pen.part(mirrored(band(1.4, "6.2,3.8 10.2,2.4")), c.LINEN)
    pen.mark(spots(0.5, "7.4,3.4 9,2.8 -8.2,3.2"), c.BLUE)
    pen.part(mirrored(cut("0,-9! 4,-9! 4.6,0 6.6,10! 0,10.6!")), lit(cloth, 0.08))
    pen.folds("-2.6,-2 -3.6,10; 2.6,-2 3.6,10")
    pen.part(mirrored(cut("0,-8.6! 3,-10! 2.6,-4.6! 0.4,-4.8!")), c.LINEN)
    pen.part(spots(0.6, "0,-2.6 0,0.2 0,3 0,5.8"), c.GOLD)


def tonic(pen: Pen) -> None:
    glass = union(ellipse(0, 4, 6.4), slab(-2, -6.4, 4, 7))
    pen.part(glass, "#c8e8e0", shine=0.8)
    pen.wash(ellipse(0, 4, 5.6) & slab(-7, 1, 14, 10), "#b4f048", "#38a040")
    pen.mark(spots(0.7, "2,3 -1,6 3,6.6 0.4,-1"), "#f0ffc8")
    pen.mark(gouge(1.1, "-3,0.4 -4.6,3.4 -3.8,6.4"), "#ffffff", 0.8)
    pen.at(0.4, -8, turn=14).wood(slab(-1.7, -1.6, 3.4, 3, 0.5), c.OAK)
    pen.part(band(1.2, "-2.4,-6.2 2.4,-6.2"), "#c8e8e0")
    pen.part(union(spots(1.2, "5,-7.4"), spots(0.8, "-4.6,-8 7,-4.4")), "#b4f048", shine=0.8)


def nightshirt(pen: Pen) -> None:
    pen.part(mirrored(cut("0,-8! 2,-9.4! 5.6,-8.4 10.4,-1.6! 7.4,0.2! 5,-3.4! 6.6,9.4! 0,10.2!")), WHITE)
    pen.folds("-2,-9.2 0,-6.4! 2,-9.2; 0,-6.4 0,-4.4")
    for row in range(5):
        for x in (-3.6, -2, -0.4, 2.2, 3.8)[row % 2 :]:
            pen.at(x, row * 2.5 - 2.6).mark(band(0.4, "-0.5,-0.6 0.5,0.6; 0.5,-0.6 -0.5,0.6"), c.RED)
    pen.mark(mirrored(band(0.6, "7.2,-0.8 9.4,-2.1")), c.RED)


def sausages(pen: Pen) -> None:
    pen.part(band(0.7, "-8,-10 -8,-1 -5,6 4,6.6 8,-1 7.6,-10"), c.STRAW)
    for link in ("-8,-7 -8.4,-4 -7.8,-1.4", "-5.8,3.4 -4.2,5.6 -2,6.6", "2.8,6.6 5,5.2 6.4,3", "8,-1.6 8.4,-4 7.8,-7"):
        pen.part(band(4.2, link), "#c45838", shine=0.7)


_PEOPLE: list[Painter] = [morwen, tapp, florian, agnes, edith, richard, bath_house]
_PLACES: list[Painter] = [
    perkin,
    popinjay,
    wand,
    shrine_mirror,
    oak_bowman,
    boat_boots,
    strongbox_dial,
    well_lowered,
    hound,
]
_ITEMS: list[Painter] = [wool_beard, bess, washing_basket, veil, auditors_gown, tonic, nightshirt, sausages]
_MARKS: dict[Painter, tuple[int, int]] = {
    pavilion: (26, 32),
    army_tent: (24, 18),
    bunting: (40, 20),
    ambusher: (22, 24),
    nan: (26, 32),
    stooks: (22, 22),
    corn_dollies: (22, 14),
    coracle: (20, 14),
    sheep: (14, 14),
    goose: (18, 14),
    torch: (10, 20),
    melted_lock: (16, 12),
}

SPRITES: dict[str, Callable[[], Image.Image]] = {
    **{f"tile-{one.__name__}": partial(tile, one, (26, 32), drop=12) for one in _PEOPLE},
    **{f"tile-{one.__name__}": partial(tile, one, (24, 24)) for one in _PLACES},
    **{f"item-{one.__name__}": partial(fitted, one) for one in _ITEMS},
    **{f"mark-{one.__name__.replace('_', '-')}": partial(tile, one, size) for one, size in _MARKS.items()},
    "item-edith": partial(fitted, ediths_bust),
    "item-target": partial(fitted, places.target),
    "mark-string": partial(tile, string, (48, 20), edge=0),
}
