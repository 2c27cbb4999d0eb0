"""The two closing vignettes, 90 by 36 about 0,0, which fade into the page."""

import numpy as np
from PIL import Image

from tabletop.paint import noise
from tabletop.paint.colour import Colour, lit, ramp
from tabletop.paint.paths import band, cut, gouge, limb, spots
from tabletop.paint.shapes import ellipse, mirrored, scatter, slab, union
from tabletop.robin_hood.paint.pieces import palette as c
from tabletop.robin_hood.paint.pieces import wooden
from tabletop.robin_hood.paint.pieces.pen import Painter, Pen, Sheet
from tabletop.robin_hood.paint.pieces.people import villagers
from tabletop.robin_hood.paint.pieces.things import places, tokens

CROW = cut("0,-0.3! 1.4,-1.5 3.6,-1! 1.8,-0.4 0.7,0.5! 0,1.3! -0.7,0.5! -1.8,-0.6 -3.4,-1.8! -1.3,-1.6")


def vignette(painter: Painter) -> Image.Image:
    sheet = Sheet((-45, -18, 45, 18), 10, line=0.1)
    painter(Pen(sheet))
    picture = sheet.finish(0)
    across, down = np.meshgrid(np.linspace(-1, 1, picture.width), np.linspace(-1, 1, picture.height))
    outwards = (across**4 + down**4) ** 0.25 + 0.014 * noise.noise(picture.width, picture.height, 40)
    fade = 1 - noise.smoothstep(0.8, 0.96, outwards.astype(np.float32))
    picture.putalpha(Image.fromarray((fade * 255).astype(np.uint8)))
    return picture


def _sky(pen: Pen, colours: list[Colour]) -> None:
    for row in range(72):
        pen.mark(slab(-46, row / 2 - 18, 92, 1), ramp(colours, row / 71))


def _treeline(pen: Pen, y: float, colour: Colour) -> None:
    chance = pen.sheet.chance
    crowns = union(*(ellipse(x, y + chance.uniform(-2, 1), chance.uniform(2.4, 4)) for x in range(-46, 47, 4)))
    pen.wash(union(crowns, slab(-46, y, 92, 20)), colour, lit(colour, -0.3))
    for x, y in scatter(chance, crowns, 1400):
        pen.at(x, y, turn=chance.uniform(-60, 60)).mark(places.LEAF, lit(colour, chance.uniform(-0.25, 0.1)))


def victory(pen: Pen) -> None:
    _sky(pen, ["#3c6c84", "#88b0a0", "#f8d888", "#f0a858", "#f0a858"])
    _treeline(pen, 3, "#4c7c48")
    pen.wash(cut("-46,8! -20,6.4 20,6.4 46,8! 46,19! -46,19!"), "#94a844", "#5c8438")
    pen.mark(ellipse(0, 11, 22, 4), "#ffd070", 0.8, blur=2)
    boughs = limb(3, 1, "-1,-2 -8,-7 -20,-9; 1,-2 9,-7 21,-9; 0,-2 -1,-12")
    pen.wood(union(cut("-7,8! -3.6,5 -3,-4! 3,-4! 3.6,5 7,8!"), boughs), "#7c5430", upright=True)
    for y, reach, colour in ((-10, 28, "#3c7034"), (-13, 24, "#6c9c3c"), (-15, 16, "#94b444")):
        for x in range(-reach, reach + 1, 8):
            places.bush(pen, x, y + x * x / 420 + pen.sheet.chance.uniform(-1, 1), 5, colour)
    for index, x in enumerate(range(-24, 25, 3)):
        flag = pen.at(x, -3.6 - (abs(x) - 13) ** 2 / 70)
        flag.part(cut("-1.2,0! 1.2,0! 0,2.2!"), (c.RED, c.GOLD, c.LINEN, c.BLUE)[index % 4])
    pen.mark(ellipse(0, 6, 6), "#ffc050", 0.6, blur=2)
    places.campfire(pen.at(0, 8.4, 0.62))
    pen.mark(union(*(ellipse(x, y, 0.16) for x, y in scatter(pen.sheet.chance, ellipse(0, 0, 4), 22))), "#ffe890")
    villagers.alewife(pen.at(30, 11.6, 0.52, flip=True))
    wooden.minstrel(pen.at(-30, 11.6, 0.54))
    outlaws = (("john", -20.6, 0.6), ("robin", -10.6, 0.58), ("marian", 10.6, 0.56), ("will", 20.6, 0.57))
    for name, across, size in outlaws:
        pen.mark(ellipse(across * 1.08, 13, 4.4, 0.8), "#28401c", 0.4, blur=0.3)
        wooden.stand(pen.at(across, 13, size, flip=across > 0), wooden.LIKENESSES[name], c.OUTLAWS[name])


