"""Reading `.po` files. Each is compiled on first use and kept in the cache, since parsing one would slow the start."""

import contextlib
import functools
import gettext
import hashlib
import io
import re
from pathlib import Path

from tabletop.core import folders

FOLDER = Path(__file__).resolve().parents[2] / "locale"
ORIGINAL = "en"
"""The language that the code and the shipped levels are written in."""
PROGRAM = "tabletop"
"""The name of the catalogue of everything but the adventures."""
_ON_THE_COVER = re.compile(rb"^#\. (?:title|blurb|memories: .*)\r?$", re.MULTILINE)


@functools.cache
def languages() -> tuple[str, ...]:
    return ORIGINAL, *sorted(file.parent.name for file in FOLDER.glob(f"*/{PROGRAM}.po"))


def file_of(language: str, name: str = PROGRAM) -> Path:
    return FOLDER / language / f"{name}.po"


@functools.cache
def shipped(language: str, name: str = PROGRAM) -> gettext.NullTranslations:
    """One that is missing translates nothing."""
    file = file_of(language, name)
    return compiled(file.read_bytes()) if file.is_file() else gettext.NullTranslations()


@functools.cache
def cover(language: str, name: str) -> gettext.NullTranslations:
    """Of an adventure's catalogue, only the title, the blurb and the memories: a list shows those of many at once."""
    if not (file := file_of(language, name)).is_file():
        return shipped(language, name)
    header, *entries = re.split(rb"\r?\n\r?\n", file.read_bytes())
    return compiled(b"\n\n".join([header, *filter(_ON_THE_COVER.search, entries)]))


def compiled(po: bytes) -> gettext.GNUTranslations:
    kept = folders.cache() / "catalogues" / f"{hashlib.sha256(po).hexdigest()[:32]}.mo"
    with contextlib.suppress(Exception), kept.open("rb") as file:  # missing, or damaged in any way
        return gettext.GNUTranslations(file)
    from babel.messages import mofile, pofile

    mofile.write_mo(mo := io.BytesIO(), pofile.read_po(io.BytesIO(po)))
    with contextlib.suppress(OSError):
        kept.parent.mkdir(parents=True, exist_ok=True)
        kept.write_bytes(mo.getvalue())
    return gettext.GNUTranslations(io.BytesIO(mo.getvalue()))
