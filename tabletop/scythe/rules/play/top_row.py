"""The top actions of the player mat and of the factory card."""

from collections.abc import Mapping
from typing import cast

from msgspec.structs import replace

from tabletop.scythe.rules.actions import SKIP, Action, Produce, Use
from tabletop.scythe.rules.content.hexes import NOWHERE, Hex
from tabletop.scythe.rules.content.terms import (
    PRODUCE_COSTS,
    STRUCTURE_GAINS,
    STRUCTURE_ON,
    TOP_GAINS,
    YIELDS,
    Section,
    Thing,
    Track,
)
from tabletop.scythe.rules.play import gains
from tabletop.scythe.rules.play.play_context import Play
from tabletop.scythe.rules.position import Player, Position, Task
from tabletop.scythe.rules.queries.control import rival_at, worked


def cost_of(position: Position, player: Player, section: Section) -> Mapping[Track, int]:
    if section == "factory":
        assert player.factory_card is not None
        return position.level.factory_cards[player.factory_card].cost
    if section == "produce":
        workers = player.workers()
        return {track: 1 for least, track in PRODUCE_COSTS if workers >= least}
    return {} if section == "move" else {"coins": 1}


def gains_of(position: Position, player: Player, section: Section) -> dict[Thing, Mapping[Thing, int]]:
    """A top action's alternative gains, each under the first thing that it gives."""
    if section == "factory":
        assert player.factory_card is not None
        return {next(iter(gain)): gain for gain in position.level.factory_cards[player.factory_card].gains}
    structure = STRUCTURE_ON[section]
    extra: dict[Thing, int] = {}
    if structure in STRUCTURE_GAINS and player.site_of(structure) != NOWHERE:
        extra = {STRUCTURE_GAINS[structure]: 1}
    return {thing: {thing: count + (thing in player.cubes)} | extra for thing, count in TOP_GAINS[section].items()}


def usable(position: Position, seat: int, section: Section) -> list[Thing]:
    player = position.players[seat]
    if not gains.can_pay(player, cost_of(position, player, section)):
        return []
    if section == "trade" and not worked(position, seat):
        return ["popularity"]
    return list(gains_of(position, player, section) if section == "factory" else TOP_GAINS[section])


def choices(play: Play, task: Task) -> list[Action]:
    section = play.position.players[task.seat].section
    assert section
    return [*map(Use, usable(play.position, task.seat, section)), SKIP]


def use(play: Play, task: Task, action: Use) -> None:
    position = play.position
    player = position.players[task.seat]
    assert player.section
    cost = cost_of(position, player, player.section)
    gain = gains_of(position, player, player.section)[cast("Thing", action.what)]
    gains.buy(play, task.seat, cost, gain, cause="factory" if player.section == "factory" else "")


def mill_of(position: Position, task: Task) -> Hex:
    """Where the Mill works in this production, or NOWHERE."""
    site = position.players[task.seat].site_of("mill")
    idle = site == NOWHERE or task.cause == "factory" or rival_at(position, task.seat, site) is not None
    return NOWHERE if idle else site


def harvests(position: Position, task: Task) -> dict[Hex, int]:
    """The most that each territory can still make."""
    player, terrain, mill = position.players[task.seat], position.level.map.terrain, mill_of(position, task)
    found = {}
    for hex in sorted({mill, *(worked(position, task.seat) if task.count else ())}):
        if hex != NOWHERE and hex not in position.produced and terrain[hex] in YIELDS:
            hands = player.workers_at(hex) + (hex == mill)
            if most := gains.room_for(position, task.seat, hands, YIELDS[terrain[hex]]):
                found[hex] = most
    return found


def productions(play: Play, task: Task) -> list[Action]:
    most = harvests(play.position, task)
    return [*(Produce(count, hex) for hex in most for count in range(most[hex], 0, -1)), SKIP]


def produce(play: Play, task: Task, action: Produce) -> None:
    position = play.position
    position.produced += (action.at,)
    gains.receive(play, task.seat, action.count, YIELDS[position.level.map.terrain[action.at]], action.at)
    play.then(task if action.at == mill_of(position, task) else replace(task, count=task.count - 1))
