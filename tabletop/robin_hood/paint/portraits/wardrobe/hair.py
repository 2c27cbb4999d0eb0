"""Hair, beards and moustaches, in the frame of the face."""

from tabletop.paint.colour import lit
from tabletop.paint.noise import chance_for
from tabletop.paint.shapes import blob, ellipse, scatter
from tabletop.robin_hood.paint.portraits.brush import Brush
from tabletop.robin_hood.paint.portraits.locks import locks, plait
from tabletop.robin_hood.paint.portraits.strokes import area


def _nape(brush: Brush, colour: str, end: float, wave: float) -> None:
    guides = f"-84,-64 -112,-10 -116,{end - 34} -124,{end - 8}; -60,-40 -78,10 -76,{end - 24} -70,{end + 6}"
    locks(brush.behind, colour, guides, 8, 19, wave=wave)


def _temple(brush: Brush, colour: str) -> None:
    guides = "-84,-72 -106,-36 -106,14; -64,-76 -84,-42 -92,-2; -36,-78 -56,-42 -60,-8 -57,22"
    locks(brush, colour, guides, 10, 16, ragged=0.12)


def cropped(brush: Brush, colour: str) -> None:
    """What shows of short hair under a hat."""
    _nape(brush, colour, 56, 1)
    _temple(brush, colour)


def collar_length(brush: Brush, colour: str) -> None:
    """Under a hat."""
    _nape(brush, colour, 100, 4)
    locks(brush.behind, colour, "70,-70 98,-30 102,20 108,56; 60,-40 80,10 80,80", 5, 17, wave=3)
    _temple(brush, colour)


def forelock(brush: Brush, colour: str) -> None:
    """Under a hat, with a few locks escaping over the forehead."""
    collar_length(brush, colour)
    fringe(brush, colour)


def fringe(brush: Brush, colour: str) -> None:
    guides = "0,-86 -32,-62 -52,-24; 24,-88 4,-62 -16,-42; 44,-86 40,-62 26,-42; 56,-84 80,-62 92,-30"
    locks(brush, colour, guides, 11, 16)


def bob(brush: Brush, colour: str) -> None:
    """Under a hat, over the ears and turned in at the jaw."""
    locks(brush.behind, colour, "70,-70 100,-20 108,44 88,84; 50,-40 70,10 60,84", 6, 19, ragged=0.06)
    guides = "-84,-72 -116,-20 -126,44 -100,88; -60,-78 -88,-20 -94,50 -74,92; -30,-80 -54,-34 -62,30 -50,76"
    locks(brush, colour, guides, 13, 18, ragged=0.06)


def tousled(brush: Brush, colour: str) -> None:
    _nape(brush, colour, 66, 3)
    _temple(brush, colour)
    back = (
        "-30,-116 -84,-104 -118,-44; -30,-116 -74,-126 -112,-104; -30,-112 -38,-134 -62,-148; -34,-112 -10,-138 22,-142"
    )
    locks(brush, colour, back, 13, 20, wave=2)
    front = "-34,-120 -78,-84 -92,-26; -30,-122 -36,-84 -42,-36; -28,-124 14,-92 18,-42; -26,-126 48,-102 68,-42"
    locks(brush, colour, f"{front}; -24,-126 56,-120 104,-56", 22, 21, wave=2.5, ragged=0.2)


def parted(brush: Brush, colour: str) -> None:
    """Drawn back from a parting."""
    brush.form("37,-76! 6,-90 -4,-118 24,-123 56,-108 58,-84", lit(colour, -0.4), "hair", ink=0, shadow=0)
    locks(brush, colour, "36,-80 66,-62 84,-30 90,6; 20,-122 70,-108 96,-60 98,-6", 7, 16, ragged=0.05)
    guides = "38,-78 0,-62 -42,-30 -66,14; 30,-102 -24,-90 -72,-44 -90,18; 16,-124 -54,-118 -106,-62 -106,30"
    locks(brush, colour, guides, 17, 17, ragged=0.06, wave=2)


def swept(brush: Brush, colour: str) -> None:
    """Parted, under a cap or kerchief."""
    brush.glaze("37,-73! 10,-86 36,-98 60,-84", lit(colour, -0.4))
    locks(brush, colour, "36,-76 66,-58 84,-30 89,0; 36,-92 76,-76 96,-44 95,-4", 5, 14, ragged=0.05)
    guides = "38,-74 0,-58 -42,-30 -66,8; 34,-94 -40,-84 -88,-44 -102,20"
    locks(brush, colour, guides, 11, 16, ragged=0.06, wave=2)


