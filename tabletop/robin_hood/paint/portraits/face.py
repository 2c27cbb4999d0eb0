"""A face in three-quarter view, looking right. 0,0 is level with the eyes; the crown is at -120 and the chin at 122."""

from dataclasses import dataclass

import numpy as np

from tabletop.paint import noise
from tabletop.paint.colour import Floats, mix, rgb
from tabletop.paint.shapes import ellipse
from tabletop.robin_hood.paint.portraits.brush import INK, Brush
from tabletop.robin_hood.paint.portraits.locks import locks
from tabletop.robin_hood.paint.portraits.person import Face, Mood
from tabletop.robin_hood.paint.portraits.sheet import slope
from tabletop.robin_hood.paint.portraits.strokes import Points, area, stroke, together

BLUSH = "#e2503e"
GLEAM = "#fff6e4"
DOUBLE_CHIN = 0.65
DOUR = -0.4
"""Whoever smiles this little at rest never laughs."""


@dataclass(frozen=True)
class Expression:
    inner_brow: float = 0
    """How far the end by the nose is raised."""
    outer_brow: float = 0
    arch: float = 5
    upper_lid: float = 1
    """How far the eye is open."""
    lower_lid: float = 0
    lid_slant: float = 0
    """Above 0 the lid is pressed down by the nose; below 0 it droops at the temple."""
    gaze: float = -3
    smile: float = 0
    gape: float = 0
    mouth: float = 1
    flush: float = 0
    tilt: float = 0


def expression(face: Face, mood: Mood) -> Expression:
    match mood:
        case "calm":
            lids = 1 - face.sleepy * 0.4, max(0, face.smile) * 0.4
            return Expression(
                face.wistful * 7,
                -face.wistful * 2,
                5 - abs(face.wistful) * 3,
                *lids,
                -face.wistful * 0.6,
                smile=face.smile,
            )
        case "glad":
            if face.smile <= DOUR:
                brow = 2 + 10 * min(0, face.wistful)
                return Expression(brow, 3, 5, 0.8, 0.9, smile=0.8, mouth=1.15, flush=0.15, tilt=-4)
            brow, gape = (6 if face.soft else 4) - 7 * face.sly, (13 if face.soft else 19) - 6 * face.sly
            return Expression(brow, 2, 7, 0.95 - face.sleepy * 0.25, 0.9, 0, -3, 1.15, gape, 1.2, 0.15, -5)
        case "worried":
            return Expression(13, -4, -2, 1.22, 0, -1, -5, -0.6, 5, 0.86, -0.15, 5)
        case "cross":
            return Expression(-11, 5, 1, 0.8, 0.45, 1.3, -3, -0.95, 0, 0.92, 0.3, 3)


def shaped(brush: Brush, face: Face) -> Brush:
    """A frame bent to this skull, so that any beard or hood fits it."""

    def bend(points: Points) -> Points:
        x, y = points.T
        jowl = np.exp(-(((y - 82) / 52) ** 2)) * (face.jaw - 1 + face.plump * 0.16)
        return np.stack([(x + (x - 30) * jowl) * face.wide, np.where(y > 0, y * face.long, y)], 1)

    return brush.warped(bend)


def _shade(face: Face) -> Floats:
    return rgb(face.skin) * rgb((0.74, 0.53, 0.52))


def _line(face: Face) -> Floats:
    return rgb(face.skin) * rgb((0.46, 0.27, 0.25))


