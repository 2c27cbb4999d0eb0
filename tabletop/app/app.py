"""The running program: one window, the settings, and the way from screen to screen."""

from __future__ import annotations

import gc
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import Future
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar, cast

from msgspec.structs import replace

from tabletop.app import game_loader, leaving
from tabletop.app.launcher import Launcher, LauncherCommands
from tabletop.app.phones.desk import PhoneDesk
from tabletop.app.stores import Stores
from tabletop.core.chance import fresh_seed
from tabletop.core.errors import Mistake
from tabletop.core.game import Options, Setup
from tabletop.core.game_entry import Game
from tabletop.core.i18n import _, language
from tabletop.core.loading import save_loader
from tabletop.core.match import Match
from tabletop.core.options import passed_on
from tabletop.core.problems import LevelProblems
from tabletop.core.seating import Seat, Seating, Ticket
from tabletop.core.storage.settings import SettingsFile
from tabletop.session import saved_game_list
from tabletop.session.bot_worker import BotWorker
from tabletop.ui.audio.sounds import speaker
from tabletop.ui.audio.soundscape import Gains, Playlist, Soundscape
from tabletop.ui.screen import Dialog, Notice
from tabletop.ui.speech.narrator import narrator
from tabletop.ui.system_language import language_for
from tabletop.ui.window import Window

if TYPE_CHECKING:
    from tabletop.app.campaign.commands import CampaignCommands
    from tabletop.app.in_game.services import Services
    from tabletop.app.in_game.table_host import TableHost
    from tabletop.app.lobby.seats_screen import LobbyServices
    from tabletop.app.packs.desk import PackDesk
    from tabletop.app.people.tonight import ScoreTeller
    from tabletop.app.practice.page import MakeHost
    from tabletop.app.saves.save_pictures import DrawSave
    from tabletop.app.workshop.visit import WorkshopVisit
    from tabletop.core.coaching.lesson import Lesson
    from tabletop.core.packs.pack_rules import Installed, Pack
    from tabletop.session.band_link import Departure
    from tabletop.session.match_session import MatchSession
    from tabletop.table.table_interface import Report

T = TypeVar("T")
AWAY_FROM_THE_TABLE = Soundscape(Playlist("launcher", "welcome"))


