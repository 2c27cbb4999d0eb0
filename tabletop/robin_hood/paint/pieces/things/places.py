"""Things to examine, drawn about the tile's centre and standing on y = 8."""

from tabletop.paint.colour import Colour, lit
from tabletop.paint.paths import band, cut, gouge, limb, spots
from tabletop.paint.shapes import Shape, blob, ellipse, mirrored, outline, ring, slab, union
from tabletop.robin_hood.paint.pieces import palette as c
from tabletop.robin_hood.paint.pieces.pen import INK, Painter, Pen, flower

LEAF = ellipse(0, 0, 0.55, 0.32)


def rock(pen: Pen, x: float, y: float, wide: float, tall: float, colour: Colour = c.STONE) -> None:
    chance = pen.sheet.chance
    pen.part(blob(chance, x, y, wide, tall).simplify(0.15), lit(colour, chance.uniform(-0.14, 0.14)), shine=0.5)


def bush(pen: Pen, x: float, y: float, radius: float, colour: Colour = "#5c9436") -> None:
    crown = blob(pen.sheet.chance, x, y, radius, radius * 0.78)
    pen.part(crown, lit(colour, -0.3))
    pen.dabs(crown, LEAF, colour, int(radius**2 * 14), 60)


def tuft(pen: Pen, x: float, y: float) -> None:
    pen.at(x, y).part(cut("-1.1,0! -1.7,-2! -0.5,-1! 0,-2.8! 0.5,-1! 1.7,-2.1! 1.1,0!"), c.MOSS)


def masonry(pen: Pen, wall: Shape, colour: Colour = c.STONE, course: float = 1.9) -> None:
    pen.part(wall, lit(colour, -0.4))
    left, top, right, bottom = wall.bounds
    for row in range(int((bottom - top) / course) + 1):
        for column in range(int((right - left) / course / 1.6) + 2):
            x = left + (column - row % 2 / 2) * course * 1.6
            stone = slab(x, top + row * course, course * 1.6 - 0.25, course - 0.25, 0.3) & wall
            light = 0.14 - 0.34 * (x - left) / (right - left) + pen.sheet.chance.uniform(-0.1, 0.1)
            pen.mark(stone, lit(colour, light))


def flames(pen: Pen) -> None:
    """A fire 12 high, rising from 0,0."""
    fire = cut(
        "0,0.6 -3.6,-0.8 -4.4,-4 -3.4,-7.4! -2.2,-5.4! -1.6,-8.6 0.8,-12! 1.2,-9 2.4,-6.4! 3.8,-8! 4.4,-4 3.4,-0.6"
    )
    pen.part(fire, "#f0581c")
    pen.at(0, 0, 0.74).wash(fire, "#ff9424", "#ffc83c")
    pen.at(0, 0, 0.42, flip=True).wash(fire, "#ffe070", "#fffad8")


def hollow_oak(pen: Pen) -> None:
    left = "-7.4,8! -4.6,5.4 -4,0 -6.6,-4! -3,-5! 3,-5! 6.6,-4!"
    pen.wood(cut(f"{left} 4,0 4.6,5.4 7.6,8! 3.6,7.6! 2,8.5! -1,7.8! -3.4,8.4!"), "#94683c", upright=True)
    pen.folds("-3,-1 -3.2,3 -4.4,7; 3,-1 3.2,3 4.4,7")
    hollow = cut("0,-0.6! 2,2.4 1.8,6 0,6.6 -1.8,6 -2,2.4")
    pen.part(hollow.buffer(0.55), c.PALE_WOOD)
    pen.mark(hollow, c.DARK)
    pen.mark(spots(0.42, "-0.7,3 0.7,3"), c.GOLD)
    for x, y, radius in ((-2.4, -6.6, 3.4), (2.6, -6.6, 3.3), (-5.6, -3.8, 3), (5.6, -3.8, 3), (0, -4.4, 3.2)):
        bush(pen, x, y, radius, "#78a83c")


