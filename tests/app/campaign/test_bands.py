"""Bands in the app, on adventures that are decided by one click."""

import errno
import os
import shutil

import pygame
import pytest

import tabletop
from tabletop.core.campaign import band_file
from tabletop.core.campaign.band import FORMAT, Attempt, Band
from tabletop.core.seating import Seat
from tabletop.games import GAMES
from tabletop.robin_hood.rules.loading import campaign_files
from tabletop.session.band_store import BandStore
from tests.robin_hood.stand_ins import write_stand_ins
from tests.toy import RACE

ROBIN = GAMES["robin-hood"]
TO_BAND, TURN = "Back to the band’s page", "Turn the crest and try again"
WON = ["the-millers-flour", "a-song-for-the-sheriff", "quarter-day", "the-brides-road"]


@pytest.fixture(autouse=True)
def adventures(tmp_path, monkeypatch):
    return write_stand_ins(tmp_path / "adventures", monkeypatch)


@pytest.fixture
def file(home):
    return home / "bands" / "ours.json"


@pytest.fixture
def band(launch, file):
    """`band(2)` opens the page of a band that has won two chapters."""

    def band(won=0, name="Us", **details):
        wins = tuple(Attempt(chapter, chapter, 1, "gone.json", "won", 4) for chapter in WON[:won])
        band_file.write(file, Band(FORMAT, name, ROBIN.id, "a-year-in-sherwood", {}, (), wins))
        return click(launch([ROBIN], **{"size": (960, 540)} | details), "Campaigns", "Open")

    return band


def click(player, *texts):
    for text in texts:
        player.click(text)
        while player.app.host and player.app.host.table.busy and player.window.top.skip():
            player.window.step()
    return player


def says(player, words):
    player.window.step()
    return any(words in text for text in player.texts())


def outcomes(file):
    return [attempt.outcome for attempt in band_file.load(file)[0].attempts if attempt.save != "gone.json"]


def options(player):
    return player.app.host.match.setup.options


def restart(player, launch):
    player.app.close()
    return launch([ROBIN], size=(960, 540))


def undo(player):
    player.press("ctrl+z")
    click(player, *["Take it back"] * len(player.controls("Take it back")))
    assert player.app.host.result() is None


def test_a_game_without_campaigns_has_no_entry(launch):
    assert not launch([RACE]).controls("Campaigns")


def test_bands_are_founded_under_any_name_and_deleted_after_a_question(launch, home):
    player = launch([ROBIN], size=(960, 540))
    for name, campaign in (("../森 {0}:*", "Friar Tuck"), ("../森 {0}:*", "A Year in Sherwood")):
        click(player, "Campaigns", "New band", campaign, "Hard")
        player.click_on(player.window.top.find("name"))
        player.send(pygame.TEXTINPUT, text=name)
        click(player, "Gather the band")
        assert {name, campaign} <= set(player.texts()) and says(player, "Difficulty: Hard")
        click(player, "Back")
    assert [path.name[:5] for path in (home / "bands").iterdir()] == ["band-"] * 2
    click(player, "Campaigns", "Delete", "Cancel")
    assert len(player.controls("Open")) == 2
    click(player, "Delete", "Delete")
    assert len(player.controls("Open")) == len(list((home / "bands").iterdir())) == 1


def test_losses_alternate_and_the_plus_mode_starts_on_the_first_variant(band, file):
    player = click(band(1), "Play the chapter", "Set out", "Lose.")
    assert not player.controls("Play again")
    assert options(click(player, TURN))["variant"] == 2
    assert options(click(player, "Lose.", TURN))["variant"] == 1
    click(player, "Lose.", TO_BAND, "Try again")
    assert says(player, "The crest is turned")
    click(player, "On", "Hard", "Set out", "Lose.", "Try again")
    assert options(player).items() >= {"variant": 1, "plus": True, "difficulty": "hard"}.items()
    assert outcomes(file) == ["lost"] * 4 + ["under way"]


def test_a_band_keeps_its_outlaws_for_the_next_try_and_the_next_chapter(band):
    player = click(band(1), "Play the chapter")
    player.click_on(player.window.top.find(("outlaws", 0, "will")))
    assert options(click(player, "Set out", "Lose.", TURN))["outlaws"] == ["will", "robin"]
    click(player, "Win.", TO_BAND, "Choose a road", "Let the Sheriff wait, and stop the rents.", "Set out")
    assert options(player).items() >= {"outlaws": ["will", "robin"], "difficulty": "normal"}.items()


def test_a_replay_in_either_variant_changes_nothing(band, file):
    player, before = band(2), file.read_bytes()
    click(player, "A Song For The Sheriff", "Replay", "II", "4", "Hard", "Set out")
    assert (options(player)["variant"], options(player)["players"]) == (2, 4)
    click(player, "Win.", TO_BAND)
    assert file.read_bytes() == before and not says(player, campaign_files.memory_texts()["alan-freed"])


