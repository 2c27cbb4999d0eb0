"""Bots playing whole games with no screen."""

import functools
from collections.abc import Generator, Sequence
from contextlib import closing

import msgspec

from tabletop.core.game import Action, Options
from tabletop.core.game_entry import Game
from tabletop.core.match import Match

RANDOM = "random"
# Far beyond any real game, so that rules with a loop in them are reported instead of hanging.
MOST_DECISIONS = 50_000
MOST_IN_A_ROUND = 1_000
_LARGEST_BATCH = 20
"""Games that a worker is given at a time."""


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
    last_round, round_began = match.state.rounds(), match.played()
    while (to_act := match.to_act()) and match.played() < min(MOST_DECISIONS, round_began + MOST_IN_A_ROUND):
        # Taking turns keeps one seat from making every decision that is open to all.
        seat = to_act[match.played() % len(to_act)]
        match.play(seat, choose(match, seat, seats[seat]))
        if match.state.rounds() != last_round:
            last_round, round_began = match.state.rounds(), match.played()


def play_one(game: Game, options: Options, seats: Sequence[str], seed: int) -> Outcome:
    match = Match(game, game.rules().set_up(seed, {**options, "players": len(seats)}))
    play_out(match, seats)
    result, rounds = match.result(), match.state.rounds()
    return (
        Outcome(seed, True, result.winners, result.scores, rounds) if result else Outcome(seed, False, (), (), rounds)
    )


def simulate(game: Game, options: Options, seats: Sequence[str], seeds: range) -> Generator[Outcome, None, None]:
    """One game for each seed, in order, on all cores. Closing the generator stops the games under way."""
    # Imported here, so that the launcher need not wait for it.
    from tabletop.core import workers

    if (count := min(workers.available(), len(seeds) // 2)) < 2:
        yield from (play_one(game, options, seats, seed) for seed in seeds)
        return
    size = min(_LARGEST_BATCH, max(1, len(seeds) // 200))
    batches = (seeds[first : first + size] for first in range(0, len(seeds), size))
    with closing(workers.map_in_order(functools.partial(_play_batch, game, options, seats), batches, count)) as played:
        for outcomes in played:
            yield from outcomes


def _play_batch(game: Game, options: Options, seats: Sequence[str], seeds: range) -> list[Outcome]:
    return [play_one(game, options, seats, seed) for seed in seeds]
