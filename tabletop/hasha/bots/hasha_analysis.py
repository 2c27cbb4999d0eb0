"""A turn of Hasha thought through from what everyone has seen: the likely deals, the Hegemon's plan, and the cards.

Each answer rests on those for the turn before. They are remembered only to save time.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np

from tabletop.hasha.bots.clash import Clash, solve
from tabletop.hasha.bots.mixing import Floats, shares, softened
from tabletop.hasha.bots.public_round import HEGEMON, Front
from tabletop.hasha.rules import choices
from tabletop.hasha.rules.actions import Call, Stake
from tabletop.hasha.rules.cards import CARDS
from tabletop.hasha.rules.player_view import BLUE, RED, SIDES, Duel, Pair

_DOUBT = 0.15
"""How much of what a player does is put down to chance, so that no surprise rules a deal out."""
_DOUBT_OF_PLANS = 0.4
_CARE_OVER_CALLS = 4
"""Slightly bad calls are so many that they would otherwise crowd out the good ones."""
_DIFFERENT = ~np.eye(len(CARDS), dtype=bool)


@dataclass(frozen=True)
class Plan:
    """The Hegemon's plan. Stakes go by deal and stake; calls by deal, stake and call."""

    stake_worth: Floats
    stake_mix: Floats
    call_worth: Floats
    call_mix: Floats


@lru_cache(maxsize=32)
def deals(front: Front) -> Floats:
    """The chance of each deal as the turn begins."""
    if not (front.duels and front.level.reads):
        return np.full(front.in_hand.shape, 1 / front.in_hand.size)
    before, duel = replace(front, duels=front.duels[:-1]), front.duels[-1]
    assert duel.call
    *cards, decisions = (_doubted(play[0], _DOUBT) for play in clash(before, duel.stake, duel.call).expected)
    chances = deals_after_call(before, duel.stake, duel.call)
    chances = chances * decisions[..., 0 if duel.replaced is None else 1 + duel.replaced]
    return after_cards(before, chances, duel, cards)


def after_cards(before: Front, chances: Floats, duel: Duel, cards: Sequence[Floats]) -> Floats:
    """The chance of each deal once a duel is shown. `cards` is how each side plays, by missing card and card."""
    for side in SIDES:
        shown = before.unshown[side].index(duel.cards[side])
        if side == duel.replaced:
            # The taken card has been shown, and the card that was set is now the missing one.
            chances = np.outer(cards[side][shown], chances[shown])
        else:
            chances = chances * cards[side][:, shown, None]
        # Turned over, so that the other side comes first.
        chances = np.delete(chances, shown, axis=0).T
    return np.asarray(chances / chances.sum())


def deals_after_call(front: Front, stake: Pair, call: Pair) -> Floats:
    """A stake and a call are likelier from a Hegemon whose cards they suit."""
    if not front.level.reads:
        return deals(front)
    planned, staked = plan(front), choices.stakes(front.pairs).index(Stake(*stake))
    stakes = _doubted(planned.stake_mix, _DOUBT_OF_PLANS)[..., staked]
    calls = _doubted(planned.call_mix[:, :, staked], _DOUBT_OF_PLANS)[..., choices.CALLS.index(Call(*call))]
    chances = deals(front) * stakes * calls
    return np.asarray(chances / chances.sum())


@lru_cache(maxsize=32)
def clash(front: Front, stake: Pair, call: Pair) -> Clash:
    endings = front.worth(stake, front.as_called(call))[None]
    return solve(front, deals_after_call(front, stake, call), endings, call, front.level.passes)


@lru_cache(maxsize=32)
def plan(front: Front) -> Plan:
    """Each stake is roughly solved without a call. Then every call is tried on states that may obey it instead."""
    stakes = [(stake.red, stake.blue) for stake in choices.stakes(front.pairs)]
    plain = np.array([front.worth(stake, 0) for stake in stakes])
    with_bonus = np.array([front.worth(stake, 1)[HEGEMON] for stake in stakes])
    mixes = solve(front, deals(front), plain, None, front.level.passes // 4).mixes
    call_worth = _as_the_hegemon_knows(front, _calls(front, mixes, plain[:, HEGEMON], with_bonus))
    call_mix = softened(call_worth, front.level.whim / (_CARE_OVER_CALLS if front.level.passes else 1))
    stake_worth = (call_worth * call_mix).sum(-1)
    return Plan(stake_worth, softened(stake_worth, front.level.whim), call_worth, call_mix)


def _calls(front: Front, mixes: tuple[Floats, ...], plain: Floats, with_bonus: Floats) -> Floats:
    """The worth of each call, by deal, stake and call, if the best decision follows it."""
    plays, obeyed = [], []
    for side in SIDES:
        habit = front.habit[side, :, None, None]
        # By stake, missing card, decision, called card and card set.
        plays.append((habit * front.obeying[side] + (1 - habit) * mixes[side][:, :, None])[:, :, None])
        obeyed.append(plays[side] * (front.fighting[side][:, :, None] == np.array(CARDS)[:, None]))
    red, red_obeyed = plays[RED][:, :, None], obeyed[RED][:, :, None]
    blue, blue_obeyed = plays[BLUE][:, None].mT, obeyed[BLUE][:, None].mT
    bonus = with_bonus - plain
    worth = (red @ plain + red_obeyed @ (bonus * (front.outcome > 0))) @ blue
    worth += red @ (bonus * (front.outcome < 0)) @ blue_obeyed
    return np.moveaxis(np.asarray(worth.max(3)[..., _DIFFERENT]), 0, 2)


def _as_the_hegemon_knows(front: Front, worth: Floats) -> Floats:
    """The worth averaged over the card that the Hegemon replaced, which it never saw."""
    if front.replaced is None:
        return worth
    chances = deals(front) / deals(front).sum(front.replaced, keepdims=True)
    return np.broadcast_to((worth * chances[..., None, None]).sum(front.replaced, keepdims=True), worth.shape)


def _doubted(mix: Floats, doubt: float) -> Floats:
    return (1 - doubt) * mix + doubt * shares(np.ones(mix.shape))
