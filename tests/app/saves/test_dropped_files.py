import json
import shutil

import pygame
import pytest

from tabletop.core import folders
from tabletop.core.seating import Seat
from tabletop.core.storage.files import LARGEST_FILE
from tabletop.session import save_sharing
from tests import pseudo_language
from tests.app.saves.stored import finish, from_release_1, leave_untranslated, listed, store
from tests.every_size import check_at_every_size
from tests.toy import RACE


def drop(player, *paths):
    for path in paths:
        pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
    finish(player)


def step(player):
    assert player.app.host.act(player.app.host.to_act()[0], "step") is None


def test_a_dropped_save_is_played_in_a_copy(launch, tmp_path):
    before = (file := store("gift", "begin", folder=tmp_path)).read_bytes()
    player = launch([RACE])
    drop(player, file)
    step(player)
    assert player.app.host.path.parent == folders.saves() and player.app.host.match.played() == 2
    assert list(tmp_path.iterdir()) == [file] and file.read_bytes() == before


def test_dropping_twice_makes_no_duplicate_and_keeps_further_progress(launch, tmp_path):
    file, player = store("gift", "begin", folder=tmp_path), launch([RACE], size=(1280, 720))
    for _time in range(2):
        player.app.show_launcher()
        drop(player, file)
    step(player)
    drop(player, file)
    assert player.sees("You have this game already") and player.sees("will be left")
    leave_untranslated()
    check_at_every_size(player, "dropped-again")
    player.click("Open yours")
    assert player.app.host.match.played() == 2 and len(listed()) == 1
    drop(player, file)
    player.click("Open the file")
    assert player.app.host.match.played() == 1
    player.app.resume(listed()[1].path)
    assert player.app.host.match.played() == 2 and len(listed()) == 2


@pytest.mark.parametrize("name", ["keikoku", "keikoku-finished"])
def test_a_save_of_release_1_is_known_again_after_a_drop_and_an_export(launch, tmp_path, name):
    file, player = from_release_1(name, tmp_path), launch(size=(1280, 720))
    drop(player, file)
    assert player.app.host.match.notices == () and player.app.host.match.game.id == "keikoku"
    for again in (file, save_sharing.export(listed()[0]), listed()[0].path):
        player.app.show_launcher()
        drop(player, again)
        assert [save.path for save in listed()] == [player.app.host.path]


def test_a_running_game_is_left_only_after_asking(launch, tmp_path):
    file, player = store("gift", "begin", stones=7, folder=tmp_path), launch([RACE])
    player.app.start(RACE, {}, [Seat(), Seat()])
    (host := player.app.host).act(0, "begin")
    drop(player, file)
    player.click("Cancel")
    assert player.app.host is host and len(listed()) == 1
    drop(player, file)
    player.click("Open it")
    assert player.sees("7 stones") and len(listed()) == 2


def test_another_computers_order_does_not_spoil_later_saves(launch, tmp_path):
    file = store("gift", "begin", folder=tmp_path)
    file.write_text(json.dumps(json.loads(file.read_bytes()) | {"order": 2**62}), encoding="utf-16")
    player = launch([RACE])
    drop(player, file)
    step(player)
    assert [save.problem for save in listed()] == [None]


def huge(path):
    with path.open("wb") as file:
        file.truncate(LARGEST_FILE + 1)


def edited(**changes):
    def write(path):
        path.write_text(json.dumps(json.loads(store("x", "begin", folder=path.parent).read_bytes()) | changes))

    return write


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda path: path.mkdir(), "is a folder"),
        (lambda path: shutil.copy(folders.ART / "icon.png", path), "is not a saved game"),
        (lambda path: path.touch(), "is not a saved game"),
        (huge, "too large"),
        (lambda path: None, "cannot be read"),
        (lambda path: path.write_text('{"format": 2, "ga'), "cut short"),
        (lambda path: path.write_text("{}"), "cannot be opened as a saved game"),
        (edited(format=99), "a newer Tabletop"),
        (edited(game="chess"), "no game called"),
        (edited(steps=[], state=None), "state"),
    ],
)
def test_what_is_no_save_gets_a_message_and_is_not_kept(launch, tmp_path, make, words):
    make(tmp_path / "thing")
    player = launch([RACE], size=(1280, 720))
    drop(player, tmp_path / "thing")
    assert words in " ".join(player.texts()) and player.faults() == []
    assert player.app.host is None and listed() == []


def test_several_files_are_added_to_the_list_and_each_refusal_is_explained(launch, tmp_path):
    one, other = (store(str(stones), "begin", stones=stones, folder=tmp_path) for stones in (5, 6))
    player = launch([RACE], size=(1280, 720))
    player.click("Saved games")
    drop(player, one, folders.ART / "icon.png", other, shutil.copy(one, tmp_path / "copy.json"))
    assert player.sees("2 games are added") and player.sees("“icon.png” is not") and player.sees("“copy.json” is among")
    player.click("Close")
    assert len(player.controls("Load")) == 2
    player.click("Close")
    assert player.sees("6 stones") and player.app.host is None


@pytest.mark.parametrize("language", ["en", "de", "ja", pseudo_language.CODE])
def test_the_report_on_several_files_is_readable(launch, tmp_path, language):
    """It is worded as the files are read, and the settings cannot be reached while it is open."""
    leave_untranslated("icon.png", "copy")
    one, player = store("5", "begin", folder=tmp_path), launch([RACE], size=(1280, 720))
    with pseudo_language.installed():
        player.window.change_language(language)
        drop(player, one, folders.ART / "icon.png", shutil.copy(one, tmp_path / "copy.json"))
        for player.window.text_size in (1, 2):
            player.window.step()
            assert player.sees("copy.json") and player.faults() == []
        assert language != pseudo_language.CODE or not pseudo_language.english_on(player.window)
