"""The look of panels, buttons and the table, in any palette and at any size."""

from concurrent.futures import Future

import pygame
from pygame import Rect, Surface

from tabletop.ui import pictures
from tabletop.ui.pictures import Size, kept
from tabletop.ui.theme import Colour, Theme, lit

SHEET = 112
"""The side of a baked nine-slice sheet, in units."""
SHADOW = 14
"""How far, in units, a panel's shadow falls."""
NOTCH = 12
"""Units. This far in from its edges, a panel is opaque."""
WOOD = "ui/wood.jpg"
GRAIN = "ui/grain.jpg"
OUTLINE = "#140d06"
_PATTERN = 220
"""Units. The side of the panel that all others are pieced together from."""
_FINE = 3  # pygame's polygons have hard edges, so they are drawn this much larger and shrunk
_next_wood: dict[tuple[Size, Colour], Future[Surface]] = {}


def start_making_wood(size: Size, colour: Colour) -> None:
    """In the background, for the table that comes next."""
    if (size, colour) not in _next_wood:
        _next_wood.clear()
        _next_wood[size, colour] = pictures.READER.submit(_planks, size, colour)


@kept(2.5)
def wood(size: Size, colour: Colour) -> Surface:
    making = _next_wood.pop((size, colour), None)
    return making.result() if making and not making.cancel() else _planks(size, colour)


def _planks(size: Size, colour: Colour) -> Surface:
    planks = pictures.tinted(pictures.read(WOOD), colour)
    return planks if planks.size == size else pygame.transform.smoothscale(planks, size)


@kept(2)
def frame(size: Size, theme: Theme, curls: bool) -> Surface:
    """The metal double rule alone."""
    return pictures.stretched(_sheet("frame-curled" if curls else "frame", theme, theme.palette.metal), size)


def paint_panel(surface: Surface, rect: Rect, theme: Theme, paper: bool, curls: bool) -> None:
    """Pieced together from one pattern, since a picture made to measure can take several frames to make."""
    margin, edge, notch = theme.px(SHADOW), theme.px(SHEET) // 2 + 1, theme.px(NOTCH)
    outer, theme = rect.inflate(2 * margin, 2 * margin), Theme(theme.palette, theme.unit)  # fewer patterns to make
    middle = rect.inflate(-2 * edge, -2 * edge) if min(rect.size) > 2 * edge else Rect()
    inside = rect.inflate(-2 * notch, -2 * notch) if min(rect.size) > 2 * notch else Rect()
    clip = surface.get_clip()
    for part in filter(clip.colliderect, pictures.around(outer, inside)):
        pictures.blit_nine_slice(surface, _pattern(theme, paper, curls, False), outer, margin + edge, part.clip(clip))
    for part in filter(clip.colliderect, pictures.around(inside, middle)):
        pictures.blit_nine_slice(surface, _pattern(theme, paper, curls, True), outer, margin + edge, part.clip(clip))
        _tile(surface, pictures.load(GRAIN), part.clip(clip), pygame.BLEND_RGB_MULT)
    if middle := middle.clip(clip):
        sheet = _body_sheet(theme, paper)
        _tile(surface, _plain(tuple(sheet.get_at(sheet.get_rect().center))), middle)


@kept(2)
def _pattern(theme: Theme, paper: bool, curls: bool, inside: bool) -> Surface:
    """A square panel with its shadow. The one for the `inside` is opaque, and has no grain, which would show seams."""
    margin, side = theme.px(SHADOW), theme.px(_PATTERN) | 1  # SDL copies short rows faster from an odd width
    body = pictures.stretched(_body_sheet(theme, paper), (side, side))
    if not inside:
        _tile(body, pictures.load(GRAIN), body.get_rect(), pygame.BLEND_RGB_MULT)
    picture = pictures.stretched(_sheet("shadow", theme, "#05070c"), (side + 2 * margin, side + 2 * margin))
    rule = _sheet("frame-curled" if curls else "frame", theme, theme.palette.metal)
    picture.fblits([(body, (margin, margin)), (pictures.stretched(rule, body.size), (margin, margin))])
    return picture.convert(pictures.opaque((1, 1))) if inside else picture


@kept(2)
def _plain(colour: tuple[int, ...]) -> Surface:
    """The middle of a panel, as a tile."""
    tile = pictures.load(GRAIN).copy()
    tile.fill(colour, special_flags=pygame.BLEND_RGB_MULT)
    return tile


