"""Where an author's pictures are likely to be, and what lies in a folder."""

import contextlib
import os
import re
import stat
import string
import sys
from dataclasses import dataclass
from pathlib import Path

import platformdirs

from tabletop.core.i18n import _, pgettext
from tabletop.robin_hood.rules.loading.picture_files import SUFFIXES


@dataclass(frozen=True)
class Found:
    path: Path
    is_folder: bool
    changed_at: int


def places() -> dict[Path, str]:
    """Those that exist, the likeliest first, each with its kind."""
    usual = {
        platformdirs.user_pictures_path(): "pictures",
        platformdirs.user_desktop_path(): "desktop",
        platformdirs.user_downloads_path(): "downloads",
        platformdirs.user_documents_path(): "documents",
        Path.home(): "home",
    }
    roots = [f"{letter}:/" for letter in string.ascii_uppercase[2:]] if sys.platform == "win32" else ["/"]
    drives = {Path(root): "drive" for root in [*roots, *(["/Volumes"] if sys.platform == "darwin" else [])]}
    return {place: kind for place, kind in (usual | drives).items() if os.path.isdir(place)}  # noqa: PTH112 (never raises)


def titled(found: dict[Path, str]) -> list[tuple[Path, str]]:
    titles = {
        "pictures": pgettext("folder", "Pictures"),
        "desktop": _("Desktop"),
        "downloads": _("Downloads"),
        "documents": _("Documents"),
        "home": pgettext("folder", "Home"),
    }
    return [
        (place, titles.get(kind) or place.drive or place.name or pgettext("folder", "Computer"))
        for place, kind in found.items()
    ]


def listing(folder: Path) -> list[Found]:
    """Its folders and then its pictures, by name, without hidden ones. Raises OSError."""
    found = filter(None, (_looked_at(path) for path in folder.iterdir() if not path.name.startswith(".")))
    wanted = (one for one in found if one.is_folder or one.path.suffix.lower() in SUFFIXES)
    return sorted(wanted, key=lambda one: (not one.is_folder, _in_counting_order(one.path.name)))


def at_path(typed: str) -> Found | None:
    """What a whole path leads to, with or without the quotation marks that Windows copies."""
    with contextlib.suppress(RuntimeError, ValueError):  # no such user's home, or a name that no file can have
        if (path := Path(typed.strip().strip('"')).expanduser()).is_absolute():
            return _looked_at(path)
    return None


def readable(name: str) -> str:
    """A file's name may hold bytes that are no text, and control characters."""
    return "".join(letter if letter.isprintable() or letter.isspace() else "?" for letter in " ".join(name.split()))


def _looked_at(path: Path) -> Found | None:
    with contextlib.suppress(OSError):
        status = path.stat()
        is_hidden = getattr(status, "st_file_attributes", 0) & stat.FILE_ATTRIBUTE_HIDDEN and path.name
        if not is_hidden and (stat.S_ISDIR(status.st_mode) or stat.S_ISREG(status.st_mode)):
            return Found(path, stat.S_ISDIR(status.st_mode), status.st_mtime_ns)
    return None


def _in_counting_order(name: str) -> str:
    return re.sub(r"[0-9]+", lambda digits: digits[0].zfill(12), name.casefold())
