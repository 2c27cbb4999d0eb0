"""The Miller’s Flour."""

from tabletop.robin_hood.paint.scenes import settings
from tabletop.robin_hood.paint.scenes.kit import air, hours, land, water, woods
from tabletop.robin_hood.paint.scenes.kit.painting import Lamp, Painting
from tabletop.robin_hood.paint.scenes.people import held
from tabletop.robin_hood.paint.scenes.people.figure import person
from tabletop.robin_hood.paint.scenes.people.poses import (
    CHEST,
    CHIN,
    DOWN,
    HIP,
    HOLD,
    KNEEL,
    LAP,
    OFFER,
    SIT,
    STAND,
    STEP,
    reach,
)
from tabletop.robin_hood.paint.scenes.subjects import beasts, buildings, camp


def flour_cat() -> Painting:
    p = Painting("spring", hours.MORNING, 410, 112)
    settings.camp_glade(p, 330, tents=(900,))
    p.put(camp.log(110), 960, 630)
    person(p, "john", 985, 640, "amazed", SIT, LAP, HOLD.holding(held.wooden_spoon, 10), left=True)
    settings.campfire(p, 850, 700, 0.8, stew="#f4e4bc")
    land.tracks(p, "440,490 330,540 225,620 180,720 250,795", 22, "#ffffff", 4.6)
    person(p, "marian", 95, 660, "glad", STAND, HIP, CHIN, nod=8)
    p.put(beasts.cat(floury=True), 370, 785, 1.35)
    air.smoke(p, "450,640 470,600 440,540 400,500", 20, 110, "#ffffff", 0.3)
    air.sparks(p, "440,640 470,600 470,540", 30, 40, "#ffffff")
    person(p, "robin", 680, 805, "glad", KNEEL, LAP, reach(505, 660, "open"), left=True, lean=14, nod=8)
    woods.framing_oak(p, 1140, 790)
    woods.leaves(p, [(40, 20, 150, 60), (250, -10, 110, 36)], "blossom")
    woods.undergrowth(p, 20, 1050, 930)
    return p


def flour_bread() -> Painting:
    p = Painting("spring", hours.SUNSET, 450, 120, sun=(735, 290), lamps=[Lamp(520, 480, 800, 520, (0.22, 0.2, 0.12))])
    settings.country(p)
    woods.row(p, 0, 1120, 462, 90)
    p.put(buildings.church(), 1060, 472, tall=190, left=True)
    settings.village(p, (690, 478, 90), (850, 486, 115))
    mill = p.put(buildings.mill(), 385, 545, tall=540)
    air.chimney_smoke(p, mill.at(*buildings.MILL_CHIMNEY), 120)
    water.water(p, "-10,530! 140,540 190,566 150,640 30,740 -10,760!")
    air.sparks(p, "60,556 110,552 170,552", 12, 60, "#ffffff")
    settings.minstrel(p, 1050, 670, STEP, left=True)
    air.notes(p, "1010,300 980,240 930,190", 3)
    ned = person(p, "woodcutter", 270, 720, "glad", STAND, DOWN, HIP)
    p.put(beasts.cat(), *ned.at(31, -150), 0.85, on=720, light=(1.3, 1.15, 1.15))
    person(p, "miller", 520, 815, "glad", STAND, DOWN, OFFER.holding(held.loaf))
    person(p, "robin", 875, 835, "glad", STAND, CHEST, OFFER, left=True)
    woods.undergrowth(p, 30, 110, reeds=True, tall=220)
    return p


def flour_wagon() -> Painting:
    p = Painting("spring", hours.SUNSET, 420, 150, sun=(690, 330))
    settings.country(p)
    settings.castle_on_hill(p, 930, 150)
    land.road(p, "930,426 960,470 860,530 560,580 200,600 -100,610", 330)
    woods.row(p, -40, 430, 470, 270)
    settings.spearmen(p, (960, 500))
    settings.drawn_cart(p, "sacks", 590, 562, size=0.9)
    settings.spearmen(p, (730, 580))
    person(p, "marian", 345, 900, "sad", STAND, DOWN, CHEST, shade=0.1)
    woods.framing_oak(p, 10, 860, 170, 560)
    person(p, "robin", 150, 990, "away", STAND, DOWN, DOWN, shade=0.2)
    p.put(camp.stump(turnip=True), 850, 815, 1.3, light=(1.0, 0.84, 0.72))
    woods.undergrowth(p, 1080, 420, 250)
    return p


SCENES = flour_cat, flour_bread, flour_wagon
