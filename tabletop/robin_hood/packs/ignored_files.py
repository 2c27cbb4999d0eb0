"""What lies in the players' folder of levels and is not listed, and what would put it right."""

import os
import re
from collections.abc import Iterator
from itertools import islice
from pathlib import Path

from tabletop.core.folders import own_levels
from tabletop.core.i18n import _, run_on
from tabletop.core.packs import archive
from tabletop.core.packs.pack_rules import IgnoredFile
from tabletop.core.storage.file_names import folded
from tabletop.robin_hood.packs.contents import name_of
from tabletop.robin_hood.packs.free_names import free_folder, free_name
from tabletop.robin_hood.rules.loading import levels
from tabletop.robin_hood.rules.loading.campaign_files import campaign_files
from tabletop.robin_hood.rules.loading.level_kinds import Kind, kind_of, why_passed_over

MOST_LOOKED_AT = 2000
_MISNAMED = (".txt", ".text", ".tml", ".tom", ".tmol", ".ini", "")
_DOCUMENTS = (".rtf", ".doc", ".docx", ".odt", ".pages")
_OTHER_ARCHIVES = (".rar", ".7z", ".tar", ".gz", ".tgz", ".xz")


def ignored_files() -> list[IgnoredFile]:
    return [ignored for file in islice(_files(), MOST_LOOKED_AT) if (ignored := _explained(file))]


def _files() -> Iterator[Path]:
    for folder, folders, names in os.walk(own_levels()):
        folders[:] = sorted(name for name in folders if not name.startswith(".") and name != "__MACOSX")
        yield from (Path(folder, name) for name in sorted(names) if not name.startswith(("._", ".#")))


def _explained(file: Path) -> IgnoredFile | None:
    suffix = file.suffix.lower()
    if suffix in (".zip", archive.SUFFIX):
        return IgnoredFile(file, _("This is a pack. It must be installed before it can be played."), is_pack=True)
    if suffix in _OTHER_ARCHIVES:
        return IgnoredFile(file, _("Tabletop cannot open this kind of archive. Unpack it here, or ask for a zip."))
    if suffix in _DOCUMENTS and ".toml" in file.name.lower():
        return IgnoredFile(file, _("This is a word processor’s document. Save it as plain text, ending in .toml."))
    if suffix not in (".toml", *_MISNAMED) or not file.is_file():
        return None
    try:
        kind = kind_of(file)
    except OSError:
        return None
    if kind is None:
        is_meant = suffix == ".toml" and not why_passed_over(file)
        return IgnoredFile(file, _("This is not an adventure, a map or a campaign.")) if is_meant else None
    if why_passed_over(file):
        return _misnamed(file, kind)
    if kind is not Kind.MAP and len(file.relative_to(own_levels()).parts) > levels.DEEPEST + 1:
        return _too_deep(file)
    return None


def _misnamed(file: Path, kind: Kind) -> IgnoredFile:
    stem = re.sub(r"(\.toml)+\Z", "", file.stem.lstrip("."), flags=re.IGNORECASE) or "level"
    beside = [one.stem for one in file.parent.glob("*") if one.suffix.lower() == ".toml" and one != file]
    reason = _("Its name must end in .toml. Some editors add another ending, and some computers hide it.")
    if file.name.startswith("."):
        reason = _("Its name begins with a dot, which hides it.")
    if kind is Kind.MAP and folded(stem) in map(folded, beside):
        return IgnoredFile(file, run_on([reason, _("A map of that name is there already.")]))
    name = stem if kind is Kind.MAP else free_name(stem, [*beside, *_ids(kind)])
    return IgnoredFile(file, reason, move=(file, file.with_name(f"{name}.toml")))


def _too_deep(file: Path) -> IgnoredFile:
    reason = _("It lies in too many folders. Tabletop looks only {depth} deep.").format(depth=levels.DEEPEST)
    folder = file.parent.parent if file.parent.name in ("adventures", "campaigns") else file.parent
    listed = {**levels.adventure_files(), **campaign_files()}
    arriving = [one for one in levels.within_reach(folder) if one.suffix.lower() == ".toml"]
    if any(name_of(one) in listed for one in arriving):  # it might take another's id
        return IgnoredFile(file, run_on([reason, _("Give it a name that no other has, and move it up.")]))
    return IgnoredFile(file, reason, move=(folder, own_levels() / free_folder(folder.name)))


def _ids(kind: Kind) -> list[str]:
    return list(campaign_files() if kind is Kind.CAMPAIGN else levels.adventure_files())
