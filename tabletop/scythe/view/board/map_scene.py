"""The map as a scene: pieces, glowing hexes, the trails of recent moves, and gains that float up."""

from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass
from itertools import count
from pathlib import Path

import pygame
from pygame import Rect, Vector2

from tabletop.scythe.decisions import glossary
from tabletop.scythe.paint import layout
from tabletop.scythe.rules.content.hexes import Hex
from tabletop.scythe.rules.position import Position
from tabletop.scythe.view import assets
from tabletop.scythe.view.board import pieces
from tabletop.scythe.view.board.pieces import Staging
from tabletop.table import standard_parts
from tabletop.table.hint_arrow import arrow
from tabletop.ui import pictures
from tabletop.ui.brush import Brush, Pixel
from tabletop.ui.scene.camera import Camera
from tabletop.ui.scene.pieces import Piece
from tabletop.ui.scene.scene import Scene
from tabletop.ui.theme import Colour

Trail = tuple[str, Hex, Hex]
"""A faction, and where a step led from and to."""
_FLOATS_FOR = 1.8
_HEX = layout.WIDTH, layout.PITCH * 4 / 3
_HEADROOM = 36
"""A character on the northern base stands this far above the land."""


@dataclass(eq=False, repr=False)
class _Land(Scene):
    """A scene whose tooltips are about hexes."""

    describe: Callable[[Hex], str] = str

    def tip(self) -> str:
        spot = self.spot
        return self.describe(layout.hex_at(spot.at)) if spot and spot.held is None else ""

    def tip_target(self) -> Rect:
        spot = self.spot
        x, y = layout.centre(layout.hex_at(spot.at)) if spot else layout.MIDDLE
        return self.camera.to_rect((x - _HEX[0] / 2, y - _HEX[1] / 2, *_HEX)).clip(self.rect)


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
        self._suggested: list[Piece] = []
        self._names = count()

    def show(self, position: Position, staging: Staging, seconds: float) -> None:
        self.position, self._standing = position, pieces.pieces_of(position, staging, self.is_audible)
        self._draw(seconds)

    def light(self, open: Sequence[Hex], contested: Sequence[Hex], fought_for: Hex | None) -> None:
        """Crossed swords mark where rivals meet, and are larger on the combat that is being fought."""
        fights = dict.fromkeys(contested if fought_for is None else [*contested, fought_for])
        colours = dict.fromkeys(fights, assets.ALARM) | dict.fromkeys(open, assets.GOLD)
        lit = [
            Piece(("lit", hex), assets.lit_hex(colour), layout.centre(hex), _HEX, layer=pieces.GROUND - 1, instant=True)
            for hex, colour in colours.items()
        ]
        lit += [_swords(hex, 110 if hex == fought_for else 70) for hex in fights]
        if lit != self._lit:
            self._lit = lit
            self._draw(0.2)

    def suggest(self, steps: Sequence[tuple[Hex, Hex]], hexes: Sequence[Hex]) -> None:
        arrows = [_arrow(origin, to) for origin, to in dict.fromkeys(steps)]
        ring = assets.dashed_hex(standard_parts.SUGGESTED)
        lit = dict.fromkeys([*hexes, *(to for _origin, to in steps)])
        self._suggested = arrows + [
            Piece(("suggested", hex), ring, layout.centre(hex), _HEX, layer=pieces.GROUND, instant=True) for hex in lit
        ]
        self._draw(0)

    def trace(self, trails: Sequence[Trail]) -> None:
        for _faction, origin, to in set(trails) ^ set(self._trails):
            ends = [Rect(layout.centre(hex), (0, 0)).inflate(60, 60) for hex in (origin, to)]
            left, top, wide, tall = ends[0].union(ends[1])
            self.scene.repaint_area((left, top, wide, tall))
        self._trails = trails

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
        self._floating[pieces.tag(next(self._names), assets.tag(words, picture, rim), at, 72, pieces.NEWS)] = (
            _FLOATS_FOR
        )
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
        self.scene.show([*self._lit, *self._standing, *self._suggested, *self._floating], seconds)

    def _describe(self, hex: Hex) -> str:
        if hex not in self.position.level.map.beside:
            return ""
        return "\n".join(filter(None, [self.remarks.get(hex), glossary.place(self.position, hex)]))

    def _paint_trails(self, brush: Brush, camera: Camera) -> None:
        for faction, origin, to in self._trails:
            start, end = (Vector2(camera.to_screen(layout.centre(hex))) for hex in (origin, to))
            ahead = (end - start).normalize() * camera.scale
            aside, tip = ahead.rotate(90), end - ahead * 62
            neck = tip - ahead * 46
            outline = [
                start + aside * 3,
                neck + aside * 10,
                neck + aside * 26,
                tip,
                neck - aside * 26,
                neck - aside * 10,
                start - aside * 3,
            ]
            pygame.draw.polygon(brush.surface, assets.COLOURS[faction], outline)
            pygame.draw.aalines(
                brush.surface, assets.PALETTE.cream if faction == "saxony" else assets.DARK, True, outline
            )


def _swords(hex: Hex, side: float) -> Piece:
    x, y = layout.centre(hex)
    picture = assets.tag("", assets.sprite("combat"), assets.ALARM)
    return Piece(("swords", hex), picture, (x, y - 130), (side, side), layer=pieces.NEWS, instant=True)


def _arrow(origin: Hex, to: Hex) -> Piece:
    start, end = Vector2(layout.centre(origin)), Vector2(layout.centre(to))
    # It stops short at both ends, to leave the units in sight.
    short = (end - start).normalize() * 36
    return arrow((start.x + short.x, start.y + short.y), (end.x - short.x, end.y - short.y), 62, pieces.NEWS)
