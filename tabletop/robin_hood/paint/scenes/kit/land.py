"""Hills, turf, snow and roads, in perspective."""

import functools
from itertools import pairwise

import numpy as np
import shapely

from tabletop.paint import noise
from tabletop.paint.colour import Floats, mix, rgb
from tabletop.paint.shapes import Shape, ellipse, scatter, slab
from tabletop.robin_hood.paint.landscape.seasons.palettes import PALETTES
from tabletop.robin_hood.paint.portraits.strokes import along, area, together
from tabletop.robin_hood.paint.scenes.kit.painting import (
    COLUMNS,
    FOCAL_LENGTH,
    HEIGHT,
    ROWS,
    SHADE,
    WIDTH,
    Painting,
    cover_of,
    graded,
)

TURF = {
    "spring": ("#3c7438", "#5c9840", "#88b84c", "#b8d468"),
    "summer": ("#3c6830", "#648c38", "#98ac44", "#c8c460"),
    "autumn": ("#585c2c", "#888434", "#b8a044", "#d8b860"),
    "winter": ("#b4c4e4", "#d8e0f0", "#f0f2f6", "#fffdf8"),
}
STUBBLE = ("#a47c34", "#c8a048", "#e4c060", "#f4dc88")
_FALLEN = ("#c8641c", "#e8a030", "#a03c1c", "#f0c848")


@functools.cache
def _patches() -> Floats:
    return np.pad(noise.noise(512, 512, 70, 6, seed=11), (0, 512), "symmetric")


def mottling(p: Painting, size: float) -> Floats:
    """Noise that lies flat on the ground, in patches of about `size` centimetres."""
    zoom = np.maximum(ROWS - p.horizon, 6) / p.eye
    start = p.chance(size).randrange(1024)
    across = ((COLUMNS - WIDTH / 2) / zoom * 70 / size + start).astype(np.int32) % 1024
    away = (FOCAL_LENGTH / zoom * 55 / size + start).astype(np.int32) % 1024
    return np.asarray(noise.blur(_patches()[away, across], 1) * np.minimum(1, 0.3 + zoom * size / 200), np.float32)


def under(skyline: str) -> Shape:
    """Everything below a path that runs from left to right."""
    points = along(skyline, 80).tolist()
    return shapely.Polygon([*points, (points[-1][0], HEIGHT + 5), (points[0][0], HEIGHT + 5)])


def hills(p: Painting, tall: float = 90) -> None:
    """Three ridges behind the horizon, the nearer ones fringed with woods."""
    woods = {"autumn": "#7c5428", "winter": "#606880"}.get(p.season, "#28543c")
    band = slice(max(0, int(p.horizon - tall * 1.5)), int(p.horizon + 12))
    fields, rows, pixels = p.clouds(120, 12, 3)[band], ROWS[band], p.pixels[band]
    for index, far in enumerate((0.84, 0.68, 0.52)):
        seed = p.chance("hills", index).getrandbits(32)
        swell, fringe = noise.noise(WIDTH, 2, 420, 2, seed)[:1], noise.noise(WIDTH, 2, 9, 2, seed)[:1]
        crest = p.horizon - tall * (1 - index * 0.36) * (0.7 + swell * 0.24)
        colour = graded(TURF[p.season], 0.55 + np.roll(fields, index * 200, 1) * 0.2)
        stands = np.roll(fields, index * 90, 0) + fringe * 0.16 - (rows - crest - 9) / 60
        wooded = noise.smoothstep(0.5, 0.7, stands.astype(np.float32))
        colour += (rgb(woods) - colour) * wooded[..., None] * 0.7
        colour *= rgb(p.hour.ambient)
        mist = (far + (rows - crest).clip(0, 70) / 70 * 0.1)[..., None]
        cover = (rows - crest + np.abs(fringe) * index * 1.3).clip(0, 1)
        colour += (mix(p.hour.haze, p.hour.sky[1], 0.22) * 0.5 + p.haze * 0.5 - colour) * mist
        pixels += (colour - pixels) * cover[..., None]


