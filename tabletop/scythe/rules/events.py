"""All that can happen."""

from tabletop.core.game import Event, Revelation
from tabletop.scythe.rules.actions import Bid
from tabletop.scythe.rules.content.hexes import NOWHERE, Hex
from tabletop.scythe.rules.content.map import FactionId
from tabletop.scythe.rules.content.mats import MatId
from tabletop.scythe.rules.content.terms import (
    Ability,
    Bottom,
    Cube,
    Goal,
    MechAbility,
    Section,
    Structure,
    Thing,
    Track,
)
from tabletop.scythe.rules.position import NO_GOODS, Cause, Goods


class Claimed(Event, frozen=True):
    """A bid in the auction."""

    seat: int
    faction: FactionId
    price: int
    outbid: int | None = None
    """The seat that held the pair until now."""


class PairWon(Revelation, frozen=True):
    """The auction is over, and the seat's cards are dealt."""

    seat: int
    faction: FactionId
    mat: MatId
    price: int


class TurnBegan(Event, frozen=True):
    seat: int
    round: int


class Chose(Event, frozen=True):
    seat: int
    section: Section


class Began(Event, frozen=True):
    """The player has begun a bottom action of their mat."""

    seat: int
    bottom: Bottom


class Paid(Event, frozen=True):
    seat: int
    count: int
    thing: Thing
    at: Hex = NOWHERE


class Lost(Event, frozen=True):
    """The player has lost something as a penalty."""

    seat: int
    count: int
    thing: Track


class Gained(Event, frozen=True):
    seat: int
    count: int
    thing: Thing
    at: Hex = NOWHERE
    cause: Cause = ""


class Gave(Event, frozen=True):
    seat: int
    receiver: int
    coins: int


class Drew(Revelation, frozen=True):
    """For one player alone: the combat cards that they gained."""

    cards: tuple[int, ...]


class Discarded(Revelation, frozen=True):
    seat: int
    card: int


class Moved(Event, frozen=True):
    seat: int
    unit: int
    origin: Hex
    to: Hex
    workers: int = 0
    goods: Goods = NO_GOODS


class SentHome(Event, frozen=True):
    seat: int
    at: Hex
    units: tuple[int, ...]


class Retreated(Event, frozen=True):
    """A beaten fighter that could choose where to go."""

    seat: int
    unit: int
    to: Hex
    workers: int


class TurnedBack(Event, frozen=True):
    """An attacker whose combat the end of the game has cut short."""

    seat: int
    unit: int
    to: Hex


class Upgraded(Event, frozen=True):
    seat: int
    cube: Cube
    bottom: Bottom


class Deployed(Event, frozen=True):
    seat: int
    ability: MechAbility
    at: Hex


class Built(Event, frozen=True):
    seat: int
    structure: Structure
    at: Hex


class Enlisted(Event, frozen=True):
    seat: int
    recruit: Bottom
    bonus: Track


class FlagPlanted(Event, frozen=True):
    seat: int
    at: Hex


class TrapLaid(Event, frozen=True):
    seat: int
    at: Hex


class TrapChosen(Event, frozen=True):
    """For Togawa alone: the penalty of the trap that it has just laid."""

    at: Hex
    penalty: Track


class TrapSprung(Revelation, frozen=True):
    """`seat` is the victim. What it loses follows as `Lost` or `Discarded`."""

    seat: int
    owner: int
    at: Hex
    penalty: Track


class TrapRearmed(Event, frozen=True):
    seat: int
    at: Hex


class Attacked(Event, frozen=True):
    seat: int
    defender: int
    at: Hex


class AbilityUsed(Event, frozen=True):
    seat: int
    ability: Ability


class Stole(Revelation, frozen=True):
    """For the two sides alone: the card that Scout took."""

    seat: int
    card: int


class Committed(Event, frozen=True):
    seat: int


class Fought(Revelation, frozen=True):
    at: Hex
    sides: tuple[int, int]
    """The attacker and the defender."""
    bids: tuple[Bid, Bid]
    winner: int


class Met(Revelation, frozen=True):
    seat: int
    encounter: int
    at: Hex


class Answered(Event, frozen=True):
    seat: int
    encounter: int
    option: int


class SawPile(Revelation, frozen=True):
    """For one player alone: the factory cards that were left."""

    factory_cards: tuple[int, ...]


class Kept(Revelation, frozen=True):
    seat: int
    factory_card: int


class Revealed(Revelation, frozen=True):
    seat: int
    objective: int


class StarPlaced(Event, frozen=True):
    seat: int
    goal: Goal
    stars: int


class GameEnded(Event, frozen=True):
    winners: tuple[int, ...]
    scores: tuple[int, ...]


EVENTS = (
    TurnBegan, Chose, Began, Paid, Lost, Gained, Drew, Discarded, Moved, SentHome, Retreated, TurnedBack,
    Upgraded, Deployed, Built, Enlisted, Attacked, AbilityUsed, Stole, Committed, Fought,
    Met, Answered, SawPile, Kept, Revealed, StarPlaced, GameEnded,
    FlagPlanted, TrapLaid, TrapChosen, TrapSprung, TrapRearmed,
    Claimed, PairWon, Gave,
)  # fmt: skip
