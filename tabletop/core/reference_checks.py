"""Checking that the parts of a level or a save agree with each other. Each problem is "place: cause"."""

import difflib
import unicodedata
from collections import Counter
from collections.abc import Collection, Iterable, Iterator

from tabletop.core.i18n import _


def unknown(place: str, used: str | Iterable[str], known: Collection[str], kind: str) -> Iterator[str]:
    """A message for each id that is not known. One empty id stands for none."""
    for name in ([used] if used else []) if isinstance(used, str) else used:
        if name not in known:
            close = difflib.get_close_matches(unicodedata.normalize("NFKC", name).lower(), list(known), 1)
            hint = _('; did you mean "{name}"?').format(name=close[0]) if close else ""
            yield _('{place}: there is no {kind} "{name}"').format(place=place, kind=kind, name=name) + hint


def does_not_fit(place: str) -> str:
    """The message for a part of a saved state that no game could have led to."""
    return _("{place}: does not fit the rest of the game").format(place=place)


def repeated(place: str, ids: Iterable[str]) -> Iterator[str]:
    for name, count in Counter(ids).items():
        if count > 1:
            yield _('{place}: "{name}" is given {count} times').format(place=place, name=name, count=count)
