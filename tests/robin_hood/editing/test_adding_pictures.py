"""Making an author's picture ready, and putting it into a draft."""

import io

import pytest
import shapely
from msgspec.structs import replace
from PIL import Image

from tabletop.robin_hood.editing.address import MAP, STORY
from tabletop.robin_hood.editing.draft import Draft
from tabletop.robin_hood.editing.own_pictures import picture_adding, picture_catalogue
from tabletop.robin_hood.editing.own_pictures.pictures import Cut, Original, Wish
from tabletop.robin_hood.editing.reading import adventure_of, board_of
from tabletop.robin_hood.rules.checks import picture_checks
from tabletop.robin_hood.rules.loading import levels
from tabletop.robin_hood.rules.loading.picture_files import BadPicture
from tabletop.robin_hood.rules.schema.adventure import TileNote
from tabletop.robin_hood.rules.schema.board_look import BoardMark
from tabletop.robin_hood.rules.schema.book import Passage, QuestItem
from tests.robin_hood import example_level
from tests.robin_hood.own_pictures import RED, disc, drawing_on_paper, from_a_camera, halves, png_claiming


@pytest.fixture
def draft(home):
    draft = Draft(example_level.write_example(home / "levels" / "pig") / example_level.STORY)
    yield draft
    draft.close()


@pytest.fixture
def prepare(tmp_path):
    def prepare(picture, purpose, **wishes):
        file = tmp_path / "photo.png"
        file.write_bytes(picture) if isinstance(picture, bytes) else picture.save(file)
        return Original(file).prepared(Wish(purpose, board_size=(320, 180), **wishes))

    return prepare


def test_a_drawing_is_cut_from_its_paper_and_keeps_what_its_line_encloses(prepare):
    sheep = prepare(from_a_camera(drawing_on_paper()), "tile", width=62)
    body = shapely.affinity.scale(shapely.Point(45, 55).buffer(1), 25, 25)
    head = shapely.affinity.scale(shapely.Point(72, 37.5).buffer(1), 10, 12.5)
    drawn = shapely.affinity.scale(shapely.affinity.translate(body | head, -51, -52.5), 1, 0.75, origin=(0, 0))
    traced = shapely.Polygon(sheep.outline)
    assert sheep.cut is Cut.USUAL and (traced & drawn).area / (traced | drawn).area > 0.93
    assert Image.open(io.BytesIO(sheep.content)).getpixel((0, 0)) == (0, 0, 0, 0), "nothing of the paper is kept"


def test_nothing_is_cut_unasked_from_a_page_or_a_picture_that_has_no_plain_edge(prepare):
    assert prepare(drawing_on_paper(), "page").cut is prepare(halves((90, 60)), "tile").cut is Cut.NONE
    assert prepare(Image.new("RGB", (40, 40), RED), "tile").cut is Cut.NONE
    assert not prepare(disc(), "tile").can_be_cut
    with pytest.raises(BadPicture, match="Nothing is left"):
        prepare(Image.new("RGB", (40, 40), RED), "tile", cut=Cut.USUAL)


@pytest.mark.parametrize("size", [(1, 1), (3, 2), (900, 1), (1, 900)])
@pytest.mark.parametrize("purpose", ["tile", "item", "page", "board"])
def test_a_tiny_or_thin_picture_is_taken_or_refused_with_a_reason(prepare, size, purpose):
    try:
        assert Image.open(io.BytesIO(prepare(halves(size), purpose).content)).width >= 1
    except BadPicture as refusal:
        assert purpose == "tile" and ("taller than" in str(refusal) or "too thin" in str(refusal))


@pytest.mark.parametrize(("purpose", "size"), [("page", (720, 1200)), ("item", (307, 512)), ("prop", (576, 960))])
def test_a_photograph_is_kept_upright_small_and_without_its_place(prepare, purpose, size):
    content = prepare(from_a_camera(halves((2000, 1200)), orientation=6), purpose).content
    kept = Image.open(io.BytesIO(content))
    assert kept.size == size and kept.getpixel((9, 9)) == pytest.approx(RED, abs=6)
    assert b"secret" not in content and not kept.getexif()


