"""Tiles, place names and figures' bases, put together from sprites and type."""

import functools

import pygame
from pygame import Rect, Surface, Vector2

from tabletop.robin_hood.rules.loading import picture_files
from tabletop.robin_hood.rules.loading.illustrations import DETAIL
from tabletop.robin_hood.rules.schema.board_look import LaidMark, Season
from tabletop.robin_hood.rules.schema.map import Area, Enemy, Face, Map, Tile
from tabletop.robin_hood.rules.schema.scenery import Outline, Place
from tabletop.robin_hood.rules.schema.shipped_pictures import in_season
from tabletop.robin_hood.view import assets
from tabletop.ui import pictures
from tabletop.ui.pictures import Source
from tabletop.ui.text import lettering
from tabletop.ui.theme import HOUSE, Colour, lit

MARGIN = 4
"""Millimetres around a tile, for its rim."""


def extent(tile: Tile) -> Place:
    return tile.size[0] + 2 * MARGIN, tile.size[1] + 2 * MARGIN


def face_of(board: Map, tile: Tile, face: Face, season: Season = "summer", mark: LaidMark | None = None) -> Surface:
    """`mark` lends the tile its picture."""
    calls = bool(face.question or face.enemy)
    if mark and (lent := _mark_source(board, in_season(mark.picture, season))):
        return _tile_picture(tile.size, calls, lent, mark.scale)
    shape, sprite = board.shapes.get(face.picture), in_season(f"tile-{face.picture}", season)
    if face.enemy and face.picture and not shape and not assets.has_sprite(sprite):
        # A misspelt picture must not make an enemy invisible.
        sprite = "tile-stranger" if face.enemy is Enemy.SPECIAL else f"tile-{face.enemy}"
    subject = _mark_source(board, face.picture if face.picture in board.illustrations else sprite)
    return _tile_picture(tile.size, calls, subject or shape, 1)


def mark_picture(board: Map, name: str) -> Surface | None:
    """One of the map's illustrations, or a sprite by its whole name."""
    source = _mark_source(board, name)
    return None if source is None else illustration(source) if isinstance(source, bytes) else pictures.load(source)


def _mark_source(board: Map, name: str) -> bytes | str | None:
    if own := board.illustrations.get(name):
        return own.png
    return assets.sprite(name) if assets.has_sprite(name) else None


@pictures.kept(1)
def trimmed(picture: Surface) -> Surface:
    return picture.subsurface(picture.get_bounding_rect(8) or picture.get_rect())


@pictures.kept(1)
def mirrored(sprite: str) -> Surface:
    return pygame.transform.flip(pictures.load(sprite), True, False)


