"""The quest items and tallies of Fountain Dale, each about 20 across and drawn about 0,0."""

from collections.abc import Callable
from functools import partial

from PIL import Image

from tabletop.paint.paths import band, cut, gouge, limb, spots
from tabletop.paint.shapes import ellipse, mirrored, ring, slab, star, union
from tabletop.robin_hood.paint.pieces import palette as c
from tabletop.robin_hood.paint.pieces.framing import fitted
from tabletop.robin_hood.paint.pieces.pen import Painter, Pen
from tabletop.robin_hood.paint.pieces.people import anatomy as body
from tabletop.robin_hood.paint.pieces.people import dale_folk
from tabletop.robin_hood.paint.pieces.things import keepsakes

BRONZE = "#c08a3c"
EEL = "#486880"
WOOL = "#9a9ca8"


def red_cheese(pen: Pen) -> None:
    pen.part(union(slab(-9.4, -2.6, 18.8, 6), ellipse(0, 3.4, 9.4, 4.4)), c.RED)
    pen.part(ellipse(0, -2.6, 9.4, 4.4), "#e0503c", shine=0.6)
    pen.part(cut("0,-2.6! 8,-0.3! 8,5.7! 4.6,7.2 0,7.8 -1.6,7.7! -1.6,1.7!"), "#e8b440")
    pen.part(cut("0,-2.6! 8,-0.3! 8,5.7! 0,3.4!"), "#fbe07c", shine=0.6)
    pen.part(cut("0,-2.6! 0,3.4! -1.6,7.7! -1.6,1.7!"), "#f0c854")
    pen.mark(union(spots(0.75, "2.4,0.2 5.8,3"), spots(0.45, "5.6,0.6 2.8,2.8")), c.OCHRE)
    pen.mark(band(0.55, "-6,-4.6 -3.8,-2; -3.8,-4.6 -6,-2; -2.4,-5 -2.4,-2.8! -0.8,-2.8"), "#fbe07c")


def muffler(pen: Pen) -> None:
    pen.part(ring(0, -5, 6.2, 3.8, 2.6), WOOL)
    for tail in (pen.at(1.4, -3, turn=16), pen.at(3.4, -3, turn=-14)):
        tail.part(band(0.6, "-1.7,11 -1.8,13; -0.6,11 -0.6,13.2; 0.6,11 0.6,13.2; 1.7,11 1.8,13"), c.LINEN)
        tail.part(slab(-2.3, 0, 4.6, 11.4, 0.6), WOOL)
        tail.mark(union(slab(-2.3, 7, 4.6, 1), slab(-2.3, 9, 4.6, 1)), c.BLUE)
        tail.folds("-1,1 -1,6.6; 1,1 1,6.6", alpha=0.3)
    pen.part(ellipse(2.6, -2.4, 3, 2.5), WOOL)
    pen.folds("-7,-5.6 -6,-3.4; -4.6,-3.6 -4.4,-1.6; -2,-3 -2,-1; 1.4,-4 2.4,-1; 3.4,-4.2 4.2,-1.6", alpha=0.35)


def cordial(pen: Pen) -> None:
    pen.wood(cut("-1.9,-11! 1.9,-11! 1.4,-7! -1.4,-7!"), c.PALE_WOOD)
    flask = union(ellipse(0, 3.4, 6.8), slab(-2, -7.6, 4, 7))
    pen.part(flask, "#cce8e0", shine=0.8)
    pen.wash(flask.buffer(-0.7) & slab(-8, -0.6, 16, 12), "#b4d838", "#5c9420")
    pen.part(slab(-2.8, -8.4, 5.6, 1.6, 0.7), "#cce8e0")
    pen.part(ellipse(0.4, 4, 3.4), c.LINEN)
    keepsakes.apple(pen.at(0.4, 4, 0.27))
    pen.mark(gouge(1, "-3.4,-1.2 -5.2,1.6 -5,5"), "#ffffff", 0.8)


def holed_stone(pen: Pen) -> None:
    flint = cut("-8.6,1 -6.6,-5 -1,-7.4 5.6,-6 8.8,-0.6 6.6,5.6 0,7.4 -6,6")
    pen.cast(flint - ellipse(1.6, -1.4, 2.7, 2.4), "#a4acb8", 1.2)
    pen.mark(spots(0.35, "-5,1 -3.4,4 -4,-3 4,4 6.4,1.6 0,4.8"), c.IRON)
    pen.folds("-7,2.6 -4,2.6 -2,5.4", alpha=0.3)
    pen.part(union(star(-7.4, -7, 2.6, 4, 0.3), star(8.4, 6.6, 1.9, 4, 0.3)), c.GOLD)


