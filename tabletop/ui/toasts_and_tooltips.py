"""Small panels that float over everything and take no input: toasts and tooltips."""

from pygame import Rect

from tabletop.core.i18n import _, pgettext
from tabletop.ui.brush import TOP, anchored
from tabletop.ui.placement import beside
from tabletop.ui.screen import Screen
from tabletop.ui.text.line_breaks import JAPANESE_LETTER
from tabletop.ui.widgets.controller_badge import badged
from tabletop.ui.widgets.labels import Paragraph
from tabletop.ui.widgets.layout import Flow
from tabletop.ui.widgets.panels import slip
from tabletop.ui.widgets.widget import Widget


class Note(Screen):
    def __init__(self, message: str) -> None:
        super().__init__()
        self.message = message

    def build(self) -> Widget:
        return slip(Paragraph(self.message), paper=True)

    def fitted(self, widest: float) -> tuple[int, int]:
        return self.root.size(min(self.theme.px(widest, 1), self.window.rect.width - self.theme.px(40)))


class Toast(Note):
    """A message that stays for as long as it takes to read."""

    def __init__(self, message: str) -> None:
        super().__init__(message)
        self.seconds_left = 2.5 + (len(message) + len(JAPANESE_LETTER.findall(message))) / 18

    def area(self) -> Rect:
        return anchored(self.fitted(760), self.window.rect.move(0, self.theme.px(190, 0.5)), TOP)


class ControllerLegend(Toast):
    """The few buttons that someone who has just picked up a controller needs."""

    def __init__(self) -> None:
        super().__init__("")
        self.seconds_left = 9

    def build(self) -> Widget:
        uses = {
            "leftstick": pgettext("what a stick does", "Point"),
            "pad": _("Next button"),
            "a": _("Press"),
            "b": _("Go back"),
            "y": _("The red button"),
            "start": _("Menu"),
            "back": _("All the buttons"),
        }
        return slip(Flow([badged(button, use) for button, use in uses.items()], 20, 0.5), paper=True)

    def area(self) -> Rect:
        return anchored(self.fitted(1400), self.window.rect.move(0, self.theme.px(28)), TOP)


class Tooltip(Note):
    def __init__(self, message: str, target: Rect) -> None:
        super().__init__(message)
        self.target = target

    def area(self) -> Rect:
        return beside(self.target, self.fitted(420), self.window.rect, self.theme.px(8))
