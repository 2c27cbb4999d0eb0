"""Costs, penalties and gains. Any part of a gain may be declined, so each is a decision."""

import functools
from collections.abc import Mapping

from msgspec.structs import replace

from tabletop.scythe.rules.actions import SKIP, Action, Discard, Gain, Take
from tabletop.scythe.rules.content.hexes import NOWHERE, Hex
from tabletop.scythe.rules.content.terms import (
    COMBAT_DECK,
    MOST_POPULARITY,
    MOST_POWER,
    RESOURCES,
    TRACKS,
    WORKERS,
    Thing,
    Track,
)
from tabletop.scythe.rules.events import Discarded, Drew, Gained, Lost, Paid
from tabletop.scythe.rules.play.play_context import Play
from tabletop.scythe.rules.position import Cause, Player, Position, Task, goods_of
from tabletop.scythe.rules.queries.control import worked


def can_pay(player: Player, cost: Mapping[Track, int]) -> bool:
    for track, count in cost.items():  # noqa: SIM110 (all() takes twice as long)
        if getattr(player, track) < count:
            return False
    return True


def buy(
    play: Play, seat: int, cost: Mapping[Track, int], gain: Mapping[Thing, int], at: Hex = NOWHERE, cause: Cause = ""
) -> None:
    """Pay first, then gain, then see what stars that has earned. `at` is where an encounter puts things."""
    player, tasks = play.position.players[seat], []
    for track, count in cost.items():
        if track == "cards":
            tasks += [Task("discard", seat)] * count
        else:
            setattr(player, track, getattr(player, track) - count)
            play.happened.append(Paid(seat, count, track))
    for thing, count in gain.items():
        tasks += tasks_for(seat, count, thing, at, cause)
    play.then(*tasks, Task("stars", seat))


def tasks_for(seat: int, count: int, thing: Thing, at: Hex = NOWHERE, cause: Cause = "") -> list[Task]:
    match thing:
        case "move":
            return [Task("move", seat, count, cause=cause), Task("fights", seat), Task("arrival", seat)]
        case "resources" | "produce":
            return [Task(thing, seat, count, at=at, cause=cause)]
        case "upgrade" | "deploy" | "build" | "enlist":
            return [Task(thing, seat, at=at)] * count
    return [Task("gain", seat, count, thing, NOWHERE if thing in TRACKS else at, cause)]


def room_for(position: Position, seat: int, count: int, thing: Thing | None) -> int:
    """How much of a gain the player can receive."""
    player = position.players[seat]
    match thing:
        case "power":
            return min(count, MOST_POWER - player.power)
        case "popularity":
            return min(count, MOST_POPULARITY - player.popularity)
        case "cards":
            return min(count, len(COMBAT_DECK) - sum(other.cards for other in position.players))
        case "workers":
            return min(count, len(WORKERS) - player.workers())
    return count


def receive(play: Play, seat: int, count: int, thing: Thing, at: Hex = NOWHERE, cause: Cause = "") -> None:
    player = play.position.players[seat]
    play.happened.append(Gained(seat, count, thing, at, cause))
    if thing == "cards":
        play.happened.append(Drew(tuple(play.draw_card(seat) for _card in range(count)), audience=(seat,)))
    elif thing == "workers":
        first = WORKERS.start + player.workers()
        player.place(tuple(range(first, first + count)), at)
    elif thing in RESOURCES:
        play.position.add_goods(at, goods_of(thing, count))
    else:
        setattr(player, thing, getattr(player, thing) + count)


def lose(play: Play, seat: int, count: int, track: Track) -> None:
    """A penalty takes no more than the player has."""
    player = play.position.players[seat]
    if lost := min(count, getattr(player, track)):
        setattr(player, track, getattr(player, track) - lost)
        play.happened.append(Lost(seat, lost, track))


def amounts(play: Play, task: Task) -> list[Action]:
    assert task.thing
    most = room_for(play.position, task.seat, task.count, task.thing)
    return [*_takes(most, task.thing)]


@functools.lru_cache(256)
def _takes(most: int, thing: Thing) -> tuple[Action, ...]:
    return *(Take(count, thing) for count in range(most, 0, -1)), SKIP


def take(play: Play, task: Task, action: Take) -> None:
    receive(play, task.seat, action.count, action.thing, task.at, task.cause)


def landings(play: Play, task: Task) -> list[Action]:
    hexes = worked(play.position, task.seat) if task.at == NOWHERE else [task.at]
    return [*[Gain(resource, hex) for hex in hexes for resource in RESOURCES], SKIP]


def land(play: Play, task: Task, action: Gain) -> None:
    receive(play, task.seat, 1, action.resource, action.at)
    if task.count > 1:
        play.then(replace(task, count=task.count - 1))


def discards(play: Play, task: Task) -> list[Action]:
    return [Discard(card) for card in dict.fromkeys(play.secrets.hands[task.seat])]


def discard(play: Play, task: Task, action: Discard) -> None:
    play.discard(task.seat, action.card)
    play.happened.append(Discarded(task.seat, action.card))
