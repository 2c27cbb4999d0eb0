"""Encounters, factory cards, objectives and bonus tiles, as their files give them."""

from typing import Annotated, Generic, Literal, TypeVar

import msgspec

from tabletop.scythe.rules.content.terms import Thing, Track

T = TypeVar("T")
Count = Annotated[int, msgspec.Meta(ge=1, le=8)]
CardId = Annotated[int, msgspec.Meta(ge=1, le=999)]
Cost = dict[Track, Count]
Gain = Annotated[dict[Thing, Count], msgspec.Meta(min_length=1)]

Measure = Literal[
    "mountains", "farms", "tundras", "forests", "villages", "tunnels", "factory", "around-factory", "around-lake",
    "coins", "power", "popularity", "cards", "power-behind", "factory-cards", "combat-stars",
    "upgrades", "mechs", "structures", "recruits", "workers", "workers-off-recruits", "workers-routed",
    "pieces-together", "kinds-of-resource", "of-one-resource", "mixed-pile", "escorted-pile",
]  # fmt: skip
TileId = Literal["near-tunnels", "near-lakes", "near-encounters", "on-tunnels", "in-a-line", "on-farms-or-tundras"]


class Offer(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    text: str
    gain: Gain
    cost: Cost = {}


class Encounter(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    id: CardId
    title: str
    scene: str
    options: tuple[Offer, Offer, Offer]


class FactoryCard(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    id: CardId
    title: str
    cost: Cost
    gains: Annotated[tuple[Gain, ...], msgspec.Meta(min_length=1, max_length=2)]


class Need(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    count: Measure
    at_least: int = 0
    at_most: int | None = None

    def is_met_by(self, found: int) -> bool:
        return found >= self.at_least and (self.at_most is None or found <= self.at_most)


class Objective(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    id: CardId
    title: str
    text: str
    needs: Annotated[tuple[Need, ...], msgspec.Meta(min_length=1)]
    end_of_turn: bool = False


class BonusTile(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    id: TileId
    title: str
    counts: str
    coins: Annotated[tuple[Annotated[int, msgspec.Meta(ge=0)], ...], msgspec.Meta(min_length=1)]


class Deck(msgspec.Struct, Generic[T], frozen=True, forbid_unknown_fields=True):
    cards: tuple[T, ...]


class TilesFile(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    tiles: Annotated[tuple[BonusTile, ...], msgspec.Meta(min_length=1)]
