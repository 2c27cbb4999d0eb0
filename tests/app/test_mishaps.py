"""A second copy of the program, a disk that refuses, and a program that ends while the computer thinks."""

import errno
import json
import os
import subprocess
import sys
import threading
from contextlib import contextmanager
from pathlib import Path

import pygame
import pytest
from msgspec.structs import replace

from tabletop.core import folders
from tabletop.core.campaign import band_file
from tabletop.core.campaign.band import FORMAT, Attempt, Band
from tabletop.core.coaching import results
from tabletop.core.errors import LoadError
from tabletop.core.loading import save_loader
from tabletop.core.seating import Seat
from tabletop.core.storage import files, home_lock, save_file
from tabletop.core.storage.settings import SettingsFile
from tabletop.games import GAMES
from tabletop.session import saved_game_list
from tabletop.session.band_store import BandStore
from tabletop.session.bot_worker import BotProcess
from tests.robin_hood.stand_ins import write_stand_ins
from tests.toy import RACE

SMALL = 960, 540
BAND = Band(FORMAT, "Us", "robin-hood", "a-year-in-sherwood", {}, (Seat(), Seat()), ())


def play(player, *actions):
    for action in actions:
        assert player.app.host.act(player.app.host.to_act()[0], action) is None
    player.window.step()


def saved_games():
    matches = (save_loader.load(path, {"race": RACE}) for path in saved_game_list.stored_in(folders.saves()))
    return sorted(" ".join(str(step.action) for step in match.steps()) for match in matches)


