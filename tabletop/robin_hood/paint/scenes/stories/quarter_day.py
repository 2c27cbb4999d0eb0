"""Quarter Day."""

from functools import partial

from tabletop.paint.shapes import slab
from tabletop.robin_hood.paint.portraits.wardrobe import hoods, props
from tabletop.robin_hood.paint.portraits.wardrobe.ornaments import WOOD
from tabletop.robin_hood.paint.scenes import settings
from tabletop.robin_hood.paint.scenes.kit import air, hours, land, trees, water, woods
from tabletop.robin_hood.paint.scenes.kit.painting import Lamp, Painting, mask_of
from tabletop.robin_hood.paint.scenes.people import held
from tabletop.robin_hood.paint.scenes.people.figure import person
from tabletop.robin_hood.paint.scenes.people.poses import (
    BACK,
    CHEST,
    CHIN,
    CURTSY,
    DOWN,
    FORTH,
    HIP,
    LAP,
    PERCH,
    POINT,
    RAISE,
    SHRUG,
    SPRAWL,
    STAND,
    STEP,
    reach,
)
from tabletop.robin_hood.paint.scenes.subjects import beasts, buildings, camp, vessels


def quarter_wagon() -> Painting:
    p = Painting("summer", hours.DAY, 400, 330, sun=(900, -100))
    woods.forest(p, 780, 150, pool=(760, 560))
    land.road(p, "790,404 830,480 800,590 620,760 420,900", 420)
    p.put(beasts.horse(), 755, 520, 1.3, left=True, far=0.25)
    p.put(vessels.cart("shut"), 885, 520, 1.5, left=True, far=0.42, light=(0.3, 0.4, 0.36))
    # How the wagon is built is the riddle, so it is only a shape in the dust.
    air.smoke(p, "830,515 920,505 985,460 950,380", 50, 120, "#e0c898", 0.3)
    air.smoke(p, "900,420 860,385 800,370", 80, 110, "#e0d4b0", 0.07)
    settings.spearmen(p, (900, 570), (960, 600), left=True)
    settings.rider(p, "captain", 820, 770, left=True)
    air.shafts(p, 0.4)
    woods.bough(p, "-20,690 200,630 420,625 600,570", 110, 26, 0.1, 1)
    woods.trunk(p, 10, 960, 190, shade=0.3)
    person(p, "marian", 200, 595, "calm", PERCH, LAP, LAP, on=840, size=2.15, haze=0)
    person(p, "robin", 410, 600, "glad", PERCH, HIP, reach(590, 440, "point"), on=840, size=2.15, haze=0)
    woods.leaves(
        p, [(80, 30, 200, 80), (420, -10, 160, 50), (620, 570, 40, 22), (1100, 820, 130, 80), (80, 860, 150, 50)]
    )
    return p


def quarter_sneeze() -> Painting:
    p = Painting("summer", hours.DAWN, 480, 125, sun=(1060, 330))
    settings.country(p)
    woods.row(p, -40, 520, 505, 380, 0.12)
    air.mist(p, 500, 30)
    land.road(p, "-100,640 500,700 1250,730", 330)
    for x, turn in ((520, -20), (600, -6), (800, 9), (880, 24)):
        with p.sketch(735) as brush:
            held.spear(brush.at(x, 370, 0.3, turn).within(mask_of(slab(0, 0, 1120, 420))))
    with p.sketch(735) as brush:
        hoods.helm_plume(brush.at(745, 322, 0.85), "#c4332a")
    p.put(vessels.cart("shut"), 700, 735)
    air.smoke(p, "410,370 350,340 290,280", 24, 130, "#ffffff", 0.5)
    air.peals(p, 420, 380, (70, 100, 130), (-70,), 40)
    person(
        p, "shepherds_boy", 300, 790, "amazed", STEP, BACK.holding(partial(props.crook, colour=WOOD), -8), CHIN, lean=16
    )
    woods.undergrowth(p, 1060, 930, 30)
    return p


def quarter_bed() -> Painting:
    p = Painting("summer", hours.DAWN, 450, 125, sun=(800, 300), lamps=[Lamp(700, 420, 780, 600, (0.25, 0.2, 0.08))])
    settings.country(p, 0.3)
    woods.row(p, 600, 1160, 470, 130)
    woods.row(p, 930, 1200, 510, 400)
    air.mist(p, 470, 30)
    settings.village(p, (170, 570, 480))
    p.put(camp.fence(), 720, 570)
    for x, kind in ((40, "blossom"), (470, "may")):
        p.put(trees.bush(x, kind), x, 610, 0.8)
    p.put(camp.bed(), 310, 745, 1.05)
    person(p, "widow", 720, 810, "glad", CURTSY, SHRUG, FORTH, nod=10)
    settings.geese(p, (960, 740), (1020, 810), facing=1200)
    for x in (60, 250):
        p.put(trees.bush(x, "blossom"), x, 880, 0.4)
    return p


def quarter_ship() -> Painting:
    p = Painting("summer", hours.NIGHT, 420, 135, sun=(900, 150), lamps=[Lamp(430, 560, 730, 470)])
    settings.country(p, 0.3, 16)
    water.water(p, "-10,420! 1130,420! 1130,720! 900,660 600,590 300,560 -10,550!")
    p.put(vessels.herring_boat(), 920, 490, tall=240, mirrored=0.5, far=0.1, light=(0.62, 0.66, 0.8))
    settings.crowd(p, "calm", ("miller", 250, 640), ("widow", 70, 720))
    p.put(camp.signpost(), 440, 722, 0.95)
    settings.campfire(p, 440, 730, 1.5)
    air.sparks(p, "480,420 600,300 760,290 860,340", 26, 110)
    person(p, "marian", 680, 730, "away", STAND, DOWN, RAISE)
    person(p, "robin", 980, 850, "calm", SPRAWL, BACK, LAP, left=True, lean=-8, size=0.9)
    person(p, "goose_girl", 170, 830, "glad", STAND, DOWN, POINT)
    return p


def quarter_counted() -> Painting:
    p = Painting("summer", hours.NIGHT, 560, 110, sun=(1010, 90), lamps=[Lamp(280, 330, 760, 300, (0.8, 0.56, 0.2))])
    settings.country(p, 0.3)
    p.put(buildings.castle(), 900, 640, tall=520, far=0.2)
    with settings.lit_window(p, 270, 330, 1.9, 760):
        person(
            p,
            "sheriff",
            262,
            500,
            "glad",
            STAND,
            CHEST,
            reach(345, 262),
            size=1.25,
            on=760,
            nod=8,
            light=settings.CANDLELIGHT,
        )
    with p.sketch(760, light=settings.CANDLELIGHT) as brush:
        for x, coins in ((222, 5), (252, 3), (318, 5), (350, 8)):
            for coin in range(coins):
                brush.metal(slab(x - 12 + coin * 7 % 3, 324 - coin * 6, 24, 6, 2), "#e8ecf0", 0)
    woods.undergrowth(p, 40, 200, 380, 560, y=785, tall=100)
    for name, x, y in (("john", 1010, 810), ("marian", 820, 830), ("robin", 630, 850)):
        person(p, name, x, y, "sad", STAND, DOWN, DOWN, left=True, lean=7, nod=16, size=0.85, light=(0.6, 0.62, 0.78))
    woods.undergrowth(p, 120, 300, 1110)
    return p


SCENES = quarter_wagon, quarter_sneeze, quarter_bed, quarter_ship, quarter_counted
