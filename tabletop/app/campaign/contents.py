"""The chronicle's left-hand page: every chapter in small, strung along the road that the band has come by."""

from collections.abc import Callable, Sequence
from functools import partial

import pygame
from pygame import Rect

from tabletop.app.campaign.chronicle import Entry
from tabletop.app.campaign.illustration import Illustration
from tabletop.core.level_parts.emphasis import marked
from tabletop.ui.brush import CENTRE, Brush
from tabletop.ui.theme import CAPITALS, Palette, Style, lit, mix
from tabletop.ui.widgets.controls import Clickable
from tabletop.ui.widgets.labels import Drawing, Label
from tabletop.ui.widgets.layout import Column, Pad, Row
from tabletop.ui.widgets.panels import Plate
from tabletop.ui.widgets.widget import Widget

NAME = Style(24, "SemiBold", leading=1.2)
FAINT = Style(22, "Italic", leading=1.2)
SUMMARY = Style(20, "Italic", "soft", leading=1.15)
_NUMBER = Style(22, "SemiBold")
_ROOM = 836
"""The height that the rows share."""
_MARGIN = 4


def row_key(index: int) -> tuple[str, int]:
    return "chapter", index


def contents(
    entries: Sequence[Entry], shown: int, palette: Palette, cramped: bool, turn_to: Callable[[int], object]
) -> Widget:
    height = max(92, min(190, _ROOM // len(entries) - 2 * _MARGIN - 2))
    rows: list[Widget] = []
    for index, entry in enumerate(entries):
        picture = Illustration(entry.pictures, height, is_veiled=entry.is_veiled)
        line = Row([picture, Pad(_words(entry, palette, not cramped), (0, 0, 10, 0), weight=1)], 16)
        card: Widget = Plate(line, palette.metal, _MARGIN) if index == shown else Pad(line, _MARGIN)
        if not entry.is_veiled:
            card = Clickable(card, partial(turn_to, index), key=row_key(index))
        road = Drawing(partial(_paint_road, entries, index), 44, growth=0.5)
        rows.append(Row([road, Pad(card, (0, 1, 4, 1), weight=1)], 10, None))
    return Column(rows, 0)


def _words(entry: Entry, palette: Palette, has_room: bool) -> Widget:
    if entry.is_veiled:
        faint = mix(palette.ink, palette.paper, 0.35)
        season = Label(entry.season, CAPITALS, faint) if entry.season else None
        return Column([season, Label(entry.title, FAINT, faint)], 0)
    title = Row([Label(entry.title, NAME, weight=1), Label(entry.season, CAPITALS) if has_room else None])
    return Column([title, Label(marked(entry.summary), SUMMARY)], 2)


def _paint_road(entries: Sequence[Entry], index: int, brush: Brush, rect: Rect) -> None:
    """A line where the band has walked and dots where it has not, with the chapter's number on a seal."""
    palette, px, entry = brush.theme.palette, brush.theme.px, entries[index]
    faint, radius = mix(palette.ink, palette.paper, 0.55), rect.width // 2 - px(2)
    for neighbour, end in ((index - 1, rect.top), (index + 1, rect.bottom)):
        if 0 <= neighbour < len(entries):
            top, bottom = sorted((end, rect.centery))
            if entry.is_veiled or entries[neighbour].is_veiled:
                for y in range(end, rect.centery, px(12) if end == rect.top else -px(12)):
                    pygame.draw.aacircle(brush.surface, faint, (rect.centerx, y), max(1.5, px(2.4)))
            else:
                pygame.draw.rect(brush.surface, palette.accent, (rect.centerx - px(2), top, 2 * px(2), bottom - top))
    is_won = entry.stop is None or entry.stop.win is not None
    face = palette.paper if entry.is_veiled else palette.accent if is_won else lit(palette.metal, 0.45)
    rims = (faint, face) if entry.is_veiled else (palette.ink, palette.metal)
    for colour, inset in zip((*rims, face), (0, 1.5, 4), strict=True):
        pygame.draw.aacircle(brush.surface, colour, rect.center, radius - px(inset))
    ink = faint if entry.is_veiled else palette.cream if is_won else palette.ink
    if entry.stop:
        brush.write(str(entry.stop.number), rect.center, _NUMBER, ink, CENTRE)
    else:
        x, y, reach = *rect.center, radius // 2
        pygame.draw.polygon(brush.surface, ink, [(x - reach, y), (x, y - reach), (x + reach, y), (x, y + reach)])
