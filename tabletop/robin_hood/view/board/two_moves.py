"""A played move and a better one, side by side on the board: red, dashed and crossed against green and solid."""

import functools
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import pygame
import shapely
from pygame import FRect, Surface, Vector2

from tabletop.core.i18n import _, pgettext
from tabletop.robin_hood.rules.actions import Action, Deed, Verb
from tabletop.robin_hood.rules.geometry.chain import Chain, saves_strength
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.rules.schema.lengths import MM, MOVING_RADIUS, STANDING_RADIUS, millimetres
from tabletop.robin_hood.rules.schema.scenery import Place
from tabletop.robin_hood.view import assets
from tabletop.robin_hood.view.board import layers, pieces, sketches
from tabletop.ui import pictures
from tabletop.ui.scene.camera import Camera
from tabletop.ui.scene.pieces import Piece
from tabletop.ui.text import lettering

RED, GREEN = "#c82820", "#14803c"
_FOOT, _ROUND_A_FIGURE, _DASH = STANDING_RADIUS / MM + 2, 15.0, 13
_LEAST_SHOWN, _MARGIN = (380, 270), (150, 110)
_LABELS_IN_THE_HEIGHT = 19


class Sketch(NamedTuple):
    is_better: bool
    label: str
    at: Place
    radius: float
    figures: Sequence[tuple[Place, Place]] = ()
    """Each moving figure of a chain, from end to end."""


class TwoMoves:
    def __init__(self, view: PlayerView, played: Sequence[Action], better: Sequence[Action]) -> None:
        self._view, self._moves = view, (played, better)
        self.sketches = self._sketched()
        asked = view.asking()[1]
        places = [pieces.where_seen(view, view.position.outlaws[asked])] if asked is not None else []
        places += [sketch.at for sketch in self.sketches]
        places += [end for sketch in self.sketches for figure in sketch.figures for end in figure]
        left, top, right, bottom = shapely.MultiPoint(places or [(0, 0)]).bounds
        area = FRect(left, top, right - left, bottom - top).inflate(_MARGIN)
        self.area = area.inflate(max(0, _LEAST_SHOWN[0] - area.width), max(0, _LEAST_SHOWN[1] - area.height))
        """For the camera to show."""

    def follow_the_language(self) -> None:
        self.sketches = self._sketched()

    def _sketched(self) -> list[Sketch]:
        drawn = (_sketch(self._view, actions, bool(rank)) for rank, actions in enumerate(self._moves) if actions)
        return [sketch for sketch in drawn if sketch]

    def pieces(self, label_size: float) -> Iterator[Piece]:
        """The upper mark has its label above and the lower one below, so that the two never meet."""
        height = label_size * max(self.area.height, self.area.width / 1.4) / _LABELS_IN_THE_HEIGHT
        for rank, sketch in enumerate(sorted(self.sketches, key=lambda sketch: (sketch.at[1], not sketch.is_better))):
            (x, y), side = sketch.at, 2.3 * sketch.radius
            ring, label = _ring(sketch.is_better), _label(sketch.label, sketch.is_better)
            layer = layers.DOORS + sketch.is_better
            yield Piece(("compared", sketch.is_better), ring, sketch.at, (side, side), layer=layer, instant=True)
            # Below a tile hangs its number, and above a foot stands the figure.
            gap = sketch.radius + height / 2 + 7
            at, size = (x, y + gap if rank else y - gap - 8), (height * label.width / label.height, height)
            yield Piece(("compared", sketch.label), label, at, size, layer=layer + 2, instant=True)

    def paint(self, surface: Surface, camera: Camera) -> None:
        radius = MOVING_RADIUS / MM * camera.scale
        for sketch in self.sketches:
            for ends in sketch.figures:
                start, end = (Vector2(camera.to_screen(at)) for at in ends)
                count = 1 if sketch.is_better else max(1, round(start.distance_to(end) / camera.scale / _DASH))
                for near, far in pairwise(start.lerp(end, step / count) for step in range(count + 1)):
                    width = radius if sketch.is_better else 0.7 * radius
                    inset = min(near.distance_to(far) / 2, radius * (1 if sketch.is_better else 1.15))
                    near, far = near.move_towards(far, inset), far.move_towards(near, inset)
                    sketches.bar(surface, near, far, width + 1.5, assets.CREAM, smooth=True)
                    sketches.bar(surface, near, far, width, GREEN if sketch.is_better else RED, smooth=True)


