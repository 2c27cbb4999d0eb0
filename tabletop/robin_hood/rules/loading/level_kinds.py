"""What a level file is, and whether the app looks at it. The lobby and `tabletop check` both ask here."""

import functools
import re
from collections.abc import Iterable
from contextlib import suppress
from enum import Enum, auto
from pathlib import Path
from typing import Any

from tabletop.core.errors import LoadError
from tabletop.core.i18n import _
from tabletop.core.storage.files import parse_toml, read_bytes
from tabletop.robin_hood.rules.loading import limits


class Kind(Enum):
    ADVENTURE = auto()
    MAP = auto()
    CAMPAIGN = auto()


_TELLING_KEYS = {
    Kind.ADVENTURE: {"passages", "set_up", "bad_ending", "opening", "map"},
    Kind.MAP: {"size", "extends", "scenery", "clearings", "spots", "seals", "illustrations"},
    Kind.CAMPAIGN: {"chapters", "closing"},
}
_KEY_OPENING_A_LINE = re.compile(r"^[ \t\[]*(\w+)[ \t]*[=.\]]", re.MULTILINE)


def kind_of(file: Path) -> Kind | None:
    """The kind of level file, going by its keys, whatever it and its folder are called. Raises OSError."""
    try:
        keys = _top_level_keys(limits.read_level(file))
    except LoadError:
        # A broken adventure is still listed, with what is wrong. Keys are ASCII, so the encoding does not matter.
        text = read_bytes(file, limits.LARGEST_TEXT).decode("ascii", "ignore").replace("\0", "")
        keys = frozenset(_KEY_OPENING_A_LINE.findall(text))
    likeliest = max(Kind, key=lambda kind: len(keys & _TELLING_KEYS[kind]))
    return likeliest if keys & _TELLING_KEYS[likeliest] else None


def files_of_kind(files: Iterable[Path], kind: Kind) -> list[Path]:
    """Those that the app would look at, and can read."""
    found = []
    for file in files:
        with suppress(OSError):
            if not why_passed_over(file) and file.is_file() and kind_of(file) is kind:
                found.append(file)
    return found


@functools.lru_cache(256)
def _top_level_keys(text: str) -> frozenset[str]:
    return frozenset(parse_toml(text, dict[str, Any], ""))


def why_passed_over(file: Path) -> str | None:
    """What in its name keeps an adventure out of the list."""
    if file.name.startswith("."):
        return _("The lobby does not list a file whose name begins with a dot; rename it")
    if file.suffix.lower() != ".toml":
        return _("The lobby lists only files whose names end in .toml; rename it")
    return None
