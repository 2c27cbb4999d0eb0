"""Widgets that put something behind or around another."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from pygame import Rect, Surface

from tabletop.ui import pictures, skin
from tabletop.ui.brush import Brush, anchored
from tabletop.ui.theme import Colour, Theme, lit, mix
from tabletop.ui.widgets.labels import Heading
from tabletop.ui.widgets.layout import Column, Pad, Wrapper
from tabletop.ui.widgets.widget import Widget


@dataclass(eq=False, repr=False)
class Panel(Wrapper):
    """A dark or paper background with notched corners and a metal border. Text inside takes a colour to suit."""

    heading: str = ""
    paper: bool = False
    curls: bool = True
    padding: float | tuple[float, float] = (24, 18)

    solid = True

    def compose(self) -> Sequence[Widget | None]:
        if not self.heading:
            return [Pad(self.child, self.padding)]
        return [Pad(Column([Pad(Heading(self.heading), (12, 0)), Wrapper(self.child, weight=1)], 6), self.padding)]

    def inner_theme(self) -> Theme:
        return replace(self.theme, on_paper=self.paper)

    def look(self) -> Hashable:
        return Panel, self.theme, self.paper, self.curls

    def covered(self) -> Rect | None:
        notches = 2 * self.theme.px(skin.NOTCH)
        return self.rect.inflate(-notches, -notches) if min(self.rect.size) > notches else None

    def paint(self, brush: Brush) -> None:
        curls = self.curls and min(self.rect.size) > self.theme.px(90)
        skin.paint_panel(brush.surface, self.rect, self.theme, self.paper, curls)


def slip(child: Widget, paper: bool = False) -> Panel:
    """A small plain panel, as for a tooltip or the card at the pointer."""
    return Panel(child, paper=paper, curls=False, padding=(20, 12))


@dataclass(eq=False, repr=False)
class Plate(Wrapper):
    """A rounded slab that sets a row apart: sunk into its panel, or raised in a colour."""

    colour: Colour | None = None
    padding: float | tuple[float, float] = (10, 6)

    def compose(self) -> Sequence[Widget | None]:
        return [Pad(self.child, self.padding)]

    def look(self) -> Hashable:
        return Plate, self.theme, self.colour

    def paint(self, brush: Brush) -> None:
        palette = self.theme.palette
        background = palette.paper if self.theme.on_paper else palette.panel
        if self.colour:
            colours = mix(background, self.colour, 0.5), mix(background, self.colour, 0.2), palette.metal
        else:
            sunk = mix(background, palette.metal, 0.25) if self.theme.on_paper else lit(background, -0.35)
            colours = sunk, mix(sunk, background, 0.4), mix(background, palette.metal, 0.35)
        brush.surface.blit(skin.plate(self.rect.size, self.theme, *colours), self.rect)


@dataclass(eq=False, repr=False)
class Frame(Wrapper):
    """The metal rule laid over the edge of a scene or picture."""

    curls: bool = True

    def compose(self) -> Sequence[Widget | None]:
        return [Pad(self.child, 7)]

    def paint_children(self, brush: Brush) -> None:
        super().paint_children(brush)
        rule, curl = self.theme.px(7), self.theme.px(34)
        if self.rect.inflate(-2 * curl, -2 * curl).contains(brush.surface.get_clip()):
            return
        picture = skin.frame(self.rect.size, self.theme, self.curls)
        # Blending the empty middle would cost as much as the scene itself.
        middle = picture.get_rect().inflate(-2 * rule, -2 * rule)
        side = min(curl - rule, middle.width // 2, middle.height // 2)
        corners = [anchored((side, side), middle, (right, down)) for right in (0, 1) for down in (0, 1)]
        for part in pictures.around(picture.get_rect(), middle) + corners:
            brush.surface.blit(picture, part.move(self.rect.topleft), part)


@dataclass(eq=False, repr=False)
class Veil(Wrapper):
    """Dims what lies beneath and keeps the pointer and the keys from it."""

    dim: float = 0.55

    solid = True

    def look(self) -> Hashable:
        return Veil, self.dim

    def paint(self, brush: Brush) -> None:
        brush.sheet += 1
        if self.dim:
            covered = filter(None, (widget.covered() for widget in self.covering()))
            for part in pictures.outside(self.rect.clip(brush.surface.get_clip()), covered):
                brush.shade(part, 1 - self.dim)


@dataclass(eq=False, repr=False)
class Still(Wrapper):
    """Paints its child once and keeps the picture: for a panel without controls that lies over a moving scene."""

    def arrange(self) -> None:
        super().arrange()
        self._picture: Surface | None = None

    def paint_children(self, brush: Brush) -> None:
        if brush.record is not None:
            super().paint_children(brush)
            return
        extent = self.extent.clip(brush.surface.get_rect())
        if self._picture is None:
            sheet = _scratch_sheet(brush.surface.size)
            sheet.fill((0, 0, 0, 0), extent)
            super().paint_children(Brush(sheet))
            self._picture = sheet.subsurface(extent).copy()
        brush.surface.blit(self._picture, extent)


_scratch_sheet = lru_cache(1)(pictures.clear)
