"""The network itself. Each rival is read by one small layer, and the seat by two, which also get the rivals' result."""

import functools
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tabletop.core.folders import ART
from tabletop.scythe.bots.network.inputs import Rows
from tabletop.scythe.bots.network.layout import OWN, PUBLIC

FILE = ART / "scythe" / "network.npz"
GRAIN = 1024
"""Weights are stored in whole parts of this. Then no sum is rounded, and a seed replays on any processor."""
WIDE, NARROW = 128, 32
LEAD_UNIT = 20
MOST = np.array([one.most for one in OWN], np.uint8)
OFFSETS = np.cumsum([0, *(one.most + 1 for one in OWN)])
"""Where each input's first value is among the rows of `Weights.own`."""
Floats = NDArray[np.float64]


class Weights(NamedTuple):
    own: Floats
    """A row for each value of each input."""
    rival: Floats
    pooled: Floats
    """For the rivals' highest results, and then their average ones."""
    second: Floats
    """The last row is the bias."""
    last: Floats


class Value(NamedTuple):
    win: float
    """The chance of winning."""
    lead: float
    """The coins by which the seat will end ahead of its rivals: halfway between the best of them and their average."""
    is_final: bool = False
    """The game is over, in a way that the seat welcomes."""


@functools.cache
def weights() -> Weights:
    with np.load(FILE) as stored:
        return Weights(*(stored[name] / GRAIN for name in Weights._fields))


def values(batch: Sequence[Rows]) -> list[Value]:
    found = weights()
    rows = np.minimum(np.frombuffer(b"".join([one.own for one in batch]), np.uint8).reshape(len(batch), -1), MOST)
    places = rows + OFFSETS[:-1]
    # Positions of one search have most inputs in common.
    differs = (rows != rows[0]).any(0)
    first = found.own[places[:, differs]].sum(1) + found.own[places[0, ~differs]].sum(0)
    first += [_from_rivals(one.rivals) for one in batch]
    second = np.maximum(first, 0) @ found.second[:-1] + found.second[-1]
    odds, lead = found.last @ np.maximum(second, 0).T
    return list(map(Value, (1 / (1 + np.exp(-odds))).tolist(), (LEAD_UNIT * lead).tolist()))


@functools.lru_cache(256)
def _from_rivals(rivals: tuple[bytes, ...]) -> Floats:
    rows = np.minimum(np.frombuffer(b"".join(rivals), np.uint8).reshape(len(rivals), -1), MOST[: len(PUBLIC)])
    results = np.maximum(weights().rival[rows + OFFSETS[: len(PUBLIC)]].sum(1), 0)
    average = np.round(results.mean(0) * GRAIN) / GRAIN
    pooled: Floats = np.concatenate([results.max(0), average]) @ weights().pooled
    return pooled
