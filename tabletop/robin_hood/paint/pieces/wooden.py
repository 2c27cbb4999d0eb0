"""The wooden pieces: printed figures sawn from a thick board. Figures face right, with their feet at 0,0."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from PIL import Image
from shapely import Polygon

from tabletop.paint import noise
from tabletop.paint.canvas import Box
from tabletop.paint.colour import Colour, as_picture, lit, mix, rgb
from tabletop.paint.paths import band, cut, gouge, limb, spots
from tabletop.paint.shapes import ellipse, extruded, polygons, slab, union
from tabletop.robin_hood.paint.pieces import palette as c
from tabletop.robin_hood.paint.pieces.pen import INK, Painter, Pen, Sheet, shaded
from tabletop.robin_hood.paint.pieces.people import anatomy as body
from tabletop.robin_hood.paint.pieces.people import court_folk, dale_folk
from tabletop.robin_hood.paint.pieces.things import tokens, traffic

SCALE = 10
STANDING: Box = (-16, -37, 16, 3)
MOVING: Box = (-20, -30, 20, 2)


def sawn(painter: Painter, colour: Colour, box: Box, size: float) -> Image.Image:
    """The painter's figure as a piece of stained wood, whose lowest edge stands on y = 0."""
    sheet = Sheet(box, SCALE, line=0.16)
    painter(Pen(sheet).at(-0.4, -1.4, size))
    # A saw cannot follow narrow gaps, so they stay as bare stained wood.
    sawn_out = sheet.silhouette.buffer(1.1).buffer(-0.6)
    front = union(*(Polygon(part.exterior) for part in polygons(sawn_out)))
    block = extruded(front, 1.2, 0.9, 6)
    backing = sheet.backing()
    pale = rgb(colour)[0] > 200  # A cream rim would lose the yellow and cream pieces.
    backing.flat(block.buffer(0.75), "#fff6d8" if pale else INK)
    backing.flat(block.buffer(0.58), INK if pale else "#fff6d8")
    backing.fill(block, shaded(colour, 0.45), shaded(colour, 0.7), grain=0.1, texture="wood", ink=INK, ink_width=0.14)
    backing.fill(front, lit(colour, 0.25), colour, bevel=0.25)
    pixels = np.asarray(sheet.finish(0, backing), np.float32)
    pixels[..., :3] *= 1 + 0.035 * noise.grain("upright wood", 0, 0, pixels.shape[1], pixels.shape[0])[..., None]
    return as_picture(pixels)


def _robin_head(head: Pen, colour: Colour) -> None:
    body.face(head, "glad")
    body.locks(head, "#a85c28")
    head.part(cut("0,2.9! 1.8,2.8! 1.3,4.5!"), "#a85c28")
    head.part(cut("-3.6,-1.8! -2.6,-5.6! 1,-4.6 4,-2.2!"), colour)
    body.feather(head, c.RED, "-0.6,-2.8 -2.8,-5.6 -6,-6.6", 1.7)
    head.part(cut("-4.2,-0.8! -4,-3.4! 0,-2.7 5.4,-2! 0,-1.5"), shaded(colour, 0.25))


def _marian_head(head: Pen, colour: Colour) -> None:
    head.part(cut("0,-3.8 -3.6,-2.6 -4.6,1.6 -6.2,5.6! -3.6,6 -1.4,3.6 3.2,3! 3.5,-1.4"), "#9c4420")
    body.face(head, "glad")
    body.hair(head, "#9c4420")
    head.part(band(0.7, "-3.4,-1.4 -0.4,-2.7 2.9,-2.4"), colour)
    head.part(spots(0.62, "-2.6,-1.8 -1.2,-2.5"), c.LINEN)


def _john_head(head: Pen, colour: Colour) -> None:
    body.face(head, "merry", "round")
    body.hood(head, lit(colour, -0.2))
    body.beard(head, "#7c4420", 5.6)


def _will_head(head: Pen, colour: Colour) -> None:
    body.face(head, "sly")
    body.hair(head, c.STRAW)
    body.feather(head, c.LINEN, "0,-4 -3,-5.6 -6,-3.6", 1.7)
    head.part(cut("3.4,-2.2 4,-3.8 0.6,-5 -3.4,-3.8 -4,-1.6 -1,-2.4"), lit(colour, -0.2))
    head.part(spots(0.6, "0.6,-3.4"), c.GOLD)


