"""The Factory: halls, a domed engine house and smoking chimneys."""

from tabletop.paint.canvas import Canvas
from tabletop.paint.colour import lit
from tabletop.paint.facades import Facade
from tabletop.paint.noise import chance_for
from tabletop.paint.shapes import Shape, ellipse, placed, polygon, rod, slab, union
from tabletop.scythe.paint.landscape.buildings import LAMPLIGHT, SLATE, courses, tank
from tabletop.scythe.paint.landscape.painting import INK, SHADOW

BRICK, STONE, COPPER, IRON = "#a05838", "#a89880", "#58a08c", "#3c4048"
CHIMNEYS = ((-104, 132), (-68, 172), (70, 160), (106, 120))
"""Each chimney's distance from the Factory's middle, and its height."""


def factory(canvas: Canvas, x: float, y: float) -> None:
    _yard(canvas, x, y)
    for across, height in CHIMNEYS:
        smoke(canvas, x + across, y - 10 - height, 1.15)
    for across, height in CHIMNEYS:
        _chimney(canvas, x + across, y - 10, height)
    _engine_house(canvas, x, y - 4)
    for side in (-1, 1):
        _hall(canvas, x + side * 88, y + 42, side)
    _gatehouse(canvas, x, y + 58)
    for across, down, radius in ((-112, 62, 11), (-88, 72, 9), (104, 66, 12)):
        tank(canvas, x + across, y + down, radius, "#8c9090")


def outline(x: float, y: float) -> Shape:
    """The dome and chimneys, which the grid passes behind."""
    return union(
        ellipse(x, y - 84, 49, 52), *(slab(x + across - 10, y - 10 - height, 20, height) for across, height in CHIMNEYS)
    )


def smoke(canvas: Canvas, x: float, y: float, size: float) -> None:
    chance = chance_for("smoke", x, y)
    for puff in range(22):
        age = puff / 22
        radius = size * (5 + 19 * age) * chance.uniform(0.8, 1.2)
        left = x + size * (96 * age**1.6 + chance.uniform(-7, 7) * age)
        top = y - size * (4 + 58 * age**0.7 + chance.uniform(-9, 9) * age)
        thick, soft = 0.62 * (1 - age) ** 1.3, size * (1 + age * 4)
        canvas.flat(ellipse(left, top, radius, radius * 0.8), "#68666c", thick, soft)
        canvas.flat(
            ellipse(left - radius * 0.25, top - radius * 0.25, radius * 0.7, radius * 0.55), "#ece4d4", thick, soft
        )


def _yard(canvas: Canvas, x: float, y: float) -> None:
    canvas.flat(ellipse(x + 8, y + 30, 146, 44), SHADOW, 0.5, 6)
    canvas.flat(ellipse(x, y + 76, 84, 30), "#ffa848", 0.55, 12)
    for down in range(62, 122, 6):
        half = 11 + (down - 62) * 0.07
        canvas.line([(x - half, y + down), (x + half, y + down)], "#3c2c20", 2.4)
    for side in (-1, 1):
        canvas.line([(x + side * 7, y + 58), (x + side * 11, y + 122)], "#d8c8b0", 1.6)


def _chimney(canvas: Canvas, x: float, y: float, height: float) -> None:
    shaft = polygon(x - 13, y, x - 7, y - height, x + 7, y - height, x + 13, y)
    canvas.fill(shaft, "#d08858", "#38201c", across=True, grain=0.08, ink=INK)
    for up in range(4, int(height), 5):
        canvas.stroke(shaft & slab(x - 14, y - up, 28, 0.1), INK, 0.5, 0.25)
    for up in (14, 24):
        canvas.fill(shaft & slab(x - 14, y - height + up, 28, 4), "#f4e8cc", "#6c6460", across=True)
    canvas.fill(slab(x - 9.5, y - height - 3, 19, 7, 2), "#7c746c", "#1c1c20", across=True, ink=INK)


def _window(canvas: Canvas, x: float, y: float, width: float, height: float) -> None:
    """An arched window, with the middle of its sill at x, y."""
    pane = rod(width, x, y + width, x, y - height + width / 2) & slab(x - width, y - height - 1, 2 * width, height + 1)
    canvas.flat(pane.buffer(3), "#ff9830", 0.4, 3)
    canvas.fill(pane, "#fff0a8", "#f08c24", ink=INK, ink_width=1.1)
    canvas.line([(x, y), (x, y - height)], INK, 1)
    for share in (0.33, 0.66):
        canvas.line([(x - width / 2, y - height * share), (x + width / 2, y - height * share)], INK, 0.8)


