"""What all figures are made of. They face right, with their feet at 0,0; a head has its own frame, about its middle."""

from typing import Literal

from tabletop.paint.colour import Colour, lit, mix
from tabletop.paint.paths import band, cut, gouge, limb, spots
from tabletop.paint.shapes import Shape, ellipse, slab, union
from tabletop.robin_hood.paint.pieces.palette import BARK, GOLD, LINEN, SKIN
from tabletop.robin_hood.paint.pieces.pen import INK, Pen

Mood = Literal["glad", "merry", "calm", "stern", "sly", "sad"]
Nose = Literal["small", "long", "round"]

BROWS: dict[Mood, str] = {
    "glad": "-1.2,-0.9 -0.5,-1.25 0.2,-1.1; 1.6,-1.1 2.2,-1.25 2.7,-0.9",
    "merry": "-1.2,-1 -0.5,-1.4 0.2,-1.2; 1.6,-1.2 2.2,-1.4 2.7,-1",
    "calm": "-1.2,-0.8 -0.5,-1.15 0.2,-1; 1.6,-1 2.2,-1.15 2.7,-0.8",
    "stern": "-1.4,-1.2 0.5,-0.5; 1.4,-0.5 2.9,-1.2",
    "sly": "-1.3,-0.9 0.4,-0.55; 1.5,-0.9 2.2,-1.4 2.9,-1.1",
    "sad": "-1.3,-0.6 0.2,-1.25; 1.6,-1.25 2.8,-0.6",
}
MOUTHS: dict[Mood, Shape] = {
    "glad": gouge(0.36, "-0.2,1.8 0.8,2.3 1.8,1.85"),
    "merry": cut("-0.3,1.7! 0.8,1.85 1.9,1.7! 1.5,2.5 0.7,2.75 0,2.4"),
    "calm": gouge(0.36, "0.2,2 0.85,2.25 1.5,2"),
    "stern": gouge(0.36, "-0.1,2.35 0.9,2.05 1.8,2.3"),
    "sly": gouge(0.36, "-0.4,1.65 0.6,2.2 1.7,2.1"),
    "sad": gouge(0.36, "0.1,2.4 0.85,2.1 1.6,2.4"),
}
NOSES: dict[Nose, str] = {
    "small": "1.1,0.3 1.65,1 1,1.3",
    "long": "1.1,-0.3 2,0.6 2.7,1.3! 1,1.5",
    "round": "1.1,0.1 2,0.6 1.9,1.4 0.8,1.4",
}
SKULL = cut("0,-3.3 2.4,-2.5 3.2,0 2.8,2.1 0.8,3.3 -1.7,2.8 -3,0.6 -2.6,-2.2")


def face(head: Pen, mood: Mood, nose: Nose = "small", skin: Colour = SKIN) -> None:
    head.part(SKULL, skin)
    head.mark(union(ellipse(-1.3, 1.3, 0.95, 0.7), ellipse(2.5, 1.2, 0.5, 0.6)), "#e8604c", 0.45)
    if mood == "merry":
        head.mark(gouge(0.42, "-1.1,0.25 -0.5,-0.25 0.1,0.25; 1.6,0.25 2.1,-0.25 2.6,0.25"))
    elif mood == "calm":
        head.mark(gouge(0.42, "-1.1,0 -0.5,0.35 0.1,0; 1.6,0 2.1,0.35 2.6,0"))
    else:
        head.mark(union(ellipse(-0.4, 0.05, 0.42, 0.56), ellipse(2.05, 0.05, 0.38, 0.54)))
        head.mark(spots(0.14, "-0.52,-0.14 1.94,-0.14"), "#ffffff")
    head.folds(BROWS[mood], 0.5 if mood in ("stern", "sly") else 0.3, 0.85)
    head.mark(MOUTHS[mood], "#7c2420")
    head.mark(cut(NOSES[nose]), mix(skin, "#e0705a", 0.45))
    head.mark(gouge(0.24, NOSES[nose]), mix(skin, INK, 0.7))


def hair(head: Pen, colour: Colour) -> None:
    """A side parting, short at the nape."""
    head.part(cut("3.2,-1.2! 2.6,-3.1 0,-3.9 -2.9,-2.9 -3.7,0 -3,2.2! -2.1,0.6 -1.8,-1.3! 0,-1.7 1.5,-2.3!"), colour)


def locks(head: Pen, colour: Colour) -> None:
    """What shows of the hair beneath a hat."""
    head.part(cut("-1.5,-2! -2,0 -2.2,1.8! -3.4,2.3 -4.2,1.6! -3.7,0 -3.2,-2!"), colour)


def beard(head: Pen, colour: Colour, length: float = 5) -> None:
    jaw = f"3.2,0.9! 3.2,3 2.3,{length - 0.9} 1,{length}! -1.2,{length - 1} -2.7,2.6 -2.9,0.2!"
    head.part(cut(f"{jaw} -1.5,1.7 0.9,1.5 2.4,1.7"), colour)
    head.mark(cut("0,2.25! 1.9,2.25! 0.95,2.95"), "#7c2420")
    head.folds(f"-1.2,2.8 -0.3,{length - 1}; 2.2,3 1.5,{length - 0.8}", 0.22, 0.35)


def moustache(head: Pen, colour: Colour) -> None:
    head.part(cut("1,1.45! -0.4,1.6 -1.8,1.3! -0.7,2.4 1,2! 2.5,2.4 3.7,1.3! 2.3,1.6"), colour)


