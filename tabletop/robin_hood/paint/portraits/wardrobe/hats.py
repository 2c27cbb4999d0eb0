"""Hats, caps and what is pinned to them, in the frame of the face."""

import math

from tabletop.paint.colour import lit, mix
from tabletop.paint.noise import chance_for
from tabletop.paint.shapes import ellipse, union
from tabletop.robin_hood.paint.portraits.brush import Brush
from tabletop.robin_hood.paint.portraits.locks import plume
from tabletop.robin_hood.paint.portraits.strokes import along, beads, strap, stroke, together
from tabletop.robin_hood.paint.portraits.wardrobe.ornaments import GOLD, blossom, jewel, stitches, weave


def forester(brush: Brush, colour: str) -> None:
    """The peaked hat whose brim is turned up behind."""
    crown = "-108,-60! -92,-124 -52,-172! 6,-156 62,-116 104,-66!"
    brush.form(crown, colour, folds="-48,-164 -14,-132 30,-106; -62,-146 -62,-120 -48,-96")
    brim = brush.form(
        "-118,-22! -134,-70 -128,-116! -56,-100 40,-84 142,-62! 84,-54 0,-56 -64,-44",
        lit(colour, -0.2),
        folds="-116,-50 -80,-68 -30,-72",
        shadow=1.3,
    )
    stitches(brim, "-122,-106 -56,-92 40,-77 116,-63", lit(colour, 0.5))


def feather(brush: Brush, colour: str) -> None:
    plume(brush, colour, "-24,-84 -60,-126 -96,-152 -134,-160", 36)
    jewel(brush.at(-24, -84, 0.7), colour)


def ostrich_plume(brush: Brush, colour: str) -> None:
    plume(brush, colour, "26,-96 -6,-146 -64,-162 -120,-132 -146,-80", 52)
    jewel(brush.at(28, -92), "#b82838")


def beret(brush: Brush, colour: str) -> None:
    top = "-104,-44 -140,-74 -122,-124 -40,-152 50,-148 112,-118 116,-88 88,-66"
    brush.form(
        top,
        colour,
        folds="-100,-66 -108,-90 -96,-118; -50,-84 -56,-110 -40,-138; 6,-90 8,-114 22,-138; 62,-86 76,-104 78,-126",
    )
    brush.form("-108,-26! -110,-50! -50,-78 24,-88 92,-76! 93,-54! 24,-66 -48,-56", lit(colour, -0.22), shadow=1.2)


def hatband(brush: Brush, colour: str) -> None:
    brush.metal(beads(4.2, "-106,-39 -48,-67 24,-77 89,-66", 19), colour, 0.3)


def floppy_cap(brush: Brush, colour: str) -> None:
    top = "-108,-46! -112,-100 -66,-148 10,-164 84,-154 128,-118 134,-76! 108,-90 90,-96! 92,-66!"
    brush.form(
        top,
        colour,
        folds="92,-96 60,-120 14,-130; -84,-76 -72,-108 -40,-134; -30,-88 -6,-104 30,-108; 122,-92 104,-124 70,-144",
    )
    rolled_brim(brush, colour)


def rolled_brim(brush: Brush, colour: str) -> None:
    shape = "-108,-20 -117,-40 -106,-58 -48,-84 24,-93 88,-82 98,-66 90,-52 24,-64 -46,-53"
    brush.form(
        shape,
        colour,
        folds="-94,-36 -82,-52 -62,-70; -30,-62 -12,-74 12,-84; 42,-68 58,-74 74,-80",
        fold_width=7,
        shadow=1.2,
    )


def circlet(brush: Brush, colour: str) -> None:
    brush.metal(stroke(10, "-112,-40 -56,-70 20,-86 70,-80 94,-66", 0.6, 0.5), colour, 0.4)


def daisies(brush: Brush, colour: str) -> None:
    for x, y, size in ((-92, -50, 15), (-40, -80, 14), (-66, -66, 20)):
        blossom(brush.at(x, y), colour, size)


