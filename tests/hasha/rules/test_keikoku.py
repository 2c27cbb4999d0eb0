"""Our reconstruction of the game for two."""

import pytest

import tabletop
from tabletop.core.game import Result
from tabletop.hasha.rules.events import Fought, RoundEnded
from tabletop.hasha.rules.player_view import Stage
from tests.hasha.rules.war import both, keikoku_turn, log, offered, refusal, seen


@pytest.fixture
def match():
    return tabletop.new_game("keikoku", 0)


def sweep(match, winner):
    """12 and then 10: the capital falls in two turns."""
    for chips, cards in [((6, 6), (3, 2)), ((5, 5), (5, 4))]:
        keikoku_turn(match, chips, cards[::-1] if winner else cards)
    return match


def test_armies_start_on_nought_with_six_cards_six_chips_and_no_hegemon(match):
    view = match.view(1)
    assert (view.armies, view.start, view.hegemon, view.held, view.pairs) == ((0, 0), 0, None, None, ())
    assert (view.dealt, view.hand, view.chips) == ((1, 2, 3, 4, 5, 6),) * 2 + (((1, 2, 3, 4, 5, 6),) * 2,)
    assert "reconstruction" in match.game.blurb and "reconstruction" in match.rules.title(match.setup)


def test_chips_are_set_in_secret_and_shown_together_before_the_cards(match):
    assert match.to_act() == (0, 1) and "chip" in refusal(match, 0, "card 3")
    match.apply(1, "chip 6")
    assert (match.to_act(), match.view().stake, match.view().has_set) == ((0,), None, (False, True))
    match.apply(0, "chip 2")
    view = match.view()
    assert (view.stage, view.stake, view.has_set, match.to_act()) == (Stage.CARDS, (2, 6), (False, False), (0, 1))
    assert view.chips == ((1, 3, 4, 5, 6), (1, 2, 3, 4, 5)) and log(match)[-1] == "Red stakes 2 and Blue 6."


@pytest.mark.parametrize(("cards", "armies"), [((5, 4), (7, 0)), ((6, 1), (0, 7)), ((3, 3), (0, 0))])
def test_winner_marches_by_both_chips_together(match, cards, armies):
    assert keikoku_turn(match, (2, 5), cards).view().armies == armies


def test_chip_is_used_once_and_the_last_turn_has_a_choice_of_two(match):
    for number in (2, 3, 4, 5):
        keikoku_turn(match, (number, number), (number, number))
    assert [offered(match, seat) for seat in match.to_act()] == [["chip 1", "chip 6"]] * 2
    assert "unused" in refusal(match, 0, "chip 2")
    assert offered(both(match, "chip", (6, 6)), 0) == ["card 1", "card 6"]


@pytest.mark.parametrize(
    ("red", "blue", "fits"),
    [("23456", "23456", True), ("123456", "23456", False), ("12345", "12345", False), ("1123456", "1123456", False)],
)
def test_a_stored_round_has_all_six_chips_or_the_five_of_release_1_0(match, red, blue, fits):
    snapshot = match.state.snapshot() | {"chips": [list(map(int, chips)) for chips in (red, blue)]}
    if fits:
        assert match.rules.restore(match.setup, snapshot).position.chips == ((2, 3, 4, 5, 6),) * 2
    else:
        with pytest.raises(tabletop.LoadError, match="chips"):
            match.rules.restore(match.setup, snapshot)


def test_capital_ends_the_round_at_once(match):
    sweep(match, 1)
    assert seen(match, Fought)[-1].armies == (0, 22)
    view = match.view(0)
    assert (view.castles, view.round, view.armies, view.states) == (((), ("plain",)), 2, (0, 0), (0, 1))
    assert (len(view.hand), len(view.chips[0])) == (6, 6)


def test_army_further_ahead_after_five_turns_wins(match):
    for chip, cards in [(2, (2, 3)), (3, (3, 2)), (4, (4, 4)), (5, (5, 5)), (6, (6, 6))]:
        keikoku_turn(match, (chip, chip), cards)
    assert (seen(match, Fought)[-1].armies, match.view().castles) == ((6, 4), (("plain",), ()))


def test_level_armies_play_the_round_again(match):
    for chips, cards in [((2, 3), (2, 3)), ((3, 2), (3, 2)), ((4, 4), (4, 4)), ((5, 5), (5, 5)), ((6, 6), (6, 6))]:
        keikoku_turn(match, chips, cards)
    assert seen(match, RoundEnded) == [RoundEnded(None, None, None, None, None)]
    assert (match.view().castles, match.view().stage) == (((), ()), Stage.CHIP)
    assert log(match)[-2] == "The armies are level, so the round is played again."


def test_two_castles_win_with_no_third_round(match):
    assert sweep(sweep(match, 0), 0).result() == Result((0,), (2, 0))


def test_one_castle_each_leads_to_an_ordinary_round(match):
    sweep(sweep(match, 0), 1)
    assert (match.result(), match.view().deciding) == (None, False)
    assert sweep(match, 1).result() == Result((1,), (1, 2))
