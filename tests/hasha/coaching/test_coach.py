from dataclasses import replace
from itertools import islice

import pytest

import tabletop
from tabletop.core.coaching.review import Review
from tabletop.hasha.bots import coach, searching_player
from tabletop.hasha.bots.coaching import forecast
from tabletop.hasha.bots.search_effort import HARD
from tabletop.hasha.rules.player_view import Stage
from tests.coach_trials import blunder_trial
from tests.hasha.bots.positions import decisions, keikoku_can_be_won, moments, red_can_take_the_capital
from tests.hasha.coaching import fit_forecast, measure_coach
from tests.hasha.coaching.check_reasons import ALIKE
from tests.hasha.coaching.games import mixed_game
from tests.hasha.rules.war import (
    HEGEMON,
    RED_SEAT,
    announce,
    both,
    keikoku_turn,
    rounds_won_by,
    turn,
    war,
    worked_round,
)

GAMES = ["hasha", "keikoku"]


@pytest.mark.parametrize("game", GAMES)
def test_hint_is_a_legal_action_that_costs_nothing_with_one_sentence_for_it(game):
    for seed, (match, seat) in enumerate(decisions(game, 1)):
        view, legal = match.view(seat), list(map(str, match.legal_actions(seat)))
        hint = coach.hint(view, seed)
        assert hint.actions[0] in legal
        assert hint.reason.endswith(".")
        assert ". " not in hint.reason.removesuffix(ALIKE)
        verdict = coach.judge(view, hint.actions, seed + 1)
        assert verdict is None if len(legal) == 1 else verdict.cost == 0


def test_hint_says_which_card_takes_the_capital():
    hint = coach.hint(red_can_take_the_capital().view(RED_SEAT), 0)
    assert (hint.actions, hint.reason) == (
        ("card 6",),
        "The 6 takes the capital against Blue’s 3, 4 or 5; the 2 cannot take it now.",
    )


def test_hint_tells_the_hegemon_what_an_intervention_saves():
    match = turn(turn(war((1, 2)), (5, 3), (1, 2), (5, 4)), (2, 6), (1, 2), (3, 3))
    turn(turn(match, (5, 3), (1, 2), (4, 5)), (6, 2), (1, 2), (2, 6))
    # Both stand on 15. Blue's 1 would win as called, and Red's 6 would too against Blue's taken 2.
    both(announce(match, (4, 4), (6, 1)), "card", (6, 1))
    hint = coach.hint(match.view(HEGEMON), 0)
    assert hint.actions == ("intervene red",)
    assert (
        hint.reason
        == "With Red’s 1 put in, no capital can fall in this duel; with the cards shown as they are, one is sure to."
    )


def test_passing_up_the_capital_costs_much_and_taking_it_nothing():
    view = red_can_take_the_capital().view(RED_SEAT)
    blunder, good = (coach.judge(view, [card], 0) for card in ("card 2", "card 6"))
    assert (blunder.played, blunder.better) == ("Set the 2", "Set the 6")
    assert 1 >= blunder.cost > 0.2 > good.cost == 0


def test_throwing_away_a_sure_round_of_keikoku_costs_more_than_taking_it():
    view = keikoku_can_be_won().view(0)
    assert coach.judge(view, ["card 1"], 0).cost > coach.judge(view, ["card 5"], 0).cost == 0


def test_reasonable_bluff_costs_nothing():
    view = both(tabletop.new_game("keikoku", 0), "chip", (6, 6)).view(0)
    assert coach.judge(view, ["card 1"], 0).cost == 0


def test_only_the_first_of_the_hegemons_run_of_decisions_is_judged():
    view = worked_round(3).view(HEGEMON)
    assert coach.judge(view, ["stake 6 2", "call 6 4"], 0) == coach.judge(view, ["stake 6 2"], 0)


@pytest.mark.parametrize("game", GAMES)
def test_prospects_begin_even_add_up_to_one_and_end_with_the_winner(game):
    matches = moments(game, 1)
    graph = [coach.prospects(match.view()) for match in matches]
    assert graph[0] == pytest.approx([1 / len(graph[0])] * len(graph[0]), abs=0.02)
    assert all(sum(chances) == pytest.approx(1) and min(chances) >= 0 for chances in graph)
    assert graph[-1][matches[-1].result().winners[0]] == 1


