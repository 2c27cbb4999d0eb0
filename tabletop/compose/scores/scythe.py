"""Scythe: Eastern Europe in the 1920s, for piano, cello, clarinet, accordion, dulcimer and low brass."""

from tabletop.compose.music.instruments import (
    ACCORDION,
    BASS_DRUM,
    CELLO,
    CLARINET,
    DULCIMER,
    HORN,
    PIANO,
    PIZZICATO,
    SNARE,
    STRINGS,
    TROMBONE,
    TUBA,
)
from tabletop.compose.music.score import Score, Strain, bass, counter, drum, figure, jingle, pad, tune


def fields_at_first_light() -> Score:
    """A kujawiak, the slow mazurka, in A minor."""
    first = Strain(
        "Am | Dm | E7 | Am | F | Dm | E7 | Am",
        "A3/ B/ c2 e2 | d3/ e/ f2 A2 | ^G3/ A/ B2 d2 | c B A4 | c3/ d/ c2 a2 | f e d2 F2 | E ^G B2 d B | A6",
        "C4 A,2 | F4 D2 | E4 ^G,2 | A,4 C2 | A,4 C2 | D4 A,2 | B,4 ^G,2 | A,6",
    )
    second = Strain(
        "C | G | Dm | Am | F | C | Dm | E",
        "g3/ f/ e2 c2 | d3/ e/ d2 G2 | f3/ e/ d2 A2 | c d e4 | a3/ g/ f2 c2 | e f g2 e2 | d3/ c/ A2 d2 | B6",
        "E4 G2 | B,4 D2 | D4 F2 | E4 C2 | C4 F2 | G4 E2 | F4 D2 | E4 ^G,2",
    )
    chords, flowing = figure(PIANO, "r2 X2 X2", 40), figure(PIANO, "r f o t o f", 36)
    return Score("scythe/building/fields-at-first-light", "", 6, 0.36, [
        Strain("Am | E").played(0.25, chords),
        first.played(0.35, tune(PIANO), chords),
        second.played(0.5, tune(CLARINET), counter(CELLO), flowing),
        first.played(0.45, tune(CELLO, -1), counter(CLARINET, 1), flowing),
        second.played(0.6, tune(DULCIMER), counter(CELLO), chords, pad(STRINGS)),
        first.played(0.35, tune(CLARINET), counter(CELLO), chords, slows=True),
        Strain("Am").played(0.15, figure(PIANO, "r/ f/ o/ t/ u4", 40)),
    ], echo=2)  # fmt: skip


def the_mill_and_the_machine() -> Score:
    """A working dance on D, with the Ukrainian raised fourth."""
    first = Strain(
        "Dm | Dm | E | Dm | F | E | Gm A7 | Dm",
        "D2 F A d2 A2 | B A ^G A F2 D2 | E2 ^G B e2 B ^G | A2 F E D4 | F2 A c f2 c A | B2 e2 B A ^G2"
        "| G _B d _B A G E ^C | D6 z2",
        "A,4 D4 | F4 A,4 | B,4 E4 | D4 A,4 | A,4 C4 | ^G,4 B,4 | _B,4 A,4 | F,6 z2",
    )
    second = Strain(
        "F | C | Gm | Dm | Bb | F | E7 | A",
        "a3 g f2 c2 | e f g e c4 | _b3 a g2 d2 | f g a f d4 | d2 f2 _b2 f2 | a g f2 c2 A2 | B2 d2 e d B ^G | A2 ^c2 e4",
        "C4 F4 | E4 G4 | G4 D4 | D4 F4 | F4 D4 | C8 | D4 B,4 | ^C4 A,4",
    )
    wheel, tuba = figure(DULCIMER, "r b a b r b a c"), bass(TUBA, "r z3 l z3", 33)
    offbeat, plucked = figure(ACCORDION, "z2 X z3 X z", 41), bass(PIZZICATO, "r4 l4")
    return Score("scythe/building/the-mill-and-the-machine", "", 8, 0.28, [
        Strain("Dm | Dm").played(0.3, wheel, plucked),
        first.played(0.45, tune(CLARINET), wheel, plucked),
        second.played(0.55, tune(ACCORDION), counter(CELLO), wheel, tuba),
        second.played(0.4, tune(PIANO), counter(CLARINET), figure(PIANO, "r2 f2 t2 f2", 36)),
        first.played(0.65, tune(DULCIMER), counter(CELLO), offbeat, tuba, slows=True),
        Strain("Dm").played(0.4, figure(DULCIMER, "X8"), bass(TUBA, "r4 z4", 33)),
    ])  # fmt: skip


