"""The people of the village."""

from tabletop.paint.paths import band, cut, gouge, limb, spots
from tabletop.paint.shapes import ellipse, mirrored, slab, union
from tabletop.robin_hood.paint.pieces import palette as c
from tabletop.robin_hood.paint.pieces.pen import Painter, Pen
from tabletop.robin_hood.paint.pieces.people import anatomy as body


def miller(pen: Pen) -> None:
    body.legs(pen.at(0.8, 0), c.LEATHER, apart=2.4)
    smock = cut("1,-16 4.4,-14 6.6,-9.4 5.8,-4.6! 1,-3.9 -4,-4.6! -4.2,-10 -2.8,-14.6")
    pen.part(smock, "#86b0d8")
    body.apron(pen.at(1.6, 0.6), wide=3.6, hem=-4.4)
    body.arm(pen, "#86b0d8", "4.6,-13.4 7.2,-11 5.4,-9.2")
    sack = pen.at(-4, -4.4)
    sack.part(cut("-1,-4! -2.2,-6.8! 0,-6.4 2,-7! 1,-4!"), "#ecd4a0")
    sack.part(cut("-1,-4.6! 1,-4.6! 3.3,-1.6 3.6,2 3.4,4.3! 0,4.4 -3.6,4.3! -3.8,1.6 -3.2,-1.8"), "#ecd4a0")
    ears = union(*(mirrored(gouge(0.8, f"0,{y} 1.5,{y - 1.3}")) for y in (0, 1.2, 2.4)))
    sack.mark(union(ears, gouge(0.6, "0,-2.4 0,3.6")), c.LEATHER)
    body.arm(pen, "#86b0d8", "-2,-13.8 -4.8,-12.2 -4,-9.2", width=2.7)
    head = pen.at(1.8, -17.8, 1.05, 5)
    body.face(head, "glad", "round")
    body.locks(head, c.STRAW)
    body.moustache(head, c.STRAW)
    head.part(cut("-3.3,-1.7! -2.4,-4.6 1,-5.6 4.2,-4.6 5.2,-2.4! 3.4,-3.2 3.2,-1.9!"), c.LINEN)
    head.part(band(1, "-3.1,-1.7 0,-2.3 3,-2"), c.LINEN)


def smith(pen: Pen) -> None:
    body.legs(pen, c.SOOT, apart=2.7, width=2.7)
    pen.part(cut("0,-17 5,-15.4 4.4,-9 4.4,-6! -4.4,-6! -4.4,-9 -5.2,-15.4"), c.RED)
    pen.part(cut("-2.4,-14.4! 2.8,-14.4! 3,-10.6! 4.4,-3.6! 0,-3.2 -4,-3.6! -2.8,-10.6!"), c.LEATHER)
    pen.mark(band(0.6, "-0.8,-5.4 -1.1,-7.2 0.2,-8.2 1.5,-7.2 1.2,-5.4"), c.STEEL)
    pen.wood(band(0.9, "6.4,-11 6,-21"), c.PALE_WOOD, upright=True)
    pen.at(6, -21.4, turn=-4).part(slab(-2.4, -1.5, 4.8, 3, 0.4), "#8c98a8", shine=0.7)
    body.arm(pen, c.TANNED, "4.4,-14.4 6,-11.4 6.4,-13.6", c.TANNED, 3)
    body.arm(pen, c.TANNED, "-4.4,-14.6 -6.8,-11.4 -4,-9", c.TANNED, 3.2)
    pen.part(spots(1.9, "-4.5,-14.7"), c.RED)
    head = pen.at(-0.3, -19.2)
    body.face(head, "glad", "round", c.TANNED)
    body.beard(head, c.SOOT, 5.6)
    head.mark(ellipse(-0.8, -2.4, 1, 0.4), c.LINEN, 0.7)


