"""The Stranger at the Ford."""

from tabletop.paint.shapes import ellipse, slab
from tabletop.robin_hood.paint.portraits.strokes import strap
from tabletop.robin_hood.paint.scenes import settings
from tabletop.robin_hood.paint.scenes.kit import air, hours, land, trees, water, woods
from tabletop.robin_hood.paint.scenes.kit.painting import Lamp, Painting, mask_of
from tabletop.robin_hood.paint.scenes.people import held
from tabletop.robin_hood.paint.scenes.people.figure import person
from tabletop.robin_hood.paint.scenes.people.poses import (
    BACK,
    CHEER,
    CHEST,
    CHIN,
    DOWN,
    HIP,
    HOLD,
    KNEEL,
    LAP,
    LUNGE,
    OFFER,
    PERCH,
    POINT,
    SPRAWL,
    STAND,
    STEP,
    WALK,
    reach,
)
from tabletop.robin_hood.paint.scenes.subjects import beasts, buildings, camp


def _plank(p: Painting, y: float) -> None:
    """The river in flood, with the plank across it on this row."""
    settings.country(p, 0.35)
    woods.row(p, -20, 1140, p.horizon + 16, 120)
    p.put(trees.oak(1, "blossom"), 110, p.horizon + 40, tall=400)
    p.put(trees.oak(2, "may"), 1030, p.horizon + 36, tall=340)
    top = p.horizon + 20
    right = f"800,{top}! 690,{top + 22} 850,{top + 70} 900,{top + 120} 1090,{y} 1180,860!"
    water.water(p, f"560,{top}! {right} -60,860! 20,{y} 200,{top + 140} 250,{top + 80} 400,{top + 30}", rough=1.5)
    p.darken(mask_of(slab(40, y + 60, 1040, 26), 9), 0.5)
    with p.sketch(y + 40) as brush:
        brush.form(strap(26, f"150,{y} 146,{y + 80}; 970,{y} 976,{y + 80}"), camp.BARK)
        brush.form(f"-20,{y + 2}! 560,{y + 12} 1140,{y + 2}! 1140,{y + 26}! 560,{y + 36} -20,{y + 26}!", "#80582c")
        brush.form(
            f"-20,{y - 20}! 560,{y - 12} 1140,{y - 20}! 1140,{y + 4}! 560,{y + 14} -20,{y + 4}!",
            "#c49858",
            folds=f"40,{y - 8} 300,{y - 2} 600,{y}; 520,{y + 6} 800,{y + 2} 1080,{y - 8}",
            fold_width=4,
            relief=0.3,
        )


def ford_plank() -> Painting:
    p = Painting("spring", hours.DAY, 440, 105)
    _plank(p, 715)
    person(p, "robin", 310, 718, "glad", LUNGE, reach(360, 490), reach(430, 410).holding(held.staff, 40), on=718)
    person(
        p,
        "stranger",
        790,
        718,
        "cross",
        STAND,
        reach(745, 440),
        reach(670, 340).holding(held.staff, 36),
        left=True,
        on=718,
        size=1.06,
    )
    woods.undergrowth(p, 20, 1100, 120, reeds=True, tall=240)
    air.drifting(p, ("#ffd4e0", "#ffffff"), 44, 6)
    return p


def ford_green() -> Painting:
    p = Painting("spring", hours.DAY, 470, 125)
    settings.country(p)
    land.road(p, "800,520 760,620 640,900", 320, ruts=False)
    p.put(buildings.castle(), 800, 522, tall=520, far=0.18)
    fork = HOLD.holding(held.hay_fork)
    settings.crowd(
        p,
        "cross",
        ("smith", 640, 560),
        ("washerwoman", 580, 570),
        ("miller", 520, 590),
        ("alewife", 270, 600),
        ("woodcutter", 30, 620),
        arms=(fork, CHEER),
    )
    settings.geese(p, (600, 650), (690, 610), facing=900)
    person(p, "king", 150, 750, "cross", STAND, HIP, DOWN)
    person(p, "robin", 370, 825, "cross", STAND, DOWN.holding(held.bow, -14), HIP)
    person(p, "guy", 930, 830, "cross", LUNGE, BACK, OFFER.holding(held.sword, 32), left=True)
    return p


