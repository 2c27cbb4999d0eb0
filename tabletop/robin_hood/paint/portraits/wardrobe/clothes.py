"""What is worn over the tunic, in the frame of the body."""

from tabletop.paint.colour import lit
from tabletop.paint.shapes import ellipse, ring, star, union
from tabletop.robin_hood.paint.portraits.brush import Brush
from tabletop.robin_hood.paint.portraits.locks import locks
from tabletop.robin_hood.paint.portraits.strokes import area, beads, strap, stroke, together
from tabletop.robin_hood.paint.portraits.wardrobe.ornaments import (
    GOLD,
    LEATHER,
    LINEN,
    STEEL,
    jewel,
    mail,
    stitches,
    weave,
)


def cowl(brush: Brush, colour: str) -> None:
    """A hood thrown back."""
    brush.behind.form(
        "-40,-70 -104,-64 -140,-20 -130,30 90,20 92,-24 50,-50", lit(colour, -0.2), folds="-80,-56 -112,-30 -118,4"
    )
    roll = "-62,-42! -40,0 16,26! 46,2 54,-34! 84,-16 92,18 62,52 18,66! -50,54 -104,20 -104,-24"
    brush.form(roll, colour, folds="-82,-24 -62,18 6,46; 70,-12 62,24 28,48; 16,28 18,46 18,64")


def capelet(brush: Brush, colour: str) -> None:
    """The dagged shoulder cape of a hood."""
    dags = (
        "186,92! 166,112 144,102! 124,130 96,118! 70,146 40,128! 10,152 -20,128! "
        "-52,146 -76,118! -110,134 -130,104! -164,118 -176,92! -196,102!"
    )
    cape = brush.form(
        f"-60,-14! 14,36! 56,-12! 110,12 162,42 {dags} -178,46 -116,10",
        colour,
        folds=(
            "-70,40 -112,70 -130,104; -40,60 -66,90 -76,118; -6,70 -16,100 -20,128; "
            "40,70 42,100 40,128; 70,54 90,86 96,118; 100,36 130,66 144,102"
        ),
    )
    stitches(cape, "-182,78 -120,94 -50,112 14,118 90,104 176,76", lit(colour, 0.5), 30)
    cowl(brush, colour)


def baldric(brush: Brush, colour: str) -> None:
    path = "-128,20 -60,96 30,170 90,230"
    stitches(brush.form(strap(28, path), colour, shadow=0.6), path, lit(colour, 0.5))
    buckle = brush.at(-38, 116, turn=42)
    buckle.metal(strap(5.5, "-11,-18! 11,-18! 11,18! -11,18! -11,-18!; -11,0 15,0"), GOLD, 0.4)


def neckline(brush: Brush, colour: str) -> None:
    """A gown's embroidered yoke, over a gathered shift."""
    brush.form(
        "-58,-22! -33,18 14,36 42,19 50,-18! 96,10! 80,70 18,100 -64,72 -106,12!",
        LINEN,
        folds="-50,24 -62,46 -66,66; -20,42 -28,64 -28,86; 16,48 16,72 16,96; 44,36 52,56 54,80",
        fold_width=7,
        shadow=0,
    )
    path = "-108,12 -66,74 18,102 80,72 98,10"
    brush.form(strap(19, path), colour, shadow=0.5).glaze(beads(3.2, path, 21), lit(GOLD, 0.4))


def cloak(brush: Brush, colour: str) -> None:
    brush.form(
        "52,-22! 112,8 168,40 198,110 212,260! 132,260! 112,130 72,66 30,50! 52,20",
        colour,
        folds="70,36 128,90 156,200; 100,24 160,80 186,170",
    )
    near = "-60,-28! -120,4 -182,44 -212,120 -228,260! -92,260! -76,140 -34,76 14,52! -34,18"
    brush.form(
        near, colour, folds="-20,50 -96,110 -122,230; -50,30 -136,90 -170,220; -80,14 -160,62 -196,150", fold_width=15
    )
    jewel(brush.at(20, 52, 1.25), colour)


