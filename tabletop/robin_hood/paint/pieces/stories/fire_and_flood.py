"""Items and board marks for a spy hunt, a village fire and a spring flood. Marks are in millimetres about 0,0."""

from collections.abc import Callable
from functools import partial

from PIL import Image

from tabletop.paint.colour import Colour, lit
from tabletop.paint.paths import band, cut, gouge, limb, spots
from tabletop.paint.shapes import blob, ellipse, mirrored, ring, slab, star, union
from tabletop.robin_hood.paint.pieces import palette as c
from tabletop.robin_hood.paint.pieces.framing import fitted, tile
from tabletop.robin_hood.paint.pieces.pen import Painter, Pen
from tabletop.robin_hood.paint.pieces.people import anatomy as body
from tabletop.robin_hood.paint.pieces.people.court_folk import KINGS_BEARD
from tabletop.robin_hood.paint.pieces.stories.suspects import DYE
from tabletop.robin_hood.paint.pieces.things import keepsakes, places

CHARRED = "#342c30"
ASH = "#8c888c"
SNOW = "#f4f8ff"
CLAY = "#cc7c48"


def cuckoo(pen: Pen) -> None:
    pen.part(cut("7,-5.6! 11,-4.2! 7,-2.8!"), c.OCHRE)
    bird = cut("4.6,-8 7.8,-5.4 7.6,0 5,5 0,6.6 -5,4 -7,0.6! -11,-2! -9.6,-5! -4,-2.4 0.8,-3.4 1.8,-6.6")
    pen.part(cut("-2.4,5! 2.4,5! 4,8.6! -4,8.6!"), lit(CLAY, -0.25))
    pen.part(bird, CLAY, shine=0.6)
    pen.part(cut("3,0 1.4,3.4 -2.6,3.2 -5.4,0! -1,-0.8"), lit(CLAY, 0.25))
    pen.folds("1,1 -3,0.8; 0.6,2.2 -2,2.2")
    pen.mark(gouge(0.55, "4.4,-0.6 7.2,-1; 4.2,1.2 6.8,1; 3.4,3 5.8,3"), c.LINEN)
    pen.mark(union(spots(0.75, "5.2,-5"), ellipse(-10.1, -3.5, 0.5, 1.1), ellipse(-4.8, -1.6, 0.9, 0.5)), c.DARK)
    pen.mark(spots(0.25, "5,-5.3"), c.LINEN)


def trust(pen: Pen) -> None:
    pen.part(band(5.4, "-8.4,-3 -6,-1.4"), c.GREEN)
    pen.part(band(5.4, "8.4,-3 6,-1.4"), c.OCHRE)
    pen.part(cut("5,-3.8! 7,0.8! 3,4.6 -1,6 -5,3 -2,-3"), c.TANNED)
    pen.part(cut("-5,-3.8! 0,-3.4 4.6,1.8 2,4 -2,4.4 -7,0.8!"), c.SKIN)
    for x, y in ((-1.8, 2.8), (-0.4, 1.8), (1, 0.8), (2.3, -0.2)):
        pen.part(band(1.7, f"{x},{y} {x + 2.4},{y + 2.8}"), c.SKIN)
    pen.part(band(2, "3.4,-3.2 0,-3.8 -2.4,-1.6"), c.TANNED)


def fire_hook(pen: Pen) -> None:
    pen = pen.at(0, 0, turn=38)
    pen.wood(band(1.6, "0,13 0,-4"), c.PALE_WOOD, upright=True)
    claw = union(limb(2.2, 0.5, "0,-5 0.8,-9 4,-10 6.4,-7.6 5.8,-4"), limb(1.9, 0.3, "0,-5 -0.6,-13"))
    pen.cast(union(claw, slab(-1.3, -6, 2.6, 5, 0.4)), "#8c98a8")
    pen.cast(ring(-2.4, -1.6, 1.3, 0.6), c.IRON)


def crank(pen: Pen) -> None:
    pen = pen.at(0, 0, turn=-20)
    pen.cast(band(2, "-7,5 0,5! 0,-5! 4,-5"), "#8c98a8")
    pen.cast(slab(-10, 2.4, 5, 5.2, 0.7), c.IRON)
    pen.mark(slab(-8.7, 3.8, 2.4, 2.4), c.DARK)
    pen.wood(limb(2.8, 3.8, "3.4,-5 9,-5"))


