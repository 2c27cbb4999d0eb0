"""What a score is made of: strains of written music, and sections that say who plays what of them."""

from enum import Enum
from typing import NamedTuple

from tabletop.compose.music.instruments import Instrument


class Role(Enum):
    """Its value is its loudness in the mix, in decibels from the tune's."""

    TUNE = 0
    FIGURE = -4
    COUNTER = -5
    BASS = -7
    DRUM = -10
    PAD = -11
    JINGLE = -17


class Part(NamedTuple):
    role: Role
    instrument: Instrument
    octaves: int = 0
    pattern: str = ""
    """Of an accompaniment or a drum. It repeats throughout the section."""
    lowest: int = 0


class Strain(NamedTuple):
    chords: str
    tune: str = ""
    counter: str = ""

    def played(self, strength: float, *parts: Part, slows: bool = False) -> "Section":
        return Section(self, strength, parts, slows)


class Section(NamedTuple):
    strain: Strain
    strength: float
    """From 0, very soft, to 1, loud."""
    parts: tuple[Part, ...]
    slows: bool
    """Whether its last two bars slow down."""


class Score(NamedTuple):
    name: str
    """Its file in art/music/: album, mood and title."""
    key: str
    bar: int
    """Eighth notes to a bar."""
    eighth: float
    """Seconds."""
    sections: list[Section]
    echo: float = 1.7
    """Seconds in which the room's echo dies away."""


def tune(instrument: Instrument, octaves: int = 0) -> Part:
    return Part(Role.TUNE, instrument, octaves)


def counter(instrument: Instrument, octaves: int = 0) -> Part:
    return Part(Role.COUNTER, instrument, octaves)


def figure(instrument: Instrument, pattern: str, lowest: int = 43) -> Part:
    """See `Chord.pitches` for the pattern's signs."""
    return Part(Role.FIGURE, instrument, pattern=pattern, lowest=lowest)


def bass(instrument: Instrument, pattern: str, lowest: int = 36) -> Part:
    return Part(Role.BASS, instrument, pattern=pattern, lowest=lowest)


def pad(instrument: Instrument, lowest: int = 40) -> Part:
    """Each chord, held."""
    return Part(Role.PAD, instrument, lowest=lowest)


def drum(instrument: Instrument, pattern: str) -> Part:
    """`D` is a deep, strong stroke, and `t` a light tap."""
    return Part(Role.DRUM, instrument, pattern=pattern)


def jingle(instrument: Instrument, pattern: str) -> Part:
    """A drum in the background."""
    return Part(Role.JINGLE, instrument, pattern=pattern)
