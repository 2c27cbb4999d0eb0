"""The people, places and things of The Bride’s Road."""

from collections.abc import Callable
from functools import partial

from PIL import Image

from tabletop.paint.paths import band, cut, limb, spots
from tabletop.paint.shapes import ellipse, mirrored, outline, ring, slab, union
from tabletop.robin_hood.paint.pieces import palette as c
from tabletop.robin_hood.paint.pieces.framing import fitted, tile
from tabletop.robin_hood.paint.pieces.pen import Painter, Pen, flower
from tabletop.robin_hood.paint.pieces.people import anatomy as body
from tabletop.robin_hood.paint.pieces.things.keepsakes import SHOULDERS

WHITE, PINK, WICKER = "#fffaf0", "#ec84b0", "#c8903c"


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


_PEOPLE: list[Painter] = [edith, richard]
_ITEMS: list[Painter] = [veil]
_MARKS: dict[Painter, tuple[int, int]] = {stooks: (22, 22), corn_dollies: (22, 14), coracle: (20, 14)}

SPRITES: dict[str, Callable[[], Image.Image]] = {
    **{f"tile-{one.__name__}": partial(tile, one, (26, 32), drop=12) for one in _PEOPLE},
    **{f"item-{one.__name__}": partial(fitted, one) for one in _ITEMS},
    **{f"mark-{one.__name__.replace('_', '-')}": partial(tile, one, size) for one, size in _MARKS.items()},
    "item-edith": partial(fitted, ediths_bust),
}
