"""Who holds what on the map."""

from tabletop.scythe.rules.content.hexes import NOWHERE, Hex
from tabletop.scythe.rules.content.terms import WORKERS
from tabletop.scythe.rules.position import NO_GOODS, Goods, Position


def rival_hexes(position: Position, seat: int) -> set[Hex]:
    """Wherever another player has a unit."""
    found: set[Hex] = set()
    for other, player in enumerate(position.players):
        if other != seat:
            found.update(player.units)
    found.discard(NOWHERE)
    return found


def rival_at(position: Position, seat: int, hex: Hex) -> int | None:
    for other, player in enumerate(position.players):
        if other != seat and hex in player.units:
            return other
    return None


def controlled(position: Position, seat: int) -> list[Hex]:
    """The player's territories, in reading order. One where a combat is waiting is still the defender's."""
    player, rivals = position.players[seat], rival_hexes(position, seat)
    held = set(player.structures) - rivals
    held.update(player.units)
    if seat == position.active:
        held -= rivals
    return sorted(held & position.level.map.terrain.keys())


def controller(position: Position, hex: Hex) -> int | None:
    return next((seat for seat in position.order if hex in controlled(position, seat)), None)


def worked(position: Position, seat: int) -> list[Hex]:
    """The territories where the player has a worker, in reading order."""
    return sorted(position.level.map.terrain.keys() & position.players[seat].units[WORKERS.start :])


def piles(position: Position, seat: int) -> dict[Hex, Goods]:
    """What the player may spend, by territory."""
    return {hex: position.goods[hex] for hex in controlled(position, seat) if hex in position.goods}


def stock(position: Position, seat: int) -> Goods:
    oil, metal, wood, food = map(sum, zip(NO_GOODS, *piles(position, seat).values(), strict=True))
    return oil, metal, wood, food
