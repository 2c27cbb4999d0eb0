"""What the stories of Fountain Dale lay on its board: changed places, newcomers, traps and tracks."""

from collections.abc import Callable
from functools import partial

from PIL import Image

from tabletop.paint.paths import band, cut, gouge, limb, spots
from tabletop.paint.shapes import ellipse, mirrored, ring, slab, union
from tabletop.robin_hood.paint.pieces import palette as c
from tabletop.robin_hood.paint.pieces import wooden
from tabletop.robin_hood.paint.pieces.framing import tile
from tabletop.robin_hood.paint.pieces.pen import Painter, Pen
from tabletop.robin_hood.paint.pieces.people import anatomy as body
from tabletop.robin_hood.paint.pieces.people import dale_folk
from tabletop.robin_hood.paint.pieces.stories import dale_goods
from tabletop.robin_hood.paint.pieces.things import dale_places, items, places

SNOW = "#f2f6fc"
ICE = "#c4e4f0"
EARTH = "#7c5434"


# People stand on y = 0.


def tuck(pen: Pen) -> None:
    wooden.stand_tuck(pen)


def _hound(pen: Pen, colour: str) -> None:
    pen.part(band(0.9, "-2.4,-2.6 -2.8,-0.4; 1.6,-2.6 2,-0.4"), colour)
    pen.part(union(limb(2.4, 3, "-2.2,-3.2 1.6,-3.4"), limb(0.8, 0.4, "-3,-3.8 -4,-5 -3.8,-6.6")), colour)
    pen.part(union(ellipse(2.8, -5.4, 1.5), limb(1.7, 1.3, "3,-5.2 4.8,-4.8")), colour)
    pen.part(ellipse(2, -4.8, 0.7, 1.4), c.BARK)
    pen.mark(union(spots(0.4, "5.3,-5"), spots(0.25, "3.4,-5.8")))


def houndsman(pen: Pen) -> None:
    man = pen.at(-3, 0)
    body.legs(man, c.SOOT, c.BARK)
    body.belt(man, body.tunic(man, c.WINE, 3.7))
    body.arm(man, c.WINE, "-3,-14 -5,-12.6 -5,-15.4")
    dale_goods.darned_sock(man.at(-5.6, -18, 0.22))
    pen.part(band(0.35, "2.6,-11 5,-8.6 6.6,-6.4; 2.6,-11 3,-7 4.6,-4"), c.RED)
    body.arm(man, c.WINE, "2.8,-14 4,-11.6 5.6,-11")
    head = man.at(0, -18.2)
    body.face(head, "sly", "long")
    body.hood(head, c.LEATHER)
    _hound(pen.at(5, -2, 0.9), c.LINEN)
    _hound(pen.at(2.8, 0.2, 0.95), c.OCHRE)


def old_monk(pen: Pen) -> None:
    pen.wood(band(0.8, "5.6,-0.4 5.6,-12 4.4,-13"), upright=True)
    dale_folk.habit(pen, "#585468", 4.2)
    body.arm(pen, "#585468", "3,-13.6 4,-11.4 5.4,-11.8")
    head = pen.at(1, -17.2, turn=10)
    body.face(head, "calm", "round")
    dale_folk.tonsure(head, "#e4e4e8")
    body.beard(head, "#e4e4e8", 7)


def eyvind(pen: Pen) -> None:
    pen = pen.at(0, 0, 0.9)
    body.legs(pen, c.PALE_WOOD, c.BARK)
    body.tunic(pen, "#345884", 3.2)
    pen.part(cut("0,-16.4 -4,-15.4 -5.6,-9 -5.8,-2.6! -0.6,-3! 0.6,-12! 2,-3! 5.4,-2.8! 5,-10 3.8,-15.4"), c.WINE)
    pen.part(spots(0.8, "0.6,-13.4"), c.GOLD)
    head = pen.at(0, -18.4, 1.06)
    body.face(head, "glad")
    body.hair(head, dale_folk.FLAXEN)


