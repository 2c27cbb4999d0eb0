"""Cutting a drawing or a thing out of the plain paper that it was photographed on."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFilter

_Mask = NDArray[np.bool_]
_Levels = NDArray[np.float32]

_SAMPLES = 64
_MOST_BENDS = 40
"""How often the paper may turn a corner on its way in from the edge."""


def is_on_paper(picture: Image.Image, tolerance: float) -> bool:
    """Whether its edge is plain nearly all round, and something else lies within."""
    unlike = _unlikeness(picture.convert("RGB").resize((2 * _SAMPLES, 2 * _SAMPLES), Image.Resampling.BOX)) > tolerance
    return bool(unlike[_rim(unlike.shape, 2)].mean() < 0.15 and unlike.any())


def without_paper(picture: Image.Image, tolerance: float) -> Image.Image:
    """The paper that can be reached from the edge is made transparent. What an outline encloses stays."""
    colours = picture.convert("RGB")
    ink = _unlikeness(colours.filter(ImageFilter.BoxBlur(1))) > tolerance
    # Thickened, a pencil line has no small gaps for the paper to leak through.
    gap = max(1, round(max(picture.size) / 200))
    ink &= _spread(_share_nearby(ink, gap) > 0.08, ink)  # without the paper's grain
    outside = _spread(_rim(ink.shape, 1), _share_nearby(ink, gap) == 0)
    subject = _without_specks(_share_nearby(outside, gap) == 0)
    alpha = Image.fromarray(subject).convert("L").filter(ImageFilter.BoxBlur(1))
    colours.putalpha(alpha.point(lambda level: max(0, 2 * level - 255)))  # the soft edge lies inside, clear of paper
    return colours


def _unlikeness(picture: Image.Image) -> _Levels:
    """How far each pixel is from the paper there. Lightness counts for less than hue, since shadows fall on paper."""
    difference = np.asarray(picture, np.float32) - _paper(picture)
    red, green, blue = np.moveaxis(difference, -1, 0)
    lightness = np.abs(red + green + blue) / 3
    hue = np.maximum(np.maximum(red, green), blue) - np.minimum(np.minimum(red, green), blue)
    return np.asarray(np.maximum(0.6 * lightness, hue), np.float32)


def _paper(picture: Image.Image) -> _Levels:
    """The bare paper under uneven light: a smooth surface fitted to the edge, and then to all that is like it."""
    samples = np.asarray(picture.resize((_SAMPLES, _SAMPLES), Image.Resampling.BOX), np.float32).reshape(-1, 3)
    y, x = (axis.ravel() for axis in np.mgrid[-1 : 1 : _SAMPLES * 1j, -1 : 1 : _SAMPLES * 1j])
    terms = np.column_stack([np.ones_like(x), x, y, x * y, x * x, y * y])
    rim = _rim((_SAMPLES, _SAMPLES), 4).ravel()
    fitted = np.broadcast_to(np.median(samples[rim], axis=0), samples.shape)
    for among, nearness, count in ((rim, 60, 3), (rim, 25, 4), (True, 16, 6), (True, 12, 6), (True, 10, 6)):
        if (like := among & (np.abs(samples - fitted).max(axis=1) < nearness)).sum() > _SAMPLES:
            fitted = terms[:, :count] @ np.linalg.lstsq(terms[like, :count], samples[like])[0]
    small = Image.fromarray(fitted.clip(0, 255).round().astype(np.uint8).reshape(_SAMPLES, _SAMPLES, 3))
    return np.asarray(small.resize(picture.size, Image.Resampling.BILINEAR), np.float32)


def _rim(shape: tuple[int, ...], width: int) -> _Mask:
    rim = np.ones(shape, bool)
    rim[width:-width, width:-width] = False
    return rim


def _share_nearby(mask: _Mask, reach: int) -> _Levels:
    """Of the square around each pixel."""
    side = 2 * reach + 1
    sums = np.pad(np.pad(mask, reach, "edge").cumsum(0, np.int32).cumsum(1, np.int32), ((1, 0), (1, 0)))
    counts = sums[side:, side:] - sums[:-side, side:] - sums[side:, :-side] + sums[:-side, :-side]
    return np.asarray(counts / np.float32(side**2), np.float32)


def _spread(seeds: _Mask, within: _Mask) -> _Mask:
    """All of `within` that is joined to a seed: a flood fill along whole rows and columns at a time."""
    stretches = _stretches(within), np.ascontiguousarray(_stretches(within.T).T)
    reached = seeds & within
    for _bend in range(_MOST_BENDS):
        before = np.count_nonzero(reached)
        for numbers in stretches:
            is_reached = np.zeros(numbers.max() + 1, bool)
            is_reached[numbers[reached]] = True
            reached = is_reached[numbers]
        if np.count_nonzero(reached) == before:
            break
    return reached


def _stretches(mask: _Mask) -> NDArray[np.int32]:
    """A number for each unbroken stretch of a row, and 0 outside the mask."""
    begins = mask & ~np.pad(mask, ((0, 0), (1, 0)))[:, :-1]
    return np.asarray(begins.cumsum(dtype=np.int32).reshape(mask.shape) * mask, np.int32)


def _without_specks(subject: _Mask) -> _Mask:
    """Only what is joined to a part that is nearly as dense as the densest."""
    density = _share_nearby(subject, max(1, max(subject.shape) // 40))
    return _spread(density > 0.3 * density.max(), subject)
