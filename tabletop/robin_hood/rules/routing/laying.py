"""From planned joints to a chain in whole tenths."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from tabletop.robin_hood.rules.geometry.chain import Chain, Figure, Leg, longest_leg
from tabletop.robin_hood.rules.routing.figure_sets import LAST_LEG, Hand, span, without
from tabletop.robin_hood.rules.routing.wavefront import Wavefront
from tabletop.robin_hood.rules.schema.lengths import STANDING_RADIUS, Point, squared

Planned = tuple[Figure, complex]
"""A figure, and where it ends."""

_AROUND = [(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)]


def plans(wavefront: Wavefront, end: complex) -> Iterator[list[Planned]]:
    """The chains through the wavefront's joints that end at a place, the best first."""
    joints, hands = wavefront.joints, wavefront.hands.all
    for joint, hand in wavefront.last_bends(end):
        rest = without(hands[hand], hands[joints.hand[joint]])
        legs = stretch(complex(joints.at[joint]), end, rest, first=joint == 0)
        while joint:
            before = int(joints.before[joint])
            (figure,) = without(hands[joints.hand[joint]], hands[joints.hand[before]])
            legs.insert(0, (figure, complex(joints.at[joint])))
            joint = before
        yield legs


def stretch(start: complex, end: complex, figures: Hand, first: bool) -> list[Planned]:
    """Figures along a straight line to the new centre, each shortened by the same share."""
    covered = float(STANDING_RADIUS if first else 0)
    total = covered + span(figures) + LAST_LEG
    legs = []
    for figure in figures:
        covered += span((figure,))
        legs.append((figure, start + (end - start) * covered / total))
    return legs


def rounded(origin: Point, legs: Sequence[Planned], stand: Point) -> Chain | None:
    """The nearest chain in whole tenths of which no leg is too long."""
    figures = [figure for figure, _end in legs]
    limits = [longest_leg(figure, first=index == 0) ** 2 for index, figure in enumerate([*figures, None])]
    joints = [(round(end.real), round(end.imag)) for _figure, end in legs]
    if any(squared(*leg) > limit for leg, limit in zip(pairwise([origin, *joints, stand]), limits, strict=True)):
        choices = [
            {(x + right, y + down): abs(complex(x + right, y + down) - end) ** 4 for right, down in _AROUND}
            for (x, y), (_figure, end) in zip(joints, legs, strict=True)
        ]
        ways = [(0.0, [origin])]
        for shifts, limit in zip([*choices, {stand: 0.0}], limits, strict=True):
            longer = (
                [(cost + shift, [*way, joint]) for cost, way in ways if squared(way[-1], joint) <= limit]
                for joint, shift in shifts.items()
            )
            ways = [min(options) for options in longer if options]
        if not ways:
            return None
        joints = ways[0][1][1:-1]
    return Chain(tuple(map(Leg, figures, joints)), stand)
