"""Editors for points, which are picked on a small map and never typed."""

from collections.abc import Callable, Sequence
from functools import partial

from msgspec import inspect

from tabletop.core.i18n import Words, _, ngettext, said
from tabletop.robin_hood.rules.loading.limits import MOST_POINTS
from tabletop.robin_hood.rules.schema.board_look import BoardMark
from tabletop.robin_hood.rules.schema.scenery import Place
from tabletop.robin_hood.workshop.forms.id_options import chip
from tabletop.robin_hood.workshop.forms.slot import Slot
from tabletop.robin_hood.workshop.forms.small_map import SmallMap
from tabletop.robin_hood.workshop.page import Bench
from tabletop.ui.screen import Dialog
from tabletop.ui.theme import HEADING, ITALIC
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Heading, Label
from tabletop.ui.widgets.layout import Anchored, Column, Flow
from tabletop.ui.widgets.widget import Widget


class PointPicker(Dialog):
    """Asks for from `least` to `most` points. Three or more at the least make a closed outline."""

    width = 1500

    def __init__(
        self,
        bench: Bench,
        title: Words,
        points: Sequence[Sequence[float]],
        counts: tuple[int, int],
        on_done: Callable[[list[Place]], object],
        about_a_centre: bool = False,
    ) -> None:
        super().__init__()
        self.bench, self.title, self.on_done, self.about_a_centre = bench, title, on_done, about_a_centre
        self.points: list[Place] = [(x, y) for x, y in points]
        self.least, self.most = counts

    def content(self) -> Widget:
        draft = None if self.about_a_centre else self.bench.draft
        board = SmallMap(draft, self._add, line=self.points, is_closed=self.least >= 3, key="map")
        is_one = self.most == 1
        advice = _("Click the place.") if is_one else _("Click the points, one after another.")
        too_few = None if len(self.points) >= self.least else advice
        buttons = [
            Button(_("Cancel"), self.close),
            None if is_one else Button(_("Start again"), partial(self._keep, 0)),
            None if is_one else Button(_("Take one back"), partial(self._keep, -1), shortcut="backspace"),
            Button(
                _("Done"),
                self.then(lambda: self.on_done(self.points)),
                primary=True,
                shortcut="return",
                disabled=too_few,
            ),
        ]
        parts = [
            Heading(said(self.title), HEADING),
            Label(advice, ITALIC, align=0.5),
            Anchored(board),
            Flow(buttons, align=0.5),
        ]
        return Column(parts)

    def _add(self, place: Place) -> None:
        self.points = [*self.points, place][-self.most :]
        self.refresh()

    def _keep(self, count: int) -> None:
        self.points = self.points[:count]
        self.refresh()


def _counts(slot: Slot) -> tuple[int, int]:
    info = slot.key.type
    if isinstance(info, inspect.VarTupleType):
        return 3 if slot.key.name == "outline" else 2, info.max_length or MOST_POINTS
    return (2, 2) if slot.key.name == "ends" else (1, 1)


def points_editor(slot: Slot) -> Widget:
    counts = _counts(slot)
    points = [] if not slot.value else [slot.value] if counts == (1, 1) else slot.value

    def write(picked: list[Place]) -> None:
        slot.write(list(picked[0]) if counts == (1, 1) else [list(point) for point in picked])

    def pick() -> None:
        slot.open(PointPicker(slot.bench, slot.label, points, counts, write))

    shown = Label(count_of_points(len(points))) if points else Label(slot.words.unset or _("Choose…"), ITALIC)
    remove = slot.clear if points and slot.key.table is BoardMark else None
    return Flow([chip([shown], pick, remove, ("editor", slot.address))])


def count_of_points(count: int) -> str:
    return ngettext("{count} point on the map", "{count} points on the map", count).format(count=count)
