"""What a season strews on the open ground. All of it is small and flat, so that none is taken for an obstacle."""

import math

from tabletop.paint.canvas import Canvas
from tabletop.paint.colour import lit
from tabletop.paint.noise import chance_for
from tabletop.paint.shapes import Shape
from tabletop.robin_hood.paint.landscape.painting import Painting, sprinkle

LEAVES = ("#ff7828", "#ffa830", "#e05020", "#ffd848", "#d08030")


def spring_flowers(canvas: Canvas, painting: Painting, meadow: Shape) -> None:
    """Bluebells in the shade, which turns their pink to blue, and daffodils round the clearings."""
    chance = chance_for("spring")
    for x, y in sprinkle(chance, (meadow - painting.sun).buffer(-3), 1.5):
        # Slow waves gather them into drifts.
        if math.sin(x / 19 + 2 * math.sin(y / 23)) * math.sin(y / 13 + x / 47) > chance.uniform(0.1, 1.3):
            canvas.line([(x, y), (x - 0.2, y + 1.3)], "#4c8838", 0.25)
            canvas.dot(x, y, chance.uniform(0.3, 0.5), chance.choice(["#ffb0e8", "#ffe0ff", "#f0a0d8"]), tall=0.6)
    for x, y in sprinkle(chance, meadow.buffer(-3) & (painting.sun.buffer(-2) - painting.sun.buffer(-13)), 13):
        for _ in range(chance.randint(4, 9)):
            left, top = chance.gauss(x, 2), chance.gauss(y, 1.2)
            canvas.line([(left, top), (left + 0.2, top + 1.9)], "#3c7830", 0.3)
            canvas.dot(left, top, 0.62, "#ffec50")
            canvas.dot(left, top, 0.26, "#f09018")


def fallen_leaves(canvas: Canvas, painting: Painting, meadow: Shape) -> None:
    """Thick under the trees, and thin on the roads."""
    chance = chance_for("autumn")
    for ground, spacing in (
        (painting.open_ground, 4.4),
        (meadow & painting.forest.buffer(16), 2.8),
        (meadow & painting.forest.buffer(6), 1.7),
    ):
        for x, y in sprinkle(chance, ground, spacing):
            heading, length = chance.uniform(0, math.pi), chance.uniform(0.6, 1.15)
            right, down = length * math.cos(heading), length * math.sin(heading) * 0.7
            sides = (x - down * 0.6, y + right * 0.5), (x + down * 0.6, y - right * 0.5)
            canvas.patch([(x - right, y - down), sides[0], (x + right, y + down), sides[1]], chance.choice(LEAVES))


def snowfield(canvas: Canvas, painting: Painting, meadow: Shape) -> None:
    """Ripples that the wind has left, dry tufts, and glitter."""
    chance, blades = chance_for("snow"), painting.palette.blades
    for x, y in sprinkle(chance, meadow.buffer(-4), 20):
        half, bow = chance.uniform(2, 6), chance.uniform(0.3, 1)
        ripple = [(x + half * step / 3, y + bow * (step / 3) ** 2 - step * 0.2) for step in range(-3, 4)]
        canvas.line([(left, top + 0.6) for left, top in ripple], "#98acd4", 0.8, 0.2)
        canvas.line(ripple, "#ffffff", 0.5, 0.55)
    verge = meadow & painting.forest.buffer(8)
    for x, y in sprinkle(chance, meadow.buffer(-2), 13) + sprinkle(chance, verge, 7):
        canvas.dot(x + 0.3, y + 0.1, 1.4, "#98acd4", 0.4, 0.45)
        for _ in range(5):
            lean = chance.uniform(-1.5, 1.5)
            canvas.line([(x + lean / 3, y), (x + lean, y - chance.uniform(1, 2.8))], chance.choice(blades[:3]), 0.22)
    for x, y in sprinkle(chance, meadow, 4):
        canvas.dot(x, y, chance.uniform(0.12, 0.3), "#ffffff")


def trodden_snow(canvas: Canvas, painting: Painting, bare: Shape) -> None:
    """Slush, with no line of prints that could be taken for a story's trail."""
    chance = chance_for("slush")
    for x, y in sprinkle(chance, bare, 3):
        canvas.dot(x, y, chance.uniform(0.5, 1.6), "#f4f6fc", chance.uniform(0.2, 0.6), chance.uniform(0.3, 0.6))
    for x, y in sprinkle(chance, bare.buffer(-1), 3.6):
        canvas.dot(x, y, 0.65, lit("#7c7078", chance.uniform(-0.2, 0.2)), 0.35, 0.35)
