"""Cards of one width, in as many columns as fit."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from pygame import Rect

from tabletop.ui.pictures import Size
from tabletop.ui.widgets.layout import GAP, Group
from tabletop.ui.widgets.widget import Widget


@dataclass(eq=False, repr=False)
class CardGrid(Group):
    """It takes all the width that it is given. The cards of a row are equally tall, and share any spare height."""

    narrowest: float
    """The least width of a card."""
    most_columns: int
    gap: float = GAP
    growth: float = 1

    def measure(self, width: int) -> Size:
        heights = self._heights(width)
        return width, sum(heights) + self.theme.px(self.gap) * max(0, len(heights) - 1)

    def least_height(self, width: int) -> int:
        return self.size(width)[1]

    def arrange(self) -> None:
        width, gap, y = self.rect.width, self.theme.px(self.gap), self.rect.top
        rows, card = self._rows(width), self._card_width(width)
        spare = max(0, self.rect.height - self.size(width)[1]) // max(1, len(rows))
        for row, height in zip(rows, self._heights(width), strict=True):
            for column, child in enumerate(row):
                child.place(Rect(self.rect.left + column * (card + gap), y, card, height + spare))
            y += height + spare + gap

    def _columns(self, width: int) -> int:
        gap = self.theme.px(self.gap)
        fitting = max(1, (width + gap) // (self.theme.px(self.narrowest, self.growth) + gap))
        # Four cards go two and two rather than three and one.
        return math.ceil(self.most_columns / math.ceil(self.most_columns / fitting))

    def _card_width(self, width: int) -> int:
        gap = self.theme.px(self.gap)
        return max(0, (width + gap) // self._columns(width) - gap)

    def _rows(self, width: int) -> list[Sequence[Widget]]:
        columns = self._columns(width)
        return [self.children[start : start + columns] for start in range(0, len(self.children), columns)]

    def _heights(self, width: int) -> list[int]:
        card = self._card_width(width)
        return [max(child.size(card)[1] for child in row) for row in self._rows(width)]
