"""Tweens, and the queue of timed steps with which a table plays events one by one."""

from collections import deque
from collections.abc import Callable
from dataclasses import dataclass


def ease_in_out(share: float) -> float:
    return share * share * (3 - 2 * share)


@dataclass
class Tween:
    """Goes from 0 to 1 in so many seconds."""

    seconds: float
    elapsed: float = 0

    @property
    def done(self) -> bool:
        return self.elapsed >= self.seconds

    @property
    def value(self) -> float:
        return 1 if self.done else ease_in_out(self.elapsed / self.seconds)

    def advance(self, seconds: float) -> float:
        """Let time pass, and return the seconds left over after the end."""
        spare = max(0, self.elapsed + seconds - self.seconds)
        self.elapsed = min(self.seconds, self.elapsed + seconds)
        return spare


@dataclass
class _Step:
    tween: Tween
    begin: Callable[[], object] | None = None
    until: Callable[[], bool] | None = None
    ends_frame: bool = False
    work: Callable[[], bool] | None = None


class Steps:
    """A queue of timed steps. Each begins when the one before has had its time."""

    def __init__(self) -> None:
        self._queue: deque[_Step] = deque()

    def do(self, action: Callable[[], object], seconds: float = 0) -> None:
        """Do something, then leave it on show for a while."""
        self._queue.append(_Step(Tween(seconds), begin=action))

    def pause(self, seconds: float) -> None:
        self._queue.append(_Step(Tween(seconds)))

    def next_frame(self) -> None:
        """What follows waits for the next frame, so that two slow steps do not make one long frame."""
        self._queue.append(_Step(Tween(0), ends_frame=True))

    def each_frame_until(self, work: Callable[[], bool]) -> None:
        """Do a piece of slow work in each frame, until it says that it is done."""
        self._queue.append(_Step(Tween(0), work=work))

    def wait_until(self, condition: Callable[[], bool]) -> None:
        """Hold the queue, say until a page has been read. Skipping stops here."""
        self._queue.append(_Step(Tween(0), until=condition))

    @property
    def busy(self) -> bool:
        return bool(self._queue)

    @property
    def playing(self) -> bool:
        """Busy, and not just waiting for someone."""
        return self.busy and (self._queue[0].until is None or self._queue[0].until())

    def advance(self, seconds: float) -> None:
        while self.playing:
            step = self._queue[0]
            if begin := step.begin:
                step.begin = None
                begin()
                continue  # it may have cleared the queue
            if step.work and not step.work():
                if seconds == float("inf"):
                    continue
                return
            seconds = step.tween.advance(seconds)
            if step.tween.done:
                self._queue.popleft()
            if not step.tween.done or (step.ends_frame and seconds != float("inf")):
                return

    def skip(self) -> None:
        self.advance(float("inf"))

    def clear(self) -> None:
        """Drop what has not been played, as after an undo."""
        self._queue.clear()
