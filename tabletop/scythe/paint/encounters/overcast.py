"""The cards painted in snow, rain and mist."""

from functools import partial

from tabletop.scythe.paint.encounters import air, buildings, folk, hours, land, machines, things, trees
from tabletop.scythe.paint.encounters.folk import Pose, person
from tabletop.scythe.paint.encounters.painting import Painting
from tabletop.scythe.paint.encounters.sketch import BLUE, LINEN, RED, TIMBER


def train() -> Painting:
    stage = air.sky(hours.FROST, 214, (140, 60), 0.7)
    land.hills(stage, 130, 0.55, "#586878", peaks=True)
    land.woods(stage, -50, 770, 50, 0.5)
    land.ground(stage, land.SNOW, blades=0)
    for x, y, tall in ((650, 240, 170), (590, 232, 110)):
        stage.put(trees.snowy_fir, x, y, tall, 0.2)
    stage.put(things.carriage, 38, 244, 66, 0.25)
    stage.put(things.carriage, 180, 254, 86, 0.1)
    stage.put(things.engine, 362, 268, 122)
    air.smoke(stage, 430, 149, 160, -190, "#4c4c54", 48)
    land.drift(stage, 0, 244, 200, 252, 350, 252, 430, 226, 500, 178, 580, 208, 720, 256)
    land.drift(stage, 0, 266, 130, 276, 330, 296, 560, 272, 720, 290)
    stage.glow(456, 185, 44, 0.5)
    stage.put(person("#30405c", Pose.LANTERN), 225, 290, 52)
    stage.put(person(TIMBER, Pose.STAFF), 530, 282, 48, flip=True)
    stage.put(trees.snowy_fir, 708, 335, 270)
    air.specks(stage, "#ffffff", 420, 1.6)
    return stage


def flood() -> Painting:
    stage = air.sky(hours.RAIN, 168, (190, 90), 0.7)
    land.hills(stage, 36, 0.55)
    land.woods(stage, 380, 760, 22, 0.45, firs=False)
    land.water(stage, colour="#585840")
    stage.put(partial(buildings.sunken, subject=buildings.church, deep=24), 330, 186, 130, 0.35, wet=True)
    stage.put(partial(buildings.sunken, subject=trees.oak, deep=42), 660, 200, 150, 0.25, wet=True)
    roof = partial(buildings.sunken, subject=buildings.cottage, deep=28)
    stage.put(roof, 120, 214, 84, 0.18, wet=True)
    stage.put(person(RED, Pose.WAVE), 118, 163, 32, 0.15, aloft=True)
    stage.put(roof, 520, 258, 145, wet=True)
    stage.put(person(BLUE, Pose.WAVE, RED), 492, 168, 50, flip=True, aloft=True)
    stage.put(person(TIMBER), 518, 168, 34, flip=True, aloft=True)
    stage.put(folk.sheep, 584, 170, 25, flip=True, aloft=True)
    stage.put(person(RED, Pose.REACH), 262, 280, 54, aloft=True)
    stage.put(things.boat, 260, 282, 66, wet=True)
    for x, y, turn in ((120, 286, 60), (400, 296, -50), (372, 236, 70)):
        stage.put(things.barrel, x, y, y / 11, turn=turn, wet=True)
    air.rays(stage, 0.25)
    return stage


def mushrooms() -> Painting:
    stage = air.sky(hours.MIST, 214, (170, 10), 0)
    land.woods(stage, -60, 780, 110, 0.8, firs=False)
    land.ground(stage, land.AUTUMN)
    chance = stage.chance("birches")
    for y, haze, count in ((220, 0.68, 16), (238, 0.36, 9)):
        for place in range(count):
            stage.put(
                trees.birch, (place + chance.random()) * 720 / count, y, y * 6 - 1120 + chance.randrange(50), haze
            )
        air.mist(stage, y - 6, 24, 0.45)
    air.rays(stage, 0.4)
    for x, y, tall, coat in ((300, 272, 60, BLUE), (365, 280, 72, RED), (436, 288, 82, "#40583c")):
        stage.put(person(coat, Pose.BASKET, LINEN), x, y, tall)
    for x, y in ((190, 288), (560, 292), (70, 318), (660, 324)):
        stage.put(trees.birch, x, y, y * 1.3)
    for x, y, tall in ((110, 312, 30), (140, 316, 19), (232, 300, 16), (596, 310, 26), (530, 304, 15)):
        stage.put(things.toadstool, x, y, tall)
    return stage


def shelter() -> Painting:
    stage = air.sky(hours.RAIN, 226, (110, 110), 0.85)
    land.hills(stage, 170, 0.5, "#485460", peaks=True)
    land.hills(stage, 70, 0.3)
    air.mist(stage, 215, 26, 0.7)
    land.ground(stage, land.MEADOW, 0, 262, 300, 250, 720, 232)
    stage.put(machines.ox, 410, 280, 232, flip=True)
    air.rain(stage, 1100)
    chance = stage.chance("flock")
    for place in range(15):
        stage.put(folk.sheep, 335 + place * 67 % 165, 266 + place * 2, 22 + place * 0.5, flip=chance.random() < 0.6)
    stage.put(person(RED, Pose.LANTERN, LINEN), 402, 276, 62, flip=True)
    stage.glow(385, 244, 84, 0.7)
    stage.put(buildings.rock, 70, 324, 62)
    stage.put(folk.sheep, 72, 268, 24, aloft=True)
    return stage
