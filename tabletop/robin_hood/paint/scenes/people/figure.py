"""Dresses a posed figure in its portrait's clothes, and stands it in a painting."""

import math
from dataclasses import dataclass, replace

import numpy as np
from PIL import Image

from tabletop.paint.colour import Colour, lit, mix
from tabletop.paint.shapes import Point, slab
from tabletop.robin_hood.paint.portraits.brush import Brush
from tabletop.robin_hood.paint.portraits.person import Drawing, Person
from tabletop.robin_hood.paint.portraits.strokes import strap
from tabletop.robin_hood.paint.portraits.wardrobe import clothes
from tabletop.robin_hood.paint.portraits.wardrobe.ornaments import GOLD, LEATHER, LINEN, jewel
from tabletop.robin_hood.paint.scenes.kit.hours import Light
from tabletop.robin_hood.paint.scenes.kit.painting import Painting, Placed
from tabletop.robin_hood.paint.scenes.kit.subject import Cutout, Layer, Subject
from tabletop.robin_hood.paint.scenes.people import heads, limbs
from tabletop.robin_hood.paint.scenes.people.cast import GOWNED, PEOPLE, SASHES
from tabletop.robin_hood.paint.scenes.people.heads import Look
from tabletop.robin_hood.paint.scenes.people.limbs import BentArm, path_of
from tabletop.robin_hood.paint.scenes.people.poses import DOWN, STAND, Arm, Legs

UNITS = 7
"""To a centimetre."""
SPINE = 370
"""From the hips to the root of the neck."""
WAIST = 262
_BOX = -900, -1900, 1000, 620
_ON_SHOULDERS = {clothes.capelet, clothes.cowl, clothes.fur_collar, clothes.ermine, clothes.shawl, clothes.pauldrons}
_ON_SHOULDERS |= {clothes.high_collar, clothes.chain_of_office, clothes.pendant_cross, clothes.neckerchief}
_DOWN_THE_SKIRT = (clothes.bodice, clothes.surcoat)


