"""Trees by the row and by the forest, and the great near ones that frame a scene."""

from collections.abc import Sequence

import numpy as np

from tabletop.paint.colour import mix, rgb
from tabletop.paint.shapes import ellipse
from tabletop.robin_hood.paint.portraits.strokes import along
from tabletop.robin_hood.paint.scenes.kit import land, sky, trees
from tabletop.robin_hood.paint.scenes.kit.painting import COLUMNS, HEIGHT, WIDTH, Painting, mask_of
from tabletop.robin_hood.paint.scenes.kit.trees import Dabs

Heap = tuple[float, float, float, float]
"""Leaves about x, y, so far to each side and so far up and down."""


def row(p: Painting, left: float, right: float, y: float, tall: float, far: float | None = None) -> None:
    """The edge of a wood, with bushes at its foot."""
    chance = p.chance("row", left, y)
    count = int((right - left) / tall * 2.3) + 1
    places = [left + (right - left) * (index + chance.random()) / count for index in range(count)]
    for x in chance.sample(places, count):
        variant, height = chance.randrange(5), tall * chance.uniform(0.72, 1.12)
        blossom = "blossom" if p.season == "spring" and chance.random() < 0.14 else ""
        is_fir = chance.random() < (0.4 if p.season == "winter" else 0.08)
        tree = trees.fir() if is_fir else trees.oak(variant, blossom)
        p.put(tree, x, y, tall=height * (0.75 if blossom else 1), on=y, far=far, shade=chance.uniform(0, 0.25))
    for x in places:
        bush = trees.bush(chance.randrange(4))
        p.put(bush, x + tall * 0.2, y + tall * 0.02, tall=tall * chance.uniform(0.16, 0.28), on=y, far=far, shade=0.2)


def forest(p: Painting, gap: float, wide: float = 130, pool: tuple[float, float] | None = None) -> None:
    """Deep woods all round, which open on the sky about the column `gap`."""
    sky.sky(p, 0.25)
    depths = {"autumn": "#70583c", "winter": "#7888ac"}.get(p.season, "#2c6460")
    depths_lit = mix(rgb(depths) * rgb(p.hour.ambient), p.hour.haze, 0.3)
    opening = np.exp(-(((COLUMNS - gap) / (wide + 170)) ** 2))[..., None]
    p.haze = depths_lit + (p.haze - depths_lit) * opening
    p.sight = 42
    land.ground(p, 0.75, pool=pool)
    row(p, -40, WIDTH + 40, p.horizon + 8, 190, 0.84)
    chance = p.chance("forest")
    for down, tall, far, step in ((14, 400, 0.72, 85), (30, 590, 0.52, 135), (58, 860, 0.27, 230)):
        for x in range(-40, WIDTH + 80, step):
            at, y = x + chance.uniform(-0.35, 0.35) * step, p.horizon + down * chance.uniform(0.85, 1.2)
            if abs(at - gap) > wide * (0.5 + down / 45):
                tree = trees.oak(chance.randrange(5), lofty=True)
                p.put(tree, at, y, tall=tall * chance.uniform(0.9, 1.1), on=y, far=far, left=chance.random() < 0.5)
                plant = trees.bush(chance.randrange(4))
                p.put(plant, at + step * chance.uniform(0.2, 0.6), y + 4, tall=tall * 0.085, on=y, far=far)


