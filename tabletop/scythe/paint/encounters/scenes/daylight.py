"""The cards painted under a high sun."""

from tabletop.paint.shapes import polygon, rounded, taper
from tabletop.scythe.paint.encounters import air, hours, land
from tabletop.scythe.paint.encounters.painting import Painting
from tabletop.scythe.paint.encounters.sketch import BLUE, LINEN, RED, TIMBER
from tabletop.scythe.paint.encounters.subjects import buildings, folk, machines, things, trees
from tabletop.scythe.paint.encounters.subjects.folk import Pose, person


def windmill() -> Painting:
    painting = air.sky(hours.GOLD, 228, (130, 120), 0.3, 15)
    land.hills(painting, 40, 0.65)
    painting.put(machines.ox, 215, 228, 52, 0.66)
    land.woods(painting, -40, 150, 20, 0.5, firs=False)
    land.ground(painting, land.WHEAT)
    for x, y, tall in ((130, 246, 22), (84, 256, 30), (170, 240, 15)):
        painting.put(buildings.haystack, x, y, tall, 0.2)
    painting.put(trees.poplar, 668, 256, 140, 0.2)
    painting.put(buildings.cottage, 610, 258, 56, 0.12)
    land.ground(painting, land.MEADOW, 0, 310, 220, 284, 450, 252, 720, 268)
    land.road(painting, 455, 258, 400, 285, 270, 320, wide=50)
    painting.put(buildings.windmill, 462, 261, 222)
    painting.put(person(BLUE, Pose.WAVE), 350, 288, 52)
    land.fence(painting, 700, 318, 520, 272)
    return painting


def scarecrow() -> Painting:
    painting = air.sky(hours.NOON, 232, (90, 20), 0.55)
    land.hills(painting, 30, 0.6)
    land.woods(painting, 480, 760, 24, 0.45, firs=False)
    painting.put(buildings.church, 590, 234, 52, 0.4)
    land.ground(painting, land.WHEAT, blades=13)
    painting.put(machines.scarecrow, 300, 284, 238)
    land.stalks(painting, 200, 420, 287, 22, "#d0a850", "#f0d488")
    for x, y in ((160, 106), (188, 110), (404, 114), (428, 110), (452, 104)):
        painting.put(folk.crow, x, y, 16, flip=x > 420, aloft=True)
    air.birds(painting, 550, 90, 11, 7)
    painting.put(person(BLUE, Pose.WAVE, RED), 520, 298, 52, flip=True)
    land.stalks(painting, 440, 620, 302, 18, "#c8a048", "#f0d488")
    land.stalks(painting, -200, 900, 326, 36, "#a88038", "#e8c870")
    return painting


def honey() -> Painting:
    painting = air.sky(hours.GOLD, 205, (90, 30), 0.35)
    land.hills(painting, 50, 0.6)
    land.woods(painting, -40, 420, 34, 0.45, firs=False)
    land.ground(painting, land.MEADOW, blades=10)
    painting.put(trees.oak, 650, 232, 170, 0.28)
    air.specks(painting, "#c84028", 500, 1.5, (0, 222, 720, 280))
    painting.put(machines.sleeper, 450, 278, 228, flip=True)
    painting.glow(430, 180, 56, 0.4)
    air.specks(painting, "#382810", 110, 1.5, (320, 110, 440, 200))
    air.specks(painting, "#ffd860", 130, 1.5, (270, 90, 440, 210))
    painting.put(person(BLUE, Pose.REACH, LINEN), 190, 284, 56)
    land.stalks(painting, 120, 700, 284, 18, "#607838", "#e03c24")
    land.stalks(painting, -200, 900, 324, 36, "#40582c", "#e03c24")
    air.rays(painting, 0.22)
    return painting


def geese() -> Painting:
    painting = air.sky(hours.NOON, 186, (150, 10), 0.45)
    land.hills(painting, 44, 0.55)
    painting.put(machines.strider, 400, 186, 84, 0.66, flip=True)
    land.ground(painting, land.MEADOW)
    for x, y, tall in ((260, 192, 70), (222, 196, 96), (30, 212, 180)):
        painting.put(trees.poplar, x, y, tall, 0.2)
    painting.put(buildings.cottage, 128, 208, 68, 0.1)
    painting.put(trees.oak, 670, 212, 150, 0.15)
    land.road(painting, 190, 204, 210, 236, 400, 272, 640, 320, wide=230)
    for place in range(9):
        across, down = 170 + place * 20 + place**2 * 2.3, 226 + place * 7.2
        painting.put(folk.goose, across + 22, down - 6, 22 + place * 3.4)
        painting.put(folk.goose, across, down + 3, 24 + place * 3.8)
    painting.put(person("#586448", Pose.STAFF), 575, 300, 92)
    painting.line([(596, 210), (593, 160)], TIMBER, 2.2)
    painting.fill(polygon(593, 160, 554, 166, 564, 175, 552, 188, 594, 186), RED, "#782820", bevel=2)
    land.stalks(painting, -120, 260, 324, 36, "#40582c", "#f0e8c8")
    return painting


