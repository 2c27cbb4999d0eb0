"""Putting a pack where its author can find it."""

from contextlib import suppress
from datetime import date
from pathlib import Path

from tabletop.core import folders
from tabletop.core.errors import Mistake
from tabletop.core.packs import archive
from tabletop.core.packs.pack_rules import Pack
from tabletop.core.storage.file_names import fit_for_a_file, write_new
from tabletop.core.storage.files import not_written


def export(pack: Pack) -> Path:
    """To a new file among the player's documents, or in the home folder if those cannot be written. Raises Mistake."""
    stem, content = f"{fit_for_a_file(pack.title) or 'Tabletop'} {date.today():%Y-%m-%d}", archive.written(pack.files)
    try:
        return write_new(folders.exported_packs(), stem, archive.SUFFIX, content)
    except OSError as error:
        with suppress(OSError):
            return write_new(folders.home() / "exported", stem, archive.SUFFIX, content)
        raise Mistake(not_written(folders.exported_packs(), error)) from error
