"""What stands about a camp, a field or a village."""

from tabletop.paint.colour import lit
from tabletop.paint.noise import chance_for
from tabletop.paint.shapes import blob, ellipse, ring, slab, union
from tabletop.robin_hood.paint.portraits.brush import INK, Brush
from tabletop.robin_hood.paint.portraits.strokes import beads, strap, stroke, together
from tabletop.robin_hood.paint.portraits.wardrobe.ornaments import GOLD, LINEN, STEEL, WOOD
from tabletop.robin_hood.paint.scenes.kit.subject import drawn

BARK, IRON, STRAW, ROCK = "#70502f", "#484450", "#dcb458", "#989490"


@drawn(-60, -34, 60, 12)
def hearth(brush: Brush, cold: bool = False) -> None:
    chance = chance_for("hearth")
    brush.glaze(ellipse(0, -3, 44, 9), "#686468" if cold else "#301c18")
    for path in ("-32,-2 10,-20", "34,-3 -8,-22", "-18,3 22,-10"):
        brush.form(strap(8, path), "#302c34" if cold else "#5c3420")
    for x, y in ((-46, -6), (46, -6), (-42, 0), (41, 0), (-27, 3), (27, 3), (-9, 5), (10, 5)):
        brush.form(blob(chance, x, y, 9.5, 6), lit(ROCK, chance.uniform(-0.25, 0.05)))


@drawn(-30, -52, 30, 2)
def pot(brush: Brush, stew: str = "#b06c34") -> None:
    brush.metal(strap(1.8, "-20,-29 -15,-44 0,-50 15,-44 20,-29"), IRON, 0)
    brush.form("-20,-30! -24,-16 -16,-3 0,0 16,-3 24,-16 20,-30!", IRON)
    brush.form(ellipse(0, -30, 22, 5), lit(IRON, 0.1), shadow=0.4).glaze(ellipse(0, -29.4, 19, 3.4), stew)


@drawn(-62, -135, 62, 4)
def tripod(brush: Brush) -> None:
    brush.form(strap(4, "-56,0 8,-130; 56,0 -8,-130"), BARK)
    brush.metal(strap(1.6, "0,-114 0,-84"), IRON)


@drawn(-160, -48, 160, 4)
def log(brush: Brush, long: float = 150) -> None:
    furrows = ";".join(
        f"{-long + 8 + y * 7 % 30},{y} 0,{y - 2} {long - 14 - y * 5 % 40},{y}" for y in (-34, -26, -17, -9)
    )
    brush.form(slab(-long, -42, long * 2, 42, 14), BARK, folds=furrows, fold_width=3)
    brush.form(ellipse(long - 9, -21, 12, 20.5), "#dcb878", relief=0.3).glaze(
        union(ring(long - 9, -21, 7, 0.8, 13), ring(long - 9, -21, 3, 0.8, 6)), BARK, 0.7
    )


@drawn(-44, -66, 44, 5)
def stump(brush: Brush, turnip: bool = False) -> None:
    brush.form(
        "-27,-38! 27,-38! 29,-14 42,1! 16,0 0,4 -16,0 -42,1! -29,-14",
        BARK,
        folds="-18,-32 -20,-14 -26,-2; -5,-30 -4,0; 9,-30 10,-4; 20,-32 22,-12 28,-2",
        fold_width=3,
    )
    brush.form(ellipse(0, -38, 27, 7), "#dcb878", relief=0.3).glaze(ring(0, -38, 17, 0.7, 4), BARK, 0.6)
    if turnip:
        brush.form(stroke(5, "-2,-54 -8,-60 -14,-61; -2,-54 -1,-60 3,-65"), "#5c9440")
        brush.form("0,-56! -11,-52 -12,-44 -4,-38 1,-37!", "#f4ecd8").glaze(ellipse(-4, -55, 12, 7), "#9c4c9c", 0.9, 3)
        brush.form(ellipse(1, -46.5, 5, 9.5), "#fffaec", relief=0.2, shadow=0.2)


@drawn(-170, -215, 220, 6)
def tent(brush: Brush, colour: str = "#c8bc88") -> None:
    brush.form(
        "-20,-190! 120,-172! 160,-90 212,-12! 110,0!",
        lit(colour, -0.22),
        folds="30,-176 90,-70 140,-10; 80,-170 130,-80 176,-14",
        fold_width=6,
    )
    brush.form(
        "-20,-192! 36,-90 112,0! -160,0! -80,-90",
        colour,
        folds="-26,-170 -80,-60 -126,-6; -14,-170 36,-60 80,-6",
        fold_width=6,
    )
    brush.glaze("-20,-150! -2,-60 30,0! -70,0! -38,-60", "#302428")
    brush.form(strap(5, "-20,-210 -20,0"), BARK)