def skin(brush: Brush, face: Face, look: Expression, hatted: bool) -> Brush:
    """The bare head, with its planes and wrinkles. Returns a brush that paints only on it."""
    grin, chin, plump = max(0, look.smile), face.chin * 7, face.plump
    drop = look.gape * 0.25
    crown = "-96,-50 -60,-82 10,-88 66,-76" if hatted else "-102,-48 -72,-102 -8,-121 50,-106 78,-70"
    cheek = f"87,-28 85,-3 {90 + grin * 2 + plump * 3},{26 - grin * 2} {82 + plump * 5 + grin * 2},60"
    if face.soft:
        jaw = f"69,87 {54 + chin},{107 + drop} {36 + chin},{115 + drop} 10,{110 + drop} -26,92 -56,64"
    else:
        jaw = f"72,88 {64 + chin},{109 + drop} {45 + chin},{121 + drop} 14,{119 + drop} -24,100 -57,74"
    if plump > DOUBLE_CHIN:
        jaw = f"76,88 62,{114 + drop} 34,{127 + drop} -4,{124 + drop} -38,104 -61,72"
    mask = brush.mask(f"{crown} {cheek} {jaw} -76,38 -94,4", 14)

    def mound(shape: str, radius: float) -> Floats:
        return slope(brush.mask(shape).seen_from(mask), radius * brush.scale)

    rise, bony = grin * 6, 0.55 if face.soft else 1
    tone = brush.roundness(mask) * 1.05 + 0.05
    tone += (
        mound(f"-48,{24 - rise} -10,{20 - rise} 10,40 -14,{60 - rise} -44,50; 62,{22 - rise} 88,20 84,54 66,48", 11)
        * 0.22
    )
    tone -= mound("-38,-10 -10,-22 22,-16 22,10 -10,16; 46,-16 70,-22 90,-12 84,12 50,10", 6) * 0.2 * bony
    tone += mound(f"16,104 38,{97 + drop} {62 + chin},102 56,122 22,122", 6) * 0.25
    on = brush.model(mask, tone, face.skin, "skin", 0.95, 2.3)
    shade, line = _shade(face), _line(face)
    on.glaze("-74,20 -52,38 -44,66 -14,96 14,116 40,124 20,140 -70,100", shade, 0.42 * bony, 6)
    on.glaze(
        "-34,-8 -12,-21 16,-19 27,-6 24,12 12,2 -10,-8; 48,-12 66,-20 88,-14 86,0 66,-6 50,4", shade, 0.55 * bony, 4
    )
    blush = together([ellipse(-20, 42 - rise, 25, 17), ellipse(77, 39 - rise, 12, 16)])
    on.glaze(blush, BLUSH, (face.ruddy + look.flush) * 0.62, 9)
    on.glaze(
        together([ellipse(-18, 27 - rise, 13, 5), ellipse(70, 25 - rise, 7, 4), ellipse(20, -50, 30, 10)]),
        GLEAM,
        0.3,
        5,
    )
    if plump > DOUBLE_CHIN:
        crease = f"2,{102 + drop} 22,{112 + drop} 44,{112 + drop} 62,{101 + drop}"
        on.at(0, 3).line(crease, 9, shade, 0.5, 2.5)
        on.line(crease, 1.9, line, 0.6)
    if plump < 0:
        on.line("-58,34 -34,56 -20,88; 88,44 76,62 72,84", 16, shade, -plump * 0.6, 5)
    if face.stubble:
        on.glaze("-76,30 -50,60 -6,70 16,60 60,60 90,54 80,140 -70,120", "#3c3444", face.stubble * 0.33, 5)
    if face.freckles:
        chance = noise.chance_for(face)
        places = [(chance.gauss(x, spread), chance.gauss(29, 7)) for x, spread in [(-12, 15)] * 20 + [(72, 7)] * 8]
        on.glaze(together(ellipse(x, y, chance.uniform(0.8, 1.5)) for x, y in places), "#a8552c", 0.55)
    _wrinkles(on, face, look, shade, line)
    return on


def _wrinkles(on: Brush, face: Face, look: Expression, shade: Floats, line: Floats) -> None:
    grin, age = max(0, look.smile), face.age
    reach = 31 * face.mouth * look.mouth
    folds = (
        f"17,42 {33 - reach},{60 - grin * 4} {27 - reach},{84 - grin * 6}; "
        f"64,48 {45 + reach * 0.75},62 {46 + reach * 0.8},78"
    )
    depth = age * 0.55 + (max(0, grin - 0.7) * 0.3 if face.soft else grin * 0.36 + max(0, face.plump) * 0.2)
    on.line(folds, 8, shade, depth * 0.8, 2.5)
    on.line(folds, 1.8, line, depth * 0.9)
    if age > 0.25:
        bags = "-28,13 -10,22 10,15; 52,15 66,20 80,13"
        on.line(bags, 6, shade, age * 0.55, 2)
        on.line(f"{bags}; -34,0 -43,-3 -51,-8; -35,4 -44,5 -53,5; -33,8 -41,13 -47,19", 1.5, line, age * 0.65)
    if age > 0.7:
        on.line("-38,44 -36,64 -24,88; 0,88 -2,100 4,112; -30,24 -14,31 2,27", 1.5, line, 0.4)
    lift = max(0, look.inner_brow) / 13
    on.line(
        "-26,-50 6,-55 34,-54 70,-53; -16,-63 14,-67 40,-66 62,-65",
        1.7,
        line,
        age * 0.5 + lift * (0.05 if face.soft else 0.3) - 0.1,
    )
    if look.inner_brow < -8:
        on.line("28,-34 31,-22 29,-11; 43,-34 41,-23 42,-13", 2.2, line, 0.35 if face.soft else 0.65)


