"""The cards painted under a high sun."""

from tabletop.paint.shapes import polygon, rounded, taper
from tabletop.scythe.paint.encounters import air, buildings, folk, hours, land, machines, things, trees
from tabletop.scythe.paint.encounters.folk import Pose, person
from tabletop.scythe.paint.encounters.painting import Painting
from tabletop.scythe.paint.encounters.sketch import BLUE, LINEN, RED, TIMBER


def windmill() -> Painting:
    stage = air.sky(hours.GOLD, 228, (130, 120), 0.3, 15)
    land.hills(stage, 40, 0.65)
    stage.put(machines.ox, 215, 228, 52, 0.66)
    land.woods(stage, -40, 150, 20, 0.5, firs=False)
    land.ground(stage, land.WHEAT)
    for x, y, tall in ((130, 246, 22), (84, 256, 30), (170, 240, 15)):
        stage.put(buildings.haystack, x, y, tall, 0.2)
    stage.put(trees.poplar, 668, 256, 140, 0.2)
    stage.put(buildings.cottage, 610, 258, 56, 0.12)
    land.ground(stage, land.MEADOW, 0, 310, 220, 284, 450, 252, 720, 268)
    land.road(stage, 455, 258, 400, 285, 270, 320, wide=50)
    stage.put(buildings.windmill, 462, 261, 222)
    stage.put(person(BLUE, Pose.WAVE), 350, 288, 52)
    land.fence(stage, 700, 318, 520, 272)
    return stage


def scarecrow() -> Painting:
    stage = air.sky(hours.NOON, 232, (90, 20), 0.55)
    land.hills(stage, 30, 0.6)
    land.woods(stage, 480, 760, 24, 0.45, firs=False)
    stage.put(buildings.church, 590, 234, 52, 0.4)
    land.ground(stage, land.WHEAT, blades=13)
    stage.put(machines.scarecrow, 300, 284, 238)
    land.stalks(stage, 200, 420, 287, 22, "#d0a850", "#f0d488")
    for x, y in ((160, 106), (188, 110), (404, 114), (428, 110), (452, 104)):
        stage.put(folk.crow, x, y, 16, flip=x > 420, aloft=True)
    air.birds(stage, 550, 90, 11, 7)
    stage.put(person(BLUE, Pose.WAVE, RED), 520, 298, 52, flip=True)
    land.stalks(stage, 440, 620, 302, 18, "#c8a048", "#f0d488")
    land.stalks(stage, -200, 900, 326, 36, "#a88038", "#e8c870")
    return stage


def honey() -> Painting:
    stage = air.sky(hours.GOLD, 205, (90, 30), 0.35)
    land.hills(stage, 50, 0.6)
    land.woods(stage, -40, 420, 34, 0.45, firs=False)
    land.ground(stage, land.MEADOW, blades=10)
    stage.put(trees.oak, 650, 232, 170, 0.28)
    air.specks(stage, "#c84028", 500, 1.5, (0, 222, 720, 280))
    stage.put(machines.sleeper, 450, 278, 228, flip=True)
    stage.glow(430, 180, 56, 0.4)
    air.specks(stage, "#382810", 110, 1.5, (320, 110, 440, 200))
    air.specks(stage, "#ffd860", 130, 1.5, (270, 90, 440, 210))
    stage.put(person(BLUE, Pose.REACH, LINEN), 190, 284, 56)
    land.stalks(stage, 120, 700, 284, 18, "#607838", "#e03c24")
    land.stalks(stage, -200, 900, 324, 36, "#40582c", "#e03c24")
    air.rays(stage, 0.22)
    return stage


def geese() -> Painting:
    stage = air.sky(hours.NOON, 186, (150, 10), 0.45)
    land.hills(stage, 44, 0.55)
    stage.put(machines.strider, 400, 186, 84, 0.66, flip=True)
    land.ground(stage, land.MEADOW)
    for x, y, tall in ((260, 192, 70), (222, 196, 96), (30, 212, 180)):
        stage.put(trees.poplar, x, y, tall, 0.2)
    stage.put(buildings.cottage, 128, 208, 68, 0.1)
    stage.put(trees.oak, 670, 212, 150, 0.15)
    land.road(stage, 190, 204, 210, 236, 400, 272, 640, 320, wide=230)
    for place in range(9):
        across, down = 170 + place * 20 + place**2 * 2.3, 226 + place * 7.2
        stage.put(folk.goose, across + 22, down - 6, 22 + place * 3.4)
        stage.put(folk.goose, across, down + 3, 24 + place * 3.8)
    stage.put(person("#586448", Pose.STAFF), 575, 300, 92)
    stage.line([(596, 210), (593, 160)], TIMBER, 2.2)
    stage.fill(polygon(593, 160, 554, 166, 564, 175, 552, 188, 594, 186), RED, "#782820", bevel=2)
    land.stalks(stage, -120, 260, 324, 36, "#40582c", "#f0e8c8")
    return stage


