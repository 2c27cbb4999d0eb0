"""Robin Hood: English folk tunes in the old modes, for recorder, fiddle, lute, harp and tabor."""

from tabletop.compose.music.instruments import (
    CELLO,
    FIDDLE,
    HARP,
    HORN,
    LUTE,
    PIZZICATO,
    RECORDER,
    STRINGS,
    TABOR,
    TAMBOURINE,
)
from tabletop.compose.music.score import Score, Strain, bass, counter, drum, figure, jingle, pad, tune


def the_deer_path() -> Score:
    """An ambling jig in G Mixolydian."""
    first = Strain(
        "G | F | C | G | Em | C | F Dm | G",
        "G2 B d2 B | c2 A F2 A | G2 c e d c | {e}d3 B2 A | G2 B e2 d | e g e c2 G | A2 c A F D | G6",
        "B,3 D3 | C3 A,3 | C3 E3 | D3 G3 | E3 G3 | G3 E3 | F3 D2 A, | B,6",
    )
    second = Strain(
        "C | G | F | C | Am | Em | F | Dm",
        "e2 f g2 e | d2 g d2 B | c2 f a g f | {a}g3 e2 d | c2 e a2 g | g2 e B2 d | c A c f2 e | d4 c A",
        "G3 c3 | B3 G3 | A3 c3 | c3 G3 | A3 E3 | E3 G3 | A3 F3 | F3 A2 F",
    )
    third = Strain(
        "Em | Am | Dm | G | Em | Am | F | G",
        "B3 G A B | c2 B A2 E | F2 A d2 c | B2 G D3 | E G B e2 d | c2 e A2 B | c2 A F G A | G3 z3",
        "G,3 B,3 | A,3 C3 | D3 F3 | D3 B,3 | G,3 B,3 | A,3 C3 | A,3 C3 | B,3 z3",
    )
    lute, harp, tabor = figure(LUTE, "r f o t o f", 40), figure(HARP, "r a b c b a"), drum(TABOR, "D2 t t2 t")
    return Score("robin-hood/greenwood/the-deer-path", "", 6, 0.27, [
        Strain("G | F").played(0.3, lute),
        first.played(0.45, tune(RECORDER), lute),
        second.played(0.6, tune(RECORDER), counter(FIDDLE), lute, bass(PIZZICATO, "r3 l3")),
        third.played(0.4, tune(FIDDLE), counter(CELLO), harp),
        second.played(0.65, tune(FIDDLE), counter(RECORDER), harp, bass(PIZZICATO, "r3 l3"), tabor),
        first.played(0.7, tune(RECORDER), counter(FIDDLE), lute, bass(PIZZICATO, "r3 l3"), tabor, slows=True),
        Strain("G").played(0.4, figure(HARP, "r/ f/ o/ t/ u4"), figure(LUTE, "X6")),
    ])  # fmt: skip


def marians_ribbon() -> Score:
    """An air in D Dorian."""
    first = Strain(
        "Dm | F | G | Dm | F | C | Am | Dm",
        "A2 F E D2 | F3 G A2 | B2 d2 B G | {c}A6 | c2 A G F2 | E3 G c2 | A2 E2 G E | D6",
        "D2 A,4 | A,4 C2 | D6 | F4 D2 | A,4 C2 | C4 E2 | C4 A,2 | A,6",
    )
    second = Strain(
        "F | C | G | Am | F | G | C | Am",
        "f3 e c2 | e2 g2 e c | d3 B G2 | A2 c2 e2 | f2 a2 g f | {e}d3 e d B | c2 G2 c d | e6",
        "A6 | G4 E2 | G4 D2 | E4 A2 | A4 c2 | B4 G2 | E4 G2 | A4 c2",
    )
    harp, lute = figure(HARP, "r f o t u t", 38), figure(LUTE, "r2 X2 b a", 40)
    return Score("robin-hood/greenwood/marians-ribbon", "", 6, 0.31, [
        Strain("Dm | G").played(0.3, harp),
        first.played(0.4, tune(FIDDLE), harp),
        second.played(0.55, tune(FIDDLE), counter(CELLO, -1), harp),
        first.played(0.4, tune(HARP, 1), counter(CELLO), lute),
        second.played(0.65, tune(RECORDER), counter(FIDDLE), harp, bass(CELLO, "r6")),
        first.played(0.45, tune(RECORDER, 1), counter(FIDDLE), harp, slows=True),
        Strain("D5").played(0.25, figure(HARP, "r f o u3", 38)),
    ])  # fmt: skip


