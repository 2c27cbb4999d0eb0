"""What can be said for certain of the position after a move, whatever the rivals' cards and the decks hold."""

from collections import Counter
from functools import cached_property
from typing import NamedTuple

from tabletop.scythe.bots import odds
from tabletop.scythe.bots.coaching import outlook
from tabletop.scythe.bots.coaching.following import Followed
from tabletop.scythe.bots.search import combats
from tabletop.scythe.bots.search.lines import Line
from tabletop.scythe.rules.content.hexes import Hex
from tabletop.scythe.rules.content.terms import MOST_DIAL, RESOURCES, STARS, Bottom, deck_without
from tabletop.scythe.rules.play import combat
from tabletop.scythe.rules.position import Position
from tabletop.scythe.rules.queries import control, scoring


class Attack(NamedTuple):
    at: Hex
    defender: int
    own: int
    """What the attacker is sure to be able to bid."""
    theirs: int
    """The defender can bid no more."""
    chance: float


class Facts:
    def __init__(self, start: Line, move: Followed) -> None:
        self.start, self.seat, self.trap = start, start.seat, move.trap
        self.line = _with_bonuses_taken(move.line)
        self.position = self.line.position
        self.player = self.position.players[self.seat]
        self.stage = self.position.tasks[0].kind if self.position.tasks else "over"
        """The kind of decision that comes next."""
        self.is_whole = self.stage == "end" and self.seat == self.position.active
        """Whether the turn has been played out, and the game goes on."""

    @cached_property
    def score(self) -> scoring.Score:
        return scoring.score(self.position, self.seat)

    @cached_property
    def held(self) -> set[Hex]:
        return control.territories(self.position, self.seat)

    @cached_property
    def stock(self) -> dict[str, int]:
        return dict(zip(RESOURCES, control.stock(self.position, self.seat), strict=True))

    @cached_property
    def grown(self) -> dict[Bottom, int]:
        return grown_by(self.position, self.seat)

    @cached_property
    def affordable(self) -> dict[Bottom, outlook.Means]:
        return outlook.affordable(self.position, self.seat) if self.is_whole else {}

    @cached_property
    def attack(self) -> Attack | None:
        """The combat that the move begins, once both sides have used their abilities."""
        line = self.line.copy()
        if self.trap is not None or self.start.position.combat or self.seat != self.position.active:
            return None
        while line.position.combat and line.asked():
            line.take(line.options()[0])
        position, fight = line.position, line.position.combat
        if not fight:
            return None
        foe = position.players[fight.defender]
        known = sorted((Counter(self.start.play.secrets.hands[self.seat]) - self._spent()).elements())
        pool = deck_without(self.start.position.discards, () if "scout" in foe.abilities else tuple(known))
        known = known[:-1] if "scout" in foe.abilities else known
        own = combat.dial_limit(position, self.seat) + sum(known[-combat.card_limit(position, self.seat, fight.at) :])
        # The line takes it that Artillery is fired, but its power may be kept for the dial.
        dial = min(MOST_DIAL, foe.power + ("artillery" in foe.abilities))
        theirs = dial + best_cards(pool, min(foe.cards, combat.card_limit(position, fight.defender, fight.at)))
        return Attack(fight.at, fight.defender, own, theirs, combats.chance_of(line))

    def _spent(self) -> Counter[int]:
        return Counter(self.position.discards) - Counter(self.start.position.discards)


def best_cards(pool: odds.Cards, count: int) -> int:
    return sum(sorted(pool, reverse=True)[:count])


def grown_by(position: Position, seat: int) -> dict[Bottom, int]:
    player = position.players[seat]
    counts = len(player.cubes), player.mechs(), len(player.built()), len(player.recruits)
    return dict(zip(("upgrade", "deploy", "build", "enlist"), counts, strict=True))


def _with_bonuses_taken(line: Line) -> Line:
    """The neighbours take their recruits' bonuses, and the seat then reveals an objective that cannot end the game."""
    line = line.copy()
    if line.asked() == "gain" and line.position.tasks[0].seat != line.seat and not line.position.combat:
        while line.asked() and line.position.tasks[0].seat != line.seat:
            line.take(line.choices[0])
        if line.asked() == "end" and len(line.position.players[line.seat].stars) < STARS - 1:
            line.settle()
    return line
