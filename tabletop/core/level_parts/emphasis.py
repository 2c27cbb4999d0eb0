"""Emphasis in an author's text, which is written `*like this*`.

Files and saves keep the asterisks. To be shown, text is `marked`: an invisible sign follows each emphasised letter.
Such text can be put into a sentence, wrapped or cut anywhere, and asterisks in a player's name stay what they are.
"""

import re
import unicodedata
from collections.abc import Iterator

MARK = "\N{VARIATION SELECTOR-256}"
"""No font draws it, and it changes no line break."""
_BETWEEN_ASTERISKS = re.compile(r"(?<![*\\])\*(?![\s*])((?:(?!\n\s*\n)[^*])+)(?<![\s\\])\*(?!\*)")


def spans(written: str) -> Iterator[tuple[int, int]]:
    """Where each emphasis starts and ends, with its asterisks. Others, as in `2*3*4`, `* * *` or `(*)`, are text."""
    at = 0
    while found := _BETWEEN_ASTERISKS.search(written, at):
        start, end = found.span()
        if _is_prose(found[1]) and not _is_in_a_word(written, start - 1) and not _is_in_a_word(written, end):
            yield start, end
            at = end
        else:
            at = start + 1


def marked(written: str) -> str:
    """For the screen and for phones."""
    if "*" not in written:
        return written
    parts, at = [], 0
    for start, end in spans(written):
        letters = written[start + 1 : end - 1]
        parts += [written[at:start], *(one + MARK * (unicodedata.category(one)[0] in "LMNP") for one in letters)]
        at = end
    return "".join(parts) + written[at:]


def unmarked(shown: str) -> str:
    """For a voice or a terminal."""
    return shown.replace(MARK, "")


def plain(written: str) -> str:
    return unmarked(marked(written))


def toggled(written: str, start: int, end: int) -> tuple[str, int, int]:
    """The text and the selection, after the selected words or the word at the caret have gained or lost emphasis."""
    touched = [
        (first, last) for first, last in spans(written) if start == end == last or (first < end and start < last)
    ]
    if len(touched) == 1 and touched[0][0] <= start and end <= touched[0][1]:
        first, last = touched[0]
        return written[:first] + written[first + 1 : last - 1] + written[last:], first, last - 2
    start, end = min([start, *(first for first, _last in touched)]), max([end, *(last for _first, last in touched)])
    while _is_in_a_word(written, start - 1) and (start == end or _is_in_a_word(written, start)):
        start -= 1
    while _is_in_a_word(written, end) and (start == end or _is_in_a_word(written, end - 1)):
        end += 1
    asterisks = {at for first, last in touched for at in (first, last - 1)}
    chosen = "".join(written[at] for at in range(start, end) if at not in asterisks)
    # Emphasis ends with a paragraph, and cannot hold an asterisk.
    chosen = "".join(map(_wrapped, re.split(r"(\n\s*\n|\S*\*\S*)", chosen)))
    return written[:start] + chosen + written[end:], start, start + len(chosen)


def _wrapped(text: str) -> str:
    words = [word for word in re.finditer(r"\S+", text) if any(map(str.isalnum, word[0]))]
    if "*" in text or not words or not _is_prose(text[(start := words[0].start()) : (end := words[-1].end())]):
        return text
    return f"{text[:start]}*{text[start:end]}*{text[end:]}"


def _is_prose(text: str) -> bool:
    words = text.split()
    is_bracketed_out = unicodedata.category(text[0]) == "Pe" or unicodedata.category(text[-1]) == "Ps"
    return not is_bracketed_out and all(any(map(str.isalnum, word)) for word in (words[0], words[-1]))


def _is_in_a_word(text: str, index: int) -> bool:
    """Japanese has no spaces, so there emphasis may start and end anywhere."""
    letter = text[index : index + 1] if index >= 0 else ""
    return letter.isalnum() and unicodedata.east_asian_width(letter) not in ("W", "F")
