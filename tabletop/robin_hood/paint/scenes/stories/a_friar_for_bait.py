"""A Friar for Bait."""

from tabletop.paint.shapes import ellipse, slab
from tabletop.robin_hood.paint.portraits.strokes import strap, stroke
from tabletop.robin_hood.paint.portraits.wardrobe.ornaments import GOLD, LINEN, STEEL
from tabletop.robin_hood.paint.scenes import settings
from tabletop.robin_hood.paint.scenes.kit import air, hours, land, woods
from tabletop.robin_hood.paint.scenes.kit.painting import Lamp, Painting, mask_of
from tabletop.robin_hood.paint.scenes.people import held
from tabletop.robin_hood.paint.scenes.people.figure import person
from tabletop.robin_hood.paint.scenes.people.poses import (
    CHEER,
    CHEST,
    CHIN,
    CROUCH,
    DOWN,
    HOLD,
    KNEEL,
    LAP,
    LUNGE,
    OFFER,
    RAISE,
    SHRUG,
    SIT,
    STAND,
    WALK,
    reach,
)
from tabletop.robin_hood.paint.scenes.subjects import buildings, camp


def bait_pancakes() -> Painting:
    p = Painting("winter", hours.MORNING, 400, 120, lamps=[Lamp(850, 640, 680, 220, (0.3, 0.1, -0.1))])
    settings.camp_glade(p, 620, tents=(930,))
    settings.campfire(p, 810, 660, 0.8)
    p.put(camp.log(95), 500, 690)
    person(
        p, "tuck", 490, 705, "calm", SIT, SHRUG.holding(held.batter), HOLD.holding(held.frying_pan, 25), nod=8, size=1.1
    )
    for x, y in ((440, 770), (560, 755), (680, 772), (500, 806), (630, 808)):
        p.darken(mask_of(ellipse(x + 4, y + 3, 44, 6), 3), 0.35)
        p.put(camp.spoon(), x, y, 0.55, left=x > 600, on=y, light=(0.7, 0.56, 0.36))
    person(p, "marian", 110, 815, "calm", KNEEL, LAP, CHIN, nod=12, size=0.9)
    person(p, "robin", 1000, 830, "calm", CROUCH, LAP, reach(790, 730, "point"), left=True, nod=8, size=0.9)
    for x, y in ((290, 830), (335, 845), (760, 845), (720, 700), (30, 850), (260, 660)):
        p.put(camp.snowdrops(), x, y)
    woods.bough(p, "1140,140 920,80 700,30", 50, 12)
    return p


def bait_feast() -> Painting:
    p = Painting(
        "winter", hours.NIGHT, 400, 150, sun=(130, 100), lamps=[Lamp(280, 520, 770, 380), Lamp(840, 520, 770, 380)]
    )
    settings.country(p, 0.2)
    p.put(buildings.abbey(), 820, 460, tall=440, far=0.2)
    woods.row(p, -20, 480, 440, 200)
    for name, x in (("northman", 65), ("abbot", 205), ("marian", 360), ("jarl", 1060), ("novice", 925), ("robin", 770)):
        person(
            p,
            name,
            x,
            700 if name in ("jarl", "novice") else 730,
            "glad",
            SIT,
            LAP,
            CHEST,
            left=x > 560,
            nod=-6,
            on=760,
        )
    person(p, "tuck", 560, 765, "glad", STAND, CHEST, RAISE, size=1.12)
    with p.sketch(780) as brush:
        brush.form("-20,590! 1140,590! 1140,680! -20,680!", "#f0e6cc", relief=0.2)
        brush.form(
            "-20,676! 1140,676! 1140,790! 800,800 400,792 -20,800!",
            "#d8ccb4",
            folds=";".join(f"{x},690 {x + 4},740 {x - 3},796" for x in range(30, 1120, 85)),
            relief=0.3,
        )
        for x, y, count in ((130, 640, 7), (420, 650, 9), (710, 645, 8), (990, 640, 6)):
            brush.metal(ellipse(x, y + 4, 66, 15), STEEL)
            for cake in range(count):
                brush.form(ellipse(x + cake * 7 % 5, y - cake * 8, 50, 11), "#ecb858", shadow=0.3)
        box = brush.form(slab(515, 598, 96, 62, 6), "#8c5830")
        box.metal(strap(7, "532,596 532,662; 594,596 594,662; 563,622 563,650; 553,632 573,632"), GOLD).line(
            "548,608 578,608", 5
        )
        for x in (280, 840):
            brush.form(slab(x - 7, 575, 14, 70), LINEN)
            brush.metal(ellipse(x, 646, 22, 7), GOLD)
    for x in (280, 840):
        air.flames(p, x, 574, 12, 34)
    person(p, "child", 260, 1030, "away", STAND, DOWN, CHEER.holding(held.wooden_spoon))
    person(p, "girl", 860, 1070, "away", STAND, DOWN, DOWN, left=True)
    return p


def bait_surrender() -> Painting:
    p = Painting("winter", hours.DAWN, 460, 125, sun=(280, 380))
    settings.country(p, 0.7)
    woods.row(p, -20, 620, 474, 130)
    cottage = p.put(buildings.cottage(), 740, 570, tall=470, left=True)
    x, y = cottage.at(-20, -500)
    with p.sketch(640) as brush:
        brush.form(strap(5, f"{x},{y + 30} 860,380 965,520"), "#c8a060")
        brush.metal(stroke(9, f"{x},{y + 34} {x - 10},{y - 10} {x - 34},{y - 16} {x - 42},{y + 10}", 1, 0.3), camp.IRON)
        held.boot(brush.at(cottage.at(-50, 0)[0], 556, 0.08))
    person(p, "guard", 1020, 660, "calm", LUNGE, reach(965, 520), reach(950, 500), left=True, lean=-14)
    settings.spearmen(p, (880, 700), left=True, marching=False)
    land.tracks(p, "200,820 340,790 470,775", 7)
    person(p, "tuck", 530, 770, "sad", WALK, reach(660, 545, "open"), OFFER)
    person(p, "robin", 150, 860, "worried", STAND, DOWN.holding(held.wooden_spoon, 20), HOLD.holding(held.staff))
    return p


SCENES = bait_pancakes, bait_feast, bait_surrender
