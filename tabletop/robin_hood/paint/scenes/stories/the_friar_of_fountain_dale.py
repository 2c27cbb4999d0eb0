"""The Friar of Fountain Dale."""

from tabletop.paint.shapes import slab
from tabletop.robin_hood.paint.portraits.strokes import strap
from tabletop.robin_hood.paint.scenes import settings
from tabletop.robin_hood.paint.scenes.kit import air, hours, land, water, woods
from tabletop.robin_hood.paint.scenes.kit.painting import Lamp, Painting
from tabletop.robin_hood.paint.scenes.people import cast, heads, held
from tabletop.robin_hood.paint.scenes.people.figure import person
from tabletop.robin_hood.paint.scenes.people.poses import (
    CHEER,
    CHEST,
    CHIN,
    DOWN,
    HIP,
    OFFER,
    PERCH,
    SHRUG,
    SIT,
    STAND,
    STEP,
    reach,
)
from tabletop.robin_hood.paint.scenes.subjects import buildings, camp, vessels


def friar_poster() -> Painting:
    p = Painting("summer", hours.DAY, 430, 125)
    woods.forest(p, 200, 120, pool=(420, 720))
    land.road(p, "200,434 150,500 220,620 300,900", 300)
    air.shafts(p, 0.45)
    woods.trunk(p, 840, 800, 420, shade=0)
    with p.sketch(800, light=(1, 0.98, 0.92)) as brush:
        for x, turn in ((745, -1), (925, 1.5)):
            brush.at(x, 370, turn=turn).form(slab(-92, -200, 184, 400), "#f4e4bc", relief=0.3)
        ink = "#54341c"
        brush.line(
            "680,490 696,420 770,378; 900,378 975,420 992,490; 770,378 835,412 900,378; "
            "835,412 835,470; 818,432 852,432",
            6,
            ink,
        )
        brush.line("690,520 760,518 820,520; 850,520 915,522 980,521; 720,544 820,543; 850,544 950,545", 7, ink)
    p.write("£20", 835, 214, 78, "#a82820")
    p.put(heads.woodcut(cast.PEOPLE["tuck"]), 835, 388, tall=165, on=800, light=(1, 0.98, 0.92))
    p.wash(strap(2, "835,172 836,570"), "#54341c", 0.55)
    woods.leaves(p, [(900, 20, 260, 70), (30, 0, 150, 50)])
    person(p, "marian", 130, 740, "glad", STAND, HIP, CHIN)
    person(p, "robin", 400, 825, "worried", STAND, CHEST, SHRUG, lean=-3)
    woods.undergrowth(p, 640, 1060, 900)
    return p


def friar_supper() -> Painting:
    p = Painting("summer", hours.GOLDEN, 430, 120)
    woods.forest(p, 220, 130, pool=(640, 720))
    p.put(buildings.hut(), 850, 600, tall=600, left=True)
    air.shafts(p, 0.4)
    p.put(camp.log(105), 850, 790)
    person(
        p,
        "tuck",
        840,
        800,
        "glad",
        SIT,
        CHEST.holding(held.knife, 120),
        reach(700, 620).holding(held.long_loaf, -6),
        left=True,
        size=1.08,
    )
    person(p, "marian", 110, 760, "glad", STAND, HIP, CHEST)
    person(p, "robin", 320, 820, "glad", STEP, CHEST, OFFER, lean=9)
    woods.leaves(p, [(40, 10, 200, 60)])
    woods.undergrowth(p, 1090, 20)
    return p


def friar_sail() -> Painting:
    p = Painting("summer", hours.SUNSET, 300, 620, sun=(700, 230), sight=260, lamps=[Lamp(830, 720, 770, 220)])
    settings.country(p, 0.4, 60)
    water.water(p, "380,312! 1130,310! 1130,440! 800,446 500,400", rough=0.5)
    p.put(vessels.longship(), 900, 385, tall=150, left=True, mirrored=0.5, far=0.15, light=(0.95, 0.76, 0.68))
    woods.row(p, -20, 520, 420, 90)
    woods.row(p, 400, 1140, 560, 110)
    p.put(camp.tent(), 1030, 680)
    person(p, "tuck", 730, 760, "amazed", STAND, CHEST, HIP, nod=-16, left=True)
    settings.campfire(p, 830, 770)
    settings.crowd(p, "calm", ("john", 920, 750), ("marian", 980, 790), left=True, nod=-16)
    woods.bough(p, "-20,690 200,620 400,610 560,560", 100, 24, 0.1, 1)
    woods.trunk(p, 40, 980, 200, shade=0.25)
    person(
        p,
        "robin",
        290,
        590,
        "amazed",
        PERCH,
        reach(130, 440),
        reach(540, 350, "point"),
        on=840,
        size=3.6,
        haze=0,
        lean=6,
    )
    woods.leaves(p, [(100, 20, 220, 80), (430, -14, 130, 40), (590, 580, 44, 24), (120, 850, 230, 70)], shade=0.2)
    return p


def friar_taken() -> Painting:
    p = Painting(
        "summer", hours.NIGHT, 450, 125, sun=(560, 110), lamps=[Lamp(230, 380, 760, 460), Lamp(760, 400, 700, 380)]
    )
    settings.country(p, 0.4)
    settings.village(p, (470, 490, 160), (110, 520, 290), (930, 500, 220))
    land.road(p, "640,456 620,560 520,720 480,900", 460)
    p.put(vessels.cart(), 400, 600)
    far = person(p, "guard", 630, 600, "calm", STAND, DOWN, CHEER.holding(held.torch), left=True)
    air.torch(p, *far.at(38, -197), 42)
    settings.rider(p, "sheriff", 985, 715, "glad", left=True, walking=False, far=CHEST)
    near = person(p, "guard", 130, 790, "cross", STAND, HIP, CHEER.holding(held.torch))
    air.torch(p, *near.at(38, -197), 70)
    person(p, "tuck", 430, 830, "sad", STAND, reach(490, 560), reach(520, 555).holding(held.bonds), nod=6)
    return p


SCENES = friar_poster, friar_supper, friar_sail, friar_taken
