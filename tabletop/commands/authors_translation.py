"""`tabletop translate`."""

from pathlib import Path

from tabletop.commands.terminal import one_line
from tabletop.core.i18n import _
from tabletop.core.level_parts.authors_catalogues import file_beside
from tabletop.robin_hood.editing.adventures import translation_files


def translate(level: Path, language: str) -> None:
    progress = translation_files.update(level, language)
    print(one_line(_("{file} is up to date.").format(file=file_beside(level, language))))
    print(progress)
