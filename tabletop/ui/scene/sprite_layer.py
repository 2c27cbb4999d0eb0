"""All the sprites of a scene, back to front. Pixels here count from the world's origin."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from operator import attrgetter

from pygame import Rect, Surface

from tabletop.ui.brush import Pixel
from tabletop.ui.scene.camera import Point
from tabletop.ui.scene.pieces import Piece, Sprite


class SpriteLayer:
    def __init__(self, damage: Callable[[Rect, bool], None]) -> None:
        """`damage` is told an area, and whether its repainting may wait."""
        self.sprites: dict[Hashable, Sprite] = {}
        self.held: Sprite | None = None
        """The sprite that the player has picked up. It is drawn in front of all the rest."""
        self._damage = damage
        self._order: list[Sprite] = []
        self._moving: dict[Sprite, None] = {}
        self._scale, self._zooming = 1.0, False

    @property
    def moving(self) -> bool:
        return bool(self._moving)

    def show(self, pieces: Iterable[Piece], seconds: float, via: Mapping[Hashable, Sequence[Point]]) -> None:
        wanted = {piece.id: piece for piece in pieces}
        for name, sprite in self.sprites.items():
            if name not in wanted and not sprite.leaving:
                sprite.leave(0 if sprite.piece.instant else seconds)
                self._moving[sprite] = None
        for name, piece in wanted.items():
            time, known = 0 if piece.instant else seconds, self.sprites.get(name)
            if known is None:
                self.sprites[name] = Sprite(piece, time)
            elif (piece is not known.piece and piece != known.piece) or known.leaving or name in via:
                known.become(piece, time, via.get(name, ()))
            else:
                continue
            self._relocate(self.sprites[name])
        if self.held and (self.held.leaving or not self.held.piece.draggable):
            self.put_down()
        self.advance(0)
        self._sort()

    def advance(self, seconds: float) -> None:
        moving, self._moving = self._moving, {}
        for sprite in moving:
            sprite.advance(seconds)
            self._relocate(sprite)
            if sprite.leaving and not sprite.moving:
                del self.sprites[sprite.piece.id]
        if moving:
            self._sort()

    def rescale(self, scale: float, zooming: bool) -> None:
        if (scale, zooming) != (self._scale, self._zooming):
            self._scale, self._zooming = scale, zooming
            for sprite in self._order:
                sprite.locate(scale, zooming)

    def pick_up(self, sprite: Sprite) -> None:
        self.put_down()
        self.held = sprite
        self._relocate(sprite)
        self._sort()

    def carry(self, to: Point) -> None:
        if self.held:
            self.held.carry(to)
            self._relocate(self.held)

    def put_down(self) -> None:
        if self.held:
            self.held.glide_home(0.2)
            self._moving[self.held] = None
            self.held = None

    def at(self, pixel: Pixel, counts: Callable[[Piece], bool]) -> Sprite | None:
        near = reversed(Rect(pixel, (1, 1)).collideobjectsall(self._order, key=attrgetter("rect")))
        return next((sprite for sprite in near if counts(sprite.piece) and sprite.touches(pixel)), None)

    def blits(self, surface: Surface, origin: Pixel, coarseness: int = 1) -> list[tuple[Surface, Pixel]]:
        """What to paint within the surface's clip. A pixel of it stands for `coarseness` pixels each way."""
        wanted = Rect([coarseness * length for length in surface.get_clip().move(-origin[0], -origin[1])])
        seen = wanted.collideobjectsall(self._order, key=attrgetter("rect"))
        return [blit for sprite in seen for blit in sprite.blits(origin, coarseness)]

    def _relocate(self, sprite: Sprite) -> None:
        before = sprite.rect
        sprite.locate(self._scale, self._zooming)
        may_wait = not (sprite.moving or sprite.piece.instant) and before.center == sprite.rect.center
        self._damage(before, may_wait)
        self._damage(sprite.rect, may_wait)
        if sprite.moving:
            self._moving[sprite] = None

    def _sort(self) -> None:
        self._order = sorted(self.sprites.values(), key=lambda one: (one is self.held, one.piece.layer, one.at[1]))
