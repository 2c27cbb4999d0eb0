"""Every sentence of the interface passes through here when it is shown. None is translated at import."""

import contextlib
from collections.abc import Callable, Iterable, Iterator
from contextvars import ContextVar
from functools import partial
from typing import Literal

from tabletop.core.errors import BadOption
from tabletop.core.languages import catalogues
from tabletop.core.languages.catalogues import ORIGINAL, languages
from tabletop.core.languages.word_forms import list_of, ready

Words = str | Callable[[], str]
"""For whatever stays on show while the language may change: a function gives the text afresh each time."""

_of_the_program = ORIGINAL
_of_the_reader: ContextVar[str | None] = ContextVar("language", default=None)


def language() -> str:
    """The code of the language that sentences are in now."""
    return _of_the_reader.get() or _of_the_program


def set_language(code: str) -> None:
    """For the whole process."""
    global _of_the_program
    if code not in languages():
        message = _("There is no language “{code}”. Choose from: {codes}.")
        raise BadOption(message.format(code=code, codes=listed(languages(), "plain")))
    _of_the_program = code


@contextlib.contextmanager
def speaking(code: str) -> Iterator[None]:
    """For one reader, such as a phone. Other threads are not affected."""
    before = _of_the_reader.set(code)
    try:
        yield
    finally:
        _of_the_reader.reset(before)


def _(message: str) -> str:
    if not message or (code := language()) == ORIGINAL:  # gettext gives its header for an empty message
        return message
    return ready(catalogues.shipped(code).gettext(message))


def ngettext(one: str, many: str, count: int) -> str:
    return ready(catalogues.shipped(language()).ngettext(one, many, count))


def pgettext(context: str, message: str) -> str:
    """For words that mean more than one thing, such as "On" or "Draw"."""
    return ready(catalogues.shipped(language()).pgettext(context, message))


def npgettext(context: str, one: str, many: str, count: int) -> str:
    return ready(catalogues.shipped(language()).npgettext(context, one, many, count))


def N_(message: str) -> str:
    """Marks a message in a table for the catalogue. It is given to `_` when it is shown."""
    return message


def said(words: Words) -> str:
    return words if isinstance(words, str) else words()


def own_name() -> str:
    # Translators: not "English", but the name of your language in that language.
    return pgettext("the name of this language", "English")


LEVEL_CONTEXT = "level"


def level_text(text: str) -> str:
    """A text from a shipped level file other than an adventure. Any other stays as it is."""
    translated = catalogues.shipped(language()).pgettext(LEVEL_CONTEXT, text)
    return text if translated == text else ready(translated)


def listed(items: Iterable[object], joined_by: Literal["and", "or", "plain"] = "and") -> str:
    """ "A, B and C"; "A, B or C"; or, when plain, "A, B, C". It has forms, as a name has."""
    words = [str(item) for item in items]
    if len(words) < 2:
        return "".join(words)
    if joined_by == "plain":
        return list_of(words, pgettext("between the entries of a list", ", ").join)
    from babel.lists import format_list

    return list_of(words, partial(format_list, style="or" if joined_by == "or" else "standard", locale=babel_locale()))


def run_on(sentences: Iterable[str]) -> str:
    """Whole sentences, one after another. Empty ones are left out."""
    pattern, text = pgettext("two sentences in a row", "{first} {second}"), ""
    for sentence in filter(None, sentences):
        text = pattern.format(first=text, second=sentence) if text else sentence
    return text


def babel_locale() -> str:
    """For Babel's dates and numbers. Our English is British."""
    return "en_GB" if language() == ORIGINAL else language()
