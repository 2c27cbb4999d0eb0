"""An author's adventures: how each stands, and deleting one so that it can be brought back."""

import itertools
import os
import shutil
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tabletop.core.errors import LoadError, Mistake
from tabletop.core.folders import home, own_levels
from tabletop.core.i18n import _
from tabletop.core.level_parts.authors_catalogues import file_beside, files_beside
from tabletop.core.storage.files import parse_toml
from tabletop.robin_hood.rules.file_check import check
from tabletop.robin_hood.rules.loading import levels, limits
from tabletop.robin_hood.rules.loading.level_kinds import Kind, kind_of
from tabletop.robin_hood.rules.loading.lobby_picture import lobby_picture


@dataclass(frozen=True)
class Listed:
    file: Path
    title: str
    author: str
    passages: int
    changed: float
    """When it or a map beside it was last written."""


@dataclass(frozen=True)
class Standing:
    problems: int
    picture: str


@dataclass(frozen=True)
class Deleted:
    title: str
    was: Path
    lies: Path
    translations: tuple[tuple[str, Path], ...] = ()
    """Where each language's file lies, if the adventure has not taken its folder along."""


def listed() -> list[Listed]:
    """The latest first. A broken adventure is listed as far as it can be read."""
    shipped = levels.shipped_adventures()
    files = (file for name, file in levels.adventure_files().items() if name not in shipped)
    return sorted(map(_listed, files), key=lambda adventure: -adventure.changed)


def _listed(file: Path) -> Listed:
    data: dict[str, Any] = {}
    changed = 0.0
    with suppress(LoadError, OSError):
        changed = file.stat().st_mtime
        data = parse_toml(limits.read_level(file), dict[str, Any], file.name)
        with suppress(ValueError):  # a name that no file can have
            changed = max(changed, file.with_name(f"{data.get('map')}.toml").stat().st_mtime)
    title, author, passages = data.get("title"), data.get("author"), data.get("passages")
    return Listed(
        file,
        title if isinstance(title, str) and title.strip() else file.stem,
        author if isinstance(author, str) else "",
        len(passages) if isinstance(passages, list) else 0,
        changed,
    )


def standing_of(file: Path) -> Standing:
    """It is slow, and uses the rules' collision shapes, so it belongs in another process."""
    picture = ""
    with suppress(LoadError):
        picture = lobby_picture(file, levels.read_adventure(file))
    return Standing(len(check(file)), picture)


def deleted_folder() -> Path:
    return home() / "deleted adventures"


def delete(adventure: Listed) -> Deleted:
    """Moves it out of the lobby's sight, with its folder unless other levels lie there. Raises Mistake."""
    was = adventure.file.parent if _has_a_folder_to_itself(adventure.file) else adventure.file
    lies = _free(deleted_folder() / was.name)
    beside = files_beside(was) if was == adventure.file else {}
    translations = {code: _free(file_beside(lies, code)) for code in beside}
    _move(was, lies)
    for code, file in beside.items():
        _move(file, translations[code])
    return Deleted(adventure.title, was, lies, tuple(translations.items()))


def bring_back(deleted: Deleted) -> None:
    """Raises Mistake."""
    _move(deleted.lies, back := _free(deleted.was))
    for code, file in deleted.translations:
        _move(file, _free(file_beside(back, code)))


def _has_a_folder_to_itself(file: Path) -> bool:
    # Adventures elsewhere may use what lies in a folder called "maps".
    if file.parent == own_levels() or file.parent.name == "maps":
        return False
    try:
        others = (other for other in file.parent.rglob("*") if other != file and other.is_file())
        return not any(".toml" in other.name.lower() and kind_of(other) is not Kind.MAP for other in others)
    except OSError:
        return False


def _free(path: Path) -> Path:
    names = itertools.chain([path], (path.with_stem(f"{path.stem}-{number}") for number in itertools.count(2)))
    return next(name for name in names if not os.path.lexists(name))


def _move(path: Path, to: Path) -> None:
    try:
        to.parent.mkdir(parents=True, exist_ok=True)
        shutil.move(path, to)
    except OSError as error:
        message = _("{file}: cannot be moved: {cause}")
        raise Mistake(message.format(file=path, cause=error.strerror or error)) from error