@pytest.mark.parametrize("way", ["Continue", "Saved games", "the command line"])
def test_a_resumed_game_counts_exactly_once(band, file, launch, tmp_path, way):
    player = click(band(), "Play the chapter", "Set out")
    path, copy = player.app.host.path, tmp_path / "copy.json"
    shutil.copy(path, copy)
    player = restart(player, launch)
    if way == "the command line":
        player.app.sit_down(tabletop.load(copy), copy)
    else:
        click(player, way, *["Load"] * (way == "Saved games"))
    player.press("escape")  # the recap
    click(player, "Win.")
    counted = file.read_bytes()
    for save in (path, copy):
        player.app.resume(save)
    assert outcomes(file) == ["won"] and file.read_bytes() == counted


@pytest.mark.parametrize("since", [(), ("Lose.",)])
def test_opening_a_backup_of_a_chapter_leaves_the_band_as_it_is(band, file, tmp_path, since):
    player = click(band(), "Play the chapter", "Set out")
    shutil.copy(player.app.host.path, backup := tmp_path / "backup.json")
    click(player, *since)
    before = file.read_bytes()
    player.app.resume(backup)
    player.app.host.session.hand_over(1, "hard")  # a change short of the end, as a computer's move would be
    assert player.app.host.path == backup and file.read_bytes() == before


def test_opening_a_finished_backup_does_not_end_a_chapter_that_is_under_way_again(band, file, tmp_path):
    player = click(band(), "Play the chapter", "Set out", "Lose.")
    shutil.copy(player.app.host.path, backup := tmp_path / "backup.json")
    undo(player)
    player.app.resume(backup)
    assert outcomes(file) == ["under way"]


def test_a_band_follows_a_save_that_was_renamed_once_it_is_played(band, file):
    player = click(band(), "Play the chapter", "Set out")
    player.app.resume(player.app.host.path.rename(player.app.host.path.with_name("ours.json")))
    player.app.host.session.hand_over(1, "hard")
    assert band_file.load(file)[0].attempts[-1].save == "ours.json"


def test_bands_are_listed_as_they_were_played_whatever_their_files_dates():
    bands = BandStore(GAMES, print)
    first, second = (bands.found(Band(FORMAT, name, ROBIN.id, "a-year-in-sherwood", {}, (), ())) for name in "AB")
    os.utime(bands.path(second), (1e9, 1e9))
    assert bands.ids() == [second, first]


def test_undo_takes_back_a_loss_but_never_a_win(band, file):
    player = click(band(), "Play the chapter", "Set out", "Lose.")
    undo(player)
    assert outcomes(file) == ["under way"]
    undo(click(player, "Win."))
    undo(click(player, "Lose."))
    assert outcomes(file) == ["won"]
    click(player, "Win otherwise.", TO_BAND)
    texts = campaign_files.memory_texts()
    assert says(player, texts["edith-free"]) and not says(player, texts["edith-wed"])


def test_a_band_hears_of_a_win_that_comes_while_the_undo_of_a_loss_is_still_being_saved(band, file):
    session = click(band(), "Play the chapter", "Set out", "Lose.").app.host.session
    session.autosave.in_background = True
    session.carry_out_undo(session.plan_undo())
    session.act(seat := session.match.to_act()[0], session.match.legal_actions(seat)[0])
    assert session.match.result().winners and outcomes(file) == ["won"]


@pytest.mark.parametrize(("choice", "outcome"), [("Win.", "won"), ("Lose.", "lost")])
def test_a_band_catches_up_with_an_ending_that_it_never_heard_of(band, file, launch, monkeypatch, choice, outcome):
    player = click(band(), "Play the chapter", "Set out")
    with monkeypatch.context() as dying:
        dying.setattr(BandStore, "tell", lambda *news: None)
        click(player, choice)
    assert outcomes(file) == ["under way"]
    click(restart(player, launch), "Campaigns")
    assert outcomes(file) == [outcome]


def test_a_chapter_whose_save_is_deleted_starts_afresh_and_is_no_loss(band):
    player = click(band(1), "Play the chapter", "Set out")
    player.app.show_launcher()
    click(player, "Saved games", "Delete", "Delete", "Close", "Campaigns", "Open")
    assert says(player, "is gone")
    assert options(click(player, "Play the chapter", "Set out"))["variant"] == 1


def test_the_game_of_a_deleted_band_is_played_alone(band, file):
    player = click(band(), "Play the chapter", "Set out")
    player.app.show_launcher()
    click(player, "Campaigns", "Delete", "Delete", "Close", "Continue")
    assert says(player, "The band has been deleted")
    player.press("escape", "escape")
    click(player, "Win.")
    assert player.controls("Play again") and list(file.parent.iterdir()) == []


