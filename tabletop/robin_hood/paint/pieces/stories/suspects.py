"""People with something to hide: four newcomers to the forest, a fire-raiser, an actor, and Guy on foot."""

from collections.abc import Callable
from functools import partial

from PIL import Image

from tabletop.paint.paths import band, cut, limb, spots
from tabletop.paint.shapes import ellipse, union
from tabletop.robin_hood.paint.pieces import palette as c
from tabletop.robin_hood.paint.pieces import wooden
from tabletop.robin_hood.paint.pieces.framing import tile
from tabletop.robin_hood.paint.pieces.pen import Painter, Pen
from tabletop.robin_hood.paint.pieces.people import anatomy as body

DYE = "#5cac48"


def gil(pen: Pen) -> None:
    body.legs(pen, c.IRON, c.SOOT, 2.4, 2.5)
    pen.mark(spots(0.26, "2,-0.5 3.2,-0.5 4.4,-0.5 -2,-0.5 -3.2,-0.5 -4.4,-0.5"), c.STEEL)
    body.belt(pen, body.tunic(pen, c.LEATHER, 3.7))
    for lean, colour in ((-9, c.RED), (13, c.LINEN), (2, c.LINEN)):
        shaft = pen.at(5.8, -11, turn=lean)
        shaft.part(band(0.5, "0,6 0,-8"), c.PALE_WOOD)
        shaft.part(cut("0,-5! -1.1,-6.2! -1.1,-9! 0,-8.2! 1.1,-9! 1.1,-6.2!"), colour)
    body.arm(pen, c.LINEN, "3.2,-14 4.4,-11.2 5.8,-11")
    body.arm(pen, c.LINEN, "-3.2,-14 -5.2,-11 -5.4,-8.4")
    head = pen.at(0, -18.4, turn=-7)
    body.face(head, "calm", "long")
    body.hair(head, "#ecece8")
    body.beard(head, "#ecece8", 4.3)
    body.feather(head, "#b8b0a0", "-2,0 -3.6,-2.6 -4.2,-5.4", 1.5)


def hawise(pen: Pen) -> None:
    coat = "#66809c"
    body.legs(pen, c.SKIN, c.SKIN, 1.7, 1.7)
    pen.part(cut("-4,-8! 4,-8! 4.8,-3.4! 0,-3 -4.8,-3.4!"), c.BARK)
    body.tunic(pen, coat, 4.1, -5.2)
    pen.folds("0.8,-15 0.8,-4.8", alpha=0.7)
    pen.mark(spots(0.36, "1.7,-13 1.7,-11 1.7,-9"), c.PALE_WOOD)
    pen.part(limb(0.7, 0.35, "-5,-5 -5.6,-14 -7.4,-21; -5,-5 -5.2,-14 -5,-22; -5,-5 -6,-12 -8.2,-17"), c.OCHRE)
    body.arm(pen, coat, "-3.4,-14 -5.8,-11.6 -5.2,-9.4", width=2.9)
    pen.part(band(0.6, "3,-6.6 5.6,-10 8.2,-6.6"), c.OAK)
    pen.part(cut("2.4,-7! 8.8,-7! 7.8,-2.8! 3.4,-2.8!"), "#d8a450")
    pen.folds("2.8,-5.7 8.4,-5.7; 3.2,-4.3 8,-4.3; 4.5,-7 4.8,-3; 6.7,-7 6.4,-3")
    body.arm(pen, coat, "3.4,-14 5.2,-12 5.6,-10", width=2.9)
    head = pen.at(0, -18.6)
    body.face(head, "stern")
    for x, y in ((-1.8, 6.4), (-2.1, 5.2), (-2.5, 3.9), (-2.7, 2.6)):
        head.part(ellipse(x, y, 0.9), c.SOOT)
    body.hair(head, c.SOOT)


def tibb(pen: Pen) -> None:
    pen.wood(band(0.85, "6.4,-3 6.8,-22"), c.PALE_WOOD, upright=True)
    body.gown(pen.at(-0.6, 0), "#c8506c", 4.2, 6.4)
    body.apron(pen.at(-0.6, 0), wide=3.6)
    pen.mark(union(spots(0.8, "-1.6,-5 1.4,-7.6"), spots(0.4, "0.2,-4 -1.4,-8.2")), DYE, 0.85)
    pen.wood(cut("3.2,-5! 9,-5! 8.4,0! 3.8,0!"), upright=True)
    pen.part(ellipse(6.1, -5, 2.9, 0.9), DYE, shine=0.7)
    body.arm(pen, DYE, "3,-13.8 4.8,-11.6 6.6,-12.6", DYE, 2.5)
    body.arm(pen, DYE, "-4,-13.8 -6.8,-11.4 -4.6,-9.6", DYE, 2.5)
    pen.part(spots(1.6, "-3.9,-14 2.9,-14"), "#c8506c")
    head = pen.at(-0.5, -18.2, 1.06, -4)
    body.face(head, "merry", "round")
    head.part(cut("3.5,-1.4! 3,-3.8 0,-4.9 -3.4,-3.8 -4.3,-0.4 -3,1.8! -2,-1 0.6,-2"), c.LINEN)
    head.part(spots(0.62, "2.8,-1.8 1.7,-2.1 0.5,-2.2 -0.7,-1.9 -1.7,-1.2 -2.3,-0.1 -2.7,1"), "#fffdf4")


