"""A review's two moves on the table: the played one in a dashed red frame, the better one in a solid green."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import pygame
from pygame import Rect, Surface

from tabletop.core.i18n import _, pgettext
from tabletop.hasha.rules.actions import Action, Call, Card, Chip, Intervene, Stake
from tabletop.hasha.rules.player_view import BLUE, RED, SIDES, PlayerView
from tabletop.hasha.view import assets
from tabletop.hasha.view.pieces import COURT_CARD, DUEL_CARD, court_place, duel_place
from tabletop.ui import pictures
from tabletop.ui.scene.camera import Point
from tabletop.ui.scene.pieces import Piece

_LINE, _DASH, _SHARPNESS = 8, 20, 2
_BELOW_THE_CALL = 64
"""Where a set card's label lies, clear of the tablet on a called card."""
_CHIP_BOX = DUEL_CARD[0], DUEL_CARD[1] / 2 - 6


@dataclass(frozen=True)
class Moves:
    seat: int
    played: Action | None
    better: Action | None


def marks(view: PlayerView, moves: Moves, text_size: float) -> list[Piece]:
    pens = (_Pen(False, text_size), moves.played), (_Pen(True, text_size), moves.better)
    return [replace(mark, instant=True) for pen, move in pens if move for mark in pen.draw(view, moves.seat, move)]


@dataclass(frozen=True)
class _Pen:
    """The played move keeps to the upper half of a place, and the better one to the lower, so both can share it."""

    is_better: bool
    text_size: float

    def draw(self, view: PlayerView, seat: int, action: Action) -> Iterator[Piece]:
        match action:
            case Stake(red, blue):
                yield from (*self._chip(RED, red), *self._chip(BLUE, blue))
            case Call(red, blue):
                drop = 40 if self.is_better else -6
                yield from (*self._card(RED, red, drop), *self._card(BLUE, blue, drop))
            case Chip(number):
                yield from self._chip(view.states.index(seat), number)
            case Card(number):
                yield from self._card(view.states.index(seat), number, _BELOW_THE_CALL)
            case Intervene(side):
                yield from self._decision(duel_place(side), DUEL_CARD[0], pgettext("a move in Hasha", "Replace"))
            case _:
                (left, y), (right, _y) = map(duel_place, SIDES)
                yield from self._decision(((left + right) / 2, y), right - left + DUEL_CARD[0], _("Show the cards"))

    def _card(self, side: int, number: int, drop: float) -> Iterator[Piece]:
        x, y = court_place(side, number)
        margin = 6 if self.is_better else -6
        yield self._frame((x, y), (COURT_CARD[0] + margin, COURT_CARD[1] + margin))
        yield self._label((x, y + drop), COURT_CARD[0] + 10)

    def _chip(self, side: int, number: int) -> Iterator[Piece]:
        x, y = self._half(duel_place(side))
        yield self._frame((x, y), _CHIP_BOX)
        yield Piece(("compared chip", self.is_better, side), assets.chip(side, number), (x, y - 20), (72, 72), layer=4)
        yield self._label((x, y + 36), _CHIP_BOX[0])

    def _decision(self, at: Point, width: float, words: str) -> Iterator[Piece]:
        x, y = self._half(at)
        yield self._frame((x, y), (width, _CHIP_BOX[1]))
        yield self._label((x, y - 24), width)
        yield self._tablet(words, (x, y + 24), width)

    def _half(self, at: Point) -> Point:
        return at[0], at[1] + DUEL_CARD[1] / 4 * (1 if self.is_better else -1)

    def _label(self, at: Point, widest: float) -> Piece:
        return self._tablet(
            pgettext("a move in Hasha’s review", "Better")
            if self.is_better
            else pgettext("a move in Hasha’s review", "Played"),
            at,
            widest,
        )

    def _tablet(self, words: str, at: Point, widest: float) -> Piece:
        height, colour = assets.grown(40, self.text_size, 0.15), "#1d7a3c" if self.is_better else "#c0261c"
        tablet = assets.tablet(("compared", self.is_better, at), words, at, height, colour)
        return replace(assets.shrunk_to(widest, tablet), layer=5)

    def _frame(self, at: Point, size: Point) -> Piece:
        picture = _frame(round(size[0]), round(size[1]), self.is_better)
        return Piece(("compared frame", self.is_better, at), picture, at, size, layer=4)


@pictures.kept(2)
def _frame(width: int, height: int, is_better: bool) -> Surface:
    picture = pictures.clear((width * _SHARPNESS, height * _SHARPNESS))
    whole, line, dash = picture.get_rect(), _LINE * _SHARPNESS, _DASH * _SHARPNESS
    pygame.draw.rect(picture, assets.PALETTE.cream, whole, line + 4, line)
    pygame.draw.rect(picture, "#22b14c" if is_better else "#e8281c", whole.inflate(-4, -4), line, line)
    if not is_better:
        for x in range(dash, whole.width - dash, dash):
            picture.fill((0, 0, 0, 0), Rect(x, 0, dash // 3, whole.height))
        for y in range(dash, whole.height - dash, dash):
            picture.fill((0, 0, 0, 0), Rect(0, y, whole.width, dash // 3))
    return picture
