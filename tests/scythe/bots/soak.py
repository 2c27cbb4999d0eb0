"""Whole games of easy bots, with the invariants checked after every decision.

python -m tests.scythe.bots.soak --games 1000
"""

import argparse
import statistics
import sys
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from random import Random
from typing import NamedTuple

from rich.progress import track

import tabletop
from tabletop.core import simulation
from tabletop.scythe.rules import events
from tabletop.scythe.rules.content.levels import level_of, shipped
from tabletop.scythe.rules.content.mats import FACTION_IDS, MAT_IDS
from tabletop.scythe.rules.content.terms import HOUSE_RULES, STARS
from tabletop.scythe.rules.options import PLAYERS
from tabletop.scythe.rules.state_checks import misfit
from tests.scythe.rules.invariants import check

PAIRS = [(faction, mat) for faction in FACTION_IDS for mat in MAT_IDS]
MOST_ROUNDS = 100
SAVED_EVERY = 10
"""The checks on loading are slow, so they are tried after only one decision in so many."""


class Played(NamedTuple):
    seed: int
    options: dict
    failure: str = ""
    rounds: int = 0
    winning_score: int = 0
    combats: int = 0
    encounters: int = 0
    factory_cards: int = 0
    flags: int = 0
    traps: int = 0
    sprung: int = 0


def options_for(seed):
    """Any 294 seeds in a row give the first seat each pair at each number of players, the two banned pairs too."""
    chance, players = Random(seed), PLAYERS[seed % len(PLAYERS)]
    faction, mat = PAIRS[seed % len(PAIRS)]
    factions = [faction, *chance.sample([other for other in FACTION_IDS if other != faction], players - 1)]
    mats = [mat, *chance.sample([other for other in MAT_IDS if other != mat], players - 1)]
    house_rules = chance.sample(HOUSE_RULES, chance.randint(1, len(HOUSE_RULES))) if seed % 5 == 0 else []
    if set(level_of(shipped()).banned) & set(zip(factions, mats, strict=True)):
        house_rules.append("all-pairs")
    return {"factions": factions, "mats": mats, "house_rules": sorted(set(house_rules))}


def play(seed):
    options = options_for(seed)
    try:
        match = tabletop.new_game("scythe", seed, **options)
        while seats := match.to_act():
            assert match.state.rounds() <= MOST_ROUNDS and match.played() < simulation.MOST_DECISIONS, "no end in sight"
            seat = seats[match.played() % len(seats)]
            match.apply(seat, simulation.choose(match, seat, "easy"))
            check(match)
            if match.played() % SAVED_EVERY == 0:
                assert not misfit(match.state.play, match.setup.players), "a save of this would be refused"
        assert any(len(player.stars) == STARS for player in match.view().position.players), "no sixth star"
    except Exception:
        return Played(seed, options, traceback.format_exc())
    seen = Counter(map(type, match.history(None)))
    counts = seen[events.Fought], seen[events.Met], seen[events.Kept]
    counts += seen[events.FlagPlanted], seen[events.TrapLaid], seen[events.TrapSprung]
    return Played(seed, options, "", match.state.rounds(), max(match.result().scores), *counts)


def pairs_of(game):
    return zip(game.options["factions"], game.options["mats"], strict=True)


def report(games):
    """Prints what the games showed, and gives the exit code."""
    ended = [game for game in games if not game.failure]
    for game in games:
        if game.failure:
            print(f"Seed {game.seed} failed, with {game.options}\n{game.failure}")
    pairs = Counter(pair for game in games for pair in pairs_of(game))
    print(f"Ended by a sixth star: {len(ended)} of {len(games)} games, seeds {games[0].seed} to {games[-1].seed}")
    print(f"Pairs: {len(pairs)} of {len(PAIRS)}, each in {min(pairs.values())} to {max(pairs.values())} games")
    seated = {(len(game.options["mats"]), *pair) for game in games for pair in pairs_of(game)}
    print(f"Pairs at a number of players: {len(seated)} of {len(PAIRS) * len(PLAYERS)}")
    print(f"With house rules: {sum(bool(game.options['house_rules']) for game in games)} games")
    means = "combats  encounters  factory cards  flags  traps  sprung"
    print(f"players  games  median rounds  median winning score  {means} (means)")
    groups = {players: [game for game in ended if len(game.options["mats"]) == players] for players in PLAYERS}
    for players, group in {**groups, "all": ended}.items():
        if group:
            *_, rounds, scores, combats, encounters, cards, flags, traps, sprung = zip(*group, strict=True)
            print(
                f"{players:>7}{len(group):7}{statistics.median(rounds):15g}{statistics.median(scores):22g}"
                f"{statistics.mean(combats):9.1f}{statistics.mean(encounters):12.1f}{statistics.mean(cards):15.1f}"
                f"{statistics.mean(flags):7.1f}{statistics.mean(traps):7.1f}{statistics.mean(sprung):8.1f}"
            )
    return int(len(ended) < len(games))


def main(arguments):
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=1000)
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    asked = parser.parse_args(arguments)
    if asked.games < 1:
        parser.error("--games must be at least 1")
    with ProcessPoolExecutor(mp_context=get_context("spawn")) as pool:
        games = pool.map(play, range(asked.seed, asked.seed + asked.games))
        return report(list(track(games, "Playing", total=asked.games)))


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
