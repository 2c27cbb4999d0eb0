"""Every way in which the hidden cards can lie, played out with the real rules. It shares no code with the coach."""

from collections import defaultdict
from copy import copy
from functools import cached_property
from itertools import permutations, product
from typing import NamedTuple

from tabletop.hasha.rules import turn
from tabletop.hasha.rules.events import Fought, RoundEnded
from tabletop.hasha.rules.player_view import Duel, Stage
from tabletop.hasha.rules.position import Position

HEGEMON = "Hegemon"
CARDS = range(1, 7)


class Ending(NamedTuple):
    duel: Duel
    armies: tuple
    round_goes_to: object
    """A side, HEGEMON (also for Keikoku's replay), or None while the round goes on."""
    position: Position

    @property
    def falls(self):
        return max(self.armies) >= 20


def play(position, stake, call, cards, replaced=None):
    """One turn, from its start."""
    position = copy(position)
    if position.keikoku:
        position.stake = stake
    else:
        turn.stake(position, *stake)
        position.call = call
    position.chosen = cards
    position.hands = tuple(tuple({*hand, card}) for hand, card in zip(position.hands, cards, strict=True))
    events = turn.show_cards(position, 0) if replaced is None else turn.intervene(position, 0, replaced)
    fought = next(event for event in events if isinstance(event, Fought))
    ended = next((event for event in events if isinstance(event, RoundEnded)), None)
    winner = ended and (HEGEMON if ended.side is None else ended.side)
    return Ending(fought.duel, fought.armies, winner, position)


class Knowledge:
    """What the seat to act knows, as the positions at the start of this turn that it cannot tell apart."""

    def __init__(self, match, seat):
        self.view = view = match.view(seat)
        self.side = view.states.index(seat) if seat in view.states else None
        self.start = start = copy(match.state.position)
        if start.stake and not start.keikoku:
            start.pairs = tuple(sorted([*start.pairs, tuple(sorted(start.stake))]))
        start.stake, start.call, start.chosen, start.stage = None, None, (None, None), Stage.STAKE
        self.level = None
        """The search whose expectations a sentence may quote."""
        self.turns = 5 - len(view.duels)
        self.may_replace = not view.keikoku and all(duel.replaced is None for duel in view.duels)

    def hands(self, side):
        view = self.view
        if side == self.side:
            return [view.hand]
        left = [card for card in CARDS if all(duel.cards[side] != card for duel in view.duels)]
        if view.keikoku:
            return [tuple(left)]
        missing = [view.held[side]] if view.held and view.held[side] in left else left
        return [tuple(card for card in left if card != gone) for gone in missing]

    @cached_property
    def worlds(self):
        worlds = []
        for hands in product(self.hands(0), self.hands(1)):
            worlds.append(world := copy(self.start))
            world.hands = hands
        return worlds

    def cards(self, side):
        return sorted({card for hand in self.hands(side) for card in hand})

    @cached_property
    def settings(self):
        return list(product(self.cards(0), self.cards(1)))

    def ending(self, cards, stake=None, call=None, replaced=None):
        """Without a call on the table or given, nobody earns the bonus."""
        call = call or self.view.call or (None if self.view.keikoku else (0, 0))
        return play(self.start, stake or self.view.stake, call, cards, replaced)

    def endings(self, **turn):
        return [self.ending(cards, **turn) for cards in self.settings]


def stakes(position):
    return sorted({stake for pair in position.pairs for stake in (pair, pair[::-1])})


def calls(worlds):
    """One of each effect: calls of cards that cannot fight are all alike."""
    first = worlds[0]
    live = [{card for world in worlds for card in world.hands[side]} for side in (0, 1)]
    if first.replaced is None:
        live = [cards | {held} for cards, held in zip(live, first.held, strict=True)]
    by_effect = {
        (red * (red in live[0]), blue * (blue in live[1])): (red, blue) for red, blue in permutations(CARDS, 2)
    }
    return [by_effect[effect] for effect in sorted(by_effect)]


def decisions(position):
    return (None, 0, 1) if position.replaced is None else (None,)


class Search:
    """Whether a role can make sure of the round, choosing alike in the worlds that it cannot tell apart."""

    def __init__(self, role):
        self.role, self._known = role, {}

    def is_sure(self, worlds):
        first = worlds[0]
        key = first.armies, first.pairs, first.replaced, frozenset(world.hands for world in worlds)
        if key not in self._known:
            if self.role == HEGEMON:
                self._known[key] = any(self.after_stake(worlds, stake) for stake in stakes(first))
            else:
                self._known[key] = all(
                    any(self.after_card(worlds, stake, call, card) for card in first.hands[self.role])
                    for stake, call in product(stakes(first), calls(worlds))
                )
        return self._known[key]

    def after_stake(self, worlds, stake):
        return any(self.after_decision(worlds, stake, *plan) for plan in product(calls(worlds), decisions(worlds[0])))

    def after_decision(self, worlds, stake, call, replaced):
        return self.after(
            play(world, stake, call, cards, replaced) for world in worlds for cards in product(*world.hands)
        )

    def after_card(self, worlds, stake, call, card):
        return self.after(
            play(world, stake, call, cards, replaced)
            for world in worlds
            for cards in product(*world.hands)
            for replaced in decisions(world)
            if cards[self.role] == card
        )

    def after(self, endings):
        by_what_is_seen = defaultdict(dict)
        for ending in endings:
            if ending.round_goes_to is None:
                by_what_is_seen[ending.duel][ending.position.hands] = ending.position
            elif ending.round_goes_to != self.role:
                return False
        return all(self.is_sure(list(worlds.values())) for worlds in by_what_is_seen.values())
