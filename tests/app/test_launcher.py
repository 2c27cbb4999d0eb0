import os
import shutil
import subprocess
import sys
import threading
from unittest import mock

import pygame
import pytest

import tabletop
from tabletop.app import game_loader
from tabletop.core import folders
from tabletop.core.coaching import results
from tabletop.core.errors import LoadError
from tabletop.core.loading import save_loader
from tabletop.core.match import Match
from tabletop.core.seating import Seat
from tabletop.core.storage import files, save_file
from tabletop.games import GAMES
from tabletop.session import saved_game_list
from tabletop.session.band_store import BandStore
from tests.app.boxes import open_box
from tests.toy import DUEL, RACE
from tests.toy.rules import game as rules
from tests.toy.view import table as race_table


def shelve(home, name, *actions, stones=12, age=0):
    match = Match(RACE, rules.set_up(1, {"stones": stones}))
    path = home / "saves" / f"{name}.json"
    with mock.patch.object(save_file, "now", lambda: 10**12 - 1000 * age):
        for action in actions:
            match.apply(match.to_act()[0], action)
            match.save(path)
    return path


def test_two_clicks_start_a_game_for_one_person(launch):
    player = launch([RACE])
    assert not player.controls("Continue")
    open_box(player)
    player.click("Start the game")
    assert player.sees("Hare to play")
    assert [seat.computer for seat in player.app.host.seats] == [False, True]


def test_a_game_starts_by_keyboard_alone(launch):
    player = launch([RACE])
    player.press("return", "return")
    assert player.sees("Hare to play")


def test_continue_opens_the_latest_unfinished_game(launch, home):
    shelve(home, "old", "begin", stones=10, age=20)
    shelve(home, "recent", "begin", "step", stones=11, age=10)
    shelve(home, "finished", "begin", "step", stones=1)
    player = launch([RACE])
    player.click("Continue")
    assert player.sees("11 stones") and player.sees("Hare reaches stone 1.") and player.app.host.continued


def test_a_copy_of_an_older_game_does_not_become_the_latest(launch, home):
    old = shelve(home, "old", "begin", stones=10, age=20)
    shelve(home, "recent", "begin", stones=11, age=10)
    os.utime(shutil.copy(old, old.with_name("old copy.json")), (4e9, 4e9))
    player = launch([RACE])
    assert [save.path.stem for save in saved_game_list.stored_saves({"race": RACE})] == ["recent", "old", "old copy"]
    assert player.sees("11 stones") and player.sees("2001")


def test_a_backup_of_a_game_that_has_since_ended_is_not_offered(home):
    path = shelve(home, "game", "begin", stones=1)
    shutil.copy(path, path.with_name("backup.json"))
    match = save_loader.load(path, {"race": RACE})
    match.apply(0, "step")
    match.save(path)
    assert saved_game_list.to_continue({"race": RACE}) == (None, None)


def test_the_game_played_last_is_continued_after_the_clock_was_set_back(launch, home, monkeypatch):
    shelve(home, "before", "begin", stones=11)
    monkeypatch.setattr(save_file, "now", lambda: 10**11)
    player = launch([RACE])
    player.app.start(RACE, {"stones": 3}, [Seat(), Seat()])
    player.app.host.act(0, "begin")
    os.utime(player.app.host.path, (1e8, 1e8))
    assert launch([RACE]).sees("3 stones")


def test_continue_says_that_the_latest_game_cannot_be_opened_and_offers_the_one_before(launch, home):
    os.utime(shelve(home, "older", "begin", stones=11), (1e9, 1e9))
    (home / "saves" / "newest.json").write_text("{")
    player = launch([RACE])
    assert player.sees("Your latest game cannot be opened")
    player.click("Continue")
    assert player.sees("newest.json") and player.sees("11 stones") and not player.faults()
    player.click("Continue that one")
    assert player.app.host.path.name == "older.json"


def test_a_macs_hidden_files_are_no_saves_bands_or_results(home):
    shelve(home, "game", "begin")
    for folder in ("saves", "bands", "record"):
        files.write_safely(home / folder / "._game.json", b"\x00\x05\x16\x07Mac OS X")
    assert [save.path.name for save in saved_game_list.stored_saves({"race": RACE})] == ["game.json"]
    assert BandStore({}, print).ids() == [] and results.read() == ([], [])


