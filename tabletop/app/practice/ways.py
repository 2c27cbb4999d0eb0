"""The ways to the practice screen and to a lesson, and back. Their modules are imported only then."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, cast

from tabletop.app.launcher import Launcher
from tabletop.app.navigator import Navigator
from tabletop.core.game_entry import Game
from tabletop.core.i18n import _

if TYPE_CHECKING:
    from tabletop.app.in_game.services import Services
    from tabletop.app.in_game.table_host import TableHost
    from tabletop.core.coaching.lesson import Lesson


class PracticeWays:
    def __init__(self, navigator: Navigator, games: Mapping[str, Game]) -> None:
        self.navigator, self.games = navigator, games

    def open(self, game: Game) -> None:
        navigator, stores = self.navigator, self.navigator.stores

        def back() -> None:
            navigator.set_host(None)
            stores.progress.read_again()
            stores.people.read_record()
            practice.refresh()
            navigator.window.show(practice)

        with navigator.attempt(_("Practice cannot be opened")):
            from tabletop.app.practice.page import PracticeCommands
            from tabletop.app.practice.screen import Practice

            commands = PracticeCommands(
                progress=stores.progress,
                people=stores.people,
                open_table=lambda make: navigator.open_table(lambda services: make(services, back)),
                leave=navigator.show_launcher,
            )
            practice = Practice(list(self.games.values()), game, commands)
            back()

    def teach(self, game: Game, lesson: Lesson) -> None:
        """From the lobby, and back to it."""

        def back() -> None:
            self.navigator.show_launcher()
            cast(Launcher, self.navigator.window.top).set_up(game)

        def make_host(services: Services) -> TableHost:
            from tabletop.app.in_game.lesson_host import LessonHost

            return LessonHost(services, game, lesson, back)

        self.navigator.open_table(make_host)
