"""Where the joints of a chain can lie, worked out one figure at a time.

A chain gains nothing by bending inside the ground that its figures so far reach, so only the edge of that ground is
kept. The edge is made of arcs, where a figure lies at full length, and of the lines that graze an obstacle's corner.
The next figure is laid from all along it: straight outwards, and past every corner in range.
"""

import functools
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from tabletop.robin_hood.rules.routing.figure_sets import LAST_LEG, Hand, hands_within
from tabletop.robin_hood.rules.routing.grazing import Grazing, best_of, joints_on
from tabletop.robin_hood.rules.routing.joints import TIP, Joints, at_the_edge, thinned
from tabletop.robin_hood.rules.routing.outlines import Outlines
from tabletop.robin_hood.rules.routing.vectors import (
    Flags,
    Floats,
    Indices,
    Vectors,
    dot,
    nearest,
    ranges,
    where,
    within,
)
from tabletop.robin_hood.rules.schema.lengths import MM

# Between the ends of a fan of figures. The third figures' fans are many and overlap, so each can be thinner.
_SPACING, _THIRD_SPACING = 3 * MM, 7.5 * MM
_OFF_THE_WALL = 0.3
_BOTH_SIDES = np.array([1, -1])


class _Fans(NamedTuple):
    """Figures to lay in a range of directions."""

    before: Indices
    hand: Indices
    middle: Vectors
    spread: Floats


class Legs(NamedTuple):
    start: Vectors
    direction: Vectors
    length: Floats


