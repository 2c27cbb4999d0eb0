"""What is printed over the landscape: the grid, tunnels, yields and encounters."""

import shapely
from PIL import Image

from tabletop.core.folders import ART
from tabletop.paint.canvas import Canvas
from tabletop.paint.shapes import Shape, ellipse, placed, polygon, rod, rounded, slab, star, union
from tabletop.scythe.paint.landscape.factory import outline
from tabletop.scythe.paint.landscape.mountains import rock
from tabletop.scythe.paint.landscape.painting import INK, SHADOW, Painting
from tabletop.scythe.paint.landscape.survey import RIVER_WIDTH, hexagon
from tabletop.scythe.paint.layout import centre
from tabletop.scythe.rules.content.hexes import Hex
from tabletop.scythe.rules.content.map import Map, Terrain

SPRITES = ART / "scythe" / "sprites"
YIELDS: dict[Terrain, str] = {
    "farm": "food",
    "forest": "wood",
    "mountain": "metal",
    "tundra": "oil",
    "village": "worker",
}
YIELD_AT, TUNNEL_AT, MOUTH_AT, ENCOUNTER_AT = (0, 104), (-122, 22), (-66, 58), (118, -30)
"""Where the marks are printed, from the centre of their hex."""
RADIUS = 27
CREAM = "#f4ecd0"


def printed_over(map: Map, hex: Hex) -> Shape:
    """Where nothing should be built, because a mark will cover it."""
    x, y = centre(hex)
    places = [YIELD_AT]
    if hex in map.tunnels:
        places += [TUNNEL_AT, (MOUTH_AT[0], MOUTH_AT[1] - 14)]
    if hex in map.encounters:
        places.append(ENCOUNTER_AT)
    return union(*(ellipse(x + right, y + down, RADIUS) for right, down in places))


def grid(painting: Painting, strength: float) -> None:
    edges = union(*(hexagon(hex).boundary for hex in painting.survey.map.terrain))
    lines = shapely.line_merge(edges) - painting.survey.rivers - outline(*centre(painting.survey.map.factory))
    painting.canvas.stroke(lines, "#1c1810", 8, 0.5 * strength)
    painting.canvas.stroke(lines, CREAM, 3, strength)


def tunnels(painting: Painting) -> None:
    for hex in painting.survey.map.tunnels:
        x, y = centre(hex)
        dry = (hexagon(hex) - painting.survey.courses.buffer(RIVER_WIDTH / 2 + 4)).buffer(-5)
        border = dry - dry.buffer(-6)
        painting.canvas.flat(border.buffer(1.3), "#38140c", 0.7)
        painting.canvas.flat(border, "#cc3420")
        _tunnel_mouth(painting.canvas, x + MOUTH_AT[0], y + MOUTH_AT[1])


def _tunnel_mouth(canvas: Canvas, x: float, y: float) -> None:
    canvas.flat(ellipse(x + 8, y, 34, 9), SHADOW, 0.4, 3)
    mound = rounded(-29, 0, -23, -20, -8, -34, 12, -32, 25, -18, 30, 0, 0, 2)
    canvas.fill(placed(mound, x, y), "#b4a88c", "#54545c", across=True, grain=0.1, bevel=3, ink=INK)
    canvas.fill(slab(x - 10, y - 21, 20, 23), "#08080c", "#282018")
    frame = union(rod(4, -11, 1, -10, -21), rod(4, 11, 1, 10, -21), rod(4.5, -14, -22, 14, -22))
    canvas.fill(placed(frame, x, y), "#c89858", "#7c5430", ink=INK)
    for down in (1, 6, 11):
        canvas.line([(x - 8 + down * 0.6, y + down), (x + 9 + down * 0.8, y + down)], "#48341c", 2)
    for side in (-1, 1):
        canvas.line([(x + side * 3, y - 5), (x + 9 + side * 6, y + 14)], "#d0ccc0", 1.3)
        rock(canvas, x + side * 23, y + 2, 6)


def badges(picture: Image.Image, map: Map) -> None:
    """Paste the badges on the finished picture, so that they keep their full colour."""
    medallions = {terrain: _medallion(name, "#5c5c50") for terrain, name in YIELDS.items()}
    tunnel, rose = _medallion("tunnel", "#b03c28"), _compass_rose()
    marks = [(hex, YIELD_AT, medallions[terrain]) for hex, terrain in map.terrain.items() if terrain in YIELDS]
    marks += [(hex, TUNNEL_AT, tunnel) for hex in map.tunnels]
    marks += [(hex, ENCOUNTER_AT, rose) for hex in map.encounters]
    for hex, (right, down), mark in marks:
        x, y = centre(hex)
        picture.paste(mark, (round(x + right - mark.width / 2), round(y + down - mark.height / 2)), mark)


def _medallion(sprite: str, field: str) -> Image.Image:
    canvas = Canvas((-36, -36, 36, 36), 3)
    canvas.shadow(ellipse(0, 0, RADIUS), 1.5, 2.5, 2, 0.6)
    canvas.fill(ellipse(0, 0, RADIUS - 1), "#e8d4a0", "#806840", bevel=1, ink="#14100c", ink_width=1)
    canvas.fill(ellipse(0, 0, RADIUS - 4), field, pool=0.5, pool_width=6, ink="#14100c")
    with Image.open(SPRITES / f"{sprite}.webp") as icon:
        canvas.paste(icon.convert("RGBA").resize((126, 126), Image.Resampling.LANCZOS), -21, -21)
    return canvas.finish(3)


def _compass_rose() -> Image.Image:
    canvas = Canvas((-30, -30, 30, 30), 3)
    canvas.flat(ellipse(0, 0, 25), INK, 0.34, 1)
    canvas.stroke(ellipse(0, 0, 19), CREAM, 1.4, 0.7)
    canvas.flat(placed(star(0, 0, 16, 4, 0.3), 0, 0, turn=45), CREAM, 0.55)
    for turn in range(0, 360, 90):
        canvas.flat(placed(polygon(0, 0, 0, -26, -5, -5), 0, 0, turn=turn), CREAM, 0.85)
        canvas.flat(placed(polygon(0, 0, 0, -26, 5, -5), 0, 0, turn=turn), "#a08c60", 0.85)
    return canvas.finish(3)
