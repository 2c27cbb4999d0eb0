"""The cards painted under a low sun."""

from functools import partial

from tabletop.paint.shapes import ellipse, polygon, star
from tabletop.scythe.paint.encounters import air, hours, land
from tabletop.scythe.paint.encounters.painting import Painting
from tabletop.scythe.paint.encounters.sketch import BLUE, FLAME, LINEN, RED, SOOT, TIMBER
from tabletop.scythe.paint.encounters.subjects import buildings, folk, machines, things, trees
from tabletop.scythe.paint.encounters.subjects.folk import Pose, person


def raft() -> Painting:
    painting = air.sky(hours.DAWN, 178, (230, 128), 0.35, 13)
    land.hills(painting, 56, 0.65)
    land.woods(painting, -60, 170, 64, 0.42)
    land.woods(painting, 380, 790, 84, 0.35)
    land.water(painting)
    air.mist(painting, 180, 14)
    painting.put(things.raft, 600, 204, 55, 0.3, wet=True)
    land.pebbles(painting, ellipse(130, 272, 130, 12) | ellipse(70, 286, 130, 14), 500)
    painting.put(things.raft, 390, 274, 165, wet=True)
    painting.put(partial(buildings.cottage, lamp=True, logs=TIMBER), 440, 250, 74, aloft=True)
    air.smoke(painting, 457, 173, 110, 60)
    for x, coat in ((250, RED), (320, LINEN)):
        painting.put(person(coat, Pose.REACH), x, 256, 56, flip=True, aloft=True)
        painting.line([(x + 4, 180), (x - 52, 282)], painting.tone("#483424"), 1.6)
    land.stalks(painting, -80, 130, 324, 64, "#404428", "#48301c")
    air.birds(painting, 330, 70, 6)
    return painting


def pedlar() -> Painting:
    painting = air.sky(hours.DUSK, 236, (120, 214), 0.4)
    land.hills(painting, 40, 0.5)
    land.ground(painting, land.HEATH)
    land.road(painting, 170, 238, 330, 270, 520, 320, wide=190)
    for x, y, tall in ((190, 240, 50), (150, 244, 78), (98, 252, 120), (28, 264, 190)):
        painting.put(trees.poplar, x, y, tall, 0.15)
    painting.put(machines.shop, 390, 290, 222)
    air.smoke(painting, 337, 42, 60, -70)
    painting.glow(388, 150, 130, 0.5)
    painting.glow(528, 120, 44)
    painting.put(person(RED, Pose.LANTERN), 570, 302, 60)
    painting.glow(587, 272, 60, 0.8)
    land.fence(painting, 730, 300, 560, 246)
    return painting


def fair() -> Painting:
    painting = air.sky(hours.DUSK, 240, (150, 226), 0.3)
    land.woods(painting, -40, 760, 48, 0.35, firs=False)
    land.ground(painting, land.MEADOW)
    painting.put(partial(things.tent, colour=BLUE), 170, 256, 66, 0.1)
    painting.put(things.tent, 66, 274, 104)
    painting.put(partial(things.tent, colour=BLUE), 650, 272, 100)
    painting.put(machines.roundabout, 372, 278, 228)
    for start, top, end in ((66, 170, 266), (650, 172, 478)):
        bulbs = [(start + (end - start) * step / 12, top - step * 6 + step * (12 - step) * 0.5) for step in range(13)]
        painting.line(bulbs, SOOT, 0.6)
        for x, y in bulbs:
            painting.dot(x, y + 2, 2.2, FLAME)
    painting.glow(372, 140, 190, 0.4)
    painting.glow(372, 296, 240, 0.4)
    chance = painting.chance("queue")
    for x in (*range(110, 320, 23), *range(460, 640, 27)):
        reveller = person(
            chance.choice((RED, BLUE, LINEN, TIMBER)),
            chance.choice((Pose.REST, Pose.REST, Pose.WAVE)),
            chance.choice((None, LINEN)),
        )
        painting.put(reveller, x, chance.uniform(294, 308), chance.uniform(32, 48), flip=x > 372)
    return painting


