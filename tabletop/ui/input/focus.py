"""Where the focus goes next, by Tab, the arrow keys or a controller's pad."""

from collections.abc import Sequence

from pygame import Rect

from tabletop.ui.input.keyboard import ARROWS
from tabletop.ui.widgets.widget import Widget


def next_by_key(stops: Sequence[Widget], focused: Widget | None, key: str) -> Widget | None:
    if not stops or key not in ("tab", "shift+tab", *ARROWS):
        return None
    if focused not in stops or focused is None:
        return stops[-1 if key == "shift+tab" else 0]
    if key not in ARROWS:
        return stops[(stops.index(focused) + (1 if key == "tab" else -1)) % len(stops)]
    return next_towards(stops, focused.rect, ARROWS[key])


def next_towards(stops: Sequence[Widget], here: Rect, direction: tuple[int, int]) -> Widget | None:
    right, down = direction

    def gaps(there: Rect) -> tuple[int, int]:
        """How far a rectangle lies from here in that direction, and how far to the side."""
        across = max(there.left - here.right, here.left - there.right)
        along = max(there.top - here.bottom, here.top - there.bottom)
        return (across, along) if right else (along, across)

    def is_ahead(there: Rect) -> bool:
        towards = (there.centerx - here.centerx) * right + (there.centery - here.centery) * down
        return towards > 0 and gaps(there)[0] >= 0

    ahead = [stop for stop in stops if is_ahead(stop.rect)]
    return min(ahead, key=lambda stop: gaps(stop.rect)[0] + 3 * max(0, gaps(stop.rect)[1]), default=None)
