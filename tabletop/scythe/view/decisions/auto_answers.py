"""The answers that the table gives by itself, because only one is sensible. None depends on a secret."""

from collections.abc import Sequence

from tabletop.core.i18n import _
from tabletop.scythe.rules.actions import Action, Pay, Produce
from tabletop.scythe.rules.content.terms import RESOURCES
from tabletop.scythe.rules.play import top_row
from tabletop.scythe.rules.position import Position, Task
from tabletop.table.table import Host, Switch

TAKE_RECRUIT_BONUSES = Switch("recruit-bonuses", _("Take neighbours’ recruit bonuses without asking"), True)
TAKE_GAINS = Switch("gains", _("Take my own gains in full without asking"), True)


def answer(host: Host, position: Position, choices: Sequence[Action]) -> Action | None:
    task = position.tasks[0]
    match task.kind:
        case "gain" if host.switch(
            TAKE_GAINS if task.seat == position.active or task.cause != "recruit" else TAKE_RECRUIT_BONUSES
        ):
            return choices[0]
        case "produce" if host.switch(TAKE_GAINS):
            return _sure_harvest(position, task)
    return None


def smallest_pile(position: Position, choices: Sequence[Action]) -> Action:
    kind = RESOURCES.index(position.tasks[0].thing)
    return min((choice for choice in choices if isinstance(choice, Pay)), key=lambda pay: position.goods[pay.at][kind])


def _sure_harvest(position: Position, task: Task) -> Action | None:
    """More workers make Produce dearer, so a village is always asked about."""
    most, mill = top_row.harvests(position, task), top_row.mill_of(position, task)
    sure = list(most) if len(most.keys() - {mill}) <= task.count else [mill] * (mill in most)
    return next((Produce(most[hex], hex) for hex in sure if position.level.map.terrain[hex] != "village"), None)
