"""The people of the castle and the town's traders."""

from tabletop.paint.paths import band, cut, gouge, limb, spots
from tabletop.paint.shapes import ellipse, ring, slab, star, union
from tabletop.robin_hood.paint.pieces import palette as c
from tabletop.robin_hood.paint.pieces.pen import Painter, Pen, flower
from tabletop.robin_hood.paint.pieces.people import anatomy as body


def heater(pen: Pen, field: str, charge: str) -> None:
    """A shield with a chevron, centred on 0,0."""
    shield = cut("-3,-3.4! 0,-3.8 3,-3.4! 2.7,1 0,4.4! -2.7,1")
    pen.part(shield, field)
    pen.mark(band(1.5, "-3,1.6 0,-1.3! 3,1.6") & shield.buffer(-0.3), charge)


def guards_head(head: Pen) -> None:
    body.face(head, "stern", "round")
    body.hood(head, "#9aa6b4", tail=False)
    body.moustache(head, c.BARK)
    head.part(cut("-3.5,-2! -2.7,-4.8 0,-6! 2.8,-4.8 3.6,-2!"), c.STEEL, shine=0.8)
    head.part(cut("-5.2,-1.1! -3,-2.7 3,-2.8 5.2,-1.3! 0,-1.6"), c.STEEL, shine=0.8)
    head.folds("0,-5.8 0.5,-4.4 0.5,-3")


def guard(pen: Pen) -> None:
    pen.wood(band(0.8, "6.2,-0.4 6,-21"), upright=True)
    pen.part(cut("6,-25.2! 7.2,-21.8 6,-20.2! 4.8,-21.8"), c.STEEL)
    body.legs(pen, c.IRON, c.SOOT, 2.5)
    body.arm(pen, c.STEEL, "2.8,-14 4.8,-11.4 6,-12.6")
    body.belt(pen, body.tunic(pen, c.RED, 4.2, -5))
    body.mantle(pen, c.RED)
    guards_head(pen.at(0, -18.2))
    heater(pen.at(-4.4, -9, 1.1, 8), "#dc3428", c.GOLD)


def captain(pen: Pen) -> None:
    pen.part(cut("-3,-16! 3,-16! 6.4,-9 7,-2! 0,-2.6 -8,-1.6! -6.6,-9"), c.RED)
    body.legs(pen, c.STEEL, c.IRON, 3)
    coat = body.tunic(pen, c.SOOT, 4.2)
    pen.mark(band(0.9, "-6,-6 0,-5.3 6,-6") & coat, c.GOLD)
    pen.part(band(1.3, "-3,-15 3.6,-9.6") & coat, c.GOLD)
    pen.part(cut("0.3,-9! 2.1,-9! 2,-2 1.2,-0.2! 0.4,-2"), c.STEEL, shine=0.9)
    pen.part(band(0.9, "-1.4,-9 3.8,-9; 1.2,-9 1.2,-11.6"), c.GOLD)
    body.arm(pen, c.STEEL, "3.8,-14 5.2,-11.4 2,-11.4", c.LEATHER)
    body.arm(pen, c.STEEL, "-3.6,-14 -4.4,-11 0.4,-11.2", c.LEATHER)
    pen.part(spots(1.8, "-3.9,-14.4 4,-14.4"), c.STEEL, shine=0.8)
    head = pen.at(0, -18, 0.95)
    body.face(head, "stern", "long")
    body.beard(head, "#b4582c", 4.4)
    body.feather(head, c.RED, "0.6,-4.6 -1.6,-6.4 -4.8,-5.6 -6.4,-2", 2.7)
    head.part(cut("3.6,-1.3! 2.8,-3.8 0,-5.2! -3,-3.7 -3.8,0 -3.9,2.6! -2.2,2! -1.8,-1.3!"), c.STEEL, shine=0.8)
    head.part(band(0.8, "-3.5,-1.8 0,-1.9 3.5,-1.7"), c.GOLD)


