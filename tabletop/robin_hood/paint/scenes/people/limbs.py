"""Arms, hands, legs and skirts, drawn from the places of their joints."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
import shapely
from shapely import affinity

from tabletop.paint.colour import Colour, lit, mix
from tabletop.paint.paths import limb
from tabletop.paint.shapes import Point, Shape, ellipse, swept, union
from tabletop.robin_hood.paint.portraits.brush import Brush
from tabletop.robin_hood.paint.portraits.strokes import area
from tabletop.robin_hood.paint.scenes.people.poses import Arm, Hand, Leg, Legs

BOOTS = "#6c4428"
GRIP = 44
"""From the wrist to the middle of a fist."""
BONE = 178
"""The length of an upper arm or a forearm."""


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def path_of(*points: Point) -> str:
    return " ".join(f"{x:.0f},{y:.0f}" for x, y in points)


def _tube(points: Sequence[Point], widths: Sequence[float]) -> Shape:
    return union(*swept(points, widths, 5))


def _along(brush: Brush, start: Point, end: Point) -> Brush:
    """A frame at `end` whose x runs on from `start`, and whose y is never upward."""
    turn = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
    return brush.at(*end, turn=turn).stretched(1, 1 if end[0] >= start[0] else -1)


@dataclass(frozen=True)
class BentArm:
    pose: Arm
    shoulder: Point
    elbow: Point
    wrist: Point
    girth: float
    sleeve: Colour
    skin: str
    flare: float
    """The cuff's width, as a share of a close one's."""

    @staticmethod
    def joints(shoulder: Point, target: Point) -> tuple[Point, Point]:
        """The elbow and wrist that put a fist on the target, with the elbow low."""
        span = math.dist(shoulder, target)
        heading = math.atan2(target[1] - shoulder[1], target[0] - shoulder[0])
        bend = math.acos(min(1, span / (2 * BONE + GRIP))) * (1 if target[0] > shoulder[0] else -1)
        upper = max(BONE, span * 0.45)
        elbow = shoulder[0] + upper * math.cos(heading + bend), shoulder[1] + upper * math.sin(heading + bend)
        return elbow, between(target, elbow, GRIP / math.dist(target, elbow))

    def whole(self, brush: Brush) -> None:
        points = [self.shoulder, between(self.shoulder, self.elbow, 0.45), self.elbow, self._cuff]
        shape = _tube(points, [self.girth * width for width in (88, 94, 78, 60 * self.flare)])
        crook = between(self.shoulder, self.wrist, 0.5)
        folds = [path_of(between(self.elbow, crook, 0.9), between(self.elbow, end, 0.2)) for end in points[::3]]
        folds.append(path_of(between(self.shoulder, self.elbow, 0.15), between(self.shoulder, self.elbow, 0.7)))
        brush.form(shape, self.sleeve, folds=";".join(folds), fold_width=14)

    def forearm(self, brush: Brush) -> None:
        start = between(self.elbow, self.wrist, 0.06)
        shape = _tube([start, self._cuff], [self.girth * 74, self.girth * 60 * self.flare])
        fold = path_of(between(start, self.wrist, 0.15), between(start, self.wrist, 0.6))
        brush.form(shape, self.sleeve, folds=fold, ink=0.7)

    def hand(self, brush: Brush, upright: float) -> None:
        """`upright` turns what it holds back by the lean of the body."""
        if self.pose.held:
            grip = between(self.wrist, self.elbow, -GRIP / math.dist(self.wrist, self.elbow))
            self.pose.held(brush.at(*grip, turn=self.pose.turn + upright))
        own = _along(brush, self.elbow, self.wrist).at(0, 0, 0.5 + self.girth / 2)
        _hand(own, self.pose.hand, self.skin)
        half = 31 * self.flare
        own.form(f"-24,{-half}! 2,{-half}! 6,0 2,{half}! -24,{half}!", lit(self.sleeve, -0.14), shadow=0.3)

    @property
    def _cuff(self) -> Point:
        return between(self.wrist, self.elbow, 28 * self.flare / math.dist(self.wrist, self.elbow))


def _hand(brush: Brush, hand: Hand, skin: str) -> None:
    line = mix(skin, "#40181c", 0.66)
    if hand == "open":
        fingers = limb(19, 14, "50,-19 82,-27 106,-30; 54,-4 90,-7 116,-8; 54,10 86,13 110,14; 46,22 72,31 92,35")
        palm = union(area("-8,-20! 30,-28 62,-24 64,26 28,30 -8,20!"), fingers, limb(24, 15, "20,-16 38,-42 58,-56"))
        brush.form(palm, skin, "skin", relief=0.7).line(
            "62,-13 84,-17; 66,3 90,3; 60,18 80,22; 22,-8 36,-6 44,-22", 3, line, 0.6
        )
        return
    fist = area("-8,-20! 24,-30 62,-32 80,-16 80,16 66,33 28,31 -8,20!")
    if hand == "point":
        fist = union(fist, limb(21, 15, "56,-22 96,-24 126,-24"))
    brush.form(fist, skin, "skin").line("52,-12 80,-12; 52,3 82,3; 50,18 76,19", 3.4, line, 0.85)
    brush.form(limb(25, 18, "18,-20 40,-32 60,-27"), skin, "skin", ink=0.7, shadow=0.3)


def leg(brush: Brush, hip: Point, pose: Leg, girth: float, hose: Colour) -> None:
    knee, ankle = pose.knee, pose.ankle
    calf, top = between(knee, ankle, 0.35), between(knee, ankle, 0.42)
    shape = _tube([hip, between(hip, knee, 0.45), knee, calf, ankle], [girth * each for each in (128, 118, 84, 86, 54)])
    brush.form(
        shape,
        hose,
        folds=path_of((knee[0] - 34, knee[1] + 4), (knee[0] - 6, knee[1] + 16), (knee[0] + 18, knee[1] + 12)),
    )
    foot = affinity.rotate(area("-32,-16 26,-20 62,6 112,22 126,44! 40,47 -36,46! -40,16"), pose.toe_down, (0, 0))
    boot = union(_tube([between(top, ankle, 0.2), ankle], [girth * 84, girth * 62]), affinity.translate(foot, *ankle))
    crease = path_of((ankle[0] - 22, ankle[1] - 16), (ankle[0] + 4, ankle[1] - 4), (ankle[0] + 30, ankle[1] - 12))
    brush.form(boot, BOOTS, folds=crease)
    half = girth * 49
    _along(brush, knee, top).form(
        f"-20,{-half}! 22,{-half + 3}! 30,0 22,{half - 3}! -20,{half}! -14,0", lit(BOOTS, 0.18), shadow=0.5
    )


def skirt(brush: Brush, legs: Legs, waist: tuple[Point, Point], colour: Colour, long: bool, flare: float) -> Brush:
    """It hangs from the two ends of the belt, over the thighs or down to the ankles."""
    wide = math.dist(*waist) / 2
    hips, both = (0.0, -legs.hips), [legs.near, legs.far or legs.near]
    seat = ellipse(-6, -legs.hips - 14, wide + 16, 66)
    if legs.is_seated:
        knees = [ellipse(*between(hips, each.knee, 1 if long else 0.36), 62 if long else 68) for each in both]
        shape = union(shapely.MultiPoint(waist), seat, *knees).convex_hull
        ends = [between(hips, each.knee, 1 if long else 0.55) for each in both]
        folds = [
            path_of(between(*waist, share), between(hips, end, 0.45), end)
            for share, end in zip((0.25, 0.7), ends, strict=True)
        ]
        if long:
            hems = [(each.ankle[0] + side * 84, each.ankle[1] + 8) for each in both for side in (-1, 1)]
            shape = union(shape, union(*knees, shapely.MultiPoint(hems)).convex_hull).buffer(30).buffer(-30)
            folds += [path_of(each.knee, (each.ankle[0] + side, each.ankle[1])) for each in both for side in (-40, 24)]
        return brush.form(shape, colour, folds=";".join(folds), fold_width=17)
    ends = [each.ankle if long else between(hips, each.knee, 0.52) for each in both]
    (left, left_y), (right, right_y) = sorted(ends)
    spread = (92 if long else 100) * flare
    left, right = min(left - spread * 0.8, -wide - spread * 0.5), max(right + spread * 0.8, wide + spread * 0.5)
    hem = [between((left, left_y), (right, right_y), share) for share in np.linspace(0, 1, 11).tolist()]
    hem = [(x, y + math.sin(step / 10 * math.pi) * 22 + step % 2 * 11) for step, (x, y) in enumerate(hem)]
    swell = 14 + (flare - 1) * 46
    sides = [between(waist[0], hem[0], 0.36), between(waist[1], hem[-1], 0.36)]
    outline = f"{path_of(waist[0])}! {path_of((sides[0][0] - swell, sides[0][1]), hem[0])}! {path_of(*hem[1:])}!"
    outline += f" {path_of((sides[1][0] + swell, sides[1][1]), waist[1])}!"
    folds = []
    for step in (2, 4, 6, 8):
        top = between(between(*waist, step / 10), hem[step], 0.06 + step % 4 * 0.06)
        x, y = between(top, hem[step], 0.4)
        folds.append(path_of(top, (x + (step - 5) * swell / 6, y), hem[step]))
    return brush.form(outline, colour, folds=";".join(folds), fold_width=20 if long else 14)
