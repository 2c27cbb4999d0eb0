"""The cards painted after dark."""

from functools import partial

from tabletop.scythe.paint.encounters import air, hours, land
from tabletop.scythe.paint.encounters.painting import Painting
from tabletop.scythe.paint.encounters.sketch import BLUE, FLAME, LINEN, RED, SOOT
from tabletop.scythe.paint.encounters.subjects import buildings, folk, machines, things, trees
from tabletop.scythe.paint.encounters.subjects.folk import Pose, person


def lighthouse() -> Painting:
    painting = air.sky(hours.NIGHT, 216, (130, 30), 0, 13)
    land.hills(painting, 64, 0.5, peaks=True)
    land.water(painting)
    painting.put(buildings.lit_cottage, 590, 240, 50, aloft=True)
    painting.put(buildings.lighthouse, 510, 240, 205, aloft=True)
    painting.put(buildings.rock, 550, 270, 44, wet=True)
    painting.put(buildings.rock, 620, 266, 40, wet=True)
    painting.put(buildings.rock, 480, 264, 36, wet=True)
    painting.put(things.boat, 370, 276, 34, wet=True)
    painting.put(person(LINEN, Pose.LANTERN, RED), 470, 236, 36, flip=True, aloft=True)
    air.beam(painting, 510, 66, 176, 0.11)
    air.beam(painting, 510, 66, -4, 0.11)
    painting.glow(500, 226, 70, 0.6)
    air.specks(painting, FLAME, 50, 1.1, (498, 272, 524, 318))
    land.stalks(painting, -100, 180, 324, 60, "#283428", "#302418")
    return painting


def depot() -> Painting:
    painting = air.sky(hours.POLAR, 224, (260, 150), 0)
    air.aurora(painting)
    land.hills(painting, 54, 0.4, peaks=True)
    land.ground(painting, land.SNOW, blades=0)
    painting.put(buildings.derrick, 70, 232, 80, 0.4)
    painting.put(things.drums, 150, 244, 36, 0.25)
    painting.put(buildings.winter_hut, 550, 266, 100)
    air.smoke(painting, 573, 162, 110, 50)
    painting.line([(452, 266), (452, 140)], SOOT, 1.6)
    painting.patch([(452, 142), (486, 148), (474, 154), (482, 164), (452, 162)], painting.tone(RED))
    painting.put(things.drums, 260, 288, 96)
    painting.put(person("#788060", Pose.LANTERN), 384, 294, 62, flip=True)
    painting.glow(366, 264, 110, 0.8)
    painting.glow(550, 258, 80, 0.6)
    painting.put(trees.snowy_fir, 690, 300, 170)
    return painting


def sentry() -> Painting:
    painting = air.sky(hours.MURK, 220, (200, 130), 0.5)
    land.woods(painting, -40, 760, 44, 0.6)
    land.water(painting)
    painting.put(machines.sentry, 660, 226, 80, 0.65, wet=True)
    air.mist(painting, 220, 24, 0.8)
    land.stalks(painting, 20, 300, 240, 20, "#485838")
    painting.put(machines.sentry, 480, 268, 238, wet=True)
    painting.put(person(RED, Pose.WAVE), 176, 276, 50, aloft=True)
    painting.put(things.boat, 180, 278, 52, wet=True)
    air.beam(painting, 435, 78, 146, 0.13)
    painting.glow(180, 264, 74, 0.3, "#ffe0a0")
    air.mist(painting, 272, 12, 0.4)
    land.stalks(painting, 480, 860, 322, 74, "#303c28", "#30241c")
    land.stalks(painting, -100, 110, 324, 64, "#303c28", "#30241c")
    air.specks(painting, "#e0f090", 26, 1.4, (0, 200, 720, 300))
    return painting


