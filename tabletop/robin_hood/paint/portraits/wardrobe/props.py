"""What people hold. Each thing is gripped at 0,0."""

from tabletop.paint.colour import lit
from tabletop.paint.shapes import ellipse, ring, slab, star, union
from tabletop.robin_hood.paint.portraits.brush import INK, Brush
from tabletop.robin_hood.paint.portraits.locks import locks, plume
from tabletop.robin_hood.paint.portraits.strokes import beads, strap, stroke, together
from tabletop.robin_hood.paint.portraits.wardrobe.ornaments import (
    GOLD,
    LEATHER,
    LINEN,
    STEEL,
    WOOD,
    blossom,
    jewel,
)


def bow(brush: Brush, colour: str) -> None:
    brush.form(strap(2, "-26,-330 -50,120"), LINEN, ink=0.4, shadow=0.3)
    path = "-28,-342 -2,-250 8,-130 0,0 -6,120"
    brush.form(stroke(19, path, 0.4, 1), colour).line(path, 2, lit(colour, -0.5), 0.5)
    brush.form(strap(23, "4,-72 0,0 -3,62"), LEATHER, folds="-8,-62 16,-68; -8,-54 16,-60; -14,54 10,48", fold_width=4)


def sceptre(brush: Brush, colour: str) -> None:
    brush.form(strap(17, "0,-150 0,120"), LINEN)
    brush.metal(
        union(ellipse(0, -176, 23), ellipse(0, -148, 16, 7), ellipse(0, -203, 7), ellipse(0, -76, 13, 6)), colour
    )
    jewel(brush.at(0, -176, 0.8), "#b82030")


def wheat(brush: Brush, colour: str) -> None:
    for turn, tall in ((-14, 120), (15, 130), (-5, 170), (6, 160)):
        stalk = brush.at(0, 0, turn=turn)
        stalk.form(strap(4, f"0,70 0,{-tall}"), colour, ink=0.6, shadow=0.3)
        rows = range(-tall - 44, -tall + 12, 11)
        stalk.line(
            ";".join(f"{side * 6},{y} {side * 15},{y - 34}" for y in rows for side in (-1, 1)), 1.4, lit(colour, -0.2)
        )
        grains = ";".join(f"0,{y + 10} {side * 6},{y + 1} {side * 8},{y - 9}" for y in rows for side in (-1, 1))
        stalk.form(stroke(8, grains, 0.3), colour, ink=0.6, shadow=0.3)


def _shaft(brush: Brush, colour: str, top: int, width: float = 17) -> None:
    wood = brush.form(strap(width, f"0,{top} 1,{top / 2} 0,120"), colour)
    wood.line(
        f"-3,{top + 10} -1,{top * 0.7} -4,{top * 0.45}; 4,{top * 0.6} 2,{top * 0.4} 4,-40", 1.6, lit(colour, -0.6), 0.5
    )


def staff(brush: Brush, colour: str) -> None:
    brush.form(
        union(
            stroke(25, "-6,-300 2,-220 -2,-120 0,0 0,120", 0.9, 0.9), ellipse(-6, -300, 13), ellipse(10, -196, 8, 11)
        ),
        colour,
        folds="-4,-290 4,-230 0,-170; 2,-150 -4,-100 0,-56",
        fold_width=6,
    )
    brush.form(
        strap(28, "0,-262 1,-238"), LEATHER, folds="-14,-254 14,-256; -14,-246 14,-248", fold_width=3, shadow=0.3
    )


def cane(brush: Brush, colour: str) -> None:
    _shaft(brush, colour, -60)
    brush.form(ellipse(0, -68, 19, 17), colour)


def spear(brush: Brush, colour: str) -> None:
    _shaft(brush, colour, -240, 15)
    brush.metal("0,-346! 19,-276 7,-246! 8,-226! -8,-226! -7,-246! -19,-276", STEEL).line("0,-340 0,-240", 2, INK, 0.5)


def sword(brush: Brush, colour: str) -> None:
    brush.metal("-14,-56! -12,-270 0,-310! 12,-270 14,-56!", "#bcc8d4").line("0,-290 0,-170 0,-60", 4, "#4c5468", 0.6)
    brush.form(strap(17, "0,-56 0,52"), LEATHER)
    brush.metal(
        union(strap(12, "-42,-64 0,-56 42,-64"), ellipse(-42, -64, 8), ellipse(42, -64, 8), ellipse(0, 56, 14)), colour
    )


def axe(brush: Brush, colour: str) -> None:
    _shaft(brush, colour, -250)
    blade = brush.metal("-16,-238! 14,-238 50,-262! 62,-212 48,-160! 30,-196 -16,-204!", STEEL)
    blade.line("46,-254 54,-212 44,-170", 7, "#ffffff", 0.6, 1)


