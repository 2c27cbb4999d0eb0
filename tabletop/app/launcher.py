"""The first screen: a shelf of games, the game to continue, and the menu."""

from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from tabletop.app.saves.save_pictures import DrawSave, SavePicture, SavePictures
from tabletop.app.shelf import box_art
from tabletop.app.shelf.game_box import GameBox, shelf
from tabletop.core.game_entry import Game
from tabletop.core.i18n import _, pgettext
from tabletop.session import saved_game_list
from tabletop.session.saved_game_list import NamesToday, StoredSave
from tabletop.ui import pictures
from tabletop.ui.input import key_labels
from tabletop.ui.screen import Confirmation, Notice, Screen
from tabletop.ui.theme import BODY, HEADING, ITALIC, Style
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Heading, Label, Picture
from tabletop.ui.widgets.layout import Anchored, Box, Column, Pad, Row, Spacer, Stack, Wrapper
from tabletop.ui.widgets.panels import Frame, Panel
from tabletop.ui.widgets.scroll import Scroll
from tabletop.ui.widgets.widget import Widget

NAME = Style(64, tone="gilt", leading=1.15)
ENTRY = Style(24, leading=1.5)
ON_A_SHELF = 5


@dataclass(frozen=True, kw_only=True)
class LauncherCommands:
    resume: Callable[[Path], object]
    new_game: Callable[[Game, Callable[[Game], object]], object]
    """Given the game to begin with, and what to tell when another is picked."""
    campaigns: Callable[[], object]
    practice: Callable[[Game], object]
    saved_games: Callable[[Callable[[], None]], object]
    """Given what to call when a save has been renamed or deleted."""
    people: Callable[[], object]
    workshop: Callable[[Game], object]
    phones: Callable[[], object]
    rules: Callable[[Game], object]
    settings: Callable[[], object]
    quit: Callable[[], object]