class App:
    def __init__(
        self,
        window: Window,
        games: Mapping[str, Game],
        bot_worker: BotWorker,
        saves_in_background: bool = True,
        draw_save: DrawSave | None = None,
    ) -> None:
        self.window, self.games, self.bot_worker = window, games, bot_worker
        self.saves_in_background, self.draw_save = saves_in_background, draw_save
        self.settings = SettingsFile()
        self.phones = PhoneDesk(window)
        self.host: TableHost | None = None
        self.workshop: WorkshopVisit | None = None
        self.stores = Stores(games, window.toast, saves_in_background)
        self._packs: PackDesk | None = None
        self._score_teller: ScoreTeller | None = None
        self._warming: game_loader.WarmUp | None = None
        self._told_of_settings = self._has_played = False
        window.chore, window.on_close, window.list_keys = self._chore, self.quit, self.list_keys
        window.on_drop = self.open_file
        self._apply_settings()

    # A screen's modules are imported when it is first opened, so that the launcher starts sooner.

    # The launcher and its dialogs

    def show_launcher(self) -> None:
        self._set_host(None)
        self._close_workshop()
        commands = LauncherCommands(
            resume=self.resume,
            new_game=self._open_new_game,
            campaigns=self.open_campaigns,
            practice=self.open_practice,
            saved_games=self._open_saved_games,
            people=self.open_people,
            workshop=self.open_workshop,
            phones=self.phones.open_dialog,
            rules=self.open_rules,
            settings=self.open_settings,
            quit=self.quit,
        )
        self.window.show(
            Launcher(
                self.games,
                commands,
                is_first_screen=not self.window.screens,
                draw_save=self.draw_save,
                names_today=self._names_today,
            )
        )

    def _open_new_game(self, game: Game, on_pick: Callable[[Game], object]) -> None:
        if self._warming:
            self._warming.keep_to(game)
        with self.attempt(_("A game cannot be set up")):
            from tabletop.app.lobby.new_game import NewGame

            self.window.open(NewGame(self._lobby_services(), game, self.stores.last_set_ups, self.start, self._teach))
            on_pick(game)

    def _teach(self, game: Game, lesson: Lesson) -> None:
        """From the lobby, and back to it."""

        def back() -> None:
            self.show_launcher()
            cast(Launcher, self.window.top).set_up(game)

        self._end_warm_up()
        with self.attempt(_("The table cannot be laid")):
            from tabletop.app.in_game.lesson_host import LessonHost

            self._lay_table(LessonHost(self.services(), game, lesson, back))

    def _lobby_services(self) -> LobbyServices:
        from tabletop.app.lobby.seats_screen import LobbyServices

        self.stores.people.read_record()
        return LobbyServices(people=self.stores.people, phones=self.phones, open_people=self.open_people)

    def _open_saved_games(self, on_change: Callable[[], None]) -> None:
        with self.attempt(_("The saved games cannot be listed")):
            from tabletop.app.saves.saved_games import SavedGames

            self.stores.people.read_record()  # release 1.0's results need their saves, which may be deleted here
            self.window.open(
                SavedGames(
                    self.games, self.resume, self.review_save, on_change, self.draw_save, names_today=self._names_today
                )
            )

    def _names_today(self, seating: Seating) -> Seating:
        return self.stores.people.roster.up_to_date(seating)

    def open_file(self, path: Path) -> None:
        """One that is dropped on the window, or named on the command line."""
        from tabletop.core.packs.archive import looks_like_a_pack

        if (game := next((game for game in self.games.values() if game.packs), None)) and looks_like_a_pack(path):
            self._pack_desk(game).take(path)
            return
        if self.workshop and self.workshop.takes_file(path):
            return
        self._end_warm_up()
        with self.attempt(_("This file cannot be opened")):
            from tabletop.app.saves.dropped_files import open_dropped

            open_dropped(path, self.window, self.games, self.resume, self.before_leaving, self.host is not None)

    def _pack_desk(self, game: Game) -> PackDesk:
        self._end_warm_up()
        from tabletop.app.packs.desk import PackDesk

        def play(pack: Pack, installed: Installed) -> None:
            leave = partial(self.before_leaving, partial(self._play_installed, game, pack, installed))
            if self.workshop:
                self.workshop.before_leaving(leave)
            else:
                leave()

        def is_editing() -> bool:
            return self.workshop is not None and self.workshop.editor is not None

        assert game.packs
        self._packs = self._packs or PackDesk(self.window, game.packs(), play, is_editing)
        return self._packs

    def _play_installed(self, game: Game, pack: Pack, installed: Installed) -> None:
        from tabletop.app.campaign.band_list import Bands
        from tabletop.app.lobby.new_game import NewGame

        self.show_launcher()
        if pack.is_campaign:
            self.open_campaigns()
            if isinstance(bands := self.window.top, Bands):
                bands.lead_to(installed.id)
        else:
            cast(Launcher, self.window.top).set_up(game)
            if isinstance(lobby := self.window.top, NewGame):
                for key, value in installed.options.items():
                    lobby.choose(key, value)

    def open_people(self, on_rename: Callable[[str, str], object] | None = None) -> None:
        with self.attempt(_("The people cannot be listed")):
            from tabletop.app.people.people_list import PeopleList

            self._finish_saving()
            self.stores.people.read_record()
            self.window.open(PeopleList(self.stores.people, on_rename))

    def open_practice(self, game: Game) -> None:
        def back() -> None:
            self._set_host(None)
            self.stores.progress.read_again()
            self.stores.people.read_record()
            practice.refresh()
            self.window.show(practice)

        def open_table(make: MakeHost) -> None:
            self._end_warm_up()
            with self.attempt(_("The table cannot be laid")):
                self._lay_table(make(self.services(), back))

        with self.attempt(_("Practice cannot be opened")):
            from tabletop.app.practice.page import PracticeCommands
            from tabletop.app.practice.screen import Practice

            commands = PracticeCommands(
                progress=self.stores.progress,
                people=self.stores.people,
                open_table=open_table,
                leave=self.show_launcher,
            )
            practice = Practice(list(self.games.values()), game, commands)
            back()

    def open_workshop(self, game: Game) -> None:
        self._end_warm_up()
        with self.attempt(_("The workshop cannot be opened")):
            from tabletop.app.workshop.visit import Ways, WorkshopVisit

            ways = Ways(self.attempt, self._behind_progress_bar, self._lay_table, self._set_host, self.show_launcher)
            self.workshop = WorkshopVisit(game, self.services(), ways)
            self.workshop.show_list()

    def _close_workshop(self) -> None:
        if visit := self.workshop:
            self.workshop = None
            visit.close()

    def open_rules(self, game: Game) -> None:
        with self.attempt(_("The rules cannot be opened")):
            from tabletop.app.rule_book import RuleBook

            self.window.open(RuleBook(self._games_at_hand(), game))

    def open_settings(self) -> None:
        with self.attempt(_("The settings cannot be opened")):
            from tabletop.app.settings_dialog import SettingsDialog

            self.window.open(SettingsDialog(self.settings, self.change_settings, self._games_at_hand(), self.list_keys))

    def list_keys(self) -> None:
        from tabletop.app.key_list import KeyList

        if isinstance(self.window.top, KeyList):
            self.window.top.close()
        else:
            self.window.top.on_focus_lost()  # a held key's release would not reach it
            editor = self.workshop.editor if self.workshop else None
            self.window.open(KeyList(self.host, editor.keys if editor and not self.host else None))

    # Campaigns

    def open_campaigns(self) -> None:
        self._end_warm_up()  # a band's last game may have to be loaded
        with self.attempt(_("The campaigns cannot be opened")):
            from tabletop.app.campaign.band_list import Bands

            self.window.open(Bands(self._campaign_commands()))

    def show_band(self, band: str) -> None:
        with self.attempt(_("The band’s page cannot be opened")):
            from tabletop.app.campaign.band_page import BandPage

            self._finish_saving()
            page = BandPage(self._campaign_commands(), band)
            self._set_host(None)
            self.window.show(page)

    def set_out(self, departure: Departure, seats: Sequence[Seat]) -> None:
        with self.attempt(_("The game cannot start")):
            self.start(departure.journey.game, departure.options(len(seats)), seats, departure.new_ticket())

    def _campaign_commands(self) -> CampaignCommands:
        from tabletop.app.campaign.commands import CampaignCommands

        return CampaignCommands(
            bands=self.stores.bands,
            attempt=self.attempt,
            lobby=self._lobby_services,
            last_seats=lambda game: self.stores.last_set_ups.of(game).seats,
            with_new_names=self.stores.people.roster.with_new_names,
            names_today=self._names_today,
            show_band=self.show_band,
            show_launcher=self.show_launcher,
            resume=self.resume,
            set_out=self.set_out,
        )

    # The ways to a table

    def start(self, game: Game, options: Options, seats: Sequence[Seat], ticket: Ticket | None = None) -> None:
        self._end_warm_up()
        seed = fresh_seed()
        with self.attempt(_("The game cannot start")):
            if work := game.own_levels and game.own_levels().slow_set_up(seed, options):
                self._behind_progress_bar(work, lambda done: self._start_from(game, done.result, seats, ticket))
            else:
                self._start_from(game, lambda: game.rules().set_up(seed, options), seats, ticket)

    def rematch(self, match: Match) -> None:
        game, setup, result, seats = match.game, match.setup, match.result(), self._seats_again(match)
        is_lost = result is not None and not result.winners
        options = game.campaigns().after_a_loss(setup) if game.campaigns and is_lost else setup.options
        if own_levels := game.own_levels:
            self._start_from(game, lambda: own_levels().set_up_again(setup, fresh_seed(), options), seats)
        else:
            with self.attempt(_("The game cannot start")):
                self.start(game, passed_on(options, game.rules().offer(), setup.players), seats)

    def _seats_again(self, match: Match) -> Sequence[Seat]:
        return self._names_today(match.seating).seats

    def _start_from(
        self, game: Game, set_up: Callable[[], Setup], seats: Sequence[Seat], ticket: Ticket | None = None
    ) -> None:
        self._end_warm_up()
        with self.attempt(_("The game cannot start")):
            match = Match(game, set_up())
            match.seating = Seating(tuple(seats), ticket=ticket, person_ids=self.stores.people.roster.enrol(seats))
            self.sit_down(match, None)

    def resume(self, path: Path) -> None:
        self._end_warm_up()
        self._finish_saving()
        with self.attempt(_("This game cannot be opened")):
            self.sit_down(save_loader.load(path, self.games), path)

    def sit_down(self, match: Match, path: Path | None) -> None:
        """`path` is the save that the match came from, if it did."""
        from tabletop.app.in_game.table_host import TableHost

        self._end_warm_up()
        match.seating = self._names_today(match.seating)
        session = self._saved_session(match, path or saved_game_list.new_path(match.game))
        self._lay_table(TableHost(self.services(), session, continued=path is not None))

    def _play_on(self, match: Match) -> None:
        with self.attempt(_("The game cannot start")):
            match.seating = replace(match.seating, is_second_try=True)
            self.sit_down(match, None)

    def review_save(self, path: Path) -> None:
        self._end_warm_up()
        self._finish_saving()
        with self.attempt(_("This game cannot be opened")):
            self._review(self._saved_session(save_loader.load(path, self.games), path), self.show_launcher)

    def _review_table(self) -> None:
        if host := self.host:
            self.before_leaving(lambda: self._review(host.session, lambda: self._show_table(host)))

    def _review(self, session: MatchSession, on_close: Callable[[], object]) -> None:
        from tabletop.app.review.review_host import ReviewHost

        self._lay_table(ReviewHost(self.services(), session, on_close))

    def services(self) -> Services:
        from tabletop.app.in_game.services import Services

        return Services(
            window=self.window,
            settings=self.settings,
            bot_worker=self.bot_worker,
            phones=self.phones,
            progress=lambda: self.stores.progress,
            open_rules=self.open_rules,
            open_settings=self.open_settings,
            list_keys=self.list_keys,
            open_people=self.open_people,
            review=self._review_table,
            rematch=lambda match: self.before_leaving(lambda: self.rematch(match)),
            play_on=self._play_on,
            set_out=lambda departure, match: self.before_leaving(
                lambda: self.set_out(departure, self._seats_again(match))
            ),
            leave_for_band=lambda band: self.before_leaving(lambda: self.show_band(band)),
            leave=lambda: self.before_leaving(self.show_launcher),
            quit=self.quit,
        )

    def _saved_session(self, match: Match, path: Path) -> MatchSession:
        from tabletop.session.autosave import Alerts, Autosave
        from tabletop.session.match_session import MatchSession

        alerts = Alerts(self.window.toast, lambda title, message: self.window.open(Notice(title, message)))
        return MatchSession(match, Autosave(match, path, self.stores.bands, alerts, self.saves_in_background))

    def _lay_table(self, host: TableHost) -> None:
        def begin() -> None:
            if (last := self.host) and not host.is_review:  # a review leads back to its table
                self.show_launcher()  # which stays if the new table cannot be made
                last.table.drop_board()
            if self._has_played:
                # The last table holds large pictures, in cycles that Python is slow to notice.
                gc.collect()
            self._has_played = True
            self._show_table(host)
            host.begin()

        def prepared(outcome: Future[object]) -> None:
            with self.attempt(_("The table cannot be laid")):
                if isinstance(error := outcome.exception(), OSError):
                    raise Mistake(_("Its picture cannot be kept anywhere: {cause}.").format(cause=error.strerror))
                outcome.result()
                begin()

        if work := host.preparation():
            self._behind_progress_bar(work, prepared)
        else:
            begin()

    def _show_table(self, host: TableHost) -> None:
        self.window.show(host.table)  # first, so that a table that cannot be made leaves no host behind
        game_loader.forget_other_boards()
        self._set_host(host)

    def _behind_progress_bar(self, work: Callable[[Report], T], on_done: Callable[[Future[T]], None]) -> None:
        """Afterwards, or on Cancel, the screens are as they were. Any table stands still meanwhile."""
        from tabletop.app.progress_screen import ProgressScreen

        host, screens = self.host, list(self.window.screens)

        def go_back() -> None:
            if not screens:  # the command line has gone straight to a table
                self.show_launcher()
                return
            self._set_host(host)
            self.window.show(screens[0])
            for dialog in screens[1:]:
                self.window.open(cast(Dialog, dialog))

        def done(outcome: Future[T]) -> None:
            go_back()
            on_done(outcome)

        self._set_host(None)
        self.window.show(ProgressScreen(work, done, go_back))

    def _set_host(self, host: TableHost | None) -> None:
        if not host:
            speaker.follow(AWAY_FROM_THE_TABLE)
        if self.host:
            self.host.step_away()
        self._finish_saving()
        narrator.hush()
        self.host, self._score_teller = host, None
        if host and host.session.autosave:
            from tabletop.app.people.tonight import ScoreTeller

            self._score_teller = ScoreTeller(host.session, self.stores.people, self.window.toast)
        self.phones.follow_table(host)

    def _finish_saving(self) -> None:
        if self.host:
            self.host.session.finish_saving()

    # Leaving

    def quit(self) -> None:
        autosave = self.host.session.autosave if self.host else None
        quit_program = partial(leaving.quit_program, self.window, autosave, self.stores)
        if self.workshop:
            self.workshop.before_leaving(quit_program)
        else:
            quit_program()

    def before_leaving(self, leave: Callable[[], object]) -> None:
        """Leave the table, but ask first if that would lose moves."""
        leaving.leave_table(self.window, self.host.session.autosave if self.host else None, leave)

    @contextmanager
    def attempt(self, failure: str) -> Iterator[None]:
        """Surrounds whatever reaches into a game, and shows a mistake under the title `failure`."""
        if self._warming:
            self._warming.wait_for_imports()
        try:
            yield
        except LevelProblems as found:
            self.window.open(Notice(failure, "\n\n".join(found.paragraphs())))
        except Mistake as mistake:
            self.window.open(Notice(failure, str(mistake)))

    def close(self) -> None:
        if self.host:
            self.host.step_away()
        self._finish_saving()
        self._close_workshop()
        self.stores.close()
        self.phones.close()
        narrator.close()
        self.window.close()
        self.bot_worker.close()
        self._end_warm_up()

    # Settings

    def change_settings(self, **changes: Any) -> None:
        self.settings.change(**changes)
        if "language" in changes:  # until then, `--language` holds
            self.window.change_language(language_for(self.settings.now.language))
        self._apply_settings()

    def _apply_settings(self) -> None:
        now = self.settings.now
        self.window.full_screen = now.full_screen
        self.window.text_size = now.text_size / 100
        self.window.reduced_motion = now.reduced_motion
        narrator.speak_in(language())
        narrator.voice, narrator.speed = now.narrator_voices.get(language(), ""), now.narrator_speed
        narrator.turn(now.narrator)
        speaker.set_gains(Gains.from_volumes(now.volume, now.music_volume, now.ambience_volume, now.effects_volume))

    def _end_warm_up(self) -> None:
        if self._warming:
            self._warming.wait()

    def _games_at_hand(self) -> list[Game]:
        return [self.host.match.game] if self.host else list(self.games.values())

    def _chore(self) -> bool:
        if self.window.full_screen != self.settings.now.full_screen:  # by F11
            self.change_settings(full_screen=self.window.full_screen)
        if narrator.is_on != self.settings.now.narrator:  # from a page of the book
            self.change_settings(narrator=narrator.is_on)
        speaker.duck(narrator.is_speaking)
        if self.settings.problem and not self._told_of_settings:
            self._told_of_settings = True
            self.window.open(Notice(_("The settings are not being kept"), self.settings.problem))
        if self._warming is None and isinstance(self.window.top, Launcher) and self.window.idle:
            self._warming = game_loader.WarmUp(list(self.games.values()))
        is_busy = [self.phones.work(), self.host is not None and self.host.work(), self.stores.work()]
        host, teller = self.host, self._score_teller
        return bool(host and teller and teller.work(host.table.busy)) or any(is_busy)
