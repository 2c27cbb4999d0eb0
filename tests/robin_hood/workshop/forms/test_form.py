import pytest
from PIL import Image

from tabletop.robin_hood.editing.address import MAP, STORY
from tabletop.robin_hood.editing.checking import problems_of
from tabletop.robin_hood.rules.schema.adventure import Adventure, SetUp
from tabletop.robin_hood.rules.schema.board_look import BoardMark
from tabletop.robin_hood.rules.schema.book import Passage, QuestItem
from tabletop.robin_hood.rules.schema.map import Clearing, Map, Tile
from tabletop.robin_hood.workshop.forms.form import show
from tests.robin_hood.workshop.bench import new_adventure
from tests.robin_hood.workshop.forms.filling_in import FormScreen, click_key, keyed, words_at

PAGE, ITEM, SET_UP = STORY / "passages" / 2, STORY / "items" / 0, STORY / "set_up"


@pytest.fixture
def fill_in(sit):
    def fill_in(address, table, *keys):
        screen = FormScreen(new_adventure(), address, table, keys=keys or None)
        return sit(screen, size=(1280, 720)), screen.draft

    return fill_in


def retype(player, key, text):
    click_key(player, key)
    player.press("ctrl+a", "backspace")
    player.type(text)


def test_typing_is_kept_at_once_and_is_one_step(fill_in):
    player, draft = fill_in(ITEM, QuestItem, "name")
    before = draft.texts
    retype(player, ("editor", ITEM / "name"), "Ham")
    assert draft.get(ITEM / "name") == "Ham"
    draft.undo()
    assert draft.texts == before
    assert not draft.can_undo


def test_a_default_is_left_out_of_the_file(fill_in):
    player, draft = fill_in(ITEM, QuestItem, "heavy")
    before = draft.texts
    player.click("Heavy")
    assert draft.get(ITEM / "heavy") is True
    player.click("Heavy")
    assert draft.texts == before


@pytest.mark.parametrize(("typed", "kept"), [("3", 3), ("99", 5), ("-2", None), ("nan", None), ("2,4", 2), ("４", 4)])
def test_a_number_keeps_to_its_limits(fill_in, typed, kept):
    player, draft = fill_in(ITEM, QuestItem, "extra_cubes")
    key = ("editor", ITEM / "extra_cubes"), "text"
    retype(player, key, typed)
    assert (keyed(player, key).text, draft.get(ITEM / "extra_cubes")) == (typed, kept)
    player.press("return")
    assert keyed(player, key).text == str(kept or 0)


def test_the_usual_numbers_show_and_are_not_written(fill_in):
    player, draft = fill_in(SET_UP, SetUp, "hourglasses")
    click_key(player, (("editor", SET_UP / "hourglasses", 1), "more"))
    assert draft.get(SET_UP / "hourglasses") == [8, 7, 5]
    click_key(player, (("editor", SET_UP / "hourglasses", 1), "less"))
    assert draft.get(SET_UP / "hourglasses") is None


def test_a_list_can_lose_its_default(fill_in):
    player, draft = fill_in(SET_UP, SetUp, "equipment")
    click_key(player, ((("editor", SET_UP / "equipment"), 0), "remove"))
    assert draft.get(SET_UP / "equipment") == []
    player.click("Add…")
    assert "sausages" not in player.texts()
    player.click("fur")
    assert draft.get(SET_UP / "equipment") is None


def test_a_condition_is_added_by_search_and_leaves_no_trace_when_removed(fill_in):
    player, draft = fill_in(PAGE, Passage, "when")
    before = draft.texts
    player.click("Add a condition…")
    player.click("The outlaw carries")
    player.type("saus")
    player.press("return")
    assert draft.get(PAGE / "when") == {"carries": ["sausages"]}
    assert words_at(player, PAGE / "when" / "carries") == ["The outlaw carries", "A string of sausages", "sausages"]
    click_key(player, ("remove", PAGE / "when" / "carries"))
    assert draft.texts == before


def test_an_effect_keeps_its_row_on_the_way_through_zero(fill_in):
    player, draft = fill_in(PAGE, Passage, "do")
    player.click("Add an effect…")
    player.click("Change hope by")
    less = ("editor", PAGE / "do" / "hope"), "less"
    click_key(player, less)
    assert draft.get(PAGE / "do") is None
    click_key(player, less)
    assert draft.get(PAGE / "do") == {"hope": -1}