def _guy_head(head: Pen, colour: Colour) -> None:
    body.face(head, "stern", "long", "#e4ccb8")
    body.beard(head, "#282430", 4.8)
    head.mark(gouge(0.3, "-0.6,0.6 -1.5,1.5"), c.WINE)
    head.part(gouge(2.6, "0.4,-5 -2.4,-6.2 -5.2,-4 -5.6,2.4"), c.DARK)
    head.mark(gouge(0.3, "-1,-5.8 -4,-4.8 -5.2,-0.6"), c.IRON)
    helm = cut("3.6,-1.4! 2.6,-3.7 0.2,-5.6! -2.8,-3.6 -3.7,0 -4.4,3! -2,2.2! -1.8,-1.7! 0.9,-0.7!")
    head.part(helm, "#68647c", shine=0.7)
    head.part(band(0.7, "-3.3,-2 -1.8,-2! 0.9,-1! 3.4,-1.7"), lit(colour, 0.25))


def _bow(pen: Pen, colour: Colour) -> None:
    pen.mark(band(0.2, "-1.4,-8.6 -1.4,8.6"), c.LINEN)
    pen.part(limb(1.1, 0.6, "1,0 0.4,-4.4 -1.4,-8.6; 1,0 0.4,4.4 -1.4,8.6"), c.PALE_WOOD)


def _staff(pen: Pen, colour: Colour) -> None:
    pen.part(band(1.2, "0.6,-10.6 0.6,8.6"), c.PALE_WOOD)
    pen.mark(band(0.4, "0.1,-9 1.1,-9; 0.1,-8.2 1.1,-8.2"), lit(colour, -0.5))


def _sword(pen: Pen, colour: Colour) -> None:
    pen.part(cut("-0.2,-1.6! -0.2,-9 0.7,-11! 1.6,-9 1.6,-1.6!"), c.STEEL, shine=0.9)
    pen.part(band(0.8, "-1.2,-1.6 2.6,-1.6; 0.7,-1.6 0.7,1.8"), c.GOLD)


def _raven(pen: Pen, colour: Colour) -> None:
    bird = pen.at(-0.5, -3.1, 0.44)
    bird.part(tokens.RAVEN, "#343450")
    bird.mark(spots(0.6, "3,-4.2"), c.LINEN)
    bird.mark(gouge(0.6, "1.4,-2 0.6,0.8 -3.6,2.4"), "#8c9cd0")


@dataclass(frozen=True)
class Likeness:
    """How one outlaw differs from the rest. What is carried is drawn about the hand."""

    head: Callable[[Pen, Colour], None]
    carries: Callable[[Pen, Colour], None]
    girth: float = 3.5
    skirt: bool = False
    stature: float = 1


LIKENESSES = {
    "robin": Likeness(_robin_head, _bow),
    "marian": Likeness(_marian_head, _raven, 2.8, skirt=True),
    "john": Likeness(_john_head, _staff, 4.9, stature=1.06),
    "will": Likeness(_will_head, _sword, 3.1),
}
GUY = Likeness(_guy_head, _sword, 4)


def _trunk(pen: Pen, likeness: Likeness, colour: Colour) -> None:
    body.belt(pen, body.tunic(pen, colour, likeness.girth, -6.4), lit(colour, -0.6), -10)
    body.mantle(pen.at(0, -1.8, 0.9), lit(colour, 0.3 if likeness.skirt else -0.22))


def stand(pen: Pen, likeness: Likeness, colour: Colour) -> None:
    pen = pen.at(0, 0, likeness.stature)
    shoulder = likeness.girth - 0.6
    pen.part(cut("-2.6,-16! 2,-16! 4,-4! -1,-2.8 -7.2,-3.4! -5.6,-10"), shaded(colour, 0.36))
    if likeness.skirt:
        dress = body.gown(pen, colour, 2.2, 6.2)
        pen.part(cut("0.6,-10.4! 3.2,-0.9! -1.4,-0.8!") & dress, lit(colour, 0.55))
        body.belt(pen, dress, lit(colour, -0.5), -10.6)
    else:
        body.legs(pen, lit(colour, -0.12), shaded(colour, 0.65), 2.6, likeness.girth * 0.25 + 1.4)
        _trunk(pen, likeness, colour)
    likeness.carries(pen.at(5.2, -11.6), colour)
    body.arm(pen, colour, f"{shoulder},-13.4 4.4,-11.2 5.9,-11.6", width=2.1)
    body.arm(pen, colour, f"{-shoulder},-13.8 {-shoulder - 2.4},-11.4 {-shoulder},-9.8", width=2.2)
    likeness.head(pen.at(0, -18.4, 0.94, -4), colour)


