"""What stands on a scene. The game lists the pieces as they are now, and their sprites catch up."""

import math
from collections.abc import Hashable, Sequence
from dataclasses import KW_ONLY, dataclass
from enum import Enum, auto
from itertools import cycle, pairwise
from weakref import WeakKeyDictionary

import pygame
from pygame import Rect, Surface, Vector2

from tabletop.ui import pictures
from tabletop.ui.animation import Tween
from tabletop.ui.audio.sounds import Sound, speaker
from tabletop.ui.brush import CENTRE, Anchor, Pixel
from tabletop.ui.pictures import Size, Source, kept
from tabletop.ui.scene.camera import Point
from tabletop.ui.theme import Colour

HALO = 0.16
"""How far a glow spreads, as a share of the piece's shorter side."""
_HALO_SIDE = 50
_ZOOM_SLACKS = cycle((0.08, 0.1, 0.12, 0.14, 0.16))
"""How far a sprite's size may lag in a zoom. They differ, so that the sprites are not all redrawn in one frame."""
_small_copies: WeakKeyDictionary[Surface, dict[int, Surface]] = WeakKeyDictionary()


class Change(Enum):
    """How a piece goes from one picture to the next."""

    FADE = auto()
    FLIP = auto()
    """The piece turns over about its middle, as a card does."""
    DOOR = auto()
    """The old picture swings open on its left edge and uncovers the new."""


@dataclass(frozen=True, slots=True)
class Piece:
    id: Hashable
    picture: Source
    at: Point
    size: Point
    """Width and height in the world."""
    _: KW_ONLY
    anchor: Anchor = CENTRE
    """The place in the picture that stands on `at`."""
    layer: int = 0
    """Higher layers cover lower ones; within a layer, lower on the board covers higher."""
    turn: float = 0
    """Degrees clockwise about the anchor."""
    opacity: float = 1
    glow: Colour | None = None
    tooltip: str = ""
    clickable: bool = False
    draggable: bool = False
    change: Change = Change.FADE
    instant: bool = False
    """Never animated, as befits a preview that follows the pointer."""
    sound: Sound | None = None
    """Heard when it comes to rest in a new place, or turns over."""


