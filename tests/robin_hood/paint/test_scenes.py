from types import SimpleNamespace

import numpy as np
import pytest
from PIL import Image

import tabletop
from tabletop.robin_hood.paint import adventures, close_ups
from tabletop.robin_hood.paint.scenes.recipes import BACKDROPS, FOLDER, SCENES
from tabletop.robin_hood.rules.loading import levels
from tabletop.robin_hood.rules.schema.shipped_pictures import names_in, page_pictures
from tabletop.robin_hood.view.book.page_art import art_for

SHIPPED = list(levels.shipped_adventures())


def difference(recipe):
    """Between what is painted now and what was baked, leaving out the noise of compression."""
    with Image.open(recipe.path) as baked:
        old, new = (np.asarray(each.convert("RGBA").convert("RGBa").reduce(4), int) for each in (baked, recipe.paint()))
    return np.abs(old - new).mean()


def last_pages(adventure):
    """The passages that can be open when the game is over."""
    last = set()
    for passage in adventure.passages:
        if passage.do.end:
            yield passage
        last |= {choice.read for choice in passage.choices if choice.do.end}
    yield from (passage for passage in adventure.passages if passage.id in last | {adventure.bad_ending})


@pytest.mark.parametrize("name", SHIPPED)
def test_every_opening_and_ending_has_a_scene(name):
    adventure = levels.adventure_called(name)
    openings = [passage for passage in adventure.passages if passage.id == adventure.opening and passage.plus != "add"]
    endings = list(last_pages(adventure))
    assert openings and len(endings) >= 2
    assert [each.id for each in openings + endings if each.picture.removeprefix("scene-") not in SCENES] == []


def test_every_picture_that_a_passage_names_exists_and_every_scene_is_used():
    named = {passage.picture for name in SHIPPED for passage in levels.adventure_called(name).passages}
    assert named - set(page_pictures()) == {""}
    assert {name for name in SCENES if f"scene-{name}" not in named} == {"victory", "defeat"}


@pytest.mark.parametrize(("folder", "recipes", "most"), [("scenes", SCENES, 4e6), ("backdrops", BACKDROPS, 0.5e6)])
def test_exactly_the_listed_paintings_are_baked_within_their_budget(folder, recipes, most):
    files = set((FOLDER / folder).iterdir())
    assert files == {recipe.path for recipe in recipes.values()}
    assert sum(file.stat().st_size for file in files) <= most
    for recipe in recipes.values():
        with Image.open(recipe.path) as picture:
            assert picture.size == recipe.size


def test_each_close_up_stands_for_a_sprite_and_they_keep_within_their_budget():
    assert names_in("close-ups") and names_in("close-ups") <= names_in("sprites")
    assert sum(file.stat().st_size for file in close_ups.FOLDER.iterdir()) <= 1.3e6


def test_the_painter_still_paints_the_scene_that_was_baked():
    assert difference(SCENES["sails-ice"]) < 2


def test_the_lobby_shows_the_scenes_as_they_are_baked_now():
    for name, recipe in adventures.recipes().items():
        assert difference(recipe) < 2, name


@pytest.mark.parametrize(
    ("adventure", "sprite"),
    [("quarter-day", "tile"), ("the-brides-road", "autumn"), ("fire-in-edwinstowe", "winter")],
)
def test_a_page_shows_a_place_close_up_and_in_its_season(adventure, sprite):
    view = tabletop.new_game("robin-hood", seed=1, adventure=adventure).view()
    page = SimpleNamespace(reader=0, tile="", picture="tile-hollow_oak", mood="calm")
    assert art_for(view, page).subject == f"robin-hood/close-ups/{sprite}-hollow_oak.webp"
