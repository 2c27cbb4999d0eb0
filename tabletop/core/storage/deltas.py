"""The difference between two pieces of JSON data, itself as JSON data. docs/saves.md gives the format."""

from typing import Any


def delta(old: Any, new: Any) -> Any:
    """What `patched` needs to turn the one into the other."""
    if isinstance(old, dict) and isinstance(new, dict) and old.keys() == new.keys():
        return {key: delta(old[key], value) for key, value in new.items() if old[key] != value}
    if not isinstance(old, list) or not isinstance(new, list):
        return [new]
    if len(old) == len(new):
        return {str(index): delta(old[index], item) for index, item in enumerate(new) if old[index] != item}
    start = _shared_start(old, new)
    shared_end = _shared_start(old[start:][::-1], new[start:][::-1])
    return [start, len(old) - shared_end, new[start : len(new) - shared_end]]


def patched(old: Any, change: Any) -> Any:
    """`old` is left as it is, and shares every unchanged part with the result."""
    match change:
        case [new]:
            return new
        case [start, stop, items]:
            return [*old[:start], *items, *old[stop:]]
    new = old.copy()
    for name, inner in change.items():
        key = int(name) if isinstance(old, list) else name
        new[key] = patched(old[key], inner)
    return new


def _shared_start(one: list[Any], other: list[Any]) -> int:
    differing = (index for index, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differing, min(len(one), len(other)))