def test_prospects_rise_with_a_march_and_with_a_castle():
    marched = turn(war((4, 6)), (6, 2), (3, 1), (3, 2))
    assert coach.prospects(marched.view())[RED_SEAT] > coach.prospects(war().view())[RED_SEAT] + 0.05
    assert coach.prospects(rounds_won_by([1]).view())[1] > 0.5
    assert coach.prospects(rounds_won_by([1, 1]).view()) == pytest.approx([0, 1, 0])


@pytest.mark.parametrize("chips", [(1, 2, 3, 4, 5, 6), (2, 3, 4, 5, 6)], ids=["six chips", "the five of release 1.0"])
def test_keikoku_is_weighed_with_the_chips_in_the_view_and_ends_after_five_turns(chips):
    match = tabletop.new_game("keikoku", 0)
    match.state.position.chips = (chips, chips)
    for number, cards in [(2, (3, 2)), (3, (1, 1)), (4, (4, 4)), (5, (5, 5))]:
        view = match.view(0)
        assert [choice.action.number for choice in searching_player.weigh(view, HARD)] == list(view.chips[0])
        assert coach.judge(view, [f"chip {number}"], 0).played == f"Stake the {number}"
        keikoku_turn(match, (number, number), cards)
    # Red leads by 4 with the 2 and the 6 against the 3 and the 6, so its 6 cannot lose the last turn.
    view = both(match, "chip", (6, 6)).view(0)
    assert {str(choice.action): choice.worth for choice in searching_player.weigh(view, HARD)} == pytest.approx(
        {"card 2": 0, "card 6": 1}
    )


@pytest.mark.parametrize(("game", "seed"), [("hasha", 20), ("keikoku", 20)])
def test_no_choice_in_the_mix_of_a_far_longer_search_is_a_mistake(game, seed):
    for match, seat in decisions(game, seed)[:16]:
        view = match.view(seat)
        if view.stage in (Stage.CARDS, Stage.DECIDE, Stage.CHIP) and len(match.legal_actions(seat)) > 1:
            mixed = [choice for choice in searching_player.weigh(view, replace(HARD, passes=600)) if choice.share > 0.1]
            assert {coach.judge(view, [str(choice.action)], 0).cost for choice in mixed} == {0}


def test_state_that_cannot_reach_the_capital_has_no_chance_of_the_round():
    match = turn(turn(war((4, 6)), (6, 2), (1, 2), (1, 1)), (6, 2), (1, 2), (2, 2))
    turn(turn(match, (5, 3), (1, 2), (3, 3)), (5, 3), (1, 2), (5, 5))
    assert list(forecast.signs(match.view()).can_win_round) == [0, 0, 1]


def test_forecast_moves_as_soon_as_a_stake_puts_a_capital_within_reach():
    def reds_chance(stake):
        match = turn(war((1, 2)), (6, 2), (1, 2), (5, 4), "intervene blue")
        match.apply(HEGEMON, stake)
        return coach.prospects(match.view())[RED_SEAT]

    assert reds_chance("stake 6 2") > reds_chance("stake 2 6") + 0.03


@pytest.mark.parametrize("game", GAMES)
def test_measured_forecasts_are_at_the_moments_that_a_review_shows(game):
    *_earlier, match = mixed_game(game, 3, ["easy"])
    review = Review(match)
    with_a_choice = {
        one.played for one in review.decisions() if len(review.position(one.played).legal_actions(one.seat)) > 1
    }
    shown = {*review.moments[:-1], *with_a_choice}
    assert len(measure_coach.forecasts(game, 3, ["easy"])) == len(shown) * match.setup.players


def test_planted_blunder_is_the_costliest_decision():
    assert blunder_trial(islice(measure_coach.planted_games(730086), 1), tell=str).ranks == [1]


def test_fit_betters_the_forecast_on_its_own_games():
    signs, won = fit_forecast.examples(range(2))
    before, after = (forecast.weighed(signs, one) for one in (forecast.FITTED, fit_forecast.fit(signs, won, steps=2)))
    assert ((after - won) ** 2).sum() < ((before - won) ** 2).sum()
