"""The list of all that is wrong with the draft. A click on a row goes to the place."""

from collections.abc import Sequence

from tabletop.core.i18n import _, ngettext
from tabletop.robin_hood.editing.checking import Finding
from tabletop.robin_hood.workshop.page import Bench
from tabletop.robin_hood.workshop.place_names import place_name
from tabletop.ui.theme import CAPITALS, ITALIC, SMALL, STRONG
from tabletop.ui.widgets.controls import Clickable
from tabletop.ui.widgets.labels import Label
from tabletop.ui.widgets.layout import Column, Pad, Part
from tabletop.ui.widgets.scroll import Scroll
from tabletop.ui.widgets.widget import Widget

MOST_ROWS = 40
"""Under each heading. More would slow every rebuild, and they move up as the first are mended."""


def problem_list(bench: Bench) -> Widget:
    if not bench.problems:
        return Label(_("No problems found."), ITALIC)
    stopping = [finding for finding in bench.problems if finding.stops_play]
    advice = [finding for finding in bench.problems if not finding.stops_play]
    rows = [
        *_group(bench, _("To mend before playing: {count}").format(count=len(stopping)), stopping),
        *_group(bench, _("Worth a look: {count}").format(count=len(advice)), advice),
    ]
    return Scroll(Pad(Column(rows, 4), 4), key="problem list", weight=1)


def _group(bench: Bench, heading: str, findings: Sequence[Finding]) -> list[Widget]:
    if not findings:
        return []
    rows = [_row(bench, finding, number) for number, finding in enumerate(findings[:MOST_ROWS])]
    if (count := len(findings) - MOST_ROWS) > 0:
        more = ngettext("There is {count} more problem.", "There are {count} more problems.", count)
        rows.append(Pad(Label(more.format(count=count), ITALIC), (8, 6)))
    return [Pad(Label(heading, CAPITALS), (8, 10, 8, 0)), *rows]


def _row(bench: Bench, finding: Finding, number: int) -> Widget:
    place, text, key = place_name(bench.draft, finding.address), finding.text, ("problem", finding.stops_play, number)

    def build() -> Widget:
        words = Pad(Column([Label(place, STRONG), Label(text, SMALL)], 0), (8, 6))
        return Clickable(words, lambda: bench.go_to(finding.address))

    return Part(build, (place, text, finding.address), key=key)
