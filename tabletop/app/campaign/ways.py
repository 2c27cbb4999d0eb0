"""The ways to the list of bands, to a band's page and on to a chapter. Their modules are imported only then."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING

from tabletop.app.navigator import Navigator
from tabletop.core.game import Options
from tabletop.core.game_entry import Game
from tabletop.core.i18n import _
from tabletop.core.seating import Seat, Ticket

if TYPE_CHECKING:
    from tabletop.app.campaign.commands import CampaignCommands
    from tabletop.app.lobby.seats_screen import LobbyServices
    from tabletop.session.band_link import Departure


@dataclass(frozen=True)
class CampaignWays:
    navigator: Navigator
    lobby: Callable[[], LobbyServices]
    start: Callable[[Game, Options, Sequence[Seat], Ticket], None]
    resume: Callable[[Path], None]

    def open(self) -> None:
        self.navigator.end_warm_up()  # a band's last game may have to be loaded
        with self.navigator.attempt(_("The campaigns cannot be opened")):
            from tabletop.app.campaign.band_list import Bands

            self.navigator.window.open(Bands(self._commands()))

    def show_band(self, band: str) -> None:
        with self.navigator.attempt(_("The band’s page cannot be opened")):
            from tabletop.app.campaign.band_page import BandPage

            self.navigator.finish_saving()
            page = BandPage(self._commands(), band)
            self.navigator.set_host(None)
            self.navigator.window.show(page)

    def set_out(self, departure: Departure, seats: Sequence[Seat]) -> None:
        with self.navigator.attempt(_("The game cannot start")):
            self.start(departure.journey.game, departure.options(len(seats)), seats, departure.new_ticket())

    def _commands(self) -> CampaignCommands:
        from tabletop.app.campaign.commands import CampaignCommands

        stores = self.navigator.stores
        return CampaignCommands(
            bands=stores.bands,
            attempt=self.navigator.attempt,
            lobby=self.lobby,
            last_seats=lambda game: stores.last_set_ups.of(game).seats,
            with_new_names=stores.people.roster.with_new_names,
            names_today=lambda seating: stores.people.roster.up_to_date(seating),
            show_band=self.show_band,
            show_launcher=self.navigator.show_launcher,
            resume=self.resume,
            set_out=self.set_out,
        )
