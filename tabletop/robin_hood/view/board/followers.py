"""People and beasts who go along with an outlaw, or wait to be fetched. They have no base, since they block nobody."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from pygame import FRect, Surface

from tabletop.core.i18n import _
from tabletop.robin_hood.decisions.phrases import about_item
from tabletop.robin_hood.rules.loading.illustrations import DETAIL
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.rules.schema.items import TUCK
from tabletop.robin_hood.rules.schema.lengths import millimetres
from tabletop.robin_hood.rules.schema.scenery import Place
from tabletop.robin_hood.view import assets
from tabletop.robin_hood.view.board import standing_room, tile_pictures
from tabletop.robin_hood.view.board.layers import FIGURES
from tabletop.ui.scene.pieces import Piece

BESIDE = (
    (15, -2),
    (-15, -2),
    (14, 10),
    (-14, 10),
    (12, -14),
    (-12, -14),
    (26, 2),
    (-26, 2),
    (2, 22),
    (22, 22),
    (-22, 22),
    (38, 2),
    (-38, 2),
    (2, 38),
    (24, 38),
    (-24, 38),
    (26, -24),
    (-26, -24),
    (2, -32),
)
"""Where a follower may stand, from the feet of the one whom he follows. The first is best."""
_BODY = 18, 36


class Follower(NamedTuple):
    item: str
    picture: Surface
    size: Place
    """In millimetres."""
    about: str


def follower(view: PlayerView, item: str) -> Follower | None:
    """None for an item that is only a thing."""
    if item == TUCK.id:
        return _drawn(view, item, "stand-tuck", 0.65, about_item(view, item))
    quest = next((quest for quest in view.position.quest_items if quest.id == item and quest.figure), None)
    if not quest:
        return None
    name = quest.figure if quest.figure in view.open_level.map.illustrations else f"tile-{quest.figure}"
    return _drawn(view, item, name, 0.9, view.item_name(item))


def _drawn(view: PlayerView, item: str, name: str, scale: float, about: str) -> Follower | None:
    if not (sprite := tile_pictures.mark_picture(view.open_level.map, name)):
        return None
    picture = tile_pictures.trimmed(sprite)
    scale = min(scale / DETAIL, 36 / max(picture.size))
    return Follower(item, picture, (picture.width * scale, picture.height * scale), about)


def on_foot(view: PlayerView, leaders: dict[int, Place], tiles: Sequence[FRect]) -> Iterator[Piece]:
    """The followers of the outlaws who are seen at these places, by seat, and those who have been left somewhere."""
    position = view.position
    led = [(follower(view, item), feet) for seat, feet in leaders.items() for item in position.outlaws[seat].items]
    left = [(follower(view, thing.item), millimetres(thing.at)) for thing in position.dropped]
    if not any(who for who, _feet in led + left):
        return
    figures = [_standing(feet, _BODY) for feet in (*leaders.values(), *map(millimetres, view.riders().values()))]
    board = FRect(view.open_level.map.area)
    for waits, (who, (x, y)) in [*((False, one) for one in led), *((True, one) for one in left)]:
        if not who:
            continue
        places = [(x + right, y + down) for right, down in ((0, 0),) * waits + BESIDE]
        _least, _rank, at = min(
            (_hidden(_standing(at, who.size), tiles, figures, board), rank, at) for rank, at in enumerate(places)
        )
        figures.append(_standing(at, who.size))
        tip = _("{name}. End a move here to fetch them.").format(name=view.item_name(who.item)) if waits else who.about
        glow = assets.GOLD if waits else None
        yield Piece(
            (who.item, "follower"), who.picture, at, who.size, anchor=(0.5, 0.95), layer=FIGURES, tooltip=tip, glow=glow
        )


def _hidden(body: FRect, tiles: Sequence[FRect], figures: list[FRect], board: FRect) -> float:
    """How much a body would hide, or hang over the board's edge. Tiles count most, and brushing a figure not at all."""

    def shared(other: FRect) -> float:
        part = body.clip(other)
        return part.width * part.height

    outside = round(body.width * body.height - shared(board))
    return (
        100 * standing_room.hidden(body, tiles) + 2 * outside + sum(max(0, shared(figure) - 60) for figure in figures)
    )


def _standing(feet: Place, size: Place) -> FRect:
    return FRect(feet[0] - size[0] / 2, feet[1] - size[1] * 0.95, *size)
