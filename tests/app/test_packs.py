import shutil
import sys
import threading
from unittest import mock

import pygame
import pytest

from tabletop.app.packs.arrival import Arrival
from tabletop.core import folders
from tabletop.core.packs import archive
from tabletop.core.seating import Seat
from tabletop.robin_hood.editing.address import STORY as ADVENTURE
from tabletop.robin_hood.entry import ROBIN_HOOD
from tabletop.robin_hood.packs import examining
from tabletop.robin_hood.packs.ignored_files import ignored_files
from tests import pseudo_language
from tests.every_size import check_at_every_size
from tests.robin_hood.example_level import MAP, PIG, STORY, rewrite
from tests.robin_hood.packs.examples import farm, own_titles, packed, pig, zipped
from tests.robin_hood.workshop.bench import bench_of, open_workshop
from tests.toy import RACE

SMALL = 1280, 720


def drop(player, *paths):
    for path in paths:
        pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
    return click(player)


@pytest.fixture(autouse=True)
def authors_words(monkeypatch, tmp_path):
    """Titles, ids and the names of files stay as they are in every language."""
    titles = "The Stepping Stones", "12 stones", "Hare to play", "Begin", "Mine", "The paddock", "The widow", "Me"
    files = "bad gift.zip notes.toml old.rar quarter-day.txt story.docx deep CON tale.tabletop", str(tmp_path)
    ids = "nowhere whistle home opening too-late cook-again hound"
    wrapped = ("W" * count for count in range(200))
    words = {*titles, "The Runaway Pig", "The Lost Hound", "The sheepwalk", *files, ids, *wrapped}
    monkeypatch.setattr(pseudo_language, "typed", {*pseudo_language.typed, *words, str(folders.exported_packs())})


def click(player, *texts):
    player.settle()
    for text in texts:
        player.click(text)
        player.settle()
    return player


def test_a_pack_dropped_on_a_table_is_added_and_leads_to_its_lobby(launch, tmp_path):
    player = launch([RACE, ROBIN_HOOD], size=SMALL)
    player.app.start(RACE, {"players": 2}, [Seat(), Seat()])
    drop(player, zipped(tmp_path / "bad.zip", [("../x", "")]), packed(pig(tmp_path / "gift")))
    assert player.sees("leads out of the pack")
    check_at_every_size(player, "pack-refused")
    assert click(player, "Close").sees("The adventure is added") and player.app.host
    check_at_every_size(player, "pack-added")
    assert click(player, "Play it").window.top.choices.chosen["adventure"] == PIG and player.sees("by The widow")


def test_a_pack_waits_for_a_progress_bar_and_is_checked_off_the_loop(launch, tmp_path, home, monkeypatch):
    pack, player, laid, checked = (
        packed(pig(tmp_path / "gift")),
        launch([ROBIN_HOOD]),
        *(threading.Event() for _ in "12"),
    )
    gather = examining.levels.gather
    monkeypatch.setattr(examining.levels, "gather", lambda *about: checked.wait(30) and gather(*about))
    player.app.navigator.behind_progress_bar(lambda report: laid.wait(30), lambda done: None)
    player.app.open_file(pack)
    player.window.step()
    assert player.sees("Laying the table") and not player.sees("Adding")
    laid.set()
    while not isinstance(player.window.top, Arrival):
        player.window.step()
    player.click("Cancel")
    checked.set()
    for thread in threading.enumerate():
        if thread.name == "pack":
            thread.join()
    assert not (home / "levels").exists()


def test_another_version_asks_and_never_replaces_an_open_draft(launch, tmp_path, home):
    theirs = packed(pig(tmp_path / "gift", "W" * 200))
    player = drop(open_workshop(launch, file=pig(home / "levels" / "mine", "Mine") / STORY), theirs)
    assert player.control("Replace mine").disabled and player.sees("• Mine")
    check_at_every_size(player, "pack-differs")
    assert click(player, "Cancel", "Back") and own_titles() == {PIG: "Mine"}
    assert click(drop(player, theirs), "Replace mine").sees("Your old version") and own_titles() == {PIG: "W" * 200}
    click(drop(click(player, "Close"), next(folders.set_aside().iterdir())), "Keep both", "Close")
    assert own_titles()[f"{PIG}-2"] == "Mine" and player.sees("Mine")