def soap(pen: Pen) -> None:
    pen.part(cut("-10,5! -2,1! 10,4! 8,8! 1,9.4 -7,9!"), "#a4c8f0")
    bar = pen.at(0, 1.6, turn=-12)
    bar.part(slab(-7.4, -3, 14.8, 7.6, 2), "#dcac20")
    bar.part(slab(-7.4, -4.6, 14.8, 6.2, 2), "#fcdc48", shine=0.7)
    bar.mark(ellipse(0, -1.5, 4.4, 1.7) - ellipse(0, -1.5, 3.8, 1.2), c.OCHRE)
    for x, y, radius in ((-5, -3, 1.7), (-2.6, -4.4, 2.2), (4, -7, 2), (-5.6, -8, 1.2), (7.4, -3.4, 1)):
        pen.part(ellipse(x, y, radius), "#e4f4fc", shine=0.9)


def great_seal(pen: Pen) -> None:
    pen.cast(ellipse(0, 0, 9.6), c.GOLD)
    pen.cast(ellipse(0, 0, 8.3), "#e8b030", -0.25)
    lion = union(
        ellipse(0, 0, 2.9, 0.85),
        star(-2.5, -0.35, 1.7, 11, 0.75),
        ellipse(-3.7, -0.35, 0.8, 0.55),
        band(0.55, "-2.4,0.7 -3.4,1.5 -4.3,1.3; -1.4,0.4 -1.4,1.6 -2,1.7"),
        band(0.55, "1.6,0.4 1.3,1.6 0.6,1.7; 2.4,0.2 3.3,1.6 2.8,1.7"),
        band(0.35, "2.6,-0.2 3.9,-0.7 3.4,-1.5 1.6,-1.4"),
        ellipse(1.3, -1.4, 0.6, 0.35),
    )
    for y, size in ((-4.2, 1), (0, 1.15), (4.2, 0.95)):
        pen.at(0.3, y, size).mark(lion, "#84500c")
        pen.at(0.3, y, size).mark(ellipse(-3.1, -0.75, 0.18), c.GOLD)


def pip(pen: Pen) -> None:
    pen.part(keepsakes.SHOULDERS, "#4c8cdc")
    head = pen.at(0.4, -1.8, 1.75)
    body.face(head, "calm")
    for x, y in ((-2.2, 5), (-2.5, 3.8), (-2.6, 2.5)):
        head.part(ellipse(x, y, 0.85), c.STRAW)
    body.hair(head, c.STRAW)
    body.kerchief(head.at(-0.2, -0.7), c.RED)
    head.mark(spots(0.3, "-2.4,-2.8 -0.6,-3.9 1.5,-3.7 -3.3,-1"), c.LINEN)


def king_richard(pen: Pen) -> None:
    pen.part(keepsakes.SHOULDERS, c.RED)
    head = pen.at(0, -1, 1.65)
    body.face(head, "glad", "long")
    body.locks(head, KINGS_BEARD)
    body.beard(head, KINGS_BEARD, 4.8)
    head.part(cut("-3.2,-1.9! -3.8,-5.8! -1.9,-4! 0,-6.4! 1.9,-4! 3.8,-5.8! 3.2,-1.9! 0,-2.1"), c.GOLD, shine=0.8)
    head.mark(spots(0.5, "-1.9,-2.9 0,-3.2 1.9,-2.9"), c.RED)


def burnt_house(pen: Pen) -> None:
    pen.part(cut("-8,9! -8,0! -5,1.6! -3,-0.6! 0,2! 4,0! 8,1! 8,9!"), "#a09484")
    pen.part(slab(-1.8, 3.6, 3.6, 5.4), c.DARK)
    pen.part(band(1.4, "-8,8.6 -8,0! 0,-8! 4,-4; 8,8.6 8,0! 6.4,-1.6; -4.4,-3.4 2,-3.4; 0,-8 0,0"), CHARRED)
    pen.mark(spots(0.5, "4,-4 6.4,-1.6 2,-3.4 -5,1.8"), "#ff9424")