def test_a_new_goal_is_typed_at_once(fill_in):
    player, draft = fill_in(PAGE, Passage, "do")
    player.click("Add an effect…")
    player.click("Change the goal")
    player.window.step()
    player.type("Run")
    assert draft.get(PAGE / "do") == {"goal": "Run"}


@pytest.mark.parametrize(
    ("effect", "value", "listed"),
    [
        ("Give the outlaw", {"give": ["old-key"]}, "items"),
        ("Set flags", {"set": ["old-key"]}, None),
        ("Write leads in the journal", {"leads": ["old-key"]}, "leads"),
        ("Change a tally", {"tally": {"old-key": 1}}, "tallies"),
        ("Lay marks", {"lay": ["old-key"]}, "marks"),
        ("Remember in the campaign", {"remember": ["old-key"]}, None),
    ],
)
def test_something_new_is_made_without_leaving_the_form(fill_in, effect, value, listed):
    player, draft = fill_in(PAGE, Passage, "do")
    before = draft.texts
    for words in ("Add an effect…", effect, "New…"):
        player.click(words)
    player.type("Old key")
    player.press("return")
    assert draft.get(PAGE / "do") == value
    assert listed is None or draft.get(STORY / listed)[-1]["id"] == "old-key"
    assert [problem.text for problem in problems_of(draft) if problem.stops_play] == []
    draft.undo()
    assert draft.texts == before


@pytest.mark.parametrize(
    ("name", "picture"),
    [("The iron key", "iron_key"), ("Key", "key"), ("A gold ring", "ring"), ("Monkey", None), ("鍵", None)],
)
def test_a_new_item_gets_the_picture_that_its_name_speaks_of(fill_in, name, picture):
    player, draft = fill_in(PAGE, Passage, "do")
    for words in ("Add an effect…", "Give the outlaw", "New…"):
        player.click(words)
    player.type(name)
    player.press("return")
    assert draft.get(STORY / "items")[-1].get("picture") == picture


def test_choices_are_added_moved_and_lead_to_a_new_passage(fill_in):
    player, draft = fill_in(PAGE, Passage, "choices")
    for text in ("Stay", "Go"):
        player.click("Add a choice")
        player.window.step()
        player.type(text)
    click_key(player, ("up", PAGE / "choices" / 1))
    click_key(player, ("editor", PAGE / "choices" / 0 / "read"))
    player.click("New…")
    player.type("Cook")
    player.click("Make it")
    assert draft.get(PAGE / "choices") == [{"text": "Go", "read": "cook-2"}, {"text": "Stay"}]
    assert draft.get(STORY / "passages")[-1]["id"] == "cook-2"


def test_renaming_mends_the_id_refuses_a_taken_one_and_follows_every_use(fill_in):
    player, draft = fill_in(ITEM, QuestItem, "id")
    player.click("Rename…")
    player.type("Bow")
    player.press("return")
    assert "The id “bow” is taken." in player.texts()
    player.type(" Würste")
    player.press("return")
    assert draft.get(ITEM / "id") == "bow-wurste"
    assert draft.get(STORY / "leads" / 1 / "needs") == ["bow-wurste"]


def test_an_id_that_is_gone_shows_with_its_problem(fill_in):
    player, draft = fill_in(PAGE, Passage)
    draft.set(PAGE / "beaten", "ghost")
    screen = player.window.top
    screen.problems = problems_of(draft)
    screen.refresh()
    problem = next(one for one in screen.problems if one.address == PAGE / "beaten")
    assert words_at(player, PAGE / "beaten")[-3:] == ["ghost (does not exist)", "!", problem.text]


def test_a_rare_key_is_folded_until_it_is_wanted(fill_in):
    player, _draft = fill_in(PAGE, Passage)
    assert "Read by itself" not in player.texts()
    show(player.window.top, PAGE / "unprompted")
    player.settle()
    assert player.sees("Read by itself")


