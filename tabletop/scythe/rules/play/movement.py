"""The Move action: one unit after another, step by step, each step with its cargo."""

import functools

from msgspec.structs import replace

from tabletop.scythe.rules.actions import SKIP, Action, Carry, Move, Onward
from tabletop.scythe.rules.content.hexes import NOWHERE, Hex
from tabletop.scythe.rules.content.terms import CHARACTER, FIGHTERS, PIECES, RESOURCES, WORKERS, Piece
from tabletop.scythe.rules.events import Moved, SentHome, TurnedBack
from tabletop.scythe.rules.play import flags_and_traps, gains
from tabletop.scythe.rules.play.play_context import Play
from tabletop.scythe.rules.position import NO_GOODS, Player, Position, Task, Trip, goods_of
from tabletop.scythe.rules.queries import legal_steps
from tabletop.scythe.rules.queries.control import rival_at, rival_hexes


def moves(play: Play, task: Task) -> list[Action]:
    position, seat = play.position, task.seat
    player, rivals = position.players[seat], rival_hexes(position, seat)

    def steps(unit: int, origin: Hex) -> list[Hex]:
        if unit in WORKERS:
            return legal_steps.on_foot(position, seat, origin, rivals)
        return legal_steps.under_arms(position, seat, origin)

    found: list[Action] = []
    if trip := position.trip:
        found += map(Onward, steps(trip.unit, trip.to))
    listed = set()
    for unit, origin in enumerate(player.units if task.count else ()):
        if origin != NOWHERE and unit not in position.moved and (alike := (PIECES[unit], origin)) not in listed:
            listed.add(alike)
            found += _first_steps(*alike, tuple(steps(unit, origin)))
    found.append(SKIP)
    return found


@functools.lru_cache(4096)
def _first_steps(piece: Piece, origin: Hex, ends: tuple[Hex, ...]) -> tuple[Move, ...]:
    return tuple(Move(piece, origin, to) for to in ends)


def fresh_unit(position: Position, seat: int, piece: Piece, hex: Hex) -> int | None:
    """The first such unit there that has not moved in this action."""
    for unit, at in enumerate(position.players[seat].units):
        if at == hex and PIECES[unit] == piece and unit not in position.moved:
            return unit
    return None


def set_out(play: Play, task: Task, action: Move | Onward) -> None:
    position, seat = play.position, task.seat
    player = position.players[seat]
    if isinstance(action, Move):
        unit = fresh_unit(position, seat, action.piece, action.origin)
        assert unit is not None
        steps = legal_steps.steps_of(player, unit, task.cause == "factory")
        trip = Trip(unit, action.origin, action.origin, action.to, steps - 1)
        position.moved += (unit,)
        task = replace(task, count=task.count - 1)
    else:
        last = position.trip
        assert last
        trip = Trip(last.unit, last.start, last.to, action.to, last.steps_left - 1)
    position.trip = trip
    cargo = []
    if PIECES[trip.unit] == "mech" and (workers := player.workers_at(trip.origin)):
        cargo.append(Task("cargo", seat, workers, "workers"))
    if pile := position.goods.get(trip.origin):
        cargo += [
            Task("cargo", seat, count, resource) for count, resource in zip(pile, RESOURCES, strict=True) if count
        ]
    play.then(*cargo, Task("step", seat), task)


def loads(play: Play, task: Task) -> list[Action]:
    assert task.thing
    least = task.count if _must_take_all(play.position, task) else 0
    return [Carry(count, task.thing) for count in range(task.count, least - 1, -1)]


def load(play: Play, task: Task, action: Carry) -> None:
    position = play.position
    trip = position.trip
    assert trip
    if action.thing != "workers":
        oil, metal, wood, food = map(sum, zip(trip.goods, goods_of(action.thing, action.count), strict=True))
        position.trip = replace(trip, goods=(oil, metal, wood, food))
        return
    there = [unit for unit in WORKERS if position.players[task.seat].units[unit] == trip.origin]
    position.trip = replace(trip, riders=tuple(there[len(there) - action.count :]))
    if 0 < action.count < len(there):
        # Workers are alike. When a group splits, any that has walked may count as in the part that stays put.
        position.moved = tuple(unit for unit in position.moved if unit not in there)


def step(play: Play, task: Task) -> None:
    position, seat = play.position, task.seat
    trip = position.trip
    assert trip
    _carry(position, position.players[seat], trip, trip.origin, trip.to)
    play.happened.append(Moved(seat, trip.unit, trip.origin, trip.to, len(trip.riders), trip.goods))
    if trip.unit in FIGHTERS and legal_steps.needs_toka(position, seat, trip.origin, trip.to):
        position.crossed = True
    trapped = flags_and_traps.spring(play, seat, trip.to)
    rival = rival_at(position, seat, trip.to)
    fights = rival is not None and trip.to in position.players[rival].fighters()
    meets = trip.unit == CHARACTER and trip.to in position.tokens
    if fights:
        position.attacks += (trip,)
    elif rival is not None:
        routed = send_home(play, rival, trip.to)
        position.routed += routed
        gains.lose(play, seat, routed, "popularity")
    if rival is not None or trapped or meets or not trip.steps_left:
        position.trip = None
    if offer := flags_and_traps.offer_at(position, seat, trip.unit, trip.to):
        _set_offer(play, offer, waits=fights or meets or position.trip is not None)


def _set_offer(play: Play, offer: Task, waits: bool) -> None:
    """A flag or trap waits for the combat or encounter on its territory, and for the unit's last step."""
    if not waits:
        play.then(offer)
    elif not any((task.kind, task.at) == (offer.kind, offer.at) for task in play.position.tasks):
        play.later(offer, after="arrival")


def send_home(play: Play, seat: int, hex: Hex) -> int:
    """Sends all the player's units on the hex to their base, and gives how many."""
    player = play.position.players[seat]
    if units := tuple(unit for unit, at in enumerate(player.units) if at == hex):
        player.place(units, player.home)
        play.happened.append(SentHome(seat, hex, units))
    return len(units)


def turn_back(play: Play) -> None:
    """Takes attackers back when the game has ended before their combats were fought."""
    position, seat = play.position, play.position.active
    player = position.players[seat]
    for trip in (*(position.combat.attacks if position.combat else ()), *position.attacks):
        # A beaten fighter may have taken refuge on the lake that the attacker came from.
        back = trip.start if rival_at(position, seat, trip.start) is None else player.home
        _carry(position, player, trip, trip.to, back)
        play.happened.append(TurnedBack(seat, trip.unit, back))
    position.attacks, position.combat = (), None


def _carry(position: Position, player: Player, trip: Trip, origin: Hex, to: Hex) -> None:
    player.place((trip.unit, *trip.riders), to)
    if trip.goods != NO_GOODS:
        position.add_goods(origin, trip.goods, -1)
        position.add_goods(to, trip.goods)


def _must_take_all(position: Position, task: Task) -> bool:
    """Nothing is left adrift on a lake: workers need a mech there, and resources a fighter."""
    trip = position.trip
    assert trip
    if trip.origin not in position.level.map.lakes:
        return False
    fighters = position.players[task.seat].fighters()
    return (fighters[1:] if task.thing == "workers" else fighters).count(trip.origin) == 1
