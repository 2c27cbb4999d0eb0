"""A pupil's way through a lesson, with or without a screen."""

from collections.abc import Sequence

from tabletop.core.coach import left_after
from tabletop.core.coaching.lesson import Lesson, Page, by_seat
from tabletop.core.errors import IllegalAction
from tabletop.core.match import Match, Step


class Walkthrough:
    """Whoever plays an action on the match then calls `follow`. Asking about one changes nothing."""

    def __init__(self, lesson: Lesson) -> None:
        self.lesson, self.number = lesson, 0
        self.to_do, self.to_come = self.page.you, self.page.others
        """What is left of the page's moves: the pupil's, and the others'."""

    @property
    def page(self) -> Page:
        return self.lesson.pages[self.number]

    @property
    def is_over(self) -> bool:
        return self.number == len(self.lesson.pages) - 1

    @property
    def is_played_out(self) -> bool:
        """The page had moves, and all are made."""
        return self.page.has_moves and not self.to_do and not self.to_come

    def turn_page(self) -> None:
        self.number += 1
        self.to_do, self.to_come = self.page.you, self.page.others

    def allows(self, match: Match, actions: Sequence[str]) -> bool:
        """Whether the page asks the pupil for these actions, and can still be finished after them."""
        trial, left = match.copy(), self.to_do
        for action in actions:
            try:
                after = left_after(left, str(trial.play(self.lesson.pupil, action).action), unasked=False)
            except IllegalAction:
                return False
            if after is None:
                return False
            left = after
        return self.lesson.can_be_played(trial, left, self.to_come)

    def reply(self, match: Match) -> tuple[int, str] | None:
        """Another seat's move, if one is due."""
        move = by_seat(self.to_come[0]) if self.to_come else None
        return move if move and move[0] in match.to_act() else None

    def follow(self, step: Step) -> None:
        if step.seat == self.lesson.pupil:
            self.to_do = left_after(self.to_do, str(step.action), unasked=True) or ()
        else:
            self.to_come = self.to_come[1:]