def great_bell(pen: Pen) -> None:
    items.bell(pen.at(0, -7.4, 0.85, -12))


# Places are drawn about the tile's centre, and stand on y = 8.


def _icicles(pen: Pen, y: float, *xs: float) -> None:
    for index, x in enumerate(xs):
        pen.part(cut(f"{x - 0.45},{y}! {x + 0.45},{y}! {x},{y + 1.4 + index % 2}!"), ICE)


def _snow_on_the_frame(pen: Pen) -> None:
    _icicles(pen, -4.9, -7, -3.6, 6.8)
    pen.part(cut("-7.6,-5.8! -4.8,-9.4! 4.8,-9.4! 7.6,-5.8! 4.6,-6.6 2,-5.8 -1,-6.8 -4,-5.8"), SNOW)


def bell_frame_snowy(pen: Pen) -> None:
    dale_places.bell_frame(pen)
    _snow_on_the_frame(pen)


def bell_frame_empty(pen: Pen) -> None:
    places.masonry(pen, slab(-7.6, 5.6, 15.2, 2.8))
    pen.wood(mirrored(band(1.6, "5.8,5.4 5.2,-5")), c.LEATHER, upright=True)
    pen.part(band(0.5, "2.6,-4 3,-1 2.4,1.6"), c.RED)
    pen.part(band(0.5, "-0.4,-4 -0.4,-2.4 0.4,-1.8 0.9,-2.5"), c.IRON)
    pen.wood(band(1.4, "-5.6,-4.2 5.6,-4.2"), c.OAK)
    pen.part(cut("-7.8,-4.8! -4.6,-8.8! 4.6,-8.8! 7.8,-4.8!"), "#5c74a4")
    _snow_on_the_frame(pen)
    robin = union(ellipse(-1, 4.2, 1.4, 1.2), ellipse(-0.2, 3, 0.9), gouge(0.8, "-2,4.2 -3.4,3"))
    pen.part(union(robin, cut("0.5,2.7! 1.4,3! 0.5,3.3!")), c.LEATHER)
    pen.mark(ellipse(0.1, 4, 1, 1.1) & robin, "#f06030")


def spring_icy(pen: Pen) -> None:
    arch = cut("-5.6,4! -5.6,-3 -3.6,-7 0,-8.6 3.6,-7 5.6,-3 5.6,4!")
    places.masonry(pen, arch)
    pen.wash(cut("-3,4! -3,-2.4 0,-5.6 3,-2.4 3,4!"), "#14242c", "#2c5460")
    pen.part(ellipse(0, 4.8, 8.4, 3.6), c.STONE)
    pen.part(ellipse(0, 4.4, 6.9, 2.4), ICE)
    pen.mark(ellipse(0, 4.4, 3, 1.1), c.WATER)
    pen.part(limb(0.9, 1.4, "0,-2.6 0.2,0 0,4"), "#a4e0ec", shine=0.8)
    pen.part(ellipse(0, -2.8, 1.4, 1), c.GOLD)
    _icicles(pen, -3.6, -5, -3.8, 4, 5.1)
    pen.part(arch.buffer(0.5) & cut("-8,-3.4! -8,-10! 8,-10! 8,-3.4! 4,-3.8 2,-6 0,-6.6 -2,-6 -4,-3.8"), SNOW)


def tuck_hut_snowy(pen: Pen) -> None:
    dale_places.tuck_hut(pen)
    pen.part(cut("-8.2,-1.4! -5,-5.4 0,-8! 5,-5.4 8.2,-1.4! 5,-2.4 2.6,-2.6 0,-4 -2.6,-2.6 -5,-2.4"), SNOW)
    pen.part(union(ellipse(-6, 6.4, 2.7, 2.2), ellipse(5.7, 2.9, 2.3, 0.8)), SNOW)


