"""Small slips that float over everything and take no input: toasts and tooltips."""

from collections.abc import Sequence

from pygame import Rect

from tabletop.ui.brush import TOP, anchored
from tabletop.ui.screen import Screen
from tabletop.ui.widgets.labels import Paragraph
from tabletop.ui.widgets.panels import slip
from tabletop.ui.widgets.widget import Widget


def beside(target: Rect, size: tuple[int, int], within: Rect, gap: int) -> Rect:
    """Below the target, or above it where there is no room below."""
    rect = Rect((0, 0), size)
    rect.midtop = target.centerx, target.bottom + gap
    if rect.bottom > within.bottom:
        rect.bottom = target.top - gap
    return rect.clamp(within)


def clear_of(areas: Sequence[Rect], size: tuple[int, int], within: Rect, gap: int) -> Rect:
    """On whichever side of the first area it hides least of them all."""
    around, sides = areas[0].inflate(2 * gap, 2 * gap), [Rect((0, 0), size) for _side in range(4)]
    sides[0].midtop, sides[1].midleft = around.midbottom, around.midright
    sides[2].midright, sides[3].midbottom = around.midleft, around.midtop

    def hidden(place: Rect) -> float:
        return sum(
            place.clip(area).width * place.clip(area).height / max(1, area.width * area.height) for area in areas
        )

    return min((side.clamp(within) for side in sides), key=hidden)


class Note(Screen):
    def __init__(self, message: str) -> None:
        super().__init__()
        self.message = message

    def build(self) -> Widget:
        return slip(Paragraph(self.message), paper=True)

    def fitted(self, widest: float) -> tuple[int, int]:
        return self.root.size(min(self.theme.px(widest, 1), self.window.rect.width - self.theme.px(40)))


class Toast(Note):
    """Stays for as long as it takes to read."""

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.seconds_left = 2.5 + len(message) / 18

    def area(self) -> Rect:
        return anchored(self.fitted(760), self.window.rect.move(0, self.theme.px(190, 0.5)), TOP)


class Tooltip(Note):
    def __init__(self, message: str, target: Rect) -> None:
        super().__init__(message)
        self.target = target

    def area(self) -> Rect:
        return beside(self.target, self.fitted(420), self.window.rect, self.theme.px(8))