def hammer(brush: Brush, colour: str) -> None:
    _shaft(brush, WOOD, -180)
    brush.metal(slab(-40, -176, 84, 52, 6), colour).line("-28,-172 -28,-128; 32,-172 32,-128", 2.5, INK, 0.5)


def spade(brush: Brush, colour: str) -> None:
    _shaft(brush, WOOD, -170)
    brush.metal("-34,-160! -36,-230 0,-276! 36,-230 34,-160!", colour).line("0,-236 0,-196 0,-160", 9, INK, 0.35, 1.5)


def oar(brush: Brush, colour: str) -> None:
    blade = "-9,120! -9,-140 -26,-200 -28,-300 0,-316 28,-300 26,-200 9,-140 9,120!"
    brush.form(blade, colour, folds="0,-300 0,-220 0,-150", fold_width=8).glaze(
        strap(14, "-30,-272 30,-272"), "#1f8494", 0.8
    )


def eel_spear(brush: Brush, colour: str) -> None:
    _shaft(brush, colour, -210, 14)
    brush.metal(stroke(10, "0,-200 -24,-226 -26,-296; 0,-200 0,-250 0,-310; 0,-200 24,-226 26,-296", 1, 0.2), "#7c8894")


def crook(brush: Brush, colour: str) -> None:
    brush.form(stroke(16, "0,120 0,-100 0,-220 -16,-274 4,-310 38,-296 40,-256 50,-236", 1, 0.7), colour)


def crozier(brush: Brush, colour: str) -> None:
    brush.metal(stroke(15, "0,120 0,-100 0,-220 -18,-268 4,-308 42,-294 42,-258 18,-252 14,-274", 1, 0.8), colour)
    jewel(brush.at(0, -206, 1.1), "#2c8850")


def cross(brush: Brush, colour: str) -> None:
    _shaft(brush, WOOD, -190, 14)
    brush.metal(
        union(
            strap(17, "0,-180 0,-296; -38,-254 38,-254"),
            *(ellipse(x, y, 12) for x, y in ((0, -298), (-38, -254), (38, -254))),
        ),
        colour,
    )
    jewel(brush.at(0, -254), "#7a3c9c")


def pennant(brush: Brush, colour: str) -> None:
    brush.form("4,-290! 34,-284 66,-262! 42,-246! 66,-216! 34,-224 4,-222!", colour, folds="22,-284 26,-254 22,-226")
    _shaft(brush, WOOD, -306, 14)


def switch(brush: Brush, colour: str) -> None:
    """A riding whip."""
    brush.form(stroke(9, "0,70 0,-80 8,-190 36,-236 50,-190", 1.3, 0.3), colour)
    brush.metal(ellipse(0, -56, 9, 7), GOLD)


def broom(brush: Brush, colour: str) -> None:
    _shaft(brush, WOOD, -150, 14)
    locks(brush, colour, "-8,-126 -22,-190 -38,-266; 8,-126 24,-190 42,-266", 18, 9, wave=0.5)
    brush.form(strap(12, "-17,-152 17,-152"), LEATHER, shadow=0.3)


def ladle(brush: Brush, colour: str) -> None:
    _shaft(brush, colour, -140, 14)
    brush.form(ellipse(0, -170, 29, 40), colour).form(
        ellipse(0, -171, 21, 31), lit(colour, -0.2), relief=-1, ink=0.3, shadow=0
    )


def washing_bat(brush: Brush, colour: str) -> None:
    brush.form(
        "-9,80! -9,-66 -32,-96! -34,-216 0,-226 34,-216 32,-96! 9,-66 9,80!",
        colour,
        folds="-14,-206 -14,-110; 14,-206 14,-110",
        fold_width=6,
    )
    for x, y, size in ((-22, -222, 13), (2, -232, 16), (24, -220, 11), (34, -262, 9), (8, -282, 6)):
        brush.form(ellipse(x, y, size), "#e8f2fc", ink=0.4, shadow=0.2)


def tankard(brush: Brush, colour: str) -> None:
    mug = brush.at(-56, -14)
    mug.form(
        "-42,-66! 38,-66! 44,60! 0,66 -48,60!", colour, folds="-22,-62 -24,60; 0,-62 0,62; 20,-62 22,60", fold_width=5
    )
    mug.metal(strap(10, "-44,-40 0,-36 40,-40; -47,36 0,41 43,36"), "#7c8490", 0.3)
    mug.form(
        "-48,-66 -40,-88 -18,-90! 2,-102 22,-90! 42,-82 42,-60 10,-56 -14,-56 -24,-28 -34,-54", "#fcf4dc", shadow=0.5
    )


