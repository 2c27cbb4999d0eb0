"""Features for a head in three-quarter view that looks left: eyes at y = 0, chin near y = 85."""

import random
from dataclasses import dataclass

import numpy as np
from shapely import LineString

from tabletop.hasha.paint.ink_brush import InkBrush, shape_of, trail
from tabletop.hasha.paint.palette import INK, IVORY
from tabletop.paint.colour import Colour, lit, mix
from tabletop.paint.shapes import Shape, ellipse, placed

HAIR = "#17151c"
SKIN_LINE = "#4a2820"


@dataclass(frozen=True)
class Eyes:
    opening: float
    slant: float
    """Degrees by which the outer corners rise."""
    gaze: float
    """How far to the right the pupils are."""
    brow: str
    """The near eyebrow, about the centre of its eye."""
    brow_width: float = 3
    brow_colour: Colour = HAIR
    pupil: float = 5
    shadow: Colour = "#a86848"
    squint: float = 0
    """How far both pupils turn towards the nose."""


def face(brush: InkBrush, path: str, skin: Colour, blush: float = 0.2) -> Shape:
    shape = brush.wash(path, skin, mix(skin, "#c88860", 0.16), SKIN_LINE)
    inside = brush.within(shape.buffer(-4))
    inside.tint(shape - placed(shape, -15, -5), "#a05838", 0.2, 4)
    inside.tint(ellipse(16, 28, 20, 17), "#e05058", blush, 9)
    inside.tint(ellipse(-44, 26, 7, 13), "#e05058", blush, 4)
    return shape


def ear(brush: InkBrush, skin: Colour) -> None:
    brush.wash("-6 -10, 2 -19, 10 -13, 9 4, 3 19, -4 21, -7 12", skin, mix(skin, "#c87860", 0.3), SKIN_LINE)
    brush.strokes("-2 -8, 3 -13, 6 -6, 2 7", "-3 -3, 1 1, -2 8", width=1.5, colour=SKIN_LINE)


def eyes(brush: InkBrush, look: Eyes) -> None:
    for socket, side in ((brush.at(10, 0), 1), (brush.at(-39, 0, wide=-0.62), -1)):
        socket.tint(ellipse(3, -5, 16, 7), look.shadow, 0.4, 3)
        socket.strokes(look.brow, width=look.brow_width, colour=look.brow_colour)
        eye, gap = socket.at(0, 0, turn=-look.slant), look.opening
        lid = f"-15 2, -7 {-gap * 0.55}, 5 {-gap * 0.6}, 18 0"
        white = shape_of(f"{lid}!, 5 {gap * 0.45 + 1}, -6 {gap * 0.4 + 1}, -14 2.2!")
        eye.flat(white, IVORY)
        eye.within(white).flat(ellipse(look.gaze * side - look.squint, -0.5, look.pupil))
        eye.edge(white, SKIN_LINE, 0.9)
        eye.strokes(f"{lid}, 22 -1.5", width=3.2)
        eye.strokes(f"-12 {-gap * 0.5 - 2}, 0 {-gap * 0.6 - 4.5}, 15 -5", width=1, colour=SKIN_LINE, alpha=0.7)


def lines(brush: InkBrush, *paths: str, width: float = 1.5) -> None:
    brush.strokes(*paths, width=width, colour=SKIN_LINE, alpha=0.85)


def nose(brush: InkBrush, path: str, skin: Colour) -> None:
    """The nose is filled in, since a big one hides part of the far eye and cheek."""
    brush.flat(path, mix(skin, "#d88868", 0.12))
    brush.flat(LineString(trail(path)).buffer(0.8), SKIN_LINE)


def lips(brush: InkBrush, colour: Colour, smile: float) -> None:
    brush.flat(f"-10 0!, -5 -5, -1 -3!, 4 -5, 13 {-smile}!, 6 6, -1 8, -7 5", colour)
    brush.strokes(f"-12 -1, -2 1.5, 6 0.5, 15 {-smile - 0.5}", width=1.7, colour="#400c14")


def combed(brush: InkBrush, first: str, last: str, count: int, colour: Colour = "#6c7084", alpha: float = 0.55) -> None:
    """Fine hairs that shade from one path into another of as many points."""
    start, end = np.array(trail(first)), np.array(trail(last))
    for share in np.linspace(0, 1, count).tolist():
        brush.flat(LineString(start + (end - start) * share).buffer(0.35, quad_segs=1), colour, alpha)


def bristles(brush: InkBrush, path: str, centre: tuple[float, float], length: float, count: int) -> None:
    """Wiry hairs that stand out from a path, away from a centre."""
    chance, root = random.Random(count), LineString(trail(path))
    for share in np.linspace(0, 1, count).tolist():
        start = np.array(root.interpolate(share, normalized=True).coords[0])
        reach = (start - centre) / np.linalg.norm(start - centre) * length * chance.uniform(0.6, 1.2)
        knots = start - reach * 0.5, start + reach * 0.4 + (0, 2), start + reach + (chance.uniform(-3, 3), -1)
        brush.strokes(", ".join(f"{x} {y}" for x, y in knots), width=2.6, colour=HAIR)


def hair(brush: InkBrush, form: Shape | str) -> Shape:
    return brush.wash(form, "#26242e", HAIR)


def hand(brush: InkBrush, skin: Colour) -> None:
    """Fingers curled round something upright at x = 0; the wrist is at the lower right."""
    brush.wash("2 -16, 16 -15, 28 0, 36 22!, 16 34!, 4 20, -4 4", skin, lit(skin, -0.06), SKIN_LINE)
    for y, reach in ((17, 6), (9, 11), (1, 14), (-8, 13)):
        finger = f"14 {y - 5}, 0 {y - 6}, {-reach} {y - 2}, {1 - reach} {y + 3}, 0 {y + 2}, 12 {y + 3}"
        brush.flat(finger, skin)
        brush.flat(LineString(trail(finger)).buffer(0.6), SKIN_LINE)


def folds(brush: InkBrush, *paths: str, colour: Colour = INK) -> None:
    """Drapery lines, each with a shadow along one side."""
    for path in paths:
        brush.at(3, 2).strokes(path, width=11, alpha=0.14)
        brush.strokes(path, width=2.6, colour=colour)
