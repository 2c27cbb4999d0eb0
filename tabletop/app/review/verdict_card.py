"""The card that says what is on the board: a verdict, a step of the better line, or how the game ended."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from tabletop.app.review import grade_marks
from tabletop.app.review.controller import ReviewController
from tabletop.app.review.grade_marks import GradeMark
from tabletop.app.review.learning import Learning, Outcome
from tabletop.app.review.sides import Badge
from tabletop.app.review.turn_browser import Listed
from tabletop.app.review.wording import Wording, cost_of
from tabletop.core.coaching.grades import Grade
from tabletop.core.coaching.review import Judgement, Turn
from tabletop.core.i18n import _, ngettext, run_on
from tabletop.ui.input import keyboard
from tabletop.ui.theme import ITALIC, SMALL, STRONG, Colour, Style
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import FittedLabel, Label, Paragraph
from tabletop.ui.widgets.layout import Box, Column, Flow, Row
from tabletop.ui.widgets.scroll import Scroll
from tabletop.ui.widgets.widget import Widget

_TITLE = Style(26, "SemiBold", leading=1.15)
_WORDS = Style(20, leading=1.2)
_NAME = Style(20, "SemiBold", leading=1.2)
_RED, _GREEN = grade_marks.COLOURS[Grade.BLUNDER], grade_marks.COLOURS[Grade.BEST]


@dataclass(frozen=True)
class VerdictCard:
    controller: ReviewController
    wording: Wording

    def build(self) -> Widget:
        controller, turn = self.controller, self.controller.browser.stop.turn
        if controller.line:
            return self._better_line()
        if judgement := controller.judgement:
            return self._verdict(judgement)
        if controller.learning:
            return self._learnt(controller.learning)
        return self._unjudged(turn) if turn else self._overview()

    def _card(self, head: list[Widget | None], body: list[Widget | None], buttons: list[Widget | None]) -> Widget:
        controller = self.controller
        about = controller.browser.stop.played, controller.line is None, controller.tried is None
        words = Scroll(Column(body, 5), key=("verdict", about), weight=1)
        return Column([Row(head, 8), words, Flow(buttons, 6) if any(buttons) else None], 6)

    def _place(self, seat: int) -> list[Widget | None]:
        words = self.wording.place(self.controller.browser.stop.played, seat)
        return [FittedLabel(words, SMALL, align=1, weight=1), Badge(self.wording.sides[seat])]

    def _verdict(self, judgement: Judgement) -> Widget:
        controller, verdict, grade = self.controller, judgement.verdict, judgement.grade
        seat, is_tried, is_best = judgement.decision.seat, controller.tried is not None, grade is Grade.BEST
        # Beside an equal move, the reason would argue for a difference that costs nothing.
        is_equal = is_best and verdict.played != verdict.better
        cost = cost_of(judgement)
        body: list[Widget | None] = [
            _move(_("You tried") if is_tried else _("Played"), verdict.played, None if is_best else _RED),
            None if is_best else _move(_("Better"), verdict.better, _GREEN),
            Paragraph(_("The coach found nothing better.") if is_equal else verdict.reason, _WORDS),
            Label(cost, ITALIC) if cost else None,
        ]
        if is_tried and (played := controller.browser.stop.judgement):
            words = _("In the game: {move}. {grade}.").format(move=played.verdict.played, grade=played.grade.title)
            body.append(Label(words, ITALIC))
        try_words = _("Try another") if is_tried else _("Try a move")
        why_not = controller.review.why_no_trying(seat)
        about = _("Play the better move on the board, step by step ({key})").format(key=keyboard.label("b"))
        has_line = not is_best and controller.better_line().length
        buttons: list[Widget | None] = [
            _button(_("Better line"), controller.open_line, "b", about) if has_line else None,
            _button(try_words, controller.try_move, "t", _about_trying(), why_not),
            _button(_("The move played"), controller.go_back, "escape") if is_tried else None,
        ]
        head = [GradeMark(grade, 34), Label(grade.title, _TITLE, grade_marks.COLOURS[grade]), *self._place(seat)]
        return self._card(head, body, buttons)

    def _better_line(self) -> Widget:
        controller, line = self.controller, self.controller.line
        assert line
        decision, verdict = line.judgement.decision, (controller.judgement or line.judgement).verdict
        done = self.wording.log_of(line.position.steps(after=decision.played))
        where = _("Step {step} of {all}").format(step=line.step, all=line.length)
        body: list[Widget | None] = [
            _move(_("Better"), verdict.better, _GREEN),
            Paragraph(run_on(done) or _("Choose On for the next step."), _WORDS if done else ITALIC),
        ]
        if line.step == line.length and line.rest:
            body.append(Label(_("The rest depends on what is hidden."), ITALIC))
        head: list[Widget | None] = [
            Label(_("The better line"), _TITLE, _GREEN),
            Label(where, STRONG, align=1, weight=1),
        ]
        return self._card(head, body, [_button(_("Back to the verdict"), controller.go_back, "escape")])

    def _unjudged(self, turn: Turn) -> Widget:
        controller, review = self.controller, self.controller.review
        if controller.coach.is_coming(turn):
            title, why = _("Not yet judged"), _("The coach is looking at this turn.")
        elif review.why_no_trying(turn.seat):
            title, why = (
                _("No grade"),
                _("It is judged once the game is over, since a verdict would give secrets away."),
            )
        else:
            title, why = _("No grade"), _("The coach found no choice here to judge.")
        happened = Paragraph(run_on(self.wording.happened_in(turn)), _WORDS)
        return self._card([Label(title, _TITLE), *self._place(turn.seat)], [happened, Label(why, ITALIC)], [])

    def _overview(self) -> Widget:
        controller, coach = self.controller, self.controller.coach
        mistakes = controller.browser.lists[Listed.MISTAKES]
        if not controller.review.judged_seats:
            words = _("Step through the game with Back and On. The grades come once it is over.")
        elif not coach.has_judged_people:
            words = _("The coach is going through your decisions. You can look at any turn meanwhile.")
        elif mistakes:
            words = ngettext(
                "{n} decision could have been better. Go to it, to see both moves on the board.",
                "{n} decisions could have been better. Go to one, to see both moves on the board.",
                len(mistakes),
            ).format(n=len(mistakes))
        else:
            words = _("The coach found no mistake.")
        worst = max(mistakes, key=lambda stop: stop.judgement.cost if stop.judgement else 0, default=None)
        first = controller.browser.neighbour(1)
        buttons = [
            _button(_("The first turn"), partial(controller.pick, first)) if first else None,
            _button(_("The costliest decision"), partial(controller.pick, worst)) if worst else None,
        ]
        trouble = Paragraph(coach.trouble, ITALIC) if coach.trouble else None
        title = FittedLabel(self.wording.outcome(), _TITLE, weight=1)
        return self._card([title], [Paragraph(words, _WORDS), trouble], buttons)

    def _learnt(self, learning: Learning) -> Widget:
        counts, left = learning.counts, learning.left_to_find()
        title = _("A good move found for {found} of {all}").format(found=learning.found, all=len(learning.mistakes))
        lines = {
            Outcome.FOUND: _("Found unaided: {n}"),
            Outcome.FOUND_WITH_HINT: _("Found after a hint: {n}"),
            Outcome.SHOWN: _("Answer shown: {n}"),
            Outcome.SKIPPED: _("Skipped: {n}"),
        }
        body: list[Widget | None] = [Label(lines[one].format(n=counts[one]), _WORDS) for one in Outcome if counts[one]]
        again = _button(_("Try the rest again"), partial(self.controller.learn, left)) if left else None
        return self._card([FittedLabel(title, _TITLE, weight=1)], body, [again])


def _move(name: str, words: str, colour: Colour | None) -> Widget:
    return Row([Box(Label(name, _NAME, colour), 92), Label(words, _WORDS, weight=1)], 6, 0)


def _about_trying() -> str:
    return _("Make another move here and get its verdict. The game is not changed ({key})").format(
        key=keyboard.label("t")
    )


def _button(
    words: str, on_click: Callable[[], object], key: str = "", tooltip: str = "", disabled: str | None = None
) -> Widget:
    return Button(words, on_click, style=SMALL, shortcut=key, tooltip=tooltip, disabled=disabled, weight=1)
