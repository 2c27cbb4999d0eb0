import pytest

import tabletop
from tabletop.core import simulation
from tabletop.games import GAMES
from tabletop.hasha.bots.easy import decide
from tests.hasha.rules.war import BLUE_SEAT, HEGEMON, RED_SEAT, announce, both, turn, war, worked_round


def choices(match, seat):
    view = match.view(seat)
    return {str(decide(view, seed)) for seed in range(40)}


def test_state_plays_the_called_card_when_it_holds_it_and_otherwise_any():
    match = announce(war((4, 6)), (3, 5), (4, 2))
    assert choices(match, BLUE_SEAT) == {"card 2"}
    assert choices(match, RED_SEAT) == {"card 1", "card 2", "card 3", "card 5", "card 6"}


def test_states_given_one_seed_do_not_choose_in_step():
    match = announce(war((5, 6)), (3, 5), (5, 6))
    pairs = {tuple(decide(match.view(seat), seed) for seat in (RED_SEAT, BLUE_SEAT)) for seed in range(200)}
    assert len(pairs) == 25


def test_hegemon_stakes_the_small_chip_on_the_side_behind_and_calls_for_it_to_win():
    match = turn(war((4, 6)), (4, 4), (1, 3), (5, 2))
    assert choices(match, HEGEMON) == {"stake 6 2", "stake 5 3"}
    match.apply(HEGEMON, "stake 6 2")
    calls = choices(match, HEGEMON)
    assert len(calls) > 1
    for call in calls:
        trial = match.copy()
        trial.apply(HEGEMON, call)
        both(trial, "card", [decide(trial.view(seat), 0).number for seat in (RED_SEAT, BLUE_SEAT)])
        trial.apply(HEGEMON, "reveal")
        assert trial.view().armies[0] == 14


def test_hegemon_denies_the_bonus_that_would_take_a_capital():
    match = turn(turn(war((1, 2)), (5, 3), (1, 2), (5, 4)), (2, 6), (1, 2), (3, 3))
    turn(turn(match, (5, 3), (1, 2), (4, 5)), (6, 2), (1, 2), (2, 6))
    match.apply(HEGEMON, "stake 4 4")
    assert (match.view().armies, match.view(BLUE_SEAT).hand) == ((15, 15), (1,))
    assert not any(call.endswith(" 1") for call in choices(match, HEGEMON))


def test_hegemon_intervenes_for_a_draw_where_the_designer_does():
    match = both(announce(worked_round(3), (6, 2), (6, 4)), "card", (6, 3))
    assert choices(match, HEGEMON) == {"intervene blue"}


def test_hegemon_intervenes_with_a_weak_card_to_make_a_dangerous_side_lose():
    match = turn(war((2, 1)), (6, 2), (1, 2), (4, 3))
    both(announce(match, (6, 2), (5, 4)), "card", (5, 4))
    assert choices(match, HEGEMON) == {"intervene red"}


def test_hegemon_keeps_its_intervention_while_no_capital_is_in_danger():
    assert choices(both(announce(war(), (3, 5), (5, 2)), "card", (5, 2)), HEGEMON) == {"reveal"}


@pytest.mark.parametrize(("chips", "cards"), [((1, 6), (1, 2, 3)), ((6, 2), (4, 5, 6))])
def test_keikoku_keeps_high_cards_for_high_stakes(chips, cards):
    assert choices(both(tabletop.new_game("keikoku", 0), "chip", chips), 0) == {f"card {card}" for card in cards}


def test_easy_hegemon_holds_more_rounds_than_a_random_one():
    def rounds_held(level):
        held = 0
        for seed in range(60):
            match = tabletop.new_game("hasha", seed)
            while match.state.rounds() == 1:
                seat = match.to_act()[0]
                match.apply(seat, simulation.choose(match, seat, level if seat == HEGEMON else "easy"))
            held += len(match.view().castles[HEGEMON])
        return held

    assert rounds_held("easy") > 2 * rounds_held("random") > 0


def test_easy_beats_random_at_keikoku():
    outcomes = [simulation.play_one(GAMES["keikoku"], {}, ["easy", "random"], seed) for seed in range(200)]
    assert sum(outcome.winners == (0,) for outcome in outcomes) > 120


@pytest.mark.parametrize("seats", [["easy", "normal", "hard"], ["normal", "hard"]], ids=["hasha", "keikoku"])
def test_bots_of_every_level_finish_their_games(seats):
    game = GAMES["hasha" if len(seats) == 3 else "keikoku"]
    assert all(simulation.play_one(game, {}, seats, seed).finished for seed in range(4))
