"""The running program: one window, the settings, and the way from screen to screen."""

from __future__ import annotations

import gc
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Future
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from msgspec.structs import replace

from tabletop.app import game_loader
from tabletop.app.key_list import KeyList
from tabletop.app.launcher import Launcher
from tabletop.app.progress_screen import ProgressScreen
from tabletop.app.rule_book import RuleBook
from tabletop.app.settings_dialog import SettingsDialog
from tabletop.core.chance import fresh_seed
from tabletop.core.errors import Mistake
from tabletop.core.game import Game, Options, Setup
from tabletop.core.i18n import _
from tabletop.core.loading import save_loader
from tabletop.core.match import Match
from tabletop.core.own_levels import OwnLevelRules
from tabletop.core.seating import Seat, Seating, Ticket
from tabletop.core.storage.settings import SettingsFile
from tabletop.session import save_store
from tabletop.session.bot_worker import BotWorker
from tabletop.ui.audio.sounds import speaker
from tabletop.ui.screen import Confirmation, Dialog, Notice
from tabletop.ui.window import Window

if TYPE_CHECKING:
    from tabletop.app.at_table.table_host import TableHost
    from tabletop.core.coaching.lesson import Lesson
    from tabletop.session.band_store import BandStore
    from tabletop.table.table import Switch


