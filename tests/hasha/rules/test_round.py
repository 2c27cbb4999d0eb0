"""One round of Hasha, rule by rule."""

from collections import Counter

import pytest

import tabletop
from tabletop.core.errors import MalformedAction
from tabletop.hasha.rules.cards import CARDS, beats
from tabletop.hasha.rules.events import Dealt, Fought, RoundEnded, Took
from tabletop.hasha.rules.player_view import BLUE, RED, Duel, Stage
from tests.hasha.rules.war import (
    BLUE_SEAT,
    HEGEMON,
    RED_SEAT,
    announce,
    both,
    log,
    offered,
    refusal,
    seen,
    turn,
    war,
    worked_round,
)


def test_designers_worked_round_army_by_army():
    match = worked_round()
    assert [(fought.duel, fought.armies) for fought in seen(match, Fought)] == [
        (Duel((3, 5), (5, 2), (5, 2), None, RED, 4, True), (14, 10)),
        (Duel((6, 2), (4, 6), (1, 5), None, BLUE, 2, False), (14, 12)),
        (Duel((3, 5), (6, 1), (2, 1), None, RED, 3, False), (17, 12)),
        (Duel((6, 2), (6, 4), (6, 6), BLUE, None, 0, False), (17, 12)),
        (Duel((4, 4), (3, 4), (3, 4), None, BLUE, 5, True), (17, 17)),
    ]
    [ended] = seen(match, RoundEnded)
    assert (ended.winner, ended.side) == (HEGEMON, None)
    assert (ended.held, ended.replaced, ended.replaced_card) == ((4, 6), BLUE, 3)


def test_log_of_the_worked_round():
    lines = [line for line in log(worked_round()) if "has chosen" not in line]
    assert lines[:4] == [
        "Round 1 begins.",
        "The Hegemon stakes 3 on Red and 5 on Blue.",
        "The Hegemon calls Cruel Consort (5) for Red and Pedant (2) for Blue.",
        "Red’s Cruel Consort (5) beats Pedant (2), as called. Red marches 4 to 14.",
    ]
    assert lines[6] == "Blue’s Cruel Consort (5) beats Beauty (1). Blue marches 2 to 12."
    assert lines[12:14] == ["The Hegemon intervenes and replaces Blue’s card.", "Both show Tyrant (6): a draw."]
    assert lines[-2].startswith("Both capitals stand: the Hegemon wins the round")
    assert lines[-2].endswith(
        "Red’s Flatterer (4) and Blue’s Tyrant (6). Blue’s replaced card was Foolish General (3)."
    )


def test_higher_card_wins_except_that_the_beauty_beats_the_tyrant():
    beaten = {card: [other for other in CARDS if beats(card, other)] for card in CARDS}
    assert beaten == {1: [6], 2: [1], 3: [1, 2], 4: [1, 2, 3], 5: [1, 2, 3, 4], 6: [2, 3, 4, 5]}


@pytest.mark.parametrize(
    ("cards", "armies"),
    [((5, 4), (13, 10)), ((4, 5), (10, 15)), ((1, 6), (13, 10)), ((6, 1), (10, 15)), ((4, 4), (10, 10))],
)
def test_winner_alone_marches_from_ten_by_the_chip_staked_on_it(cards, armies):
    assert turn(war((2, 3)), (3, 5), (2, 3), cards).view().armies == armies


@pytest.mark.parametrize(
    ("cards", "armies"), [((5, 2), (14, 10)), ((6, 2), (13, 10)), ((1, 2), (10, 16)), ((5, 5), (10, 10))]
)
def test_bonus_is_for_winning_with_ones_own_called_card(cards, armies):
    assert turn(war(), (3, 5), (5, 2), cards).view().armies == armies


def test_card_called_for_the_other_state_earns_no_bonus():
    assert turn(war(), (3, 5), (2, 5), (5, 2)).view().armies == (13, 10)


def test_hegemon_stakes_each_of_five_pairs_once_either_way_round():
    match = war()
    assert match.view().pairs == ((2, 6), (2, 6), (3, 5), (3, 5), (4, 4))
    assert offered(match, HEGEMON) == ["stake 2 6", "stake 3 5", "stake 4 4", "stake 5 3", "stake 6 2"]
    assert all("unused pair" in refusal(match, HEGEMON, wrong) for wrong in ("stake 1 7", "stake 2 5", "stake 6 6"))
    turn(match, (6, 2), (1, 2), (1, 1))
    assert "stake 6 2" in offered(match, HEGEMON)
    turn(turn(match, (2, 6), (1, 2), (2, 2)), (4, 4), (1, 2), (3, 3))
    assert offered(match, HEGEMON) == ["stake 3 5", "stake 5 3"]
    assert refusal(match, HEGEMON, "stake 4 4").endswith("3+5, 3+5.")


def test_each_state_is_dealt_all_but_the_card_that_the_hegemon_took():
    match = war((4, 6))
    assert [match.view(seat).hand for seat in (RED_SEAT, BLUE_SEAT)] == [(1, 2, 3, 5, 6), (1, 2, 3, 4, 5)]
    assert [event.cards for event in seen(match, Dealt, RED_SEAT)] == [(1, 2, 3, 5, 6)]
    assert [event.held for event in seen(match, Took, HEGEMON)] == [(4, 6)]