def widow(pen: Pen) -> None:
    pen.wood(band(0.8, "5.8,-0.4 5.4,-9.6 4.2,-10.2"), upright=True)
    body.gown(pen.at(-0.6, 0, 0.92), "#645880", 3.6, 6)
    shawl = cut("0,-16.4 3.6,-13.6 3.6,-10! 1.4,-10.6! -2.6,-6.4! -5.6,-10 -4.4,-14.6")
    pen.part(shawl, "#b4a4d0")
    pen.mark(band(0.4, "-5.2,-11 -2.6,-7.8! 1.2,-11.6") & shawl, c.LINEN)
    body.arm(pen, "#645880", "1,-11.6 2.8,-10 5,-10.4", width=2)
    head = pen.at(1, -17.2, 0.95, 9)
    body.face(head, "sad")
    body.hood(head, c.LINEN, tail=False)
    head.part(cut("4,-2! 2.8,-4.2 -0.4,-5 -3.8,-3.4 -5,1 -5.6,5.6! -2.8,4.6! -2.8,-0.4 -1,-2.8 1.8,-3"), c.SOOT)


def priest(pen: Pen) -> None:
    pen.part(union(band(0.7, "6.3,-0.4 6.3,-20"), band(1.1, "6.3,-19 6.3,-24.4; 4.5,-22.4 8.1,-22.4")), c.GOLD)
    body.gown(pen, c.SOOT, 4, 5.2)
    body.tunic(pen, "#fffaf0", 4.4, -4.4)
    pen.part(limb(1.1, 1.7, "-1.4,-15.4 -1,-10 -1.2,-3.4; 2.2,-15.4 2.4,-10 2.6,-3.4"), c.PURPLE)
    pen.mark(spots(0.45, "-1.2,-4 2.6,-4"), c.GOLD)
    body.arm(pen, "#fffaf0", "3.8,-13.6 5,-11.2 6.3,-12.2", width=2.6)
    pen.at(-2.4, -11.6, turn=-12).part(slab(-1.6, -2, 3.2, 4, 0.3), c.RED)
    body.arm(pen, "#fffaf0", "-4.2,-13.4 -5.2,-10 -2.6,-9.4", width=2.4)
    head = pen.at(0, -18.6, 1.06, -4)
    body.face(head, "calm", "round")
    head.part(cut("3.2,-1.3! 3,-2.5! 0,-2.4 -2.8,-2.7! -3.7,-0.8 -3.1,1.2! -2.1,0.2 -1.7,-1.4! 1,-1.6"), c.LEATHER)
    head.part(cut("-2.7,-2.6! -1.6,-3.9 0.4,-4.2 2.1,-3.7 2.9,-2.5! 0,-2.4"), c.SKIN, shine=0.7)


def alewife(pen: Pen) -> None:
    body.gown(pen, "#c8502c", 3.8, 6.6)
    body.apron(pen, wide=3.6)
    pen.part(cut("-3.4,-14.4! 0.4,-13.2 3.6,-14.4! 3.6,-10.4! -3.4,-10.4!"), c.GREEN)
    pen.mark(spots(0.3, "0.5,-12.6 0.5,-11.8 0.5,-11"), c.LINEN)
    body.arm(pen, c.LINEN, "-3.4,-14.2 -6.4,-11.8 -4,-9.8", width=2.6)
    body.arm(pen, c.LINEN, "3.4,-14 5.4,-12.2 6,-13.6", width=2.6)
    pen.wood(cut("4.7,-18.2! 8,-18.2! 8.3,-14! 4.4,-14!"), c.OCHRE, upright=True)
    pen.mark(band(0.45, "4.7,-15 8,-15; 4.8,-17 7.9,-17"), c.BARK)
    pen.part(union(spots(1.1, "5.2,-18.7 6.4,-19.3 7.5,-18.7"), band(0.8, "7.8,-18 7.9,-16.8")), "#fffdf4")
    head = pen.at(-0.2, -18.2, 1.04, -8)
    body.face(head, "merry")
    body.hair(head, "#d06428")
    head.part(union(cut("2.8,-2.8! 1.4,-5 -2,-5.2 -4.4,-2.8 -3.6,0! -1.4,-2.6"), ellipse(-3.8, -4.2, 1.4)), c.LINEN)


