"""The real clock, and a simulated one."""

import time


class Clock:
    def now(self) -> float:
        return time.perf_counter()

    def sleep(self, seconds: float) -> None:
        time.sleep(seconds)


class InstantClock(Clock):
    """Time passes only by sleeping, and sleeping takes none: for tests and screenshots."""

    def __init__(self) -> None:
        self._now = 0.0

    def now(self) -> float:
        return self._now

    def sleep(self, seconds: float) -> None:
        self._now += seconds