def gusher() -> Painting:
    stage = air.sky(hours.GOLD, 222, (110, 60), 0.5)
    land.hills(stage, 56, 0.6)
    land.woods(stage, 420, 760, 32, 0.4, firs=False)
    land.ground(stage, land.HEATH)
    stage.put(buildings.cottage, 540, 236, 46, 0.25)
    stage.put(buildings.cottage, 650, 248, 68, 0.12)
    stage.put(trees.poplar, 60, 244, 130, 0.2)
    stage.flat(rounded(210, 276, 300, 264, 420, 272, 380, 286, 270, 288), "#14141c", 0.9, 1)
    air.smoke(stage, 300, 150, 210, 70, "#18181c", 80)
    for reach in (-80, -44, 30, 64, 108, 150):
        arc = taper(7, 1, 300, 120, 300 + reach * 0.2, 44, 300 + reach * 0.6, 22 + abs(reach) / 8, 300 + reach, 78)
        stage.flat(arc, "#14141c", 0.8, 1.2)
        air.specks(stage, "#14141c", 70, 1.6, (284 + reach, 50, 326 + reach, 220))
    stage.flat(taper(5, 15, 300, 270, 300, 60), "#14141c", blur=0.7)
    stage.put(buildings.derrick, 300, 274, 165)
    stage.put(person("#303038", Pose.REACH), 200, 288, 52)
    for x, coat, scarf in ((452, RED, LINEN), (484, TIMBER, None), (516, BLUE, RED)):
        stage.put(person(coat, Pose.WAVE, scarf), x, 240 + x / 10, 52, flip=True)
    chance = stage.chance("cabbages")
    for y in (292, 304, 322):
        for x in range(y % 30, 170 if y < 300 else 720, y // 4 - 46):
            stage.put(things.cabbage, x + chance.uniform(-5, 5), y + chance.uniform(-2, 2), y / 3 - 83)
    return stage


def orchard() -> Painting:
    stage = air.sky(hours.GOLD, 200, (260, 50), 0.25)
    land.hills(stage, 44, 0.6)
    land.ground(stage, land.MEADOW)
    stage.put(trees.apple, 270, 212, 70, 0.4)
    stage.put(buildings.barn, 390, 226, 92, 0.15)
    stage.put(trees.apple, 505, 226, 100, 0.25)
    air.specks(stage, "#c83c24", 420, 2.4, (0, 240, 720, 320))
    stage.put(trees.apple, 130, 286, 250)
    stage.put(trees.apple, 640, 272, 205, flip=True)
    stage.put(things.ladder, 545, 280, 130)
    stage.put(person(BLUE, Pose.WAVE, LINEN), 560, 226, 52, aloft=True)
    for x, y, tall in ((400, 246, 20), (440, 270, 26), (480, 296, 34), (250, 290, 32)):
        stage.put(things.basket, x, y, tall)
    stage.put(folk.pig, 350, 296, 44, flip=True)
    air.rays(stage, 0.2)
    return stage


def bridge() -> Painting:
    stage = air.sky(hours.NOON, 178, (100, 30), 0.5)
    land.hills(stage, 60, 0.5)
    land.woods(stage, -40, 330, 24, 0.4)
    land.ground(stage, land.MEADOW)
    land.water(
        stage, rounded(470, 180, 560, 190, 600, 214, 790, 250, 760, 310, 590, 250, 530, 208, 500, 190), "#5890b0"
    )
    land.pebbles(stage, rounded(340, 184, 300, 210, 335, 255, 420, 330, 190, 330, 225, 255, 265, 208), 1500)
    stage.put(things.boat, 296, 304, 46, turn=-7)
    stage.put(trees.oak, 40, 214, 120, 0.1)
    stage.put(buildings.bridge, 290, 268, 168)
    stage.put(person(RED, Pose.REACH), 296, 175, 44, aloft=True)
    stage.put(person(LINEN), 262, 176, 42, aloft=True)
    stage.put(person(BLUE, Pose.STAFF), 556, 292, 54)
    stage.put(things.woodpile, 120, 306, 36)
    land.stalks(stage, 440, 860, 324, 32, "#40582c", "#e8d060")
    return stage


def airship() -> Painting:
    stage = air.sky(hours.NOON, 262, (60, 40), 0.4)
    land.hills(stage, 56, 0.55)
    land.woods(stage, -40, 760, 26, 0.4, firs=False)
    land.ground(stage, land.MEADOW)
    stage.put(things.airship, 452, 182, 162, 0.05, turn=7, aloft=True)
    stage.put(buildings.cottage, 560, 280, 40, 0.2)
    stage.put(buildings.cottage, 96, 288, 54, 0.1)
    stage.put(trees.poplar, 660, 292, 110, 0.1)
    stage.put(buildings.church, 250, 296, 245)
    stage.line([(250, 62), (274, 112), (320, 146), (362, 148)], "#30281e", 1)
    stage.line([(440, 176), (446, 220), (440, 262)], "#30281e", 1)
    for x, y, turn in ((412, 214, 30), (470, 246, -40)):
        stage.put(things.barrel, x, y, 16, turn=turn, aloft=True)
    stage.put(person("#24242c", Pose.WAVE), 420, 306, 42)
    stage.put(person(RED, Pose.REACH, LINEN), 490, 308, 38, flip=True)
    air.birds(stage, 130, 110, 7)
    return stage


def washing() -> Painting:
    stage = air.sky(hours.NOON, 238, (200, 20), 0.5)
    land.hills(stage, 46, 0.55)
    land.ground(stage, land.MEADOW)
    stage.put(buildings.cottage, 300, 244, 30, 0.35)
    stage.put(buildings.cottage, 440, 246, 34, 0.3)
    stage.put(things.laundry, 372, 222, 122, turn=2.5, aloft=True)
    stage.put(machines.strider, 104, 294, 205, turn=4)
    stage.put(machines.kettle, 626, 294, 200, flip=True, turn=-2)
    stage.put(person(BLUE, Pose.WAVE, RED), 340, 286, 66)
    stage.put(person(RED, Pose.BASKET, LINEN), 420, 294, 50, flip=True)
    stage.put(folk.goose, 250, 298, 24)
    land.stalks(stage, -40, 220, 296, 16, "#587034", "#f0e8c8")
    land.stalks(stage, 520, 760, 296, 16, "#587034", "#f0e8c8")
    return stage
