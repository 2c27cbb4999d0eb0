import pytest
from PIL import Image

from tabletop.paint.baking import Recipe, bake_command


def square():
    return Image.new("RGB", (8, 8), "red")


@pytest.mark.parametrize(("names", "files"), [([], {"chip.webp", "cover.jpg"}), (["cover"], {"cover.jpg"})])
def test_the_named_pictures_are_baked_or_else_all(tmp_path, monkeypatch, names, files):
    folder = tmp_path / "new"
    recipes = {"chip": Recipe(folder / "chip.webp", square, 90), "cover": Recipe(folder / "cover.jpg", square, 90)}
    monkeypatch.setattr("sys.argv", ["bake", *names])
    bake_command("Bake.", recipes)
    assert {path.name for path in folder.iterdir()} == files


def test_a_picture_of_the_wrong_size_is_not_baked(tmp_path):
    recipe = Recipe(tmp_path / "chip.webp", square, 90, size=(9, 9))
    with pytest.raises(ValueError, match=r"chip\.webp was painted at \(8, 8\), not \(9, 9\)"):
        recipe.bake()
    assert not recipe.path.exists()
