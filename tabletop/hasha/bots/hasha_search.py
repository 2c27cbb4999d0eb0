"""One seat's choices in Hasha. Its own secret enters only here, to pick its part of what everyone could work out."""

import numpy as np

from tabletop.hasha.bots import hasha_analysis
from tabletop.hasha.bots.mixing import Floats, shares, softened
from tabletop.hasha.bots.public_round import HEGEMON, Front
from tabletop.hasha.bots.search_effort import Effort, WeighedAction, listed, pruned
from tabletop.hasha.rules import choices
from tabletop.hasha.rules.actions import Stake
from tabletop.hasha.rules.player_view import RED, SIDES, PlayerView, Stage


def weigh(view: PlayerView, level: Effort) -> list[WeighedAction]:
    front = Front.of(view, level)
    if view.stake is None:
        plan, deal = hasha_analysis.plan(front), known_deal(view, front)
        return listed(choices.stakes(view.pairs), plan.stake_mix[deal], plan.stake_worth[deal])
    if view.call is None:
        plan, staked = (
            hasha_analysis.plan(front),
            (*known_deal(view, front), choices.stakes(front.pairs).index(Stake(*view.stake))),
        )
        return listed(choices.CALLS, plan.call_mix[staked], plan.call_worth[staked])
    clash = hasha_analysis.clash(front, view.stake, view.call)
    if view.stage is Stage.DECIDE:
        deal = known_deal(view, front)
        mix, worth = clash.mixes[HEGEMON][0][deal], clash.worth[HEGEMON][0][deal]
        return listed(choices.DECISIONS, _to_play(mix, worth, level), worth)
    assert view.hand
    side, missing = side_and_missing(view, front)
    mix, worth = (np.delete(by_role[side][0, missing], missing) for by_role in (clash.mixes, clash.worth))
    return listed(choices.cards(view.hand), _to_play(mix, worth, level), worth)


def likely_cards(view: PlayerView, level: Effort, side: int) -> dict[int, float]:
    """What a side will set after this call, as the Hegemon or the other state sees it."""
    assert view.stake and view.call
    front = Front.of(view, level)
    plays = hasha_analysis.clash(front, view.stake, view.call).expected[side][0]
    if view.held:
        odds = plays[known_deal(view, front)[side]]
    else:
        own, missing = side_and_missing(view, front)
        deals = hasha_analysis.deals_after_call(front, view.stake, view.call)
        odds = shares((deals if own == RED else deals.T)[missing]) @ plays
    return dict(zip(front.unshown[side], odds.tolist(), strict=True))


def _to_play(mix: Floats, worth: Floats, level: Effort) -> Floats:
    return pruned(mix, worth) if level.passes else softened(worth, level.whim)


def known_deal(view: PlayerView, front: Front) -> tuple[int, int]:
    """The Hegemon's plan is the same whichever card it replaced, so the first stands for them all."""
    assert view.held
    red, blue = (0 if side == front.replaced else front.unshown[side].index(view.held[side]) for side in SIDES)
    return red, blue


def side_and_missing(view: PlayerView, front: Front) -> tuple[int, int]:
    assert view.hand and view.seat is not None
    side = view.states.index(view.seat)
    return side, next(place for place, card in enumerate(front.unshown[side]) if card not in view.hand)