def charcoal() -> Painting:
    painting = air.sky(hours.NIGHT, 222, (300, 44), 0, 10)
    land.woods(painting, -60, 780, 140, 0.62)
    land.woods(painting, -60, 780, 84, 0.35)
    land.ground(painting, land.HEATH)
    for x, y, tall in ((190, 250, 54), (510, 272, 92)):
        painting.put(buildings.kiln, x, y, tall)
        air.smoke(painting, x, y - tall * 0.8, 200, 70, "#ffffff", 38)
    painting.put(things.woodpile, 130, 292, 40)
    painting.put(person(RED, Pose.REACH), 280, 290, 60)
    painting.put(person(LINEN, Pose.STAFF), 396, 292, 62, flip=True)
    painting.put(person(BLUE), 312, 276, 42)
    painting.glow(342, 270, 160, 1.9)
    painting.put(things.fire, 342, 294, 42, aloft=True)
    air.specks(painting, FLAME, 30, 1.1, (326, 190, 366, 260))
    for x, y, tall in ((24, 330, 360), (640, 280, 260), (706, 336, 380)):
        painting.put(trees.fir, x, y, tall)
    return painting


def forge() -> Painting:
    painting = air.sky(hours.DUSK, 230, (90, 220), 0.45)
    land.hills(painting, 50, 0.45)
    land.ground(painting, land.HEATH)
    painting.put(trees.oak, 590, 256, 220, 0.1)
    painting.put(buildings.lit_cottage, 70, 240, 30, 0.3)
    painting.put(buildings.forge, 350, 276, 190)
    air.smoke(painting, 430, 64, 80, 70, "#584848", 30)
    painting.put(person(SOOT, Pose.HAMMER), 322, 276, 70, aloft=True)
    for x, y, tall in (
        (150, 268, 30),
        (540, 274, 34),
        (620, 282, 38),
        (96, 286, 42),
        (560, 306, 54),
        (170, 310, 54),
        (680, 314, 56),
    ):
        painting.put(things.plough, x, y, tall, flip=x > 350)
    painting.glow(340, 296, 230, 0.8)
    air.specks(painting, "#fff0b0", 50, 1.3, (340, 196, 404, 240))
    air.specks(painting, FLAME, 30, 1.1, (416, 10, 470, 62))
    return painting


def kites() -> Painting:
    painting = air.sky(hours.STORM, 250, (420, 60), 0.9)
    air.lightning(painting, 660, 610, 240)
    land.hills(painting, 44, 0.4)
    land.ground(painting, land.MEADOW, 0, 270, 230, 250, 480, 280, 720, 300)
    painting.put(buildings.lit_cottage, 70, 270, 50, 0.1)
    for x, y, tall in ((440, 112, 52), (540, 150, 36), (330, 84, 34)):
        painting.line([(226, 148), ((x + 226) / 2, (y + 148) / 2 + 14), (x, y)], "#d8dcff", 0.7)
        painting.line([(x + step * 7, y + step * 4 + step % 2 * 5) for step in range(7)], "#e8a070", 1.2)
        painting.put(things.kite, x, y, tall, turn=28, aloft=True)
    air.lightning(painting, 490, 463, 68)
    painting.put(things.coil, 226, 268, 130)
    painting.put(person(RED, Pose.WAVE, LINEN), 324, 280, 66)
    painting.glow(226, 148, 50, 1.2, "#a8c0ff")
    painting.glow(240, 258, 110, 0.45, "#ffe890")
    air.rain(painting, 500)
    return painting


def wolves() -> Painting:
    painting = air.sky(hours.NIGHT, 204, (170, 120), 0.2, 30)
    land.hills(painting, 60, 0.5, peaks=True)
    land.woods(painting, -60, 420, 36, 0.3)
    land.ground(painting, land.SNOW, 0, 226, 300, 222, 520, 204, 720, 216, blades=0)
    painting.shine(hours.NIGHT.sun, painting.near(220, 262, 260, 50) * 0.6)
    painting.put(things.fire, 540, 70, 34, aloft=True)
    painting.put(person(RED, Pose.STAFF), 510, 80, 36, flip=True, aloft=True)
    painting.put(buildings.tower, 528, 224, 188)
    painting.glow(538, 58, 84, 1.1)
    air.smoke(painting, 542, 42, 50, 60)
    painting.put(partial(folk.wolf, howling=True), 150, 286, 66)
    for x, y, tall, flip in ((290, 262, 40, False), (384, 244, 28, False), (440, 296, 52, False), (620, 262, 34, True)):
        painting.put(folk.wolf, x, y, tall, flip=flip)
    painting.put(trees.snowy_fir, 20, 290, 230)
    painting.put(trees.snowy_fir, 690, 240, 130)
    air.specks(painting, "#dce8f4", 160, 1.3)
    return painting
