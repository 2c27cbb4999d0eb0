"""Trees and plants, dab by dab. Dabs are levels of light, which become a season's colours afterwards."""

import functools
import math
import random

import numpy as np
from PIL import Image, ImageDraw

from tabletop.paint.canvas import Box
from tabletop.paint.colour import ramp
from tabletop.paint.noise import chance_for
from tabletop.robin_hood.paint.landscape.trees import FOLIAGE
from tabletop.robin_hood.paint.portraits.strokes import Points, along, ribbon, sideways
from tabletop.robin_hood.paint.scenes.kit.subject import Cutout, Subject
from tabletop.robin_hood.rules.schema.board_look import Season

BARK, LEAF, SNOW, STEPS = 1, 81, 161, 80
"""Where each ramp of colours begins among the levels, and its length."""
LEAVES: dict[Season, tuple[str, ...]] = {
    "spring": ("fresh", "lime", "green", "fresh"),
    "summer": ("green", "dark", "golden", "green"),
    "autumn": ("autumn", "russet", "yellow", "scarlet"),
    "winter": ("holly",) * 4,
}


class Dabs:
    def __init__(self, box: Box, scale: float, chance: random.Random, snowy: bool = False) -> None:
        self.corner, self.scale, self.chance, self.snowy = np.array(box[:2]), scale, chance, snowy
        self._levels = Image.new("L", (round((box[2] - box[0]) * scale), round((box[3] - box[1]) * scale)))
        self._pen = ImageDraw.Draw(self._levels)

    def patch(self, outline: Points, kind: int, light: float) -> None:
        level = kind + int(min(max(light, 0), 0.99) * STEPS)
        self._pen.polygon(((outline - self.corner) * self.scale).ravel().tolist(), level)

    def limb(self, spine: Points, widths: Points, light: float = 0) -> None:
        """Round, furrowed wood."""
        chance, pixels = self.chance, float(widths.max()) * self.scale
        across = sideways(spine) * widths[:, None] / 2
        if (across.sum(0) @ (0.7, 0.7)) < 0:
            across = -across
        self.patch(ribbon(spine, widths), BARK, 0.14 + light)
        strips = int(min(14, pixels / 4))
        for strip in range(strips):
            side = (strip + 0.5) / strips * 1.8 - 0.9
            self.patch(ribbon(spine + across * side, widths / strips), BARK, _bark_light(side) + light)
        for _ in range(int(pixels * len(spine) / 11) if pixels > 22 else 0):
            side, start = math.sin(chance.uniform(-1.3, 1.3)), chance.randrange(len(spine) - 3)
            part = slice(start, start + chance.randint(4, 8))
            wander = np.array([[side + chance.uniform(-0.035, 0.035)] for _ in spine[part]])
            swell = np.sin(np.linspace(0.1, 3.04, len(wander))) * widths[part] * chance.uniform(0.02, 0.055)
            tone = _bark_light(side) + light + chance.choice((-0.2, -0.13, 0.07, 0.13))
            self.patch(ribbon(spine[part] + across[part] * wander, swell), BARK, tone)
        if self.snowy and pixels > 2.5:
            level = np.abs(sideways(spine)[:, 1]) ** 2 * np.sin(np.linspace(0.2, 3, len(spine))) ** 0.5
            if level.mean() > 0.2:
                self.patch(ribbon(spine - widths[:, None] * (0, 0.42), widths * level * 0.55), SNOW, 0.85)

    def clump(self, x: float, y: float, radius: float, light: float, leaf: float) -> None:
        """Leaves `leaf` long, bright on top and dark beneath."""
        chance = np.random.default_rng(self.chance.getrandbits(32))
        count = int(8 + (radius / leaf) ** 2 * 5.5)
        angle, out = chance.uniform(0, math.tau, count), np.sqrt(chance.random(count))
        right, down = out * np.cos(angle), out * np.sin(angle)
        beneath = np.arange(count) < count * 0.3
        tone = np.where(beneath, light * 0.5, light - 0.09 * right - 0.2 * down + chance.normal(0, 0.035, count))
        middle = np.stack([x + right * radius * 1.2, y + (down + beneath * 0.3) * radius * 0.72], 1)
        turn = angle + chance.uniform(-0.8, 0.8, count)
        long = np.stack([np.cos(turn), np.sin(turn) * 0.8], 1) * leaf * chance.uniform(0.7, 1.2, (count, 1))
        wide = long[:, ::-1] * (0.5, -0.5)
        corners = [-long, wide - long * 0.35, wide + long * 0.35, long, long * 0.35 - wide, -long * 0.35 - wide]
        outlines = ((middle[:, None] + np.stack(corners, 1) - self.corner) * self.scale).reshape(count, -1)
        levels = LEAF + (tone.clip(0, 0.99) * STEPS).astype(int)
        if self.snowy:
            levels = np.where((down < -0.15) & ~beneath, SNOW + (tone.clip(0, 0.6) * 130).astype(int), levels)
        for outline, level in zip(outlines.tolist(), levels.tolist(), strict=True):
            self._pen.polygon(outline, level)

    def mass(self, x: float, y: float, wide: float, tall: float, leaf: float, light: float = 0.5) -> None:
        """A rounded heap of clumps."""
        chance, radius = self.chance, min(leaf * 5.5, tall * 0.6)
        clumps = []
        for _ in range(int(3 + wide * tall / radius**2 * 2.3)):
            angle, out = chance.uniform(0, math.tau), math.sqrt(chance.random())
            clumps.append(
                (math.sqrt(1 - out**2) + chance.uniform(0, 0.4), out * math.cos(angle), out * math.sin(angle))
            )
        for height, right, down in sorted(clumps):
            tone = light + height * 0.13 - 0.1 - right * 0.1 - down * 0.2
            self.clump(x + right * wide, y + down * tall, radius * chance.uniform(0.75, 1.2), tone, leaf)

    def branch(self, start: Points, angle: float, length: float, width: float, forks: int) -> list[Points]:
        """A crooked limb that forks again and again. Returns the ends of its twigs."""
        chance, points = self.chance, [start]
        for _ in range(5):
            angle += chance.uniform(-0.26, 0.26)
            points.append(points[-1] + np.array([math.sin(angle), -math.cos(angle)]) * length / 5)
        ends = [points[-1]]
        for turn in ((-0.5, 0.45) if forks % 2 else (-0.7, 0.05, 0.7)) if forks else ():
            bent = angle * 0.9 + turn + chance.uniform(-0.2, 0.2)
            root = points[chance.choice((3, 4)) if turn < -0.6 else 5]
            ends += self.branch(root, bent, length * chance.uniform(0.6, 0.8), width * 0.58, forks - 1)
        self.limb(np.array(points), np.linspace(width, width * 0.6, 6), -0.05)
        return ends

    def cutout(self, leaves: str) -> Cutout:
        shares = np.linspace(0, 1, STEPS)
        bark = ramp(("#14141c", "#342820", "#5c4630", "#8c7048", "#c4ac78"), shares)
        ramps = [bark, ramp(FOLIAGE[leaves], shares), ramp(("#8498c4", "#d0dcf0", "#ffffff"), shares)]
        palette = np.zeros((256, 4), np.uint8)
        palette[1 : 1 + 3 * STEPS] = np.pad(np.concatenate(ramps), ((0, 0), (0, 1)), constant_values=255)
        x, y = (-self.corner * self.scale).tolist()
        picture = self._levels.copy()
        picture.putpalette(palette.tobytes(), "RGBA")
        return Cutout(picture.convert("RGBA"), (x, y)).trimmed()


