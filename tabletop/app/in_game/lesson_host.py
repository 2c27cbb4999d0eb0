"""A lesson at the real table, which takes only the moves that the page asks for."""

from __future__ import annotations

from collections.abc import Callable, Sequence

from tabletop.app.in_game.services import Services
from tabletop.app.in_game.table_host import TableHost
from tabletop.core.coaching.lesson import Lesson
from tabletop.core.coaching.walkthrough import Walkthrough
from tabletop.core.game import Action, Event, View
from tabletop.core.game_entry import Game
from tabletop.core.i18n import _, level_text
from tabletop.session.match_session import MatchSession
from tabletop.table import standard_parts
from tabletop.table.table_interface import Switch
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Paragraph
from tabletop.ui.widgets.widget import Widget


class LessonHost(TableHost):
    """Nothing is saved, unless the pupil plays on afterwards. The pupil is alone, so no answer is ever pending."""

    has_hints = False
    has_rematch = False

    def __init__(self, services: Services, game: Game, lesson: Lesson, on_leave: Callable[[], object]) -> None:
        self.lesson, self.on_leave, self.walkthrough = lesson, on_leave, Walkthrough(lesson)
        super().__init__(services, MatchSession(lesson.match(game)), continued=False)

    def begin(self) -> None:
        super().begin()
        self._mark_what_is_left()

    def interlude(self) -> str:
        if self.walkthrough.is_over:
            return _("The lesson is over. Choose below the table how to go on.")
        return "" if self.walkthrough.page.has_moves else _("Read the lesson below the table, then choose Next.")

    def strip(self) -> Widget:
        walkthrough, buttons = self.walkthrough, [Button(_("Leave the lesson"), self.leave)]
        if walkthrough.is_over and self.lesson.for_group:
            buttons = [Button(_("We are ready"), self.leave, primary=True, shortcut="return")]
        elif walkthrough.is_over:
            buttons.append(Button(_("Play on from here"), self._play_on, primary=True))
        elif not walkthrough.page.has_moves:
            buttons.append(Button(_("Next"), self._next, primary=True, shortcut="return"))
        title = _("{number} of {pages}").format(number=walkthrough.number + 1, pages=len(self.lesson.pages))
        return standard_parts.strip(title, Paragraph(level_text(walkthrough.page.text)), buttons)

    def objection(self, seat: int, actions: Sequence[str]) -> str | None:
        if self.walkthrough.allows(self.match, actions):
            return None
        if interlude := self.interlude():
            return interlude
        if not self.walkthrough.to_do:
            return _("One moment: the next page is coming.")
        if move := self.table.in_words(seat, self.walkthrough.to_do):
            return _("No harm done, but the lesson asks for something else: {move}.").format(move=move)
        return _("No harm done, but the lesson asks for something else. Follow the blue marks.")

    def act(self, seat: int, action: Action | str, unasked: bool = False) -> str | None:
        return self.objection(seat, [str(action)]) or super().act(seat, action, unasked)

    def answer(self, seat: int, actions: Sequence[str]) -> str | None:
        return self.objection(seat, actions) or super().answer(seat, actions)

    def show(self, view: View, events: Sequence[Event]) -> None:
        assert self.match.last
        self.walkthrough.follow(self.match.last)
        super().show(view, events)
        self._mark_what_is_left()

    def work(self) -> bool:
        if self.table.steps.playing or self.window.top is not self.table:
            return False
        if not self.table.busy and (move := self.walkthrough.reply(self.match)):
            super().act(*move)
        elif self.walkthrough.is_played_out:
            self._next()
        else:
            return False
        return True

    def switch(self, switch: Switch) -> bool:
        """The pages describe the table as it comes."""
        return switch.default

    def why_no_undo(self) -> str:
        return _("A lesson has no wrong moves to take back.")

    def undo(self) -> None:
        self.table.toast(self.why_no_undo())

    def leave(self) -> None:
        self.on_leave()

    def _next(self) -> None:
        self.walkthrough.turn_page()
        if self.walkthrough.is_over:
            self.services.progress().finish_lesson(self.match.game.id, self.lesson.id)
        self._mark_what_is_left()

    def _mark_what_is_left(self) -> None:
        pupil = self.lesson.pupil
        self.table.suggest(pupil, self.walkthrough.to_do if pupil in self.to_act() else ())

    def _play_on(self) -> None:
        self.services.play_on(self.match.copy())
