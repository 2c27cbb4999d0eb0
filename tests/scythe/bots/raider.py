"""A test opponent that rushes out mechs, arms itself, and attacks or robs what it can. Normal plays the rest."""

from tabletop.scythe.bots import BOTS, routes
from tabletop.scythe.bots.search import trips
from tabletop.scythe.bots.search.lines import line_from
from tabletop.scythe.rules.actions import Bid, Choose, Deploy, Gain, Use
from tabletop.scythe.rules.content.terms import FIGHTERS
from tabletop.scythe.rules.play import bottom_row, combat
from tabletop.scythe.rules.position import NO_GOODS
from tabletop.scythe.rules.queries import control

RUSHED_MECHS, ARMED = 2, 4


def decide(view, seed):
    if view.position.tasks[0].kind == "bid":
        return max(combat.bids(line_from(view).play, _as_asked(view)), key=Bid.total)
    line = line_from(view)
    wished = (action for action in _wishes(line) if action in line.choices)
    return next(wished, None) or BOTS["normal"](view, seed)


def _as_asked(view):
    task = view.position.tasks[0]
    return type(task)(task.kind, view.seat)


def _wishes(line):
    position, seat, asked = line.position, line.seat, line.asked()
    player = position.players[seat]
    if asked in ("section", "top", "move") and (raid := _best_raid(line)):
        yield raid
    if player.mechs() < RUSHED_MECHS:
        top = next(part.top for part in position.mat_of(player).sections if part.bottom == "deploy")
        yield Choose("trade" if bottom_row.shortfall(position, seat, "deploy") else top)
        yield from (Use("resources"), Use("deploy"))
        yield from (way for way in line.choices if type(way) is Gain and way.resource == "metal")
        first = "speed" if player.mechs() else position.level.factions[player.faction].mechs[0]
        yield from (way for way in line.choices if type(way) is Deploy and way.ability == first)
    elif player.power < ARMED:
        yield from (Choose("bolster"), Use("power"))
    elif asked == "move" and not position.moved:
        yield _towards_a_rival(line)


def _best_raid(line):
    """The first action on the way to the richest hex that can be taken."""
    way_in = [action for action in (Choose("move"), Use("move")) if action in line.choices]
    if line.asked() != "move":
        after = line.then(way_in[0]) if way_in else line
        return way_in[0] if way_in and after.asked() in ("top", "move") and _best_raid(after) else None
    ways = trips.Ways(line)
    raids = [route for route in ways.plain() if route.unit in FIGHTERS and route.path[-1] in ways.rivals]
    raids = [route for route in raids if not any(route.riders) and _spoils(line, route) > 0]
    if not raids:
        return None
    return trips.travelled(line, max(raids, key=lambda route: _spoils(line, route))).actions[len(line.actions)]


def _spoils(line, route):
    position, at = line.position, route.path[-1]
    player, rival = position.players[line.seat], position.players[control.rival_at(position, line.seat, at)]
    loot = sum(position.goods.get(at, NO_GOODS))
    if at not in rival.fighters():
        return loot - rival.workers_at(at) + 0.5 if loot else 0
    own = min(7, player.power) + sum(line.play.secrets.hands[line.seat][-1:])
    return 5 + loot if own >= min(7, rival.power) + 3 * min(rival.cards, rival.fighters().count(at)) else 0


def _towards_a_rival(line):
    position, ways = line.position, trips.Ways(line)
    prey = [routes.distances_to(position, line.seat, hex) for hex in sorted(ways.rivals & position.goods.keys())]
    steps = [route for route in ways.plain() if route.unit in FIGHTERS and route.path[-1] not in ways.contested]
    if not prey or not steps:
        return None
    best = min(steps, key=lambda route: min(far.get(route.path[-1], 9) for far in prey))
    return trips.travelled(line, best).actions[0]
