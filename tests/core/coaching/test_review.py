"""Turns, grades and accuracy, and who may be judged."""

import math
from itertools import pairwise

import pytest

from tabletop.core.coaching.grades import Grade, accuracy, grade_of, severity
from tabletop.core.coaching.review import Review
from tabletop.core.errors import IllegalAction
from tests.coach_trials import blunder_trial, forecast_report, forecasts_of, plant_blunder, rank_of_blunder
from tests.core.coaching.reviewed_games import CHANCES, COSTS, EASY, ME, YOU, CardCoach, finished


def judged(match):
    review = Review(match)
    review.judge([*review.decisions(), *review.computers_decisions()])
    return review


@pytest.mark.parametrize(
    ("cost", "grade"),
    [(0, "BEST"), (0.0049, "BEST"), (0.005, "GOOD"), (0.03, "INACCURACY"), (0.07, "MISTAKE"), (0.15, "BLUNDER")],
)
def test_a_grade_goes_by_the_chance_given_away(cost, grade):
    assert grade_of(cost) is Grade[grade]


def test_accuracy_is_not_bought_by_easy_decisions_or_by_a_game_that_is_already_lost():
    assert accuracy([]) is None and accuracy([(0, 0.5), (0, None), (0, 1)]) == pytest.approx(1)
    assert accuracy([(0.03, 0.5)]) == pytest.approx(0.79, abs=0.005)
    blunder, easy = [(0.2, 0.5)], [(0, 0.5)] * 9
    assert accuracy(blunder + easy) < (math.exp(-8 * 0.2) + 9) / 10
    assert accuracy(blunder + [(0, 0.0)] * 9) < accuracy(blunder + easy)


def test_the_turns_cover_the_whole_game_and_say_which_were_the_computers():
    review = Review(finished(ME, EASY, EASY))
    turns = review.turns
    assert (turns[0].played, turns[-1].end) == (0, len(review.steps))
    assert all(one.end == after.played and one.seat != after.seat for one, after in pairwise(turns))
    assert all(turn.is_computers == (turn.seat != 0) and review.turn_at(turn.end - 1) == turn for turn in turns)
    assert review.turn_at(len(review.steps)) is None


def test_a_decision_is_judged_from_its_own_seats_view_at_the_time():
    review = Review(finished(ME, YOU, EASY, coach=(coach := CardCoach())))
    review.judge(review.decisions())
    for decision, (view, played) in zip(review.decisions(), coach.judged, strict=True):
        assert view.to_dict() == review.position(decision.played).view(decision.seat).to_dict()
        assert played[0] == str(review.steps[decision.played].action)


def test_no_cost_exceeds_the_chance_that_the_graph_shows():
    review = judged(finished())
    graph = dict(review.graph())
    for one in review.judgements():
        assert one.chance == graph[one.decision.played][one.decision.seat]
        assert one.cost == min(COSTS.get(one.verdict.played, 0), CHANCES[one.decision.seat])
    assert any(one.cost < COSTS["card 1"] and one.verdict.played == "card 1" for one in review.judgements())


def test_a_poor_move_in_a_lost_game_costs_nothing_and_is_not_called_the_best():
    coach = CardCoach()
    coach.prospects = lambda view: (0, 0, 1)
    poor = [one for one in judged(finished(coach=coach)).judgements(0) if one.verdict.played in COSTS]
    assert {(one.cost, one.grade) for one in poor} == {(0, Grade.GOOD)}


def test_the_summary_and_the_mistakes_agree_with_the_grades():
    review = Review(finished(ME, EASY, EASY))
    assert not review.summary(0).is_complete and review.summary(0).accuracy is None
    review.judge(review.decisions())
    summary, mine = review.summary(0), review.judgements()
    assert summary.is_complete and sum(summary.counts.values()) == len(mine) and 0 < summary.accuracy < 1
    assert review.mistakes() == [one for one in mine if one.cost >= 0.03] != []
    assert review.costliest()[0].cost == max(one.cost for one in mine)
    assert not review.summary(1).is_complete and not review.judgements(1)


