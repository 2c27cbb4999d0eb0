"""A game's lessons, with the finished ones marked."""

from functools import partial

from tabletop.app.in_game.lesson_host import LessonHost
from tabletop.app.practice.badges import Mark, badge
from tabletop.app.practice.page import Page
from tabletop.app.shelf import box_art
from tabletop.core import folders
from tabletop.core.coaching import lesson
from tabletop.core.coaching.lesson import Lesson
from tabletop.core.errors import LoadError
from tabletop.core.game_entry import Game
from tabletop.core.i18n import _, level_text, pgettext
from tabletop.ui.theme import CAPITALS, HEADING, ITALIC, STRONG
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Label, Paragraph, Picture
from tabletop.ui.widgets.layout import Box, Column, Row
from tabletop.ui.widgets.panels import Frame, Plate
from tabletop.ui.widgets.widget import Widget

_ROOM, _ROW = 720, 130
"""Units. The game's picture fills what the lessons leave."""


class LessonsPage(Page):
    def read(self) -> None:
        try:
            self.lessons, self.problem = lesson.shipped(self.game), ""
        except LoadError as error:
            self.lessons, self.problem = [], str(error)

    @staticmethod
    def is_offered(game: Game) -> bool:
        return (folders.LEVELS / game.id / lesson.FOLDER).is_dir()

    def summary(self) -> str:
        done = sum(map(self._is_finished, self.lessons))
        return _("Lessons {done}/{all}").format(done=done, all=len(self.lessons))

    def build(self) -> Widget:
        coming = next((one for one in self.lessons if not self._is_finished(one)), None)
        about = _("A lesson is played at the real table, move by move. A slip does no harm.")
        rows = [self._row(number, one, one is coming) for number, one in enumerate(self.lessons, 1)]
        cover, height = box_art.cover(self.game), _ROOM - _ROW * len(rows)
        has_room = height > _ROW and not self.screen.cramped
        picture = (
            Box(Frame(Picture(cover, fill=True)), height=height, growth=0, exact=True) if cover and has_room else None
        )
        return Column([picture, Paragraph(self.problem or about, ITALIC), *rows], 14)

    def _row(self, number: int, one: Lesson, is_next: bool) -> Widget:
        is_finished, cramped = self._is_finished(one), self.screen.cramped
        begin = Button(
            _("Again") if is_finished else _("Begin"),
            partial(self._begin, one),
            primary=is_next,
            shortcut="return" if is_next else "",
            key=("lesson", self.game.id, one.id),
        )
        parts = [
            badge(Mark.DONE if is_finished else Mark.OPEN, 40 if cramped else 64, str(number)),
            Column(
                [Label(level_text(one.title), STRONG if cramped else HEADING), Paragraph(level_text(one.blurb))],
                2,
                weight=1,
            ),
            Label(pgettext("a lesson", "Finished"), CAPITALS) if is_finished and not cramped else None,
            Box(begin, 150, growth=0.5),
        ]
        return Plate(Row(parts, 22), padding=(22, 8 if cramped else 20))

    def _is_finished(self, one: Lesson) -> bool:
        return self.commands.progress.has_finished(self.game.id, one.id)

    def _begin(self, one: Lesson) -> None:
        self.commands.open_table(lambda services, back: LessonHost(services, self.game, one, back))
