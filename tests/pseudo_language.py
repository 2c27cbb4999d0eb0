"""A language in which every text of the catalogues loses its ASCII letters, so that any left were never translated."""

import contextlib
import functools
import gettext
import re
import string
from unittest import mock

from tabletop.core import i18n
from tabletop.core.languages import catalogues
from tabletop.translating.templates import templates
from tabletop.ui.text import typesetting
from tests.audit import written
from tests.player import AWKWARD_NAMES

CODE = "ru"
"""Babel then joins lists and writes dates without ASCII letters too."""
_LETTERS = str.maketrans(string.ascii_letters, "áßçđéƒğĥíĵķłµñóþǫřšťúνŵ×ýžÁБÇĐÉФĞĤÍĴĶŁМÑÓÞǪŘŠŤÚВŴХÝŽ")
_WORD = re.compile("[A-Za-z]{2,}")

all_templates = functools.cache(templates)
typed = set()
"""Words that a test has given as a player's own, such as names. They stay as they are."""


def disguised(text):
    return "".join(part if part.startswith("{") else part.translate(_LETTERS) for part in re.split("({[^}]*})", text))


class _Translations(gettext.NullTranslations):
    def __init__(self, template):
        super().__init__()
        self.template = template

    def pgettext(self, context, message):
        return disguised(message) if message and self.template.get(message, context) else message

    def npgettext(self, context, one, many, count):
        message = one if count == 1 else many
        return disguised(message) if self.template.get(one, context) else message

    def gettext(self, message):
        return self.pgettext(None, message)

    def ngettext(self, one, many, count):
        return self.npgettext(None, one, many, count)


@contextlib.contextmanager
def installed():
    """Gives a list that gathers all text that is drawn meanwhile, on sprites too."""
    shipped, render, drawn = catalogues.shipped, typesetting.render, []

    def catalogue(language, name=catalogues.PROGRAM):
        is_ours = language == CODE and name in all_templates()
        return _Translations(all_templates()[name]) if is_ours else shipped(language, name)

    def noting(text, *style):
        drawn.append(text)
        return render(text, *style)

    with (
        mock.patch.object(catalogues, "shipped", catalogue),
        mock.patch.object(i18n, "languages", lambda: (*catalogues.languages(), CODE)),
        mock.patch.object(typesetting, "render", noting),
    ):
        yield drawn


def english_in(texts):
    """Those that hold a word which is neither translated nor a player's own."""
    own = {word for text in (*AWKWARD_NAMES, *typed) for word in _WORD.findall(text)}

    def is_english(word, text):
        is_cut_short = f"{word}…" in text and any(name.startswith(word) for name in own)
        return word not in own and not is_cut_short

    return [text for text in dict.fromkeys(texts) if any(is_english(word, text) for word in _WORD.findall(text))]


def english_on(window, drawn=()):
    """In the window's lines, its tooltips and the reasons why controls are disabled."""
    hidden = (getattr(widget, key, None) for widget in window.top.widgets for key in ("tooltip", "disabled"))
    lines = [line.text for line in written(window)]
    return english_in([*lines, *drawn, *(text for text in hidden if isinstance(text, str))])
