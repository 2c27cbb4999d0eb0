"""A hint's action, in words and as arrows on the board."""

from itertools import pairwise

import shapely

from tabletop.core.i18n import _
from tabletop.robin_hood.decisions.choices import choice_of
from tabletop.robin_hood.rules.actions import Action
from tabletop.robin_hood.rules.geometry.chain import Chain, saves_strength
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.rules.schema.lengths import millimetres
from tabletop.robin_hood.rules.schema.scenery import Place
from tabletop.robin_hood.view.board import layers
from tabletop.table.hint_arrow import arrow
from tabletop.ui.scene.pieces import Piece

_BREADTH = 17


def in_words(view: PlayerView, seat: int, action: Action) -> str:
    if isinstance(action, Chain):
        return _("walk to the arrow’s tip") if saves_strength(action.figures) else _("run to the arrow’s tip")
    return choice_of(view, seat, action).label


def arrows(view: PlayerView, action: Action) -> list[Piece]:
    if not isinstance(action, Chain):
        tile = view.open_level.tiles.get(action.what)
        return [_down_at((tile.at[0], tile.at[1] - tile.size[1] / 2))] if tile else []
    seat = view.asking()[1]
    if seat is None:
        return []
    joints = [view.position.outlaws[seat].at, *(leg.end for leg in action.legs), action.stand]
    way = shapely.LineString([millimetres(joint) for joint in joints]).simplify(_BREADTH / 2)
    if way.length < 2 * _BREADTH:  # an arrow along it would be a speck at the outlaw's feet
        return [_down_at(millimetres(action.stand))]
    return [arrow(start, end, _BREADTH, layers.DOORS) for start, end in pairwise((x, y) for x, y in way.coords)]


def _down_at(place: Place) -> Piece:
    return arrow((place[0], place[1] - 2 * _BREADTH), place, _BREADTH, layers.DOORS)