def _smoke(pen: Pen, colour: Colour, alpha: float) -> None:
    """A plume 22 high, rising from 0,0 and leaning with the wind."""
    for step in range(8):
        puff = blob(pen.sheet.chance, step * step * 0.14, -2 - step * 2.3, 2.2 + step * 0.45, 2 + step * 0.3)
        pen.mark(puff, lit(colour, step * 0.04), alpha * (1 - step * 0.09), 0.5)


def blaze(pen: Pen) -> None:
    _smoke(pen.at(-1, 2), CHARRED, 0.8)
    pen.mark(ellipse(0, 8, 13, 7), "#ff9424", 0.55, 2)
    for x, y, size in ((-7, 11, 0.85), (7, 10, 0.95), (0, 12, 1.4)):
        places.flames(pen.at(x, y, size, flip=x < 0))
    pen.mark(spots(0.4, "-5,-5 6,-7 9,-3 2,-11 11,-12"), "#ffc83c")


def burnt_roof(pen: Pen) -> None:
    pen.mark(ellipse(0, 9, 15, 11), CHARRED, 0.75, 1.4)
    hole = cut("-12,6! -8,3! -4,3.6! 1,0! 5,1! 10,-0.6! 13,8! 9,11! 4,11! 0,14! -5,13! -9,15!")
    pen.part(hole, c.DARK, shine=0)
    pen.part(band(1.1, "-9,4 -6,13.6; -4,3 -2.4,8; 1,1 3.6,11; 6,1 7.4,5.6; -11,5.4 10.6,0.6"), "#64544c")
    pen.mark(spots(0.45, "-2.4,8 7.4,5.6 -1,11 9,9"), "#f0581c")
    _smoke(pen.at(1, 4, 0.9), ASH, 0.5)


def scorch(pen: Pen) -> None:
    pen.mark(blob(pen.sheet.chance, 0, 8, 7, 4.6), CHARRED, 0.8, 0.9)
    _smoke(pen.at(0, 7, 0.75), SNOW, 0.6)


def burning_hives(pen: Pen) -> None:
    for x in (-6.0, 6.0):
        places.flames(pen.at(x, 3, 0.95, flip=x < 0))
    places.beehives(pen)
    for x in (-7.4, 1, 7.6):
        places.flames(pen.at(x, 8.6, 0.42))


def burnt_hives(pen: Pen) -> None:
    pen.mark(ellipse(0, 2, 11, 7.6), "#5c5458", 1, 0.6)
    for x, y in ((-4.2, 1), (4.4, 3)):
        pen.part(ellipse(x, y, 4, 2.6), CHARRED)
        pen.mark(ellipse(x, y - 0.2, 2.6, 1.5), ASH)


def rick(pen: Pen, straw: Colour = c.STRAW, cap: Colour = SNOW) -> None:
    stack = cut("-12,11! -13.4,1! 13.4,1! 12,11! 0,12.4")
    pen.part(stack, straw)
    pen.dabs(stack.buffer(-0.8), slab(-0.1, -0.9, 0.2, 1.8), c.OCHRE, 300, 12)
    thatch = cut("0,-11! 8,-6 15.4,2.4! 0,4.4 -15.4,2.4! -8,-6")
    pen.part(thatch, lit(straw, -0.15))
    pen.mark(mirrored(gouge(0.3, "1,-8 3,4; 3,-7 8,3.4; 5,-6 12.4,2.6")), c.BARK, 0.6)
    pen.part(cut("0,-11.4! 8,-6.4 11.6,-2 8,-2 5.6,0 2.4,-1.6 -1,0.4 -4.6,-1.6 -8,-0.6 -11.6,-2 -8,-6.4"), cap)


def burning_rick(pen: Pen) -> None:
    rick(pen.at(0, 2), cap=CHARRED)
    for x, y, size in ((-8, 2, 0.8), (8, 2, 0.85), (0, 1, 1.25)):
        places.flames(pen.at(x, y, size, flip=x < 0))


