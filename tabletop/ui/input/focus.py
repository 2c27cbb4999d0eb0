"""Where the focus goes next, by Tab, the arrow keys or a controller's pad."""

from collections.abc import Mapping, Sequence

from pygame import Rect

from tabletop.ui.input.keyboard import ARROWS
from tabletop.ui.screen import Screen
from tabletop.ui.widgets.scroll import Scroll
from tabletop.ui.widgets.widget import Widget


def next_by_key(stops: Sequence[Widget], focused: Widget | None, key: str) -> Widget | None:
    if not stops or key not in ("tab", "shift+tab", *ARROWS):
        return None
    if focused not in stops or focused is None:
        return stops[-1 if key == "shift+tab" else 0]
    if key not in ARROWS:
        return stops[(stops.index(focused) + (1 if key == "tab" else -1)) % len(stops)]
    return _nearest_ahead({stop: stop.rect for stop in stops}, focused.rect, ARROWS[key])


def pad_stops(screen: Screen) -> list[Widget]:
    return [widget for widget in screen.unveiled() if widget.focusable and not widget.is_for_pointing]


def next_by_pad(screen: Screen, start: Widget | Rect, direction: tuple[int, int]) -> Widget | None:
    """The pad has no Tab to fall back on, so it must also get into nested controls and to the end of a list."""
    stops = pad_stops(screen)
    places = {stop: _place_of(stop) for stop in stops}
    scrolls = {inner: one for one in screen.widgets if isinstance(one, Scroll) for inner in one.child.walk()}
    here, scroll = (start, None) if isinstance(start, Rect) else (_place_of(start), scrolls.get(start))
    in_the_list = {stop: place for stop, place in places.items() if scroll and scrolls.get(stop) is scroll}
    seen = {stop: place.clip(scrolls[stop].rect) if stop in scrolls else place for stop, place in places.items()}
    within_reach = {stop: place for stop, place in seen.items() if place} | in_the_list
    in_the_row = {stop: place for stop, place in within_reach.items() if place.top <= here.centery < place.bottom}
    preferred = in_the_list if direction[1] else in_the_row
    return _nearest_ahead(preferred, here, direction) or _nearest_ahead(within_reach, here, direction)


def _place_of(stop: Widget) -> Rect:
    """A control with others inside it counts as its top edge, from which the pad goes down to them."""
    holds_others = any(inner.focusable for inner in stop.walk()[1:])
    return Rect(stop.rect.left, stop.rect.top - 1, stop.rect.width, 1) if holds_others else stop.rect


def _nearest_ahead(places: Mapping[Widget, Rect], here: Rect, direction: tuple[int, int]) -> Widget | None:
    right, down = direction

    def gaps(there: Rect) -> tuple[int, int]:
        """How far a rectangle lies from here in that direction, and how far to the side."""
        across = max(there.left - here.right, here.left - there.right)
        along = max(there.top - here.bottom, here.top - there.bottom)
        return (across, along) if right else (along, across)

    def is_ahead(there: Rect) -> bool:
        towards = (there.centerx - here.centerx) * right + (there.centery - here.centery) * down
        return towards > 0 and gaps(there)[0] >= 0

    ahead = {stop: gaps(place) for stop, place in places.items() if is_ahead(place)}
    return min(ahead, key=lambda stop: ahead[stop][0] + 3 * max(0, ahead[stop][1]), default=None)
