"""What widgets paint with. All lengths here are pixels."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from pygame import BLEND_RGB_MULT, Rect, Surface, draw

from tabletop.core.level_parts.emphasis import unmarked
from tabletop.ui import pictures
from tabletop.ui.pictures import Source
from tabletop.ui.text import typesetting
from tabletop.ui.theme import BODY, Colour, Style, Theme

Pixel = tuple[int, int]
Anchor = tuple[float, float]
"""A place in a rectangle: (0, 0) is its top left and (1, 1) its bottom right."""

TOP_LEFT, TOP, TOP_RIGHT = (0.0, 0.0), (0.5, 0.0), (1.0, 0.0)
LEFT, CENTRE, RIGHT = (0.0, 0.5), (0.5, 0.5), (1.0, 0.5)
BOTTOM_LEFT, BOTTOM, BOTTOM_RIGHT = (0.0, 1.0), (0.5, 1.0), (1.0, 1.0)


def anchored(size: tuple[int, int], within: Rect, anchor: Anchor) -> Rect:
    left = within.left + round((within.width - size[0]) * anchor[0])
    return Rect((left, within.top + round((within.height - size[1]) * anchor[1])), size)


@dataclass(frozen=True)
class Written:
    """A line of text as it was painted, for the audit that finds clipped or overlapping text."""

    text: str
    rect: Rect
    room: Rect
    """The area that its widget and all those around it allow the text."""
    seen: Rect
    """The part that is not scrolled out of sight."""
    sheet: int
    """Its depth in the stack of screens and veils. Text with a higher number, such as a dialog's, may cover it."""


class Brush:
    def __init__(self, surface: Surface, record: list[Written] | None = None, afresh: bool = False) -> None:
        self.surface = surface
        self.afresh = afresh
        """Whether a scene must be painted anew, and not from its last picture."""
        self.theme = Theme()
        self.record = record
        self.room = surface.get_rect()
        self.sheet = 0

    def write(
        self,
        words: str,
        at: tuple[float, float],
        style: Style = BODY,
        colour: Colour | None = None,
        anchor: Anchor = TOP_LEFT,
    ) -> Rect:
        """One line of text with its `anchor` at a point."""
        font = typesetting.font_of(style, self.theme)
        rect = anchored((typesetting.width(words, font), font.height), Rect(at, (0, 0)), anchor)
        clip, shadow = self.surface.get_clip(), rect.move(0, max(1, self.theme.px(1)))
        seen = rect.clip(clip)
        if seen or shadow.colliderect(clip):
            if colour is None and not self.theme.on_paper:
                self.surface.blit(typesetting.render(words, font, "#0a0806"), shadow)
            self.surface.blit(typesetting.render(words, font, colour or self.theme.colour(style)), rect)
            for x, y in typesetting.emphasis_dots(words, font):
                draw.aacircle(
                    self.surface, colour or self.theme.colour(style), (rect.x + x, rect.y + y), font.size / 11
                )
        if self.record is not None and words.strip():
            self.record.append(Written(unmarked(words), rect, self.room, seen, self.sheet))
        return rect

    def picture(self, source: Source, within: Rect, anchor: Anchor = CENTRE) -> Rect:
        """Draw a picture as large as fits, without distortion."""
        width, height = pictures.load(source).size
        scale = max(0, min(within.width / width, within.height / height))
        rect = anchored((round(width * scale), round(height * scale)), within, anchor)
        if rect:
            self.surface.blit(pictures.scaled(source, rect.size), rect)
        return rect

    def shade(self, rect: Rect, light: float) -> None:
        """Darken what has been painted there; 1 leaves it as it is."""
        # A blended fill that lies wholly outside the clip would ignore it.
        if seen := rect.clip(self.surface.get_clip()):
            self.surface.fill([round(255 * light)] * 3, seen, BLEND_RGB_MULT)

    @contextmanager
    def unaudited(self) -> Iterator[None]:
        """Hide text from the audit: text that moves with a picture may rightly be cut off or covered."""
        record, self.record = self.record, None
        try:
            yield
        finally:
            self.record = record

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(before.clip(rect))
        try:
            yield
        finally:
            self.surface.set_clip(before)