def ground(
    p: Painting, dappled: float = 0, colours: tuple[str, ...] = (), pool: tuple[float, float] | None = None
) -> None:
    """From the horizon down. Under trees it is `dappled` with shade, except for a `pool` of sun about a point."""
    shadows = mottling(p, 170) + dappled * 2.2 - 1.5 + ((ROWS - 700) / 140).clip(0) * 0.7
    if pool:
        shadows -= 3 * np.exp(-(((COLUMNS - pool[0]) / 330) ** 2) - ((ROWS - pool[1]) / 95) ** 2)
    shade = noise.smoothstep(-0.5, 0.5, shadows) * p.hour.shadows * (1.1 if dappled else 0.45)
    shade = (shade * (0.7 if p.season == "winter" else 1) + ((ROWS - 620) / 220).clip(0) ** 2 * 0.16)[..., None]
    p.ground_light = (rgb(p.hour.ambient) + rgb(p.hour.key) * 0.22) * (1 - shade * SHADE)
    for lamp in p.lamps:
        away = ((COLUMNS - lamp.x) / lamp.reach) ** 2 + ((ROWS - lamp.foot) / lamp.reach / 0.3) ** 2
        p.ground_light += (1 / (1 + away * 1.8) ** 1.6)[..., None] * rgb(lamp.light) * (1.05, 0.85, 0.8)
    _turf(p, under(f"-5,{p.horizon + 3} 560,{p.horizon + 2} 1125,{p.horizon + 3}"), colours, None)


def bank(p: Painting, outline: str, on: float, shade: float = 0) -> None:
    """Turf that rises within a closed path, as far off as the row `on`."""
    _turf(p, area(outline), (), on, shade)


