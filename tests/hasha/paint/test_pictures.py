import numpy as np
import pytest
from PIL import Image

from tabletop.hasha.paint.sprites import FOLDER, PICTURES


def pixels(name):
    with Image.open(PICTURES[name].path) as picture:
        return np.asarray(picture, float)


@pytest.mark.parametrize("name", PICTURES)
def test_every_picture_is_baked_at_its_size(name):
    listed = PICTURES[name]
    with Image.open(listed.path) as picture:
        assert picture.size == listed.size
        assert picture.mode == ("RGBA" if listed.path.parent == FOLDER else "RGB")


def test_no_unlisted_sprite_is_shipped():
    assert set(FOLDER.iterdir()) <= {picture.path for picture in PICTURES.values()}


@pytest.mark.parametrize("number", range(1, 7))
def test_a_card_leaves_room_for_its_numeral_and_name(number):
    card = pixels(f"card-{number}")[..., :3]
    rows, columns = np.indices(card.shape[:2])
    assert card[np.hypot(rows - 74, columns - 74) < 58].max() < 70
    assert card[536:576, 32:368].min() > 140


@pytest.mark.parametrize("name", ["army-red", "army-blue"])
def test_an_army_stands_on_its_ground_line(name):
    assert np.nonzero(pixels(name)[..., 3] >= 128)[0].max() == pytest.approx(345, abs=1)


@pytest.mark.parametrize("name", ["card-1", "army-blue", "castle-odd"])
def test_the_painters_still_paint_what_was_baked(name):
    fresh, shipped = np.asarray(PICTURES[name].paint(), float), pixels(name)
    assert np.abs(fresh - shipped)[..., 3].mean() < 1
    assert np.abs(fresh - shipped)[shipped[..., 3] == 255].mean() < 6