def noble(pen: Pen) -> None:
    pen.part(cut("-3,-16! 3,-15! 4,-3! -2,-2 -7.8,-2.4! -6,-10"), c.WINE)
    body.legs(pen, c.GOLD, c.WINE, 1.8, 1.8)
    robe = cut("0,-16 3.4,-14.8 5.8,-10.6 5.6,-6.6 5.4,-4.6! 0,-3.9 -4.8,-4.6! -4.4,-10 -3.4,-14.6")
    pen.part(robe, c.PURPLE)
    pen.part(band(1.5, "-4.4,-4.8 0,-4.2 5,-4.8; 1.6,-14 2.6,-9.6 2,-4.6"), c.LINEN)
    body.belt(pen, robe, c.GOLD, -8.4)
    body.arm(pen, c.PURPLE, "3.8,-13.6 5.8,-12 6.8,-13.4")
    pen.part(union(ellipse(7, -10.4, 1.7, 1.9), cut("7,-11! 6,-13! 8,-13!")), c.GOLD, shine=0.8)
    body.arm(pen, c.PURPLE, "-3,-13.8 -5.8,-11 -3,-9", width=2.8)
    pen.part(band(2.2, "-3.6,-15 0.4,-13.8 3.6,-15"), c.LINEN)
    pen.mark(spots(0.28, "-3,-14.5 -1.2,-13.7 1,-13.5 3,-14.4 -3,-4.5 0,-4.1 3.6,-4.5 2.4,-11 2.3,-6.4"))
    head = pen.at(0, -18, turn=-10)
    body.face(head, "sly", "long")
    body.locks(head, c.OCHRE)
    body.feather(head, c.LINEN, "1,-4 -1.6,-6.2 -5.6,-5.4", 2.2)
    head.part(cut("3.8,-2 4,-3.8 0.6,-5 -4,-4.2 -4.8,-2 -2,-1.8"), c.PURPLE)
    head.part(band(0.7, "-3,-1.7 0,-2.1 3,-1.8"), c.GOLD)
    head.part(ellipse(1.6, -3, 0.75), c.RED, shine=0.9)


def lady(pen: Pen) -> None:
    pen.part(cut("-4.6,-24.6! -7.4,-20 -7,-15 -8,-10! -5.4,-11.6 -3,-10.6! -3,-18"), "#e4ecf4")
    pen.folds("-4.8,-23 -6,-18 -6.4,-12; -4.4,-21 -4.6,-16 -4.6,-12", alpha=0.25)
    dress = body.gown(pen, "#d8508c", 2.1, 6.6)
    pen.part(cut("0.6,-10.6! 3.6,-0.9! -1.6,-0.8!") & dress, c.LINEN)
    pen.part(band(0.7, "-2.1,-11.2 0.6,-10! 2.1,-11.2"), c.GOLD)
    pen.part(cut("-3,-14.6 -1.8,-12 -0.4,-11.6! -2.4,-6.6! -4,-11"), "#ec84b0")
    pen.part(band(0.4, "4.6,-12 5.6,-15.4"), c.GREEN)
    body.arm(pen, "#ec84b0", "2.4,-14 3.4,-11.6 4.8,-12.8", width=1.8)
    pen.part(ellipse(-0.2, -11.6, 0.9), c.SKIN)
    pen.part(flower(5.7, -15.6, 1.4), c.RED)
    head = pen.at(0.3, -17.6, 0.9, -6)
    body.face(head, "calm")
    body.hair(head, c.BARK)
    head.part(ring(-2.7, 0.7, 0.7, 1.3), c.BARK)
    head.part(cut("2,-3.2! -4.6,-8.4! -3.6,-1!"), "#d8508c")
    head.part(band(0.9, "2.2,-3 -0.8,-2.6 -3.5,-0.9"), c.GOLD)


def cook(pen: Pen) -> None:
    body.legs(pen, c.SOOT)
    pen.part(ellipse(0, -9.6, 5.8, 6), "#d86c38")
    pen.part(cut("-1.8,-14! 3,-14! 5,-9 4.6,-3.4! 0.4,-2.8 -3.6,-3.4! -3.6,-9"), c.LINEN)
    pen.part(band(0.7, "6.4,-11 6.6,-19"), c.STEEL)
    pen.part(ellipse(6.6, -19.8, 1.5, 1.8), c.STEEL, shine=0.8)
    body.arm(pen, "#d86c38", "4,-13 5.8,-11.4 6.5,-13.4")
    pen.part(cut("-5.6,-10.4! 1.6,-10.4! 0.6,-7.8! -4.6,-7.8!"), c.LEATHER)
    pen.part(cut("-6,-10.2! -4.4,-12.2 0.4,-12.2 2,-10.2!"), c.STRAW)
    pen.folds("-3.6,-11.8 -4,-10.8; -2,-12 -2,-10.8; -0.4,-11.8 0,-10.8")
    body.arm(pen, "#d86c38", "-5.4,-11.4 -6.2,-8.4 -3.4,-7.4", width=2)
    head = pen.at(0.3, -16.8, turn=-5)
    body.face(head, "merry", "round")
    body.locks(head, c.OAK)
    head.part(union(spots(2.1, "-2.4,-5 0,-6 2.4,-5"), slab(-3, -5, 6, 3)), "#fffaf0")
    head.part(band(1.2, "-2.8,-2.3 0,-2.6 2.8,-2.3"), c.LINEN)


