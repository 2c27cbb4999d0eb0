import pytest

from tabletop.robin_hood.editing.address import MAP, STORY
from tabletop.robin_hood.editing.draft import Draft
from tabletop.robin_hood.editing.valid_ids import Reference, free_id, kind_of_entry, references, valid_ids
from tabletop.robin_hood.rules.loading.levels import shipped_adventures
from tests.robin_hood.workshop.bench import new_adventure


def test_every_id_that_a_shipped_adventure_uses_is_offered():
    for file in shipped_adventures().values():
        draft = Draft(file)
        used = [one for one in references(draft) if one.kind != "picture"]
        assert len(used) > 300
        assert [one for one in used if one.id not in valid_ids(draft, one.kind)] == []


def test_a_table_names_ids_by_its_keys_too():
    start = STORY / "set_up" / "starts" / "lion-1"
    found = [one for one in references(Draft(new_adventure())) if one.address == start]
    assert found == [Reference(start, "seal", "lion-1", is_key=True), Reference(start, "spot", "start-1")]


def test_a_post_is_a_tile_or_else_a_clearing():
    draft, manned = Draft(new_adventure()), STORY / "passages" / 0 / "when" / "manned"
    draft.set(manned, ["cook", "green"])
    assert [one.kind for one in references(draft) if one.address.lies_in(manned)] == ["tile", "clearing"]


def test_a_tile_note_is_no_tile():
    assert (kind_of_entry(MAP / "tiles" / 0), kind_of_entry(STORY / "tiles" / "cook")) == ("tile", None)


@pytest.mark.parametrize(
    ("words", "id"),
    [
        ("The Miller’s Key!", "the-millers-key"),
        ("3 Füße", "fusse"),
        ("鍵", "item"),
        ("Bow", "bow-2"),
        ("x" * 99, "x" * 25),
    ],
)
def test_an_id_is_made_from_any_name(words, id):
    assert free_id(words, ["bow"], "item") == id
