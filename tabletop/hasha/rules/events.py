"""All that can happen. Each event carries what it changed, so the table can show them one by one."""

from tabletop.core.game import Event, Revelation
from tabletop.hasha.rules.player_view import Castle, Duel, Pair


class RoundBegan(Event, frozen=True):
    round: int
    deciding: bool
    hegemon: int | None
    states: Pair
    start: int


class Dealt(Revelation, frozen=True):
    """For one state alone: its cards for this round."""

    cards: tuple[int, ...]


class Took(Revelation, frozen=True):
    """For the Hegemon alone: the card drawn from each state."""

    held: Pair


class Staked(Event, frozen=True):
    stake: Pair


class Called(Event, frozen=True):
    call: Pair


class Chose(Event, frozen=True):
    """For one state alone: the card or chip that it has set."""

    number: int


class HasSet(Event, frozen=True):
    side: int


class ChipsShown(Revelation, frozen=True):
    stake: Pair


class Intervened(Event, frozen=True):
    side: int


class Fought(Revelation, frozen=True):
    duel: Duel
    armies: Pair


class RoundEnded(Revelation, frozen=True):
    winner: int | None
    """A seat; None when level armies replay a round of Keikoku."""
    castle: Castle | None
    held: Pair | None
    replaced_card: int | None
    replaced: int | None
    """The side that had set `replaced_card`."""
    side: int | None = None
    """The side that the winner played, since the roles pass on. None when no state won."""


class GameEnded(Event, frozen=True):
    winners: tuple[int, ...]


EVENTS = (RoundBegan, Dealt, Took, Staked, Called, Chose, HasSet, ChipsShown, Intervened, Fought, RoundEnded, GameEnded)
