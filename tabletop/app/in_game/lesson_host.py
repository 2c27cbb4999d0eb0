"""A lesson at the real table, which takes only the moves that the page asks for."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from tabletop.app.in_game.services import Services
from tabletop.app.in_game.table_host import TableHost
from tabletop.core.coach import left_after
from tabletop.core.coaching.lesson import Lesson, by_seat
from tabletop.core.errors import IllegalAction
from tabletop.core.game import Action
from tabletop.core.game_entry import Game
from tabletop.core.i18n import _
from tabletop.session.match_session import MatchSession
from tabletop.table import standard_parts
from tabletop.table.table_interface import Switch
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Paragraph
from tabletop.ui.widgets.widget import Widget


class LessonHost(TableHost):
    """Nothing is saved, unless the pupil plays on afterwards."""

    has_hints = False

    def __init__(self, services: Services, game: Game, lesson: Lesson, on_leave: Callable[[], object]) -> None:
        self.lesson, self.on_leave = lesson, on_leave
        super().__init__(services, MatchSession(lesson.match(game)), continued=False)
        self.number, self.to_do, self.to_come = 0, lesson.pages[0].you, lesson.pages[0].others

    def begin(self) -> None:
        super().begin()
        self.table.suggest(self.lesson.pupil, self.to_do)

    def interlude(self) -> str:
        page = self.lesson.pages[self.number]
        if page is self.lesson.pages[-1]:
            return _("The lesson is over. Below the table, choose to play on or to leave.")
        return "" if page.you or page.others else _("Read the lesson below the table, then choose Next.")

    def strip(self) -> Widget:
        page, pages = self.lesson.pages[self.number], len(self.lesson.pages)
        buttons = [Button(_("Leave the lesson"), self.leave)]
        if self.number == pages - 1:
            buttons.append(Button(_("Play on from here"), self._play_on, primary=True))
        elif not page.you and not page.others:
            buttons.append(Button(_("Next"), self._next, primary=True, shortcut="return"))
        title = _("{number} of {pages}").format(number=self.number + 1, pages=pages)
        return standard_parts.strip(title, Paragraph(page.text), buttons)

    def act(self, seat: int, action: Action | str, unasked: bool = False) -> str | None:
        return self._take_as_taught(seat, [str(action)]) or super().act(seat, action, unasked)

    def answer(self, seat: int, actions: Sequence[str]) -> str | None:
        return self._take_as_taught(seat, actions) or super().answer(seat, actions)

    def _take_as_taught(self, seat: int, actions: Sequence[str]) -> str | None:
        """Strikes the actions off the page's list, or says why they are refused."""
        trial, left = self.match.copy(), self.to_do
        refusal = _("That would be allowed in a game, but the lesson asks for something else. Follow the blue marks.")
        for action in actions:
            try:
                after = left_after(left, str(trial.play(seat, action).action), unasked=False)
            except IllegalAction as illegal:
                return str(illegal)
            if after is None:
                return self.interlude() or refusal
            left = after
        if not self.lesson.can_be_played(trial, left, self.to_come):
            return refusal
        self.to_do = left
        self.table.suggest(seat, left)
        return None

    def work(self) -> bool:
        if self.table.steps.playing or self.window.top is not self.table:
            return False
        page = self.lesson.pages[self.number]
        if self.to_come and not self.table.busy and (move := by_seat(self.to_come[0]))[0] in self.to_act():
            self.to_come = self.to_come[1:]
            super().act(*move)
        elif (page.you or page.others) and not self.to_do and not self.to_come:
            self._next()
        else:
            return False
        return True

    def switch(self, switch: Switch) -> bool:
        """The pages describe the table as it comes."""
        return switch.default

    def why_no_undo(self) -> str:
        return _("A lesson has no wrong moves to take back.")

    def leave(self) -> None:
        self.on_leave()

    def _next(self) -> None:
        self.number += 1
        if self.number == len(self.lesson.pages) - 1:
            self.services.progress().finish_lesson(self.match.game.id, self.lesson.id)
        self.to_do, self.to_come = self.lesson.pages[self.number].you, self.lesson.pages[self.number].others
        self.table.suggest(self.lesson.pupil, self.to_do)

    def _play_on(self) -> None:
        self.services.play_on(self.match.copy())