def _engine_house(canvas: Canvas, x: float, y: float) -> None:
    drum = slab(x - 48, y - 82, 96, 90)
    courses(canvas, Facade([(x - 48, y + 8), (x + 48, y + 8), (x + 48, y - 82), (x - 48, y - 82)]), STONE, 9, 5)
    for across in range(0, 48, 6):
        canvas.flat(drum & slab(x + across, y - 90, 50, 100), SHADOW, 0.1)
    for across, width in ((-37, 7), (-20, 10), (0, 11), (20, 10), (37, 7)):
        _window(canvas, x + across, y - 46, width, 26)
    dome = ellipse(x, y - 84, 48, 50) & slab(x - 50, y - 140, 100, 56)
    canvas.fill(dome, lit(COPPER, 0.42), lit(COPPER, -0.6), across=True, grain=0.06, bevel=5, ink=INK, ink_width=1.1)
    for reach in (12, 28, 41):
        canvas.stroke(ellipse(x, y - 84, reach, 50).boundary & dome, "#20403c", 1.2, 0.6)
    canvas.fill(slab(x - 53, y - 87, 106, 8, 2), "#e4d4b0", "#5c5450", across=True, ink=INK)
    canvas.fill(slab(x - 8, y - 148, 16, 16), LAMPLIGHT, "#b06820", across=True, ink=INK, ink_width=1.2)
    spire = polygon(x - 12, y - 147, x - 2, y - 157, x, y - 176, x + 2, y - 157, x + 12, y - 147)
    canvas.fill(spire, lit(COPPER, 0.3), lit(COPPER, -0.6), across=True, ink=INK)


def _hall(canvas: Canvas, x: float, y: float, side: int) -> None:
    for bay in range(4):
        left = x - 52 + bay * 26
        ridge, valley = (left, y - 62), (left + 26, y - 44)
        roof = Facade([ridge, valley, (valley[0], valley[1] - 24), (ridge[0], ridge[1] - 24)])
        courses(canvas, roof, lit(SLATE, -0.1 * side), 6, 5)
        canvas.fill(polygon(left, y - 43, *ridge, *valley), lit(BRICK, -0.1), lit(BRICK, -0.35), ink=INK)
        canvas.line([ridge, valley], "#dcd0b4", 1.5)
    courses(
        canvas, Facade([(x - 52, y), (x + 52, y), (x + 52, y - 44), (x - 52, y - 44)]), lit(BRICK, -0.08 - 0.1 * side)
    )
    canvas.fill(slab(x - 53, y - 5, 106, 6), STONE, lit(STONE, -0.5), ink=INK)
    for bay in range(4):
        _window(canvas, x - 39 + bay * 26, y - 10, 13, 28)


def _gatehouse(canvas: Canvas, x: float, y: float) -> None:
    for side in (-1, 1):
        slope = Facade([(x + side * 44, y - 64), (x + side * 44, y - 80), (x, y - 106), (x, y - 90)])
        courses(canvas, slope, lit(SLATE, -0.08 - side * 0.22), 5, 5)
    courses(canvas, Facade([(x - 40, y - 64), (x + 40, y - 64), (x, y - 89), (x, y - 89)]), BRICK)
    courses(canvas, Facade([(x - 40, y), (x + 40, y), (x + 40, y - 64), (x - 40, y - 64)]), BRICK)
    canvas.fill(rod(4, x - 44, y - 63, x, y - 90, x + 44, y - 63), "#e4d4b0", "#847c6c", across=True, ink=INK)
    for side in (-1, 1):
        canvas.fill(slab(x + side * 37 - 5, y - 62, 10, 64), lit(STONE, 0.2), lit(STONE, -0.45), across=True, ink=INK)
    _window(canvas, x, y, 32, 38)
    canvas.flat(ellipse(x, y - 59, 11), IRON)
    canvas.fill(placed(_cog(), x, y - 59, 16), "#f4d884", "#94682c", bevel=1, ink=INK)


def _cog() -> Shape:
    teeth = [placed(slab(-0.13, -1, 0.26, 0.4), 0, 0, turn=turn) for turn in range(0, 360, 36)]
    return union(ellipse(0, 0, 0.76), *teeth) - ellipse(0, 0, 0.34)