def test_blind_draw_is_even_and_one_state_tells_nothing_of_the_other():
    drawn = Counter(tabletop.new_game("hasha", seed).view(HEGEMON).held for seed in range(3600))
    assert len(drawn) == 36 and all(60 < count < 140 for count in drawn.values())


def test_calls_must_differ_but_may_name_a_held_or_played_card():
    match = turn(war((4, 6)), (4, 4), (1, 2), (3, 3))
    match.apply(HEGEMON, "stake 3 5")
    assert len(offered(match, HEGEMON)) == 30 and {"call 4 6", "call 3 1"} <= set(offered(match, HEGEMON))
    assert "differ" in refusal(match, HEGEMON, "call 2 2")
    assert all("1 to 6" in refusal(match, HEGEMON, wrong) for wrong in ("call 0 2", "call 2 7"))
    match.apply(HEGEMON, "call 4 3")
    assert match.view().call == (4, 3)


def test_turn_runs_stake_call_cards_decision():
    match = war()
    assert match.to_act() == (HEGEMON,) and "stake" in refusal(match, HEGEMON, "call 1 2")
    match.apply(HEGEMON, "stake 3 5")
    assert match.to_act() == (HEGEMON,) and "call" in refusal(match, HEGEMON, "stake 3 5")
    match.apply(HEGEMON, "call 1 2")
    assert "nothing to decide" in refusal(match, HEGEMON, "intervene red")
    assert "card" in refusal(match, RED_SEAT, "chip 3")
    both(match, "card", (1, 2))
    assert (match.to_act(), match.view().duels) == ((HEGEMON,), ())
    assert offered(match, HEGEMON) == ["reveal", "intervene red", "intervene blue"]


@pytest.mark.parametrize(("first", "second"), [(RED_SEAT, BLUE_SEAT), (BLUE_SEAT, RED_SEAT)])
def test_states_set_their_cards_in_either_order_and_only_once(first, second):
    match = announce(war(), (3, 5), (5, 2))
    assert match.to_act() == (RED_SEAT, BLUE_SEAT)
    match.apply(first, "card 3")
    assert (match.to_act(), match.view(first).chosen) == ((second,), 3)
    assert match.view().has_set == (first == RED_SEAT, first == BLUE_SEAT)
    assert "nothing to decide" in refusal(match, first, "card 2")


def test_card_is_used_once_and_the_last_is_still_asked_for():
    match = announce(worked_round(4), (4, 4), (3, 4))
    assert [offered(match, seat) for seat in match.to_act()] == [["card 3"], ["card 4"]]
    assert "not in your hand" in refusal(match, RED_SEAT, "card 5")


@pytest.mark.parametrize(
    ("side", "cards", "armies"), [("red", (1, 2), (10, 15)), ("blue", (5, 6), (10, 16))], ids=["red", "blue"]
)
def test_intervention_puts_in_the_card_taken_from_that_state_and_it_decides_the_bonus(side, cards, armies):
    view = turn(war((1, 6)), (3, 5), (5, 6), (5, 2), f"intervene {side}").view()
    assert (view.duels[0].cards, view.armies) == (cards, armies)


def test_replaced_card_earns_no_bonus_and_is_spent():
    match = turn(war((6, 1)), (3, 5), (5, 4), (5, 2), "intervene red")
    assert (match.view().armies, match.view(RED_SEAT).hand) == ((13, 10), (1, 2, 3, 4))


def test_cards_are_shown_without_asking_once_the_intervention_is_spent():
    match = turn(war(), (3, 5), (5, 2), (5, 2), "intervene red")
    both(announce(match, (4, 4), (1, 2)), "card", (3, 3))
    assert (match.view().stage, len(match.view().duels)) == (Stage.STAKE, 2)
    assert "stake" in refusal(match, HEGEMON, "intervene blue")


@pytest.mark.parametrize(("stake", "point"), [((4, 4), 20), ((6, 2), 22)])
def test_state_wins_as_soon_as_it_reaches_the_capital_and_all_is_shown(stake, point):
    match = turn(turn(war(), (6, 2), (1, 2), (3, 2)), stake, (1, 2), (5, 4))
    [ended] = seen(match, RoundEnded)
    assert seen(match, Fought)[-1].armies == (point, 10)
    assert (ended.winner, ended.side, ended.held, ended.replaced_card) == (RED_SEAT, RED, (4, 6), None)


def test_nineteen_is_not_the_capital():
    view = turn(turn(war(), (2, 6), (1, 2), (2, 3)), (5, 3), (1, 2), (3, 4)).view()
    assert (view.round, view.armies) == (1, (10, 19))


def test_capital_taken_on_the_fifth_turn_is_the_states_win():
    match = war((6, 6))
    for stake, cards in [((2, 6), (1, 1)), ((3, 5), (2, 2)), ((3, 5), (3, 4)), ((4, 4), (5, 3)), ((2, 6), (4, 5))]:
        turn(match, stake, (1, 2), cards)
    assert [(ended.winner, ended.side) for ended in seen(match, RoundEnded)] == [(BLUE_SEAT, BLUE)]
    assert log(match)[-2].startswith("Blue wins the round")


@pytest.mark.parametrize(
    "text",
    ["stake 3", "stake 3 5 2", "card", "card five", "card -1", "card ５", "intervene", "intervene 0", "reveal 1"],
)
def test_malformed_notation(text):
    with pytest.raises(MalformedAction):
        war().apply(HEGEMON, text)