def _bark_light(side: float) -> float:
    return 0.44 - 0.26 * side - 0.14 * side**2


@functools.cache
def _oak(variant: int, leaves: str, bare: bool, lofty: bool) -> Cutout:
    return _oak_dabs(variant, bare, lofty).cutout(leaves)


@functools.cache
def _oak_dabs(variant: int, bare: bool, lofty: bool) -> Dabs:
    """A thousand units high. A lofty one has grown up in the forest, with a long trunk."""
    chance = chance_for("oak", variant, lofty)
    dabs = Dabs((-680, -1180, 680, 20), 0.9, chance, snowy=bare)
    fork, girth = (chance.uniform(430, 520), 52) if lofty else (chance.uniform(230, 290), 84)
    top = np.array([chance.uniform(-30, 30), -fork])
    ends: list[Points] = []
    for angle in (-1.1, 1.1, -0.5, 0.5, 0):
        length = (1000 - fork) * (0.36 - abs(angle) * 0.07)
        ends += dabs.branch(top + np.array([0, 14 + abs(angle) * 34]), angle, length, girth * 0.5, 5 if bare else 2)
    spine = along(f"0,6 {chance.uniform(-16, 16)},{-fork / 2} {top[0]},{top[1]}", 16)
    dabs.limb(spine, girth * (0.8 + np.linspace(1, 0, 16) ** 7 * 0.9))
    for x, y in [] if bare else sorted((end.tolist() for end in ends), key=lambda end: -abs(end[0]) + end[1] * 0.3):
        light = 0.52 - x / 3600 - (y + 650) / 2100 + chance.uniform(-0.05, 0.05)
        dabs.mass(x, y - 20, chance.uniform(65, 105), chance.uniform(45, 65), 8.5, light)
    return dabs


