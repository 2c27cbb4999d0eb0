from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from tabletop.scythe.paint import sprites
from tabletop.scythe.paint.sprites import FOLDER, SPRITES


def test_the_folder_holds_the_listed_sprites_and_nothing_else():
    assert set(FOLDER.iterdir()) == {SPRITES[name].path for name in SPRITES}


def test_every_sprite_is_baked_at_its_size_on_a_clear_ground():
    for name, sprite in SPRITES.items():
        with Image.open(SPRITES[name].path) as picture:
            assert (picture.size, picture.mode) == (sprite.size, "RGBA"), name
            assert picture.getpixel((0, 0))[3] < 16, name


def test_the_sprites_stay_small():
    assert sum(SPRITES[name].path.stat().st_size for name in SPRITES) <= 1_300_000


@pytest.mark.parametrize("name", ["oil", "worker-nordic", "mech-saxony", "combat-card"])
def test_baking_a_sprite_by_name_repeats_the_shipped_picture(name, tmp_path, monkeypatch):
    with Image.open(SPRITES[name].path) as picture:
        shipped = np.asarray(picture.convert("RGBa"), float)
    monkeypatch.setitem(SPRITES, name, replace(SPRITES[name], path=tmp_path / f"{name}.webp"))
    monkeypatch.setattr("sys.argv", ["sprites", name])
    sprites.main()
    [path] = tmp_path.iterdir()
    with Image.open(path) as picture:
        assert np.abs(np.asarray(picture.convert("RGBa"), float) - shipped).mean() < 3


def test_an_unknown_name_is_refused(monkeypatch, capsys):
    monkeypatch.setattr("sys.argv", ["sprites", "zeppelin"])
    with pytest.raises(SystemExit):
        sprites.main()
    assert "no such picture: zeppelin" in capsys.readouterr().err
