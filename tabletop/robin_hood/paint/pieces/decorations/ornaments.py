"""The larger ornaments of the table and the book, drawn about 0,0."""

from tabletop.paint.colour import lit
from tabletop.paint.paths import band, cut, gouge, limb, spots
from tabletop.paint.shapes import around, ellipse, placed, ring, slab, star, union
from tabletop.robin_hood.paint.pieces import palette as c
from tabletop.robin_hood.paint.pieces.pen import Pen
from tabletop.robin_hood.paint.pieces.things import items, tokens

ARCHER = union(
    spots(1, "-0.4,-2.6"),
    cut("-1.7,-2.8! -1.2,-4.4! 1.3,-3!; -1.3,-1.6! 0.6,-1.6! 0.5,0.2! 1.1,1.8! -1.7,1.8! -1.1,0.2!"),
    gouge(0.45, "-0.9,-3.6 -1.8,-4.6 -2.8,-4.8"),
    band(0.7, "0,-1.2 2.8,-1.3; -1,-1.3 -2.6,-1.6; -0.9,1.6 -1.8,3.9! -1.2,3.9; 0.3,1.6 1.2,2.6! 1.2,3.9! 1.9,3.9"),
    gouge(0.5, "1.6,-4.6 2.9,-2.8 3,0 1.6,2"),
    band(0.13, "1.6,-4.6 -0.4,-1.5! 1.6,2; 0,-1.4 4,-1.4"),
    cut("3.8,-1.9! 4.8,-1.4! 3.8,-0.9!"),
)


def bag(pen: Pen) -> None:
    items.pouch(pen, "#c8a468", c.RED)
    pen.dabs(ellipse(0, 3.4, 7, 5), slab(-0.25, -0.025, 0.5, 0.05), "#b8945c", 700, 8)
    pen.mark(placed(ARCHER, -0.6, 3.4, 0.95), "#2c5430", 0.92)
    for step in range(-5, 6):
        pen.mark(placed(slab(-0.28, 14, 0.56, 0.13), 0, -5.5, turn=step * 4.2), c.BARK, 0.7)


def mill_wheel(pen: Pen) -> None:
    pen.wood(around(slab(-1, -19.4, 2, 5, 0.2), 24), c.LEATHER)
    pen.wood(ring(0, 0, 7.4, 1.3), c.LEATHER)
    for step in range(8):
        pen.at(0, 0, turn=step * 45).wood(cut("-1.1,0! -0.8,-14! 0.8,-14! 1.1,0!"), "#b88448")
    for step in range(8):
        felloe = pen.at(0, 0, turn=step * 45)
        felloe.wood(ring(0, 0, 14.8, 5) & cut("0,0! -8.28,-20! 8.28,-20!"), lit(c.OAK, 0.08 * (step % 2)))
    pen.mark(union(ring(0, 0, 14, 0.08), ring(0, 0, 15.6, 0.08)), c.BARK, 0.5)
    pen.part(ring(0, 0, 17.2, 0.6), c.IRON)
    pen.part(placed(around(slab(-0.6, -17.2, 1.2, 4.9, 0.2), 8), 0, 0, turn=22.5), c.IRON)
    pen.mark(placed(around(spots(0.25, "0,-16.2 0,-13.3"), 8), 0, 0, turn=22.5), c.STEEL)
    pen.wood(ellipse(0, 0, 4), c.OAK)
    pen.cast(ring(0, 0, 3.6, 0.8), c.IRON, 0.15)
    pen.cast(star(0, 0, 1.8, 4, 1), c.IRON, 0.25)


def acorn(pen: Pen) -> None:
    pen.part(cut("-1.2,0! -1.1,-1.8 0,-3! 1.1,-1.8 1.2,0!"), c.OCHRE, shine=0.6)
    pen.part(cut("-1.5,-0.5! 1.5,-0.5! 1,0.8 0,1.1 -1,0.8"), c.LEATHER)


def vine(pen: Pen) -> None:
    for side in (pen, pen.at(0, 0, flip=True)):
        side.part(limb(0.5, 0.15, "0,0 6,-0.6 13,0.6 20,-0.6 27,0.6 34,-0.5 40,0.3 44,-0.2"), "#6c6c2c")
        for index in range(10):
            x, up = 2.6 + index * 3.9, index % 2 == 0
            green = c.MOSS if index % 3 else c.GREEN
            tokens.oak_leaf(side.at(x, -0.1 if up else 0.1, 0.26 - index * 0.009, 60 if up else 120), green)
        side.part(spots(0.5, "9.6,-1.4 10.6,-1 21.4,1.2 22.3,0.8 33,-1.3"), c.RED, shine=0.8)
    pen.cast(star(0, 0, 2.9, 4, 0.55), c.GOLD, 0.15)
    pen.part(spots(1, "0,0"), c.RED, shine=0.8)


def initial(pen: Pen) -> None:
    pen.cast(slab(-11.7, -11.7, 23.4, 23.4, 0.4), "#dcb04c", 0.25)
    pen.cast(slab(-10.4, -10.4, 20.8, 20.8), "#27508c", -0.25)
    lattice = around(union(*(band(0.08, f"{x - 11},-11 {x + 11},11") for x in range(-20, 21, 4))), 4)
    pen.mark(lattice & slab(-10, -10, 20, 20), "#88b0e8", 0.22)
    curl = union(
        limb(0.45, 0.2, "-9.2,-9.2 -6,-9.4 -3.6,-8.8 -3.8,-7.7 -4.8,-8.1"),
        limb(0.45, 0.2, "-9.2,-9.2 -9.4,-6 -8.8,-3.6 -7.7,-3.8 -8.1,-4.8"),
        gouge(1.2, "-9,-9 -6.6,-6.6"),
        spots(0.3, "-1.6,-9.2 0,-9.2 1.6,-9.2"),
    )
    pen.mark(around(curl, 4), c.GOLD)
    pen.cast(around(spots(0.8, "-10.6,-10.6"), 4), c.RED, 0.15)


def crest(pen: Pen, number: int) -> None:
    """One side of the crest, which shows `number` as I or II."""
    for side in (pen, pen.at(0, 0, flip=True)):
        for step in reversed(range(6)):
            spray = side.at(0, 0, turn=-10 - step * 25)
            tokens.oak_leaf(spray.at(0, 10, 0.42, 112), c.MOSS if step % 2 else "#5c9c3c")
        for turn in (-40, -90, -140):
            acorn(side.at(0, 0, turn=turn).at(0, 11.6, 0.75, 160))
    pen.cast(ellipse(0, 0, 9.8), c.GOLD)
    pen.cast(ellipse(0, 0, 8.8), "#1f4c34" if number == 1 else "#8f2f24", -0.4)
    pen.mark(around(spots(0.2, "0,-7.9"), 32), c.GOLD)
    strokes = [slab((stroke - number / 2) * 3.8 + 0.8, -5, 2.2, 10) for stroke in range(number)]
    serifs = [slab(-1.9 * number - 1, y, 3.8 * number + 2, 1.4, 0.3) for y in (-5.4, 4)]
    pen.cast(union(*strokes, *serifs), "#ffe488")