def eels(pen: Pen) -> None:
    keepsakes.bucket(pen.at(0, 1.6))
    for path, x, y in (("-2,-1 -3.4,-4.6 -6.4,-6 -8.6,-4", -8.4, -4.6), ("0.6,-1 0,-4 2,-7 1,-10", 1.4, -9.8)):
        pen.part(limb(1.9, 2.6, path), EEL, shine=0.7)
        pen.mark(spots(0.6, f"{x},{y}"), c.LINEN)
        pen.mark(spots(0.3, f"{x},{y}"))
    pen.part(limb(2.2, 0.6, "3,-1 5.6,-2.8 8,-0.6 7.6,3 9,6"), EEL, shine=0.7)


def dragon_oar(pen: Pen) -> None:
    pen = pen.at(0, 0, 1.02, 45)
    pen.wood(band(1.4, "0,-10 0,3"), c.OAK, upright=True)
    blade = mirrored(cut("0,0! 0.8,0! 2.6,4 2.8,11 0,12.4!"))
    pen.wood(blade, c.PALE_WOOD, upright=True)
    pen.mark(blade & union(slab(-4, 7, 8, 1.4), slab(-4, 9.4, 8, 0.7)), c.RED)
    pen.part(cut("-1,-8! -1.8,-12.6! -0.2,-11.6! 3.4,-11! 3.2,-10! 1.2,-9.7! 2.6,-8.6! 1,-8!"), c.GOLD)
    pen.mark(spots(0.35, "0.5,-10.7"))


def hard_loaf(pen: Pen) -> None:
    pen.part(slab(-9, -1.4, 18, 8, 1.2), "#8c5428")
    pen.part(cut("-9.8,-0.4 -8,-4.6 0,-6.4 8,-4.6 9.8,-0.4 0,0.8"), "#b87434", shine=0.5)
    pen.mark(gouge(1.1, "-6,-1.4 -3.6,-4.8; -1.4,-1 1,-5.2; 3.4,-1.2 5.6,-4.4"), "#f0d08c")
    pen.folds("-5,1 -4,3! -5.4,4.2! -4.4,6.4", 0.45, 0.8)
    pen.part(cut("4,2.4! 5.6,2.4! 5,5!"), "#ffffff")


def great_candle(pen: Pen) -> None:
    pen.cast(union(ellipse(0, 9.4, 5.6, 1.8), slab(-3.6, 6.4, 7.2, 2.6, 0.8)), c.GOLD)
    pen.part(slab(-2.7, -4.6, 5.4, 11.6, 0.5), "#f8ecc0")
    pen.part(union(band(1.1, "-2.4,-4.4 -2.6,-1.4; 0.6,-4.4 0.7,-2.8"), ellipse(0, -4.6, 2.9, 0.9)), "#fffae8")
    pen.mark(band(0.7, "0,0 0,4.6; -1.3,1.5 1.3,1.5"), c.RED)
    pen.part(cut("0,-5.2 -1.9,-7 -0.9,-9.4 0.4,-11.8! 1.1,-9.2 1.9,-7"), "#ff9424")
    pen.mark(ellipse(0, -6.9, 0.9, 1.4), "#fff0a0")


def tackle(pen: Pen) -> None:
    pen = pen.at(0, 0, turn=24)
    pen.part(band(0.9, "-2.8,-6 -2.4,3; 2.8,-6 2.4,3; 3,-7 6,-3 6.4,3 8,6"), c.STRAW)
    pen.part(union(ring(0, -10.4, 1.4, 0.8), band(1.1, "0,5 0,7.4 2,9 0.6,11.2 -1.8,10")), c.IRON, shine=0.8)
    for y, radius in ((-5.8, 3.8), (3, 3.2)):
        pen.wood(ellipse(0, y, radius), c.OAK)
        pen.mark(ring(0, y, radius - 1, 0.3), c.BARK)
        pen.part(slab(-0.8, y - radius, 1.6, 2 * radius, 0.4), c.IRON)
        pen.part(spots(0.7, f"0,{y}"), c.STEEL)


def eel_grease(pen: Pen) -> None:
    keepsakes.bucket(pen)
    drips = band(1.7, "-5,-2 -4.8,3; -1,-1 -1,5.4; 3.8,-1.4 3.8,1.6")
    pen.part(union(ellipse(0, -3, 6.6, 2.6), ellipse(0.6, -4.6, 3.4, 2), drips), "#c8cc5c", shine=0.9)
    pen.part(ellipse(6.6, 9, 3.4, 1), "#c8cc5c", shine=0.9)


