"""The Bride’s Road."""

from tabletop.robin_hood.paint.portraits.wardrobe import hats
from tabletop.robin_hood.paint.scenes import settings
from tabletop.robin_hood.paint.scenes.kit import air, hours, land, woods
from tabletop.robin_hood.paint.scenes.kit.painting import Lamp, Painting
from tabletop.robin_hood.paint.scenes.people import held
from tabletop.robin_hood.paint.scenes.people.figure import person
from tabletop.robin_hood.paint.scenes.people.poses import (
    BROW,
    CHEER,
    CHEST,
    CHIN,
    DOWN,
    HIP,
    HOLD,
    KNEEL,
    LAP,
    PERCH,
    RAISE,
    SHRUG,
    SIT,
    STAND,
    reach,
)
from tabletop.robin_hood.paint.scenes.subjects import beasts, camp


def _harvest(p: Painting, *stooks: tuple[float, float]) -> None:
    settings.country(p, turf=land.STUBBLE)
    woods.row(p, -20, 1140, p.horizon + 10, 70)
    for x, y in stooks:
        p.put(camp.stook(), x, y)


def bride_camp() -> Painting:
    p = Painting("autumn", hours.MORNING, 430, 120, sun=(300, 120))
    woods.forest(p, 330, 170, pool=(400, 720))
    for x, y in ((130, 480), (250, 466), (520, 474)):
        p.put(camp.stook(), x, y, far=0.3)
    air.shafts(p, 0.5)
    p.put(camp.log(110), 860, 640)
    person(p, "john", 810, 650, "amazed", SIT, LAP, HOLD.holding(held.porridge), left=True)
    person(p, "marian", 640, 610, "amazed", STAND, DOWN, CHIN, left=True)
    settings.campfire(p, 670, 760, 0.7)
    person(p, "bride", 310, 790, "calm", STAND, HIP, HOLD.holding(held.paper), nod=-4)
    person(p, "robin", 985, 850, "amazed", KNEEL, LAP, SHRUG, left=True, lean=-14)
    woods.undergrowth(p, 90, 260, 450, 590, y=850, tall=150)
    woods.leaves(p, [(30, 20, 170, 70), (1050, 10, 200, 60)])
    return p


def bride_wed() -> Painting:
    p = Painting("autumn", hours.GOLDEN, 460, 125, sun=(560, 190))
    _harvest(p, (380, 500), (560, 510), (730, 495), (60, 560))
    p.put(beasts.horse(beasts.GREY, "#5c7cac", walking=False, thin=True), 1010, 600, left=True)
    settings.crowd(p, "glad", ("miller", 250, 590), ("robin_bareheaded", 130, 660), arms=(RAISE,))
    with p.sketch(660) as brush:
        hat = brush.at(220, 270, 0.3, -24)
        hats.forester(hat, "#58a038")
        hats.feather(hat, "#c4332a")
        hats.straw_hat(brush.at(340, 250, 0.26, 28), "#e4c060")
        hats.straw_hat(brush.at(900, 230, 0.24, -18), "#e4c060")
    person(p, "richard", 770, 805, "glad", STAND, CHEST, reach(610, 545), left=True, nod=8)
    person(p, "bride", 440, 815, "glad", STAND, CHEST.holding(held.cornflowers, -12), reach(595, 550))
    air.drifting(p, ("#fff8e0", "#f4d448"), 36, 6)
    return p


def bride_green() -> Painting:
    p = Painting("autumn", hours.MORNING, 440, 125, sun=(900, 100))
    settings.camp_glade(p, 640, tents=(420,))
    woods.bough(p, "1130,240 1000,200 860,190 700,120", 60, 14)
    p.put(camp.hooped_dress(), 930, 500, tall=310, on=680)
    woods.trunk(p, 1120, 740, 120)
    woods.leaves(p, [(700, 90, 100, 44), (1000, 40, 190, 80), (40, 10, 180, 60)])
    person(p, "marian", 105, 690, "glad", STAND, HIP, CHEER.holding(held.shears, 10))
    person(p, "edith_in_green", 385, 820, "cross", STAND, SHRUG.holding(held.boot), reach(525, 450).holding(held.bill))
    person(p, "robin", 740, 825, "worried", STAND, BROW, DOWN, left=True, lean=-6, nod=8)
    woods.undergrowth(p, 1040, 20)
    return p


def bride_taken() -> Painting:
    p = Painting("autumn", hours.DUSK, 430, 150, sun=(700, 420), lamps=[Lamp(330, 520, 980, 420, (0.35, 0.24, 0.1))])
    _harvest(p, (420, 480), (1060, 540), (250, 500))
    settings.castle_on_hill(p, 800, 200, 0.3)
    land.road(p, "800,438 960,520 760,610 520,720 300,900", 320)
    settings.rider(p, "guy", 990, 560, "cross")
    settings.spearmen(p, (490, 590), (800, 560), look="away")
    horse = p.put(beasts.horse(), 640, 650)
    person(p, "bride", *horse.at(*beasts.SADDLE), "away", PERCH, LAP, LAP, on=650, nod=8, light=(0.92, 0.82, 0.86))
    settings.spearmen(p, (850, 720), look="away")
    woods.framing_oak(p, -10, 860, 130)
    person(p, "robin", 210, 1090, "sad", STAND, DOWN, reach(390, 640).holding(held.folded_paper), nod=12)
    return p


SCENES = bride_camp, bride_wed, bride_green, bride_taken
