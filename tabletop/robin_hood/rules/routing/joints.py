"""The joints of many chains at once, and which of them are worth keeping."""

from typing import NamedTuple

import numpy as np

from tabletop.robin_hood.rules.routing.figure_sets import Hands
from tabletop.robin_hood.rules.routing.outlines import Outlines
from tabletop.robin_hood.rules.routing.vectors import Flags, Floats, Indices, Vectors, dot, where
from tabletop.robin_hood.rules.schema.lengths import MM

TIP = np.pi / 4
"""The spread at the tip of a grazing line: from straight on, to square into the obstacle's shadow."""
_JOINTS_APART, _TIPS_APART, _BEARINGS = 1 * MM, 3 * MM, 8
_COMPASS = np.exp(2j * np.pi / _BEARINGS * np.arange(_BEARINGS))
_RIVALS, _RIVALS_APART, _RIVALS_TRIED = 48, 20 * MM, 2


class Joints(NamedTuple):
    at: Vectors
    hand: Indices
    """The number of the hand that is laid up to here."""
    before: Indices
    """The joint where the last of those figures starts."""
    walked: Floats
    outwards: Vectors
    """The direction that leads away from the ground already reached."""
    spread: Floats
    """The angle to either side of `outwards` that does so too."""

    def only(self, which: Indices | Flags) -> "Joints":
        which = which.nonzero()[0] if which.dtype == bool else which
        return Joints._make([column[which] for column in self])

    def and_then(self, more: "Joints") -> "Joints":
        return Joints._make(map(np.concatenate, zip(self, more, strict=True)))

    def lead_out(self, which: Indices, offsets: Vectors) -> Flags:
        """A figure that points back into the ground already reached could as well start where it comes out again."""
        least = -np.sin(np.minimum(self.spread[which], np.pi / 2, dtype=np.float32)) - 0.05
        return dot(offsets, self.outwards[which]) >= least * abs(offsets)


def thinned(joints: Joints) -> Joints:
    """Of those that all but share a place and a direction, the outermost."""
    bearing = np.rint(np.angle(joints.outwards) * (_BEARINGS / 2 / np.pi)).astype(np.intp) % _BEARINGS
    is_tip = joints.spread >= TIP
    group = (_cells(joints, np.where(is_tip, _TIPS_APART, _JOINTS_APART)) * _BEARINGS + bearing) * 2 + is_tip
    order = np.lexsort((-dot(joints.at, _COMPASS[bearing]), group))
    group = np.concatenate([[-1], group[order]])
    return joints.only(order[group[1:] != group[:-1]])


def at_the_edge(joints: Joints, earlier: Joints, hands: Hands, outlines: Outlines) -> Joints:
    """Without those that a straight stretch from the origin or an earlier tip passes with length to spare.

    One that is kept needlessly costs only time, so not every tip is tried.
    """
    origin = np.full(len(joints.at), earlier.at[0])
    inside = (abs(joints.at - origin) < hands.further[0, joints.hand] - 1) & (joints.before != 0)
    inside[inside] = outlines.clear(origin[inside], joints.at[inside])
    joints = joints.only(~inside)

    tips = 1 + where(earlier.spread[1:] >= TIP)
    if not len(tips) or not len(joints.at):
        return joints
    tips = tips[np.sort(np.unique(_cells(earlier.only(tips), _RIVALS_APART), return_index=True)[1])[:_RIVALS]]
    rivals = earlier.only(tips)
    # As each tip sees it: ahead, and to the side.
    offsets = ((joints.at[:, None] - rivals.at) * rivals.outwards.conj()).astype(np.complex64)
    far = abs(offsets)
    passes = far < (hands.further[rivals.hand].T - 1).astype(np.float32)[joints.hand]
    far[~passes | (offsets.real < abs(offsets.imag) - 1) | (joints.before[:, None] == tips)] = np.inf
    left, inside = np.arange(len(joints.at)), np.zeros(len(joints.at), bool)
    # The nearest come first, since least can lie between.
    for _try in range(_RIVALS_TRIED):
        rival = far[left].argmin(1)
        has_one = far[left, rival] < np.inf
        left, rival = left[has_one], rival[has_one]
        far[left, rival] = np.inf
        inside[left] = outlines.clear(rivals.at[rival], joints.at[left])
        left = left[~inside[left]]
    return joints.only(~inside)


def _cells(joints: Joints, size: float | Floats) -> Indices:
    """One number for the joints of a hand that lie in one square."""
    column, row = (joints.at.real // size).astype(np.intp), (joints.at.imag // size).astype(np.intp)
    return (((column << 20) + row) << 8) + joints.hand
