import itertools
import math

import pygame
import pytest

from tabletop.robin_hood.editing.address import BASE, MAP, STORY
from tabletop.robin_hood.view.assets import BLOCKED
from tests.robin_hood.workshop.map.map_author import MapAuthor

SQUARE = [(200, 60), (320, 60), (320, 160), (200, 160)]


@pytest.fixture
def author(launch):
    return MapAuthor(launch)


@pytest.fixture
def hound(launch):
    return MapAuthor(launch, "lost-hound")


def test_a_click_places_a_person_who_is_there_to_meet(author):
    before = author.draft.texts
    author.place("People", "tile-miller", (200, 100))
    author.place("People", "tile-miller", (260, 100))
    face = {"picture": "miller", "name": "The miller", "question": True}
    assert author.written("tiles") == [
        {"id": "miller", "number": 101, "at": [200, 100], "back": face},
        {"id": "miller-2", "number": 102, "at": [260, 100], "back": face},
    ]
    assert "at = [200, 100]" in author.draft.texts["map"]
    assert author.draft.get(STORY / "set_up" / "revealed") == ["miller", "miller-2"]
    assert author.selected == MAP / "tiles" / 1
    assert author.steps_to_undo() == 2 and author.draft.texts == before


def test_a_picture_is_dragged_from_the_palette(author):
    author.player.drag(author.card("Buildings", "house").rect.center, author.pixel((300, 120)))
    assert author.written("scenery") == [{"kind": "house", "at": [300, 120]}]
    assert author.page.tool.key == "select"


def test_corners_are_clicked_and_one_is_taken_back(author):
    author.place("Land", "forest", *SQUARE[:2], (400, 200))
    author.right_click((400, 200))
    author.click(*SQUARE[2:], SQUARE[0])
    assert author.board.scenery[0].outline == tuple(SQUARE)
    author.place("Buildings", "wall", (100, 30), (160, 30), (160, 30))
    assert author.written("scenery", 1) == {"kind": "wall", "course": [[100, 30], [160, 30]]}
    assert author.steps_to_undo() == 2


def test_an_outline_that_crosses_itself_is_refused_and_can_be_mended(author):
    author.place("Land", "water", SQUARE[0], SQUARE[2], SQUARE[1], SQUARE[3], SQUARE[0])
    assert not author.board.scenery and author.player.sees("may not cross itself")
    author.player.press("backspace", "return")
    assert len(author.board.scenery[0].outline) == 3


def test_a_stroke_that_overshoots_becomes_a_few_whole_corners(author):
    author.take("Land", "clearing")
    author.drag(*[(250 + (60 + step / 9) * math.cos(step / 6), 150 + 60 * math.sin(step / 6)) for step in range(43)])
    outline = author.written("clearings", 0, "outline")
    assert 6 <= len(outline) <= 24 and all(type(number) is int for corner in outline for number in corner)
    assert all(56 < math.dist(corner, (250, 150)) < 68 for corner in outline)


def test_a_drag_is_shown_at_once_and_written_at_the_drop(hound):
    cook, version = MAP / "tiles" / 0, hound.draft.version
    hound.press_and_move((146, 86), (170, 86), (196, 66))
    assert hound.draft.version == version and hound.page.preview.footprint(cook).bounds[0] == 196 - 13
    hound.release((196, 66))
    assert hound.draft.get(cook / "at") == [196, 66]

    hound.press_and_move((196, 66), (250, 66))
    hound.player.press("escape")
    hound.release((250, 66))
    assert hound.draft.get(cook / "at") == [196, 66]

    hound.drag((196, 66), (196, -30))
    assert hound.draft.get(cook / "at") == [196, 0] and hound.steps_to_undo() == 2


def test_corners_are_dragged_added_and_deleted(author):
    author.place("Land", "field", *SQUARE, SQUARE[0])
    author.drag((320, 160), (350, 190))
    author.drag((260, 60), (260, 30))
    author.right_click((200, 160))
    shape, wanted = author.board.scenery[0].outline, ((200, 60), (260, 30), (320, 60), (350, 190))
    assert all(math.dist(*pair) < 1.5 for pair in zip(shape, wanted, strict=True))
    author.drag((260, 30), (220, 200))
    assert author.board.scenery[0].outline == shape and author.player.sees("may not cross itself")
    assert author.steps_to_undo() == 4


def test_a_held_arrow_is_one_step_and_few_writes(hound):
    hound.click((146, 86))
    version = hound.draft.version
    hound.player.press("shift+down")
    hound.player.send(pygame.KEYDOWN, key=pygame.K_RIGHT, mod=0)
    hound.player.wait(0.6)
    hound.player.send(pygame.KEYUP, key=pygame.K_RIGHT, mod=0)
    hound.player.wait(0.2)
    x, y = hound.written("tiles", 0, "at")
    assert x > 150 and y == 96 and hound.draft.version == version + 3
    assert hound.steps_to_undo() == 1


def test_a_guard_watches_his_clearing_and_joins_a_seal(hound):
    hound.place("Enemies", "tile-guard", (250, 140))
    assert (hound.board.tiles[-1].id, hound.board.tiles[-1].watches) == ("guard-2", "green")
    assert [seal.turns for seal in hound.board.seals] == [("guard",), ("guard-2",), ("guard",), ()]

    hound.place("Land", "clearing", (360, 130), (440, 130), (400, 220), (360, 130))
    hound.drag((250, 140), (400, 160))
    assert hound.board.tiles[-1].watches == "clearing"

    hound.player.press("delete")
    assert "guard-2" not in "".join(hound.draft.texts.values())


