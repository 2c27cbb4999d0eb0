"""One territory's ground, and the finding of sites on it."""

import random
from collections.abc import Iterator

from tabletop.paint.noise import chance_for
from tabletop.paint.shapes import Point, Shape, ellipse, scatter, slab
from tabletop.scythe.paint.landscape.marks import printed_over
from tabletop.scythe.paint.landscape.survey import Survey, hexagon
from tabletop.scythe.paint.layout import centre
from tabletop.scythe.rules.content.hexes import Hex


class Plot:
    def __init__(self, survey: Survey, hex: Hex) -> None:
        self.hex = hex
        self.x, self.y = centre(hex)
        self.chance = chance_for("territory", hex)
        self.side = self.chance.choice((-1, 1))
        """Which way round the hex is laid out."""
        self.dry = hexagon(hex).buffer(-7) - (survey.water & hexagon(hex).buffer(20)).buffer(8)
        # Pieces stand in the middle.
        self.vacant = self.dry - printed_over(survey.map, hex) - survey.tracks - ellipse(self.x, self.y + 20, 46, 26)

    def sites(self, count: int, width: float, height: float, lowest: float = 132) -> Iterator[Point]:
        """Takes room for up to `count` things of that size, with their feet at most `lowest` below the centre."""
        for x, y in scatter(self.chance, self.vacant, 260):
            room = slab(x - width / 2, y - height, width, height + 6, 8)
            if count and y < self.y + lowest and self.vacant.contains(room):
                self.vacant -= room
                count -= 1
                yield x, y


def spaced(chance: random.Random, shape: Shape, tries: int, gap: float) -> list[Point]:
    """Random points, no two in the same square of side `gap`."""
    return list({(x // gap, y // gap): (x, y) for x, y in scatter(chance, shape, tries)}.values())
