"""The houses, churches and castle of the two maps, seen from the ground."""

import math

import shapely

from tabletop.paint.colour import lit
from tabletop.paint.shapes import Shape, ellipse, polygon, ring, rod, slab, star, union
from tabletop.robin_hood.paint.scenes.subjects.walls import (
    BEAM,
    PLASTER,
    RED_TILE,
    SLATE,
    SNOW,
    STONE,
    Facet,
    Site,
    built,
)

CHIMNEY = -120, -610
"""Of a cottage."""
MILL_CHIMNEY = -120, -800


def _house(site: Site, eaves: float, tiled: bool) -> None:
    ridge = eaves + 270
    site.timbered(Facet.upright(230, 420, eaves, recedes=0.12), -0.3, 2)
    gable = polygon(230, -eaves, 420, -eaves * 0.935, 320, -ridge + 14)
    site.fill(gable, lit(PLASTER, -0.44), lit(PLASTER, -0.32), grain=0.05)
    site.timber(
        union(rod(12, 322, -eaves + 6, 320, -ridge + 30), rod(12, 280, -eaves - 110, 376, -eaves - 100)),
        lit(BEAM, -0.3),
    )
    site.timber(rod(14 if tiled else 34, 316, -ridge, 440, -eaves * 0.92), BEAM if tiled else "#80602c")
    site.timbered(Facet.upright(-330, 230, eaves), 0.04, 5)
    site.door(-50, 88, 185)
    for y in (-132, -330) if eaves > 400 else (-132,):
        site.casement(-205, y)
        site.casement(112, y)
    site.blocks(Facet.upright(-155, -85, 150, -ridge + 50), light=-0.05, wide=30, high=18)
    roof = Facet(((-355, -eaves + 4), (238, -eaves + 4), (314, -ridge), (-250, -ridge)))
    if tiled:
        site.tiles(roof, RED_TILE)
    else:
        site.thatch(roof)
    if not site.snowy:
        site.ivy(-322, 0, 50, 190, 6)


@built(-400, -630, 480, 10)
def cottage(site: Site, tiled: bool = False) -> None:
    _house(site, 240, tiled)


@built(-640, -820, 480, 70)
def mill(site: Site) -> None:
    _house(site, 430, True)
    for shift, colour in ((34, lit(BEAM, -0.3)), (0, "#8c6438")):
        x, y = -420 + shift, -150
        rays = [(math.cos(turn * math.tau / 16), math.sin(turn * math.tau / 16)) for turn in range(16)]
        spokes = [rod(12, x, y, x + right * 150, y + down * 175) for right, down in rays[::2]]
        paddles = [rod(17, x + right * 140, y + down * 165, x + right * 180, y + down * 208) for right, down in rays]
        site.timber(
            union(ring(x, y, 152, 22, 178), ring(x, y, 96, 10, 112), ellipse(x, y, 26), *spokes, *paddles), colour
        )


@built(-400, -520, 440, 10)
def burnt_house(site: Site) -> None:
    site.fill(
        polygon(
            -330,
            0,
            -330,
            -170,
            -270,
            -120,
            -200,
            -150,
            -130,
            -60,
            60,
            -50,
            130,
            -140,
            230,
            -200,
            330,
            -110,
            400,
            -130,
            400,
            0,
        ),
        "#38323c",
        "#a09484",
        grain=0.2,
    )
    posts = [
        rod(17, x, 0, x + lean, -tall)
        for x, lean, tall in ((-326, 0, 250), (-100, 10, 200), (0, -6, 245), (230, 0, 250), (396, 8, 190))
    ]
    rafters = [
        rod(14, -340, -240, -230, -490),
        rod(14, -230, -490, -150, -330),
        rod(14, 220, -240, 310, -500),
        rod(14, 310, -500, 400, -270),
    ]
    rafters += [
        rod(15, -340, -245, 40, -235),
        rod(14, 310, -490, 90, -450),
        rod(14, 90, -450, 20, -240),
        rod(16, -190, -10, 160, -220),
    ]
    site.timber(union(*posts, *rafters), "#28242c")
    site.blocks(Facet.upright(-170, -100, 400), "#6c6468", wide=30, high=18)


