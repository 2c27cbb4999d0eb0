"""Every page of every adventure, at the smallest window with the largest text."""

import pytest

import tabletop
from tabletop.robin_hood.rules.position import Offer, Page
from tests.robin_hood.view.at_the_table import FIRST, SECOND, Outlaw


@pytest.mark.parametrize("adventure", [FIRST, SECOND])
def test_every_page_fits_and_keeps_its_first_choice_in_sight(adventure):
    match = tabletop.new_game("robin-hood", seed=1, adventure=adventure)
    player = Outlaw.sits_down_to(match, size=(1280, 720), text_size=2)
    position, first_goal = match.state.play.position, match.view().position.goal
    for passage in match.state.play.level.adventure.passages:
        offers = tuple(Offer(choice.text) for choice in passage.choices)
        position.page = Page(passage.title, passage.text, passage.rule, offers=offers)
        position.goal = passage.do.goal or first_goal
        player.looks_again()
        assert player.faults() == [], passage.id
        assert player.sees(passage.title)
        assert not offers or player.sees(offers[0].text[:20])
