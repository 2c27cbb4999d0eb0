"""What a game adds to its rules so that players can share the levels that they write."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from pathlib import Path
from typing import Protocol

from tabletop.core.errors import Mistake
from tabletop.core.game import Options
from tabletop.core.packs.archive import Files

Report = Callable[[float], None]
"""Is told how far the work has got, from 0 to 1. It may raise, to abandon the work."""


@dataclass(frozen=True)
class Pack:
    """An adventure or a campaign that has been found playable, with just the files that it needs."""

    title: str
    author: str
    is_campaign: bool
    main_file: str
    files: Files
    chapters: Mapping[str, str]
    """The paths of a campaign's own adventures, by the names that it calls them."""
    likeness: Hashable
    """Equal for two packs that differ only in what installing may change."""


class IfDifferent(Enum):
    """What to do when the player has another version of a pack."""

    ASK = auto()
    KEEP_BOTH = auto()
    REPLACE = auto()


class Differs(Mistake):
    """The player has another version, and must choose. Nothing has changed."""

    def __init__(self, message: str, replaced: Sequence[str], why_not_replace: str | None) -> None:
        super().__init__(message)
        self.replaced, self.why_not_replace = replaced, why_not_replace
        """The titles of all that would make way."""


@dataclass(frozen=True)
class Installed:
    id: str
    file: Path
    options: Options
    """For the lobby, if it is not a campaign."""
    is_new: bool = True
    set_aside: Path | None = None
    """Where the version that it replaced now is."""


@dataclass(frozen=True)
class IgnoredFile:
    """Something in the players' folder of levels that looks meant for the lobby, and is not listed there."""

    path: Path
    reason: str
    is_pack: bool = False
    move: tuple[Path, Path] | None = None
    """What to rename, and to what, to put it right."""


class PackRules(Protocol):
    """Each function but `ignored_files` raises Mistake, and may run in a thread."""

    def pack_of(self, path: Path, report: Report) -> Pack:
        """Of a level's file, or of a folder with one level in it."""

    def packs_in(self, path: Path, report: Report) -> Sequence[Pack]:
        """All that a stranger's zip, folder or file holds. It changes nothing in the home folder."""

    def install(self, pack: Pack, if_different: IfDifferent) -> Installed:
        """Raises Differs."""

    def ignored_files(self) -> Sequence[IgnoredFile]: ...
