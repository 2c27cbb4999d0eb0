"""Every page of every adventure, at the smallest window with the largest text."""

import pytest
from msgspec.structs import replace

import tabletop
from tabletop.robin_hood.rules.position import Offer, Page
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tests.robin_hood.view.at_the_table import FIRST, SECOND, Outlaw


@pytest.mark.parametrize("adventure", [FIRST, SECOND])
def test_every_page_fits_and_keeps_its_first_choice_in_sight(adventure):
    match = tabletop.new_game("robin-hood", seed=1, adventure=adventure)
    player = Outlaw.sits_down_to(match, size=(1280, 720), text_size=2)
    view = match.view()
    for passage in match.state.play.level.adventure.passages:
        offers = tuple(Offer(choice.text) for choice in passage.choices)
        page = Page(passage.title, passage.text, passage.rule, offers=offers)
        position = replace(view.position, page=page, goal=passage.do.goal or view.position.goal)
        player.table.jump(PlayerView(view.open_level, position))
        player.settle()
        assert player.faults() == [], passage.id
        assert player.sees(passage.title)
        assert not offers or player.sees(offers[0].text[:20])
