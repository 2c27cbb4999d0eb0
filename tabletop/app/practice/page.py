"""What the pages of the Practice screen have in common."""

from collections.abc import Callable
from dataclasses import dataclass

from tabletop.app.in_game.services import Services
from tabletop.app.in_game.table_host import TableHost
from tabletop.core.game_entry import Game
from tabletop.core.i18n import language
from tabletop.session.people.people_store import PeopleStore
from tabletop.session.progress import Progress
from tabletop.ui.screen import Screen
from tabletop.ui.widgets.widget import Widget

MakeHost = Callable[[Services, Callable[[], None]], TableHost]
"""Given the services, and the way back to Practice as it was left."""


@dataclass(frozen=True, kw_only=True)
class PracticeCommands:
    progress: Progress
    people: PeopleStore
    open_table: Callable[[MakeHost], None]
    """Lays that host's table, or says why it cannot."""
    leave: Callable[[], None]


class Page:
    """One game's tab. It is made when first opened, and lasts as long as the screen, which scrolls it."""

    def __init__(self, screen: Screen, commands: PracticeCommands, game: Game) -> None:
        self.screen, self.commands, self.game = screen, commands, game
        self._language: str | None = None

    def read(self) -> None:
        """Takes from the game's files what the page keeps."""

    def catch_up(self) -> None:
        """Reads at first, and again after a change of language, which is made while a table hides Practice."""
        if self._language != language():
            self._language = language()
            self.read()

    @staticmethod
    def is_offered(game: Game) -> bool:
        return True

    def build(self) -> Widget:
        raise NotImplementedError

    def summary(self) -> str:
        """A few words on how far the person has come, for the game's card."""
        return ""