@pictures.kept(1)
def peeping(figure: Source, size: tuple[int, int], feet: int) -> Surface:
    """A figure's head and shoulders in an armful of hay, whose middle is `feet` pixels down a picture of that size."""
    body, hay, picture = trimmed(pictures.load(figure)), pictures.load(assets.sprite("hay")), pictures.clear(size)
    shown = body.subsurface(0, 0, body.width, min(body.height, max(105, round(body.height * 0.46))))
    picture.blit(shown, shown.get_rect(midbottom=(size[0] // 2, feet)))
    for right in (-36, 36, 0):
        picture.blit(hay, hay.get_rect(center=(size[0] // 2 + right, feet - 2)))
    return picture


@pictures.kept(6)
def illustration(png: bytes) -> Surface:
    picture = picture_files.from_a_save(png)
    return pygame.image.frombuffer(picture.tobytes(), picture.size, "RGBA").convert(pictures.clear((1, 1)))


@pictures.kept(6)
def _tile_picture(size: Place, calls: bool, subject: bytes | str | Outline | None, scale: float) -> Surface:
    """The subject is a PNG, a sprite's file, or the bare outline of a thing with no picture."""
    picture = _plate(size, True).copy() if calls else pictures.clear(_plate(size, False).size)
    middle = Vector2(picture.size) / 2
    if isinstance(subject, bytes | str):
        drawn = illustration(subject) if isinstance(subject, bytes) else pictures.read(subject)
        if scale != 1:
            drawn = pygame.transform.smoothscale_by(drawn, scale)
        picture.blit(drawn, drawn.get_rect(center=middle))
    elif subject:
        corners = [middle + Vector2(corner) * DETAIL for corner in subject]
        pygame.draw.polygon(picture, "#98988a", corners)
        pygame.draw.polygon(picture, assets.INK, corners, 4)
    return picture


def cardboard(tile: Tile) -> Area:
    """The piece of the board's picture that a tile is cut from."""
    width, height = extent(tile)
    return tile.at[0] - width / 2, tile.at[1] - height / 2, width, height


def cut_seam(tile: Tile, board: Surface, board_area: Area) -> None:
    """The faint line by which a tile is known while it shows nothing."""
    area = _area(tile, board, board_area)
    board.blit(pictures.scaled(_plate(tile.size, False), area.size), area)


def _area(tile: Tile, board: Surface, board_area: Area) -> Rect:
    scale, (width, height) = board.width / board_area[2], extent(tile)
    x, y = tile.at[0] - board_area[0], tile.at[1] - board_area[1]
    return Rect((x - width / 2) * scale, (y - height / 2) * scale, width * scale, height * scale)


def door(tile: Tile, patch: Surface, face: Surface) -> Surface:
    """A tile as a solid flap, to swing open."""
    flap, cut = pygame.transform.smoothscale(patch, face.size), pictures.clear(face.size)
    pygame.draw.polygon(cut, "#ffffff", _arch(tile.size, DETAIL))
    flap.blit(cut, special_flags=pygame.BLEND_RGBA_MULT)
    flap.blit(face)
    pygame.draw.polygon(flap, assets.CREAM, _arch(tile.size, DETAIL), 5)
    return flap.subsurface(flap.get_rect().inflate(-2 * MARGIN * DETAIL, -2 * MARGIN * DETAIL))


@functools.cache
def ribbon(words: str) -> Surface:
    letters = lettering.line(words, 48, HOUSE.ink, "Italic")
    picture = pictures.clear((letters.width + 110, 76))
    band = Rect(30, 4, picture.width - 60, 56)
    for edge, out in ((band.left + 10, -1), (band.right - 10, 1)):
        tail = [(edge, 16), (edge + 38 * out, 16), (edge + 24 * out, 43), (edge + 38 * out, 70), (edge, 70)]
        pygame.draw.polygon(picture, lit(HOUSE.paper, -0.25), tail)
        pygame.draw.polygon(picture, "#3a2812", tail, 3)
    picture.blit(pictures.gradient(band.size, HOUSE.paper, lit(HOUSE.paper, -0.1)), band)
    pygame.draw.rect(picture, "#3a2812", band, 3)
    lettering.stamp(picture, letters, band.center)
    return picture


@functools.cache
def base(colour: Colour) -> Surface:
    """The round foot of a standing figure: exactly the circle that the rules measure."""
    picture = pictures.clear((128, 128))
    for radius, shade in ((64, assets.INK), (60, assets.CREAM), (55, lit(colour, -0.55)), (50, lit(colour, -0.2))):
        pygame.draw.aacircle(picture, shade, (64, 64), radius)
    return picture


@functools.cache
def _plate(size: Place, calls: bool) -> Surface:
    """The arched rim: bright around something to do, and a faint seam otherwise."""
    fine = 2 * DETAIL
    sheet = pictures.clear((round((size[0] + 2 * MARGIN) * fine), round((size[1] + 2 * MARGIN) * fine)))
    sheet.fill((42, 28, 12, 0))
    rings = (
        [
            (1.0, (42, 28, 12, 235)),
            (0.55, (255, 236, 180, 255)),
            (-0.4, (42, 28, 12, 200)),
            (-0.75, (255, 240, 192, 84)),
        ]
        if calls
        else [(0.5, (30, 20, 8, 60)), (0.1, (255, 240, 192, 70)), (-0.35, (42, 28, 12, 0))]
    )
    for grown, colour in rings:
        pygame.draw.polygon(sheet, colour, _arch(size, fine, grown))
    return pygame.transform.smoothscale_by(sheet, 0.5)


@functools.cache
def lit_rim(size: Place, light: Colour = assets.GOLD) -> Surface:
    """A heavy second rim: gold round a tile that can be clicked, and red round a new enemy."""
    fine = 2 * DETAIL
    sheet = pictures.clear((round((size[0] + 2 * MARGIN) * fine), round((size[1] + 2 * MARGIN) * fine)))
    for grown, colour in ((3.9, assets.INK), (3.0, light), (1.2, (26, 18, 8, 0))):
        pygame.draw.polygon(sheet, colour, _arch(size, fine, grown))
    return pygame.transform.smoothscale_by(sheet, 0.5)


def _arch(size: Place, scale: float, grown: float = 0) -> list[Vector2]:
    middle = size[0] / 2 + MARGIN, size[1] / 2 + MARGIN
    outline = Tile("arch", 0, middle, (size[0] + 2 * grown, size[1] + 2 * grown)).outline()
    return [Vector2(corner) * scale for corner in outline]


@functools.cache
def tag(number: str, hostile: bool) -> Surface:
    colour = assets.CREAM if hostile else HOUSE.ink
    digits = lettering.line(number, 52, colour)
    plate = pictures.clear((max(90, digits.width + 30), 60))
    layers = (0, 14, "#2a1a0c"), (4, 11, HOUSE.accent if hostile else HOUSE.paper)
    lettering.draw_plaque(plate, plate.get_rect(), layers)
    lettering.stamp(plate, lettering.trimmed(digits))
    return plate
