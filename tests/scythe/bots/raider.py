"""A test opponent that rushes out mechs, arms itself, and attacks or robs whenever it can.

A short search plays the rest, so that it has an economy to fight from.
"""

from tabletop.scythe.bots.search import planning, replies, trips
from tabletop.scythe.bots.search.lines import line_from
from tabletop.scythe.rules.actions import Bid, Choose, Gain, Use
from tabletop.scythe.rules.content.terms import FIGHTERS
from tabletop.scythe.rules.play import bottom_row, combat
from tabletop.scythe.rules.position import NO_GOODS
from tabletop.scythe.rules.queries import control

RUSHED_MECHS, ARMED = 2, 3


def decide(view, seed):
    if view.position.tasks[0].kind == "bid":
        return max(combat.bids(line_from(view).play, _as_asked(view)), key=Bid.total)
    line = line_from(view)
    wished = (action for action in _wishes(line) if action in line.choices)
    return next(wished, None) or planning.plans(line, replies.BRIEF)[0].line.actions[0]


def _as_asked(view):
    task = view.position.tasks[0]
    return type(task)(task.kind, view.seat)


def _wishes(line):
    position, seat, asked = line.position, line.seat, line.asked()
    player = position.players[seat]
    if asked in ("section", "top", "move") and (raid := _best_raid(line)):
        yield raid
    if player.mechs() < RUSHED_MECHS:
        lacking = bottom_row.shortfall(position, seat, "deploy")
        top = next(part.top for part in position.mat_of(player).sections if part.bottom == "deploy")
        if lacking <= 2 and (player.coins or not lacking):
            yield Choose("trade" if lacking else top)
            yield from [Use("resources")] * bool(lacking)
        yield Use("deploy")
        yield from (way for way in line.choices if type(way) is Gain and way.resource == "metal")
    elif player.power < ARMED and player.coins:
        yield from (Choose("bolster"), Use("power"))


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
        return loot - rival.workers_at(at)
    own = min(7, player.power) + sum(line.play.secrets.hands[line.seat][-1:])
    prize = 5 * ("dominate" in player.abilities or player.stars.count("combat") < 2) + loot
    return prize if own >= min(7, rival.power) + 3 * min(rival.cards, rival.fighters().count(at)) else 0
