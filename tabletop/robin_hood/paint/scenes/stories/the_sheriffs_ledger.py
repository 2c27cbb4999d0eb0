"""The Sheriff’s Ledger."""

from tabletop.robin_hood.paint.portraits.wardrobe.ornaments import LINEN
from tabletop.robin_hood.paint.scenes import settings
from tabletop.robin_hood.paint.scenes.kit import air, hours, land, woods
from tabletop.robin_hood.paint.scenes.kit.painting import Lamp, Painting
from tabletop.robin_hood.paint.scenes.people import held
from tabletop.robin_hood.paint.scenes.people.figure import person
from tabletop.robin_hood.paint.scenes.people.poses import (
    BACK,
    CHEST,
    CHIN,
    CROUCH,
    DOWN,
    FORTH,
    HIP,
    HOLD,
    KNEEL,
    LAP,
    OFFER,
    STAND,
    STEP,
    WALK,
    reach,
)
from tabletop.robin_hood.paint.scenes.subjects import beasts, buildings, camp


def ledger_castle() -> Painting:
    p = Painting("autumn", hours.NIGHT, 560, 110, sun=(330, 120), lamps=[Lamp(850, 380, 780, 320, (0.8, 0.56, 0.2))])
    settings.country(p, 0.35)
    castle = p.put(buildings.castle(), 270, 620, tall=480, far=0.2)
    for side in (-260, 260):
        air.torch(p, *castle.at(side, -420), 26)
    air.mist(p, 630, 26, 0.4)
    with settings.lit_window(p, 880, 380, 1.85, 780):
        person(
            p,
            "sheriff_in_nightshirt",
            900,
            580,
            "glad",
            STAND,
            CHEST,
            CHIN,
            left=True,
            size=1.25,
            on=780,
            light=settings.CANDLELIGHT,
        )
    woods.undergrowth(p, 580, 740, 900, 1060, y=835, tall=120)
    moonlight = 0.62, 0.66, 0.82
    person(p, "marian", 130, 850, "calm", CROUCH, LAP, CHIN, nod=-14, light=moonlight)
    person(p, "robin", 370, 860, "calm", KNEEL, LAP, reach(540, 550, "point"), nod=-18, light=moonlight)
    woods.undergrowth(p, 20, 250, 520, y=885, tall=120)
    return p


def ledger_burnt() -> Painting:
    p = Painting("autumn", hours.NIGHT, 380, 190, sun=(170, 110), lamps=[settings.firelight(560, 770, 450)])
    settings.country(p, 0.25)
    woods.row(p, -20, 1140, 396, 60)
    p.put(buildings.church(), 900, 432, tall=210, left=True, far=0.3)
    p.put(buildings.mill(), 400, 450, tall=150, far=0.3)
    settings.village(p, (560, 430, 80), (710, 444, 100), (1060, 460, 120), smoking=False, far=0.3)
    air.mist(p, 470, 26, 0.45)
    person(p, "john", 1010, 720, "glad", STAND, HIP, HOLD.holding(held.staff), left=True, nod=-10)
    person(p, "marian", 250, 760, "glad", STAND, DOWN, OFFER, nod=-12)
    settings.campfire(p, 560, 770, 1.2)
    air.sparks(p, "560,600 600,400 720,220 900,90", 50, 90)
    with p.sketch(770, light=(1.05, 0.9, 0.7)) as brush:
        for index, (x, y) in enumerate(
            ((540, 520), (620, 450), (570, 350), (690, 300), (650, 200), (800, 190), (770, 100), (920, 80))
        ):
            scrap = brush.at(x, y, 1.2 - index * 0.06, index * 53 % 80 - 40)
            scrap.form("-20,-14! 4,-18! 22,-10! 16,6! 20,15! -6,12! -18,17! -15,0!", LINEN, shadow=0).line(
                "-12,-6 0,-8 13,-5; -11,4 0,2 10,4", 3, "#c02820"
            )
    person(p, "robin", 820, 850, "glad", KNEEL, LAP, OFFER, left=True, nod=-10)
    woods.undergrowth(p, 30, 170, 1090)
    return p


def ledger_oak() -> Painting:
    p = Painting("autumn", hours.NIGHT, 470, 120, sun=(330, 150), lamps=[Lamp(600, 560, 815, 430)])
    settings.country(p, 0.3)
    settings.castle_on_hill(p, 130, 140, 0.4)
    woods.row(p, 360, 760, 500, 170)
    woods.bough(p, "860,260 700,170 540,150 420,70", 90, 16, 0)
    woods.trunk(p, 900, 815, 380, shade=0)
    with p.sketch(815) as brush:
        brush.form("830,330 900,380 916,500 850,580 770,540 756,420", "#8c6c44")
        brush.form("830,350 884,390 896,494 848,560 784,528 774,426", "#20141c", relief=-1, shadow=0)
    p.put(beasts.squirrel(), 690, 138, tall=105, on=815, light=(0.85, 0.74, 0.66))
    woods.leaves(p, [(430, 40, 110, 44), (1000, 10, 200, 70)])
    person(p, "marian", 330, 800, "calm", STAND, CHEST, reach(440, 540).holding(held.lantern))
    p.glow(440, 595, 70, "#ffc860", 0.8)
    person(p, "robin", 605, 825, "calm", STEP, reach(715, 510), reach(750, 490).holding(held.parcel), lean=6)
    woods.undergrowth(p, 40, 1060, 900)
    return p


def ledger_cockcrow() -> Painting:
    p = Painting("autumn", hours.GREY, 470, 130, sun=(180, 380), sight=130)
    settings.country(p, 0.6)
    p.glow(180, 430, 240, "#ffb070", 0.6)
    land.road(p, "830,520 760,560 400,575 -50,560", 300)
    castle = p.put(buildings.castle(is_open=True), 830, 522, tall=470, far=0.25)
    with p.sketch(522, far=0.05) as brush:
        brush.at(*castle.at(-50, -1130), 1.4).form("-12,0! 12,0! 16,20 13,38! -10,36! -9,18", LINEN).line(
            "-10,27 2,28 14,29", 4, "#c4332a"
        )
    air.mist(p, 520, 26)
    settings.spearmen(p, (790, 556), (740, 562), left=True)
    settings.drawn_cart(p, "chest", 600, 570, left=True)
    settings.spearmen(p, (520, 590), left=True)
    person(p, "marian", 770, 790, "sad", WALK, BACK, FORTH, lean=6, nod=8, size=0.85)
    person(p, "robin", 975, 800, "worried", STEP, BACK, FORTH, lean=8, size=0.85)
    fence = p.put(camp.fence(), -50, 900)
    p.put(beasts.cockerel(), *fence.at(58, -108), on=900, light=(1, 0.94, 0.86))
    air.peals(p, 220, 350, (40, 66, 92), (60,), 50)
    woods.undergrowth(p, 700, 860, 1040, tall=170)
    return p


SCENES = ledger_castle, ledger_burnt, ledger_oak, ledger_cockcrow