@pytest.mark.parametrize(
    ("seats", "at_the_end", "before_it"),
    [
        ((ME, EASY, EASY), {0}, {0}),
        ((ME, YOU, EASY), {0, 1}, set()),
        ((), {0, 1, 2}, set()),
        ((EASY, EASY, EASY), {0, 1, 2}, set()),
    ],
)
def test_who_is_judged(seats, at_the_end, before_it):
    over = finished(*seats)
    assert {one.seat for one in Review(over).decisions()} == at_the_end
    assert {one.seat for one in Review(over).computers_decisions()} == {0, 1, 2} - at_the_end
    going_on = Review(over.rewound(over.played() - 3))
    assert {one.seat for one in going_on.decisions()} == before_it and not going_on.computers_decisions()
    assert {seat for seat in range(3) if not going_on.why_no_trying(seat)} == before_it


def test_the_turn_that_is_still_being_played_is_not_judged():
    match = finished(ME, EASY, EASY).rewound(1)
    assert match.to_act() == (0,) and not Review(match).decisions()


def test_a_move_that_is_tried_must_be_legal_there():
    review = judged(finished(ME, EASY, EASY))
    played = review.mistakes()[0].decision.played
    for actions in [], ["reveal"], ["nonsense"]:
        with pytest.raises(IllegalAction):
            review.tried(played, 0, actions)
    trial = review.branch(played)
    assert not review.is_whole_move(played, trial)
    trial.apply(0, trial.legal_actions(0)[0])
    assert review.is_whole_move(played, trial)


def test_the_forecast_report_tells_an_honest_forecast_from_a_bold_one_and_from_the_average():
    outcomes = [(0.1, number < 1) for number in range(10)] + [(0.9, number < 9) for number in range(10)]
    honest = forecast_report(outcomes)
    assert honest.is_honest and list(honest.fifths) == [0, 4] and honest.skill == pytest.approx(1 - 0.09 / 0.25)
    assert not forecast_report([(1, True), (1, False), (0, False), (0, False)]).is_honest
    assert forecast_report((0.5, outcome) for _said, outcome in outcomes).skill == 0
    pairs = list(forecasts_of(finished()))
    assert sum(won for _chance, won in pairs) * 3 == len(pairs) > 0


def test_the_blunder_trial_ranks_the_planted_decision_and_counts_ties_against_it():
    match = finished()
    mine = judged(match).judgements(1)
    worst = max(mine, key=lambda one: one.cost)
    sound = next(one for one in mine if not one.cost)
    games = [(match, 1, range(one.decision.played, one.decision.played + 1)) for one in (worst, sound)]
    ties = sum(one.cost == worst.cost for one in mine)
    assert rank_of_blunder(*games[0]) == (ties, worst.cost)
    assert blunder_trial([*games, None], tell=str).ranks == [ties, None]


def test_a_blunder_is_planted_once_and_the_game_is_played_out():
    def late_and_low(match, seat):
        return match.played() > 4 and match.legal_actions(seat)[:1]

    match, seat, planted = plant_blunder(finished().rewound(0), 1, late_and_low, "easy")
    step = match.steps()[planted.start]
    assert match.result() and (seat, step.seat, len(planted)) == (1, 1, 1) and planted.start > 4
    assert step.action == match.earlier(planted.start).legal_actions(1)[0]
    assert plant_blunder(finished().rewound(0), 1, lambda match, seat: None, "easy") is None


def test_an_outsider_can_make_a_mistake():
    assert grade_of(severity(0.02, 0.05)) is Grade.INACCURACY and grade_of(severity(0.02, 0.3)) is Grade.GOOD
    assert accuracy([(0.02, 0.05)]) == pytest.approx(0.70, abs=0.005)