def bucket_hand(pen: Pen) -> None:
    """Two of a bucket chain, with a bucket between them."""
    for x, coat, cap in ((-5.6, c.BLUE, c.RED), (5.6, c.LEATHER, c.LINEN)):
        hand = pen.at(x, 7, 0.58, flip=x > 0)
        body.legs(hand, c.BARK)
        body.tunic(hand, coat)
        body.arm(hand, coat, "2,-14 5,-12.4 8.4,-13")
        body.face(hand.at(0, -18.6, 1.1), "stern")
        body.kerchief(hand.at(0, -18.6, 1.1), cap)
    keepsakes.bucket(pen.at(0, 2.2, 0.3))


def tarred_well(pen: Pen) -> None:
    places.well(pen)
    pen.part(union(ellipse(0, 2.4, 4.6, 1.1), limb(1.6, 1, "-2.6,3 -2.6,6; 0.4,3 0.4,7.6; 3,3 3,4.8")), c.DARK)


def river_ice(pen: Pen) -> None:
    pen.mark(slab(-15, -12.4, 30, 24.8, 7), "#d4e8f4", 0.96, 0.8)
    pen.mark(gouge(0.35, "-9,-7 -3,-2! -5,4! 0,9; -3,-2 5,-3! 9,2"), "#84accc")
    pen.mark(gouge(0.9, "-8,1 -6,-2; 3,6 7,3; 1,-6 5,-9"), SNOW)


def cold_hearth(pen: Pen) -> None:
    pen.part(ellipse(0, 4.6, 7, 3), ASH)
    for x, y in ((0, 1.8), (-4, 2.6), (4, 2.6), (-6.6, 4.2), (6.6, 4.2)):
        places.rock(pen, x, y, 1.8, 1.4)
    for path in ("-4.6,5.2 1,-3", "4.6,5.2 -1,-3", "0,5.8 0.2,-3.6"):
        pen.wood(band(1.6, path), c.BARK)
    for x, y in ((-5, 6.6), (5, 6.6), (-1.7, 7.3), (1.7, 7.3)):
        places.rock(pen, x, y, 1.9, 1.4)


def saw_pit(pen: Pen) -> None:
    pen.wood(slab(-9, -4.6, 18, 9.2, 0.5), c.LEATHER)
    pen.mark(slab(-7.8, -3.4, 15.6, 6.8), c.DARK)
    for colour in ("#b84c30", c.OCHRE):
        pen.dabs(ellipse(0, 0, 8.6, 4.2), ellipse(0, 0, 1.2, 0.6), colour, 70, 90)


def guy_upended(pen: Pen) -> None:
    pen.part(ellipse(0, 4, 8.4, 3.8), CHARRED)
    pen.mark(ellipse(0, 4, 6.8, 2.7), c.DARK)
    pen.part(cut("-5,4.6! -3.6,0.6 3.6,0.6 5,4.6! 0,6"), lit(c.VIOLET, -0.3))
    body.legs(pen.at(0, -6.4, 1.1, 180), c.VIOLET, c.SOOT, 3.6)


def clay_tracks(pen: Pen, bare: bool) -> None:
    pen.mark(blob(pen.sheet.chance, 0, 0, 10, 6.6), "#c89868", 1, 0.4)
    toes = spots(0.48, "2.5,-1.3 3.2,-0.6 3.3,0.3 2.9,1.1 2.1,1.6")
    nails = union(*(slab(x, y, 0.7, 0.7) for x in (-2.8, -1.5, -0.2, 1.1, 2.4) for y in (-1, 0.3)))
    for foot in (pen.at(-3.6, -1.8, turn=-10), pen.at(3.4, 2, turn=6)):
        foot.mark(ellipse(-0.6, 0, 2.6, 1.3) if bare else ellipse(0, 0, 3.6, 1.7), "#9c6c44", 1, 0.15)
        foot.mark(toes if bare else nails, "#4c2c18")


def green_dye(pen: Pen) -> None:
    pen.mark(ellipse(0, 0, 11, 7), DYE, 0.6, 1.8)
    pen.mark(gouge(0.7, "-8,-2 -2,-3.4 5,-1; -4,3 2,2 8,3.4"), lit(DYE, 0.4), 0.8)


