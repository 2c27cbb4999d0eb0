"""What passes over the ground without blocking it: tree bridges, ropes and smoke."""

import math

from shapely import LineString, MultiPoint

from tabletop.paint.canvas import Canvas
from tabletop.paint.colour import lit
from tabletop.paint.noise import chance_for
from tabletop.paint.shapes import Point, ellipse, placed, rod, slab, taper
from tabletop.robin_hood.paint.landscape.houses import chimney_top
from tabletop.robin_hood.paint.landscape.materials import inked
from tabletop.robin_hood.paint.landscape.painting import INK, Cutout, Painting
from tabletop.robin_hood.paint.landscape.seasons import snow
from tabletop.robin_hood.paint.landscape.trees import bough
from tabletop.robin_hood.rules.schema.map import Crossing, Platform
from tabletop.robin_hood.rules.schema.scenery import House, Prop

PLANK = "#b88e54"
ROPE = "#ecd8a4"
DECK_RADIUS = 11.5


def overhead(painting: Painting) -> list[Cutout]:
    """Everything that hangs above the board, in the order that it is pasted."""
    platforms = {platform.id: platform for platform in painting.map.platforms}
    links = {tuple(sorted((start.id, end))) for start in platforms.values() for end in start.links if end in platforms}
    cutouts = [_rope(painting, crossing) for crossing in painting.map.crossings]
    cutouts += [_ladder(painting, platform) for platform in platforms.values()]
    cutouts += [_walkway(painting, platforms[start].at, platforms[end].at) for start, end in sorted(links)]
    for platform in platforms.values():
        cutouts += [_deck(painting, platform), *_boughs(painting, platform)]
    for thing in painting.map.scenery:
        if isinstance(thing, House) and thing.chimney:
            cutouts.append(_smoke(painting, *chimney_top(thing)))
        elif isinstance(thing, Prop) and thing.picture == "kiln":
            cutouts.append(_smoke(painting, thing.at[0], thing.at[1] - 6 * thing.scale))
    return cutouts


def _rungs(start: Point, end: Point, spacing: float, half: float, sag: float = 0) -> list[tuple[Point, Point]]:
    """Evenly spaced bars across the way from start to end."""
    length = max(spacing, math.dist(start, end))
    right, down, count = end[0] - start[0], end[1] - start[1], round(length / spacing)
    dx, dy = -down / length * half, right / length * half
    shares = [step / count for step in range(count + 1)]
    middles = [(start[0] + right * share, start[1] + down * share) for share in shares]
    # A span that runs up the page would hide its sag, so it swings a little to the east as well.
    dips = [sag * math.sin(share * math.pi) for share in shares]
    middles = [(x + dip * abs(down) / length, y + dip) for (x, y), dip in zip(middles, dips, strict=True)]
    return [((x - dx, y - dy), (x + dx, y + dy)) for x, y in middles]


def _cord(canvas: Canvas, points: list[Point], width: float, colour: str = ROPE) -> None:
    canvas.line(points, INK, width + 0.45, 0.85)
    canvas.line(points, colour, width)


def _walkway(painting: Painting, start: Point, end: Point) -> Cutout:
    chance, canvas = chance_for(start, end), painting.canvas(MultiPoint([start, end]), 24)
    planks = _rungs(start, end, 2.2, 4.2, sag=5)
    canvas.shadow(LineString([plank[0] for plank in planks]).buffer(3), 5, 9, 1.5, 0.35)
    for side in (0, 1):
        _cord(canvas, [plank[side] for plank in planks], 0.4, PLANK)
    for left, right in planks:
        askew = right[0] + chance.uniform(-0.4, 0.4), right[1] + chance.uniform(-0.4, 0.4)
        canvas.line([left, askew], INK, 2.1)
        canvas.line([left, askew], lit(PLANK, chance.uniform(-0.25, 0.22)), 1.55)
    for side in (0, 1):
        rail = [(plank[side][0], plank[side][1] - 3.6) for plank in planks]
        for x, y in rail[::3]:
            canvas.line([(x, y), (x, y + 3.6)], ROPE, 0.3)
        _cord(canvas, rail, 0.45)
    return painting.cutout(canvas, 0)