def arm_ring(pen: Pen) -> None:
    half = "0,7.6 4.6,6.2 7.8,2 7.8,-2.6 5.6,-5.6"
    pen.cast(mirrored(band(2.8, half)), BRONZE)
    twists = "0.4,6.4 1.6,8.6; 2.8,5.6 4.4,7.4; 4.8,4.2 7,5.4; 6.2,2.2 8.8,2.6; 6.6,0 9.2,-0.4; 6.4,-2 8.6,-3.2"
    pen.mark(mirrored(gouge(0.5, twists)), "#3c7c64")
    for side in (pen, pen.at(0, 0, flip=True)):
        side.cast(cut("7.2,-4.6! 7.4,-9.8! 5.2,-8.2! 0.9,-7.2! 1,-6! 3.4,-5.6! 1.6,-4.6! 4.6,-3.4!"), "#d8a850")
        side.mark(spots(0.45, "4.8,-6.8"))


def wolfskin(pen: Pen) -> None:
    coat = mirrored(cut("0,-2! 5,-2.6 9.6,1 10,5! 8,4.2! 7.4,7! 6,6! 5.6,10! 3.4,9! 2,10.6! 0,9.6!"))
    pen.part(coat, "#a09484")
    pen.dabs(coat.buffer(-0.7), gouge(0.35, "0,-0.9 0,0.9"), "#7c7064", 170)
    pen.part(band(1.3, "-5.4,6 0,6.8 5.4,6"), c.LEATHER)
    pen.part(spots(1.1, "0,6.8"), c.GOLD)
    pen.part(cut("-5.4,-2.4! -4,-7.2 0,-10.6! 4,-7.2 5.4,-2.4!"), "#9aa6b4", shine=0.8)
    pen.part(band(1.3, "-5.2,-2.6 5.2,-2.6; 0,-9.8 0,1"), c.OCHRE)


def _penny(pen: Pen, left: float, width: float) -> None:
    piece = slab(left, -9, width, 18)
    pen.cast(ellipse(0, 0, 8) & piece, c.STEEL, 0.6)
    stamp = union(
        ring(0, 0, 6.2, 0.45), band(1, "-5,0 5,0; 0,-5 0,5"), spots(0.9, "-2.6,-2.6 2.6,-2.6 -2.6,2.6 2.6,2.6")
    )
    pen.mark(stamp & piece, c.IRON)


def silver_penny(pen: Pen) -> None:
    _penny(pen, -9, 18)


def cut_penny(pen: Pen) -> None:
    for half in (pen.at(-2.6, 0, turn=-14), pen.at(2.6, 0.8, turn=12, flip=True)):
        half.part(slab(-0.4, -7.8, 1.9, 15.6, 0.4), "#54586a")
        _penny(half, -9, 9)


def _sock(pen: Pen, colour: str) -> None:
    pen.part(cut("-1.4,-8! 5.6,-8! 5.6,1 6,5.6 2,8.4 -5,9.4 -8.4,7 -6.4,3.6 -1.6,1"), colour)
    pen.part(slab(-2, -9.6, 8.2, 3.2, 0.8), c.LINEN)
    pen.folds("-0.4,-9.2 -0.4,-6.8; 1.2,-9.2 1.2,-6.8; 2.8,-9.2 2.8,-6.8; 4.4,-9.2 4.4,-6.8", alpha=0.35)


def sock_of_pennies(pen: Pen) -> None:
    _sock(pen.at(-1, 0), dale_folk.HABIT)
    for x, y in ((7.4, 4), (3.6, 7.6), (8, 8.2)):
        silver_penny(pen.at(x, y, 0.34))


def darned_sock(pen: Pen) -> None:
    _sock(pen, c.WINE)
    pen.mark(band(0.45, "1.4,3 5,3; 1.2,4.4 5,4.4; 1.2,5.8 4.6,5.8; 1.8,2.4 1.8,6.6; 3.2,2.4 3.2,6.6"), c.STRAW)
    pen.part(band(0.45, "4.6,3 8,2 8,-2 10,-4"), c.STRAW)
    pen.part(limb(0.9, 0.3, "10.2,-4.4 7.6,-10"), c.STEEL)


def heron_quill(pen: Pen) -> None:
    pen = pen.at(0, 0, turn=40)
    vane = cut("0,6! -2.6,2 -3,-2! -1.6,-1.6! -3,-3.8! -2,-8.6 1,-12.4! 2.8,-6 2.8,0 1.8,4")
    pen.part(vane, "#a8b4c8")
    pen.mark(vane & ellipse(0, -12, 7, 5), c.SOOT)
    pen.folds("0,3 -2,0.6; 0,-3 -2,-5.6; 0,-1 2.2,-3.6; 0,2 2,-0.2", alpha=0.3)
    pen.part(limb(0.9, 0.3, "0.4,10.4 -0.2,2 0.4,-9"), c.LINEN)
    pen.part(limb(0.9, 0.2, "0.4,10 0.6,12"), c.SOOT)