def edwinstowe_fair() -> Score:
    """A morris step in D Mixolydian."""
    first = Strain(
        "D | C G | D | Am | D | C G | Em Am | D",
        "D F A2 A B A F | G E C E G2 B2 | A F A d f2 e d | e2 c2 A4 | D F A2 d2 A F | G2 c2 B A G2"
        "| E G B G A c A E | F2 D2 D4",
        "D4 F4 | E4 D4 | F4 A4 | A4 E4 | F4 D4 | E4 D4 | B,4 C4 | A,8",
    )
    second = Strain(
        "G | D | C | G D | Em | Bm | C Am | D",
        "g2 d2 B c d2 | f2 d2 {B}A4 | e f g e c2 e2 | d2 B G A4 | B2 e2 e f g e | f2 d2 B4| c d e c A B c A | d2 A2 d4",
        "B4 G4 | A4 F4 | G4 E4 | G4 F4 | G8 | F4 D4 | E8 | F8",
    )
    lute, step = figure(LUTE, "r2 X2 r X X2", 40), bass(PIZZICATO, "r4 r2 l2")
    tabor, bells = drum(TABOR, "D2 t t D2 t2 | D2 t t D t t2"), jingle(TAMBOURINE, "z2 D2 z2 D t")
    return Score("robin-hood/greenwood/edwinstowe-fair", "F#", 8, 0.27, [
        Strain("D").played(0.35, lute, tabor),
        first.played(0.5, tune(RECORDER, 0), lute, tabor),
        second.played(0.6, tune(FIDDLE), counter(CELLO, -1), lute, step),
        first.played(0.4, tune(LUTE), counter(CELLO, -1), figure(HARP, "r2 f2 o2 f2")),
        second.played(0.75, tune(RECORDER), counter(FIDDLE), lute, step, tabor, bells, slows=True),
        Strain("D").played(0.5, figure(LUTE, "X8", 40), bass(PIZZICATO, "r8")),
    ])  # fmt: skip


def owl_light() -> Score:
    """A slow air in A Aeolian."""
    first = Strain(
        "Am | Em | F | C | Dm | Am | G | Am",
        "E2 A3 B | G4 E2 | F2 A2 c2 | G6 | A2 d3 e | c2 A2 E2 | D2 G2 B2 | A6",
        "C6 | B,6 | A,4 C2 | E4 C2 | F6 | E4 C2 | B,4 D2 | C6",
    )
    second = Strain(
        "C | G | Dm | Am | F | C | Dm | Em",
        "e3 d c2 | d4 B2 | A2 d2 f2 | {f}e6 | a3 g f2 | g2 e2 c2 | d3 c A2 | B6",
        "G4 E2 | G6 | F4 D2 | C4 E2 | A6 | G6 | F6 | E4 G2",
    )
    harp = figure(HARP, "r f o t3", 38)
    return Score("robin-hood/night/owl-light", "", 6, 0.42, [
        Strain("Am | Em").played(0.2, harp),
        first.played(0.3, tune(RECORDER), harp),
        second.played(0.45, tune(RECORDER), counter(CELLO, -1), figure(HARP, "r f o t u t", 38)),
        first.played(0.3, tune(HARP, 1), counter(CELLO), pad(STRINGS, 36), slows=True),
        Strain("Am").played(0.15, harp),
    ], echo=2.4)  # fmt: skip