def drumstick(brush: Brush, colour: str) -> None:
    brush.form(union(strap(15, "0,-70 0,54"), ellipse(-8, 58, 10), ellipse(8, 58, 10)), LINEN)
    meat = brush.form("-12,-52! -22,-84 -40,-126 -26,-168 10,-174 20,-154! 26,-142 42,-136! 34,-98 12,-52!", colour)
    meat.line("-22,-148 -24,-124 -14,-100", 7, "#ffe0a0", 0.6, 2)
    meat.line("12,-170 14,-144 40,-130", 10, "#f4dcb8", 0.95)


def keys(brush: Brush, colour: str) -> None:
    for turn, size in ((-22, 0.85), (20, 0.9), (0, 1)):
        brush.at(0, 0, size, turn).metal(
            union(strap(11, "0,40 0,-170; 0,-162 28,-162; 0,-138 22,-138"), ring(0, 58, 18, 9), ellipse(0, -84, 10, 5)),
            colour,
        )


def purse(brush: Brush, colour: str) -> None:
    brush.form(
        "-10,-40! -44,-76 -44,-122 -14,-148! -26,-174! 0,-166 26,-176! 14,-148! 46,-120 44,-74 10,-40!",
        colour,
        folds="-8,-144 -24,-116 -22,-84; 8,-144 22,-116 20,-84",
    )
    brush.form(strap(7, "-17,-148 17,-148; 10,-148 30,-130"), "#932440", shadow=0.3)


def scroll(brush: Brush, colour: str) -> None:
    page = brush.form("-30,-176! 46,-170! 40,-90 44,-36! -20,-36! -34,-90", colour)
    page.line(";".join(f"-18,{y} 4,{y - 1} 30,{y + 1}" for y in range(-148, -84, 13)), 2.4, INK, 0.55)
    brush.form(strap(20, "-36,-178 52,-172; 0,-40 0,66"), lit(colour, -0.08))
    brush.form(ellipse(18, -66, 14), "#b82c28", shadow=0.3)


def quill(brush: Brush, colour: str) -> None:
    brush.form(stroke(7, "0,-60 0,0 0,74", 1), LINEN)
    plume(brush, colour, "0,-40 2,-110 14,-170 36,-220", 44)


def trumpet(brush: Brush, colour: str) -> None:
    brush.form("4,-190! 62,-186! 62,-82! 34,-98! 4,-80!", "#c4332a").metal(star(34, -142, 20, 4), GOLD, 0.2)
    brush.metal("-6,120! -7,-190 -14,-246 -36,-282! 36,-282! 14,-246 7,-190 6,120!", colour)
    brush.form(ellipse(0, -283, 36, 8), lit(colour, -0.4), relief=-1, shadow=0)


def lute(brush: Brush, colour: str) -> None:
    own = brush.at(0, -8, turn=5)
    belly = own.form("0,10 48,44 74,120 0,210 -74,120 -48,44", colour)
    belly.glaze(ellipse(0, 84, 20), INK, 0.8)
    own.form(strap(26, "0,60 0,-150"), "#6c4428").line(
        ";".join(f"-13,{y} 13,{y}" for y in range(-140, -40, 18)), 2, GOLD
    )
    own.form(stroke(11, ";".join(f"-34,{y} 0,{y} 34,{y}" for y in (-166, -186, -206)), 1, 1), LINEN, shadow=0.3)
    own.form("-14,-148! -19,-214 0,-226 19,-214 14,-148!", colour)
    own.glaze(strap(1.2, "-7,-190 -7,160; 0,-200 0,160; 7,-190 7,160"), LINEN, 0.9)


def lyre(brush: Brush, colour: str) -> None:
    own = brush.at(-44, -40, turn=-4)
    own.form(slab(-56, -110, 112, 270, 34) - slab(-34, -84, 68, 130, 20), colour)
    own.glaze(strap(1.8, ";".join(f"{x},-96 {x * 0.6},150" for x in range(-24, 25, 12))), LINEN)
    own.metal(beads(4, "-24,-97 24,-97", 5), GOLD, 0.2)


def flowers(brush: Brush, colour: str) -> None:
    heads = ((-32, -112), (34, -118), (-14, -158), (22, -164), (2, -118))
    brush.form(strap(5, ";".join(f"0,66 0,-30 {x},{y}" for x, y in heads)), "#4c8438", ink=0.6, shadow=0.3)
    brush.form(
        stroke(19, "0,-44 -26,-70 -52,-80; 0,-44 26,-72 54,-84; 0,-110 4,-160 2,-204"), "#5c9440", ink=0.7, shadow=0.4
    )
    for index, (x, y) in enumerate(heads):
        blossom(brush.at(x, y, turn=index * 17), LINEN if index in (1, 2) else colour, 23, 6)


