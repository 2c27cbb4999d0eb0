"""One key of one table in a draft: what an editor reads and writes."""

import contextlib
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from tabletop.core.errors import Mistake
from tabletop.robin_hood.editing.address import Address
from tabletop.robin_hood.editing.schema_keys import Key
from tabletop.robin_hood.rules.schema.board_look import BoardMark
from tabletop.robin_hood.rules.schema.book import Do, When
from tabletop.robin_hood.rules.schema.map import Face
from tabletop.robin_hood.workshop.forms.words.key_words import words_for
from tabletop.robin_hood.workshop.forms.words.words import Words
from tabletop.robin_hood.workshop.page import Bench
from tabletop.ui.screen import Dialog

_GONE_WHEN_EMPTY = (When, Do, Face)
_PLACES_OF_A_MARK = ("at", "course", "tile")
"""It has only one, so each takes the place of the others."""
LAST_EDIT = "the last edit in a form"
"""In the screen's memory: its address, and the draft's version after it."""


@contextlib.contextmanager
def editing(bench: Bench, joins: Hashable = None) -> Iterator[None]:
    """One undo step. If the draft refuses it, the author is told why."""
    try:
        with bench.draft.step(joins):
            yield
    except Mistake as error:
        bench.screen.window.toast(str(error))
    bench.screen.refresh()


@dataclass(frozen=True)
class Slot:
    bench: Bench
    table: Address
    key: Key

    @cached_property
    def address(self) -> Address:
        return self.table / self.key.name

    @property
    def words(self) -> Words:
        return words_for(self.key)

    def label(self) -> str:
        """For a dialog's title, which asks again in another language."""
        return self.words.label

    @property
    def is_given(self) -> bool:
        return self.bench.draft.get(self.address) is not None

    @property
    def value(self) -> Any:
        return self.bench.draft.get(self.address, self.key.default)

    def write(self, value: Any, joins: Hashable = None) -> None:
        """A default is left out of the file."""
        if value != self.value:
            with self._editing(joins):
                self._put(None if value == self.key.default else value)

    def clear(self) -> None:
        with self._editing():
            self._put(None)
        del self.bench.screen.memory[LAST_EDIT]

    def add(self, entry: Any) -> None:
        """To its list. This and `drop` touch only the one entry, so that comments on the others stay."""
        if self.is_given and [*self.value, entry] != self.key.default:
            with self._editing():
                self.bench.draft.append(self.address, entry)
        else:
            self.write([*(self.value or ()), entry])

    def drop(self, index: int) -> None:
        rest = [*self.value[:index], *self.value[index + 1 :]]
        if self.is_given and rest and rest != self.key.default:
            with self._editing():
                self.bench.draft.remove(self.address / index)
        else:
            self.write(rest)

    def change(self, index: int, entry: Any) -> None:
        self.write([*self.value[:index], entry, *self.value[index + 1 :]])

    def open(self, dialog: Dialog) -> None:
        self.bench.screen.window.open(dialog)

    def _put(self, value: Any) -> None:
        draft = self.bench.draft
        if value and self.key.table is BoardMark and self.key.name in _PLACES_OF_A_MARK:
            for other in set(_PLACES_OF_A_MARK) - {self.key.name}:
                draft.remove(self.table / other)
        is_the_last = value is None and draft.get(self.table) == {self.key.name: self.value}
        draft.set(self.table if is_the_last and self.key.table in _GONE_WHEN_EMPTY else self.address, value)

    @contextlib.contextmanager
    def _editing(self, joins: Hashable = None) -> Iterator[None]:
        with editing(self.bench, joins):
            yield
        self.bench.screen.memory[LAST_EDIT] = self.address, self.bench.draft.version
