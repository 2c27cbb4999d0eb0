"""The sheet that the board is painted on, and a queue of upright things to paint on it from back to front."""

from collections.abc import Callable
from functools import partial
from typing import Concatenate, ParamSpec

import shapely

from tabletop.paint.canvas import Canvas
from tabletop.paint.shapes import union
from tabletop.scythe.paint.landscape.survey import Survey
from tabletop.scythe.paint.layout import SIZE

SCALE = 2
INK = "#2a241c"
SHADOW = "#101c28"

Details = ParamSpec("Details")


class Painting:
    def __init__(self, survey: Survey) -> None:
        self.survey = survey
        self.canvas = Canvas((0, 0, *SIZE), SCALE, opaque=True)
        self._waiting: list[tuple[float, Callable[[], None]]] = []
        self._kept_clear = union(survey.rivers.buffer(3), survey.tracks)
        shapely.prepare(self._kept_clear)

    def has_room(self, x: float, y: float, half_width: float, height: float) -> bool:
        """Whether something standing here would leave every river and track in sight."""
        outline = shapely.Polygon(
            [
                (x - half_width, y + 3),
                (x + half_width, y + 3),
                (x + half_width / 2, y - height),
                (x - half_width / 2, y - height),
            ]
        )
        return not self._kept_clear.intersects(outline)

    def stand(
        self,
        painter: Callable[Concatenate[Canvas, float, float, Details], None],
        x: float,
        y: float,
        /,
        *details: Details.args,
        **named: Details.kwargs,
    ) -> None:
        self._waiting.append((y, partial(painter, self.canvas, x, y, *details, **named)))

    def paint_standing(self) -> None:
        for _, paint in sorted(self._waiting, key=lambda thing: thing[0]):
            paint()
        self._waiting.clear()
