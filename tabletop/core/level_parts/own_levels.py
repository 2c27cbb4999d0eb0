"""What a game adds to its rules when players write levels for it."""

from collections.abc import Callable
from typing import Protocol

from tabletop.core.game import Options, Setup

SlowSetUp = Callable[[Callable[[float], None]], Setup]
"""Tells the function that it is given how far it has got, from 0 to 1. Raises BadOption or LoadError."""


class OwnLevelRules(Protocol):
    def slow_set_up(self, seed: int, options: Options) -> SlowSetUp | None:
        """`Rules.set_up` as work for a thread if the level is a player's own, which may take seconds to read."""

    def set_up_again(self, played: Setup, seed: int, options: Options) -> Setup:
        """A new game of the level that was played, whatever has happened to the players' files since."""
