import pickle
from collections import Counter

import numpy as np
import pytest

import tabletop
from tabletop.hasha.bots import BOTS, coach, hasha_analysis, hasha_search, keikoku_search, mixing, searching_player
from tabletop.hasha.bots.public_round import Front
from tabletop.hasha.bots.search_effort import HARD
from tabletop.hasha.rules.player_view import BLUE, RED, Stage
from tests.hasha.bots import informed, trials
from tests.hasha.bots.positions import decisions, keikoku_can_be_won, red_can_take_the_capital
from tests.hasha.rules.war import BLUE_SEAT, HEGEMON, RED_SEAT, announce, both, keikoku_turn, turn, war

hard = BOTS["hard"]


def forget():
    for remembered in (hasha_analysis.deals, hasha_analysis.plan, hasha_analysis.clash, keikoku_search._turn):
        remembered.cache_clear()


def tally(match, seat, seeds=60):
    view = match.view(seat)
    return Counter(hard(view, seed) for seed in range(seeds))


@pytest.mark.parametrize("game", ["hasha", "keikoku"])
@pytest.mark.parametrize("level", ["normal", "hard"])
def test_choice_is_legal_and_is_made_again_from_a_pickled_view_with_nothing_remembered(game, level):
    for match, seat in decisions(game, 1)[::3]:
        action = BOTS[level](match.view(seat), 7)
        assert action in match.legal_actions(seat)
        forget()
        assert BOTS[level](pickle.loads(pickle.dumps(match.view(seat))), 7) == action


def after_one_turn(held):
    return announce(turn(war(held), (3, 5), (5, 2), (5, 2)), (6, 2), (4, 6))


def red_has_set(match, action):
    match.apply(match.view().states[RED], action)
    return match


@pytest.mark.parametrize(
    ("seat", "build"),
    [
        (RED_SEAT, lambda secret: after_one_turn((4, secret))),
        (BLUE_SEAT, lambda secret: red_has_set(after_one_turn((secret + 1, 6)), f"card {secret}")),
        (HEGEMON, lambda secret: both(after_one_turn((4, 6)), "card", (secret, secret))),
        (HEGEMON, lambda secret: turn(war((4, 6)), (3, 5), (5, 2), (secret, 2), "intervene red")),
        (1, lambda secret: red_has_set(tabletop.new_game("keikoku", secret), f"chip {secret + 1}")),
    ],
    ids=["the other's taken card", "the other's set card", "both set cards", "the replaced card", "a set chip"],
)
def test_choices_and_hints_stay_the_same_when_only_others_secrets_change(seat, build):
    def answers(match):
        forget()
        return [ask(match.view(seat), seed) for ask in (BOTS["normal"], hard, coach.hint) for seed in range(8)]

    one, other = build(1), build(3)
    assert one.state.snapshot() != other.state.snapshot()
    assert answers(one) == answers(other)


def test_state_sets_the_card_that_surely_takes_the_capital():
    assert set(map(str, tally(red_can_take_the_capital(), RED_SEAT))) == {"card 6"}


def test_keikoku_player_sets_the_card_that_surely_wins():
    match = keikoku_can_be_won()
    best = max(searching_player.weigh(match.view(0), HARD), key=lambda choice: choice.worth)
    assert (str(best.action), best.worth) == ("card 5", pytest.approx(1))
    assert set(tally(match, 0)) == {best.action}


def test_hegemon_holds_every_last_turn_that_the_rules_let_it_hold():
    def holds(match, choose):
        """Whether any line of play among those that `choose` offers keeps both capitals."""
        if match.state.rounds() > 1:
            return bool(match.view().castles[HEGEMON])
        seat = match.to_act()[0]
        lines = ((match.copy(), action) for action in choose(match, seat))
        return any(holds(line, choose) for line, action in lines if line.play(seat, action))

    outcomes = Counter()
    for seed in range(150):
        match = tabletop.new_game("hasha", seed)
        while match.state.rounds() == 1 and len(match.state.position.duels) < 4:
            seat = match.to_act()[0]
            actions = match.legal_actions(seat)
            match.apply(
                seat, actions[0 if match.state.position.stage is Stage.DECIDE else match.bot_seed() % len(actions)]
            )
        if match.state.rounds() == 1 and sum(match.view().armies) >= 33:
            possible = holds(match, lambda match, seat: match.legal_actions(seat))
            assert holds(match, lambda match, seat: [hard(match.view(seat), 0)]) == possible
            outcomes[possible] += 1
    assert outcomes[True] > 10
    assert outcomes[False] > 0


