"""The graph on a scene: its camera, and picking a card by pointer or arrow keys."""

import math
from collections.abc import Callable

from pygame import FRect, Rect, Vector2

from tabletop.robin_hood.editing.story.graph import NodeKey
from tabletop.robin_hood.workshop.story.graph_drawing import GraphPicture, Light, paint_graph
from tabletop.robin_hood.workshop.story.routes import GUTTER, card_at
from tabletop.ui.animation import Tween
from tabletop.ui.brush import Brush, Pixel
from tabletop.ui.input.keyboard import ARROWS
from tabletop.ui.scene.camera import Camera, Point
from tabletop.ui.scene.scene import Scene, Spot
from tabletop.ui.widgets.controls import outline
from tabletop.ui.widgets.widget import Widget

_LEAST, _USUAL, _LARGEST_WHOLE, _CLOSEST = 0.7, 0.9, 1.2, 1.6
"""Sizes of a card's words, as shares of the size of body text: the least that reads well, and so on."""
_GLIDE = 0.35


class GraphScene(Scene):
    def __init__(
        self, on_pick: Callable[[NodeKey], object], on_open: Callable[[], object], slip_for: Callable[[NodeKey], Widget]
    ) -> None:
        super().__init__(Camera((0, 0, 1, 1)), key="story graph", on_click=self._clicked, on_hover=self._pointed_at)
        self.on_pick, self.on_open, self.slip_for = on_pick, on_open, slip_for
        self.paint_under = self._paint_graph
        self.picture = GraphPicture({})
        self._came_from: dict[NodeKey, FRect] = {}
        self._glide = Tween(0)
        self._pointed: NodeKey | None = None
        self._fitted_to: object = None
        self._full_scale = 1.0
        """What `_scale(1)` was when the world was last fitted, so that the view can follow the size of text."""
        self._must_reveal = True

    def show_graph(self, picture: GraphPicture) -> None:
        if picture == self.picture:
            return
        before, self.picture = self.picture.cards, picture
        moved = [key for key, card in picture.cards.items() if key in before and before[key].cell != card.cell]
        if moved:
            self._came_from, self._glide = {key: card_at(before[key].cell) for key in moved}, Tween(_GLIDE)
        self._must_reveal |= self._selected() in moved
        self._pointed_at(None)
        self.repaint()

    def reveal_selection(self) -> None:
        """Once the next picture is laid out."""
        self._must_reveal = True

    def show_all(self) -> None:
        self.camera.fit()

    def card_rect_of(self, key: NodeKey) -> Rect:
        return self.camera.to_rect(card_at(self.picture.cards[key].cell))

    # The camera

    def arrange(self) -> None:
        before = self.camera.at_rest()
        super().arrange()
        if not self.rect:
            return
        is_first = self._fitted_to is None
        if self._fitted_to != (wanted := (self.picture.bounds(), self.rect.size, self.theme)):
            self._fitted_to = wanted
            self._fit_world(None if is_first else before)
        if self._must_reveal:
            self._reveal(0 if is_first else _GLIDE)

    def _fit_world(self, before: Camera | None) -> None:
        """A story that has grown stays whole in sight while that can be read. Otherwise the view stays as it was."""
        camera, bounds = self.camera, self.picture.bounds()
        least = Vector2(self.rect.size) / self._scale(_LARGEST_WHOLE)
        camera.world = camera.board = bounds.inflate(max(0, least.x - bounds.width), max(0, least.y - bounds.height))
        camera.fit(0)
        whole = camera.scale
        camera.closest = self._scale(_CLOSEST) / whole
        if before:
            share = before.scale / self._full_scale
            if before.zoom > 1 or whole < self._scale(_LEAST) <= self._scale(share):
                camera.glide_to((before.centre.x, before.centre.y), self._scale(share) / whole, 0)
                self._must_reveal |= before.zoom == 1
        self._full_scale = self._scale(1)
        self.repaint()

    def _reveal(self, seconds: float) -> None:
        self._must_reveal = False
        if (selected := self._selected()) is None:
            return
        camera, place = self.camera, card_at(self.picture.cards[selected].cell)
        if camera.scale < self._scale(_LEAST) - 1e-6:
            camera.glide_to(place.center, camera.zoom * self._scale(_USUAL) / camera.scale, seconds)
        elif not self.rect.contains(camera.at_rest().to_rect(place.inflate(GUTTER))):
            camera.glide_to(place.center, None, seconds)

    def _scale(self, share: float) -> float:
        return share * self.theme.px(1000, 0.5) / 1000

    # Time and painting

    def tick(self, seconds: float) -> bool:
        if is_gliding := not self._glide.done:
            self._glide.advance(math.inf if self.screen.window.reduced_motion else seconds)
            self.repaint()
        return super().tick(seconds) or is_gliding

    def covered(self) -> Rect:
        return self.rect

    def paint(self, brush: Brush) -> None:
        super().paint(brush)
        if self.focused:
            outline(brush, self.rect.inflate([-self.theme.px(8)] * 2), self.theme.palette.cream)

    def _paint_graph(self, brush: Brush, camera: Camera) -> None:
        gliding = {
            key: FRect(Vector2(start.topleft).lerp(card_at(card.cell).topleft, self._glide.value), start.size)
            for key, start in self._came_from.items()
            if not self._glide.done and (card := self.picture.cards.get(key))
        }
        paint_graph(brush, camera, self.picture, gliding)

    # Input

    def restyle(self) -> None:
        self.repaint()

    def is_small_target(self, pixel: Pixel) -> bool:
        return self._key_at(self.camera.to_world(pixel)) is not None

    def on_key(self, key: str) -> bool:
        if key in ARROWS and (following := self._next_towards(Vector2(ARROWS[key]))):
            self.on_pick(following)
        elif key == "return":
            self.on_open()
        return key in ARROWS or key == "return"

    def _next_towards(self, direction: Vector2) -> NodeKey | None:
        """To the left and right, a linked card comes before one that is merely nearer."""
        cards, selected = self.picture.cards, self._selected()
        if selected is None:
            return next(iter(cards), None)
        steps = {key: Vector2(card.cell) - cards[selected].cell for key, card in cards.items()}

        def cost(key: NodeKey) -> tuple[bool, float]:
            is_linked = bool(direction.x) and cards[key].light is Light.NEAR
            return not is_linked, steps[key].dot(direction) + abs(steps[key].cross(direction)) * (
                1 if direction.x else 50
            )

        return min((key for key, step in steps.items() if step.dot(direction) > 0), key=cost, default=None)

    def _clicked(self, spot: Spot) -> None:
        if key := self._key_at(spot.at):
            self.on_pick(key)

    def _pointed_at(self, spot: Spot | None) -> None:
        key = self._key_at(spot.at) if spot else None
        if key != self._pointed:
            self._pointed = key
            self.card(self.slip_for(key) if key and key != self._selected() else None)

    def _key_at(self, point: Point) -> NodeKey | None:
        cards = self.picture.cards.items()
        return next((key for key, card in cards if card_at(card.cell).inflate(12, 12).collidepoint(point)), None)

    def _selected(self) -> NodeKey | None:
        return next((key for key, card in self.picture.cards.items() if card.light is Light.SELECTED), None)
