import tomllib

import numpy as np
from PIL import Image

from tabletop.core.folders import LEVELS
from tabletop.scythe.paint.encounters.cards import FOLDER, SCENES, paint

CARDS = tomllib.loads((LEVELS / "scythe" / "encounters.toml").read_text(encoding="utf-8"))["cards"]


def test_every_card_has_a_scene_and_a_picture_and_no_file_is_stray():
    assert set(SCENES) == {card["id"] for card in CARDS}
    assert {path.name for path in FOLDER.iterdir()} == {f"{card['id']}.webp" for card in CARDS}


def test_pictures_are_opaque_and_of_one_size():
    for card in CARDS:
        with Image.open(FOLDER / f"{card['id']}.webp") as picture:
            assert (picture.size, picture.mode) == ((720, 320), "RGB"), card["id"]


def test_pictures_are_small_enough_to_ship():
    assert sum(path.stat().st_size for path in FOLDER.iterdir()) <= 1_100_000


def test_the_painter_still_paints_a_baked_picture():
    with Image.open(FOLDER / "14.webp") as baked:
        # The allowance is for WebP's losses.
        assert np.abs(np.asarray(paint(14), float) - np.asarray(baked, float)).mean() < 3


def test_the_words_fit_the_card():
    for card in CARDS:
        assert len(card["title"]) <= 26, card["id"]
        assert len(card["scene"]) <= 130, card["id"]
        assert max(len(option["text"]) for option in card["options"]) <= 52, card["id"]