class App:
    def __init__(self, window: Window, games: Mapping[str, Game], bot_worker: BotWorker) -> None:
        self.window, self.games, self.bot_worker = window, games, bot_worker
        self.settings = SettingsFile()
        self.host: TableHost | None = None
        self.last_seats: Sequence[Seat] = ()
        self._bands: BandStore | None = None
        self._warming: game_loader.WarmUp | None = None
        self._told_of_settings = self._has_played = False
        window.chore, window.on_close, window.list_keys = self._chore, self.quit, self.list_keys
        self._apply_settings()

    @property
    def bands(self) -> BandStore:
        if self._bands is None:
            from tabletop.session.band_store import BandStore  # the launcher starts sooner without campaigns

            self._bands = BandStore(self.games, self.window.toast)
        return self._bands

    # From screen to screen

    def show_launcher(self) -> None:
        self.host = None
        self.window.show(Launcher(self))

    def open_campaigns(self) -> None:
        self._end_warm_up()  # a band's last game may have to be loaded
        with self.attempt(_("The campaigns cannot be opened")):
            from tabletop.app.campaign.band_list import Bands

            self.window.open(Bands(self))

    def show_band(self, band: str) -> None:
        with self.attempt(_("The band’s page cannot be opened")):
            from tabletop.app.campaign.band_page import BandPage

            page = BandPage(self, band)
            self.host = None
            self.window.show(page)

    def start(self, game: Game, options: Options, seats: Sequence[Seat], ticket: Ticket | None = None) -> None:
        self._end_warm_up()
        seed, screens = fresh_seed(), list(self.window.screens)

        def go_back() -> None:
            self.window.show(screens[0])
            for dialog in screens[1:]:
                self.window.open(cast(Dialog, dialog))

        def prepared(outcome: Future[Setup]) -> None:
            go_back()
            self.start_from(game, outcome.result, seats, ticket)

        with self.attempt(_("The game cannot start")):
            rules = game.rules()
            if isinstance(rules, OwnLevelRules) and (work := rules.slow_set_up(seed, options)):
                self.window.show(ProgressScreen(work, prepared, go_back))
            else:
                self.start_from(game, lambda: rules.set_up(seed, options), seats, ticket)

    def start_from(
        self, game: Game, set_up: Callable[[], Setup], seats: Sequence[Seat], ticket: Ticket | None = None
    ) -> None:
        self._end_warm_up()
        with self.attempt(_("The game cannot start")):
            match = Match(game, set_up())
            match.seating = Seating(tuple(seats), ticket=ticket)
            self.last_seats = seats
            self.sit_down(match, None)

    def resume(self, path: Path) -> None:
        self._end_warm_up()
        with self.attempt(_("This game cannot be opened")):
            self.sit_down(save_loader.load(path, self.games), path)

    def sit_down(self, match: Match, path: Path | None) -> None:
        """`path` is the save that the match came from, if it did."""
        from tabletop.app.at_table.table_host import TableHost  # the launcher starts sooner without a table's modules

        self._lay_table(TableHost(self, match, path or save_store.new_path(match.game), continued=path is not None))

    def open_practice(self, game: Game) -> None:
        with self.attempt(_("The lessons cannot be opened")):
            from tabletop.app.practice import Practice

            self.window.open(Practice(self, game))

    def teach(self, game: Game, lesson: Lesson) -> None:
        self._end_warm_up()
        with self.attempt(_("The lesson cannot start")):
            from tabletop.app.at_table.lesson_host import LessonHost

            self._lay_table(LessonHost(self, game, lesson))

    def review_save(self, path: Path) -> None:
        self._end_warm_up()
        with self.attempt(_("This game cannot be opened")):
            from tabletop.session.autosave import Autosave

            match = save_loader.load(path, self.games)

            def count_as_assisted() -> None:
                match.seating = replace(match.seating, assisted=True)
                Autosave(self, match, path).keep(match)

            self.review(match, self.show_launcher, count_as_assisted)

    def review(self, match: Match, on_close: Callable[[], object], count_as_assisted: Callable[[], object]) -> None:
        from tabletop.app.at_table.review_host import ReviewHost

        self.before_leaving(lambda: self._lay_table(ReviewHost(self, match, on_close, count_as_assisted)))

    def _lay_table(self, host: TableHost) -> None:
        def begin() -> None:
            self.host = host
            self.window.show(host.table)
            if self._has_played:
                # The last table holds large pictures, in cycles that Python is slow to notice.
                gc.collect()
            self._has_played = True
            host.begin()

        def prepared(outcome: Future[object]) -> None:
            self.show_launcher()
            with self.attempt(_("The table cannot be laid")):
                if isinstance(error := outcome.exception(), OSError):
                    raise Mistake(_("Its picture cannot be kept anywhere: {cause}.").format(cause=error.strerror))
                outcome.result()
                begin()

        if work := host.table.preparation(host.view()):
            self.host = None
            self.window.show(ProgressScreen(work, prepared, self.show_launcher))
        else:
            begin()

    def open_rules(self, game: Game) -> None:
        with self.attempt(_("The rules cannot be opened")):
            self.window.open(RuleBook(self._games_at_hand(), game))

    def open_settings(self) -> None:
        with self.attempt(_("The settings cannot be opened")):
            self.window.open(SettingsDialog(self, self._games_at_hand()))

    def list_keys(self) -> None:
        if isinstance(self.window.top, KeyList):
            self.window.top.close()
        else:
            self.window.top.on_focus_lost()  # a held key's release would not reach it
            self.window.open(KeyList(self.host.title, self.host.table.keys) if self.host else KeyList())

    def quit(self) -> None:
        title = _("A band’s progress is not saved")
        if self._is_asking(title):
            self.window.quit()
        elif not self._bands or not (cause := self._bands.try_again()):
            self.before_leaving(self.window.quit)
        else:
            message = f"{cause} " + _("If you quit now, the latest chapters may be lost.")
            self.window.open(Confirmation(title, message, _("Quit anyway"), self.window.quit))

    def before_leaving(self, leave: Callable[[], None]) -> None:
        """Leave the table, but ask first if that would lose moves."""
        title = _("The game is not saved")
        if self._is_asking(title) or not self.host or self.host.is_safe_on_disk():
            leave()
        else:
            message = f"{self.host.unsaved} " + _("If you leave now, the latest moves are lost.")
            self.window.open(Confirmation(title, message, _("Leave anyway"), leave))

    def _is_asking(self, title: str) -> bool:
        return isinstance(self.window.top, Confirmation) and self.window.top.title == title

    @contextmanager
    def attempt(self, failure: str) -> Iterator[None]:
        """Surrounds whatever reaches into a game, and shows a mistake under the title `failure`."""
        if self._warming:
            self._warming.wait_for_imports()
        try:
            yield
        except Mistake as mistake:
            self.window.open(Notice(failure, str(mistake)))

    def close(self) -> None:
        self.window.close()
        self.bot_worker.close()
        self._end_warm_up()

    # Settings

    def switch(self, game: Game, switch: Switch) -> bool:
        return self.settings.now.switches.get(game.id, {}).get(switch.key, switch.default)

    def change_settings(self, **changes: Any) -> None:
        self.settings.change(**changes)
        self._apply_settings()

    def _apply_settings(self) -> None:
        self.window.full_screen = self.settings.now.full_screen
        self.window.text_size = self.settings.now.text_size / 100
        self.window.reduced_motion = self.settings.now.reduced_motion
        speaker.volume = self.settings.now.volume / 100

    def _end_warm_up(self) -> None:
        if self._warming:
            self._warming.wait()

    def _games_at_hand(self) -> list[Game]:
        return [self.host.match.game] if self.host else list(self.games.values())

    def _chore(self) -> bool:
        if self.window.full_screen != self.settings.now.full_screen:  # by F11
            self.change_settings(full_screen=self.window.full_screen)
        if self.settings.problem and not self._told_of_settings:
            self._told_of_settings = True
            self.window.open(Notice(_("The settings are not being kept"), self.settings.problem))
        if self._warming is None and isinstance(self.window.top, Launcher) and self.window.idle:
            self._warming = game_loader.WarmUp(list(self.games.values()))
        return self.host is not None and self.host.work()
