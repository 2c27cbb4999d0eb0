"""The Bell That Walked."""

from tabletop.paint.shapes import slab
from tabletop.robin_hood.paint.portraits.strokes import strap, stroke
from tabletop.robin_hood.paint.scenes import settings
from tabletop.robin_hood.paint.scenes.kit import air, hours, land, trees, woods
from tabletop.robin_hood.paint.scenes.kit.painting import Lamp, Painting, Placed, mask_of
from tabletop.robin_hood.paint.scenes.people import held
from tabletop.robin_hood.paint.scenes.people.figure import person
from tabletop.robin_hood.paint.scenes.people.poses import (
    CHEER,
    CHEST,
    CURTSY,
    DOWN,
    HIP,
    HOLD,
    LUNGE,
    RAISE,
    STAND,
    SWING,
    reach,
)
from tabletop.robin_hood.paint.scenes.subjects import beasts, buildings, camp, vessels


def _lawn(p: Painting, abbey: float) -> None:
    settings.country(p, 0.35)
    woods.row(p, -20, 1140, p.horizon + 14, 130)
    p.put(buildings.abbey(), abbey, p.horizon + 32, tall=400, far=0.3)


def _frame(p: Painting, x: float, y: float, tall: float) -> Placed:
    p.darken(mask_of(slab(x - tall * 0.36, y - 14, tall * 0.78, 26, 10), 6), 0.4)
    return p.put(buildings.bell_frame(), x, y, tall=tall, on=y)


def bell_empty() -> Painting:
    p = Painting("winter", hours.MORNING, 480, 120)
    _lawn(p, 230)
    frame = _frame(p, 590, 690, 640)
    p.put(beasts.songbird(), *frame.at(80, -41), tall=44, on=690, left=True)
    with p.sketch(690) as brush:
        brush.form(stroke(6, "590,290 593,340 584,392", 1, 0.6), "#d8b878")
    person(p, "abbot", 130, 810, "amazed", STAND, CHEST, HOLD.holding(held.crozier), nod=-12)
    person(p, "novice", 340, 835, "amazed", STAND, DOWN, reach(470, 490, "point"), nod=-14)
    person(p, "tuck", 930, 835, "worried", STAND, HIP, CHEST, left=True, lean=10, nod=-10)
    return p


def bell_ghost() -> Painting:
    p = Painting("winter", hours.NIGHT, 480, 125, sun=(930, 120), lamps=[Lamp(190, 520, 820, 400, (0.8, 0.5, 0.1))])
    settings.country(p, 0.35)
    woods.row(p, -20, 420, 500, 220)
    p.put(trees.oak(2), 1070, 520, tall=330)
    air.peals(p, 770, 470, (170, 230, 290, 350), (-8,), 100)
    land.bank(p, "380,570! 520,470 700,400 900,410 1060,490 1160,570! 780,584", 570)
    with p.sketch(575) as brush:
        brush.glaze(slab(735, 490, 80, 84), "#302c40")
        for stone in (
            "712,576! 716,496! 744,492! 746,577!",
            "806,577! 806,492! 836,496! 842,576!",
            "698,500! 710,470 780,462 848,474 856,502!",
        ):
            brush.form(stone, camp.ROCK)
        brush.form("722,582! 744,530 776,506 808,528 834,582!", "#8c7460")
    for x, y, size in ((560, 590, 0.9), (1010, 600, 1), (910, 585, 0.6)):
        p.put(camp.boulder(), x, y, size)
    air.mist(p, 580, 30, 0.4)
    person(
        p, "abbot", 200, 800, "worried", CURTSY, reach(110, 570).holding(held.lantern), reach(330, 560, "open"), lean=-4
    )
    p.glow(110, 625, 70, "#ffc860", 0.8)
    person(p, "tuck", 420, 840, "worried", STAND, CHEST, HOLD.holding(held.staff), lean=-5)
    return p