def frost_on_the_thatch() -> Score:
    """A carol in E Aeolian."""
    first = Strain(
        "Em | D | C | Bm | Em | G | Am Bm | Em",
        "B3 A G2 E2 | F2 A2 d4 | e3 d c2 G2 | B6 z2 | G2 B2 e3 f | g2 d2 B4 | c2 A2 F2 D2 | E6 z2",
        "E4 B,4 | D4 F4 | E8 | D4 F4 | E4 G4 | G4 D4 | E4 B,4 | G,6 z2",
    )
    second = Strain(
        "G | D | Am | Em | C | G | Am | Bm",
        "d3 e d2 B2 | A2 d2 f4 | e3 d c2 A2 | G2 A2 B4 | c2 e2 g3 e | d4 B2 G2 | A3 B c2 e2 | d2 B6",
        "G8 | F4 D4 | C4 E4 | E4 G4 | G4 E4 | B,4 D4 | C8 | D4 F4",
    )
    lute = figure(LUTE, "r f t2 r f o2", 40)
    return Score("robin-hood/night/frost-on-the-thatch", "F#", 8, 0.37, [
        first.played(0.3, tune(HARP, 1), pad(STRINGS), bass(HARP, "r4 r4", 40)),
        second.played(0.45, tune(FIDDLE), counter(CELLO, -1), lute),
        first.played(0.35, tune(RECORDER), counter(CELLO), lute, slows=True),
        Strain("Em").played(0.15, figure(LUTE, "r f o t u4", 40)),
    ], echo=2.4)  # fmt: skip


def embers() -> Score:
    """A lullaby in G Dorian."""
    first = Strain(
        "Gm | F | Bb | C | Gm | Bb | F Dm | Gm",
        "D2 G G A B | A2 F C3 | D2 F B2 d | c2 G E3 | D2 G B2 c | d2 f d2 B | c2 A F2 A | G6",
        "B,3 D3 | C3 A,3 | B,3 D3 | E3 C3 | B,3 D3 | F6 | F3 D3 | B,6",
    )
    second = Strain(
        "Bb | F | C | Dm | Bb | F | C | Dm",
        "f3 d c B | c2 f A3 | G2 c e2 g | f2 e d3 | d2 f b2 f | a2 f c3 | e d c G2 c | A6",
        "D3 F3 | A3 F3 | E3 G3 | A3 F3 | F6 | F3 A3 | G3 E3 | F3 D3",
    )
    rocking = figure(HARP, "r2 f o2 f", 38)
    return Score("robin-hood/night/embers", "Bb", 6, 0.4, [
        Strain("Gm | F").played(0.2, rocking),
        first.played(0.35, tune(LUTE), rocking),
        second.played(0.4, tune(RECORDER), counter(LUTE), rocking, pad(STRINGS)),
        first.played(0.3, tune(FIDDLE), counter(CELLO, -1), figure(LUTE, "r f o t2 f", 40), slows=True),
        Strain("G5").played(0.15, figure(HARP, "r f o u3", 38)),
    ], echo=2.2)  # fmt: skip


def guy_rides() -> Score:
    """A gallop in D minor."""
    first = Strain(
        "Dm | Dm | C | Dm | Bb | F | Gm Am | Dm",
        "D2 D A2 A | A G F E F D | E2 G c2 G | A3 D3 | F2 B d2 B | c2 A F G A | B A G A2 E | D3 z3",
        "D6 | F3 A3 | G3 E3 | F6 | D6 | C6 | D3 C3 | D6",
    )
    second = Strain(
        "Gm | Dm | Bb | Am | Gm | Dm | Bb | A",
        "g3 d2 g | f e d A3 | B2 d f2 d | e3 A3 | g2 a b a g | a2 f d3 | f2 d B c d | ^c3 e3",
        "B3 G3 | A3 F3 | F6 | E6 | G6 | F6 | D3 F3 | E3 A3",
    )
    lull = Strain(
        "Bb | C | Dm | Dm | Gm | Bb | A | A",
        "F6 | G3 E3 | A6- | A3 F3 | B6 | d3 B3 | A3 E3 | A3 z3",
        "z3 d c B | z3 c d e | f e d f e d | f2 a d3 | z3 g f d | f3 d e f | e2 ^c A2 ^c | e3 z3",
    )
    lute, hooves = figure(LUTE, "X2 X X2 X", 38), bass(PIZZICATO, "r2 r r2 l")
    tabor = drum(TABOR, "D t t D2 t | D t t D t t")
    return Score("robin-hood/danger/guy-rides", "Bb", 6, 0.2, [
        Strain("D5 | D5").played(0.35, hooves, tabor),
        first.played(0.5, tune(FIDDLE), lute, hooves, tabor),
        second.played(0.65, tune(FIDDLE), counter(HORN, -1), lute, hooves, tabor),
        lull.played(0.45, tune(HORN, -1), counter(RECORDER), hooves, pad(STRINGS)),
        second.played(0.7, tune(RECORDER), counter(FIDDLE), lute, hooves, tabor),
        first.played(0.8, tune(FIDDLE, 1), counter(HORN, -1), lute, hooves, tabor),
        Strain("D5").played(0.6, figure(LUTE, "X6", 38), bass(PIZZICATO, "r6"), drum(TABOR, "D6")),
    ], echo=1.4)  # fmt: skip


