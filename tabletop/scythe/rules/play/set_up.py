"""Dealing a game."""

from collections.abc import Iterator, Sequence
from itertools import permutations, product
from typing import Any, TypeVar

from tabletop.core.errors import BadOption
from tabletop.core.i18n import _
from tabletop.scythe.rules.content import names
from tabletop.scythe.rules.content.hexes import NOWHERE
from tabletop.scythe.rules.content.levels import Level
from tabletop.scythe.rules.content.map import FactionId
from tabletop.scythe.rules.content.mats import BASE_FACTIONS, BASE_MATS, FACTION_IDS, MAT_IDS, MatId
from tabletop.scythe.rules.content.terms import COMBAT_DECK, MECHS, WORKERS
from tabletop.scythe.rules.options import RANDOM
from tabletop.scythe.rules.play import auction, turn
from tabletop.scythe.rules.play.dealing import deal_cards, shuffled
from tabletop.scythe.rules.play.play_context import Play, Secrets
from tabletop.scythe.rules.position import Player, Position

T = TypeVar("T")
Deals = Iterator[tuple[tuple[FactionId, ...], tuple[MatId, ...]]]
# Where any deal is free of banned pairs, at least one draw in four is.
_DRAWS = 200


def lay_out(level: Level, seed: int, options: dict[str, Any]) -> Play:
    players = [_player(level, faction, mat) for faction, mat in deal(level, seed, options)]
    seats = range(len(players))
    clockwise = sorted(seats, key=lambda seat: level.map.bases.index(players[seat].home))
    first = clockwise.index(min(seats, key=lambda seat: level.mats[players[seat].mat].rank()))
    position = Position(
        level,
        tuple(options["house_rules"]),
        players,
        order=(*clockwise[first:], *clockwise[:first]),
        tile=shuffled(level.tiles.values(), seed, "bonus tiles")[0].id,
        tokens=level.map.encounters,
    )
    secrets = Secrets(
        deck=COMBAT_DECK,
        hands=((),) * len(players),
        objectives=((),) * len(players),
        factory_pile=tuple(sorted(shuffled(level.factory_cards, seed, "factory cards")[: len(players) + 1])),
        encounters=tuple(shuffled(level.encounters, seed, "encounters")),
    )
    play = Play(position, secrets, seed)
    if options["auction"]:
        auction.begin(play)
    else:
        deal_cards(play)
        turn.begin(play)
    return play


def deal(level: Level, seed: int, options: dict[str, Any]) -> list[tuple[FactionId, MatId]]:
    """A faction and a mat for each seat, at random among the deals that fit the choices and hold no banned pair."""
    banned = () if "all-pairs" in options["house_rules"] else level.banned
    for dealt in (_drawn_deals if options["invaders"] else _base_deals)(level, seed, options):
        pairs = list(zip(*dealt, strict=True))
        if not any(pair in banned for pair in pairs):
            return pairs
    faction, mat = next(pair for pair in pairs if pair in banned)
    message = _(
        '{faction} with the {mat} mat is banned as too fast. Choose again, or use the house rule "{rule}" (all-pairs).'
    )
    raise BadOption(
        message.format(faction=names.FACTIONS[faction], mat=names.MATS[mat], rule=names.HOUSE_RULES["all-pairs"][0])
    )


def _base_deals(level: Level, seed: int, options: dict[str, Any]) -> Deals:
    """Every deal without the expansion, shuffled. A seed must go on dealing as it did in release 1.0."""
    factions = shuffled(_fitting(BASE_FACTIONS, options["factions"]), seed, "factions")
    mats = shuffled(_fitting(BASE_MATS, options["mats"]), seed, "mats")
    return product((_seated(level, dealt, options) for dealt in factions), mats)


def _drawn_deals(level: Level, seed: int, options: dict[str, Any]) -> Deals:
    """Seven factions and seven mats can be dealt in too many ways to list them."""
    for draw in range(_DRAWS):
        factions = _filled(FACTION_IDS, options["factions"], seed, f"factions {draw}")
        yield _seated(level, factions, options), _filled(MAT_IDS, options["mats"], seed, f"mats {draw}")


def _filled(kinds: Sequence[T], chosen: Sequence[Any], seed: int, stream: str) -> tuple[T, ...]:
    left = shuffled((kind for kind in kinds if kind not in chosen), seed, stream)
    return tuple(left.pop() if wish == RANDOM else wish for wish in chosen)


def _fitting(kinds: Sequence[T], chosen: Sequence[str]) -> list[tuple[T, ...]]:
    deals = permutations(kinds, len(chosen))
    return [dealt for dealt in deals if all(wish in (RANDOM, got) for wish, got in zip(chosen, dealt, strict=True))]


def _seated(level: Level, factions: tuple[FactionId, ...], options: dict[str, Any]) -> tuple[FactionId, ...]:
    """When nobody has chosen a faction they are dealt clockwise, so that the turns go round the seats in order."""
    if set(options["factions"]) != {RANDOM}:
        return factions
    ring = [faction for faction in level.map.homes if faction in factions]
    first = ring.index(factions[0])
    return (*ring[first:], *ring[:first])


def _player(level: Level, faction: FactionId, mat: MatId) -> Player:
    home = level.map.homes[faction]
    workers = level.map.by_land[home]
    return Player(
        faction,
        mat,
        home,
        units=(home, *[NOWHERE] * len(MECHS), *workers, *[NOWHERE] * (len(WORKERS) - len(workers))),
        abilities=(level.factions[faction].ability,),
        coins=level.mats[mat].coins,
        power=level.factions[faction].power,
        popularity=level.mats[mat].popularity,
    )
