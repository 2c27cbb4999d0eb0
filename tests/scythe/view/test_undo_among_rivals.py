import pytest

import tabletop
from tests.scythe.view.at_the_table import ADA, BO, Group


@pytest.fixture
def group(launch):
    """Ada has had her turn, and Bo has chosen a section."""
    match = tabletop.new_game("scythe", 1, factions=["saxony", "nordic"], mats=["industrial", "patriotic"])
    group = Group(launch(size=(1280, 720)), match, ADA, BO)
    for seat, action in [(0, "choose bolster"), (0, "skip"), (0, "end"), (1, "choose trade")]:
        assert group.player.app.host.act(seat, action) is None
    group.settle()
    return group


def test_ones_own_decision_goes_back_at_once_and_a_rivals_only_when_they_agree(group):
    group.press("ctrl+z")
    assert group.match.played() == 3 and not group.player.sees("agree")
    group.press("ctrl+z", "ctrl+z", "return", "ctrl+z")
    assert group.match.played() == 3 and group.player.sees("Ada, do you agree?") and not group.player.faults()
    group.click("Cancel")
    assert group.match.played() == 3


def test_consent_to_one_decision_does_not_open_the_rest_of_that_turn(group):
    group.press("ctrl+z", "ctrl+z")
    group.click("I agree")
    group.press("ctrl+z")
    assert group.match.played() == 2 and group.player.sees("Ada, do you agree?")
    group.click("Cancel")
    group.player.app.host.act(0, "end")
    group.player.app.host.act(1, "choose move")
    group.press("ctrl+z")
    assert group.match.played() == 3 and not group.player.sees("agree")
