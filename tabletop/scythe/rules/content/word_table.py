"""A table of words that is read like a dict, and always gives the language of the moment."""

from collections.abc import Callable, Iterator, Mapping
from typing import Generic, TypeVar

from tabletop.core.i18n import language

T = TypeVar("T")


class WordTable(Mapping[str, T], Generic[T]):
    def __init__(self, translate: Callable[[], Mapping[str, T]]) -> None:
        self._translate = translate
        self._by_language: dict[str, Mapping[str, T]] = {}

    def _words(self) -> Mapping[str, T]:
        if (code := language()) not in self._by_language:
            self._by_language[code] = self._translate()
        return self._by_language[code]

    def __getitem__(self, key: str) -> T:
        return self._words()[key]

    def __iter__(self) -> Iterator[str]:
        return iter(self._words())

    def __len__(self) -> int:
        return len(self._words())
