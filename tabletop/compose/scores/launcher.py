"""The launcher: parlour music, while a game is chosen."""

from tabletop.compose.music.instruments import CELLO, CLARINET, HARP, LUTE, PIANO, PIZZICATO, STRINGS
from tabletop.compose.music.score import Score, Strain, bass, counter, figure, pad, tune


def the_lid_comes_off() -> Score:
    """A slow waltz in F."""
    first = Strain(
        "F | Am | Bb | F | Gm | Dm | Gm Gm C | F",
        "C2 F2 A2 | c3 A E2 | D2 F2 B2 | A4 F2 | G2 B2 d2 | f3 e d2 | d2 B2 G2 | F6",
        "A,6 | A,4 C2 | B,4 D2 | C6 | B,6 | A,4 D2 | D4 C2 | A,6",
    )
    second = Strain(
        "Dm | Am | Bb | F | Gm | F | G7 | C",
        "f3 e d2 | e3 c A2 | d3 c B2 | c3 A F2 | B2 d2 g2 | f2 c2 A2 | G2 =B2 d2 | c6",
        "D4 F2 | E4 C2 | D4 F2 | F4 C2 | D6 | C6 | D4 F2 | E6",
    )
    harp = figure(HARP, "r f o t o f", 38)
    return Score("launcher/welcome/the-lid-comes-off", "Bb", 6, 0.34, [
        Strain("F | Bb").played(0.25, harp),
        first.played(0.35, tune(PIANO, 1), harp),
        second.played(0.5, tune(CLARINET), counter(CELLO, -1), harp),
        first.played(0.4, tune(CLARINET), counter(CELLO), figure(PIANO, "r2 X2 X2", 40), slows=True),
        Strain("F").played(0.2, figure(HARP, "r/ f/ o/ t/ u4", 38)),
    ], echo=2)  # fmt: skip


def lamplight() -> Score:
    """A song in C."""
    first = Strain(
        "C | Em | F | C | Am | Dm | F G | C",
        "G3 E G2 c2 | B3 G E4 | A3 F A2 c2 | e2 d c G4 | c3 d e2 A2 | f3 e d2 A2 | c2 A2 B2 d2 | c6 z2",
        "E4 C4 | G,4 B,4 | C4 A,4 | C4 E4 | E4 C4 | D4 F4 | F4 D4 | E6 z2",
    )
    second = Strain(
        "F | G | Em | Am | Dm | Am | F | G",
        "a3 g f2 c2 | d2 g2 B4 | g3 e B2 d2 | c2 e2 A4 | F2 A2 d3 e | e2 c2 A4 | A2 c2 f2 a2 | g6 z2",
        "F4 A4 | G4 D4 | E4 G4 | E4 C4 | D4 F4 | E8 | C4 F4 | D4 B,4",
    )
    guitar = figure(LUTE, "r b a c r b a b", 40)
    return Score("launcher/welcome/lamplight", "", 8, 0.32, [
        first.played(0.35, tune(PIANO), guitar),
        second.played(0.5, tune(PIANO), counter(CLARINET), guitar, bass(PIZZICATO, "r4 l4")),
        first.played(0.4, tune(CELLO, -1), counter(HARP, 1), guitar, pad(STRINGS, 48), slows=True),
        Strain("C").played(0.2, figure(LUTE, "r f o t u4", 40)),
    ], echo=2)  # fmt: skip


SCORES = [the_lid_comes_off(), lamplight()]