def _stride(pen: Pen, likeness: Likeness, colour: Colour, legs: tuple[str, str], toes: tuple[str, str]) -> None:
    for leg, toe, depth in zip(legs, toes, (0.35, 0.1), strict=True):
        pen.part(limb(2.2 + likeness.girth * 0.25, 1.8, leg), shaded(colour, depth))
        pen.part(limb(2.1, 1.1, toe), shaded(colour, 0.65))


def walk(pen: Pen, likeness: Likeness, colour: Colour) -> None:
    legs = "-0.6,-8 -2,-4.6 -4.6,-2", "1,-8 3,-4.8 3.8,-1.2"
    _stride(pen, likeness, colour, legs, ("-4.8,-2 -3,-0.5", "3.8,-1 6.2,-0.9"))
    leaning = pen.at(-0.6, 0, turn=6)
    leaning.part(cut("-2,-16! 0,-8! -3.6,-5.4 -7.6,-6.6! -5.4,-11"), shaded(colour, 0.36))
    likeness.carries(leaning.at(5, -11.4, 0.85), colour)
    body.arm(leaning, shaded(colour, 0.15), "2,-13.6 3.6,-11.2 5.6,-11.4", width=2)
    if likeness.skirt:
        leaning.part(cut("-2.4,-11! 2.4,-11! 4.2,-7 5,-3.2! 0,-2.6 -5.6,-3.2! -4,-7"), colour)
    _trunk(leaning, likeness, colour)
    body.arm(leaning, colour, "-1.4,-13.4 -3.6,-11.2 -2.8,-8.8", width=2.1)
    likeness.head(leaning.at(0.5, -18.4, 0.96, -5), colour)


def run(pen: Pen, likeness: Likeness, colour: Colour) -> None:
    cloak = cut("5,-15.6! -1,-16.6 -7,-15 -14.4,-16! -12,-13! -15,-10.6! -11,-9.8! -12,-7! -6,-8.6 0,-8!")
    pen.part(cloak, shaded(colour, 0.25))
    pen.folds("2,-14.6 -5,-13.6 -11.4,-13; 0,-12 -5,-11.2 -10.4,-9.9", 0.45)
    legs = "0,-7.4 -3,-4.4! -7.6,-5", "1,-7.6 5.8,-6! 6,-1.2"
    _stride(pen, likeness, colour, legs, ("-7.8,-5 -9,-2.8", "6,-1 8.4,-0.6"))
    if likeness.skirt:
        pen.part(cut("0,-10.6! 4,-9! 7,-4.2! 1,-3.2 -6,-4.2! -3,-7.4"), colour)
    leaning = pen.at(-2.4, -0.6, turn=26)
    likeness.carries(leaning.at(5.8, -14.4, 0.75, -12), colour)
    body.arm(leaning, shaded(colour, 0.15), "2,-13.6 4.8,-12.4 6.4,-14.6", width=2)
    _trunk(leaning, likeness, colour)
    body.arm(leaning, colour, "-1,-13.6 -4.4,-12! -3.4,-9", width=2.1)
    likeness.head(leaning.at(0.5, -18.4, 0.96, -20), colour)


def stand_guy(pen: Pen) -> None:
    cape = "-7.4,-1! -5.6,-2.4! -4,-0.8! 4,-0.8! 5.2,-2.4! 6.6,-1! 5.4,-10 4,-15! 5,-19.4! 0,-17! -5.4,-19.6! -4,-15!"
    pen.part(cut(f"{cape} -6,-10"), lit(c.VIOLET, -0.4))
    stand(pen, GUY, c.VIOLET)


def ride_guy(pen: Pen) -> None:
    pen = pen.at(0, 0, 0.97)
    traffic.horse(pen.at(0, 0, 1.12), "#9c9cac", "#34303c", traffic.GALLOP)
    pen.part(cut("-4,-13.6! 2,-13.6! 2.4,-8! -1,-7 -4.4,-8!"), lit(c.VIOLET, 0.15))
    pen.part(cut("0,-19! -5,-19.4 -12,-20! -10,-17.6! -12,-15.4! -8,-15! -8,-13! -2,-13.6!"), lit(c.VIOLET, -0.45))
    pen.part(limb(2.6, 1.6, "-1.4,-13.4 1.2,-11.4! 0,-8! 1.6,-7.6"), lit(c.VIOLET, -0.6))
    rider = pen.at(-2.4, -8.4, 0.66, 8)
    _trunk(rider, GUY, c.VIOLET)
    body.arm(rider, c.VIOLET, "0,-13.4 2.6,-10.4 6,-10.6", c.SOOT)
    _guy_head(rider.at(0.6, -18.4, 1.08), c.VIOLET)