def ford_pardon() -> Painting:
    p = Painting("spring", hours.SUNSET, 430, 80, sun=(560, 300), lamps=[Lamp(560, 480, 690, 520, (0.3, 0.26, 0.14))])
    _plank(p, 650)
    person(p, "robin", 330, 655, "calm", PERCH, DOWN, LAP, on=690, nod=4)
    person(p, "king", 790, 655, "calm", PERCH, LAP, reach(600, 520).holding(held.pardon), left=True, on=690, nod=6)
    woods.undergrowth(p, 20, 1100, 120, reeds=True, tall=260)
    air.birds(p, 400, 150)
    return p


def ford_bees() -> Painting:
    p = Painting("spring", hours.GOLDEN, 430, 120, sun=(420, 190))
    settings.country(p, 0.3)
    woods.row(p, -20, 1140, 462, 200)
    p.put(trees.oak(1, "may"), 130, 540, tall=470)
    air.shafts(p, 0.4)
    for x, y in ((780, 620), (910, 660), (1050, 720)):
        p.put(camp.hive(), x, y, 0.95)
    person(p, "perkin", 250, 680, "glad", STAND, DOWN, POINT)
    person(p, "widow", 590, 780, "glad", STAND, CHEST, OFFER, nod=4)
    person(p, "goose_girl", 90, 790, "glad", KNEEL, LAP, CHIN, nod=-8)
    person(p, "child", 290, 825, "amazed", SPRAWL, LAP, LAP, nod=-12)
    p.put(beasts.cat(), 760, 820, left=True)
    settings.geese(p, (890, 835))
    woods.framing_oak(p, 1150, 800, 110, 560, "blossom")
    with p.sketch(780) as brush:
        chance = p.chance("bees")
        for _ in range(20):
            bee = brush.at(chance.gauss(880, 90), chance.gauss(420, 55), turn=chance.uniform(-30, 30))
            bee.glaze(ellipse(-1, -5, 3, 4), "#ffffff", 0.85)
            bee.form(ellipse(0, 0, 6, 4), "#f8c830", shadow=0).line("-2,-4 -2,4; 2,-4 2,4", 2.2)
    air.drifting(p, ("#ffd4e0", "#ffffff"), 30, 6)
    return p


def ford_banners() -> Painting:
    p = Painting("spring", hours.DUSK, 460, 125, sun=(620, 400), lamps=[Lamp(400, 420, 800, 560, (0.25, 0.2, 0.12))])
    settings.country(p, 0.5, 50)
    p.put(buildings.castle(), 990, 400, tall=220, on=480, far=0.3)
    with p.sketch(480, far=0.15) as brush:
        for index, x in enumerate(range(470, 860, 11)):
            held.spear(brush.at(x, 440 - (x - 400) * 0.13 - index * 7 % 12, 0.075, index * 5 % 9 - 4))
    for x in (560, 680, 790):
        p.put(camp.banner("#c02830"), x, 470 - (x - 400) * 0.13, tall=170, on=480, far=0.1)
    land.bank(p, "300,480! 560,435 820,394 1140,385! 1140,480!", 490, 0.3)
    water.water(p, "-10,500! 1130,500! 1130,640! 600,670 -10,650!", rough=0.5)
    woods.undergrowth(p, 60, 420, 900, 1050, y=690, reeds=True, tall=220)
    person(p, "marian", 830, 770, "worried", STEP, CHEST, DOWN, lean=6)
    person(p, "stranger", 540, 800, "calm", WALK, DOWN, reach(390, 575), left=True, lean=12)
    person(p, "robin", 250, 810, "worried", STEP, reach(372, 580), OFFER, left=True, lean=14)
    woods.undergrowth(p, 20, 350, 720, 980, 1100, y=890, reeds=True, tall=290)
    return p


SCENES = ford_plank, ford_green, ford_pardon, ford_bees, ford_banners