def test_small_games_are_solved_to_the_worth_that_long_learning_closes_in_on():
    games = np.random.default_rng(0).integers(0, 5, (200, 3, 3)) / 4
    first, second = mixing.balance(games, 400)
    at_least, at_most = (first[:, None] @ games).min((1, 2)), (games @ second[..., None]).max((1, 2))
    exact = mixing.solved(games.transpose(1, 2, 0))
    assert np.all((at_least - 1e-9 <= exact) & (exact <= at_most + 1e-9) & (at_most - at_least < 0.01))


def test_cards_really_missing_are_thought_likelier_than_a_blind_guess_makes_them():
    ratios = []
    for seed in range(6):
        match = tabletop.new_game("hasha", seed)
        while seats := match.to_act():
            view = match.view(seats[0])
            if view.stage is Stage.STAKE and len(view.duels) >= 3:
                front = Front.of(match.view(), HARD)
                deal = tuple(hasha_search.side_and_missing(match.view(seat), front)[1] for seat in view.states)
                ratios.append(hasha_analysis.deals(front)[deal] * hasha_analysis.deals(front).size)
            match.apply(view.seat, BOTS["easy"](view, match.bot_seed()))
    assert np.mean(ratios) > 1.3


def test_obedient_state_is_expected_to_obey_more_than_a_wilful_one():
    def expected(calls):
        match = war((4, 6))
        for stake, call, cards in zip([(3, 5), (2, 6), (4, 4)], calls, [(5, 2), (3, 1), (2, 3)], strict=True):
            turn(match, stake, (6, call), cards)
        return searching_player.likely_cards(announce(match, (5, 3), (1, 4)).view(HEGEMON), HARD, BLUE)[4]

    assert expected([2, 1, 3]) > expected([3, 5, 5]) + 0.1


def test_hegemon_mixes_calls_for_cards_that_it_holds_with_calls_for_others():
    match = war((4, 6))
    match.apply(HEGEMON, "stake 3 5")
    calls = tally(match, HEGEMON)
    assert len(calls) > 2
    assert {call.blue == 6 for call in calls} == {True, False}


def test_state_sometimes_obeys_and_sometimes_does_not():
    def obeys(called):
        return {card.number == called for card in tally(announce(war((4, 6)), (4, 4), (called, 4)), RED_SEAT)}

    assert {True, False} in map(obeys, (1, 2, 3, 5, 6))


def test_keikoku_player_mixes_its_chips_and_bluffs_with_a_low_card_on_a_high_stake():
    match = keikoku_turn(tabletop.new_game("keikoku", 0), (2, 2), (3, 3))
    assert len(tally(match, 0)) > 1
    assert {card.number for card in tally(both(match, "chip", (6, 6)), 0)} >= {1, 6}


@pytest.mark.parametrize(("game", "games", "wins"), [("hasha", 12, 6), ("keikoku", 10, 8)])
def test_hard_beats_easy(game, games, wins):
    assert sum(trials.contest(game, hard, BOTS["easy"], range(games))["games won"]) >= wins


@pytest.mark.parametrize(("game", "role"), [("hasha", 0), ("hasha", 2), ("keikoku", 1)])
def test_informed_opponent_plays_a_round_whose_results_add_up_to_one(game, role):
    assert informed.first_round(game, 0, role).sum() == pytest.approx(1, abs=1e-4)


def test_open_spiel_finds_the_plain_answers_through_the_adapter():
    pytest.importorskip("pyspiel")
    outsider = trials.bot("ismcts")
    assert str(outsider(red_can_take_the_capital().view(RED_SEAT), 0)) == "card 6"
    assert str(outsider(keikoku_can_be_won().view(0), 0)) == "card 5"
    for match, seat in decisions("hasha", 1)[::4]:
        assert outsider(match.view(seat), 0, simulations=5) in match.legal_actions(seat)