def ear(brush: Brush, face: Face) -> None:
    own = brush.at(-72, 20, face.ears * (0.88 if face.soft else 1))
    on = own.form(
        "5,-14 -6,-27 -20,-24 -24,-4 -16,16 -6,30 5,26 7,8", mix(face.skin, BLUSH, 0.13), "skin", ink=0.8, shadow=0.3
    )
    on.glaze("0,-8 -9,-14 -14,-2 -8,13 0,12", _shade(face), 0.8, 1.6)
    on.line("0,-13 -9,-21 -18,-14 -16,4 -9,16; 2,-4 -3,2 0,11", 2.2, _line(face), 0.7)
    brush.glaze(ellipse(-64, 22, 4, 19), mix(face.skin, _shade(face), 0.2), 1, 2)


def eyes(brush: Brush, face: Face, look: Expression) -> None:
    # Each eye is drawn with its inner corner to the right, so the far one is mirrored.
    gaze = 3 if face.dim_sighted else look.gaze
    level = brush.stretched(1, 1 / face.long**0.5)
    _eye(level.at(-6, 1, face.eyes * 1.04), face, look, gaze + 2, 1)
    _eye(level.at(63, 1, face.eyes * 0.98, flip=True).stretched(0.8), face, look, -gaze - 1, 1.15)


def _eye(brush: Brush, face: Face, look: Expression, gaze: float, iris_wide: float) -> None:
    top, slant, low = -11.5 * look.upper_lid, look.lid_slant * 2.6, 9 - look.lower_lid * 5.5
    corner = -1 - slant * 0.6 + face.age * 2
    upper = f"-21,{corner} -12,{top * 0.8 - slant} 1,{top} 13,{top * 0.66 + slant} 20,3.5"
    lower = f"11,{low * 0.8 + 1} -2,{low} -14,{low * 0.65}"
    crease = min(top - 5, -14)
    lid = f"-24,{corner - 4} -13,{crease * 0.86 - slant} 2,{crease} 15,{crease * 0.68 + slant} 22,-2"
    brush.line(lid, 6, _shade(face), 0.45, 1.6)
    brush.line(lid, 1.6, _line(face), 0.6)
    brush.line(f"-19,{low + 1} -2,{low + 5} 16,{low + 2}", 4, _shade(face), 0.3 + look.lower_lid * 0.25, 1.5)
    opening = f"{upper.replace(' ', '! ', 1)}! {lower}"
    brush.glaze(opening, "#f8f0e4")
    ball = brush.within(brush.mask(opening))
    iris = ball.at(gaze, -1).stretched(iris_wide)
    iris.glaze(ellipse(0, 0, 10.2, 10.8), mix(face.iris, INK, 0.7))
    iris.glaze(ellipse(0, 0.3, 8.7, 9.3), face.iris)
    iris.line("-7,3 0,7 7,3", 4.5, mix(face.iris, "#fff0b0", 0.5), 0.75, 0.7)
    iris.glaze(ellipse(0, -0.3, 4.9, 5.3), "#140c10", 0.35 if face.dim_sighted else 1)
    ball.glaze(stroke(10, upper, 0.8, 0.8), "#3a2438", 0.38, 1.6)
    ball.glaze(ellipse(19, 3, 3.5), "#d8786c", 0.7, 0.6)
    glint = iris.mask(ellipse(0, -2.6, 2.5)).moved(-3.6 * brush.scale, 0)
    brush.sheet.lay(glint, rgb("#ffffff"))
    brush.line(f"20,3.5 {lower} -21,{corner}", 1.5, _line(face), 0.7)
    brush.glaze(stroke(4.2 if face.lashes else 3.3, upper, 0.7, 0.3), INK, 0.95)
    if face.lashes:
        flicks = (
            f"-15,{top * 0.6 - slant} -22,{corner - 2} -28,{corner - 6}; "
            f"-10,{top * 0.85 - slant} -17,{top * 0.8 - slant - 1} -22,{top * 0.8 - slant - 5}"
        )
        brush.glaze(stroke(2.4, flicks, 1), INK, 0.95)


