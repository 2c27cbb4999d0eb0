"""Players' own levels: the example in the manual, illustrations, the checks and the limits."""

import codecs
import shutil
import unicodedata

import pytest
import shapely
from PIL import Image

import tabletop
from tabletop.cli import main
from tabletop.core.simulation import play_out
from tabletop.robin_hood.rules import game
from tabletop.robin_hood.rules.loading import map_files
from tests.links import link_or_skip
from tests.robin_hood.example_level import FILES, PIG, problems, rewrite, write_example
from tests.robin_hood.view.at_the_table import Outlaw


@pytest.fixture
def folder(home):
    return write_example(home / "levels" / "Zoë’s 冒険 adventures")


def test_the_manuals_example_is_sound_and_the_computer_wins_it(folder):
    assert len(FILES) == 2 and main(["check", str(folder)]) == 0
    match = tabletop.new_game("robin-hood", seed=1, adventure=PIG)
    play_out(match, ["normal"] * 2)
    assert match.result().winners == (0, 1)


def test_the_launcher_lists_it_and_the_table_shows_the_illustration(folder):
    rewrite(
        folder / "paddock.toml",
        "[[clearings]]",
        '[[scenery]]\nkind = "prop"\npicture = "pig"\nat = [100, 110]\n[[clearings]]',
    )
    player = Outlaw.opens_the_app(size=(1280, 720))
    for words in ("The Adventures of Robin Hood", "Choose another", "The Runaway Pig", "Start the game"):
        player.click(words)
        player.settle()
    player.click("Continue")
    player.press("0")
    player.settle()
    for at in ((260, 100), (100, 110)):
        assert player.window.surface.get_at(player.pixel_of(at))[:3] == pytest.approx((240, 160, 176), abs=6)
    player.app.close()


def test_an_illustrations_opaque_part_is_its_collision_shape(folder):
    traced = shapely.Polygon(map_files.read_map(folder / "paddock.toml").shapes["pig"])
    drawn = shapely.affinity.scale(shapely.Point(0, 0).buffer(1), 10, 6)
    assert (traced & drawn).area / (traced | drawn).area > 0.95


def test_a_save_opens_whole_after_the_folder_is_gone(folder, tmp_path):
    match = tabletop.new_game("robin-hood", seed=1, adventure=PIG)
    match.save(tmp_path / "game.json")
    shutil.rmtree(folder)
    loaded = tabletop.load(tmp_path / "game.json")
    assert loaded.notices == () and loaded.view().to_dict() == match.view().to_dict()


@pytest.mark.parametrize(
    ("mark", "encoding"), [(codecs.BOM_UTF8, "utf-8"), (b"", "utf-16"), (codecs.BOM_UTF16_BE, "utf-16-be")]
)
def test_files_from_ordinary_editors_load_the_same(folder, mark, encoding):
    clean = tabletop.new_game("robin-hood", seed=1, adventure=PIG).view().to_dict()
    for name, text in FILES.items():
        (folder / name).write_bytes(mark + text.replace("\n", "\r\n").encode(encoding))
    assert tabletop.new_game("robin-hood", seed=1, adventure=PIG).view().to_dict() == clean


def test_a_pictures_name_is_found_whatever_its_capitals_and_accents(folder):
    (folder / "pig.png").rename(folder / unicodedata.normalize("NFD", "Thé Pig.PNG"))
    rewrite(folder / "paddock.toml", "pig.png", "thé pig.png")
    assert problems(folder) == []


def test_a_broken_one_is_listed_with_its_fault_and_a_taken_name_gets_a_number(folder):
    shutil.copy(folder / f"{PIG}.toml", folder / "the-millers-flour.toml")
    rewrite(folder / f"{PIG}.toml", "[set_up]", "[set_up")
    picks = {pick.value: pick for pick in game.offer()[0].picks}
    assert "line 12" in picks[PIG].blurb and "paddock" not in picks
    assert (picks["the-millers-flour"].title, picks["the-millers-flour-2"].title) == (
        "The Miller’s Flour",
        "The Runaway Pig",
    )


