"""A campaign's chapters, drawn as the road that a band has come by."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import product

import pygame
from pygame import Rect

from tabletop.core.campaign.band import Road, Stop
from tabletop.core.campaign.chapters import Chapter
from tabletop.core.i18n import _, ngettext
from tabletop.ui.brush import Brush
from tabletop.ui.theme import ITALIC, Palette, Style, mix
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Drawing, Label, Picture
from tabletop.ui.widgets.layout import Box, Column, Row, Spacer, Wrapper
from tabletop.ui.widgets.panels import Plate
from tabletop.ui.widgets.widget import Widget

NAME = Style(24, "SemiBold", leading=1.2)
FAINT = Style(22, "Italic", leading=1.2)
NEXT = "next chapter"
"""The key of the row at which the band stands."""

Replay = Callable[[Stop, Chapter], object]


def road_picture(road: Road, palette: Palette, cramped: bool, replay: Replay) -> Widget:
    rows: list[Widget] = []
    for index, stop in enumerate(road.stops):
        is_next = stop is road.next
        if index:
            paths = partial(_paint_paths, _places(road.stops[index - 1]), _places(stop), is_next or bool(stop.win))
            rows.append(Drawing(paths, height=34, weight=1))
        cards = [Wrapper(_card(stop, one, is_next, palette, replay), weight=4) for one in stop.slot.chapters]
        margin = [] if cramped or cards[1:] else [Spacer()]
        rows.append(Row([*margin, *cards, *(Spacer() for _side in margin)], 20, None, key=NEXT if is_next else None))
    return Column(rows, 0)


def how_it_went(stop: Stop) -> str:
    losses = len(stop.losses)
    if stop.win:
        if not losses:
            return _("Won at the first try, in round {round}").format(round=stop.win.rounds)
        won = ngettext("Won in round {round}, after {n} loss", "Won in round {round}, after {n} losses", losses)
        return won.format(round=stop.win.rounds, n=losses)
    if stop.under_way:
        return _("Under way")
    return ngettext("Next, after {n} loss", "Next, after {n} losses", losses).format(n=losses) if losses else _("Next")


def _card(stop: Stop, chapter: Chapter, is_next: bool, palette: Palette, replay: Replay) -> Widget:
    faint = mix(palette.ink, palette.paper, 0.35)
    if not is_next and not stop.win:
        hidden = Label(_("Chapter {n} is still hidden").format(n=stop.number), FAINT, faint, align=0.5)
        return Plate(Box(hidden, height=44, growth=0), padding=(16, 6))
    if stop.chapter and stop.chapter is not chapter:
        lines = [Label(chapter.title, FAINT, faint, align=0.5), Label(_("The road not taken"), ITALIC, faint, 0.5)]
        return Plate(Column(lines, 0), padding=(16, 8))
    news = how_it_went(stop) if stop.chapter else _("A road to choose")
    again = Button(_("Replay"), partial(replay, stop, chapter), disabled=chapter.problem) if stop.win else None
    lines = [Label(chapter.title, NAME), Label(_("Cannot be played") if chapter.problem and is_next else news, ITALIC)]
    picture = Picture(chapter.picture, 54, 0) if chapter.picture else None
    return Plate(Row([picture, Column(lines, 0, weight=1), again], 14), palette.metal if is_next else None, (16, 8))


def _places(stop: Stop) -> list[tuple[float, bool]]:
    """Where each chapter lies across the page, and whether the band's road runs through it."""
    chapters = stop.slot.chapters
    return [((index + 0.5) / len(chapters), stop.chapter is one) for index, one in enumerate(chapters)]


def _paint_paths(
    above: Sequence[tuple[float, bool]], below: Sequence[tuple[float, bool]], reached: bool, brush: Brush, rect: Rect
) -> None:
    """A line where the band has walked, and dots where it has not."""
    palette, px = brush.theme.palette, brush.theme.px
    paths = [(reached and left and came, start, end) for (start, left), (end, came) in product(above, below)]
    for walked, start, end in sorted(paths):
        colour = palette.accent if walked else mix(palette.ink, palette.paper, 0.55)
        spacing, last = 1 if walked else px(11), pygame.Vector2(-99, -99)
        for step in range(401):
            along = step / 400
            # It leaves one chapter downwards and comes down to the next.
            across = start + (end - start) * along * along * (3 - 2 * along)
            down = 0.5 + 0.5 * (2 * along - 1) * (0.35 + 0.65 * (2 * along - 1) ** 2)
            at = pygame.Vector2(rect.left + across * rect.width, rect.top + px(4) + down * (rect.height - px(8)))
            if at.distance_to(last) >= spacing:
                pygame.draw.aacircle(brush.surface, colour, last := at, max(2, px(3.5 if walked else 2.5)))
