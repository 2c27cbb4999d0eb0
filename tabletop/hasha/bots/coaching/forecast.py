"""Each seat's chance of winning, from what an onlooker knows.

The search gives the chances between states that set any card and a perfect Hegemon. Weights that are fitted to games
of the computer allow for real players: `python -m tests.hasha.coaching.fit_forecast`.
"""

from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from tabletop.hasha.bots import castles, habits, keikoku_search
from tabletop.hasha.bots.coaching.endgame import is_replacement_spent
from tabletop.hasha.bots.mixing import Floats, balance, shares
from tabletop.hasha.bots.public_round import HEGEMON, Front, unshown
from tabletop.hasha.bots.search_effort import HARD, NORMAL
from tabletop.hasha.rules import choices
from tabletop.hasha.rules.duel import BONUS
from tabletop.hasha.rules.player_view import BLUE, CAPITAL, RED, SIDES, TURNS, Duel, Pair, PlayerView

_FOR_THE_ROUND = ((1, 0, 0), (0, 1, 0), (0, 0, 1))


class Weights(NamedTuple):
    """But for the first three, each adds to a logarithm of the odds."""

    carelessness: float
    surprise: float
    trust: float
    hegemon_by_turns: float
    hegemon_with_replacement: float
    hegemon: float
    own_habit: float
    enemys_habit: float
    hegemons_habit: float
    habit_in_later_rounds: float
    castle_in_later_rounds: float


FITTED = Weights(
    carelessness=0.21,
    surprise=0.07,
    trust=1.0,
    hegemon_by_turns=-1.98,
    hegemon_with_replacement=0.38,
    hegemon=0.79,
    own_habit=-2.19,
    enemys_habit=0.17,
    hegemons_habit=-0.95,
    habit_in_later_rounds=-1.85,
    castle_in_later_rounds=-0.19,
)


class Signs(NamedTuple):
    """What a forecast of Hasha goes by. The last axis is the role; a fit puts many positions along a first."""

    perfect: Floats
    """The round's chances if the Hegemon plays this turn perfectly."""
    careless: Floats
    """And if it stakes at random and shows the cards."""
    can_win_round: Floats
    habit: Floats
    """The chance that the player obeys calls by habit, which the others can use."""
    scores: Floats
    turns_left: Floats
    has_replacement: Floats
    rounds_after: Floats
    at_stake: Floats
    """A role's chance of the game, by the role that wins this round."""


def chances(view: PlayerView) -> list[float]:
    if view.winners:
        return [float(seat in view.winners) for seat in range(len(view.castles))]
    if view.keikoku:
        return [float(chance) for chance in castles.at_stake(view) @ _round_of_keikoku(view)]
    by_role, seats = weighed(signs(view), FITTED), castles.seats_by_role(view)
    return [float(by_role[seats.index(seat)]) for seat in range(len(seats))]


def signs(view: PlayerView) -> Signs:
    seats = list(castles.seats_by_role(view))
    perfect, careless = _round_of_hasha(view.duels, view.stake, view.call)
    marches = [[max(pair) for pair in view.pairs] + ([view.stake[side]] if view.stake else []) for side in SIDES]
    can_win = [view.armies[side] + sum(march + BONUS for march in marches[side]) >= CAPITAL for side in SIDES]
    return Signs(
        perfect,
        careless,
        np.array([*can_win, True], float),
        np.array([_habit(view, seat) for seat in seats]),
        np.array([len(view.castles[seat]) for seat in seats], float),
        np.array([1 - len(view.duels) / TURNS]),
        np.array([not is_replacement_spent(view)], float),
        np.array([max(0, len(seats) - view.round) / 2]),
        castles.at_stake(view)[seats],
    )


def weighed(signs: Signs, weights: Weights) -> Floats:
    """Each role's chance of the game."""
    is_hegemon, habit = np.eye(3)[HEGEMON], signs.habit
    searched = signs.perfect + weights.carelessness * (signs.careless - signs.perfect)
    searched = (searched + weights.surprise * signs.turns_left) ** weights.trust
    for_the_hegemon = (
        weights.hegemon
        + weights.hegemon_by_turns * signs.turns_left
        + weights.hegemon_with_replacement * signs.has_replacement * signs.turns_left
        + weights.hegemons_habit * habit
    )
    for_a_state = (
        weights.own_habit * habit + weights.enemys_habit * habit[..., [BLUE, RED, HEGEMON]]
    ) * signs.turns_left
    of_round = shares(searched * signs.can_win_round * np.exp(np.where(is_hegemon, for_the_hegemon, for_a_state)))
    skill = weights.habit_in_later_rounds * habit + weights.castle_in_later_rounds * signs.scores
    return shares(np.vecdot(signs.at_stake, of_round[..., None, :]) * np.exp(skill * signs.rounds_after))


def _habit(view: PlayerView, seat: int) -> float:
    odds = np.array([habits.odds_before_round(view, seat)])
    if seat in view.states:
        side = view.states.index(seat)
        odds = np.array([habits.odds_after(odds[0], view.duels, side, card) for card in unshown(view.duels, side)])
    return float(np.mean(odds / (1 + odds)))


@lru_cache(maxsize=8)
def _round_of_hasha(duels: tuple[Duel, ...], stake: Pair | None, call: Pair | None) -> tuple[Floats, Floats]:
    front = Front(duels, _FOR_THE_ROUND, (), replace(NORMAL, patience=HARD.patience))
    stakes = [stake] if stake else [(one.red, one.blue) for one in choices.stakes(front.pairs)]
    endings = np.array([front.worth(one, front.as_called(call) if call else 0) for one in stakes])
    any_card = shares(front.in_hand)
    # By role, deal, and then each stake with each decision.
    plans = np.einsum("swrbdij,ri,bj->wrbsd", endings, any_card, any_card).clip(0, 1)
    # Equally safe plans share alike, so that neither state is favoured.
    safest = plans[HEGEMON] >= plans[HEGEMON].max((2, 3), keepdims=True) - 1e-5
    perfect = (plans * safest).sum((3, 4)) / safest.sum((2, 3))
    return perfect.mean((1, 2)), plans[..., 0].mean((1, 2, 3))


def _round_of_keikoku(view: PlayerView) -> Floats:
    if view.stake is None:
        return keikoku_search.round_chances(view)
    game = keikoku_search.endings(view.round_chips(), view.duels, RED, True)[keikoku_search.staked(view, RED)]
    red, blue = balance(game, 2 * HARD.passes)
    chance = float(red @ game @ blue)
    return np.array([chance, 1 - chance]).clip(0, 1)
