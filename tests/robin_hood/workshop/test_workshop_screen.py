import pygame
import pytest

from tabletop.core.folders import own_levels
from tabletop.robin_hood.editing import draft, saving
from tabletop.robin_hood.editing.address import STORY
from tabletop.robin_hood.rules.loading import levels
from tests.robin_hood.workshop.bench import bench_of, new_adventure, open_workshop

TITLE = STORY / "title"


@pytest.fixture
def disk(monkeypatch):
    """Set `is_full` to have every write refused."""

    class Disk:
        is_full = False

    def write(path, content, write=saving.write_safely):
        if Disk.is_full:
            raise OSError(28, "No space left on device")
        write(path, content)

    monkeypatch.setattr(saving, "write_safely", write)
    return Disk


@pytest.mark.parametrize("text_size", [1, 2])
def test_from_the_launcher_to_a_new_adventure_and_back(launch, text_size):
    player = launch(size=(1280, 720), text_size=text_size)
    for words in ("Workshop", "An empty meadow"):
        player.click(words)
        assert player.faults() == []
    player.type("狐")
    player.press("tab")
    player.type("Jo")
    player.click("Begin")
    adventure = levels.read_adventure(bench_of(player).draft.path)
    assert (adventure.title, adventure.author) == ("狐", "Jo")
    for words in ("More…", "Keys", "Close", "Back", "Delete", "Delete", "Bring it back"):
        player.click(words)
        assert player.faults() == [], words
        assert bool(list(own_levels().iterdir())) != bool(player.controls("Bring it back"))
    player.settle()
    assert player.sees("By Jo · 2 passages · 1 problem")
    player.click("Back")
    assert player.controls("Workshop") and player.app.workshop is None


def test_a_broken_adventure_is_listed_and_opens_on_what_is_wrong(launch):
    file = new_adventure()
    file.write_text(file.read_text("utf-8") + "\noops", "utf-8")
    player = launch(size=(1280, 720))
    player.click("Workshop")
    player.click("Open")
    assert player.sees("A file cannot be read") and player.faults() == []


def test_undo_and_redo_have_keys_and_back_saves(launch):
    player = open_workshop(launch, tab="Adventure")
    bench = bench_of(player)
    bench.draft.set(TITLE, "Fox")
    player.window.step()
    player.press("ctrl+z")
    assert bench.draft.get(TITLE) == "The Lost Hound"
    player.press("ctrl+y")
    player.click("Back")
    assert levels.read_adventure(bench.draft.path).title == "Fox" and player.sees("Fox")


def test_an_outside_edit_shows_while_the_window_dozes_without_the_focus(launch, monkeypatch):
    monkeypatch.setattr(draft, "_LOOK_EVERY", 0)
    player = open_workshop(launch, tab="Adventure")
    file = bench_of(player).draft.path
    player.send(pygame.WINDOWFOCUSLOST)
    player.settle()
    player.wait(2.1)
    file.write_text(file.read_text("utf-8").replace("The Lost Hound", "The Found Hound"), "utf-8")
    player.wait(0.3)
    assert player.sees("The Found Hound")


@pytest.mark.parametrize("way_out", ["Back", "Play", "quit"])
def test_nothing_leads_away_from_unsaved_work_without_a_word(launch, disk, way_out):
    player = open_workshop(launch, tab="Adventure")
    bench, disk.is_full = bench_of(player), True
    bench.draft.set(TITLE, "Fox")
    player.send(pygame.QUIT) if way_out == "quit" else player.click(way_out)
    assert player.window.running and player.window.screens[0] is bench and player.sees("No space left on device")
    player.press("escape")
    assert player.sees("Not saved") and player.faults() == []
    disk.is_full = False
    player.send(pygame.QUIT)
    assert not player.window.running and levels.read_adventure(bench.draft.path).title == "Fox"


def test_a_dropped_save_does_not_lead_away(launch, tmp_path):
    player = open_workshop(launch, tab="Adventure")
    player.send(pygame.DROPFILE, file=str(tmp_path / "game.json"))
    assert player.window.top is bench_of(player) and player.sees("Only PNG and JPEG pictures")


def test_a_refused_edit_is_told_and_is_no_crash(launch, monkeypatch):
    player = open_workshop(launch, tab="Adventure")
    bench = bench_of(player)
    monkeypatch.setattr(bench, "on_key", lambda key: bench.draft.set(TITLE, "x" * 600_000))
    player.press("x")
    assert player.sees("would be larger than")
