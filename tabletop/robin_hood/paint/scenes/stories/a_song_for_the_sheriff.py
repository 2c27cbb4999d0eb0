"""A Song for the Sheriff."""

from tabletop.paint.shapes import ellipse
from tabletop.robin_hood.paint.portraits.strokes import together
from tabletop.robin_hood.paint.scenes import settings
from tabletop.robin_hood.paint.scenes.kit import air, hours, land, trees, woods
from tabletop.robin_hood.paint.scenes.kit.painting import Lamp, Painting
from tabletop.robin_hood.paint.scenes.people import held
from tabletop.robin_hood.paint.scenes.people.figure import person
from tabletop.robin_hood.paint.scenes.people.poses import (
    BACK,
    CHEER,
    CHEST,
    CHIN,
    DOWN,
    HOLD,
    LAP,
    RAISE,
    SIT,
    SPRAWL,
    STAND,
    STEP,
    WALK,
    reach,
)
from tabletop.robin_hood.paint.scenes.subjects import beasts, buildings, camp


def song_arrest() -> Painting:
    p = Painting("spring", hours.NIGHT, 480, 115, sun=(170, 130), lamps=[Lamp(690, 400, 780, 480)])
    settings.country(p, 0.3)
    land.road(p, "890,520 860,590 620,720 200,820 -200,860", 300)
    woods.row(p, -30, 420, 500, 190)
    p.put(buildings.castle(is_open=True), 890, 522, tall=520, far=0.22)
    guard = person(p, "guard", 640, 745, "cross", WALK, BACK, CHEER.holding(held.torch, 4))
    air.torch(p, *guard.at(52, -195), 62)
    person(p, "guard", 130, 800, "worried", STEP, reach(250, 520, "open"), HOLD.holding(held.spear))
    settings.minstrel(p, 385, 812, WALK)
    air.notes(p, "450,310 490,240 470,170 520,110", 4)
    woods.undergrowth(p, 1060, 930, 20)
    return p


def song_fireside() -> Painting:
    p = Painting(
        "spring",
        hours.NIGHT,
        420,
        125,
        sun=(960, 110),
        lamps=[settings.firelight(570, 735, 430), Lamp(560, 480, 560, 330)],
    )
    settings.country(p, 0.2)
    woods.row(p, -40, 1160, 460, 300, 0.5)
    p.put(buildings.ruin(), 540, 560, tall=500, far=0.05)
    p.put(camp.log(130), 860, 650)
    person(p, "poacher", 780, 660, "glad", SIT, LAP, LAP, left=True)
    person(p, "john", 960, 675, "glad", SIT, LAP, HOLD.holding(held.tankard), left=True)
    settings.minstrel(p, 300, 730)
    air.notes(p, "390,300 450,240 520,210 590,150", 4)
    settings.campfire(p, 590, 735, 0.95, stew="#b06c34")
    air.sparks(p, "590,620 620,480 690,300", 40, 40)
    person(p, "marian", 90, 835, "glad", SPRAWL, LAP, CHIN)
    person(p, "robin", 1010, 850, "glad", SPRAWL, BACK, LAP, left=True, lean=-8)
    woods.leaves(p, [(40, 20, 170, 70), (280, -14, 120, 34)], shade=0.3)
    return p


def song_crumbs() -> Painting:
    p = Painting("spring", hours.NIGHT, 600, 100, sun=(90, 150), lamps=[Lamp(600, 560, 820, 330, (0.8, 0.56, 0.2))])
    settings.country(p, 0.2)
    woods.row(p, -30, 220, 640, 110)
    with settings.lit_window(p, 700, 630, 3.3, 820):
        person(
            p,
            "sheriff",
            770,
            1010,
            "sad",
            STAND,
            DOWN,
            reach(640, 520).holding(held.paper, 8),
            left=True,
            nod=10,
            size=2.05,
            on=820,
            light=settings.CANDLELIGHT,
        )
    with p.sketch(820, light=settings.CANDLELIGHT) as brush:
        brush.form(
            together(ellipse(720 + crumb * 37 % 130, 631 + crumb * 5 % 12, 4 + crumb % 3) for crumb in range(11)),
            "#fff0c8",
            shadow=0.3,
        )
    p.put(beasts.songbird("#f0dcb0", speckled=True), 920, 636, tall=112, left=True, on=820, light=settings.CANDLELIGHT)
    return p


def song_cart() -> Painting:
    p = Painting("spring", hours.GREY, 430, 125, sun=(780, 300), sight=110)
    settings.country(p, 0.7, 130)
    settings.castle_on_hill(p, 190, 200)
    land.road(p, "190,438 260,490 520,560 860,560 1040,500 1130,470", 300)
    air.mist(p, 450, 40)
    person(p, "alan", 640, 485, "singing", STAND, CHEST, HOLD, size=0.9, on=566, left=True)
    settings.drawn_cart(p, "bars", 640, 566)
    settings.spearmen(p, (1050, 560))
    air.notes(p, "590,270 520,230 450,240 390,200", 4)
    p.put(trees.bush(1, "may"), 1070, 790, 0.6)
    settings.geese(p, (500, 770), (90, 800), facing=900)
    person(p, "goose_girl", 290, 825, "sad", STAND, DOWN, RAISE, size=1.1)
    settings.geese(p, (620, 830), facing=900)
    woods.undergrowth(p, 1080, 950)
    return p


SCENES = song_arrest, song_fireside, song_crumbs, song_cart
