"""Learn from your mistakes: which one is being retried, and how each has gone."""

from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto

from tabletop.core.coaching.review import Judgement


class Outcome(Enum):
    FOUND = auto()
    FOUND_WITH_HINT = auto()
    SHOWN = auto()
    SKIPPED = auto()


class Learning:
    def __init__(self, mistakes: Sequence[Judgement]) -> None:
        self.mistakes = mistakes
        self.index = 0
        self.has_hint = False
        self.outcomes: dict[int, Outcome] = {}

    @property
    def mistake(self) -> Judgement | None:
        """None once all have been gone through."""
        return self.mistakes[self.index] if self.index < len(self.mistakes) else None

    @property
    def is_open(self) -> bool:
        """Whether a good move is still being looked for, so that the better one must stay hidden."""
        return self.mistake is not None and self.index not in self.outcomes

    @property
    def counts(self) -> Counter[Outcome]:
        return Counter(self.outcomes.values())

    @property
    def found(self) -> int:
        return self.counts[Outcome.FOUND] + self.counts[Outcome.FOUND_WITH_HINT]

    def settle(self, outcome: Outcome) -> None:
        with_hint = outcome is Outcome.FOUND and self.has_hint
        self.outcomes.setdefault(self.index, Outcome.FOUND_WITH_HINT if with_hint else outcome)

    def go_on(self) -> None:
        self.settle(Outcome.SKIPPED)
        self.index, self.has_hint = self.index + 1, False

    def left_to_find(self) -> list[Judgement]:
        missed = Outcome.SHOWN, Outcome.SKIPPED
        return [self.mistakes[index] for index, outcome in self.outcomes.items() if outcome in missed]
