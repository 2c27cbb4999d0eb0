"""The game so far, as one viewer has seen it: action by action, and in words."""

from collections.abc import Callable
from typing import Any

from tabletop.core.game import Event
from tabletop.core.match import Match, Step
from tabletop.core.seen_step import SeenStep

Tell = Callable[[Event, Any], str | None]


class GameLog:
    """It follows the match at a cost that depends on what has changed, and not on the length of the game."""

    def __init__(self, tell: Tell) -> None:
        self.steps: list[SeenStep] = []
        """The set-up, and then one for each action."""
        self.lines: list[str] = []
        self._tell = tell
        self._lines_before: list[int] = []
        self._last: Step | None = None
        self._told_for: object = None

    def follow(self, match: Match, viewer: int | None) -> None:
        told_for = viewer, match.seating.seats, match.seating.handovers
        kept = match.steps_shared_with(self._last) + 1 if told_for == self._told_for else 0
        if kept < len(self.steps):
            del self.lines[self._lines_before[kept] :], self._lines_before[kept:], self.steps[kept:]
        self._last, self._told_for = match.last, told_for
        view, roles = match.view(viewer), match.rules.roles(match.setup.options)
        happened = [step.events for step in match.steps(after=max(0, kept - 1))]
        for played, events in enumerate(happened if kept else [match.opening, *happened], kept):
            seen = tuple(event for event in events if event.is_seen_by(viewer))
            handovers = tuple(change for change in match.seating.handovers if change.after == played)
            self.steps.append(SeenStep(played, seen, handovers))
            self._lines_before.append(len(self.lines))
            self.lines += filter(None, (self._tell(event, view) for event in seen))
            self.lines += [change.in_words(roles[change.seat]) for change in handovers]


def whole_log(match: Match, viewer: int | None) -> list[str]:
    log = GameLog(match.rules.tell)
    log.follow(match, viewer)
    return log.lines