def barrow_snowy(pen: Pen) -> None:
    pen.part(cut("-9,7.4! -7.4,-0.6 -3.6,-5.6 0,-6.4 3.6,-5.6 7.4,-0.6 9,7.4!"), "#dce6f4")
    pen.wash(slab(-3, -0.4, 6, 8), "#0c0a14", "#302838")
    pen.part(mirrored(cut("2.2,8! 2.4,0! 4.8,0! 5.4,8!")), "#98968c", shine=0.5)
    pen.part(cut("-5.8,0.6! -5.4,-2.4! 0,-3 5.6,-2.2! 5.8,0.6!"), "#aca898", shine=0.5)
    pen.folds("-3.6,-0.4 -2.4,-1.5! -1.2,-0.4! 0,-1.5! 1.2,-0.4! 2.4,-1.5! 3.6,-0.4", 0.35, 0.7)
    pen.part(gouge(1.4, "-5.6,-2.4 0,-3.2 5.8,-2.2"), SNOW)
    places.rock(pen, -7.2, 7, 1.7, 1.3)


def barrow_fallen(pen: Pen) -> None:
    barrow_snowy(pen)
    heap = cut("-5.6,8.2! -3.6,2.6 0,0.2 3.4,2.2 6,8.2!")
    pen.part(heap, EARTH)
    pen.dabs(heap.buffer(-0.6), ellipse(0, 0, 0.4), c.BARK, 60)


def beacon_lit(pen: Pen) -> None:
    places.flames(pen.at(0, -3, 0.72))
    dale_places.beacon(pen)
    places.flames(pen.at(0, -3.4, 0.5, flip=True))


def campfire_cold(pen: Pen) -> None:
    pen.part(ellipse(0, 4.6, 7, 3), "#8c8890")
    for x, y in ((-4, 2.6), (4, 2.6), (-6.6, 4.2), (6.6, 4.2)):
        places.rock(pen, x, y, 1.8, 1.4)
    pen.wood(band(1.9, "-4.6,5.2 3.6,2"), c.SOOT)
    pen.wood(band(1.9, "4.6,5.2 -3.6,2"), c.SOOT)
    pen.part(limb(0.5, 1.2, "0,1 -1.2,-1.6 0.8,-4 -0.2,-6.6"), "#c8c8d0")
    for x, y in ((-5, 6.6), (5, 6.6), (-1.7, 7.3), (1.7, 7.3)):
        places.rock(pen, x, y, 1.9, 1.4)


def target_face(pen: Pen) -> None:
    pen.wood(mirrored(band(1.3, "2.4,2 5,8")), upright=True)
    pen.part(ellipse(0, -1.4, 7.4), c.STRAW)
    pen.mark(ellipse(0, -1.4, 6), c.LINEN)
    nose = "0,-3.4 2.4,-1.6 5,0.6! 0,0.8"
    pen.mark(band(0.55, f"{nose}; -3.6,-5.4 -1.2,-4.4; 3,-5.4 1,-4.4; -2.4,3.2 -0.4,2.2 1.8,3.2"), c.SOOT)
    pen.mark(spots(0.6, "-2.2,-3.4 2,-3.6"), c.SOOT)


def _hiding_bush(pen: Pen) -> None:
    for x, y, radius in ((-4, 3.6, 4.8), (4, 3.6, 4.8), (0, 1, 5.6)):
        places.bush(pen, x, y, radius, "#3c7048")
    pen.mark(spots(0.45, "-5,2 -4.2,2.6 4.6,4 5.4,3.4 -1,5.4"), c.RED)
    pen.mark(ellipse(0.2, 0, 2.8, 1.4), c.DARK)
    pen.mark(spots(0.85, "-0.9,0 1.3,0"), "#ffffff")
    pen.mark(spots(0.4, "-0.6,0 1.6,0"))


def bush_with_mitre(pen: Pen) -> None:
    pen.part(cut("-3,-2! -3.4,-5.6 0,-9.4! 3.4,-5.6 3,-2!"), c.LINEN)
    pen.part(band(1, "0,-2.6 0,-8.2"), c.GOLD)
    _hiding_bush(pen)


def bush_with_axe(pen: Pen) -> None:
    items.axe(pen.at(2, -4, 0.6))
    _hiding_bush(pen)