def test_a_save_is_read_for_the_list_only_when_it_has_changed(home, monkeypatch):
    shelve(home, "one", "begin")
    shelve(home, "other", "begin")
    saved_game_list.stored_saves({"race": RACE})
    path, read = shelve(home, "other", "begin", stones=5, age=-1), mock.Mock(wraps=save_file.read)
    monkeypatch.setattr(save_file, "read", read)
    assert saved_game_list.stored_saves({"race": RACE})[0].title == "5 stones" and read.call_args_list == [
        mock.call(path)
    ]


def test_games_whose_files_have_one_name_both_count_and_a_copy_counts_once(launch, home, tmp_path):
    paths = [shelve(tmp_path / folder, "game", "begin", stones=1) for folder in ("one", "other")]
    paths.append(shutil.copy(paths[0], tmp_path / "copy.json"))
    player = launch([RACE])
    for path in paths:
        player.app.resume(path)
        assert player.app.host.act(0, "step") is None
    entry = next(folders.record().iterdir())
    shutil.copy(entry, entry.with_stem(f"{entry.stem} copy"))
    assert len(results.read()[0]) == 2


@pytest.mark.parametrize("harm", [lambda path: path.write_text("{"), lambda path: path.unlink()])
def test_a_damaged_save_goes_on_from_its_previous_copy_and_says_so(launch, home, harm):
    harm(shelve(home, "game", "begin", "step", "step"))
    player = launch([RACE])
    player.click("Continue")
    assert player.sees("goes on from the copy saved before")
    assert player.app.host.match.played() == 2


@pytest.mark.parametrize(("content", "cause"), [("{", "cut short"), ('{"format": 99}', "a newer Tabletop")])
def test_a_broken_save_is_listed_with_its_cause_and_left_alone(launch, home, content, cause):
    broken = shelve(home, "broken", "begin")
    broken.write_text(content)
    player = launch([RACE])
    player.click("Continue")
    assert player.sees("Your latest game cannot be opened") and player.sees(cause)
    player.press("escape")
    player.click("Saved games")
    assert player.sees("broken.json") and player.sees(cause) and not player.controls("Load")
    player.press("escape")
    open_box(player)
    player.press("return")
    player.click("Begin")
    assert broken.read_text() == content


def test_deleting_asks_first_and_takes_the_previous_copy_too(launch, home):
    path = shelve(home, "game", "begin", "step")
    player = launch([RACE])
    player.click("Saved games")
    player.click("Delete")
    player.click("Cancel")
    assert path.exists() and save_file.previous_copy(path).exists()
    player.click("Delete")
    player.click("Delete")
    player.click("Close")
    assert list(path.parent.iterdir()) == [] and player.controls(RACE.title) and not player.controls("Continue")


def test_a_broken_level_is_a_message(launch, monkeypatch):
    def offer():
        raise LoadError("brook.toml: line 3: no stones")

    monkeypatch.setattr(rules, "offer", offer)
    player = launch([RACE])
    open_box(player)
    assert player.sees("brook.toml: line 3: no stones")


def test_the_rules_turn_and_scroll_by_keys(launch):
    player = launch([RACE])
    player.press("f1")
    assert player.sees("Get to the far bank.")
    player.press("page down")
    assert not player.sees("Get to the far bank.")
    player.press("right")
    assert player.sees("Step one stone")


def test_a_game_is_warmed_up_while_the_launcher_idles(launch, monkeypatch):
    seen = []
    monkeypatch.setattr("tests.toy.view.table.warm_up", seen.append, raising=False)
    player = launch([RACE])
    player.wait(0.1)
    player.press("return", "return")
    assert seen == [rules.View(None, (0, 0), 12, None)]


def test_slow_work_runs_behind_a_progress_bar(launch, monkeypatch):
    may_end = threading.Event()
    monkeypatch.setattr(
        race_table, "preparation", lambda view: lambda report: (report(0.5), may_end.wait()), raising=False
    )
    player = launch([RACE], size=(1280, 720), text_size=2)
    player.press("return", "return")
    assert player.sees("Laying the table") and player.faults() == []
    may_end.set()
    while player.app.host is None:
        player.window.step()
    assert player.sees("Hare to play")


