"""Setting emphasis: in italics, in Japanese with a dot over each letter, and in other scripts with a line beneath."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from tabletop.core.level_parts.emphasis import MARK
from tabletop.ui.text import font_faces
from tabletop.ui.text.font_faces import Run

_ITALIC, _UPRIGHT = "Vollkorn-Italic", "Vollkorn-Regular"


def emphasised_runs(text: str, unmarked_runs: Sequence[Run], own_file: str) -> list[Run]:
    """The runs of a marked line, made from those that it would have without its marks."""
    is_emphasised: list[bool] = []
    for letter, following in zip(text, text[1:] + " ", strict=True):
        if letter != MARK:
            is_emphasised.append(following == MARK or (letter == " " and is_emphasised[-1:] == [True]))
    runs, at = list[Run](), 0
    for run in unmarked_runs:
        span = run.span or range(at, at + len(run.text))
        at = span.stop
        flags = is_emphasised[span.start : span.stop]
        if len(flags) != len(run.text):  # it is spelt out, or has lost invisible characters
            flags = [any(flags)] * len(run.text)
        stretches = groupby(zip(run.text, flags, strict=True), lambda pair: pair[1])
        parts = [(flag, Run("".join(letter for letter, _flag in pairs), run.face)) for flag, pairs in stretches]
        for flag, part in parts[:: -1 if run.face.right_to_left else 1]:
            runs += _emphasised(part, own_file) if flag else [part]
    return runs


def _emphasised(run: Run, own_file: str) -> Iterator[Run]:
    if run.face.file == font_faces.shipped(own_file).file:
        yield run._replace(face=font_faces.shipped(_UPRIGHT if own_file == _ITALIC else _ITALIC))
    elif run.face.file == font_faces.JAPANESE:
        yield from (Run(letter, run.face, accent="dot" if letter.isalnum() else None) for letter in run.text)
    else:
        yield run._replace(accent="line")