def high_collar(brush: Brush, colour: str) -> None:
    brush.behind.form(
        "-110,20! -128,-50 -156,-116! -60,-96 60,-90 138,-104! 116,-44 100,20!",
        colour,
        folds="-136,-100 -104,-50 -88,0; 124,-90 98,-44 86,0",
    )
    brush.form("-60,-44! -24,-14 20,-4! 54,-40! 64,-4 52,30 18,46! -40,28 -70,-6", colour, folds="20,-2 20,20 18,44")


def fur_collar(brush: Brush, colour: str) -> None:
    far = "50,-26 90,-16 128,10; 50,6 100,24 150,56; 36,36 76,64 110,104; 20,48 34,84 42,122"
    near = "-56,-34 -106,-22 -156,18; -54,-4 -120,24 -186,70; -34,22 -84,62 -124,112; 16,46 -2,86 -14,126"
    for guides in (far, near):
        locks(brush, colour, guides, 26, 17, wave=2, ragged=0.25)


def chain_of_office(brush: Brush, colour: str) -> None:
    path = "-124,26 -76,92 20,126 92,92 122,26"
    brush.metal(strap(6, path), colour)
    brush.metal(beads(10, path, 13), colour, 0.5).glaze(beads(4, path, 13), lit(colour, -0.6), 0.8)
    brush.metal(ellipse(22, 152, 28), colour)
    jewel(brush.at(22, 152, 1.25), "#b82030")


def apron(brush: Brush, colour: str) -> None:
    brush.form(strap(17, "-88,-2 -72,50 -62,112; 84,0 94,56 98,112"), colour, shadow=0.5)
    bib = brush.form(
        "-76,102! 18,110 110,100! 120,260! -86,260!",
        colour,
        folds="-58,114 -36,160 -40,220; 94,112 78,160 82,220; 0,130 20,150 50,146",
    )
    stitches(bib, "-72,112 18,120 108,110", lit(colour, -0.5))


def bodice(brush: Brush, colour: str) -> None:
    brush.form("-122,20! -90,6! -66,84 8,106! 12,260! -112,260! -108,120", colour, folds="-70,110 -58,160 -60,220")
    brush.form("88,6! 116,18! 148,110 156,260! 50,260! 50,106! 88,80", colour, folds="112,110 110,160 104,220")
    brush.form(
        strap(4, "4,116 56,134; 56,116 4,134; 4,144 56,162; 56,144 4,162; 4,172 56,190; 56,172 4,190"),
        "#d8b878",
        ink=0.5,
        shadow=0.3,
    )


def laced_neck(brush: Brush, colour: str) -> None:
    brush.form("0,46! 30,46! 20,118!", lit(colour, -0.6), ink=0.6, shadow=0)
    brush.form(
        strap(3.6, "-4,56 34,72; 34,56 0,72; 0,78 32,94; 32,78 4,94; 18,96 8,130; 18,96 32,126"),
        colour,
        ink=0.5,
        shadow=0.3,
    )


def coil_of_rope(brush: Brush, colour: str) -> None:
    """A coil, carried over the shoulder."""
    for shift in (0, 15, 30):
        path = f"{-140 + shift},{26 - shift / 2} {-96 + shift},90 {-60 + shift},170 {-50 + shift},240"
        brush.form(strap(14, path), colour, shadow=0.5).at(3, 0).glaze(beads(3, path, 22), lit(colour, -0.55), 0.45)


def jerkin(brush: Brush, colour: str) -> None:
    near = brush.form(
        "-146,26! -66,-16! -36,40 10,92! 14,260! -116,260! -116,110", colour, folds="-90,60 -70,130 -76,220"
    )
    far = brush.form("58,-12! 136,28! 156,120 162,260! 30,260! 28,92! 54,44", colour, folds="112,70 112,140 120,220")
    stitches(near, "-72,-6 -44,44 0,96 4,200", lit(colour, 0.5))
    stitches(far, "66,-4 62,48 38,96 40,200", lit(colour, 0.5))
    brush.metal(beads(6, "20,108 22,180", 3), "#c8a868", 0.4)


def studs(brush: Brush, colour: str) -> None:
    for y in (70, 104, 138):
        brush.metal(
            together([beads(5, f"-96,{y - 10} -30,{y + 6}", 3), beads(5, f"66,{y + 4} 126,{y - 8}", 3)]), colour, 0.3
        )


