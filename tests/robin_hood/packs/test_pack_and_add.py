import io
import shutil
import subprocess
import sys
import zipfile
from unittest import mock

import pytest
from PIL import Image

import tabletop
from tabletop.core.packs import archive
from tabletop.core.storage import home_lock
from tabletop.robin_hood.packs import installing
from tabletop.robin_hood.rules import game
from tabletop.robin_hood.rules.loading import levels
from tests.robin_hood.example_level import MAP, PIG, STORY, rewrite
from tests.robin_hood.packs.examples import entries_of, farm, files_in, own_titles, packed, pig, run, zipped


def test_a_pack_holds_what_is_needed_and_plays_in_another_home(tmp_path, home, capsys):
    folder = pig(tmp_path / "draft")
    for name in (f"{PIG}.de.po", "other.de.po", "diary.txt", "unused.png"):
        (folder / name).write_text("words")
    assert run("pack", folder, out := tmp_path / "no ending") == 0
    assert set(zipfile.ZipFile(out).namelist()) == {STORY, MAP, "pig.png", f"{PIG}.de.po"}
    assert run("add", out) == 0 and "The widow" in capsys.readouterr().out
    assert files_in(home / "levels" / PIG) == archive.read(out)
    assert tabletop.new_game("robin-hood", adventure=PIG).to_act()
    assert game.offer()[0].pick_of(PIG).author == "The widow"


def test_pack_replaces_only_a_pack_and_refuses_what_cannot_be_played(tmp_path, capsys):
    folder = pig(tmp_path / "draft")
    assert packed(folder).read_bytes() == packed(folder).read_bytes()
    backup = zipped(tmp_path / "backup.zip", entries_of(folder))
    before = files_in(tmp_path)
    assert [run("pack", folder, out) for out in (folder / STORY, backup, folder)] == [1, 1, 1]
    assert files_in(tmp_path) == before
    rewrite(folder / STORY, 'opening = "start"', 'opening = "strat"')
    assert run("pack", folder, tmp_path / "new") == 1 and "strat" in capsys.readouterr().err
    assert not (tmp_path / "new").exists()


def test_of_two_adventures_pack_asks_for_one_and_add_takes_both(tmp_path, capsys):
    folder = pig(pig(tmp_path / "draft", "Another", "another.toml"))
    assert run("pack", folder, tmp_path / "out") == 1 and "another.toml" in capsys.readouterr().err
    assert run("pack", folder / "another.toml", tmp_path / "out") == 0
    assert run("add", shutil.make_archive(tmp_path / "both", "zip", folder)) == 0
    assert own_titles() == {"another": "Another", PIG: "The Runaway Pig"}


def test_a_map_in_a_folder_of_maps_travels_even_under_the_adventures_name(tmp_path):
    folder = pig(tmp_path / "draft" / "maps", name="story")
    (folder.parent / "adventures").mkdir()
    (folder / "story").rename(folder.parent / "adventures" / MAP)
    assert run("add", packed(folder.parent)) == 0
    assert tabletop.new_game("robin-hood", adventure="paddock").to_act()


@pytest.mark.parametrize(
    ("encoding", "picture"), [("utf-8", "Scho\u0308n.png"), ("cp850", "Größe.png"), ("cp932", "表の豚.png")]
)
def test_a_zip_made_by_hand(tmp_path, home, encoding, picture):
    folder = pig(tmp_path / "draft")
    rewrite(folder / MAP, "pig.png", picture)
    entries = [(f"My story\\v2\\{name}".replace("pig.png", picture), one) for name, one in entries_of(folder)]
    entries += [("My story/", ""), (f"__MACOSX/My story/._{STORY}", "\0"), ("My story/.DS_Store", ""), ("Icon\r", "")]
    assert run("add", zipped(tmp_path / "a.zip", [(name.encode(encoding), one) for name, one in entries])) == 0
    assert len(files_in(home / "levels")) == 3 and tabletop.new_game("robin-hood", adventure=PIG).to_act()