def test_the_plus_mode_is_not_offered(folder):
    shutil.copy(map_files.FOLDER / "adventures/a-song-for-the-sheriff.toml", folder / "mine.toml")
    with pytest.raises(ValueError, match="own adventures"):
        tabletop.new_game("robin-hood", adventure="mine", plus=True)


MOAT = '[[scenery]]\nkind = "water"\noutline = [[210, 0], [225, 0], [225, 180], [210, 180]]\n[[clearings]]'
MANY_POINTS = "outline = [" + "[1, 1], " * 501


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("[[clearings]]", MOAT, '("pig").at: No figure can walk to this tile.'),
        ("at = [30, 150]", "at = [30, 20]", '("gate").at: A figure here would stand on'),
        ("[290, 60], [300, 160]", "[300, 160], [290, 60]", '("paddock").outline: The outline crosses itself'),
        ("outline = [[0, 0], ", MANY_POINTS, "scenery[0].outline: This has 505 points, and the limit is 500"),
        ("seals = [", "seals = [" + '{ id = "x" }, ' * 50, "seals: There are 54, and the limit is 50"),
        ("name =", "#" * 600_000 + "\nname =", "is larger than 0.5 MB"),
        ("pig.png", "pug.png", 'illustrations.pig.file: There is no file "pug.png". Did you mean "pig.png"?'),
        ("pig.png", "../pig.png", "illustrations.pig.file"),
        ("pig.png", "C:pig.png", "illustrations.pig.file"),
        ("name =", 'extends = "../sherwood"\nname =', "extends"),
    ],
    ids=range(10),
)
def test_check_names_the_file_the_place_and_the_cause(folder, old, new, message):
    rewrite(folder / "paddock.toml", old, new)
    (problem,) = problems(folder)
    assert problem.startswith(f"{folder / 'paddock.toml'}: ") and message in problem


def test_a_tile_across_water_is_in_reach_only_of_an_adventure_that_gets_someone_there(folder):
    rewrite(folder / "paddock.toml", "[[clearings]]", MOAT)
    rewrite(folder / "paddock.toml", "spots = [", 'spots = [{ id = "far", name = "Far", at = [260, 150] }, ')
    (problem,) = problems(folder)
    assert problem.startswith(f"{folder / PIG}.toml: ") and 'walk to the tile "pig" from where the outlaws' in problem
    rewrite(folder / f"{PIG}.toml", 'give = ["apple"]', 'give = ["apple"], move_to = "far"')
    assert problems(folder) == []


@pytest.mark.parametrize(
    ("spoil", "message"),
    [
        (lambda file: Image.new("RGB", (9, 9)).save(file, "GIF"), "is not a PNG or JPEG picture"),
        (lambda file: Image.new("RGBA", (9, 9)).save(file), "nothing opaque"),
        (lambda file: Image.new("1", (5000, 9)).save(file), "longer than 4096 pixels"),
        (lambda file: Image.new("RGB", (9, 90)).save(file), "taller than 120 mm"),
        (lambda file: file.write_bytes(file.read_bytes()[:200]), "damaged or cut short"),
    ],
    ids=range(5),
)
def test_a_picture_that_cannot_be_used_says_why(folder, spoil, message):
    spoil(folder / "pig.png")
    (problem,) = problems(folder)
    assert problem.startswith(f"{folder / 'paddock.toml'}: illustrations.pig.file: ") and message in problem


@pytest.mark.parametrize("name", ["pig.png", "paddock.toml"])
def test_a_link_out_of_the_folder_is_refused(folder, tmp_path, name):
    shutil.move(folder / name, tmp_path / name)
    link_or_skip(folder / name, tmp_path / name)
    with pytest.raises(tabletop.LoadError, match="leads out of the level’s folder"):
        tabletop.new_game("robin-hood", adventure=PIG)
