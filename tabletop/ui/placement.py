"""Where to put a floating panel so that it does not hide what it is about."""

from collections.abc import Iterator, Sequence
from itertools import islice, tee

from pygame import Rect

_RINGS, _CHOICES = 12, 12


def beside(target: Rect, size: tuple[int, int], within: Rect, gap: int) -> Rect:
    """A rectangle of this size below the target, or above it where there is no room below."""
    rect = Rect((0, 0), size)
    rect.midtop = target.centerx, target.bottom + gap
    if rect.bottom > within.bottom:
        rect.bottom = target.top - gap
    return rect.clamp(within)


def clear_of(
    subject: Rect, must: Sequence[Rect], may: Sequence[Rect], size: tuple[int, int], within: Rect, gap: int
) -> Rect:
    """A rectangle of this size near the subject, and off it and all that it `must`. It spares what it `may`."""
    must = [subject, *must]
    places, again = tee(place.clamp(within) for place in _around(subject, size, gap))
    allowed = list(islice((place for place in places if place.collidelist(must) < 0), _CHOICES))
    if not allowed:
        return min(again, key=lambda place: hidden_by(place, must))
    return min(allowed, key=lambda place: len(place.collidelistall(may)))


def hidden_by(cover: Rect, areas: Sequence[Rect]) -> float:
    """The shares of the areas that lie under the cover, added up."""
    parts = ((cover.clip(area), area) for area in cover.collideobjectsall(areas))
    return sum(part.width * part.height / (area.width * area.height) for part, area in parts)


def _around(subject: Rect, size: tuple[int, int], gap: int) -> Iterator[Rect]:
    """Places on every side of the subject, the nearest first."""
    for ring in range(_RINGS):
        around, place = subject.inflate([2 * gap * (1 + 3 * ring)] * 2), Rect((0, 0), size)
        for slide in (0, 0.5, -0.5):
            right, down = slide * size[0], slide * (size[1] + subject.height)
            yield place.move_to(midtop=around.midbottom).move(right, 0)
            yield place.move_to(midleft=around.midright).move(0, down)
            yield place.move_to(midright=around.midleft).move(0, down)
            yield place.move_to(midbottom=around.midtop).move(right, 0)