def test_the_same_again_changes_nothing_even_for_its_author(tmp_path, home, capsys):
    mine = pig(home / "levels" / "mine")
    assert run("pack", mine, tmp_path / "out") == 0
    renamed = packed(pig(tmp_path / "other", "Rents", "quarter-day.toml"))
    assert run("add", renamed) == 0
    before = files_in(home)
    assert run("add", tmp_path / "out") == run("add", renamed, "--keep-both") == run("add", renamed, "--replace") == 0
    assert files_in(home) == before and capsys.readouterr().out.count("already") == 3


def test_another_version_needs_an_answer(tmp_path, home, capsys, monkeypatch):
    pig(home / "levels" / "mine", "Mine")
    theirs, before = packed(pig(tmp_path / "theirs", "Theirs")), files_in(home)
    assert run("add", theirs) == 1 and "--keep-both" in capsys.readouterr().err
    monkeypatch.setattr(sys, "stdin", keyboard := io.StringIO("\nk\n"))
    keyboard.isatty = lambda: True
    assert run("add", theirs) == 1 and files_in(home) == before
    assert run("add", theirs) == 0 and own_titles() == {PIG: "Mine", f"{PIG}-2": "Theirs"}


@pytest.mark.parametrize("place", ["mine", "."])
def test_a_replaced_adventure_can_be_brought_back(tmp_path, home, place):
    mine = pig(home / "levels" / place, "Mine")
    before = files_in(mine)
    pig(home / "levels" if place == "." else home / "levels" / "other", "Neighbour", "neighbour.toml")
    (mine / STORY).write_bytes(before[STORY])
    assert run("add", packed(pig(tmp_path / "theirs", "Theirs")), "--replace") == 0
    assert own_titles() == {PIG: "Theirs", "neighbour": "Neighbour"}
    assert tabletop.new_game("robin-hood", adventure="neighbour").to_act()
    (aside,) = (home / "set-aside").iterdir()
    assert files_in(aside / place) == before
    assert run("add", aside, "--replace") == 0 and own_titles()[PIG] == "Mine"


def test_a_replacement_that_fails_puts_the_old_one_back(tmp_path, home, monkeypatch):
    pig(home / "levels" / "mine", "Mine")
    before = files_in(home)
    monkeypatch.setattr(installing, "rename", mock.Mock(side_effect=OSError(28, "No space left on device")))
    assert run("add", packed(pig(tmp_path / "theirs", "Theirs")), "--replace") == 1 and files_in(home) == before


def test_no_id_changes_and_no_shipped_adventure_is_shadowed(tmp_path, home):
    pig(home / "levels" / "y", "First", "quarter-day.toml")
    pig(home / "levels" / "z", "Second", "quarter-day.toml")
    theirs = pig(tmp_path / "theirs", "Theirs", "quarter-day.toml")
    rewrite(theirs / "quarter-day.toml", "blurb", "chapter = 0\nblurb")
    before = levels.adventure_files()
    assert run("add", packed(theirs)) == 0
    assert levels.adventure_files().items() > before.items() and own_titles()["quarter-day-4"] == "Theirs"
    assert game.offer()[0].default.value == "the-millers-flour"
    # Moving the first away would hand its id to the second.
    before = levels.adventure_files()
    assert run("add", packed(pig(tmp_path / "again", "First", "quarter-day-2.toml")), "--replace") == 0
    rewrite(tmp_path / "again" / MAP, "The gate", "A gate")
    assert run("add", packed(tmp_path / "again"), "--replace") == 1 and levels.adventure_files() == before


def test_a_pack_cannot_become_the_folder_of_maps(tmp_path, home):
    theirs = pig(tmp_path / "theirs", name="maps.toml")
    (theirs / MAP).rename(theirs / "sherwood.toml")
    rewrite(theirs / "maps.toml", '"paddock"', '"sherwood"')
    assert run("add", packed(theirs)) == 0 and [one.name for one in (home / "levels").iterdir()] == ["maps-2"]


