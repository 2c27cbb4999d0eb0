"""The ways to a review, from a save or from a table, and back. Its modules are imported only then."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from tabletop.app.navigator import Navigator
from tabletop.core.game_entry import Game
from tabletop.core.i18n import _
from tabletop.core.loading import save_loader

if TYPE_CHECKING:
    from tabletop.session.match_session import MatchSession


class ReviewWays:
    def __init__(self, navigator: Navigator, games: Mapping[str, Game]) -> None:
        self.navigator, self.games = navigator, games

    def open_save(self, path: Path) -> None:
        navigator = self.navigator
        navigator.end_warm_up()
        navigator.finish_saving()
        with navigator.attempt(_("This game cannot be opened")):
            self._open(navigator.saved_session(save_loader.load(path, self.games), path), navigator.show_launcher)

    def open_current_game(self) -> None:
        if host := self.navigator.host:
            self.navigator.before_leaving(lambda: self._open(host.session, lambda: self.navigator.show_table(host)))

    def _open(self, session: MatchSession, on_close: Callable[[], object]) -> None:
        from tabletop.app.review.review_host import ReviewHost

        self.navigator.lay_table(ReviewHost(self.navigator.services(), session, on_close))