def bell_on_oars(pen: Pen) -> None:
    for turn in (0, 27, -27):
        oar = pen.at(0, -7.4, turn=turn)
        oar.wood(union(band(0.9, "0,-2.6 0,12"), limb(1, 2.2, "0,11 0,15.6")), c.PALE_WOOD, upright=True)
    pen.part(band(0.5, "0,-7 0,-3; 1,2 2.4,5 1.8,8"), c.RED)
    pen.part(spots(1, "0,-7.4"), c.RED)
    items.bell(pen.at(0, -0.4, 0.52, -12))


def _snowdrop(pen: Pen, x: float, y: float) -> None:
    pen.part(band(0.3, f"{x},{y} {x},{y - 2.4} {x + 0.8},{y - 2.6}"), c.GREEN)
    pen.part(ellipse(x + 0.9, y - 1.9, 0.55, 0.75), "#ffffff")


def bow_grave(pen: Pen) -> None:
    pen.part(cut("-8.6,7.4! -6,2 0,0.2 6,2 8.6,7.4!"), EARTH)
    items.bow(pen.at(0, -1.4, 0.62))
    for x in (-7, -4, 3.4, 6):
        _snowdrop(pen, x, 8)


def coracle_swing(pen: Pen) -> None:
    pen.wood(limb(3.6, 1, "-8.4,8 -7.6,0 -5,-5.4 1,-7 7,-8"), c.BARK, upright=True)
    pen.part(band(0.45, "-3.6,2 -3,-6; 6.6,2 5.6,-7.4"), c.STRAW)
    for x, y, radius in ((-6.6, -6, 3.6), (5.4, -8, 3.2), (-1, -8, 3.8)):
        places.bush(pen, x, y, radius, "#3c7048")
    head = pen.at(1.4, -0.2, 0.7, -14)
    body.face(head, "merry", "long")
    body.hair(head, "#e4e4e8")
    body.beard(head, "#e4e4e8", 5)
    pen.wood(cut("-4.4,2! 7.4,2! 5.6,5.6 1.5,6.8 -2.6,5.6"), c.LEATHER)
    pen.part(band(0.9, "-4.4,2 7.4,2"), c.PALE_WOOD)


def coracle_adrift(pen: Pen) -> None:
    pen.mark(ring(0, 5.4, 8.4, 0.35, 2.6), "#ffffff", 0.7)
    pen.part(slab(-2.8, -0.4, 5.6, 4, 1.4), c.RED)
    body.arm(pen, c.RED, "2,0.6 4.4,-0.6 5,-3.4", width=1.7)
    head = pen.at(0, -2.6, 0.75)
    body.face(head, "stern", "round")
    head.part(cut("-4.6,-1.4! -3,-2.4! -2,-4.8 2,-4.8 3,-2.4! 4.6,-1.4!"), c.STEEL)
    pen.wood(cut("-6,2.4! 6,2.4! 4.4,5.8 0,6.8 -4.4,5.8"), c.LEATHER)
    pen.part(band(0.9, "-6,2.4 6,2.4"), c.PALE_WOOD)


def padlock(pen: Pen) -> None:
    pen.cast(ring(0, -2.6, 3.6, 1.6, 4.2), c.STEEL)
    pen.cast(slab(-6, -2, 12, 9.6, 1.8), c.GOLD)
    pen.mark(union(ellipse(0, 1.6, 1.3), cut("-0.5,2! 0.5,2! 1,5.2! -1,5.2!")))


def oars_in_turf(pen: Pen) -> None:
    for x, turn in ((-8, -7), (-2.8, 3), (2.6, -3), (8, 6)):
        oar = pen.at(x, 7, turn=turn)
        oar.part(ellipse(0, 0.3, 1.9, 0.8), EARTH)
        oar.wood(
            union(band(0.8, "0,0 0,-10"), mirrored(cut("0,-7! 0.4,-7! 1.7,-9.6 1.8,-15! 0,-15.4!"))),
            c.PALE_WOOD,
            upright=True,
        )
        oar.mark(slab(-1.8, -13.6, 3.6, 1), c.RED)


