"""Who holds what on the map."""

from tabletop.scythe.rules.content.hexes import NOWHERE, Hex
from tabletop.scythe.rules.content.terms import WORKERS
from tabletop.scythe.rules.position import Goods, Position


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


def territories(position: Position, seat: int) -> set[Hex]:
    """What the player controls. A territory where a combat is waiting is still the defender's."""
    player = position.players[seat]
    held = position.level.map.territories.intersection(player.units)
    # Only an attacker ever shares a territory without holding it.
    if seat == position.active and (position.attacks or position.combat):
        held -= rival_hexes(position, seat)
    for site in player.structures:
        if site != NOWHERE and site not in held and rival_at(position, seat, site) is None:
            held.add(site)
    return held


def controlled(position: Position, seat: int) -> list[Hex]:
    """The player's territories, in reading order."""
    return sorted(territories(position, seat))


def controller(position: Position, hex: Hex) -> int | None:
    return next((seat for seat in position.order if hex in territories(position, seat)), None)


def worked(position: Position, seat: int) -> list[Hex]:
    """The territories where the player has a worker, in reading order."""
    return sorted(position.level.map.territories.intersection(position.players[seat].units[WORKERS.start :]))


def piles(position: Position, seat: int) -> dict[Hex, Goods]:
    """What the player may spend, by territory."""
    return {hex: position.goods[hex] for hex in sorted(territories(position, seat).intersection(position.goods))}


def stock(position: Position, seat: int) -> Goods:
    oil = metal = wood = food = 0
    for hex in territories(position, seat):
        if pile := position.goods.get(hex):
            oil, metal, wood, food = oil + pile[0], metal + pile[1], wood + pile[2], food + pile[3]
    return oil, metal, wood, food
