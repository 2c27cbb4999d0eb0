"""The names in a stranger's zip: what they were meant to say, and whether every system can safely use them."""

import re
import unicodedata
from collections.abc import Iterable, Sequence
from zipfile import ZipInfo

from tabletop.core.errors import LoadError
from tabletop.core.i18n import _
from tabletop.core.storage.file_names import folded
from tabletop.core.storage.files import shortened

DEEPEST = 8
LONGEST_NAME = 200
"""Bytes of UTF-8 in the name of one file or folder."""
_IS_UTF_8 = 0x800
_CODE_PAGES = ("cp850", "cp437", "cp1252", "cp932", "cp852", "cp866", "gbk", "cp949", "big5")
_DEVICE = re.compile(r"(con|prn|aux|nul|conin\$|conout\$|(com|lpt)[0-9¹²³]) *(\..*)?", re.IGNORECASE)
_SHORT_ALIAS = re.compile(r"[^.]{1,6}~[0-9]+(\.[^.]{1,3})?")
"""Windows answers to names like PADDOC~1.TOM for files with longer ones."""
_JAPANESE_WORD = re.compile("[\u3040-\u30ff\u4e00-\u9fff]{2}")
_LITTER = ("__macosx", "thumbs.db", "desktop.ini", "icon\r")


def decoded(entries: Sequence[ZipInfo], texts: str) -> list[str]:
    """A zip need not say how its names are encoded, so the code page is the one whose names its `texts` mention."""

    def names_in(encoding: str) -> list[str]:
        return [
            one.orig_filename if one.flag_bits & _IS_UTF_8 else one.orig_filename.encode("cp437").decode(encoding)
            for one in entries
        ]

    def likelihood(names: list[str]) -> tuple[int, bool]:
        stems = {re.split(r"[/\\]", name)[-1].rpartition(".")[0] for name in names}
        mentioned = sum(stem in texts for stem in stems if not stem.isascii())
        return mentioned, any(map(_JAPANESE_WORD.search, names))

    readings = []
    for encoding in ("utf-8", *_CODE_PAGES):
        try:
            readings.append(names_in(encoding))
        except UnicodeDecodeError:
            continue
        if encoding == "utf-8":
            break
    return max(readings, key=likelihood)


def safe_path(name: str) -> str | None:
    """The name with forward slashes, or None for what systems leave in folders unasked. Raises LoadError."""
    plain = unicodedata.normalize("NFC", name).replace("\\", "/")
    parts = [part for part in plain.split("/") if part not in ("", ".")]
    if plain.startswith("/") or re.match("[A-Za-z]:", plain) or ".." in parts:
        raise refusal(_("“{name}” leads out of the pack"), name)
    if not parts or any(part.startswith(".") or part.lower() in _LITTER for part in parts):
        return None
    if len(parts) > DEEPEST or any(len(part.encode(errors="replace")) > LONGEST_NAME for part in parts):
        raise refusal(_("“{name}” has too long a name, or lies in too many folders"), name)
    if not all(map(is_portable, parts)):
        raise refusal(_("“{name}” is a name that some computers cannot use; rename it"), name)
    return "/".join(parts)


def refuse_collisions(paths: Iterable[str]) -> None:
    """Two files, or a file and a folder, that some disk would take for one. Raises LoadError."""
    seen: dict[str, str] = {}
    for path in paths:
        parts = path.split("/")
        folders = ["/".join(parts[:depth]) + "/" for depth in range(1, len(parts))]
        for name in [*folders, path]:
            key = folded(name.rstrip("/"))
            if key in seen and (seen[key] != name or name is path):
                raise refusal(_("“{name}” is there twice, if capitals do not count"), name)
            seen[key] = name


def refusal(message: str, name: str) -> LoadError:
    spelled = (ascii(sign)[1:-1] if _is_unseen(sign) else sign for sign in shortened(name, 120))
    return LoadError(message.format(name="".join(spelled)))


def is_portable(part: str) -> bool:
    if part.endswith((" ", ".")) or _DEVICE.fullmatch(part) or _SHORT_ALIAS.fullmatch(part):
        return False
    return not any(sign in '<>:"|?*' or _is_unseen(sign) for sign in part)


def _is_unseen(sign: str) -> bool:
    return unicodedata.category(sign) in ("Cc", "Cf", "Cs", "Zl", "Zp")
