"""Horses, birds and a cat, all facing right."""

from tabletop.paint.colour import lit
from tabletop.paint.paths import limb
from tabletop.paint.shapes import ellipse, swept, union
from tabletop.robin_hood.paint.portraits.brush import INK, Brush
from tabletop.robin_hood.paint.portraits.strokes import area, beads, strap, stroke
from tabletop.robin_hood.paint.scenes.kit.subject import drawn

SADDLE = 2, -142
BAY, GREY, BLACK = "#94582c", "#c0bcc0", "#48424e"
BEAK = "#f09428"
_STANDING = ((-52, -68, -50, -62), (-42, -54, -50, -46), (44, 46, -46, 44), (36, 32, -46, 31))
_WALKING = ((-52, -76, -52, -82), (-42, -42, -50, -22), (44, 62, -50, 62), (36, 24, -46, 12))
"""For each leg, the nearer first: where it leaves the body, its knee, and where its hoof is."""


@drawn(-125, -205, 140, 6)
def horse(brush: Brush, coat: str = BAY, cloth: str = "", walking: bool = True, thin: bool = False) -> None:
    mane = lit(coat, -0.62)
    brush.form(
        stroke(22, "-68,-128 -92,-116 -98,-80 -106,-42", 0.4, 0.2),
        mane,
        folds="-84,-120 -96,-84 -102,-52; -82,-112 -90,-84 -98,-56",
        fold_width=3,
    )
    legs = []
    for top, knee_x, knee_y, hoof in _WALKING if walking else _STANDING:
        joints = [
            (top, -104),
            ((top * 2 + knee_x) / 3 + (5 if top < 0 else 0), -76),
            (knee_x, knee_y),
            (hoof, -17),
            (hoof + 2, -8),
        ]
        legs.append(union(*swept(joints, (40 if top < 0 else 28, 23 if top < 0 else 18, 12, 8.5, 12), 4)))
        brush.form(f"{hoof - 4},-9! {hoof + 8},-9! {hoof + 11},0! {hoof - 5},0!", "#38302c", shadow=0)
    for far_leg in legs[1::2]:
        brush.form(far_leg, lit(coat, -0.28), shadow=0)
    belly = "20,-88 -16,-94 -40,-100" if thin else "20,-76 -16,-76 -44,-86"
    body = area(f"-76,-116 -56,-140 -10,-133 26,-142 52,-170 82,-186 94,-160 76,-136 64,-104 50,-84 {belly} -68,-92")
    ribs = "; -12,-122 -8,-110 -12,-98; 0,-122 4,-108 0,-96; 12,-122 16,-108 12,-94" * thin
    brush.form(
        union(body, *legs[::2]).buffer(2).buffer(-2),
        coat,
        folds="-36,-124 -28,-104 -38,-84; 34,-126 26,-104 32,-84" + ribs,
        fold_width=4,
    )
    brush.form("80,-184! 79,-202! 90,-186!", coat)
    head = brush.form("76,-176 88,-189 104,-178 118,-156 130,-140 125,-129 113,-131 98,-146 82,-154", coat)
    head.glaze(ellipse(124, -135, 11), lit(coat, -0.45), 0.7, 4)
    head.glaze(union(ellipse(100, -168, 2.7), ellipse(124, -141, 1.8)), INK)
    head.glaze(ellipse(99.3, -169, 0.9), "#ffffff")
    brush.form(
        "96,-180! 84,-192 56,-182 34,-156 18,-138! 34,-140! 38,-148! 48,-148! 52,-160! 62,-160! 66,-172! 78,-174", mane
    )
    brush.form(
        strap(2.4, "86,-184 92,-164 100,-146; 118,-155 108,-136; 90,-168 114,-146; 112,-137 76,-134 36,-150"),
        "#6c2c20",
        ink=0.5,
        shadow=0.3,
    )
    if cloth:
        blanket = brush.form(
            "-32,-137! 0,-135 28,-143! 30,-94! 0,-88 -34,-94!",
            cloth,
            folds="-18,-128 -20,-96; 16,-128 18,-96",
            fold_width=4,
        )
        blanket.glaze(strap(4, "-34,-97 0,-91 30,-97"), "#e2b040")
        brush.form("-24,-150! -14,-140 14,-142 24,-153! 24,-130 0,-122 -24,-130", "#6c4428")


@drawn(-42, -78, 48, 3)
def goose(brush: Brush, plumage: str = "#faf6ec", head: str = "", neck: float = 1) -> None:
    brush.form(strap(2.2, "-4,-18 -5,-1! 3,0!; 5,-18 7,-2! 14,-1!"), BEAK, shadow=0)
    top = -36 - 30 * neck
    body = area("-38,-42! -20,-38 4,-40 22,-34 20,-19 2,-12 -20,-18")
    brush.form(union(body, limb(14, 8, f"15,-30 20,{(top - 34) / 2} 19,{top}")).buffer(2).buffer(-2), plumage)
    brush.form(
        "10,-33 -8,-37 -29,-35! -14,-23 4,-22",
        lit(plumage, -0.07),
        folds="-24,-33 -10,-30 0,-30; -17,-27 -6,-25",
        fold_width=2,
        shadow=0.4,
    )
    brush.form(f"27,{top - 4}! 40,{top + 2}! 27,{top + 3}!", BEAK, shadow=0)
    brush.form(ellipse(22, top - 1, 7.5, 6), head or plumage, shadow=0, ink=0.7).glaze(ellipse(24, top - 2.5, 1.3), INK)