@drawn(-190, -420, 190, 6)
def pavilion(brush: Brush, colour: str) -> None:
    brush.form("0,-350! 0,-415! 70,-396! 2,-378!", colour)
    wall = brush.form("-150,-200! 150,-200! 170,0! -170,0!", LINEN)
    wall.glaze(strap(34, ";".join(f"{x},-200 {x * 1.12},0" for x in range(-136, 140, 68))), colour, 0.85)
    wall.glaze("0,-170! 44,0! -44,0!", "#382830")
    roof = brush.form("0,-360! 70,-270 176,-204! 172,-176! -172,-176! -176,-204! -70,-270", LINEN)
    roof.glaze(";".join(f"0,-360! {x - 19},-170! {x + 19},-170!" for x in range(-152, 160, 76)), colour, 0.85)


@drawn(-62, -165, 62, 3)
def target(brush: Brush) -> None:
    brush.form(strap(6, "-40,0 -10,-130; 40,0 10,-130"), WOOD)
    face = brush.form(ellipse(0, -104, 56), STRAW)
    for radius, colour in ((47, LINEN), (36, "#3468b8"), (24, "#c4332a"), (11, GOLD)):
        face.glaze(ellipse(0, -104, radius), colour)


@drawn(-24, -32, 24, 32)
def notice(brush: Brush) -> None:
    sheet = brush.form("-21,-29! 21,-28! 20,0 22,24! 15,29! -20,28! -22,0", "#f8eccc", relief=0.5)
    sheet.glaze(strap(3.6, "-15,-20 -7,-20; -5,-20 6,-20; 8,-20 15,-20"), "#a82820")
    sheet.glaze(
        strap(1.2, "-15,12 -6,12; -4,12 8,12; 10,12 15,12; -15,16.5 -1,16.5; 1,16.5 12,16.5; -4,23 3,22; 5,22.6 12,22"),
        INK,
        0.7,
    )
    arrow = brush.at(0, -3, turn=-24)
    arrow.metal(
        union(strap(1.8, "-16,0 12,0"), stroke(7, "10,0 20,0", 1, 0), stroke(7, "-18,0 -8,0", 1, 0.3)), STEEL, 0.2
    )
    brush.metal(ellipse(0, -26, 1.3), IRON, 0.2)


@drawn(-70, -12, 70, 12)
def silver_arrow(brush: Brush) -> None:
    brush.metal("-66,-10! -40,-10! -30,0! -40,10! -66,10! -58,0!", "#e0e8f4", 0).line(
        "-56,-9 -48,0 -56,9; -48,-9 -40,0 -48,9", 0.8
    )
    brush.metal(union(strap(4, "-58,0 46,0"), stroke(17, "42,0 68,0", 1, 0)), "#e8f0fc", 0)


@drawn(-30, -8, 30, 3)
def spoon(brush: Brush) -> None:
    brush.metal(union(strap(2.6, "-24,-1 8,-3"), ellipse(15, -3, 10, 4.4), ellipse(-24, -1, 2.8)), "#e8f0fc", 0)


@drawn(-62, -135, 62, 4)
def stook(brush: Brush) -> None:
    for turn, x in ((15, -28), (-15, 28), (0, 0)):
        sheaf = brush.at(x, 0, turn=turn)
        straws = ";".join(f"{side * 20},-4 {side * 7},-74 {side * 18},-116" for side in (-0.9, -0.45, 0, 0.45, 0.9))
        sheaf.form(
            "-25,0! -12,-74! -25,-112 -14,-126 0,-130 14,-126 25,-112 12,-74! 25,0!",
            STRAW,
            folds=straws,
            fold_width=2.5,
        )
        sheaf.form(strap(6, "-13,-74 13,-74"), lit(STRAW, -0.25), shadow=0.3)


@drawn(-42, -112, 42, 3)
def hive(brush: Brush) -> None:
    brush.form(union(strap(6, "-26,-36 -30,0; 26,-36 30,0"), slab(-38, -43, 76, 8)), BARK)
    for coil, half in enumerate((31, 31, 30, 27, 23, 17, 9)):
        brush.form(slab(-half, -53 - coil * 9, half * 2, 10.5, 5), STRAW, shadow=0.3, ink=0.7)
    brush.glaze("-6,-43! -5,-51 0,-54 5,-51 6,-43!", INK)


@drawn(-210, -118, 210, 4)
def fence(brush: Brush) -> None:
    brush.form(strap(9, "-205,-84 0,-90 205,-82; -205,-42 0,-38 205,-46"), "#94744c")
    for x in (-170, -55, 60, 175):
        brush.form(
            f"{x - 7},0! {x - 6},-108! {x + 7},-110! {x + 7},0!",
            "#8c6844",
            folds=f"{x},-100 {x + 1},-50 {x - 1},-8",
            fold_width=2,
        )


