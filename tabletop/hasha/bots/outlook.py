"""How likely each state is to take the capital, from the start of any turn of Hasha.

It is worked out backwards from the last turn, once, for states that set any card and a Hegemon that knows their hands,
gives no bonus, and stakes and intervenes perfectly. In the last turn the states have no choice to make.
"""

from functools import cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from tabletop.core.tuples import without
from tabletop.hasha.bots.mixing import Whole
from tabletop.hasha.rules import choices
from tabletop.hasha.rules.actions import Stake
from tabletop.hasha.rules.cards import CARDS, beats
from tabletop.hasha.rules.duel import BONUS
from tabletop.hasha.rules.player_view import CAPITAL, SIDES, TURNS, Pair
from tabletop.hasha.rules.position import PAIRS, Numbers

START = 10
SPENT = 0
"""In place of a taken card, once the Hegemon has intervened."""
OUTCOME = np.array([[beats(card, other) - beats(other, card) for other in range(7)] for card in range(7)])
"""By two cards: 1 if the first wins, -1 if it loses, and 0 for a draw."""

Table = NDArray[np.float32]
_MARCHES = range(min(map(min, PAIRS)), max(map(max, PAIRS)) + BONUS + 1)
_TAKEN = np.eye(2, dtype=np.float32)


def chances(pairs: tuple[Pair, ...], spent: bool, red: Whole, blue: Whole, armies: tuple[Whole, Whole]) -> Table:
    """Red's chance and Blue's, along a new last axis. `red` and `blue` are numbers from `holdings`."""
    size = len(pairs)
    return _table(pairs, spent)[_kinds(size, spent)[0][red, blue], _columns(size)[armies]]


@cache
def holdings(size: int, spent: bool) -> dict[tuple[Numbers, int], int]:
    """A number for each hand of this size, with each card that the Hegemon might put in for it."""
    every = [
        (hand, taken)
        for hand in combinations(CARDS, size)
        for taken in ((SPENT,) if spent else CARDS)
        if taken not in hand
    ]
    return {holding: number for number, holding in enumerate(every)}


def pairs_after(pairs: tuple[Pair, ...], stake: Pair) -> tuple[Pair, ...]:
    index = pairs.index((min(stake), max(stake)))
    return pairs[:index] + pairs[index + 1 :]


@cache
def _table(pairs: tuple[Pair, ...], spent: bool) -> Table:
    """The chance of taking the capital, by kind of holdings, column of armies, and side."""
    size = len(pairs)
    kinds = len(_kinds(size, spent)[1])
    if pairs:
        standing = _safest([table for stake in choices.stakes(pairs) for table in _decisions(pairs, spent, stake)])
    else:
        standing = np.zeros((kinds, len(_armies(size)), 2), np.float32)
    return np.concatenate([standing, np.broadcast_to(_TAKEN, (kinds, 2, 2))], axis=1)


def _decisions(pairs: tuple[Pair, ...], spent: bool, stake: Stake) -> list[Table]:
    """What comes of revealing, and of each intervention that is still open."""
    left = pairs_after(pairs, (stake.red, stake.blue))
    red, blue = np.array(_armies(len(pairs))).T
    columns = _columns(len(left))
    by_outcome = (columns[red, blue + stake.blue], columns[red, blue], columns[red + stake.red, blue])
    tables = []
    for spent_after, duels in _duels(len(pairs), spent):
        after = np.concatenate([_table(left, spent_after).take(column, axis=1) for column in by_outcome])
        total = after[duels[0]]
        for duel in duels[1:]:
            total += after[duel]
        tables.append(total / len(duels))
    return tables


def _safest(tables: list[Table]) -> Table:
    """The Hegemon's safest table; where several are equally safe, their mean, so that neither state is favoured."""
    stacked = np.stack(tables)
    danger = stacked[..., 0] + stacked[..., 1]
    safest = (danger <= danger.min(0) + 1e-5).astype(np.float32)
    safest /= safest.sum(0)
    return np.stack([(stacked[..., side] * safest).sum(0) for side in SIDES], axis=-1)


@cache
def _duels(size: int, spent: bool) -> list[tuple[bool, Whole]]:
    """For each decision: whether the intervention is then spent, and where each two set cards lead, by kind."""
    red, blue = _kinds(size, spent)[1].T
    hands = np.array([hand for hand, _ in holdings(size, spent)]).T
    taken = np.broadcast_to([taken for _, taken in holdings(size, spent)], hands.shape)

    def leads(spent_after: bool, red_cards: Whole, blue_cards: Whole) -> tuple[bool, Whole]:
        numbers, (kind, examples) = holdings(size - 1, spent_after), _kinds(size - 1, spent_after)
        rest = np.array(
            [
                [numbers[without(hand, card), SPENT if spent_after else held] for card in hand]
                for hand, held in holdings(size, spent)
            ]
        ).T
        outcome = OUTCOME[red_cards[:, None, red], blue_cards[None, :, blue]]
        rows = (outcome + 1) * len(examples) + kind[rest[:, None, red], rest[None, :, blue]]
        return spent_after, rows.reshape(size * size, -1)

    revealed = leads(spent, hands, hands)
    return [revealed] if spent else [revealed, leads(True, taken, hands), leads(True, hands, taken)]


@cache
def _kinds(size: int, spent: bool) -> tuple[Whole, Whole]:
    """The kind of each two holdings, and an example of each kind. In one kind, the same cards beat the same cards."""
    cards = np.array([(*hand, taken) for hand, taken in holdings(size, spent)])
    count = len(cards)
    outcomes = OUTCOME[cards[:, None, :, None], cards[None, :, None, :]].reshape(count * count, -1)
    # The last outcome is that of the two taken cards, which never meet.
    codes = outcomes[:, :-1] @ 3 ** np.arange(outcomes.shape[1] - 1)
    _, examples, kind = np.unique(codes, return_index=True, return_inverse=True)
    return kind.reshape(count, count), np.stack(np.divmod(examples, count), axis=1)


@cache
def _armies(size: int) -> list[Pair]:
    """Where the armies can be, short of the capitals, with this many turns to go."""
    if size == TURNS:
        return [(START, START)]
    steps = [(0, 0), *((march, 0) for march in _MARCHES), *((0, march) for march in _MARCHES)]
    reached = {(red + one, blue + other) for red, blue in _armies(size + 1) for one, other in steps}
    return sorted(armies for armies in reached if max(armies) < CAPITAL)


@cache
def _columns(size: int) -> Whole:
    """The table's column for each place of the armies. The last two are for a capital taken by Red, and by Blue."""
    armies = _armies(size)
    columns = np.zeros((CAPITAL + max(_MARCHES),) * 2, np.intp)
    columns[CAPITAL:], columns[:, CAPITAL:] = len(armies), len(armies) + 1
    columns[tuple(np.array(armies).T)] = range(len(armies))
    return columns