@pytest.mark.parametrize(("content", "cause"), [("{", "cut short"), ('{"format": 99}', "a newer Tabletop")])
def test_a_file_that_cannot_be_read_is_left_alone_and_catches_up_once_mended(band, file, content, cause):
    player = click(band(), "Play the chapter", "Set out")
    sound = file.read_bytes()
    for copy in file.parent.iterdir():
        copy.write_text(content)
    click(player, "Win.")
    assert player.sees("cannot be counted")
    click(player, "Leave the table", "Campaigns")
    assert says(player, cause) and not player.controls("Open") and file.read_text() == content
    file.write_bytes(sound)
    assert says(click(player, "Close", "Campaigns"), "Chapter 2 of 7")


def test_a_win_survives_the_fall_back_to_the_previous_copy(band, file):
    player = click(band(), "Play the chapter", "Set out", "Win.", TO_BAND, "Back")
    file.write_text("{")
    click(player, "Campaigns")
    assert says(player, "copy saved before") and says(player, "Chapter 2 of 7")
    assert file.with_name("ours.json.unreadable-1").read_text() == "{"


def test_trying_again_first_saves_a_loss_that_the_disk_refused(band, monkeypatch):
    def no_room(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    player = click(band(1), "Play the chapter", "Set out")
    path = player.app.host.path
    with monkeypatch.context() as full:
        full.setattr("os.fsync", no_room)
        click(player, "Lose.")
    click(player, TURN)
    assert player.app.host.path != path and tabletop.load(path).result()


def test_a_full_disk_warns_and_the_campaign_goes_on(band, file, monkeypatch):
    def no_room(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    player = band()
    with monkeypatch.context() as full:
        full.setattr("os.fsync", no_room)
        click(player, "Play the chapter", "Set out")
        assert player.sees("not being saved")
        click(player, "Win.", TO_BAND, "Leave anyway")
        assert says(player, "Chapter 2 of 7") and says(player, "No space left") and outcomes(file) == []
        player.app.quit()
        assert player.window.running and says(player, "progress is not saved")
        click(player, "Cancel")
    player.app.quit()
    assert not player.window.running and outcomes(file) == ["won"]


@pytest.mark.parametrize("harm", [lambda path: path.unlink(), lambda path: path.write_text("title = ")])
def test_a_missing_or_broken_adventure_says_so_and_leaves_the_other_road_open(band, adventures, harm):
    harm(adventures / "the-silver-arrow.toml")
    player = band(2)
    assert says(player, "the-silver-arrow.toml")
    click(player, "Choose a road", "Walk into the trap, and shoot for the arrow.")
    click(player, "Let the Sheriff wait, and stop the rents.", "Set out")
    assert options(player)["adventure"] == "quarter-day"


def test_a_broken_campaign_file_says_so_and_keeps_nobody_from_a_game(band, tmp_path, monkeypatch):
    player = click(band(), "Back")
    (tmp_path / "a-year-in-sherwood.toml").write_text("title = ")
    monkeypatch.setattr(campaign_files, "CAMPAIGNS", tmp_path)
    assert says(click(player, "Campaigns"), "a-year-in-sherwood.toml: line 1") and not player.controls("Open")
    assert click(player, "New band").control("Gather the band").disabled
    assert click(player, "Cancel", "Close", "The Adventures of Robin Hood", "Start the game").app.host


def test_play_again_turns_the_crest_after_a_lone_loss(launch):
    player = launch([ROBIN], size=(960, 540))
    player.app.start(ROBIN, {"adventure": "quarter-day"}, [Seat(), Seat()])
    played = [options(click(player, choice, "Play again"))["variant"] for choice in ("Lose.", "Win.", "Lose.")]
    assert played == [2, 2, 1]


def test_at_150_percent_the_whole_page_shows_on_two_pages(band):
    player = band(4, size=(1280, 720), text_size=1.5)
    assert not player.controls("All chapters") and player.faults() == []
    assert player.sees("Quarter Day") and player.controls("Choose a road")


@pytest.mark.parametrize(("text_size", "name"), [(1, "W" * 80), (2, "覇" * 80)], ids=["100%", "200%"])
def test_no_text_is_clipped_or_overlaps(band, text_size, name):
    player = band(4, name, size=(1280, 720), text_size=text_size)
    replay = [*["All chapters"] * (text_size == 2), "Quarter Day", "Replay", "Cancel", "Turn to chapter 5"]
    fork = ["Choose a road", "Find out who is talking to Guy.", "4", "On", "Easy", "Set out", "Lose.", TO_BAND]
    lists = [
        "Back",
        "Campaigns",
        "Delete",
        "Cancel",
        "New band",
        "Cancel",
        "Close",
        "The Adventures of Robin Hood",
        "Choose another",
        "Quarter Day",
        "II",
    ]
    assert player.faults() == []
    for text in (*replay, *fork, *lists):
        assert click(player, text).faults() == [], text


def test_a_new_band_sets_out_with_the_people_of_the_last_game(band):
    player = band()
    player.app.stores.last_set_ups.keep(RACE, {}, [Seat("Ada"), Seat("Bo")])
    click(player, "Play the chapter", "Set out")
    assert [seat.name for seat in player.app.host.match.seating.seats] == ["Ada", "Bo"]
