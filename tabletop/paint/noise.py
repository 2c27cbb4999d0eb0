"""Seeded chance and noise, blur, and the grain of paper and wood."""

import functools
import random
from typing import Literal

import numpy as np
from PIL import Image

from tabletop.paint.colour import Floats

Texture = Literal["paper", "wood", "upright wood"]


def chance_for(*subject: object) -> random.Random:
    """Each thing has chance of its own, so that changing one repaints no other.

    The seed is the subject's `repr`, so renaming its class or a field does repaint it.
    """
    return random.Random(repr(subject))


def noise(width: int, height: int, size: float, octaves: int = 4, seed: int = 0, tall: float | None = None) -> Floats:
    """Cloudy noise of unit deviation whose largest features are `size` wide and `tall` high, in pixels."""
    chance = np.random.default_rng(seed)
    total = np.zeros((height, width), np.float32)
    for octave in range(octaves):
        rows = int(height / max(1, (tall or size) / 2**octave)) + 2
        columns = int(width / max(1, size / 2**octave)) + 2
        coarse = Image.fromarray(chance.standard_normal((rows, columns)).astype(np.float32))
        total += np.asarray(coarse.resize((width, height), Image.Resampling.BICUBIC)) * np.float32(0.62**octave)
    return np.asarray(total / total.std(), np.float32)


def blur(field: Floats, radius: float) -> Floats:
    """Two box blurs each way. Pillow's own blurs do not take floats."""
    reach = max(1, int(radius))
    span = 2 * reach + 1
    for _ in range(4):
        sums = np.cumsum(np.pad(field, ((reach + 1, reach), (0, 0)), "edge"), 0, dtype=np.float32)
        field = ((sums[span:] - sums[:-span]) / span).T
    return field


def smoothstep(low: float, high: float, field: Floats) -> Floats:
    share = np.clip((field - low) / (high - low), 0, 1)
    return np.asarray(share * share * (3 - 2 * share), np.float32)


def grain(texture: Texture, left: int, top: int, width: int, height: int) -> Floats:
    """A window of an endless texture, so that neighbouring shapes share one grain."""
    sheet = _sheet(texture)
    return sheet[np.ix_(np.arange(top, top + height) % len(sheet), np.arange(left, left + width) % len(sheet))]


@functools.cache
def _sheet(texture: Texture) -> Floats:
    side = 768
    match texture:
        case "paper":
            quarter = noise(side, side, 90, 7, seed=1) * 0.7 + noise(side, side, 2, 1, seed=2) * 0.4
        case "wood":
            quarter = noise(side, side, 260, 4, seed=3, tall=7)
        case "upright wood":
            quarter = noise(side, side, 4, 2, seed=4, tall=60)
    return np.pad(quarter, ((0, side), (0, side)), "symmetric").astype(np.float32)
