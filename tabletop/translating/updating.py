"""Bringing a `.po` file in line with its template, and saying what is wrong with a translation."""

import io
import string
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog, Message, pofile

from tabletop.core.i18n import LEVEL_CONTEXT
from tabletop.core.languages import po_files, word_forms


def read(file: Path, language: str) -> Catalog:
    return pofile.read_po(io.BytesIO(file.read_bytes() if file.is_file() else b""), language)


def updated(catalogue: Catalog, template: Catalog, guesses: bool = True) -> Catalog:
    """A text that has changed a little keeps its old translation, marked as fuzzy."""
    catalogue.update(template, no_fuzzy_matching=not guesses)
    return catalogue


def as_bytes(catalogue: Catalog) -> bytes:
    return po_files.as_bytes(
        catalogue, "# Tabletop's texts. docs/contributors/languages.md says how to translate them."
    )


def faults(catalogue: Catalog, template: Catalog, is_story: bool) -> Iterator[str]:
    for wanted in template:
        if wanted.id:
            message = catalogue.get(wanted.id, wanted.context)
            if fault := fault_of(message, is_story) if message and message.id == wanted.id else "missing":
                yield f"{fault}: {wanted.id!r:.100}"
    for message in catalogue:
        if message.id and not template.get(message.id, message.context):
            yield f"no longer used: {message.id!r:.100}"


def fault_of(message: Message, is_story: bool) -> str | None:
    sources, translations = (
        [text] if isinstance(text, str) else list(text or [""]) for text in (message.id, message.string)
    )
    if not all(translations):
        return "missing"
    if message.fuzzy:
        return "outdated"
    if any("|" in word_forms.ready(text) for text in translations) and "|" not in sources[0]:
        return "its list of forms cannot be read"
    if is_story or message.context == LEVEL_CONTEXT:
        return None
    try:
        # The plural names every value; the singular may say "one" for its count.
        most, least = _places(sources[-1]) | _places(sources[0]), _places(sources[0])
    except ValueError:  # braces that are only text
        return None
    try:
        found = [_places(text) for text in translations]
    except ValueError:
        return "a brace is unpaired"
    if found[-1] != most and found[-1] != _places(sources[-1]):
        return "its placeholders have changed"
    return None if all(least - {("n", "")} <= places <= most for places in found) else "its placeholders have changed"


def _places(text: str) -> set[tuple[str, str]]:
    fields = (
        (name, spec or "") for _text, name, spec, _conversion in string.Formatter().parse(text) if name is not None
    )
    return {(name, "" if word_forms.is_request(spec) else spec) for name, spec in fields}
