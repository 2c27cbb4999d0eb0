"""What the rules work on: the open position, the secrets and the events of the action in hand."""

import msgspec

from tabletop.core.chance import roll
from tabletop.core.game import Event
from tabletop.core.tuples import with_item, without
from tabletop.scythe.rules.actions import Bid
from tabletop.scythe.rules.content.terms import Track
from tabletop.scythe.rules.position import Chore, Decision, Position, Task


class Secrets(msgspec.Struct):
    """All that is hidden. No view refers to it. Its fields are replaced rather than changed, so a copy is shallow."""

    deck: tuple[int, ...]
    """The combat cards left to draw, from lowest to highest: chance picks among them."""
    hands: tuple[tuple[int, ...], ...]
    objectives: tuple[tuple[int, ...], ...]
    factory_pile: tuple[int, ...]
    encounters: tuple[int, ...]
    """From the top of the deck."""
    bids: tuple[Bid, ...] = ()
    """In the order of `Combat.committed`."""
    draws: int = 0
    thefts: int = 0
    """How many cards have been picked blindly from a hand."""
    traps: tuple[Track, ...] = ()
    """The penalty of each of Togawa's `Player.traps`."""


class Play:
    __slots__ = ("happened", "position", "secrets", "seed")

    def __init__(self, position: Position, secrets: Secrets, seed: int) -> None:
        self.position = position
        self.secrets = secrets
        self.seed = seed
        self.happened: list[Event] = []

    def copy(self) -> "Play":
        return Play(self.position.copy(), self.secrets.__copy__(), self.seed)  # type: ignore[attr-defined]

    def then(self, *tasks: Task) -> None:
        """Sets tasks that come next, before whatever else is left of the turn."""
        self.position.tasks = tasks + self.position.tasks

    def later(self, task: Task, after: Decision | Chore) -> None:
        """Sets a task that comes just after the next one of that kind."""
        tasks = self.position.tasks
        index = [other.kind for other in tasks].index(after) + 1
        self.position.tasks = (*tasks[:index], task, *tasks[index:])

    def pick_card(self, seat: int, stream: str) -> int:
        """A random card of the seat's hand, which must hold one."""
        hand, count = self.secrets.hands[seat], self.secrets.thefts
        self.secrets.thefts += 1
        return hand[roll(self.seed, stream, count, len(hand))]

    def give_card(self, seat: int, card: int) -> None:
        self._hold(seat, tuple(sorted((*self.secrets.hands[seat], card))))

    def take_card(self, seat: int, card: int) -> None:
        self._hold(seat, without(self.secrets.hands[seat], card))

    def discard(self, seat: int, card: int) -> None:
        self.take_card(seat, card)
        self.position.discards = tuple(sorted((*self.position.discards, card)))

    def draw_card(self, seat: int) -> int:
        secrets = self.secrets
        if not secrets.deck:
            secrets.deck, self.position.discards = self.position.discards, ()
        card = secrets.deck[roll(self.seed, "combat cards", secrets.draws, len(secrets.deck))]
        secrets.deck, secrets.draws = without(secrets.deck, card), secrets.draws + 1
        self.give_card(seat, card)
        return card

    def _hold(self, seat: int, hand: tuple[int, ...]) -> None:
        self.secrets.hands = with_item(self.secrets.hands, seat, hand)
        self.position.players[seat].cards = len(hand)
