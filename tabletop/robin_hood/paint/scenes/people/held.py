"""What figures hold, each gripped at 0,0, in the portraits' units."""

from functools import partial

from tabletop.paint.colour import lit
from tabletop.paint.shapes import ellipse, ring, slab, union
from tabletop.robin_hood.paint.portraits.brush import INK, Brush
from tabletop.robin_hood.paint.portraits.strokes import beads, strap, stroke
from tabletop.robin_hood.paint.portraits.wardrobe import hats, props
from tabletop.robin_hood.paint.portraits.wardrobe.ornaments import GOLD, LEATHER, LINEN, STEEL, WOOD

SILVER = "#d4dce8"
CRUST = "#d09040"
IRON = "#484450"


def bow(brush: Brush) -> None:
    brush.line("-84,-500 -84,0 -84,500", 5, LINEN)
    brush.form(stroke(25, "-86,-520 -34,-330 0,0 -34,330 -86,520", 0.35, 0.35), WOOD)


def toy_bow(brush: Brush) -> None:
    brush.line("-70,-270 -230,0! -70,270", 7, LINEN)
    brush.form(stroke(24, "-70,-280 -16,-150 0,0 -16,150 -70,280", 0.4, 0.4), WOOD)
    brush.form(strap(11, "-230,-6 150,-14"), "#e0c890")


def staff(brush: Brush) -> None:
    brush.form(
        strap(27, "-4,-520 3,-100 -2,300 2,690"), WOOD, folds="-2,-480 4,-300 0,-100; 2,120 -3,300 2,500", fold_width=6
    )


def spear(brush: Brush) -> None:
    brush.form(strap(19, "0,-600 0,690"), WOOD)
    brush.metal("0,-770! 27,-660 10,-610! 10,-580! -10,-580! -10,-610! -27,-660", STEEL)


def hay_fork(brush: Brush) -> None:
    brush.form(
        union(
            strap(19, "0,-480 0,690"),
            stroke(17, "0,-460 -46,-520 -50,-690; 0,-460 0,-700; 0,-460 46,-520 50,-690", 1, 0.4),
        ),
        WOOD,
    )


def sword(brush: Brush) -> None:
    props.sword(brush.stretched(1.2, 1.6), GOLD)


def torch(brush: Brush) -> None:
    """Unlit: a scene adds the flame, which takes no shade."""
    brush.form(strap(22, "0,90 0,-170"), LEATHER)
    brush.form(slab(-24, -220, 48, 70, 12), IRON)


def lantern(brush: Brush) -> None:
    brush.metal(ring(0, 26, 30, 8), IRON)
    brush.glaze(slab(-48, 80, 96, 124), "#fff0a0")
    brush.metal(union(slab(-54, 196, 108, 18), slab(-52, 80, 104, 124) - slab(-42, 88, 84, 112)), IRON)
    brush.metal("0,40! 60,88! -60,88!", IRON)


def paper(brush: Brush, long: float = 170) -> None:
    """Held by its top if it is long."""
    top = -30 if long > 250 else -long + 10
    sheet = brush.form(
        f"-20,{top}! 120,{top - 8}! 112,{top + long / 2} 126,{top + long}! -14,{top + long + 6}! -24,{top + long / 2}",
        "#fbf2d8",
        relief=0.5,
    )
    sheet.line(
        ";".join(f"4,{y} 50,{y - 3} 98,{y - 1}" for y in range(int(top) + 30, int(top + long) - 14, 24)), 5, INK, 0.55
    )


def bill(brush: Brush) -> None:
    paper(brush, 520)
    brush.form(strap(34, "-22,496 134,490"), LINEN)


def pardon(brush: Brush) -> None:
    paper(brush, 230)
    brush.form(union(ellipse(86, 6, 26), strap(16, "80,10 66,74; 92,10 108,70")), "#b82c28")


def folded_paper(brush: Brush) -> None:
    brush.form("6,-78! 76,-84! 80,-14! 10,-8!", "#fffaec", folds="8,-46 78,-50", fold_width=4)


def spoon(brush: Brush, colour: str = SILVER) -> None:
    brush.metal(union(strap(13, "0,60 0,-110"), ellipse(0, -142, 29, 42), ellipse(0, 66, 13)), colour)


def loaf(brush: Brush, long: float = 105) -> None:
    crust = brush.form(ellipse(30, -52, long, 54), CRUST)
    crust.line(
        ";".join(f"{x},-96 {x + 14},-76 {x + 18},-50" for x in range(int(60 - long), int(long), 50)), 13, "#f8e4b0"
    )


def long_loaf(brush: Brush) -> None:
    brush.form(strap(84, "-300,-40 -60,-44 190,-40").buffer(6), CRUST)
    brush.form(ellipse(-56, -70, 236, 24), "#f8ecc8", relief=0.3).glaze(ellipse(-110, -72, 160, 15), "#f8d040")


