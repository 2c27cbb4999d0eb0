"""TABLETOP_ALL_PUZZLES=1 runs the slower checks on every puzzle, where otherwise they take a sample."""

import functools
import os
from collections import Counter
from random import Random

import pytest

from tabletop.core.coaching import puzzle_files
from tabletop.core.coaching.puzzle_attempt import Attempt, position_of
from tabletop.scythe.entry import SCYTHE
from tabletop.scythe.practice import drills, stop_the_star
from tabletop.scythe.practice.puzzles import BID, STOP, WIN
from tabletop.scythe.practice.threat import threat_of
from tabletop.scythe.rules.actions import SKIP, Bid
from tabletop.scythe.rules.content.terms import STARS
from tabletop.scythe.rules.imagine import imagine
from tests.puzzles import answer, answer_by

PUZZLES = puzzle_files.shipped(SCYTHE)
EVERY = 1 if os.environ.get("TABLETOP_ALL_PUZZLES") else 8


def of_kind(*kinds, every=1):
    found = [puzzle for puzzle in PUZZLES if puzzle.kind in kinds][::every]
    return pytest.mark.parametrize("puzzle", found, ids=lambda puzzle: puzzle.id)


@functools.cache
def _start(name):
    return position_of(next(puzzle for puzzle in PUZZLES if puzzle.id == name), SCYTHE)


def start_of(puzzle):
    return _start(puzzle.id).copy()


def test_there_are_enough_of_each_kind_and_some_of_each_grade():
    assert len({puzzle.id for puzzle in PUZZLES}) == len(PUZZLES) >= 60
    assert len(Counter((puzzle.kind, puzzle.grade) for puzzle in PUZZLES)) == 9


@of_kind(WIN, STOP)
def test_the_solution_solves_it_and_passing_does_not(puzzle):
    start = start_of(puzzle)
    assert answer(SCYTHE, puzzle, start=start).is_solved
    assert Attempt(puzzle, start).hint().endswith(".")
    missed, _actions = answer_by(SCYTHE, puzzle, lambda match, seat: drills.passing(match.view(seat)), start)
    assert not missed.is_solved
    assert ("could still finish" if puzzle.kind == STOP else "the game goes on") in missed.why


@of_kind(BID)
def test_only_the_lowest_total_that_no_hand_can_beat_is_right(puzzle):
    start = start_of(puzzle)
    view, (foe,) = start.view(puzzle.seat), set(start.to_act()) - {puzzle.seat}
    state = imagine(view)
    secrets, held = state.play.secrets, view.position.players[foe].cards
    unseen = sorted(sum((hand for seat, hand in enumerate(secrets.hands) if seat != puzzle.seat), secrets.deck))
    secrets.hands = (tuple(unseen[len(unseen) - held :]),) * len(secrets.hands)
    enough = max(bid.total() for bid in state.legal_actions(foe)) + (foe == view.position.active)
    by_total = {bid.total(): bid for bid in start.legal_actions(puzzle.seat)}
    right = [total for total, bid in by_total.items() if answer(SCYTHE, puzzle, [str(bid)], start).is_solved]
    assert right == [min(total for total in by_total if total >= enough)] and max(by_total) > right[0]
    assert answer(SCYTHE, puzzle, start=start).is_solved


@of_kind(WIN, STOP, every=EVERY)
def test_the_solution_hangs_on_no_hidden_card_and_no_bid(puzzle):
    for seed in range(6):
        match, chance, left = start_of(puzzle), Random(seed), list(puzzle.solution)
        match.state = imagine(match.view(puzzle.seat), seed)
        attempt = Attempt(puzzle, match)
        while not attempt.mark():
            if (other := attempt.other_to_act()) is None:
                attempt.match.play(puzzle.seat, left.pop(0))
            else:
                legal = attempt.match.legal_actions(other)
                attempt.match.play(other, chance.choice([legal[0], legal[-1]]) if type(legal[0]) is Bid else legal[0])
        assert attempt.marking.is_solved


@of_kind(WIN, STOP)
def test_a_bid_that_could_lose_is_a_miss_before_its_luck_is_seen(puzzle):
    attempt = Attempt(puzzle, start_of(puzzle))
    for action in puzzle.solution:
        if action.startswith("bid") and action != "bid 0":
            assert "not certain" in attempt.play(["bid 0"]).why
            return
        attempt.play([action])
    assert attempt.marking.is_solved


@of_kind(STOP, every=EVERY)
def test_after_the_solution_no_other_kind_of_play_finds_a_star(puzzle):
    """The hard player and random turns share no search with the marking. The solver bids all that it has."""
    attempt = Attempt(puzzle, start_of(puzzle))
    attempt.play(puzzle.solution)
    rival = stop_the_star.rival_of(attempt.match.view(puzzle.seat))
    for seed in range(150):
        match, chance = attempt.match.copy(), Random(seed)
        while match.to_act() and match.state.play.position.active == rival:
            seat = match.to_act()[0]
            legal = match.legal_actions(seat)
            if type(legal[0]) is Bid:
                match.play(seat, max(legal, key=Bid.total))
            elif seed == 0 or seat != rival:
                match.play(seat, match.suggest(seat, "hard" if seat == rival else "easy"))
            else:
                match.play(seat, chance.choice([action for action in legal if action != SKIP] or legal))
        assert len(match.state.play.position.players[rival].stars) < STARS, match.steps(attempt.match.played())


@of_kind(STOP, every=EVERY)
def test_the_threat_that_is_named_can_be_played(puzzle):
    match = start_of(puzzle)
    rival = stop_the_star.rival_of(match.view(puzzle.seat))
    left = list(threat_of(match.view(puzzle.seat), rival).line.actions)
    while match.to_act() == (puzzle.seat,):
        match.play(puzzle.seat, drills.passing(match.view(puzzle.seat)))
    while to_act := match.to_act():
        legal = match.legal_actions(seat := to_act[0])
        if seat != rival:
            match.play(seat, legal[0])
        else:
            action = left.pop(0)
            # The search has only imagined the cards that the rival pays with.
            match.play(seat, action if action in legal else next(one for one in legal if type(one) is type(action)))
    assert len(match.state.play.position.players[rival].stars) == STARS