def a_letter_home() -> Score:
    """A waltz in G minor."""
    first = Strain(
        "Gm | Gm | Cm | Cm | F7 | F7 | Bb | Bb | Eb | Eb | Cm | Cm | D7 | D7 | Gm | Gm",
        "D2 G2 B2 | d4 c B | c4 G2 | E6 | C2 F2 A2 | c4 B A | B4 F2 | D6"
        "| G2 B2 e2 | g4 f e | e3 d c2 | G4 c2 | A2 d2 c2 | A3 G ^F2 | G6- | G2 z4",
        "B,6- | B,4 D2 | E6 | C4 G,2 | A,6- | A,4 C2 | D6 | B,4 F,2| B,6 | E6 | G4 E2 | E6 | D6 | C6 | B,6- | B,2 z4",
    )
    second = Strain(
        "Bb | F | Gm | Dm | Eb | Bb | Cm | D | Bb | F | Gm | Eb | Cm | Gm | D7 | D7",
        "f4 d2 | c3 d c2 | B2 d2 g2 | f4 A2 | G2 B2 e2 | d3 c B2 | c2 e2 c2 | A6"
        "| f4 b2 | a3 g f2 | g2 d2 B2 | e4 g2 | g2 e2 c2 | d3 B G2 | ^F2 A2 c2 | d4 z2",
        "D6 | F6 | G4 D2 | D6 | E6 | F6 | E4 G2 | ^F6 | F4 D2 | C6 | B,4 D2 | G6 | E6 | D6 | D4 A,2 | ^F,4 z2",
    )
    waltz, plucked = figure(PIANO, "r2 X2 X2 | l2 X2 X2", 40), bass(PIZZICATO, "r6")
    return Score("scythe/building/a-letter-home", "Bb Eb", 6, 0.25, [
        Strain("Gm | Gm | D7 | D7").played(0.3, waltz),
        first.played(0.4, tune(ACCORDION), waltz),
        second.played(0.6, tune(CLARINET), counter(CELLO), waltz, plucked),
        first.played(0.45, tune(PIANO, 1), counter(CELLO), figure(DULCIMER, "r2 a2 c2"), plucked, slows=True),
        Strain("Gm").played(0.2, figure(PIANO, "r f o t3", 40)),
    ], echo=1.9)  # fmt: skip


def iron_on_the_road() -> Score:
    """A heavy march in C minor."""
    first = Strain(
        "Cm | Cm | Fm | Cm | Ab | Fm | G | Cm",
        "C3 C E2 G2 | G3/ F/ E D C4 | F3 F A2 c2 | c3/ B/ G2 G4 | A3 B c2 e2 | c3/ B/ A G F4 | G2 D2 =B,2 D2 | C6 z2",
        "G8 | c4 e4 | c4 f4 | e8 | e4 c4 | f4 c4 | d8 | e6 z2",
    )
    second = Strain(
        "Ab | Eb | Fm | Cm | Db | Ab | Fm | G",
        "e4 c2 A2 | B3 G E4 | A3 B c2 f2 | e3 d c4 | f4 _d2 A2 | c3 A E4 | F2 A2 c2 f2 | d4 =B2 G2",
        "A,4 C4 | E4 B,4 | C4 A,4 | G,4 E4 | F8 | E4 C4 | C4 A,4 | =B,4 D4",
    )
    tread, tuba = figure(PIANO, "O2 X2 O2 X X", 36), bass(TUBA, "r2 z2 l2 z2", 31)
    drums = drum(BASS_DRUM, "D4 t4"), jingle(SNARE, "D2 t/ t/ t D2 t2 | D2 t/ t/ t D t t t")
    return Score("scythe/war/iron-on-the-road", "Bb Eb Ab", 8, 0.3, [
        Strain("C5 | C5").played(0.4, tuba, *drums),
        first.played(0.55, tune(TROMBONE, -1), tread, *drums),
        second.played(0.6, tune(CLARINET), counter(CELLO), tread, tuba, drums[1]),
        first.played(0.8, tune(HORN), counter(ACCORDION), tread, tuba, *drums, slows=True),
        Strain("C5").played(0.6, figure(PIANO, "O8", 36), drum(BASS_DRUM, "D8")),
    ])  # fmt: skip


