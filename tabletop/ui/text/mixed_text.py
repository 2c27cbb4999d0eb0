"""Splitting a line into runs when it needs the system's fonts, shaping, or writing from right to left.

SDL_ttf shapes a run, but neither chooses fonts nor orders runs. Ordinary text never comes here.
"""

import unicodedata
import zlib
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, groupby

import regex

from tabletop.ui.text import system_fonts
from tabletop.ui.text.font_faces import JAPANESE, FontFace, Run

_INVISIBLE = regex.compile(r"\p{Default_Ignorable_Code_Point}")
_EMOJI = regex.compile(r"\p{Emoji_Presentation}(?!\ufe0e)|.\ufe0f|.\p{Emoji_Modifier}")
_SCRIPTS = {
    **{name: name[:4].title() for name in ("ARABIC", "HEBREW", "THAI", "DEVANAGARI", "BENGALI", "TELUGU", "SINHALA")},
    **{"HANGUL": "Hang", "GURMUKHI": "Guru", "GUJARATI": "Gujr", "ORIYA": "Orya", "TAMIL": "Taml", "KANNADA": "Knda"},
    **{"MALAYALAM": "Mlym", "LAO": "Laoo", "TIBETAN": "Tibt", "MYANMAR": "Mymr", "KHMER": "Khmr", "SYRIAC": "Syrc"},
    **{"THAANA": "Thaa", "NKO": "Nkoo", "MONGOLIAN": "Mong", "ADLAM": "Adlm"},
}
"""The scripts that need shaping, by the first word of their characters' Unicode names."""
_LONGEST_SPELLING = 8


def clusters(text: str) -> list[str]:
    """What a reader takes for single characters, such as a letter with its marks."""
    return regex.findall(r"\X", text)


@lru_cache(4096)
def runs(text: str, own: FontFace, spaced: bool) -> tuple[Run, ...]:
    """The runs of a line, from left to right. With `spaced`, each letter of a shipped font is a run of its own."""
    parts = clusters(regex.sub(r"\s", " ", text))
    faces: list[FontFace | None] = []
    for part in parts:
        face = _face_for(part, own, faces[-1] if faces else None)
        faces.append(face and face._replace(script=_script(part)))
    # What no font can draw is spelt in Latin letters, and so runs left to right.
    levels = _levels("".join(_direction(part) if face else "L" for part, face in zip(parts, faces, strict=True)))
    starts = [0, *accumulate(map(len, parts))]

    def kind(index: int) -> tuple[FontFace | None, int, int]:
        face = faces[index]
        return face, levels[index], index if spaced and face and face.file in (own.file, JAPANESE) else -1

    found = []
    for (face, level, _apart), group in groupby(range(len(parts)), kind):
        indexes = list(group)
        span, shown = range(starts[indexes[0]], starts[indexes[-1] + 1]), [parts[index] for index in indexes]
        words = "".join(part for part in shown if _visible(part))
        run = Run(words, face._replace(right_to_left=level == 1), span) if face else Run(_spelt(shown), own, span)
        found.append((level, run))
    return tuple(run for _level, run in _reversed_from(1, _reversed_from(2, found)))


def _reversed_from(level: int, found: Sequence[tuple[int, Run]]) -> list[tuple[int, Run]]:
    """The runs, with each stretch at that level or above reversed."""
    stretches = groupby(found, lambda one: one[0] >= level)
    return [one for is_turned, stretch in stretches for one in list(stretch)[:: -1 if is_turned else 1]]


def _levels(kinds: str) -> list[int]:
    """For each cluster, as in Unicode's bidirectional algorithm: 0 left to right, 1 right to left, 2 a number in that.

    Unlike there, a right-to-left stretch ends at its last letter, so a name keeps clear of the score that follows it.
    """
    stretches = r"R(?:[^L]*R)?" if "L" in kinds else r"^\W*R.*|R(?:.*R)?"
    levels = [0] * len(kinds)
    for stretch in regex.finditer(stretches, kinds):
        start, end = stretch.span()
        end += kinds[end : end + 1] == ")" and kinds.count("(", start, end) > kinds.count(")", start, end)
        levels[start:end] = [1] * (end - start)
        for number in regex.finditer(r"N+(?:[.,:/]N+)*", kinds, pos=start, endpos=end):
            levels[number.start() : number.end()] = [2] * len(number[0])
    return levels


def _direction(cluster: str) -> str:
    """The writing direction: L or R for a letter, N for a digit, and otherwise the character itself."""
    kind = unicodedata.bidirectional(cluster[0])
    return {"L": "L", "R": "R", "AL": "R", "EN": "N", "AN": "N"}.get(kind, cluster[0])


def _face_for(cluster: str, own: FontFace, before: FontFace | None) -> FontFace | None:
    if not (letters := _visible(cluster)):
        return own
    if _EMOJI.match(cluster) and (face := system_fonts.face_with(letters, True)):
        return face
    # Letters join only within one font, so a word stays in the font in which it began.
    joining = [before] if before and before.script and before.script == _script(cluster) else []
    near = next((face for face in (*joining, own, FontFace(JAPANESE)) if system_fonts.has(face.file, letters)), None)
    return near or system_fonts.face_with(letters, False)


def _script(cluster: str) -> str:
    return _SCRIPTS.get(unicodedata.name(cluster[0], "").partition(" ")[0], "")


def _visible(cluster: str) -> str:
    return _INVISIBLE.sub("", cluster)


def _spelt(parts: Sequence[str]) -> str:
    """A word that no font can draw, in Latin letters. Many words sound alike, so a checksum tells them apart."""
    from anyascii import anyascii

    sound = "".join(anyascii(part).replace(":", "")[:_LONGEST_SPELLING] for part in parts)
    return f"{sound}·{zlib.crc32(''.join(parts).encode()) % 0x1000:03X}"