def flowing(brush: Brush, colour: str) -> None:
    back = "-80,-80 -122,0 -134,110 -160,220; -20,-40 -30,60 -30,210; 70,-80 106,0 112,100 134,206"
    locks(brush.behind, colour, back, 26, 26, wave=10)
    side = "-84,-60 -112,20 -112,110 -128,200 -112,256; -48,-40 -66,30 -62,110 -74,190 -62,262"
    locks(brush, colour, side, 10, 23, wave=9)
    parted(brush, colour)


def mane(brush: Brush, colour: str) -> None:
    """A man's, down to the shoulders."""
    back = "-80,-80 -120,0 -126,70 -140,130; -20,-40 -30,60 -30,130; 70,-80 102,0 104,60 116,116"
    locks(brush.behind, colour, back, 20, 22, wave=5)
    locks(brush, colour, "-84,-60 -112,10 -110,70 -120,126; -50,-40 -68,20 -70,70 -80,126", 8, 20, wave=5)
    parted(brush, colour)


def one_plait(brush: Brush, colour: str) -> None:
    plait(brush, colour, "-88,14 -88,90 -76,160 -80,226", 38, "#c4332a")
    parted(brush, colour)


def kerchief_plait(brush: Brush, colour: str) -> None:
    plait(brush, colour, "-88,14 -88,90 -76,160 -80,226", 38, "#c4332a")
    swept(brush, colour)


def two_plaits(brush: Brush, colour: str) -> None:
    plait(brush, colour, "96,-24 106,70 102,160 92,250", 38, "#e0b040")
    plait(brush, colour, "-82,0 -84,90 -74,170 -78,256", 48, "#e0b040")
    parted(brush, colour)


def tonsure(brush: Brush, colour: str) -> None:
    brush.glaze(ellipse(-4, -102, 26, 7), "#fff6e4", 0.55, 4)
    _nape(brush, colour, 46, 1)
    guides = "-92,-76 -110,-44 -104,8; -66,-80 -78,-46 -72,-2; -36,-86 -46,-66 -46,-38; 16,-92 16,-74 12,-52"
    locks(brush, colour, f"{guides}; 56,-92 64,-74 62,-52; 72,-86 90,-66 92,-38", 30, 14, ragged=0.15)


def bald(brush: Brush, colour: str) -> None:
    brush.glaze(ellipse(-4, -92, 28, 11), "#fff6e4", 0.5, 5)
    locks(brush, colour, "-96,-44 -108,-14 -100,30; -74,-36 -86,-20 -92,2; -58,-30 -62,-8 -60,24", 9, 11)


def _beard(brush: Brush, colour: str, end: float, spread: float, wave: float) -> None:
    low = end - 122
    outer = f"-66,8 -72,62 {-50 - spread},{108 + low * 0.4} {-14 - spread},{end - 14}"
    near = f"-34,52 -32,90 {-12 - spread * 0.6},{118 + low * 0.5} {16 - spread * 0.6},{end - 2}"
    middle = f"0,70 2,100 14,{120 + low * 0.5} 30,{end + 4}; 38,88 40,108 42,{122 + low * 0.5} 44,{end + 8}"
    far = f"68,68 72,98 {68 + spread * 0.4},{118 + low * 0.5} {54 + spread * 0.4},{end}"
    far += f"; 88,38 90,78 {82 + spread * 0.5},{110 + low * 0.4} {62 + spread * 0.6},{end - 10}"
    brush.glaze("-66,20 -36,50 0,62 66,60 86,44 76,104 40,124 -40,96", lit(colour, -0.15), 0.55, 4)
    locks(brush, colour, f"{outer}; {near}; {middle}; {far}", 30, 15, wave=wave, ragged=0.14, ink=0.55)
    for cheek in (
        "-64,-2 -64,20 -66,50; -50,30 -50,50 -52,76; -28,47 -28,64 -28,88; 2,60 -2,76 -2,96",
        "70,58 72,74 72,94; 88,32 89,52 88,76",
    ):
        locks(brush, colour, cheek, cheek.count(";") * 7, 4.5, wave=0.5, ragged=0.4, ink=0, shadow=0)
    locks(
        brush,
        colour,
        f"6,84 6,110 20,{124 + low * 0.55}; 38,92 42,112 42,{128 + low * 0.6}; 66,82 68,108 58,{122 + low * 0.5}",
        8,
        13,
        wave=wave,
        ink=0,
        shadow=0.3,
    )


