"""Carts and ships, all heading right, and the bell that travels by both."""

import math
from typing import Literal

from tabletop.paint.colour import lit
from tabletop.paint.shapes import ellipse, ring, slab, star, union
from tabletop.robin_hood.paint.portraits.brush import INK, Brush
from tabletop.robin_hood.paint.portraits.strokes import beads, strap, stroke
from tabletop.robin_hood.paint.portraits.wardrobe.ornaments import GOLD, LINEN, WOOD
from tabletop.robin_hood.paint.scenes.kit.subject import drawn
from tabletop.robin_hood.paint.scenes.subjects.camp import BARK, IRON

Load = Literal["", "sacks", "bars", "shut", "bell", "chest", "goods"]


def _wheel(brush: Brush, x: float, radius: float, colour: str) -> None:
    turns = [step * math.pi / 5 + 0.2 for step in range(5)]
    ends = [(radius * math.cos(turn), radius * math.sin(turn)) for turn in turns]
    spokes = ";".join(f"{x - right},{-radius - down} {x + right},{-radius + down}" for right, down in ends)
    brush.form(strap(4.5, spokes), colour, shadow=0.4)
    brush.form(ring(x, -radius, radius - 3, 9), colour, shadow=0.4).glaze(ring(x, -radius, radius + 1, 4), IRON)
    brush.metal(ellipse(x, -radius, 8), IRON, 0.3)


def _bell(brush: Brush) -> None:
    """Hanging from 0,0."""
    brush.metal(union(ring(0, 8, 8, 5), ellipse(6, 112, 9)), "#a87830")
    body = brush.metal("0,14 24,22 32,56 40,86 54,104! 0,110 -54,104! -40,86 -32,56 -24,22", "#d8a440")
    body.line("-28,36 0,40 28,36; -40,84 0,90 40,84; -46,94 0,100 46,94", 2, alpha=0.5)


@drawn(-125, -125, 125, 125)
def bell(brush: Brush, swing: float = 0) -> None:
    _bell(brush.at(0, 0, turn=swing))


@drawn(-150, -330, 150, 4)
def three_oars(brush: Brush) -> None:
    """They cross at 0,-250."""
    for turn, shade in ((3, -0.3), (25, 0), (-25, -0.08)):
        oar = brush.at(0, -250, turn=turn)
        oar.form(
            union(strap(9, f"0,0 0,{250 / math.cos(math.radians(turn))}"), slab(-11, -76, 22, 66, 9)), lit(WOOD, shade)
        )
    brush.form(strap(5, "-11,-254 11,-254; -12,-247 12,-247; 0,-247 0,-226"), "#d8b878")


@drawn(-165, -300, 290, 4)
def cart(brush: Brush, load: Load = "") -> None:
    for x in (-72, 104):
        _wheel(brush.at(0, -5), x, 44, "#4c3828")
    brush.form(strap(7, "120,-76 280,-104"), BARK)
    if load == "sacks":
        for x, y in (
            (-96, -118),
            (-32, -120),
            (32, -118),
            (96, -120),
            (-64, -156),
            (2, -158),
            (66, -155),
            (-28, -192),
            (38, -190),
        ):
            brush.form(
                slab(x - 36, y - 22, 72, 44, 19),
                "#f0e6cc",
                folds=f"{x + 32},{y} {x + 14},{y - 9}; {x + 32},{y} {x + 12},{y + 8}",
                fold_width=3,
            )
    elif load == "bars":
        brush.form(strap(5, ";".join(f"{x},-90 {x},-250" for x in (-130, -98, -66, -34, 46, 72, 102, 132))), IRON)
        brush.form(slab(-146, -262, 292, 16, 3), BARK)
    elif load == "shut":
        box = brush.form(
            "-140,-84! -140,-216! 0,-244 140,-216! 140,-84!",
            "#8c3430",
            folds=";".join(f"{x},-236 {x},-86" for x in range(-112, 140, 28)),
            fold_width=3,
        )
        box.metal(strap(8, "-140,-196 140,-196; -84,-240 -84,-84; 84,-240 84,-84"), IRON).glaze(
            beads(2, "-132,-196 132,-196", 16), GOLD
        )
        brush.metal(star(0, -150, 30, 4), GOLD)
        brush.form(strap(13, "-150,-214 0,-246 150,-214"), BARK)
    elif load == "bell":
        _bell(brush.at(0, -236, 1.25))
        brush.form(strap(4, "-110,-100 0,-226! 110,-100"), "#d8b878")
    elif load == "chest":
        brush.form("-66,-90! -66,-160 -50,-184 50,-184 66,-160 66,-90!", "#3c5080").metal(
            strap(8, "-40,-190 -40,-90; 40,-190 40,-90; -70,-152 70,-152"), GOLD
        )
    elif load == "goods":
        brush.form(strap(7, "40,-100 50,-210; 90,-100 96,-170; 46,-164 96,-160; 48,-190 70,-188"), WOOD)
        for x, y, colour in ((-84, -130, "#b05048"), (-10, -128, "#d8c8a0"), (-50, -170, "#6c88b0")):
            brush.form(
                ellipse(x, y, 48, 30), colour, folds=f"{x - 12},{y - 28} {x - 16},{y} {x - 12},{y + 28}", fold_width=4
            )
    top = -92 if load in ("shut", "bars") else -114
    brush.form(
        slab(-144, top, 288, -66 - top, 3),
        "#a07444",
        folds="-140,-98 0,-99 140,-98; -140,-82 0,-83 140,-82",
        fold_width=3,
    )
    brush.form(strap(8, ";".join(f"{x},{top - 5} {x},-66" for x in (-136, 0, 136))), BARK, shadow=0.4)
    for x in (-88, 88):
        _wheel(brush, x, 48, WOOD)


