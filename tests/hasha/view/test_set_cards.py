"""A card that is set under a hand, but not yet shown, is never lost."""

import pytest

from tabletop.hasha.rules.player_view import Stage
from tests.hasha.view.around_the_table import THREE, Group


def restarted(group, launch):
    group.player.window.close()
    group.player = launch(size=(1280, 720))
    group.click("Continue")
    return group


def set_cards(group):
    """Each state sets its second card. Gives those cards."""
    group.press(*(group.keys_of(seat)[1] for seat in group.view.states))
    return tuple(group.match.view(seat).hand[1] for seat in group.view.states)


@pytest.fixture
def group(launch):
    group = Group(launch)
    group.look_in_turn()
    group.decree()
    return group


def test_set_cards_are_still_set_after_continue(group, launch):
    cards = set_cards(group)
    restarted(group, launch).click("Show the cards")
    assert group.view.duels[0].cards == cards


def test_a_set_chip_is_still_set_after_continue_and_may_still_be_changed(launch):
    group = Group(launch, THREE[:2])
    group.press(group.keys_of(0)[2], group.keys_of(1)[0])
    restarted(group, launch).press(group.keys_of(1)[4])
    group.click("Show the chips")
    assert group.view.stake == (3, 5)


@pytest.mark.parametrize("leaving", [(0,), (1,), (0, 1), (1, 2)])
def test_set_cards_are_the_ones_that_fight_whoever_hands_over_their_seat(group, leaving):
    cards = set_cards(group)
    for seat in leaving:
        group.player.app.host.session.hand_over(seat, "easy")
    group.player.settle()
    if group.player.controls("Show the cards"):
        group.click("Show the cards")
    played = [(step.seat, str(step.action)) for step in group.match.steps()[2:4]]
    assert sorted(played) == [(1, f"card {cards[0]}"), (2, f"card {cards[1]}")]


def test_continue_offers_a_look_only_to_those_who_have_not_had_theirs(launch):
    group = Group(launch)
    group.click("Done")
    assert restarted(group, launch).player.sees(f"Only {THREE[1].name} may look")
    group.look_in_turn()
    assert not restarted(group, launch).player.sees("may look") and group.view.stage is Stage.STAKE


def test_undo_of_the_call_needs_the_consent_of_the_hegemon_and_of_whoever_has_set_a_card(group):
    group.press(group.keys_of(2)[0], "ctrl+z")
    for name in (THREE[0].name, THREE[2].name):
        assert group.player.sees(f"{name}, do you agree?") and group.view.stage is Stage.CARDS
        group.click("I agree")
    assert group.view.stage is Stage.CALL and not group.match.pending
