"""Two moves on the map at once: the one played in dashed red, and the better one in solid green."""

from collections.abc import Iterator
from functools import cache, lru_cache

import pygame
from pygame import Surface, Vector2

from tabletop.scythe.paint import layout
from tabletop.scythe.rules.content.hexes import Hex, name_of
from tabletop.scythe.view import assets
from tabletop.scythe.view.board import pieces
from tabletop.scythe.view.board.suggestion import Suggestion
from tabletop.ui import pictures
from tabletop.ui.brush import LEFT
from tabletop.ui.scene.pieces import Piece
from tabletop.ui.theme import Colour

_HEX = layout.WIDTH, layout.PITCH * 4 / 3
_BREADTH = 84
_LABEL = 76
_NAME_AT = -112, -84
_LABELS_AT = (0, 128), (70, -118)


def pieces_of(played: Suggestion, better: Suggestion) -> list[Piece]:
    return [*_marks(played, better, is_better=False), *_marks(better, played, is_better=True), *_labels(played, better)]


def name_tag(key: object, hex: Hex, rim: Colour) -> Piece:
    x, y = layout.centre(hex)
    return _tag((key, hex), assets.tag(name_of(hex), None, rim), (x + _NAME_AT[0], y + _NAME_AT[1]))


def _marks(move: Suggestion, other: Suggestion, is_better: bool) -> Iterator[Piece]:
    for origin, to in dict.fromkeys(move.steps):
        start, end = Vector2(layout.centre(origin)), Vector2(layout.centre(to))
        ahead = (end - start).normalize()
        # Where both moves take one way, their arrows lie side by side.
        aside = ahead.rotate(90 if is_better else -90) * 30 * ((origin, to) in other.steps)
        tail, length = start + ahead * 36 + aside, round(start.distance_to(end)) - 84
        yield Piece(
            ("compared step", is_better, origin, to),
            _arrow(length, is_better),
            (tail.x, tail.y),
            (length, _BREADTH),
            anchor=LEFT,
            turn=ahead.as_polar()[1],
            layer=pieces.NEWS,
            instant=True,
        )
    for hex in move.goals():
        key = "compared hex", is_better, hex
        yield Piece(key, _ring(is_better), layout.centre(hex), _HEX, layer=pieces.GROUND, instant=True)
        if is_better or hex not in other.goals():
            yield name_tag("compared name", hex, assets.BETTER if is_better else assets.PLAYED)


def _labels(played: Suggestion, better: Suggestion) -> Iterator[Piece]:
    """Each stands above or below a hex of its move, wherever it covers least."""
    goals, steps = played.goals() + better.goals(), played.steps + better.steps
    taken = [Vector2(layout.centre(hex)) + aside for hex in goals for aside in ((0, 0), _NAME_AT)]
    taken += [Vector2(layout.centre(one)).lerp(layout.centre(to), n / 4) for one, to in steps for n in range(5)]

    def room(place: Vector2) -> float:
        return min(Vector2((place.x - other.x) / 2, place.y - other.y).length() for other in taken)

    for move, other, is_better in ((better, played, True), (played, better, False)):
        hexes = [hex for hex in move.goals() if hex not in other.goals()] or move.goals()
        if places := [Vector2(layout.centre(hex)) + aside for hex in hexes for aside in _LABELS_AT]:
            taken.append(place := max(places, key=room))
            yield _tag(("compared label", is_better), assets.label_of_move(is_better), (place.x, place.y))


def _tag(key: object, picture: Surface, at: layout.Point) -> Piece:
    size = _LABEL * picture.width / picture.height, _LABEL
    return Piece(key, picture, at, size, layer=pieces.NEWS + 1, instant=True)


@lru_cache(16)
def _arrow(length: int, is_better: bool) -> Surface:
    face, middle, neck = pictures.clear((length, _BREADTH)), _BREADTH / 2, length - 66
    spans = [(5, neck + 8)] if is_better else [(x, min(x + 34, neck + 8)) for x in range(5, neck, 58)]
    head = [(neck, 7), (length - 7, middle), (neck, _BREADTH - 7)]
    for colour, rim in ((assets.PALETTE.cream, 5), (assets.BETTER if is_better else assets.PLAYED, 0)):
        for left, right in spans:
            pygame.draw.rect(face, colour, (left - rim, middle - 12 - rim, right - left + 2 * rim, 24 + 2 * rim))
        pygame.draw.polygon(face, colour, head, 2 * rim)
    return face


@cache
def _ring(is_better: bool) -> Surface:
    """The played move's lies inside the better one's."""
    if not is_better:
        return assets.dashed_hex(assets.PLAYED)
    face, middle = pictures.clear((round(2 * _HEX[0]), round(2 * _HEX[1]))), Vector2(layout.centre(0))
    cream = assets.PALETTE.cream
    for share, shade in ((1, cream), (0.975, assets.BETTER), (0.885, cream), (0.865, (0, 0, 0, 0))):
        corners = [(corner - middle) * 2 + _HEX for corner in map(Vector2, layout.corners(0, share))]
        pygame.draw.polygon(face, shade, corners)
    return pygame.transform.smoothscale_by(face, 0.5)