class Wavefront:
    """Joint 0 is the origin, which must lie outside the outlines. There are no others until figures are laid.

    Every outline costs time, so give it only those that it could meet.
    """

    def __init__(self, outlines: Outlines, origin: complex, figures: Hand) -> None:
        self.outlines, self.hands = outlines, hands_within(figures)
        none, zero = np.zeros(1, np.intp), np.zeros(1)
        self.joints = Joints(np.array([origin]), none, none, zero, np.array([1 + 0j]), np.array([np.pi]))
        self._spare = self.hands.further[:, -1] + LAST_LEG
        """For each hand that is laid, how far the remaining figures go in a straight line to the new centre."""
        self._laid, self._figures = 0, len(figures)
        self._newest = none
        self._last_fans = _Fans(none, none, self.joints.outwards, self.joints.spread)
        self._legs: list[Legs] = []
        self._goals: Vectors | None = None
        self._corners_to_go = self._to_go(outlines.corners)

    def spread_everywhere(self) -> None:
        while self._laid < self._figures:
            self._lay_a_figure()

    def spread_to(self, places: Vectors) -> int | None:
        """The index of the first place that is reached. Only what could lead to an earlier one is laid after that.

        Unless the wavefront has spread everywhere, it is good for no other places afterwards.
        """
        first, joints = len(places), np.arange(len(self.joints.at))
        while True:
            # A few joints settle most places, and only the rest need them all.
            for some in (joints[::12], joints) if len(joints) > 100 else (joints,):
                if first == 0:
                    break
                place, joint = self._in_range(places[:first], some)
                first = int(place[self.outlines.clear(self.joints.at[joint], places[place])].min(initial=first))
            if first == 0 or self._laid == self._figures or not len(self._newest):
                return first if first < len(places) else None
            if self._goals is None or first < len(self._goals):
                self._goals = places[:first]
                self._corners_to_go = self._to_go(self.outlines.corners)
                self._newest = self._newest[self._is_promising(self.joints.only(self._newest))]
            self._lay_a_figure()
            joints = self._newest

    @functools.cached_property
    def legs(self) -> Legs:
        """Figures that sweep all the ground in reach. The new centre lies within a last leg of one of them."""
        # With no figure to lay, the first leg's extra length is a fan of its own.
        fans = self._fanned_out(self._last_fans, _SPACING if self._figures else MM)
        last = self._as_far_as_they_go(fans)
        return Legs._make(np.concatenate(columns) for columns in zip(*self._legs, last, strict=True))

    def last_bends(self, place: complex) -> Iterator[tuple[int, int]]:
        """Each joint from which a straight stretch ends here, with the hand that it takes: the least hand first."""
        joints = self._in_range(np.array([place]), np.arange(len(self.joints.at)))[1]
        far = abs(place - self.joints.at[joints])
        hands = (self.hands.further[self.joints.hand[joints]] + LAST_LEG + 1e-6 >= far[:, None]).argmax(1)
        order = np.lexsort((self.joints.walked[joints] + far, hands))
        for batch in filter(len, (order[:48], order[48:])):
            clear = batch[self.outlines.clear(self.joints.at[joints[batch]], np.full(len(batch), place))]
            yield from zip(joints[clear].tolist(), hands[clear].tolist(), strict=True)

    def _in_range(self, places: Vectors, joints: Indices) -> tuple[Indices, Indices]:
        """The pairs of a place's index and a joint that has enough length left, and does not face away from it."""
        at = self.joints.at[joints]
        place, index = within(places, at, self._spare[self.joints.hand[joints]])
        ahead = self.joints.lead_out(joints[index], places[place] - at[index])
        return place[ahead], joints[index[ahead]]

    def _lay_a_figure(self) -> None:
        self._laid += 1
        index, hands = self.hands.next_figure[self.joints.hand[self._newest]].nonzero()
        starts = self._newest[index]
        lines, outdone = best_of(self._past_corners(starts, hands), self.outlines)
        self._legs.append(Legs(self.joints.at[lines.before], lines.direction, lines.to_corner + lines.past))
        joints = joints_on(lines, outdone, self.joints)
        # The last figure's fans serve only to sweep the ground.
        if self._laid < self._figures or self._goals is None:
            outwards = _Fans(starts, hands, self.joints.outwards[starts], self.joints.spread[starts])
            self._last_fans = _Fans._make(map(np.concatenate, zip(outwards, self._fans_beside(lines), strict=True)))
        # A joint on an arc serves only to lay another figure past a corner.
        if self._laid < self._figures:
            joints = joints.and_then(self._on_arcs(self._last_fans, lines))
        joints = joints.only(self._is_promising(joints))
        if self._laid > 1:
            joints = at_the_edge(thinned(joints), self.joints, self.hands, self.outlines)
        self._newest = len(self.joints.at) + np.arange(len(joints.at))
        self.joints = self.joints.and_then(joints)

    def _is_promising(self, joints: Joints) -> Flags:
        return np.asarray(self._to_go(joints.at) <= self._spare[joints.hand])

    def _to_go(self, places: Vectors) -> Floats:
        """The least that is left to cover from each place."""
        return np.zeros(len(places)) if self._goals is None else nearest(places, self._goals)

    def _leg_lengths(self, before: Indices, hands: Indices) -> Floats:
        return self.hands.further[self.joints.hand[before], hands]

    def _past_corners(self, starts: Indices, hands: Indices) -> Grazing:
        outlines, lengths = self.outlines, self._leg_lengths(starts, hands)
        index, corner = outlines.tangents(self.joints.at[starts], lengths.max(initial=0))
        offset = outlines.corners[corner] - self.joints.at[starts][index]
        # Most are far off, and a length is slow to take.
        close = where(dot(offset, offset) < (lengths.max(initial=0) + 1) ** 2)
        index, corner, offset = index[close], corner[close], offset[close]
        far, left = abs(offset), (lengths + self._spare[hands])[index] - self._corners_to_go[corner]
        useful = where((far < lengths[index]) & (far < left) & (far > 0))
        useful = useful[self.joints.lead_out(starts[index[useful]], offset[useful])]
        index, corner, far = index[useful], corner[useful], np.asarray(far[useful], np.float64)
        direction = offset[useful] / far
        run = outlines.free_run(self.joints.at[starts[index]], direction, lengths[index] + _OFF_THE_WALL)
        side = outlines.side(corner, direction)
        return Grazing(starts[index], hands[index], corner, direction, side, far, run - _OFF_THE_WALL - far)

    def _fans_beside(self, lines: Grazing) -> _Fans:
        """From close to a corner, neighbouring joints graze it at very different angles. These fill in between."""
        lines = lines.only(where(lines.past > 2 * lines.to_corner))
        turned = np.angle(lines.direction / self.joints.outwards[lines.before]) * lines.side
        spread = np.minimum(turned - self.joints.spread[lines.before], _SPACING / lines.to_corner) / 2
        fans = _Fans(lines.before, lines.hand, lines.direction * np.exp(-1j * lines.side * spread), spread)
        wide = where(spread > 0)
        return _Fans._make([column[wide] for column in fans])

    def _fanned_out(self, fans: _Fans, spacing: float) -> Joints:
        """The ends of the figures, if nothing were in the way."""
        lengths = self._leg_lengths(fans.before, fans.hand)
        counts = np.maximum((2 * fans.spread * lengths / spacing + 0.8).astype(np.intp), 1)
        fan, number = ranges(counts)
        before, lengths, share = fans.before[fan], lengths[fan], (fans.spread / counts)[fan]
        directions = fans.middle[fan] * np.exp(1j * ((2 * number + 1) * share - fans.spread[fan]))
        ends = self.joints.at[before] + directions * lengths
        return Joints(ends, fans.hand[fan], before, self.joints.walked[before] + lengths, directions, share)

    def _as_far_as_they_go(self, ends: Joints) -> Legs:
        starts, lengths = self.joints.at[ends.before], self._leg_lengths(ends.before, ends.hand)
        return Legs(starts, ends.outwards, self.outlines.free_run(starts, ends.outwards, lengths))

    def _on_arcs(self, fans: _Fans, lines: Grazing) -> Joints:
        ends = self._fanned_out(fans, _SPACING if self._laid < 3 else _THIRD_SPACING)
        ends = ends.only(self._is_promising(ends))
        self._legs.append(legs := self._as_far_as_they_go(ends))
        ends = ends.only(legs.length == self._leg_lengths(ends.before, ends.hand))
        # An arc in a narrow gap may be too short to hold a joint, but it starts at the tip of a grazing line.
        lines = lines.only(where(lines.to_corner + lines.past > self._leg_lengths(lines.before, lines.hand) - 1))
        tips = self._fanned_out(_Fans(lines.before, lines.hand, lines.direction, np.zeros(len(lines.side))), _SPACING)
        # One that a wall stops just short must end outside it, or the next figure would pass through.
        short = self._leg_lengths(lines.before, lines.hand) - lines.to_corner - lines.past
        tips = tips._replace(at=tips.at - lines.direction * np.where(short > 1e-6, short, 0))
        sides = np.concatenate([_BOTH_SIDES.repeat(len(ends.at)), -lines.side])
        return ends.and_then(self._against_walls(ends.and_then(ends).and_then(tips), sides))

    def _against_walls(self, ends: Joints, side: Indices) -> Joints:
        """Where an arc runs into an obstacle, and its last joint before that. From both, chains may turn towards it."""
        room = self.outlines.free_run(ends.at, ends.outwards * 1j * side, np.full(len(side), float(_SPACING)))
        met = where(room < _SPACING)
        ends, side = ends.only(met), side[met]
        if not len(met):
            return ends
        starts, lengths = self.joints.at[ends.before], self._leg_lengths(ends.before, ends.hand)
        directions = ends.outwards * np.exp(1j * side * (room[met] - _OFF_THE_WALL) / lengths)
        run = self.outlines.free_run(starts, directions, lengths + _OFF_THE_WALL) - _OFF_THE_WALL
        last = ends._replace(outwards=ends.outwards * np.exp(1j * side * TIP / 2), spread=np.full(len(met), TIP / 2))
        outwards = directions * np.exp(1j * side * TIP)
        return last.and_then(ends._replace(at=starts + directions * run, outwards=outwards, spread=2 * last.spread))
