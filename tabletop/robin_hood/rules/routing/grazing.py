"""Figures laid just past an obstacle's corner, which is how a chain gets round things."""

from typing import NamedTuple

import numpy as np

from tabletop.robin_hood.rules.routing.joints import TIP, Joints
from tabletop.robin_hood.rules.routing.outlines import Outlines
from tabletop.robin_hood.rules.routing.vectors import Floats, Indices, Vectors, cross, ranges, where
from tabletop.robin_hood.rules.schema.lengths import MM

# Where joints lie on a grazing line, beyond the corner. Sharp bends come close to it, and lose most by a coarse step.
_PAST_THE_CORNER = np.cumsum(np.clip(np.arange(30) * 4.0 - 4, 7, 6 * MM)) - 4
# How far along an outline, and over how many corners, one grazing line can make another needless.
_NEIGHBOURING, _NEIGHBOURS = 10 * MM, 3
_LONGER_THAN_ANY_LEG = 4096.0


class Grazing(NamedTuple):
    before: Indices
    """The joint where each figure starts."""
    hand: Indices
    corner: Indices
    direction: Vectors
    side: Indices
    """1 where the direction times 1j points to the obstacle, and otherwise -1."""
    to_corner: Floats
    past: Floats
    """How far it gets beyond the corner."""

    def only(self, which: Indices) -> "Grazing":
        return Grazing._make([column[which] for column in self])


def best_of(lines: Grazing, outlines: Outlines) -> tuple[Grazing, Floats]:
    """The lines that get further past their corner than any that turns further round it, and how far those get."""
    lines, edges = lines.only(where(lines.past > 0)), outlines.edges
    group = (2 * lines.hand + (lines.side > 0)) * (len(edges) + _NEIGHBOURS) + lines.corner + _NEIGHBOURS
    grazed = edges[lines.corner]
    turned = cross(grazed / abs(grazed), lines.direction)
    order = np.lexsort((-turned, group))
    lines, group = lines.only(order), group[order]
    # Lifting each group above the last lets one running maximum serve them all.
    lift = group * _LONGER_THAN_ANY_LEG
    outdone = np.maximum(np.maximum.accumulate(np.concatenate([[0], lines.past + lift]))[:-1] - lift, 0)

    best = np.full(group.max(initial=0) + _NEIGHBOURS + 1, -np.inf)
    np.maximum.at(best, group, lines.past)
    steps, along = np.where(outlines.convex, abs(edges), _NEIGHBOURING), np.zeros(len(group))
    edge, neighbour = lines.corner - (lines.side > 0), group
    for _step in range(_NEIGHBOURS):
        edge, neighbour = edge + lines.side, neighbour + lines.side
        along += steps.take(edge, mode="clip")
        further_round = best[neighbour] + along
        outdone = np.where(along < _NEIGHBOURING, np.maximum(outdone, further_round), outdone)
    better = where(lines.past > outdone)
    return lines.only(better), outdone[better]


def joints_on(lines: Grazing, outdone: Floats, earlier: Joints) -> Joints:
    """All along the part of each line that no other outdoes, and at its tip."""
    first, last = _PAST_THE_CORNER.searchsorted(outdone), _PAST_THE_CORNER.searchsorted(lines.past)
    owner, number = ranges(last - first)
    past = np.concatenate([_PAST_THE_CORNER[first[owner] + number], lines.past])
    lines = lines.only(np.concatenate([owner, np.arange(len(first))]))
    is_tip, length = np.arange(len(past)) >= len(owner), lines.to_corner + past
    return Joints(
        earlier.at[lines.before] + lines.direction * length,
        lines.hand,
        lines.before,
        earlier.walked[lines.before] + length,
        lines.direction * np.where(is_tip, (1 + 1j * lines.side) / np.sqrt(2), 1j * lines.side),
        np.where(is_tip, TIP, 0),
    )
