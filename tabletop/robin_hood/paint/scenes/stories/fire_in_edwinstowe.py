"""Fire in Edwinstowe."""

from tabletop.paint.shapes import ellipse, ring
from tabletop.robin_hood.paint.scenes import settings
from tabletop.robin_hood.paint.scenes.kit import air, hours, land, water, woods
from tabletop.robin_hood.paint.scenes.kit.painting import Lamp, Painting
from tabletop.robin_hood.paint.scenes.people import held
from tabletop.robin_hood.paint.scenes.people.figure import person
from tabletop.robin_hood.paint.scenes.people.poses import (
    CHEER,
    CHEST,
    DOWN,
    FORTH,
    HIP,
    HOLD,
    LUNGE,
    OFFER,
    PUMP,
    RAISE,
    RUN,
    STAND,
    WALK,
    reach,
)
from tabletop.robin_hood.paint.scenes.subjects import buildings, vessels

_SOOT = "#403c48"


def fire_smoke() -> Painting:
    p = Painting("winter", hours.BLAZE, 440, 135, lamps=[Lamp(820, 380, 540, 420, (0.6, 0.2, 0))])
    settings.country(p, 0.6)
    woods.row(p, -20, 1140, 452, 110)
    p.put(buildings.church(), 470, 470, tall=230)
    p.put(buildings.mill(), 190, 490, tall=220)
    for x, y, tall in ((980, 505, 190), (720, 525, 240)):
        air.smoke(
            p, f"{x},{y - tall} {x + 20},{y - tall - 110} {x + 130},{y - tall - 230} {x + 300},-40", 90, 260, _SOOT, 0.7
        )
        for side, high in ((-0.34, 0.5), (-0.05, 0.8), (0.25, 0.55)):
            air.flames(p, x + tall * side, y - tall * 0.74, tall * 0.4, tall * high)
        settings.village(p, (x, y, tall), smoking=False)
        p.wash(ellipse(x, y - tall * 0.62, tall * 0.36, tall * 0.16), "#301c1c", 0.85, 7)
        for side, up in ((-0.2, 0.6), (0.18, 0.56), (0, 0.5)):
            air.flames(p, x + tall * side, y - tall * up, tall * 0.24, tall * 0.32)
        air.sparks(p, f"{x},{y - tall} {x + 60},200 {x + 200},60", 50, 50)
    water.water(p, "-10,540! 300,560 700,575 1130,560! 1130,640! 700,680 300,670 -10,700!", frozen=True)
    person(p, "john", 760, 665, "away", RUN, PUMP, PUMP, size=0.85)
    person(p, "marian", 150, 750, "worried", RUN, PUMP, PUMP)
    person(p, "robin", 385, 830, "worried", RUN, PUMP.holding(held.bucket, 20), PUMP)
    woods.undergrowth(p, 1060, 960, reeds=True, tall=230)
    return p


def fire_snow() -> Painting:
    p = Painting("winter", hours.DAWN, 450, 115, sun=(560, 330), lamps=[Lamp(500, 420, 800, 600, (0.2, 0.17, 0.08))])
    settings.country(p, 0.6)
    land.road(p, "560,456 560,560 520,700 500,900", 420)
    p.put(buildings.church(), 620, 468, tall=190)
    settings.village(p, (400, 486, 140), (980, 540, 340), (110, 545, 360))
    for x, y in ((150, 400), (1000, 420), (240, 590), (860, 580)):
        p.wash(ellipse(x, y, 70, 20), _SOOT, 0.4, 12)
    person(p, "alewife", 690, 730, "glad", STAND, HIP, OFFER.holding(held.porridge))
    air.chimney_smoke(p, (815, 450), 80)
    person(p, "robin", 990, 770, "glad", STAND, CHEST, FORTH, left=True)
    settings.geese(p, (120, 760), (500, 740), facing=300)
    pip = person(p, "pip_in_blankets", 310, 825, "singing", STAND, CHEST, CHEST, nod=-16, size=1.2)
    tongue = pip.at(2.6, -90)
    p.wash(ellipse(*tongue, 6, 7), "#e06870")
    settings.geese(p, (620, 825), facing=300)
    air.snowfall(p)
    return p


def fire_bees() -> Painting:
    p = Painting("winter", hours.DAWN, 430, 135, sun=(600, 300))
    settings.country(p, 0.7)
    woods.row(p, -20, 1140, 442, 90)
    p.put(buildings.church(), 170, 470, tall=330)
    p.put(buildings.new_rafters(), 890, 530, tall=330)
    person(p, "miller", 700, 545, "calm", STAND, RAISE, RAISE)
    person(p, "woodcutter", 1030, 556, "calm", LUNGE, HOLD, CHEER.holding(held.hammer, 30), left=True)
    for x, y in ((620, 690), (860, 720), (700, 790), (990, 800)):
        zoom = p.zoom(y)
        p.wash(ellipse(x, y, zoom * 46, zoom * 12), _SOOT, 0.45, 8)
        p.wash(ring(x, y, zoom * 28, zoom * 5, zoom * 7), "#28242c", 0.6, 3.5)
        with p.sketch(y) as brush:
            chance = p.chance(x)
            for _ in range(46):
                straw = brush.at(x, y, zoom).stretched(1, 0.27).at(0, 0, turn=chance.uniform(0, 360))
                straw.line(
                    f"-9,{chance.uniform(20, 34)} 0,29 9,{chance.uniform(22, 38)}",
                    3.4,
                    chance.choice(("#201c24", "#201c24", "#6c5030")),
                )
    land.tracks(p, "200,500 130,620 260,780", 14)
    person(p, "widow", 370, 830, "calm", STAND, CHEST, OFFER, nod=8)
    woods.undergrowth(p, 20)
    air.snowfall(p)
    return p


def fire_ruins() -> Painting:
    p = Painting("winter", hours.GREY, 380, 185, sun=(760, 330))
    settings.country(p, 0.8)
    p.put(buildings.church(), 600, 420, tall=300)
    for x, y, tall in ((830, 440, 160), (200, 480, 260), (1050, 470, 230)):
        p.wash(ellipse(x, y, tall, tall * 0.08), _SOOT, 0.6, 8)
        air.smoke(p, f"{x},{y - 60} {x + 10},{y - 200} {x + 90},{y - 420}", 30, 150, "#787480", 0.4)
        p.put(buildings.burnt_house(), x, y, tall=tall, left=x > 560)
    land.road(p, "1200,590 700,660 200,740 -200,780", 300)
    p.put(vessels.cart("goods"), 600, 640, 0.8, left=True)
    person(p, "miller", 310, 660, "sad", WALK, reach(350, 535), DOWN, left=True, lean=10, nod=10)
    person(p, "widow", 130, 720, "sad", WALK, CHEST, DOWN, left=True)
    person(p, "goose_girl", 480, 790, "sad", STAND, CHEST, DOWN)
    settings.geese(p, (370, 800), facing=0)
    person(p, "marian", 850, 800, "sad", STAND, CHEST, DOWN, left=True, nod=16)
    person(p, "robin", 1010, 850, "sad", STAND, DOWN, DOWN, left=True, nod=18, lean=6)
    return p


SCENES = fire_smoke, fire_snow, fire_bees, fire_ruins
