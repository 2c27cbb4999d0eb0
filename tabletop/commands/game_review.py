"""`tabletop review`: the verdicts of the Review screen, as text or JSON."""

import sys
import time
from contextlib import closing
from textwrap import indent

import msgspec
from babel import Locale
from babel.numbers import format_percent
from rich.console import Console
from rich.progress import track

from tabletop.core import workers
from tabletop.core.coach import with_reason
from tabletop.core.coaching.grades import Grade
from tabletop.core.coaching.kept_reviews import KeptReview
from tabletop.core.coaching.questions import answer
from tabletop.core.coaching.review import Judgement, Review
from tabletop.core.i18n import _, babel_locale, listed
from tabletop.session import review_work

_DECISIONS_A_WORKER = 30
"""With fewer, starting a process costs more than it saves."""
_MOST_WORKERS = 8


def judge(review: Review) -> None:
    """Goes on from what is kept, and keeps what it finds, even when it is interrupted."""
    kept = KeptReview(review)
    kept.recall()
    if left := review.unanswered(review.decisions()):
        questions = map(review.question_on, left)
        count = min(workers.available(), _MOST_WORKERS, len(left) // _DECISIONS_A_WORKER)
        answers = workers.map_in_order(answer, questions, count) if count > 1 else (answer(one) for one in questions)
        # The bar is drawn with escape codes, so it bypasses the filter on stderr. It shows only our own words.
        bar, written_at = Console(file=sys.__stderr__, stderr=True), time.monotonic()
        try:
            with closing(answers):
                shown = track(
                    answers, _("Judging"), len(left), console=bar, transient=True, disable=not bar.is_terminal
                )
                for given in shown:
                    review.take(given)
                    if time.monotonic() >= written_at + review_work.SECONDS_BETWEEN_WRITES:
                        kept.write(kept.contents())
                        written_at = time.monotonic()
        finally:
            kept.write(kept.contents())
    review_work.enter_in_the_record(review, review_work.accuracies(review))


def as_json(review: Review) -> str:
    decisions = [
        {
            "action": one.decision.played + 1,
            "seat": one.decision.seat,
            "played": one.verdict.played,
            "better": one.verdict.better,
            "cost": one.cost,
        }
        for one in review.judgements()
    ]
    return msgspec.json.encode({"decisions": decisions}).decode()


def as_lines(review: Review) -> list[str]:
    match, judged = review.match, review.judgements()
    roles = match.rules.roles(match.setup.options)
    names = [seat.name or role for seat, role in zip(match.seating.seats, roles, strict=False)]
    lines = [f"{match.game.title}: {match.rules.title(match.setup)}"]
    for one in judged:
        lines.append(f"{one.decision.played + 1:4}. {names[one.decision.seat]}: {one.verdict.played} [{_grade(one)}]")
        if one.grade is not Grade.BEST:
            better = with_reason(one.verdict.better, one.verdict.reason)
            lines.append(indent(_("Better: {better}").format(better=better), " " * 7))
    for seat in review.judged_seats:
        summary = review.summary(seat)
        if summary.accuracy is None:
            lines.append(_("{name}: the coach found no decision to judge.").format(name=names[seat]))
        else:
            counts = listed((f"{grade.title} {count}" for grade, count in summary.counts.items()), "plain")
            words = _("{name}: accuracy {accuracy} ({counts})")
            lines.append(words.format(name=names[seat], accuracy=_percent(summary.accuracy), counts=counts))
    if match.result() is None:
        lines.append(_("The game is not over."))
    return lines


def _grade(one: Judgement) -> str:
    if one.grade is Grade.BEST or one.chance is None:
        return one.grade.title
    words = _("{grade}: gives away {cost} of {chance}")
    return words.format(grade=one.grade.title, cost=_percent(one.cost, 1), chance=_percent(one.chance, 1))


def _percent(share: float, decimals: int = 0) -> str:
    pattern = Locale.parse(babel_locale()).percent_formats[None].pattern
    return format_percent(share, pattern.replace("0", "0." + "0" * decimals) if decimals else pattern, babel_locale())
