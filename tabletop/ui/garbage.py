"""Moves Python's collection of garbage to frames that have time for it.

Left alone, it runs when most is being made, which is in the slowest frames, and now and then takes 80 ms to look at
every object. Most of what the program drops is freed at once anyway, since widgets do not point to their parents.
"""

import gc

_WORTH_COLLECTING = 700
_OVERDUE = 100_000
"""Both count new objects. At the second, Python collects by itself, whatever the frame is doing."""


def postpone() -> None:
    """Call it as the program starts."""
    gc.set_threshold(_OVERDUE)


def collect_young() -> None:
    """Look at each new object once. Those that are dropped later wait for the full collection between two tables."""
    if gc.get_count()[0] > _WORTH_COLLECTING:
        gc.collect(1)
