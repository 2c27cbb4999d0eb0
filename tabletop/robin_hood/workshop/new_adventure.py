"""Asking where a new adventure begins, and for its title and author."""

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from pathlib import Path

from tabletop.core.i18n import _
from tabletop.robin_hood.editing.adventures import templates
from tabletop.robin_hood.editing.adventures.templates import Template
from tabletop.ui.brush import TOP
from tabletop.ui.screen import Dialog
from tabletop.ui.theme import CAPITALS, SMALL, STRONG
from tabletop.ui.widgets.card_grid import CardGrid
from tabletop.ui.widgets.choice_cards import ChoiceCard
from tabletop.ui.widgets.controls import Button, PickOne
from tabletop.ui.widgets.labels import Label, Picture
from tabletop.ui.widgets.layout import Box, Column, Pad, Row
from tabletop.ui.widgets.text_field import TextField
from tabletop.ui.widgets.widget import Widget

LONGEST = 80


def template_cards(
    offered: Sequence[Template], chosen: Path | None, on_pick: Callable[[Path], object], is_small: bool = False
) -> Widget:
    def card(template: Template) -> Widget:
        parts = [
            Box(Picture(template.picture, 0, fill=True), height=120 if is_small else 210, growth=0),
            Label(template.title, STRONG, align=0.5),
            None if is_small else Label(template.about, SMALL, align=0.5),
        ]
        pick = partial(on_pick, template.file)
        about = template.about if is_small else ""
        return ChoiceCard(Column(parts, 6), pick, selected=template.file == chosen, tooltip=about, key=template.file)

    return CardGrid(list(map(card, offered)), 200, 5 if is_small else 3, 12, growth=0.6)


class NewAdventure(Dialog):
    width = 1240
    anchor = TOP
    first_focus = "title"

    def __init__(self, template: Path | None, on_made: Callable[[Path], object]) -> None:
        super().__init__()
        self.chosen, self.on_made = template or templates.templates()[0].file, on_made
        self.title = self.author = ""
        self.shows_copies = False
        self.focus = "title"

    @cached_property
    def shipped(self) -> list[Template]:
        return templates.shipped()

    def content(self) -> Widget:
        title = TextField(self.title, partial(setattr, self, "title"), _usual_title(), LONGEST, key="title")
        author = TextField(self.author, partial(setattr, self, "author"), _("Your name"), LONGEST, key="author")
        names = [
            Column([Label(_("Title"), CAPITALS), title], 4, weight=3),
            Column([Label(_("Author"), CAPITALS), author], 4, weight=2),
        ]
        kinds = [(False, _("From a template")), (True, _("From a copy of an adventure"))]
        offered = list(map(templates.in_todays_words, self.shipped)) if self.shows_copies else templates.templates()
        body = [
            Row(names, 20),
            PickOne(kinds, self.shows_copies, self._show_copies),
            template_cards(offered, self.chosen, self._pick, is_small=self.shows_copies),
        ]
        begin = Button(_("Begin"), self._begin, primary=True, shortcut="return")
        return self.form(_("New adventure"), Pad(Column(body, 16), 4), [Button(_("Cancel"), self.close), begin])

    def _show_copies(self, shows_copies: bool) -> None:
        if shows_copies != self.shows_copies:
            self.shows_copies = shows_copies
            self._pick((self.shipped if shows_copies else templates.templates())[0].file)

    def _pick(self, template: Path) -> None:
        self.chosen = template
        self.refresh()

    def _begin(self) -> None:
        file = templates.begin(self.chosen, self.title.strip() or _usual_title(), self.author.strip())
        self.close()
        self.on_made(file)


def _usual_title() -> str:
    return _("My Adventure")
