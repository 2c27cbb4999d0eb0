"""A command may replace its own kind of file, and no other."""

from collections.abc import Callable
from pathlib import Path

from tabletop.core.errors import Mistake
from tabletop.core.storage.files import not_written, read_bytes


def refuse_other_kind(out: Path, is_same_kind: Callable[[bytes], bool], refusal: str) -> None:
    """Goes by what the file holds, since a save can have any name. Raises Mistake."""
    try:
        content = read_bytes(out) if out.is_file() else b""
    except OSError as error:
        raise Mistake(not_written(out, error)) from error
    if content and not is_same_kind(content):
        raise Mistake(refusal.format(file=out))
