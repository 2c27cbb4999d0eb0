"""Which table is laid, and what every way to or from one has to do."""

from __future__ import annotations

import gc
from collections.abc import Callable, Iterator
from concurrent.futures import Future
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar, cast

from tabletop.app import game_loader, leaving
from tabletop.app.phones.desk import PhoneDesk
from tabletop.app.stores import Stores
from tabletop.core.errors import Mistake
from tabletop.core.i18n import _
from tabletop.core.match import Match
from tabletop.core.problems import LevelProblems
from tabletop.ui.audio.sounds import speaker
from tabletop.ui.audio.soundscape import Playlist, Soundscape
from tabletop.ui.screen import Dialog, Notice
from tabletop.ui.speech.narrator import narrator
from tabletop.ui.window import Window

if TYPE_CHECKING:
    from tabletop.app.in_game.services import Services
    from tabletop.app.in_game.table_host import TableHost
    from tabletop.app.people.tonight import ScoreTeller
    from tabletop.session.match_session import MatchSession
    from tabletop.table.table_interface import Report

T = TypeVar("T")
AWAY_FROM_THE_TABLE = Soundscape(Playlist("launcher", "welcome"))


class Navigator:
    def __init__(
        self,
        window: Window,
        stores: Stores,
        phones: PhoneDesk,
        services: Callable[[], Services],
        show_launcher: Callable[[], None],
        saves_in_background: bool,
    ) -> None:
        self.window, self.stores, self.phones = window, stores, phones
        self.services, self.show_launcher = services, show_launcher
        self.saves_in_background = saves_in_background
        self.host: TableHost | None = None
        self.warming: game_loader.WarmUp | None = None
        self._score_teller: ScoreTeller | None = None
        self._has_played = False

    @contextmanager
    def attempt(self, failure: str) -> Iterator[None]:
        """Surrounds whatever reaches into a game, and shows a mistake under the title `failure`."""
        if self.warming:
            self.warming.wait_for_imports()
        try:
            yield
        except LevelProblems as found:
            self.window.open(Notice(failure, "\n\n".join(found.paragraphs())))
        except Mistake as mistake:
            self.window.open(Notice(failure, str(mistake)))

    def end_warm_up(self) -> None:
        if self.warming:
            self.warming.wait()

    def work(self) -> bool:
        """Called every frame. Says whether there is more to come."""
        if self._is_played_from_afar():
            self.window.keep_display_awake()
        is_busy = [self.phones.work(), self.host is not None and self.host.work(), self.stores.work()]
        host, teller = self.host, self._score_teller
        return bool(host and teller and teller.work(host.table.busy)) or any(is_busy)

    def _is_played_from_afar(self) -> bool:
        """Whether people at the table use phones or controllers, or listen, which the system takes for absence."""
        window = self.window
        if self.host is None or window.top.is_menu:
            return False
        return self.phones.has_guests or window.has_controller_in_use or bool(window.controller_seats) or narrator.is_on

    def before_leaving(self, leave: Callable[[], object]) -> None:
        """Leave the table, but ask first if that would lose moves."""
        leaving.leave_table(self.window, self.host.session.autosave if self.host else None, leave)

    def open_table(self, make_host: Callable[[Services], TableHost]) -> None:
        """Like `lay_table`, but a mistake is shown and not raised."""
        self.end_warm_up()
        with self.attempt(_("The table cannot be laid")):
            self.lay_table(make_host(self.services()))

    def saved_session(self, match: Match, path: Path) -> MatchSession:
        from tabletop.session.autosave import Alerts, Autosave
        from tabletop.session.match_session import MatchSession

        alerts = Alerts(self.window.toast, lambda title, message: self.window.open(Notice(title, message)))
        return MatchSession(match, Autosave(match, path, self.stores.bands, alerts, self.saves_in_background))

    def lay_table(self, host: TableHost) -> None:
        def begin() -> None:
            if (last := self.host) and not host.is_review:  # a review leads back to its table
                self.show_launcher()  # which stays if the new table cannot be made
                last.table.drop_board()
            if self._has_played:
                # The last table holds large pictures, in cycles that Python is slow to notice.
                gc.collect()
            self._has_played = True
            self.show_table(host)
            host.begin()

        def prepared(outcome: Future[object]) -> None:
            with self.attempt(_("The table cannot be laid")):
                if isinstance(error := outcome.exception(), OSError):
                    raise Mistake(_("Its picture cannot be kept anywhere: {cause}.").format(cause=error.strerror))
                outcome.result()
                begin()

        if work := host.preparation():
            self.behind_progress_bar(work, prepared)
        else:
            begin()

    def show_table(self, host: TableHost) -> None:
        self.window.show(host.table)  # first, so that a table that cannot be made leaves no host behind
        game_loader.forget_other_boards()
        self.set_host(host)

    def behind_progress_bar(self, work: Callable[[Report], T], on_done: Callable[[Future[T]], None]) -> None:
        """Afterwards, or on Cancel, the screens are as they were. Any table stands still meanwhile."""
        from tabletop.app.progress_screen import ProgressScreen

        host, screens = self.host, list(self.window.screens)

        def go_back() -> None:
            if not screens:  # the command line has gone straight to a table
                self.show_launcher()
                return
            self.set_host(host)
            self.window.show(screens[0])
            for dialog in screens[1:]:
                self.window.open(cast(Dialog, dialog))

        def done(outcome: Future[T]) -> None:
            go_back()
            on_done(outcome)

        self.set_host(None)
        self.window.show(ProgressScreen(work, done, go_back))

    def set_host(self, host: TableHost | None) -> None:
        if not host:
            speaker.follow(AWAY_FROM_THE_TABLE)
        if self.host:
            self.host.step_away()
        self.finish_saving()
        narrator.hush()
        self.host, self._score_teller = host, None
        if host and host.session.autosave:
            from tabletop.app.people.tonight import ScoreTeller

            self._score_teller = ScoreTeller(host.session, self.stores.people, self.window.toast)
        self.phones.follow_table(host)

    def finish_saving(self) -> None:
        if self.host:
            self.host.session.finish_saving()
