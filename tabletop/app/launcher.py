"""The first screen."""

from collections.abc import Callable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from tabletop.core.folders import ART
from tabletop.core.game_entry import Game
from tabletop.core.i18n import _
from tabletop.session import saved_game_list
from tabletop.ui import pictures
from tabletop.ui.brush import BOTTOM_RIGHT, CENTRE, LEFT
from tabletop.ui.screen import Confirmation, Notice, Screen
from tabletop.ui.theme import ITALIC, TITLE, Style
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Heading, Label, Picture
from tabletop.ui.widgets.layout import Anchored, Box, Column, Pad, Row, Spacer, Stack
from tabletop.ui.widgets.panels import Frame, Panel
from tabletop.ui.widgets.scroll import Scroll
from tabletop.ui.widgets.widget import Widget

NAME = Style(76, tone="gilt", leading=1.15)
ENTRY = Style(26, leading=1.5)


@dataclass(frozen=True, kw_only=True)
class LauncherCommands:
    resume: Callable[[Path], object]
    new_game: Callable[[Game, Callable[[Game], object]], object]
    """Given the game to begin with, and what to tell when another is picked."""
    campaigns: Callable[[], object]
    practice: Callable[[Game], object]
    saved_games: Callable[[Callable[[], None]], object]
    """Given what to call when a save has been deleted."""
    people: Callable[[], object]
    phones: Callable[[], object]
    rules: Callable[[Game], object]
    settings: Callable[[], object]
    quit: Callable[[], object]


class Launcher(Screen):
    def __init__(self, games: Mapping[str, Game], commands: LauncherCommands, is_first_screen: bool) -> None:
        super().__init__()
        self.games, self.commands = games, commands
        self.behind_dialog = False
        self.has_campaigns = any(game.campaigns for game in games.values())
        self.latest: saved_game_list.StoredSave | None = None
        self.unreadable: saved_game_list.StoredSave | None = None
        self.featured = next(iter(games.values()))
        self._is_looking = saved_game_list.is_crowded()
        """Among many saves the latest is found by a thread, once the launcher has been drawn."""
        self._search: Future[tuple[saved_game_list.StoredSave | None, saved_game_list.StoredSave | None]] | None = None
        if not self._is_looking:
            self.look_at_saves()
        if self.cover.is_file() and is_first_screen:
            pictures.start_reading(self.cover)

    @property
    def cover(self) -> Path:
        return ART / self.featured.id / "cover.jpg"

    def look_at_saves(self) -> None:
        self._offer(*saved_game_list.to_continue(self.games))

    def _offer(self, latest: saved_game_list.StoredSave | None, unreadable: saved_game_list.StoredSave | None) -> None:
        self.latest, self.unreadable, self._is_looking = latest, unreadable, False
        self.featured = (latest and latest.game) or self.featured
        self.refresh()

    def build(self) -> Widget:
        picture = Picture(self.cover, fill=True) if self.cover.is_file() else None
        backdrop = Stack([picture, Frame(Spacer())])
        if self.behind_dialog:
            return backdrop
        menu = Anchored(Box(self._menu(), 520, growth=0.55), LEFT)
        caption = Anchored(Box(self._caption(), widest=720), BOTTOM_RIGHT if picture else CENTRE, weight=1)
        margins = (40, 32) if self.cramped else (110, 64, 80, 64)
        return Stack([backdrop, Pad(Row([menu, caption], 40, None), margins)])

    def tick(self, seconds: float) -> bool:
        # A dialog has the cover picture to itself.
        if self.behind_dialog != (self.window.top is not self):
            self.behind_dialog = not self.behind_dialog
            self.refresh()
        if self._is_looking and self._search is None and self.window.idle:
            self._search = ThreadPoolExecutor(1, "saves").submit(saved_game_list.to_continue, self.games)
        if self._is_looking and self._search and self._search.done():
            self._offer(*self._search.result())
        return self._is_looking

    def _menu(self) -> Widget:
        commands, latest, roomy = self.commands, self.latest or self.unreadable, not self.cramped
        offers_a_game = self._is_looking or latest is not None
        style = ENTRY if roomy else Style(22)
        parts = [
            Picture("icon.png", 104) if roomy else None,
            Label(_("Tabletop"), NAME, align=0.5),
            Pad(Heading(_("Games for one screen")), (0, 0, 0, 18)) if roomy else None,
            self._continue(latest, style) if offers_a_game else None,
            Button(
                _("New game"),
                self._new_game,
                primary=not offers_a_game,
                style=style,
                shortcut="" if offers_a_game else "return",
            ),
            Button(_("Campaigns"), commands.campaigns, style=style) if self.has_campaigns else None,
            Button(_("Practice"), lambda: commands.practice(self.featured), style=style),
            Button(_("Saved games"), lambda: commands.saved_games(self.look_at_saves), style=style),
            Button(_("Rules"), lambda: commands.rules(self.featured), style=style, shortcut="f1"),
            Button(_("Settings"), commands.settings, style=style),
            Button(_("Quit"), commands.quit, style=style),
        ]
        return Panel(Scroll(Column(parts, 10)), padding=(52, 36) if roomy else (40, 28))

    def _continue(self, latest: saved_game_list.StoredSave | None, style: Style) -> Widget:
        button = Button(_("Continue"), self._resume, primary=True, style=style, shortcut="return")
        if self.unreadable:
            lines = _("Your latest game cannot be opened"), self.unreadable.progress
        else:
            lines = (latest.title, latest.progress) if latest else (_("Looking through your saved games…"), " ")
        where = [Label(words, ITALIC, align=0.5, shorten=True) for words in lines]
        return Column([button, Pad(Column(where, 0), (0, 0, 0, 4))], 8)

    def _resume(self) -> None:
        self.look_at_saves()  # a file that was locked may be free by now
        latest, title = self.latest, _("Your latest game cannot be opened")
        if self.unreadable and latest:
            offer = _("The one before it is “{title}” ({progress}).")
            message = f"{self.unreadable.problem}\n\n" + offer.format(title=latest.title, progress=latest.progress)
            self.window.open(
                Confirmation(title, message, _("Continue that one"), partial(self.commands.resume, latest.path))
            )
        elif self.unreadable:
            self.window.open(Notice(title, self.unreadable.problem or ""))
        elif latest:
            self.commands.resume(latest.path)

    def _caption(self) -> Widget:
        words = [Label(self.featured.title, TITLE, align=0.5), Label(self.featured.blurb, ITALIC, align=0.5)]
        return Panel(Column(words, 6), paper=True, padding=(48, 28))

    def _new_game(self) -> None:
        self.commands.new_game(self.featured, self._feature)

    def _feature(self, game: Game) -> None:
        self.featured = game
        self.refresh()
