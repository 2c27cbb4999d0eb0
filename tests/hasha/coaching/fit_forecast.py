"""Fits the weights of Hasha's forecast, and prints them for `forecast.FITTED`.

python -m tests.hasha.coaching.fit_forecast [GAMES [FIRST_SEED]]
"""

import sys

import numpy as np

from tabletop.hasha.bots import castles
from tabletop.hasha.bots.coaching import forecast
from tests.coach_trials import forecast_report
from tests.hasha.coaching.games import mixed_game

NUDGE = 1e-5


def examples(seeds):
    """The signs of every position, and which role won the game."""
    signs, won = [], []
    for seed in seeds:
        *views, end = (match.view() for match in mixed_game("hasha", seed))
        signs += map(forecast.signs, views)
        won += ([seat in end.winners for seat in castles.seats_by_role(view)] for view in views)
    return forecast.Signs(*map(np.array, zip(*signs, strict=True))), np.array(won, float)


def fit(signs, won, steps=25):
    """The least Brier score, by damped Gauss-Newton steps."""

    def errors(weights):
        return (forecast.weighed(signs, forecast.Weights(*weights)) - won).ravel()

    weights, unit = np.array(forecast.FITTED, float), np.eye(len(forecast.FITTED))
    for _step in range(steps):
        now = errors(weights)
        slopes = np.array([(errors(weights + NUDGE * one) - now) / NUDGE for one in unit])
        weights -= np.linalg.solve(slopes @ slopes.T + 10 * unit, slopes @ now) / 2
        # No position that can still be won may be given nothing, or a blunder in it would cost nothing.
        weights[:2] = weights[:2].clip(0.02, 1)
    return forecast.Weights(*weights.round(2).tolist())


def main(games=800, first=1000):
    signs, won = examples(range(int(first), int(first) + int(games)))
    print(weights := fit(signs, won))
    print(forecast_report(zip(forecast.weighed(signs, weights).ravel(), won.ravel(), strict=True)))


if __name__ == "__main__":
    main(*sys.argv[1:])
