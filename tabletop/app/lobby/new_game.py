"""The lobby of a game that is played on its own."""

from collections.abc import Callable, Sequence
from functools import partial

from tabletop.app.lobby import lesson_offer
from tabletop.app.lobby.choices import Choices
from tabletop.app.lobby.galleries import Gallery
from tabletop.app.lobby.last_set_ups import LastSetUps
from tabletop.app.lobby.pictures import WidePicture
from tabletop.app.lobby.seats_screen import LobbyServices, SeatsScreen
from tabletop.app.packs.ignored_files import IgnoredNote
from tabletop.core.coaching.lesson import Lesson
from tabletop.core.folders import ART
from tabletop.core.game import Options
from tabletop.core.game_entry import Game
from tabletop.core.i18n import _
from tabletop.core.seating import Seat
from tabletop.ui.theme import ITALIC
from tabletop.ui.widgets.labels import Label
from tabletop.ui.widgets.widget import Widget


class NewGame(SeatsScreen):
    """It opens ready to start: as the game was last set up, or else with one person and the computer."""

    def __init__(
        self,
        services: LobbyServices,
        game: Game,
        last_set_ups: LastSetUps,
        on_start: Callable[[Game, Options, Sequence[Seat]], object],
        on_lesson: Callable[[Game, Lesson], object],
    ) -> None:
        last = last_set_ups.of(game)
        choices = Choices(game, game.rules().offer(), last.options, last.seats)
        super().__init__(services, choices, lambda: game.title, lambda: _("Start the game"))
        self.last_set_ups, self.on_start, self.on_lesson = last_set_ups, on_start, on_lesson
        self._lesson = lesson_offer.group_lesson(game)
        self._cover = ART / game.id / "cover.jpg"
        self._ignored = IgnoredNote(game)

    def look_at_levels(self) -> None:
        self.choices.take_offer(self.game.rules().offer())
        self._ignored.look_again()
        for gallery in self.window.screens:
            if isinstance(gallery, Gallery):
                gallery.refresh()
        self.refresh()

    def on_language_changed(self) -> None:
        self.look_at_levels()

    def side(self) -> Sequence[Widget | None]:
        if rows := self.option_rows():
            return [self._offer(), self._ignored.build(self), *rows]
        cover = WidePicture(self._cover) if self._cover.is_file() and not self.is_one_column else None
        notes = [option.note for option in self.choices.offered("a seat")]
        return [self._offer(), cover, *(Label(words, ITALIC, align=0.5) for words in (self.game.blurb, *notes))]

    def _offer(self) -> Widget | None:
        last_seats = self.last_set_ups.seats_last_at(self.game)
        if self._lesson and lesson_offer.are_all_new(self.game, self.choices.seated(), last_seats, self.people):
            return lesson_offer.offer(self.game, partial(self._take_lesson, self._lesson), self._close_offer)
        return None

    def _close_offer(self) -> None:
        """The kept set-up brings these people back after the lesson, and tells that they have been asked."""
        self.last_set_ups.keep(self.game, self.choices.options(), self.choices.seated())
        self._lesson = None
        self.refresh()

    def _take_lesson(self, lesson: Lesson) -> None:
        self._close_offer()
        self.on_lesson(self.game, lesson)

    def start(self) -> None:
        options, seats = self.choices.options(), self.choices.seated()
        self.last_set_ups.keep(self.game, options, seats)
        self.on_start(self.game, options, seats)
