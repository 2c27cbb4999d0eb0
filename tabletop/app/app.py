"""The running program: one window, the settings, and the ways from the launcher to a game."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from msgspec.structs import replace

from tabletop.app import game_loader, leaving
from tabletop.app.campaign.ways import CampaignWays
from tabletop.app.launcher import Launcher, LauncherCommands
from tabletop.app.navigator import Navigator
from tabletop.app.phones.desk import PhoneDesk
from tabletop.app.practice.ways import PracticeWays
from tabletop.app.review.ways import ReviewWays
from tabletop.app.stores import Stores
from tabletop.core.chance import fresh_seed
from tabletop.core.game import Options, Setup
from tabletop.core.game_entry import Game
from tabletop.core.i18n import _, language
from tabletop.core.loading import save_loader
from tabletop.core.match import Match
from tabletop.core.options import passed_on
from tabletop.core.seating import Seat, Seating, Ticket
from tabletop.core.storage.settings import SettingsFile
from tabletop.session import saved_game_list
from tabletop.session.bot_worker import BotWorker
from tabletop.ui.audio.sounds import speaker
from tabletop.ui.audio.soundscape import Gains
from tabletop.ui.screen import Notice
from tabletop.ui.speech.narrator import narrator
from tabletop.ui.system_language import language_for
from tabletop.ui.window import Window

if TYPE_CHECKING:
    from tabletop.app.in_game.services import Services
    from tabletop.app.in_game.table_host import TableHost
    from tabletop.app.lobby.seats_screen import LobbyServices
    from tabletop.app.packs.desk import PackDesk
    from tabletop.app.saves.save_pictures import DrawSave
    from tabletop.app.workshop.visit import WorkshopVisit
    from tabletop.core.packs.pack_rules import Installed, Pack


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
        self.draw_save = draw_save
        self.settings = SettingsFile()
        self.phones = PhoneDesk(window)
        self.workshop: WorkshopVisit | None = None
        self.stores = Stores(games, window.toast, saves_in_background)
        self.navigator = Navigator(
            window, self.stores, self.phones, self.services, self.show_launcher, saves_in_background
        )
        self.practice = PracticeWays(self.navigator, games)
        self.campaigns = CampaignWays(self.navigator, self._lobby_services, self.start, self.resume)
        self.reviews = ReviewWays(self.navigator, games)
        self._packs: PackDesk | None = None
        self._told_of_settings = False
        window.chore, window.on_close, window.list_keys = self._chore, self.quit, self.list_keys
        window.on_drop = self.open_file
        self._apply_settings()

    @property
    def host(self) -> TableHost | None:
        return self.navigator.host

    # A screen's modules are imported when it is first opened, so that the launcher starts sooner.

    # The launcher and its dialogs

    def show_launcher(self) -> None:
        self.navigator.set_host(None)
        self._close_workshop()
        commands = LauncherCommands(
            resume=self.resume,
            new_game=self._open_new_game,
            campaigns=self.campaigns.open,
            practice=self.practice.open,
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
        if self.navigator.warming:
            self.navigator.warming.keep_to(game)
        with self.navigator.attempt(_("A game cannot be set up")):
            from tabletop.app.lobby.new_game import NewGame

            self.window.open(
                NewGame(self._lobby_services(), game, self.stores.last_set_ups, self.start, self.practice.teach)
            )
            on_pick(game)

    def _lobby_services(self) -> LobbyServices:
        from tabletop.app.lobby.seats_screen import LobbyServices

        self.stores.people.read_record()
        return LobbyServices(people=self.stores.people, phones=self.phones, open_people=self.open_people)

    def _open_saved_games(self, on_change: Callable[[], None]) -> None:
        with self.navigator.attempt(_("The saved games cannot be listed")):
            from tabletop.app.saves.saved_games import SavedGames

            self.stores.people.read_record()  # release 1.0's results need their saves, which may be deleted here
            self.window.open(
                SavedGames(
                    self.games,
                    self.resume,
                    self.reviews.open_save,
                    on_change,
                    self.draw_save,
                    names_today=self._names_today,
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
        self.navigator.end_warm_up()
        with self.navigator.attempt(_("This file cannot be opened")):
            from tabletop.app.saves.dropped_files import open_dropped

            open_dropped(
                path, self.window, self.games, self.resume, self.navigator.before_leaving, self.host is not None
            )

    def _pack_desk(self, game: Game) -> PackDesk:
        self.navigator.end_warm_up()
        from tabletop.app.packs.desk import PackDesk

        def play(pack: Pack, installed: Installed) -> None:
            leave = partial(self.navigator.before_leaving, partial(self._play_installed, game, pack, installed))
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
            self.campaigns.open()
            if isinstance(bands := self.window.top, Bands):
                bands.lead_to(installed.id)
        else:
            cast(Launcher, self.window.top).set_up(game)
            if isinstance(lobby := self.window.top, NewGame):
                for key, value in installed.options.items():
                    lobby.choose(key, value)

    def open_people(self, on_rename: Callable[[str, str], object] | None = None) -> None:
        with self.navigator.attempt(_("The people cannot be listed")):
            from tabletop.app.people.people_list import PeopleList

            self.navigator.finish_saving()
            self.stores.people.read_record()
            self.window.open(PeopleList(self.stores.people, on_rename))

    def open_workshop(self, game: Game) -> None:
        self.navigator.end_warm_up()
        with self.navigator.attempt(_("The workshop cannot be opened")):
            from tabletop.app.workshop.visit import Ways, WorkshopVisit

            go = self.navigator
            ways = Ways(go.attempt, go.behind_progress_bar, go.lay_table, go.set_host, self.show_launcher)
            self.workshop = WorkshopVisit(game, self.services(), ways)
            self.workshop.show_list()

    def _close_workshop(self) -> None:
        if visit := self.workshop:
            self.workshop = None
            visit.close()

    def open_rules(self, game: Game) -> None:
        with self.navigator.attempt(_("The rules cannot be opened")):
            from tabletop.app.rule_book import RuleBook

            self.window.open(RuleBook(self._games_at_hand(), game))

    def open_settings(self) -> None:
        with self.navigator.attempt(_("The settings cannot be opened")):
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

    # The ways to a table

    def start(self, game: Game, options: Options, seats: Sequence[Seat], ticket: Ticket | None = None) -> None:
        self.navigator.end_warm_up()
        seed = fresh_seed()
        with self.navigator.attempt(_("The game cannot start")):
            if work := game.own_levels and game.own_levels().slow_set_up(seed, options):
                self.navigator.behind_progress_bar(
                    work, lambda done: self._start_from(game, done.result, seats, ticket)
                )
            else:
                self._start_from(game, lambda: game.rules().set_up(seed, options), seats, ticket)

    def rematch(self, match: Match) -> None:
        game, setup, result, seats = match.game, match.setup, match.result(), self._seats_again(match)
        is_lost = result is not None and not result.winners
        options = game.campaigns().after_a_loss(setup) if game.campaigns and is_lost else setup.options
        if own_levels := game.own_levels:
            self._start_from(game, lambda: own_levels().set_up_again(setup, fresh_seed(), options), seats)
        else:
            with self.navigator.attempt(_("The game cannot start")):
                self.start(game, passed_on(options, game.rules().offer(), setup.players), seats)

    def _seats_again(self, match: Match) -> Sequence[Seat]:
        return self._names_today(match.seating).seats

    def _start_from(
        self, game: Game, set_up: Callable[[], Setup], seats: Sequence[Seat], ticket: Ticket | None = None
    ) -> None:
        self.navigator.end_warm_up()
        with self.navigator.attempt(_("The game cannot start")):
            match = Match(game, set_up())
            match.seating = Seating(tuple(seats), ticket=ticket, person_ids=self.stores.people.roster.enrol(seats))
            self.sit_down(match, None)

    def resume(self, path: Path) -> None:
        self.navigator.end_warm_up()
        self.navigator.finish_saving()
        with self.navigator.attempt(_("This game cannot be opened")):
            self.sit_down(save_loader.load(path, self.games), path)

    def sit_down(self, match: Match, path: Path | None) -> None:
        """`path` is the save that the match came from, if it did."""
        from tabletop.app.in_game.table_host import TableHost

        self.navigator.end_warm_up()
        match.seating = self._names_today(match.seating)
        session = self.navigator.saved_session(match, path or saved_game_list.new_path(match.game))
        self.navigator.lay_table(TableHost(self.services(), session, continued=path is not None))

    def _play_on(self, match: Match) -> None:
        with self.navigator.attempt(_("The game cannot start")):
            match.seating = replace(match.seating, is_second_try=True)
            self.sit_down(match, None)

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
            review=self.reviews.open_current_game,
            rematch=lambda match: self.navigator.before_leaving(lambda: self.rematch(match)),
            play_on=self._play_on,
            set_out=lambda departure, match: self.navigator.before_leaving(
                lambda: self.campaigns.set_out(departure, self._seats_again(match))
            ),
            leave_for_band=lambda band: self.navigator.before_leaving(lambda: self.campaigns.show_band(band)),
            leave=lambda: self.navigator.before_leaving(self.show_launcher),
            quit=self.quit,
        )

    # Leaving

    def quit(self) -> None:
        autosave = self.host.session.autosave if self.host else None
        quit_program = partial(leaving.quit_program, self.window, autosave, self.stores)
        if self.workshop:
            self.workshop.before_leaving(quit_program)
        else:
            quit_program()

    def close(self) -> None:
        if self.host:
            self.host.step_away()
        self.navigator.finish_saving()
        self._close_workshop()
        self.stores.close()
        self.phones.close()
        narrator.close()
        self.window.close()
        self.bot_worker.close()
        self.navigator.end_warm_up()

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
        if self.navigator.warming is None and isinstance(self.window.top, Launcher) and self.window.idle:
            self.navigator.warming = game_loader.WarmUp(list(self.games.values()))
        return self.navigator.work()
