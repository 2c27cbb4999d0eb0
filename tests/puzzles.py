"""Answering puzzles without a screen."""

from tabletop.core.coaching.puzzle_attempt import Attempt, position_of


def answer(game, puzzle, actions=None, start=None):
    """The marking of these actions, or of the solution; None if they stop short. `start` spares a replay."""
    return Attempt(puzzle, start or position_of(puzzle, game)).play(puzzle.solution if actions is None else actions)


def answer_by(game, puzzle, choose, start=None, longest=200):
    """Lets `choose(match, seat)` give each action. Returns the marking and the actions."""
    attempt = Attempt(puzzle, start or position_of(puzzle, game))
    for _action in range(longest):
        if marking := attempt.play([str(choose(attempt.match, puzzle.seat))]):
            return marking, attempt.played()
    raise AssertionError(f"{puzzle.id} is never marked after {attempt.played()}")