@dataclass(frozen=True)
class _Figure:
    name: str
    look: Look
    legs: Legs
    near: Arm
    far: Arm
    lean: float
    nod: float

    @property
    def person(self) -> Person:
        return PEOPLE[self.name]

    @property
    def stature(self) -> float:
        return self.person.stature * (0.95 if self.person.face.soft else 1)

    @property
    def head_size(self) -> float:
        """A child's head is large for its body."""
        return float(self.stature**-0.62)

    @property
    def breadth(self) -> float:
        return float(self.person.build * 0.86 * self.head_size**0.8)

    @property
    def girth(self) -> float:
        """Half the waist, before `breadth`."""
        features = self.person.face
        return (104 if features.lashes else 120) + max(0, features.plump) * 48

    def worn(self, *garments: Drawing) -> str | None:
        return next((colour for draw, colour in self.person.over if draw in garments), None)

    def in_trunk(self, point: Point) -> Point:
        """From the frame of the ground."""
        x, y, turn = point[0], point[1] + self.legs.hips, math.radians(-self.lean)
        return x * math.cos(turn) - y * math.sin(turn), x * math.sin(turn) + y * math.cos(turn) + SPINE

    def on_ground(self, point: Point) -> Point:
        """From the frame of the trunk."""
        x, y, turn = point[0], point[1] - SPINE, math.radians(self.lean)
        return x * math.cos(turn) - y * math.sin(turn), x * math.sin(turn) + y * math.cos(turn) - self.legs.hips

    def cutout(self, zoom: float) -> Cutout:
        wanted = zoom / UNITS * self.stature
        scale = max(wanted, min(0.4, wanted * 2))
        layer = Layer(round((_BOX[2] - _BOX[0]) * scale), round((_BOX[3] - _BOX[1]) * scale))
        foot = -_BOX[0] * scale, -_BOX[1] * scale
        # Outlines are heavier than a portrait's, so that they still show at this size.
        self._draw(replace(Brush(layer).at(*foot, scale), scale=scale * 1.35), layer, scale)
        return Cutout(layer.picture(), foot).trimmed().resized(wanted / scale)

    def _draw(self, ground: Brush, layer: Layer, scale: float) -> None:
        trunk = ground.at(0, -self.legs.hips, turn=self.lean).at(0, -SPINE)
        near, far = self._arm(self.near, True), self._arm(self.far, False)
        away, cloak = self.look == "away", self.worn(clothes.cloak)
        if cloak and not away:
            self._cloak(ground, lit(cloak, -0.22))
        far.whole(trunk)
        far_is_hidden = away or (far.wrist[1] > 340 and not far.pose.held)
        if far_is_hidden:
            far.hand(trunk, -self.lean)
        near_is_hidden = away and near.wrist[0] > near.shoulder[0] + 30
        if near_is_hidden:
            near.whole(trunk)
            near.hand(trunk, -self.lean)
        self._legs(ground)
        self._trunk(trunk.stretched(self.breadth))
        if not near_is_hidden:
            near.whole(trunk)
        if cloak and away:
            self._cloak(ground, cloak)
        self._shoulders(trunk.stretched(self.breadth))
        self._head(trunk, layer, scale)
        for arm, is_hidden in ((far, far_is_hidden), (near, near_is_hidden)):
            if not is_hidden:
                if abs(arm.wrist[0]) < 150 * self.breadth + 30 and (arm is far or arm.wrist[1] < 230):
                    arm.forearm(trunk)
                arm.hand(trunk, -self.lean)

    def _arm(self, pose: Arm, is_near: bool) -> BentArm:
        person = self.person
        x, y = shoulder = (-132 if is_near else 118) * self.breadth, 70
        joints = pose.near if is_near else pose.far
        elbow, wrist = (x + joints[0], y + joints[1]), (x + joints[2], y + joints[3])
        if pose.target:
            elbow, wrist = BentArm.joints(shoulder, self.in_trunk(pose.target))
        sleeve = lit(self.worn(clothes.hauberk) or person.sleeves or person.tunic, 0 if is_near else -0.1)
        flare = 1.4 if self.name in GOWNED and self.worn(clothes.cowl, clothes.cloak) else 1
        girth = (self.breadth / 0.86) ** 0.8 * (0.9 if person.face.soft else 1)
        return BentArm(pose, shoulder, elbow, wrist, girth, sleeve, person.gloves or person.face.skin, flare)

    def _legs(self, ground: Brush) -> None:
        person, legs, long = self.person, self.legs, self.name in GOWNED
        hose, girth = mix(person.tunic, "#54402c", 0.68), (self.breadth / 0.86) ** 0.7
        if legs.far:
            limbs.leg(ground, (44, -legs.hips), legs.far, girth, lit(hose, -0.14))
        limbs.leg(ground, (-40, -legs.hips), legs.near, girth, hose)
        half = self.girth * self.breadth
        waist = self.on_ground((-half, WAIST)), self.on_ground((half, WAIST))
        colour = self.worn(*_DOWN_THE_SKIRT) or (LINEN if self.worn(clothes.crusaders_surcoat) else person.tunic)
        flare = 3.6 if self.name == "bride" else 1.3 if long and person.face.soft else 1
        cloth = limbs.skirt(ground, legs, waist, colour, long, flare)
        if self.name == "bride" and not legs.is_seated:
            for hoop, wide in ((-400, 300), (-250, 380), (-110, 430)):
                cloth.form(
                    strap(13, f"{-wide},{hoop - 40} 0,{hoop + 24} {wide},{hoop - 40}"),
                    SASHES["bride"],
                    ink=0.4,
                    shadow=0.4,
                )
        if (apron := self.worn(clothes.apron)) and self.look != "away":
            x, y = self.on_ground((12, WAIST))
            end = y + (430 if long else 215)
            outline = f"{x - half * 0.66},{y}! {x + half * 0.8},{y}! {x + half * 1.15},{end}!"
            outline += f" {x},{end + 16} {x - half * 0.8},{end}!"
            cloth.form(outline, apron, folds=f"{x - 30},{y + 30} {x - 44},{end}; {x + 44},{y + 30} {x + 66},{end}")

    def _trunk(self, wide: Brush) -> None:
        person, half, away = self.person, self.girth, self.look == "away"
        chest = max(142, half + 4)
        outline = f"-52,-22! -100,4 -146,34 {-chest},140 {-half},{WAIST + 8}! 0,{WAIST + 22} {half},{WAIST + 8}!"
        folds = "-70,110 -56,190 -60,256; 92,120 84,190 76,256; 14,170 22,220 18,266"
        colour = (self.worn(*_DOWN_THE_SKIRT) if away else None) or self.worn(clothes.hauberk) or person.tunic
        body = wide.form(f"{outline} {chest + 4},150 138,40 96,8 50,-16!", colour, folds=folds, shadow=0.5)
        neck = wide.stretched(min(1, 0.8 * self.head_size / self.breadth))
        throat = "-34,-8 14,-6 44,-10" if away else "-36,22 14,42 46,22"
        skin = neck.form(
            f"-54,-90! -52,-50 -58,-14! {throat} 54,-12! 46,-44 48,-90!", person.face.skin, "skin", shadow=0
        )
        skin.glaze("-70,-90 60,-90 56,-4 20,12 -30,-4", "#80403c", 0.3, 5)
        for draw, dye in () if away else person.over:
            if draw not in _ON_SHOULDERS and draw not in (clothes.cloak, clothes.hauberk):
                draw(body, dye)
        belt = SASHES.get(self.name, "#d8c088" if self.worn(clothes.cowl) else LEATHER)
        wide.form(strap(26, f"{-half - 3},{WAIST} 10,{WAIST + 16} {half + 3},{WAIST}"), belt, shadow=0.6)
        if belt == LEATHER and not away:
            wide.metal(slab(14, WAIST - 3, 42, 38, 5) - slab(24, WAIST + 6, 22, 20), GOLD, 0.3)

    def _shoulders(self, wide: Brush) -> None:
        if self.look == "away":
            if cape := self.worn(clothes.capelet, clothes.shawl, clothes.cowl, clothes.fur_collar):
                hem = "184,104! 130,140 100,128! 56,166 10,150! -40,170 -84,134! -134,144 -192,104!"
                wide.form(
                    f"-56,-26! 54,-24! 156,36 {hem} -164,36", cape, folds="-50,30 -84,130; 6,40 10,146; 60,30 100,126"
                )
            return
        if cloak := self.worn(clothes.cloak):
            wide.form("52,-22! 112,6 164,40 180,116! 110,92 30,50! 52,20", cloak, folds="70,30 130,62 164,100")
            wide.form(
                "-60,-28! -120,0 -178,42 -200,140! -100,112 14,52! -34,18",
                cloak,
                folds="-30,44 -110,80 -176,124; -70,14 -140,50 -180,90",
            )
            jewel(wide.at(20, 52, 1.2), cloak)
        for draw, dye in self.person.over:
            if draw in _ON_SHOULDERS:
                draw(wide, dye)

    def _cloak(self, ground: Brush, colour: Colour) -> None:
        half = max(170, self.girth + 40) * self.breadth
        left, top, right = (self.on_ground(point) for point in ((-half, 60), (0, -24), (half * 0.94, 60)))
        end = min(-self.legs.hips + 400, -20) if self.legs.hips > 60 else 110
        trail = min(left[0], -half) - 60 - max(0, self.lean) * 7
        hem = [(trail + (half + 20 - trail) * step / 6, end + step % 2 * 20 - abs(step - 3) * 7) for step in range(7)]
        billow = left[0] * 0.45 + trail * 0.55, (left[1] + end) / 2
        outline = f"{path_of(top, left, billow, hem[0])}! {path_of(*hem[1:])}! {path_of(right)}"
        folds = ";".join(
            path_of(limbs.between(top, hem[step], 0.16), limbs.between(top, hem[step], 0.6), hem[step])
            for step in (1, 2, 4, 5)
        )
        ground.form(outline, colour, folds=folds, fold_width=22)

    def _head(self, trunk: Brush, layer: Layer, scale: float) -> None:
        features = self.person.face
        stoop = (1 - features.long) * 105 + max(0, features.plump) * 8
        x, y = trunk.to_pixels(np.array([[4 + self.nod * 0.5, (stoop - 42) * self.head_size]]))[0].tolist()
        for part, behind in zip(heads.head(self.person, self.look), (False, True), strict=True):
            turned = part.picture.rotate(-self.lean * 0.5 - self.nod, Image.Resampling.BICUBIC, center=part.foot)
            sized = Cutout(turned, part.foot).resized(scale * self.head_size / heads.SCALE)
            if not behind:
                shadow = Layer(1, 1).paste(sized, (x + 4 * scale, y + 16 * scale))
                layer.darken(shadow.blurred(6 * scale), 0.5)
            layer.paste(sized, (x, y), behind)


def person(
    p: Painting,
    name: str,
    x: float,
    y: float,
    look: Look = "calm",
    legs: Legs = STAND,
    near: Arm = DOWN,
    far: Arm = DOWN,
    *,
    left: bool = False,
    lean: float = 0,
    nod: float = 0,
    size: float = 1,
    on: float = 0,
    haze: float | None = None,
    shade: float = 0,
    light: Light | None = None,
) -> Placed:
    """`lean` bends the body forward and `nod` the head, in degrees. The rest is as for `Painting.put`."""
    figure = _Figure(name, look, legs, near, far, legs.lean + lean, nod)
    pixels = p.zoom(on or y) * size / UNITS * figure.stature

    def aimed(arm: Arm) -> Arm:
        if arm.target is None:
            return arm
        return replace(arm, target=((arm.target[0] - x) / (-pixels if left else pixels), (arm.target[1] - y) / pixels))

    figure = replace(figure, near=aimed(near), far=aimed(far))
    subject = Subject(lambda zoom, season: figure.cutout(zoom), 175)
    # After dark people get more light than their surroundings, so that their faces can be read.
    return p.put(subject, x, y, size, left=left, on=on, far=haze, shade=shade - 0.2 * p.hour.is_dark, light=light)
