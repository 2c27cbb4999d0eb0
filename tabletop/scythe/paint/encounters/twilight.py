"""The cards painted under a low sun."""

from functools import partial

from tabletop.paint.shapes import ellipse, polygon, star
from tabletop.scythe.paint.encounters import air, buildings, folk, hours, land, machines, things, trees
from tabletop.scythe.paint.encounters.folk import Pose, person
from tabletop.scythe.paint.encounters.painting import Painting
from tabletop.scythe.paint.encounters.sketch import BLUE, FLAME, LINEN, RED, SOOT, TIMBER


def raft() -> Painting:
    stage = air.sky(hours.DAWN, 178, (230, 128), 0.35, 13)
    land.hills(stage, 56, 0.65)
    land.woods(stage, -60, 170, 64, 0.42)
    land.woods(stage, 380, 790, 84, 0.35)
    land.water(stage)
    air.mist(stage, 180, 14)
    stage.put(things.raft, 600, 204, 55, 0.3, wet=True)
    land.pebbles(stage, ellipse(130, 272, 130, 12) | ellipse(70, 286, 130, 14), 500)
    stage.put(things.raft, 390, 274, 165, wet=True)
    stage.put(partial(buildings.cottage, lamp=True, logs=TIMBER), 440, 250, 74, aloft=True)
    air.smoke(stage, 457, 173, 110, 60)
    for x, coat in ((250, RED), (320, LINEN)):
        stage.put(person(coat, Pose.REACH), x, 256, 56, flip=True, aloft=True)
        stage.line([(x + 4, 180), (x - 52, 282)], stage.tone("#483424"), 1.6)
    land.stalks(stage, -80, 130, 324, 64, "#404428", "#48301c")
    air.birds(stage, 330, 70, 6)
    return stage


def pedlar() -> Painting:
    stage = air.sky(hours.DUSK, 236, (120, 214), 0.4)
    land.hills(stage, 40, 0.5)
    land.ground(stage, land.HEATH)
    land.road(stage, 170, 238, 330, 270, 520, 320, wide=190)
    for x, y, tall in ((190, 240, 50), (150, 244, 78), (98, 252, 120), (28, 264, 190)):
        stage.put(trees.poplar, x, y, tall, 0.15)
    stage.put(machines.shop, 390, 290, 222)
    air.smoke(stage, 337, 42, 60, -70)
    stage.glow(388, 150, 130, 0.5)
    stage.glow(528, 120, 44)
    stage.put(person(RED, Pose.LANTERN), 570, 302, 60)
    stage.glow(587, 272, 60, 0.8)
    land.fence(stage, 730, 300, 560, 246)
    return stage


def fair() -> Painting:
    stage = air.sky(hours.DUSK, 240, (150, 226), 0.3)
    land.woods(stage, -40, 760, 48, 0.35, firs=False)
    land.ground(stage, land.MEADOW)
    stage.put(partial(things.tent, colour=BLUE), 170, 256, 66, 0.1)
    stage.put(things.tent, 66, 274, 104)
    stage.put(partial(things.tent, colour=BLUE), 650, 272, 100)
    stage.put(machines.roundabout, 372, 278, 228)
    for start, top, end in ((66, 170, 266), (650, 172, 478)):
        bulbs = [(start + (end - start) * step / 12, top - step * 6 + step * (12 - step) * 0.5) for step in range(13)]
        stage.line(bulbs, SOOT, 0.6)
        for x, y in bulbs:
            stage.dot(x, y + 2, 2.2, FLAME)
    stage.glow(372, 140, 190, 0.4)
    stage.glow(372, 296, 240, 0.4)
    chance = stage.chance("queue")
    for x in (*range(110, 320, 23), *range(460, 640, 27)):
        reveller = person(
            chance.choice((RED, BLUE, LINEN, TIMBER)),
            chance.choice((Pose.REST, Pose.REST, Pose.WAVE)),
            chance.choice((None, LINEN)),
        )
        stage.put(reveller, x, chance.uniform(294, 308), chance.uniform(32, 48), flip=x > 372)
    return stage