def test_ignored_files_are_explained_in_the_lobby_and_put_right(launch, tmp_path, home):
    levels = pig(home / "levels", "Notepad", "quarter-day.toml.txt")
    pig(levels / "a" / "b" / "c", "Deep", "deep.toml")
    shutil.move(packed(pig(tmp_path / "gift")), levels / "gift.zip")
    for name in ("notes.toml", "old.rar", "story.toml.docx", "read me.txt", "._x.toml"):
        (levels / name).write_text("word = 1")
    player = click(launch([ROBIN_HOOD], size=SMALL), "The Adventures of Robin Hood")
    assert player.sees("6 of your files are not listed")
    check_at_every_size(player, "lobby-with-ignored-files")
    check_at_every_size(click(player, "See why"), "ignored-files")
    click(player, "Rename", "Move it up", "Install", "Close")
    assert own_titles() == {"quarter-day-2": "Notepad", "deep": "Deep", PIG: "The Runaway Pig"}
    assert [file.path.name for file in ignored_files()] == ["notes.toml", "old.rar", "story.toml.docx"]
    assert click(player, "Close", "Choose another").controls("Notepad") and player.controls("Open folder")
    assert click(drop(player, packed(pig(tmp_path / "more", "More", "more.toml"))), "Close").controls("More")
    player.app.open_workshop(ROBIN_HOOD)
    assert click(player, "See why").sees("old.rar")


def test_a_misnamed_map_is_never_renamed_over_another(home):
    shutil.copy((levels := pig(home / "levels")) / MAP, levels / f"{MAP}.txt")
    assert [file.move for file in ignored_files()] == [None]
    (levels / MAP).unlink()
    assert ignored_files()[0].move == (levels / f"{MAP}.txt", levels / MAP)


@pytest.mark.skipif(sys.platform == "win32", reason="Windows opens a folder without a process")
def test_export_asks_for_the_author_and_lists_what_stops_play(launch, monkeypatch):
    player = click(open_workshop(launch))
    draft = bench_of(player).draft
    draft.set(ADVENTURE / "opening", "nowhere")
    assert click(player, "Export").control("Make the file").disabled and player.sees("nowhere")
    check_at_every_size(player, "export-with-problems")
    draft.undo()
    draft.set(ADVENTURE / "title", "../CON: a\ttale?")
    player.click_on(click(player).window.top.find("author"))
    player.type("Me")
    check_at_every_size(player, "export")
    assert click(player, "Make the file").sees("The adventure is exported")
    check_at_every_size(player, "exported")
    (file,) = folders.exported_packs().iterdir()
    assert file.name.startswith("CON a tale 2") and file.suffix == archive.SUFFIX
    assert examining.packs_in(file, lambda share: None)[0].author == "Me"
    monkeypatch.setattr("subprocess.Popen", start := mock.Mock())
    player.click("Show the file")
    assert start.call_args.args[0][1] == str(file.parent)


def test_an_own_campaign_is_played_through_and_its_band_outlives_it(launch, tmp_path, home):
    folder = farm(tmp_path / "farm")
    for story, remembered in ((folder / "one" / STORY, '"pig-home"'), (folder / "two" / "second.toml", "")):
        choice = f'{{ text = "Whistle.", do = {{ end = "victory", remember = [{remembered}] }} }}'
        rewrite(story, 'do = { leads = ["bait"] }', f'do = {{ leads = ["bait"] }}\nchoices = [{choice}]')
    pack = packed(folder)
    player = click(drop(launch([ROBIN_HOOD], size=SMALL), pack), "Play it")
    assert player.sees("by The widow")
    click(player, "Gather the band", "Play the chapter", "Set out", "Whistle.", "Back to the band’s page", "Back")

    shutil.rmtree(home / "levels" / "farm")
    assert click(player, "Campaigns").sees("The band is kept") and not player.controls("Open")
    click(drop(player, pack), "Play it", "Open", "The Runaway Pig")
    assert player.sees("She sleeps in her sty.") and player.sees("You brought the Duchess home.")
    click(player, "Turn to chapter 2", "Play the chapter", "Set out")
    assert player.app.host.match.setup.options["memories"] == ["pig-home"]
    assert click(player, "Whistle.", "Back to the band’s page", "Read the last page").sees("The end.")
