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
from tabletop.core.languages.po_files import add_story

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
        level = tomli.loads(file.read_text("utf-8"))
        if file.parent.name == "adventures":
            add_story(found.setdefault(f"adventures/{file.stem}", Catalog()), level)
            continue
        for text, place in texts_in(level):
            comments = [] if found[PROGRAM].get(text, LEVEL_CONTEXT) else [place]
            found[PROGRAM].add(text, None, [(_name(file), 0)], auto_comments=comments, context=LEVEL_CONTEXT)
    return found


def _name(file: Path) -> str:
    return file.relative_to(LEVELS.parent if file.is_relative_to(LEVELS) else _PACKAGE.parent).as_posix()