@drawn(-70, -215, 80, 3)
def signpost(brush: Brush) -> None:
    brush.form(strap(11, "0,0 0,-210"), BARK)
    brush.form("-36,-196! 50,-196! 74,-180! 50,-164! -36,-164!", "#d0a868").line("-24,-180 10,-181 44,-180", 4)
    brush.form("30,-154! -46,-154! -66,-140! -46,-126! 30,-126!", "#b88c54").line("-40,-140 -10,-141 20,-140", 4)


@drawn(-115, -130, 115, 4)
def bed(brush: Brush) -> None:
    brush.form(union(strap(8, "-62,-14 -62,-120; 108,-14 108,-84"), ellipse(-62, -122, 6), ellipse(108, -86, 6)), BARK)
    brush.form("-102,-50! -102,-100! -82,-118 -62,-108! -62,-56!", WOOD)
    brush.form("-100,-40! -96,-62 -62,-74! 100,-72! 70,-40!", "#fffaf0")
    brush.form("-92,-62 -84,-84 -56,-90 -44,-72 -62,-58", "#fffaf0")
    quilt = brush.form("-20,-76! 40,-80 104,-74! 72,-56! 70,-20! 10,-17 -52,-20! -50,-58", "#c05048")
    quilt.glaze(
        ";".join(
            f"{x},{y}! {x + 20},{y}! {x + 20},{y + 19}! {x},{y + 19}!"
            for y in (-78, -59, -40)
            for x in range(-50 + y % 2 * 20, 100, 40)
        ),
        "#f0d488",
        0.85,
    )
    brush.form("-22,-77! -2,-79! -32,-58 -34,-19! -54,-20! -52,-58", "#fffaf0", shadow=0.5)
    brush.form("72,-30! 72,-66! 108,-76! 108,-40!", WOOD)
    brush.form(
        union(strap(9, "-102,0 -102,-112; 72,0 72,-76; -102,-30 -56,-30"), ellipse(-102, -115, 7), ellipse(72, -79, 7)),
        WOOD,
    )


@drawn(-70, -58, 70, 6)
def boulder(brush: Brush) -> None:
    brush.form(
        "-62,2! -52,-30 -20,-52! 26,-46 54,-22 64,2!",
        ROCK,
        folds="-20,-50 -8,-24 -16,-2; -8,-24 30,-18 50,-20",
        fold_width=5,
    )


@drawn(-10, -420, 150, 3)
def banner(brush: Brush, colour: str) -> None:
    cloth = brush.form(
        "2,-400! 50,-408 96,-392 146,-398! 112,-356! 144,-314! 92,-308 50,-322 2,-314!",
        colour,
        folds="50,-404 48,-326; 96,-388 92,-312",
    )
    cloth.glaze(beads(13, "30,-360 76,-356", 2), GOLD)
    brush.form(strap(5, "0,0 0,-416"), BARK)


@drawn(-16, -24, 16, 2)
def snowdrops(brush: Brush) -> None:
    brush.glaze(
        stroke(
            1.5,
            "0,0 -3,-12 -7,-19 -10,-16; 1,0 2,-14 5,-22 8,-19; 2,0 6,-8 10,-13 12,-10; -1,0 -6,-6 -12,-9; 0,0 0,-14",
            1,
            0.5,
        ),
        "#488444",
    )
    brush.form(together(ellipse(x, y, 2.1, 3) for x, y in ((-10, -13), (8, -16), (12, -7))), "#ffffff", shadow=0)


@drawn(-70, -135, 70, 4)
def hooped_dress(brush: Brush) -> None:
    """Empty, on a hanger whose hook is at the top."""
    silk = "#f8f2e4"
    brush.form(strap(9, "-16,-122 -26,-104 -28,-80; 16,-122 26,-104 27,-80"), lit(silk, -0.08))
    skirt = brush.form(
        "-11,-90! -40,-64 -64,-6! -30,1 0,3 30,1 64,-6! 40,-64 11,-90!",
        silk,
        folds="-6,-86 -26,-50 -36,-4; 0,-86 0,0; 6,-86 26,-50 36,-4",
        fold_width=4,
    )
    skirt.glaze(strap(2, "-44,-64 0,-56 44,-64; -56,-40 0,-31 56,-40; -64,-18 0,-9 64,-18"), "#a4c0e8")
    brush.form("-19,-126! -8,-128! 0,-119 8,-128! 19,-126! 11,-88! -11,-88!", silk)