def brows(brush: Brush, face: Face, look: Expression, colour: str) -> None:
    tint = mix(colour, "#4a2c1c", 0.5 if face.age < 0.7 or face.brows < 1 else 0.27)
    base = -25 - (face.eyes - 1) * 16 - (2 if face.soft else 0)
    for inner, outer, raised in ((19, -38, face.sly * 7), (48, 87, -face.sly * 2)):
        near, far = base + (-1 if face.soft else 1) - look.inner_brow, base + 6 - look.outer_brow - raised * 0.6
        peak = near * 0.4 + far * 0.6 - look.arch - 2 - raised
        first = near * 0.72 + far * 0.28 - (look.arch + raised) * 0.75 - 1
        run = outer - inner
        path = f"{inner},{near} {inner + run * 0.3},{first} {inner + run * 0.66},{peak} {outer},{far}"
        brush.glaze(stroke(2 + 5 * face.brows, path, 0.75, 0.12), tint, 0.92, 0.5)
        if face.brows > 0.9:
            tufts = f"{inner},{near + 2} {inner + run * 0.1},{near - 3} {inner + run * 0.28},{first - 3 * face.brows}"
            tufts += (
                f"; {inner + run * 0.3},{first + 2} {inner + run * 0.45},{peak} "
                f"{inner + run * 0.68},{peak - 2 * face.brows}"
            )
            tufts += (
                f"; {inner + run * 0.6},{peak} {inner + run * 0.82},{(peak + far) / 2 - 1} "
                f"{outer + run * 0.06},{far + 1}"
            )
            locks(brush, tint, tufts, 9, 3.6 * face.brows, wave=0, ink=0, shadow=0.25)


def nose(brush: Brush, face: Face) -> None:
    kind = face.nose
    x, y, size = 42 + 10 * kind.reach, 41 * kind.long + kind.hook * 2, 10 * kind.bulb
    base = 41 * kind.long + 11
    wing = 27 - 9 * kind.bulb
    ridge = f"39,-8 {39 + (x + size * 0.6 - 39) * 0.42 + kind.hook * 5},{y * 0.36} {x + size * 0.55},{y - size * 0.9}"
    tip = f"{x + size},{y} {x + size * 0.55},{y + size * 0.85} {x - size * 0.6},{base + 2}"
    flank = f"{wing + 5},{base} {wing},{base - 7} {wing + 5},{base - 17}"
    shade, line = _shade(face), _line(face)
    mask = brush.mask(f"{ridge} {tip} {flank} 27,{y * 0.4} 27,-8", 12)
    fade = brush.mask("0,12! 100,12! 100,100! 0,100!", 20).blurred(8 * brush.scale).seen_from(mask)
    solid = mask.holding(mask.blurred(0.8 * brush.scale).cover * fade)
    brush.sheet.darken(solid.blurred(2.2 * brush.scale).moved(4 * brush.scale, 6 * brush.scale), 0.4)
    on = brush.model(solid, brush.roundness(mask) * 0.6 + 0.06, face.skin, "skin", 0, 0)
    brush.line(f"24,-6 28,{y * 0.4} {wing + 6},{base - 14}", 9, shade, 0.2 if face.soft else 0.34, 3)
    on.glaze(ellipse(x - 3, y + 2, size * 1.5, size), BLUSH, face.ruddy * 0.55, 4)
    on.line(f"{wing},{base - 2} {x - 8},{base} {x + size},{y + 5}", 9, shade, 0.55, 2)
    on.line(f"36,2 {(36 + x) / 2 + kind.hook * 3},{y * 0.48} {x - 1},{y - 6}", 4.5, GLEAM, 0.45, 1.5)
    on.glaze(ellipse(x - 1, y - size * 0.35, size * 0.36, size * 0.28), GLEAM, 0.75, 1.2)
    drawn = ridge.split(" ", 1)[1] if face.soft else ridge
    brush.line(f"{drawn} {tip}", 1.9 if face.soft else 2.5, line, 0.7 if face.soft else 0.9)
    brush.line(flank, 2.2, line, 0.7)
    brush.line(f"{wing + 7},{base - 1} {wing + 13},{base - 3.5} {wing + 21},{base + 1}", 4, mix(line, INK, 0.4), 0.9)