def _tower(pen: Pen, half: float, height: float, roofed: bool) -> None:
    places.masonry(pen, slab(-half, -height, half * 2, height), "#50465c", 1)
    if roofed:
        pen.part(band(0.16, f"0,{-height - 5} 0,{-height - 8}"), c.DARK)
        pen.at(0, -height - 7.4).part(cut("0,-0.6! 1.6,-0.7 3.4,0.2! 1.6,0.5 0,0.7!"), c.RED)
        pen.part(mirrored(cut(f"0,{-height}! {half + 0.7},{-height}! 0,{-height - 5.6}!")), "#682c38")
    else:
        pen.part(union(*(slab(half * x - 0.6, -height - 1.1, 1.2, 1.5) for x in (-0.9, -0.3, 0.3, 0.9))), "#50465c")
    pen.mark(slab(-0.4, 2 - height, 0.8, 1.8, 0.35), "#ffc050")


def bad_ending(pen: Pen) -> None:
    _sky(pen, ["#2c2848", "#584068", "#b85850", "#f0a058", "#f0a058"])
    pen.mark(ellipse(-21, 1, 8), "#ffc070", 0.6, blur=2)
    pen.wash(ellipse(-21, 1, 5.4), "#ffe0a0", "#f07c44")
    clouds = gouge(1.5, "-40,-3 -28,-3.6 -14,-2.6; -32,-9 -20,-9.4 -8,-8.4; 14,-7 28,-7.6 42,-6; 20,-1 32,-1.4 44,-1")
    pen.mark(clouds, "#48345c", 0.65, blur=0.25)
    _treeline(pen, 8, "#3c344c")
    castle = pen.at(5, 8)
    _tower(castle.at(1, 0), 4.4, 17, roofed=False)
    _tower(castle.at(-6, 0), 2, 14, roofed=True)
    battlements = union(*(slab(x, -7.9, 1.1, 1.2) for x in range(-14, 15, 2)))
    places.masonry(castle, union(slab(-14, -7, 28, 7), battlements), "#484054", 1)
    for x in (-14, 14):
        _tower(castle.at(x, 0), 2.7, 11, roofed=True)
    gate = cut("-2.2,0! -2.2,-3.4 0,-5.4! 2.2,-3.4 2.2,0!")
    castle.wash(gate, "#a83c24", "#ffb048")
    castle.mark(band(0.26, "-1.2,0 -1.2,-6; 0,0 0,-6; 1.2,0 1.2,-6; -3,-1.2 3,-1.2; -3,-2.8 3,-2.8") & gate, c.DARK)
    pen.wash(cut("-46,13! -26,11.4 -10,8 18,7.8 32,11 46,12! 46,19! -46,19!"), "#302c3c", "#1c1c28")
    pen.wash(cut("3,7.8! 7,7.8! 5,12 -2,18! -12,18! 0,12"), "#946050", "#403444")
    pen.mark(limb(1.8, 0.3, "-31,14 -32,5 -30,-2 -32,-8"), c.DARK)
    pen.mark(limb(0.9, 0.15, "-31.6,5 -27,3 -22,3.4; -31,1 -35,-2 -37,-6; -30,-2 -27,-5 -26,-8"), c.DARK)
    pen.at(-24.6, 1.2, 0.36).mark(tokens.RAVEN, c.DARK)
    for x, y, size, turn in (
        (-14, -9, 0.9, -12),
        (-8, -13, 0.6, 10),
        (-20, -6, 0.6, 8),
        (26, -9, 1, 14),
        (31, -4, 0.6, -8),
    ):
        pen.at(x, y, size, turn).mark(CROW, c.DARK)
    pen.mark(spots(0.13, "-26,-13 14,-14 20,-12.4 -2,-14.6 30,-12"), c.LINEN, 0.8)