def oak(variant: int = 0, leaves: str = "", lofty: bool = False) -> Subject:
    def paint(zoom: float, season: Season) -> Cutout:
        kind = leaves or LEAVES[season][variant % 4]
        return _oak(variant % 4, kind, season == "winter", lofty).resized(zoom / 0.9)

    return Subject(paint, 950)


@functools.cache
def _fir(snowy: bool) -> Cutout:
    chance = chance_for("fir")
    dabs = Dabs((-300, -1030, 300, 20), 0.8, chance, snowy)
    dabs.limb(along("0,0 0,-500 0,-980", 8), np.linspace(40, 4, 8))
    for y in range(-110, -1000, -52):
        half = (1010 + y) * 0.25
        for _ in range(2 + int(half / 14)):
            side = chance.uniform(-1, 1)
            dabs.clump(side * half, y + abs(side) * half * 0.22, 16 + half * 0.11, 0.42 - side * 0.16, 8)
    return dabs.cutout("dark")


def fir() -> Subject:
    return Subject(lambda zoom, season: _fir(season == "winter").resized(zoom / 0.8), 1000)


@functools.cache
def _bush(variant: int, leaves: str, snowy: bool) -> Cutout:
    dabs = Dabs((-150, -140, 150, 20), 2.4, chance_for("bush", variant), snowy)
    for x, y, wide, tall in ((0, -60, 55, 42), (-55, -30, 45, 24), (55, -32, 48, 26), (0, -20, 60, 16)):
        dabs.mass(x, y, wide, tall, 3.4, 0.42 - y / 350)
    return dabs.cutout(leaves)


def bush(variant: int = 0, leaves: str = "") -> Subject:
    def paint(zoom: float, season: Season) -> Cutout:
        return _bush(variant % 3, leaves or LEAVES[season][variant % 4], season == "winter").resized(zoom / 2.4)

    return Subject(paint, 110)


@functools.cache
def _fern(variant: int, leaves: str) -> Cutout:
    chance = chance_for("fern", variant)
    dabs = Dabs((-95, -90, 95, 14), 5, chance)
    for frond in range(11):
        out = chance.uniform(-75, 75)
        tall, light = chance.uniform(50, 82) - abs(out) * 0.3, 0.26 + frond * 0.04
        spine = along(f"{out * 0.06},0 {out * 0.3},{-tall * 0.66} {out * 0.68},{-tall} {out},{-tall * 0.84}", 24)
        dabs.patch(ribbon(spine, np.full(24, 0.7)), LEAF, light - 0.1)
        for step, across in enumerate(sideways(spine)[4:-1], 4):
            reach, forward = 10 * math.sin((step - 1) / 22 * math.pi) ** 0.8, spine[step + 1] - spine[step]
            for side in (-1, 1):
                tip = spine[step] + across * side * reach + forward * 1.2
                leaflet = np.array([spine[step], (spine[step] + tip) / 2 - forward * 0.4, tip, spine[step + 1]])
                dabs.patch(leaflet, LEAF, light - across[1] * side * 0.1 + step * 0.004)
    return dabs.cutout(leaves)


def fern(variant: int = 0) -> Subject:
    def paint(zoom: float, season: Season) -> Cutout:
        leaves = {"spring": "fresh", "summer": "green"}.get(season, "russet" if variant % 2 else "autumn")
        return _fern(variant % 4, leaves).resized(zoom / 5)

    return Subject(paint, 70)


@functools.cache
def _reeds(variant: int, leaves: str) -> Cutout:
    chance = chance_for("reeds", variant)
    dabs = Dabs((-90, -160, 90, 6), 4, chance)
    for blade in range(46):
        root, tall = chance.gauss(0, 14), chance.uniform(60, 140)
        lean = root * 0.9 + chance.uniform(-22, 26)
        spine = along(f"{root},0 {root + lean * 0.3},{-tall * 0.6} {root + lean},{-tall}", 12)
        dabs.patch(ribbon(spine, np.linspace(2.8, 0.4, 12)), LEAF, 0.3 + blade * 0.01 + chance.uniform(-0.1, 0.1))
        if tall > 122:
            dabs.limb(spine[-3:-1], np.full(2, 3.8))
    return dabs.cutout(leaves)


def reeds(variant: int = 0) -> Subject:
    def paint(zoom: float, season: Season) -> Cutout:
        return _reeds(variant % 3, "golden" if season in ("spring", "summer") else "autumn").resized(zoom / 4)

    return Subject(paint, 140)
