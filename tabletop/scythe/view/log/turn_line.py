"""A turn's one line: the emblem and the name, and as much of the summary as there is room for."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace

import pygame
from pygame import Rect

from tabletop.scythe.view import assets
from tabletop.scythe.view.log.summary import Chip, Kind
from tabletop.ui import skin
from tabletop.ui.brush import LEFT, Brush
from tabletop.ui.pictures import Size
from tabletop.ui.text import typesetting
from tabletop.ui.theme import Style, lit, mix
from tabletop.ui.widgets.widget import Widget

_WORDS = Style(18, leading=1.15)
_NAME = replace(_WORDS, face="SemiBold")
_HEIGHT, _PICTURE, _GAP = 28, 22, 7
_NAME_WIDTHS = 68, 104
_BADGES = {
    Kind.GIFT: ("#3c3424", assets.PALETTE.cream),
    Kind.LOSS: ("#3c1610", assets.ALARM),
    Kind.FIND: ("#1f5a34", assets.GOOD),
    Kind.COMBAT: ("#a82414", "#ffd0c0"),
    Kind.STAR: ("#5c4408", assets.GOLD),
}
"""The face and the rim of what stands out."""
_MORE = Chip(Kind.ASIDE, words="›")
"""Stands for what is left to the details."""


@dataclass(eq=False, repr=False)
class TurnLine(Widget):
    """One widget, and not a row of many, since a dozen are laid out whenever the log grows."""

    faction: str | None
    names: Sequence[str]
    """The first that fits is written, or else the last."""
    chips: Sequence[Chip]

    overhang = 0

    def measure(self, width: int) -> Size:
        return width, self.theme.px(_HEIGHT, 0.8)

    def arrange(self) -> None:
        px, font = self.theme.px, typesetting.font_of(_NAME, self.theme)
        least, most = (px(width, 1) for width in _NAME_WIDTHS)
        self._name = next((name for name in self.names if typesetting.width(name, font) <= most), self.names[-1])
        self._indent = px(12) + self._side + px(5)
        self._start = self._indent + max(least, typesetting.width(self._name, font)) + px(_GAP)
        self.shown = self._fitted(self.rect.width - self._start - px(2))

    def look(self) -> Hashable:
        return TurnLine, self.theme, self.faction, tuple(self.names), tuple(self.chips)

    def paint(self, brush: Brush) -> None:
        rect, px, panel = self.rect, self.theme.px, self.theme.palette.panel
        colour = assets.COLOURS[self.faction] if self.faction else self.theme.palette.metal
        bright = assets.TEXT_COLOURS[self.faction] if self.faction else colour
        face = assets.DARK if self.faction == "saxony" else mix(lit(panel, -0.3), colour, 0.3)
        brush.surface.blit(skin.plate(rect.size, self.theme, face, face, mix(face, bright, 0.45)), rect)
        pygame.draw.rect(brush.surface, bright, (rect.topleft, (px(7), rect.height)), 0, 0, px(6), 0, px(6))
        if self.faction:
            brush.picture(assets.of(self.faction, "emblem"), self._square(rect.left + px(12)))
        brush.write(self._name, (rect.left + self._indent, rect.centery), _NAME, lit(bright, 0.45), LEFT)
        x = rect.left + self._start
        for chip in (chip for chip in self.shown if not chip.kind.stands_out):
            self._paint_chip(brush, chip, x)
            x += self._width(chip)
        badges = [chip for chip in self.shown if chip.kind.stands_out]
        x = rect.right - sum(map(self._width, badges))
        for chip in badges:
            face, rim = _BADGES[chip.kind]
            badge = Rect(x, rect.top, self._width(chip) - px(2) * (chip is not badges[-1]), rect.height)
            brush.surface.blit(skin.plate(badge.size, self.theme, face, face, rim), badge)
            self._paint_chip(brush, chip, x + px(4))
            x += self._width(chip)

    def _paint_chip(self, brush: Brush, chip: Chip, x: int) -> None:
        for picture in chip.pictures:
            brush.picture(picture, self._square(x))
            x += self._side + 1
        if chip.words:
            colour = assets.GOOD if chip.kind is Kind.GROWTH else None
            brush.write(chip.words, (x, self.rect.centery), _WORDS, colour, LEFT)
            x += self._words_width(chip.words)
        for picture in chip.pictures_after:
            brush.picture(picture, self._square(x + 1))
            x += self._side + 1
        if chip.words_after:
            brush.write(chip.words_after, (x, self.rect.centery), _WORDS, None, LEFT)

    @property
    def _side(self) -> int:
        return self.theme.px(_PICTURE, 0.8)

    def _square(self, left: int) -> Rect:
        return Rect(left, self.rect.centery - self._side // 2, self._side, self._side)

    def _words_width(self, words: str) -> int:
        return typesetting.width(words, typesetting.font_of(_WORDS, self.theme)) if words else 0

    def _width(self, chip: Chip) -> int:
        pictures = (len(chip.pictures) + len(chip.pictures_after)) * (self._side + 1)
        words = self._words_width(chip.words) + self._words_width(chip.words_after)
        return pictures + words + self.theme.px(10 if chip.kind.stands_out else _GAP)

    def _fitted(self, room: int) -> list[Chip]:
        """The least important chips lose their spare words, and then their places."""

        def fit(chips: Sequence[Chip]) -> bool:
            return sum(map(self._width, chips)) <= room

        chips = list(self.chips)
        for least_worded in Kind:
            worded = [
                replace(chip, words=chip.spare_words)
                if chip.spare_words and chip.kind.value >= least_worded.value
                else chip
                for chip in chips
            ]
            if fit(worded):
                return worded
        while chips and not fit([*chips, _MORE]):
            del chips[min(reversed(range(len(chips))), key=lambda index: chips[index].kind.value)]
        return [*chips, _MORE]
