"""All that lies open on the table.

Apart from `players` and `goods`, every field holds a value that is replaced rather than changed, so a copy is shallow.
"""

from typing import Literal

import msgspec

from tabletop.scythe.rules.content.cards import TileId
from tabletop.scythe.rules.content.hexes import NOWHERE, Hex
from tabletop.scythe.rules.content.levels import Level
from tabletop.scythe.rules.content.map import FactionId
from tabletop.scythe.rules.content.mats import Mat, MatId
from tabletop.scythe.rules.content.terms import (
    CHARACTER,
    COMBAT_STARS,
    LARGE_GAME,
    STRUCTURES,
    WORKERS,
    Ability,
    Bottom,
    Cube,
    Goal,
    HouseRule,
    Section,
    Structure,
    Thing,
    Track,
)

Goods = tuple[int, int, int, int]
"""Oil, metal, wood and food."""
NO_GOODS: Goods = (0, 0, 0, 0)
_FIGHTERS, _WORKERS = slice(WORKERS.start), slice(WORKERS.start, None)

Decision = Literal[
    "section", "top", "bottom", "end", "gain", "resources", "produce", "pay", "discard",
    "upgrade", "deploy", "build", "enlist", "move", "cargo",
    "fights", "artillery", "bid", "retreat", "encounter", "factory",
    "flag", "trap", "rearm", "ronin", "auction",
]  # fmt: skip
Chore = Literal["salute", "step", "opening", "rout", "spoils", "arrival", "stars", "spring"]
Cause = Literal["", "mat", "recruit", "factory"]


class Task(msgspec.Struct, frozen=True, omit_defaults=True):
    """Something that is still to happen in this turn: a seat's decision, or a chore that needs none."""

    kind: Literal[Decision, Chore]
    seat: int
    count: int = 0
    thing: Thing | None = None
    at: Hex = NOWHERE
    cause: Cause = ""
    unit: int = CHARACTER
    """The unit whose move has brought the offer of a flag, a trap or its re-arming."""


class Trip(msgspec.Struct, frozen=True):
    """One step of a unit, with its cargo."""

    unit: int
    start: Hex
    """Where the unit's whole move began."""
    origin: Hex
    to: Hex
    steps_left: int
    riders: tuple[int, ...] = ()
    goods: Goods = NO_GOODS


class Combat(msgspec.Struct, frozen=True):
    at: Hex
    defender: int
    committed: tuple[int, ...] = ()
    attacks: tuple[Trip, ...] = ()
    """How the attackers came, in case a sixth star ends the game before the bids."""


class Trap(msgspec.Struct, frozen=True):
    at: Hex
    armed: bool = True
    penalty: Track | None = None
    """None until the trap has been sprung: only Togawa knows it before that."""


class Auction(msgspec.Struct, frozen=True):
    bidders: tuple[int, ...]
    """The seats, in their order of bidding."""
    holders: tuple[int, ...] = ()
    """The seats that hold a pair. The auction is over when all do."""


