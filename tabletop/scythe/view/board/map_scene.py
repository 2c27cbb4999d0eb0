"""The map as a scene: pieces, glowing hexes, the trails of recent moves, and gains that float up."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from itertools import count
from pathlib import Path

import pygame
from pygame import Rect, Surface, Vector2

from tabletop.scythe.decisions import glossary
from tabletop.scythe.paint import layout
from tabletop.scythe.rules.content.hexes import Hex
from tabletop.scythe.rules.position import Position
from tabletop.scythe.view import assets
from tabletop.scythe.view.board import compared_moves, pieces
from tabletop.scythe.view.board.pieces import Staging, Unit
from tabletop.scythe.view.board.suggestion import Suggestion
from tabletop.scythe.view.board.trails import Trail, area_of, paint_trails
from tabletop.table import standard_parts
from tabletop.table.hint_arrow import arrow
from tabletop.ui import pictures
from tabletop.ui.brush import Brush, Pixel
from tabletop.ui.scene.camera import Camera
from tabletop.ui.scene.pieces import Piece
from tabletop.ui.scene.scene import Scene
from tabletop.ui.theme import Colour

_POINTED = "#58f0ff"
"""Unlike any faction's colour, and the gold of a hex that may be chosen."""
_FLOATS_FOR = 1.8
_HEX = layout.WIDTH, layout.PITCH * 4 / 3
_HEADROOM = 36
"""A character on the northern base stands this far above the land."""


@dataclass(eq=False, repr=False)
class _Land(Scene):
    """A scene whose tooltips are about hexes."""

    describe: Callable[[Hex], str] = str
    keeps_clear: Sequence[Hex] = ()
    """Hexes that a tooltip must not cover, such as those of a route."""

    def tip(self) -> str:
        spot = self.spot
        return self.describe(layout.hex_at(spot.at)) if spot and spot.held is None else ""

    def tip_target(self) -> Rect:
        spot = self.spot
        centres = [
            layout.centre(layout.hex_at(spot.at)) if spot else layout.MIDDLE,
            *map(layout.centre, self.keeps_clear),
        ]
        first, *others = (self.camera.to_rect((x - _HEX[0] / 2, y - _HEX[1] / 2, *_HEX)) for x, y in centres)
        return first.unionall(others).clip(self.rect)


