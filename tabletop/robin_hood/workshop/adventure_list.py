"""The workshop's first screen: the author's adventures."""

from concurrent.futures import Future
from functools import partial
from pathlib import Path

from tabletop.core.folders import own_levels
from tabletop.core.i18n import _, ngettext
from tabletop.core.storage.files import shortened
from tabletop.robin_hood.editing.adventures import own_adventures, templates
from tabletop.robin_hood.editing.adventures.own_adventures import Deleted, Listed, Standing
from tabletop.robin_hood.rules.loading.lobby_offer import OWN_PICTURE
from tabletop.robin_hood.workshop.new_adventure import NewAdventure, template_cards
from tabletop.table.workshop_interface import WorkshopCommands
from tabletop.ui.file_manager import open_folder
from tabletop.ui.screen import Confirmation, Screen
from tabletop.ui.theme import HEADING, ITALIC, TITLE
from tabletop.ui.widgets.controls import Button, Clickable
from tabletop.ui.widgets.labels import Heading, Label, Picture
from tabletop.ui.widgets.layout import Anchored, Box, Column, Flow, Pad, Row, Spacer, Stack
from tabletop.ui.widgets.panels import Panel, Plate
from tabletop.ui.widgets.scroll import Scroll
from tabletop.ui.widgets.widget import Widget

COVER = "robin-hood/cover.jpg"


class AdventureList(Screen):
    tells_of_mistakes = True
    guards_double_clicks = True

    def __init__(self, commands: WorkshopCommands) -> None:
        super().__init__()
        self.commands = commands
        self._deleted: Deleted | None = None
        self._checking: tuple[Listed, Future[Standing]] | None = None
        self._standings: dict[Listed, Standing | None] = {}
        """None where the check has failed."""
        self.look_at_levels()

    def look_at_levels(self) -> None:
        self.adventures = own_adventures.listed()
        self.commands.ignored_files.look_again()
        self.first_focus = ("open", self.adventures[0].file) if self.adventures else "new"
        self.refresh()

    def on_focus_gained(self) -> None:
        """The author may have been busy in the folder."""
        self.look_at_levels()

    def build(self) -> Widget:
        buttons = [
            Button(_("Back"), self.commands.back, shortcut="escape", key="back"),
            Button(_("Open folder"), lambda: open_folder(self.window, own_levels()), key="folder"),
            Button(_("New adventure"), self._new, primary=True, shortcut="return", key="new"),
        ]
        body = Column(list(map(self._row, self.adventures)), 10) if self.adventures else self._welcome()
        parts = [
            Heading(_("Workshop"), HEADING if self.cramped else TITLE),
            Scroll(Pad(body, 4), key="adventures", weight=1),
            self.commands.ignored_files.build(self),
            self._way_back(self._deleted) if self._deleted else None,
            Flow(buttons, align=0.5),
        ]
        panel = Panel(Column(parts, 16), padding=(40, 24))
        return Stack([Picture(COVER, fill=True), Pad(Row([Spacer(), Box(panel, 1360), Spacer()], 0, None), (20, 28))])

    def _welcome(self) -> Widget:
        words = _("Draw a map, write a story, and give it to a friend. Where would you like to begin?")
        return Anchored(Column([Label(words, align=0.5), template_cards(templates.templates(), None, self._new)], 24))

    def _row(self, adventure: Listed) -> Widget:
        file, standing = adventure.file, self._standings.get(adventure)
        passages = ngettext("{n} passage", "{n} passages", adventure.passages).format(n=adventure.passages)
        author = _("By {author}").format(author=shortened(adventure.author, 80)) if adventure.author else ""
        about = [
            Label(shortened(adventure.title, 160), HEADING, shorten=True),
            Label(" · ".join(filter(None, [author, passages, self._state(adventure)])), shorten=True),
            Label(str(file.relative_to(own_levels())), ITALIC, shorten=True),
        ]
        edit = partial(self.commands.edit, file)
        picture = Box(
            Picture(standing.picture if standing and standing.picture else OWN_PICTURE, 0, fill=True),
            224,
            126,
            growth=0,
        )
        buttons = [
            Button(_("Open"), edit, key=("open", file)),
            Button(_("Delete"), partial(self._ask_to_delete, adventure), key=("delete", file)),
        ]
        card = Clickable(Row([picture, Column(about, 2, weight=1)], 20), edit, weight=1)
        return Plate(Row([card, *buttons], 12), padding=(12, 10))

    def _state(self, adventure: Listed) -> str:
        if adventure not in self._standings:
            return _("Checking…")
        if not (standing := self._standings[adventure]):
            return _("It could not be checked")
        if not standing.problems:
            return _("Ready to play")
        return ngettext("{n} problem", "{n} problems", standing.problems).format(n=standing.problems)

    def _way_back(self, deleted: Deleted) -> Widget:
        words = Label(_("“{title}” is deleted.").format(title=shortened(deleted.title, 60)), ITALIC)
        button = Button(_("Bring it back"), partial(self._bring_back, deleted), shortcut="ctrl+z")
        return Plate(Flow([words, button], 12, align=0.5), padding=(16, 8))

    def tick(self, seconds: float) -> bool:
        if self._checking and self._checking[1].done():
            (adventure, answer), self._checking = self._checking, None
            self._standings[adventure] = None if answer.exception() else answer.result()
            self.refresh()
        # One at a time, so that opening an adventure leaves none queued.
        if not self._checking and (due := next((one for one in self.adventures if one not in self._standings), None)):
            self._checking = due, self.commands.work_out(own_adventures.standing_of, due.file)
        return super().tick(seconds) or self._checking is not None

    def _new(self, template: Path | None = None) -> None:
        self.window.open(NewAdventure(template, self.commands.edit))

    def _ask_to_delete(self, adventure: Listed) -> None:
        def message() -> str:
            words = _("“{title}” will be moved to {folder}, from where you can fetch it back. Its saved games stay.")
            return words.format(title=shortened(adventure.title, 160), folder=own_adventures.deleted_folder())

        delete = partial(self._delete, adventure)
        self.window.open(Confirmation(lambda: _("Delete this adventure?"), message, lambda: _("Delete"), delete))

    def _delete(self, adventure: Listed) -> None:
        self._deleted = own_adventures.delete(adventure)
        self.look_at_levels()

    def _bring_back(self, deleted: Deleted) -> None:
        own_adventures.bring_back(deleted)
        self._deleted = None
        self.look_at_levels()