class Player(msgspec.Struct):
    faction: FactionId
    mat: MatId
    home: Hex
    units: tuple[Hex, ...]
    """Where each unit is, by its number."""
    abilities: tuple[Ability, ...]
    """The faction's own, and those of the mechs that are out."""
    coins: int
    power: int
    popularity: int
    cards: int = 0
    objectives: int = 0
    structures: tuple[Hex, ...] = (NOWHERE,) * len(STRUCTURES)
    cubes: tuple[Cube, ...] = ()
    """The upgrade cubes that have left the top row."""
    discounts: tuple[Bottom, ...] = ()
    """The bottom action that each of those cubes went to."""
    recruits: tuple[Bottom, ...] = ()
    bonuses: tuple[Track, ...] = ()
    """The one-time bonus that each recruit covers."""
    stars: tuple[Goal, ...] = ()
    revealed: tuple[int, ...] = ()
    """Completed objectives."""
    section: Section | None = None
    factory_card: int | None = None
    flags: tuple[Hex, ...] = ()
    traps: tuple[Trap, ...] = ()
    """In the order in which they were laid."""
    price: int = 0
    """What was bid for this pair in the auction. It comes off the final score."""

    def workers(self) -> int:
        return len(WORKERS) - self.units[_WORKERS].count(NOWHERE)

    def workers_at(self, hex: Hex) -> int:
        return self.units[_WORKERS].count(hex)

    def fighters(self) -> tuple[Hex, ...]:
        return self.units[_FIGHTERS]

    def mechs(self) -> int:
        return len(self.abilities) - 1

    def has_combat_star_left(self) -> bool:
        return "dominate" in self.abilities or self.stars.count("combat") < COMBAT_STARS

    def built(self) -> list[Hex]:
        return [hex for hex in self.structures if hex != NOWHERE]

    def site_of(self, structure: Structure) -> Hex:
        return self.structures[STRUCTURES.index(structure)]

    def trap_at(self, hex: Hex) -> Trap | None:
        for trap in self.traps:
            if trap.at == hex:
                return trap
        return None

    def place(self, units: tuple[int, ...], hex: Hex) -> None:
        places = list(self.units)
        for unit in units:
            places[unit] = hex
        self.units = tuple(places)


class Position(msgspec.Struct):
    level: Level
    house_rules: tuple[HouseRule, ...]
    players: list[Player]
    order: tuple[int, ...]
    """The seats, clockwise from the first to play."""
    tile: TileId
    tokens: tuple[Hex, ...]
    """The encounters that nobody has had yet."""
    goods: dict[Hex, Goods] = {}
    """The resources on each hex that holds any."""
    discards: tuple[int, ...] = ()
    turn: int = 0
    """The turn's number, counted over all players from 0."""
    active: int = 0
    tasks: tuple[Task, ...] = ()
    """What is left of the turn. The first task is the decision that the game waits for; at its end there are none."""
    auction: Auction | None = None
    """It stays once it is over, and marks a tournament game."""

    # What this turn has used up or begun.
    moved: tuple[int, ...] = ()
    trip: Trip | None = None
    """The step being loaded, or the last one while its unit may go on."""
    attacks: tuple[Trip, ...] = ()
    combat: Combat | None = None
    encounter: int | None = None
    answered: tuple[int, ...] = ()
    produced: tuple[Hex, ...] = ()
    coerced: bool = False
    routed: int = 0
    """Rival workers that the active player has sent home."""
    crossed: bool = False
    """Whether Toka has taken a fighter over a river."""

    def copy(self) -> "Position":
        twin: Position = self.__copy__()  # type: ignore[attr-defined]
        twin.players = [player.__copy__() for player in self.players]  # type: ignore[attr-defined]
        twin.goods = self.goods.copy()
        return twin

    def round(self) -> int:
        return self.turn // len(self.order) + 1

    def is_large(self) -> bool:
        """Whether the rules for six or seven players apply."""
        return len(self.players) >= LARGE_GAME

    def mat_of(self, player: Player) -> Mat:
        return self.level.mats[player.mat]

    def cost_of(self, player: Player, bottom: Bottom) -> int:
        return self.level.mats[player.mat].section_with[bottom].cost - player.discounts.count(bottom)

    def neighbours(self, seat: int) -> tuple[int, ...]:
        """The next to play, then the one before. With two players they are the same, and count once."""
        place = self.order.index(seat)
        left, right = self.order[(place + 1) % len(self.order)], self.order[place - 1]
        return (left,) if left == right else (left, right)

    def add_goods(self, hex: Hex, goods: Goods, sign: int = 1) -> None:
        oil, metal, wood, food = self.goods.get(hex, NO_GOODS)
        pile = oil + sign * goods[0], metal + sign * goods[1], wood + sign * goods[2], food + sign * goods[3]
        if pile == NO_GOODS:
            self.goods.pop(hex, None)
        else:
            self.goods[hex] = pile


def goods_of(resource: str, count: int) -> Goods:
    return (
        count * (resource == "oil"),
        count * (resource == "metal"),
        count * (resource == "wood"),
        count * (resource == "food"),
    )