def birch_bark(pen: Pen) -> None:
    pen = pen.at(0, 0, turn=-14)
    pen.part(cut("-9,-4.6! 0,-5.4 8,-4.6! 8,5! 0,4.4 -9,5.2! -8,2! -9.4,0! -8.2,-2!"), "#f4f0e4")
    pen.mark(gouge(0.6, "-7,-3.6 -3,-3.9; 1,-4.2 5,-4; -6,3.8 -3,3.5; 2,3.4 5,3.7"), c.SOOT)
    runes = "-6,2 -6,-2; -6,-1 -4.6,-2; -6,0.4 -4.6,-0.6; -3,2 -3,-2! -1.4,-0.6! -3,0.6; 0,-2 2,2; 2,-2 0,2; 4,-2 4,0.6"
    pen.mark(union(band(0.55, runes), spots(0.45, "4,1.9")), c.RED)
    pen.part(slab(6.4, -5.4, 3.4, 11, 1.6), c.PALE_WOOD)


def girdle_knot(pen: Pen) -> None:
    pen.part(band(2.2, "-9.6,-7 -5,-6.4 0,-2 5,3 6.6,8"), c.PALE_WOOD)
    pen.part(cut("5.2,7.4! 7.8,7! 9.6,11! 7.4,10.2! 6.6,11.6! 5.6,10.4! 4.2,11.2!"), c.STRAW)
    for x, y in ((-5.4, -6.4), (0, -2), (4.8, 3)):
        knot = pen.at(x, y, turn=40)
        knot.part(ellipse(0, 0, 2.7, 2.9), c.STRAW)
        knot.folds("-1.4,-2.2 -0.4,0 -1,2.4; 0.6,-2.6 1.4,0 0.8,2.6", 0.45, 0.7)


def red_face(pen: Pen) -> None:
    """The Sheriff in a temper."""
    pen.part(mirrored(spots(1.6, "7.6,-1 9.2,-2.8 9.8,-0.6")), "#ffffff")
    head = pen.at(0, 1, 1.9)
    body.face(head, "stern", "long", "#f07860")
    body.locks(head, c.SOOT)
    head.part(cut("-0.2,2.8! 1.9,2.7! 1.2,5.2!"), c.SOOT)
    body.moustache(head, c.SOOT)
    body.feather(head, c.RED, "1,-4 -1.8,-6 -5,-5.2", 2)
    head.part(cut("3.8,-2! 3.8,-4.2 0.6,-5 -3.6,-4.4 -4.2,-1.7! 0,-2.1"), c.SOOT)


def tragic_mask(pen: Pen) -> None:
    pen.part(mirrored(gouge(1.4, "6,-4 9.4,-1 8.4,3 10,7")), c.RED)
    pen.part(mirrored(cut("0,-7.6! 7,-9! 7.4,0 4.6,7 0,9.6!")), c.LINEN)
    pen.mark(mirrored(gouge(2, "1.4,-3 3.4,-2.6 5.4,-0.8")))
    pen.mark(mirrored(gouge(0.7, "1.2,-6 3.4,-4.8 5.8,-3.8")))
    pen.mark(cut("-3.2,6! -2,3.4 0,2.6 2,3.4 3.2,6! 0,5"))
    pen.part(cut("4.4,0.2! 5.4,2.4 4.4,3.2 3.4,2.4"), c.WATER)


def abbot(pen: Pen) -> None:
    pen.part(keepsakes.SHOULDERS, c.GREEN)
    pen.part(mirrored(band(1.4, "2.2,2.4 2.6,8.7")), c.GOLD)
    head = pen.at(0, -0.6, 1.45)
    body.face(head, "sad", "long")
    body.locks(head, "#e4e4e8")
    head.part(cut("-3,-2! -3.4,-5 0,-8.2! 3.4,-5 3,-2! 0,-2.2"), c.LINEN)
    head.part(band(1, "-2.8,-2.3 0,-2.5 2.8,-2.3; 0.1,-2.6 0,-7.2"), c.GOLD)


def cellarer(pen: Pen) -> None:
    pen.part(keepsakes.SHOULDERS, "#585468")
    pen.part(ellipse(0, 3, 6.8, 3.2), c.SOOT)
    head = pen.at(0, -1.8, 1.7)
    body.face(head, "calm", "round")
    dale_folk.tonsure(head, c.SOOT)


_ITEMS: list[Painter] = [
    red_cheese, muffler, cordial, holed_stone, eels, dragon_oar, hard_loaf, great_candle, tackle, eel_grease,
    arm_ring, wolfskin, silver_penny, cut_penny, sock_of_pennies, darned_sock, heron_quill, birch_bark, girdle_knot,
    red_face, tragic_mask, abbot, cellarer,
]  # fmt: skip
SPRITES: dict[str, Callable[[], Image.Image]] = {f"item-{one.__name__}": partial(fitted, one) for one in _ITEMS}
