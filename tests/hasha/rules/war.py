"""Scripted games, played through the public interface."""

import functools
import itertools

import pytest

import tabletop
from tabletop.hasha.rules.player_view import Stage

HEGEMON, RED_SEAT, BLUE_SEAT = 0, 1, 2
"""The seats in the first round."""


@functools.cache
def seed_for(held):
    return next(seed for seed in itertools.count() if tabletop.new_game("hasha", seed).view(HEGEMON).held == held)


def war(held=(4, 6)):
    """A game of Hasha whose first Hegemon draws these cards."""
    return tabletop.new_game("hasha", seed_for(held))


def announce(match, stake, call):
    hegemon = match.view().hegemon
    match.apply(hegemon, "stake {} {}".format(*stake))
    match.apply(hegemon, "call {} {}".format(*call))
    return match


def both(match, verb, numbers):
    for seat, number in zip(match.view().states, numbers, strict=True):
        match.apply(seat, f"{verb} {number}")
    return match


def turn(match, stake, call, cards, decision="reveal"):
    both(announce(match, stake, call), "card", cards)
    if match.view().stage is Stage.DECIDE:
        match.apply(match.view().hegemon, decision)
    return match


def keikoku_turn(match, chips, cards):
    return both(both(match, "chip", chips), "card", cards)


def win_round(match, winner):
    """Play the round so that this seat takes it, by trying the ways in which the states could play."""
    view = match.view()
    red, blue = (match.view(seat).hand for seat in view.states)
    stakes = [(6, 2), (2, 6), (5, 3), (3, 5), (4, 4)]
    for cards in itertools.product(itertools.permutations(red), (blue, blue[::-1])):
        trial = match.copy()
        for stake, pair in zip(stakes, zip(*cards, strict=True), strict=True):
            turn(trial, stake, (1, 2), pair)
            if trial.view().castles != view.castles:
                break
        if len(trial.view().castles[winner]) > len(view.castles[winner]):
            return trial
    raise AssertionError(f"seat {winner} cannot win this round")


def rounds_won_by(winners, seed=0):
    return functools.reduce(win_round, winners, tabletop.new_game("hasha", seed))


def seen(match, kind, seat=None):
    return [event for event in match.history(seat) if isinstance(event, kind)]


def offered(match, seat):
    return list(map(str, match.legal_actions(seat)))


def refusal(match, seat, action):
    before = match.state.snapshot(), match.played()
    with pytest.raises(tabletop.IllegalAction) as refused:
        match.apply(seat, action)
    assert (match.state.snapshot(), match.played()) == before
    return str(refused.value)


def log(match, seat=None):
    view = match.view(seat)
    return [line for event in view.history if (line := match.rules.tell(event, view))]


WORKED_ROUND = [
    ((3, 5), (5, 2), (5, 2), "reveal"),
    ((6, 2), (4, 6), (1, 5), "reveal"),
    ((3, 5), (6, 1), (2, 1), "reveal"),
    ((6, 2), (6, 4), (6, 3), "intervene blue"),
    ((4, 4), (3, 4), (3, 4), None),
]
"""The designer's example, in which the Hegemon holds Red's 4 and Blue's 6: stake, call, cards set and decision."""


def worked_round(turns=5):
    match = war((4, 6))
    for script in WORKED_ROUND[:turns]:
        turn(match, *script)
    return match