def _sketch(view: PlayerView, actions: Sequence[Action], is_better: bool) -> Sketch | None:
    action, words = actions[0], _("Better: {move}") if is_better else _("Played: {move}")
    if isinstance(action, Deed):
        name, subject = _deed_name(view, actions), _subject(view, action)
        return Sketch(is_better, words.format(move=name), *subject) if name and subject else None
    if (seat := view.asking()[1]) is None:
        return None
    joints = [millimetres(at) for at in action.joints(view.position.outlaws[seat].at)]
    return Sketch(is_better, words.format(move=_pace(action)), joints[-1], _FOOT, list(pairwise(joints[:-1])))


def _pace(chain: Chain) -> str:
    return (
        pgettext("a label on a compared move", "walk")
        if saves_strength(chain.figures)
        else pgettext("a label on a compared move", "run")
    )


def _deed_name(view: PlayerView, actions: Sequence[Action]) -> str:
    deed, turn = actions[0], view.position.turn
    assert isinstance(deed, Deed)
    if deed.verb is Verb.NEXT:
        return view.name(view.position.seat_of(deed.what))
    if turn and turn.trading_with is not None:
        if deed.verb is Verb.DONE:
            return pgettext("a label on a compared move", "trade nothing")
        words = (
            pgettext("a label on a compared move", "give {item}")
            if deed.verb is Verb.GIVE
            else pgettext("a label on a compared move", "take {item}")
        )
        is_all = all(isinstance(one, Deed) and one.verb is Verb.DONE for one in actions[1:])
        return words.format(item=view.item_name(deed.what)) + ("" if is_all else "…")
    return {
        Verb.STAY: pgettext("a label on a compared move", "stay"),
        Verb.CROSS: pgettext("a label on a compared move", "cross"),
        Verb.CLIMB: pgettext("a label on a compared move", "climb"),
        Verb.ROPE: pgettext("a label on a compared move", "climb the wall"),
        Verb.RAVEN: pgettext("a label on a compared move", "raven"),
        Verb.EAT: pgettext("a label on a compared move", "eat"),
        Verb.HORN: pgettext("a label on a compared move", "horn"),
        Verb.EXPLORE: pgettext("a label on a compared move", "explore"),
        Verb.GATHER: pgettext("a label on a compared move", "pick up"),
        Verb.OVERPOWER: pgettext("a label on a compared move", "attack"),
        Verb.CUBE: pgettext("a label on a compared move", "draw on"),
        Verb.STOP: pgettext("a label on a compared move", "give up"),
        Verb.TRADE: pgettext("a label on a compared move", "trade"),
        Verb.DONE: pgettext("a label on a compared move", "end the turn"),
    }.get(deed.verb, "")


def _subject(view: PlayerView, deed: Deed) -> tuple[Place, float] | None:
    """What the deed is done to, and the radius of a ring round it."""
    position, board, seat = view.position, view.open_level.map, view.asking()[1]
    match deed.verb:
        case Verb.EXPLORE | Verb.OVERPOWER | Verb.RAVEN | Verb.CUBE:
            tile = view.open_level.tiles[position.fight.tile if position.fight else deed.what]
            return tile.at, max(tile.size) / 2 + 5
        case Verb.CLIMB | Verb.CROSS:
            platform = next(one for one in board.platforms if one.id == deed.what)
            return platform.ladder if deed.verb is Verb.CLIMB else platform.at, _ROUND_A_FIGURE
        case Verb.ROPE:
            one, other = next(one.ends for one in board.crossings if one.id == deed.what)
            middle = Vector2(one).lerp(other, 0.5)
            return (middle.x, middle.y), _ROUND_A_FIGURE
        case Verb.NEXT | Verb.TRADE | Verb.HORN:
            seat = position.seat_of(deed.what)
        case Verb.GIVE if position.turn:
            seat = position.turn.trading_with
    return None if seat is None else (pieces.where_seen(view, position.outlaws[seat]), _ROUND_A_FIGURE)


@functools.cache
def _ring(is_better: bool) -> Surface:
    ring, colour = pictures.clear((256, 256)), GREEN if is_better else RED
    for shade, radius, width in ((assets.CREAM, 126, 36), (colour, 119, 22)):
        pygame.draw.circle(ring, shade, (128, 128), radius, width)
    if not is_better:
        for shade, width in ((assets.CREAM, 30), (colour, 16)):
            pygame.draw.line(ring, shade, (56, 56), (200, 200), width)
            pygame.draw.line(ring, shade, (56, 200), (200, 56), width)
    return ring


@functools.lru_cache(16)
def _label(words: str, is_better: bool) -> Surface:
    letters = lettering.line(words, 52, "#ffffff")
    plate = pictures.clear((letters.width + 44, 80))
    lettering.draw_plaque(plate, plate.get_rect(), ((0, 22, assets.CREAM), (5, 18, GREEN if is_better else RED)))
    lettering.stamp(plate, letters)
    return plate
