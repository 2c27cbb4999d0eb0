"""What the people at a table have told the computer's seats to do. The rules know nothing of it."""

from collections.abc import Iterable

import msgspec

from tabletop.core.seating import Name


class OrderChange(msgspec.Struct, frozen=True):
    """A seat was given an order, or its order ended."""

    after: int
    """How many actions had been played."""
    seat: int
    order: Name
    """In the game's own notation; empty when it ended."""


def standing(changes: Iterable[OrderChange]) -> dict[int, str]:
    """By seat, the orders that are in force after these changes."""
    latest = {change.seat: change.order for change in changes}
    return {seat: order for seat, order in latest.items() if order}


def until(changes: Iterable[OrderChange], played: int) -> tuple[OrderChange, ...]:
    """The changes made before the next action, so that an undo brings back the orders of that moment."""
    return tuple(change for change in changes if change.after <= played)
