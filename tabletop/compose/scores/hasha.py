"""Hasha and Keikoku: court music in pentatonic scales, for shakuhachi, koto and taiko."""

from tabletop.compose.music.instruments import (
    BASS_KOTO,
    CELLO,
    KOTO,
    SECOND_KOTO,
    SHAKUHACHI,
    SHAMISEN,
    STRINGS,
    TAIKO,
    WOODBLOCK,
)
from tabletop.compose.music.score import Score, Strain, bass, counter, drum, figure, jingle, pad, tune


def morning_audience() -> Score:
    """In the bright yo scale: D E G A B. The koto answers in the flute's long notes."""
    first = Strain(
        "Dsus2 | G | Asus | Dsus2 | Em | G | Asus | D5",
        "A4 {B}d3 e | d2 B A G4 | A3 B A2 E2 | D6 z2 | E2 G2 {A}B4 | d3 e g2 d2 | e2 d B A3 E | D6 z2",
        "z4 A G E D | z4 B d B G | z8 | z2 A d e d A2 | z4 e d B G | z8 | z4 E A d e | z2 a e d A d2",
    )
    second = Strain(
        "G | Em | Asus | Esus | G | Dsus2 | Em | Asus",
        "{e}g6 e d | e4 B4 | d2 e2 a3 g | e6 z2 | g2 a b a2 g2 | e3 d A4 | B2 d B G2 E2 | A6 z2",
        "G2 B2 d4 | z2 G A G2 E2 | A4 E4 | z2 B A E A B2 | B4 d4 | A4 E2 D2 | E4 B,4 | z2 D E A d e2",
    )
    sweep, slow = figure(KOTO, "r/ f/ o/ t/ u6"), figure(KOTO, "r2 f o t4")
    return Score("hasha/calm/morning-audience", "", 8, 0.45, [
        Strain("Dsus2 | Asus").played(0.3, sweep, jingle(WOODBLOCK, "z8 | z4 t2 t t")),
        first.played(0.4, tune(SHAKUHACHI), counter(SECOND_KOTO), bass(BASS_KOTO, "r4 f4")),
        second.played(0.55, tune(SHAKUHACHI), counter(SECOND_KOTO), slow, drum(TAIKO, "D8 | z6 t2")),
        first.played(0.4, tune(KOTO), counter(SECOND_KOTO), bass(BASS_KOTO, "r4 f4"), pad(STRINGS), slows=True),
        Strain("Dsus2").played(0.25, sweep),
    ], echo=2.4)  # fmt: skip


def plum_rain() -> Score:
    """In the koto's hirajoshi tuning: A B C E F."""
    first = Strain(
        "Am | Am | F | Esus | Am | F | Esus | A5",
        "e2 e2 c B A2 | c2 e2 {b}a4 | f2 a f c2 A2 | B2 A B E4 | A2 c2 e2 a b | c'2 a2 f3 e | e2 B2 A B E2 | A6 z2",
        "A4 E4 | E4 c4 | A6 F2 | E6 z2 | E4 c4 | c4 A4 | B4 z4 | E6 z2",
    )
    second = Strain(
        "F | Am | F | E5 | Am | F | Esus | E5",
        "{e}f6 a2 | e4 c2 A2 | c3 e f2 c2 | B6 z2 | {b}c'4 b a e2 | f4 c2 A2 | B3 c B2 A2 | E6 z2",
        "A2 c2 A2 F2 | A4 E4 | F4 A4 | z2 E B e B E2 | e4 c4 | A4 F4 | E8 | z2 B e b e B2",
    )
    drops = figure(SECOND_KOTO, "r2 f o z t o f")
    return Score("hasha/calm/plum-rain", "", 8, 0.43, [
        Strain("Am | Esus").played(0.25, drops),
        first.played(0.4, tune(KOTO), bass(BASS_KOTO, "r4 o2 f2")),
        second.played(0.5, tune(SHAKUHACHI), counter(KOTO), drops),
        first.played(0.45, tune(KOTO), counter(SHAKUHACHI), drops, jingle(WOODBLOCK, "z8 | z6 t2"), slows=True),
        Strain("Asus2").played(0.2, figure(KOTO, "r/ f/ o/ t/ u6")),
    ], echo=2.4)  # fmt: skip


def the_willow_road() -> Score:
    """In the folk songs' scale: E G A B D."""
    first = Strain(
        "Em | G | Asus | Em | G | Dsus2 | Asus | E5",
        "B2 {d}e3 d | B2 A G D2 | E2 A3 B | B6 | d2 g3 e | e2 d2 A2 | A B A2 G D | E6",
        "E4 G2 | G4 B,2 | A,4 D2 | z E G A G E | G4 B2 | A4 D2 | E4 D2 | z B, E A B e",
    )
    second = Strain(
        "G | Dsus2 | Em | Asus | G | Em | Dsus2 | Esus",
        "{a}b4 a g | a3 e d2 | e2 g2 e d | e2 A4 | B2 d2 g2 | g3 e B2 | d2 e d A2 | B6",
        "d4 B2 | A6 | G4 B2 | z2 D E A d | G6 | E4 G2 | A4 D2 | z E B e B E",
    )
    walk, low = figure(KOTO, "r f o f t f"), bass(BASS_KOTO, "r4 f2")
    return Score("hasha/calm/the-willow-road", "", 6, 0.43, [
        Strain("Em | Asus").played(0.3, walk),
        first.played(0.4, tune(SHAKUHACHI), walk),
        second.played(0.5, tune(KOTO), counter(SECOND_KOTO), low, jingle(WOODBLOCK, "z4 t2 | z2 t2 t2")),
        first.played(0.45, tune(SHAMISEN), counter(SECOND_KOTO), low, pad(STRINGS), drum(TAIKO, "D6 | z4 t2")),
        second.played(0.55, tune(SHAKUHACHI), counter(SECOND_KOTO), walk, slows=True),
        Strain("Em | E5", "G3 A G D | E6").played(0.3, tune(SHAKUHACHI), figure(KOTO, "r/ f/ o/ u/ z4"), slows=True),
    ], echo=2.2)  # fmt: skip


