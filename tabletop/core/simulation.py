"""Bots playing whole games with no screen."""

import functools
import os
from collections.abc import Iterator, Sequence

import msgspec

from tabletop.core.game import Action, Game, Options
from tabletop.core.match import Match

RANDOM = "random"
# Far beyond any real game, so that rules with a loop in them are reported instead of hanging.
MOST_DECISIONS = 50_000


class Outcome(msgspec.Struct, frozen=True):
    seed: int
    finished: bool
    winners: tuple[int, ...]
    scores: tuple[int, ...]
    turns: int


def choose(match: Match, seat: int, level: str) -> Action:
    if level == RANDOM:
        actions = match.legal_actions(seat)
        return actions[match.bot_seed() % len(actions)]
    return match.game.bot(level)(match.view(seat), match.bot_seed())


def play_out(match: Match, seats: Sequence[str]) -> None:
    while (to_act := match.to_act()) and match.played() < MOST_DECISIONS:
        # Taking turns keeps one seat from making every decision that is open to all.
        seat = to_act[match.played() % len(to_act)]
        match.play(seat, choose(match, seat, seats[seat]))


def play_one(game: Game, options: Options, seats: Sequence[str], seed: int) -> Outcome:
    match = Match(game, game.rules().set_up(seed, {**options, "players": len(seats)}))
    play_out(match, seats)
    result, rounds = match.result(), match.state.rounds()
    return (
        Outcome(seed, True, result.winners, result.scores, rounds) if result else Outcome(seed, False, (), (), rounds)
    )


def simulate(game: Game, options: Options, seats: Sequence[str], seeds: range) -> Iterator[Outcome]:
    """One game for each seed, in order, on all cores."""
    play = functools.partial(play_one, game, options, seats)
    workers = min(os.cpu_count() or 1, len(seeds) // 2)
    if workers < 2:
        yield from map(play, seeds)
        return
    # Imported here, so that the launcher need not wait for it.
    from concurrent.futures import ProcessPoolExecutor
    from multiprocessing import get_context

    pool = ProcessPoolExecutor(workers, get_context("spawn"))
    try:
        yield from pool.map(play, seeds, chunksize=max(1, len(seeds) // 200))
    finally:
        pool.shutdown(cancel_futures=True)