@contextmanager
def full_disk(monkeypatch):
    def no_room(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    with monkeypatch.context() as disk:
        disk.setattr(os, "fsync", no_room)
        yield


@pytest.fixture
def one(seated):
    player = seated("person", "person", size=SMALL)
    play(player, "begin")
    return player


@pytest.fixture
def other(one, launch):
    """A second copy, which has continued the first one's game."""
    player = launch([RACE], size=SMALL)
    player.click("Continue")
    return player


# Two copies


def test_two_copies_that_play_one_save_both_keep_their_moves(one, other):
    play(other, "step", "step")
    play(one, "roll")
    assert one.sees("now has two saves") and not other.sees("two saves")
    play(one, "roll")
    play(other, "begin")
    assert saved_games() == ["begin roll roll", "begin step step begin"]


def test_a_copy_that_only_looks_makes_no_second_save(one, other):
    play(one, "step")
    other.app.quit()
    play(one, "step")
    assert saved_games() == ["begin step step"]


def test_moves_made_while_the_other_copy_lays_its_table_are_kept(one, launch):
    path = one.app.host.path
    match = save_loader.load(path, {"race": RACE})
    play(one, "step")
    (late := launch([RACE], size=SMALL)).app.sit_down(match, path)
    play(late, "roll")
    assert saved_games() == ["begin roll", "begin step"]


def test_moves_that_a_killed_copy_left_in_the_previous_file_are_kept(one, other):
    play(other, "step")
    other.app.host.path.replace(save_file.previous_copy(other.app.host.path))
    play(one, "roll", "roll")
    assert saved_games() == ["begin roll roll", "begin step"]


def test_a_save_that_the_other_copy_deleted_comes_back_with_the_next_move(one):
    saved_game_list.delete(one.app.host.path)
    play(one, "step")
    assert saved_games() == ["begin step"] and not one.sees("two saves")


@pytest.mark.parametrize("content", ["{", '{"format": 99}'])
def test_a_save_spoilt_during_the_game_is_left_alone(one, content):
    (path := one.app.host.path).write_text(content)
    play(one, "step")
    assert path.read_text() == content and save_loader.load(one.app.host.path, {"race": RACE}).played() == 2


def test_two_copies_that_play_one_chapter_are_two_attempts(launch, tmp_path, monkeypatch):
    write_stand_ins(tmp_path / "adventures", monkeypatch)
    band_file.write(file := folders.bands() / "ours.json", BAND)
    first = launch(size=SMALL)
    first.app.campaigns.show_band("ours")
    first.click("Play the chapter")
    first.click("Set out")
    second = launch(size=SMALL)
    second.click("Continue")
    play(first, "choose 3")
    play(second, "choose 1")
    attempts = [(attempt.outcome, attempt.save) for attempt in band_file.load(file)[0].attempts]
    assert attempts == [("lost", first.app.host.path.name), ("won", second.app.host.path.name)]
    assert sorted(entry.won for entry in results.read()[0]) == [False, True]


def test_a_band_that_waited_for_the_disk_keeps_what_the_other_copy_played(monkeypatch):
    first, second = BandStore(GAMES, print), BandStore(GAMES, print)
    id = first.found(BAND)
    with full_disk(monkeypatch):
        first.change(id, lambda band: band.told_of(Attempt("ours", "a", 1, "", "lost")))
    second.change(id, lambda band: band.told_of(Attempt("theirs", "b", 1, "", "won")))
    assert first.try_again() is None
    assert [attempt.id for attempt in second.read(id)[0].attempts] == ["theirs", "ours"]


def test_two_copies_change_only_their_own_settings():
    first, second = SettingsFile(), SettingsFile()
    first.change(text_size=150, switches=first.now.switched("race", "begin", True))
    second.change(volume=0, switches=second.now.switched("race", "begin", False))
    first.change(switches=first.now.switched("race", "other", True))
    kept = SettingsFile().now
    assert (kept.text_size, kept.volume, kept.switches) == (150, 0, {"race": {"begin": False, "other": True}})


def test_copies_that_change_a_band_at_the_same_moment_take_turns(monkeypatch):
    monkeypatch.setattr(home_lock, "LONGEST_WAIT", 600)
    id = BandStore(GAMES, print).found(BAND)

    def add_letters():
        for _letter in range(20):
            BandStore(GAMES, print).change(id, lambda band: replace(band, name=band.name + "!"))

    copies = [threading.Thread(target=add_letters) for _copy in range(3)]
    for copy in copies:
        copy.start()
    for copy in copies:
        copy.join()
    assert BandStore(GAMES, print).read(id)[0].name == "Us" + "!" * 60


def test_a_copy_that_never_ends_its_turn_does_not_stop_the_saving(one, monkeypatch):
    monkeypatch.setattr(home_lock, "LONGEST_WAIT", 0)
    with home_lock.our_turn():
        play(one, "step")
    assert saved_games() == ["begin step"]


# The disk


def test_a_file_that_windows_holds_for_a_moment_is_waited_for(one, monkeypatch):
    refusals, rename = iter([True, True, False, True, False]), Path.replace

    def scanned(path, to):
        if next(refusals):
            raise PermissionError(errno.EACCES, "The file is being used by another process")
        return rename(path, to)

    monkeypatch.setattr(Path, "replace", scanned)
    play(one, "step")
    assert saved_games() == ["begin step"] and not one.app.host.unsaved


@contextmanager
def locked(monkeypatch, path, times=10**9):
    """Another program holds the file, so that Windows refuses to open it."""
    refusals, real = iter(range(times)), Path.open

    def refuse(file, *arguments, **options):
        if file == path and next(refusals, None) is not None:
            raise PermissionError(errno.EACCES, "The file is being used by another process")
        return real(file, *arguments, **options)

    with monkeypatch.context() as disk:
        disk.setattr(Path, "open", refuse)
        disk.setattr(files.patiently, "__defaults__", (0.02 if times > 100 else 60,))
        yield


@pytest.fixture
def won():
    """A band's store and id. It has won, and its previous copy says that the chapter is under way."""
    bands = BandStore(GAMES, print)
    id = bands.found(BAND)
    for outcome in ("under way", "won"):
        bands.change(id, lambda band, outcome=outcome: band.told_of(Attempt("ours", "a", 1, "", outcome)))
    return bands, id


def test_a_band_that_is_locked_for_a_moment_is_waited_for(won, monkeypatch):
    bands, id = won
    with locked(monkeypatch, bands.path(id), times=3):
        band, notice = bands.read(id)
    assert (band.attempts[0].outcome, notice) == ("won", None)


def test_a_band_that_stays_locked_is_neither_read_from_its_previous_copy_nor_set_aside(won, monkeypatch):
    bands, id = won
    with locked(monkeypatch, bands.path(id)):
        with pytest.raises(LoadError, match="used by another process"):
            bands.change(id, lambda band: replace(band, name="Them"))
        with pytest.raises(OSError, match="used by another process"):
            band_file.write(bands.path(id), BAND)
    assert bands.read(id)[0].attempts[0].outcome == "won" and not list(folders.bands().glob("*unreadable*"))


def test_a_locked_save_is_not_taken_for_a_damaged_one(one, monkeypatch):
    play(one, "step")
    with locked(monkeypatch, path := one.app.host.path):
        with pytest.raises(LoadError, match="used by another process"):
            save_loader.load(path, {"race": RACE})
        assert saved_game_list.to_continue({"race": RACE})[0] is None
        play(one, "step")
        assert one.app.host.unsaved
    play(one, "begin")
    assert saved_games() == ["begin step step begin"] and not list(folders.saves().glob("*unreadable*"))


def test_a_locked_entry_of_the_record_is_not_set_aside(seated, monkeypatch):
    player = seated("person", "person", options={"stones": 1}, size=SMALL)
    play(player, "begin", "step")
    (entry,) = folders.record().iterdir()
    with locked(monkeypatch, entry), pytest.raises(OSError, match="used by another process"):
        results.enter(player.app.host.match)
    assert list(folders.record().iterdir()) == [entry]


def test_what_a_killed_copy_left_half_written_is_swept_away(seated, home):
    for name in ("saves/a.json", "bands/a.json", "record/a.json", "settings.toml"):
        files.write_safely(home / f"{name}.77.tmp", b"{")
    (home / "notes.tmp").touch()
    play(seated("person", "person", size=SMALL), "begin")
    assert [file.name for file in home.rglob("*.tmp")] == ["notes.tmp"]


def test_saving_resumes_once_there_is_room(one, monkeypatch):
    with full_disk(monkeypatch):
        play(one, "step", "step")
        assert one.sees("No space left") and saved_games() == ["begin"]
    play(one, "begin")
    assert one.sees("being saved again") and saved_games() == ["begin step step begin"]


@pytest.mark.parametrize("way_out", ["leave", "rematch"])
def test_a_result_that_the_disk_refused_is_entered_on_leaving(seated, monkeypatch, way_out):
    player = seated("person", "person", options={"stones": 1}, size=SMALL)
    with full_disk(monkeypatch):
        play(player, "begin", "step")
    assert player.app.host.result() and results.read() == ([], [])
    getattr(player.app.host, way_out)()
    assert len(results.read()[0]) == 1 and saved_games() == ["begin step"]


def test_quitting_saves_the_game_even_if_a_band_still_cannot_be_written(one, monkeypatch):
    with full_disk(monkeypatch):
        play(one, "step")
    folders.bands().write_text("a file where the folder should be")
    one.app.stores.bands.found(BAND)
    one.app.quit()
    one.click("Quit anyway")
    assert not one.window.running and saved_games() == ["begin step"]


@pytest.mark.parametrize("content", ["{", json.dumps({"format": 2})])
def test_an_entry_of_the_record_that_cannot_be_read_is_set_aside(seated, content):
    player = seated("person", "person", options={"stones": 1}, size=SMALL)
    files.write_safely(folders.record() / f"{player.app.host.match.id}.json", content.encode())
    play(player, "begin", "step")
    (aside,) = folders.record().glob("*.unreadable-1")
    assert aside.read_text() == content and len(results.read()[0]) == 1


def test_settings_are_kept_again_once_there_is_room(launch, monkeypatch):
    player = launch([RACE], size=SMALL)
    with full_disk(monkeypatch):
        player.app.change_settings(pace=4.0)
        player.window.step()
        assert "No space left" in player.window.top.message
    player.app.change_settings(volume=0)
    assert SettingsFile().now == player.app.settings.now and player.app.settings.problem is None


# The computer's process

ENDS_WHILE_THINKING = """
import os, sys, time
from tabletop.session.bot_worker import BotProcess
from tests.toy import RACE
from tests.toy.rules.game import View

bot_worker, view = BotProcess(), View(0, (0, 0), 12, None)
bot_worker.ask(RACE, "normal", view, 0).result()
bot_worker.ask(RACE, "endless", view, 0)
time.sleep(0.3)
print(bot_worker.process.pid, flush=True)
os._exit(0)
"""


def test_the_computers_process_does_not_outlive_a_killed_window():
    command = [sys.executable, "-c", ENDS_WHILE_THINKING]
    with subprocess.Popen(command, cwd=folders.ART.parent, stdout=subprocess.PIPE) as window:
        bot_worker = int(window.stdout.readline())
        try:
            window.communicate(timeout=60)  # the pipe stays open for as long as any process that shares it lives
        except subprocess.TimeoutExpired:
            os.kill(bot_worker, 9)
            raise


def test_closing_the_window_stops_the_computer_in_mid_thought(seated):
    player = seated("person", "person", bot_worker=(bot_worker := BotProcess()), size=SMALL)
    view = player.app.host.private_view(0)
    bot_worker.ask(RACE, "normal", view, 0).result()
    process, answer = bot_worker.process, bot_worker.ask(RACE, "endless", view, 0)
    player.send(pygame.QUIT)
    player.app.close()
    assert not player.window.running and not process.is_alive() and answer.done()
