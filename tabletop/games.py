"""The one list of games."""

import os
from pathlib import Path
from typing import Any

from tabletop.core.chance import fresh_seed
from tabletop.core.errors import BadOption
from tabletop.core.game_entry import Game
from tabletop.core.i18n import _, listed
from tabletop.core.loading import save_loader
from tabletop.core.match import Match
from tabletop.hasha.entry import HASHA, KEIKOKU
from tabletop.robin_hood.entry import ROBIN_HOOD
from tabletop.scythe.entry import SCYTHE

GAMES = {game.id: game for game in (ROBIN_HOOD, HASHA, KEIKOKU, SCYTHE)}


def find(game: str) -> Game:
    if game not in GAMES:
        message = _('There is no game called "{game}". The games are: {games}.')
        raise BadOption(message.format(game=game, games=listed(GAMES, "plain")))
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
