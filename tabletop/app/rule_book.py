"""A game's rules, page by page."""

from collections.abc import Sequence
from functools import partial

from tabletop.app import game_loader
from tabletop.core.game_entry import Game
from tabletop.core.i18n import _
from tabletop.table.table_interface import Figure
from tabletop.ui.audio.sounds import Sound, speaker
from tabletop.ui.screen import Dialog
from tabletop.ui.theme import ITALIC, TITLE, Style
from tabletop.ui.widgets.controls import Button, Clickable, PickOne
from tabletop.ui.widgets.labels import Heading, Label, Paragraph, Picture
from tabletop.ui.widgets.layout import Anchored, Box, Column, Pad, Row, Spacer
from tabletop.ui.widgets.panels import Plate
from tabletop.ui.widgets.scroll import Scroll
from tabletop.ui.widgets.widget import Widget

READING = Style(23, leading=1.42)


def _paragraph(part: str | Figure) -> Widget:
    if isinstance(part, str):
        return Paragraph(part, READING)
    picture = Box(Anchored(Picture(part.picture, 76, 0.3)), 96, growth=0.3)
    return Row([picture, Paragraph(part.words, READING, weight=1)], 18)


class RuleBook(Dialog):
    width = 1280
    height = 1080
    paper = True

    def __init__(self, games: Sequence[Game], game: Game) -> None:
        super().__init__()
        self.games = games
        self._show_game(game)

    def content(self) -> Widget:
        # Afresh, since it is in the current language and names the keys of the current layout.
        self.pages = game_loader.screens(self.game).manual()
        title, body = self.pages[self.page]
        paragraphs = Column([_paragraph(part) for part in ([body] if isinstance(body, str) else body)], 20)
        page = Scroll(paragraphs, key=(self.game.id, self.page), weight=1)
        contents = Scroll(Column([self._entry(number) for number in range(len(self.pages))], 2), key="contents")
        spread = [Box(contents, 300, growth=0.4), Column([Heading(title, TITLE), page], 14, weight=1)]
        games = [(game, game.title) for game in self.games]
        game_picker = PickOne(games, self.game, self._show_game) if len(games) > 1 else None
        return Column([game_picker, Row(spread, 36, None, weight=1), self._foot()], 16)

    def on_key(self, key: str) -> bool:
        page = self.find((self.game.id, self.page))
        reading = page is not None and self.focus is None and page.on_spare_key(key)
        return reading or super().on_key(key)

    def _entry(self, number: int) -> Widget:
        title = Label(self.pages[number][0])
        row = Plate(title, self.palette.metal, (12, 7)) if number == self.page else Pad(title, (12, 7))
        return Clickable(row, partial(self._turn_to, number), key=("entry", number))

    def _foot(self) -> Widget:
        first = _("This is the first page.") if self.page == 0 else None
        last = _("This is the last page.") if self.page == len(self.pages) - 1 else None
        place = _("{page} of {pages}").format(page=self.page + 1, pages=len(self.pages))
        return Row(
            [
                self.close_button(),
                Spacer(),
                Button(_("Previous"), partial(self._turn_to, self.page - 1), disabled=first, shortcut="left"),
                Label(place, ITALIC),
                Button(_("Next"), partial(self._turn_to, self.page + 1), disabled=last, shortcut="right"),
            ],
            16,
        )

    def _show_game(self, game: Game) -> None:
        self.game, self.pages, self.page = game, game_loader.screens(game).manual(), 0
        self.refresh()

    def _turn_to(self, page: int) -> None:
        self.page = page
        speaker.play(Sound.PAGE)
        if entry := self.find(("entry", page)):
            self.bring_into_sight(entry)
        self.refresh()
