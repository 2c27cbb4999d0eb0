"""A short game of Hasha with a coach that is quick and predictable, so that the tests are of the review alone."""

import dataclasses
import functools

import tabletop
from tabletop.core.coach import Hint, Verdict
from tabletop.core.seating import Seat, Seating
from tabletop.core.simulation import play_out

ME, YOU, EASY = Seat("Mei"), Seat("Jun"), Seat(bot="easy")
COSTS = {"card 1": 0.5, "card 2": 0.1, "card 3": 0.04, "card 4": 0.01}
CHANCES = 0.2, 0.5, 0.3


class CardCoach:
    """Judges cards by their number, and notes what it is asked."""

    def __init__(self):
        self.judged, self.forecasts = [], 0

    def hint(self, view, seed):
        return Hint(("card 6",), f"Seat {view.seat} does best with it.")

    def prospects(self, view):
        assert view.seat is None
        self.forecasts += 1
        return CHANCES

    def judge(self, view, played, seed):
        self.judged.append((view, tuple(played)))
        if not played[0].startswith("card"):
            return None
        return Verdict(COSTS.get(played[0], 0), played[0], "card 6", "It is higher.", tuple(played[:1]), ("card 6",))


@functools.cache
def _played(seed):
    match = tabletop.new_game("hasha", seed)
    play_out(match, ["random"] * 3)
    match.past()
    return match


def finished(*seats, seed=5, coach=None):
    match, coach = _played(seed).copy(), coach or CardCoach()
    match.game = dataclasses.replace(match.game, coach=lambda: coach)
    match.seating = Seating(seats) if seats else match.seating
    return match