def shepherd(pen: Pen) -> None:
    pen.wood(band(0.85, "5.4,-0.4 5.4,-18 5,-22 6.2,-24.2 8,-23.2 7.6,-21"), c.PALE_WOOD, upright=True)
    body.legs(pen, c.LINEN, width=2)
    pen.folds("-3,-4.4 -1.2,-3.4; -3,-3.2 -1.2,-2.2; 1.2,-4.4 3,-3.4; 1.2,-3.2 3,-2.2")
    body.arm(pen, "#5c8cb0", "2.8,-14 4.2,-12 5.4,-13.4")
    body.tunic(pen, "#5c8cb0", 3.6)
    body.mantle(pen, c.LEATHER)
    head = pen.at(-0.4, -18.4)
    body.face(head, "glad")
    body.locks(head, c.BARK)
    head.part(cut("-4.8,-1! -2.8,-2.8! -1.6,-5.4 1.2,-5.4 2.6,-3! 4.6,-2! 0,-1.7"), c.MOSS)
    lamb = pen.at(-2.6, -9.8)
    lamb.part(band(0.8, "-2.4,1 -2.8,4.2; 1.4,1 1.6,4.2"), c.SOOT)
    lamb.part(union(ellipse(-0.6, 0, 3, 2), spots(1.2, "-3.4,0 -2.4,-1.4 -0.6,-1.7 1,-1.2 -2.2,1.4 1,1.3")), "#fffaf0")
    lamb.part(union(limb(2.4, 1.5, "2.4,-1.3 3.8,-0.4"), gouge(1, "2,-2 0.2,-1")), c.SOOT)
    lamb.mark(spots(0.28, "2.9,-1.4"), c.LINEN)
    lamb.part(ellipse(-0.4, 1.9, 1.2, 0.9), c.SKIN)


def goose_girl(pen: Pen) -> None:
    girl = pen.at(-2.4, 0, 0.9)
    body.gown(girl, "#4c8cdc", 2.6, 5.8)
    body.apron(girl, wide=2.4)
    body.arm(girl, c.LINEN, "2.4,-14 4,-12 6,-11.4", width=2)
    body.arm(girl, c.LINEN, "-2.6,-14 -4.6,-11.6 -2.6,-10", width=2)
    head = girl.at(0, -19, 1.14, 5)
    body.face(head, "glad")
    for x, y in ((-2.2, 5), (-2.5, 3.8), (-2.6, 2.5)):
        head.part(ellipse(x, y, 0.85), c.STRAW)
    body.hair(head, c.STRAW)
    body.kerchief(head.at(-0.2, -0.7), c.RED)
    head.mark(spots(0.3, "-2.4,-2.8 -0.6,-3.9 1.5,-3.7 -3.3,-1"), c.LINEN)
    pen.part(band(0.6, "3,-2.6 3,-0.3! 4,-0.3; 4.8,-2.6 5,-0.3! 6,-0.3"), "#f08c24")
    pen.part(cut("6,-13.2! 8.6,-12.2! 6,-11.5!"), "#f08c24")
    goose = cut("-0.8,-7! 2.6,-6.4 6,-7 7.4,-4.8 5.6,-2.2 1.6,-2.4")
    pen.part(union(goose, limb(2.4, 1.5, "5.8,-6 5.2,-9 5,-12"), ellipse(5.3, -12.4, 1.35, 1.2)), "#fffdf4")
    pen.folds("1.4,-5.4 3.2,-3.8 5.4,-4.6")
    pen.mark(spots(0.28, "5.6,-12.7"))


def washerwoman(pen: Pen) -> None:
    body.gown(pen, c.TEAL, 3.2, 6)
    body.apron(pen, "#cfe0e8")
    body.arm(pen, c.SKIN, "-3,-13.6 -5.8,-11.4 -3.6,-9.8", width=2.1)
    pen.part(spots(1.5, "-3,-13.8"), c.TEAL)
    body.arm(pen, c.SKIN, "3,-13.6 5.4,-15.6 4.8,-20", width=2.1)
    pen.part(spots(1.5, "3.1,-13.8"), c.TEAL)
    head = pen.at(0, -16.6, 0.92)
    body.face(head, "glad", "round")
    body.kerchief(head, c.GOLD)
    pen.part(spots(1.7, "-3,-23 -0.6,-23.7"), "#fffdf4")
    pen.part(spots(1.6, "2.4,-23.2"), "#ec84a0")
    basket = cut("-5.4,-22.8! 5.2,-22.8! 4,-19.9! -4.2,-19.9!")
    pen.part(basket, "#c8903c")
    pen.folds("-5,-21.8 4.8,-21.8; -4.6,-20.8 4.4,-20.8; -2,-22.8 -1.8,-20; 0.4,-22.8 0.4,-20; 2.8,-22.8 2.4,-20")
    pen.part(cut("-5.8,-23.2! -2.8,-23.2! -3.4,-20 -4,-17.8! -6.2,-18.4!"), "#fffdf4")


