"""Whatever grows in locks and strands: hair, beards, fur, plumes."""

from itertools import pairwise

import numpy as np

from tabletop.paint.colour import Colour, rgb
from tabletop.paint.noise import chance_for
from tabletop.robin_hood.paint.portraits.brush import Brush
from tabletop.robin_hood.paint.portraits.strokes import Points, along, ribbon, sideways

STEPS = 22
SHARE = np.linspace(0, 1, STEPS)
LOCK = np.interp(SHARE, (0, 0.12, 0.35, 0.65, 0.85, 1), (0.12, 0.7, 1, 0.9, 0.5, 0.03))
STRAND = np.sin(SHARE * np.pi)


def locks(
    brush: Brush,
    colour: Colour,
    guides: str,
    count: int,
    width: float,
    *,
    wave: float = 1.5,
    ragged: float = 0.18,
    ink: float = 0.7,
    shadow: float = 0.7,
) -> Brush:
    """Locks that fan out between guide paths, each of which runs from root to tip."""
    chance = chance_for(guides, count)
    rails = [along(path, STEPS) for path in guides.split(";")]
    solid = int(STEPS * (0.92 - ragged))
    rings = [(np.concatenate([one[1:solid], other[1:solid][::-1]]), 85) for one, other in pairwise(rails)]
    for index in chance.sample(range(count), count):
        place = index / max(1, count - 1) * (len(rails) - 1)
        first = min(int(place), max(0, len(rails) - 2))
        spine = rails[first] + (rails[min(first + 1, len(rails) - 1)] - rails[first]) * (place - first)
        spine = _piece(spine, chance.uniform(0, 0.04), 1 - chance.uniform(0, ragged))
        bend = wave * np.sin(SHARE * 11 + place * 0.8 + chance.uniform(0, 1)) * np.minimum(1, SHARE * 3)
        spine = spine + sideways(spine) * (bend + chance.uniform(-0.4, 0.4) * width * SHARE**3)[:, None]
        widths, level = LOCK * width * chance.uniform(0.75, 1.25), chance.randint(108, 140)
        across = sideways(spine) * widths[:, None]
        rings += [(ribbon(spine, widths + 1.1 * STRAND), 58), (ribbon(spine, widths * 0.9), level - 16)]
        rings.append((ribbon(spine + across * 0.1, widths * 0.55), level + 6))
        gleam = chance.uniform(0.16, 0.24)
        rings.append((ribbon(_piece(spine, gleam, gleam + 0.26), STRAND * width * 0.5), level + 36))
        for offset in (-0.28, -0.08, 0.1, 0.28):
            start = chance.uniform(0.08, 0.36)
            strand = _piece(spine + across * offset, start, start + chance.uniform(0.25, 0.6))
            shine = chance.choice((-38, 30, 45, 66))
            rings.append((ribbon(strand, STRAND * min(width * 0.13, 2.1)), level + shine))
    outlines, shades = zip(*rings, strict=True)
    pixels = np.split(brush.to_pixels(np.concatenate(outlines)), np.cumsum([len(ring) for ring in outlines[:-1]]))
    placed = list(zip(pixels, shades, strict=True))
    mask = brush.drawn([(ring, 255) for ring, _ in placed], 12)
    pattern = brush.drawn(placed, 12).cover / np.maximum(mask.cover, 0.01) * 2 - 1
    pale = float(rgb(colour).min()) > 170
    tone = pattern * (0.7 if pale else 1) + brush.roundness(mask) * 0.8
    return brush.model(mask, tone, colour, "cloth" if pale else "hair", ink, shadow)


def _piece(spine: Points, start: float, end: float) -> Points:
    stops = start + (end - start) * SHARE
    return np.array([np.interp(stops, SHARE, spine[:, 0]), np.interp(stops, SHARE, spine[:, 1])]).T


def plume(brush: Brush, colour: Colour, path: str, width: float = 30) -> None:
    """A feather from its quill to its tip."""
    spine = along(path, STEPS)
    reach = sideways(spine) * (np.sin(SHARE**1.2 * 2.7 + 0.15) * width / 2)[:, None]
    for side in (1, -1):
        barbs = [
            (spine[step], spine[step + 2] + reach[step + 2] * side * 0.7, spine[step + 4] + reach[step + 2] * side)
            for step in range(0, STEPS - 4, 2)
        ]
        barbs.append((spine[-5], spine[-3], spine[-1] * 2 - spine[-2]))
        guides = ";".join(" ".join(f"{x:.0f},{y:.0f}" for x, y in barb) for barb in barbs)
        locks(brush, colour, guides, 17, 9, wave=0, ragged=0.08, shadow=0.4)
    brush.line(path, 2.6, "#fff0d0", 0.75)


def plait(brush: Brush, colour: Colour, path: str, width: float, tie: Colour) -> None:
    count = int(np.hypot(*np.diff(along(path), axis=0).T).sum() / (width * 0.42))
    spine = along(path, count)
    across = sideways(spine) * width / 2
    x, y = spine[-1].round()
    tuft = f"{x - 4},{y - 8} {x - 14},{y + 16} {x - 14},{y + 42}; {x + 4},{y - 8} {x + 14},{y + 16} {x + 10},{y + 44}"
    locks(brush, colour, tuft, 4, 13)
    for step in range(count - 3, -1, -1):
        side = across[step] * (1 if step % 2 else -1) * (1 - 0.3 * step / count)
        points = (
            spine[step] + side * 0.4,
            spine[step + 1] + side * 0.55,
            spine[step + 2] * 1.5 - spine[step + 1] / 2 - side * 0.4,
        )
        guide = " ".join(f"{x:.0f},{y:.0f}" for x, y in points)
        locks(brush, colour, guide, 1, width * 0.62, wave=0, ragged=0, shadow=0.4)
    brush.form(f"{x - 12},{y - 6} {x + 12},{y - 7} {x + 12},{y + 4} {x - 12},{y + 5}", tie, shadow=0.3)
