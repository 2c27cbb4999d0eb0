"""The problems of a draft, each at the address where it can be mended."""

from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import Future
from dataclasses import dataclass

from tabletop.core.i18n import language
from tabletop.core.problems import Problem
from tabletop.robin_hood.editing.address import BASE, MAP, STORY, Address
from tabletop.robin_hood.editing.draft import Draft
from tabletop.robin_hood.editing.reading import by_version
from tabletop.robin_hood.rules.loading import all_problems
from tabletop.robin_hood.rules.loading.all_problems import Source


@dataclass(frozen=True)
class Finding:
    address: Address
    """Its last keys may name a value that is missing."""
    problem: Problem

    @property
    def text(self) -> str:
        return self.problem.text

    @property
    def stops_play(self) -> bool:
        return self.problem.stops_play


@by_version
def problems_of(draft: Draft) -> list[Finding]:
    """What stops play comes first."""
    return _findings(draft, all_problems.of_adventure(*_sources(draft)))


class Checker:
    """Checks each new version away from the drawing loop. Versions that pass meanwhile are skipped."""

    def __init__(self, draft: Draft, submit: Callable[..., Future[list[Problem]]]) -> None:
        self.draft, self._submit = draft, submit
        self.findings: Sequence[Finding] = ()
        """Of the last version whose check was done before the next edit."""
        self._version: object = None
        self._checking: Future[list[Problem]] | None = None

    def work(self) -> bool:
        """Called every frame. Says whether a check is under way."""
        version = self.draft.version, language()  # a few causes are worded as they are found
        if self._version != version and (self._checking is None or self._checking.done()):
            self._version = version
            self._checking = self._submit(all_problems.of_adventure, *_sources(self.draft))
        if self._version == version and self._checking and self._checking.done():
            done, self._checking = self._checking, None
            # If the worker has died, the author still learns of the problems.
            self.findings = problems_of(self.draft) if done.exception() else _findings(self.draft, done.result())
        return self._checking is not None


def _sources(draft: Draft) -> tuple[Source, list[Source]]:
    sources = {role: Source(path, draft.texts[role]) for role, path in draft.paths.items()}
    return sources.pop("story"), list(sources.values())


def _findings(draft: Draft, problems: Sequence[Problem]) -> list[Finding]:
    roles = {str(path): role for role, path in draft.paths.items()}

    def address_of(problem: Problem) -> Address:
        own = Address(roles[problem.file], problem.keys) if problem.file in roles else STORY
        return next(_on_the_map(draft, *problem.about), own) if problem.about else own

    return [Finding(address_of(problem), problem) for problem in problems]


def _on_the_map(draft: Draft, table: str | int, name: str | int) -> Iterator[Address]:
    for file in (MAP, BASE):
        entries = draft.get(file / table)
        for index, entry in enumerate(entries if isinstance(entries, list) else ()):
            if isinstance(entry, dict) and entry.get("id") == name:
                yield file / table / index
