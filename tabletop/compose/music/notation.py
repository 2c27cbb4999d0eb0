"""Reads tunes, chords and accompanying figures. Lengths are in eighth notes, and every bar must be full.

A tune is a little of ABC notation: `C` is middle C, `c` the octave above, and `,` and `'` go an octave further. A
number is the length, and `/` halves it. `^`, `_` and `=` alter one note, `z` rests, `-` ties, and `{B}` is a grace
note. Chords that share a bar divide it equally.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

_SEMITONES = dict(zip("CDEFGAB", (0, 2, 4, 5, 7, 9, 11), strict=True))
_ALTERATIONS = {"^": 1, "#": 1, "_": -1, "b": -1, "=": 0, "": 0}
_CHORDS = {"": (0, 4, 7), "m": (0, 3, 7), "7": (0, 4, 7, 10), "5": (0, 7), "sus": (0, 5, 7), "sus2": (0, 2, 7)}
_TOKEN = re.compile(r"(?:\{(?P<grace>.+)\})?(?P<sign>[\^_=]?[A-Za-z][,']*)(?P<length>\d*)(?P<half>/?)(?P<tie>-?)")


class Written(NamedTuple):
    start: float
    length: float
    sign: str
    grace: str | None = None


class Chord(NamedTuple):
    start: float
    end: float
    root: int
    """Semitones above C."""
    intervals: tuple[int, ...]

    def pitches(self, sign: str, lowest: int) -> list[int]:
        """What a figure's sign plays, with the root at or above `lowest`.

        `r` is the root, `f` its fifth, `o` its octave, `t` its tenth, `u` its twelfth and `O` root and octave together.
        `l` is the lowest fifth. `a`, `b` and `c` rise through the chord in one fixed register, so they move little
        from chord to chord, and `X` is all three.
        """
        root = lowest + (self.root - lowest) % 12
        close = [pitch for pitch in range(lowest + 12, lowest + 36) if (pitch - root) % 12 in self.intervals][:3]
        above_root = {"r": [0], "f": [7], "o": [12], "t": [12 + self.intervals[1]], "u": [19], "O": [0, 12]}
        if sign in above_root:
            return [root + step for step in above_root[sign]]
        return {"l": [lowest + (root + 7 - lowest) % 12], "X": close}.get(sign) or [close["abc".index(sign)]]


def read_line(text: str, bar: int) -> list[Written]:
    """The notes of a tune, a figure or a drum's beat. Raises ValueError."""
    notes: list[Written] = []
    now, is_tied = 0.0, False
    for number, tokens in enumerate(text.split("|"), 1):
        for token in tokens.split():
            if not (found := _TOKEN.fullmatch(token)):
                raise ValueError(f"{token} is no note")
            length = int(found["length"] or 1) / (2 if found["half"] else 1)
            if is_tied:
                notes[-1] = notes[-1]._replace(length=notes[-1].length + length)
            elif found["sign"] != "z":
                notes.append(Written(now, length, found["sign"], found["grace"]))
            now, is_tied = now + length, bool(found["tie"])
        if now != number * bar:
            raise ValueError(f"the bar “{tokens.strip()}” is not {bar} eighths long")
    return notes


def read_chords(text: str, bar: int) -> Iterator[Chord]:
    for number, names in enumerate(map(str.split, text.split("|"))):
        for index, name in enumerate(names):
            alteration = name[1:2] if name[1:2] in ("#", "b") else ""
            start, end = ((number + share / len(names)) * bar for share in (index, index + 1))
            root = _SEMITONES[name[0]] + _ALTERATIONS[alteration]
            yield Chord(round(start, 6), round(end, 6), root % 12, _CHORDS[name[1 + len(alteration) :]])


def pitch_of(sign: str, key: str) -> int:
    """A MIDI number. `key` lists the signature, as in "Bb Eb"."""
    letter = sign.strip("^_=,'")
    signature = {name[0]: name[1] for name in key.split()}
    alteration = sign[0] if sign[0] != letter else signature.get(letter.upper(), "")
    octave = letter.islower() + sign.count("'") - sign.count(",")
    return 60 + 12 * octave + _SEMITONES[letter.upper()] + _ALTERATIONS[alteration]