def short_beard(brush: Brush, colour: str) -> None:
    _beard(brush, colour, 140, 0, 1)


def full_beard(brush: Brush, colour: str) -> None:
    _beard(brush, colour, 182, 24, 3.5)


def long_beard(brush: Brush, colour: str) -> None:
    _beard(brush, colour, 280, -4, 4.5)


def goatee(brush: Brush, colour: str) -> None:
    brush.glaze("4,108 26,104 38,94 48,103 64,100 58,120 26,121", lit(colour, -0.1), 0.55, 2.5)
    locks(brush, colour, "8,113 28,128 50,146; 40,110 44,130 55,156; 65,106 62,128 56,148", 10, 10, wave=0.6, ink=0.4)
    roots = "6,106 14,116 28,128; 28,104 32,118 40,138; 39,93 41,112 46,136; 50,103 52,118 52,136; 66,99 64,112 60,128"
    locks(brush, colour, roots, 17, 4.5, wave=0.4, ragged=0.3, ink=0, shadow=0)


def _moustache(brush: Brush, colour: str, near: str, far: str, width: float) -> None:
    for guides in (far, near):
        locks(brush, colour, guides, 5, width, wave=0.4, ragged=0.12, ink=0.5, shadow=0.35)


def trim_moustache(brush: Brush, colour: str) -> None:
    _moustache(brush, colour, "38,61 18,62 -2,70; 38,66 20,68 0,72", "43,61 58,61 72,68; 43,66 58,66 70,70", 6)


def drooping_moustache(brush: Brush, colour: str) -> None:
    _moustache(brush, colour, "38,56 10,58 -12,88; 40,63 18,69 0,84", "44,56 66,57 80,84; 42,63 58,68 70,82", 10)


def walrus_moustache(brush: Brush, colour: str) -> None:
    near, far = (
        "36,54 4,56 -16,72 -34,68; 42,62 20,72 -6,77 -26,74",
        "46,54 70,55 86,68 100,62; 42,62 58,71 78,73 94,68",
    )
    _moustache(brush, colour, near, far, 13)


def waxed_moustache(brush: Brush, colour: str) -> None:
    near, far = (
        "38,60 12,64 -12,62 -26,44; 38,65 12,69 -12,65 -24,48",
        "44,60 64,63 86,60 98,42; 44,65 64,68 86,63 97,46",
    )
    _moustache(brush, colour, near, far, 7)


def curls(brush: Brush, colour: str) -> None:
    """Ringlets, under a hat."""
    locks(brush.behind, colour, "70,-70 108,-20 116,50 104,104; 50,-40 70,10 70,100", 7, 20, wave=9)
    guides = "-84,-72 -122,-20 -134,50 -120,112; -30,-80 -56,-34 -68,30 -62,100"
    locks(brush, colour, guides, 14, 19, wave=9)


def fleece_beard(brush: Brush, _hair_colour: str) -> None:
    """A false one, hung from the ears."""
    colour = "#f0e8d4"
    brush.line("-72,-4 -60,30 -44,62", 3.5, "#6c4828", 1)
    brush.form("-50,58 -14,76 6,108 40,116 72,102 88,62 104,110 92,190 40,262 -30,210 -66,120", colour)
    chance = chance_for("fleece")
    tufts = sorted(
        scatter(chance, area("-50,56 -14,70 4,108 40,116 72,104 90,52 104,110 92,190 40,262 -30,210 -66,120"), 150),
        key=lambda tuft: -tuft[1],
    )
    for x, y in tufts:
        tuft = brush.at(x, y, chance.uniform(0.8, 1.25), chance.uniform(0, 360))
        tuft.form(blob(chance, 0, 0, 14, 13), colour, relief=0.7, ink=0.45, shadow=0.25).line(
            "-7,4 -4,-6 6,-4 4,4 -1,1", 1.6, "#7c6c60", 0.6
        )


BARE_HEADED = (one_plait, tousled, parted, flowing, mane, two_plaits, tonsure, bald)
"""The styles that need the whole skull. Under the others it is cut short, so that it cannot show above a hat."""
