"""The one list of games."""

import os
from pathlib import Path
from typing import Any

from tabletop.core.chance import fresh_seed
from tabletop.core.errors import BadOption
from tabletop.core.game import Game
from tabletop.core.i18n import _
from tabletop.core.loading import save_loader
from tabletop.core.match import Match

GAMES = {
    game.id: game
    for game in [
        Game(
            "robin-hood",
            _("The Adventures of Robin Hood"),
            _("A story in Sherwood on a board without spaces. You win or lose together."),
            "tabletop.robin_hood",
            players=range(2, 5),
            cooperative=True,
        ),
        Game(
            "hasha",
            _("Hasha"),
            _("Two states at war, and a Hegemon who wins if neither does. A game of bluff for three."),
            "tabletop.hasha",
            players=range(3, 4),
        ),
        Game(
            "keikoku",
            _("Keikoku"),
            _("The duel for two behind Hasha. These rules are a reconstruction."),
            "tabletop.hasha",
            players=range(2, 3),
            rules_module="keikoku",
        ),
        Game(
            "scythe",
            _("Scythe"),
            _("Farms, mechs and a Factory in a 1920s that never was. The richest faction wins."),
            "tabletop.scythe",
            players=range(2, 6),
        ),
    ]
}


def find(game: str) -> Game:
    if game not in GAMES:
        message = _('There is no game called "{game}". The games are: {games}.')
        raise BadOption(message.format(game=game, games=", ".join(GAMES)))
    return GAMES[game]


def new_game(game: str, seed: int | None = None, **options: Any) -> Match:
    """Set up a game. Without a seed, each game is different. An unknown game or option raises ValueError."""
    found = find(game)
    if seed is not None and type(seed) is not int:
        raise BadOption(_("The seed must be a whole number, not {seed!r}.").format(seed=seed))
    return Match(found, found.rules().set_up(fresh_seed() if seed is None else seed, options))


def load(path: str | os.PathLike[str]) -> Match:
    """Open a saved game, or its previous good copy when the file is damaged. Otherwise raises LoadError."""
    return save_loader.load(Path(path), GAMES)
