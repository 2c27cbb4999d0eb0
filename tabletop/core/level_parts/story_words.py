"""Showing a level's own words in the reader's language. Positions, events and saves keep the original words."""

import contextlib
import functools
import gettext
import re
from collections.abc import Mapping
from itertools import islice
from pathlib import Path

import msgspec

from tabletop.core.errors import LoadError
from tabletop.core.i18n import language, level_text, run_on
from tabletop.core.languages import catalogues
from tabletop.core.languages.word_forms import ready
from tabletop.core.level_parts import authors_catalogues

CATALOGUE = "catalogue"
"""Among a level's texts, the name of its shipped catalogue. A story without it, from release 1.0, stays English."""
_SHIPPED_NAME = re.compile(r"adventures/[a-z0-9-]{1,60}")
_SEAM = re.compile(r"(?=(\n\n| ))")
_MOST_SECTIONS, _MOST_TRIES = 6, 3


class StoryWords(msgspec.Struct, frozen=True, omit_defaults=True):
    """Says where translations are and holds none, so a view that has it gives no unread page away."""

    catalogue: str | None = None
    """A shipped adventure's. It is "" for a level that has none, and None where nothing is to be looked up."""
    authors: tuple[tuple[str, str], ...] = ()
    """Each language into which the author has translated it, with that catalogue's digest."""

    def __call__(self, text: str) -> str:
        """The text as it is shown. One that has no translation stays as it is."""
        if self.catalogue is None or not text:
            return text
        code = language()
        if by_the_author := self._by_the_author(code, text):
            return by_the_author
        if code == catalogues.ORIGINAL:
            return text
        if not _SHIPPED_NAME.fullmatch(self.catalogue):
            _learn_the_forms_of_names(catalogues.shipped(code))
            return level_text(text)
        return _in_sections(catalogues.shipped(code, self.catalogue), code, text) or level_text(text)

    def on_the_cover(self, text: str) -> str:
        """The same for a title, a blurb or a memory, without the cost of reading the whole catalogue."""
        if not text or not self.catalogue or not _SHIPPED_NAME.fullmatch(self.catalogue):
            return self(text)
        code = language()
        translated = text if code == catalogues.ORIGINAL else catalogues.cover(code, self.catalogue).gettext(text)
        return text if translated == text else ready(translated)

    def _by_the_author(self, code: str, text: str) -> str:
        digest = next((digest for written_in, digest in self.authors if written_in == code), "")
        return digest and _in_sections(digest, code, text)


def with_translations(texts: Mapping[str, str], catalogue: str = "") -> StoryWords:
    """For an author's `.po` texts by language. A broken one translates nothing."""
    digests = []
    for code, text in texts.items():
        with contextlib.suppress(LoadError):
            digests.append((code, authors_catalogues.keep(text, code)))
    return StoryWords(catalogue, tuple(digests))


def beside(level: Path) -> StoryWords:
    """For an author's file as it is now, in today's language alone."""
    file = authors_catalogues.file_beside(level, language())
    try:
        return with_translations({language(): authors_catalogues.read(file)} if file.is_file() else {})
    except LoadError:
        return StoryWords("")


@functools.cache
def _learn_the_forms_of_names(catalogue: gettext.NullTranslations) -> None:
    """An author who writes in German has names such as „Der Müller“ from the workshop, without their forms."""
    for translation in vars(catalogue).get("_catalog", {}).values():  # gettext has no other way to list them
        if "|" in translation:
            ready(translation)


@functools.lru_cache(2**12)
def _in_sections(catalogue: gettext.NullTranslations | str, code: str, text: str, most: int = _MOST_SECTIONS) -> str:
    """Sections may be joined: stories by a blank line, rules by a space. Gives "" unless all are known.

    An author's catalogue is given by its digest. `code` is today's language, in which rules are joined.
    """

    def translated(section: str) -> str:
        if isinstance(catalogue, str):
            return ready(authors_catalogues.table(catalogue).get(section, ""))
        return ready(found) if section and (found := catalogue.gettext(section)) != section else ""

    if (whole := translated(text)) or most == 1:
        return whole
    beginnings = ((first, seam) for seam in _SEAM.finditer(text) if (first := translated(text[: seam.start()])))
    for first, seam in islice(beginnings, _MOST_TRIES):
        if rest := _in_sections(catalogue, code, text[seam.end(1) :], most - 1):
            return run_on([first, rest]) if seam[1] == " " else f"{first}\n\n{rest}"
    return ""
