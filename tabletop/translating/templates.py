"""Gathering all that is to be translated: from the code, the phone's page and the shipped levels."""

import io
import re
from pathlib import Path

import tomli
from babel.messages import Catalog
from babel.messages.extract import extract

from tabletop.core.folders import LEVELS
from tabletop.core.i18n import LEVEL_CONTEXT
from tabletop.core.languages.catalogues import FOLDER, PROGRAM
from tabletop.core.languages.level_words import texts_in

_PACKAGE = FOLDER.parent
_READERS = {".py": "python", ".js": "javascript"}
_CALL = re.compile(rb"(?:\b_|\bN_|gettext)\(")


def templates() -> dict[str, Catalog]:
    """By the catalogue's name: the program's, and one for each adventure."""
    found = {PROGRAM: Catalog()}
    for file in sorted(_PACKAGE.rglob("*")):
        if file.suffix in _READERS and _CALL.search(source := file.read_bytes()):
            calls = extract(
                _READERS[file.suffix], io.BytesIO(source), comment_tags=["Translators:"], strip_comment_tags=True
            )
            for _line, message, comments, context in calls:
                found[PROGRAM].add(message, None, [(_name(file), 0)], auto_comments=comments, context=context)
    for file in sorted(LEVELS.rglob("*.toml")):
        is_adventure = file.parent.name == "adventures"
        catalogue = found.setdefault(f"adventures/{file.stem}", Catalog()) if is_adventure else found[PROGRAM]
        for text, place in texts_in(tomli.loads(file.read_text("utf-8"))):
            locations, context = ([], None) if is_adventure else ([(_name(file), 0)], LEVEL_CONTEXT)
            if not (known := catalogue.get(text, context)) or locations:
                catalogue.add(text, None, locations, auto_comments=[] if known else [place], context=context)
    return found


def _name(file: Path) -> str:
    return file.relative_to(LEVELS.parent if file.is_relative_to(LEVELS) else _PACKAGE.parent).as_posix()
