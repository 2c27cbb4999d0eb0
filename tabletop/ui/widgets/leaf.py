"""The paper and binding of an open book.

Each page has its own height, and one picture of it all would take several frames to make. So only the rim is made.
"""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace

import pygame
from pygame import Rect, Surface, Vector2

from tabletop.ui import pictures, skin
from tabletop.ui.brush import Brush
from tabletop.ui.theme import Theme, lit, mix
from tabletop.ui.widgets.layout import Pad, Wrapper
from tabletop.ui.widgets.widget import Widget

_SPINE = 26
"""How far from the left of its shadow the fold lies."""


@dataclass(eq=False, repr=False)
class Leaf(Wrapper):
    """A page in its leather cover, with the spine on the left and a ribbon."""

    is_a_spread: bool = False
    """Two pages, with the spine between them."""

    solid = True

    def compose(self) -> Sequence[Widget | None]:
        return [Pad(self.child, (60 if self.is_a_spread else 96, 34, 72, 40))]

    def inner_theme(self) -> Theme:
        return replace(self.theme, on_paper=True)

    def look(self) -> Hashable:
        return Leaf, self.theme, self.is_a_spread

    def covered(self) -> Rect:
        return _paper(self.rect, self.theme)

    def paint(self, brush: Brush) -> None:
        surface, theme, px, paper = brush.surface, self.theme, self.theme.px, self.covered()
        for part in filter(surface.get_clip().colliderect, pictures.around(self.rect, paper.inflate(-px(8), -px(8)))):
            pictures.blit_nine_slice(surface, _binding(theme), self.rect, px(40), part)
        with brush.clipped(paper):  # the middle of a larger panel is plain paper, without its frame
            skin.paint_panel(surface, paper.inflate(2 * px(10), 2 * px(10)), theme, True, False)
            shadow = _spine_shadow(theme)
            left = paper.centerx - px(_SPINE) if self.is_a_spread else paper.left
            places = [(shadow, (left, top)) for top in range(paper.top, paper.bottom, shadow.height)]
            surface.fblits(places, pygame.BLEND_RGB_MULT)
        surface.blit(_ribbon(theme), (paper.right - px(50) - 1, self.rect.top + px(2) - 1))


def _paper(book: Rect, theme: Theme) -> Rect:
    leaves = book.inflate(-theme.px(26), -theme.px(22))
    return Rect(leaves.topleft, (leaves.width - theme.px(10), leaves.height - theme.px(4)))


@pictures.kept(0.3)
def _binding(theme: Theme) -> Surface:
    """A small cover, with the edges of the leaves that lie under this one."""
    px = theme.px
    cover = skin.plate((px(240), px(240)), theme, "#61211d", "#61211d", "#200a08").copy()
    leaf = cover.get_rect().inflate(-px(26), -px(22))
    for under in (3, 2, 1):
        edge = Rect(leaf.left, leaf.top + px(under), leaf.width - px(9 - 3 * under), leaf.height - px(3 - under))
        cover.fill("#8a7048", edge)
        cover.fill(lit(theme.palette.paper, -0.07 * under), edge.inflate(-2, -2))
    return cover


@pictures.kept(0.3)
def _spine_shadow(theme: Theme) -> Surface:
    row = pictures.opaque((theme.px(84), 1))
    for x in range(row.width):
        row.set_at((x, 0), mix("#ffffff", "#7a5c34", 2.5 ** -abs((x / theme.unit - _SPINE) / 14)))
    return pygame.transform.scale(row, (row.width, row.width))


@pictures.kept(0.1)
def _ribbon(theme: Theme) -> Surface:
    """With a pixel to spare all round, for its smooth edge."""
    px = theme.px
    picture = pictures.clear((px(26) + 3, px(92) + 3))
    picture.fill("#0c201400")
    corners = [Vector2(px(x) + 1, px(y) + 1) for x, y in ((0, 0), (26, 0), (26, 92), (13, 80), (0, 92))]
    pygame.draw.polygon(picture, "#2c7050", corners)
    pygame.draw.aalines(picture, "#0c2014", True, corners)
    return picture