def _body_sheet(theme: Theme, paper: bool) -> Surface:
    palette = theme.palette
    return (
        _sheet("paper", theme, lit(palette.paper, 0.5)) if paper else _sheet("panel", theme, lit(palette.panel, 0.01))
    )


def _tile(surface: Surface, tile: Surface, area: Rect, blend: int = 0) -> None:
    """Fill an area with tiles, laid from the surface's corner."""
    for x in range(area.left - area.left % tile.width, area.right, tile.width):
        for y in range(area.top - area.top % tile.height, area.bottom, tile.height):
            place = area.clip((x, y), tile.size)
            surface.blit(tile, place, place.move(-x, -y), blend)


@kept(1)
def button(size: Size, theme: Theme, face: Colour, rim: Colour) -> Surface:
    """A button's picture: pointed at both ends, and taller than `size` by its shadow."""
    ends = _button_ends(size[1], theme, face, rim)
    return pictures.stretched(ends, (size[0], ends.height))


@kept(1)
def plate(size: Size, theme: Theme, top: Colour, bottom: Colour, rim: Colour) -> Surface:
    """A rounded slab with a thin rim: a field, a groove, or a chosen row."""
    radius = min(theme.px(6), min(size) // 2)
    ends = pictures.clear(((2 * radius + 3) * _FINE, size[1] * _FINE))
    ends.fill((*pygame.Color(rim)[:3], 0))  # or the corners would blend with black
    rule = max(_FINE, round(theme.unit * 1.2 * _FINE))
    pygame.draw.rect(ends, "white", ends.get_rect(), border_radius=radius * _FINE)
    ends.blit(pictures.gradient(ends.size, top, bottom), special_flags=pygame.BLEND_RGB_MULT)
    pygame.draw.rect(ends, rim, ends.get_rect(), rule, radius * _FINE)
    return pictures.stretched(pygame.transform.smoothscale(ends, (2 * radius + 3, size[1])), size)


@kept(1)
def flourish(size: Size, colour: Colour, leftwards: bool) -> Surface:
    """A diamond trailing a thin line, as on either side of a panel's heading."""
    width, height = size[0] * 8, size[1] * 8  # a slow taper shows steps at any less
    large, middle = pictures.clear((width, height)), height / 2
    large.fill((*pygame.Color(colour)[:3], 0))
    pygame.draw.polygon(large, colour, [(0, middle), (middle, 0), (height, middle), (middle, height)])
    pygame.draw.polygon(large, colour, [(middle, middle * 0.76), (width, middle), (middle, middle * 1.24)])
    return pygame.transform.flip(pygame.transform.smoothscale(large, size), leftwards, False)


@kept(2)
def _sheet(name: str, theme: Theme, colour: Colour) -> Surface:
    side = theme.px(SHEET) | 1
    return pictures.tinted(pictures.scaled(f"ui/{name}.png", (side, side)), colour)


@kept(1)
def _button_ends(height: int, theme: Theme, face: Colour, rim: Colour) -> Surface:
    point, drop = theme.px(11, 0.4), theme.px(3)
    size = 2 * point + theme.px(12) | 1, height + drop
    large = pictures.clear((size[0] * _FINE, size[1] * _FINE))

    def layer(inset_units: float, top: Colour, bottom: Colour, down: float = 0, alpha: int = 255) -> None:
        inset, tip, tall = inset_units * theme.unit * _FINE, point * _FINE, height * _FINE
        left = [(tip + inset * 0.6, inset), (inset * 1.15, tall / 2), (tip + inset * 0.6, tall - 1 - inset)]
        right = [(large.width - 1 - x, y) for x, y in reversed(left)]
        shape = pictures.clear(large.size)
        pygame.draw.polygon(shape, (255, 255, 255, alpha), left + right)
        shape.blit(pictures.gradient(large.size, top, bottom), special_flags=pygame.BLEND_RGB_MULT)
        large.blit(shape, (0, down * _FINE))

    layer(0, OUTLINE, OUTLINE, drop, 50)
    layer(0, OUTLINE, OUTLINE, drop / 2, 70)
    layer(0, OUTLINE, OUTLINE)
    layer(1, lit(rim, 0.35), lit(rim, -0.25))
    layer(3, lit(face, 0.3), lit(face, -0.6))
    layer(4.2, lit(face, 0.1), lit(face, -0.3))
    return pygame.transform.smoothscale(large, size)
