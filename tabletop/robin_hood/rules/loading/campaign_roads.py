"""Which file a campaign means by an adventure's name."""

import unicodedata
from collections.abc import Mapping
from pathlib import Path

from tabletop.core.folders import LEVELS, own_levels
from tabletop.robin_hood.rules.loading import levels
from tabletop.robin_hood.rules.loading.level_kinds import Kind, files_of_kind


def own_folder(campaign: Path) -> Path | None:
    """The folder that holds a player's campaign with its adventures, unless it lies among everything else."""
    folder = campaign.absolute().parent
    if folder.name == "campaigns" and (folder.parent / "adventures").is_dir():  # laid out like the shipped files
        folder = folder.parent
    is_shared = folder.resolve() == own_levels().resolve() or folder.resolve().is_relative_to(LEVELS.resolve())
    return None if is_shared else folder


def adventures_for(campaign: Path, elsewhere: Mapping[str, Path]) -> dict[str, Path]:
    """Adventure files by the names that it may use. Those in its own folder go by their files' names, and come first.

    So it keeps its chapters on a computer where those names are the ids of other adventures."""
    folder = own_folder(campaign)
    nearby = files_of_kind(levels.within_reach(folder), Kind.ADVENTURE) if folder else []
    return {**elsewhere, **{unicodedata.normalize("NFC", file.stem): file for file in reversed(nearby)}}