def smoke_over_the_river() -> Score:
    """Five beats to the bar, like a limping engine, in E minor."""
    first = Strain(
        "Em | Em | C | B | Am | Em | C | B",
        "E3 G3 B2 A2 | G3 E3 B,4 | E3 G3 c2 G2 | F3 ^D3 B,4 | A3 c3 e2 c2 | B3 G3 E4 | G3 E3 C2 E2 | ^D3 F3 B4",
        "B6 e4 | e6 g4 | g6 e4 | ^d6 f4 | e6 a4 | g6 b4 | e6 g4 | f6 ^d4",
    )
    second = Strain(
        "Am | Em | F | Em | Am | C | B | Em",
        "e3 a3 e2 c2 | B3 e3 g4 | a3 =f3 c2 A2 | B6 G4 | c3 e3 a2 b2 | c'3 g3 e4 | f3 ^d3 B2 ^d2 | e6 z4",
        "C6 E4 | G6 E4 | =F6 C4 | E6 B,4 | A,6 C4 | E6 G4 | F6 B,4 | G,6 z4",
    )
    engine, thud = figure(PIANO, "r o f r o f r o f o", 33), drum(BASS_DRUM, "D3 t3 t2 t2")
    tuba, snare = bass(TUBA, "r2 z r2 z5", 31), jingle(SNARE, "z6 t t D t")
    return Score("scythe/war/smoke-over-the-river", "F#", 10, 0.235, [
        Strain("Em | Em").played(0.35, engine),
        first.played(0.5, tune(CELLO, -1), engine, thud),
        first.played(0.65, tune(TROMBONE, -1), counter(CLARINET), engine, tuba, thud),
        second.played(0.75, tune(ACCORDION), counter(HORN), engine, tuba, thud, snare, slows=True),
        Strain("E5").played(0.5, figure(PIANO, "O10", 33), drum(BASS_DRUM, "D10")),
    ])  # fmt: skip


def five_stars() -> Score:
    """A krakowiak, with its skipped beat, in D minor."""
    first = Strain(
        "Dm | Gm | A7 | Dm | Bb | Gm | A7 | Dm",
        "d A2 d f e d2 | g d2 g b a g2 | e ^c2 e a g e ^c | d f a f d2 A2 | B d2 f b2 f d | g B2 d g a b g"
        "| a e2 g e ^c A ^c | d2 f2 d2 z2",
        "F4 A4 | B4 G4 | A4 E4 | F8 | F4 D4 | D4 G4 | E4 G4 | F6 z2",
    )
    second = Strain(
        "F | C | Gm | Dm | Bb | F | Gm | A",
        "c4 f3 g | g2 e2 c4 | B4 d3 g | f2 d2 A4 | d4 f3 b | a2 f2 c2 f2 | g3 a b2 g2 | a2 e2 ^c2 A2",
        "A4 F4 | E4 G4 | G4 D4 | D4 F4 | F4 D4 | C4 F4 | D4 G4 | E8",
    )
    piano, tuba = figure(PIANO, "r X l X r X l X", 40), bass(TUBA, "r z3 l z3", 33)
    hammers, snare = figure(DULCIMER, "r a b c r c b a"), jingle(SNARE, "t D2 t t2 D t")
    return Score("scythe/race/five-stars", "Bb", 8, 0.23, [
        Strain("Dm | A7").played(0.4, piano),
        first.played(0.5, tune(CLARINET), piano),
        second.played(0.55, tune(CELLO, -1), counter(CLARINET), hammers, bass(PIZZICATO, "r2 l2 r2 l2")),
        second.played(0.7, tune(ACCORDION), counter(TROMBONE, -1), piano, tuba, snare),
        first.played(0.8, tune(CLARINET), counter(HORN), hammers, tuba, snare, drum(BASS_DRUM, "D4 t4")),
        Strain("Dm").played(0.7, figure(PIANO, "X8", 45), bass(TUBA, "r3 z5", 33), drum(BASS_DRUM, "D8")),
    ], echo=1.4)  # fmt: skip