def banners_at_the_gate() -> Score:
    """In the dark in scale: D E♭ G A B♭."""
    first = Strain(
        "D5 | D5 | Gm | D5 | Eb | Gm | Eb | D5",
        "d2 d A d2 e d | A2 G A D4 | G2 B d g2 d B | A B A G A4 | B2 e2 g2 e B | d2 g a b2 g2 | g e B G B2 e2 | d6 z2",
        "A8- | A6 z2 | B4 G4 | D6 z2 | G8 | B4 d4 | B4 G4 | A6 z2",
    )
    second = Strain(
        "Gm | Gm | Eb | D5 | Gm | Eb | Dsus | D5",
        "{a}b6 a g | d6 z2 | e4 g2 b2 | a6 z2 | g3 a b2 d'2 | b4 g2 e2 | d2 g2 a3 e | d6 z2",
        "G2 B2 d2 B2 | G2 G A B A G2 | G4 B4 | A2 A d A G D2 | B4 G4 | G4 B4 | A4 D4 | A2 A G A2 D2",
    )
    pulse, taiko = bass(BASS_KOTO, "r r o r r o r f", 38), drum(TAIKO, "D3 D t2 t t | D2 t t D2 D2")
    block = jingle(WOODBLOCK, "z2 t2 z2 t t")
    return Score("hasha/tense/banners-at-the-gate", "Bb Eb", 8, 0.26, [
        Strain("D5 | D5").played(0.4, taiko, block),
        first.played(0.5, tune(KOTO), pulse, taiko),
        second.played(0.6, tune(SHAKUHACHI), counter(SHAMISEN), pulse, drum(TAIKO, "D6 t t")),
        second.played(0.5, tune(KOTO), counter(CELLO, -1), pad(STRINGS), block),
        first.played(0.8, tune(SHAMISEN), counter(SHAKUHACHI), pulse, taiko, block),
        Strain("D5").played(0.7, figure(KOTO, "X8"), drum(TAIKO, "D8")),
    ])  # fmt: skip


def the_last_card() -> Score:
    """A held breath, on E F A B C."""
    first = Strain(
        "E5 | E5 | F | E5 | Am | F | Esus | E5",
        "E z B z e f | e z B A B2 | c z A z F A | B2 E4 | A z c z e a | a f c2 A c | B A B e B A | E4 z2",
        "B,6- | B,4 z2 | C6 | B,4 z2 | E6 | F6 | E6 | B,4 z2",
    )
    second = Strain(
        "Am | F | Am | E5 | F | Am | F | E5",
        "{f}e6 | f2 a2 c'2 | b a e4 | b4 z2 | c'3 a f2 | e3 c A2 | c2 A2 F2 | E4 z2",
        "A2 c2 A2 | A4 F2 | c4 A2 | E B e B E2 | A4 c2 | A4 E2 | F4 C2 | B,4 z2",
    )
    heart, ripple = drum(TAIKO, "D t z4"), figure(SECOND_KOTO, "r o f o r o")
    block = jingle(WOODBLOCK, "z4 t t")
    return Score("hasha/tense/the-last-card", "", 6, 0.31, [
        Strain("E5 | E5").played(0.35, heart, bass(BASS_KOTO, "r6")),
        first.played(0.4, tune(KOTO), counter(CELLO, -1), heart),
        second.played(0.55, tune(SHAKUHACHI), counter(KOTO), bass(BASS_KOTO, "r2 r2 f2"), heart),
        first.played(0.6, tune(SHAMISEN), counter(CELLO), ripple, drum(TAIKO, "D t t D t2"), block),
        second.played(0.7, tune(SHAKUHACHI), ripple, pad(STRINGS), drum(TAIKO, "D2 t t D t"), slows=True),
    ], echo=2)  # fmt: skip


def the_realm_at_peace() -> Score:
    close = Strain(
        "D5 | G | Em | Asus | G | Asus | D5",
        "D2 A2 {B}d4 | d2 e2 g4 | {a}b4 g2 e2 | a6 z2 | g3 e d2 B2 | A2 d2 e4 | {e}d8",
        "z4 A2 D2 | G4 B4 | G4 B4 | z2 A d e d A2 | B4 G4 | E4 A4 | z2 A d a4",
    )
    band = figure(KOTO, "r/ f/ o/ t/ u2 t2 o2"), pad(STRINGS), drum(TAIKO, "D6 t t | D8")
    return Score("hasha/ending/the-realm-at-peace", "", 8, 0.4, [
        close.played(0.65, tune(SHAKUHACHI), counter(SECOND_KOTO), *band, slows=True),
    ], echo=2.4)  # fmt: skip


SCORES = [
    morning_audience(),
    plum_rain(),
    the_willow_road(),
    banners_at_the_gate(),
    the_last_card(),
    the_realm_at_peace(),
]