def mouth(brush: Brush, face: Face, look: Expression) -> None:
    own = brush.at(38, (74 if face.soft else 77) + (face.nose.long - 1) * 28)
    reach, lift, gape = face.mouth * look.mouth, look.smile * (8 if look.gape else 10.5), look.gape
    left, right = -30 * reach, 23 * reach
    near, far = -lift - face.sly * 5, -lift + face.sly
    bow = look.smile * 2 - (1 if gape and look.smile < 0 else 0)
    seam = (
        f"{left * 0.55},{near * 0.25 + bow} -4,{bow - 0.5} "
        f"1,{bow + 0.8} 6,{bow - 0.5} {right * 0.66},{far * 0.35 + bow}"
    )
    under = (
        f"{right * 0.66},{far * 0.3 + bow + gape * 0.72} 1,{bow + gape} {left * 0.58},{near * 0.25 + bow + gape * 0.76}"
    )
    start, end = f"{left},{near}", f"{right},{far}"
    full = (1.15 if face.lashes else 0.85 if face.soft else 0.72) * (1 - face.age * 0.35)
    lips = mix(face.skin, "#c4383c", 0.68 if face.lashes and face.age < 0.6 else 0.38)
    bottom = bow + gape + 11 * full
    own.line(f"{left * 0.5},{bottom + 1} 0,{bottom + 4} {right * 0.6},{bottom}", 8, _shade(face), 0.6, 2.2)
    own.line("-3,-19 -2,-12 -3,-6", 5, _shade(face), 0.3, 1.5)
    own.glaze(
        (
            f"{start}! 0,{bow} {end}! {right * 0.62},{bottom - 4 + far * 0.2} "
            f"0,{bottom} {left * 0.55},{bottom - 4 + near * 0.2}"
        ),
        lips,
        0.95,
        0.7,
    )
    peak = bow - 7 * full * (0.7 if gape else 1)
    own.glaze(
        f"{start}! {left * 0.5},{peak * 0.6 + near * 0.25} -5,{peak} 1,{peak + 2} 7,{peak} {end}! 1,{bow + 2}",
        lips * rgb((0.86, 0.76, 0.78)),
        0.95,
        0.6,
    )
    own.line(f"-11,{bottom - 6 * full} -2,{bottom - 5 * full} 7,{bottom - 6 * full}", 3.2, GLEAM, 0.5, 0.9)
    if gape:
        opening = area(f"{start}! {seam} {end}! {under}")
        own.glaze(opening, "#4c161c")
        inside = own.within(own.mask(opening))
        inside.glaze(ellipse(-1, gape + 3, 14, 6), "#d0585c", 0.9, 1)
        inside.glaze(stroke(15 if look.smile > 0 else 3, f"{start} {seam} {end}", 0.5, 0.5), "#fbf4e4")
        inside.glaze(together([ellipse(left, near, 8), ellipse(right, far, 5)]), "#4c161c", 0.6, 3)
        own.line(f"{end} {under} {start}", 1.5, _line(face), 0.8)
    own.glaze(stroke(2.1 if gape else 2.6, f"{start} {seam} {end}", 0.7, 0.6), mix(_line(face), "#481418", 0.6), 0.95)
    own.line(f"{left + 1},{near - 4} {left - 2},{near} {left - 1},{near + 4}", 2, _line(face), 0.5)


def on_lip(brush: Brush, face: Face, look: Expression) -> Brush:
    """A frame for a moustache, whose ends follow the corners of the mouth."""

    def bend(points: Points) -> Points:
        x, y = points.T
        return np.stack([x, y + (face.nose.long - 1) * 28 - look.smile * 7 * np.minimum(((x - 40) / 36) ** 2, 1.5)], 1)

    return brush.warped(bend)