def fisher(pen: Pen) -> None:
    pen.wood(limb(0.9, 0.5, "-3.4,-8 -5.4,-17 -5.8,-22 -7.2,-24.2"), c.PALE_WOOD, upright=True)
    pen.part(band(0.2, "-7.2,-24.2 -7.3,-17"), c.LINEN)
    pen.part(ellipse(-7.2, -17.4, 0.8, 1.1), c.RED)
    body.legs(pen.at(-0.6, 0), c.BARK, width=2.6)
    smock = body.tunic(pen.at(-0.6, 0), c.LINEN, 3.8, -6)
    pen.at(-0.6, 0).mark(union(*(slab(-6, y, 12, 0.95) for y in (-14.4, -12.4, -10.4, -8.4))) & smock, c.BLUE, 0.9)
    body.arm(pen, c.BLUE, "-3.6,-14 -5.8,-11.2 -4.2,-10.4")
    fish = pen.at(5.6, -9.4)
    fish.part(cut("0,-3.6! -1.8,-6.2! 0,-5.6 1.8,-6.2!"), "#5c9cb0")
    fish.part(cut("0,-4.6 1.8,-0.8 2.1,2.6 0,6.2! -2,2.6 -1.7,-0.8"), "#9cd4dc", shine=0.8)
    fish.folds("-1.7,2.8 0,2.2 1.8,2.8; -1,0.4 0,1 1,0.4; -0.8,-1.2 0,-0.6 0.8,-1.2")
    fish.mark(spots(0.4, "0.5,3.9"))
    body.arm(pen, c.BLUE, "2.6,-14.2 4,-12.8 5.4,-13.6", width=2.2)
    head = pen.at(-0.4, -18.4)
    body.face(head, "merry", "round", c.TANNED)
    body.beard(head, "#e4e0d8", 4.2)
    head.part(cut("-5,0.8! -3.2,-2.6! -2,-5 1.4,-5.2 2.8,-3! 4.6,-2! 0,-1.8 -2.4,-0.8"), c.GOLD)


def beggar(pen: Pen) -> None:
    pen.wood(band(0.9, "-5.4,-0.4 -4,-13; -5.6,-13 -2.4,-13.6"), c.PALE_WOOD, upright=True)
    body.legs(pen, c.SKIN, c.SKIN, 1.5, 1.6)
    hem = "4,-4.6! 2.6,-5.6! 1.6,-3.6! 0,-5.2! -1.6,-3.4! -2.6,-5! -4.4,-3.8!"
    pen.part(cut(f"0,-16.4 3.2,-13.6 3.4,-9 {hem} -4.8,-10 -3.8,-14.8"), "#b09868")
    body.patch(pen, -1.8, -7.4, c.RED)
    body.patch(pen, 1.6, -8, "#5c8cb0")
    body.arm(pen, "#b09868", "2,-13 3.6,-10.6 6,-10.4", width=2)
    pen.wood(cut("3.9,-12.8! 8.5,-12.8! 7.6,-11 4.8,-11"), c.PALE_WOOD)
    body.arm(pen, "#b09868", "-2.8,-13.6 -5.4,-11.4 -4.6,-9", width=2)
    head = pen.at(1, -17.6, turn=10)
    body.face(head, "sad", "long")
    body.hood(head, "#98a090")
    head.part(cut("-1.4,2.4! 1,2.8 2.8,2.2! 2.4,4! 1.6,3.8! 1,5! 0.2,3.9! -0.8,4.2!"), "#c4c0b8")


PAINTERS: list[Painter] = [miller, smith, widow, priest, alewife, shepherd, goose_girl, washerwoman, fisher, beggar]
