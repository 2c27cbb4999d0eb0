"""For an ending that names no scene of its own."""

from tabletop.robin_hood.paint.scenes import settings
from tabletop.robin_hood.paint.scenes.kit import air, hours, woods
from tabletop.robin_hood.paint.scenes.kit.painting import Lamp, Painting
from tabletop.robin_hood.paint.scenes.people import held
from tabletop.robin_hood.paint.scenes.people.figure import person
from tabletop.robin_hood.paint.scenes.people.poses import (
    CHEER,
    CHIN,
    DOWN,
    HIP,
    HOLD,
    KNEEL,
    LAP,
    LUNGE,
    OFFER,
    RAISE,
    SIT,
    STAND,
    STEP,
)
from tabletop.robin_hood.paint.scenes.subjects import camp


def victory() -> Painting:
    p = Painting("summer", hours.GOLDEN, 450, 120, sun=(560, 150))
    woods.forest(p, 560, 190, pool=(560, 740))
    air.shafts(p, 0.55)
    person(p, "john", 200, 730, "glad", STAND, HIP, CHEER.holding(held.staff, 6))
    person(p, "will", 950, 745, "glad", STEP, HIP, CHEER.holding(held.sword, 10), left=True)
    person(p, "marian", 720, 800, "glad", STAND, HIP, RAISE, left=True)
    person(p, "robin", 430, 820, "glad", LUNGE, HIP, CHEER.holding(held.bow, 10), lean=-8)
    woods.leaves(p, [(50, 20, 200, 70), (1070, 20, 200, 70)])
    woods.undergrowth(p, 40, 1080, 170)
    air.drifting(p, ("#f4d448", "#fff8e0"), 36, 7)
    return p


def defeat() -> Painting:
    p = Painting("summer", hours.DUSK, 450, 125, sun=(780, 430), lamps=[Lamp(480, 700, 790, 380, (0.5, 0.28, 0.1))])
    settings.country(p, 0.75)
    settings.castle_on_hill(p, 880, 260, 0.3)
    woods.row(p, -30, 480, 490, 280)
    air.mist(p, 490, 30, 0.4)
    person(p, "john", 640, 650, "sad", STAND, DOWN, HOLD.holding(held.staff), nod=12, left=True)
    p.put(camp.log(85), 290, 770)
    person(p, "robin", 330, 780, "sad", SIT, LAP, CHIN, lean=14, nod=8)
    p.put(camp.hearth(), 610, 790, 0.8)
    air.flames(p, 610, 772, 40, 34)
    person(p, "marian", 880, 820, "sad", KNEEL, LAP, OFFER, left=True, nod=10)
    woods.framing_oak(p, -30, 840)
    air.rain(p)
    return p


SCENES = victory, defeat
