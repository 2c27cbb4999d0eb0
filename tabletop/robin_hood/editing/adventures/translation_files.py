"""Writing an author's `ID.de.po`, and bringing it in line with the adventure or campaign beside it."""

import io
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from babel.messages import Catalog, pofile

from tabletop.core.errors import LoadError, Mistake
from tabletop.core.i18n import LEVEL_CONTEXT, _, listed, ngettext, run_on
from tabletop.core.languages import catalogues, po_files
from tabletop.core.level_parts import authors_catalogues
from tabletop.core.storage.files import not_written, toml_data, write_safely
from tabletop.robin_hood.packs.contents import is_shipped
from tabletop.robin_hood.rules.loading import limits, map_files
from tabletop.robin_hood.rules.loading.level_kinds import Kind, kind_of

_HEADING = "# Write each text's translation after msgstr. One that is empty or marked fuzzy is shown in the original."


@dataclass(frozen=True)
class Progress:
    texts: int
    translated: int
    changed: int
    """Those whose original has changed since they were translated. They do not count as translated."""

    def __str__(self) -> str:
        done = ngettext("{done} of {n} text is translated.", "{done} of {n} texts are translated.", self.texts)
        changed = ngettext(
            "{n} has changed since it was translated, and is marked “fuzzy”.",
            "{n} have changed since they were translated, and are marked “fuzzy”.",
            self.changed,
        )
        return run_on(
            [done.format(done=self.translated, n=self.texts), changed.format(n=self.changed) if self.changed else ""]
        )


def progress_of(level: Path, language: str) -> Progress:
    """As `update` would leave it. Raises LoadError."""
    return _progress(_up_to_date(level, language))


def update(level: Path, language: str) -> Progress:
    """Makes the file if there is none. One that cannot be read is left as it is. Raises Mistake."""
    catalogue, file = _up_to_date(level, language), authors_catalogues.file_beside(level, language)
    if len(content := po_files.as_bytes(catalogue, _HEADING, keeps_obsolete=True)) > authors_catalogues.LARGEST:
        raise Mistake(_("The file would be larger than {limit:g} MB.").format(limit=authors_catalogues.LARGEST / 2**20))
    try:
        write_safely(file, content)
    except OSError as error:
        raise Mistake(not_written(file, error)) from error
    return _progress(catalogue)


def content_of(story: str, language: str, translations: Mapping[str, str]) -> bytes:
    """A new file for a story's text, with those of its texts that have a translation."""
    template, catalogue = Catalog(), Catalog(language)
    po_files.add_story(template, toml_data(story, ""))
    for message in template:
        if translation := translations.get(str(message.id)):
            catalogue.add(message.id, translation, auto_comments=message.auto_comments)
    return po_files.as_bytes(catalogue, _HEADING)


def _up_to_date(level: Path, language: str) -> Catalog:
    if language not in catalogues.languages():
        refusal = _("There is no language “{code}”. Choose from: {codes}.")
        raise LoadError(refusal.format(code=language, codes=listed(catalogues.languages(), "plain")))
    template, file = _template(level), authors_catalogues.file_beside(level, language)
    catalogue = pofile.read_po(io.StringIO(authors_catalogues.read(file) if file.exists() else ""))
    catalogue.locale, catalogue.charset = language, "utf-8"
    # By place rather than by likeness, as Babel would: a page that is rewritten whole keeps its translation too.
    gone = {_place(old.auto_comments): old for old in catalogue if old.id and old.string and not template.get(old.id)}
    catalogue.update(template, no_fuzzy_matching=True)
    for message in catalogue:
        if not isinstance(message.id, str) or not message.id:
            continue
        if (back := catalogue.obsolete.pop(message.id, None)) and back.string and not message.string:
            message.string, message.flags = back.string, back.flags
        elif not message.string and (old := gone.get(_place(message.auto_comments))):
            message.string, message.flags = old.string, {"fuzzy"}
        elif not message.string:  # players are shown these in any case
            shipped = catalogues.shipped(language).pgettext(LEVEL_CONTEXT, message.id)
            message.string = shipped if shipped != message.id else ""
    catalogue.obsolete = {id: old for id, old in catalogue.obsolete.items() if old.string}
    return catalogue


def _place(comments: list[str]) -> str:
    """A long comment is broken into lines."""
    return "".join("".join(comments).split())


def _template(level: Path) -> Catalog:
    """Of the file and its own maps. It need not be playable yet."""
    data, template = toml_data(limits.read_level(level), str(level)), Catalog()
    if is_shipped(level) or kind_of(level) not in (Kind.ADVENTURE, Kind.CAMPAIGN):
        raise LoadError(_("{file}: is not an adventure or a campaign of your own").format(file=level))
    po_files.add_story(template, data)
    for key in ("map", "extends"):
        name = data.get(key)
        if not (name and isinstance(name, str)) or is_shipped(level := map_files.find_map(name, level, key)):
            break
        po_files.add_story(template, data := toml_data(limits.read_level(level), str(level)))
    return template


def _progress(catalogue: Catalog) -> Progress:
    messages = [message for message in catalogue if message.id]
    filled = [message for message in messages if isinstance(message.string, str) and message.string.strip()]
    changed = sum(message.fuzzy for message in filled)
    return Progress(len(messages), len(filled) - changed, changed)
