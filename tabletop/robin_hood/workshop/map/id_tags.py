"""Every id, written on the map beside what it names, and never on top of another."""

import functools
import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import pygame
import shapely
from pygame import Rect, Surface

from tabletop.robin_hood.editing.address import Address
from tabletop.robin_hood.rules.schema.map import Clearing, Label, Platform, Spot, Tile
from tabletop.robin_hood.view.assets import CREAM, GOLD, INK
from tabletop.robin_hood.workshop.map import corners
from tabletop.robin_hood.workshop.map.edits import NAMED
from tabletop.robin_hood.workshop.preview.footprints import Entry
from tabletop.robin_hood.workshop.preview.map_preview import MapPreview
from tabletop.ui import pictures
from tabletop.ui.brush import Brush, Pixel
from tabletop.ui.scene.camera import Area, Camera
from tabletop.ui.text import lettering
from tabletop.ui.theme import SMALLEST_TEXT, Colour, Theme

_GROUNDS: Mapping[type, Colour] = {Tile: "#2a1c0c", Spot: "#173a5e", Clearing: "#5a5210"}
_OTHER_GROUND = "#46284e"
_DIRECTIONS = ((0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1))
_NEAR, _FAR = 2, 16
"""Rings of places round a thing, each a tag's height further out."""


@dataclass(frozen=True)
class Tag:
    text: str
    ground: Colour
    size: int
    rect: Rect
    """In pixels from the map's 0,0, so that panning changes nothing."""
    body: Rect

    @property
    def needs_a_line(self) -> bool:
        """A clearing's body is only its middle. A line to that would seem to point at whoever stands there."""
        if not self.body:
            return math.dist(self.rect.center, self.body.center) > self.rect.width + 2 * self.rect.height
        return self.rect.centerx != self.body.centerx or not self.rect.inflate(4, 4).colliderect(self.body)


class IdTags:
    def __init__(self, preview: MapPreview[Any]) -> None:
        self.preview = preview
        self.is_shown = True
        self._named: dict[Address, tuple[str, Colour, Area]] = {}
        self._obstacles: list[Area] = []
        self._tags: dict[Address, Tag] = {}
        self._laid_out_for: object = None

    def follow(self) -> None:
        """Call it when the entries have changed."""
        entries = self.preview.entries
        bodies = {address: self._body(address, entry) for address, entry in entries.items() if isinstance(entry, NAMED)}
        # The smallest things have the least choice of places.
        self._named = {
            address: (entry.id, _GROUNDS.get(type(entry), _OTHER_GROUND), bodies[address])
            for address in sorted(bodies, key=lambda address: not isinstance(entries[address], Tile))
            if isinstance(entry := entries[address], NAMED)
        }
        ribbons = [self._body(address, entry) for address, entry in entries.items() if isinstance(entry, Label)]
        self._obstacles, self._laid_out_for = [*bodies.values(), *ribbons], None

    def tags(self, camera: Camera, theme: Theme) -> dict[Address, Tag]:
        if not self.is_shown:
            return {}
        if self._laid_out_for != (wanted := (camera.scale, theme, tuple(camera.view))):
            self._laid_out_for = wanted
            # Large text is given up before any id is.
            for growth in (1, 0.5, 0) if theme.text_size > 1 else (0,):
                self._tags = self._lay_out(camera, theme.px(SMALLEST_TEXT, growth))
                if len(self._tags) == len(self._named):
                    break
        return self._tags

    def at(self, pixel: Pixel, camera: Camera, theme: Theme) -> Address | None:
        point = pixel[0] - camera.origin[0], pixel[1] - camera.origin[1]
        return next(
            (address for address, tag in self.tags(camera, theme).items() if tag.rect.collidepoint(point)), None
        )

    def paint(self, brush: Brush, camera: Camera, lit: Address | None, without: Address | None) -> None:
        clip = brush.surface.get_clip().move(-camera.origin[0], -camera.origin[1])
        tags = self.tags(camera, brush.theme)
        seen = {at: tag for at, tag in tags.items() if at != without and clip.colliderect(tag.rect.union(tag.body))}
        for tag in seen.values():
            if tag.needs_a_line:
                ends = tag.rect.move(camera.origin).center, _nearest(tag.body, tag.rect.center, camera.origin)
                pygame.draw.line(brush.surface, INK, *ends, 3)
                pygame.draw.aaline(brush.surface, CREAM, *ends)
        for address, tag in seen.items():
            colours = (GOLD, INK) if address == lit else (tag.ground, CREAM)
            brush.surface.blit(_picture(tag.text, tag.size, *colours), tag.rect.move(camera.origin))

    def _body(self, address: Address, entry: Entry) -> Area:
        """What a tag lies beside. A clearing's lies in its middle."""
        if isinstance(entry, Platform):
            x, y = corners.corners_of(entry)[0]
            return x - 10, y - 10, 20, 20
        if isinstance(entry, Clearing):
            inner = shapely.point_on_surface(self.preview.footprint(address))
            return inner.x, inner.y, 0, 0
        left, top, right, bottom = self.preview.footprint(address).bounds
        return left, top, right - left, bottom - top

    def _lay_out(self, camera: Camera, size: int) -> dict[Address, Tag]:
        def pixels(area: Area) -> Rect:
            return Rect([round(length * camera.scale) for length in area])

        world = pixels((*camera.world.topleft, *camera.world.size))
        room = world.inflate(max(0, camera.view.width - world.width), max(0, camera.view.height - world.height))
        obstacles = [pixels(area).inflate(-4, -4) for area in self._obstacles if area[2]]
        taken: list[Rect] = []
        tags = {}
        for address, (text, ground, area) in self._named.items():
            body, picture = pixels(area), _picture(text, size, ground, CREAM)
            for rings, avoided in ((_NEAR, obstacles), (_FAR, [])):
                places = (rect.clamp(room) for rect in _places(picture.size, body, rings))
                free = (rect for rect in places if rect.collidelist(taken) < 0 and rect.collidelist(avoided) < 0)
                if rect := next(free, None):
                    taken.append(rect.inflate(2, 2))
                    tags[address] = Tag(text, ground, size, rect, body)
                    break
        return tags


def _places(size: Pixel, body: Rect, rings: int) -> Iterator[Rect]:
    width, height = size
    if not body:
        yield Rect((0, 0), size).move_to(center=body.center)
    for ring in range(rings):
        across, down = (body.width + width) / 2 + ring * height, (body.height + height) / 2 + ring * (height + 1)
        for right, below in _DIRECTIONS:
            centre = body.centerx + math.ceil(across) * right, body.centery + math.ceil(down) * below
            yield Rect((0, 0), size).move_to(center=centre)


def _nearest(body: Rect, to: Pixel, origin: Pixel) -> Pixel:
    inner = body.inflate(-body.width // 3, -body.height // 3)
    return origin[0] + max(inner.left, min(inner.right, to[0])), origin[1] + max(inner.top, min(inner.bottom, to[1]))


@functools.lru_cache(2048)
def _picture(text: str, size: int, ground: Colour, ink: Colour) -> Surface:
    letters = lettering.line(text, size, ink, widest=14 * size)
    picture = pictures.clear((letters.width + size // 2, round(size * 1.2)))
    pygame.draw.rect(picture, ground + "e6", picture.get_rect(), border_radius=size // 4)
    lettering.stamp(picture, letters)
    return picture