def test_a_point_is_picked_on_the_map_by_pointer_or_keys(fill_in):
    mark = STORY / "marks" / 0
    player, draft = fill_in(mark, BoardMark, "at", "course")
    draft.append(mark.parent, {"id": "here", "label": "Here"})
    player.click("Not at a point")
    board = keyed(player, "map").rect
    player.click_at((board.left + board.width // 4, board.centery))
    player.click("Done")
    assert draft.get(mark / "at") == pytest.approx([120, 150], abs=1)
    player.click("No trail")
    player.press("tab", "space", "right", "space", "return")
    (x, y), second = draft.get(mark / "course")
    assert second == [x + 6, y]
    assert draft.get(mark / "at") is None


def test_a_tile_is_picked_on_the_map(fill_in):
    player, draft = fill_in(PAGE, Passage, "beaten")
    player.click("No tile")
    board = keyed(player, "map").rect
    player.click_at((board.left + board.width * 222 // 480, board.top + board.height * 180 // 300))
    assert draft.get(PAGE / "beaten") == "guard"


def test_variant_two_starts_from_the_first(fill_in):
    player, draft = fill_in(STORY, Adventure, "variant_2")
    player.click("Add a variant II")
    assert draft.get(STORY / "variant_2") == {}
    player.click("Change something…")
    player.click("Equipment")
    click_key(player, ((("editor", STORY / "variant_2" / "equipment"), 0), "remove"))
    assert draft.get(STORY / "variant_2") == {"equipment": []}
    click_key(player, ("remove", STORY / "variant_2" / "equipment"))
    assert draft.get(STORY / "variant_2") == {}


def test_a_start_is_a_seal_and_then_a_spot(fill_in):
    player, draft = fill_in(SET_UP, SetUp, "starts")
    click_key(player, ((("editor", SET_UP / "starts"), "lion-2"), "remove"))
    click_key(player, ("editor", SET_UP / "starts"))
    assert "lion-1" not in player.texts()
    player.click("lion-2")
    player.click("start-4")
    assert draft.get(SET_UP / "starts" / "lion-2") == "start-4"


def test_a_face_and_a_seal_are_edited_on_the_map(fill_in):
    player, draft = fill_in(MAP / "tiles" / 0, Tile)
    player.click("No enemy")
    player.click("Noble")
    assert draft.get(MAP / "tiles" / 0 / "back" / "enemy") == "noble"
    player.window.top.showing = MAP, Map
    player.window.top.refresh()
    player.click("Add a seal…")
    player.click("Make it")
    assert draft.get(MAP / "seals")[-1] == {"id": "eagle-1"}


def test_what_a_text_editor_got_wrong_can_be_cleared(fill_in):
    player, draft = fill_in(ITEM, QuestItem)
    before = draft.get(ITEM)
    draft.set(ITEM / "heavy", "yes")
    draft.set(ITEM / "wieght", 3)
    player.window.top.refresh()
    player.click("Clear it")
    player.click("Remove “wieght”")
    assert draft.get(ITEM) == before


def test_a_passage_becomes_a_section_of_another_and_parts_again(fill_in):
    player, draft = fill_in(STORY / "passages" / 0, Passage, "id")
    player.click("Make it a section of…")
    player.click("cook-again")
    assert draft.get(STORY / "passages" / 0 / "id") == draft.get(STORY / "opening") == "cook-again"
    player.click("Give it an id of its own…")
    player.type("start")
    player.press("return")
    assert [draft.get(STORY / "passages" / index / "id") for index in (0, 2)] == ["start", "cook-again"]


def test_the_menu_adds_to_an_effect_that_is_there(fill_in):
    player, draft = fill_in(STORY / "passages" / 1, Passage, "do")
    for words in ("Add an effect…", "Give the outlaw", "Rope"):
        player.click(words)
    assert draft.get(STORY / "passages" / 1 / "do" / "give") == ["sausages", "rope"]


@pytest.mark.parametrize(("size", "text_size"), [((1280, 720), 2), ((1920, 1080), 1)])
def test_no_dialog_clips_its_text(sit, size, text_size):
    screen = FormScreen(new_adventure(), STORY / "passages" / 1, Passage, keys=["id", "at", "do"])
    player = sit(screen, size=size, text_size=text_size)
    for clicks in (["Rename…"], ["The cook"], ["Add an effect…", "Give the outlaw", "New…"]):
        for words in clicks:
            player.click(words)
            assert player.faults() == [], words
        player.click("Cancel")
    screen.showing, screen.options = (MAP / "clearings" / 0, Clearing), {}
    screen.refresh()
    player.click("7 points on the map")
    assert player.faults() == []


def test_the_small_map_shows_an_authors_own_board(fill_in):
    player, draft = fill_in(PAGE, Passage, "beaten")
    Image.new("RGB", (480, 300), "#0000ff").save(draft.folder / "board.png")
    draft.set(MAP / "board_picture", {"file": "board.png"})
    player.click("No tile")
    player.settle()
    assert player.window.surface.get_at(keyed(player, "map").rect.center)[:3] == pytest.approx((0, 0, 255), abs=8)