def _corner_tackle(pen: Pen) -> None:
    dale_goods.tackle(pen.at(6.4, -3.6, 0.5, -24))


def net_trap(pen: Pen) -> None:
    spread = ellipse(0, 4, 9.6, 4)
    cords = ";".join(f"{x},0 {x + lean},8" for x in range(-18, 19, 3) for lean in (-8, 8))
    pen.part(union(band(0.35, cords) & spread, ring(0, 4, 9.6, 0.6, 4)), c.OCHRE)
    _corner_tackle(pen)


def sack_trap(pen: Pen) -> None:
    pen.wood(ellipse(0, 4, 9.6, 4.2), c.OAK)
    pen.mark(ellipse(0, 4, 8.4, 3.2), c.DARK)
    for x, turn in ((-4.4, 14), (4.2, -12), (0, 3)):
        pen.at(x, 4, turn=turn).part(slab(-2.7, -2.8, 5.4, 5.6, 0.9), "#d8c090")
    pen.dabs(ellipse(0, 4, 7, 2.4), places.LEAF, "#b85c24", 30, 90)
    _corner_tackle(pen)


def plank_trap(pen: Pen) -> None:
    bog = cut("-10,4 -6,0.4 1,0 8,1.2 10,4.6 5,8 -5,7.8")
    pen.part(bog, "#7c9c34")
    pen.mark(union(ring(-5, 6, 1.1, 0.25, 0.6), ring(4, 6.4, 0.9, 0.25, 0.5), ring(-2, 1.6, 0.8, 0.25, 0.5)), c.STRAW)
    pen.at(0, 3.8, turn=-9).wood(slab(-8.6, -0.9, 17.2, 1.8, 0.3), c.PALE_WOOD)
    _corner_tackle(pen)


def longship_on_rollers(pen: Pen) -> None:
    pen.part(ellipse(-0.4, 7.4, 9, 1.4), c.STONE)
    dale_places.longship(pen.at(0, -1.6, 0.94))
    pen.part(slab(-8.8, 3.8, 16.8, 3.6, 1), c.BARK)
    for x in (-6.6, -2.6, 1.4):
        pen.wood(ellipse(x, 6, 1.9), c.PALE_WOOD)
        pen.mark(ring(x, 6, 0.9, 0.25), c.LEATHER)
    pen.wood(cut("3.6,8! 8.4,8! 8.4,4.4!"), c.OAK)


# Marks of other sizes are drawn about their middle.


def herring_table(pen: Pen) -> None:
    tuck(pen.at(-10, 11, 0.85))
    dale_folk.northman(pen.at(11, 11, 0.85, flip=True))
    pen.wood(mirrored(band(1.2, "4.6,4 6,11; 4.6,4 3,11")), c.LEATHER, upright=True)
    pen.wood(slab(-8.6, 3, 17.2, 1.8, 0.6), c.PALE_WOOD)
    for x, y in ((-4.4, 2), (0, 2), (4.4, 2), (-2.2, 0.6), (2.2, 0.6), (0, -0.8)):
        fish = pen.at(x, y)
        fish.part(union(ellipse(-0.3, 0, 1.7, 0.75), cut("1,0! 2.2,-0.8! 2.2,0.8!")), "#a8c4d8", shine=0.8)
        fish.mark(spots(0.18, "-1.3,-0.1"))


def hayrick(pen: Pen) -> None:
    stack = cut("-15,10! -15.4,1! -10,-9 -4,-13.4 4,-13.4 10,-9 15.4,1! 15,10! 0,13")
    pen.part(stack, "#d0a040")
    pen.dabs(stack.buffer(-0.8), gouge(0.3, "0,-1.2 0,1.2"), "#b88430", 700)
    thatch = cut("-16,1.6! -10.4,-9.4 -4,-14 4,-14 10.4,-9.4 16,1.6! 8,3.6 0,4.2 -8,3.6")
    pen.part(thatch, c.STRAW)
    pen.dabs(thatch.buffer(-0.8), gouge(0.3, "0,-1.3 0,1.3"), "#d8a848", 700)
    pen.folds("-13,-3.6 0,-1.4 13,-3.6; -9,-9.6 0,-8 9,-9.6", 0.5)


