"""The gallery, the file browser and the dialog for a new picture."""

import pygame
import pytest

from tabletop.robin_hood.editing.address import MAP, STORY
from tabletop.robin_hood.workshop.pictures import dropping
from tabletop.robin_hood.workshop.pictures.file_browser import FileBrowser
from tabletop.robin_hood.workshop.pictures.picker import PicturePicker
from tests.robin_hood.own_pictures import disc, drawing_on_paper, from_a_camera
from tests.robin_hood.workshop.bench import bench_of, open_workshop
from tests.robin_hood.workshop.map.map_author import MapAuthor

OPENING = STORY / "passages" / 0


@pytest.fixture
def player(launch):
    return open_workshop(launch, tab="Adventure")


@pytest.fixture
def photos(tmp_path, monkeypatch):
    (farm := tmp_path / "photos" / "Farm").mkdir(parents=True)
    (farm / "Woolly_sheep.JPG").write_bytes(from_a_camera(drawing_on_paper()))
    (farm / "notes.txt").write_text("Hay")
    (farm / "broken.png").write_text("Hay")
    disc().save(farm / "moon.png")
    monkeypatch.setattr(FileBrowser, "last_folder", farm.parent)
    return farm


def choose_for_the_opening(player):
    bench = bench_of(player)
    draft = bench.draft

    def setter(key):
        return lambda value: draft.set(OPENING / key, value or None)

    current, mood = draft.get(OPENING / "picture", ""), draft.get(OPENING / "mood", "calm")
    player.window.open(PicturePicker(bench, "page", current, setter("picture"), mood, setter("mood")))
    player.window.step()
    return draft


def drop(player, file):
    player.send(pygame.DROPFILE, file=str(file))
    player.settle()


def test_a_portrait_and_its_mood_are_found_by_typing_and_are_one_step(player):
    draft = choose_for_the_opening(player)
    before = draft.texts
    player.type("MARIAN port")
    assert player.sees("Maid Marian") and not player.sees("Robin Hood")
    player.press("return")
    player.click("Worried")
    assert (draft.get(OPENING / "picture"), draft.get(OPENING / "mood")) == ("portrait-marian", "worried")
    draft.undo()
    assert draft.texts == before


def test_a_picture_is_added_from_a_folder_and_removed_once_nothing_shows_it(player, photos):
    draft = choose_for_the_opening(player)
    for words in ("Add a picture…", "Farm"):
        player.click(words)
        player.settle()
    assert player.sees("broken.png") and not player.sees("notes.txt")
    player.click("moon.png")
    player.click("Add it")  # perhaps before it is ready
    player.settle()
    assert player.window.top is bench_of(player).screen
    assert draft.get(OPENING / "picture") == "moon" and draft.get(STORY / "pictures") == {"moon": "moon.png"}
    choose_for_the_opening(player)
    assert not player.sees("Remove unused")
    player.click("No picture")
    choose_for_the_opening(player)
    player.click("Remove unused")
    assert not draft.get(STORY / "pictures") and (draft.folder / "moon.png").is_file()


def test_a_pasted_path_and_a_drop_both_serve_the_open_gallery(player, photos):
    draft = choose_for_the_opening(player)
    player.click("Add a picture…")
    player.click_on(player.window.top.find("search"))
    player.type(f'"{photos / "moon.png"}"')
    player.press("return")
    player.settle()
    player.click("Cancel")
    assert not draft.can_undo and not (draft.folder / "moon.png").exists()
    drop(player, photos / "moon.png")
    player.press("return")
    assert draft.get(OPENING / "picture") == "moon"


def test_a_dropped_drawing_becomes_a_tile_of_the_chosen_size_which_can_be_changed(player, photos):
    bench = bench_of(player)
    dropping.offer(bench, photos / "Woolly_sheep.JPG", at=(200, 150))
    player.settle()
    assert player.control("Cut").selected and player.sees("24 × 16 mm")
    player.click("Larger")
    player.click("Add it")
    player.settle()
    tile = bench.draft.get(MAP / "tiles")[-1]
    assert tile["at"] == [200, 150] and tile["back"] == {"picture": "woolly-sheep", "name": "Woolly sheep"}
    assert tile["id"] in bench.draft.get(STORY / "set_up" / "revealed")
    assert bench.draft.get(MAP / "illustrations" / "woolly-sheep") == {"file": "woolly-sheep.png", "width": 27}
    player.window.open(PicturePicker(bench, "tile", "woolly-sheep", print))
    for words in ("Change its size…", "Smaller", "Change it"):
        player.settle()
        player.click(words)
    player.settle()
    assert bench.draft.get(MAP / "illustrations" / "woolly-sheep" / "width") == 24


def test_the_palette_adds_a_picture_to_the_map(launch, photos):
    player = open_workshop(launch)
    for words in ("My pictures", "Add a picture…", "Farm", "moon.png", "Add it"):
        player.click(words)
        player.settle()
    assert bench_of(player).draft.get(MAP / "illustrations") == {"moon": {"file": "moon.png", "width": 24}}


def test_a_file_that_is_no_picture_is_explained_and_changes_nothing(player, photos):
    draft = bench_of(player).draft
    files = set(draft.folder.iterdir())
    drop(player, photos / "broken.png")
    assert player.sees("not a PNG or JPEG")
    player.press("return")
    assert player.window.top is bench_of(player).screen and set(draft.folder.iterdir()) == files and not draft.can_undo


@pytest.mark.parametrize("text_size", [1, 2])
def test_no_text_is_clipped(launch, photos, text_size):
    player = open_workshop(launch, tab="Adventure", text_size=text_size)
    choose_for_the_opening(player)
    for words in ("People", "Abbot", "Back", "Add a picture…", "Farm", "Cancel", "Cancel"):
        player.click(words)
        player.settle()
        assert player.faults() == [], words
    drop(player, photos / "Woolly_sheep.JPG")
    for words in ("A prop", "A page’s picture", "The whole board"):
        player.click(words)
        player.settle()
        assert player.faults() == [], words


def test_a_picture_added_from_the_palette_is_in_hand_under_the_name_that_was_given(launch, photos):
    author = MapAuthor(launch)
    for words in ("My pictures", "Add a picture…", "Farm", "Woolly_sheep.JPG", "Add it"):
        author.player.click(words)
        author.player.settle()
    author.click((240, 150))
    assert [(tile.back.picture, tile.back.name) for tile in author.board.tiles] == [("woolly-sheep", "Woolly sheep")]
