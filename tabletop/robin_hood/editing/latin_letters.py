"""What an id can keep of a name, in whichever script that is written."""

import re
import unicodedata

from anyascii import anyascii

from tabletop.core.i18n import language

_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_KANJI, _KANA = "\u3005-\u3007\u3400-\u9fff", "\u3040-\u30ff"
_SMALL_KANA = str.maketrans(
    {"ー": "", "っ": "^", "ッ": "^"}
    | dict(
        zip("ぁぃぅぇぉゃゅょァィゥェォャュョ", 2 * ["~a", "~i", "~u", "~e", "~o", "~ya", "~yu", "~yo"], strict=True)
    )
)
"""anyascii does not let them change their neighbours: ~ replaces the vowel before, ^ doubles the next letter."""


def in_latin_letters(name: str) -> str:
    """In small letters. Japanese with kanji is left out, since they would be read as Chinese."""
    name = unicodedata.normalize("NFKC", name).lower()
    if re.search(f"[{_KANJI}]", name):
        name = re.sub(f"[{_KANJI}{_KANA}]", " ", name)
    name = re.sub(f"[{_KANA}]+", lambda kana: _romanised(kana[0]), name)
    return anyascii(name.translate(_UMLAUTS) if language() == "de" else name).lower().replace("'", "")


def _romanised(kana: str) -> str:
    letters = re.sub("(?<=sh)i~y|(?<=ch)i~y|(?<=j)i~y|[aiueo]?~", "", anyascii(kana.translate(_SMALL_KANA)))
    return re.sub(r"\^(.?)", r"\1\1", letters)
