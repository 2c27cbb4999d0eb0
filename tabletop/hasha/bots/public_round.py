"""A round of Hasha at the start of a turn, as everyone sees it, and all that the turn can lead to.

Of each state's unshown cards, one is missing from its hand: the taken card, or after an intervention the replaced one.
Arrays name a card by its place among the unshown. A deal is two such places: Red's missing card, and Blue's.
"""

from dataclasses import dataclass
from functools import cache, cached_property, reduce

import numpy as np

from tabletop.hasha.bots import castles, habits, outlook
from tabletop.hasha.bots.mixing import Floats, Whole, shares
from tabletop.hasha.bots.search_effort import ASSUMED_HABIT, Effort
from tabletop.hasha.rules.cards import CARDS
from tabletop.hasha.rules.duel import BONUS, marched
from tabletop.hasha.rules.player_view import BLUE, RED, SIDES, Duel, Pair, PlayerView
from tabletop.hasha.rules.position import PAIRS, Numbers

HEGEMON = 2
"""The Hegemon's place among the roles, after the two sides."""
_PRIDE = 0.02
"""What a castle is worth for its own sake, so that a round is still fought when the game is settled."""


@dataclass(frozen=True)
class Front:
    """The round as a turn begins. It holds no secret, so all three seats can share what is worked out from it."""

    duels: tuple[Duel, ...]
    wishes: tuple[tuple[float, ...], ...]
    """By role, what it is worth from 0 to 1 that each role wins the round."""
    habit_odds: tuple[float, ...]
    """The odds that each side plays by habit, as the round began."""
    level: Effort

    @classmethod
    def of(cls, view: PlayerView, level: Effort) -> "Front":
        wishes = castles.at_stake(view)[list(castles.seats_by_role(view))] + _PRIDE * np.eye(3)
        wishes = (wishes - wishes.min(1, keepdims=True)) / np.ptp(wishes, axis=1, keepdims=True)
        odds = tuple(habits.odds_before_round(view, seat) for seat in view.states) if level.reads else ()
        return cls(view.duels, tuple(map(tuple, wishes.tolist())), odds, level)

    @cached_property
    def unshown(self) -> tuple[Numbers, Numbers]:
        return unshown(self.duels, RED), unshown(self.duels, BLUE)

    @cached_property
    def pairs(self) -> tuple[Pair, ...]:
        return pairs_left(self.duels)

    @cached_property
    def replaced(self) -> int | None:
        return next((duel.replaced for duel in self.duels if duel.replaced is not None), None)

    @cached_property
    def in_hand(self) -> Floats:
        """1 if a card is in the hand and 0 if not, by missing card and card."""
        return 1 - np.eye(len(self.unshown[RED]))

    @cached_property
    def habit(self) -> Floats:
        """The chance that a state obeys by habit, by side and missing card."""
        if not self.level.reads:
            return np.full((2, len(self.in_hand)), ASSUMED_HABIT)
        odds = np.array(
            [
                [habits.odds_after(self.habit_odds[side], self.duels, side, card) for card in self.unshown[side]]
                for side in SIDES
            ]
        )
        return np.asarray(odds / (1 + odds))

    @cached_property
    def obeying(self) -> Floats:
        """What an obedient state sets, by side, missing card, called card (from 0) and card."""
        called = np.array(self.unshown)[:, None, None, :] == np.array(CARDS)[:, None]
        held = called * self.in_hand[:, None]
        return shares(np.where(held.any(-1, keepdims=True), held, self.in_hand[:, None]))

    @cached_property
    def fighting(self) -> Whole:
        """The number of the card that fights, by side, missing card, the Hegemon's decision, and card set."""
        cards = np.array(self.unshown)
        size = cards.shape[1]
        fighting = np.tile(cards[:, None, None, :], (1, size, 3 if self.replaced is None else 1, 1))
        if self.replaced is None:
            for side in SIDES:
                fighting[side, :, 1 + side] = cards[side, :, None]
        return fighting

    @cached_property
    def cards(self) -> tuple[Whole, Whole]:
        """The two cards that fight, spread along the axes of an ending: deal, decision, Red's set card, Blue's."""
        return self.fighting[RED][:, None, :, :, None], self.fighting[BLUE][None, :, :, None, :]

    @cached_property
    def outcome(self) -> Whole:
        """By ending: 1 if Red wins the duel, and -1 if Blue does."""
        outcome: Whole = outlook.OUTCOME[self.cards]
        return outcome

    def as_called(self, call: Pair) -> Whole:
        """By ending: 1 if the winner has earned the bonus."""
        red, blue = self.cards
        earned: Whole = np.where(self.outcome > 0, red == call[RED], blue == call[BLUE]) * abs(self.outcome)
        return earned

    def worth(self, stake: Pair, bonus: Whole | int) -> Floats:
        """What the turn is worth, by role and ending."""
        red, blue = reduce(marched, self.duels, (outlook.START, outlook.START))
        red_army = red + (self.outcome > 0) * (stake[RED] + BONUS * bonus)
        blue_army = blue + (self.outcome < 0) * (stake[BLUE] + BONUS * bonus)
        pairs = outlook.pairs_after(self.pairs, stake)
        chances = np.empty((*self.outcome.shape, 2))
        for decisions, spent in ((np.s_[:, :, :1], self.replaced is not None), (np.s_[:, :, 1:], True)):
            chances[decisions] = outlook.chances(
                pairs,
                spent,
                _left(self.unshown[RED], spent)[:, None, None, :, None],
                _left(self.unshown[BLUE], spent)[None, :, None, None, :],
                (red_army[decisions], blue_army[decisions]),
            )
        if len(pairs) > 1:
            intervened = chances[:, :, 1:]
            intervened += self.level.patience * (1 - intervened.sum(-1, keepdims=True)) / 2
        wishes = np.array(self.wishes)
        held = wishes[:, HEGEMON:]
        worth: Floats = held + (wishes[:, :HEGEMON] - held) @ chances.reshape(-1, 2).T
        return worth.reshape(3, *self.outcome.shape)


def unshown(duels: tuple[Duel, ...], side: int) -> Numbers:
    shown = {duel.cards[side] for duel in duels}
    return tuple(card for card in CARDS if card not in shown)


def pairs_left(duels: tuple[Duel, ...]) -> tuple[Pair, ...]:
    pairs: tuple[Pair, ...] = PAIRS
    for duel in duels:
        pairs = outlook.pairs_after(pairs, duel.stake)
    return pairs


@cache
def _left(cards: Numbers, spent: bool) -> Whole:
    """The holding that is left, by missing card and card set. A missing card is never set, so 0 will do there."""
    numbers = outlook.holdings(len(cards) - 2, spent)

    def left(missing: int, played: int) -> int:
        hand = tuple(card for card in cards if card not in (missing, played))
        return 0 if missing == played else numbers[hand, outlook.SPENT if spent else missing]

    return np.array([[left(missing, played) for played in cards] for missing in cards])