class Sprite:
    """A piece as it is seen, on its way to where and what it should be."""

    def __init__(self, piece: Piece, seconds: float) -> None:
        self.piece = piece
        self.at = piece.at
        self.leaving = False
        self.rect = Rect()
        self._route: list[Point] = []
        self._old_picture = piece.picture
        self._glide, self._change, self._fade = Tween(0), Tween(0), Tween(seconds)
        self.moving = seconds > 0
        self._scale = 0.0
        self._rough, self._zoom_slack = False, next(_ZOOM_SLACKS)
        self._will_sound = False
        self._layers: dict[int, list[tuple[Surface, Rect]]] = {}
        self._box = Rect()

    def become(self, piece: Piece, seconds: float, via: Sequence[Point] = ()) -> None:
        # A change that takes no time is a correction, as after an undo, and makes no sound.
        self._will_sound |= seconds > 0 and (piece.at, piece.picture) != (self.piece.at, self.piece.picture)
        if piece.picture != self.piece.picture:
            self._old_picture, self._change = self.piece.picture, Tween(seconds)
        if self.leaving:
            self.leaving, self._fade = False, Tween(0)
        moved, self.piece, self._scale = piece.at != self.piece.at, piece, 0
        if moved or via:
            self.glide_home(seconds, via)
        self.advance(0)

    def glide_home(self, seconds: float, via: Sequence[Point] = ()) -> None:
        self._route, self._glide, self.moving = [self.at, *via, self.piece.at], Tween(seconds), True

    def carry(self, to: Point) -> None:
        self.at, self._route, self._glide = to, [], Tween(0)

    def leave(self, seconds: float) -> None:
        self.leaving, self._fade, self.moving = True, Tween(seconds), True

    def advance(self, seconds: float) -> None:
        tweens = self._glide, self._change, self._fade
        if not (self._change.done and self._fade.done):
            self._scale = 0  # so that it is drawn afresh
        for tween in tweens:
            tween.advance(seconds)
        if self._route:
            self.at = _along(self._route, self._glide.value)
            self._route = [] if self._glide.done else self._route
        self.moving = not all(tween.done for tween in tweens)
        if self._will_sound and not self.moving:
            self._will_sound = False
            if self.piece.sound:
                speaker.play(self.piece.sound)

    def locate(self, scale: float, zooming: bool) -> None:
        """Work out `rect`, all that it may paint. Pixels count from the world's origin, so panning changes none."""
        # In the rush of a zoom, a picture of nearly the right size will do, and so will a roughly scaled one.
        if abs(self._scale - scale) > (scale * self._zoom_slack if zooming else 0) or (self._rough and not zooming):
            self._resize(scale, zooming)
        self._foot = round(self.at[0] * scale), round(self.at[1] * scale)
        self.rect = self._reach.move(self._foot)

    def blits(self, origin: Pixel, coarseness: int = 1) -> list[tuple[Surface, Pixel]]:
        if coarseness not in self._layers:
            self._layers[coarseness] = self._compose(coarseness)
        x, y = origin[0] + self._foot[0] // coarseness, origin[1] + self._foot[1] // coarseness
        return [(picture, (x + rect.left, y + rect.top)) for picture, rect in self._layers[coarseness]]

    def touches(self, pixel: Pixel) -> bool:
        if self.leaving or not self.rect.collidepoint(pixel):
            return False
        offset = (Vector2(pixel) - self._foot).rotate(-self.piece.turn) - self._box.topleft
        picture = pictures.load(self.piece.picture)
        inside = int(offset.x * picture.width // self._box.width), int(offset.y * picture.height // self._box.height)
        return picture.get_rect().collidepoint(inside) and picture.get_at(inside).a > 24

    def _resize(self, scale: float, roughly: bool) -> None:
        piece = self.piece
        self._scale, self._rough, self._layers = scale, roughly, {}
        width, height = round(piece.size[0] * scale) or 1, round(piece.size[1] * scale) or 1
        self._box = Rect(-round(width * piece.anchor[0]), -round(height * piece.anchor[1]), width, height)
        self._reach = self._widest_reach() if piece.glow or piece.turn or self.moving else self._box

    def _widest_reach(self) -> Rect:
        spread = 2 * round(min(self._box.size) * HALO) + 2
        reach = self._box.inflate(spread, spread)
        if not self._change.done and self.piece.change is Change.DOOR:
            reach.union_ip(reach.move(-self._box.width, 0))
        if self.piece.turn:
            corners = reach.topleft, reach.topright, reach.bottomleft, reach.bottomright
            dots = [Rect(Vector2(corner).rotate(self.piece.turn), (1, 1)) for corner in corners]
            reach = dots[0].unionall(dots).inflate(8, 8)
        return reach

    def _compose(self, coarseness: int) -> list[tuple[Surface, Rect]]:
        piece, box = self.piece, Rect([-(-length // coarseness) for length in self._box])
        resize = _roughly_scaled if self._rough or coarseness > 1 else pictures.scaled
        layers = [(resize(piece.picture, box.size), box)]
        if not self._change.done:
            layers = _changing(piece.change, resize(self._old_picture, box.size), layers[0][0], box, self._change.value)
        elif piece.glow:
            spread = 2 * round(min(box.size) * HALO)
            glowing = box.inflate(spread, spread)
            layers.insert(0, (resize(_halo(piece.picture, piece.glow), glowing.size), glowing))
        if piece.turn:
            layers = [_turned(picture, rect, piece.turn, self._rough) for picture, rect in layers]
        opacity = piece.opacity * (1 - self._fade.value if self.leaving else self._fade.value)
        return layers if opacity >= 1 else [(_faded(picture, opacity), rect) for picture, rect in layers]


def _along(route: Sequence[Point], share: float) -> Point:
    left = share * sum(math.dist(*leg) for leg in pairwise(route))
    for start, end in pairwise(route):
        length = math.dist(start, end)
        if left < length and share < 1:
            return start[0] + (end[0] - start[0]) * left / length, start[1] + (end[1] - start[1]) * left / length
        left -= length
    return route[-1]


def _changing(change: Change, old: Surface, new: Surface, box: Rect, share: float) -> list[tuple[Surface, Rect]]:
    if change is Change.FADE:
        return [(_faded(old, min(1, 2 - 2 * share)), box), (_faded(new, min(1, 2 * share)), box)]
    facing = math.cos(share * math.pi * (1 if change is Change.FLIP else 0.8))
    front = old if facing > 0 or change is Change.DOOR else new
    leaf = pygame.transform.scale(front, (max(1, round(box.width * abs(facing))), box.height))
    if change is Change.FLIP:
        leaf.fill([round(170 + 85 * abs(facing))] * 3, special_flags=pygame.BLEND_RGB_MULT)
        return [(leaf, leaf.get_rect(center=box.center))]
    if facing > 0:
        leaf.fill([round(140 + 115 * facing)] * 3, special_flags=pygame.BLEND_RGB_MULT)
        return [(_faded(new, min(1, 5 * share)), box), (leaf, leaf.get_rect(topleft=box.topleft))]
    back = pygame.transform.flip(leaf, True, False)
    back.fill((40, 40, 40), special_flags=pygame.BLEND_RGB_MULT)
    back.fill((176, 150, 104), special_flags=pygame.BLEND_RGB_ADD)
    return [(new, box), (_faded(back, min(1, 5 - 5 * share)), back.get_rect(topright=box.topleft))]


def _faded(picture: Surface, opacity: float) -> Surface:
    if opacity >= 1:
        return picture
    ghost = picture.subsurface(picture.get_rect())  # shares the pixels, but has an alpha of its own
    ghost.set_alpha(round((picture.get_alpha() or 0) * max(0, opacity)))
    return ghost


def _turned(picture: Surface, rect: Rect, degrees: float, roughly: bool) -> tuple[Surface, Rect]:
    alpha, picture = picture.get_alpha(), picture.convert(pictures.clear((1, 1)))
    turned = pygame.transform.rotate(picture, -degrees) if roughly else pygame.transform.rotozoom(picture, -degrees, 1)
    turned.set_alpha(alpha)
    return turned, turned.get_rect(center=Vector2(rect.center).rotate(degrees))


@kept(1)
def _roughly_scaled(source: Source, size: Size) -> Surface:
    picture, halvings = pictures.load(source), 0
    # Most of the time goes in fetching the picture from memory, so a small copy is kept.
    while picture.width >> halvings >= 1.8 * size[0] and picture.height >> halvings >= 1.8 * size[1]:
        halvings += 1
    return pygame.transform.scale(_halved(picture, halvings) if halvings else picture, size)


def _halved(picture: Surface, times: int) -> Surface:
    """A zoom asks for every piece in turn, which would empty a bounded cache. These last as long as their picture."""
    copies = _small_copies.setdefault(picture, {})
    if times not in copies:
        larger = copies.get(times - 1, picture)
        copies[times] = pygame.transform.scale(larger, (picture.width >> times, picture.height >> times))
    return copies[times]


@kept(2)
def _halo(source: Source, colour: Colour) -> Surface:
    """The picture's silhouette, swollen and blurred. A glow has no detail, so it is made small."""
    picture = pictures.load(source)
    small = pygame.transform.scale_by(picture, _HALO_SIDE / min(picture.size)).convert(pictures.clear((1, 1)))
    small.fill((0, 0, 0), special_flags=pygame.BLEND_RGB_MULT)
    return _blurred(pygame.image.tobytes(small, "BGRA"), small.size, colour)


@kept(1)
def _blurred(silhouette: bytes, size: Size, colour: Colour) -> Surface:
    """Given as bytes, so that all the cards of one shape share a glow, and its scaled pictures."""
    small, spread = pygame.image.frombytes(silhouette, size, "BGRA"), round(_HALO_SIDE * HALO)
    halo = pictures.clear((small.width + 2 * spread, small.height + 2 * spread))
    for step in range(8):
        halo.blit(small, Vector2(spread, spread) + Vector2(spread * 0.4, 0).rotate(45 * step))
    halo = pygame.transform.gaussian_blur(halo, spread // 2)
    halo.fill(colour, special_flags=pygame.BLEND_RGB_ADD)
    return halo
