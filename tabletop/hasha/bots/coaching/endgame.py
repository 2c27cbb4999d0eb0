"""A round of Hasha searched to its end for what is certain, from what one seat can see.

A state may set any card that the seat has not seen go. One of those is missing from its hand, but any one may be.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import permutations, product

from tabletop.core.tuples import without
from tabletop.hasha.bots.outlook import pairs_after
from tabletop.hasha.bots.public_round import pairs_left, unshown
from tabletop.hasha.rules import choices
from tabletop.hasha.rules.duel import judge, marched
from tabletop.hasha.rules.player_view import BLUE, CAPITAL, RED, SIDES, Duel, Pair, PlayerView
from tabletop.hasha.rules.position import Numbers

SEARCHED_TURNS = 3
NO_BONUS = (0, 0)
"""Stands for a call of cards that cannot fight, which the Hegemon can always make by the turns that are searched."""


@dataclass(frozen=True)
class Endgame:
    """The round as a turn begins."""

    cards: tuple[Numbers, Numbers]
    """What each side may set."""
    armies: Pair
    pairs: tuple[Pair, ...]
    held: Pair | None
    """The taken cards, if the seat is a Hegemon that may still put one in."""

    @classmethod
    def of(cls, view: PlayerView) -> "Endgame":
        def may_set(side: int) -> Numbers:
            if view.hand and view.seat == view.states[side]:
                return view.hand
            return tuple(card for card in unshown(view.duels, side) if not (view.held and card == view.held[side]))

        held = None if is_replacement_spent(view) else view.held
        return cls((may_set(RED), may_set(BLUE)), view.armies, pairs_left(view.duels), held)

    def stakes(self) -> list[Pair]:
        return [(stake.red, stake.blue) for stake in choices.stakes(self.pairs)]

    def settings(self) -> list[Pair]:
        """Each two cards that may be set."""
        return list(product(*self.cards))

    def decisions(self) -> tuple[int | None, ...]:
        """The side whose card is replaced; None for showing the cards."""
        return (None, *SIDES) if self.held else (None,)

    def duel(self, stake: Pair, call: Pair, cards: Pair, replaced: int | None = None) -> Duel:
        if self.held and replaced is not None:
            cards = by_side(replaced, self.held[replaced], cards[1 - replaced])
        return judge(stake, call, cards, replaced)

    def duels(self, stake: Pair, call: Pair = NO_BONUS, replaced: int | None = None) -> list[Duel]:
        return [self.duel(stake, call, cards, replaced) for cards in self.settings()]

    def falls(self, duel: Duel) -> bool:
        return max(marched(self.armies, duel)) >= CAPITAL

    def after(self, duel: Duel) -> "Endgame":
        # A replaced card is never shown, so any of that side's may still come.
        red, blue = (
            self.cards[side] if side == duel.replaced else without(self.cards[side], duel.cards[side]) for side in SIDES
        )
        held = self.held if duel.replaced is None else None
        return Endgame((red, blue), marched(self.armies, duel), pairs_after(self.pairs, duel.stake), held)


def is_replacement_spent(view: PlayerView) -> bool:
    return any(duel.replaced is not None for duel in view.duels)


def by_side(side: int, own: int, other: int) -> Pair:
    return (own, other) if side == RED else (other, own)


# The Hegemon


@lru_cache(maxsize=2048)
def can_hold(game: Endgame) -> bool:
    """Whether the Hegemon can keep both capitals to the end, whatever is set."""
    return max(game.armies) < CAPITAL and (not game.pairs or any(stake_holds(game, stake) for stake in game.stakes()))


def stake_holds(game: Endgame, stake: Pair) -> bool:
    return any(decision_holds(game, stake, NO_BONUS, replaced) for replaced in game.decisions())


def decision_holds(game: Endgame, stake: Pair, call: Pair, replaced: int | None) -> bool:
    return next(breaches(game, stake, call, replaced), None) is None


def breaches(game: Endgame, stake: Pair, call: Pair, replaced: int | None) -> Iterator[Pair]:
    """The set cards after which the Hegemon is no longer sure to hold. Those that take a capital at once come first."""
    duels = {cards: game.duel(stake, call, cards, replaced) for cards in game.settings()}
    for cards in sorted(duels, key=lambda cards: (not game.falls(duels[cards]), -duels[cards].march)):
        if not can_hold(game.after(duels[cards])):
            yield cards


# A state, once the Hegemon's replacement is spent


@lru_cache(maxsize=2048)
def is_sure_to_take(game: Endgame, side: int) -> bool:
    """Whether the side can take the capital whatever is staked, called and set."""
    if max(game.armies) >= CAPITAL or not game.pairs:
        return game.armies[side] >= CAPITAL
    calls = [by_side(side, 0, card) for card in game.cards[1 - side]]
    return all(
        any(not escapes(game, side, stake, call, card) for card in game.cards[side])
        for stake, call in product(game.stakes(), calls)
    )


def escapes(game: Endgame, side: int, stake: Pair, call: Pair, card: int) -> list[int]:
    """The enemy's cards after which the side, setting this card, is not sure of the capital."""
    return [
        other
        for other in game.cards[1 - side]
        if not is_sure_to_take(game.after(game.duel(stake, call, by_side(side, card, other))), side)
    ]


def last_two(game: Endgame, side: int, stake: Pair, call: Pair, card: int) -> tuple[set[Pair], set[Pair]]:
    """Of the enemy's ways to play its last two cards, those against which this card first takes the capital.

    First those where it does so however the last turn is staked and called, then those where it does with any help.
    """
    sure, possible = set(), set()
    for now, last in permutations(game.cards[1 - side], 2):
        then = game.after(game.duel(stake, call, by_side(side, card, now)))
        cards = by_side(side, then.cards[side][0], last)
        ends = [then.armies]
        if max(then.armies) < CAPITAL:
            duels = (then.duel(chips, called, cards) for chips in then.stakes() for called in (NO_BONUS, cards))
            ends = [marched(then.armies, duel) for duel in duels]
        taken = [armies[side] >= CAPITAL for armies in ends]
        if all(taken):
            sure.add((now, last))
        if any(taken):
            possible.add((now, last))
    return sure, possible
