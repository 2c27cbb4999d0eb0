"""Measures Robin Hood's coach on fresh games.

python -m tests.robin_hood.coaching.trial forecast FIRST_SEED GAMES
python -m tests.robin_hood.coaching.trial reasons FIRST_SEED GAMES
"""

import random
import sys
from collections import Counter

import numpy as np

from tabletop.robin_hood.bots import coach
from tabletop.robin_hood.bots.coaching import forecast
from tabletop.robin_hood.rules.geometry.chain import Chain
from tabletop.robin_hood.rules.queries.legal_actions import deeds
from tabletop.robin_hood.rules.queries.player_view import Question
from tabletop.robin_hood.rules.routing.moves import reach_of
from tests.coach_trials import forecast_report
from tests.robin_hood.coaching import claims, mixed_games, sentences

_OFTENER = {Question.TRADE: 10, Question.LOSE_FIGURE: 5, Question.DISCARD: 10, Question.DRAW: 0.05}


def forecasts(seed):
    """At every third change of seat, which is where a review's graph has its points."""
    match, chances, last_seat, changes = mixed_games.begin(seed), [], None, seed
    for seat, _action in mixed_games.steps(match, seed):
        changes += seat != last_seat
        if seat != last_seat and changes % 3 == 0:
            chances += coach.prospects(match.state.play.view)[:1]
        last_seat = seat
    return [(chance, match.state.play.position.ending == "victory") for chance in chances]


def said_in(seed, share=1.0):
    """For a share of a game's decisions, each sentence of the hint and of verdicts on what was and could be played."""
    match, dice = mixed_games.begin(seed), random.Random(seed)
    for seat, action in mixed_games.steps(match, seed):
        question = match.state.play.view.asking()[0]
        if question is not Question.READ and dice.random() < share * _OFTENER.get(question, 1):
            others = map(str, deeds(match.state.play.view))
            astray = a_move_astray(match.state.play.view, seat, dice) if question is Question.MOVE else []
            yield from said_at(match, seat, dict.fromkeys([action, *others, *astray]))


def a_move_astray(view, seat, dice):
    x, y = view.position.outlaws[seat].at
    places = [(x + dice.randint(-1500, 1500), y + dice.randint(-1500, 1500)) for _ in range(4)]
    chain = reach_of(view, seat).first_of(np.array(places, np.int32))
    return [str(chain)] if chain else []


def said_at(match, seat, actions):
    """Yields the pattern of each sentence, whether it is true, and the words that it was among."""
    view = match.view(seat)
    hint = coach.hint(view, 0)
    for pattern, is_true in sentences.check(claims.Claimed(match, hint.actions), hint.reason):
        yield pattern, is_true, hint
    for action in actions:
        if verdict := coach.judge(view, [action], 0):
            assert 0 <= verdict.cost <= forecast.chance(view) and verdict.played_actions == (action,)
            assert bool(verdict.cost) == (verdict.played != verdict.better), verdict
            claim = claims.Claimed(match, verdict.better_actions, verdict.played_actions)
            for pattern, is_true in sentences.check(claim, verdict.reason):
                yield pattern, is_true, verdict
            if isinstance(claim.made, Chain):
                yield "the played chain", claims.describes(claim, verdict.played, claim.made, claim.played), verdict
            if isinstance(claim.best, Chain) and verdict.cost:
                yield "the better chain", claims.describes(claim, verdict.better, claim.best, claim.better), verdict


def main(what, first, games):
    seeds = range(int(first), int(first) + int(games))
    if what == "forecast":
        print(forecast_report(pair for seed in seeds for pair in forecasts(seed)))
        return
    counts, false = Counter(dict.fromkeys(sentences.CHECKS, 0)), 0
    for seed in seeds:
        for pattern, is_true, words in said_in(seed, share=0.15):
            counts[pattern] += 1
            if not is_true:
                false += 1
                print(f"seed {seed}: {pattern}\n    {words}", flush=True)
    for pattern, count in counts.most_common():
        print(f"{count:6} {pattern}")
    print(f"{false} false of {counts.total()}")


if __name__ == "__main__":
    main(*sys.argv[1:])
