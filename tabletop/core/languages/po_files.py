"""Writing `.po` files, for the program's own catalogues and for authors' alike."""

import io
import re
from typing import Any

from babel.messages import Catalog, pofile

from tabletop.core.languages.level_words import texts_in

_HEADERS_LEFT_OUT = re.compile(rb'^"(?:POT-|PO-Rev|Last-Tr|Language-Team|Report-|Generated-).*\n', re.MULTILINE)


def add_story(template: Catalog, level: Any) -> None:
    """Each text of a level's data, with the first place where it stands as its comment."""
    for text, place in texts_in(level):
        if not template.get(text):
            template.add(text, auto_comments=[place])


def as_bytes(catalogue: Catalog, heading: str, keeps_obsolete: bool = False) -> bytes:
    """Without dates or line numbers, so that the file changes only when its words do."""
    catalogue.project, catalogue.version, catalogue.fuzzy, catalogue.header_comment = "Tabletop", "", False, heading
    for message in catalogue:
        message.flags -= {"python-format"}  # Babel takes "50% of" for one
    file = io.BytesIO()
    pofile.write_po(file, catalogue, width=120, ignore_obsolete=not keeps_obsolete, include_lineno=False)
    return _HEADERS_LEFT_OUT.sub(b"", file.getvalue())
