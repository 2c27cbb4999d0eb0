import pytest

from tabletop.robin_hood.editing.address import STORY
from tabletop.robin_hood.editing.draft import Draft
from tabletop.robin_hood.editing.story.graph import NodeKey, graph_of
from tabletop.robin_hood.editing.story.graph_layout import lay_out
from tabletop.robin_hood.rules.loading.levels import shipped_adventures
from tests.robin_hood.workshop.bench import new_adventure


@pytest.fixture
def draft(home):
    draft = Draft(new_adventure())
    yield draft
    draft.close()


def add(draft, id, **keys):
    return draft.append(STORY / "passages", {"id": id, "title": id, "text": "Words."} | keys)


def links(draft):
    return {(link.source.id, link.way, link.target.id) for link in graph_of(draft).links}


def cells(draft):
    return {key.id: tuple(cell) for key, cell in lay_out(graph_of(draft)).cells.items()}


def test_choices_and_what_unlocks_what_are_links(draft):
    assert links(draft) == {
        ("opening", "lead", "cook"),
        ("cook", "fallback", "cook-again"),
        *(("cook", way, "hound") for way in ("lead", "tile", "item")),
        ("hound", "choice", "home"),
        ("hound", "choice", "whistle"),
    }
    marked = {node.key.id: node.ending for node in graph_of(draft).nodes.values() if node.ending or node.is_opening}
    assert marked == {"opening": None, "home": "victory", "too-late": "defeat"}


def test_a_passage_stands_after_the_last_thing_that_it_needs(draft):
    add(draft, "bell", at="guard", when={"flags": ["asked", "whistled"]})
    draft.set(STORY / "passages" / 0 / "do" / "set", ["asked"])
    draft.set(STORY / "passages" / 4 / "do", {"set": ["whistled"]})
    assert [cells(draft)[id][0] for id in ("opening", "cook", "hound", "whistle", "bell")] == [0, 1, 2, 3, 4]


def test_links_keep_to_a_variant_and_reach_each_section(draft):
    add(draft, "first", variant=1, then="next")
    for keys in ({"variant": 1}, {"variant": 2}, {}, {"plus": "add"}):
        add(draft, "next", **keys)
    reached = [link.target for link in graph_of(draft).links if link.source.id == "first"]
    assert reached == [NodeKey("next", 0), NodeKey("next", 2)]


def test_new_words_and_a_loose_passage_move_nothing(draft):
    before = cells(draft)
    draft.set(STORY / "passages" / 1 / "title", "Another title")
    add(draft, "loose")
    assert cells(draft).items() > before.items()


def test_circles_and_half_written_passages_all_get_a_place_of_their_own(draft):
    add(draft, "hen", then="egg", when={"flags": ["laid"]})
    add(draft, "egg", then="hen", do={"set": ["laid"]}, choices=[{"text": "", "read": "egg"}, {"read": "nowhere"}])
    draft.append(STORY / "passages", {"when": 3})
    draft.remove(STORY / "opening")
    assert len(set(cells(draft).values())) == len(draft.get(STORY / "passages")) == 10


@pytest.mark.parametrize("file", shipped_adventures().values(), ids=shipped_adventures())
def test_a_shipped_story_runs_from_its_opening_to_its_victories(file):
    graph = graph_of(Draft(file))
    layout = lay_out(graph)
    assert len(set(layout.cells.values())) == len(graph.nodes)
    for link in layout.placing_links:
        assert layout.cells[link.target].column == layout.cells[link.source].column + 1
    victories = [layout.cells[key] for key, node in graph.nodes.items() if node.ending == "victory"]
    assert all(cell.column > 3 and cell.row < layout.first_side_row for cell in victories)


def test_no_arrow_leaves_an_ending_for_what_is_read_in_its_place(draft):
    add(draft, "won", beaten="guard", when={"carries": ["sausages"]}, do={"end": "victory"})
    add(draft, "not-yet", beaten="guard")
    assert [way for source, way, target in links(draft) if "won" in (source, target)] == ["item"]
