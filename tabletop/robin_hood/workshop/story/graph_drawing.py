"""Painting the graph. Cards are drawn afresh at each scale, so their words stay sharp and cost no memory."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

import pygame
from pygame import FRect, Rect, Surface, Vector2

from tabletop.robin_hood.editing.story.graph import Ending, NodeKey
from tabletop.robin_hood.editing.story.graph_layout import Cell
from tabletop.robin_hood.workshop.story.routes import CARD, GUTTER, card_at, route
from tabletop.ui.brush import BOTTOM, CENTRE, LEFT, RIGHT, Anchor, Brush, anchored
from tabletop.ui.scene.camera import Camera, Point
from tabletop.ui.text import lettering, typesetting
from tabletop.ui.theme import HOUSE, Colour, FontStyle, lit, mix

GROUND = lit(HOUSE.panel, -0.3)
_SMALLEST_LETTERS = 7
"""Pixels. Further out, a card has no words."""
_ROLES: dict[Ending | None, Colour] = {None: "#2c7050", "victory": "#a87818", "defeat": "#4a3c58"}
_GRAVE, _MILD = "#d23c28", "#e8a020"


class Light(Enum):
    SELECTED = auto()
    NEAR = auto()
    """Linked to the selected one, or found by the search."""
    USUAL = auto()
    DIM = auto()


@dataclass(frozen=True)
class Card:
    cell: Cell
    title: str
    footnote: str
    tile_number: str
    section: str
    role: str
    ending: Ending | None
    stops_play: bool | None
    """None if it has no problem."""
    light: Light


class Arrow(NamedTuple):
    is_lit: bool
    is_direct: bool
    source: Cell
    target: Cell


@dataclass(frozen=True)
class GraphPicture:
    cards: Mapping[NodeKey, Card]
    arrows: Sequence[Arrow] = ()
    side_row: int | None = None
    side_heading: str = ""

    def bounds(self) -> FRect:
        first, *rest = [card_at(card.cell) for card in self.cards.values()] or [card_at(Cell(0, 0))]
        cards = first.unionall(rest)
        return cards.inflate(2 * GUTTER[0], 3 * GUTTER[1] + cards.height / 20)  # with room for the plaques


def paint_graph(brush: Brush, camera: Camera, picture: GraphPicture, gliding: Mapping[NodeKey, FRect]) -> None:
    """`gliding` is where the cards lie that are on their way to a new cell."""
    surface, clip = brush.surface, brush.surface.get_clip()
    surface.fill(GROUND, clip)
    if picture.side_row:
        _paint_divider(surface, camera, picture, picture.side_row)
    for arrow in picture.arrows:
        way = route(arrow.source, arrow.target, arrow.is_direct)
        if clip.colliderect(camera.to_rect(way.bounds).inflate(16, 16)):
            paint_arrow(surface, [*map(camera.to_screen, way.points)], camera.scale, arrow.is_direct, arrow.is_lit)
    for key, card in picture.cards.items():
        place = gliding.get(key) or card_at(card.cell)
        if clip.colliderect(camera.to_rect(place.inflate(GUTTER)).inflate(16, 16)):
            _paint_card(surface, camera.to_rect(place), camera.scale, card)
    # Last, and never too small to read: from afar they are what one looks for.
    size = max(camera.scale * 1.1, brush.theme.unit)
    for key, card in picture.cards.items():
        if card.role:
            x, y = camera.to_screen((gliding.get(key) or card_at(card.cell)).midtop)
            _plaque(surface, card.role, (x, y + 8 * camera.scale), size, _ROLES[card.ending], BOTTOM)


def paint_arrow(surface: Surface, points: Sequence[Point], scale: float, is_direct: bool, is_lit: bool) -> None:
    """A direct link is thick with a filled head, and an unlocking one thin with an open head."""
    if is_direct:
        colour = lit(HOUSE.metal, 0.6) if is_lit else mix(HOUSE.metal, GROUND, 0.2)
    else:
        colour = "#a8dcc8" if is_lit else mix("#a8dcc8", GROUND, 0.45)
    thickness = max(1, round(scale * (3.4 if is_direct else 1.8 if is_lit else 1)))
    tip, size = Vector2(points[-1]), max(3, 13 * scale)
    head = [tip + Vector2(-size, -size / 2), tip, tip + Vector2(-size, size / 2)]
    if is_direct:
        points = [*points[:-1], (tip.x - size / 2, tip.y)]
        pygame.draw.polygon(surface, colour, head)
    if thickness > 1:
        pygame.draw.lines(surface, colour, False, points, thickness)
    pygame.draw.aalines(surface, colour, False, points)
    pygame.draw.aalines(surface, colour, is_direct, head)


def _paint_divider(surface: Surface, camera: Camera, picture: GraphPicture, side_row: int) -> None:
    bounds, colour = picture.bounds(), mix(HOUSE.metal, GROUND, 0.35)
    left, y = camera.to_screen((0, card_at(Cell(0, side_row)).top - CARD[1] * 0.8))
    words = _write(surface, picture.side_heading, (left, y), max(24 * camera.scale, 12), colour, LEFT, "Italic")
    right = camera.to_screen((bounds.right - GUTTER[0], 0))[0]
    if words.right + 12 < right:
        pygame.draw.line(surface, colour, (words.right + 12, y), (right, y))


def _paint_card(surface: Surface, rect: Rect, scale: float, card: Card) -> None:
    def px(length: float) -> int:
        return max(1, round(length * scale))

    dimness = {Light.SELECTED: 0, Light.NEAR: 0, Light.USUAL: 0.2, Light.DIM: 0.65}[card.light]

    def dimmed(colour: Colour) -> Colour:
        return mix(colour, GROUND, dimness)

    role = _ROLES[card.ending] if card.role else None
    has_words = 20 * scale >= _SMALLEST_LETTERS
    if card.light is Light.SELECTED:
        pygame.draw.rect(surface, HOUSE.cream, rect.inflate([2 * max(3, px(8))] * 2), max(2, px(4)), px(15))
    paper = lit(HOUSE.paper, 0.6) if card.light is Light.SELECTED else HOUSE.paper
    pygame.draw.rect(surface, dimmed(lit(role, 0.25) if role and not has_words else paper), rect, 0, px(8))
    pygame.draw.rect(surface, dimmed(role or HOUSE.metal), rect, px(4 if role else 2), px(8))
    if has_words:
        _write_on_card(surface, rect, scale, card, dimness)
    if card.stops_play is not None:
        centre, radius = (rect.right - px(4), rect.top + px(4)), max(4, px(14))
        pygame.draw.aacircle(surface, GROUND, centre, radius + px(2))
        pygame.draw.aacircle(surface, _GRAVE if card.stops_play else _MILD, centre, radius)
        _write(surface, "!", centre, 24 * scale, "#ffffff" if card.stops_play else HOUSE.ink, CENTRE, "SemiBold")


def _write_on_card(surface: Surface, rect: Rect, scale: float, card: Card, dimness: float) -> None:
    inside, ink = rect.inflate(round(-20 * scale), round(-12 * scale)), HOUSE.ink
    font, has_foot = lettering.font(round(20 * scale)), bool(card.footnote or card.section)
    lines, most = typesetting.wrap(card.title, font, inside.width), 2 if has_foot else 3
    if len(lines) > most:
        lines = (*lines[: most - 1], typesetting.shorten(" ".join(lines[most - 1 :]), font, inside.width))
    middle, step = inside.centery - (11 * has_foot - 2 * bool(card.role)) * scale, 22 * scale
    for number, line in enumerate(lines):
        at = inside.centerx, middle + (number - (len(lines) - 1) / 2) * step
        _write(surface, line, at, 20 * scale, ink, CENTRE, "SemiBold")
    foot, left, right, soft = inside.bottom - 9 * scale, inside.left, inside.right, mix(ink, HOUSE.accent, 0.6)
    if card.section:
        right = _write(surface, card.section, (right, foot), 17 * scale, HOUSE.accent, RIGHT, "SemiBold").left - 4
    if card.tile_number:
        left = _plaque(surface, card.tile_number, (left, foot), scale, mix(ink, GROUND, dimness), LEFT).right + 4
    note = typesetting.shorten(card.footnote, lettering.font(round(17 * scale), "Italic"), right - left)
    _write(surface, note, (left, foot), 17 * scale, soft, LEFT, "Italic")


def _plaque(surface: Surface, words: str, at: Point, scale: float, colour: Colour, anchor: Anchor) -> Rect:
    width = typesetting.width(words, lettering.font(round(16 * scale))) + round(14 * scale)
    rect = anchored((width, round(20 * scale)), Rect(at, (0, 0)), anchor)
    pygame.draw.rect(surface, colour, rect, 0, round(10 * scale))
    _write(surface, words, rect.center, 16 * scale, HOUSE.cream, CENTRE, "SemiBold")
    return rect


def _write(
    surface: Surface, words: str, at: Point, size: float, colour: Colour, anchor: Anchor, face: FontStyle
) -> Rect:
    if size < _SMALLEST_LETTERS - 1 or not words:
        return Rect(at, (0, 0))
    letters = lettering.line(words, round(size), colour, face)
    rect = anchored(letters.size, Rect(at, (0, 0)), anchor)
    surface.blit(letters, rect)
    return rect
