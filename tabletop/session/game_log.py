"""The game so far, as one viewer has seen it: action by action, and in words."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from tabletop.core.game import Event
from tabletop.core.i18n import language
from tabletop.core.match import Match, Step
from tabletop.core.seen_step import SeenStep

Tell = Callable[[Event, Any], str | None]


@dataclass
class _Wording:
    """The log in one language, as far as it has been asked for."""

    lines: list[str] = field(default_factory=list)
    lines_before: list[int] = field(default_factory=list)
    """For each step that has been told."""

    def keep(self, steps: int) -> None:
        if steps < len(self.lines_before):
            del self.lines[self.lines_before[steps] :], self.lines_before[steps:]


class GameLog:
    """It follows the match at a cost that depends on what has changed, and not on the length of the game."""

    def __init__(self, tell: Tell) -> None:
        self.steps: list[SeenStep] = []
        """The set-up, and then one for each action."""
        self._tell = tell
        self._wordings: defaultdict[str, _Wording] = defaultdict(_Wording)
        self._last: Step | None = None
        self._told_for: object = None
        self._view: Any = None
        self._roles: Callable[[], Sequence[str]] = tuple

    @property
    def lines(self) -> list[str]:
        """In the reader's language. Each step is told once in each."""
        wording = self._wordings[language()]
        for step in self.steps[len(wording.lines_before) :]:
            wording.lines_before.append(len(wording.lines))
            wording.lines += filter(None, (self._tell(event, self._view) for event in step.events))
            wording.lines += [change.in_words(self._roles()[change.seat]) for change in step.handovers]
        return wording.lines

    def follow(self, match: Match, viewer: int | None) -> None:
        told_for = viewer, match.seating.seats, match.seating.handovers
        kept = match.steps_shared_with(self._last) + 1 if told_for == self._told_for else 0
        del self.steps[kept:]
        for wording in self._wordings.values():
            wording.keep(kept)
        self._last, self._told_for = match.last, told_for
        self._view, self._roles = match.view(viewer), partial(match.rules.roles, match.setup.options)
        happened = [step.events for step in match.steps(after=max(0, kept - 1))]
        for played, events in enumerate(happened if kept else [match.opening, *happened], kept):
            seen = tuple(event for event in events if event.is_seen_by(viewer))
            handovers = tuple(change for change in match.seating.handovers if change.after == played)
            self.steps.append(SeenStep(played, seen, handovers))


def whole_log(match: Match, viewer: int | None) -> list[str]:
    log = GameLog(match.rules.tell)
    log.follow(match, viewer)
    return log.lines