def bell_hung() -> Painting:
    p = Painting("winter", hours.SUNSET, 490, 120, sun=(130, 400), lamps=[Lamp(560, 400, 760, 700, (0.26, 0.28, 0.22))])
    _lawn(p, 1030)
    frame = _frame(p, 560, 720, 700)
    x, y = frame.at(0, -270)
    p.put(vessels.bell(26), x, y, tall=190, on=720)
    air.peals(p, x, y + 70, (250, 295, 340), (-72, 72), 36)
    with p.sketch(740) as brush:
        brush.form(strap(6, f"{x + 70},{y} 652,420 650,560 676,660"), "#d8b878")
    person(p, "novice", 705, 690, "glad", SWING, reach(654, 420), reach(652, 392), left=True, on=740, size=0.95)
    person(p, "abbot", 330, 760, "glad", STAND, CHEST, RAISE, nod=-8, size=0.9)
    person(p, "tuck", 140, 850, "glad", STAND, CHEER, CHEER, size=0.85)
    person(p, "marian", 870, 790, "glad", STAND, CHEST, RAISE, left=True, size=0.88)
    person(p, "robin", 1010, 850, "glad", STAND, HIP, CHEER, left=True, size=0.85)
    return p


def bell_barrow() -> Painting:
    p = Painting("winter", hours.SUNSET, 560, 90, sun=(860, 480), lamps=[Lamp(560, 460, 760, 700, (0.3, 0.32, 0.24))])
    settings.country(p, 0.45, 70)
    woods.row(p, -20, 1140, 580, 30, 0.45)
    p.put(buildings.abbey(), 380, 600, tall=90, far=0.4)
    woods.row(p, -20, 1140, 632, 46, 0.35)
    p.wash(slab(-20, 570, 1160, 260), "#7c6890", 0.45, 8)
    land.bank(p, "-100,800! 160,680 400,626 720,626 960,690 1220,800! 1220,860! -100,860!", 780)
    oars = p.put(vessels.three_oars(), 560, 690, tall=600)
    x, y = oars.at(0, -228)
    p.put(vessels.bell(-10), x, y, tall=165, on=690)
    air.peals(p, x, y + 60, (170, 215, 260), (-66, 66), 40)
    with p.sketch(740) as brush:
        brush.form(strap(5, f"{x + 30},{y + 150} 570,520 545,600 552,660"), "#d8b878")
    person(p, "northman", 860, 720, "glad", STAND, HIP, CHEER, left=True)
    person(p, "abbot", 270, 725, "glad", STAND, CHEST, RAISE)
    person(p, "girl", 490, 745, "glad", LUNGE, reach(545, 600), reach(552, 578), lean=-14, nod=-10)
    person(p, "jarl", 740, 760, "glad", STAND, CHEST, DOWN, left=True, nod=-8)
    person(p, "tuck", 110, 800, "glad", STAND, HIP, CHEST, size=0.9)
    person(p, "cellarer", 1020, 800, "glad", STAND, CHEST, CHEST, left=True, size=0.9)
    return p


def bell_scrap() -> Painting:
    p = Painting("winter", hours.DUSK, 450, 130, sun=(860, 440), lamps=[Lamp(420, 520, 820, 400, (0.25, 0.2, 0.1))])
    settings.country(p, 0.55)
    woods.row(p, -20, 620, 468, 170)
    land.road(p, "1130,470 1000,510 740,570 620,680 700,900", 260)
    settings.drawn_cart(p, "bell", 740, 562)
    air.peals(p, 740, 420, (80, 105, 130), (0,), 50)
    settings.spearmen(p, (610, 585), look="away")
    _frame(p, 200, 730, 660)
    person(p, "novice", 470, 830, "sad", STAND, DOWN, DOWN, nod=8)
    woods.undergrowth(p, 1080)
    air.snowfall(p, 110)
    return p


SCENES = bell_empty, bell_ghost, bell_hung, bell_barrow, bell_scrap