def cairn(pen: Pen) -> None:
    for x, y, wide in ((-5, 5.8, 3.2), (5, 5.8, 3.2), (0, 6.2, 3.2), (-3, 2, 3.2), (3, 2.2, 3), (0, -1.4, 3.9)):
        rock(pen, x, y, wide, 2.2)
    rock(pen, 0.4, -4.6, 2.8, 1.7)
    rock(pen, 0, -7.4, 1.7, 1.5, c.LINEN)
    pen.dabs(union(ellipse(-3.6, 1, 1.6, 0.6), ellipse(4.6, 4.6, 1.6, 0.6)), LEAF, c.MOSS, 160)
    tuft(pen, -6.6, 8)


def cave(pen: Pen) -> None:
    pen.part(cut("-8.8,7.6! -8.4,1! -6,-4! -2.4,-7.4! 2.6,-6.8! 6.4,-3.4! 8.4,2! 8.8,7.6!"), "#a09c94", shine=0.5)
    pen.mark(cut("-6,-4! -2.4,-7.4! 2.6,-6.8! -1,-4.6! -4.6,-1.6! -8.4,1!"), c.LINEN, 0.3)
    pen.folds("2.6,-6.6 3,-3.6! 5.6,-1; -4.6,-1.6 -6,3; 5.6,1 8,3")
    pen.wash(cut("-4.4,7.7! -4,2 -2,-1.6! -1,0! 0,-2.4! 1.2,-0.6! 2,-1.8! 4,2 4.6,7.7!"), "#0c0a14", "#302838")
    rock(pen, -6, 6.6, 2.4, 1.7)
    rock(pen, 6, 7, 2, 1.4)
    bush(pen, -3.8, -6, 2.4)
    bush(pen, 6, -2.6, 1.7)


def shrine(pen: Pen) -> None:
    masonry(pen, slab(-6, 5, 12, 3.4))
    pen.part(cut("-4.4,5! -4.4,-3! 0,-6.4! 4.4,-3! 4.4,5!"), "#e4d8bc")
    pen.part(cut("-2.7,4.2! -2.7,-1 0,-3.8! 2.7,-1 2.7,4.2!"), c.BLUE)
    pen.mark(ellipse(0, -0.9, 1.7), c.GOLD)
    pen.part(cut("0,-2 1.2,-0.4 1.7,4.1! -1.7,4.1! -1.2,-0.4"), "#a4c8f0")
    pen.mark(ellipse(0, -0.7, 0.75), c.SKIN)
    pen.mark(cut("0,0.4! 0.8,4! -0.8,4!"), c.LINEN)
    pen.part(band(0.8, "0,-7 0,-10; -1.1,-9 1.1,-9"), c.GOLD)
    pen.part(band(1.7, "-5.8,-2.2 0,-6.8! 5.8,-2.2"), "#b84c30")
    for x, colour in ((-5.4, c.RED), (-3.6, c.GOLD), (4.8, c.LINEN)):
        bush(pen, x, 5.4, 1.5)
        pen.part(flower(x, 4.6, 1.1), colour)


def signpost(pen: Pen) -> None:
    pen.wood(slab(-1.2, -9, 2.4, 16.4, 0.5), c.LEATHER, upright=True)
    board = cut("-5.4,-2! 5.6,-2! 8.2,0! 5.6,2! -5.4,2! -4.6,0!")
    for sign in (pen.at(0, -5.6, turn=-6), pen.at(0, -0.8, turn=-4, flip=True)):
        sign.wood(board, c.PALE_WOOD)
        sign.mark(band(0.6, "1.6,0 5.4,0; 4.2,-1 5.5,0! 4.2,1"), c.RED)
        sign.mark(spots(0.3, "0,-0.9 0,0.9"))
    rock(pen, -2.2, 6.8, 2.4, 1.6)
    rock(pen, 2, 7, 2.2, 1.4)
    tuft(pen, 4, 8)