def _ladder(painting: Painting, platform: Platform) -> Cutout:
    canvas = painting.canvas(MultiPoint([platform.at, platform.ladder]), 8)
    rungs = _rungs(platform.at, platform.ladder, 3, 2.4)
    canvas.shadow(LineString([platform.at, platform.ladder]).buffer(2.6), 0.8, 0.8, 0.8, 0.35)
    for rung in rungs[:-1]:
        _cord(canvas, list(rung), 0.6, "#dcb878")
    for side in (0, 1):
        _cord(canvas, [rung[side] for rung in rungs], 0.7, PLANK)
    return painting.cutout(canvas, 0)


def _deck(painting: Painting, platform: Platform) -> Cutout:
    chance, (x, y) = chance_for(platform.at), platform.at
    floor = ellipse(x, y, DECK_RADIUS + 1.5, DECK_RADIUS)
    canvas, turn = painting.canvas(floor, 10), chance.uniform(-20, 20)
    canvas.shadow(floor.buffer(1), 1.5, 3, 1.5, 0.65)
    inked(canvas, placed(floor, 0, 1.5), "#5a3c20")
    for step in range(-5, 5):
        plank = placed(slab(-16, step * 2.5, 32, 2.3), x, y, turn=turn) & floor.buffer(chance.uniform(-0.3, 0.9))
        colour = lit(PLANK, chance.uniform(-0.15, 0.25))
        canvas.fill(plank, colour, grain=0.08, texture="wood", ink=INK, ink_width=0.2)
    if painting.snowy:
        snow.drift(canvas, floor - ellipse(x + 0.5, y + 2.5, DECK_RADIUS, DECK_RADIUS - 1))
    angles = [math.pi + step * math.pi / 5 for step in range(6)]
    posts = [(x + (DECK_RADIUS + 1) * math.cos(angle), y + DECK_RADIUS * math.sin(angle)) for angle in angles]
    for left, top in posts:
        inked(canvas, rod(1, left, top, left, top - 4), "#84603a")
    _cord(canvas, [(left, top - 3.4) for left, top in posts], 0.45)
    return painting.cutout(canvas, 0)


def _boughs(painting: Painting, platform: Platform) -> list[Cutout]:
    """Leaves over the deck's rim, clear of the ladder, so that it sits in its tree."""
    (x, y), (foot_x, foot_y) = platform.at, platform.ladder
    angles = [math.atan2(foot_y - y, foot_x - x) + turn for turn in (-1.1, 1.1)]
    return [bough(painting, x + 16 * math.cos(angle), y + 14 * math.sin(angle), 6) for angle in angles]


def _rope(painting: Painting, crossing: Crossing) -> Cutout:
    """A knotted rope over the wall, with a coil on the ground at each end."""
    canvas = painting.canvas(MultiPoint(crossing.ends), 12)
    knots = [knot for knot, _ in _rungs(*crossing.ends, 3.5, 0)]
    knots = [(x + math.sin(step * 0.9) * 0.7, y + math.cos(step * 0.9) * 0.7) for step, (x, y) in enumerate(knots)]
    for x, y in crossing.ends:
        turns = [(0.6 + step * 0.055, step * math.pi / 8) for step in range(52)]
        _cord(canvas, [(x + out * math.cos(angle), y + out * 0.75 * math.sin(angle)) for out, angle in turns], 0.5)
    _cord(canvas, knots, 0.7, "#c89450")
    for x, y in knots[1:-1]:
        inked(canvas, ellipse(x, y, 0.7), ROPE)
    return painting.cutout(canvas, 0)


def _smoke(painting: Painting, x: float, y: float) -> Cutout:
    plume = placed(taper(1.2, 6, 0, -1, 1.6, -6, 7, -10, 11, -17), x, y, 1.35 if painting.snowy else 1)
    canvas = painting.canvas(plume, 5)
    if painting.snowy:  # every hearth is stoked, and white smoke would be lost against the snow
        canvas.flat(placed(plume, 0.6, 0.5), "#686878", 0.5, 0.9)
    canvas.flat(plume.buffer(-0.7) if painting.snowy else plume, "#f4f0e6", 0.4, 1.2)
    return painting.cutout(canvas, 0)
