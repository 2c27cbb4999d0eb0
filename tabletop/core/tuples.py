"""Changed copies of tuples. The games keep their positions in tuples, so that a shallow copy is independent."""

from typing import TypeVar

T = TypeVar("T")


def without(things: tuple[T, ...], thing: T) -> tuple[T, ...]:
    """The tuple with the first such thing taken out. Raises ValueError if there is none."""
    index = things.index(thing)
    return things[:index] + things[index + 1 :]


def with_item(things: tuple[T, ...], index: int, thing: T) -> tuple[T, ...]:
    return (*things[:index], thing, *things[index + 1 :])
