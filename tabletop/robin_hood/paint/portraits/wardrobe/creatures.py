"""Creatures that keep somebody company, held or perched where a prop would be."""

from tabletop.paint.colour import lit
from tabletop.paint.shapes import ellipse, union
from tabletop.robin_hood.paint.portraits.brush import Brush
from tabletop.robin_hood.paint.portraits.locks import locks
from tabletop.robin_hood.paint.portraits.strokes import area, beads, strap, stroke, together
from tabletop.robin_hood.paint.portraits.wardrobe.ornaments import mail


def _eye(brush: Brush, x: float, y: float, size: float = 4.5) -> None:
    brush.glaze(ellipse(x, y, size + 1.4), "#d8c8a0", 0.7)
    brush.glaze(ellipse(x, y, size), "#100c10")
    brush.glaze(ellipse(x, y - size * 0.4, size * 0.32), "#ffffff")


def raven(brush: Brush, colour: str) -> None:
    bird = brush.at(0, -44, 0.95)
    locks(bird, colour, "20,-30 44,10 58,62; 34,-40 60,0 74,50", 5, 16, wave=0)
    bird.form(strap(5, "-6,-24 -10,6; 12,-24 8,6"), "#48404c")
    bird.form("-34,-140! -58,-136 -76,-122! -34,-118!", "#585464", folds="-72,-123 -36,-128", fold_width=3)
    bird.form("-16,-154 12,-144 22,-112 46,-70 44,-24 6,-14 -28,-46 -36,-96 -40,-134", colour)
    locks(bird, lit(colour, 0.06), "-4,-100 0,-56 36,-6; 20,-110 46,-66 58,-6", 9, 15, wave=0, shadow=0.4)
    bird.line("-26,-144 -10,-149 6,-140; 2,-96 10,-70 24,-48", 5, "#8c9cd0", 0.5, 1.5)
    _eye(bird, -20, -132)


def goose(brush: Brush, colour: str) -> None:
    """At the far shoulder, in the frame of the body."""
    brush = brush.at(196, 104, 0.9).stretched(1.3)
    brush.form(
        "-70,140! -70,70 -24,30 -18,-50 -16,-110 -28,-150 -8,-180 22,-172 30,-130 24,-50 30,20 76,60 80,140!",
        colour,
        folds="-50,80 -20,70 0,100; 8,-130 10,-90 6,-50",
    )
    brush.form(
        "-22,-168! -44,-156 -66,-142! -58,-134 -20,-138! -16,-152",
        "#ec8c28",
        folds="-62,-140 -40,-143 -20,-146",
        fold_width=3,
        shadow=0.3,
    )
    _eye(brush, -2, -160)


def robin_on_staff(brush: Brush, colour: str) -> None:
    brush.form(
        stroke(20, "-10,-230 4,-170 -4,-90 0,0 0,120", 1, 1), colour, folds="-6,-220 4,-170 -2,-110", fold_width=5
    )
    bird = brush.at(-8, -230)
    bird.form(together([strap(3, "-4,-14 -4,2; 6,-14 6,2"), area("-24,-56! -40,-50! -24,-46!")]), "#483428", ink=0.4)
    body = bird.form(
        "-10,-68 10,-60 24,-42 52,-44! 48,-32! 26,-18 0,-10 -22,-24 -27,-50",
        "#94683c",
        folds="4,-42 16,-30 34,-34",
        fold_width=5,
    )
    body.glaze(ellipse(-16, -38, 16, 22), "#ec6428", 0.95, 1.5)
    _eye(bird, -13, -54, 3)


def fish(brush: Brush, colour: str) -> None:
    brush.form("0,20! -28,76! 0,64! 28,76!", lit(colour, -0.25))
    brush.form("24,-130! 50,-100! 22,-70!", lit(colour, -0.25))
    scales = brush.form(
        "-4,-208! 24,-176 32,-116 16,-30 8,30! -8,30! -20,-40 -32,-120 -26,-176 -14,-204! -8,-192!", colour, "metal"
    )
    mail(scales, (-36, -144, 36, -40))
    scales.line("-28,-156 0,-146 28,-160", 2.5)
    _eye(brush, 6, -176, 5.5)


def lamb(brush: Brush, colour: str) -> None:
    """In the crook of the near arm, in the frame of the body."""
    own = brush.at(-116, 104, 0.95)
    own.form(
        union(beads(24, "-50,100 -62,40 -24,2 30,10 56,60 50,100", 10), ellipse(0, 70, 56, 66)),
        colour,
        folds="-44,60 -32,72 -20,62; 14,84 28,94 38,80",
    )
    own.form(stroke(24, "-16,-22 -44,-20 -68,-4; 26,-26 52,-30 74,-18", 0.5), "#584c54")
    face = own.form("4,-44 32,-26 34,14 22,42 2,42 -16,14 -24,-22", "#584c54")
    face.line("4,26 13,32 22,25; 13,32 13,40", 3, "#e8b0a8")
    own.form(beads(13, "-16,-36 4,-46 24,-38", 4), colour, shadow=0.4)
    for x in (-4, 26):
        _eye(own, x, -4)
