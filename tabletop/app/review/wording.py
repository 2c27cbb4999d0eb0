"""A review's turns and verdicts in words."""

from collections.abc import Callable, Sequence

from tabletop.app.percentages import percent
from tabletop.app.review.learning import Learning
from tabletop.app.review.sides import Side
from tabletop.app.review.turn_browser import Stop
from tabletop.app.review.turn_list import RowWords
from tabletop.core.coaching.grades import Grade
from tabletop.core.coaching.review import Judgement, Review, Turn
from tabletop.core.game import Event, View
from tabletop.core.i18n import _, listed, ngettext, run_on
from tabletop.core.match import Step


class Wording:
    def __init__(self, review: Review, sides: Sequence[Side], tell: Callable[[Event, View], str | None]) -> None:
        self.review, self.sides, self._tell = review, sides, tell
        self._view = review.match.view(None)
        self._told: dict[Turn, Sequence[str]] = {}

    def log_of(self, steps: Sequence[Step]) -> list[str]:
        """Only what everyone saw."""
        seen = (event for step in steps for event in step.events if event.is_seen_by(None))
        return list(filter(None, (self._tell(event, self._view) for event in seen)))

    def happened_in(self, turn: Turn) -> Sequence[str]:
        if turn not in self._told:
            self._told[turn] = self.log_of(self.review.steps[turn.played : turn.end])
        return self._told[turn]

    def row(self, stop: Stop) -> RowWords:
        if stop.turn is None:
            return RowWords("", None, self.end())
        side = self.sides[stop.turn.seat]
        if stop.judgement:
            words = stop.judgement.verdict.played
        else:
            words = run_on(self.happened_in(stop.turn)[:2]) or side.name
        return RowWords(str(self.review.round_at(stop.played)), side, words)

    def place(self, played: int, seat: int) -> str:
        return _("Round {round} · {name}").format(round=self.review.round_at(played), name=self.sides[seat].name)

    def end(self) -> str:
        return _("The end of the game") if self.review.match.result() else _("The game as it stands")

    def outcome(self) -> str:
        match = self.review.match
        if (result := match.result()) is None:
            return self.end()
        if match.game.cooperative:
            return _("The game was won") if result.winners else _("The game was lost")
        names = listed(self.sides[seat].name for seat in result.winners)
        return _("Won by {names}").format(names=names) if names else self.end()


def cost_of(judgement: Judgement) -> str:
    """Nothing where there is no forecast to measure it by."""
    points = round(judgement.cost * 100)
    if judgement.chance is None or judgement.grade is Grade.BEST or not points:
        return ""
    return ngettext(
        "The chance of winning was {chance}, and this cost {n} point of it.",
        "The chance of winning was {chance}, and this cost {n} points of it.",
        points,
    ).format(n=points, chance=percent(judgement.chance))


def count_of(learning: Learning) -> str:
    words = _("Mistake {number} of {all} · {found} put right")
    return words.format(number=learning.index + 1, all=len(learning.mistakes), found=learning.found)
