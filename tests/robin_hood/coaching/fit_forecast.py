"""Fits the forecast to the games that `record_games` wrote, and says how it does on those that a fit has not seen.

    python -m tests.robin_hood.coaching.fit_forecast FILE

First the rounds that a story still needs are regressed on the signs. A lost game only says that it needed more than it
had. Then the odds are regressed on that estimate, as made by fits that had not seen the game.
"""

import math
import sys
from collections import defaultdict

import msgspec
import numpy as np

from tabletop.robin_hood.bots.coaching import forecast, signs
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tests.robin_hood.coaching import mixed_games, record_games

FOLDS, PASSES, STORY_RIDGE, SPREAD = 5, 20, 6, 0.7


def read_signs(games):
    """For each position: its signs, its game's seed, the rounds that were still played, and whether they won."""
    open_levels = {}
    for seed, positions, last in games:
        if last.title not in open_levels:
            open_levels[last.title] = mixed_games.begin(seed).view().open_level
        for position in positions:
            seen = signs.read(PlayerView(open_levels[last.title], position))
            yield seen, seed, signs.rounds_played(last) - seen.rounds_played, last.ending == "victory"


def as_matrix(rows):
    names = sorted({name for row in rows for name in row})
    return names, np.array([[row.get(name, 0) for name in names] for row in rows], float)


def ridge(matrix, wanted, weight, strength):
    weighted = matrix.T * weight
    return np.linalg.solve(weighted @ matrix + strength * np.eye(matrix.shape[1]), weighted @ wanted)


def logistic(matrix, won):
    weights, strength = np.zeros(matrix.shape[1]), 10 * np.eye(matrix.shape[1])
    for _step in range(12):
        now = 1 / (1 + np.exp(-matrix @ weights))
        slope = matrix.T @ (won - now) - strength @ weights
        weights += np.linalg.solve(matrix.T * (now * (1 - now)) @ matrix + strength, slope)
    return weights


def named(names, weights):
    return dict(zip(names, weights.round(3).tolist(), strict=True))


class Sample:
    def __init__(self, rows):
        self.seen, *columns = zip(*rows, strict=True)
        self.seeds, self.rounds, self.won = map(np.array, columns)
        self.band_names, self.band = as_matrix([seen.of_the_band for seen in self.seen])
        rows_of = defaultdict(list)
        for row, seen in enumerate(self.seen):
            rows_of[seen.story].append(row)
        self.stories = {
            story: (np.array(rows), *as_matrix([self.seen[row].of_the_story for row in rows]))
            for story, rows in rows_of.items()
        }

    def fit_rounds(self, used, stories):
        """The weights of the band and of the stories, and the rounds needed in every position, used or not."""
        of_band, of_story, fitted = np.full(len(used), 2.0), np.zeros(len(used)), {}
        for _pass in range(PASSES):
            needed = np.maximum(forecast.FEWEST_ROUNDS, of_band + of_story)
            spread = SPREAD * np.sqrt(needed + 0.5)
            # About the mean of a normal curve's tail beyond the rounds that the game had.
            beyond = (self.rounds - needed) / spread
            tail = needed + spread * np.maximum(
                0, (beyond + np.sqrt(beyond**2 + 8 / math.pi)) / 2 - (beyond < -1) * 0.2
            )
            wanted, weight = np.where(self.won, self.rounds, tail), used / (needed + 0.5)
            band = ridge(self.band, wanted - of_story, weight, 1)
            of_band = self.band @ band
            for story, (rows, names, matrix) in stories.items():
                weights = ridge(matrix, (wanted - of_band)[rows], weight[rows], STORY_RIDGE)
                of_story[rows], fitted[story] = matrix @ weights, named(names, weights)
        return named(self.band_names, band), fitted, of_band + of_story

    def fit(self, folds, stories):
        """The model, and each position's chance by fits that had not seen its fold."""
        needed, chances = np.zeros(len(folds)), np.zeros(len(folds))
        for fold in range(FOLDS):
            needed[folds == fold] = self.fit_rounds(folds != fold, stories)[2][folds == fold]
        names, outlooks = as_matrix(list(map(forecast.outlook, self.seen, needed)))
        for fold in range(FOLDS):
            weights = logistic(outlooks[folds != fold], self.won[folds != fold])
            chances[folds == fold] = 1 / (1 + np.exp(-outlooks[folds == fold] @ weights))
        band, fitted, _needed = self.fit_rounds(folds >= 0, stories)
        return forecast.Model(band, fitted, named(names, logistic(outlooks, self.won))), chances


def report(title, chances, won):
    gain = 1 - np.mean((chances - won) ** 2) / won.var()
    fifths = [np.minimum(4, chances // 0.2) == fifth for fifth in range(5)]
    pairs = ", ".join(f"{chances[fifth].mean():.0%} won {won[fifth].mean():.0%}" for fifth in fifths if fifth.any())
    print(f"{title}: Brier score {gain:.1%} better than the average; {pairs}")


def fit(rows):
    sample = Sample(rows)
    shipped, chances = sample.fit(sample.seeds % FOLDS, sample.stories)
    report(f"{len(set(sample.seeds))} games, each left out", chances, sample.won)
    # The seed's remainder picks the adventure.
    any_story, chances = sample.fit(sample.seeds % len(mixed_games.ADVENTURES) % FOLDS, {})
    report("Each adventure left out", chances, sample.won)
    return forecast.Weights(shipped, any_story)


if __name__ == "__main__":
    fitted = fit(read_signs(record_games.read(sys.argv[1])))
    forecast.WEIGHTS_FILE.write_bytes(msgspec.json.format(msgspec.json.encode(fitted), indent=1) + b"\n")
