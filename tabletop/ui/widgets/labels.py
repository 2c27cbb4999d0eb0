"""Widgets that only show something."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace

from pygame import SRCALPHA, Rect

from tabletop.ui import pictures, skin
from tabletop.ui.brush import CENTRE, Brush
from tabletop.ui.pictures import Size, Source
from tabletop.ui.text import typesetting
from tabletop.ui.theme import BODY, CAPITALS, SMALLEST_TEXT, Colour, Style, Theme, lit
from tabletop.ui.widgets.widget import Widget


@dataclass(eq=False, repr=False)
class Label(Widget):
    """A few words. They wrap if they must, or with `shorten` end in an ellipsis and show whole as a tooltip."""

    text: str
    style: Style = BODY
    colour: Colour | None = None
    align: float = 0
    shorten: bool = False

    overhang = 2

    def lines(self, width: int) -> tuple[str, ...]:
        font = typesetting.font_of(self.style, self.theme)
        return (
            (typesetting.shorten(self.text, font, width),) if self.shorten else typesetting.wrap(self.text, font, width)
        )

    def measure(self, width: int) -> Size:
        font, lines = typesetting.font_of(self.style, self.theme), self.lines(width)
        return max(typesetting.width(line, font) for line in lines), font.height * len(lines)

    def look(self) -> Hashable:
        return type(self).__name__, self.theme, self.text, self.style, self.colour, self.align, self.shorten

    def paint(self, brush: Brush) -> None:
        lines, height = self.lines(self.rect.width), self.theme.line_height(self.style)
        x = self.rect.left + round(self.rect.width * self.align)
        top = self.rect.top + max(0, self.rect.height - height * len(lines)) // 2
        for number, line in enumerate(lines):
            brush.write(line, (x, top + number * height), self.style, self.colour, (self.align, 0))

    def tip(self) -> str:
        return self.tooltip or (self.text if self.shorten and self.lines(self.rect.width) != (self.text,) else "")


@dataclass(eq=False, repr=False)
class FittedLabel(Label):
    """A title or name that is never cut short. It shrinks to keep to one line, and wraps in the smallest type."""

    def lines(self, width: int) -> tuple[str, ...]:
        return typesetting.wrap(self.text, typesetting.font_of(*self._fitted(width)), width)

    def measure(self, width: int) -> Size:
        font, lines = typesetting.font_of(*self._fitted(width)), self.lines(width)
        height = max(self.theme.line_height(self.style), font.height * len(lines))
        return max(typesetting.width(line, font) for line in lines), height

    look = Label.look

    def paint(self, brush: Brush) -> None:
        style, brush.theme = self._fitted(self.rect.width)
        lines, height = self.lines(self.rect.width), brush.theme.line_height(style)
        x = self.rect.left + round(self.rect.width * self.align)
        top = self.rect.top + max(0, self.rect.height - height * len(lines)) // 2
        for number, line in enumerate(lines):
            brush.write(line, (x, top + number * height), style, self.colour, (self.align, 0))
        brush.theme = self.theme

    def _fitted(self, width: int) -> tuple[Style, Theme]:
        style, theme = self.style, self.theme
        while typesetting.width(self.text, typesetting.font_of(style, theme)) > width:
            if theme.text_size > 1:
                theme = replace(theme, text_size=max(1, theme.text_size - 0.125))
            elif style.size > SMALLEST_TEXT:
                style = replace(style, size=style.size - 2)
            else:
                return replace(style, leading=1.05), theme
        return style, theme


@dataclass(eq=False, repr=False)
class Paragraph(Widget):
    """Running text; a blank line starts a new paragraph. It flows round `capital`, a picture of an initial."""

    text: str
    style: Style = BODY
    colour: Colour | None = None
    capital: Source | None = None
    capital_lines: int = 3

    def measure(self, width: int) -> Size:
        return self._typeset(width)[1]

    def paint(self, brush: Brush) -> None:
        height, clip = self.theme.line_height(self.style), brush.surface.get_clip()
        if self.capital is not None:
            margin = height // 3
            side = self.capital_lines * height - margin
            brush.picture(self.capital, Rect(self.rect.left, self.rect.top + margin // 2, side, side))
        for line, x, y in self._typeset(self.rect.width)[0]:
            if brush.record is not None or clip.top - 2 * height < self.rect.top + y < clip.bottom:
                brush.write(line, (self.rect.left + x, self.rect.top + y), self.style, self.colour)

    def _typeset(self, width: int) -> tuple[list[tuple[str, int, int]], Size]:
        font = typesetting.font_of(self.style, self.theme)
        return typesetting.typeset(
            self.text, font, width, 0 if self.capital is None else self.capital_lines * font.height
        )


@dataclass(eq=False, repr=False)
class Heading(Label):
    """A centred label between two flourishes."""

    style: Style = CAPITALS
    align: float = 0.5

    look = Label.look

    def paint(self, brush: Brush) -> None:
        super().paint(brush)
        length = (self.rect.width - self.size(self.rect.width)[0]) // 2 - self.theme.px(12)
        if length > self.theme.px(24):
            size, metal = (min(length, self.theme.px(150)), self.theme.px(9, 0.5)), self.theme.palette.metal
            indent, top = length - size[0], self.rect.centery - size[1] // 2
            brush.surface.blit(skin.flourish(size, metal, True), (self.rect.left + indent, top))
            brush.surface.blit(skin.flourish(size, metal, False), (self.rect.right - length, top))


@dataclass(eq=False, repr=False)
class Picture(Widget):
    """A picture scaled to `height` units. With `fill`, it is cropped to cover all the room it is given."""

    source: Source
    height: float = 48
    growth: float = 0.5
    fill: bool = False

    overhang = 0

    def measure(self, width: int) -> Size:
        wide, tall = pictures.load(self.source).size
        scale = min(self.theme.px(self.height, self.growth) / tall, width / wide)
        return round(wide * scale), round(tall * scale)

    def look(self) -> Hashable:
        return Picture, self.source, self.fill

    def covered(self) -> Rect | None:
        return self.rect if self.fill and not pictures.load(self.source).get_flags() & SRCALPHA else None

    def paint(self, brush: Brush) -> None:
        if not self.fill:
            brush.picture(self.source, self.rect, CENTRE)
        elif self.rect:
            brush.surface.blit(pictures.covering(self.source, self.rect.size), self.rect)


@dataclass(eq=False, repr=False)
class Progress(Widget):
    share: float
    colour: Colour | None = None

    def measure(self, width: int) -> Size:
        return min(width, self.theme.px(200)), self.theme.px(14, 0.5)

    def paint(self, brush: Brush) -> None:
        palette = self.theme.palette
        dark, colour = lit(palette.panel, -0.6), self.colour or palette.metal
        brush.surface.blit(skin.plate(self.rect.size, self.theme, dark, dark, lit(palette.metal, -0.5)), self.rect)
        if width := round(self.rect.width * min(1, max(0, self.share))):
            bar = skin.plate((width, self.rect.height), self.theme, lit(colour, 0.35), lit(colour, -0.2), colour)
            brush.surface.blit(bar, self.rect)


@dataclass(eq=False, repr=False)
class Drawing(Widget):
    """A game's own picture: `sketch(brush, rect)` paints it. Call `repaint` when it would come out differently."""

    sketch: Callable[[Brush, Rect], object]
    width: float = 0
    height: float = 0
    growth: float = 0

    overhang = 8

    def measure(self, width: int) -> Size:
        return min(width, self.theme.px(self.width, self.growth)), self.theme.px(self.height, self.growth)

    def paint(self, brush: Brush) -> None:
        self.sketch(brush, self.rect.copy())
