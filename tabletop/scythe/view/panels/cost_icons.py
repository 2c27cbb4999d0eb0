"""The small widgets of which mats and cards are made: red tiles for costs, green ones for gains."""

from collections.abc import Mapping
from dataclasses import dataclass

import pygame
from pygame import Rect

from tabletop.core.i18n import _
from tabletop.scythe.decisions import glossary
from tabletop.scythe.rules.content import names
from tabletop.scythe.rules.content.terms import Thing, Track
from tabletop.scythe.view import assets
from tabletop.ui import skin
from tabletop.ui.brush import Brush
from tabletop.ui.pictures import Size, Source
from tabletop.ui.theme import STRONG, Colour, lit
from tabletop.ui.widgets.labels import Drawing, Label, Picture
from tabletop.ui.widgets.layout import Pad, Row
from tabletop.ui.widgets.widget import Widget

COST, GAIN, PLAIN = "#7c2c22", "#3f6a42", "#55524a"
SIDE = 38
GROWTH = 0.25


@dataclass(eq=False, repr=False)
class CostIcon(Widget):
    picture: Source
    colour: Colour
    count: int = 1
    """Written beside the picture when it is more than one."""
    is_slot: bool = False
    """Marked as a place for a cube."""

    overhang = 0

    def compose(self) -> list[Widget | None]:
        side = self.theme.px(SIDE, GROWTH) / self.theme.unit
        return [
            Pad(Label(str(self.count), STRONG, assets.PALETTE.cream), (side - 2, 0, 7, 0)) if self.count > 1 else None
        ]

    def measure(self, width: int) -> Size:
        side, (wide, tall) = self.theme.px(SIDE, GROWTH), super().measure(10_000)
        return max(wide, min(side, width)), max(side, tall)

    def paint(self, brush: Brush) -> None:
        px, rect = self.theme.px, self.rect
        brush.surface.blit(
            skin.plate(rect.size, self.theme, lit(self.colour, 0.12), lit(self.colour, -0.2), assets.DARK), rect
        )
        if self.is_slot:
            # Only its corners, since a whole rim would look lit.
            inner, arm = rect.inflate(-px(5), -px(5)), px(7)
            for x, across in ((inner.left, arm), (inner.right - 1, -arm)):
                for y, down in ((inner.top, arm), (inner.bottom - 1, -arm)):
                    corner = [(x + across, y), (x, y), (x, y + down)]
                    pygame.draw.lines(brush.surface, "#e8d8a8", False, corner, max(1, px(2)))
        square = Rect(rect.topleft, (min(rect.width, px(SIDE, GROWTH)), rect.height))
        brush.picture(self.picture, square.inflate(-px(8), -px(8)))


def cost_tile(thing: str, count: int = 1) -> CostIcon:
    return CostIcon(assets.icon(thing), COST, count, tooltip=about_cost(thing, count))


def about_cost(thing: str, count: int) -> str:
    return "\n".join([_("Pay {amount}.").format(amount=names.amount(count, thing)), glossary.THINGS[thing]])


def gain_tile(thing: str, count: int = 1) -> CostIcon:
    tooltip = "\n".join([_("Gain {amount}.").format(amount=names.amount(count, thing)), glossary.THINGS[thing]])
    return CostIcon(assets.icon(thing), GAIN, count, tooltip=tooltip)


def arrow() -> Widget:
    def sketch(brush: Brush, rect: Rect) -> None:
        colour = assets.PALETTE.ink if brush.theme.on_paper else assets.PALETTE.cream
        corners = [rect.topleft, rect.midright, rect.bottomleft]
        pygame.draw.polygon(brush.surface, colour, corners)
        pygame.draw.aalines(brush.surface, colour, True, corners)

    return Drawing(sketch, 9, 13, GROWTH)


def deal(cost: Mapping[Track, int], gain: Mapping[Thing, int]) -> Widget:
    costs = [cost_tile(track, count) for track, count in cost.items()]
    return Row([*costs, arrow() if costs else None, *(gain_tile(thing, count) for thing, count in gain.items())], 4)


def counted(picture: Source, count: object, tooltip: str, height: float = 28) -> Widget:
    return Row([Picture(picture, height), Label(str(count), STRONG)], 5, tooltip=tooltip)