def catch() -> Painting:
    stage = air.sky(hours.DAWN, 190, (130, 146), 0.4, 14)
    land.hills(stage, 84, 0.6, peaks=True)
    land.woods(stage, 260, 780, 30, 0.45)
    land.ground(stage, land.SNOW, blades=0)
    stage.put(buildings.winter_hut, 70, 210, 32, 0.25)
    stage.flat(ellipse(500, 258, 160, 28) | polygon(310, 262, 500, 238, 700, 250, 560, 298), stage.tone("#284050"))
    for x, y in ((190, 310), (700, 312), (250, 224), (430, 320)):
        stage.line([(480, 262), ((x + 480) / 2 + 20, (y + 262) / 2 - 5), (x, y)], stage.tone("#486078"), 0.8, 0.6)
    stage.put(partial(machines.head, lamp=True), 500, 262, 580, flip=True, turn=-7)
    for x, y, size in ((384, 270, 26), (450, 282, 22), (560, 282, 30), (626, 262, 24)):
        floe = polygon(x - size, y, x - size / 3, y - size / 2, x + size, y - 4, x + size / 2, y + 6)
        stage.fill(floe, stage.tone("#ffffff"), stage.tone("#a8bcd4"), bevel=2)
    stage.line([(100, 254), (270, 242), (414, 204)], SOOT, 1.2)
    for x, coat in ((130, TIMBER), (186, RED), (244, BLUE)):
        stage.put(person(coat, Pose.REACH), x, 306 - x / 12, 60, turn=-20)
    air.specks(stage, "#ffffff", 120, 1.2)
    return stage


def letters() -> Painting:
    stage = air.sky(hours.GOLD, 236, (110, 170), 0.15, 16)
    land.hills(stage, 50, 0.6)
    land.woods(stage, 480, 780, 34, 0.5, firs=False)
    land.ground(stage, land.AUTUMN)
    stage.put(buildings.church, 190, 238, 44, 0.55)
    land.road(stage, 210, 240, 260, 275, 160, 320)
    stage.put(person("#30303c", Pose.REST), 428, 280, 64, flip=True, turn=12)
    stage.put(trees.hollow_oak, 400, 288, 315)
    stage.put(person(RED, Pose.REACH, LINEN), 344, 296, 68)
    air.specks(stage, "#e8b048", 70, 2, (180, 120, 720, 310))
    land.fence(stage, 730, 312, 540, 254)
    air.rays(stage, 0.14)
    return stage


def storks() -> Painting:
    stage = air.sky(hours.DAWN, 244, (70, 200), 0.3, 17)
    land.hills(stage, 36, 0.65)
    land.woods(stage, 400, 780, 22, 0.5, firs=False)
    land.ground(stage, land.MEADOW)
    air.mist(stage, 246, 14)
    stage.put(machines.siege_gun, 250, 292, 222)
    stage.put(folk.stork, 438, 103, 64, aloft=True)
    stage.put(folk.stork, 474, 103, 42, flip=True, aloft=True)
    stage.put(trees.poplar, 690, 262, 150, 0.3)
    stage.put(buildings.cottage, 626, 258, 40, 0.3)
    stage.put(person("#586448", Pose.BASKET), 480, 296, 50, flip=True, turn=-8)
    stage.put(person("#586448", Pose.REACH), 530, 300, 52, flip=True, turn=-8)
    land.stalks(stage, 40, 460, 294, 16, "#587034", "#f0d860")
    return stage


def bell() -> Painting:
    stage = air.sky(hours.SUNSET, 232, (110, 150), 0.3, 18)
    land.hills(stage, 70, 0.6)
    land.hills(stage, 34, 0.35)
    stage.put(buildings.church, 630, 234, 88, 0.3)
    stage.put(buildings.lit_cottage, 580, 236, 22, 0.3)
    land.ground(stage, land.WHEAT)
    land.road(stage, 625, 236, 480, 268, 200, 320, wide=170)
    stage.put(machines.bell_carrier, 320, 292, 232)
    air.smoke(stage, 218, 60, 60, -110, "#585058", 26)
    stage.glow(440, 150, 60, 0.4, "#ffe0a0")
    for x, y, coat in ((520, 282, RED), (100, 306, BLUE), (136, 302, LINEN)):
        stage.put(person(coat, Pose.WAVE), x, y, 42)
    air.birds(stage, 560, 90, 12)
    return stage


def removal() -> Painting:
    stage = air.sky(hours.GOLD, 236, (90, 130), 0.55)
    land.hills(stage, 80, 0.6)
    land.woods(stage, -50, 330, 36, 0.4)
    land.ground(stage, land.WHEAT)
    land.ground(stage, land.HEATH, 0, 304, 360, 262, 720, 214)
    stage.put(buildings.wheeled_cottage, 320, 240, 135, turn=-7, aloft=True)
    air.smoke(stage, 334, 98, 100, -120)
    stage.put(folk.bullock, 548, 246, 60, 0.1, turn=-6)
    stage.put(folk.bullock, 520, 256, 64, turn=-6)
    stage.put(person("#34303c", Pose.STAFF, RED), 626, 246, 62)
    stage.put(person(BLUE, Pose.REACH), 184, 292, 60, turn=20)
    stage.put(folk.goose, 136, 298, 24)
    for stripe in range(7):
        stage.line([(62, 312 - stripe * 14), (62, 298 - stripe * 14)], stage.tone(LINEN if stripe % 2 else RED), 8)
    stage.fill(star(62, 208, 12, 4, 0.7), stage.tone(RED), bevel=1)
    return stage