def the_last_harvest() -> Score:
    """Seven eighths to the bar, so it never quite rests, in A minor."""
    first = Strain(
        "Am | Am | G | Am | Dm | Am | E | Am",
        "A2 c2 e d c | e2 a2 e3 | d2 B2 G A B | c2 A2 E3 | F2 A2 d e f | e2 c2 A B c | B2 ^G2 E ^G B | A4 z3",
        "E4 A3 | c4 A3 | G4 D3 | E4 C3 | D4 F3 | E7 | E4 B,3 | C4 z3",
    )
    second = Strain(
        "F | G | C | Am | Dm | F | E | E",
        "a4 f g a | b4 g3 | g2 e2 c d e | c'4 a3 | f2 a2 f e d | c2 f2 a3 | ^g2 e2 B3 | e4 z3",
        "c4 A3 | d4 B3 | c4 G3 | A4 E3 | A4 F3 | A4 c3 | B4 ^G3 | ^G4 z3",
    )
    piano, plucked = figure(PIANO, "r o f o r f o", 36), bass(PIZZICATO, "r2 l2 r3")
    squeeze, thud = figure(ACCORDION, "z X z X z X X", 41), drum(BASS_DRUM, "D2 t2 t3")
    snare = jingle(SNARE, "z t z t D t t")
    return Score("scythe/race/the-last-harvest", "", 7, 0.25, [
        Strain("Am | Am").played(0.35, piano),
        first.played(0.5, tune(DULCIMER), piano),
        second.played(0.6, tune(CLARINET), counter(CELLO, -1), piano, thud),
        second.played(0.55, tune(PIANO), counter(HORN, -1), pad(STRINGS), plucked),
        first.played(0.8, tune(CLARINET), counter(TROMBONE, -1), squeeze, plucked, thud, snare),
        Strain("Am").played(0.6, figure(PIANO, "X7", 45), bass(PIZZICATO, "r7")),
    ], echo=1.5)  # fmt: skip


def the_reckoning() -> Score:
    """A hymn that comes out into A major."""
    hymn = Strain(
        "Am | F | C | G | Dm | F | Esus E | A",
        "E2 A2 c3 B | A2 c2 f4 | e3 d c2 G2 | B2 d2 g4 | f3 e d2 A2 | c2 f2 a4 | a2 e2 ^g2 b2 | a8",
        "C4 E4 | F4 A4 | G4 E4 | D4 G4 | A4 F4 | A4 F4 | E8 | ^C8",
    )
    band = figure(PIANO, "r f o t r o t u", 36), bass(TUBA, "r8", 31), pad(STRINGS), drum(BASS_DRUM, "D8 | z6 t t")
    return Score("scythe/ending/the-reckoning", "", 8, 0.38, [
        hymn.played(0.7, tune(CLARINET), counter(HORN), *band, slows=True),
    ], echo=2.2)  # fmt: skip


SCORES = [
    *(fields_at_first_light(), the_mill_and_the_machine(), a_letter_home()),
    *(iron_on_the_road(), smoke_over_the_river(), five_stars(), the_last_harvest(), the_reckoning()),
]
