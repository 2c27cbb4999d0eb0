"""What lies under the whole table while another move is being tried."""

from collections.abc import Callable

from tabletop.app.review.controller import ReviewController, first_step
from tabletop.app.review.grade_marks import GradeMark
from tabletop.app.review.learning import Learning
from tabletop.app.review.wording import Wording, cost_of, count_of
from tabletop.core.coaching.review import Judgement
from tabletop.core.i18n import _, pgettext, run_on, said
from tabletop.ui.input import key_labels
from tabletop.ui.theme import SMALL, STRONG, Style
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Label
from tabletop.ui.widgets.layout import Box, Column, Flow, Pad, Row
from tabletop.ui.widgets.panels import Panel
from tabletop.ui.widgets.scroll import Scroll
from tabletop.ui.widgets.widget import Widget

_WORDS = Style(20, leading=1.15)


def trial_strip(
    controller: ReviewController, wording: Wording, ask_for_hint: Callable[[], object], hint: str
) -> Widget:
    trial, learning = controller.trial, controller.learning
    assert trial
    title, mark = wording.place(trial.played, trial.seat), None
    if learning and learning.is_open:
        not_yet = pgettext("the move is not good enough", "Not yet") if controller.tried else ""
        title = " · ".join(filter(None, [not_yet, count_of(learning), title]))
        mark = GradeMark((controller.tried or trial.judgement).grade)
        words = _task(controller, learning, trial.judgement)
        buttons = [
            Button(
                _("Hint"),
                controller.give_hint,
                shortcut="f2",
                style=SMALL,
                tooltip=_("A nudge ({key})").format(key=key_labels.labels("f2")),
            ),
            Button(_("Show the answer"), controller.show_the_answer, style=SMALL),
            Button(_("Skip"), controller.next_mistake, style=SMALL),
            Button(pgettext("end the exercise", "Stop"), controller.stop_learning, style=SMALL),
        ]
    else:
        words = _("Make another move, as you would in the game, and the coach will judge it. Nothing is saved.")
        words = _("Hint: {reason}").format(reason=hint) if hint else words
        buttons = [
            Button(
                _("Hint"),
                ask_for_hint,
                shortcut="f2",
                style=SMALL,
                tooltip=_("Ask the coach ({key})").format(key=key_labels.labels("f2")),
            ),
            Button(_("Back to the review"), controller.go_back, style=SMALL),
        ]
    if trial.verdict:
        words = _("The coach is judging your move…")
    elif controller.trouble and not hint:
        words = said(controller.trouble)
    is_folded = controller.table.must_fold  # only two lines are in sight then
    heading = None if is_folded else Label(title, STRONG)
    count = Label(f"{learning.index + 1}/{len(learning.mistakes)}", STRONG) if learning and is_folded else None
    text = Scroll(Column([heading, Label(words, _WORDS)], 0), key=("trial", words), weight=1)
    row = Row([Column([mark, count], 2, 0.5), text, Box(Flow(buttons, 6, 1), widest=620, growth=0)], 14)
    panel = Panel(row, paper=True, curls=False, padding=(20, 9))
    return Box(Pad(panel, (6, 0, 6, 4)), height=100, growth=0.56, exact=True)


def _task(controller: ReviewController, learning: Learning, mistake: Judgement) -> str:
    if controller.tried:
        sentences = [_blamed(_("{grade}. You tried: {move}."), controller.tried)]
    else:
        sentences = [_blamed(_("{grade}. Played: {move}."), mistake)]
    if not learning.has_hint:
        return run_on([*sentences, _("Find a better move.")])
    if first_step(mistake.verdict.better_actions):
        return _("Hint: begin with what is marked in blue. {reason}").format(reason=mistake.verdict.reason)
    return _("Hint: {reason}").format(reason=mistake.verdict.reason)


def _blamed(words: str, judgement: Judgement) -> str:
    return run_on([words.format(move=judgement.verdict.played, grade=judgement.grade.title), cost_of(judgement)])
