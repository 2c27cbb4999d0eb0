import errno
import json
import os
import subprocess
import sys
from unittest import mock

import pygame
import pytest
from msgspec.structs import replace

import tabletop
from tabletop.app.launcher import Launcher
from tabletop.app.saves import saved_games
from tabletop.core import folders
from tabletop.core.errors import Mistake
from tabletop.core.loading import save_loader
from tabletop.core.seating import Seat
from tabletop.core.storage import save_file
from tabletop.session import save_sharing
from tests.app.saves.stored import finish, from_release_1, leave_untranslated, listed, store
from tests.controllers import Controller
from tests.every_size import check_at_every_size
from tests.fixtures import FORMAT_1
from tests.player import AWKWARD_NAMES
from tests.toy import RACE


def rename(player, name):
    player.click("Rename")
    player.press("ctrl+backspace")
    player.send(pygame.TEXTINPUT, text=name)
    player.press("return")
    finish(player)


@pytest.mark.parametrize(
    ("name", "players", "outcome"),
    [
        ("hasha", "さくら, Jo (computer), Hard computer", "Round 2"),
        ("hasha-finished", "Aiko, Ben, Chloé", "Aiko won in round 4"),
        ("scythe-finished", "Aiko, Ben, Easy computer", "Easy computer won in round 30"),
        ("robin-hood-won", "Aiko, Normal computer", "Won together in round 4"),
        ("robin-hood-lost", "Aiko, Ben, Normal computer", "Lost in round 6"),
    ],
)
def test_a_save_says_who_played_and_who_won_in_either_format(name, players, outcome):
    tabletop.load(from_release_1(name)).save(folders.saves() / "format-2.json")
    assert [(save.players, save.outcome) for save in listed()] == [(players, outcome)] * 2


def test_a_renamed_person_is_shown_and_found_under_todays_name(sit):
    def names_today(seating):
        return replace(seating, seats=tuple(Seat("Josephine") if seat.name == "Jo" else seat for seat in seating.seats))

    for age in range(9):
        store(str(age), "begin", stones=20 + age, age=age, seats=(Seat("Jo" if age == 0 else "Al"), Seat()))
    player = sit(Launcher({"race": RACE}, mock.Mock(), False, None, names_today), size=(1280, 720))
    assert player.sees("Josephine, Player 2")
    player.window.open(saved_games.SavedGames({"race": RACE}, print, print, print, None, names_today))
    player.window.step()
    player.click_on(player.window.top.find("search"))
    player.type("jose")
    assert len(player.controls("Load")) == 1 and "Josephine, Player 2" in player.texts()


def test_the_list_and_its_dialogs_are_readable_with_awkward_names(launch):
    store("game", "begin", seats=tuple(map(Seat, AWKWARD_NAMES[:2])))
    (folders.saves() / "damaged.json").write_text("{")
    os.utime(folders.saves() / "damaged.json", (1e8, 1e8))
    player = launch([RACE], size=(1280, 720))
    player.click("Saved games")
    assert player.sees(AWKWARD_NAMES[0]) and player.sees("2001") and player.sees("Round 1")
    rename(player, " ".join(AWKWARD_NAMES))
    leave_untranslated("damaged")
    for step, clicks in enumerate([[], ["Rename"], ["Cancel", "Export"], ["Close", "Close"]]):
        for words in clicks:
            player.click(words)
            finish(player)
        player.send(pygame.WINDOWLEAVE)
        check_at_every_size(player, f"saves-{step}")


def test_a_name_survives_play_undo_and_autosave_and_can_be_taken_off(launch):
    path = store("game", "begin", "step")
    player = launch([RACE])
    player.click("Saved games")
    rename(player, " Sunday {0}  <b> ")
    assert player.sees("Sunday {0} <b>")
    player.click("Close")
    assert player.sees("Sunday {0} <b>")
    player.click("Continue")
    player.app.host.undo()
    assert player.app.host.act(player.app.host.to_act()[0], "step") is None
    assert [(save.path, save.name) for save in listed()] == [(path, "Sunday {0} <b>")]
    player.app.show_launcher()
    player.click("Saved games")
    rename(player, "")
    assert listed()[0].title == "12 stones"


def test_a_save_is_renamed_with_a_controller(launch):
    store("game", "begin")
    player = launch([RACE], size=(1280, 720))
    controller = Controller(player)
    controller.press("dpup")
    for words in ("Saved games", "Rename"):
        controller.click(words)
    controller.click_on(player.window.top.find("name"))
    for words in ("A", "Done", "Rename"):
        controller.click(words)
    finish(player)
    controller.unplug()
    assert listed()[0].name == "A"