def kerchief(brush: Brush, colour: str) -> None:
    brush.behind.form(
        "-100,0! -140,-6 -172,20! -138,28; -102,6! -136,40 -140,84! -110,56",
        colour,
        folds="-110,6 -136,10 -160,18; -108,16 -124,44 -134,72",
        fold_width=7,
    )
    top = "-98,22! -120,-30 -104,-98 -44,-134 30,-132 80,-102 96,-54! 62,-80 14,-86 -40,-64 -78,-24"
    brush.form(top, colour, folds="-102,6 -86,-50 -36,-92 30,-104; -108,-10 -98,-70 -50,-114")
    brush.form(ellipse(-106, 10, 14, 16), colour, folds="-114,4 -106,10 -102,20", fold_width=6)


def kerchief_spots(brush: Brush, colour: str) -> None:
    rows = ("-96,-24 -66,-62 -20,-88 30,-97 72,-88", 7), ("-106,-54 -76,-96 -26,-119 34,-119", 6)
    brush.glaze(together(beads(4.4, path, count) for path, count in rows), colour, 0.85)


def _wide_brim(brush: Brush, colour: str, crown: str, creases: str) -> tuple[Brush, Brush]:
    """A brim seen from just below, and the crown on it."""
    brush.behind.form("-168,-22 -120,-70 120,-84 156,-56 110,-14 -110,8", lit(colour, -0.35), relief=0.4)
    brim = brush.form(
        "-170,-22! -138,-62 -60,-98 40,-108 126,-92 158,-58! 104,-60 26,-64 -56,-52 -116,-30", colour, shadow=1.5
    )
    return brim, brush.form(crown, colour, folds=creases, shadow=0.4)


def straw_hat(brush: Brush, colour: str) -> None:
    for part in _wide_brim(brush, colour, "-98,-68! -92,-122 -30,-156 46,-148 82,-94! -6,-88", ""):
        weave(part.at(0, 0, turn=-7), (-170, -160, 170, -20), colour)


def felt_hat(brush: Brush, colour: str) -> None:
    _wide_brim(
        brush,
        colour,
        "-98,-68! -88,-126 -40,-164 24,-162 64,-134 82,-94! -6,-88",
        "-56,-142 -20,-144 24,-150; -68,-120 -72,-104 -70,-86",
    )


def pointed_hat(brush: Brush, colour: str) -> None:
    _wide_brim(
        brush,
        colour,
        "-98,-68! -82,-120 -58,-160 -66,-186! -10,-174 44,-142 82,-94! -6,-88",
        "-52,-166 -24,-154 4,-150; -64,-128 -30,-124 10,-128",
    )


def crown_ribbon(brush: Brush, colour: str) -> None:
    brush.form("-99,-68! -97,-88! -8,-108 76,-112! 83,-93! -6,-88", colour, shadow=0.3)


def posy(brush: Brush, colour: str) -> None:
    for x, y, size in ((-82, -84, 16), (-28, -100, 15), (-54, -96, 21)):
        blossom(brush.at(x, y), colour, size)


def scallop(brush: Brush, colour: str) -> None:
    shell = brush.at(22, -92, turn=-4)
    ribs = "0,0 -20,-30; 0,0 -8,-40; 0,0 8,-40; 0,0 20,-30"
    shell.form("-10,6! -6,-2! -28,-22 -18,-38 0,-44 18,-38 28,-22 6,-2! 10,6!", colour, folds=ribs, fold_width=5)


def skullcap(brush: Brush, colour: str) -> None:
    cap = brush.form(
        "-108,-20! -110,-76 -64,-124 10,-134 68,-110 91,-54! 24,-64 -48,-52",
        colour,
        folds="-8,-130 14,-100 20,-68; -30,-128 -62,-96 -70,-48",
        fold_width=7,
        shadow=1.1,
    )
    stitches(cap, "-106,-30 -48,-61 24,-73 88,-63", lit(colour, 0.45))


