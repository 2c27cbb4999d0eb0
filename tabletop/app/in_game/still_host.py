"""Hosts for a table that is only drawn."""

from collections.abc import Mapping, Sequence

from tabletop.app.in_game.services import Services
from tabletop.app.in_game.table_host import TableHost
from tabletop.core.decision import Decision
from tabletop.core.game import Action, View
from tabletop.core.i18n import _, listed
from tabletop.core.match import Match
from tabletop.session.match_session import MatchSession


class StillHost(TableHost):
    """Shows the table to one seat, or the onlooker. No seat moves and no save is written."""

    def __init__(self, services: Services, match: Match, seat: int | None) -> None:
        self._seat = seat
        super().__init__(services, MatchSession(match.copy()), continued=False)

    @property
    def viewer(self) -> int | None:
        return self._seat

    def act(self, seat: int, action: Action | str, unasked: bool = False) -> str | None:
        return _("This is only a picture.")

    def answer(self, seat: int, actions: Sequence[str]) -> str | None:
        return self.act(seat, "")


class OnlookersHost(StillHost):
    """Asks nobody anything, and has nothing of any seat's to give."""

    def people_to_act(self) -> tuple[int, ...]:
        return ()

    def private_view(self, seat: int) -> View:
        return self.match.view(None)

    def legal_actions(self, seat: int) -> Sequence[Action]:
        return ()

    def decision(self, seat: int) -> Decision | None:
        return None

    def pending(self) -> Mapping[int, str]:
        return {}

    def interlude(self) -> str:
        names = listed((self.seats[seat].name for seat in self.to_act()), "plain")
        return _("To play: {names}").format(names=names) if names else ""