def neckerchief(brush: Brush, colour: str) -> None:
    brush.form(
        "-64,-26! -30,8 16,20 56,-22! 68,4 52,56 22,100! -34,58 -76,4",
        colour,
        folds="-56,2 -14,40 44,30; -36,40 10,68 38,56",
    )


def shawl(brush: Brush, colour: str) -> None:
    far = brush.form(
        "54,-18! 116,10 170,46 192,124! 110,140 20,170! 10,80 46,30",
        colour,
        folds="70,20 66,80 34,130; 120,34 112,90 60,140",
    )
    near = brush.form(
        "-62,-22! -124,6 -180,48 -204,130! -100,146 40,176! 34,100 -30,36",
        colour,
        folds="-70,14 -40,80 24,130; -120,30 -84,100 4,150; -164,60 -140,106 -90,132",
    )
    stitches(near, "-198,116 -100,132 30,162", lit(colour, 0.7))
    stitches(far, "186,110 110,126 44,148", lit(colour, 0.7), 12)


def hauberk(brush: Brush, colour: str) -> None:
    shirt = "-62,-18! -34,20 14,38 44,20 54,-14! 124,20 166,48 190,110 200,260! -214,260! -200,120 -178,54 -136,22"
    mail(brush.form(shirt, colour, folds="-122,70 -116,140 -114,220; 146,70 156,140 158,220"), (-220, -20, 210, 240))


def _tabard(brush: Brush, colour: str) -> Brush:
    return brush.form(
        "-136,22! -80,-4! -44,46 14,66 56,44 74,-2! 126,20! 140,120 146,260! -108,260! -112,120",
        colour,
        folds="-84,50 -70,130 -74,220; 104,50 104,130 112,220",
    )


def surcoat(brush: Brush, colour: str) -> None:
    _tabard(brush, colour)


def crusaders_surcoat(brush: Brush, colour: str) -> None:
    _tabard(brush, LINEN).form(
        union(strap(34, "20,76 24,260"), strap(32, "-62,124 22,134 102,124")), colour, relief=0.4, ink=0.4, shadow=0
    )


def parted_surcoat(brush: Brush, colour: str) -> None:
    _tabard(brush, colour).form(
        "18,0! 170,0! 170,260! 24,260!", LINEN, folds="104,50 104,130 112,220", ink=0.4, shadow=0
    )


def heralds_tabard(brush: Brush, colour: str) -> None:
    cloth = _tabard(brush, GOLD)
    for quarter in ("-150,-10! 18,-10! 20,136! -150,126!", "20,136! 160,126! 160,260! 22,260!"):
        cloth.form(quarter, colour, relief=0.5, ink=0.4, shadow=0)
    cloth.metal(star(-56, 90, 25, 4), GOLD, 0.2)
    cloth.form(star(84, 86, 23, 4), colour, shadow=0.2, ink=0.5)


def chevron(brush: Brush, colour: str) -> None:
    brush.form("-84,170! 20,96! 118,166! 118,200! 20,132! -84,206!", colour, relief=0.5, ink=0.5, shadow=0)


def pauldrons(brush: Brush, colour: str) -> None:
    for side in (brush.at(-14, 0, 0.94, flip=True), brush):
        for drop in (64, 32, 0):
            plate = side.at(-drop * 0.2, drop, 1 - drop / 900)
            plate.metal("-98,12! -150,14 -192,50 -202,92! -160,78 -116,78! -100,50", colour)
        side.metal(beads(4, "-186,76 -156,66 -120,66", 4), GOLD, 0.2)


def ermine(brush: Brush, colour: str) -> None:
    fur_collar(brush, colour)
    tails = ((-128, 30), (-84, 14), (-84, 62), (-40, 56), (-22, 94), (58, 70), (88, 30), (114, 48))
    brush.glaze(
        stroke(8, ";".join(f"{x},{y - 8} {x - 1},{y} {x - 2},{y + 12}" for x, y in tails), 0.5), "#241c24", 0.9, 0.5
    )


