"""The language changes what the coach and the puzzles say, and nothing that they or the bots decide."""

from collections import Counter
from functools import partial

import pytest

import tabletop
from tabletop.core import simulation
from tabletop.core.coaching import puzzle_files
from tabletop.core.coaching.puzzle_attempt import Attempt, position_of
from tabletop.scythe.bots.coaching import coach, phrases
from tabletop.scythe.bots.coaching.following import begins_a_decision
from tabletop.scythe.entry import SCYTHE
from tabletop.scythe.practice import drills, puzzles
from tabletop.scythe.rules.actions import parse
from tests.in_every_language import check_advice, check_words, in_every_language
from tests.puzzles import answer
from tests.scythe.bots.coach_trials import erratic_game
from tests.scythe.rules.europa import alone

ONE_OF_EACH_KIND = {puzzle.kind: puzzle for puzzle in puzzle_files.shipped(SCYTHE)}


def test_the_bots_choose_the_same():
    match = tabletop.new_game("scythe", 3, players=3, invaders=True, auction=True)
    for _decision in range(60):
        seat = match.to_act()[0]
        choose = partial(simulation.choose, match, seat, ("easy", "normal", "hard")[seat])
        (action,) = set(in_every_language(choose).values())
        match.apply(seat, action)


def test_hints_and_verdicts_differ_only_in_their_words():
    asked, faults = Counter(), 0
    for _state, _seat, view, played in erratic_game(6):
        kind = view.position.tasks[0].kind
        if kind == "bid" or begins_a_decision(view):
            asked[kind] += 1
            if asked[kind] in (1, 100):
                check_advice(partial(coach.hint, view, 1))
                faults += bool((verdict := check_advice(partial(coach.judge, view, played, 1))) and verdict.cost)
    assert faults and asked.keys() >= {"section", "encounter", "bid"}


def test_every_turn_of_a_game_has_a_label():
    turns = [
        (view.position, list(map(parse, played)))
        for _state, _seat, view, played in erratic_game(6)
        if not any(action.startswith(("answer", "keep")) for action in played[1:])
    ]
    check_words(lambda: [phrases.summary(*turn) for turn in turns])


def test_the_order_of_the_journeys_makes_no_other_move():
    position = alone().put(workers="b7 b8").position
    line = [parse(one) for one in ("move worker b7 c7", "move worker b8 c8")]
    assert set(in_every_language(lambda: phrases.contrasted(position, line, line[::-1])).values()) == {None}


@pytest.mark.parametrize("kind", ONE_OF_EACH_KIND)
def test_a_puzzle_is_worded_in_each(kind):
    puzzle = ONE_OF_EACH_KIND[kind]
    start = position_of(puzzle, SCYTHE)

    def words():
        attempt, marking = Attempt(puzzle, start.copy()), answer(SCYTHE, puzzle, start=start.copy())
        assert marking.is_solved
        return (
            puzzles.title(kind),
            puzzles.blurb(kind),
            attempt.task(),
            attempt.hint(),
            marking.why,
            drills.explanation(),
        )

    check_words(words)
