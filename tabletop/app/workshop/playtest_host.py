"""An author's test game at the real table."""

from collections.abc import Callable

from tabletop.app.in_game.menu import Menu
from tabletop.app.in_game.services import Services
from tabletop.app.in_game.table_host import TableHost
from tabletop.core.i18n import N_, _
from tabletop.core.match import Match
from tabletop.session.match_session import MatchSession
from tabletop.table import standard_parts
from tabletop.ui.input import key_labels
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Label
from tabletop.ui.widgets.widget import Widget


class PlaytestHost(TableHost):
    """The author plays every seat. Having no autosave, the game reaches neither the saves nor the record."""

    has_hints = False
    has_rematch = False

    def __init__(self, services: Services, match: Match) -> None:
        super().__init__(services, MatchSession(match), continued=False)

    def strip(self) -> Widget:
        buttons = [
            Button(_("Start again"), self.rematch, key="start again"),
            Button(
                _("Back to the workshop"),
                self.leave,
                primary=self.result() is not None,
                shortcut="f5",
                tooltip=key_labels.tooltip("f5"),
                key="back",
            ),
        ]
        words = Label(_("You play every outlaw. Nothing is saved."), shorten=True)
        return standard_parts.strip(_("Test game"), words, buttons[-1:] if self.table.cramped else buttons)

    def open_menu(self) -> None:
        entries: dict[str, Callable[[], object]] = {
            N_("Seats"): self._open_seats,
            N_("Settings"): self.services.open_settings,
            N_("Keys"): self.services.list_keys,
            N_("The log"): self.open_log,
            N_("Start again"): self.rematch,
            N_("Back to the workshop"): self.leave,
        }
        self.window.open(Menu(entries, lambda: _("A test game is not saved.")))
