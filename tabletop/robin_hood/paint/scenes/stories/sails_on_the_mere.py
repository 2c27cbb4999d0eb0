"""Sails on the Mere."""

from tabletop.robin_hood.paint.scenes import settings
from tabletop.robin_hood.paint.scenes.kit import air, hours, land, water, woods
from tabletop.robin_hood.paint.scenes.kit.painting import Lamp, Painting
from tabletop.robin_hood.paint.scenes.people import held
from tabletop.robin_hood.paint.scenes.people.figure import person
from tabletop.robin_hood.paint.scenes.people.poses import (
    CHEST,
    CHIN,
    DOWN,
    HOLD,
    LAP,
    RAISE,
    RUN,
    SHRUG,
    SIT,
    STAND,
    STEP,
    WALK,
    reach,
)
from tabletop.robin_hood.paint.scenes.subjects import beasts, buildings, camp, vessels


def sails_longship() -> Painting:
    p = Painting("winter", hours.DAY, 420, 150, sun=(200, 60))
    settings.country(p, 0.55, 140)
    woods.row(p, 300, 1140, 440, 80)
    p.put(buildings.abbey(), 330, 444, tall=260, far=0.35)
    for x in (1010, 1090):
        p.put(camp.tent("#b86850"), x, 462, tall=60)
    water.water(p, "-10,468! 1130,466! 1130,780! 760,740 420,660 -10,620!", rough=0.7)
    p.put(vessels.longship(), 760, 590, tall=470, left=True, mirrored=0.6, far=0.05)
    person(p, "abbot", 80, 780, "amazed", STAND, CHEST, HOLD.holding(held.crozier))
    person(p, "tuck", 320, 860, "amazed", STAND, DOWN, CHIN)
    woods.undergrowth(p, 1070, 960, reeds=True, tall=210)
    air.snowfall(p, 160)
    return p


def sails_news() -> Painting:
    p = Painting("winter", hours.MORNING, 430, 125, lamps=[Lamp(540, 720, 780, 220, (0.3, 0.1, -0.1))])
    settings.camp_glade(p, 260, tents=(960,))
    land.tracks(p, "270,450 150,540 110,660 190,770", 18)
    p.put(camp.log(125), 880, 700)
    person(p, "robin", 725, 705, "worried", SIT, LAP, SHRUG, left=True, lean=-6)
    person(p, "marian", 880, 710, "amazed", SIT, LAP, CHIN, left=True)
    person(p, "tuck", 1045, 725, "amazed", SIT, LAP, CHEST.holding(held.porridge), left=True)
    settings.campfire(p, 540, 780, 0.7, stew="#b06c34")
    person(p, "novice", 240, 800, "amazed", RUN, RAISE, RAISE, lean=-6, size=1.08)
    woods.bough(p, "-20,150 200,80 420,40", 50, 12)
    air.snowfall(p, 120)
    return p


def sails_ice() -> Painting:
    p = Painting("winter", hours.DAWN, 430, 120, sun=(560, 330))
    settings.country(p, 0.3, 120)
    p.put(buildings.abbey(), 930, 446, tall=330, far=0.3)
    woods.row(p, -20, 480, 444, 90)
    land.road(p, "850,448 900,480 800,500", 200, ruts=False)
    water.water(p, "-10,470! 600,476 780,510 1130,560! 1130,860! -10,860!", frozen=True)
    p.put(vessels.longship(sail=False), 330, 570, tall=460, mirrored=0.4, far=0.08)
    for x, y in ((872, 466), (900, 480), (860, 496), (800, 516), (725, 540)):
        person(p, "northman", x, y, "away" if y < 500 else "calm", WALK if x % 20 else STEP)
    for x, y, drake in ((850, 690, False), (330, 740, True), (560, 780, False), (780, 810, True)):
        duck = beasts.goose("#b8b0a4" if drake else "#a87c50", "#207850" if drake else "", 0.5)
        p.put(duck, x, y, 0.8, left=x > 700, mirrored=0.4)
    woods.undergrowth(p, 30, 1090, reeds=True, tall=240)
    return p


def sails_smoke() -> Painting:
    p = Painting("winter", hours.GREY, 480, 125, lamps=[Lamp(760, 300, 530, 300, (0.5, 0.16, 0))])
    settings.country(p, 0.7)
    woods.row(p, -20, 400, 496, 150)
    air.smoke(p, "800,290 830,190 930,80 1100,-30", 110, 300, "#403c48", 0.7)
    for x, tall in ((740, 50), (800, 84), (860, 56)):
        air.flames(p, x, 284, 70, tall)
    p.put(buildings.abbey(), 700, 535, tall=520, far=0.12)
    air.smoke(p, "690,320 700,210 760,90 860,-30", 36, 170, "#504850", 0.6)
    land.road(p, "572,536 660,600 900,680 1300,740", 300)
    for x, y in ((600, 575), (720, 610), (860, 645), (1030, 690)):
        person(
            p,
            "northman",
            x,
            y,
            "calm",
            WALK if x % 40 else STEP,
            CHEST.holding(held.shield),
            HOLD.holding(held.spear),
            left=True,
        )
    person(p, "abbot", 140, 850, "sad", STAND, CHEST, reach(290, 570, "open"), nod=-4)
    person(p, "novice", 350, 855, "sad", STAND, DOWN, CHEST, nod=-12)
    air.drifting(p, ("#504850", "#e8dcc0"), 36, 6)
    return p


SCENES = sails_longship, sails_news, sails_ice, sails_smoke