def gaoler(pen: Pen) -> None:
    body.legs(pen, c.SOOT, c.SOOT, 3, 2.8)
    pen.wood(limb(1, 2.4, "-5.4,-10 -6,-20"), upright=True)
    jerkin = cut("0,-18 4.6,-16.4 6,-11 5.2,-5! 0,-4.2 -5,-5! -5.6,-11 -5,-16.4")
    pen.part(jerkin, "#5c5668")
    pen.mark(spots(0.3, "-2,-12 0,-11.6 2,-12 -2,-10 0,-9.6 2,-10 4,-10.4"), c.STEEL)
    body.belt(pen, jerkin, c.RED, -7.8)
    body.arm(pen, c.TANNED, "-4.6,-15 -6.6,-11.6 -5,-10.4", c.TANNED, 3)
    for turn in (28, -2, -30):
        pen.at(5.4, -8.6, turn=turn).part(band(0.75, "0,0 0,5! 1,5; 0,3.8 0.9,3.8"), c.GOLD, shine=0.7)
    pen.part(ring(5.4, -9.8, 1.7, 0.65), c.GOLD, shine=0.7)
    body.arm(pen, c.TANNED, "4.6,-15.4 6.6,-13.6 5.6,-11.8", c.TANNED, 2.8)
    head = pen.at(0.7, -18.6, 1.08, 4)
    body.face(head, "stern", "round", c.TANNED)
    head.mark(cut("-2.6,1.4! 0.8,1.7 3,1.4! 0.8,3.3 -1.6,2.8"), c.SOOT, 0.35)
    head.mark(union(ellipse(-0.5, 0.1, 0.95), band(0.3, "-3,0.8 2.6,-2.2")))
    head.part(cut("-3.2,-1.4! -2.4,-3.6 0,-4.4 2.4,-3.6 3.2,-1.8! 0,-2.1"), c.SOOT)


def prisoner(pen: Pen) -> None:
    body.legs(pen, c.SKIN, c.SKIN, 1.7, 1.6)
    shirt = cut("0,-16 3,-14.6 3.6,-9 4,-5! 2.6,-6! 1.4,-4.4! 0,-5.8! -1.6,-4.4! -2.6,-5.8! -4,-4.8! -3.8,-13.4")
    pen.part(shirt, "#d4ccb4")
    body.patch(pen, -1.8, -7.4, "#8c94a0")
    pen.part(ellipse(5.6, -2.5, 2.5), c.SOOT, shine=0.6)
    pen.part(union(slab(0.6, -3.2, 2.3, 1.1), ring(3.4, -2.8, 0.6, 0.4)), c.IRON)
    head = pen.at(0.7, -18.6, turn=8)
    pen.wood(slab(-6.8, -16.4, 14.6, 3.6, 0.4))
    pen.folds("-6.8,-14.6 7.8,-14.6")
    pen.part(union(slab(-6.4, -16.4, 0.8, 3.6), slab(6.6, -16.4, 0.8, 3.6)), c.IRON)
    pen.part(union(ellipse(-4.1, -14.2, 1.05, 1.3), ellipse(5.1, -14.2, 1.05, 1.3)), c.SKIN)
    body.face(head, "sad", "long")
    tousled = "3.6,-1.4! 3,-3! 3.4,-4.2! 1.4,-4! 0.4,-5.2! -1,-4.2! -3,-4.6! -3,-3! -4.6,-2! -3.6,-0.6! -4,1.6!"
    head.part(cut(f"{tousled} -2.2,0.6! -1.6,-1.8! -0.6,-1.4! 0.6,-2.4! 1.8,-1.7!"), "#b4682c")


