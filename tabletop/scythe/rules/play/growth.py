"""Upgrade, Deploy, Build and Enlist. The effect is the same from a mat, an encounter or a factory card."""

from tabletop.core.tuples import with_item
from tabletop.scythe.rules.actions import SKIP, Action, Build, Deploy, Enlist, Upgrade
from tabletop.scythe.rules.content.hexes import NOWHERE, Hex
from tabletop.scythe.rules.content.terms import (
    BOTTOMS,
    CUBES,
    ENLIST_BONUS,
    MECHS,
    STRUCTURES,
    TOP_GAINS,
    TRACKS,
    Bottom,
)
from tabletop.scythe.rules.events import Built, Deployed, Enlisted, Upgraded
from tabletop.scythe.rules.play.play_context import Play
from tabletop.scythe.rules.position import Position, Task
from tabletop.scythe.rules.queries.control import worked


def upgrades(position: Position, seat: int) -> list[Upgrade]:
    player, paired = position.players[seat], "paired-upgrades" in position.house_rules
    free = [part for part in position.mat_of(player).sections if player.discounts.count(part.bottom) < part.slots]
    return [
        Upgrade(cube, section.bottom)
        for cube in CUBES
        if cube not in player.cubes
        for section in free
        if not paired or cube in TOP_GAINS[section.top]
    ]


def ways_to(position: Position, seat: int, bottom: Bottom, at: Hex = NOWHERE) -> list[Action]:
    """Every action that would carry out this bottom action. `at` is an encounter's territory: it needs no worker."""
    player = position.players[seat]
    if bottom == "upgrade":
        return [*upgrades(position, seat)]
    if bottom == "enlist":
        bonuses = [track for track in TRACKS if track not in player.bonuses]
        return [Enlist(recruit, bonus) for recruit in BOTTOMS if recruit not in player.recruits for bonus in bonuses]
    sites = [hex for hex in worked(position, seat) if hex not in position.level.map.lakes] if at == NOWHERE else [at]
    if bottom == "deploy":
        waiting = [mech for mech in position.level.factions[player.faction].mechs if mech not in player.abilities]
        return [Deploy(ability, hex) for ability in waiting for hex in sites]
    sites = [hex for hex in sites if all(hex not in other.structures for other in position.players)]
    return [Build(structure, hex) for structure in STRUCTURES if player.site_of(structure) == NOWHERE for hex in sites]


def choices(play: Play, task: Task) -> list[Action]:
    bottom = BOTTOMS[BOTTOMS.index(task.kind)]
    return [*ways_to(play.position, task.seat, bottom, task.at), SKIP]


def upgrade(play: Play, task: Task, action: Upgrade) -> None:
    player = play.position.players[task.seat]
    player.cubes += (action.cube,)
    player.discounts += (action.bottom,)
    play.happened.append(Upgraded(task.seat, action.cube, action.bottom))


def deploy(play: Play, task: Task, action: Deploy) -> None:
    player = play.position.players[task.seat]
    player.place((MECHS[play.position.level.factions[player.faction].mechs.index(action.ability)],), action.at)
    player.abilities += (action.ability,)
    play.happened.append(Deployed(task.seat, action.ability, action.at))


def build(play: Play, task: Task, action: Build) -> None:
    player = play.position.players[task.seat]
    player.structures = with_item(player.structures, STRUCTURES.index(action.structure), action.at)
    play.happened.append(Built(task.seat, action.structure, action.at))


def enlist(play: Play, task: Task, action: Enlist) -> None:
    player = play.position.players[task.seat]
    player.recruits += (action.recruit,)
    player.bonuses += (action.bonus,)
    play.happened.append(Enlisted(task.seat, action.recruit, action.bonus))
    play.then(Task("gain", task.seat, ENLIST_BONUS, action.bonus))
