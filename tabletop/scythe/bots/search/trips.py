"""The ways that one unit can move, and a quick picture of each one's result."""

from collections.abc import Iterator
from typing import NamedTuple

from tabletop.scythe.bots.search.lines import Line, takes_resources
from tabletop.scythe.rules.actions import Carry, Move, Onward
from tabletop.scythe.rules.content.hexes import NOWHERE, Hex
from tabletop.scythe.rules.content.terms import CHARACTER, MECHS, PIECES, WORKERS
from tabletop.scythe.rules.position import Position
from tabletop.scythe.rules.queries import control, legal_steps

EVERYONE = len(WORKERS)


class Route(NamedTuple):
    unit: int
    path: tuple[Hex, ...]
    """From where the unit stands."""
    riders: tuple[int, ...]
    """The most workers to take on each step."""


class Ways:
    """The routes that are open to the seat, at a decision of its Move."""

    def __init__(self, line: Line) -> None:
        position, self.seat = line.position, line.seat
        self.position, self.player = position, position.players[line.seat]
        self.rivals = control.rival_hexes(position, line.seat)
        traps = {trap.at for one in position.players if one is not self.player for trap in one.traps if trap.armed}
        self.contested = self.rivals | traps
        """Where an arrival does more than change places."""
        self._steps: dict[tuple[bool, Hex], list[Hex]] = {}
        task = position.tasks[0]
        fresh = {
            (PIECES[unit], hex): unit
            for unit, hex in reversed(list(enumerate(self.player.units)))
            if task.count and hex != NOWHERE and hex not in self.rivals and unit not in position.moved
        }
        self.left = {unit: legal_steps.steps_of(self.player, unit, task.cause == "factory") for unit in fresh.values()}
        """How many steps each unit has. Of those that are alike and together, one stands for all."""
        if position.trip:
            self.left[position.trip.unit] = position.trip.steps_left

    def plain(self) -> Iterator[Route]:
        """A shortest way to each place, with no workers and with all of them."""
        for unit, most in self.left.items():
            origin = self.player.units[unit]
            paths: list[tuple[Hex, ...]] = [(origin,)]
            seen, crew = {origin}, self._crew(unit, origin)
            for path in paths:
                for to in self._onward(unit, path) if len(path) <= most else ():
                    if to not in seen:
                        seen.add(to)
                        paths.append((*path, to))
                        yield from (Route(unit, (*path, to), (riders,) * len(path)) for riders in {0, crew})

    def variations(self, route: Route) -> Iterator[Route]:
        """A mech's other ways to the same place, and other numbers of workers to take or to leave on the way."""
        unit, (origin, *_between, goal) = route.unit, route.path
        if unit not in MECHS:
            return
        paths = [route.path] if len(route.path) != 3 else []
        if self.left[unit] > 1 and len(route.path) < 4:
            halfway = self._onward(unit, (origin,))
            paths += [(origin, via, goal) for via in halfway if goal in self._onward(unit, (origin, via))]
        crew = self._crew(unit, origin)
        for path in paths:
            before = len(path) - 2
            if before and self._crew(unit, path[-2]):
                yield Route(unit, path, (crew,) * before + (EVERYONE,))
            for riders in sorted({1, 2, crew // 2, crew - 1, crew} & set(range(1, crew + 1))):
                lasts = {riders, riders - 1, *((0, 1) if riders >= crew - 1 else ())} if before else {riders}
                yield from (Route(unit, path, (riders,) * before + (last,)) for last in sorted(lasts))

    def _crew(self, unit: int, hex: Hex) -> int:
        return self.player.workers_at(hex) if unit in MECHS else 0

    def _onward(self, unit: int, path: tuple[Hex, ...]) -> list[Hex]:
        at, position, seat = path[-1], self.position, self.seat
        if len(path) > 1 and (at in self.contested or (unit == CHARACTER and at in position.tokens)):
            return []
        if (key := (unit in WORKERS, at)) not in self._steps:
            self._steps[key] = (
                legal_steps.on_foot(position, seat, at, self.rivals)
                if unit in WORKERS
                else legal_steps.under_arms(position, seat, at)
            )
        if unit not in WORKERS and len(path) > 1 and legal_steps.needs_toka(position, seat, path[-2], at):
            return [to for to in self._steps[key] if not legal_steps.needs_toka(position, seat, at, to)]
        return self._steps[key]


def sketch(start: Position, seat: int, route: Route) -> Position:
    """The pieces after a route that meets nobody. It is many times quicker than `travelled`."""
    position = start.copy()
    player = position.players[seat]
    units = list(player.units)
    for origin, to, most in zip(route.path, route.path[1:], route.riders, strict=False):
        riders = [unit for unit in WORKERS if units[unit] == origin][-most:] if most else []
        for unit in (route.unit, *riders):
            units[unit] = to
        if origin in position.goods and takes_resources(units.count(origin), len(riders), attacks=False):
            position.add_goods(to, position.goods.pop(origin))
    player.units = tuple(units)
    return position


def travelled(start: Line, route: Route) -> Line:
    line = start.copy()
    for origin, to, most in zip(route.path, route.path[1:], route.riders, strict=False):
        trip = line.position.trip
        step = Onward(to) if trip and trip.unit == route.unit else Move(PIECES[route.unit], origin, to)
        if line.asked() != "move" or step not in line.choices:
            break
        line.take(step)
        if line.asked() == "cargo" and line.position.tasks[0].thing == "workers":
            load = Carry(most, "workers")
            line.take(load if load in line.choices else line.choices[0])
        line.settle()
    return line
