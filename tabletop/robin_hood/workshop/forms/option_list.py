"""A dialog that offers a list to pick from, with a search when it is long."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from tabletop.core.i18n import Words, _, said
from tabletop.robin_hood.rules.schema.scenery import Place
from tabletop.robin_hood.workshop.forms.parts import HELP, clipped
from tabletop.robin_hood.workshop.forms.small_map import SmallMap
from tabletop.robin_hood.workshop.page import Bench
from tabletop.robin_hood.workshop.pictures.gallery import SearchField
from tabletop.ui.brush import TOP
from tabletop.ui.screen import Dialog
from tabletop.ui.theme import CAPITALS, HEADING, ITALIC, STRONG
from tabletop.ui.widgets.controls import Button, Clickable
from tabletop.ui.widgets.labels import Heading, Label
from tabletop.ui.widgets.layout import Anchored, Box, Column, Flow, Pad, Row
from tabletop.ui.widgets.panels import Plate
from tabletop.ui.widgets.scroll import Scroll
from tabletop.ui.widgets.widget import Widget

_LONG = 8


@dataclass(frozen=True)
class Option:
    value: Any
    name: str
    note: str = ""
    """Its id, or a line of help."""
    picture: Callable[[], Widget | None] | None = None
    group: str = ""
    at: Place | None = None
    """Where it is on the map."""

    def matches(self, search: str) -> bool:
        return all(word in f"{self.name} {self.note}".casefold() for word in search.casefold().split())


class OptionList(Dialog):
    anchor = TOP

    def __init__(
        self,
        bench: Bench,
        title: Words,
        options: Callable[[], Sequence[Option]],
        on_pick: Callable[[Any], object],
        current: Any = None,
    ) -> None:
        super().__init__()
        self.bench, self.title, self.on_pick, self.current = bench, title, on_pick, current
        self._list_options, self.options = options, options()
        self.search = ""
        self.commands: dict[Words, Callable[[], object]] = {}
        """More buttons, by their words. Each closes the dialog first."""
        self.focus = "search" if len(self.options) > _LONG else None
        self._is_new = True
        self._map: SmallMap | None = None
        self.width = 1700 if any(option.at for option in self.options) else 720

    def on_language_changed(self) -> None:
        self.options = self._list_options()

    def content(self) -> Widget:
        found = [option for option in self.options if option.matches(self.search)]
        first = partial(self._pick, found[0]) if found and self.search else lambda: None
        search = SearchField(self.search, self._search_for, "", 200, first, key="search")
        listed = Scroll(Column(self._rows(found), 4), key=("options", self.search), weight=1)
        left = Column(
            [Row([Label(_("Search")), Pad(search, 4, weight=1)]) if len(self.options) > _LONG else None, listed],
            weight=1,
        )
        buttons = [Button(said(words), self.then(command)) for words, command in self.commands.items()]
        body = Row([left, self._small_map(found)], 20, None, weight=1)
        return Column(
            [Heading(said(self.title), HEADING), body, Flow([*buttons, Button(_("Cancel"), self.close)], align=0.5)], 14
        )

    def lay_out(self) -> None:
        super().lay_out()
        chosen = next((option for option in self.options if option.value == self.current), None)
        if self._is_new and chosen and (row := self.find((chosen.group, chosen.value))):
            self.bring_into_sight(row)
        self._is_new = False

    def _rows(self, found: Sequence[Option]) -> list[Widget]:
        rows: list[Widget] = []
        for before, option in zip([None, *found], found, strict=False):
            if option.group != (before.group if before else ""):
                rows.append(Pad(Label(option.group, CAPITALS), (4, 8, 0, 0)))
            words = [Label(clipped(option.name, 120), STRONG), Label(option.note, HELP) if option.note else None]
            row = Row([option.picture() if option.picture else None, Column(words, 0, weight=1)])
            plate = Plate(row, self.palette.metal if option.value == self.current else None, (12, 5))
            rows.append(
                _Row(plate, partial(self._pick, option), partial(self._ring, option), key=(option.group, option.value))
            )
        nothing = _("Nothing matches.") if self.search else _("There is nothing to choose from yet.")
        return rows or [Pad(Label(nothing, ITALIC, align=0.5))]

    def _small_map(self, found: Sequence[Option]) -> Widget | None:
        if not any(option.at for option in self.options):
            return None
        placed = {option.at: option for option in found if option.at}

        def pick_near(place: Place) -> None:
            if self._map and (dot := self._map.dot_near(place)):
                self._pick(placed[dot])

        chosen = next((at for at, option in placed.items() if option.value == self.current), None)
        names = {at: option.name for at, option in placed.items()}
        self._map = SmallMap(self.bench.draft, pick_near, dots=names, ringed=chosen, key="map")
        return Box(Anchored(self._map, TOP), weight=1.7)

    def _ring(self, option: Option) -> None:
        if self._map:
            self._map.ring(option.at)

    def _search_for(self, words: str) -> None:
        self.search = words
        self.refresh()

    def _pick(self, option: Option) -> None:
        self.close()
        self.on_pick(option.value)


@dataclass(eq=False, repr=False)
class _Row(Clickable):
    on_notice: Callable[[], object]
    """The pointer or the focus has come to it."""

    def restyle(self) -> None:
        super().restyle()
        if self.hovered or self.focused:
            self.on_notice()
