"""One seat's choices in Keikoku. Nothing is hidden but what is being set, so each step is a small game for two.

With three turns to go, every line is followed to the end. Before that, the turns after this one are estimated.
"""

from functools import lru_cache, reduce
from typing import NamedTuple

import numpy as np

from tabletop.hasha.bots import habits
from tabletop.hasha.bots.mixing import Floats, Whole, balance, shares, softened, solved
from tabletop.hasha.bots.outlook import OUTCOME
from tabletop.hasha.bots.public_round import unshown
from tabletop.hasha.bots.search_effort import ASSUMED_HABIT, Effort, WeighedAction, listed, pruned
from tabletop.hasha.rules import choices
from tabletop.hasha.rules.duel import marched
from tabletop.hasha.rules.player_view import CAPITAL, RED, SIDES, Duel, PlayerView
from tabletop.hasha.rules.position import Numbers

_SOLVED_TURNS = 2
_STEEPNESS = 2.4
"""How quickly an expected lead becomes a sure win."""


class Forces(NamedTuple):
    """One side, in many positions at once. Cards and chips lie along the first axis."""

    cards: Whole
    chips: Whole
    army: Whole


class Turn(NamedTuple):
    """A side's chances in one turn. What concerns cards goes first by its own chip and then by the enemy's."""

    chip_worth: Floats
    chip_mix: Floats
    card_worth: Floats
    card_mix: Floats
    enemy_cards: Floats


def weigh(view: PlayerView, level: Effort) -> list[WeighedAction]:
    assert view.hand and view.seat is not None
    side, turn = view.states.index(view.seat), turn_for(view, level)
    if view.stake is None:
        mix = pruned(turn.chip_mix, turn.chip_worth) if level.passes else turn.chip_mix
        return listed(choices.chips(view.chips[side]), mix, turn.chip_worth)
    mix, worth = turn.card_mix[staked(view, side)], turn.card_worth[staked(view, side)]
    return listed(choices.cards(view.hand), pruned(mix, worth) if level.passes else mix, worth)


def likely_cards(view: PlayerView, level: Effort, side: int) -> dict[int, float]:
    """What a side will set for this stake, as its enemy sees it."""
    odds = turn_for(view, level).enemy_cards[staked(view, 1 - side)]
    return dict(zip(unshown(view.duels, side), odds.tolist(), strict=True))


def round_chances(view: PlayerView) -> Floats:
    """Each side's chance of the round as this turn began. A replay counts as half."""
    own, enemy = (_forces(view.round_chips(), view.duels, side) for side in SIDES)
    red = float(_worth(own, enemy, solving=True))
    return np.array([red, 1 - red])


def endings(chips: Numbers, duels: tuple[Duel, ...], side: int, solving: bool) -> Floats:
    """A side's chances after this turn, by its chip, the enemy's chip, its card and the enemy's card.

    `chips` are those that the round began with.
    """
    return _endings(_forces(chips, duels, side), _forces(chips, duels, 1 - side), solving).transpose(2, 3, 0, 1)


def turn_for(view: PlayerView, level: Effort) -> Turn:
    assert view.seat is not None
    side, habit = view.states.index(view.seat), ASSUMED_HABIT
    if level.reads:
        odds = habits.odds_after(habits.odds_before_round(view, view.states[1 - side]), view.duels, 1 - side, None)
        habit = odds / (1 + odds)
    return _turn(view.round_chips(), view.duels, side, habit, level)


@lru_cache(maxsize=32)
def _turn(chips: Numbers, duels: tuple[Duel, ...], side: int, habit: float, level: Effort) -> Turn:
    """The best play against an enemy that plays by habit with this chance, and otherwise as well as it can."""
    hand, own_chips, enemy_chips = (
        unshown(duels, 1 - side),
        _unused(chips, duels, side),
        _unused(chips, duels, 1 - side),
    )
    usual = [[habits.usual_cards(hand, RED, (own, enemy), None) for enemy in enemy_chips] for own in own_chips]
    usual_mix = shares(np.array([[[float(card in cards) for card in hand] for cards in row] for row in usual]))
    card_worth, card_mix, enemy_cards = _step(endings(chips, duels, side, level.reads), usual_mix, habit, level)
    any_chip = shares(np.ones(len(enemy_chips)))
    chip_worth, chip_mix, _ = _step((card_worth * card_mix).sum(-1), any_chip, habit, level)
    return Turn(chip_worth, chip_mix, card_worth, card_mix, enemy_cards)


def _step(games: Floats, usual: Floats, habit: float, level: Effort) -> tuple[Floats, Floats, Floats]:
    """The worth of each choice, the mix to play, and the mix to expect."""
    against_habit = games @ usual[..., None]
    own, enemy = balance(habit * against_habit + (1 - habit) * games, 2 * level.passes)
    expected = habit * usual + (1 - habit) * enemy
    worth = (games @ expected[..., None])[..., 0]
    return worth, own if level.passes else softened(worth, level.whim), expected


def _endings(own: Forces, enemy: Forces, solving: bool) -> Floats:
    """A side's chances after a turn, by own card, the enemy's card, own chip, the enemy's chip, and position."""
    outcome = OUTCOME[own.cards[:, None, None, None], enemy.cards[None, :, None, None]]
    stake = own.chips[None, None, :, None] + enemy.chips[None, None, None, :]
    own = Forces(
        _each_spent(own.cards)[:, :, None, None, None],
        _each_spent(own.chips)[:, None, None, :, None],
        own.army + stake * (outcome > 0),
    )
    enemy = Forces(
        _each_spent(enemy.cards)[:, None, :, None, None],
        _each_spent(enemy.chips)[:, None, None, None, :],
        enemy.army + stake * (outcome < 0),
    )
    return np.where(own.army >= CAPITAL, 1, np.where(enemy.army >= CAPITAL, 0, _worth(own, enemy, solving)))


def _worth(own: Forces, enemy: Forces, solving: bool) -> Floats:
    # One of the six cards is never played.
    turns, lead = len(own.cards) - 1, own.army - enemy.army
    if not turns:
        return np.asarray((np.sign(lead) + 1) / 2)
    if solving and turns <= _SOLVED_TURNS:
        return solved(solved(_endings(own, enemy, solving)))
    edge = OUTCOME[own.cards[:, None], enemy.cards[None, :]].mean((0, 1))
    to_play_for = turns * (own.chips.mean(0) + enemy.chips.mean(0))
    luck = to_play_for / np.sqrt(turns)
    return np.asarray(1 / (1 + np.exp(-_STEEPNESS * (lead + edge * to_play_for) / luck)))


def _each_spent(pieces: Whole) -> Whole:
    """The pieces that are left, along the first axis, by the piece spent along the second."""
    places = np.arange(len(pieces))
    left = places[:-1, None]
    return pieces[left + (left >= places)]


def _forces(chips: Numbers, duels: tuple[Duel, ...], side: int) -> Forces:
    army = reduce(marched, duels, (0, 0))[side]
    return Forces(np.array(unshown(duels, side)), np.array(_unused(chips, duels, side)), np.array(army))


def _unused(chips: Numbers, duels: tuple[Duel, ...], side: int) -> Numbers:
    return tuple(chip for chip in chips if all(duel.stake[side] != chip for duel in duels))


def staked(view: PlayerView, side: int) -> tuple[int, int]:
    assert view.stake
    own, enemy = (_unused(view.round_chips(), view.duels, each).index(view.stake[each]) for each in (side, 1 - side))
    return own, enemy
