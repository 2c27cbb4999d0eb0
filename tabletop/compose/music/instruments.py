"""The instruments, as presets of the sound font, each with the real one's compass and a place on the stage."""

from typing import NamedTuple

KIT = 128
"""The bank of the drum kits."""


class Instrument(NamedTuple):
    name: str
    program: int
    lowest: int
    highest: int
    """A drum's two strokes are its `lowest` and `highest`."""
    pan: float
    rings: bool = False
    """Plucked or struck: a note sounds on, and cannot swell."""
    bank: int = 0
    lag: float = 0
    """Seconds that its samples take to speak. Its notes begin that much sooner."""


LUTE = Instrument("lute", 24, 38, 81, -0.35, rings=True)
HARP = Instrument("harp", 46, 31, 100, 0.35, rings=True)
RECORDER = Instrument("recorder", 74, 60, 88, 0.1)
FIDDLE = Instrument("fiddle", 40, 55, 91, -0.2, lag=0.08)
CELLO = Instrument("cello", 42, 36, 76, 0.25, lag=0.08)
STRINGS = Instrument("strings", 49, 36, 88, 0, lag=0.12)
PIZZICATO = Instrument("pizzicato", 45, 28, 84, 0.15, rings=True)
HORN = Instrument("horn", 60, 41, 77, -0.3, lag=0.03)
TABOR = Instrument("tabor", 117, 57, 64, 0.2, rings=True)
TAMBOURINE = Instrument("tambourine", 0, 54, 54, -0.4, rings=True, bank=KIT)

KOTO = Instrument("koto", 107, 43, 88, -0.3, rings=True)
SECOND_KOTO = KOTO._replace(name="second koto", pan=0.35)
BASS_KOTO = Instrument("bass koto", 107, 36, 76, 0.2, rings=True)
SHAKUHACHI = Instrument("shakuhachi", 77, 60, 88, 0.1)
SHAMISEN = Instrument("shamisen", 106, 47, 83, 0.3, rings=True)
TAIKO = Instrument("taiko", 116, 57, 67, 0, rings=True)
WOODBLOCK = Instrument("woodblock", 115, 60, 67, -0.4, rings=True)

PIANO = Instrument("piano", 0, 21, 108, -0.1, rings=True, bank=8)
CLARINET = Instrument("clarinet", 71, 50, 89, -0.2)
ACCORDION = Instrument("accordion", 21, 41, 89, 0.3)
DULCIMER = Instrument("dulcimer", 15, 40, 88, -0.35, rings=True)
TROMBONE = Instrument("trombone", 57, 40, 72, 0.2)
TUBA = Instrument("tuba", 58, 28, 58, 0.05)
SNARE = Instrument("snare", 48, 38, 38, -0.25, rings=True, bank=KIT)
BASS_DRUM = Instrument("bass drum", 116, 60, 64, 0.1, rings=True, bank=8)
