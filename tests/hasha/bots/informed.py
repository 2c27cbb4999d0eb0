"""An opponent that knows exactly how hard mixes with every hand, though not which hand it has.

It takes the best reply for this turn, and leaves later turns to hard's own estimate. So its gain is a lower bound.
"""

from dataclasses import replace

import numpy as np

import tabletop
from tabletop.hasha.bots import hasha_analysis, hasha_search, keikoku_search, searching_player
from tabletop.hasha.bots.public_round import HEGEMON, Front
from tabletop.hasha.bots.search_effort import HARD, listed, pick, pruned
from tabletop.hasha.rules import choices
from tabletop.hasha.rules.actions import Call, Stake
from tabletop.hasha.rules.player_view import RED, SIDES, Stage

_FOR_THE_ROUND = ((1, 0, 0), (0, 1, 0), (0, 0, 1))


def first_round(game, seed, informed=None):
    """Each role's result, with the `informed` role against hard players. A replayed round counts as half.

    The luck of the mixed cards is taken out: it averages nothing, and would hide a small gain.
    """
    match, luck = tabletop.new_game(game, seed), 0
    seats = [*match.view().states, 0][: match.setup.players]
    while match.state.rounds() == 1:
        mixes, taken = {}, {}
        before = [match.view(seat) for seat in seats]
        while match.state.rounds() == 1 and len(match.state.position.duels) == len(before[RED].duels):
            view = match.view(match.to_act()[0])
            role = seats.index(view.seat)
            weighed = _reply(view, role) if role == informed else searching_player.weigh(view, HARD)
            choice = pick(weighed, match.bot_seed(), view.seat)
            if view.stage in (Stage.CARDS, Stage.DECIDE):
                before[role], taken[role] = view, weighed.index(choice)
                mixes[role] = np.array([each.share for each in weighed])
            match.apply(view.seat, choice.action)
        worth = _endings_in_hand(before)
        expected = np.einsum("rdij,d,i,j->r", worth, mixes.get(HEGEMON, [1]), mixes[0], mixes[1])
        luck += worth[:, taken.get(HEGEMON, 0), taken[0], taken[1]] - expected
    won = np.array([len(match.view().castles[seat]) for seat in seats])
    return (won if won.any() else 0.5) - luck


def _endings_in_hand(views):
    """Each role's chance, by decision and the cards that the states really hold."""
    view = views[RED]
    if view.keikoku:
        red = keikoku_search.endings(view.round_chips(), view.duels, RED, True)[keikoku_search.staked(view, RED)]
        return np.array([[red], [1 - red]])
    front = Front.of(view, HARD)
    red, blue = (hasha_search.side_and_missing(views[side], front)[1] for side in SIDES)
    return np.delete(np.delete(_endings(front, view.stake, view.call)[:, red, blue], red, 2), blue, 3)


def _reply(view, role):
    actions, worth = (_keikoku if view.keikoku else _hegemon if role == HEGEMON else _state)(view, role)
    return listed(actions, np.eye(len(actions))[np.argmax(worth)], np.array(worth))


def _keikoku(view, side):
    hard = keikoku_search.turn_for(replace(view, seat=1 - view.seat), HARD)
    cards = np.array([list(map(pruned, *row)) for row in zip(hard.card_mix, hard.card_worth, strict=True)])
    worth = np.einsum("abij,baj->abi", keikoku_search.endings(view.round_chips(), view.duels, side, True), cards)
    if view.stake:
        return choices.cards(view.hand), worth[keikoku_search.staked(view, side)]
    return choices.chips(view.chips[side]), worth.max(-1) @ pruned(hard.chip_mix, hard.chip_worth)


def _state(view, side):
    front = Front.of(view, HARD)
    missing = hasha_search.side_and_missing(view, front)[1]
    plays = _plays(front, view.stake, view.call)
    deals = _deals(front, side) * _announcing(front, view.stake, view.call)
    endings = _endings(front, view.stake, view.call)[side]
    sums = "rbdij,rb,rbd,bj->ri" if side == RED else "rbdij,rb,rbd,ri->bj"
    worth = np.einsum(sums, endings, deals / deals.take(missing, side).sum(), plays[HEGEMON], plays[1 - side])
    return choices.cards(view.hand), np.delete(worth[missing], missing)


def _hegemon(view, role):
    """It tries only the two stakes that hard likes best, each with hard's best call and its middling one."""
    front = Front.of(view, HARD)
    deals = _deals(front, role)
    for side in SIDES:
        if side != front.replaced:
            deals = deals * np.expand_dims(np.array(front.unshown[side]) == view.held[side], 1 - side)

    def decisions(stake, call):
        red, blue, _ = _plays(front, stake, call)
        return np.einsum("rbdij,rb,ri,bj->d", _endings(front, stake, call)[role], deals / deals.sum(), red, blue)

    def ranked(stake):
        weighed = sorted(searching_player.weigh(replace(view, stake=stake), HARD), key=lambda choice: -choice.worth)
        return [(choice.action.red, choice.action.blue) for choice in weighed]

    def calls(stake):
        return {call: decisions(stake, call).max() for call in ranked(stake)[::15]}

    if view.call:
        return choices.DECISIONS, decisions(view.stake, view.call)
    if view.stake:
        tried = calls(view.stake)
        return [Call(*call) for call in tried], list(tried.values())
    stakes = ranked(None)[:2]
    return [Stake(*stake) for stake in stakes], [max(calls(stake).values()) for stake in stakes]


def _deals(front, informed):
    """The true chance of each deal, from all that the two hard players have done."""
    deals = np.ones((6, 6))
    for turn, duel in enumerate(front.duels):
        before = replace(front, duels=front.duels[:turn])
        plays = _plays(before, duel.stake, duel.call)
        if informed != HEGEMON:
            plays[informed] = before.in_hand
            deals = deals * _announcing(before, duel.stake, duel.call)
            deals = deals * plays[HEGEMON][..., 0 if duel.replaced is None else 1 + duel.replaced]
        deals = hasha_analysis.after_cards(before, deals, duel, plays)
    return deals


def _announcing(front, stake, call):
    plan, staked = hasha_analysis.plan(front), choices.stakes(front.pairs).index(Stake(*stake))
    return plan.stake_mix[..., staked] * plan.call_mix[:, :, staked, choices.CALLS.index(Call(*call))]


def _plays(front, stake, call):
    """What hard really does in each role, by its secret."""
    clash = hasha_analysis.clash(front, stake, call)
    allowed = [front.in_hand, front.in_hand, True]
    return [pruned(clash.mixes[role][0], np.where(allowed[role], clash.worth[role][0], -1)) for role in range(3)]


def _endings(front, stake, call):
    return replace(front, wishes=_FOR_THE_ROUND).worth(stake, front.as_called(call))
