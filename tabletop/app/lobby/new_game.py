"""The lobby of a game that is played on its own."""

from collections.abc import Callable, Sequence

from tabletop.app.lobby.choices import Choices
from tabletop.app.lobby.last_set_ups import LastSetUps
from tabletop.app.lobby.pictures import WidePicture
from tabletop.app.lobby.seats_screen import LobbyServices, SeatsScreen
from tabletop.core.folders import ART
from tabletop.core.game import Options
from tabletop.core.game_entry import Game
from tabletop.core.i18n import _
from tabletop.core.seating import Seat
from tabletop.ui.theme import ITALIC
from tabletop.ui.widgets.labels import Label
from tabletop.ui.widgets.widget import Widget


class NewGame(SeatsScreen):
    """It opens ready to start: as the game was last set up, or else with one person and the computer."""

    def __init__(
        self,
        services: LobbyServices,
        game: Game,
        last_set_ups: LastSetUps,
        on_start: Callable[[Game, Options, Sequence[Seat]], object],
    ) -> None:
        last = last_set_ups.of(game)
        choices = Choices(game, game.rules().offer(), last.options, last.seats)
        super().__init__(services, choices, game.title, _("Start the game"))
        self.last_set_ups, self.on_start = last_set_ups, on_start
        self._cover = ART / game.id / "cover.jpg"

    def side(self) -> Sequence[Widget | None]:
        if rows := self.option_rows():
            return rows
        cover = WidePicture(self._cover) if self._cover.is_file() and not self.is_one_column else None
        notes = [option.note for option in self.choices.offered("a seat")]
        return [cover, *(Label(words, ITALIC, align=0.5) for words in (self.game.blurb, *notes))]

    def start(self) -> None:
        options, seats = self.choices.options(), self.choices.seated()
        self.last_set_ups.keep(self.game, options, seats)
        self.on_start(self.game, options, seats)
