"""The options that belong to the whole game, rather than to a seat."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

import pygame
from pygame import Rect

from tabletop.app.lobby.galleries import BLURB, NAME, byline
from tabletop.app.lobby.pictures import WidePicture
from tabletop.core.game import Option, Pick
from tabletop.core.i18n import _
from tabletop.core.level_parts.emphasis import marked
from tabletop.ui import skin
from tabletop.ui.brush import Brush
from tabletop.ui.theme import CAPITALS, HEADING, ITALIC, STRONG, lit
from tabletop.ui.widgets.choice_cards import ChoiceCard
from tabletop.ui.widgets.controls import Button, Clickable, PickOne
from tabletop.ui.widgets.labels import Drawing, Label, Paragraph
from tabletop.ui.widgets.layout import Anchored, Box, Column, Pad, Row
from tabletop.ui.widgets.widget import Widget

WIDEST = 560


def section(title: str, *parts: Widget | None) -> Widget:
    return Column([Label(title, CAPITALS), *parts], 8)


def pick_one(option: Option, chosen: Any, on_pick: Callable[[Any], object]) -> Widget:
    """A button for each pick, and the blurb of the chosen one."""
    buttons = PickOne([(pick.value, pick.title) for pick in option.picks], chosen, on_pick, key=option.key)
    pick = option.pick_of(chosen)
    return section(
        option.title, buttons, byline(pick.author, 0), Paragraph(marked(pick.blurb), BLURB) if pick.blurb else None
    )


def story(title: str, author: str, blurb: str, picture: Widget | None, widest: int = WIDEST) -> Widget:
    picture = picture and Anchored(Box(picture, widest=widest, growth=0))
    about = Label(marked(blurb), ITALIC, align=0.5) if blurb else None
    return Column([picture, Label(title, HEADING, align=0.5), byline(author), about], 6)


def pictured(option: Option, chosen: Pick, open_gallery: Callable[[], object], is_small: bool) -> Widget:
    picture = ChoiceCard(WidePicture(chosen.picture), open_gallery, padding=4, key=option.key)
    change = Button(_("Choose another"), open_gallery, tooltip=option.title, key=(option.key, "change"))
    told = story(chosen.title, chosen.author, chosen.blurb, picture, 300 if is_small else WIDEST)
    return Column([told, change], 10)


def switches(option: Option, chosen: Sequence[Any], on_pick: Callable[[list[Any]], object]) -> Widget:
    """The usual sets as cards, and then each pick with its own switch."""

    def preset(pick: Pick) -> Widget:
        words = Column([Label(pick.title, NAME), Label(marked(pick.blurb), BLURB)], 2)
        is_chosen = pick.value == list(chosen)
        return ChoiceCard(words, partial(on_pick, list(pick.value)), selected=is_chosen, padding=(18, 12))

    def switch(pick: Pick) -> Widget:
        toggled = [one.value for one in option.picks if (one.value in chosen) != (one is pick)]
        box = Drawing(partial(_paint_tick_box, pick.value in chosen), 28, 28, 0.6)
        words = Column([Label(pick.title, STRONG), Label(marked(pick.blurb), BLURB)], 0, weight=1)
        return Clickable(Pad(Row([box, words], 14), (8, 5)), partial(on_pick, toggled))

    each = section(option.title, *map(switch, option.picks))
    return Column([*map(preset, option.presets), Pad(each, (0, 10, 0, 0))], 10)


def _paint_tick_box(is_on: bool, brush: Brush, rect: Rect) -> None:
    palette = brush.theme.palette
    face = lit(palette.metal, 0.4) if is_on else lit(palette.panel, -0.5)
    brush.surface.blit(skin.plate(rect.size, brush.theme, face, lit(face, -0.2), palette.metal), rect)
    if is_on:
        tick = ((0.18, 0.54), (0.3, 0.43), (0.43, 0.58), (0.72, 0.22), (0.84, 0.33), (0.43, 0.8))
        corners = [(rect.left + x * rect.width, rect.top + y * rect.height) for x, y in tick]
        pygame.draw.polygon(brush.surface, palette.ink, corners)
        pygame.draw.aalines(brush.surface, palette.ink, True, corners)
