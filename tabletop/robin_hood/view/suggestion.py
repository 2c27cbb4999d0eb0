"""A hint's action, in words and as an arrow on the board."""

from tabletop.core.words import _
from tabletop.robin_hood.rules.actions import Action
from tabletop.robin_hood.rules.chain import Chain, saves_strength
from tabletop.robin_hood.rules.lengths import millimetres
from tabletop.robin_hood.rules.sight import Sight
from tabletop.robin_hood.view import captions, pieces
from tabletop.ui.arrow import arrow
from tabletop.ui.pieces import Piece

_BREADTH = 17


def in_words(sight: Sight, seat: int, action: Action) -> str:
    if isinstance(action, Chain):
        return _("walk to the arrow’s tip") if saves_strength(action.figures) else _("run to the arrow’s tip")
    turn = sight.position.turn
    return captions.caption(sight, seat, action, bool(turn and turn.saved_strength))[0]


def arrows(sight: Sight, action: Action) -> list[Piece]:
    seat = sight.asking()[1]
    if isinstance(action, Chain) and seat is not None:
        start, end = millimetres(sight.position.outlaws[seat].at), millimetres(action.stand)
    elif not isinstance(action, Chain) and (tile := sight.land.tiles.get(action.what)):
        end = tile.at[0], tile.at[1] - tile.size[1] / 2
        start = end[0], end[1] - 2 * _BREADTH
    else:
        return []
    return [arrow(start, end, _BREADTH, pieces.DOORS)]
