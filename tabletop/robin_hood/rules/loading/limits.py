"""How large a level may be. Beyond these it is refused before any slow work begins."""

from collections.abc import Iterator
from pathlib import Path

from tabletop.core.errors import LoadError
from tabletop.core.i18n import _
from tabletop.core.problems import N_, Keys, Problem
from tabletop.core.storage.files import read_text
from tabletop.robin_hood.rules.schema.adventure import Adventure
from tabletop.robin_hood.rules.schema.map import Map
from tabletop.robin_hood.rules.schema.scenery import Outline

LARGEST_TEXT = 512 * 2**10
TALLEST_PICTURE = 120
ALL_PICTURES = 4 * 2**20
"""The most bytes for all of a level's illustrations, as PNG files at the size in which they are shown."""
MOST_POINTS = 500
ALL_POINTS = 10_000
MAP_ENTRIES = {
    "scenery": 1000, "tiles": 300, "clearings": 100, "spots": 200, "labels": 100, "platforms": 50, "crossings": 50,
    "seals": 50, "shapes": 200, "illustrations": 20,
}  # fmt: skip
ADVENTURE_ENTRIES = {"passages": 1000, "leads": 300, "items": 100, "marks": 100, "tallies": 6, "pictures": 60}


def read_level(path: Path) -> str:
    return read_text(path, LARGEST_TEXT)


def map_excess(board: Map) -> Iterator[Problem]:
    yield from _too_many(board, MAP_ENTRIES)
    lines: list[tuple[Keys, Outline]] = [
        ((table, index, key), getattr(thing, key))
        for table in ("scenery", "clearings")
        for index, thing in enumerate(getattr(board, table))
        for key in ("outline", "course")
        if hasattr(thing, key)
    ]
    lines += [(("shapes", name), outline) for name, outline in board.shapes.items()]
    for keys, points in lines:
        if len(points) > MOST_POINTS:
            cause = N_("This has {count} points, and the limit is {limit}.")
            yield Problem(keys, cause.format(count=len(points), limit=MOST_POINTS))
    if (count := sum(len(points) for _keys, points in lines)) > ALL_POINTS:
        cause = N_("The map has {count} points in all, and the limit is {limit}.")
        yield Problem((), cause.format(count=count, limit=ALL_POINTS))


def adventure_excess(adventure: Adventure) -> Iterator[Problem]:
    return _too_many(adventure, ADVENTURE_ENTRIES)


def inside(folder: Path, name: str) -> Path:
    """A file that a level names. Raises LoadError if a link would lead out of the folder."""
    file = folder / name
    if file.resolve().parent != folder.resolve():
        raise LoadError(_("{file}: is a link that leads out of the level’s folder; copy the file in").format(file=file))
    return file


def _too_many(level: Map | Adventure, limits: dict[str, int]) -> Iterator[Problem]:
    for table, limit in limits.items():
        if (count := len(getattr(level, table))) > limit:
            yield Problem((table,), N_("There are {count}, and the limit is {limit}.").format(count=count, limit=limit))
