"""Stone, plaster, thatch and tile, laid piece by piece on the faces of a building."""

import functools
import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Concatenate

import numpy as np
import shapely
from PIL import Image

from tabletop.paint.canvas import Box, Canvas
from tabletop.paint.colour import Colour, as_picture, lit, mix
from tabletop.paint.noise import chance_for
from tabletop.paint.shapes import Point, Shape, ellipse, rod, slab, union
from tabletop.robin_hood.paint.scenes.kit.subject import Cutout, Options, Subject
from tabletop.robin_hood.rules.schema.board_look import Season

STONE, PLASTER, BEAM, STRAW = "#c4b8a0", "#f0e2c0", "#5c3c24", "#cca450"
RED_TILE, SLATE, SNOW = "#b04c34", "#586c9c", "#f6f8fc"
PANE = "#ff00ff"
"""Stands for glass, which is dark by day and lit at night."""


@dataclass(frozen=True)
class Facet:
    """A face by its corners: lower left, lower right, upper right and upper left."""

    corners: tuple[Point, Point, Point, Point]

    @staticmethod
    def upright(left: float, right: float, tall: float, foot: float = 0, recedes: float = 0) -> "Facet":
        """One that `recedes` is shorter at its right by that share."""
        rise = tall * recedes
        return Facet(
            ((left, foot), (right, foot - rise * 0.45), (right, foot - tall + rise * 0.55), (left, foot - tall))
        )

    def at(self, across: float, up: float) -> Point:
        (ax, ay), (bx, by), (cx, cy), (dx, dy) = self.corners
        low, high = (
            (ax + (bx - ax) * across, ay + (by - ay) * across),
            (dx + (cx - dx) * across, dy + (cy - dy) * across),
        )
        return low[0] + (high[0] - low[0]) * up, low[1] + (high[1] - low[1]) * up

    def part(self, left: float, low: float, right: float, high: float) -> list[Point]:
        return [self.at(left, low), self.at(right, low), self.at(right, high), self.at(left, high)]

    @property
    def shape(self) -> Shape:
        return shapely.Polygon(self.corners).buffer(0)

    @property
    def size(self) -> Point:
        return math.dist(*self.corners[:2]), math.dist(self.corners[0], self.corners[3])


