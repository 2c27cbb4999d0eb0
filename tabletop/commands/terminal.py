"""Keeping control characters in levels, saves and file names from acting on the terminal."""

import io
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from typing import TextIO

# C0 without tab and line feed; DEL and C1; the line and paragraph separators; Unicode's Bidi_Control.
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")


def one_line(text: str) -> str:
    """For a message that quotes a name, in which a line break would pass for the start of another message."""
    return text.replace("\n", "\\n")


class _HarmlessStream(io.TextIOBase):
    """Spells out control characters as TOML and JSON do, so an author can search for them and JSON stays valid."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream

    @property
    def encoding(self) -> str:  # type: ignore[override]
        return self._stream.encoding

    def write(self, text: str) -> int:
        self._stream.write(_CONTROLS.sub(lambda found: f"\\u{ord(found[0]):04x}", text))
        return len(text)

    def flush(self) -> None:
        self._stream.flush()

    def close(self) -> None:
        """The real stream outlives this one."""


@contextmanager
def harmless_output() -> Iterator[None]:
    """Covers all that is written to stdout and stderr, by argparse, rich and warnings too."""
    with redirect_stdout(_HarmlessStream(sys.stdout)), redirect_stderr(_HarmlessStream(sys.stderr)):
        yield
