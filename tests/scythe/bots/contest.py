"""Whole games between levels, in one process. The levels change seats from game to game.

python -m tests.scythe.bots.contest hard,easy,easy,easy --games 40
"""

import argparse
import statistics
import sys
import time
from collections import Counter, defaultdict

from rich.progress import track

import tabletop
from tabletop.core import simulation
from tabletop.scythe.bots.coaching import coach
from tabletop.scythe.rules import events

DEEDS = ("games", "wins", "attacks", "defences", "encounters", "factory cards", "factory turns")
BANDS = 5


def interval(wins, games, z=1.96):
    """Wilson's, at 95%."""
    middle, half = wins + z * z / 2, z * (wins * (games - wins) / games + z * z / 4) ** 0.5
    return (middle - half) / (games + z * z), (middle + half) / (games + z * z)


class Tally:
    def __init__(self):
        self.rounds, self.best, self.bids = [], [], Counter()
        self.wins, self.scores, self.thought = Counter(), defaultdict(list), defaultdict(Counter)
        self.deeds, self.forecasts = defaultdict(Counter), defaultdict(list)

    def play(self, seed, levels):
        match, prospects = tabletop.new_game("scythe", seed, players=len(levels)), {}
        while seats := match.to_act():
            assert match.played() < simulation.MOST_DECISIONS, f"seed {seed} has no end"
            seat, began = seats[match.played() % len(seats)], time.process_time()
            action = simulation.choose(match, seat, levels[seat])
            self.thought[levels[seat]][seed, seat, match.state.rounds()] += time.process_time() - began
            if match.state.rounds() not in prospects:
                prospects[match.state.rounds()] = coach.prospects(match.view(None))
            match.play(seat, action)
        result = match.result()
        self.rounds.append(match.state.rounds())
        self.best.append(max(result.scores))
        for seat, level in enumerate(levels):
            self.wins[level] += (seat in result.winners) / len(result.winners)
            self.scores[level].append(result.scores[seat])
            for chances in prospects.values():
                self.forecasts[int(chances[seat] * BANDS)].append((chances[seat], seat in result.winners))
        self.count_deeds(match)

    def count_deeds(self, match):
        players = match.view(None).position.players
        done = [(seat, "games") for seat in range(len(players))] + [(seat, "wins") for seat in match.result().winners]
        for event in match.history(None):
            match event:
                case events.Fought(_at, sides, bids):
                    done += zip(sides, ("attacks", "defences"), strict=True)
                    self.bids.update(bid.total() for bid in bids)
                case events.Met(seat):
                    done.append((seat, "encounters"))
                case events.Kept(seat):
                    done.append((seat, "factory cards"))
                case events.Chose(seat, "factory"):
                    done.append((seat, "factory turns"))
        for seat, deed in done:
            self.deeds[players[seat].faction][deed] += 1
            self.deeds[f"{players[seat].mat} mat"][deed] += 1

    def report(self):
        games, median = len(self.rounds), statistics.median
        print(f"{games} games: median {median(self.rounds):g} rounds (most {max(self.rounds)}),", end=" ")
        print(f"median winning score {median(self.best):g}")
        for level, wins in self.wins.items():
            (low, high), turns = interval(wins, games), self.thought[level].values()
            score = statistics.mean(self.scores[level])
            print(f"{level}: won {wins:g} ({low:.0%} to {high:.0%}), mean score {score:.0f},", end=" ")
            print(f"{statistics.mean(turns):.3f} s of CPU a turn (most {max(turns):.2f})")
        print(f"{'':18}", *DEEDS, sep="  ")
        for name, deeds in sorted(self.deeds.items(), key=lambda row: (row[0].endswith("mat"), row[0])):
            print(f"{name:18}", *(f"{deeds[deed]:{len(deed)}}" for deed in DEEDS), sep="  ")
        print("Bids by their total:", dict(sorted(self.bids.items())))
        for _band, found in sorted(self.forecasts.items()):
            said, won = map(statistics.mean, zip(*found, strict=True))
            print(f"Prospects of about {said:.0%} won {won:.0%} of {len(found)} times")


def main(arguments):
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("levels", type=lambda text: text.split(","))
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    asked, tally = parser.parse_args(arguments), Tally()
    for seed in track(range(asked.seed, asked.seed + asked.games), "Playing"):
        first = seed % len(asked.levels)
        tally.play(seed, asked.levels[first:] + asked.levels[:first])
    tally.report()


if __name__ == "__main__":
    main(sys.argv[1:])
