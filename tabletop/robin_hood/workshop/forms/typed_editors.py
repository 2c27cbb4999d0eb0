"""Editors for what is typed: words and numbers. Every letter goes into the draft at once."""

import functools
import math
import unicodedata
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass

from msgspec import inspect

from tabletop.core.i18n import _, pgettext
from tabletop.core.storage.files import read_toml
from tabletop.robin_hood.editing.schema_keys import Key, Table
from tabletop.robin_hood.rules.checks.map_checks import LARGEST_SIDE, SMALLEST_SIDE
from tabletop.robin_hood.rules.loading.map_files import FOLDER
from tabletop.robin_hood.rules.schema.adventure import SetUp
from tabletop.robin_hood.rules.schema.map import Map, Tile
from tabletop.robin_hood.rules.schema.numbers import Numbers
from tabletop.robin_hood.workshop.forms.parts import glyph_button
from tabletop.robin_hood.workshop.forms.slot import Slot
from tabletop.ui.theme import SMALL
from tabletop.ui.widgets.labels import Label
from tabletop.ui.widgets.layout import Box, Column, Flow, Row
from tabletop.ui.widgets.text_area import TextArea
from tabletop.ui.widgets.text_field import TextField
from tabletop.ui.widgets.widget import Widget

_LINES = {"text": 2, "blurb": 2, "goal": 1, "rule": 2, "use": 2, "about": 2}
"""The keys whose words wrap, and the least height of each."""
_CHECKED_RANGES: dict[Table, dict[str, tuple[float, float]]] = {
    Map: {"size": (SMALLEST_SIDE, LARGEST_SIDE), "west": (0, LARGEST_SIDE)},
    Tile: {"size": (4, 200)},
}
"""Limits that the checks set, where the schema has none."""


def text_editor(slot: Slot) -> Widget:
    assert isinstance(slot.key.type, inspect.StrType)
    text, longest, key = slot.value or "", slot.key.type.max_length or 4000, ("editor", slot.address)
    write = functools.partial(slot.write, joins=key)
    if slot.key.name in _LINES or "\n" in text:
        return TextArea(text, write, longest=longest, least_lines=_LINES.get(slot.key.name, 1), key=key)
    return TextField(text, write, longest=longest, key=key)


@dataclass(frozen=True)
class Range:
    least: float
    most: float
    is_whole: bool

    @property
    def step(self) -> float:
        return 0.1 if not self.is_whole and self.most <= 5 else 1

    def nearest(self, number: float) -> float:
        number = round(max(self.least, min(self.most, number)), 0 if self.is_whole else 2)
        return int(number) if number == int(number) else number


def range_of(key: Key, info: inspect.Type) -> Range:
    assert isinstance(info, inspect.IntType | inspect.FloatType)
    least, most = key.look_up(_CHECKED_RANGES) or (info.ge or 0, 9999 if info.le is None else info.le)
    return Range(least, most, isinstance(info, inspect.IntType))


@dataclass(eq=False, repr=False)
class NumberBox(Widget):
    """What is typed stays in sight until the focus leaves, while the nearest allowed number is already kept."""

    number: float
    range: Range
    on_change: Callable[[float, Hashable], object]
    """Is also given what joins the undo steps."""

    def compose(self) -> Sequence[Widget | None]:
        self._typed: dict[float, str] = self.remembered(dict)
        key = self.key, "text"
        if self.screen.focus != key or self.number not in self._typed:
            self._typed.clear()
        limits = _("From {least:g} to {most:g}").format(least=self.range.least, most=self.range.most)
        text = self._typed.get(self.number, f"{self.number:g}")
        return [
            Row(
                [
                    glyph_button("minus", pgettext("of a number", "Less"), lambda: self._step(-1), (self.key, "less")),
                    Box(TextField(text, self._type, longest=7, tooltip=limits, key=key), 76),
                    glyph_button("plus", pgettext("of a number", "More"), lambda: self._step(1), (self.key, "more")),
                ],
                2,
            )
        ]

    def tick(self, seconds: float) -> bool:
        if self._typed and self.screen.focus != (self.key, "text"):
            self.screen.refresh()
        return False

    def _step(self, steps: int) -> None:
        self.on_change(self.range.nearest(self.number + steps * self.range.step), (self.key, "steps"))

    def _type(self, text: str) -> None:
        try:
            typed = float(unicodedata.normalize("NFKC", text).replace(",", ".").replace("−", "-"))
        except ValueError:
            typed = math.nan
        if math.isfinite(typed):
            self.number = self.range.nearest(typed)
            self.on_change(self.number, self.key)
        self._typed.clear()
        self._typed[self.number] = text


def number_editor(slot: Slot) -> Widget:
    limits = range_of(slot.key, slot.key.type)
    number = limits.least if slot.value is None else slot.value
    return NumberBox(number, limits, slot.write, key=("editor", slot.address))


def numbers_editor(slot: Slot) -> Widget:
    """A pair such as a size, or a number for each size of band."""
    assert isinstance(slot.key.type, inspect.TupleType)
    ranges = [range_of(slot.key, info) for info in slot.key.type.item_types]
    usual = usual_numbers(slot.key.name)

    def change(index: int, number: float, joins: Hashable) -> None:
        numbers = list(slot.value or usual)
        numbers[index] = number
        slot.write(None if slot.key.table is SetUp and numbers == usual else numbers, joins)

    def box(index: int, number: float) -> Widget:
        editor = NumberBox(number, ranges[index], functools.partial(change, index), key=("editor", slot.address, index))
        return Column([Label(slot.words.parts[index], SMALL, align=0.5), editor], 0)

    return Flow([box(index, number) for index, number in enumerate(slot.value or usual)], 14)


@functools.cache
def usual_numbers(name: str) -> list[float]:
    """What a set-up has for two, three and four outlaws if it does not say."""
    numbers = read_toml(FOLDER / "numbers.toml", Numbers)
    each = {"white_cubes": numbers.white_cubes_each, "violet_cubes": numbers.violet_cubes_each}.get(name, 0)
    return list({"hourglasses": numbers.hourglasses, "hope": numbers.hope}.get(name, (2 * each, 3 * each, 4 * each)))
