"""Discs, cubes, seals and markers, each about 20 across and drawn about 0,0."""

from tabletop.paint.colour import Colour, lit, rgb
from tabletop.paint.paths import band, cut, gouge, limb, spots
from tabletop.paint.shapes import Shape, around, blob, ellipse, mirrored, placed, ring, slab, star, union
from tabletop.robin_hood.paint.pieces import palette as c
from tabletop.robin_hood.paint.pieces.pen import INK, Pen
from tabletop.robin_hood.paint.pieces.things import items

RAVEN = union(
    cut("7.4,-3.6! 4.4,-4.8! 2.6,-5.8 0.6,-4.6 -1,-2 -4,1 -7.4,4.6! -2.6,3.2 1,3 3.6,0.4 4.4,-2.8!"),
    band(0.7, "-0.4,2.6 -0.4,5.6! 0.8,5.6; 1.6,2.4 2,5.6! 3.2,5.6"),
) - spots(0.5, "3,-4.2")
ARROW = cut("0,-7.4! 3.3,-2.2! 0.8,-2.8! 0.8,2! 2.6,3.8! 2.6,7! 0,5.2! -2.6,7! -2.6,3.8! -0.8,2! -0.8,-2.8! -3.3,-2.2!")
STAFF = slab(-1.2, -7.6, 2.4, 15.2, 0.6)
BINDING = band(0.4, "-2,-5.6 2,-5.6; -2,5.6 2,5.6; -2,-1.8 2,-0.8; -2,-0.5 2,0.5; -2,0.8 2,1.8")
SWORD = union(cut("-1.4,2.4! -1.4,-5! 0,-7.6! 1.4,-5! 1.4,2.4!"), band(1.5, "-3.6,2.6 3.6,2.6; 0,3 0,6.4"))
TOWER = mirrored(
    cut("0,-5.6! 1,-5.6! 1,-4! 2.3,-4! 2.3,-5.6! 4.2,-5.6! 4.2,-2! 3,-1! 3.8,5.4! 1.3,5.4! 1.2,2.4 0,1.4!")
)
HORSE_HEAD = cut("-4.6,5.4! -4.4,-0.6 -1.6,-4.6! -1,-6.8! 0.6,-4.8! 3,-3 6,0.6! 4.6,2.2! 1,0.6! 1.6,3 3.4,5.4!")
DISCS: dict[str, tuple[str, Shape]] = {
    "robin": (c.OUTLAWS["robin"], placed(ARROW, 0, 0, turn=45)),
    "marian": (c.OUTLAWS["marian"], placed(RAVEN, 0, 0, 0.92)),
    "john": (c.OUTLAWS["john"], placed(STAFF - BINDING, 0, 0, turn=-45)),
    "will": (c.OUTLAWS["will"], SWORD),
    "red": ("#cc362c", TOWER),
    "violet": (c.VIOLET, HORSE_HEAD - spots(0.6, "1.2,-2.2")),
    "white": ("#f4eedc", spots(1.8, "-2.7,-2.7 2.7,-2.7 -2.7,2.7 2.7,2.7")),
    "grey": (c.GREY, spots(2.7, "0,0")),
}

LION_FACE = cut("0,-2.8 2.5,-2 2.6,0.6 1.4,3 0,3.4 -1.4,3 -2.6,0.6 -2.5,-2")
LION = union(
    around(cut("-1.5,-3! -0.8,-4.8 0.5,-5.8! 1.6,-3!"), 11) - LION_FACE.buffer(0.45),
    LION_FACE - mirrored(union(gouge(0.8, "0.6,-0.5 2,-1.1"), cut("0,0.6! 1,0.6! 0,1.8!"), band(0.3, "0,1.7 1.1,2.3"))),
)
EAGLE = union(
    mirrored(cut("0,-2! 2,-1.6 5.4,-5! 5.8,-2! 4.8,-1.8! 5.6,0! 4.2,0! 4.4,1.8! 1.4,1! 1,2.6! 2.4,4.6! 0,5.4!")),
    cut("-1.1,-1! -1.2,-4.2 0.4,-5.2 2,-4.6 2.6,-3.4! 1,-3.4! 1.1,-1!"),
)
WAXES = ("#c0342c", "#3468b8", "#3c8c44", "#c07c1c")


