from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from tabletop.core.folders import ART
from tabletop.scythe.paint import sprites
from tabletop.scythe.paint.sprites import FOLDER, SPRITES
from tabletop.scythe.rules.content.levels import level_of, shipped
from tabletop.scythe.rules.options import mat_picture
from tabletop.scythe.view import assets

LEVEL = level_of(shipped())


def test_the_folder_holds_the_listed_sprites_and_nothing_else():
    assert set(FOLDER.iterdir()) == {SPRITES[name].path for name in SPRITES}


def test_every_sprite_is_baked_at_its_size_on_a_clear_ground():
    for name, sprite in SPRITES.items():
        with Image.open(SPRITES[name].path) as picture:
            assert (picture.size, picture.mode) == (sprite.size, "RGBA"), name
            assert picture.getpixel((0, 0))[3] < 16, name


def test_every_faction_and_mat_of_the_level_has_its_pictures():
    for name, faction in LEVEL.factions.items():
        assert {f"mech-{name}", *(f"ability-{ability.replace('_', '-')}" for ability in faction.mechs)} <= set(SPRITES)
    assert all((ART / mat_picture(mat)).is_file() for mat in LEVEL.mats)


def luminance(colour):
    levels = np.array(list(bytes.fromhex(colour[1:]))) / 255
    return np.where(levels <= 0.04045, levels / 12.92, ((levels + 0.055) / 1.055) ** 2.4) @ (0.2126, 0.7152, 0.0722)


@pytest.mark.parametrize("faction", LEVEL.factions)
def test_a_factions_text_colour_has_the_contrast_for_small_print_on_a_panel(faction):
    assert (luminance(assets.TEXT_COLOURS[faction]) + 0.05) / (luminance(assets.PALETTE.panel) + 0.05) >= 4.5


def test_the_sprites_stay_small():
    assert sum(SPRITES[name].path.stat().st_size for name in SPRITES) <= 1_300_000


@pytest.mark.parametrize(
    "name", ["oil", "worker-nordic", "mech-saxony", "character-albion", "trap-coins", "combat-card"]
)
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
