"""The bar across the top of the workshop."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import Enum
from functools import partial
from typing import Protocol

from tabletop.core.i18n import N_, _
from tabletop.robin_hood.editing.address import STORY
from tabletop.robin_hood.editing.checking import Finding
from tabletop.robin_hood.editing.draft import Draft
from tabletop.table.workshop_interface import WorkshopCommands
from tabletop.ui.input import key_labels
from tabletop.ui.screen import Dialog, Screen
from tabletop.ui.theme import HEADING, ITALIC, SMALL, Style
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Heading, Label
from tabletop.ui.widgets.layout import Column, Flow, Row
from tabletop.ui.widgets.panels import Panel
from tabletop.ui.widgets.scroll import Scroll
from tabletop.ui.widgets.widget import Widget

TITLE = Style(22, tone="gilt", leading=1.1)
STATE = Style(18, "Italic", "soft", leading=1.1)


class Tab(Enum):
    MAP = 1
    STORY = 2
    ADVENTURE = 3


class Desk(Protocol):
    """What the bar shows and sets off."""

    draft: Draft
    commands: WorkshopCommands
    tab: Tab
    shows_problems: bool

    @property
    def screen(self) -> Screen: ...
    @property
    def problems(self) -> Sequence[Finding]: ...
    def turn_to(self, tab: Tab) -> None: ...
    def toggle_problems(self) -> None: ...
    def open_folder(self) -> None: ...
    def play_from(self) -> None: ...
    def let_the_computer_try(self) -> None: ...
    def export(self) -> None: ...
    def translate(self) -> None: ...


@dataclass(frozen=True)
class TopBar:
    desk: Desk

    def build(self) -> Widget:
        """With large text, the rarer buttons fold away under More."""
        desk = self.desk
        back = Button(_("Back"), desk.commands.back, tooltip=_("To the list of your adventures"), key="back")
        play = Button(
            _("Play"),
            desk.play_from,
            primary=True,
            shortcut="f5",
            tooltip=_("A test game ({key})").format(key=key_labels.labels("f5")),
            key="play",
        )
        tips = {desk.let_the_computer_try.__name__: key_labels.tooltip("f6")}
        rarer = [
            Button(_(words), command, tooltip=tips.get(command.__name__, ""), key=command.__name__)
            for words, command in self._rarer().items()
        ]
        more = Button(_("More…"), self.open_more, key="more")
        tools = [*self._undo(), self._problems(), play, *(rarer if self._is_roomy else ()), more]
        if desk.screen.cramped:
            parts = [back, *self._tabs(), *tools]
            for button in parts:
                button.style, button.weight = SMALL, 1
            return Panel(Flow(parts, 6), curls=False, padding=(14, 8))
        return Panel(Row([back, self._title(), Row(self._tabs(), 6), Row(tools, 6)], 28), curls=False, padding=(18, 8))

    @property
    def _is_roomy(self) -> bool:
        return self.desk.screen.room[0] >= 1700

    def _rarer(self) -> dict[str, Callable[[], object]]:
        return {N_("Let the computer try"): self.desk.let_the_computer_try, N_("Export"): self.desk.export}

    def _title(self) -> Widget:
        draft = self.desk.draft
        lines = [
            Label(str(draft.get(STORY / "title", draft.path.stem)), TITLE, shorten=True),
            Label(_("Not saved") if draft.trouble else _("Saved"), STATE, tooltip=_("Every change is saved at once.")),
        ]
        return Column(lines, 0, weight=1)

    def _tabs(self) -> list[Button]:
        desk, titles = self.desk, {Tab.MAP: _("Map"), Tab.STORY: _("Story"), Tab.ADVENTURE: _("Adventure")}
        return [
            Button(title, partial(desk.turn_to, tab), selected=tab is desk.tab, shortcut=f"ctrl+{tab.value}", key=tab)
            for tab, title in titles.items()
        ]

    def _undo(self) -> list[Button]:
        draft = self.desk.draft
        return [
            Button(
                words,
                command,
                shortcut=f"ctrl+{key}",
                tooltip=key_labels.label(f"ctrl+{key}"),
                disabled=None if is_possible else why_not,
                key=("history", key),
            )
            for words, command, key, is_possible, why_not in (
                (_("Undo"), draft.undo, "z", draft.can_undo, _("There is nothing to undo.")),
                (_("Redo"), draft.redo, "y", draft.can_redo, _("There is nothing to redo.")),
            )
        ]

    def _problems(self) -> Button:
        desk = self.desk
        return Button(
            _("Problems: {count}").format(count=len(desk.problems)),
            desk.toggle_problems,
            selected=desk.shows_problems,
            shortcut="f4",
            tooltip=key_labels.tooltip("f4"),
            key="show problems",
        )

    def open_more(self) -> None:
        desk = self.desk
        entries = {
            N_("Translate…"): desk.translate,
            N_("Open folder"): desk.open_folder,
            N_("Keys"): desk.commands.list_keys,
            N_("Settings"): desk.commands.open_settings,
            N_("Your adventures"): desk.commands.back,
        }
        desk.screen.window.open(More(entries if self._is_roomy else self._rarer() | entries))


class More(Dialog):
    width = 460

    def __init__(self, entries: dict[str, Callable[[], object]]) -> None:
        super().__init__()
        self.entries = entries

    def content(self) -> Widget:
        lines = [
            *(Button(_(words), self.then(command)) for words, command in self.entries.items()),
            self.close_button(),
            Label(_("Every change is saved at once."), ITALIC, align=0.5),
        ]
        return Column([Heading(_("Workshop"), HEADING), Scroll(Column(lines, 12))], 18)
