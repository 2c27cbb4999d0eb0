"""The manual and the tooltips state the rules that are easily got wrong."""

import pytest

import tabletop
from tabletop.robin_hood.view import manual
from tests.robin_hood.view.at_the_table import Outlaw


@pytest.mark.parametrize(
    ("page", "words"),
    [
        ("The adventure", "You lose when a red disc leaves you with no hourglass"),
        ("Dark events", "When the story takes the last hourglass, you play on"),
        ("Guy and hiding places", "He hunts captives too"),
        ("Guy and hiding places", "are lures"),
        ("Guy and hiding places", "not with anything heavy"),
        ("Abilities", "even if a nearer guard sees them too"),
    ],
)
def test_the_manual_says(page, words):
    assert words in dict(manual.pages())[page]


def test_the_hourglasses_tooltip_says_that_the_game_ends_at_a_red_disc():
    player = Outlaw.sits_down_to(tabletop.new_game("robin-hood", seed=1), size=(1280, 720))
    assert any("If none is left after a red disc" in (widget.tip() or "") for widget in player.table.widgets)
