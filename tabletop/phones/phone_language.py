"""A phone's language on the server: choosing it, loading it, and the page's own phrases in it."""

import asyncio
import functools
import html
import re

import msgspec

from tabletop.core.i18n import _, language, listed, pgettext, speaking
from tabletop.core.languages.catalogues import ORIGINAL, languages
from tabletop.phones.files import PAGE

_loaded = {ORIGINAL}


def wished_or_usual(wish: str) -> str:
    """A phone that wishes for none of our languages gets the big screen's."""
    return wish if wish in languages() else language()


def preferred_in(accept_language: str) -> str:
    """Browsers list the languages in the order of preference."""
    codes = (re.split("[-;]", entry.strip())[0].lower() for entry in accept_language.split(","))
    return wished_or_usual(next((code for code in codes if code in languages()), ""))


async def load(code: str) -> None:
    """In a thread, before anything is said in it, so that neither the window nor the other phones wait for that."""
    if code not in _loaded:
        await asyncio.to_thread(phrases_in, code)
        _loaded.add(code)


def phrase_files() -> dict[str, str]:
    """Each language by the path at which the page asks for its phrases."""
    return {f"/phrases/{code}.json": code for code in languages()}


@functools.cache
def phrases_in(code: str) -> bytes:
    """What words.js looks up, as JSON. As in gettext, a context comes before its message and the character 4."""
    from babel.messages.extract import extract

    with (PAGE / "words.js").open("rb") as source, speaking(code):
        listed("ab")  # has Babel read its data for this language
        calls = [(context, str(message)) for _line, message, _notes, context in extract("javascript", source)]
        in_context = {f"{context}\x04{message}": pgettext(context, message) for context, message in calls if context}
        phrases = {message: _(message) for context, message in calls if not context} | in_context
    return msgspec.json.encode({key: str(phrase) for key, phrase in phrases.items()})


def front_page(template: str) -> str:
    """index.html in the reader's language."""
    no_script = html.escape(_("Tabletop needs JavaScript to be turned on in this browser."))
    return template.format(language=language(), languages=" ".join(languages()), no_script=no_script)
