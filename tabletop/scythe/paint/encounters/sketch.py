"""One subject on its own sheet: about 100 units tall, standing on 0,0, in daylight colours."""

import random
from collections.abc import Callable

from tabletop.paint.canvas import Canvas
from tabletop.paint.colour import Colour, lit
from tabletop.paint.shapes import Shape, scatter, slab

REACH, TOP, BOTTOM = 150, -150, 30
# `Painting.put` recognises a flame by its full red and weak blue, and never dims it.
FLAME, EMBER = "#ffd070", "#ff8830"
IRON, SOOT, RUST, BRASS = "#646c68", "#24262a", "#8c4c2c", "#c09848"
TIMBER, STRAW, LINEN, RED, BLUE = "#7c5c3c", "#c4a058", "#ece4d0", "#b03c2c", "#40608c"


class Sketch(Canvas):
    def __init__(self, scale: float, chance: random.Random) -> None:
        super().__init__((-REACH, TOP, REACH, BOTTOM), scale)
        self.chance = chance

    def solid(self, shape: Shape, colour: Colour, roundness: float = 1.5) -> None:
        self.fill(shape, lit(colour, 0.08), lit(colour, -0.3), across=True, bevel=roundness, relief=0.7, grain=0.05)

    def hatch(self, shape: Shape, colour: Colour, count: int, right: float, down: float, width: float = 0.8) -> None:
        """Short strokes, lighter and darker than the colour: straw, bark, stones or rust."""
        for x, y in scatter(self.chance, shape, count):
            length, tone = self.chance.uniform(0.2, 0.6), lit(colour, self.chance.uniform(-0.45, 0.3))
            self.line(
                [(x - right * length, y - down * length), (x + right * length, y + down * length)], tone, width, 0.5
            )

    def rough(self, shape: Shape, colour: Colour, right: float = 0, down: float = 6, width: float = 0.8) -> None:
        self.solid(shape, colour)
        self.hatch(shape.buffer(-1), colour, int(shape.envelope.area / 7), right, down, width)

    def planks(self, shape: Shape, colour: Colour = TIMBER, step: int = 5) -> None:
        left, top, right, bottom = shape.bounds
        for y in range(int(top) - 1, int(bottom) + 1, step):
            board = shape & slab(left, y, right - left, step)
            self.solid(board, lit(colour, self.chance.uniform(-0.2, 0.08)), 0.7)

    def plate(self, shape: Shape, colour: Colour = IRON, roundness: float = 3, panel: int = 17) -> None:
        """Riveted armour, seamed and streaked with rust."""
        self.flat(shape.buffer(0.4), SOOT, 0.8)
        self.fill(shape, lit(colour, 0.16), lit(colour, -0.42), bevel=roundness, relief=0.9, grain=0.07)
        left, top, right, bottom = shape.bounds
        for x in range(int(left) + 3, int(right) - 2, panel):
            self.flat(shape & slab(x, top, 0.6, bottom - top), SOOT, 0.45)
        self.hatch(shape.buffer(-2.5), RUST, int(shape.area / 30), 0, 5, 0.9)
        if shape.area > 900:
            for y in range(int(top) + 11, int(bottom) - 5, 14):
                self.flat(shape & slab(left, y, right - left, 0.6), SOOT, 0.4)
                for left_edge, _y in scatter(self.chance, shape.buffer(-6), 3):
                    self.flat(shape & slab(left_edge, y, 9, 7), self.chance.choice((RUST, SOOT, LINEN)), 0.17)
        seam = shape.buffer(-1.8).boundary
        for along in range(0, int(seam.length) if seam else 0, 4):
            rivet = seam.interpolate(along)
            self.dot(rivet.x, rivet.y, 0.5, lit(colour, 0.5), 0.8)

    def wheel(self, x: float, y: float, radius: float, colour: Colour = TIMBER) -> None:
        rim = slab(x - radius, y - radius, 2 * radius, 2 * radius, radius * 0.99)
        for across, down in ((1, 0), (0, 1), (0.7, 0.7), (0.7, -0.7)):
            ends = [(x + way * across * radius, y + way * down * radius) for way in (-0.9, 0.9)]
            self.line(ends, colour, radius / 8)
        self.solid(rim - rim.buffer(-radius / 5), colour, 0.6)
        self.dot(x, y, radius / 4, SOOT)


Subject = Callable[[Sketch], None]
