"""The paper and binding of the open book.

Each page has its own height, and one picture of it all would take several frames to make. So only the rim is made.
"""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace

import pygame
from pygame import Rect, Surface, Vector2

from tabletop.ui import pictures, skin
from tabletop.ui.brush import Brush
from tabletop.ui.pictures import Size
from tabletop.ui.theme import Theme, lit, mix
from tabletop.ui.widgets.layout import Pad, Wrapper
from tabletop.ui.widgets.widget import Widget


@dataclass(eq=False, repr=False)
class Leaf(Wrapper):
    """A page in its leather cover, with the spine on the left and a ribbon."""

    solid = True

    def compose(self) -> Sequence[Widget | None]:
        return [Pad(self.child, (96, 34, 72, 40))]

    def inner_theme(self) -> Theme:
        return replace(self.theme, on_paper=True)

    def look(self) -> Hashable:
        return Leaf, self.theme

    def covered(self) -> Rect:
        return _paper(self.rect, self.theme)

    def paint(self, brush: Brush) -> None:
        surface, theme, px, paper = brush.surface, self.theme, self.theme.px, self.covered()
        for part in pictures.around(self.rect, paper.inflate(-px(8), -px(8))):
            if part.colliderect(surface.get_clip()):
                area = part.left - self.rect.left, part.top - self.rect.top, part.width, part.height
                surface.blit(_binding(self.rect.size, theme, area), part)
        _paint_paper(brush, paper, theme)
        surface.blit(_spine_shadow(paper.height, theme), paper, special_flags=pygame.BLEND_RGB_MULT)
        surface.blit(_ribbon(theme), (paper.right - px(50) - 1, self.rect.top + px(2) - 1))


def _paper(book: Rect, theme: Theme) -> Rect:
    leaves = book.inflate(-theme.px(26), -theme.px(22))
    return Rect(leaves.topleft, (leaves.width - theme.px(10), leaves.height - theme.px(4)))


def _paint_paper(brush: Brush, paper: Rect, theme: Theme) -> None:
    """The middle of a larger panel is plain paper, without its frame."""
    panel, edge = paper.inflate(2 * theme.px(10), 2 * theme.px(10)), theme.px(skin.SHEET) // 2 + 1
    above_the_foot = paper.clip(panel.move(0, -edge))
    # Down to its foot, every page looks like the tallest, whose edges are made only once.
    with brush.clipped(above_the_foot):
        tallest = Rect(panel.topleft, (panel.width, max(panel.height, theme.px(1080))))
        skin.paint_panel(brush.surface, tallest, theme, True, False)
    with brush.clipped(paper.clip(paper.move(0, above_the_foot.height))):
        skin.paint_panel(brush.surface, panel, theme, True, False)


@pictures.kept(1)
def _binding(size: Size, theme: Theme, area: tuple[int, int, int, int]) -> Surface:
    """An area of the cover, with the edges of the leaves that lie under this one."""
    px, narrow = theme.px, skin.plate((theme.px(24) | 1, size[1]), theme, "#7a2a24", "#481816", "#200a08")
    part = pictures.stretched(narrow, size, Rect(area))
    leaf = Rect((-area[0], -area[1]), size).inflate(-px(26), -px(22))
    for under in (3, 2, 1):
        edge = Rect(leaf.left, leaf.top + px(under), leaf.width - px(9 - 3 * under), leaf.height - px(3 - under))
        part.fill("#8a7048", edge.clip(part.get_rect()))
        part.fill(lit(theme.palette.paper, -0.07 * under), edge.inflate(-2, -2).clip(part.get_rect()))
    return part


@pictures.kept(0.3)
def _spine_shadow(height: int, theme: Theme) -> Surface:
    row = pictures.opaque((theme.px(84), 1))
    for x in range(row.width):
        row.set_at((x, 0), mix("#ffffff", "#7a5c34", 2.5 ** -abs((x / theme.unit - 26) / 14)))
    return pygame.transform.scale(row, (row.width, max(0, height)))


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
