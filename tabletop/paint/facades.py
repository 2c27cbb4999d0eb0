"""The flat faces of buildings, on which stones, planks and windows are placed by shares rather than by units."""

import math
import random
from collections.abc import Sequence
from dataclasses import dataclass

from tabletop.paint.shapes import Point


@dataclass(frozen=True)
class Facade:
    """A wall or roof, by its bottom left, bottom right, top right and top left corners."""

    corners: Sequence[Point]

    def at(self, across: float, up: float) -> Point:
        """A point by its shares of the width and height."""
        weights = (1 - across) * (1 - up), across * (1 - up), across * up, (1 - across) * up
        pulls = list(zip(self.corners, weights, strict=True))
        return sum(x * weight for (x, _), weight in pulls), sum(y * weight for (_, y), weight in pulls)

    def part(self, left: float, bottom: float, right: float, top: float) -> list[Point]:
        return [self.at(left, bottom), self.at(right, bottom), self.at(right, top), self.at(left, top)]

    def chance(self) -> random.Random:
        """Chance for this wall alone. Any other seed text would change the bricks on a shipped board."""
        return random.Random(f"(Face(corners={self.corners!r}),)")

    @property
    def width(self) -> float:
        return math.dist(self.corners[0], self.corners[1])

    @property
    def height(self) -> float:
        return math.dist(self.corners[0], self.corners[3])


def upright(left: Point, right: Point, height: float) -> Facade:
    return Facade([left, right, (right[0], right[1] - height), (left[0], left[1] - height)])
