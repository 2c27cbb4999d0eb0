"""The adventure is written in Japanese, so that any English on a screen is an id, or the workshop's own."""

import re

import pytest
import tomli
from PIL import Image

from tabletop.core.i18n import speaking
from tabletop.robin_hood.editing.address import MAP, STORY
from tabletop.robin_hood.editing.own_pictures import picture_catalogue
from tabletop.robin_hood.rules.schema.items import ITEMS
from tabletop.robin_hood.workshop import translate_dialog
from tabletop.robin_hood.workshop.adventure_page import SECTIONS
from tabletop.robin_hood.workshop.pictures.file_browser import FileBrowser
from tabletop.robin_hood.workshop.trial import run
from tests import pseudo_language
from tests.every_size import check_at_every_size
from tests.robin_hood.workshop.bench import bench_of, new_adventure, open_workshop
from tests.robin_hood.workshop.test_trial import tried


def values_in(data):
    if isinstance(data, dict | list):
        return [value for part in (data.values() if isinstance(data, dict) else data) for value in values_in(part)]
    return [str(data)]


@pytest.fixture
def player(launch, monkeypatch, tmp_path):
    with speaking("ja"):
        file = new_adventure(title="犬")
    ids = [value for one in file.parent.iterdir() for value in values_in(tomli.loads(one.read_text("utf-8")))]
    monkeypatch.setattr(pseudo_language, "typed", {*ids, *ITEMS, "lion", str(file), str(tmp_path), "II"})
    return open_workshop(launch, file=file)


def check(player, name, *clicks):
    for words in clicks:
        player.click(words)
    player.settle()
    check_at_every_size(player, f"workshop-{name}")


def test_the_list(player):
    pseudo_language.typed.add("deleted adventures")
    check(player, "list", "Back")
    check(player, "new", "New adventure")
    check(player, "copies", "From a copy of an adventure")
    check(player, "delete", "Cancel", "Delete")
    check(player, "welcome", "Delete")


def test_the_map(player):
    for shelf in ("Land", "Buildings", "People", "Enemies", "Places", "My pictures"):
        check(player, f"shelf-{shelf}", shelf)
    for address in (MAP / "tiles" / 2, MAP / "scenery" / 0, MAP / "scenery" / 7):
        bench_of(player).go_to(address)
        check(player, f"map-{address.keys[0]}-{address.keys[1]}")
    bench_of(player).page.preview.walker.place((60, 220))
    check(player, "figure", "Test figure")
    check(player, "keys", "More…", "Keys")


def test_the_story(player):
    bench = bench_of(player)
    bench.draft.set(STORY / "passages" / 4 / "then", "cooks")
    pseudo_language.typed.add("cooks")
    bench.toggle_problems()
    for tab, index in (("Words", 0), ("When", 1), ("Choices", 3), ("Effects", 1)):
        bench.go_to(STORY / "passages" / index)
        check(player, f"story-{tab}", tab)
    check(player, "preview", "Preview")
    player.click("Close")
    player.press("ctrl+f")
    player.type("料理")
    check(player, "search")
    check(player, "effects", "Add an effect…")
    check(player, "items", "Give the outlaw")
    check(player, "new-item", "New…")


def test_the_adventure(player):
    bench = bench_of(player)
    player.click("Adventure")
    for section in SECTIONS:
        bench.page.section = section
        bench.refresh()
        for fold in [one for one in player.controls() if isinstance(one.key, tuple) and one.key[-1] == "head"]:
            fold.activate()
        check(player, section)


def test_pictures(player, tmp_path, monkeypatch):
    pseudo_language.typed |= {"jpg", *(one.name for one in picture_catalogue.shipped("page") if one.family == "people")}
    Image.new("RGB", (90, 40), "red").save(tmp_path / "絵.jpg")
    monkeypatch.setattr(FileBrowser, "last_folder", tmp_path)
    bench_of(player).go_to(STORY / "passages" / 0)
    check(player, "gallery", "Shepherd", "People")
    check(player, "moods", "Abbot")
    check(player, "files", "Back", "Add a picture…")
    player.click("Cancel")
    player.click("Cancel")
    bench_of(player).take_file(tmp_path / "絵.jpg")
    check(player, "picture", "A tile")
    check(player, "board-picture", "The whole board")


def test_a_test_game(player):
    check(player, "test-game", "Play")


def test_the_computers_report(player, monkeypatch):
    monkeypatch.setattr(run, "AT_A_TIME", 1)
    bench_of(player).draft.remove(STORY / "passages" / 1 / "do" / "reveal")
    check(tried(player), "trial")


def test_translating(player, monkeypatch):
    pseudo_language.typed |= {"English", "Deutsch", "de.po"}
    monkeypatch.setattr(translate_dialog, "open_folder", lambda _window, folder: opened.append(folder))
    opened, file = [], bench_of(player).draft.path
    check(player, "more", "More…")
    player.click("Translate…")
    player.click_on(player.window.top.find("de"))
    check(player, "translate")
    assert opened == [file.parent] and player.sees("0 of")
    po = file.with_suffix(".de.po")
    po.write_text(re.sub('(?<=msgid "犬"\nmsgstr ")', "Hund", po.read_text("utf-8")), "utf-8")
    bench_of(player).draft.reload()
    player.settle()
    assert player.sees("1 of")


@pytest.mark.parametrize(("language", "words"), [("de", "müll"), ("ja", "粉屋"), ("ja", "miller")])
def test_a_picture_is_found_by_its_title_or_its_id(language, words):
    with speaking(language):
        assert [one.name for one in picture_catalogue.matching(picture_catalogue.shipped("tile"), words)] == ["miller"]


def test_every_shipped_picture_has_a_title():
    pictures = (*picture_catalogue.shipped("page"), *picture_catalogue.shipped("prop"))
    assert [one.name for one in pictures if one.title == one.name] == []


def test_typing_replaces_the_placeholder_of_a_passage_written_from_the_map(player):
    bench = bench_of(player)
    bench.go_to(MAP / "tiles" / 2)
    player.click("Write a passage")
    player.settle()
    player.type("Ouch")
    assert bench.draft.get(bench.page.selected.address / "text") == "Ouch"