def test_a_bomb_is_refused_by_its_header(prepare):
    with pytest.raises(BadPicture, match="more than 64 megapixels"):
        prepare(png_claiming(9000, 9000), "page")


@pytest.mark.parametrize("purpose", ["tile", "prop", "item", "page", "board"])
def test_each_use_is_one_step_and_leaves_a_level_that_loads(draft, prepare, purpose):
    before = draft.texts
    made = picture_adding.put_to_use(draft, prepare(disc(), purpose), "Old oak", (100, 120), STORY / "passages" / 0)
    assert draft.get(made / "at") == [100, 120] if purpose in ("tile", "prop") else purpose == "board" or made
    assert draft.finish_saving() and example_level.problems(draft.folder) == []
    level = levels.level_of(levels.gather(draft.path)).open_level
    assert level.map.board_picture == board_of(draft).board_picture
    assert level.map.board_picture if purpose == "board" else "old-oak" in {*level.pictures, *level.map.illustrations}
    assert picture_catalogue.unused(draft) == []
    draft.undo()
    assert draft.texts == before and not draft.can_undo


@pytest.mark.parametrize(
    ("name", "id"),
    [
        ("Thé Pig!", "the-pig"), ("pig", "pig-2"), ("Guard", "guard-2"), ("../../x", "x"), ("CON", "my-con"),
        ("2031", "my-2031"), ("", "my-picture"), ("Tile roof", "my-tile-roof"), ("ねこ", "neko"), ("a" * 40, "a" * 32),
    ],
)  # fmt: skip
def test_its_name_is_safe_and_hides_no_other_picture(draft, prepare, name, id):
    assert picture_adding.add(draft, prepare(disc(side=20), "item"), name) == id
    assert draft.get(STORY / "pictures" / id) == f"{id}.png" and (draft.folder / f"{id}.png").is_file()


def test_a_board_grows_to_the_shape_of_its_picture_if_asked(draft, prepare):
    assert prepare(halves((400, 400)), "board").picture.size == (400, 225)
    picture_adding.put_to_use(draft, prepare(halves((400, 400)), "board", grows_board=True), "")
    assert draft.get(MAP / "size") == [320, 320]


def test_a_picture_goes_beside_a_map_that_lies_in_another_folder(home, prepare):
    maps = example_level.write_example(home / "levels" / "maps")
    (adventures := home / "levels" / "adventures").mkdir()
    draft = Draft((maps / example_level.STORY).rename(adventures / example_level.STORY))
    picture_adding.put_to_use(draft, prepare(disc(), "prop"), "Bush")
    draft.close()
    assert (maps / "bush.png").is_file() and "pictures/bush" in levels.gather(draft.path)


def test_there_is_no_room_for_a_picture_beyond_the_limits(draft, prepare):
    new, mb = prepare(disc(), "tile"), 2**20
    assert picture_adding.Stock.of(draft).refusal_of(new) == ""
    assert "20 pictures" in picture_adding.Stock((1,) * 20, 0, ()).refusal_of(new)
    assert "4 MB" in picture_adding.Stock((4 * mb,), 0, ()).refusal_of(new)
    assert "8 MB" in picture_adding.Stock((), 8 * mb, ()).refusal_of(new)
    assert "60 pictures" in picture_adding.Stock((), 0, ((None, True),) * 60).refusal_of(prepare(disc(), "page"))


def test_the_checks_accept_every_picture_that_is_offered(draft, prepare):
    picture_adding.add(draft, prepare(disc(), "page"), "Moon")

    def names(use):
        offered = picture_catalogue.catalogue(draft, use)
        assert offered and all(one.in_mood(mood).file.is_file() for one in offered for mood in ("", *one.moods))
        return [one.name for one in offered]

    keys = {"picture": "item", "figure": "figure", "portrait": "portrait"}
    adventure = replace(
        adventure_of(draft),
        tiles={name: TileNote(picture=name) for name in names("tile")},
        marks=[BoardMark("a", name) for name in names("mark")],
        passages=[Passage("a", "a", picture=name) for name in names("page")],
        items=[QuestItem("a", "a", **{key: name}) for key, use in keys.items() for name in names(use)],
    )
    assert list(picture_checks.adventure_problems(adventure, board_of(draft))) == []
    assert set(names("prop")) <= set(board_of(draft).shapes)