def chalk_cross(brush: Brush, colour: str) -> None:
    brush.line("26,-114 42,-98 58,-80; 56,-110 42,-96 26,-80", 5, colour, 0.8, 0.6)


def clerks_cap(brush: Brush, colour: str) -> None:
    brush.form(
        "-108,-24! -106,-90 -116,-128! -44,-144 28,-152! 98,-128! 88,-96 91,-56! 24,-66 -48,-54",
        colour,
        folds="28,-148 26,-110 26,-70; -108,-124 -40,-120 26,-126",
        shadow=1.1,
    )


def chaperon(brush: Brush, colour: str) -> None:
    brush.behind.form(
        "-90,-80! -138,-50 -150,50 -160,170! -136,156! -120,178! -100,150! -90,40",
        lit(colour, -0.3),
        folds="-124,-30 -130,60 -136,150",
    )
    brush.form(
        "-90,-80! -84,-140 -20,-170 60,-164 116,-130! 96,-122! 104,-102! 80,-90!",
        lit(colour, -0.3),
        folds="-60,-110 -20,-150 50,-152; -10,-112 30,-134 90,-124",
    )
    twists = ";".join(
        f"{x},{y} {x + 8},{y - 24} {x + 28},{y - 44}"
        for x, y in ((-104, -28), (-66, -48), (-26, -60), (16, -64), (56, -60))
    )
    brush.form(
        "-112,-20 -130,-52 -110,-82 -46,-108 30,-116 96,-102 110,-74 92,-52 24,-62 -48,-50",
        colour,
        folds=twists,
        shadow=1.2,
    )


def mob_cap(brush: Brush, colour: str) -> None:
    gathers = (
        "-100,-30 -120,-56 -122,-84; -72,-62 -88,-94 -84,-124; "
        "-30,-84 -38,-116 -28,-144; 18,-92 22,-120 20,-146; 60,-88 72,-106 68,-130"
    )
    brush.form("-98,14 -134,-30 -134,-100 -70,-148 20,-156 86,-128 100,-80 20,-80 -60,-50", colour, folds=gathers)
    edge = "-98,10 -74,-40 -28,-76 30,-88 74,-80 94,-58"
    frill = brush.form(union(beads(12, edge, 15), strap(14, edge)), colour, shadow=0.8)
    frill.at(-2, -7).line(edge, 3, lit(colour, -0.5), 0.5)


def cooks_cap(brush: Brush, colour: str) -> None:
    puffs = "-100,-56! -132,-104 -112,-152 -66,-160! -24,-184 30,-172! 82,-172 116,-134 88,-76!"
    brush.form(
        puffs,
        colour,
        folds="-66,-156 -68,-120 -56,-88; 30,-168 34,-130 26,-96; -104,-120 -96,-96 -84,-74; 84,-140 78,-114 64,-92",
    )
    rolled_brim(brush, colour)


def hennin(brush: Brush, colour: str) -> None:
    brush.behind.form(
        "-120,-186! -168,-100 -184,20 -196,150! -150,130 -110,150! -100,-40",
        "#dce4f0",
        folds="-126,-160 -158,-40 -168,120; -120,-130 -130,-20 -128,120",
    )
    brush.form("-100,-14! -116,-110 -122,-194! -30,-152 76,-84! -10,-72", colour, folds="-112,-176 -84,-120 -52,-72")
    edge = "-100,-10 -62,-52 4,-80 80,-78"
    brush.form(strap(20, edge), GOLD, "metal").glaze(beads(3.6, edge, 11), "#fffaf0")


def veil(brush: Brush, colour: str) -> None:
    folds = "-110,-40 -146,80 -166,220; -100,20 -120,110 -126,200; 104,-20 126,90 142,200"
    brush.behind.form(
        "0,-136 -96,-112 -142,-10 -176,130 -198,270 -186,350! 160,350! 146,100 118,-30 82,-110",
        colour,
        folds=folds,
        ink=0.6,
    )


