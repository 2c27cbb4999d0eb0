"""A search through the ways in which one turn can be played, by the real rules.

Every top and bottom action is tried. A Move has too many forms for that, so the caller says which territories matter,
and every way onto or through those is tried, with each of the units that may move.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import dataclass, field

from tabletop.scythe.bots.search.lines import Line
from tabletop.scythe.bots.search.trips import Route, Ways
from tabletop.scythe.rules.actions import SKIP, Action, Bid, Build, Carry, Enlist, Gain, Move, Onward, Produce
from tabletop.scythe.rules.content.hexes import Hex
from tabletop.scythe.rules.content.terms import MECHS, MOST_DIAL, PAID_IN, PIECES, WORKERS, Bottom
from tabletop.scythe.rules.play import combat
from tabletop.scythe.rules.position import Position
from tabletop.scythe.rules.queries import legal_steps


@dataclass
class TurnSearch:
    goals: Callable[[Line], Collection[Hex]]
    """The territories that matter at a decision of a Move."""
    winning_bid: Callable[[Line], Bid | None]
    """None gives up the line."""
    most_units: int = 3
    _seen: set[object] = field(default_factory=set)

    def endings(self, line: Line) -> Iterator[Line]:
        """Lines that reach the end of the turn or of the game. One that meets an unseen card is given up."""
        if not line.position.tasks or line.stop == "end":
            yield line
        elif line.stop == "bid" and (bid := self.winning_bid(line)):
            yield from self.endings(after_combat(line, bid, is_won=True))
        elif line.asked() == "move":
            yield from self._moves(line)
        elif line.asked():
            for action in _worth_trying(line):
                yield from self.endings(_after(line, action))

    def _moves(self, line: Line) -> Iterator[Line]:
        position = line.position
        fighters = position.players[line.seat].fighters()
        workers = sorted(position.players[line.seat].units[WORKERS.start :])
        key = position.tasks, fighters, *workers, frozenset(position.moved), frozenset(position.goods.items())
        if key in self._seen:
            return
        self._seen.add(key)
        yield from self.endings(_after(line, SKIP))
        if len(position.moved) < self.most_units and (goals := self.goals(line)):
            for route in _routes(line, goals):
                if after := _travelled(line, route):
                    yield from self.endings(after)


def after_combat(line: Line, bid: Bid, is_won: bool) -> Line:
    """The defender spends nothing, which is the worst that it can do to the attacker's plans."""
    after = line.copy()
    position = after.position
    assert position.combat
    position.tasks, defender = position.tasks[1:], position.combat.defender
    combat.settle(after.play, {line.seat: bid, defender: Bid(0)}, line.seat if is_won else defender)
    after.actions += (bid,)
    after.play_on()
    return after


def bottom_of(position: Position, seat: int) -> Bottom | None:
    """The bottom action of the chosen section. A factory card has none."""
    player = position.players[seat]
    return position.mat_of(player).under(player.section).bottom if player.section not in (None, "factory") else None


def _after(line: Line, action: Action) -> Line:
    after = line.copy()
    after.take(action)
    return after


def _worth_trying(line: Line) -> Sequence[Action]:
    """Leaves out choices that differ in nothing that a star depends on."""
    position, choices, task = line.position, line.choices, line.position.tasks[0]
    last = line.actions[-1] if line.actions else None
    match task.kind:
        case "artillery" if task.seat != line.seat:
            own, foe = position.players[task.seat].power, position.players[line.seat].power
            pays = _dial(foe) - _dial(foe - 2) > _dial(own) - _dial(own - 1)
            return choices[:1] if pays else [SKIP]
        case "artillery" | "fights":
            return choices
        case "resources":
            bottom = bottom_of(position, line.seat)
            return [way for way in choices if type(way) is Gain and way.resource == PAID_IN[bottom or "build"]][:1]
        case "produce":
            ways = line.options()
            later = [way for way in ways if type(way) is Produce and (type(last) is not Produce or way.at > last.at)]
            return [*later, SKIP]
        case "enlist":
            return [way for way in choices if type(way) is Enlist]
        # A factory card's Move comes after these, and may use the new mech or Mine.
        case "deploy" if bottom_of(position, line.seat) is None:
            return choices[:-1]
        case "build" if bottom_of(position, line.seat) is None:
            return [way for way in choices if way is choices[0] or (type(way) is Build and way.structure == "mine")]
        case "upgrade" | "deploy" | "build" | "flag" | "trap":
            return choices[:1]
    return line.options()


def _dial(power: int) -> int:
    return max(0, min(MOST_DIAL, power))


def _routes(line: Line, goals: Collection[Hex]) -> Iterator[Route]:
    ways, position = Ways(line), line.position
    for unit, most in ways.left.items():
        if position.trip and unit == position.trip.unit:
            continue
        paths: list[tuple[Hex, ...]] = [(ways.player.units[unit],)]
        met = set[tuple[Hex, ...]]()
        # One worker is all that a site or People's Army needs, and it may be picked up on the way.
        may_carry = unit in MECHS and (ways.player.workers_at(paths[0][0]) or "peoples-army" in ways.player.abilities)
        for path in paths:
            if len(path) > most or (len(path) > 1 and path[-1] in ways.contested):
                continue
            for to in _steps(ways, unit, path[-1]):
                paths.append((*path, to))
                # What lies on the way is picked up, so two ways to one goal differ by the goals that they cross.
                if to in goals and (key := (to, *(hex for hex in path[1:] if hex in goals))) not in met:
                    met.add(key)
                    yield from (Route(unit, paths[-1], (riders,) * len(path)) for riders in range(1 + bool(may_carry)))


def _steps(ways: Ways, unit: int, origin: Hex) -> list[Hex]:
    if unit in WORKERS:
        return legal_steps.on_foot(ways.position, ways.seat, origin, ways.rivals)
    return legal_steps.under_arms(ways.position, ways.seat, origin)


def _travelled(start: Line, route: Route) -> Line | None:
    line = start.copy()
    for index, (origin, to, riders) in enumerate(zip(route.path, route.path[1:], route.riders, strict=False)):
        step = Onward(to) if index else Move(PIECES[route.unit], origin, to)
        if line.asked() != "move" or step not in line.choices:
            return None
        line.take(step)
        while line.asked() == "cargo":
            load = Carry(riders, "workers")
            line.take(load if load in line.choices else line.options()[0])
    return line
