"""The board's picture in its season and at its hour. Dusk and night are the day's picture under a layer of light."""

from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path

import pygame
from pygame import Rect, Surface

from tabletop.paint.board_cache import BoardCache, Progress
from tabletop.robin_hood.paint.board import LIGHTS, SEASONS
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.rules.schema.board_look import Hour
from tabletop.robin_hood.rules.schema.map import Map
from tabletop.robin_hood.view.board import tile_pictures
from tabletop.ui import pictures
from tabletop.ui.scene.backdrop import BAND_PIXELS

_GREYNESS = {"dusk": 50, "night": 165}
"""Of 255. Colours fade in poor light, and yellow grass would turn green under a blue moon."""
_READER = ThreadPoolExecutor(1, "board picture")


def _needed(view: PlayerView) -> list[BoardCache[Map]]:
    light = LIGHTS.get(view.position.hour)
    return [SEASONS[view.position.season], *([light] if light else [])]


def is_painted(view: PlayerView) -> bool:
    return all(cache.find(view.open_level.map) for cache in _needed(view))


def fetch(view: PlayerView, progress: Progress = lambda _share: None) -> list[Path]:
    """The files of the day's picture and of any light. The light takes too little time to report."""
    day, *lights = _needed(view)
    board = view.open_level.map
    return [day.fetch(board, progress), *(light.fetch(board, lambda _share: None) for light in lights)]


def read_ahead(view: PlayerView) -> None:
    for file in fetch(view) if is_painted(view) else ():
        pictures.read_ahead(file)


def read(view: PlayerView) -> Surface:
    # In the thread that `repaint` uses: glibc keeps freed memory for each thread, and a board is 30 MB of it.
    picture, *light = _READER.map(pictures.read, fetch(view))
    for _band in _finish(view, picture, *light):
        pass
    return picture


def repaint(view: PlayerView, picture: Surface) -> Iterator[object]:
    """As `read`, but in small steps, and over the picture of another hour."""
    # Left at three bytes a pixel, since the day's picture is only copied from.
    reading = _READER.submit(lambda: [pygame.image.load(file) for file in fetch(view)])
    while not wait([reading], timeout=0.001).done:
        yield None
    if isinstance(reading.exception(), OSError | pygame.error):
        return  # the game can go on by the old light
    day, *light = reading.result()
    rows = max(1, 2 * BAND_PIXELS // picture.width)
    for top in range(0, picture.height, rows):
        yield picture.blit(day, (0, top), (0, top, picture.width, rows))
    del day, reading
    yield from _finish(view, picture, *light)


def _finish(view: PlayerView, picture: Surface, light: Surface | None = None) -> Iterator[object]:
    if light:
        yield from lit_in_bands(picture, light, view.position.hour)
    for count, tile in enumerate(view.open_level.map.tiles):
        tile_pictures.cut_seam(tile, picture, view.open_level.map.area)
        if count % 4 == 0:
            yield None


def lit_in_bands(picture: Surface, layer: Surface, hour: Hour) -> Iterator[Rect]:
    """Light the picture in place. `paint/landscape/hours.py` describes the layer."""
    half = layer.height // 2
    gaps = max(1, half - 1)
    rows = max(1, BAND_PIXELS * gaps // (picture.width * picture.height))
    for row in range(0, gaps, rows):
        top, bottom = (round(min(edge, gaps) * picture.height / gaps) for edge in (row, row + rows))
        band = picture.subsurface(0, top, picture.width, bottom - top)
        source = Rect(0, row, layer.width, rows + 1).clip(0, 0, layer.width, half)
        tint, glow = (
            pygame.transform.smoothscale(layer.subsurface(source.move(0, down)).convert(picture), band.size)
            for down in (0, half)
        )
        grey = pygame.transform.grayscale(band)
        grey.set_alpha(_GREYNESS[hour])
        band.blit(grey)
        tint.blit(band, special_flags=pygame.BLEND_RGB_MULT)
        glow.blit(tint, special_flags=pygame.BLEND_RGB_ADD)
        glow.blit(tint, special_flags=pygame.BLEND_RGB_ADD)
        yield picture.blit(glow, (0, top))
