"""Where a line may end: between words, between Japanese phrases, and between syllables."""

import re
from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import accumulate, combinations, pairwise
from typing import TYPE_CHECKING

from tabletop.core.languages.catalogues import ORIGINAL
from tabletop.core.level_parts.emphasis import MARK, unmarked

if TYPE_CHECKING:
    import budoux

JAPANESE_LETTER = re.compile("[ぁ-ヿ一-鿿]")
_INSIDE_A_TERM = re.compile("[ァ-ヺー]{2}|[一-鿿々][一-鿿々ぁ-ん]|[0-9][ァ-ヺ一-鿿つか]|[第約][0-9]|[でま]す")
"""The two letters at a cut through a loanword, a compound, a stem and its ending, or a number and its counter."""
_SHORTEST_SYLLABLE = 3
"""Letters that stay on either side of a hyphen."""
_LONG_WORD = re.compile(r"(?<![^\W\d_])[^\W\d_]{6,60}(?![^\W\d_])")
_NO_DIGITS = str.maketrans("", "", "0123456789")

# Each library is loaded only once some text is too long for its line.


@lru_cache(1024)
def words(paragraph: str) -> tuple[str, ...]:
    """The paragraph, cut wherever Unicode's rules (UAX #14) let a line end. Each word keeps the spaces after it."""
    from icu4py.breakers import LineBreaker

    # The strict rules also keep small kana and the long vowel mark from starting a line.
    return tuple(LineBreaker(paragraph, "@lb=strict"))


@lru_cache(1024)
def terms(paragraph: str) -> tuple[str, ...]:
    """Like `words`, but a Japanese term such as ターン, 覇者 or 5枚 stays whole."""
    found = [""]
    for word in words(paragraph):
        if _INSIDE_A_TERM.match(unmarked(found[-1])[-1:] + word[0]):
            found[-1] += word
        else:
            found.append(word)
    return tuple(filter(None, found))


@lru_cache(1024)
def phrases(paragraph: str) -> tuple[str, ...]:
    """Like `words`, but Japanese is cut only between its phrases."""
    ends = set(accumulate(map(len, _phrase_finder().parse(unmarked(paragraph)))))
    found, at = [""], 0
    for word in words(paragraph):
        found[-1] += word
        at += len(word) - word.count(MARK)
        if at in ends or word.endswith(" "):
            found.append("")
    return tuple(filter(None, found))


def finer(part: str) -> tuple[str, ...]:
    """A phrase's terms, or a term's words: for one that is too long for a line."""
    return terms(part) if len(terms(part)) > 1 else words(part)


@lru_cache(1024)
def syllables(word: str, language: str) -> Sequence[str]:
    """English words are short enough to do without."""
    if language == ORIGINAL:
        return [word]
    cuts = [run.start() + at for run in _LONG_WORD.finditer(word) for at in _hyphens(run[0].lower(), language)]
    return [word[start:end] for start, end in pairwise([0, *cuts, len(word)])]


def _hyphens(word: str, language: str) -> list[int]:
    """Liang's method. Pyphen's own would first parse every pattern, and freeze the window for most of a second."""
    patterns, padded = _patterns(language), f".{word}."
    weights = [0] * (len(padded) + 1)
    for at, end in combinations(range(len(weights)), 2):
        for sign in patterns.get(padded[at:end], ""):
            if sign.isdecimal():
                weights[at] = max(weights[at], int(sign))
            else:
                at += 1
    return [at for at in range(_SHORTEST_SYLLABLE, len(word) - _SHORTEST_SYLLABLE + 1) if weights[at + 1] % 2]


@cache
def _patterns(language: str) -> dict[str, str]:
    """Such as "ab3ei", by their letters. A language without hyphens has none."""
    import pyphen

    if language not in pyphen.LANGUAGES:
        return {}
    encoding, _line_break, content = pyphen.LANGUAGES[language].read_bytes().partition(b"\n")
    text = content.decode(encoding.decode().strip().removeprefix("microsoft-"))
    return dict(zip(text.translate(_NO_DIGITS).splitlines(), text.splitlines(), strict=False))


@cache
def _phrase_finder() -> "budoux.Parser":
    import budoux

    return budoux.load_default_japanese_parser()
