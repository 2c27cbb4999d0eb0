"""What a table's host needs from the program around it."""

from collections.abc import Callable
from dataclasses import dataclass

from tabletop.app.phones.desk import PhoneDesk
from tabletop.core.game_entry import Game
from tabletop.core.match import Match
from tabletop.core.storage.settings import SettingsFile
from tabletop.session.band_link import Departure
from tabletop.session.bot_worker import BotWorker
from tabletop.session.progress import Progress
from tabletop.ui.window import Window


@dataclass(frozen=True, kw_only=True)
class Services:
    window: Window
    settings: SettingsFile
    bot_worker: BotWorker
    phones: PhoneDesk
    progress: Callable[[], Progress]

    open_rules: Callable[[Game], None]
    open_settings: Callable[[], None]
    open_people: Callable[[], None]
    list_keys: Callable[[], None]
    review: Callable[[], None]
    """Opens a review of the game at the table."""

    rematch: Callable[[Match], None]
    play_on: Callable[[Match], None]
    """Goes on with that match in a save of its own."""
    set_out: Callable[[Departure, Match], None]
    """Starts a chapter with the seats of that match."""
    leave_for_band: Callable[[str], None]
    leave: Callable[[], None]
    quit: Callable[[], None]