def test_a_guard_placed_before_any_clearing_gets_the_first(author):
    author.place("Enemies", "tile-guard", (250, 100))
    author.place("Land", "clearing", *SQUARE, SQUARE[0])
    assert author.board.tiles[0].watches == "clearing"


def test_a_bridge_spans_its_river_and_platforms_are_joined(hound):
    hound.place("Buildings", "bridge", (304, 230))
    bridge, river = hound.board.scenery[-1], hound.board.scenery[4]
    assert len((river.shape() - bridge.shape()).geoms) == 2 and bridge.length < 52
    hound.place("Places", "platform", (200, 60))
    hound.place("Places", "platform", (380, 50))
    assert [platform.links for platform in hound.board.platforms] == [("platform-2",), ("platform",)]
    hound.player.press("delete")
    assert hound.board.platforms[0].links == ()


def test_the_selection_stays_with_its_entry_through_an_undo(hound):
    hound.click((146, 86))
    hound.player.press("delete")
    hound.click((414, 84))
    hound.player.press("ctrl+z")
    assert hound.page.selection.entry.id == "hound"
    hound.player.press("ctrl+d")
    assert hound.page.selection.entry.id == "hound-2"
    hound.player.press("ctrl+z")
    assert hound.selected is None


def test_a_new_passage_is_read_before_the_one_that_always_fits(hound):
    hound.click((146, 86))
    assert hound.player.sees("Those were the last")
    hound.player.click("Write a passage")
    at_the_cook = [one for one in hound.draft.get(STORY / "passages") if one.get("at") == "cook"]
    assert [(one["id"], one.get("once")) for one in at_the_cook] == [
        ("cook", True),
        ("cook-2", True),
        ("cook-again", None),
    ]
    assert hound.bench.tab.name == "STORY"


def test_going_to_a_place_selects_and_centres_it(hound):
    hound.bench.go_to(MAP / "tiles" / 2 / "watches")
    hound.player.wait(0.7)
    assert hound.selected == MAP / "tiles" / 2
    assert math.dist(hound.pixel((222, 180)), hound.page.scene.rect.center) < 30


def test_the_keyboard_alone_places_and_reshapes(author):
    player = author.player
    card = author.card("Land", "road")
    player.send(pygame.WINDOWLEAVE)
    author.bench.focus_on(card)
    player.press("return", "return", "right", "right", "right", "return", "return")
    start, end = author.written("scenery", 0, "course")
    player.press(".", ".", "shift+down")
    assert author.written("scenery", 0, "course") == [start, [end[0], end[1] + 10]]


def test_an_entry_spoilt_in_a_text_editor_can_be_moved_or_deleted(author):
    spoilt = author.draft.append(MAP / "scenery", {"kind": "water", "outline": [[9, 9], [math.nan, 90], [90, 9]]})
    unreadable = author.draft.append(MAP / "scenery", {"kind": "moat"})
    author.bench.go_to(unreadable / "kind")
    author.player.click("Delete")
    author.bench.go_to(spoilt)
    author.player.press("right")
    assert author.written("scenery") == [{"kind": "water", "outline": [[10, 9], [1, 90], [91, 9]]}]


def test_a_problem_is_marked_until_it_is_put_right(author):
    def is_marked():
        author.player.settle()
        return bool(pygame.mask.from_threshold(author.player.window.surface, BLOCKED, (1, 1, 1)).count())

    assert not is_marked()
    author.place("People", "tile-miller", (200, 100))
    assert is_marked()
    author.player.click("Write a passage")
    author.player.click("Map")
    assert not is_marked()


def test_the_map_keeps_its_place_when_the_test_figure_stands(author):
    before = author.page.scene.rect.copy()
    author.player.click("Test figure")
    author.click((200, 100))
    assert math.dist(author.page.preview.walker.at, (200, 100)) < 1
    assert author.player.sees("Walk") and author.page.scene.rect == before
    author.right_click((200, 100))
    assert author.page.preview.walker.at is None


def test_a_map_that_extends_sherwood(launch):
    author = MapAuthor(launch, "the-friar-of-fountain-dale")
    assert author.page.scene.camera.zoom > 1.5
    author.page.scene.camera.fit(seconds=0)
    tags = author.page.tags.tags(author.page.scene.camera, author.bench.theme)
    board = author.board
    named = [*board.tiles, *board.spots, *board.clearings, *board.platforms, *board.crossings]
    assert sorted(tag.text for tag in tags.values()) == sorted(entry.id for entry in named)
    assert not any(one.rect.colliderect(other.rect) for one, other in itertools.combinations(tags.values(), 2))

    base = author.draft.texts["base"]
    author.place("Enemies", "tile-guard", (-110, 100))
    assert author.board.tiles[-1].watches == "abbey_lawn" and author.board.tiles[-1].at[0] < 0
    assert sum("guard" in seal.turns for seal in author.board.seals) == 2 and author.draft.texts["base"] == base

    author.click(board.tiles[0].at)
    author.player.press("right")
    assert author.draft.get(BASE / "tiles" / 0 / "at")[0] == board.tiles[0].at[0] + 1


@pytest.mark.parametrize("text_size", [1, 2])
def test_no_text_is_clipped(launch, text_size):
    author = MapAuthor(launch, "lost-hound", text_size=text_size)
    for shelf, offer in (("Land", "forest"), ("Enemies", "tile-guard"), ("Places", "platform")):
        author.take(shelf, offer)
        assert author.player.faults() == []
    for address in (MAP, MAP / "tiles" / 0, MAP / "scenery" / 0):
        author.bench.go_to(address)
        author.player.window.step()
        assert author.player.faults() == []
