"""Plays a score as people would: phrases swell and breathe, chords are spread, and no note is quite on time."""

import math
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

import numpy as np

from tabletop.compose.music.instruments import Instrument
from tabletop.compose.music.notation import Chord, Written, pitch_of, read_chords, read_line
from tabletop.compose.music.score import Part, Role, Score, Section

PHRASE = 4
"""Bars."""
LEAD_IN = 0.2
GRACE = 0.07
UNSTEADINESS = 0.007
SPREAD = 0.016
"""Seconds between the strings of a plucked chord."""


class Note(NamedTuple):
    instrument: Instrument
    role: Role
    start: float
    end: float
    pitch: int
    velocity: int
    place: str
    """Its section and bar, for whoever must correct it."""


class _Planned(NamedTuple):
    """A note in eighths from the start of its section."""

    start: float
    end: float
    pitch: int
    stress: float = 0
    """Added to the velocity."""
    delay: float = 0
    """Seconds."""


def perform(score: Score) -> list[Note]:
    dice, notes, began = Random(score.name), [], LEAD_IN
    for number, section in enumerate(score.sections, 1):
        chords = list(read_chords(section.strain.chords, score.bar))
        clock = began + _clock(score, section, round(chords[-1].end))
        for part in section.parts:
            for note in _plan(score, section, part, chords):
                start, end = np.interp([note.start, note.end], np.arange(len(clock)), clock)
                start += note.delay - part.instrument.lag + dice.gauss(0, UNSTEADINESS)
                arch = math.sin(math.pi * (note.start / score.bar % PHRASE) / PHRASE)
                on_the_bar = note.start % score.bar == 0
                velocity = 52 + 36 * section.strength + 7 * arch + 5 * on_the_bar + note.stress + dice.gauss(0, 2.5)
                place = f"section {number}, bar {int(note.start // score.bar) + 1}"
                notes.append(Note(part.instrument, part.role, start, end, note.pitch, round(velocity), place))
        began = clock[-1]
    return sorted(notes, key=lambda note: note.start)


def _clock(score: Score, section: Section, eighths: int) -> np.ndarray:
    """The second at which each eighth begins, and the last ends."""
    bars = np.arange(eighths) / score.bar
    has_drums = any(part.role is Role.DRUM for part in section.parts)
    stretch = 1 + (0.01 if has_drums else 0.04) * np.cos(2 * np.pi * (bars + 0.4) / PHRASE)
    if section.slows:
        stretch *= 1 + 0.3 * np.clip((bars - eighths / score.bar) / 2 + 1, 0, 1) ** 1.5
    return np.concatenate([[0], np.cumsum(stretch * score.eighth)])


def _plan(score: Score, section: Section, part: Part, chords: list[Chord]) -> Iterator[_Planned]:
    match part.role:
        case Role.TUNE | Role.COUNTER:
            text = section.strain.tune if part.role is Role.TUNE else section.strain.counter
            if text.count("|") != section.strain.chords.count("|"):
                raise ValueError(f"“{text}” has not as many bars as its chords")
            yield from _melody(score, part, read_line(text, score.bar))
        case Role.FIGURE | Role.BASS:
            yield from _accompaniment(part, _repeated(part.pattern, score.bar, chords[-1].end), chords)
        case Role.PAD:
            for chord in chords:
                yield from (_Planned(chord.start, chord.end, pitch) for pitch in chord.pitches("X", part.lowest))
        case Role.DRUM | Role.JINGLE:
            for start, _length, sign, _grace in _repeated(part.pattern, score.bar, chords[-1].end):
                pitch, stress = {"D": (part.instrument.lowest, 10), "t": (part.instrument.highest, -14)}[sign]
                yield _Planned(start, start + 4, pitch, stress)


def _repeated(pattern: str, bar: int, eighths: float) -> list[Written]:
    starts = range(0, round(eighths), bar * (pattern.count("|") + 1))
    notes = [note._replace(start=start + note.start) for start in starts for note in read_line(pattern, bar)]
    return [note for note in notes if note.start < eighths]


def _melody(score: Score, part: Part, written: list[Written]) -> Iterator[_Planned]:
    pitches = [pitch_of(note.sign, score.key) + 12 * part.octaves for note in written]
    middle = sum(pitches) / len(pitches)
    for note, pitch, following in zip(written, pitches, [*pitches[1:], None], strict=True):
        end, stress = note.start + note.length, 0.5 * (pitch - middle)
        if note.length <= 1:  # light, except under a bow, which has no time to reach its full voice
            stress += 8 if part.instrument.lag > 0.05 else -4
        if not part.instrument.rings:
            ends_a_phrase = end % (PHRASE * score.bar) == 0
            gap = 0.18 if ends_a_phrase else 0.06 if following == pitch else 0
            end -= min(gap / score.eighth, note.length / 3)
        if note.grace:
            grace = pitch_of(note.grace, score.key) + 12 * part.octaves
            yield _Planned(note.start, note.start + GRACE / score.eighth, grace, stress - 10)
        yield _Planned(note.start, end, pitch, stress, GRACE if note.grace else 0)


def _accompaniment(part: Part, written: list[Written], chords: list[Chord]) -> Iterator[_Planned]:
    """Plucked single notes ring on, and everything stops when the chord changes."""
    for note in written:
        chord = next(chord for chord in chords if note.start < chord.end)
        pitches = chord.pitches(note.sign, part.lowest)
        rings_on = part.instrument.rings and len(pitches) == 1
        end = min(chord.end, note.start + (note.length + 2 if rings_on else note.length * 0.9))
        stress = -9 if note.sign == "X" else 0 if note.sign in "rOl" else -5
        for index, pitch in enumerate(pitches):
            yield _Planned(note.start, end, pitch, stress, index * SPREAD * part.instrument.rings)