def catch() -> Painting:
    painting = air.sky(hours.DAWN, 190, (130, 146), 0.4, 14)
    land.hills(painting, 84, 0.6, peaks=True)
    land.woods(painting, 260, 780, 30, 0.45)
    land.ground(painting, land.SNOW, blades=0)
    painting.put(buildings.winter_hut, 70, 210, 32, 0.25)
    painting.flat(
        ellipse(500, 258, 160, 28) | polygon(310, 262, 500, 238, 700, 250, 560, 298), painting.tone("#284050")
    )
    for x, y in ((190, 310), (700, 312), (250, 224), (430, 320)):
        painting.line([(480, 262), ((x + 480) / 2 + 20, (y + 262) / 2 - 5), (x, y)], painting.tone("#486078"), 0.8, 0.6)
    painting.put(partial(machines.head, lamp=True), 500, 262, 580, flip=True, turn=-7)
    for x, y, size in ((384, 270, 26), (450, 282, 22), (560, 282, 30), (626, 262, 24)):
        floe = polygon(x - size, y, x - size / 3, y - size / 2, x + size, y - 4, x + size / 2, y + 6)
        painting.fill(floe, painting.tone("#ffffff"), painting.tone("#a8bcd4"), bevel=2)
    painting.line([(100, 254), (270, 242), (414, 204)], SOOT, 1.2)
    for x, coat in ((130, TIMBER), (186, RED), (244, BLUE)):
        painting.put(person(coat, Pose.REACH), x, 306 - x / 12, 60, turn=-20)
    air.specks(painting, "#ffffff", 120, 1.2)
    return painting


def letters() -> Painting:
    painting = air.sky(hours.GOLD, 236, (110, 170), 0.15, 16)
    land.hills(painting, 50, 0.6)
    land.woods(painting, 480, 780, 34, 0.5, firs=False)
    land.ground(painting, land.AUTUMN)
    painting.put(buildings.church, 190, 238, 44, 0.55)
    land.road(painting, 210, 240, 260, 275, 160, 320)
    painting.put(person("#30303c", Pose.REST), 428, 280, 64, flip=True, turn=12)
    painting.put(trees.hollow_oak, 400, 288, 315)
    painting.put(person(RED, Pose.REACH, LINEN), 344, 296, 68)
    air.specks(painting, "#e8b048", 70, 2, (180, 120, 720, 310))
    land.fence(painting, 730, 312, 540, 254)
    air.rays(painting, 0.14)
    return painting


def storks() -> Painting:
    painting = air.sky(hours.DAWN, 244, (70, 200), 0.3, 17)
    land.hills(painting, 36, 0.65)
    land.woods(painting, 400, 780, 22, 0.5, firs=False)
    land.ground(painting, land.MEADOW)
    air.mist(painting, 246, 14)
    painting.put(machines.siege_gun, 250, 292, 222)
    painting.put(folk.stork, 438, 103, 64, aloft=True)
    painting.put(folk.stork, 474, 103, 42, flip=True, aloft=True)
    painting.put(trees.poplar, 690, 262, 150, 0.3)
    painting.put(buildings.cottage, 626, 258, 40, 0.3)
    painting.put(person("#586448", Pose.BASKET), 480, 296, 50, flip=True, turn=-8)
    painting.put(person("#586448", Pose.REACH), 530, 300, 52, flip=True, turn=-8)
    land.stalks(painting, 40, 460, 294, 16, "#587034", "#f0d860")
    return painting


def bell() -> Painting:
    painting = air.sky(hours.SUNSET, 232, (110, 150), 0.3, 18)
    land.hills(painting, 70, 0.6)
    land.hills(painting, 34, 0.35)
    painting.put(buildings.church, 630, 234, 88, 0.3)
    painting.put(buildings.lit_cottage, 580, 236, 22, 0.3)
    land.ground(painting, land.WHEAT)
    land.road(painting, 625, 236, 480, 268, 200, 320, wide=170)
    painting.put(machines.bell_carrier, 320, 292, 232)
    air.smoke(painting, 218, 60, 60, -110, "#585058", 26)
    painting.glow(440, 150, 60, 0.4, "#ffe0a0")
    for x, y, coat in ((520, 282, RED), (100, 306, BLUE), (136, 302, LINEN)):
        painting.put(person(coat, Pose.WAVE), x, y, 42)
    air.birds(painting, 560, 90, 12)
    return painting


def removal() -> Painting:
    painting = air.sky(hours.GOLD, 236, (90, 130), 0.55)
    land.hills(painting, 80, 0.6)
    land.woods(painting, -50, 330, 36, 0.4)
    land.ground(painting, land.WHEAT)
    land.ground(painting, land.HEATH, 0, 304, 360, 262, 720, 214)
    painting.put(buildings.wheeled_cottage, 320, 240, 135, turn=-7, aloft=True)
    air.smoke(painting, 334, 98, 100, -120)
    painting.put(folk.bullock, 548, 246, 60, 0.1, turn=-6)
    painting.put(folk.bullock, 520, 256, 64, turn=-6)
    painting.put(person("#34303c", Pose.STAFF, RED), 626, 246, 62)
    painting.put(person(BLUE, Pose.REACH), 184, 292, 60, turn=20)
    painting.put(folk.goose, 136, 298, 24)
    for stripe in range(7):
        painting.line(
            [(62, 312 - stripe * 14), (62, 298 - stripe * 14)], painting.tone(LINEN if stripe % 2 else RED), 8
        )
    painting.fill(star(62, 208, 12, 4, 0.7), painting.tone(RED), bevel=1)
    return painting
