"""The Silver Arrow."""

from tabletop.robin_hood.paint.portraits.strokes import strap
from tabletop.robin_hood.paint.scenes import settings
from tabletop.robin_hood.paint.scenes.kit import air, hours, land, woods
from tabletop.robin_hood.paint.scenes.kit.painting import Painting
from tabletop.robin_hood.paint.scenes.people import held
from tabletop.robin_hood.paint.scenes.people.figure import person
from tabletop.robin_hood.paint.scenes.people.poses import (
    BROW,
    CHEER,
    CHEST,
    CHIN,
    CROUCH,
    DOWN,
    HIP,
    HOLD,
    LAP,
    LUNGE,
    OFFER,
    PERCH,
    POINT,
    STAND,
    WALK,
    reach,
)
from tabletop.robin_hood.paint.scenes.subjects import buildings, camp


def arrow_notice() -> Painting:
    p = Painting("summer", hours.DAY, 440, 125)
    settings.country(p)
    woods.row(p, 300, 1100, 450, 60)
    for x, y, tall, colour in ((520, 470, 130, "#3468b8"), (640, 476, 165, "#c4332a")):
        p.put(camp.pavilion(colour), x, y, tall=tall)
    p.put(camp.target(), 565, 500)
    for x, y, girth in ((930, 570, 58), (250, 600, 64), (1070, 680, 100)):
        woods.trunk(p, x, y, girth)
        p.put(camp.notice(), x, y - girth * 3.2, tall=girth * 0.58, on=y)
    woods.leaves(p, [(950, 60, 190, 100), (720, 0, 130, 50), (300, 60, 130, 70)], leaf=7)
    air.shafts(p, 0.3)
    woods.framing_oak(p, 80, 810, 190, 520)
    p.put(camp.notice(), 88, 400, tall=112, on=810)
    person(p, "marian", 400, 815, "cross", STAND, HIP, HIP, lean=4)
    person(
        p, "robin", 800, 830, "glad", STAND, reach(720, 520, "point"), HOLD.holding(held.arrows, 6), left=True, nod=12
    )
    woods.undergrowth(p, 1060, 40, 190)
    return p


def arrow_oak() -> Painting:
    p = Painting("summer", hours.DAWN, 330, 1300, sun=(1010, 250), sight=330)
    settings.country(p, 0.3, 70)
    settings.castle_on_hill(p, 820, 100, 0.45)
    woods.row(p, -20, 560, 400, 80)
    land.road(p, "820,338 780,420 900,520 800,680 860,860", 380)
    woods.row(p, 930, 1140, 450, 90)
    p.put(buildings.church(), 700, 520, tall=170)
    settings.village(p, (1020, 560, 100), (660, 660, 135), (1030, 740, 170))
    settings.crowd(
        p,
        "calm",
        ("miller", 960, 575),
        ("widow", 730, 680),
        ("goose_girl", 770, 690),
        ("washerwoman", 900, 760),
        ("woodcutter", 850, 750),
        left=True,
        arms=(POINT, BROW),
        nod=-14,
    )
    air.mist(p, 420, 50, 0.4)
    woods.leaves(p, [(60, 520, 130, 130), (400, 800, 190, 90)], shade=0.25)
    woods.bough(p, "330,860 440,560 470,380 400,190", 66, 14, 0, 0)
    woods.bough(p, "462,420 520,320 560,170", 34, 10, 0, 0)
    woods.bough(p, "400,700 260,640 -20,630", 60, 44, 0, 0)
    p.put(camp.silver_arrow(), 490, 285, tall=30, on=840, far=0, light=(1.08, 1.04, 1))
    air.twinkle(p, 630, 283, 62)
    person(p, "robin", 250, 620, "glad", PERCH, HIP, reach(452, 440), on=840, size=7.6, haze=0, nod=-8)
    woods.leaves(
        p,
        [
            (350, 160, 80, 40),
            (270, 110, 70, 34),
            (420, 100, 60, 34),
            (585, 140, 76, 36),
            (660, 95, 60, 28),
            (40, 830, 150, 70),
            (560, 860, 130, 50),
        ],
    )
    air.birds(p, 850, 130)
    return p


def arrow_spoons() -> Painting:
    p = Painting("summer", hours.MORNING, 450, 130, sun=(620, 190))
    settings.country(p, 0.3)
    land.road(p, "600,456 600,540 560,680 520,900", 520)
    p.put(buildings.church(), 690, 468, tall=170)
    houses = (390, 490, 150), (800, 505, 170), (150, 570, 380)
    settings.village(p, *houses)
    for x, y, tall in houses:
        step = x + tall * 0.08 * (1 if x > 560 else -1)
        p.put(camp.spoon(), step, y + tall * 0.02, tall=tall / 34, on=y)
        air.twinkle(p, step + tall * 0.04, y, tall * 0.07)
    person(p, "robin", 880, 660, "glad", STAND, DOWN, CHIN, left=True, lean=26, nod=-12)
    person(p, "marian", 900, 700, "glad", CROUCH, LAP, LAP, left=True, lean=10)
    p.put(buildings.cottage(), 1540, 705, tall=950, left=True)
    bess = person(p, "washerwoman", 500, 835, "amazed", STAND, CHEST, HOLD.holding(held.spoon, 4), nod=4)
    air.twinkle(p, *bess.at(50, -131), 44)
    settings.geese(p, (250, 790))
    return p


def arrow_sunset() -> Painting:
    p = Painting("summer", hours.SUNSET, 430, 105, sun=(640, 350))
    settings.country(p, 0.5)
    settings.castle_on_hill(p, 980, 170)
    land.road(p, "980,436 930,462 700,486 300,490", 260, ruts=False)
    settings.spearmen(p, (900, 468), (850, 474), (730, 482), (690, 486))
    herald = person(p, "herald", 785, 478, "calm", WALK, LAP, HOLD.holding(held.cushion))
    air.twinkle(p, *herald.at(66, -110), 16)
    p.put(buildings.mill(), 60, 540, tall=470, left=True)
    with p.sketch(740) as brush:
        brush.form(strap(9, "1000,745 1004,600 996,450"), "#e0c890")
        brush.form("998,470! 1040,480 1060,510! 1000,496!", "#c4332a")
    person(p, "girl", 100, 790, "cross", STAND, HIP, OFFER)
    person(p, "child", 290, 740, "glad", STAND, CHEER, CHEER)
    person(p, "perkin", 480, 820, "calm", LUNGE, reach(560, 555), reach(660, 550).holding(held.toy_bow))
    woods.undergrowth(p, 1070, 10)
    return p


SCENES = arrow_notice, arrow_oak, arrow_spoons, arrow_sunset
