"""What a story lays on the ground, and the parts of the scenery that are not in the board's picture."""

import functools
import math
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from typing import NamedTuple

import pygame
import shapely
from msgspec.structs import replace
from pygame import FRect, Surface

from tabletop.robin_hood.rules.loading.illustrations import DETAIL
from tabletop.robin_hood.rules.position import Position
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.rules.schema.board_look import Hour, LaidMark, Season
from tabletop.robin_hood.rules.schema.map import Area, Map
from tabletop.robin_hood.rules.schema.scenery import Place, Prop
from tabletop.robin_hood.rules.schema.shipped_pictures import in_season
from tabletop.robin_hood.view import assets
from tabletop.robin_hood.view.board import firelight, tile_pictures
from tabletop.robin_hood.view.board.layers import BASES, GROUND, LABELS, SCENERY
from tabletop.ui.scene.pieces import Piece

STILL_WHEEL = "mark-mill-wheel-still"
MOST_REPEATS = 60
"""A longer course is marked more sparsely, since every picture on it is turned afresh in a zoom."""
RIBBON_DETAIL = 5.6
"""Pixels to a millimetre in a place name."""
_AS_LARGE_AS_SCENERY = 33
_SCENERY_LIGHT = {"dusk": (232, 186, 170), "night": (138, 158, 205)}


class Look(NamedTuple):
    """All that these pieces depend on, beside the map."""

    marks: tuple[LaidMark, ...]
    season: Season
    hour: Hour
    quiet_tiles: tuple[str, ...]
    """They show scenery, such as a gate, with nothing to explore or fight, so a mark may cover them."""

    @classmethod
    def of(cls, position: Position) -> "Look":
        faces = position.faces.items() if position.marks else ()
        quiet = tuple(tile for tile, face in faces if face.picture and not (face.question or face.enemy))
        return cls(position.marks, position.season, position.hour, quiet)


def fixtures(board: Map, look: Look, label_size: float, words: Callable[[str], str] = str) -> Iterator[Piece]:
    yield from _props(board, look.marks, look.hour)
    for index, label in enumerate(board.labels):
        yield _ribbon(("label", index), words(label.text), label.at, label_size, instant=True)
    for mark in look.marks:
        if not mark.tile:
            yield from _mark(board, replace(mark, label=words(mark.label)), look, label_size)


def area_of(view: PlayerView, marks: Iterable[LaidMark]) -> Area | None:
    """Where these marks are seen. One on a hidden tile is not."""
    places: list[Place] = []
    for mark in marks:
        if mark.tile and view.position.faces[mark.tile].picture:
            places.append(view.open_level.tiles[mark.tile].at)
        places += [mark.at] if mark.at else mark.course
    if not places:
        return None
    left, top, right, bottom = shapely.MultiPoint(places).bounds
    return left - 15, top - 15, right - left + 30, bottom - top + 30


def _props(board: Map, marks: Sequence[LaidMark], hour: Hour) -> Iterator[Piece]:
    stopped = [mark.at for mark in marks if mark.picture == STILL_WHEEL and mark.at]
    for index, prop in enumerate(board.scenery):
        if not isinstance(prop, Prop):
            continue
        if prop.picture in board.illustrations:
            name = prop.picture
        elif board.board_picture:
            continue
        elif prop.picture == "mill-wheel" and all(math.dist(prop.at, at) > 12 * prop.scale for at in stopped):
            name = "mark-mill-wheel-turning"
        else:
            continue
        if drawn := tile_pictures.mark_picture(board, name):
            size = _size(board, name, drawn, prop.scale)
            yield Piece(("prop", index), _in_the_light(drawn, hour), prop.at, size, layer=SCENERY)


def _mark(board: Map, mark: LaidMark, look: Look, label_size: float) -> Iterator[Piece]:
    height = 0.0
    if drawn := tile_pictures.mark_picture(board, in_season(mark.picture, look.season)):
        width, height = size = _size(board, mark.picture, drawn, mark.scale)
        glow = assets.CREAM if mark.course and _is_faint(drawn) else None
        # Small marks keep their daylight colours, as tiles do, since the players must find them.
        is_scenery = width >= _AS_LARGE_AS_SCENERY or mark.spacing < 1
        if is_scenery and not (glow or firelight.burns(mark.picture)):
            drawn = _in_the_light(drawn, look.hour)
        layer = BASES if mark.at and _is_on_a_quiet_tile(board, look, mark.at) else GROUND
        places = [(mark.at, 0.0)] if mark.at else _along(mark.course, width * mark.spacing)
        for index, (at, turn) in enumerate(places):
            name = "mark", mark.id, index
            yield Piece(name, drawn, at, size, layer=layer, turn=turn, glow=glow, tooltip=mark.label)
            yield from firelight.around(name, mark.picture, at, width, look.hour)
    if mark.label and mark.at:
        below = mark.at[0], mark.at[1] + (height / 2 + 5 * label_size if height else 0)
        yield _ribbon(("mark", mark.id, "label"), mark.label, below, label_size, instant=False)


def _is_faint(picture: Surface) -> bool:
    """Dark and mostly clear, as footprints are, and so lost in shadow without a halo."""
    is_dark = max(pygame.transform.average_color(picture, consider_alpha=True)[:3]) < 170
    return is_dark and pygame.mask.from_surface(picture, 40).count() < 0.4 * picture.width * picture.height


def _is_on_a_quiet_tile(board: Map, look: Look, at: Place) -> bool:
    tiles = (tile for tile in board.tiles if tile.id in look.quiet_tiles)
    return any(FRect(tile_pictures.cardboard(tile)).collidepoint(at) for tile in tiles)


def _size(board: Map, name: str, drawn: Surface, scale: float) -> Place:
    width = scale * (own.width if (own := board.illustrations.get(name)) else drawn.width / DETAIL)
    return width, width * drawn.height / drawn.width


def _along(course: Sequence[Place], spacing: float) -> Iterator[tuple[Place, float]]:
    """Evenly spaced points, each with the heading of its stretch of the course."""
    line = shapely.LineString(course)
    count = max(1, min(MOST_REPEATS, round(line.length / spacing)))
    for step in range(count):
        start, middle, end = (line.interpolate((step + share) / count * line.length) for share in (0, 0.5, 1))
        yield (middle.x, middle.y), math.degrees(math.atan2(end.y - start.y, end.x - start.x))


def _ribbon(name: Hashable, words: str, at: Place, label_size: float, instant: bool) -> Piece:
    ribbon = tile_pictures.ribbon(words)
    size = ribbon.width / RIBBON_DETAIL * label_size, ribbon.height / RIBBON_DETAIL * label_size
    return Piece(name, ribbon, at, size, layer=LABELS, instant=instant)


@functools.lru_cache(24)
def _in_the_light(picture: Surface, hour: Hour) -> Surface:
    if hour == "day":
        return picture
    dimmed = picture.copy()
    dimmed.fill(_SCENERY_LIGHT[hour], special_flags=pygame.BLEND_RGB_MULT)
    return dimmed
