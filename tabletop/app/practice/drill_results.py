"""How a drill went, and its turns beside the computer's."""

from collections.abc import Callable, Sequence
from itertools import zip_longest

from tabletop.app.practice.badges import Mark
from tabletop.core.coaching.drill_run import Run
from tabletop.core.drill import Drill, Standing
from tabletop.core.i18n import Words, _, ngettext, said
from tabletop.ui.screen import Dialog
from tabletop.ui.theme import CAPITALS, SMALL, STRONG
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Label, Paragraph
from tabletop.ui.widgets.layout import Box, Column, Row, Spacer
from tabletop.ui.widgets.panels import Plate
from tabletop.ui.widgets.widget import Widget

Turn = tuple[str, Standing]


def mark_of(drill: Drill, score: int | None) -> Mark | None:
    if score is None or score < drill.par:
        return None
    return Mark.PERFECT if score > drill.par else Mark.DONE


def turns_in_words(turns: int) -> str:
    return ngettext("{n} turn", "{n} turns", turns).format(n=turns)


def score_in_words(drill: Drill, score: int) -> str:
    if score == drill.par:
        return _("You scored {score}, which is par.").format(score=score)
    words = (
        _("You scored {score}: {gap} more than the computer’s {par}.")
        if score > drill.par
        else _("You scored {score}: {gap} less than the computer’s {par}.")
    )
    return words.format(score=score, gap=abs(score - drill.par), par=drill.par)


def goal_in_words(drill: Drill, run: Run) -> str:
    if turns := run.turns_to(drill.goal):
        words = ngettext(
            "You had {goal} developments after {n} turn, and the computer after {par}.",
            "You had {goal} developments after {n} turns, and the computer after {par}.",
            turns,
        )
    else:
        turns = len(run.standings)
        words = ngettext(
            "You were short of {goal} developments after {n} turn. The computer had them after {par}.",
            "You were short of {goal} developments after {n} turns. The computer had them after {par}.",
            turns,
        )
    return words.format(goal=drill.goal, n=turns, par=drill.par_turns)


class Comparison(Dialog):
    width = 1400

    def __init__(self, title: Words, summary: Words, own: Run, computer: Run, watch: Callable[[], object]) -> None:
        super().__init__()
        self.title, self.summary, self.watch = title, summary, watch
        self.runs = own, computer
        self.turns = self._word_the_turns()

    def on_language_changed(self) -> None:
        self.turns = self._word_the_turns()

    def _word_the_turns(self) -> list[list[Turn]]:
        return [list(zip(run.turns_in_words(), run.standings, strict=True)) for run in self.runs]

    def content(self) -> Widget:
        heads = [
            Row([Label(who, CAPITALS), Spacer(), Label(_("Score"), CAPITALS)], 12, weight=1)
            for who in (_("You"), _("The computer"))
        ]
        lines = [_line(str(number), list(map(_turn, both))) for number, both in enumerate(zip_longest(*self.turns), 1)]
        summary = said(self.summary)
        body = Column([Paragraph(summary, STRONG) if summary else None, _line("", heads), *lines], 5)
        buttons = [Button(_("Watch the computer"), self.then(self.watch)), self.close_button()]
        return self.form(said(self.title), body, buttons)


def _line(number: str, sides: Sequence[Widget]) -> Widget:
    return Plate(Row([Box(Label(number, STRONG), 26), *sides], 30), padding=(16, 5))


def _turn(turn: Turn | None) -> Widget:
    if turn is None:
        return Row([], weight=1)
    words, standing = turn
    parts = [Paragraph(words, SMALL, weight=1), Label(str(standing.score), STRONG)]
    return Row(parts, 12, weight=1)