def woodpile(pen: Pen) -> None:
    logs = [(-0.9 + (index - (3 - row) / 2) * 3.9, 6 - row * 3.3) for row in range(3) for index in range(4 - row)]
    for x, y in logs:
        pen.wood(band(3.8, f"{x},{y} {x + 2.2},{y - 2}"), c.LEATHER)
    for x, y in logs:
        pen.part(ellipse(x, y, 1.9), c.BARK)
        pen.mark(ellipse(x, y, 1.5), lit(c.PALE_WOOD, pen.sheet.chance.uniform(-0.1, 0.4)))
        pen.mark(union(ring(x, y, 0.85, 0.18), ellipse(x, y, 0.22)), c.OAK)
    pen.wood(band(1, "0,-5.4 6.4,-7.6"), c.PALE_WOOD)
    pen.part(cut("-1.4,-6.4! 0.6,-7! 1.2,-4.6 2.4,-3! -1.6,-2.4! -1,-4.4"), c.STEEL, shine=0.9)


def campfire(pen: Pen) -> None:
    pen.part(ellipse(0, 4.6, 7, 3), "#6c3820")
    for x, y in ((-4, 2.6), (4, 2.6), (-6.6, 4.2), (6.6, 4.2)):
        rock(pen, x, y, 1.8, 1.4)
    pen.wood(band(1.9, "-4.6,5.2 3.6,2"), c.LEATHER)
    pen.wood(band(1.9, "4.6,5.2 -3.6,2"), c.LEATHER)
    flames(pen.at(0, 3.4))
    for x, y in ((-5, 6.6), (5, 6.6), (-1.7, 7.3), (1.7, 7.3)):
        rock(pen, x, y, 1.9, 1.4, "#d0b89c")


def ruin(pen: Pen) -> None:
    broken = "-7.6,7.6! -7.6,-6! -5.6,-6! -5.6,-8.4! -1,-8.4! -1,-6.4! 1.8,-6.4! 1.8,-3! 4,-3! 4,0.6! 6,0.6! 6,3!"
    masonry(pen, cut(f"{broken} 8,3! 8,7.6!"), "#c8bea4")
    doorway = cut("-4.6,7.5! -4.6,0 -2.2,-3.6! 0.2,0 0.2,7.5!")
    pen.part(doorway.buffer(0.7) & slab(-9, -9, 18, 16.6), "#e4d8bc")
    pen.wash(doorway, "#141420", "#2c4038")
    for x, y, radius in ((-6.8, -4.4, 1.8), (-7.2, -1.4, 1.3), (3.2, -2.4, 1.5), (-6.8, 6.8, 1.9)):
        bush(pen, x, y, radius)
    rock(pen, 4, 7.2, 2.2, 1.3)


def target(pen: Pen) -> None:
    pen.wood(mirrored(band(1.3, "2.4,2 5,8")), upright=True)
    pen.part(ellipse(0, -1.4, 7.4), c.STRAW)
    pen.dabs(ring(0, -1.4, 6.5, 0.6), slab(-0.5, -0.08, 1, 0.16), c.OCHRE, 900, 90)
    for radius, colour in ((5.8, c.LINEN), (4.4, c.BLUE), (3, c.RED), (1.4, c.GOLD)):
        pen.mark(ellipse(0, -1.4, radius), colour)
    pen.part(band(0.55, "0,-1.4 6,-6.4"), c.PALE_WOOD)
    pen.at(5.6, -6.1, turn=-40).part(cut("-1.4,0! 0,-1.2! 2,-1.2! 1.2,0! 2,1.2! 0,1.2!"), c.GREEN)


def reeds(pen: Pen) -> None:
    pen.part(ellipse(0, 5.8, 8.4, 2.6), c.WATER)
    pen.mark(gouge(0.4, "-7,6 -4,7.2 -1,7.4; 3,7.4 6.6,6.4"), c.LINEN, 0.8)
    pen.part(gouge(2, "-3,6 -4.4,0 -7.6,-3; 3,6 4.6,0 7.6,-2.4; -1,6 -2,-1 -2,-6; 1,6 2,0 2.2,-5"), "#3c7840")
    for x, y in ((-4, -5), (0, -7.4), (4.2, -5.6)):
        pen.part(band(0.55, f"{x / 2},6 {x},{y - 2.4}"), c.STRAW)
        pen.part(band(1.7, f"{x * 0.9},{y + 2} {x * 0.97},{y - 1}"), c.LEATHER)
    for blade in ("-4,6.4 -5.4,3 -7.8,1.6", "4,6.4 5.6,3 7.8,2", "-2,6.6 -2.6,2 -4,-2", "2,6.6 2.6,2 4,-1.6"):
        pen.part(gouge(1.6, blade), "#94bc48")
    pen.part(gouge(1.7, "0,6.8 0.2,2 -0.4,-3"), "#b4cc58")


