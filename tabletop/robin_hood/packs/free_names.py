"""Names for new files among the player's levels.

A file whose name is another's id is numbered in the order in which the files are found. So a newcomer gets a name that
is nobody's id, and then no id that a band or the lobby remembers can change."""

import re
from collections.abc import Iterable
from itertools import count

from tabletop.core.folders import own_levels
from tabletop.core.packs.entry_names import is_portable
from tabletop.core.storage.file_names import fit_for_a_file, folded
from tabletop.robin_hood.packs.contents import SPECIAL_FOLDERS

_LONGEST_ID = 40
"""By which a campaign can name an adventure."""


def free_name(wanted: str, taken: Iterable[str]) -> str:
    unavailable = set(map(folded, taken))
    names = (_numbered(wanted, number) for number in count(1))
    return next(name for name in names if folded(name) not in unavailable and is_portable(name))


def is_numbered_from(name: str, wanted: str) -> bool:
    number = re.search(r"-([0-9]{1,4})\Z", name)
    return name == wanted or (number is not None and name == _numbered(wanted, int(number[1])))


def free_folder(wanted: str) -> str:
    return free_name(
        fit_for_a_file(wanted) or "pack", [*SPECIAL_FOLDERS, *(one.name for one in own_levels().glob("*"))]
    )


def _numbered(name: str, number: int) -> str:
    return name if number == 1 else f"{name[: _LONGEST_ID - len(str(number)) - 1]}-{number}"