def ride_sheriff(pen: Pen) -> None:
    black = court_folk.RAVEN_BLACK
    traffic.horse(pen.at(0, 0, 1.04), "#e8dcc8", "#8c7860")
    pen.part(cut("-5,-12.8! 2,-12.8! 2.4,-7! -1.4,-6 -5.4,-7!"), c.RED)
    pen.mark(band(0.6, "-5,-7.4 -1.4,-6.6 2,-7.4"), c.GOLD)
    pen.part(cut("0,-18! -4.4,-18.6! -7,-15 -9,-11.4! -3,-12!"), black)
    pen.part(limb(2.6, 1.6, "-1.4,-13 1.2,-11! 0,-7.8! 1.6,-7.4"), black)
    rider = pen.at(-1.6, -8, 0.68)
    body.belt(rider, body.tunic(rider, c.RED, 4.4, -6.4), black, -9)
    rider.part(union(band(0.8, "-2.8,-15 -1.6,-12.4 0.6,-11.6 2.4,-12.6 3,-15"), spots(1.2, "0.6,-11")), c.GOLD)
    body.arm(rider, c.RED, "-1,-13.4 1.6,-9.4 5.6,-9.6", black)
    court_folk.sheriff_head(rider.at(0.2, -18.4, 1.08, -6))


def hay(pen: Pen) -> None:
    """An armful, over someone who hides in the wagon."""
    heap = cut("-6.6,1.6! -5,-1.2 -2,-1.6 0,-0.8 2.4,-1.7 5,-1 6.6,1.6! 0,2.8")
    pen.mark(heap, "#d8a840", blur=0.25)
    pen.dabs(heap, traffic.STRAW, "#e8b848", 420, 70)


def stand_tuck(pen: Pen) -> None:
    pen.part(band(1.1, "7.6,-0.6 7.6,-20"), c.PALE_WOOD)
    body.arm(pen, dale_folk.HABIT, "4,-13.6 6,-11.4 7.5,-12.4", width=2.8)
    dale_folk.habit(pen, dale_folk.HABIT, 6.6)
    body.arm(pen, dale_folk.HABIT, "-4.2,-13.2 -5.6,-10.4 -1.8,-10.2", width=2.8)
    head = pen.at(0.2, -18, 1.08, -5)
    body.face(head, "merry", "round")
    dale_folk.tonsure(head, c.BARK)


def minstrel(pen: Pen) -> None:
    body.legs(pen, lit(c.LINEN, -0.15), c.LEATHER, width=2)
    coat = body.tunic(pen, c.LINEN, 3.8)
    pen.mark(slab(0.4, -17, 6, 13) & coat, mix(c.LINEN, c.OCHRE, 0.5), 0.7)
    body.mantle(pen, c.LINEN)
    lute(pen.at(-1, -9.2, 0.62, 56))
    body.arm(pen, c.LINEN, "-3.4,-13.6 -5.2,-10.6 -2.6,-9", width=2.1)
    pen.part(spots(0.95, "4.2,-12.4"), c.SKIN)
    head = pen.at(-0.4, -18.4, 0.94, -10)
    body.face(head, "merry")
    body.locks(head, c.OAK)
    body.feather(head, c.RED, "0,-4 -2.6,-6.2 -6,-5", 1.8)
    head.part(cut("3.6,-2 4,-3.6 0.6,-4.9 -3.6,-3.8 -4.4,-1.7 -1,-2"), c.LINEN)


def lute(pen: Pen) -> None:
    """An upright lute, with the middle of its belly at 0,0."""
    pen.part(union(slab(-0.9, -12, 1.8, 9), slab(-1.4, -14.4, 2.8, 3, 0.5)), c.BARK)
    pen.part(cut("0,-6.4 2.6,-3.6 4.6,1 3.2,4.6 0,5.4 -3.2,4.6 -4.6,1 -2.6,-3.6"), "#dc9440")
    pen.mark(union(ellipse(0, -1, 1.5), slab(-1.8, 2.4, 3.6, 0.8)), c.BARK)
    pen.mark(band(0.18, "-0.45,2.6 -0.45,-12; 0.45,2.6 0.45,-12"), c.LINEN)
