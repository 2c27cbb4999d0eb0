"""Hoods and helmets, in the frame of the face."""

from tabletop.paint.colour import lit
from tabletop.paint.shapes import ellipse, ring, union
from tabletop.robin_hood.paint.portraits.brush import INK, Brush
from tabletop.robin_hood.paint.portraits.locks import locks, plume
from tabletop.robin_hood.paint.portraits.strokes import area, beads, strap
from tabletop.robin_hood.paint.portraits.wardrobe.ornaments import GOLD, STEEL, mail, stitches

RIVETS = "-100,-38 -48,-62 24,-72 88,-64"


def _hood(brush: Brush, colour: str, brow: int) -> None:
    brush.behind.form("60,-100 112,-50 122,40 104,130 60,176 -60,150 -60,-60", lit(colour, -0.45), relief=0.5)
    brush.behind.form(
        "-80,-110! -142,-80 -166,0 -160,90! -140,20 -110,-20!", lit(colour, -0.15), folds="-120,-76 -146,-20 -154,40"
    )
    outer = "-20,176! -96,150 -130,70 -132,-40 -90,-120 -10,-146 66,-124 112,-66 126,30 112,116 76,168!"
    inner = f"100,100 108,24 94,{brow + 30} 44,{brow}! -20,{brow + 16} -60,-8 -70,60 -56,124"
    hood = brush.form(
        f"{outer} {inner}",
        colour,
        folds="-10,-112 -76,-60 -94,40 -78,134; -60,-116 -108,-50 -116,40; -110,90 -90,134 -50,160",
        shadow=1.6,
    )
    stitches(hood, f"42,{brow - 10} -26,{brow + 8} -69,-10 -79,60 -64,128", lit(colour, 0.45))


def hood(brush: Brush, colour: str) -> None:
    _hood(brush, colour, -78)


def deep_hood(brush: Brush, colour: str) -> None:
    """Pulled down until the eyes are in its shadow."""
    brush.glaze("-66,-50 90,-50 88,12 30,10 -66,18", "#1c1428", 0.66, 7)
    _hood(brush, colour, -36)


def _coif(brush: Brush, colour: str, folds: str) -> Brush:
    outer = area("0,-128 76,-102 102,-30 102,50 84,120 92,168 20,196 -90,164 -98,100 -114,0 -92,-92")
    opening = area("26,-60 72,-50 88,-14 89,40 72,92 40,117 -4,104 -42,64 -54,4 -34,-44")
    return brush.form(outer - opening, colour, folds=folds, shadow=0.8)


def mail_coif(brush: Brush, colour: str) -> None:
    mail(_coif(brush, colour, "-84,90 -30,140 60,146"), (-120, -130, 110, 210))


def wimple(brush: Brush, colour: str) -> None:
    _coif(brush, colour, "-64,60 -20,122 50,134; -76,100 -20,152 66,152; -70,140 0,176 70,170")


def widows_veil(brush: Brush, colour: str) -> None:
    outer = (
        "-160,210! -138,80 -128,-40 -88,-118 -6,-140 70,-116 110,-56 122,60 "
        "142,190! 104,176! 104,40 92,-46 36,-78 -36,-60 -70,10 -78,110 -88,200!"
    )
    brush.form(outer, colour, folds="-20,-106 -88,-40 -102,80 -112,190; -110,-30 -122,80 -140,190", shadow=1.1)


def kettle_hat(brush: Brush, colour: str) -> None:
    brush.behind.form("-150,-16 -100,-70 110,-80 140,-46 104,-22 -104,0", lit(colour, -0.5), relief=0.4)
    brush.form("-152,-16! -110,-66 -40,-94 40,-100 100,-84 142,-46! 90,-52 24,-56 -56,-46", colour, "metal", shadow=1.5)
    dome = brush.metal("-104,-62! -90,-120 -10,-162! 62,-132 90,-84! -6,-84", colour, 0.3)
    dome.form(strap(14, "-10,-162 16,-128 24,-84"), colour, "metal", shadow=0.3, ink=0.6)
    brush.metal(beads(3.6, "-94,-72 -6,-93 82,-92", 9), colour, 0.2)


def _helm(brush: Brush, colour: str, trim: str, peak: int) -> None:
    dome = brush.metal(f"-110,-26! -106,-90 -62,-136 -6,{peak}! 52,-130 86,-90 93,-48! 24,-58 -48,-48", colour, 1)
    dome.line(f"-6,{peak} 24,-116 32,-60", 3, lit(colour, -0.6), 0.6)
    brush.metal("-112,-22! -112,-44! -48,-70 24,-80 94,-70! 95,-48! 24,-58 -48,-48", trim, 0.4)
    brush.metal(beads(3.4, "-102,-37 -48,-59 24,-69 88,-60", 9), colour, 0.2)


def _neck_guard(brush: Brush, colour: str) -> None:
    plate = brush.metal("-110,-36! -116,40 -136,104! -86,104 -46,74! -56,20 -52,-54!", colour, 1)
    plate.line("-116,36 -86,40 -56,24; -124,70 -86,74 -52,52", 2.6, lit(colour, -0.7), 0.7)


def captains_helm(brush: Brush, colour: str) -> None:
    _neck_guard(brush, colour)
    _helm(brush, colour, GOLD, -156)


def nasal_helm(brush: Brush, colour: str) -> None:
    _helm(brush, colour, "#c08c38", -178)
    brush.metal("26,-66! 46,-66! 46,-10 52,18! 43,25! 34,18! 31,-10", "#c08c38")


def guys_helm(brush: Brush, colour: str) -> None:
    _neck_guard(brush, colour)
    _helm(brush, colour, colour, -164)
    brush.metal("-112,-36! -112,-50! -40,-72! 34,-54! 94,-72! 95,-58! 36,-28! -40,-56!", "#9460c8")


def horsetail(brush: Brush, colour: str) -> None:
    guides = "-4,-160 -50,-194 -124,-160 -160,-60 -164,50; -6,-154 -56,-160 -106,-120 -128,-50 -132,30"
    locks(brush, colour, guides, 11, 17, wave=3)
    brush.metal(ellipse(-6, -160, 11), STEEL)


def helm_plume(brush: Brush, colour: str) -> None:
    plume(brush, colour, "0,-140 -34,-178 -88,-168 -130,-120 -146,-60", 56)
    brush.metal(ellipse(-2, -146, 11), GOLD)


def raised_visor(brush: Brush, colour: str) -> None:
    _helm(brush, colour, colour, -146)
    visor = brush.metal("-76,-44 -66,-78 10,-122 70,-138! 126,-104! 96,-66! 10,-70", lit(colour, -0.12), 1)
    visor.line("10,-98 50,-112 92,-116", 6, INK)
    visor.glaze(beads(2.6, "44,-86 70,-90 96,-92", 5), INK, 0.8)
    brush.metal(ellipse(-62, -58, 10), GOLD)


def saucepan(brush: Brush, colour: str) -> None:
    pan = brush.at(0, 0, turn=-7)
    pan.metal(union(strap(17, "-100,-62 -180,-52"), ring(-186, -51, 10, 8)), lit(colour, -0.3))
    side = pan.metal("-110,-50! -100,-140! -6,-156 90,-140! 100,-56! 0,-66", colour, 1)
    side.line("20,-124 36,-112 30,-96; -60,-110 -50,-102", 4, lit(colour, -0.6), 0.5, 1.2)
    pan.metal(strap(10, "-115,-49 0,-65 105,-55"), colour)
