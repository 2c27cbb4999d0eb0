from itertools import combinations

import numpy as np
import pytest
from PIL import Image

from tabletop.robin_hood.paint.portraits.cast import CAST
from tabletop.robin_hood.paint.portraits.likeness import SIZE
from tabletop.robin_hood.paint.portraits.person import MOODS
from tabletop.robin_hood.paint.portraits.recipes import FOLDER, PORTRAITS


def pixels(picture):
    return np.asarray(picture.convert("RGBa"), np.int16)


def baked(name):
    with Image.open(PORTRAITS[name].path) as picture:
        return pixels(picture)


def test_exactly_the_listed_portraits_are_baked_within_five_megabytes():
    assert set(FOLDER.iterdir()) == {recipe.path for recipe in PORTRAITS.values()}
    assert sum(path.stat().st_size for path in FOLDER.iterdir()) <= 5_000_000


def test_the_band_and_its_enemies_have_every_mood():
    for name in ("robin", "marian", "john", "will", "tuck", "alan", "guy", "sheriff"):
        assert CAST[name].moods == MOODS


def test_everybody_has_a_calm_bust_that_fits_an_arch():
    rows, columns = np.indices(SIZE[::-1])
    corners = (rows < 256) & (np.hypot(rows - 256, columns - 256) > 262)
    for name in CAST:
        opacity = baked(f"{name}-calm")[..., 3]
        assert opacity.shape == SIZE[::-1]
        assert not opacity[corners].any(), name
        assert opacity[-1, 200:312].min() == 255, name


@pytest.mark.parametrize("name", ["marian", "john", "sheriff"])
def test_moods_differ(name):
    faces = [baked(f"{name}-{mood}")[240:400, 190:330] for mood in MOODS]
    for one, other in combinations(faces, 2):
        assert np.abs(one - other).mean() > 5


def test_the_painter_still_paints_what_was_baked():
    assert np.abs(pixels(PORTRAITS["miller-worried"].paint()) - baked("miller-worried")).mean() < 2.5