def gusher() -> Painting:
    painting = air.sky(hours.GOLD, 222, (110, 60), 0.5)
    land.hills(painting, 56, 0.6)
    land.woods(painting, 420, 760, 32, 0.4, firs=False)
    land.ground(painting, land.HEATH)
    painting.put(buildings.cottage, 540, 236, 46, 0.25)
    painting.put(buildings.cottage, 650, 248, 68, 0.12)
    painting.put(trees.poplar, 60, 244, 130, 0.2)
    painting.flat(rounded(210, 276, 300, 264, 420, 272, 380, 286, 270, 288), "#14141c", 0.9, 1)
    air.smoke(painting, 300, 150, 210, 70, "#18181c", 80)
    for reach in (-80, -44, 30, 64, 108, 150):
        arc = taper(7, 1, 300, 120, 300 + reach * 0.2, 44, 300 + reach * 0.6, 22 + abs(reach) / 8, 300 + reach, 78)
        painting.flat(arc, "#14141c", 0.8, 1.2)
        air.specks(painting, "#14141c", 70, 1.6, (284 + reach, 50, 326 + reach, 220))
    painting.flat(taper(5, 15, 300, 270, 300, 60), "#14141c", blur=0.7)
    painting.put(buildings.derrick, 300, 274, 165)
    painting.put(person("#303038", Pose.REACH), 200, 288, 52)
    for x, coat, scarf in ((452, RED, LINEN), (484, TIMBER, None), (516, BLUE, RED)):
        painting.put(person(coat, Pose.WAVE, scarf), x, 240 + x / 10, 52, flip=True)
    chance = painting.chance("cabbages")
    for y in (292, 304, 322):
        for x in range(y % 30, 170 if y < 300 else 720, y // 4 - 46):
            painting.put(things.cabbage, x + chance.uniform(-5, 5), y + chance.uniform(-2, 2), y / 3 - 83)
    return painting


def orchard() -> Painting:
    painting = air.sky(hours.GOLD, 200, (260, 50), 0.25)
    land.hills(painting, 44, 0.6)
    land.ground(painting, land.MEADOW)
    painting.put(trees.apple, 270, 212, 70, 0.4)
    painting.put(buildings.barn, 390, 226, 92, 0.15)
    painting.put(trees.apple, 505, 226, 100, 0.25)
    air.specks(painting, "#c83c24", 420, 2.4, (0, 240, 720, 320))
    painting.put(trees.apple, 130, 286, 250)
    painting.put(trees.apple, 640, 272, 205, flip=True)
    painting.put(things.ladder, 545, 280, 130)
    painting.put(person(BLUE, Pose.WAVE, LINEN), 560, 226, 52, aloft=True)
    for x, y, tall in ((400, 246, 20), (440, 270, 26), (480, 296, 34), (250, 290, 32)):
        painting.put(things.basket, x, y, tall)
    painting.put(folk.pig, 350, 296, 44, flip=True)
    air.rays(painting, 0.2)
    return painting


def bridge() -> Painting:
    painting = air.sky(hours.NOON, 178, (100, 30), 0.5)
    land.hills(painting, 60, 0.5)
    land.woods(painting, -40, 330, 24, 0.4)
    land.ground(painting, land.MEADOW)
    land.water(
        painting, rounded(470, 180, 560, 190, 600, 214, 790, 250, 760, 310, 590, 250, 530, 208, 500, 190), "#5890b0"
    )
    land.pebbles(painting, rounded(340, 184, 300, 210, 335, 255, 420, 330, 190, 330, 225, 255, 265, 208), 1500)
    painting.put(things.boat, 296, 304, 46, turn=-7)
    painting.put(trees.oak, 40, 214, 120, 0.1)
    painting.put(buildings.bridge, 290, 268, 168)
    painting.put(person(RED, Pose.REACH), 296, 175, 44, aloft=True)
    painting.put(person(LINEN), 262, 176, 42, aloft=True)
    painting.put(person(BLUE, Pose.STAFF), 556, 292, 54)
    painting.put(things.woodpile, 120, 306, 36)
    land.stalks(painting, 440, 860, 324, 32, "#40582c", "#e8d060")
    return painting


def airship() -> Painting:
    painting = air.sky(hours.NOON, 262, (60, 40), 0.4)
    land.hills(painting, 56, 0.55)
    land.woods(painting, -40, 760, 26, 0.4, firs=False)
    land.ground(painting, land.MEADOW)
    painting.put(things.airship, 452, 182, 162, 0.05, turn=7, aloft=True)
    painting.put(buildings.cottage, 560, 280, 40, 0.2)
    painting.put(buildings.cottage, 96, 288, 54, 0.1)
    painting.put(trees.poplar, 660, 292, 110, 0.1)
    painting.put(buildings.church, 250, 296, 245)
    painting.line([(250, 62), (274, 112), (320, 146), (362, 148)], "#30281e", 1)
    painting.line([(440, 176), (446, 220), (440, 262)], "#30281e", 1)
    for x, y, turn in ((412, 214, 30), (470, 246, -40)):
        painting.put(things.barrel, x, y, 16, turn=turn, aloft=True)
    painting.put(person("#24242c", Pose.WAVE), 420, 306, 42)
    painting.put(person(RED, Pose.REACH, LINEN), 490, 308, 38, flip=True)
    air.birds(painting, 130, 110, 7)
    return painting


def washing() -> Painting:
    painting = air.sky(hours.NOON, 238, (200, 20), 0.5)
    land.hills(painting, 46, 0.55)
    land.ground(painting, land.MEADOW)
    painting.put(buildings.cottage, 300, 244, 30, 0.35)
    painting.put(buildings.cottage, 440, 246, 34, 0.3)
    painting.put(things.laundry, 372, 222, 122, turn=2.5, aloft=True)
    painting.put(machines.strider, 104, 294, 205, turn=4)
    painting.put(machines.kettle, 626, 294, 200, flip=True, turn=-2)
    painting.put(person(BLUE, Pose.WAVE, RED), 340, 286, 66)
    painting.put(person(RED, Pose.BASKET, LINEN), 420, 294, 50, flip=True)
    painting.put(folk.goose, 250, 298, 24)
    land.stalks(painting, -40, 220, 296, 16, "#587034", "#f0e8c8")
    land.stalks(painting, 520, 760, 296, 16, "#587034", "#f0e8c8")
    return painting