def pedlar(pen: Pen) -> None:
    pen.part(slab(-8, -20.4, 7.4, 13.4, 1.8), "#c8903c")
    pen.folds("-8,-17 -1,-17; -8,-13.6 -1,-13.6; -8,-10 -1,-10")
    pen.part(band(2.8, "-6.8,-21.4 -2,-21.8"), c.RED)
    pen.part(union(ellipse(-6.2, -7.6, 2.1), band(0.7, "-6.2,-9 -6.2,-12.4")), c.IRON, shine=0.8)
    pen.mark(ellipse(-6.2, -7.6, 1.4), c.SOOT)
    jug = cut("-6.6,-18.4! -4.4,-18.4! -4.7,-17! -4,-15.2 -4.6,-13.8! -6.4,-13.8! -7,-15.2 -6.3,-17!")
    pen.part(union(jug, ring(-6.9, -16.6, 0.8, 0.4)), c.STEEL, shine=0.8)
    walker = pen.at(1.2, 0, 0.95)
    body.legs(walker, c.RED, apart=2.6, width=2)
    leaning = walker.at(-0.8, 0, turn=7)
    body.tunic(leaning, c.TEAL, 3.5)
    leaning.part(band(0.7, "-2,-15.4 -1,-12 -3.4,-10"), c.LEATHER)
    leaning.part(spots(0.9, "2.2,-11.2 5.6,-11.2"), c.RED)
    leaning.part(spots(0.9, "3.9,-11.4"), c.GOLD)
    leaning.wood(slab(0.6, -10.8, 6.2, 1.8, 0.2))
    body.arm(leaning, c.TEAL, "-2,-13.6 -1.8,-10.4 1.2,-9.2")
    head = leaning.at(0.6, -18)
    body.face(head, "merry")
    body.locks(head, c.BARK)
    head.part(cut("-3.4,-1.6! -2.4,-4.6 0.6,-6.2 4,-5.6! 2.6,-4.4 3.4,-1.9!"), c.TEAL)
    head.part(band(1, "-3.3,-1.6 0,-2.2 3.3,-1.9"), c.OCHRE)


def mercer(pen: Pen) -> None:
    robe = body.gown(pen, c.BLUE, 4, 5.2)
    pen.part(band(1.4, "-6,-1.8 0,-1.3 6,-1.8") & robe, c.LEATHER)
    pen.part(band(2.4, "-6.4,-16.4 -3,-8"), c.MOSS)
    cloth = cut("1.6,-12.6! 7.6,-13.4! 7.2,-8 7.8,-3.6! 5,-4 2.4,-2.8! 2.6,-8")
    pen.part(cloth, "#e0486c")
    pen.mark(union(*(star(x, y, 0.9, 4) for x, y in ((4, -9.4), (6, -7.4), (4.2, -5.4)))), c.GOLD)
    pen.part(band(2.6, "0.4,-12 6.8,-13"), "#e0486c")
    pen.part(ellipse(7, -13, 0.8, 1.25), c.LINEN)
    body.arm(pen, c.BLUE, "-3,-14 -3.6,-10.8 0.2,-11", width=3)
    head = pen.at(0, -18)
    body.face(head, "glad")
    body.locks(head, c.LEATHER)
    head.part(limb(1.6, 2.2, "-3,-3 -4,0 -3.4,3.6").buffer(-0.2), c.WINE)
    head.part(cut("-2.6,-3! -1.6,-6 2,-6.4 4,-5! 2.8,-3!"), c.WINE)
    head.part(band(2.3, "-3,-2.4 0,-3.1 3,-2.7"), "#e0486c")
    head.folds("-2,-1.8 -1,-3.8; 0,-2.1 1,-4; 2,-1.9 2.9,-3.6")


def armourer(pen: Pen) -> None:
    sword = pen.at(6, -11.4, turn=3)
    sword.part(cut("-0.9,-1.6! -0.9,-11 0,-13! 0.9,-11 0.9,-1.6!"), c.STEEL, shine=0.9)
    sword.part(band(0.8, "-2,-1.6 2,-1.6; 0,-1.6 0,1.8"), c.GOLD)
    body.legs(pen, c.SOOT, apart=2.4)
    body.arm(pen, c.GREEN, "3,-14 4.6,-11.2 6,-11.4")
    coat = body.tunic(pen, c.GREEN, 4.2)
    pen.part(cut("-2,-14.6! 2.8,-14.6! 3.8,-4.6! -3,-4.6!"), c.PALE_WOOD)
    body.belt(pen, coat)
    helm = pen.at(-4.4, -9.4, turn=-8)
    helm.part(cut("-2.9,3! -3,-1.6 0,-3.4 3,-1.6 2.9,3! 0,3.6"), c.STEEL, shine=0.9)
    helm.mark(band(0.9, "0.3,-3 0.3,3.2"), c.GOLD)
    helm.mark(band(0.7, "-2.2,-0.3 -0.6,-0.1; 1.2,-0.1 2.4,-0.3"))
    pen.part(ellipse(-4, -5.8, 1.3, 0.9), c.SKIN)
    head = pen.at(0, -18.4)
    body.face(head, "glad", "round")
    body.beard(head, "#b4b4b8", 4.4)
    head.part(cut("3.3,-1.6! 2.4,-3.8 0,-4.4 -3,-3.4 -3.7,0 -3,2.6! -2,1.6 -1.8,-1.6!"), c.LEATHER)
    head.part(gouge(0.7, "-1.8,-1.7 0.8,-2.1 3.3,-1.7"), c.PALE_WOOD)


PAINTERS: list[Painter] = [guard, captain, noble, lady, cook, gaoler, prisoner, pedlar, mercer, armourer]
