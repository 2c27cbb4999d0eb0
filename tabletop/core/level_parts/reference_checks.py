"""Checking that the parts of a level or a save agree with each other."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence

from tabletop.core.i18n import _
from tabletop.core.problems import N_, Choices, Keys, Problem, Sentence

Used = str | Sequence[str] | Mapping[str, object] | None
"""One id, a list of ids, or a table by id. One empty id stands for none."""


def unknown(keys: Keys, used: Used, known: Collection[str], missing: Sentence) -> Iterator[Problem]:
    """A problem for each id that is not known. `missing` is a sentence with a place for its {name}."""
    for place, name in each_id(keys, used):
        yield from unknown_id(place, name, known, missing)


def unknown_id(keys: Keys, name: str, known: Collection[str], missing: Sentence) -> Iterator[Problem]:
    """For an id that must be given."""
    if name not in known:
        cause = missing.format(name=name) if name else N_("Nothing is chosen here yet.")
        yield Problem(keys, cause, Choices(name, tuple(sorted(set(known) - {""}))))


def each_id(keys: Keys, used: Used) -> list[tuple[Keys, str]]:
    if not used:
        return []
    if isinstance(used, str):
        return [(keys, used)]
    if isinstance(used, Mapping):
        return [((*keys, name), name) for name in used]
    return [((*keys, index), name) for index, name in enumerate(used)]


def repeated(ids: Iterable[tuple[Keys, str]], taken: Iterable[str] = ()) -> Iterator[Problem]:
    """A problem for each use of an id after its first."""
    seen = set(taken)
    for keys, name in ids:
        if name in seen:
            yield Problem(keys, N_('"{name}" is given more than once.').format(name=name))
        seen.add(name)


def ids_in(table: str, entries: Iterable[object], key: str = "id") -> list[tuple[Keys, str]]:
    """The id of each entry in a list at the top of a file."""
    return [((table, index, key), str(getattr(entry, key))) for index, entry in enumerate(entries)]


def does_not_fit(place: str) -> str:
    """The message for a part of a saved state that no game could have led to."""
    return _("{place}: does not fit the rest of the game").format(place=place)
