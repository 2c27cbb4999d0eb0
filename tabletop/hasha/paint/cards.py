"""Card faces, backs and the empty place, all 400 by 600."""

from collections.abc import Callable
from dataclasses import dataclass

from PIL import Image

from tabletop.hasha.paint.ink_brush import InkBrush, kanji
from tabletop.hasha.paint.ornament import cloud, corner_curl, notched, waves
from tabletop.hasha.paint.palette import GOLD, INK, KANJI, PALE_GOLD, PANEL, PAPER, RED
from tabletop.hasha.paint.portraits import ladies, officials, warlords
from tabletop.paint.canvas import Canvas
from tabletop.paint.colour import Colour, lit
from tabletop.paint.shapes import around, ellipse, slab, star

SIZE = 400, 600
CARD = slab(1, 1, 398, 598, 24)


@dataclass(frozen=True)
class Courtier:
    name: str
    ground: str
    portrait: Callable[[InkBrush], None]


COURT = {
    1: Courtier("傾国", "#a8486c", ladies.beauty),
    2: Courtier("腐儒", "#486450", officials.pedant),
    3: Courtier("愚将", "#a86428", warlords.general),
    4: Courtier("佞臣", "#345080", officials.flatterer),
    5: Courtier("酷妃", "#3c2858", ladies.consort),
    6: Courtier("暴君", "#8c1814", warlords.tyrant),
}


def face(number: int, shrink: float = 3) -> Image.Image:
    courtier, brush = COURT[number], _blank(PANEL)
    window = notched(17, 17, 366, 439, 12)
    brush.gild(window.buffer(3.5))
    brush.wash(window, lit(courtier.ground, -0.22), lit(courtier.ground, 0.08))
    waves(brush, window, 34, 0.13, PALE_GOLD)
    inside = brush.within(window)
    brush.canvas.fill(ellipse(222, 218, 142), "#f0d488", "#c08c3c", grain=0.05)
    inside.edge(ellipse(222, 218, 149), GOLD, 1.5)
    courtier.portrait(inside)
    brush.canvas.shadow(ellipse(74, 74, 64), 2, 3, 3)
    brush.gild(ellipse(74, 74, 66))
    brush.wash(ellipse(74, 74, 61), "#2c2024", PANEL)
    cartouche = notched(17, 462, 366, 120, 10)
    brush.canvas.fill(cartouche, "#f6ecd2", PAPER, pool=0.14, ink=GOLD, ink_width=2.5)
    for x, character in zip((164, 236), courtier.name, strict=True):
        brush.flat(kanji(character, x, 497, 62), INK)
    for side in (-1, 1):
        cloud(brush.at(200 + side * 118, 499, 0.52, wide=side), PAPER, "#b89050")
    return brush.canvas.finish(shrink)


def back(colour: str) -> Image.Image:
    brush = _blank(lit(colour, -0.45))
    field = notched(22, 22, 356, 556, 16)
    brush.gild(field.buffer(4))
    brush.wash(field, colour)
    waves(brush, field, 36, 0.32)
    _corners(brush, 1)
    centre = brush.at(200, 300)
    for y, side in ((-186, 1), (190, -1)):
        cloud(centre.at(-12 * side, y, 1.15, wide=side), GOLD, lit(colour, -0.6))
    badge = around(ellipse(0, 88, 44), 8) | ellipse(0, 0, 100) if colour == RED else slab(-118, -118, 236, 236, 34)
    centre.tint(badge, INK, 0.6, 8)
    centre.gild(badge)
    centre.wash(badge.buffer(-8), lit(colour, -0.25), lit(colour, -0.5))
    centre.edge(badge.buffer(-16), GOLD, 1.5)
    centre.gild(kanji(KANJI[colour], 0, 0, 156), PALE_GOLD)
    return brush.canvas.finish(3)


def slot() -> Image.Image:
    brush = InkBrush(Canvas((0, 0, *SIZE), 2))
    brush.flat(CARD, "#000000", 0.2)
    brush.edge(CARD.buffer(-4), GOLD, 4.5, 0.55)
    brush.edge(notched(22, 22, 356, 556, 16), GOLD, 2, 0.3)
    brush.flat(star(200, 300, 34, 4, 0.3), GOLD, 0.16)
    _corners(brush, 0.35)
    return brush.canvas.finish()


def _blank(colour: Colour) -> InkBrush:
    brush = InkBrush(Canvas((0, 0, *SIZE), 3))
    brush.gild(CARD, "#a8803c", ink=None)
    brush.wash(CARD.buffer(-4), colour, ink=None)
    return brush


def _corners(brush: InkBrush, alpha: float) -> None:
    for x, y, turn in ((36, 36, 0), (364, 36, 90), (364, 564, 180), (36, 564, 270)):
        brush.at(x, y, 1.4, turn).flat(corner_curl(), lit(GOLD, 0.25), alpha)