def trunk(p: Painting, x: float, y: float, girth: float, lean: float = 0, shade: float = 0.15) -> None:
    """A near tree, whose crown is above the picture."""
    dabs = Dabs((x - girth * 2 - abs(lean), -30, x + girth * 2 + abs(lean), y + 40), 2, p.chance("trunk", x))
    sway = dabs.chance.uniform(-0.14, 0.14) * girth
    for side in (-1, 1):
        root = f"{x + side * girth * 0.2},{y - girth * 1.1} {x + side * girth * 0.52},{y - girth * 0.26}"
        dabs.limb(along(f"{root} {x + side * girth * 1.15},{y + 2}", 14), np.linspace(0.5, 0.07, 14) * girth)
    spine = along(f"{x},{y} {x + lean * 0.2 + sway},{y * 0.66} {x + lean * 0.6 - sway},{y * 0.3} {x + lean},-30", 44)
    share = np.linspace(1, 0, 44)
    dabs.limb(spine, girth * (0.82 + share * 0.12 + share**12 * 0.35 + np.sin(share * 17 + x) * 0.025))
    p.darken(mask_of(ellipse(x + girth * 0.3, y + 6, girth * 1.7, girth * 0.22), 9), 0.5)
    p.lay(dabs.cutout("green").resized(0.5), 0, 0, y, shade=shade)
    if p.season == "winter":
        drift = f"{x - girth * 1.5},{y + 14}! {x - girth * 0.6},{y - 14} {x + girth * 0.4},{y - 8}"
        drift += f" {x + girth * 1.5},{y + 14}! {x},{y + 26}"
        p.wash(drift, p.turf[min(int(y), HEIGHT - 1), min(max(int(x), 0), WIDTH - 1)], blur=1.5)
    p.tufts(
        [(x + dabs.chance.uniform(-1.2, 1.2) * girth, y + dabs.chance.uniform(0, 14)) for _ in range(170)], 1.3, 0.7
    )


def bough(p: Painting, path: str, first: float, last: float, shade: float = 0.15, twigs: int = 4) -> None:
    """A near limb, from so wide to so wide."""
    spine, widths = along(path, 30), np.linspace(first, last, 30)
    (left, top), (right, bottom) = spine.min(0) - 220, spine.max(0) + 220
    dabs = Dabs((left, top, right, bottom), 2, p.chance(path), p.season == "winter")
    heading = 1 if spine[-1, 0] > spine[0, 0] else -1
    for twig in range(twigs if dabs.snowy else min(twigs, 2)):
        step = 29 - twig * 5
        angle = heading * (1.4, 0.6, 2.1, 0.7)[twig % 4]
        dabs.branch(spine[step], angle, 75, min(13, widths[step] * 0.8), 3 if dabs.snowy else 1)
    dabs.limb(spine, widths)
    p.lay(dabs.cutout("green").resized(0.5), 0, 0, HEIGHT, 0, shade)


def leaves(p: Painting, heaps: Sequence[Heap], kind: str = "", shade: float = 0.1, leaf: float = 9) -> None:
    """Near foliage. In winter there is none, unless its kind is named."""
    if p.season == "winter" and not kind:
        return
    bottom = max(y + tall for _, y, _, tall in heaps) + 90
    top = max(-20, min(y - tall for _, y, _, tall in heaps) - 90)
    dabs = Dabs((-20, top, WIDTH + 20, bottom), 2, p.chance(heaps[0]), p.season == "winter")
    for x, y, wide, tall in heaps:
        dabs.mass(x, y, wide, tall, leaf, 0.52)
    p.lay(dabs.cutout(kind or trees.LEAVES[p.season][0]).resized(0.5), 0, 0, HEIGHT, 0, shade)


def framing_oak(p: Painting, x: float, y: float = 800, girth: float = 130, reach: float = 480, kind: str = "") -> None:
    """A trunk at one side, with a bough that reaches over the scene."""
    inward = 1 if x < WIDTH / 2 else -1

    def at(share: float) -> float:
        return x + inward * reach * share

    bough(p, f"{x - inward * 10},250 {at(0.25)},125 {at(0.6)},78 {at(0.92)},40", girth * 0.5, 12, 0.3)
    trunk(p, x, y, girth, -inward * 30, 0.3)
    heaps = [(at(0.9), 20, 100, 42), (at(0.5), 5, 130, 50), (at(0.02), 30, 130, 70), (at(0.38), 80, 60, 28)]
    leaves(p, heaps, kind, 0.25)


def undergrowth(p: Painting, *columns: float, y: float = 862, tall: float = 150, reeds: bool = False) -> None:
    """Dark ferns or reeds along the bottom edge."""
    for index, x in enumerate(columns):
        plant = trees.reeds(index) if reeds else trees.bush(index) if p.season == "winter" else trees.fern(index)
        height = tall * (1, 0.8, 0.92)[index % 3] * (0.75 if p.season == "winter" and not reeds else 1)
        p.put(plant, x, y, tall=height, on=y, shade=0.35, left=index % 2 == 1)
