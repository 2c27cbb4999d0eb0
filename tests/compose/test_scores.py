import pytest

from tabletop.compose.music.instruments import CELLO, RECORDER
from tabletop.compose.music.notation import pitch_of, read_chords, read_line
from tabletop.compose.music.proofreading import slips
from tabletop.compose.music.score import Score, Strain, counter, tune
from tabletop.compose.scores.albums import SCORES


def duet(upper, lower):
    return Score("duet", "", 4, 0.3, [Strain("C", upper, lower).played(0.5, tune(RECORDER), counter(CELLO))])


def test_no_score_has_a_lasting_clash_or_a_note_out_of_range():
    assert [slip for score in SCORES for slip in slips(score)] == []


def test_slips_are_found_and_a_passing_note_is_none():
    assert "clashes" in next(slips(duet("F4", "E4")))
    assert "out of range" in next(slips(duet("C,4", "C,4")))
    assert list(slips(duet("G F G2", "E4"))) == []
    with pytest.raises(ValueError, match="not 4 eighths"):
        list(slips(duet("G3", "E4")))


def test_notation():
    notes = read_line("B,3/ ^c/ z =B- | B2 {a}e'2", 4)
    assert [(note.start, note.length, pitch_of(note.sign, "Bb Eb")) for note in notes] == [
        (0, 1.5, 58), (1.5, 0.5, 73), (3, 3, 71), (6, 2, 87),
    ]  # fmt: skip
    first, second = read_chords("Bb F#m", 4)
    assert (first.pitches("r", 36), second.start, second.pitches("X", 48)) == ([46], 2, [61, 66, 69])
