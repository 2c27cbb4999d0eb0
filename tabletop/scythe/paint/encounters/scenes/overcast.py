"""The cards painted in snow, rain and mist."""

from functools import partial

from tabletop.scythe.paint.encounters import air, hours, land
from tabletop.scythe.paint.encounters.painting import Painting
from tabletop.scythe.paint.encounters.sketch import BLUE, LINEN, RED, TIMBER
from tabletop.scythe.paint.encounters.subjects import buildings, folk, machines, things, trees
from tabletop.scythe.paint.encounters.subjects.folk import Pose, person


def train() -> Painting:
    painting = air.sky(hours.FROST, 214, (140, 60), 0.7)
    land.hills(painting, 130, 0.55, "#586878", peaks=True)
    land.woods(painting, -50, 770, 50, 0.5)
    land.ground(painting, land.SNOW, blades=0)
    for x, y, tall in ((650, 240, 170), (590, 232, 110)):
        painting.put(trees.snowy_fir, x, y, tall, 0.2)
    painting.put(things.carriage, 38, 244, 66, 0.25)
    painting.put(things.carriage, 180, 254, 86, 0.1)
    painting.put(things.engine, 362, 268, 122)
    air.smoke(painting, 430, 149, 160, -190, "#4c4c54", 48)
    land.drift(painting, 0, 244, 200, 252, 350, 252, 430, 226, 500, 178, 580, 208, 720, 256)
    land.drift(painting, 0, 266, 130, 276, 330, 296, 560, 272, 720, 290)
    painting.glow(456, 185, 44, 0.5)
    painting.put(person("#30405c", Pose.LANTERN), 225, 290, 52)
    painting.put(person(TIMBER, Pose.STAFF), 530, 282, 48, flip=True)
    painting.put(trees.snowy_fir, 708, 335, 270)
    air.specks(painting, "#ffffff", 420, 1.6)
    return painting


def flood() -> Painting:
    painting = air.sky(hours.RAIN, 168, (190, 90), 0.7)
    land.hills(painting, 36, 0.55)
    land.woods(painting, 380, 760, 22, 0.45, firs=False)
    land.water(painting, colour="#585840")
    painting.put(partial(buildings.sunken, subject=buildings.church, deep=24), 330, 186, 130, 0.35, wet=True)
    painting.put(partial(buildings.sunken, subject=trees.oak, deep=42), 660, 200, 150, 0.25, wet=True)
    roof = partial(buildings.sunken, subject=buildings.cottage, deep=28)
    painting.put(roof, 120, 214, 84, 0.18, wet=True)
    painting.put(person(RED, Pose.WAVE), 118, 163, 32, 0.15, aloft=True)
    painting.put(roof, 520, 258, 145, wet=True)
    painting.put(person(BLUE, Pose.WAVE, RED), 492, 168, 50, flip=True, aloft=True)
    painting.put(person(TIMBER), 518, 168, 34, flip=True, aloft=True)
    painting.put(folk.sheep, 584, 170, 25, flip=True, aloft=True)
    painting.put(person(RED, Pose.REACH), 262, 280, 54, aloft=True)
    painting.put(things.boat, 260, 282, 66, wet=True)
    for x, y, turn in ((120, 286, 60), (400, 296, -50), (372, 236, 70)):
        painting.put(things.barrel, x, y, y / 11, turn=turn, wet=True)
    air.rays(painting, 0.25)
    return painting


def mushrooms() -> Painting:
    painting = air.sky(hours.MIST, 214, (170, 10), 0)
    land.woods(painting, -60, 780, 110, 0.8, firs=False)
    land.ground(painting, land.AUTUMN)
    chance = painting.chance("birches")
    for y, haze, count in ((220, 0.68, 16), (238, 0.36, 9)):
        for place in range(count):
            painting.put(
                trees.birch, (place + chance.random()) * 720 / count, y, y * 6 - 1120 + chance.randrange(50), haze
            )
        air.mist(painting, y - 6, 24, 0.45)
    air.rays(painting, 0.4)
    for x, y, tall, coat in ((300, 272, 60, BLUE), (365, 280, 72, RED), (436, 288, 82, "#40583c")):
        painting.put(person(coat, Pose.BASKET, LINEN), x, y, tall)
    for x, y in ((190, 288), (560, 292), (70, 318), (660, 324)):
        painting.put(trees.birch, x, y, y * 1.3)
    for x, y, tall in ((110, 312, 30), (140, 316, 19), (232, 300, 16), (596, 310, 26), (530, 304, 15)):
        painting.put(things.toadstool, x, y, tall)
    return painting


def shelter() -> Painting:
    painting = air.sky(hours.RAIN, 226, (110, 110), 0.85)
    land.hills(painting, 170, 0.5, "#485460", peaks=True)
    land.hills(painting, 70, 0.3)
    air.mist(painting, 215, 26, 0.7)
    land.ground(painting, land.MEADOW, 0, 262, 300, 250, 720, 232)
    painting.put(machines.ox, 410, 280, 232, flip=True)
    air.rain(painting, 1100)
    chance = painting.chance("flock")
    for place in range(15):
        painting.put(folk.sheep, 335 + place * 67 % 165, 266 + place * 2, 22 + place * 0.5, flip=chance.random() < 0.6)
    painting.put(person(RED, Pose.LANTERN, LINEN), 402, 276, 62, flip=True)
    painting.glow(385, 244, 84, 0.7)
    painting.put(buildings.rock, 70, 324, 62)
    painting.put(folk.sheep, 72, 268, 24, aloft=True)
    return painting
