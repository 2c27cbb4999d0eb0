"""Three rounds of Hasha, the deciding round, and whole games."""

import random
from collections import Counter

import pytest

import tabletop
from tabletop.core.game import Result
from tabletop.hasha.rules.events import GameEnded, RoundBegan, RoundEnded, Took
from tabletop.hasha.rules.player_view import Stage
from tests.hasha.rules.war import announce, both, log, rounds_won_by, seen, win_round, worked_round


def test_hegemon_passes_clockwise_with_red_and_then_blue_after_it():
    began = seen(rounds_won_by([0, 0]), RoundBegan)
    assert [(event.round, event.hegemon, event.states) for event in began] == [
        (1, 0, (1, 2)),
        (2, 1, (2, 0)),
        (3, 2, (0, 1)),
    ]


def test_next_round_starts_by_itself_with_everything_given_back():
    match = worked_round()
    view = match.view(2)
    assert (view.round, view.stage, view.armies, view.duels, match.to_act()) == (2, Stage.STAKE, (10, 10), (), (1,))
    assert len(view.pairs) == len(view.hand) == 5 and list(map(len, view.castles)) == [1, 0, 0]
    both(announce(match, (4, 4), (1, 2)), "card", [match.view(seat).hand[0] for seat in view.states])
    assert match.view().stage is Stage.DECIDE


def test_each_round_has_a_new_draw():
    draws = [[seen(rounds_won_by([0], seed), Took, seat)[0].held for seat in (0, 1)] for seed in range(4)]
    assert any(first != second for first, second in draws)


def test_third_round_is_played_even_at_two_castles_to_none():
    match = rounds_won_by([1, 1])
    assert match.result() is None and match.view().round == 3


@pytest.mark.parametrize(
    ("winners", "result"),
    [([1, 1, 1], Result((1,), (0, 3, 0))), ([1, 1, 0], Result((1,), (1, 2, 0))), ([0, 2, 2], Result((2,), (1, 0, 2)))],
)
def test_most_castles_after_three_rounds_wins(winners, result):
    match = rounds_won_by(winners)
    assert (match.result(), match.view().winners, match.view().stage) == (result, result.winners, Stage.OVER)
    assert match.history(None)[-1] == GameEnded(result.winners)


def test_holder_of_the_odd_castle_is_hegemon_of_the_deciding_round():
    hegemons = set()
    for seed in range(10):
        match = rounds_won_by([2, 0, 1], seed)
        [odd] = [ended.winner for ended in seen(match, RoundEnded) if ended.castle == "odd"]
        view = match.view()
        assert view.castles == tuple(("odd",) if seat == odd else ("plain",) for seat in range(3))
        assert (view.round, view.deciding, view.hegemon, match.result()) == (4, True, odd, None)
        assert view.states == ((odd + 1) % 3, (odd + 2) % 3)
        assert log(match)[-1] == "One castle each: the deciding round begins."
        hegemons.add(odd)
    assert hegemons == {0, 1, 2}


@pytest.mark.parametrize("winner", range(3))
def test_deciding_round_wins_the_game_and_its_castle_is_scored(winner):
    match = win_round(rounds_won_by([0, 1, 2]), winner)
    assert match.result() == Result((winner,), tuple(2 if seat == winner else 1 for seat in range(3)))
    assert [began.deciding for began in seen(match, RoundBegan)] == [False, False, False, True]


def random_games(game, count):
    chance = random.Random(0)
    for seed in range(count):
        match = tabletop.new_game(game, seed)
        while (seats := match.to_act()) and match.played() < 1000:
            seat = chance.choice(seats)
            match.apply(seat, chance.choice(match.legal_actions(seat)))
        yield match


def test_ten_thousand_random_games_of_hasha_finish_and_favour_nobody():
    endings, wins, sides, odd_rounds = Counter(), Counter(), Counter(), Counter()
    for match in random_games("hasha", 10_000):
        result, ended = match.result(), seen(match, RoundEnded)
        endings[tuple(sorted(result.scores))] += 1
        wins[result.winners] += 1
        sides[ended[0].side] += 1
        [odd_round] = [index for index, event in enumerate(ended) if event.castle == "odd"]
        odd_rounds[odd_round] += 1
    assert endings.keys() == {(0, 0, 3), (0, 1, 2), (1, 1, 2)}
    assert [wins[(seat,)] for seat in range(3)] == pytest.approx([3333] * 3, abs=200)
    assert [odd_rounds[index] for index in range(3)] == pytest.approx([3333] * 3, abs=200)
    assert [sides[side] for side in (0, 1, None)] == pytest.approx([3600, 3600, 2800], abs=200)


def test_ten_thousand_random_games_of_keikoku_finish_and_favour_nobody():
    endings = Counter(match.result() for match in random_games("keikoku", 10_000))
    assert endings.keys() == {Result((0,), (2, 0)), Result((0,), (2, 1)), Result((1,), (1, 2)), Result((1,), (0, 2))}
    assert list(endings.values()) == pytest.approx([2500] * 4, abs=200)