def hood(head: Pen, colour: Colour, tail: bool = True) -> None:
    """A hood round a face that is already drawn."""
    cloth = cut("0.4,-4.5 3.2,-3.3 4,0 3.3,3 0.6,4.3 -3,3.4 -4.2,0 -3.2,-3.3")
    if tail:
        cloth = union(cloth, limb(3.4, 0.6, "-1.4,-2.8 -4.4,-2.4 -5.4,0.6"))
    opening = cut("0.8,-2.5 2.7,-1.6 3.2,0.4 2.6,2.4 0.8,3.3 -1.4,2.5 -2.2,0.4 -1.5,-1.7")
    head.part(cloth - opening, colour)


def kerchief(head: Pen, colour: Colour) -> None:
    head.part(cut("-3,0.6! -5.4,0.4! -4.6,1.7 -3.4,1.6! -4.6,3.6! -3,3"), colour)
    head.part(cut("3.4,-1.2! 2.7,-3.3 0,-4.2 -3,-3.2 -3.9,-0.4 -2.9,2! -1.9,-0.8 0.6,-2.1"), colour)


def legs(pen: Pen, hose: Colour, shoes: Colour = BARK, apart: float = 2.1, width: float = 2.3) -> None:
    for side in (-1, 1):
        pen.part(limb(width * 1.3, width * 0.8, f"{side * 1.7},-8 {side * apart},-4 {side * apart},-1.4"), hose)
        shoe = cut("-1.1,-2! 1,-2! 1.5,-1.2 3,-0.6 2.9,0! -1.2,0!")
        pen.at(side * apart, 0, flip=side < 0).part(shoe, shoes)


def tunic(pen: Pen, colour: Colour, girth: float = 4, hem: float = -5.5) -> Shape:
    right = f"2.8,-15.4 {girth},-12.4 {girth + 0.2},-9.4 {girth + 0.8},{hem}!"
    left = f"{-girth - 0.7},{hem}! {-girth},-9.4 {-girth + 0.1},-12.6 -2.9,-15.4"
    body = cut(f"0,-16.2 {right} 0,{hem + 0.7} {left}")
    pen.part(body, colour)
    pen.folds(f"-2,-8.6 -2.6,{hem}; 2.2,-8.6 2.8,{hem}")
    return body


def gown(pen: Pen, colour: Colour, waist: float = 2.8, hem: float = 6) -> Shape:
    pen.part(union(ellipse(-1.4, -0.5, 1.5, 0.7), ellipse(2.4, -0.5, 1.7, 0.7)), BARK)
    right = f"3,-15 {waist},-11! {hem - 1.1},-6.4 {hem},-1.3!"
    body = cut(f"0,-16 {right} 0,-0.7 {-hem},-1.2! {1.1 - hem},-6.4 {-waist},-11! -3,-15")
    pen.part(body, colour)
    pen.folds(f"-1.8,-9.6 {2.6 - hem},-5 {2 - hem},-1.2; 0,-8 -0.3,-1; 1.8,-9.6 {hem - 2.8},-5 {hem - 2.3},-1.2")
    return body


def apron(pen: Pen, colour: Colour = LINEN, wide: float = 3.2, hem: float = -3) -> None:
    pen.part(cut(f"-2,-10.6! 2.8,-10.6! {wide + 0.6},-7 {wide + 0.8},{hem}! 0.4,{hem + 0.5} {-wide},{hem}!"), colour)
    pen.folds(f"-0.8,-9 -1.3,{hem}; 1.7,-9 2.1,{hem}", alpha=0.25)


def belt(pen: Pen, body: Shape, colour: Colour = BARK, y: float = -9.6) -> None:
    pen.part(band(1, f"-9,{y - 0.9} 0.6,{y} 9,{y - 0.9}") & body, colour)
    pen.part(slab(0.1, y - 0.7, 1.4, 1.4, 0.3), GOLD)


def mantle(pen: Pen, colour: Colour) -> None:
    """A short shoulder cape with a scalloped edge."""
    cape = cut("0,-16.8 3.4,-15.6 4.6,-13.2! 0,-12.4 -4.6,-13.2! -3.4,-15.6")
    pen.part(union(cape, spots(1, "-3.6,-13.2 -1.8,-12.6 0,-12.4 1.8,-12.6 3.6,-13.2")), colour)


def arm(pen: Pen, sleeve: Colour, path: str, hand: Colour = SKIN, width: float = 2.4) -> None:
    """An arm whose path runs from the shoulder by the elbow to the hand."""
    pen.part(limb(width, width * 0.76, path), sleeve)
    pen.part(spots(0.55 + width * 0.2, path.split()[-1]), hand)


def patch(pen: Pen, x: float, y: float, colour: Colour) -> None:
    square = pen.at(x, y, turn=12)
    square.mark(slab(-1, -0.9, 2, 1.8), colour)
    square.mark(band(0.18, "-1.3,-0.4 -0.7,-0.4; -1.3,0.4 -0.7,0.4; 0.7,0 1.3,0; 0,-1.2 0,-0.6"), lit(colour, -0.8))


def feather(pen: Pen, colour: Colour, path: str, width: float = 1.7) -> None:
    pen.part(gouge(width, path), colour)
    pen.folds(path, 0.2, 0.4)