def stole(brush: Brush, colour: str) -> None:
    for path in ("-74,-10 -54,60 -42,150 -40,240", "66,-6 76,60 80,150 82,240"):
        band = brush.form(strap(36, path), colour, shadow=0.6)
        band.glaze(together([star(-43, 120, 15, 4, 0.35), star(79, 120, 15, 4, 0.35)]), GOLD)


def pendant_cross(brush: Brush, colour: str) -> None:
    brush.form(strap(3.5, "-44,46 -14,92 22,112! 50,88 64,44"), LEATHER, ink=0.5, shadow=0.3)
    brush.metal(union(strap(10, "22,108 22,164"), strap(10, "3,126 41,126")), colour)


def pendant_key(brush: Brush, colour: str) -> None:
    brush.form(strap(3.5, "-54,0 -24,62 20,92! 50,58 56,0"), colour, ink=0.5, shadow=0.3)
    brush.metal(union(ring(20, 104, 13, 7), strap(8, "20,116 20,166; 20,160 38,160; 20,146 34,146")), colour)


def pearls(brush: Brush, colour: str) -> None:
    brush.form(beads(5, "-54,-12 -30,24 14,42 42,24 50,-8", 15), colour, ink=0.5, shadow=0.3)


def patches(brush: Brush, colour: str) -> None:
    for x, y, turn in ((-156, 104, 14), (74, 132, -10)):
        patch = brush.at(x, y, turn=turn)
        patch.form("-22,-20! 22,-22! 24,20! -20,22!", colour, shadow=0.2, ink=0.6)
        patch.line("-28,-10 -16,-10; -27,8 -15,8; 17,-8 29,-8; 18,10 30,10; -8,-27 -8,-15; 8,-27 8,-15; 0,15 0,27", 2.2)


def stripes(brush: Brush, colour: str) -> None:
    cloth = brush.within(brush.sheet.covered)
    for y in (66, 104, 142, 180):
        cloth.glaze(strap(17, f"-220,{y + 16} -116,{y - 12}! 16,{y + 6} 150,{y - 12}! 210,{y + 8}"), colour, 0.72)


def checks(brush: Brush, colour: str) -> None:
    stripes(brush, colour)
    uprights = (
        "-150,40 -170,120 -180,240; -84,20 -80,120 -80,240; "
        "-20,56 -18,120 -18,240; 52,44 54,120 54,240; 112,26 118,120 120,240"
    )
    brush.within(brush.sheet.covered).glaze(strap(15, uprights), colour, 0.4)


def quiver(brush: Brush, colour: str) -> None:
    for turn in (-30, -19, -8):
        arrow = brush.behind.at(-132, 60, turn=turn)
        arrow.form("0,-84! -13,-100! -12,-146! 0,-134! 12,-146! 13,-100!", LINEN, folds="0,-134 0,-84", fold_width=4)
        arrow.form(strap(6, "0,0 0,-150"), "#b88448")
    baldric(brush, colour)


def pack(brush: Brush, colour: str) -> None:
    brush.behind.form("-196,-66 -170,-96 -60,-92 -50,-44 -180,-34", "#b83c30", folds="-150,-92 -156,-66 -150,-40")
    weave(brush.behind.form("-204,-44! -60,-54! -60,200! -216,200!", colour), (-220, -50, -50, 140), colour)
    brush.form(strap(22, "-116,12 -92,80 -98,170 -110,240"), "#845030")


def stocks(brush: Brush, colour: str) -> None:
    board = area("-226,-4! 226,-14! 226,96! -226,110!") - ellipse(-2, -10, 60, 40)
    plank = brush.form(board, colour, folds="-226,56 0,52 226,44", relief=0.6)
    plank.line(
        "-210,20 -140,26 -80,18; -190,84 -60,78 40,84; 80,14 150,20 216,8; 70,70 140,64 210,72",
        2,
        lit(colour, -0.6),
        0.5,
    )
    for x in (-186, 186):
        brush.metal(f"{x - 12},-10! {x + 12},-11! {x + 12},104! {x - 12},105!", "#687080").glaze(
            beads(4, f"{x},10 {x},84", 3), STEEL
        )