def torches_in_the_trees() -> Score:
    """On tiptoe, in E Phrygian."""
    first = Strain(
        "Em | Em | F | Em | Am | Em | F Dm | Em",
        "E z G z B2 A G | E z B, z E4 | F z A z c2 A F | G2 E2 B,4 | A z c z e2 d c | B z G z E4 | A2 F2 D2 F2 | E6 z2",
        "B,8 | G,8 | A,8 | B,4 G,4 | A,4 C4 | B,8 | C4 A,4 | G,6 z2",
    )
    second = Strain(
        "Am | G | F | Em | Dm | Am | F | Em",
        "e4 c2 A2 | B3 c d4 | c4 A2 F2 | G3 A B4 | d3 e f2 d2 | e2 c2 A4 | c2 A2 F2 A2 | B6 z2",
        "C4 E4 | D4 G4 | F4 C4 | E8 | F8 | E4 C4 | A,4 C4 | E6 z2",
    )
    steps, heart = bass(PIZZICATO, "r2 f2 r2 f o"), drum(TABOR, "D t z6 | D t z4 t t")
    return Score("robin-hood/danger/torches-in-the-trees", "", 8, 0.28, [
        Strain("E5 | E5").played(0.3, steps, heart),
        first.played(0.45, tune(LUTE), counter(CELLO, -1), steps, heart),
        second.played(0.6, tune(RECORDER), counter(CELLO), figure(HARP, "r f o f r f o f", 40), heart),
        first.played(0.6, tune(FIDDLE), counter(HORN), steps, figure(LUTE, "z2 X z3 X z", 40), heart, slows=True),
    ])  # fmt: skip


def victory() -> Score:
    cheer = Strain(
        "G | C | G | D | Em | C | D | G",
        "D G B d2 B | e2 c g3 | d2 g b a g | a3 d3 | e f g B2 e | e2 g c2 e | d e f a2 f | g6",
        "B,3 D3 | E3 G3 | G3 B3 | A3 F3 | G6 | G3 E3 | F3 A3 | B6",
    )
    band = figure(HARP, "r f o t u t", 38), bass(PIZZICATO, "r3 l3"), drum(TABOR, "D2 t D t t")
    return Score("robin-hood/victory/home-to-the-oak", "F#", 6, 0.25, [
        cheer.played(0.8, tune(RECORDER), counter(HORN), *band, jingle(TAMBOURINE, "z3 D2 t"), slows=True),
        Strain("G").played(0.6, figure(HARP, "r/ f/ o/ t/ u4"), pad(STRINGS, 47), drum(TABOR, "D6")),
    ])  # fmt: skip


def defeat() -> Score:
    """It ends in the major: there will be another try."""
    lament = Strain(
        "Dm | Gm | Dm | Bb | Am | D",
        "A3 G F2 | G2 B2 D2 | F3 E D2 | D2 F2 B2 | A2 E3 C | D6",
        "D6 | B,6 | A,6 | B,4 D2 | C4 A,2 | ^F,6",
    )
    return Score("robin-hood/defeat/another-day", "Bb", 6, 0.42, [
        lament.played(0.35, tune(FIDDLE), counter(CELLO), figure(HARP, "r f o4", 38), slows=True),
    ], echo=2.2)  # fmt: skip


SCORES = [
    *(the_deer_path(), marians_ribbon(), edwinstowe_fair()),
    *(owl_light(), frost_on_the_thatch(), embers()),
    *(guy_rides(), torches_in_the_trees(), victory(), defeat()),
]
