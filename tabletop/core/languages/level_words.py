"""Finding the texts in a level file that players read."""

from collections.abc import Iterator
from typing import Any

_TEXT_KEYS = {
    "about", "blurb", "choice", "counts", "goal", "label", "line", "name", "rule", "scene", "text", "title", "use",
}  # fmt: skip


def texts_in(data: Any, place: str = "") -> Iterator[tuple[str, str]]:
    """Each with its place, such as "passages white-cat: choices 2: text", in the order of the file."""
    if isinstance(data, list):
        for number, entry in enumerate(data, 1):
            yield from texts_in(entry, f"{place} {entry.get('id', number) if isinstance(entry, dict) else number}")
    elif isinstance(data, dict):
        for key, value in data.items():
            inner = f"{place}: {key}" if place else key
            if key in _TEXT_KEYS and isinstance(value, str) and value.strip():
                yield value, inner
            else:
                yield from texts_in(value, inner)
