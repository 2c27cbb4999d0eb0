"""Whole games between players, who change seats from game to game.

python -m tests.scythe.bots.contest hard,1.0-hard,1.0-hard,1.0-hard --games 100

A player is a level, a level of release 1.0, or `raider`.
"""

import argparse
import functools
import json
import statistics
import sys
import time
from collections import Counter, defaultdict
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

import tabletop
from tabletop.core import simulation, workers
from tabletop.scythe.bots.coaching import coach
from tabletop.scythe.rules import events
from tests.scythe.bots import raider
from tests.scythe.bots.release_one import ReleaseOne

BANDS = 5
_release_one = functools.cache(ReleaseOne)


class Seat(NamedTuple):
    level: str
    faction: str
    won: float
    score: int
    lead: float
    """Over the average of the rivals."""
    mechs: int
    combats: Counter
    seconds: list
    """Of CPU, for each round."""
    prospects: list


def interval(wins, games, z=1.96):
    """Wilson's, at 95%."""
    middle, half = wins + z * z / 2, z * (wins * (games - wins) / games + z * z / 4) ** 0.5
    return (middle - half) / (games + z * z), (middle + half) / (games + z * z)


def choose(match, seat, level):
    if level.startswith("1.0-"):
        return _release_one().decide(match, seat, level.removeprefix("1.0-"))
    if level == "raider":
        return raider.decide(match.view(seat), match.bot_seed())
    return simulation.choose(match, seat, level)


def play(levels, options, folder, seed):
    """Gives the number of rounds, and how each seat did."""
    first = seed % len(levels)
    levels, prospects = levels[first:] + levels[:first], {}
    match, thought = tabletop.new_game("scythe", seed, players=len(levels), **options), defaultdict(Counter)
    while seats := match.to_act():
        assert match.played() < simulation.MOST_DECISIONS, f"seed {seed} has no end"
        seat, began = seats[match.played() % len(seats)], time.process_time()
        action = choose(match, seat, levels[seat])
        thought[seat][match.state.rounds()] += time.process_time() - began
        if match.state.rounds() not in prospects:
            prospects[match.state.rounds()] = coach.prospects(match.view(None))
        match.apply(seat, action)
    if folder:
        actions = [f"{step.seat} {step.action}" for step in match.steps()]
        record = {"seed": seed, "options": {"players": len(levels), **options}, "levels": levels, "actions": actions}
        (folder / f"{seed}.json").write_text(json.dumps(record))
    (winners, scores), found = (match.result().winners, match.result().scores), []
    fights = [event for event in match.history(None) if isinstance(event, events.Fought)]
    for seat, player in enumerate(match.view(None).position.players):
        lead = scores[seat] - (sum(scores) - scores[seat]) / (len(scores) - 1)
        combats = Counter((one.sides.index(seat), one.winner == seat) for one in fights if seat in one.sides)
        told = [chances[seat] for chances in prospects.values()]
        outcome = (seat in winners) / len(winners), scores[seat], lead, player.mechs(), combats
        found.append(Seat(levels[seat], player.faction, *outcome, list(thought[seat].values()), told))
    return match.state.rounds(), found


def report(games):
    median, seats = statistics.median, [seat for _rounds, found in games for seat in found]
    rounds, best = [rounds for rounds, _seats in games], [max(seat.score for seat in found) for _rounds, found in games]
    print(f"{len(games)} games: median {median(rounds):g} rounds (most {max(rounds)}), winning score {median(best):g}")
    for level in sorted({seat.level for seat in seats}):
        _report_level(level, [seat for seat in seats if seat.level == level], len(games))
    bands = defaultdict(list)
    for seat in seats:
        for chance in seat.prospects:
            bands[min(BANDS - 1, int(chance * BANDS))].append((chance, seat.won))
    for _band, found in sorted(bands.items()):
        said, won = map(statistics.mean, zip(*found, strict=True))
        print(f"Prospects of about {said:.0%} won {won:.0%} of {len(found)} times")


def _report_level(level, seats, games):
    mean, wins = statistics.mean, sum(seat.won for seat in seats)
    (low, high), turns = interval(wins, games), [seconds for seat in seats for seconds in seat.seconds]
    combats = sum((seat.combats for seat in seats), Counter())
    print(f"{level}: won {wins:g} ({low:.0%} to {high:.0%}), mean score {mean(seat.score for seat in seats):.0f}")
    print(f"  {sum(not seat.mechs for seat in seats)} of {len(seats)} seats without a mech")
    print(
        f"  attacks won {combats[0, True]}, lost {combats[0, False]}; defences {combats[1, True]}, {combats[1, False]}"
    )
    if not level.startswith("1.0-"):
        print(f"  {mean(turns):.3f} s of CPU a turn (most {max(turns):.2f})")
    for faction in sorted({seat.faction for seat in seats}):
        own = [seat for seat in seats if seat.faction == faction]
        score, lead = mean(seat.score for seat in own), mean(seat.lead for seat in own)
        print(f"  {faction:8} won {sum(seat.won for seat in own):g} of {len(own)}, score {score:.0f}, lead {lead:+.0f}")


def main(arguments):
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("levels", type=lambda text: text.split(","))
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    parser.add_argument("--invaders", action="store_true")
    parser.add_argument("--processes", type=int, default=1)
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="write each game's actions there")
    asked = parser.parse_args(arguments)
    one = functools.partial(play, asked.levels, {"invaders": True} if asked.invaders else {}, asked.keep)
    seeds = range(asked.seed, asked.seed + asked.games)
    if asked.processes == 1:
        report(list(map(one, seeds)))
        return
    with closing(workers.map_in_order(one, seeds, asked.processes)) as games:
        report(list(games))


if __name__ == "__main__":
    main(sys.argv[1:])
