"""Where one step can take a unit."""

from itertools import filterfalse

from tabletop.scythe.rules.content.hexes import NOWHERE, Hex
from tabletop.scythe.rules.content.terms import WORKERS
from tabletop.scythe.rules.position import Player, Position
from tabletop.scythe.rules.queries.control import territories


def steps_of(player: Player, unit: int, by_factory_card: bool) -> int:
    return 1 + by_factory_card + (unit not in WORKERS and "speed" in player.abilities)


def on_foot(position: Position, seat: int, origin: Hex, rivals: set[Hex]) -> list[Hex]:
    """Where a worker can step, in reading order. `rivals` is where other players have units."""
    board, player = position.level.map, position.players[seat]
    if origin in rivals or origin in board.lakes:
        return []
    found = board.by_land[origin]
    if "swim" in player.abilities:
        found += board.over_river[origin]
    if origin in (network := _underground(position, player)):
        found = tuple({*found, *network} - {origin})
    return sorted(filterfalse(rivals.__contains__, found))


def under_arms(position: Position, seat: int, origin: Hex) -> list[Hex]:
    """Where the character or a mech can step, in reading order."""
    board, player = position.level.map, position.players[seat]
    abilities, terrain = player.abilities, board.terrain
    found, network = set(board.by_land[origin]), _underground(position, player)
    if "riverwalk" in abilities:
        onto = position.level.factions[player.faction].riverwalk
        found.update(hex for hex in board.over_river[origin] if terrain[hex] in onto)
    if "burrow" in abilities:
        found.update(hex for hex in board.over_river[origin] if origin in network or hex in network)
    if "toka" in abilities and not position.crossed:
        found.update(board.over_river[origin])
    if "rally" in abilities:
        found.update(player.flags, board.territories.intersection(player.units[WORKERS.start :]))
    if "shinobi" in abilities:
        found.update(trap.at for trap in player.traps)
    if "seaworthy" in abilities or "submerge" in abilities or "suiton" in abilities:
        found.update(board.shores[origin])
    if "submerge" in abilities and origin in board.lakes:
        found.update(board.lakes)
    if "wayfare" in abilities and position.is_large():
        found.update(set(board.farms).difference(*[other.units for other in position.players]))
    elif "wayfare" in abilities:
        taken = [other.home for other in position.players if other is not player]
        found.update(base for base in board.bases if base not in taken)
    if "township" in abilities and terrain.get(origin) in ("village", "factory"):
        found.update(territories(position, seat).intersection(board.all_of("village")))
        found.add(board.factory)
    if "underpass" in abilities and (origin in network or terrain.get(origin) == "mountain"):
        found.update(territories(position, seat).intersection(board.all_of("mountain")))
        found.update(network)
    if origin in network:
        found.update(network)
    found.discard(origin)
    return sorted(found)


def needs_toka(position: Position, seat: int, origin: Hex, to: Hex) -> bool:
    """Whether this step of a fighter uses up the turn's one river crossing. A tunnel or a jump spares it."""
    player = position.players[seat]
    if "toka" not in player.abilities or to not in position.level.map.over_river[origin]:
        return False
    network = _underground(position, player)
    jumps = "shinobi" in player.abilities and player.trap_at(to) is not None
    return not jumps and not (origin in network and to in network)


def _underground(position: Position, player: Player) -> tuple[Hex, ...]:
    mine, tunnels = player.site_of("mine"), position.level.map.tunnels
    return tunnels if mine == NOWHERE else (*tunnels, mine)
