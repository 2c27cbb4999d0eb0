"""A Cuckoo in the Camp."""

from tabletop.robin_hood.paint.portraits.strokes import stroke
from tabletop.robin_hood.paint.scenes import settings
from tabletop.robin_hood.paint.scenes.kit import air, hours, land, water, woods
from tabletop.robin_hood.paint.scenes.kit.painting import Lamp, Painting
from tabletop.robin_hood.paint.scenes.people import held
from tabletop.robin_hood.paint.scenes.people.figure import person
from tabletop.robin_hood.paint.scenes.people.poses import (
    BROW,
    CHEST,
    CROUCH,
    DOWN,
    HOLD,
    LAP,
    OFFER,
    SIT,
    STAND,
    STEP,
    WALK,
    reach,
)
from tabletop.robin_hood.paint.scenes.subjects import camp

_FALLING = "#e8a030", "#c8641c", "#f0c848"


def cuckoo_ditch() -> Painting:
    p = Painting("autumn", hours.GREY, 350, 120, sun=(760, 200))
    woods.forest(p, 760, 150)
    air.mist(p, 380, 70, 0.5)
    settings.rider(p, "guy", 800, 500, "cross", left=True, walking=False, far=BROW, size=1.1)
    land.bank(p, "-20,500! 200,510 560,530 900,515 1140,530! 1140,860! -20,860!", 760, 0.42)
    p.wash("-20,560! 200,572 560,590 900,575 1140,590! 1140,860! -20,860!", "#382820", 0.9, 7)
    with p.sketch(760, light=(0.5, 0.48, 0.5)) as brush:
        for x in range(20, 1120, 105):
            brush.form(
                stroke(13, f"{x},575 {x + 22},630 {x - 8},680 {x + x % 40},{720 + x % 50}", 1, 0.1), camp.BARK, shadow=0
            )
    p.tufts([(x, 580 + x * 7 % 26) for x in range(0, 1120, 2)], 1.6)
    water.water(p, "-20,805! 300,790 700,800 1140,785! 1140,860! -20,860!", rough=0.4)
    woods.undergrowth(p, 560, 1000, 1100, 60, y=545, tall=80)
    person(p, "john", 130, 815, "worried", CROUCH, LAP, LAP, nod=-6, size=0.76)
    person(p, "marian", 680, 815, "worried", CROUCH, LAP, reach(725, 570, "point"), nod=-12, size=0.78)
    person(
        p,
        "robin_bareheaded",
        370,
        835,
        "cross",
        CROUCH,
        reach(455, 690),
        reach(490, 680).holding(held.wrung_hat),
        size=0.76,
    )
    person(p, "will", 1000, 830, "sad", CROUCH, CHEST, LAP, left=True, size=0.72)
    woods.leaves(p, [(60, 30, 220, 90), (420, -10, 150, 46), (1100, 10, 110, 60)], "scarlet")
    air.rain(p)
    return p


def cuckoo_supper() -> Painting:
    p = Painting("autumn", hours.DUSK, 410, 125, sun=(640, 380), lamps=[settings.firelight(560, 745, 470)])
    settings.camp_glade(p, 640, tents=(1000,))
    p.put(camp.log(), 470, 665, 1.2)
    person(p, "john", 140, 680, "calm", SIT, LAP, HOLD.holding(held.porridge, 0))
    person(p, "marian", 300, 680, "calm", SIT, LAP, LAP, lean=-8)
    person(p, "robin", 450, 685, "glad", SIT, LAP, OFFER, lean=-4)
    settings.campfire(p, 610, 800, 0.75)
    p.put(camp.pot(), 360, 815)
    air.chimney_smoke(p, (360, 715), 90)
    person(p, "cloaked", 900, 900, "away", STAND, DOWN, CHEST, left=True, nod=10, size=0.9)
    woods.leaves(p, [(60, 20, 220, 70), (1060, 10, 170, 60)], shade=0.3)
    return p


def cuckoo_road() -> Painting:
    p = Painting("autumn", hours.MORNING, 420, 150, sun=(820, 200), sight=130)
    settings.country(p, 0.4, 130)
    land.road(p, "900,424 760,446 850,490 720,580 560,700 520,900", 240)
    woods.row(p, 930, 1150, 450, 100)
    woods.row(p, -40, 520, 480, 330)
    person(p, "cloaked", 815, 515, "away", WALK, DOWN, CHEST.holding(held.bundle, -50))
    woods.framing_oak(p, 20, 830, 160, 640)
    person(p, "marian", 410, 850, "sad", STAND, CHEST, DOWN)
    person(p, "robin", 210, 900, "away", STAND, DOWN, DOWN)
    air.drifting(p, _FALLING, 46, 11)
    woods.undergrowth(p, 1070, 930, 40)
    return p


def cuckoo_ashes() -> Painting:
    p = Painting("autumn", hours.DUSK, 410, 125, sun=(560, 390), lamps=[Lamp(700, 640, 800, 260, (0.5, 0.36, 0.16))])
    settings.camp_glade(p, 560, tents=(800,))
    for path in ("520,640 300,560 60,500", "520,640 540,520 560,420", "520,640 800,590 1100,540"):
        land.road(p, path, 110, ruts=False)
    person(p, "john", 555, 490, "away", WALK, nod=12)
    person(p, "marian", 180, 545, "sad", WALK, left=True, nod=14)
    person(p, "robin", 990, 570, "sad", STEP, nod=14, lean=5)
    p.put(camp.log(70), 150, 660)
    p.put(camp.hearth(cold=True), 430, 700)
    land.bare_earth(p, 730, 800, 200, 36)
    p.put(camp.pot(), 730, 800, 1.35)
    air.chimney_smoke(p, (720, 670), 230)
    woods.leaves(p, [(60, 20, 220, 70), (1060, 10, 170, 60)], shade=0.3)
    air.drifting(p, _FALLING, 24)
    woods.undergrowth(p, 40, 1080)
    return p


SCENES = cuckoo_ditch, cuckoo_supper, cuckoo_road, cuckoo_ashes
