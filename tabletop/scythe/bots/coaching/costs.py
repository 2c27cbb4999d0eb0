"""How much of the chance of winning a decision gave away."""

from tabletop.scythe.bots.coaching import win_chance
from tabletop.scythe.bots.network.network import Value

LEAST_FOR_A_COIN = 0.003
"""A chance flattens near 0 and 1, where it would hide any waste. So a coin of the final lead counts this much."""


def cost_of(played: Value, better: Value) -> float:
    if played.win >= 1 or played.win > better.win + LEAST_FOR_A_COIN:
        return 0.0
    chance = max(better.win, win_chance.LEAST) if better.win else 0
    return max(0.0, min(chance, max(better.win - played.win, LEAST_FOR_A_COIN * (better.lead - played.lead))))
