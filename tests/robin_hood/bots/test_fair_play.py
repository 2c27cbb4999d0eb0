"""The computer outlaw knows no more than the players do."""

import pytest
from msgspec.structs import replace

from tabletop.core.match import Match
from tabletop.robin_hood.rules.events import PageRead, TileTurned
from tests.robin_hood.bots.band import GAME, SECOND, begin, step


def rewritten(match, folder, old, new):
    level = dict(match.setup.level)
    name = next(name for name in level if name.startswith(folder))
    assert old in level[name]
    level[name] = level[name].replace(old, new)
    return Match(GAME, replace(match.setup, level=level))


def assert_same_play_until(one, other, comes_to_light, level="normal"):
    """The two games must part only when the difference between them is shown."""
    while True:
        ours, theirs = step(one, level=level), step(other, level=level)
        assert ours.action == theirs.action
        if ours.events != theirs.events:
            break
    assert any(isinstance(event, comes_to_light) for event in ours.events)
    assert one.played() > 25


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_rewriting_an_unread_page_changes_no_choice(level):
    match = begin(SECOND, 3)
    # The key now wins the game at once, and a bot that knew would have nothing else to do.
    shortcut = rewritten(match, "adventures/", 'give = ["cell-key"]', 'give = ["cell-key"]\nend = "victory"')
    assert_same_play_until(match, shortcut, PageRead, level)


def test_rewriting_a_hidden_face_changes_no_choice():
    match = begin(SECOND, 3)
    gate = 'back = { picture = "gate-open", name = "The postern" }'
    barred = rewritten(match, "maps/", gate, 'back = { picture = "gate-closed", name = "The postern", wall = true }')
    assert_same_play_until(match, barred, TileTurned)


@pytest.mark.parametrize("elsewhere", [("wet", "straw"), ("dry", "stone")])
def test_it_does_not_know_where_the_key_is(elsewhere):
    one, other = begin(SECOND, 3), begin(SECOND, 3)
    one.state.play.secrets.flags, other.state.play.secrets.flags = ("dry", "straw"), elsewhere
    # The merchants' answers differ, but it cannot read them: up to the first find, it searches in the same order.
    while not any(item.id == "cell-key" for match in (one, other) for item in match.view().position.quest_items):
        pages = [match.view().position.page for match in (one, other)]
        if any(page and page.tile in ("beehives", "reeds", "grave") for page in pages) and pages[0] != pages[1]:
            break
        assert step(one).action == step(other).action
    assert any(clue.lead.riddle and clue.tried for clue in one.view().position.journal)