def rose(brush: Brush, colour: str) -> None:
    brush.form(
        together([strap(6, "0,66 0,-40 4,-120"), stroke(18, "2,-66 22,-84 44,-86; 2,-82 -16,-96 -36,-96")]),
        "#4c8438",
        ink=0.7,
        shadow=0.4,
    )
    brush.form(
        "4,-108 -24,-122 -30,-156! -10,-164 4,-170 20,-164 36,-156! 30,-122",
        colour,
        folds="-28,-154 0,-140 14,-112; 34,-154 14,-146 2,-138; -12,-158 4,-152 18,-160",
        fold_width=7,
    )


def apple(brush: Brush, colour: str) -> None:
    fruit = brush.form("-4,-100! -30,-102 -44,-72 -30,-36 -4,-30 22,-36 36,-72 22,-102", colour)
    fruit.glaze(ellipse(-20, -82, 12, 15), "#f8d060", 0.55, 5)
    brush.form(stroke(5, "-4,-96 -3,-110 2,-120", 1, 1), LEATHER, shadow=0.2)
    brush.form(stroke(16, "0,-110 18,-122 40,-120"), "#5c9440", shadow=0.3)


def cloth_bolt(brush: Brush, colour: str) -> None:
    silk = brush.form("-30,-190! 34,-190! 52,-100 46,0 60,120! -26,120!", colour, folds="22,-180 26,-60 24,100")
    silk.glaze(together(star(x, y, 11, 4) for x, y in ((-6, -160), (36, -130), (-4, -104), (34, -70))), GOLD)
    brush.form(ellipse(-2, -190, 29, 10), lit(colour, 0.3), shadow=0).line("-18,-190 0,-195 14,-190 -2,-187", 2)


def ribbons(brush: Brush, colour: str) -> None:
    _shaft(brush, WOOD, -220, 12)
    for x, dye in ((-34, "#3468b8"), (44, GOLD), (-14, LINEN), (20, colour)):
        brush.form(
            stroke(12, f"0,-214 {x * 0.8},-190 {x * 0.6},-146 {x * 1.1},-110 {x * 0.9},-70", 0.5, 0.8),
            dye,
            ink=0.7,
            shadow=0.4,
        )
    brush.metal(ellipse(0, -222, 12), GOLD)


def withies(brush: Brush, colour: str) -> None:
    for tip in (-34, 44, -16, 26, 4):
        brush.form(
            stroke(7, f"{-tip / 3},110 0,0 {tip * 0.4},-150 {tip},{-270 + abs(tip)}", 1, 0.3),
            colour,
            ink=0.7,
            shadow=0.3,
        )


def arrow(brush: Brush, colour: str) -> None:
    _shaft(brush, WOOD, -220, 8)
    brush.form(
        "0,-130! -19,-152! -18,-216! 0,-200! 18,-216! 19,-152!",
        colour,
        folds="0,-200 0,-130; -17,-176 0,-158; 17,-176 0,-158",
        fold_width=4,
    )


def bowl(brush: Brush, colour: str) -> None:
    brush.form("-70,-84! -50,-42 -8,-28 34,-42 54,-84!", colour)
    brush.form(ellipse(-8, -84, 62, 13), lit(colour, -0.3), relief=-1, shadow=0)
    brush.metal(ellipse(-2, -81, 13, 6), STEEL, 0.2)


def darning(brush: Brush, colour: str) -> None:
    sock = brush.form(
        "-20,70! -20,-60 -26,-104 -4,-130 40,-150 60,-136 52,-112 22,-88 20,70!",
        colour,
        folds="-10,-50 -10,-90; 8,-50 8,-84",
        fold_width=6,
    )
    sock.line("-22,-112 -2,-96; -16,-120 4,-104; -10,-126 10,-110; -20,-100 -2,-124; -12,-94 6,-118", 3, "#b83430")
    brush.metal(stroke(4, "-6,-112 -22,-150 -34,-180", 1), STEEL, 0.2)
    brush.line("-32,-176 -50,-150 -36,-120 -14,-108", 2, "#b83430")


def hobby_horse(brush: Brush, colour: str) -> None:
    _shaft(brush, WOOD, -110, 14)
    locks(brush, "#c4332a", "-4,-204 -26,-200 -42,-176; -16,-130 -32,-120 -38,-96", 9, 13)
    horse = brush.form(
        "-22,-100! -24,-160 -10,-196! -6,-224! 10,-200! 36,-182 62,-152 50,-132 22,-146! 20,-100!", colour
    )
    horse.glaze(together([ellipse(18, -176, 4.5), ellipse(52, -150, 2.5)]), INK)
    horse.line("44,-176 38,-156 32,-138; 38,-156 4,-152 -22,-140", 5, "#c4332a")