class Site(Canvas):
    def __init__(self, box: Box, scale: float, snowy: bool) -> None:
        super().__init__(box, scale)
        self.snowy, self.chance = snowy, chance_for(box)
        self.openings: list[Shape] = []
        """Cut right through."""

    def blocks(
        self, facet: Facet, colour: Colour = STONE, light: float = 0, wide: float = 62, high: float = 34
    ) -> None:
        self.fill(facet.shape, lit(colour, light - 0.26), ink=lit(colour, -0.7), ink_width=0.9 / self.scale)
        columns, rows = max(1, facet.size[0] / wide), max(1, round(facet.size[1] / high))
        for row in range(rows):
            left = -self.chance.random() / columns
            while left < 1:
                right = left + self.chance.uniform(0.7, 1.3) / columns
                tint = mix(colour, self.chance.choice(("#a89070", "#8c949c", "#e0d0b0")), 0.16)
                tone = lit(tint, light + self.chance.uniform(-0.08, 0.08) - 0.14 * (1 - row / rows) ** 3)
                start, end = max(0, left + 0.025 / columns), min(1, right - 0.025 / columns)
                self.patch(facet.part(start, (row + 0.08) / rows, end, (row + 1) / rows), tone)
                self.patch(facet.part(start, (row + 0.88) / rows, end, (row + 1) / rows), lit(tone, 0.16))
                left = right

    def wall(self, facet: Facet, light: float = 0) -> None:
        """With battlements."""
        self.blocks(facet, light=light)
        count, rise = max(2, round(facet.size[0] / 150)), 1 + 75 / facet.size[1]
        for merlon in range(count):
            low_left, low_right, high_right, high_left = facet.part(merlon / count, 1, (merlon + 0.6) / count, rise)
            self.blocks(Facet((low_left, low_right, high_right, high_left)), light=light + 0.1)
            if self.snowy:
                self.line([high_left, high_right], SNOW, 22)
        self.line([facet.at(0, 0.9), facet.at(1, 0.9)], "#30283c", 16, 0.3)

    def tower(self, x: float, radius: float, tall: float, roof: Colour | None, peak: float = 2.5) -> None:
        """A round one, with a cone of a roof or with battlements."""
        self.drum(x, radius, 0, tall)
        if roof is None:
            self.flat(slab(x - radius, -tall, radius * 2, 60), "#20203c", 0.35)
            self.drum(x, radius * 1.12, -tall, 110)
            for left, right in ((-1.12, -0.84), (-0.58, -0.16), (0.16, 0.58), (0.84, 1.12)):
                self.blocks(Facet.upright(x + left * radius, x + right * radius, 70, -tall - 110), light=_round(left))
            return
        self.flat(slab(x - radius, -tall, radius * 2, radius * 0.36), "#20203c", 0.4)
        for strip in range(12):
            left, right = (math.sin((step / 12 - 0.5) * math.pi) for step in (strip, strip + 1))
            rim = [(x + side * radius * 1.2, -tall + (1 - side**2) * radius * 0.07) for side in (left, right)]
            top = x, -tall - radius * peak
            colour = mix(roof, SNOW, 0.75) if self.snowy else roof
            self.tiles(Facet((rim[0], rim[1], top, top)), colour, _round(left), bare=True)

    def drum(self, x: float, radius: float, foot: float, tall: float, course: float = 36) -> None:
        self.flat(slab(x - radius, foot - tall, radius * 2, tall).buffer(1 / self.scale), lit(STONE, -0.7))
        rows, count = max(1, round(tall / course)), max(5, round(radius / course * 1.6))
        for row in range(rows):
            for block in range(-1, count):
                shares = (min(1, max(0, (block + step + row % 2 / 2) / count)) for step in (0, 1))
                left, right = (-math.cos(share * math.pi) for share in shares)
                face = Facet.upright(x + left * radius, x + right * radius, tall / rows, foot - tall * row / rows)
                tone = lit(STONE, _round((left + right) / 2) + self.chance.uniform(-0.07, 0.07))
                self.patch(face.part(0, 0, 1, 1), lit(tone, -0.24))
                self.patch(face.part(0.03, 0.09, 0.97, 1), tone)

    def timbered(self, facet: Facet, light: float, bays: int) -> None:
        self.fill(facet.shape, lit(PLASTER, light), lit(PLASTER, light - 0.16), grain=0.05, pool=0.2, pool_width=20)
        low_left, low_right, high_right, high_left = facet.part(0, 0, 1, 0.13)
        self.blocks(Facet((low_left, low_right, high_right, high_left)), light=light - 0.1, wide=36, high=16)
        beams: list[tuple[float, float, float, float]] = [
            (bay / bays, 0.13, bay / bays, 1) for bay in range(bays + 1)
        ] + [(0, up, 1, up) for up in (0.15, 0.42, 0.97)]
        beams += [(0, 0.45, 0.8 / bays, 0.97), (1, 0.45, 1 - 0.8 / bays, 0.97)]
        self.timber(union(*(rod(13, *facet.at(a, b), *facet.at(c, d)) for a, b, c, d in beams)), lit(BEAM, light))

    def timber(self, shape: Shape, colour: Colour = BEAM) -> None:
        self.fill(
            shape, colour, grain=0.12, texture="upright wood", bevel=2.5, relief=0.4, ink="#281810", ink_width=0.7
        )

    def thatch(self, facet: Facet) -> None:
        outline = facet.shape.buffer(-22).buffer(44)
        self.flat(shapely.Polygon(facet.part(0.05, -0.24, 0.97, 0)), "#241c38", 0.5, 9)
        self.fill(outline, lit(STRAW, -0.1), lit(STRAW, -0.42), ink="#3c2814", ink_width=1.2)
        for _ in range(int(facet.shape.area / 45 * min(1, self.scale))):
            across, up = self.chance.uniform(-0.02, 1.02), self.chance.uniform(0, 0.93)
            tone = 0.2 - across * 0.22 - (up * 4 % 1) * 0.2 + up * 0.12 + self.chance.uniform(-0.16, 0.16)
            self.line(
                [facet.at(across, up - 0.03), facet.at(across + self.chance.uniform(-0.006, 0.006), up + 0.11)],
                lit(STRAW, tone),
                2.2,
            )
        scallops = [ellipse(*facet.at(step / 10 + 0.05, 0.9), facet.size[0] / 24, 24) for step in range(10)]
        ridge = union(shapely.Polygon(facet.part(-0.02, 0.9, 1.02, 1.06)).buffer(6), *scallops)
        self.fill(ridge, lit(STRAW, 0.05), lit(STRAW, -0.25), grain=0.14, texture="upright wood", ink="#5c4020")
        self._snow_on(facet, 26)

    def tiles(self, facet: Facet, colour: Colour, light: float = 0, bare: bool = False) -> None:
        if not bare:
            self.flat(shapely.Polygon(facet.part(0.04, -0.14, 0.97, 0)), "#241c38", 0.5, 7)
        self.flat(facet.shape.buffer(0.8 / self.scale), lit(colour, light - 0.4))
        columns, rows = max(1, round(facet.size[0] / 32)), max(2, round(facet.size[1] / 30))
        for row in range(rows):
            for column in range(-1, columns):
                left, right = (min(1, max(0, (column + step + row % 2 / 2) / columns)) for step in (0.03, 0.97))
                tone = lit(colour, light + self.chance.uniform(-0.1, 0.1) + row / rows * 0.12)
                self.patch(facet.part(left, (row + 0.14) / rows, right, (row + 1) / rows), tone)
        if not bare:
            self._snow_on(facet, 9)

    def _snow_on(self, facet: Facet, thick: float) -> None:
        if self.snowy:
            lumps = [
                ellipse(*facet.at(step / 16, 0.17), facet.size[0] / 20, self.chance.uniform(6, 24))
                for step in range(17)
            ]
            blanket = union(shapely.Polygon(facet.part(0, 0.2, 1, 1.02)).buffer(thick), *lumps).buffer(8).buffer(-8)
            self.fill(blanket, SNOW, "#d4def0", grain=0.012, bevel=14, relief=0.25, ink="#8c9cc0")

    def arch(
        self, x: float, foot: float, wide: float, tall: float, colour: Colour = PANE, surround: float = 12
    ) -> Shape:
        opening = union(
            slab(x - wide / 2, foot - tall + wide / 2, wide, tall - wide / 2),
            ellipse(x, foot - tall + wide / 2, wide / 2),
        )
        frame = opening.buffer(surround) & slab(x - wide * 9, foot - tall * 9, wide * 18, tall * 9 + 3)
        self.fill(frame, lit(STONE, 0.2), grain=0.06, ink=lit(STONE, -0.55))
        self.flat(opening, colour)
        return opening

    def door(self, x: float, wide: float, tall: float, colour: Colour = "#8c5830", surround: float = 10) -> None:
        opening = self.arch(x, 0, wide, tall, "#281810", surround)
        for plank in range(6):
            board = slab(x - wide / 2 + wide * plank / 6, -tall, wide / 6 * 0.92, tall) & opening.buffer(-2)
            self.fill(board, lit(colour, -0.35), lit(colour, plank % 2 * 0.08), grain=0.1, texture="upright wood")
        for up in (0.22, 0.62):
            self.line([(x - wide / 2, -tall * up), (x + wide / 2, -tall * up)], "#302c34", tall / 36)
        self.dot(x + wide * 0.3, -tall * 0.42, 3.5, "#e2b040")

    def casement(self, x: float, y: float, wide: float = 62, tall: float = 60) -> None:
        for side in (-1, 1):
            self.timber(slab(x + side * wide * 0.76 - wide * 0.2, y - tall / 2, wide * 0.4, tall), "#4c7860")
        self.timber(slab(x - wide / 2 - 5, y - tall / 2 - 5, wide + 10, tall + 12))
        self.flat(slab(x - wide / 2, y - tall / 2, wide, tall), PANE)
        self.flat(union(rod(4, x, y - tall / 2, x, y + tall / 2), rod(4, x - wide / 2, y, x + wide / 2, y)), BEAM)

    def ivy(self, x: float, y: float, wide: float, tall: float, leaf: float = 9) -> None:
        """Stems that wander up from x, y, or hang from it if `tall` is negative."""
        chance = self.chance
        for _ in range(7):
            across, drift = chance.uniform(-0.6, 0.6) * wide, chance.uniform(-0.3, 0.3)
            for step in range(int(abs(tall) / leaf * chance.uniform(0.3, 1))):
                drift = drift * 0.9 + chance.uniform(-0.3, 0.3)
                across += drift * leaf
                for _ in range(2):
                    at = (
                        x + across + chance.gauss(0, leaf * 0.9),
                        y - math.copysign(step, tall) * leaf + chance.gauss(0, leaf),
                    )
                    self.dot(at[0] + leaf * 0.3, at[1] + leaf * 0.4, leaf * 0.8, "#101c20", 0.5)
                    self.dot(
                        *at,
                        leaf * chance.uniform(0.6, 0.9),
                        mix("#245034", "#80ac48", chance.random() ** 2),
                        tall=leaf * 0.6,
                    )

    def cutout(self, zoom: float) -> Cutout:
        pixels = np.asarray(self.finish(1), np.float32).copy()
        panes = ((np.minimum(pixels[..., 0], pixels[..., 2]) - pixels[..., 1] - 40) / 180).clip(0, 1)
        pixels[..., :3] += ((44, 44, 66) - pixels[..., :3]) * np.minimum(1, panes * 4)[..., None]
        if self.openings:
            pixels[..., 3] *= 1 - self.coverage(union(*self.openings))
        foot = -self.box[0] * self.scale, -self.box[1] * self.scale
        windows: Image.Image = as_picture(panes * 255)
        return Cutout(as_picture(pixels), foot, windows).resized(zoom / self.scale).trimmed()


def _round(side: float) -> float:
    """The light on a cylinder, from -1 at its left to 1 at its right."""
    return 0.06 - 0.24 * side - 0.24 * side**2


def built(*box: float) -> Callable[[Callable[Concatenate[Site, Options], None]], Callable[Options, Subject]]:
    """Makes a subject of a building that keeps within left, top, right and bottom."""
    left, top, right, bottom = box

    def decorate(build: Callable[Concatenate[Site, Options], None]) -> Callable[Options, Subject]:
        @functools.wraps(build)
        def subject(*args: Options.args, **options: Options.kwargs) -> Subject:
            def paint(zoom: float, season: Season) -> Cutout:
                finer = 2 if zoom * (right - left) < 700 else 1.25
                site = Site((left, top, right, bottom), zoom * finer, season == "winter")
                build(site, *args, **options)
                return site.cutout(zoom)

            return Subject(paint, -top)

        return subject

    return decorate
