"""What the campaign's screens need from the program around them."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path

from tabletop.app.error_guard import Attempt
from tabletop.app.lobby.seats_screen import LobbyServices
from tabletop.core.game_entry import Game
from tabletop.core.seating import Seat
from tabletop.session.band_link import Departure
from tabletop.session.band_store import BandStore
from tabletop.session.saved_game_list import NamesToday


@dataclass(frozen=True, kw_only=True)
class CampaignCommands:
    bands: BandStore
    attempt: Attempt
    lobby: Callable[[], LobbyServices]
    last_seats: Callable[[Game], Sequence[Seat]]
    """For a band that has not set out yet."""
    with_new_names: Callable[[Sequence[Seat]], Sequence[Seat]]
    names_today: NamesToday
    show_band: Callable[[str], None]
    show_launcher: Callable[[], None]
    resume: Callable[[Path], None]
    set_out: Callable[[Departure, Sequence[Seat]], None]