def boat(pen: Pen) -> None:
    pen.part(ellipse(0, 4.6, 9, 2.6), c.WATER)
    pen.wood(cut("-9,-3! -3,-3.8 4,-4 9,-4.6! 6.6,3.2 0,4.8 -6.8,3.4"), "#b87c40")
    pen.folds("-8,0.4 0,2.2 7.8,-0.4; -7,2.4 0,3.6 6.8,2", alpha=0.7)
    inside = cut("-8.8,-3! -3,-4.6 4,-4.8 8.8,-4.6! 4.6,-0.6 -3.6,-0.2")
    pen.wood(inside, c.BARK)
    pen.wood(band(1.6, "-3.6,-4.4 -2.6,-0.4; 2.4,-4.6 3.4,-0.6") & inside, c.PALE_WOOD)
    pen.part(outline(inside, 0.9), c.RED)
    pen.wood(union(band(0.75, "3.4,-7 -2,2.6"), limb(1, 2, "-1.6,2 -3.4,5.2")), c.PALE_WOOD)
    pen.mark(gouge(0.45, "-7.6,5 -5,6; 0,6 3,6 6.6,4.8"), c.LINEN)


def grave(pen: Pen) -> None:
    stone = pen.at(0, 0, turn=-4)
    stone.part(cut("-4.8,5! -4.8,-4 -3,-7.6 0,-8.6 3,-7.6 4.8,-4 4.8,5!"), "#b4bcbc", shine=0.6)
    stone.mark(band(1.3, "0,-6 0,2; -2.4,-3.4 2.4,-3.4"), "#505868")
    stone.folds("4.6,-2 3.2,-0.6! 3.8,0.8")
    pen.part(cut("-8,7.6! -5.6,4.4 0,3.4 5.6,4.4 8,7.6! 0,8.4"), "#8c6440")
    for x in (-6, 5.8):
        tuft(pen, x, 6.6)
    pen.part(gouge(1, "3,7 -1,5.8"), c.MOSS)
    pen.part(flower(-1.4, 5.6, 1.4), c.RED)
    pen.part(flower(1, 5.2, 1.2), c.LINEN)


def well(pen: Pen) -> None:
    pen.part(ellipse(0, 1.4, 6.2, 2.2), "#d4ccb8")
    pen.mark(ellipse(0, 1.4, 4.8, 1.4), "#143848")
    pen.wood(mirrored(slab(4.2, -5, 1.4, 6.6)), upright=True)
    pen.wood(band(1.3, "-5,-3.4 5,-3.4"), c.PALE_WOOD)
    pen.part(band(0.6, "5.6,-3.4 7,-3.4! 7,-1.6"), c.IRON)
    pen.wood(cut("-1.9,-2.2! 1.9,-2.2! 1.4,1.2! -1.4,1.2!"), c.OCHRE, upright=True)
    pen.mark(band(0.4, "-1.7,-1.2 1.7,-1.2; -1.4,0.4 1.4,0.4"), c.SOOT)
    masonry(pen, cut("-6.2,1.8! 0,3.6 6.2,1.8! 6.2,6.6! 0,8.4 -6.2,6.6!"), course=1.7)
    masonry(pen, cut("-7.6,-4.4! -5,-9! 5,-9! 7.6,-4.4!"), "#cc5834", 1.2)


