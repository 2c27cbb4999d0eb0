"""An author's pictures of the whole board, of pages and of items: at the table, on phones and in saves."""

import io
import shutil

import numpy as np
import pytest
from PIL import Image, ImageOps

import tabletop
from tabletop.core.errors import LoadError
from tabletop.core.storage import save_file
from tabletop.robin_hood.decisions.pictures import item_picture
from tabletop.robin_hood.paint import board
from tabletop.robin_hood.paint.landscape import picture as landscape
from tabletop.robin_hood.rules.loading import carried_pictures, levels, map_files, picture_files
from tabletop.robin_hood.rules.loading.lobby_picture import lobby_picture
from tabletop.robin_hood.view.book.framed_art import FramedArt
from tabletop.ui import pictures
from tabletop.ui.widgets.labels import Picture
from tests.links import link_or_skip
from tests.phones.guests import Phone, open_table
from tests.phones.test_server import fetch
from tests.robin_hood.example_level import MAP, PIG, STORY, problems, rewrite, write_example
from tests.robin_hood.own_pictures import BLUE, GREEN, RED, disc, from_a_camera, halves, png_claiming
from tests.robin_hood.view.at_the_table import Outlaw


def near(colour):
    return pytest.approx(colour, abs=10)


def opened(content):
    return Image.open(io.BytesIO(content))


@pytest.fixture
def folder(home, monkeypatch):
    monkeypatch.setattr(landscape, "paint", lambda *_map: pytest.fail("the board was painted"))
    folder = write_example(home / "levels" / "pig")
    halves((640, 360)).save(folder / "board.png")
    (folder / "farm.jpg").write_bytes(from_a_camera(halves((1600, 1000), BLUE, RED)))
    disc().save(folder / "pear.png")
    rewrite(folder / MAP, "size =", 'board_picture = { file = "board.png" }\nsize =')
    own = 'pictures = { farm = "farm.jpg", pear = "pear.png" }\n'
    tally = 'tallies = [{ id = "pears", name = "Pears", most = 3, picture = "pear" }]\n'
    rewrite(folder / STORY, "items =", f"{own}{tally}items =")
    rewrite(folder / STORY, 'picture = "apple"', 'picture = "pear"')
    opening = 'picture = "farm"\ndo = { give = ["apple"], tally = { pears = 1 }, leads'
    rewrite(folder / STORY, "do = { leads", opening)
    return folder


def new_game():
    return tabletop.new_game("robin-hood", seed=1, adventure=PIG)


def test_a_save_shows_them_all_after_the_folder_is_gone(folder, tmp_path):
    assert problems(folder) == []
    new_game().save(tmp_path / "game.json")
    shutil.rmtree(folder)
    player = Outlaw.sits_down_to(tabletop.load(tmp_path / "game.json"), size=(1280, 720))
    screen = player.window.surface
    (art,) = [widget for widget in player.table.widgets if isinstance(widget, FramedArt)]
    assert art.rect.width / art.rect.height == pytest.approx(1.6, abs=0.01), "nothing is cropped"
    assert [screen.get_at((art.rect.centerx + by, art.rect.centery))[:3] for by in (-90, 90)] == [near(BLUE), near(RED)]
    player.click("Continue")
    player.press("0")
    player.settle()
    assert screen.get_at(player.pixel_of((120, 20)))[:3] == near(RED), "the forest is not drawn"
    assert screen.get_at(player.pixel_of((220, 140)))[:3] == near(BLUE)
    pear = item_picture(player.view, "apple")
    icons = [widget for widget in player.table.widgets if isinstance(widget, Picture) and widget.source == pear]
    assert [screen.get_at(icon.rect.center)[:3] for icon in icons] == [near(GREEN)] * 2, "the item and the tally"
    player.app.close()