def torches(pen: Pen) -> None:
    pen.mark(ellipse(0, 0, 9, 7), "#ffc83c", 0.4, 1.6)
    for x, y, turn in ((-6, 1, -30), (0, -1, -20), (6, 1, -8)):
        keepsakes.torch(pen.at(x, y, 0.55, turn))


def barred_ladder(pen: Pen) -> None:
    pen.wood(band(1.9, "-5,-4 5,4"), c.PALE_WOOD)
    pen.wood(band(1.9, "-5,4 5,-4"), c.PALE_WOOD)
    pen.mark(spots(0.4, "0,0 -4.4,-3.5 4.4,3.5 -4.4,3.5 4.4,-3.5"), c.IRON)


def door_bar(pen: Pen) -> None:
    pen.wood(band(3, "-14,1 14,-1"), c.PALE_WOOD)
    pen.part(union(slab(-10, -2, 1.8, 5.4, 0.3), slab(8.2, -3.4, 1.8, 5.4, 0.3)), c.IRON, shine=0.7)


def flood_plank(pen: Pen) -> None:
    flood = blob(pen.sheet.chance, 0, 0, 25, 12)
    pen.mark(flood.buffer(1.2), "#7c6440", 0.8, 0.6)
    pen.wash(flood, "#2c84b8", "#58acd4")
    pen.mark(gouge(0.5, "-14,-6 -8,-7 -3,-6; 5,-5 10,-6 15,-4.6; -12,7 -6,6.4; 2,8 8,7 13,7.4"), c.LINEN, 0.75)
    pen.wood(slab(-29, -1.4, 58, 4.6, 0.4), c.OAK)
    pen.folds("-26,0 -8,0.4; 4,1.8 26,1.4")


def flat_stone(pen: Pen) -> None:
    pen.part(cut("-6,0! -3,-2! 4,-2! 6,0.6! 6,2! 3,3.6! -4.6,3! -6,1.4!"), lit(c.STONE, -0.3))
    pen.part(cut("-6,0! -3,-2.6! 4,-2.4! 6,0.4! 3,2! -4.6,1.6!"), c.STONE, shine=0.6)


ITEMS: list[Painter] = [cuckoo, trust, fire_hook, crank, soap, great_seal, pip, king_richard, burnt_house]
_Marks = dict[str, tuple[Painter, tuple[int, int]]]
"""Each painter, and its picture's size in millimetres."""
STANDING: _Marks = {
    "burning-hives": (burning_hives, (24, 24)),
    "rick": (rick, (34, 30)),
    "burning-rick": (burning_rick, (34, 30)),
    "scorched-rick": (partial(rick, straw="#c09848", cap=CHARRED), (34, 30)),
    "bucket-chain": (bucket_hand, (20, 16)),
    "tarred-well": (tarred_well, (24, 24)),
    "cold-hearth": (cold_hearth, (24, 24)),
    "guy-upended": (guy_upended, (20, 18)),
    "flat-stone": (flat_stone, (14, 10)),
}
FLAT: _Marks = {
    "blaze": (blaze, (38, 44)),
    "burnt-roof": (burnt_roof, (40, 48)),
    "scorch": (scorch, (24, 30)),
    "burnt-hives": (burnt_hives, (26, 24)),
    "river-ice": (river_ice, (34, 30)),
    "saw-pit": (saw_pit, (22, 12)),
    "nailed-tracks": (partial(clay_tracks, bare=False), (24, 18)),
    "bare-tracks": (partial(clay_tracks, bare=True), (24, 18)),
    "green-dye": (green_dye, (30, 22)),
    "torches": (torches, (26, 22)),
    "barred-ladder": (barred_ladder, (14, 12)),
    "door-bar": (door_bar, (34, 10)),
    "flood-plank": (flood_plank, (62, 32)),
}
SPRITES: dict[str, Callable[[], Image.Image]] = {
    **{f"item-{painter.__name__}": partial(fitted, painter) for painter in ITEMS},
    **{f"mark-{name}": partial(tile, painter, size) for name, (painter, size) in STANDING.items()},
    **{f"mark-{name}": partial(tile, painter, size, edge=0) for name, (painter, size) in FLAT.items()},
}