@drawn(-760, -1020, 800, 8)
def longship(brush: Brush, sail: bool = True) -> None:
    brush.line("0,-960 -620,-250; 0,-960 630,-260", 5)
    brush.form(strap(22, "0,-60 0,-1000"), BARK)
    if sail:
        cloth = brush.form("-330,-900! 310,-920! 380,-620 330,-310! 20,-340 -300,-290! -270,-600", LINEN)
        cloth.glaze(
            strap(66, ";".join(f"{x},-930 {x + 62},-610 {x + 22},-280" for x in range(-290, 320, 134))), "#b83430", 0.9
        )
        for x, y in ((-150, -520), (170, -760)):
            cloth.form(slab(x, y, 84, 76), "#c8a868", shadow=0.2)
    else:
        brush.form(stroke(70, "-330,-876 0,-880 310,-896", 0.5, 0.5), LINEN).glaze(
            beads(36, "-280,-876 270,-892", 5), "#b83430", 0.9
        )
    brush.form(strap(18, "-360,-902 340,-924"), BARK)
    tar = "#443c44"
    brush.form(stroke(62, "-500,-80 -640,-220 -660,-390 -600,-450 -570,-400 -606,-380", 1.2, 0.3), tar)
    brush.form("590,-330! 556,-380! 600,-400! 572,-460! 618,-466! 610,-530! 660,-510!", "#b83430")
    brush.form(stroke(70, "490,-70 626,-210 636,-380 670,-480", 1.4, 0.8), tar)
    head = brush.form(
        "636,-500 690,-532 730,-506 792,-500! 786,-472! 724,-468! 774,-436! 756,-420! 680,-440 640,-440", tar
    )
    head.glaze(ellipse(702, -500, 11), GOLD)
    brush.glaze("732,-470! 742,-452! 750,-471! 762,-454! 770,-472!", LINEN)
    strakes = ";".join(
        f"{-600 + step * 30},{-200 + step * 44} -300,{-118 + step * 28} 300,{-118 + step * 28} "
        f"{600 - step * 30},{-200 + step * 44}"
        for step in (1, 2, 3)
    )
    brush.form(
        "-630,-230! -420,-150 0,-128 420,-150 630,-230! 570,-80 460,0! -460,0! -570,-80",
        tar,
        folds=strakes,
        fold_width=9,
    )
    for index, x in enumerate(range(-420, 430, 84)):
        rail = -124 - (x / 420) ** 2 * 22
        brush.form(ellipse(x, rail, 39), (GOLD, "#b83430", LINEN, "#3468b8")[index % 4], relief=0.5).glaze(
            ellipse(x, rail, 10), INK, 0.8
        )


@drawn(-330, -700, 350, 6)
def herring_boat(brush: Brush) -> None:
    brush.form(strap(15, "0,-60 0,-690"), BARK)
    brush.form(
        "-170,-620! 190,-640! 260,-440 200,-240! 30,-266 -150,-230! -110,-430",
        LINEN,
        folds="-50,-620 0,-440 -30,-260; 80,-630 140,-440 100,-260",
        fold_width=20,
    )
    brush.form(slab(-210, -226, 100, 130, 26), "#d0a060").line("-210,-196 -110,-196; -210,-140 -110,-140", 9)
    brush.form(
        "-320,-170! -160,-116 160,-116 340,-190! 280,-60 200,0! -220,0! -290,-70",
        BARK,
        folds="-290,-110 0,-76 300,-120; -260,-56 0,-38 260,-60",
    )