def wilkin(pen: Pen) -> None:
    boy = pen.at(-4, -0.6, 0.8)
    body.legs(boy, c.SKIN, c.SKIN, 1.7, 1.8)
    body.tunic(boy, c.OCHRE, 3.4, -6)
    body.patch(boy, -1.6, -8.4, c.LEATHER)
    body.arm(boy, c.OCHRE, "-3,-14 -5,-11.4 -3,-9.6", width=2.1)
    body.arm(boy, c.OCHRE, "3,-14 5,-12.4 7,-10", width=2.1)
    head = boy.at(0.2, -19.2, 1.22, 4)
    body.face(head, "glad")
    mop = "3.8,-1! 3,-2.6! 3.6,-3.8! 1.4,-3.8! 0.6,-5! -0.8,-4! -3,-4.4! -3,-3! -4.4,-1.4! -3,1.8!"
    head.part(cut(f"{mop} -2,-1.2! -0.6,-1.9! 0.2,-1.3! 1.4,-2.1!"), c.STRAW)
    sow = "#fbe8dc"
    pen.part(band(1.4, "-1,-3 -1,-0.5; 1,-3 1,-0.5; 4,-3 4,-0.5; 5.8,-3 5.8,-0.5"), "#ecc4b4")
    pen.part(ellipse(2, -5, 5.2, 3.4), sow)
    pen.part(ellipse(6, -5.4, 2.7, 2.6), sow)
    pen.part(ellipse(8, -4.7, 1.2, 1.3), "#f0a098")
    pen.part(cut("4,-7.6! 6,-8.4! 4.4,-4.8!"), "#f4bcb0")
    pen.mark(union(spots(0.32, "6.6,-6.3"), spots(0.22, "7.7,-4.7 8.5,-4.7")))


def fire_raiser(pen: Pen) -> None:
    coat = "#7c5c3c"
    pen.part(ellipse(-4.8, -12.6, 3, 3.8), "#b09868")
    body.legs(pen, c.SOOT, apart=2.4)
    body.belt(pen, body.tunic(pen, coat, 4, -3.8), c.SOOT)
    body.arm(pen, coat, "3.4,-14 5,-11 2.6,-9.8")
    body.arm(pen, coat, "-3,-14 -3.4,-10.6 0.4,-10")
    head = pen.at(0.4, -18.2, turn=4)
    body.face(head, "sly", "long")
    head.part(union(cut("-3.4,1! 0,1.9 3.5,1.5! 3.4,4 0,4.7 -3.6,3.6"), band(1.7, "-2.4,3.6 -3,7.4")), c.TEAL)
    head.part(cut("-5.2,-0.8! -3,-2.6! -2,-5.4 1.6,-5.6 2.8,-2.9! 5.2,-1.7! 0,-1.6"), c.SOOT)


def motley(pen: Pen) -> None:
    pen.part(cut("-3,-16! 3,-16! 6.4,-9 7.4,-0.8! 0,-1.6 -7.8,-0.8! -6.4,-9"), c.PURPLE)
    body.legs(pen, c.LINEN, c.RED, 2.6, 1.9)
    body.belt(pen, body.tunic(pen, c.GOLD, 3.8, -5), c.RED)
    body.arm(pen, c.PURPLE, "3.6,-13.6 6.4,-14.4 7.4,-18")
    body.arm(pen, c.PURPLE, "-3.4,-13.6 -6,-10.8 -2,-10.6")
    body.mantle(pen.at(0, 0.6), "#fffaf0")
    pen.mark(spots(0.32, "-3.6,-12.6 -2,-12 2.4,-12 3.7,-12.8"))
    head = pen.at(-0.2, -17.2, 0.92, -10)
    body.face(head, "calm", "long")
    body.locks(head, "#ec2c20")
    body.beard(head, "#ec2c20", 6)
    head.part(ellipse(0, -4.8, 3.6, 2.6), c.WINE)
    points = "-5,-7! -2.6,-4.6! 0,-8! 2.6,-4.6! 5,-7!"
    head.part(cut(f"-3.7,-1.7! {points} 3.7,-1.7! 0,-2"), c.GOLD, shine=0.8)
    head.mark(spots(0.65, "-2.2,-3 0,-3.4 2.2,-3"), c.TEAL)


def guy(pen: Pen) -> None:
    wooden.stand_guy(pen)


_PEOPLE: list[Painter] = [gil, hawise, tibb, wilkin, fire_raiser, motley, guy]
SPRITES: dict[str, Callable[[], Image.Image]] = {
    f"tile-{one.__name__}": partial(tile, one, (26, 32), drop=12) for one in _PEOPLE
}
