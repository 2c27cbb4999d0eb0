"""Finds the slips in a score that an ear would: notes that an instrument lacks, and harsh intervals that last."""

from collections.abc import Iterator

from tabletop.compose.music.performance import Note, perform
from tabletop.compose.music.score import Role, Score

PASSING = 0.5
"""Seconds. A shorter dissonance is heard as a passing note."""
_MELODIES = Role.TUNE, Role.COUNTER


def slips(score: Score) -> Iterator[str]:
    """Raises ValueError for what cannot be read at all."""
    sounding: list[Note] = []
    for note in perform(score):
        where = f"{score.name}, {note.place}: {note.instrument.name} {note.pitch}"
        if not note.instrument.lowest <= note.pitch <= note.instrument.highest:
            yield f"{where} is out of range"
        if note.role not in (Role.DRUM, Role.JINGLE):
            sounding = [other for other in sounding if other.end > note.start + PASSING]
            if note.end > note.start + PASSING:
                for other in sounding:
                    if _is_harsh(note, other):
                        yield f"{where} clashes with {other.instrument.name} {other.pitch}"
                sounding.append(note)


def _is_harsh(one: Note, other: Note) -> bool:
    """A semitone or minor ninth anywhere; between two melodies, also a major seventh or a bare second."""
    interval = abs(one.pitch - other.pitch)
    are_melodies = one.role in _MELODIES and other.role in _MELODIES
    return interval % 12 == 1 or (are_melodies and (interval % 12 == 11 or interval == 2))