def test_night_falls_on_the_board_and_lights_no_unseen_window(folder):
    house = '[[scenery]]\nkind = "house"\nat = [100, 110]\n[[clearings]]'
    rewrite(folder / MAP, "[[clearings]]", house)
    layer = np.asarray(Image.open(board.LIGHTS["night"].fetch(map_files.read_map(folder / MAP), lambda _share: None)))
    tint, glow = layer[: len(layer) // 2 - 16], layer[len(layer) // 2 + 16 :]
    assert tint[..., 0].max() < 100 and glow.max() < 20


def test_another_board_picture_is_not_taken_from_the_cache(folder):
    def middle_left():
        return Image.open(board.BOARDS.fetch(map_files.read_map(folder / MAP), lambda _share: None)).getpixel((99, 99))

    assert middle_left() == near(RED)
    halves((64, 36), GREEN).save(folder / "board.png")
    assert middle_left() == near(GREEN)


@pytest.mark.parametrize(("west", "is_kept"), [(0, True), (100, False)])
def test_a_map_keeps_the_picture_of_its_base_unless_it_adds_land(folder, west, is_kept):
    (folder / "more.toml").write_text(f'name = "More"\nextends = "paddock"\nwest = {west}\n')
    assert bool((kept := map_files.read_map(folder / "more.toml").board_picture) and kept.jpeg) is is_kept


def test_a_phone_is_sent_the_picture_of_an_item(folder, launch):
    player, match = launch(size=(1280, 720)), new_game()
    open_table(player, match)
    player.settle()  # there are no seats until the board is ready
    phone, pear = Phone.join(player), item_picture(match.view(), "apple")
    phone.sit(0)
    phone.until(lambda: pear in str(phone.state))
    status, headers, body = fetch(player, f"/art/{pear}")
    assert (status, headers["Content-Type"]) == (200, "image/png")
    assert opened(body).getpixel((80, 80))[:3] == near(GREEN)


def test_a_save_carries_each_at_the_size_that_is_needed_and_without_metadata(folder):
    disc(side=900).save(folder / "pear.png")
    carried = new_game().view().open_level.pictures
    assert opened(carried["farm"]).size == (1200, 750) and opened(carried["pear"]).size == (256, 256)
    assert b"secret" not in carried["farm"]


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_photograph_is_turned_upright(orientation):
    photograph = halves((32, 16))
    photograph.paste(GREEN, (0, 0, 8, 8))
    content = from_a_camera(photograph, orientation)
    assert (
        picture_files.decoded(content).tobytes() == ImageOps.exif_transpose(opened(content)).convert("RGBA").tobytes()
    )


def test_a_jpeg_may_be_an_illustration_and_blocks_as_a_rectangle(folder):
    rewrite(folder / MAP, "pig.png", "farm.jpg")
    assert {(abs(x), abs(y)) for x, y in map_files.read_map(folder / MAP).shapes["pig"]} == {(10, 6.2)}


def endless_scans():
    halves((64, 64)).save(file := io.BytesIO(), "JPEG", progressive=True)
    content = file.getvalue()
    return content[:-2] + content[content.rindex(b"\xff\xda") : -2] * 300 + content[-2:]


@pytest.mark.filterwarnings("ignore::PIL.Image.DecompressionBombWarning")
@pytest.mark.parametrize(("file", "place"), [("board.png", "board_picture.file"), ("farm.jpg", "pictures.farm")])
@pytest.mark.parametrize(
    ("content", "message"),
    [
        (lambda: png_claiming(10_000, 10_000), "longer than 4096 pixels"),
        (lambda: png_claiming(100_000, 100_000), "longer than 4096 pixels"),
        (lambda: from_a_camera(halves((400, 400)))[:-900], "damaged or cut short"),
        (endless_scans, "damaged or cut short"),
        (lambda: b"", "not a PNG or JPEG"),
        (lambda: bytes(8 * 2**20 + 1), "larger than 8 MB"),
    ],
    ids=range(6),
)
def test_a_picture_that_cannot_be_used_is_refused_where_it_is_named(folder, file, place, content, message):
    (folder / file).write_bytes(content())
    with pytest.raises(LoadError, match=f"{place}: {file}: .*{message}"):
        levels.gather(folder / STORY)


def test_a_missing_picture_and_a_link_that_leads_out_are_refused(folder, tmp_path):
    (folder / "farm.jpg").rename(tmp_path / "farm.jpg")
    (problem,) = problems(folder)
    assert 'pictures.farm: There is no file "farm.jpg"' in problem
    link_or_skip(folder / "farm.jpg", tmp_path / "farm.jpg")
    (problem,) = problems(folder)
    assert "leads out" in problem
    assert lobby_picture(folder / STORY, levels.read_adventure(folder / STORY)) == ""


def test_pictures_beyond_what_a_save_can_carry_are_refused(folder, monkeypatch):
    assert carried_pictures.ALL_CARRIED * 4 / 3 < save_file.LARGEST_FILE - 5 * 2**20
    monkeypatch.setattr(carried_pictures, "ALL_CARRIED", 20_000)
    with pytest.raises(LoadError, match="pictures: With the map’s, the pictures take more than 8 MB"):
        levels.gather(folder / STORY)


@pytest.mark.parametrize("content", [b"rubbish", png_claiming(100_000, 100_000)], ids=["rubbish", "bomb"])
def test_a_game_goes_on_without_the_pictures_that_were_spoilt_in_its_save(folder, content):
    texts = levels.gather(folder / STORY)
    texts |= {name: carried_pictures.as_text(content) for name in texts if "-picture" in name}
    level = levels.level_of(texts).open_level
    assert Image.open(board.BOARDS.fetch(level.map, lambda _share: None)).size == (1280, 720)
    view = new_game().view()
    spoilt = type(view)(level, view.position)
    assert pictures.load(item_picture(spoilt, "apple")).get_bounding_rect().size == (0, 0)


@pytest.mark.parametrize(
    ("picture", "middle"),
    [("farm", RED), ("item-pear", GREEN), ("pig", (240, 160, 176)), ("scene-victory", None), ("portrait-guy", None)],
)
def test_the_lobby_shows_the_picture_of_the_opening(folder, picture, middle):
    rewrite(folder / STORY, 'picture = "farm"', f'picture = "{picture}"')
    shown = pictures.load(lobby_picture(folder / STORY, levels.read_adventure(folder / STORY)))
    assert shown.size == (640, 360) and (not middle or shown.get_at((350, 180))[:3] == near(middle))