@pytest.mark.parametrize("name", ["hasha", "keikoku-finished", "chapter-3"])
def test_renaming_a_save_of_release_1_changes_only_its_name(name):
    path = from_release_1(name)
    before = listed()[0]
    save_sharing.rename(path, "Ours")
    original = json.loads((FORMAT_1 / "saves" / path.name).read_bytes())
    assert json.loads(path.read_bytes()) == original | {"name": "Ours"}
    after, match = listed()[0], tabletop.load(path)
    assert (after.when, after.id, after.fingerprint) == (before.when, before.id, before.fingerprint)
    assert (match.name, match.notices, match.played()) == ("Ours", (), len(original["steps"]))


def test_renaming_and_exporting_a_damaged_save_use_its_previous_copy():
    path = store("game", "begin", "step")
    path.write_text("{")
    save_sharing.rename(path, "Ours")
    assert path.read_text() == "{" and listed()[0].name == "Ours"
    assert save_loader.load(save_sharing.export(listed()[0]), {"race": RACE}).played() == 1


def test_a_full_disk_is_told_and_loses_nothing(launch, monkeypatch):
    before = (path := store("game", "begin")).read_bytes()
    player = launch([RACE])
    player.click("Saved games")
    monkeypatch.setattr(os, "fsync", mock.Mock(side_effect=OSError(errno.ENOSPC, "No space left")))
    rename(player, "Ours")
    assert player.sees("It cannot be renamed") and player.sees("No space left")
    player.click("Close")
    player.click("Export")
    finish(player)
    assert player.sees("It cannot be exported") and player.sees("No space left")
    assert path.read_bytes() == before and list(folders.exports().iterdir()) == []


@pytest.mark.parametrize(
    ("name", "stem"),
    [
        ("../../up", "up"),
        ('a<b>:"c|?*\\\0\u202e', "a b c"),
        ("CON.x", "CON x"),
        ("...", "Tabletop"),
        ("😀" * 60, "😀" * 50),
    ],
)
def test_an_export_has_a_safe_name_and_never_overwrites(name, stem):
    save_sharing.rename(store("game", "begin"), name)
    first = save_sharing.export(listed()[0])
    first.write_text("mine")
    second, day = save_sharing.export(listed()[0]), f"{listed()[0].when:%Y-%m-%d}"
    assert (first, second) == tuple(folders.exports() / f"{stem} {day}{copy}.tabletop-save" for copy in ("", " (2)"))
    assert first.read_text() == "mine" and save_file.read(second).name == name


def test_an_export_goes_to_the_home_folder_if_documents_cannot_be_written(monkeypatch, tmp_path, home):
    store("game", "begin")
    (tmp_path / "file").touch()
    monkeypatch.setattr(folders, "exports", lambda: tmp_path / "file" / "Tabletop saves")
    assert save_sharing.export(listed()[0]).parent == home / "exported"


def test_a_save_that_has_gone_is_not_exported():
    path = store("game", "begin")
    save = listed()[0]
    path.unlink()
    with pytest.raises(Mistake, match=r"game\.json"):
        save_sharing.export(save)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows opens a folder without a process")
def test_an_export_says_where_it_is_and_opens_the_folder(launch, monkeypatch):
    store("game", "begin")
    player = launch([RACE])
    player.click("Saved games")
    player.click("Export")
    finish(player)
    assert player.sees(next(folders.exports().iterdir()).name) and player.sees("secrets")
    monkeypatch.setattr(subprocess, "Popen", start := mock.Mock())
    start.return_value.returncode = 3
    player.click("Open the folder")
    assert start.call_args.args[0][1] == str(folders.exports()) and player.sees("cannot be opened from here")


def test_many_saves_are_read_off_the_loop_and_paged_and_searched(launch):
    for age in range(30):
        store(str(age), "begin", stones=20 + age, age=age, seats=(Seat("Zoë" if age == 25 else "Jo"), Seat()))
    player = launch([RACE], size=(1280, 720))
    player.click("Saved games")
    finish(player)
    assert len(player.controls("Load")) == saved_games.ON_A_PAGE and player.sees("1–8 of 30")
    leave_untranslated("Jo", "Zoë")
    check_at_every_size(player, "many-saves")
    player.click("Older")
    assert player.sees("28 stones") and not player.sees("20 stones")
    player.click_on(player.window.top.find("search"))
    player.type("ZOË")
    player.click("Load")
    assert player.app.host.path.stem == "25"


def test_a_long_outcome_does_not_break_the_words_on_the_buttons_beside_it(launch):
    from_release_1("scythe-finished")
    player = launch(size=(1280, 720))
    player.click("Saved games")
    finish(player)
    player.window.change_language("de")
    finish(player)
    assert player.control("Umbenennen").rect.height == player.control("Laden").rect.height
