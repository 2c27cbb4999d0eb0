"""What lies on the skin of a face. The brush that each is given paints only there."""

from tabletop.robin_hood.paint.portraits.brush import Brush
from tabletop.robin_hood.paint.portraits.strokes import strap


def smudges(brush: Brush, colour: str) -> None:
    brush.line("-44,44 -26,40 -8,30; -36,54 -22,50 -10,44; 40,-44 56,-46 72,-40", 10, colour, 0.5, 2.2)


def soot(brush: Brush, colour: str) -> None:
    """Patches that a sleeve has wiped, leaving the skin plain to see."""
    brush.line(
        "-56,50 -30,42 -2,28; -46,72 -24,64 -6,56; -30,-46 10,-52 70,-44; 66,30 80,38 84,54; 14,108 36,112 58,104",
        19,
        colour,
        0.55,
        3.5,
    )
    brush.line("-50,40 -30,32 -14,22; -44,58 -24,50 -6,42", 3, colour, 0.5, 0.8)


def scar(brush: Brush, colour: str) -> None:
    brush.line("-14,16 -24,34 -30,56", 4.2, colour, 0.7, 0.5)
    brush.line("-25,23 -14,28; -30,35 -19,39", 1.8, colour, 0.7)


def eye_patch(brush: Brush, colour: str) -> None:
    brush.form(strap(5, "-90,10 -10,-12 80,-56"), colour, ink=0.4, shadow=0.3)
    brush.form("-33,-10 -6,-17 21,-14 18,10 -6,22 -28,12", colour, shadow=0.4)
