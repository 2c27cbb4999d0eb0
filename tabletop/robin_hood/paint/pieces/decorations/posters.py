"""Wanted posters: a nailed-up sheet, 16 by 20 about 0,0, with one bold symbol."""

from functools import partial

from tabletop.paint.paths import band, cut, spots
from tabletop.paint.shapes import ellipse, placed, union
from tabletop.robin_hood.paint.pieces import palette as c
from tabletop.robin_hood.paint.pieces.decorations import ornaments
from tabletop.robin_hood.paint.pieces.pen import Painter, Pen
from tabletop.robin_hood.paint.pieces.people.castle_folk import guards_head
from tabletop.robin_hood.paint.pieces.things import tokens


def poster(pen: Pen, symbol: Painter) -> None:
    torn = "7,-2! 6.3,-1.4! 7.1,-0.8! 7.2,6.6! 4.8,9! -1,9.2! -1.8,8.4! -2.4,9.2! -7.2,8.9! -6.9,3! -6.3,2.4! -7,1.8!"
    sheet = cut(f"-7,-8.8! 0,-9.1 7.1,-8.9! {torn}")
    pen.part(sheet, "#f0dca8")
    pen.mark(sheet - sheet.buffer(-0.7), c.OAK, 0.25)
    pen.part(cut("7.2,6.6! 4.8,9! 4.9,6.5!"), "#d8bc80")
    pen.mark(band(0.8, "-5,-6.6 -1.6,-6.6; 1.6,-6.6 5,-6.6"), "#8f2f24")
    pen.folds("-5,6.4 3.6,6.4; -5,7.5 1.6,7.5", 0.4, 0.6)
    pen.cast(ellipse(0, -7.7, 0.85), c.IRON, 0.2)
    symbol(pen.at(0, -0.1, 0.58))


def _guard(pen: Pen) -> None:
    guards_head(pen.at(0, 1.4, 1.8))


def _guy(pen: Pen) -> None:
    pen.part(placed(tokens.HORSE_HEAD, -0.8, 1, 1.5), c.VIOLET)
    pen.mark(union(spots(0.8, "1,-2.3"), spots(0.45, "6.6,2")))


def _crest(pen: Pen) -> None:
    ornaments.crest(pen.at(0, 0, 0.72), 2)


SYMBOLS: dict[str, Painter] = {
    "hope": tokens.hope,
    "cubes": partial(tokens.cube, colour=c.VIOLET, crossed=True),
    "guard": _guard,
    "guy": _guy,
    "crest": _crest,
}