def test_a_campaign_keeps_its_chapters_where_their_names_are_taken(tmp_path, home):
    pig(home / "levels" / "mine", "Mine")
    pack = packed(folder := farm(tmp_path / "farm"))
    assert run("add", pack) == run("add", pack) == run("check", home / "levels") == 0

    def chapters():
        campaign = next(one for one in game.campaigns() if one.id == "farm")
        return {chapter.id: chapter.title for slot in campaign.slots for chapter in slot.chapters}

    assert chapters() == {f"{PIG}-2": "The Runaway Pig", "second": "Out Again"} and own_titles()[PIG] == "Mine"
    assert (home / "levels/farm/farm.toml").read_text(encoding="utf-8").startswith("# The farm")
    assert b"far paddock" in (home / "levels/farm/second" / MAP).read_bytes()
    # A new version takes over the ids that its bands know, though the plain one is free by now.
    shutil.rmtree(home / "levels" / "mine")
    rewrite(folder / "one" / STORY, "The Runaway Pig", "Corrected")
    assert run("add", packed(folder)) == 1 and run("add", packed(folder), "--replace") == 0
    assert chapters() == own_titles() == {f"{PIG}-2": "Corrected", "second": "Out Again"}


def test_a_strangers_campaign_must_bring_its_chapters(tmp_path, home, capsys):
    pig(home / "levels" / "mine", name="second.toml")
    shutil.rmtree(farm(tmp_path / "farm") / "two")
    assert run("add", shutil.make_archive(tmp_path / "farm", "zip", tmp_path / "farm")) == 1
    assert "farm.zip: farm.toml: its chapter “second” is missing" in capsys.readouterr().err


def test_its_texts_stay_text(tmp_path, home, capsys):
    assert run("add", packed(pig(tmp_path / "theirs", r"\u001b[2J{id}\n../CON"))) == 0
    said = capsys.readouterr().out
    assert "\x1b" not in said and "{id}\\n../CON" in said and (home / "levels" / PIG / STORY).is_file()


def test_a_killed_install_leaves_no_level_and_is_swept_up(tmp_path, home):
    pack = packed(pig(tmp_path / "theirs"))
    program = "import os, sys, tabletop.cli; os.fsync = lambda file: os._exit(9); tabletop.cli.main(sys.argv[1:])"
    assert subprocess.run([sys.executable, "-c", program, "add", pack]).returncode == 9
    assert files_in(home) and not files_in(home / "levels")
    with home_lock.our_turn():
        assert not files_in(home)


def test_a_file_alone_is_opened_in_the_window(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("tabletop.app.main.launch", launch := mock.Mock())
    monkeypatch.setattr("tabletop.ui.garbage.postpone", lambda: None)
    (file := tmp_path / "gift.tabletop").touch()
    assert run(file) == 0 and launch.call_args.args == ([file],)
    assert run(tmp_path / "gone.tabletop") == 1 and "no such file" in capsys.readouterr().err


@pytest.mark.parametrize(
    "chapters",
    [
        '[[chapters]]\n[[chapters.roads]]\nadventure = "quarter-day"\n[closing]\ntitle = "A"\ntext = "B"\n'
        '[[chapters]]\n[[chapters.roads]]\nadventure = "the-millers-flour"',
        'closing.title = "A"\nclosing.text = "B"\n'
        'chapters = [{ roads = [{ adventure = "quarter-day" }] }, { roads = [{ adventure = "the-millers-flour" }] }]',
    ],
)
def test_a_campaigns_own_chapter_may_have_a_shipped_name(tmp_path, chapters):
    folder = pig(tmp_path / "tale", "Theirs", "quarter-day.toml")
    (folder / "friar-tuck.toml").write_text(f'title = "Tale"\nblurb = "So."\n{chapters}\n', encoding="utf-16")
    assert run("add", packed(folder)) == 0
    slots = next(one for one in game.campaigns() if one.id == "friar-tuck-2").slots
    assert [slot.chapters[0].id for slot in slots] == ["quarter-day-2", "the-millers-flour"]
    assert game.offer()[0].pick_of("the-millers-flour").group == "A Year in Sherwood"


def test_the_pictures_of_pages_and_of_the_board_travel(tmp_path):
    folder = pig(tmp_path / "draft")
    for name in ("page.jpg", "board.jpg"):
        Image.new("RGB", (32, 18), "green").save(folder / name)
    rewrite(folder / STORY, "[set_up]", 'pictures.sty = "page.jpg"\n[set_up]')
    rewrite(folder / MAP, "spots =", 'board_picture.file = "board.jpg"\nspots =')
    assert set(archive.read(packed(folder))) == {STORY, MAP, "pig.png", "page.jpg", "board.jpg"}
