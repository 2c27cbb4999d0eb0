import pytest

from tabletop.core.level_parts.emphasis import marked
from tabletop.robin_hood.editing.address import STORY
from tabletop.robin_hood.editing.checking import problems_of
from tabletop.robin_hood.editing.story.graph import NodeKey
from tabletop.robin_hood.workshop.story.graph_drawing import Light
from tabletop.robin_hood.workshop.story.page_preview import PagePreview
from tests.controllers import Controller
from tests.robin_hood.workshop.bench import bench_of, open_workshop
from tests.ui.screens import is_up_to_date

PASSAGES = STORY / "passages"


class Author:
    def __init__(self, player):
        self.player, self.bench = player, bench_of(player)
        self.draft, self.page = self.bench.draft, self.bench.page
        player.settle()

    def pick(self, id):
        self.player.click_at(self.page.scene.card_rect_of(NodeKey(id, 0)).center)
        self.player.settle()

    def lit(self, light):
        return {key.id for key, card in self.page.scene.picture.cards.items() if card.light is light}

    def ids(self):
        return [passage["id"] for passage in self.draft.get(PASSAGES)]

    @property
    def passage(self):
        return self.draft.get(self.page.selected.address)


@pytest.fixture
def author(launch):
    return Author(open_workshop(launch, tab="Story"))


def test_a_click_and_the_arrows_select_and_the_neighbours_stand_out(author):
    author.pick("hound")
    assert author.lit(Light.SELECTED) == {"hound"} and author.lit(Light.NEAR) == {"cook", "home", "whistle"}
    author.player.press("right", "down")
    assert author.passage["id"] == "whistle" and is_up_to_date(author.player.window)
    controller = Controller(author.player)
    controller.point_at(author.page.scene.card_rect_of(NodeKey("cook", 0)).center, within=8)
    controller.press("a")
    assert author.passage["id"] == "cook"


def test_a_new_passage_at_a_tile_is_written_and_goes_before_the_fallback(author):
    player = author.player
    player.click("New passage")
    player.type("Ham")
    player.press("return")
    player.settle()
    player.type("Not my ham")
    player.press("left", "ctrl+i")
    assert author.passage == {"id": "ham", "title": "Ham", "text": "Not my *ham*"}
    player.click("Emphasis")
    assert author.passage["text"] == "Not my ham"
    player.click("Say when it is read")
    player.click("At a tile")
    player.click("The cook")
    assert author.ids()[1:4] == ["cook", "ham", "cook-again"] and author.passage["id"] == "ham"
    assert "Never read: “Ham” always fits first." in player.texts()
    player.press("ctrl+z")
    assert author.ids()[-1] == author.passage["id"] == "ham" and "at" not in author.passage


def test_a_first_condition_moves_a_passage_before_the_fallback_and_undo_is_not_fought(author):
    player = author.player
    author.draft.append(PASSAGES, {"id": "late", "at": "cook", "title": "Late", "text": "Words."})
    author.bench.go_to(PASSAGES / 7 / "at")
    player.settle()
    player.click("Read only once")
    player.settle()
    assert author.ids()[1:4] == ["cook", "late", "cook-again"] and author.passage["id"] == "late"
    player.press("ctrl+z", "ctrl+z", "ctrl+y")
    player.settle()
    assert author.ids()[-1] == "late" and author.draft.can_redo
    player.click_on(author.bench.find("earlier"))
    assert author.ids()[1:4] == ["cook", "late", "cook-again"]


def test_a_tile_that_cannot_be_explored_is_explained(author):
    author.draft.remove(PASSAGES / 1 / "do" / "reveal")
    author.bench.go_to(PASSAGES / 3 / "at")
    author.player.click("Reveal it from the start")
    assert "hound" in author.draft.get(STORY / "set_up" / "revealed")
    author.player.click("At a tile")
    author.player.click("Guard")
    assert author.player.sees("no question mark")
    author.player.click("Every time that…")
    author.player.click_on(author.player.controls()[1])
    assert "each" in author.passage and "at" not in author.passage


def test_a_choice_leads_to_a_new_passage(author):
    player = author.player
    author.pick("whistle")
    player.click("Choices")
    player.click("Add a choice")
    player.settle()
    player.type("Wait")
    player.click("Nothing: the book closes")
    player.click("New…")
    player.type("Dusk")
    player.press("return")
    player.settle()
    assert author.passage["choices"] == [{"text": "Wait", "read": "dusk"}] and "dusk" in author.lit(Light.NEAR)


def test_deleting_leaves_no_loose_end_and_undo_restores_every_byte(author):
    before = author.draft.texts
    author.player.press("delete")
    assert author.player.sees("needs its opening") and author.draft.texts == before
    author.pick("whistle")
    author.player.press("ctrl+d")
    assert author.passage["title"] == "Not for a Whistle (copy)"
    author.player.click("Delete")
    author.pick("whistle")
    author.player.press("delete")
    assert author.passage["choices"][1] == {"text": "Whistle."} and problems_of(author.draft) == []
    author.player.press(*["ctrl+z"] * 3)
    assert author.draft.texts == before


def test_a_problem_is_marked_and_leads_to_its_field(author):
    author.draft.set(PASSAGES / 3 / "choices" / 1 / "when", {"carries": ["bone"]})
    author.player.settle()
    assert author.page.scene.picture.cards[NodeKey("hound", 0)].stops_play
    author.bench.go_to(author.bench.problems[0].address)
    author.player.settle()
    assert author.passage["id"] == "hound" and author.player.sees("bone (does not exist)")
    for gone in (PASSAGES, PASSAGES / 99 / "text", PASSAGES / 2 / "no such key"):
        author.bench.go_to(gone)
        author.player.settle()
    assert author.passage["id"] == "cook-again"


def test_a_story_without_passages_or_with_garbled_ones_can_be_shown(author):
    author.draft.set(PASSAGES / 0, {"id": 3, "text": [1], "at": 2, "when": "x", "choices": [3], "odd": True})
    author.bench.go_to(PASSAGES / 0)
    for tab in ("Words", "When", "Choices", "Effects", "Preview", "Close"):
        author.player.click(tab)
    author.draft.remove(PASSAGES)
    author.player.press("right", "return", "delete", "ctrl+p")
    assert author.player.sees("There is no passage yet.")


def test_the_preview_is_a_page_of_the_book_whose_choices_turn_it(author):
    author.draft.set(PASSAGES / 3 / "choices" / 0 / "text", "Hold out the *sausages*.")
    author.pick("hound")
    author.player.click("Preview")
    assert isinstance(preview := author.player.window.top, PagePreview) and "hound" in preview.art.subject
    assert author.player.faults() == []
    author.player.click(marked("Hold out the *sausages*."))
    assert author.player.sees("Victory") and author.passage["id"] == "home"


def test_play_from_here_names_the_selected_passage(author, monkeypatch):
    played = []
    monkeypatch.setattr(author.bench, "play_from", played.append)
    author.pick("hound")
    author.player.click("Play from here")
    assert played == [PASSAGES / 3]


def test_a_search_goes_through_a_long_story_and_changes_nothing(launch):
    author = Author(open_workshop(launch, "the-millers-flour", tab="Story"))
    author.player.press("ctrl+f")
    author.player.type("cat")
    first = author.page.selected
    author.player.press("return")
    author.player.settle()
    found, scene = author.page.selected, author.page.scene
    assert found != first and "cat" in str(author.passage).casefold() and author.lit(Light.DIM)
    assert scene.rect.contains(scene.card_rect_of(found.key)) and not author.draft.can_undo
    assert author.player.faults() == []