def reed_bed(pen: Pen) -> None:
    bed = cut("-28,8 -26,-8 -18,-19 0,-21 17,-18 27,-12 27,6 19,19 0,22 -19,19")
    chance = pen.sheet.chance
    pen.mark(bed.buffer(-2), "#1c3424", 0.9, 1.2)
    for y in range(-15, 22, 4):
        left, _top, right, _foot = (bed & slab(-40, y, 80, 1)).bounds
        for x in range(round(left) + 2, round(right) - 1, 3):
            clump = pen.at(x + chance.uniform(-1, 1), y + chance.uniform(-1.5, 1.5), chance.uniform(0.8, 1.15))
            blades = gouge(1.1, "0,0 -1,-4 -3,-7; 0,0 0.2,-5 0,-9; 0,0 1.2,-4 3,-6.6")
            clump.mark(blades.buffer(0.15), "#24401c")
            clump.mark(blades, chance.choice(("#3c6034", "#4c7434", "#6c8c3c", "#587c30")))
            if chance.random() < 0.3:
                clump.mark(band(1, "0,-8.6 0.1,-6.6"), c.BARK)


def bootprints(pen: Pen) -> None:
    for x, y in ((-3.6, -1.5), (3.4, 1.5)):
        sole = union(ellipse(x + 0.7, y, 1.6, 0.95), slab(x - 2.4, y - 0.7, 1.2, 1.4, 0.4))
        pen.mark(sole.buffer(0.5), SNOW, 0.9)
        pen.mark(sole, "#2c3454")


def washing_line(pen: Pen) -> None:
    pen.wood(mirrored(band(0.9, "12,7 12,-6")), upright=True)
    pen.part(band(0.3, "-12,-5 0,-3.6 12,-5"), c.LINEN)
    pen.part(slab(-10, -4.6, 7, 7.4, 0.4), c.LINEN)
    pen.part(cut("-1.8,-3.8! 5.8,-4! 6.4,-1.4! 4.4,-1.2! 4.4,3! -0.4,3! -0.4,-1! -2.2,-1.2!"), c.BLUE)
    pen.part(band(1.5, "9,-4 9,0! 7.8,0.6"), c.RED)


_PEOPLE: list[Painter] = [tuck, houndsman, old_monk, eyvind, great_bell]
_PLACES: list[Painter] = [
    bell_frame_snowy, bell_frame_empty, spring_icy, tuck_hut_snowy, barrow_snowy, barrow_fallen,
    campfire_cold, target_face, bush_with_mitre, bush_with_axe, bell_on_oars, bow_grave, coracle_swing,
    coracle_adrift, padlock, net_trap, sack_trap, plank_trap, longship_on_rollers,
]  # fmt: skip
_MARKS: dict[Painter, tuple[int, int]] = {
    herring_table: (40, 26),
    hayrick: (36, 32),
    washing_line: (28, 18),
}
SPRITES: dict[str, Callable[[], Image.Image]] = {
    **{f"tile-{one.__name__}": partial(tile, one, (26, 32), drop=12) for one in _PEOPLE},
    **{f"tile-{one.__name__}": partial(tile, one, (24, 24)) for one in _PLACES},
    **{f"mark-{one.__name__}": partial(tile, one, size) for one, size in _MARKS.items()},
    "tile-beacon_lit": partial(tile, beacon_lit, (24, 30)),
    "tile-oars_in_turf": partial(tile, oars_in_turf, (28, 24)),
    "mark-reed_bed": partial(tile, reed_bed, (64, 54), edge=0),
    "mark-deep_bootprints": partial(tile, bootprints, (14, 8), edge=0),
}
