"""Trees, leaf by leaf."""

import math

from tabletop.paint.colour import ramp
from tabletop.paint.shapes import ellipse, scatter, slab, taper
from tabletop.scythe.paint.encounters.sketch import SOOT, Sketch

SUMMER = ("#14281e", "#30502c", "#6c8838", "#c4c860")
TURNING = ("#40301c", "#946424", "#d8a438", "#f4dc80")


def _crown(
    sheet: Sketch, y: float, wide: float, tall: float, clumps: int, leaves: tuple[str, ...], leaf: float
) -> None:
    chance, tones = sheet.chance, ramp(leaves, [step / 19 for step in range(20)])
    for clump in range(clumps):
        angle, out = chance.uniform(0, math.tau), math.sqrt(chance.random())
        across, down, size = math.cos(angle) * out, math.sin(angle) * out, leaf * chance.uniform(4, 7)
        for _ in range(190):
            right, low = chance.gauss(0, 0.55), chance.gauss(0, 0.6)
            light = 5 + 4 * clump / clumps - across * 4 - down * 4 - right * 3 - low * 4 + chance.uniform(-2.5, 2.5)
            at = across * wide + right * size, y + down * tall + low * size * 0.65
            sheet.dot(*at, leaf * chance.uniform(0.4, 0.85), tones[max(0, min(19, int(light)))], tall=leaf * 0.48)


def oak(sheet: Sketch, leaves: tuple[str, ...] = SUMMER) -> None:
    for x in (-42, -18, 12, 44):
        sheet.rough(taper(9, 2, 0, -20, x * 0.35, -42, x, -60), "#4c3c2c")
    sheet.rough(
        taper(14, 10, 0, 0, 1, -14, -1, -44) | taper(2, 9, -14, 1, -5, -3, -2, -12) | taper(2, 9, 15, 1, 6, -3, 3, -12),
        "#58442c",
    )
    _crown(sheet, -72, 52, 24, 75, leaves, 1.3)


def hollow_oak(sheet: Sketch) -> None:
    oak(sheet, TURNING)
    sheet.flat(ellipse(0, -17, 3.6, 6.5), SOOT)
    sheet.patch([(-2.5, -17), (1.5, -18.5), (2.5, -13), (-1.5, -12)], "#f4f0e0")
    for place in (*range(-54, -12, 8), *range(15, 58, 8)):
        x, y = place + sheet.chance.uniform(-1, 1), sheet.chance.uniform(-46, -28)
        sheet.line([(x, -58), (x, y)], "#902820", 0.35)
        sheet.flat(slab(x - 3.6, y - 0.4, 7.2, 5.2), "#58402c")
        sheet.flat(slab(x - 3.2, y, 6.4, 4.4), "#f6f6f4")
        sheet.line([(x - 3.2, y), (x, y + 2.5), (x + 3.2, y)], "#80684c", 0.35)
        sheet.dot(x, y + 2.4, 0.7, "#b03028")


def apple(sheet: Sketch) -> None:
    for bough in (-30, 4, 28):
        sheet.solid(taper(8, 2, 0, 3, -2, -26, bough, -56), "#4c3c2c")
    sheet.line([(46, 0), (36, -52)], "#a08458", 1.4)
    _crown(sheet, -68, 40, 24, 48, SUMMER, 1.7)
    for x, y in scatter(sheet.chance, ellipse(0, -67, 43, 26), 120):
        sheet.dot(x, y, 1.9, "#c43420")
        sheet.dot(x - 0.6, y - 0.6, 0.7, "#f4a060")


def poplar(sheet: Sketch) -> None:
    sheet.solid(taper(3, 1, 0, 2, 0, -60), "#40342c")
    _crown(sheet, -55, 7, 42, 90, SUMMER, 0.95)


def birch(sheet: Sketch) -> None:
    lean = sheet.chance.uniform(-5, 5)
    trunk = taper(3.4, 1, 0, 2, lean * 0.2, -45, lean, -95)
    sheet.solid(trunk, "#e8e4d4", 0.5)
    for _ in range(26):
        y = sheet.chance.uniform(-80, 0)
        sheet.flat(trunk & ellipse(sheet.chance.uniform(-2.5, 2.5), y, 1.7, sheet.chance.uniform(0.2, 0.6)), SOOT)
    for y in range(-55, -90, -7):
        sheet.line([(lean * 0.4, y), (sheet.chance.uniform(-16, 16), y - 13)], "#40382c", 0.4)
    _crown(sheet, -80, 17, 23, 44, (*TURNING[1:], "#f8e8a0"), 0.75)


def fir(sheet: Sketch, snowy: bool = False) -> None:
    chance = sheet.chance
    tones = ("#0e201c", "#24402c", "#f0f4f8") if snowy else ("#0c1c1a", "#203c2c", "#587040")
    sheet.line([(0, 0), (0, -100)], "#30281e", 1.8)
    for y in range(-14, -100, -2):
        for _ in range(6):
            reach = (y + 103) * 0.27 * chance.uniform(-1, 1)
            droop = abs(reach) * 0.3 + 2
            tone = ramp(tones, chance.uniform(0, 0.75) - reach / 50 + 0.15 * snowy)
            sheet.patch(
                [(0, y - 2), (reach * 0.6, y + droop * 0.3), (reach, y + droop), (reach * 0.4, y + droop)], tone
            )


def snowy_fir(sheet: Sketch) -> None:
    fir(sheet, snowy=True)
