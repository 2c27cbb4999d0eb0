"""Each seat's accuracy, and how many decisions it has of each grade."""

from collections.abc import Callable, Sequence
from functools import partial

from tabletop.app.percentages import percent
from tabletop.app.review.grade_marks import GradeMark
from tabletop.app.review.sides import Badge, Side
from tabletop.core.coaching.grades import Grade
from tabletop.core.coaching.review import Review, Summary
from tabletop.core.i18n import _
from tabletop.ui.theme import ITALIC, SMALL, STRONG
from tabletop.ui.widgets.controls import Clickable
from tabletop.ui.widgets.labels import FittedLabel, Label
from tabletop.ui.widgets.layout import Anchored, Box, Column, Flow, Pad, Row, Spacer
from tabletop.ui.widgets.panels import Plate
from tabletop.ui.widgets.widget import Widget


def accuracy_table(
    review: Review, sides: Sequence[Side], followed: int | None, follow: Callable[[int], object]
) -> Widget:
    """The people come first. Among rivals, a click on one says whose mistakes are to be learnt from."""
    people = list(review.judged_seats)
    if not people:
        return Label(_("Decisions are judged once the game is over, since a verdict would give secrets away."), ITALIC)
    has_choice = len(people) > 1 and not review.match.game.cooperative
    about = _("100% is the coach’s own choice every time. The costlier a decision, the more it takes off.")
    heads = [_cell(GradeMark(grade, 26), grade.title) for grade in Grade]
    accuracy = Label(_("Accuracy"), SMALL, tooltip=about)
    rows: list[Widget] = [Pad(Row([Spacer(), Pad(accuracy, (8, 0)), *heads], 0), (8, 0))]
    for seat in [*people, *(seat for seat in review.open_seats if seat not in people)]:
        row = Plate(_row(sides[seat], review.summary(seat)), "#ffffff" if seat == followed else None, (8, 3))
        is_choice = has_choice and seat in people
        rows.append(Clickable(row, partial(follow, seat), key=("accuracy", seat)) if is_choice else row)
    key = Flow([Row([GradeMark(grade, 22), Label(grade.title, SMALL)], 4) for grade in Grade], 10, 0.5)
    return Pad(Column([*rows, key], 4), 3)


def _row(side: Side, summary: Summary) -> Widget:
    known = "–" if summary.accuracy is None else percent(summary.accuracy)
    accuracy = known if summary.is_complete else "…"
    counts = [_cell(Label(str(summary.counts[grade]), SMALL), grade.title) for grade in Grade]
    name = Pad(FittedLabel(side.name, STRONG), (8, 0), weight=1)
    return Row([Badge(side), name, Box(Label(accuracy, STRONG, align=0.5), 90, growth=0.7), *counts], 0)


def _cell(child: Widget, tooltip: str) -> Widget:
    return Box(Anchored(child), 44, growth=0.5, tooltip=tooltip)
