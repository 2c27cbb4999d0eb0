"""The answers that may be given for a person, because only one is sensible. None depends on a secret."""

from tabletop.scythe.rules.actions import Action, Produce, Take
from tabletop.scythe.rules.play import gains, top_row
from tabletop.scythe.rules.position import Position, Task


def answer(position: Position, takes_gains: bool, takes_recruit_bonuses: bool) -> Action | None:
    """The flags say whether the person wants their own gains, and those from a neighbour's action, taken unasked."""
    task = position.tasks[0]
    is_from_a_neighbour = task.cause == "recruit" and task.seat != position.active
    if task.kind == "gain" and task.thing and (takes_recruit_bonuses if is_from_a_neighbour else takes_gains):
        return Take(gains.room_for(position, task.seat, task.count, task.thing), task.thing)
    return _sure_harvest(position, task) if task.kind == "produce" and takes_gains else None


def _sure_harvest(position: Position, task: Task) -> Action | None:
    """More workers make Produce dearer, so a village is always asked about."""
    most, mill = top_row.harvests(position, task), top_row.mill_of(position, task)
    sure = list(most) if len(most.keys() - {mill}) <= task.count else [mill] * (mill in most)
    return next((Produce(most[hex], hex) for hex in sure if position.level.map.terrain[hex] != "village"), None)
