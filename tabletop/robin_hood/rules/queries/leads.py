"""The tiles that the journal's leads mark on the board."""

from tabletop.robin_hood.rules.position import Clue
from tabletop.robin_hood.rules.queries.player_view import PlayerView


def pointed_at(view: PlayerView) -> list[str]:
    """The tiles to which open leads point."""
    return [tile for clue in view.position.journal if clue.open for tile in marked_for(clue)]


def marked_for(clue: Clue) -> list[str]:
    """The tiles to which one lead points. A riddle marks none, as they are for the players to work out."""
    tiles = () if clue.lead.riddle else clue.lead.tiles
    return [tile for tile in tiles if tile not in clue.tried or len(tiles) == 1]
