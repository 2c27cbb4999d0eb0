import pytest

from tabletop.robin_hood.editing.address import STORY
from tabletop.robin_hood.editing.schema_keys import keys_of
from tabletop.robin_hood.rules.schema.adventure import Adventure
from tabletop.robin_hood.workshop.adventure_page import SECTIONS
from tests.robin_hood.workshop.bench import bench_of, open_workshop
from tests.robin_hood.workshop.forms.filling_in import click_key


@pytest.mark.parametrize("text_size", [1, 2])
def test_looking_at_every_section_clips_no_text_and_changes_no_byte(launch, text_size):
    player = open_workshop(launch, "a-friar-for-bait", tab="Adventure", text_size=text_size)
    bench = bench_of(player)
    before = bench.draft.texts
    for section in SECTIONS:
        bench.page.section = section
        bench.refresh()
        for fold in [one for one in player.controls() if isinstance(one.key, tuple) and one.key[-1] == "head"]:
            fold.activate()
        player.window.step()
        assert player.faults() == [], section
    assert bench.draft.texts == before
    assert not bench.draft.can_undo


def test_go_to_opens_the_field(launch):
    player = open_workshop(launch, tab="Adventure")
    bench = bench_of(player)
    lists = ("passages", "items", "leads", "tallies", "marks", "tiles", "memories", "set_up")
    for address in [STORY / "leads" / 1 / "riddle", STORY / "set_up" / "lots"] + [
        STORY / key for key in keys_of(Adventure) if key not in lists
    ]:
        bench.go_to(address)
        player.window.step()
        player.window.step()
        assert bench.find(("field", address)).rect.colliderect(player.window.rect), address
    bench.go_to(STORY / "leads" / 99 / "text")
    player.window.step()
    assert "The journal says" in player.texts()


def test_an_item_is_made_found_unused_and_deleted(launch):
    player = open_workshop(launch, tab="Adventure")
    draft = bench_of(player).draft
    before = draft.texts
    player.click("Items (1)")
    player.click("New item…")
    player.type("Bone")
    player.press("return")
    player.click("Heavy")
    assert draft.get(STORY / "items" / 1) == {"id": "bone", "name": "Bone", "heavy": True}
    player.click("Where it is used…")
    assert player.sees("Nothing uses it yet.")
    player.click("Delete")
    assert draft.texts == before


def test_a_use_is_a_click_away(launch):
    player = open_workshop(launch, tab="Adventure")
    player.click("Items (1)")
    player.click("Where it is used…")
    player.click("Leads › What to bring")
    assert bench_of(player).page.section == "leads"
    assert bench_of(player).find(("field", STORY / "leads" / 1 / "needs"))


def test_a_tile_note_is_made_for_a_picked_tile(launch):
    player = open_workshop(launch, tab="Adventure")
    draft = bench_of(player).draft
    player.click("Tile notes")
    click_key(player, "new")
    player.click("hound")
    player.window.step()
    player.type("Fang")
    assert draft.get(STORY / "tiles") == {"hound": {"name": "Fang"}}
    player.click("Delete")
    assert draft.get(STORY / "tiles") is None


def test_a_memory_is_renamed_where_it_is_kept_and_where_it_is_asked_for(launch):
    player = open_workshop(launch, tab="Adventure")
    bench, page = bench_of(player), STORY / "passages" / 2
    bench.draft.set(STORY / "memories", {"fed": {"text": "You fed him."}})
    bench.draft.set(page, bench.draft.get(page) | {"when": {"not_flags": ["fed"]}, "do": {"remember": ["fed"]}})
    bench.go_to(STORY / "memories" / "fed")
    player.click("Rename…")
    player.type("full")
    player.press("return")
    assert list(bench.draft.get(STORY / "memories")) == ["full"]
    assert bench.draft.get(page / "when" / "not_flags") == bench.draft.get(page / "do" / "remember") == ["full"]
