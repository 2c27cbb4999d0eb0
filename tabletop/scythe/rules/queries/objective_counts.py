"""What objectives count."""

from collections.abc import Callable

from tabletop.scythe.rules.content.cards import Measure
from tabletop.scythe.rules.content.map import Terrain
from tabletop.scythe.rules.content.terms import CHARACTER
from tabletop.scythe.rules.position import Player, Position
from tabletop.scythe.rules.queries.control import piles, stock, territories

Count = Callable[[Position, int], int]


def measure(position: Position, seat: int, what: Measure) -> int:
    if of_player := _OF_THE_PLAYER.get(what):
        return of_player(position.players[seat])
    return _OF_THE_TABLE[what](position, seat)


def _held(terrain: Terrain) -> Count:
    return lambda position, seat: len(territories(position, seat).intersection(position.level.map.all_of(terrain)))


def _tunnels(position: Position, seat: int) -> int:
    return len(territories(position, seat).intersection(position.level.map.tunnels))


def _around_factory(position: Position, seat: int) -> int:
    board = position.level.map
    return len(territories(position, seat).intersection(board.beside[board.factory]))


def _around_lake(position: Position, seat: int) -> int:
    board, own = position.level.map, territories(position, seat)
    return max([len(own.intersection(board.beside[lake])) for lake in board.lakes], default=0)


def _power_behind(position: Position, seat: int) -> int:
    return max([other.power for other in position.players]) - position.players[seat].power


def _pieces_together(position: Position, seat: int) -> int:
    player = position.players[seat]
    return max(map((player.units + player.structures).count, territories(position, seat)), default=0)


def _mixed_pile(position: Position, seat: int) -> int:
    return max([sum(pile) for pile in piles(position, seat).values() if all(pile)], default=0)


def _escorted_pile(position: Position, seat: int) -> int:
    player = position.players[seat]
    at = player.units[CHARACTER]
    escorted = player.fighters().count(at) == 2 and player.workers_at(at) == 1
    return sum(piles(position, seat).get(at, ())) if escorted else 0


_OF_THE_PLAYER: dict[Measure, Callable[[Player], int]] = {
    "coins": lambda player: player.coins,
    "power": lambda player: player.power,
    "popularity": lambda player: player.popularity,
    "cards": lambda player: player.cards,
    "factory-cards": lambda player: int(player.factory_card is not None),
    "combat-stars": lambda player: player.stars.count("combat"),
    "upgrades": lambda player: len(player.cubes),
    "mechs": Player.mechs,
    "structures": lambda player: len(player.built()),
    "recruits": lambda player: len(player.recruits),
    "workers": Player.workers,
    "workers-off-recruits": lambda player: abs(player.workers() - len(player.recruits)),
}
_OF_THE_TABLE: dict[Measure, Count] = {
    "mountains": _held("mountain"),
    "farms": _held("farm"),
    "tundras": _held("tundra"),
    "forests": _held("forest"),
    "villages": _held("village"),
    "factory": _held("factory"),
    "tunnels": _tunnels,
    "around-factory": _around_factory,
    "around-lake": _around_lake,
    "power-behind": _power_behind,
    "workers-routed": lambda position, seat: position.routed if seat == position.active else 0,
    "pieces-together": _pieces_together,
    "kinds-of-resource": lambda position, seat: sum(map(bool, stock(position, seat))),
    "of-one-resource": lambda position, seat: max(stock(position, seat)),
    "mixed-pile": _mixed_pile,
    "escorted-pile": _escorted_pile,
}