@built(-400, -520, 440, 10)
def new_rafters(site: Site) -> None:
    site.timbered(Facet.upright(-330, 330, 240), -0.3, 5)
    pairs = [rod(15, x - 70, -240, x, -480, x + 90, -245) for x in (-250, -90, 70)]
    site.timber(union(*pairs, rod(15, -270, -480, 110, -480)), "#e4c080")
    rungs = [rod(7, 170 + step * 8, -step * 40, 226 + step * 8, -step * 40) for step in range(1, 8)]
    site.timber(union(rod(9, 170, 0, 236, -330), rod(9, 226, 0, 292, -330), *rungs), "#b88448")


@built(-330, -500, 330, 10)
def hut(site: Site) -> None:
    for course in range(9):
        site.fill(
            slab(-260 - course % 2 * 14, -27 - course * 26, 520 + course % 2 * 28, 27, 12),
            "#b88850",
            "#5c3c24",
            grain=0.1,
            texture="wood",
            ink="#281810",
        )
    site.door(90, 100, 190, "#4c8a38", 3)
    site.casement(-130, -140, 54, 50)
    site.timber(union(rod(11, 0, -420, 0, -490), rod(11, -22, -468, 22, -468)), "#b88448")
    site.thatch(Facet(((-295, -232), (295, -232), (150, -410), (-150, -410))))


def _nave(site: Site, left: float, right: float, eaves: float, ridge: float) -> None:
    site.blocks(Facet.upright(right, right + 260, eaves, recedes=0.1), light=-0.32)
    site.fill(polygon(right, -eaves, right + 260, -eaves * 0.945, right + 125, -ridge), lit(STONE, -0.36), grain=0.08)
    site.blocks(Facet.upright(left, right, eaves))
    bays = round((right - left) / 300)
    for bay in range(bays):
        x = left + (right - left) * (bay + 0.5) / bays
        site.arch(x, -eaves * 0.32, 74, eaves * 0.48)
        site.blocks(Facet.upright(x + 118, x + 166, eaves * 0.7), light=0.1)
    site.tiles(Facet(((left - 20, -eaves), (right + 15, -eaves), (right + 125, -ridge), (left + 90, -ridge))), SLATE)


def _cross(site: Site, x: float, y: float) -> None:
    site.flat(union(rod(13, x, y, x, y - 120), rod(13, x - 34, y - 82, x + 34, y - 82)), "#e2b040")


@built(-720, -1620, 800, 20)
def church(site: Site) -> None:
    _nave(site, -400, 500, 480, 860)
    site.tower(-480, 185, 950, SLATE, 2.9)
    _cross(site, -480, -1480)
    site.arch(-490, -700, 56, 150)
    site.door(-490, 120, 230)


@built(-1400, -2300, 1500, 20)
def abbey(site: Site) -> None:
    _nave(site, -1330, -800, 400, 680)
    _nave(site, -400, 1180, 680, 1150)
    site.blocks(Facet.upright(-330, -190, 1350, recedes=0.04), light=-0.32)
    site.blocks(Facet.upright(-800, -330, 1350), light=0.05)
    top = -500, -2170
    site.tiles(Facet(((-320, -1350), (-165, -1320), top, top)), SLATE, -0.3, bare=True)
    site.tiles(Facet(((-835, -1350), (-320, -1350), top, top)), lit(SLATE, 0.5 if site.snowy else 0), 0.06, bare=True)
    _cross(site, *top)
    for x in (-650, -480):
        site.arch(x, -1020, 76, 220)
    site.arch(-565, -620, 150, 150, surround=22)
    site.door(-565, 200, 360, surround=30)


def _flag(site: Site, x: float, y: float) -> None:
    site.flat(rod(12, x, y + 20, x, y - 200), BEAM)
    site.flat(polygon(x, y - 200, x + 120, y - 190, x + 240, y - 130, x + 110, y - 115, x, y - 95), "#d03828")


def _hanging(site: Site, x: float, y: float) -> None:
    site.fill(
        polygon(x - 75, y, x + 75, y, x + 75, y + 290, x, y + 360, x - 75, y + 290),
        "#c0342c",
        "#8c2020",
        ink="#e2b040",
        ink_width=8,
    )
    site.flat(star(x, y + 150, 56, 4), "#e2b040")