def disc(pen: Pen, colour: Colour, emblem: Shape) -> None:
    pen.wood(union(ellipse(0, 1.3, 9.4), ellipse(0, 0, 9.4)), lit(colour, -0.4), upright=True)
    pen.cast(ellipse(0, 0, 9.4), colour, 0.35, "wood")
    pale = float(rgb(colour) @ rgb((0.3, 0.6, 0.1))) > 135
    pen.mark(ring(0, 0, 8.1, 0.25), lit(colour, -0.5), 0.5)
    pen.mark(placed(emblem, 0.25, 0.3), lit(colour, 0.5 if pale else -0.6))
    pen.mark(emblem, lit(colour, -0.82) if pale else c.LINEN)


def cube(pen: Pen, colour: Colour, crossed: bool) -> None:
    top = cut("0,-9.4! 8.4,-5! 0,-0.6! -8.4,-5!")
    left = cut("-8.4,-5! 0,-0.6! 0,9.4! -8.4,5!")
    for side, shade in ((left, 0), (placed(left, 0, 0, flip=True), 0.26), (top, -0.3)):
        pen.cast(side, lit(colour, -shade), 0.25, "wood")
    if crossed:
        pen.mark(mirrored(band(1.2, "2.2,0.8 6.2,3.6; 6.2,-1.4 2.2,5.8; -3.4,-6.6 3.4,-3.4")), lit(colour, -0.8))


def red_cube(pen: Pen) -> None:
    """Spotted, so that it is told from the others without its colour."""
    cube(pen, c.RED, crossed=False)
    pen.mark(union(mirrored(ellipse(4.2, 2.2, 1.6, 2)), ellipse(0, -5, 2.4, 1.4)), c.LINEN)


def seal(pen: Pen, beast: Shape, number: int) -> None:
    wax = WAXES[number - 1]
    pen.cast(union(blob(pen.sheet.chance, 0, 0, 9.4, 9.4, 0.05), spots(2, "6,6.2 -7.4,-3.6")), wax, 0.6)
    pen.cast(ellipse(0, 0, 7.7), lit(wax, -0.25), -0.35)
    pen.mark(placed(beast, 0, -1.9, 0.9), "#ffe8a8")
    for pip in range(number):
        pen.part(placed(ellipse(0, 8.6, 1.2), 0, -3, turn=(pip - (number - 1) / 2) * 20), "#fffaf0")


def seal_empty(pen: Pen) -> None:
    pen.cast(ellipse(0, 0, 9.4), "#94783c")
    pen.cast(ellipse(0, 0, 8.6), "#281c14", -0.8)
    pen.mark(union(ring(0, 0, 6, 0.25), star(0, 0, 2.2, 4)), "#94783c", 0.45)


def hourglass(pen: Pen, spent: bool) -> None:
    glass = mirrored(cut("0,-8! 4.6,-8! 4.2,-3.6 0.8,0! 4.2,3.6 4.6,8! 0,8!"))
    timber = "#787068" if spent else "#c89044"
    pen.part(glass, "#84949c" if spent else "#d4ecec", shine=0.8)
    sand = (
        slab(-5, 4.4, 10, 4)
        if spent
        else union(slab(-5, -5.6, 10, 5.6), cut("-4,8! 0,5! 4,8!"), slab(-0.25, 0, 0.5, 6))
    )
    pen.mark(sand & glass.buffer(-0.4), "#585058" if spent else "#dc442c")
    pen.mark(gouge(0.7, "-3.4,-7 -3.1,-4.4 -2,-2.6"), "#ffffff", 0.7)
    pen.wood(mirrored(band(1.1, "5.8,-8 5.8,8")), timber, upright=True)
    pen.wood(union(slab(-7.2, -9.6, 14.4, 2.1, 0.7), slab(-7.2, 7.5, 14.4, 2.1, 0.7)), timber)


def medal(pen: Pen, enamel: Colour, metal: Colour = c.GOLD) -> None:
    pen.cast(ellipse(0, 0, 9.5), metal, 0.35)
    pen.cast(ellipse(0, 0, 8), enamel, -0.35)


def question(pen: Pen, seen: bool) -> None:
    medal(pen, *(("#586464", "#8c8c80") if seen else (c.TEAL, c.GOLD)))
    hook = union(band(2.2, "-2.9,-2.8 -1.8,-4.8 0.6,-5.2 2.8,-3.6 2.2,-1.2 0.2,0.4 0,1.6"), spots(1.4, "0,5"))
    pen.mark(placed(hook, 0.3, 0.4), INK, 0.5)
    pen.mark(hook, "#a8b0a8" if seen else "#fff8e0")


