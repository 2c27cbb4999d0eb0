"""Asks for one thing in each language, for the words that no tour of the screens meets."""

import re
from dataclasses import replace

from tabletop.core.i18n import speaking
from tabletop.core.languages import catalogues
from tests import pseudo_language


def in_every_language(ask):
    """The answers by language. The pseudo-language is among them."""
    answers = {}
    with pseudo_language.installed():
        for code in (*catalogues.languages(), pseudo_language.CODE):
            with speaking(code):
                answers[code] = ask()
    return answers


def check_words(ask):
    """`ask` gives a list of texts, which must be wholly translated and filled in."""
    _check(in_every_language(ask))


def check_advice(ask):
    """`ask` gives a hint, a verdict or None. Only its words may depend on the language. Gives the English one."""
    answers = in_every_language(ask)
    english = answers[catalogues.ORIGINAL]
    keys = [key for key in ("played", "better", "reason") if hasattr(english, key)]
    assert len({one and replace(one, **dict.fromkeys(keys, "")) for one in answers.values()}) == 1, answers
    _check({code: [getattr(one, key) for key in keys] for code, one in answers.items()})
    return english


def _check(texts):
    assert not pseudo_language.english_in(texts[pseudo_language.CODE])
    for code, own in texts.items():
        assert not [text for text in own if not text or re.search("[{}|]|^[a-zäöü]{2}", text)], code
