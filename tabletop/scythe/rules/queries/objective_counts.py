"""What objectives count."""

from collections.abc import Collection

from tabletop.scythe.rules.content.cards import Measure
from tabletop.scythe.rules.content.hexes import Hex
from tabletop.scythe.rules.content.terms import CHARACTER
from tabletop.scythe.rules.position import Position
from tabletop.scythe.rules.queries.control import controlled, piles, stock


def measure(position: Position, seat: int, what: Measure) -> int:
    player, board = position.players[seat], position.level.map

    def held(hexes: Collection[Hex]) -> int:
        return sum(hex in hexes for hex in controlled(position, seat))

    match what:
        case "coins" | "power" | "popularity" | "cards":
            return int(getattr(player, what))
        case "mountains" | "farms" | "tundras" | "forests" | "villages":
            return sum(board.terrain[hex] + "s" == what for hex in controlled(position, seat))
        case "tunnels":
            return held(board.tunnels)
        case "factory":
            return held([board.factory])
        case "around-factory":
            return held(board.beside[board.factory])
        case "around-lake":
            own = set(controlled(position, seat))
            return max((len(own.intersection(board.beside[lake])) for lake in board.lakes), default=0)
        case "power-behind":
            return max(other.power for other in position.players) - player.power
        case "factory-cards":
            return int(player.factory_card is not None)
        case "combat-stars":
            return player.stars.count("combat")
        case "upgrades":
            return len(player.cubes)
        case "mechs":
            return player.mechs()
        case "structures":
            return len(player.built())
        case "recruits":
            return len(player.recruits)
        case "workers":
            return player.workers()
        case "workers-off-recruits":
            return abs(player.workers() - len(player.recruits))
        case "workers-routed":
            return position.routed if seat == position.active else 0
        case "pieces-together":
            return max(map((player.units + player.structures).count, controlled(position, seat)), default=0)
        case "kinds-of-resource":
            return sum(count > 0 for count in stock(position, seat))
        case "of-one-resource":
            return max(stock(position, seat))
        case "mixed-pile":
            return max((sum(pile) for pile in piles(position, seat).values() if all(pile)), default=0)
        case "escorted-pile":
            at = player.units[CHARACTER]
            escorted = player.fighters().count(at) == 2 and player.workers_at(at) == 1
            return sum(piles(position, seat).get(at, ())) if escorted else 0