def beehives(pen: Pen) -> None:
    pen.wood(band(1.4, "-6,6 -6.4,7.8; 6,6 6.4,7.8"), c.LEATHER, upright=True)
    pen.wood(slab(-8.6, 4.6, 17.2, 1.7, 0.3))
    for skep in (pen.at(4.4, 4.6, 0.85), pen.at(-3.2, 4.6, 1.1)):
        for row, half in reversed(list(enumerate((3.8, 3.8, 3.5, 2.9, 1.9, 0.3)))):
            y = -0.9 - row * 1.65
            skep.part(band(1.9, f"{-half},{y - 0.2} 0,{y + 0.1} {half},{y - 0.2}"), c.STRAW)
        skep.mark(cut("-1.2,0! -0.9,-1.7 0.9,-1.7 1.2,0!"), c.DARK)
    bee = pen.at(2.6, -5, turn=-20)
    bee.part(union(ellipse(-0.5, -1.3, 0.7, 1), ellipse(0.6, -1.3, 0.7, 1)), "#e4f4fc")
    bee.part(ellipse(0, 0, 1.6, 1), c.GOLD)
    bee.mark(band(0.45, "-0.6,-0.8 -0.6,0.8; 0.4,-0.8 0.4,0.8"))


def _coffer(pen: Pen, sides: Colour, straps: Colour, lid: str) -> None:
    pen.wood(cut("4.4,-1! 8,-3! 8,4.6! 4.4,7.4!"), lit(sides, -0.35))
    pen.wood(slab(-8, -1, 12.4, 8.4), sides)
    pen.folds("-8,2 4.4,2; -8,4.8 4.4,4.8")
    pen.wood(cut(lid), lit(sides, 0.1))
    for x in (-6.4, 2.8):
        pen.part(
            band(1.5, f"{x},8 {x},-1! {x + 0.9},-4.4 {x + 3.6},-7") & union(cut(lid), slab(-8, -1, 13, 8.4)), straps
        )
        pen.mark(spots(0.28, f"{x},1 {x},3.4 {x},5.8 {x + 0.4},-3"), INK, 0.7)
    pen.part(band(0.8, "-7.8,-1 4.4,-1! 7.8,-2.9"), straps)


def chest(pen: Pen) -> None:
    _coffer(pen, "#a86430", c.GOLD, "-8,-1! -7,-4.6 -4,-6.8! 5.4,-6.8! 7.4,-5.4 8,-3! 4.4,-1!")
    pen.part(cut("-3.4,-1.8! -0.2,-1.8! -0.2,1.4 -1.8,2.8! -3.4,1.4"), c.GOLD, shine=0.8)
    pen.mark(union(ellipse(-1.8, 0, 0.55), slab(-2.05, 0, 0.5, 1.4)))


def strongbox(pen: Pen) -> None:
    _coffer(pen, "#5c687c", "#b4c0cc", "-8,-1! -8,-3.4! -4.2,-6.2! 8,-6.2! 8,-3! 4.4,-1!")
    pen.part(ring(-1.8, 0.4, 1.3, 0.7), c.STEEL)
    pen.part(slab(-4, 0.8, 4.4, 4, 0.8), c.GOLD, shine=0.8)
    pen.mark(union(ellipse(-1.8, 2.3, 0.6), slab(-2.1, 2.3, 0.6, 1.6)))
    pen.part(ellipse(0.2, -4.4, 1.7, 1.1), c.RED)


def hole(pen: Pen) -> None:
    """Washed in without ink, so that it reads as ground to walk over."""
    earth = blob(pen.sheet.chance, 0, 1.6, 8, 5)
    pen.mark(earth, "#a8804c", 0.9, blur=0.4)
    pen.dabs(earth.buffer(0.3) - earth.buffer(-1.6), LEAF, "#94683c", 260)
    pit = blob(pen.sheet.chance, 0, 1.6, 5.4, 3)
    pen.wash(pit, "#38241a", "#7c5634")
    pen.mark(gouge(0.35, "-3,2 -1.6,3.6; -0.6,1.6 0.8,3.6; 1.8,1.4 3,3"), "#38241a", 0.6)


PAINTERS: list[Painter] = [
    *(hollow_oak, cairn, cave, shrine, signpost, woodpile, campfire, ruin),
    *(target, reeds, boat, grave, well, beehives, strongbox, chest),
]