def _turf(p: Painting, shape: Shape, colours: tuple[str, ...], on: float | None, shade: float = 0) -> None:
    cover, snowy = cover_of(shape), p.season == "winter"
    patches = mottling(p, 300) if on is None else p.clouds(150, 45)
    tone = 0.55 + patches * 0.19
    if snowy:
        drifts = noise.blur(patches, 2)
        tone = 0.66 + patches * 0.07 + (np.roll(drifts, -5, 0) - drifts).clip(-0.9, 0.9) * 0.3
    if on is not None:
        down, right = np.gradient(noise.blur(cover, 26))
        tone = tone - 0.2 + down * 26 + right * (24 if p.sun[0] < WIDTH / 2 else -24)
    colour = lit_ground(p, graded(colours or TURF[p.season], tone) * (1 - shade * SHADE), on)
    p.cover(cover, colour)
    p.turf = np.where(cover[..., None] > 0.5, colour, p.turf)
    if snowy:
        return
    p.grassy = np.maximum(p.grassy, cover)
    chance = p.chance("turf", shape.bounds)
    near = shapely.make_valid(shapely.union_all(shape)) & slab(-5, p.horizon + 22, WIDTH + 10, HEIGHT)
    roots = scatter(chance, near, int(near.envelope.area / 260))
    p.tufts([(x + chance.gauss(0, 3 * p.zoom(y)), y + chance.uniform(-2, 14)) for x, y in roots for _ in range(4)])
    if not colours:
        _strew(p, roots[: len(roots) // (3 if p.season == "autumn" else 5)], patches)


def lit_ground(p: Painting, colour: Floats, on: float | None = None) -> Floats:
    far = rgb([p.far(on or row) for row in range(HEIGHT)])[:, None, None]
    colour = colour * p.ground_light
    return np.asarray(colour + (p.haze - colour) * far, np.float32)


def _strew(p: Painting, places: list[tuple[float, float]], patches: Floats) -> None:
    """Drifts of flowers, or in autumn fallen leaves."""
    colours = _FALLEN if p.season == "autumn" else PALETTES[p.season].petals
    wide, tall = (3.2, 1.3) if p.season == "autumn" else (1.3, 1.0)
    places = [(x, y) for x, y in places if y < HEIGHT and 0 < x < WIDTH and patches[int(y), int(x)] > 0.1]
    for index, (x, y) in enumerate(places):
        zoom, light = min(3, p.zoom(y)), p.ground_light[int(y), int(x)]
        p.wash(ellipse(x, y - zoom * 3, zoom * wide, zoom * tall), rgb(colours[index % len(colours)]) * light, 0.9)


def road(p: Painting, path: str, width: float = 260, ruts: bool = True) -> None:
    """`width` is in centimetres."""
    spine = along(path, 40)
    halves = np.array([p.zoom(y) * width / 2 for y in spine[:, 1]])

    def strip(offset: float, share: float) -> Shape:
        flat = np.minimum(0.3, (spine[:, 1] - p.horizon) / FOCAL_LENGTH)
        discs = [
            ellipse(x + offset * half, y + offset * half * squash, half * share, half * share * squash + 0.4)
            for (x, y), half, squash in zip(spine, halves, flat.clip(0.04), strict=True)
        ]
        return together(together(pair).convex_hull for pair in pairwise(discs))

    _earth(p, strip(0, 1), together([strip(-0.42, 0.07), strip(0.42, 0.07)]) if ruts else None)


def bare_earth(p: Painting, x: float, y: float, wide: float, tall: float) -> None:
    light = p.ground_light[min(int(y), HEIGHT - 1), int(x)]
    p.wash(ellipse(x, y, wide, tall), rgb("#6c5038") * light, 0.9, tall / 4)
    p.grassy *= 1 - cover_of(ellipse(x, y, wide, tall))


def _earth(p: Painting, shape: Shape, ruts: Shape | None) -> None:
    shape = shapely.union_all(shapely.get_parts(shape)) & slab(-20, p.horizon + 2, WIDTH + 40, HEIGHT - p.horizon + 20)
    grit, snowy = mottling(p, 45), p.season == "winter"
    cover = noise.smoothstep(0.3, 0.62, cover_of(shape, 3) * (1 + grit * 0.22))
    tone = 0.6 + grit * 0.11 + mottling(p, 220) * 0.12
    if ruts:
        tone -= cover_of(shapely.union_all(shapely.get_parts(ruts)) & shape, 1.5) * (0.34 + grit * 0.14)
    earth = ("#8c88a0", "#bcbccc", "#e4e4ec") if snowy else ("#8c6840", "#c8a468", "#ecd49c")
    colour = lit_ground(p, graded(earth, tone))
    p.cover(cover, colour)
    p.grassy *= 1 - cover_of(shape.buffer(-3).union(ellipse(0, 0, 1)))
    chance = p.chance("earth", shape.bounds)
    for x, y in scatter(chance, shape & slab(0, 0, WIDTH, HEIGHT - 1), 0 if snowy else 130):
        size, stone = p.zoom(y) * chance.uniform(0.8, 2.6), colour[int(y), int(x)]
        p.wash(ellipse(x + size * 0.4, y + size * 0.3, size * 1.2, size * 0.5), stone * 0.66)
        p.wash(ellipse(x, y, size, size * 0.55), stone * 1.1)
    verge(p, shape)


def verge(p: Painting, shape: Shape, length: float = 1) -> None:
    """Grass that leans over the edge of a road or a river."""
    chance = p.chance("verge", shape.bounds)
    p.tufts(scatter(chance, shape.buffer(7) - shape.buffer(-2), int(shape.envelope.area / 30)), length)


def tracks(p: Painting, path: str, count: int, colour: str = "#8c9cc4", size: float = 9) -> None:
    for step, (x, y) in enumerate(along(path, count).tolist()):
        zoom, side = p.zoom(y), step % 2 * 2 - 1
        light = p.ground_light[min(int(y), HEIGHT - 1), min(max(int(x), 0), WIDTH - 1)]
        print_ = ellipse(x + side * zoom * size, y + side * zoom * 1.5, zoom * size, zoom * size * 0.3)
        p.wash(print_, rgb(colour) * np.maximum(light, 0.9 * rgb(p.hour.ambient)), 0.85, 0.7)