def knife(brush: Brush) -> None:
    brush.metal("-10,-30! -12,-150 4,-190! 20,-140 12,-30!", SILVER)


def shears(brush: Brush) -> None:
    brush.metal(
        union(stroke(24, "-14,20 10,-70 44,-190; 14,20 -10,-70 -44,-190", 0.5, 0.1), ring(0, 44, 26, 10)), SILVER
    )


def boot(brush: Brush) -> None:
    brush.form("-40,-10! 50,-10! 44,130 130,180 134,210! -44,210! -36,110", LEATHER, folds="-30,130 0,146 36,134")
    brush.form("-24,-8! -34,-70! 20,-84! 36,-8!", LINEN)


def porridge(brush: Brush, colour: str = "#f4e4bc") -> None:
    brush.form(ellipse(30, -74, 78, 28), colour)
    brush.form("-62,-74! 30,-58 122,-74! 96,-14 30,6 -36,-14", WOOD)


def frying_pan(brush: Brush) -> None:
    brush.metal(union(strap(20, "0,50 0,-150"), ellipse(0, -250, 62, 112)), IRON).form(
        ellipse(-4, -250, 46, 92), lit(IRON, -0.3), relief=-1
    )


def arrows(brush: Brush) -> None:
    for turn in (-15, -2, 12):
        props.arrow(brush.at(0, 0, 1.3, turn), "#c4332a")


def arrow(brush: Brush) -> None:
    props.arrow(brush.at(0, 0, 1.3), "#c4332a")


def cornflowers(brush: Brush) -> None:
    """Long dead."""
    stalks = "0,70 0,-60 -30,-130 -76,-96; 0,70 4,-80 36,-150 84,-110; 0,70 0,-90 6,-170 36,-176"
    brush.form(strap(8, stalks), "#8c8444")
    brush.form(union(ellipse(-80, -80, 20), ellipse(88, -94, 20), ellipse(50, -166, 19)), "#6c78ac")


def lute(brush: Brush) -> None:
    """Held where it is plucked."""
    props.lute(brush.at(0, -170, 1.55), "#d48c3c")


def bundle(brush: Brush) -> None:
    brush.form(strap(16, "0,70 0,-400"), WOOD)
    brush.form(
        "0,-370! -60,-330 -130,-350 -150,-430 -90,-480 -30,-440",
        "#b84c3c",
        folds="-10,-376 -120,-400; -10,-380 -80,-450",
    )


def parcel(brush: Brush) -> None:
    brush.form(slab(-30, -110, 190, 130, 14), "#d8c080").line(
        "64,-112 66,-40 64,22; -32,-44 60,-46 162,-44", 9, LEATHER
    )


def shield(brush: Brush, colour: str = "#b83430") -> None:
    board = brush.form(ellipse(0, 0, 150, 176), LINEN, relief=0.6)
    board.glaze("0,0! 0,-190! 190,-190! 190,0!; 0,0! 0,190! -190,190! -190,0!", colour, 0.9)
    brush.metal(union(ring(0, 0, 146, 14, 172), ellipse(0, 0, 44, 50)), STEEL)


def wrung_hat(brush: Brush) -> None:
    hats.feather(brush.at(170, 40, 0.9), "#c4332a")
    brush.form(
        "-70,-30! 0,-22 80,-38 170,-20 250,-50! 240,30! 160,20 80,40 0,22 -80,40!",
        "#58a038",
        folds="20,-22 50,30; 70,-34 104,34; 124,-26 150,20",
    )
    brush.glaze(beads(8, "80,70 82,160 80,300", 5), "#d0ecfc")


def bucket(brush: Brush) -> None:
    brush.line("-70,110 0,0 70,110", 9, IRON)
    brush.form("-78,104! 78,104! 62,250! -62,250!", WOOD, folds="-26,108 -22,246; 26,108 22,246").line(
        "-76,140 76,140; -68,216 68,216", 10, IRON
    )


def bonds(brush: Brush) -> None:
    brush.form(strap(15, "-50,-44 -56,0 -46,46; -66,-44 -72,0 -62,46; -56,40 -50,120 -70,200"), "#d8b878")


def cushion(brush: Brush) -> None:
    brush.form("-70,-70! 60,-84 200,-70! 190,-40 204,-6! 60,6 -74,-6! -60,-40", "#b82c38")
    brush.metal(
        union(strap(16, "-110,-104 230,-104"), strap(40, "-110,-104 -50,-104"), stroke(56, "200,-104 290,-104", 1, 0)),
        "#f0f4fc",
    )


def crozier(brush: Brush) -> None:
    brush.metal(strap(18, "0,-140 0,740"), GOLD)
    props.crozier(brush.at(0, -200, 1.2), GOLD)


wooden_spoon = partial(spoon, colour=WOOD)
batter = partial(porridge, colour="#f8e090")
tankard = partial(props.tankard, colour=WOOD)
hammer = partial(props.hammer, colour=STEEL)
