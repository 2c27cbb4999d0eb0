"""How much of the work that may wait a frame takes up."""

import math
from collections.abc import Callable, Iterator

FRAME = 1 / 60
TIME_TO_REBUILD, TIME_TO_PAINT = 0.003, 0.005
"""Seconds into a frame until which it takes up more rebuilding, and more repainting."""
LONGEST_WAIT = 0.05
"""Seconds. However slow the frames are, some of what is waiting is done this often."""
LONGEST_SPREAD = 0.1
"""Seconds. A repaint that has been spread over frames for this long gets its time, whatever else a frame does."""
MOST_PIECES = 256
"""In one frame. A screen that never catches up must not hang the window."""
FULL_FRAME, LONGEST_GLIDE = 4_000_000, 0.8
"""Painting this many pixels leaves no time for rebuilding, which waits for up to so many seconds."""


class FrameBudget:
    """Each allowance yields for as long as another piece of work may begin."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._began = self._last_caught_up = self._last_light_frame = now()
        self._spread_for = 0.0
        self._is_overdue = False
        self.has_rebuilt = False
        """Whether this frame has laid out a screen."""

    def begin_frame(self) -> None:
        self._began, self.has_rebuilt = self._now(), False

    def end_frame(self, is_painted: bool) -> None:
        self._spread_for = 0 if is_painted else self._spread_for + max(FRAME, self._now() - self._began)

    @property
    def has_time(self) -> bool:
        return self._now() < self._began + TIME_TO_REBUILD

    def for_rebuilding(self, urgent_pixels: int, is_repaint_waiting: bool) -> Iterator[None]:
        self._is_overdue = self._began - self._last_caught_up > LONGEST_WAIT and not self.has_rebuilt
        if urgent_pixels <= FULL_FRAME:
            self._last_light_frame = self._began
        if is_repaint_waiting or 0 < self._began - self._last_light_frame < LONGEST_GLIDE:
            return
        for _piece in self._allowance(self._began + TIME_TO_REBUILD, self._is_overdue):
            self._last_caught_up = self._began
            yield

    def for_painting(self) -> Iterator[None]:
        if self._spread_for > LONGEST_SPREAD:
            return self._allowance(self._now() + TIME_TO_PAINT, at_least_once=True)
        # What has just been laid out is dear to paint, since none of its text or pictures is cached yet.
        return self._allowance(self._began + (TIME_TO_REBUILD if self.has_rebuilt else TIME_TO_PAINT), self._is_overdue)

    def unlimited(self) -> Iterator[None]:
        return self._allowance(math.inf, at_least_once=True)

    def _allowance(self, until: float, at_least_once: bool) -> Iterator[None]:
        for piece in range(MOST_PIECES):
            if self._now() >= until and (piece or not at_least_once):
                return
            yield
