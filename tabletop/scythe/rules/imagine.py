"""A game that agrees with a view, its secrets guessed. Bots and the table try moves on it."""

from random import Random

from tabletop.scythe.rules.actions import Bid
from tabletop.scythe.rules.content.terms import TRAP_PENALTIES, Track, deck_without
from tabletop.scythe.rules.play import combat
from tabletop.scythe.rules.play.play_context import Play, Secrets
from tabletop.scythe.rules.player_view import PlayerView
from tabletop.scythe.rules.position import Trap
from tabletop.scythe.rules.state import State


def imagine(view: PlayerView, seed: int = 0) -> State:
    position, level, chance = view.position.copy(), view.position.level, Random(seed)
    players = position.players

    def shuffled(cards: list[int]) -> list[int]:
        return sorted(cards, key=lambda _card: chance.random())  # quicker than `shuffle`

    def deal(deck: list[int], seat: int, own: tuple[int, ...], count: int) -> tuple[int, ...]:
        return own if seat == view.seat else tuple(sorted(deck.pop() for _card in range(count)))

    deck = shuffled(list(deck_without(view.hand, position.discards)))
    hands = tuple(deal(deck, seat, view.hand, player.cards) for seat, player in enumerate(players))
    known = {*view.objectives, *(card for player in players for card in player.revealed)}
    unknown = shuffled([card for card in level.objectives if card not in known])
    objectives = tuple(deal(unknown, seat, view.objectives, player.objectives) for seat, player in enumerate(players))
    kept = [player.factory_card for player in players if player.factory_card is not None]
    pile = shuffled([card for card in level.factory_cards if card not in kept])[: len(players) + 1 - len(kept)]
    encounters = shuffled(list(level.encounters))
    secrets = Secrets(
        tuple(sorted(deck)), hands, objectives, view.factory_pile or tuple(sorted(pile)), tuple(encounters)
    )
    if position.combat and len(position.combat.committed) == 1:
        (first,) = position.combat.committed
        cards = chance.choice(combat.card_sets(hands[first], combat.card_limit(position, first, position.combat.at)))
        secrets.bids = (view.bid or Bid(chance.randint(0, combat.dial_limit(position, first)), cards),)
    secrets.traps = view.traps or _guessed_penalties([trap for player in players for trap in player.traps], chance)
    return State(Play(position, secrets, seed))


def _guessed_penalties(traps: list[Trap], chance: Random) -> tuple[Track, ...]:
    if not traps:
        return ()
    unseen = [penalty for penalty in TRAP_PENALTIES if all(trap.penalty != penalty for trap in traps)]
    chance.shuffle(unseen)
    return tuple(trap.penalty or unseen.pop() for trap in traps)
