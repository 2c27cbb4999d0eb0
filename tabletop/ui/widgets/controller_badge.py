"""Pictures of a controller's buttons, named as on an Xbox controller."""

from collections.abc import Hashable
from dataclasses import dataclass

import pygame
from pygame import Surface

from tabletop.core.i18n import _, pgettext
from tabletop.ui import pictures
from tabletop.ui.brush import CENTRE, Brush
from tabletop.ui.pictures import Size
from tabletop.ui.text import typesetting
from tabletop.ui.theme import HOUSE, Style, lit
from tabletop.ui.widgets.labels import Label
from tabletop.ui.widgets.layout import Row
from tabletop.ui.widgets.widget import Widget

_TURNS = {"dpup": 0, "dpright": 90, "dpdown": 180, "dpleft": 270}
LETTERING = Style(18, "SemiBold")
_COLOURS = {"a": "#2f7a35", "b": "#b0322a", "x": "#2a62b0", "y": "#96700c"}
_GREY = "#3b3a3d"


def name_of(button: str) -> str:
    """Empty for a direction of the pad, which has an arrow."""
    names = {
        "leftshoulder": _("LB"),
        "rightshoulder": _("RB"),
        "lefttrigger": _("LT"),
        "righttrigger": _("RT"),
        "start": pgettext("a controller’s button", "Start"),
        "back": pgettext("a controller’s button", "Back"),
        "pad": pgettext("a controller’s button", "Pad"),
        "leftstick": _("Left stick"),
        "rightstick": _("Right stick"),
    }
    return "" if button in _TURNS else button.upper() if button in _COLOURS else names[button]


@dataclass(eq=False, repr=False)
class ControllerBadge(Widget):
    button: str
    """One that `name_of` knows."""

    overhang = 2

    def measure(self, width: int) -> Size:
        height = self.theme.line_height(LETTERING) + self.theme.px(8)
        words = typesetting.width(name_of(self.button), typesetting.font_of(LETTERING, self.theme))
        return height if len(name_of(self.button)) < 2 else words + height * 3 // 4, height

    def look(self) -> Hashable:
        return ControllerBadge, self.theme, self.button, name_of(self.button)

    def paint(self, brush: Brush) -> None:
        brush.surface.blit(_pill(self.rect.size, self.button), self.rect)
        brush.write(name_of(self.button), self.rect.center, LETTERING, HOUSE.cream, CENTRE)


def badged(buttons: str, words: str) -> Widget:
    """Buttons, with spaces between their names, and what they do."""
    return Row([*map(ControllerBadge, buttons.split()), Label(words)], 8)


@pictures.kept(0.3)
def _pill(size: Size, button: str) -> Surface:
    sheet, colour = pictures.clear((size[0] * 3, size[1] * 3)), _COLOURS.get(button, _GREY)
    whole = sheet.get_rect()
    rim = max(3, whole.height // 16)
    pygame.draw.rect(sheet, lit(colour, -0.65), whole, border_radius=whole.height)
    face = whole.inflate(-2 * rim, -2 * rim)
    pygame.draw.rect(sheet, lit(colour, 0.4), face, border_radius=whole.height)
    pygame.draw.rect(sheet, colour, (face.left, face.top + rim, face.width, face.height - rim), 0, whole.height)
    if button in _TURNS:
        corners = (pygame.Vector2(corner).rotate(_TURNS[button]) for corner in ((0, -5), (4.5, 3), (-4.5, 3)))
        pygame.draw.polygon(sheet, HOUSE.cream, [corner * whole.height / 20 + whole.center for corner in corners])
    return pygame.transform.smoothscale(sheet, size)
