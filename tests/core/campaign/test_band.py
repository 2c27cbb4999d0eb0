import json

import pytest
from msgspec.structs import replace

from tabletop.core.campaign import band_file
from tabletop.core.campaign.band import FORMAT, Attempt, Band, road_of
from tabletop.core.campaign.chapters import Campaign, Chapter, ChapterSlot
from tabletop.core.errors import LoadError
from tabletop.core.seating import Seat
from tabletop.core.storage.save_file import previous_copy

NEW = Band(FORMAT, "森の仲間 ../{0}", "race", "tale", {"difficulty": "easy"}, (Seat("Ann"), Seat(bot="easy")), ())


def tale(*slots, broken=""):
    chapters = [tuple(Chapter(id, id, problem="broken" if id in broken else None) for id in ids) for ids in slots]
    return Campaign("tale", "A Tale", slots=tuple(map(ChapterSlot, chapters)))


def attempt(id, chapter, outcome, *memories, variant=1):
    return Attempt(str(id), chapter, variant, "game.json", outcome, 3, memories)


def told(*news, band=NEW):
    for one in news:
        band = band.told_of(one)
    return band


def test_a_win_adds_its_memories_and_opens_the_next_chapter():
    road = road_of(told(attempt(1, "a", "won", "kind"), attempt(2, "b", "lost")), tale("a", "b"))
    assert road.next.number == 2 and road.memories == road.next.memories == ("kind",)
    assert road.stops[0].memories == (), "a replay starts as the chapter first did"


@pytest.mark.parametrize(("variants", "expected"), [(2, [1, 2, 1, 2]), (1, [1, 1, 1, 1])])
def test_losses_alternate_the_variants(variants, expected):
    band, played = NEW, []
    for id in range(4):
        stop = road_of(band, tale("a")).next
        played.append(stop.next_variant(stop.chapter, variants))
        band = band.told_of(attempt(id, "a", "lost", variant=played[-1]))
    assert played == expected


@pytest.mark.parametrize("outcome", ["under way", "won", "lost"])
def test_the_same_news_counts_once(outcome):
    once = told(attempt(1, "a", "under way"), attempt(1, "a", outcome))
    assert once.attempts == (attempt(1, "a", outcome),) and once.told_of(attempt(1, "a", outcome)) == once


def test_a_win_stands_but_its_ending_may_change_until_the_band_sets_out_again():
    won = told(attempt(1, "a", "won", "kept"))
    assert told(attempt(1, "a", "under way"), attempt(1, "a", "lost"), attempt(2, "a", "won"), band=won) == won
    assert won.told_of(attempt(1, "a", "won", "given")).attempts[0].memories == ("given",)
    onward = won.told_of(attempt(2, "b", "under way"))
    assert onward.told_of(attempt(1, "a", "won", "given")) == onward


def test_a_loss_is_taken_back_only_until_the_next_try_but_can_still_become_a_win():
    lost = told(attempt(1, "a", "lost"))
    assert lost.told_of(attempt(1, "a", "under way")).attempts[0].outcome == "under way"
    retried = lost.told_of(attempt(2, "a", "under way"))
    assert retried.told_of(attempt(1, "a", "under way")) == retried
    assert road_of(retried.told_of(attempt(1, "a", "won")), tale("a", "b")).next.number == 2


def test_the_first_attempt_settles_a_fork_unless_that_road_breaks():
    assert road_of(NEW, tale("ab")).next.chapter is None
    band = told(attempt(1, "b", "lost"))
    assert road_of(band, tale("ab")).next.chapter.id == "b"
    assert road_of(band, tale("ab", broken="b")).next.chapter is None


def test_a_campaign_may_gain_and_lose_chapters():
    band = told(attempt(1, "a", "won", "first"), attempt(2, "c", "won", "last"))
    assert road_of(band, tale("a", "c")).next is None
    longer = road_of(band, tale("a", "b", "cx", "d"))
    assert [bool(stop.win) for stop in longer.stops] == [True, False, True, False]
    assert longer.next.memories == ("first",) and longer.memories == ("first", "last")
    assert road_of(band, tale("c", "d")).next.number == 2


def test_the_first_format_stays_readable(tmp_path):
    (path := tmp_path / "band.json").write_text(
        """{"format": 1, "name": "Us", "game": "race", "campaign": "tale", "terms": {}, "seats": [{"name": "Ann"}],
        "attempts": [{"id": "1", "chapter": "a", "variant": 1, "save": "game.json", "outcome": "won", "rounds": 3,
        "memories": ["kind"]}]}""",
        encoding="utf-8-sig",
    )
    band, notice = band_file.load(path)
    assert (band.name, band.attempts, notice) == ("Us", (attempt(1, "a", "won", "kind"),), None)


@pytest.mark.parametrize("damage", ["", '{"format": 1, "na', "[]", '{"format": 1}'])
def test_a_damaged_file_falls_back_and_is_set_aside_by_the_next_write(tmp_path, damage):
    path = tmp_path / "band.json"
    band_file.write(path, NEW)
    band_file.write(path, replace(NEW, name="Later"))
    path.write_text(damage)
    band, notice = band_file.load(path)
    assert band == NEW and "band.json" in notice and "copy saved before" in notice
    band_file.write(path, later := told(attempt(1, "a", "won")))
    assert band_file.load(path) == (later, None) and band_file.load(previous_copy(path))[0] == NEW
    assert (tmp_path / "band.json.unreadable-1").read_text() == damage


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"name": "a" * 10**5}, "name: Expected"),
        ({"attempts": (attempt(1, "a", "lost"),) * 5001}, "attempts: Expected"),
        ({"terms": {"plus": json.loads("[" * 200 + "]" * 200)}}, "terms: is nested too deeply"),
    ],
)
def test_a_band_too_large_to_show_or_write_again_is_refused(tmp_path, change, cause):
    band_file.write(path := tmp_path / "band.json", replace(NEW, **change))
    with pytest.raises(LoadError, match=cause):
        band_file.load(path)


def test_a_newer_file_is_neither_passed_over_nor_written(tmp_path):
    path = tmp_path / "band.json"
    band_file.write(path, NEW)
    band_file.write(path, NEW)
    path.write_text(newer := json.dumps({"format": FORMAT + 1}))
    for use in (band_file.load, lambda path: band_file.write(path, NEW)):
        with pytest.raises(LoadError, match="a newer Tabletop"):
            use(path)
    assert path.read_text() == newer