def fight(pen: Pen) -> None:
    medal(pen, "#a82824")
    for turn in (-45, 45):
        items.blade(pen.at(0, 0, 0.78, turn))


def raven(pen: Pen) -> None:
    # Black on a dark panel would vanish, so the bird perches before the moon.
    pen.part(ellipse(0, 0, 8.6), "#f4e4b0")
    bird = pen.at(0, 0, 1.3)
    bird.part(RAVEN, "#343450", shine=0.35)
    bird.mark(gouge(0.4, "1.4,-2 0.6,0.8 -3.6,2.4; 0,-1.2 -1,0.4 -3,1.2"), "#8c9cd0")


def lead(pen: Pen) -> None:
    pen.cast(cut("0,10! -4.4,3.6 -7,-2.6 -4.8,-8 0,-9.8 4.8,-8 7,-2.6 4.4,3.6"), c.GOLD, 0.5)
    pen.cast(ellipse(0, -2.8, 4.7), "#8f2f24", -0.3)
    pen.mark(star(0, -2.8, 4.2, 4, 0.36), "#fff8e0")


def chains(pen: Pen) -> None:
    for x, y in ((-4.4, -3), (4.4, -3), (-2.2, -6.2), (2.2, -6.2)):
        pen.part(ring(x, y, 1.8, 1.1), c.STEEL, shine=0.7)
    for x in (-5, 5):
        pen.cast(union(ring(x, 4.4, 3.5, 1.9), slab(x - 1.8, -1.4, 3.6, 2.8, 0.5)), "#a8b4c0")
        pen.mark(spots(0.5, f"{x},0"))


def eye(pen: Pen) -> None:
    pen.part(
        union(*(placed(cut("-1.2,-6! 0,-10.6! 1.2,-6!"), 0, 2.6, turn=turn) for turn in range(-56, 57, 28))), c.GOLD
    )
    almond = cut("-9.4,2! -4.6,-2.4 0,-3.4 4.6,-2.4 9.4,2! 4.6,6.2 0,7.2 -4.6,6.2")
    pen.part(almond.buffer(0.6), c.OCHRE)
    pen.part(almond.buffer(-0.3), "#fffaf0")
    pen.part(ellipse(0, 1.8, 4.2), "#d8581c")
    pen.mark(spots(2.1, "0,1.8"))
    pen.mark(spots(0.9, "-1.4,0.3"), "#ffffff")


def oak_leaf(pen: Pen, colour: Colour = "#6cb044") -> None:
    """An upright leaf 18 long, with its stalk at 0,0."""
    lobes = limb(2, 2.9, "0,-3.6 2.2,-5.6; 0,-6.4 3.8,-9.4; 0,-10 3.2,-13.4; 0,-12 0,-16.6")
    pen.part(
        union(mirrored(union(lobes, band(3, "0,-5 0,-14"))).buffer(0.4).buffer(-0.4), band(0.8, "0,0 0,-4")), colour
    )
    veins = gouge(0.45, "0,0 0,-16.6; 0,-3.8 2.2,-5.8; 0,-6.4 3.8,-9.4; 0,-10 3.2,-13.4")
    pen.mark(mirrored(veins), lit(colour, -0.5))


def leaf(pen: Pen) -> None:
    oak_leaf(pen.at(-6.4, 7.6, 1.2, 40))


def ladder(pen: Pen) -> None:
    pen = pen.at(0, 0, turn=12)
    pen.wood(union(*(band(1.5, f"-5,{y} 5,{y}") for y in (-6, -2, 2, 6))), c.PALE_WOOD)
    pen.wood(mirrored(band(1.8, "3.6,-9 4.2,9")), "#c88c48", upright=True)


def hope(pen: Pen) -> None:
    pen.part(placed(around(cut("-1.6,-5! 0,-8.4! 1.6,-5!"), 8), 0, 0, turn=22.5), "#f08c24")
    pen.part(around(cut("-1.7,-5! 0,-10! 1.7,-5!"), 8), c.GOLD)
    pen.part(ellipse(0, 0, 5.6), "#ffdc58")
    pen.mark(mirrored(spots(1, "3.2,1.2")), "#f08c4c", 0.6)
    pen.mark(mirrored(gouge(0.7, "1,-0.6 2,-1.6 3,-0.6; -2,1.8 0,3 2,1.8")), c.LEATHER)