@built(-2350, -2900, 2350, 20)
def castle(site: Site, is_open: bool = False) -> None:
    site.blocks(Facet.upright(-500, 1200, 1500), light=-0.1, wide=90, high=50)
    site.tiles(Facet(((-500, -1500), (1200, -1500), (1100, -2000), (-400, -2000))), SLATE)
    for x in (-50, 350, 750):
        site.arch(x, -1130, 90, 230)
    for x, tall in ((-560, 1950), (1230, 1700)):
        site.tower(x, 270, tall, SLATE)
        _flag(site, x, -tall - 675)
        site.arch(x - 20, -tall + 400, 80, 200)
    site.wall(Facet.upright(-2000, 2000, 760))
    for x in (-1980, 1980):
        site.tower(x, 280, 1150, RED_TILE, 2.2)
        _flag(site, x, -1765)
        site.arch(x - 20, -750, 50, 160)
    site.wall(Facet.upright(-320, 320, 920), -0.06)
    if is_open:
        site.arch(0, 0, 360, 540, surround=46)
        for x in range(-150, 160, 60):
            site.line([(x, -540 + abs(x) * 0.45), (x, -330)], "#302830", 14)
        site.line([(-175, -390), (175, -390)], "#302830", 14)
    else:
        site.door(0, 360, 540, surround=46)
    for x in (-470, 470):
        site.tower(x, 230, 1000, None)
        _hanging(site, x - 10, -830)
    for x, tall in ((-1400, 520), (950, 380), (1560, 600)):
        site.ivy(x, 0, 190, tall, 20)


@built(-170, -230, 170, 230)
def window_wall(site: Site) -> None:
    """Part of a round tower, with 0,0 on the sill of an open window."""
    site.drum(0, 166, 228, 456, 22)
    opening = site.arch(0, 0, 124, 150, "#000000", 15)
    for turn in range(-90, 91, 20):
        right, up = math.sin(math.radians(turn)), math.cos(math.radians(turn))
        site.line([(right * 62, -88 - up * 62), (right * 77, -88 - up * 77)], lit(STONE, -0.45), 1)
    site.flat(slab(-84, 10, 174, 14), "#20203c", 0.5, 3)
    site.fill(slab(-88, 0, 176, 14, 2), lit(STONE, 0.3), STONE, bevel=2, ink=lit(STONE, -0.6), ink_width=0.5)
    site.ivy(-118, 225, 36, 380, 3.4)
    site.ivy(116, 225, 36, 240, 3.4)
    site.openings.append(opening)


@built(-560, -640, 560, 10)
def ruin(site: Site) -> None:
    for step, tall in enumerate((170, 300, 470, 570, 600, 540, 500, 520, 380, 240, 130)):
        site.blocks(Facet.upright(-528 + step * 96, -431 + step * 96, round(tall / 34) * 34), "#b0ac9c", wide=50)
    arches: list[Shape] = [site.arch(-130, -120, 170, 350, BEAM, 22), site.arch(190, -190, 110, 220, BEAM, 18)]
    for x, wide, tall in ((-360, 110, 440), (40, 70, 540), (370, 120, 330)):
        site.ivy(x, 0, wide, tall, 7)
    site.ivy(-150, -600, 170, -150, 7)
    site.openings.append(shapely.union_all(arches).buffer(1))


@built(-190, -430, 190, 10)
def bell_frame(site: Site) -> None:
    """The bell hangs from 0,-268."""
    site.blocks(Facet.upright(-150, 150, 36), wide=40, high=18)
    braces = [rod(13, side * 115, -210, side * 66, -280) for side in (-1, 1)]
    site.timber(
        union(*braces, slab(-128, -320, 24, 286), slab(104, -320, 24, 286), slab(-140, -292, 280, 24)), "#8c5c34"
    )
    site.tiles(Facet(((-170, -300), (170, -300), (120, -405), (-120, -405))), SLATE, bare=True)
    if site.snowy:
        site.fill(
            polygon(-160, -338, -60, -346, 40, -334, 160, -340, 122, -408, -122, -408).buffer(8),
            SNOW,
            "#d4def0",
            grain=0.01,
            ink="#8c9cc0",
        )
        site.flat(slab(-152, -42, 304, 9, 4), SNOW)
        for x in range(-160, 170, 23):
            site.flat(polygon(x - 3, -300, x + 3, -300, x, -286 + x * 7 % 11), "#e0f0ff")