def test_a_picture_that_no_disk_will_take_is_told_and_is_no_crash(launch, monkeypatch):
    def paint(report):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(race_table, "preparation", lambda view: paint, raising=False)
    player = launch([RACE], size=(1280, 720))
    player.press("return", "return")
    player.settle()
    assert player.sees("The table cannot be laid") and player.sees("No space left")


@pytest.mark.parametrize(
    ("size", "text_size"), [((1280, 720), 1), ((1280, 720), 2), ((1920, 1080), 1), ((3840, 2160), 1.5)]
)
def test_no_text_is_clipped_or_overlaps_on_any_screen(launch, home, size, text_size):
    for age in range(5):
        shelve(home, f"game{age}", "begin", age=age)
    shelve(home, "a-broken-save-with-a-long-name" * 3, "begin").write_text("{")
    player = launch([RACE, DUEL], size=size, text_size=text_size)

    def visit(*clicks):
        for text in clicks:
            player.click(text)
            assert player.faults() == [], text

    assert player.faults() == []
    visit("Saved games", "Delete", "Cancel", "Close", "Rules", "Next", "Close", "Settings", "Close", RACE.title, "4")
    for number, letter in enumerate("W覇"):
        player.click_on(player.window.top.find(("name", number)))
        player.send(pygame.TEXTINPUT, text=letter * 40)
    visit("Person", "Start the game", "Begin", "Roll", "Menu", "Seats", "Close", "Menu", "The log", "Close")
    visit("Menu", "Settings", "Close", "Menu", "Leave the table")


@pytest.mark.parametrize(("size", "text_size"), [((1280, 720), 2), ((1920, 1080), 1)])
def test_the_real_games_rules_settings_and_set_up_are_readable(launch, size, text_size):
    player = launch(size=size, text_size=text_size)
    player.click("Rules")
    for _page in player.window.top.pages:
        assert player.faults() == []
        player.press("right")
    for text in ("Close", "Settings", "Close", "The Adventures of Robin Hood"):
        player.click(text)
        assert player.faults() == [], text


def test_the_launcher_opens_without_the_heavy_libraries():
    script = """
import sys
from tabletop.app.main import App, GAMES, BotWorker, Window
app = App(Window("", (1280, 720)), GAMES, BotWorker())
app.show_launcher()
app.window.frame()
heavy = {"numpy", "shapely", "pymunk", "PIL", "filelock", "icu4py"}
heavy |= {"tabletop.core.campaign.band", "tabletop.robin_hood.rules"}
heavy |= {"tabletop.app.workshop", "tabletop.robin_hood.workshop", "tabletop.table.workshop_interface"}
print(sorted(heavy & set(sys.modules)))
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True, text=True).stdout == "[]\n"


def test_a_name_seats_a_person_who_stays_for_the_next_game(launch):
    player = launch(size=(1280, 720))
    open_box(player, "Hasha")
    for number, name in enumerate(["Ada", "Bo", "Cy"]):
        player.click_on(player.window.top.find(("name", number)))
        player.type(name)
    player.click("Start the game")
    friends = [("Ada", None), ("Bo", None), ("Cy", None)]
    assert [(seat.name, seat.bot) for seat in player.app.host.match.seating.seats] == friends
    player.app.show_launcher()
    for text in ("Scythe", "Start the game"):
        player.click(text)
    assert [(seat.name, seat.bot) for seat in player.app.host.match.seating.seats] == friends


def test_no_table_opens_while_the_warm_up_may_be_using_its_collision_shapes(launch):
    player = launch()
    player.wait(0.1)
    assert player.app.navigator.warming
    player.app.sit_down(tabletop.new_game("robin-hood", 1), None)
    assert all(work.done() for work in player.app.navigator.warming._games.values())


def test_a_lobby_keeps_the_warm_up_to_its_own_game(monkeypatch):
    may_go_on, warmed = threading.Event(), []
    monkeypatch.setattr(game_loader, "_import", lambda games: may_go_on.wait())
    monkeypatch.setattr(game_loader, "_warm_up", lambda game: warmed.append(game.id))
    warming = game_loader.WarmUp(list(GAMES.values()))
    warming.keep_to(GAMES["hasha"])
    may_go_on.set()
    warming.wait()
    assert warmed == ["hasha"]
    warming.keep_to(GAMES["scythe"])
    warming.wait()
    assert warmed == ["hasha", "scythe"]
