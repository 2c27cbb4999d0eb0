"""Which part of a game's world is in view. World lengths are the game's own, such as millimetres."""

from copy import copy

from pygame import FRect, Rect, Vector2

from tabletop.ui.animation import Tween
from tabletop.ui.brush import Pixel

Point = tuple[float, float]
Area = tuple[float, float, float, float]
"""Left, top, width and height in the world."""


class Camera:
    """Zoom 1 shows the whole board. The view never strays past the world's edge, except by `slack` at the top."""

    def __init__(
        self, world: Area, closest: float = 4, slack: float = 0, board: Area | None = None, steady: bool = False
    ) -> None:
        """`slack` is a share of the view's height, so that what lies under a prompt can be pulled clear of it.

        `board` is what zoom 1 must show, when the rest of the world is only a margin. A `steady` camera keeps
        the world where it is on the screen when only the view's lower edge moves, as it does for a lesson's strip.
        """
        self.steady = steady
        self.slack = slack
        self.world = FRect(world)
        self.board = FRect(board or world)
        self.closest = closest
        self.view = Rect(0, 0, 1, 1)
        self._glide: tuple[Tween, Vector2, float, Vector2, float] | None = None
        self._look(Vector2(self.board.center), 1)

    def to_screen(self, point: Point) -> Point:
        return self.origin[0] + point[0] * self.scale, self.origin[1] + point[1] * self.scale

    def to_world(self, pixel: Point) -> Point:
        return (pixel[0] - self.origin[0]) / self.scale, (pixel[1] - self.origin[1]) / self.scale

    def to_rect(self, area: Area | FRect) -> Rect:
        left, top = round(area[0] * self.scale), round(area[1] * self.scale)
        return Rect(
            self.origin[0] + left, self.origin[1] + top, round(area[2] * self.scale), round(area[3] * self.scale)
        )

    @property
    def gliding(self) -> bool:
        return self._glide is not None

    def at_rest(self) -> "Camera":
        """A copy that has finished its glide."""
        rested = copy(self)
        if self._glide:
            *_start, end, end_zoom = self._glide
            rested._glide = None
            rested._look(end, end_zoom)
        return rested

    def resize(self, view: Rect) -> None:
        before, self.view = self.view, view.copy()
        if self.steady and (before.topleft, before.width) == (view.topleft, view.width):
            self.zoom = max(1, self.scale / self._fit())
            self.centre = Vector2(self.to_world(view.center))
        else:
            self._look(Vector2(self.board.center) if self.zoom == 1 else self.centre, self.zoom)

    def set_world(self, world: Area) -> None:
        self.world, self.board, self._glide = FRect(world), FRect(world), None
        self._look(self.centre, self._allowed(self.zoom))

    def pan(self, right: float, down: float) -> None:
        """Move the world by so many pixels."""
        self._glide = None
        self._look(self.centre - Vector2(right, down) / self.scale, self.zoom)

    def zoom_about(self, pixel: Pixel, factor: float) -> None:
        """Zoom, keeping the point under this pixel where it is."""
        self._glide = None
        offset, zoom = Vector2(pixel) - self.view.center, self._allowed(self.zoom * factor)
        self._look(self.centre + offset / self.scale - offset / (self._fit() * zoom), zoom)

    def glide_to(self, centre: Point, zoom: float | None = None, seconds: float = 0.5) -> None:
        zoom = self._allowed(zoom or self.zoom)
        self._glide = Tween(seconds), self.centre, self.zoom, Vector2(centre), zoom
        self.advance(0)

    def fit(self, seconds: float = 0.35) -> None:
        """Show the whole board."""
        self.glide_to(self.board.center, 1, seconds)

    def frame(self, area: Area, seconds: float = 0.5) -> None:
        """Fill the view with an area."""
        self.glide_to(FRect(area).center, self._zoom_for(area), seconds)

    def reveal(self, place: Point | Area, seconds: float = 0.5) -> None:
        """Glide to a point or area, zooming out if need be, unless it is well in sight already."""
        area = place if len(place) == 4 else (*place, 0, 0)
        comfortable = self.view.inflate(-self.view.width // 6, -self.view.height // 6)
        if not comfortable.contains(self.to_rect(area)):
            self.glide_to(FRect(area).center, min(self.zoom, self._zoom_for(area) * 0.8), seconds)

    def shows(self, point: Point) -> bool:
        return self.view.collidepoint(self.to_screen(point))

    def advance(self, seconds: float) -> None:
        if self._glide:
            tween, start, start_zoom, end, end_zoom = self._glide
            tween.advance(seconds)
            zoom = start_zoom * (end_zoom / start_zoom) ** tween.value
            self._look(start.lerp(self._within(end, end_zoom), tween.value), zoom)
            if tween.done:
                self._glide = None

    def _look(self, centre: Vector2, zoom: float) -> None:
        self.zoom = zoom
        self.scale: float = self._fit() * zoom
        """Pixels per unit of world length."""
        self.centre = self._within(centre, zoom)
        # Whole pixels, so that panning shifts the picture without resampling it.
        origin = Vector2(self.view.center) - self.centre * self.scale
        self.origin = round(origin.x), round(origin.y)

    def _within(self, centre: Vector2, zoom: float) -> Vector2:
        seen = FRect((0, 0), Vector2(self.view.size) / (self._fit() * zoom))
        seen.center = centre.x, centre.y
        above = self.slack * seen.height
        return Vector2(seen.clamp(self.world.inflate(0, above).move(0, -above / 2)).center)

    def _fit(self) -> float:
        return max(1e-6, min(self.view.width / self.board.width, self.view.height / self.board.height))

    def _allowed(self, zoom: float) -> float:
        return max(1, min(self.closest, zoom))

    def _zoom_for(self, area: Area) -> float:
        return min(self.view.width / max(area[2], 1e-6), self.view.height / max(area[3], 1e-6)) / self._fit()
