"""Shuffling, and the cards that each player begins with."""

from collections.abc import Iterable
from typing import TypeVar

from tabletop.core.chance import roll
from tabletop.scythe.rules.content.terms import OBJECTIVES
from tabletop.scythe.rules.play.play_context import Play

T = TypeVar("T")


def shuffled(items: Iterable[T], seed: int, stream: str) -> list[T]:
    left = list(items)
    return [left.pop(roll(seed, stream, count, len(left))) for count in range(len(left))]


def deal_cards(play: Play) -> None:
    """Each seat's objectives and combat cards."""
    level, players = play.position.level, play.position.players
    deck = shuffled(level.objectives, play.seed, "objectives")
    play.secrets.objectives = tuple(
        tuple(sorted(deck[OBJECTIVES * seat :][:OBJECTIVES])) for seat in range(len(players))
    )
    for seat, player in enumerate(players):
        player.objectives = OBJECTIVES
        for _card in range(level.factions[player.faction].cards):
            play.draw_card(seat)
