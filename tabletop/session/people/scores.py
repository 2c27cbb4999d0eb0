"""What finished games add up to: each person's wins, wins against each other, and tonight's score."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

COMPUTER = "computer"
"""Stands for every computer player where a person's id is expected."""
LONGEST_BREAK = 6 * 3600 * 1000
"""Milliseconds. Games that end closer together than this belong to one night, also across midnight."""


@dataclass(frozen=True)
class PastGame:
    game: str
    is_cooperative: bool
    ended_at: int | None
    players: frozenset[str]
    winners: frozenset[str]


def won_and_played(games: Iterable[PastGame], player: str) -> tuple[int, int]:
    outcomes = [player in game.winners for game in games if player in game.players]
    return sum(outcomes), len(outcomes)


def head_to_head(games: Iterable[PastGame], player: str) -> dict[str, tuple[int, int]]:
    """For each rival, the games that the player won and the rival did not, and the other way round."""
    scores: dict[str, tuple[int, int]] = {}
    for game in games:
        if player in game.players and not game.is_cooperative:
            for rival in sorted(game.players - {player}):
                wins, losses = scores.get(rival, (0, 0))
                has_won, rival_has_won = player in game.winners, rival in game.winners
                scores[rival] = wins + (has_won > rival_has_won), losses + (rival_has_won > has_won)
    return scores


def tonight(games: Iterable[PastGame], now: int) -> list[PastGame]:
    night, later = [], now
    for game in sorted(games, key=lambda game: game.ended_at or 0, reverse=True):
        # A game from the future was recorded while the clock was wrong.
        if game.ended_at is not None and -LONGEST_BREAK < later - game.ended_at < LONGEST_BREAK:
            night.append(game)
            later = min(later, game.ended_at)
    return night


def standings(games: Sequence[PastGame]) -> list[tuple[str, int]]:
    """Each player with their wins, the most first. The computer counts as a rival, but not as a companion."""
    wins: Counter[str] = Counter()
    for game in games:
        for player in sorted(game.players - {COMPUTER} if game.is_cooperative else game.players):
            wins[player] += player in game.winners
    return sorted(wins.items(), key=lambda score: (-score[1], score[0] == COMPUTER))