def garland(brush: Brush, colour: str) -> None:
    brush.form(
        stroke(
            13, "-70,-70 -100,-70 -122,-54; -40,-90 -56,-108 -78,-112; 20,-100 4,-116 -18,-122; 60,-94 84,-100 102,-88"
        ),
        "#5c8a36",
        ink=0.6,
        shadow=0.3,
    )
    for index, (x, y) in enumerate(((-102, -42), (84, -78), (-74, -70), (54, -94), (-36, -90), (10, -98))):
        blossom(brush.at(x, y, turn=index * 20), "#fffaf0" if index in (2, 3) else colour, 15 + index * 1.4, 5)


def mitre(brush: Brush, colour: str) -> None:
    brush.form("-104,-36! -116,-120 -56,-204! 20,-140 40,-70!", lit(colour, -0.25))
    front = brush.form("-92,-40! -92,-120 -46,-178 14,-214! 68,-172 98,-116 90,-58! 20,-66", colour, shadow=1.1)
    front.form(strap(24, "14,-214 24,-140 26,-70"), GOLD, "metal", shadow=0.2)
    brush.metal("-106,-28! -107,-54! -48,-78 24,-88 93,-80! 91,-56! 24,-64 -48,-54", GOLD)
    for x, y in ((23, -140), (26, -76)):
        jewel(brush.at(x, y, 0.85), "#2c8850")


def _crown(brush: Brush, colour: str, tall: int) -> None:
    peaks = ((-110, -58), (-54, -86), (22, -96), (88, -80))
    dips = ((-80, -78), (-16, -98), (58, -96), (92, -72))
    top = " ".join(f"{x * 1.06},{y - tall}! {u},{v}" for (x, y), (u, v) in zip(peaks, dips, strict=True))
    band = brush.metal(f"-106,-34! {top}! 92,-58! 24,-70 -48,-60", colour)
    band.line("-106,-48 -48,-74 24,-84 92,-72", 2.5, lit(colour, -0.6), 0.7)
    for x, y in peaks:
        brush.metal(ellipse(x * 1.06, y - tall, 7), colour, 0.3)
        jewel(brush.at(x * 0.92, y + 6, 0.62), "#b82030")


def crown(brush: Brush, colour: str) -> None:
    _crown(brush, colour, 44)


def stage_crown(brush: Brush, colour: str) -> None:
    """Too large, and slipping."""
    _crown(brush.at(2, 14, 1.16, -8), colour, 78)


def headband(brush: Brush, colour: str) -> None:
    path = "-110,-30 -56,-58 20,-72 68,-68 93,-56"
    stitches(brush.form(strap(15, path), colour, shadow=0.6), path, GOLD)


def quill_behind_ear(brush: Brush, colour: str) -> None:
    plume(brush, colour, "-64,0 -98,-20 -130,-56 -148,-100", 32)


def leaves(brush: Brush, colour: str) -> None:
    """The bush that the poacher lives in."""
    chance = chance_for("bush")
    for path, count in (
        ("-150,190 -140,60 -126,-60 -50,-134 50,-130 116,-60 128,60 130,180", 24),
        ("-120,210 -96,110 -92,-20 -40,-96 50,-100 104,-40", 15),
        ("-170,230 -70,190 20,196 120,200", 13),
    ):
        for x, y in chance.sample(along(path, count).tolist(), count):
            leaf = brush.at(
                x, y, chance.uniform(0.8, 1.15), math.degrees(math.atan2(y - 30, x)) + chance.uniform(-50, 50)
            )
            lobes = "-24,0! -14,-11 -7,-9! 2,-19 11,-13! 23,-16 27,-8! 40,0 27,8! 23,16 11,13! 2,19 -7,9! -14,11"
            green = mix(colour, chance.choice(("#a9be4e", "#2c5a30", "#c8a038")), chance.uniform(0, 0.6))
            leaf.form(lobes, green, ink=0.7, shadow=0.6).line(
                "-24,0 34,0; -8,0 2,-13; -8,0 2,13; 8,0 21,-11; 8,0 21,11", 1.8, "#e6e48a", 0.5
            )
