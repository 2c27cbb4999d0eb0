"""Where to put a floating panel so that it does not hide what it is about."""

from collections.abc import Sequence

from pygame import Rect


def beside(target: Rect, size: tuple[int, int], within: Rect, gap: int) -> Rect:
    """A rectangle of this size below the target, or above it where there is no room below."""
    rect = Rect((0, 0), size)
    rect.midtop = target.centerx, target.bottom + gap
    if rect.bottom > within.bottom:
        rect.bottom = target.top - gap
    return rect.clamp(within)


def clear_of(areas: Sequence[Rect], size: tuple[int, int], within: Rect, gap: int) -> Rect:
    """A rectangle of this size beside the first area, on the side where it hides least of all the areas."""
    around, sides = areas[0].inflate(2 * gap, 2 * gap), [Rect((0, 0), size) for _side in range(4)]
    sides[0].midtop, sides[1].midleft = around.midbottom, around.midright
    sides[2].midright, sides[3].midbottom = around.midleft, around.midtop

    def hidden(place: Rect) -> float:
        return sum(
            place.clip(area).width * place.clip(area).height / max(1, area.width * area.height) for area in areas
        )

    return min((side.clamp(within) for side in sides), key=hidden)
