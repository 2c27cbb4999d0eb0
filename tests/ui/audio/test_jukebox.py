"""Which piece plays when."""

from itertools import groupby, pairwise
from random import Random

import pytest

from tabletop.app.navigator import AWAY_FROM_THE_TABLE
from tabletop.hasha.view import music as hasha
from tabletop.robin_hood.view.music import DANGER, ENDINGS, GREENWOOD, NIGHT
from tabletop.scythe.view import music as scythe
from tabletop.ui.audio import files
from tabletop.ui.audio.jukebox import Jukebox

LENGTH = 60


def evening(*spells):
    """What plays in each second, given each playlist and how long it is wanted."""
    jukebox, heard = Jukebox(Random(1)), []
    for now, wanted in enumerate(wanted for wanted, seconds in spells for _second in range(seconds)):
        if jukebox.piece and heard[-LENGTH:] == [jukebox.piece] * LENGTH:
            jukebox.finish(now)
        jukebox.update(wanted, now)
        heard.append(jukebox.piece)
    return heard


def moods(heard):
    return [mood for mood, _seconds in groupby(piece.parent.name for piece in heard if piece)]


@pytest.mark.parametrize(
    "playlist",
    [
        AWAY_FROM_THE_TABLE.music,
        GREENWOOD,
        NIGHT,
        DANGER,
        hasha.CALM,
        hasha.TENSE,
        scythe.BUILDING,
        scythe.WAR,
        scythe.RACE,
    ],
)
def test_pieces_take_turns_with_rests_that_grow(playlist):
    runs = [(piece, len(list(seconds))) for piece, seconds in groupby(evening((playlist, 1200)))][:-1]
    pieces, rests = [piece for piece, _seconds in runs[::2]], [seconds for _rest, seconds in runs[1::2]]
    assert set(pieces) == set(files.pieces(playlist)) and all(one != other for one, other in pairwise(pieces))
    assert min(rests) >= 8 and rests[-1] > rests[0]


def test_a_passing_scare_changes_nothing():
    assert evening((GREENWOOD, 10), (DANGER, 1), (GREENWOOD, 30)) == evening((GREENWOOD, 41))


def test_danger_that_comes_and_goes_is_one_spell_of_music():
    heard = evening((GREENWOOD, 10), *[(DANGER, 8), (GREENWOOD, 12)] * 10, (GREENWOOD, 30))
    assert moods(heard) == ["greenwood", "danger", "greenwood"] and moods(heard[:16])[-1] == "danger"


def test_a_short_combat_is_not_followed_by_a_long_silence():
    assert any(evening((scythe.BUILDING, 10), (scythe.WAR, 3), (scythe.BUILDING, 5))[-3:])


@pytest.mark.parametrize("ending", [*ENDINGS.values(), hasha.ENDING, scythe.ENDING])
def test_an_ending_comes_at_once_and_plays_once_each_time(ending):
    heard = evening((DANGER, 5), (ending, 600), (GREENWOOD, 5))
    assert heard[8].parent.name == ending.mood and heard.count(heard[8]) == LENGTH
    assert moods(heard)[-1] == "greenwood"
