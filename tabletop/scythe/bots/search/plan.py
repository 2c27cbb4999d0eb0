"""A line with its value, and how much work may go into finding one."""

from collections.abc import Iterable, Sequence
from operator import attrgetter
from typing import NamedTuple

from tabletop.scythe.bots.network.network import Value
from tabletop.scythe.bots.search import valuing
from tabletop.scythe.bots.search.lines import Line
from tabletop.scythe.rules.actions import Action


class Budget(NamedTuple):
    width: int
    """The unfinished lines kept under each top action."""
    routes: int
    """The routes that are played out for each unit of a Move, of all that were sketched."""
    varied: int
    """Of those, how many are also tried with other loads."""
    retried: int
    """The routes that are sketched again for the second and third unit."""
    replies: int = 0
    """The plans to which the rivals' answers are searched."""
    is_mild: bool = False
    """Of the ways onto a rival's hex, only those are seen that take one step and could earn a star."""


class Plan(NamedTuple):
    worth: float
    value: Value
    line: Line

    def actions(self) -> tuple[Action, ...]:
        """The plan's actions, up to where chance or another seat has a say."""
        return self.line.actions[: self.line.known]


def weighed(lines: Sequence[Line]) -> list[Plan]:
    values = valuing.values_of(lines, lines[0].seat) if lines else []
    return [Plan(valuing.worth_of(value), value, line) for value, line in zip(values, lines, strict=True)]


def ranked(plans: Iterable[Plan]) -> list[Plan]:
    """The best first. Lines of equal worth are the same actions in another order, so only the first is kept."""
    found: dict[tuple[float, str], Plan] = {}
    for plan in plans:
        found.setdefault((plan.worth, plan.line.asked()), plan)
    return sorted(found.values(), key=attrgetter("worth"), reverse=True)
