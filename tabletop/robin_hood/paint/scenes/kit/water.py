"""Water and ice, which mirror what has been painted behind them."""

import numpy as np
import shapely
from shapely import affinity

from tabletop.paint import noise
from tabletop.paint.colour import rgb
from tabletop.robin_hood.paint.portraits.strokes import area, stroke
from tabletop.robin_hood.paint.scenes.kit import land
from tabletop.robin_hood.paint.scenes.kit.painting import COLUMNS, HEIGHT, ROWS, WIDTH, Painting, cover_of


def water(p: Painting, outline: str, frozen: bool = False, rough: float = 1) -> None:
    shape = shapely.union_all(shapely.get_parts(area(outline)))
    cover, shore = cover_of(shape, 0.7), shape.bounds[1]
    waves = land.mottling(p, 40) * 0.6 + p.clouds(70, 5, 2) * 0.5
    near = ((ROWS - shore) / (HEIGHT - shore)).clip(0, 1)
    sway = waves * (0.25 if frozen else rough) * (0.25 + near)
    rows = (2 * shore - ROWS - 4 + sway * 13).clip(0, shore).astype(np.int32)
    mirrored = p.pixels[rows, (COLUMNS + sway * 8).clip(0, WIDTH - 1).astype(np.int32)]
    own = rgb("#a4c8e0" if frozen else "#2c7090") * rgb(p.hour.ambient)
    colour = mirrored + (own - mirrored) * (0.2 + near * 0.36 + 0.14 * frozen)[..., None]
    sunward = np.exp(-(((COLUMNS - p.sun[0]) / (50 + near * 150)) ** 2))
    if frozen:
        drifted = noise.smoothstep(0.3, 1.6, (land.mottling(p, 260) + waves * 0.2).astype(np.float32))[..., None]
        colour += (rgb("#f4f6fc") * p.ground_light - colour) * drifted * 0.8
        glints = sunward * 0.3
    else:
        glints = noise.smoothstep(0.9, 1.4, (waves + sunward * 0.8).astype(np.float32)) * (0.2 * rough + sunward * 0.6)
    colour += (rgb(p.hour.glow) - colour) * glints[..., None]
    lip = cover_of(affinity.translate(shape, 0, -3).buffer(1), 1)
    p.cover(lip * 0.7, rgb("#7484ac" if p.season == "winter" else "#3c3420") * rgb(p.hour.ambient))
    p.cover(cover, colour)
    p.grassy *= 1 - cover
    if frozen:
        _cracks(p, shape)
    land.verge(p, shape, 1.5)


def _cracks(p: Painting, ice: shapely.Geometry) -> None:
    chance = p.chance("cracks")
    for _ in range(16):
        x, y = chance.uniform(0, WIDTH), chance.uniform(p.horizon + 90, HEIGHT)
        zoom = p.zoom(y)
        steps = [f"{x + step * 26 * zoom},{y + chance.uniform(-5, 5) * zoom}!" for step in range(5)]
        crack = stroke(1 + zoom * 0.5, " ".join(steps))
        if shapely.contains(ice, crack.envelope):
            p.wash(crack, rgb("#ffffff") * rgb(p.hour.ambient), 0.7)
