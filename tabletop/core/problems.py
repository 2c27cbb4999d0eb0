"""What is wrong with a level, as data. It becomes text, in the language of the moment, only when it is shown."""

from __future__ import annotations

import difflib
import functools
import unicodedata
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any

from tabletop.core.errors import LoadError
from tabletop.core.i18n import _, listed, ngettext, run_on

Keys = tuple[str | int, ...]
"""The way to a value in a file, such as ("passages", 3, "then")."""

_LONGEST_NAME = 60
_ALL_CHOICES_UP_TO, _NEAREST_CHOICES = 16, 8
_MOST_IN_A_MESSAGE = 50


@dataclass(frozen=True)
class Sentence:
    """A whole sentence that is translated by `str`."""

    template: str
    values: tuple[tuple[str, object], ...] = ()

    def format(self, **values: object) -> Sentence:
        return Sentence(self.template, tuple(values.items()))

    def __str__(self) -> str:
        values = {name: _cut(value) if isinstance(value, str) else value for name, value in self.values}
        return _(self.template).format(**values)


def N_(template: str) -> Sentence:
    return Sentence(template)


@dataclass(frozen=True)
class Names:
    """Several names in one place of a sentence."""

    names: tuple[str, ...]

    def __str__(self) -> str:
        quoted = [_('"{name}"').format(name=_cut(name)) for name in self.names[:_ALL_CHOICES_UP_TO]]
        return listed(quoted + ["…"] * (len(self.names) > _ALL_CHOICES_UP_TO), "plain")


@dataclass(frozen=True)
class Choices:
    """What could stand in place of something unknown."""

    given: str
    known: tuple[str, ...]

    def __str__(self) -> str:
        meant = nearest(self.given, self.known)
        others = [name for name in _by_likeness(self.given, self.known) if name != meant]
        shown = others if len(self.known) <= _ALL_CHOICES_UP_TO else others[:_NEAREST_CHOICES]
        if not others:
            words = _('Did you mean "{name}"?') if meant else _("There is none to choose from yet.")
        elif shown == others:
            words = _('Did you mean "{name}"? Other choices: {names}.') if meant else _("Choices: {names}.")
        elif meant:
            words = _('Did you mean "{name}"? Other choices: {names} and {count} more.')
        else:
            words = _("Choices: {names} and {count} more.")
        return words.format(name=meant, names=Names(tuple(shown)), count=len(others) - len(shown))


@dataclass(frozen=True)
class Problem:
    keys: Keys
    cause: Sentence | str
    """A plain string has been translated already."""
    choices: Choices | None = None
    hint: Sentence | None = None
    """What to write in the file. Somebody who uses a form is not shown it."""
    stops_play: bool = True
    """Otherwise the level loads, and only its play is spoilt."""
    about: Keys = ()
    """A thing in another file that it concerns, by its list and id, such as ("tiles", "oak")."""
    file: str = ""
    ids: tuple[str, ...] = ()
    """For each key, the id of the entry that it leads to, if that has one."""
    line_and_column: tuple[int, int] | None = None
    """In place of keys, where the file cannot be read at all."""

    @property
    def text(self) -> str:
        return run_on(str(sentence) for sentence in (self.cause, self.choices) if sentence)

    @property
    def place(self) -> str:
        """Such as `tiles[3] ("miller").at`."""
        if self.line_and_column:
            line, column = self.line_and_column
            return _("line {line}, column {column}").format(line=line, column=column)
        place = ""
        for key, name in zip(self.keys, self.ids or [""] * len(self.keys), strict=True):
            place += f"[{key}]" if isinstance(key, int) else f".{_cut(key)}"
            place += f' ("{_cut(name)}")' if name else ""
        return place.removeprefix(".")

    def lies_in(self, keys: Keys) -> bool:
        return self.keys[: len(keys)] == keys

    def __str__(self) -> str:
        """One line with the file, the place and the cause."""
        return ": ".join(filter(None, (self.file, self.place, run_on([self.text, str(self.hint or "")]))))


class LevelProblems(LoadError):
    """Its message has a line for each problem."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__(problems)
        self.problems = problems

    def lines(self) -> list[str]:
        return [*map(str, self.problems[:_MOST_IN_A_MESSAGE]), *self._rest()]

    def paragraphs(self) -> list[str]:
        """For a window, where each file is named once."""
        by_file: dict[str, list[str]] = {}
        for problem in self.problems[:_MOST_IN_A_MESSAGE]:
            by_file.setdefault(problem.file, []).append(f"• {replace(problem, file='')}")
        return [*(words for file, lines in by_file.items() for words in (file, *lines) if words), *self._rest()]

    def _rest(self) -> list[str]:
        count = max(0, len(self.problems) - _MOST_IN_A_MESSAGE)
        words = ngettext("There is {count} more problem.", "There are {count} more problems.", count)
        return [words.format(count=count)] if count else []

    def __str__(self) -> str:
        return "\n".join(self.lines())


def in_file(file: str, content: Any, problems: Iterable[Problem]) -> list[Problem]:
    """The problems with their file, each once. `content` is what the file holds, as plain data or as structs."""
    return [replace(problem, file=file, ids=_ids(content, problem.keys)) for problem in dict.fromkeys(problems)]


def refuse(file: str, content: Any, problems: Iterable[Problem]) -> None:
    """Raises LevelProblems if there are any."""
    if found := in_file(file, content, problems):
        raise LevelProblems(found)


def problems_behind(error: LoadError) -> Sequence[Problem]:
    return error.problems if isinstance(error, LevelProblems) else [Problem((), str(error))]


@functools.lru_cache(1024)
def nearest(given: str, known: tuple[str, ...]) -> str | None:
    """The name that was probably meant."""
    return next(iter(difflib.get_close_matches(_plain(given), known, 1)), None)


@functools.lru_cache(1024)
def _by_likeness(given: str, known: tuple[str, ...]) -> tuple[str, ...]:
    matcher = difflib.SequenceMatcher(b=_plain(given))

    def unlikeness(name: str) -> float:
        matcher.set_seq1(name)
        return -matcher.ratio()

    return tuple(sorted(known, key=unlikeness))


def _plain(name: str) -> str:
    return unicodedata.normalize("NFKC", _cut(name)).lower()


def _cut(name: str) -> str:
    return name if len(name) <= _LONGEST_NAME else f"{name[:_LONGEST_NAME]}…"


def _ids(content: Any, keys: Keys) -> tuple[str, ...]:
    ids = []
    for key in keys:
        content = _part(content, key)
        name = _part(content, "id") if isinstance(key, int) else None
        ids.append(name if isinstance(name, str) else "")
    return tuple(ids)


def _part(whole: Any, key: str | int) -> Any:
    if isinstance(key, int):
        return whole[key] if isinstance(whole, list | tuple) and key < len(whole) else None
    return whole.get(key) if isinstance(whole, dict) else getattr(whole, key, None)
