import pytest

from tabletop.robin_hood.editing.address import MAP, STORY
from tabletop.robin_hood.workshop.problem_list import MOST_ROWS
from tests.robin_hood.workshop.bench import bench_of, open_workshop


def spoil(draft):
    with draft.step():
        draft.set(MAP / "tiles" / 0 / "at", [900, 20])
        draft.set(MAP / "spots" / 0 / "at", [2, 100])
        draft.append(MAP / "scenery", {"kind": "water", "outline": [[200, 10], [240, 40], [240, 10], [200, 40]]})
        draft.set(STORY / "passages" / 0 / "choices", [{"text": "Go", "do": {"give": ["swrod"]}}])
        draft.set(STORY / "passages" / 1 / "picture", "scene-nowhere")
        draft.set(STORY / "set_up" / "discs", ["grey"])


def with_problems(launch, **options):
    player = open_workshop(launch, **options)
    player.press("f4")
    assert player.sees("No problems found")
    spoil(bench_of(player).draft)
    player.window.step()
    return player, bench_of(player)


def row(player, words):
    rows = (one for one in player.window.top.widgets if isinstance(one.key, tuple) and one.key[0] == "problem")
    return next(one.children[0] for one in rows if words in one.made_from[0])


def test_what_stops_play_comes_before_advice_and_each_row_says_where(launch):
    player, bench = with_problems(launch)
    texts, passages = player.texts(), bench.draft.get(STORY / "passages")
    stopping, advice = texts.index("To mend before playing: 4"), texts.index("Worth a look: 1")
    places = texts[stopping + 1 : advice : 2]
    assert places[1].startswith(f'Passage "{passages[0]["id"]}" › Choice 1 › What happens › ')
    assert places[0].startswith("Set-up › ") and places[2].startswith("Tile ") and places[3].startswith("Water")
    assert texts[advice + 1] == f'Passage "{passages[1]["id"]}" › Picture'


def test_a_click_goes_to_the_place(launch):
    player, bench = with_problems(launch)
    player.click_on(row(player, "Set-up"))
    assert bench.tab.name == "ADVENTURE"
    player.click_on(row(player, "Tile "))
    assert bench.tab.name == "MAP" and bench.page.selection.address == MAP / "tiles" / 0


@pytest.mark.parametrize("text_size", [1, 2])
def test_no_row_is_clipped(launch, text_size):
    player, _bench = with_problems(launch, text_size=text_size)
    assert player.faults() == []


def test_a_long_list_is_cut_and_says_so(launch):
    player = open_workshop(launch, tab="Adventure")
    bench_of(player).draft.set(STORY / "passages" / 0 / "do", {"give": ["moon"] * (MOST_ROWS + 3)})
    player.press("f4")
    assert "There are 3 more problems." in player.texts()