class Launcher(Screen):
    def __init__(
        self,
        games: Mapping[str, Game],
        commands: LauncherCommands,
        is_first_screen: bool,
        draw_save: DrawSave | None = None,
        names_today: NamesToday = lambda seating: seating,
    ) -> None:
        super().__init__()
        self.games, self.commands, self.names_today = games, commands, names_today
        self.pictures = SavePictures(draw_save)
        self.behind_dialog = False
        self.latest: StoredSave | None = None
        self.unreadable: StoredSave | None = None
        self.featured = next(iter(games.values()))
        """The game that Practice and Rules open at, and whose cover lies behind a dialog."""
        self._is_looking = False
        self._search: Future[tuple[StoredSave | None, StoredSave | None]] | None = None
        self._is_opening = is_first_screen
        """So that the window opens sooner, its first frame has no saves and no small print."""
        self._is_drawn = False
        if is_first_screen:
            for file in filter(None, (box_art.WALL, *map(box_art.of, games.values()), box_art.PLANK)):
                pictures.start_reading(file)
        else:
            self.look_at_saves()

    def look_at_saves(self) -> None:
        """Among many saves, the latest is found by a thread, once the launcher has been drawn."""
        if saved_game_list.is_crowded():
            self._is_looking, self._search = True, None
            self.refresh()
        else:
            self._offer(*saved_game_list.to_continue(self.games))

    def _offer(self, latest: StoredSave | None, unreadable: StoredSave | None) -> None:
        self.latest, self.unreadable, self._is_looking, self._search = latest, unreadable, False, None
        if not self.behind_dialog:
            self.featured = (latest and latest.game) or self.featured
        self.refresh()

    def build(self) -> Widget:
        wall = Picture(box_art.WALL, fill=True)
        if self.behind_dialog:
            cover = box_art.cover(self.featured)
            return Stack([Picture(cover, fill=True), Frame(Spacer())]) if cover else wall
        roomy, offers_a_game = not self.cramped, bool(self._is_looking or self.latest or self.unreadable)
        self.first_focus = "continue" if offers_a_game else ("box", next(iter(self.games)))
        name = Row([Picture("icon.png", 76, 0), Label(_("Tabletop"), NAME)], 20)
        inside = Spacer() if self._is_opening else self._game_to_continue() if offers_a_game else self._welcome()
        card = Box(
            inside if self._is_opening else Panel(inside, padding=(30, 24)),
            height=256 if roomy else 156,
            growth=0,
            weight=roomy,
        )
        parts = [
            Anchored(name) if roomy else None,
            Wrapper(self._shelves(offers_a_game), weight=1),
            Row([card, self._menu()], 32, None) if roomy else Column([card, self._menu()], 16),
        ]
        return Stack([wall, Pad(Column(parts, 16), (52, 26, 52, 40) if roomy else (32, 16, 32, 24))])

    def tick(self, seconds: float) -> bool:
        # A dialog has the cover picture to itself.
        if self.behind_dialog != (self.window.top is not self):
            self.behind_dialog = not self.behind_dialog
            self.refresh()
        if self._is_opening and self._is_drawn:
            self._is_opening = False
            self.look_at_saves()
        self._is_drawn = True
        if self._is_looking and self._search is None and self.window.idle and not self.stale:
            self._search = ThreadPoolExecutor(1, "saves").submit(saved_game_list.to_continue, self.games)
        if self._search and self._search.done():
            self._offer(*self._search.result())
        is_drawing = self.latest is not None and not self.behind_dialog and self.pictures.work([self.latest])
        if not is_drawing:
            self.pictures.rest()
        return super().tick(seconds) or self._is_opening or self._is_looking or is_drawing

    def on_language_changed(self) -> None:
        if self.unreadable:
            self.look_at_saves()

    def closed(self) -> None:
        self.pictures.rest()

    def _shelves(self, offers_a_game: bool) -> Widget:
        boxes = [GameBox(game, partial(self.set_up, game), key=("box", game.id)) for game in self.games.values()]
        boxes[0].shortcut = "" if offers_a_game else "return"
        rows = [boxes[first : first + ON_A_SHELF] for first in range(0, len(boxes), ON_A_SHELF)]
        shelves = [Anchored(shelf(row, self._blurbs(row))) for row in rows]
        return shelves[0] if len(shelves) == 1 else Scroll(Column(shelves, 24))

    def _blurbs(self, boxes: Sequence[GameBox]) -> list[str]:
        return ["" if self._is_opening else box.game.blurb for box in boxes] if self.room[1] >= 700 else []

    def _menu(self) -> Widget:
        commands = self.commands
        with_workshop = next((game for game in self.games.values() if game.workshop), None)
        entries: list[tuple[str, Callable[[], object] | None, str]] = [
            (_("Campaigns"), self._campaigns if any(game.campaigns for game in self.games.values()) else None, ""),
            (_("Practice"), lambda: commands.practice(self.featured), ""),
            (_("Workshop"), partial(commands.workshop, with_workshop) if with_workshop else None, ""),
            (_("Saved games"), lambda: commands.saved_games(self.look_at_saves), ""),
            (_("People"), commands.people, ""),
            (_("Phones"), commands.phones, ""),
            (_("Rules"), lambda: commands.rules(self.featured), "f1"),
            (_("Settings"), commands.settings, ""),
            (_("Quit"), commands.quit, ""),
        ]
        style, across = (BODY, 5) if self.cramped else (ENTRY, 3)
        buttons = [
            Button(
                words,
                command,
                style=style,
                shortcut=key,
                tooltip=key and key_labels.tooltip(key),
                key=("menu", number),
                weight=1,
            )
            for number, (words, command, key) in enumerate(entries)
            if command
        ]
        rows = [Row(buttons[first : first + across], 14) for first in range(0, len(buttons), across)]
        return Column(rows, 12) if self.cramped else Anchored(Box(Column(rows, 14), 640, growth=0.5))

    def _welcome(self) -> Widget:
        if self.cramped:
            return Label(_("Take a box from the shelf to set up a game."), ITALIC, align=0.5)
        lines = [
            Heading(_("What shall we play?"), HEADING),
            Label(_("Take a box from the shelf to set up a game. The computer fills any empty seat."), align=0.5),
            Label(_("New to a game? Practice teaches it move by move."), ITALIC, align=0.5),
        ]
        return Anchored(Column(lines, 12))

    def _game_to_continue(self) -> Widget:
        save = self.latest.with_names(self.names_today) if self.latest and not self.unreadable else None
        if self.unreadable:
            heading, lines = _("Your latest game cannot be opened"), [self.unreadable.progress]
        elif save and self.cramped:
            heading, lines = save.title if save.name else f"{save.heading} · {save.title}", [save.progress]
        elif save:
            heading, lines = save.heading, [save.subheading, save.players, save.progress]
        else:
            heading, lines = _("Looking through your saved games…"), [" "]
        words = [Label(heading, BODY if self.cramped else HEADING, shorten=not self.unreadable)]
        words += [Label(line, BODY if save and line == save.players else ITALIC, shorten=True) for line in lines]
        picture = SavePicture(save, self.pictures, 108 if self.cramped else 207)
        button = Button(
            pgettext("a saved game", "Continue"),
            self._resume,
            primary=True,
            style=BODY if self.cramped else ENTRY,
            shortcut="return",
            key="continue",
        )
        return Row([picture, Column(words, 0 if self.cramped else 6, weight=1), Box(button, 180, growth=0.6)], 28)

    def _resume(self) -> None:
        self._offer(*saved_game_list.to_continue(self.games))  # a file that was locked may be free by now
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

    def set_up(self, game: Game) -> None:
        self._feature(game)
        self.commands.new_game(game, self._feature)

    def _campaigns(self) -> None:
        if not self.featured.campaigns:
            self._feature(next(game for game in self.games.values() if game.campaigns))
        self.commands.campaigns()

    def _feature(self, game: Game) -> None:
        self.featured = game
        self.refresh()