class MapScene:
    def __init__(self, position: Position, picture: Path) -> None:
        left, top, wide, tall = layout.PLAYED
        camera = Camera((0, 0, *layout.SIZE), closest=3, board=(left, top - _HEADROOM, wide, tall + _HEADROOM))
        self.scene = _Land(camera, pictures.read(picture), describe=self._describe, paint_under=self._paint_trails)
        self.position, self.remarks = position, dict[Hex, str]()
        self.is_audible = False
        """Whether units knock as they land. They do not when they are only being put back."""
        self._standing: list[Piece] = []
        self._lit: list[Piece] = []
        self._floating: dict[Piece, float] = {}
        self._trails: Sequence[Trail] = ()
        self._painted_trails: Sequence[Trail] = ()
        self._pointed_at: tuple[Sequence[Hex], Sequence[Trail] | None] = [], None
        self._past: tuple[list[Piece], Sequence[Trail]] | None = None
        self._stand_ins: Mapping[Unit, Unit] = {}
        self._suggested: list[Piece] = []
        self._compared: tuple[Suggestion, Suggestion] | None = None
        self._names = count()

    def show(self, position: Position, staging: Staging, seconds: float) -> None:
        self.position, self._standing = position, pieces.pieces_of(position, staging, self.is_audible)
        self._stand_ins = staging.stand_ins
        self._draw(seconds)

    def light(self, open: Sequence[Hex], contested: Sequence[Hex], fought_for: Hex | None) -> None:
        """Crossed swords mark where rivals meet, and are larger on the combat that is being fought."""
        lit = _lit_hexes(open, contested, fought_for)
        if lit != self._lit:
            self._lit = lit
            self._draw(0.2)

    def suggest(self, move: Suggestion) -> None:
        steps, hexes = move.steps, move.hexes
        arrows = [_arrow(origin, to) for origin, to in dict.fromkeys(steps)]
        ring = assets.dashed_hex(standard_parts.SUGGESTED)
        lit = dict.fromkeys([*hexes, *(to for _origin, to in steps)])
        self._suggested = arrows + [
            Piece(("suggested", hex), ring, layout.centre(hex), _HEX, layer=pieces.GROUND, instant=True) for hex in lit
        ]
        self._suggested += [compared_moves.name_tag("suggested name", hex, assets.GOLD) for hex in move.goals()]
        self._compared = None
        self._choose_trails()
        self._draw(0)

    def compare(self, played: Suggestion, better: Suggestion) -> None:
        """The latest moves' trails are put away meanwhile, since a red one would pass for the move played."""
        self._suggested = compared_moves.pieces_of(played, better)
        self._compared = (played, better) if played.parts or better.parts or self._suggested else None
        self._choose_trails()
        self._draw(0)

    def reword(self) -> None:
        """The language has changed, and some tags have words on them."""
        self.clear_announcements()
        if self._compared:
            self._suggested = compared_moves.pieces_of(*self._compared)
        self._draw(0)

    def trace(self, trails: Sequence[Trail]) -> None:
        self._trails = trails
        self._choose_trails()

    def point_at(self, hexes: Sequence[Hex], trails: Sequence[Trail] | None) -> None:
        """Light these hexes and write their names on them. Any `trails` stand in for the latest moves'."""
        if (hexes, trails) != self._pointed_at:
            self._pointed_at = hexes, trails
            self._choose_trails()
            self._draw(0.2)

    @property
    def is_in_the_past(self) -> bool:
        return self._past is not None

    def show_past(self, position: Position, trails: Sequence[Trail], seconds: float) -> None:
        """Until `show_present`. What is shown, lit or suggested in the meantime waits for that."""
        if self._past is None:
            self.clear_announcements()
        fights = [trip.to for trip in position.attacks] + ([position.combat.at] if position.combat else [])
        standing = pieces.pieces_of(position, Staging(stand_ins=self._stand_ins), is_audible=True)
        self._past = [*standing, *_lit_hexes((), fights, position.combat.at if position.combat else None)], trails
        self._choose_trails()
        self._draw(seconds)

    def show_present(self) -> None:
        self._past = None
        self.clear_announcements()
        self._choose_trails()
        self._draw(0)

    def feet_of(self, name: Hashable) -> layout.Point:
        return next(piece.at for piece in self._standing if piece.id == name)

    def pixel_of(self, point: layout.Point) -> Pixel | None:
        """None if it is out of sight."""
        x, y = map(round, self.scene.camera.to_screen(point))
        return (x, y) if self.scene.rect.collidepoint(x, y) else None

    def announce(self, hex: Hex, words: str, picture: str, rim: Colour) -> None:
        """A gain or loss, which shows over its hex for a moment."""
        x, y = layout.centre(hex)
        taken = {piece.at for piece in self._floating}
        # Near the top of the map they pile downwards.
        places = ((x, y - 100 + 70 * step * (1 if y < 400 else -1)) for step in count())
        at = next(place for place in places if place not in taken)
        tag = pieces.tag(next(self._names), assets.tag(words, picture, rim), at, 72, pieces.NEWS + 1)
        self._floating[tag] = _FLOATS_FOR
        self._draw(0.2)

    def flash(self, hex: Hex, colour: Colour) -> None:
        """Light a hex for a moment."""
        ring = Piece(next(self._names), assets.lit_hex(colour), layout.centre(hex), _HEX, layer=pieces.GROUND - 1)
        self._floating[ring] = _FLOATS_FOR
        self._draw(0.2)

    def clear_announcements(self) -> None:
        self._floating = {}

    def tick(self, seconds: float) -> bool:
        before = len(self._floating)
        self._floating = {piece: left - seconds for piece, left in self._floating.items() if left > seconds}
        if len(self._floating) != before:
            self._draw(0.3)
        return bool(before)

    def _draw(self, seconds: float) -> None:
        board = self._past[0] if self._past else [*self._lit, *self._standing, *self._suggested]
        pointed = [piece for hex in self._pointed_at[0] for piece in _pointed_hex(hex)]
        self.scene.show([*board, *pointed, *self._floating], seconds)

    def _describe(self, hex: Hex) -> str:
        if hex not in self.position.level.map.beside:
            return ""
        return "\n".join(filter(None, [self.remarks.get(hex), glossary.place(self.position, hex)]))

    def _choose_trails(self) -> None:
        pointed = self._pointed_at[1]
        latest = () if self._compared else self._trails
        chosen = self._past[1] if self._past else latest if pointed is None else pointed
        for trail in set(chosen) ^ set(self._painted_trails):
            self.scene.repaint_area(area_of(trail))
        self._painted_trails = chosen

    def _paint_trails(self, brush: Brush, camera: Camera) -> None:
        paint_trails(brush.surface, camera, self._painted_trails)


def _lit_hexes(open: Sequence[Hex], contested: Sequence[Hex], fought_for: Hex | None) -> list[Piece]:
    fights = dict.fromkeys(contested if fought_for is None else [*contested, fought_for])
    colours = dict.fromkeys(fights, assets.ALARM) | dict.fromkeys(open, assets.GOLD)
    lit = [
        Piece(("lit", hex), assets.lit_hex(colour), layout.centre(hex), _HEX, layer=pieces.GROUND - 1, instant=True)
        for hex, colour in colours.items()
    ]
    return lit + [_swords(hex, 110 if hex == fought_for else 70) for hex in fights]


@cache
def _ring() -> Surface:
    """Clear inside, unlike a lit hex, so that the arrows into it keep their colour."""
    face, middle = pictures.clear((round(2 * _HEX[0]), round(2 * _HEX[1]))), Vector2(layout.centre(0))
    for share, shade in ((1, assets.DARK), (0.975, _POINTED), (0.88, assets.DARK), (0.855, (0, 0, 0, 0))):
        corners = [(corner - middle) * 2 + _HEX for corner in map(Vector2, layout.corners(0, share))]
        pygame.draw.polygon(face, shade, corners)
    return pygame.transform.smoothscale_by(face, 0.5)


def _pointed_hex(hex: Hex) -> list[Piece]:
    x, y = layout.centre(hex)
    ring = Piece(("pointed", hex), _ring(), (x, y), _HEX, layer=pieces.GROUND, instant=True)
    return [ring, replace(compared_moves.name_tag("name", hex, _POINTED), layer=pieces.NEWS + 2)]


def _swords(hex: Hex, side: float) -> Piece:
    x, y = layout.centre(hex)
    picture = assets.tag("", assets.sprite("combat"), assets.ALARM)
    return Piece(("swords", hex), picture, (x, y - 130), (side, side), layer=pieces.NEWS, instant=True)


def _arrow(origin: Hex, to: Hex) -> Piece:
    start, end = Vector2(layout.centre(origin)), Vector2(layout.centre(to))
    # It stops short at both ends, to leave the units in sight.
    short = (end - start).normalize() * 36
    return arrow((start.x + short.x, start.y + short.y), (end.x - short.x, end.y - short.y), 62, pieces.NEWS)