@drawn(-14, -15, 12, 1)
def songbird(brush: Brush, breast: str = "#e8682c", speckled: bool = False) -> None:
    brush.line("-1,-3 -1,0; 1.5,-3 2,0", 0.6)
    brush.form("7,-11! 10.5,-9.8! 7,-9!", "#d8a838", shadow=0)
    body = brush.form("-13,-10! -5,-9 0,-11 3,-13.6 7,-12 7,-7 3,-3 -3,-3.4 -7,-7", "#8c6844")
    body.glaze(ellipse(4.5, -6, 4.4, 4.6), breast, 1, 1)
    if speckled:
        body.glaze(
            union(*(beads(0.36, f"{x},-8.4 {x - 0.4},-6 {x - 2},-3.6", 4).buffer(0) for x in (3, 4.6, 6.2))), INK, 0.8
        )
    body.form("1,-9 -4,-9 -8,-7! -3,-5 0.6,-6", "#6c4c34", shadow=0.3)
    body.glaze(ellipse(5, -11.3, 0.7), INK)


@drawn(-44, -68, 34, 2)
def cockerel(brush: Brush) -> None:
    for index, end in enumerate(("-30,-22 -36,-12", "-32,-36 -40,-24", "-26,-50 -40,-40", "-20,-58 -34,-54")):
        brush.form(stroke(7, f"-8,-24 -17,{-32 - index * 4} {end}", 0.6), ("#1c4c4c", "#28345c")[index % 2], shadow=0.3)
    brush.form(strap(1.8, "-2,-14 -3,-1! 3,0!; 4,-14 5,-1! 11,0!"), "#e2b040", shadow=0)
    brush.form("-15,-30 0,-31 14,-38 18,-24 8,-12 -8,-14", "#a04020").form(
        "8,-27 -4,-29 -14,-22! -2,-16", "#5c2c24", shadow=0.3
    )
    brush.form(
        union(ellipse(8, -58, 3), ellipse(11, -61, 3), ellipse(15, -62, 3), ellipse(20, -47, 2.4, 4)),
        "#dc2c24",
        shadow=0,
    )
    brush.form("18,-57! 27,-62! 20,-54! 28,-53! 19,-51!", "#f0c040", shadow=0)
    brush.form("2,-30! 7,-42 10,-56 18,-58 19,-46 19,-28! 14,-32! 11,-26! 7,-31!", "#e8a034", shadow=0.3).glaze(
        ellipse(15, -55, 1), INK
    )


@drawn(-26, -34, 16, 1)
def squirrel(brush: Brush) -> None:
    fur = "#c0642c"
    brush.form(
        stroke(12, "-4,-3 -13,-10 -12,-24 -22,-27", 0.4, 0.4),
        lit(fur, 0.1),
        folds="-8,-6 -14,-14 -14,-25",
        fold_width=2,
    )
    brush.form("-7,0! -7,-10 0,-19 6,-16 6,-5 10,0!", fur).glaze(ellipse(5, -9, 3, 7), "#f8e8c8")
    brush.form("0,-20 0,-30! 4,-25 8,-24 13,-19! 8,-16 3,-16", fur).glaze(ellipse(7.4, -21.4, 1), INK)
    brush.form(strap(2.4, "2,-13 6,-11 9,-13"), fur, shadow=0.3)


@drawn(-36, -54, 26, 2)
def cat(brush: Brush, floury: bool = False) -> None:
    """A floury one is sneezing, and her head is coming out black."""
    black = "#403a4c"
    fur = "#f0ece4" if floury else black
    brush.form(limb(5, 3.6, "-10,-3 -24,-5 -29,-17 -25,-29 -29,-35"), fur)
    body = brush.form(
        "-16,-2 -17,-14 -7,-27 2,-35 13,-30 14,-14 13,0! -10,0", fur, folds="-9,-17 -1,-13 0,-2", fold_width=2
    )
    if floury:
        body.glaze(ellipse(7, -32, 11, 8), black, 0.85, 9)
    for leg in (5, 11):
        brush.form(union(strap(4.6, f"{leg},-17 {leg},-2"), ellipse(leg + 1, -1.6, 3.4, 2.2)), fur, shadow=0.3, ink=0.6)
    head = brush.at(8, -37, turn=12 if floury else -5)
    for side in (-1, 1):
        head.form(f"{side * 2},-7! {side * 9.5},-15! {side * 10},-2!", fur, shadow=0).glaze(
            f"{side * 5},-7! {side * 8.6},-12! {side * 8.6},-5!", "#d8908c"
        )
    face = head.form("0,-8.6 8,-6 11.4,2 6,7.4 0,8.6 -6,7.4 -11.4,2 -8,-6", black, shadow=0.5)
    if floury:
        face.glaze(ellipse(-2, -9, 10, 4), fur, 0.9, 3)
    for side in (-1, 1):
        x = 1 + side * 4.4
        if floury:
            head.line(f"{x + side * 2.4},-2.6 {x - side * 2},-0.6! {x + side * 2.4},0.6", 1, "#f0ece4")
        else:
            head.glaze(ellipse(x, -1, 2.6, 2.1), "#d0d848")
            head.glaze(ellipse(x + 0.3, -1, 0.8, 1.9), "#100c10")
        head.line(
            f"{1 + side * 3},4 {side * 10},3 {side * 17},3.6; {1 + side * 3},4.6 {side * 10},5.4 {side * 16},7.6",
            0.4,
            "#d8d0d0",
        )
    head.glaze("-0.4,2! 2.4,2! 1,3.8!", "#e8909c")
    if floury:
        head.glaze(ellipse(1, 6, 1.8, 1.5), "#e8788c")
