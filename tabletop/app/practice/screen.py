"""The Practice screen: each game's lessons, and the record of its results."""

from collections.abc import Callable, Sequence
from functools import partial

from tabletop.app.seat_picker import LEVELS
from tabletop.core.coaching import lesson, results
from tabletop.core.game_entry import Game
from tabletop.core.i18n import _
from tabletop.ui.screen import Dialog
from tabletop.ui.theme import CAPITALS, ITALIC, SMALL, STRONG
from tabletop.ui.widgets.controls import Button, PickOne
from tabletop.ui.widgets.labels import Label, Paragraph
from tabletop.ui.widgets.layout import Box, Column, Row
from tabletop.ui.widgets.panels import Plate
from tabletop.ui.widgets.widget import Widget


class Practice(Dialog):
    width = 1000

    def __init__(self, games: Sequence[Game], game: Game, teach: Callable[[Game, lesson.Lesson], object]) -> None:
        super().__init__()
        self.games, self.game, self.teach = games, game, teach
        self.lessons = {game: lesson.shipped(game) for game in games}
        self.entries, self.problems = results.read()

    def content(self) -> Widget:
        lessons = [self._lesson(one) for one in self.lessons[self.game]]
        note = _("A game is assisted if it had a hint, a change of seats, or a second try at something already seen.")
        body = [
            PickOne([(game, game.title) for game in self.games], self.game, self._pick),
            Label(_("Lessons"), CAPITALS),
            *(lessons or [Paragraph(_("There is no lesson for this game. Start one, and ask for hints."), ITALIC)]),
            Label(_("Your record"), CAPITALS),
            Plate(self._record(), padding=(16, 10)),
            Paragraph(note, ITALIC),
            *(Paragraph(problem, SMALL) for problem in self.problems),
        ]
        return self.form(_("Practice"), Column(body, 12), [self.close_button()])

    def _lesson(self, one: lesson.Lesson) -> Widget:
        about = Column([Label(one.title, STRONG), Paragraph(one.blurb, ITALIC)], 0, weight=1)
        begin = Button(_("Begin"), partial(self.teach, self.game, one), key=one.title)
        return Plate(Row([about, begin], 14), padding=(16, 8))

    def _record(self) -> Widget:
        seating = _("With {level} companions") if self.game.cooperative else _("Against {level}")
        titles: dict[str | None, str] = {level: seating.format(level=title.lower()) for level, title in LEVELS.items()}
        titles[None] = _("People only")
        rows = [_row(Label(""), *(Label(title, CAPITALS) for title in (_("Unassisted"), _("Assisted"))))]
        for level, title in titles.items():
            results = (Label(self._results(level, assisted)) for assisted in (False, True))
            rows.append(_row(Label(title, STRONG), *results))
        return Column(rows, 4)

    def _results(self, level: str | None, assisted: bool) -> str:
        won, played = results.tally(self.entries, self.game.id, level, assisted)
        # Where only people are rivals, one of them always wins.
        words = _("{won} won of {played}") if level or self.game.cooperative else _("{played} played")
        return words.format(won=won, played=played) if played else "–"

    def _pick(self, game: Game) -> None:
        self.game = game
        self.refresh()


def _row(title: Widget, *cells: Widget) -> Widget:
    return Row([Box(title, weight=1), *(Box(cell, 220, growth=0.5) for cell in cells)], 10)
