"""The people, places and things of The Sheriff’s Ledger."""

from collections.abc import Callable
from functools import partial

from PIL import Image

from tabletop.paint.colour import lit
from tabletop.paint.paths import band, cut, gouge, limb, spots
from tabletop.paint.shapes import ellipse, mirrored, slab, union
from tabletop.robin_hood.paint.pieces import palette as c
from tabletop.robin_hood.paint.pieces.framing import fitted, tile
from tabletop.robin_hood.paint.pieces.pen import Painter, Pen
from tabletop.robin_hood.paint.pieces.things import places

WHITE, GREY_HAIR = "#fffaf0", "#c4c4c8"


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


_PEOPLE: list[Painter] = [bath_house]
_PLACES: list[Painter] = [strongbox_dial, well_lowered, hound]
_ITEMS: list[Painter] = [auditors_gown, tonic, nightshirt, sausages]
_MARKS: dict[Painter, tuple[int, int]] = {sheep: (14, 14), goose: (18, 14), torch: (10, 20), melted_lock: (16, 12)}

SPRITES: dict[str, Callable[[], Image.Image]] = {
    **{f"tile-{one.__name__}": partial(tile, one, (26, 32), drop=12) for one in _PEOPLE},
    **{f"tile-{one.__name__}": partial(tile, one, (24, 24)) for one in _PLACES},
    **{f"item-{one.__name__}": partial(fitted, one) for one in _ITEMS},
    **{f"mark-{one.__name__.replace('_', '-')}": partial(tile, one, size) for one, size in _MARKS.items()},
}
