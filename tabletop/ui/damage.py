"""Which parts of the window must be repainted: in this frame, or as soon as there is time."""

from collections.abc import Iterator

from pygame import Rect

from tabletop.ui import pictures

MOST_RECTS = 24
"""More than this are repainted as one."""


class Damage:
    def __init__(self) -> None:
        self.urgent: list[Rect] = []
        self.waiting: list[Rect] = []

    def __bool__(self) -> bool:
        return bool(self.urgent or self.waiting)

    @property
    def urgent_pixels(self) -> int:
        return sum(rect.width * rect.height for rect in self.urgent)

    def add(self, rect: Rect, may_wait: bool) -> None:
        rects = self.waiting if may_wait else self.urgent
        pictures.merge_into(rects, rect)
        if len(rects) > 4 * MOST_RECTS:
            rects[:] = [rect.unionall(rects)]

    def take(self, allowance: Iterator[None], most_pixels: int) -> Iterator[Rect]:
        """All that is urgent, and then a band of what is waiting, of `most_pixels`, each time `allowance` yields."""
        urgent, self.urgent = self.urgent, []
        if len(urgent) > MOST_RECTS:
            urgent = [urgent[0].unionall(urgent)]
        yield from urgent
        self.waiting = [part for rect in self.waiting for part in pictures.outside(rect, urgent)]
        self.waiting.sort(key=lambda rect: -rect.top)  # from the top down
        for _band in allowance:
            if not self.waiting:
                return
            rect = self.waiting.pop()
            band = Rect(rect.topleft, (rect.width, min(rect.height, most_pixels // rect.width + 1)))
            self.waiting += pictures.around(rect, band)
            yield band
