"""The people, places and things of The Silver Arrow."""

from collections.abc import Callable
from functools import partial

from PIL import Image

from tabletop.paint.colour import Colour
from tabletop.paint.paths import band, cut, gouge, limb, spots
from tabletop.paint.shapes import ellipse, mirrored, ring, slab, star, union
from tabletop.robin_hood.paint.pieces import palette as c
from tabletop.robin_hood.paint.pieces.framing import fitted, tile
from tabletop.robin_hood.paint.pieces.pen import Painter, Pen
from tabletop.robin_hood.paint.pieces.people import anatomy as body
from tabletop.robin_hood.paint.pieces.things import places
from tabletop.robin_hood.paint.pieces.things.keepsakes import SHOULDERS

WHITE, LILAC, PINK, WICKER, GREY_HAIR = "#fffaf0", "#b48cdc", "#ec84b0", "#c8903c", "#c4c4c8"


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


_PEOPLE: list[Painter] = [morwen, tapp, florian, agnes]
_PLACES: list[Painter] = [perkin, popinjay, wand, shrine_mirror, oak_bowman, boat_boots]
_ITEMS: list[Painter] = [wool_beard, bess, washing_basket]
_MARKS: dict[Painter, tuple[int, int]] = {
    pavilion: (26, 32),
    army_tent: (24, 18),
    bunting: (40, 20),
    ambusher: (22, 24),
    nan: (26, 32),
}

SPRITES: dict[str, Callable[[], Image.Image]] = {
    **{f"tile-{one.__name__}": partial(tile, one, (26, 32), drop=12) for one in _PEOPLE},
    **{f"tile-{one.__name__}": partial(tile, one, (24, 24)) for one in _PLACES},
    **{f"item-{one.__name__}": partial(fitted, one) for one in _ITEMS},
    **{f"mark-{one.__name__.replace('_', '-')}": partial(tile, one, size) for one, size in _MARKS.items()},
    "item-target": partial(fitted, places.target),
    "mark-string": partial(tile, string, (48, 20), edge=0),
}
