"""The pictures of a fight: its surroundings, and both fighters in each mood. They are made in a thread."""

import functools
from concurrent.futures import Future
from dataclasses import dataclass
from pathlib import PurePath
from typing import NamedTuple

import pygame
from PIL import Image, ImageChops, ImageFilter, ImageOps
from pygame import Surface

from tabletop.robin_hood.rules.loading.picture_files import fitted
from tabletop.robin_hood.rules.position import Page
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.rules.queries.tile_marks import picture_mark
from tabletop.robin_hood.rules.schema.book import Mood
from tabletop.robin_hood.rules.schema.map import Enemy
from tabletop.robin_hood.rules.schema.shipped_pictures import READER
from tabletop.robin_hood.view.book.framed_art import EVENING_SKY, FRAMER, LIGHT, opened
from tabletop.robin_hood.view.book.page_art import PageArt, art_for
from tabletop.ui import pictures
from tabletop.ui.pictures import Size

MOODS: tuple[Mood, ...] = ("cross", "glad", "worried")


class Fighters(NamedTuple):
    """Each has a picture for each of `MOODS`."""

    outlaw: tuple[PageArt, ...]
    enemy: tuple[PageArt, ...]


@dataclass(frozen=True)
class StageArt:
    backdrop: Surface
    outlaw: dict[Mood, Surface]
    enemy: dict[Mood, Surface]


def fighters_of(view: PlayerView, seat: int, tile: str) -> Fighters:
    def in_each_mood(picture: str) -> tuple[PageArt, ...]:
        return tuple(art_for(view, Page("", "", tile=tile, reader=seat, picture=picture, mood=mood)) for mood in MOODS)

    mark, face = picture_mark(view.position, tile), view.position.faces[tile]
    # Nobles share two tile pictures, but one such as Dame Sibyl has a portrait under her own name.
    own = f"portrait-{face.name.rpartition(' ')[2].lower()}" if face.enemy is Enemy.NOBLE else ""
    outlaw, enemy = in_each_mood(READER), in_each_mood(mark.picture if mark else own)
    # For want of any picture a page shows its reader, who must not be seen to fight himself.
    return Fighters(outlaw, in_each_mood("portrait-stranger") if enemy == outlaw else enemy)


@functools.lru_cache(2)  # the next fight may be queued while one is on show
def being_painted(fighters: Fighters, size: Size) -> Future[StageArt]:
    return FRAMER.submit(_painted, fighters, size)


def _painted(fighters: Fighters, size: Size) -> StageArt:
    def in_each_mood(arts: tuple[PageArt, ...], leftwards: bool) -> dict[Mood, Surface]:
        made = {art: _fighter(art, size[1], leftwards) for art in set(arts)}
        return {mood: made[art] for mood, art in zip(MOODS, arts, strict=True)}

    backdrop = _backdrop(fighters.enemy[0], size)
    return StageArt(backdrop, in_each_mood(fighters.outlaw, False), in_each_mood(fighters.enemy, True))


def _backdrop(art: PageArt, size: Size) -> Surface:
    """Out of focus and darker at the edges, so that the fighters stand out."""
    small = size[0] // 3, size[1] // 3
    picture = ImageOps.fit(opened(art.backdrop).convert("RGB"), small, Image.Resampling.BICUBIC, centering=(0.5, 0.68))
    picture = picture.filter(ImageFilter.GaussianBlur(small[1] / 200))
    if art.hour == "dusk":
        picture = ImageChops.multiply(picture, Image.new("RGB", small, EVENING_SKY))
    shade = Image.radial_gradient("L").resize(small).point(lambda far: 255 - far * far // 420)
    picture = ImageChops.multiply(picture, shade.convert("RGB")).resize(size, Image.Resampling.BICUBIC)
    return pygame.image.frombuffer(picture.tobytes(), size, "RGB").convert(pictures.opaque((1, 1)))


def _fighter(art: PageArt, height: int, leftwards: bool) -> Surface:
    picture = opened(art.subject)
    if art.kind == "portrait":
        picture = ImageOps.contain(picture, (2 * height, round(height * 1.08)), Image.Resampling.LANCZOS)
    else:
        room = round(height * 0.9), round(height * 0.66)
        thing = fitted(picture.crop(picture.getbbox()), room)
        picture = Image.new("RGBA", (room[0], thing.height + height // 6))  # it stands clear of its name
        picture.paste(thing, ((room[0] - thing.width) // 2, 0))
    if art.kind == "portrait" and _faces_left(str(art.subject)) != leftwards:
        picture = ImageOps.mirror(picture)
    picture = ImageChops.multiply(picture, Image.new("RGBA", picture.size, LIGHT[art.hour]))
    return pygame.image.frombuffer(picture.tobytes(), picture.size, "RGBA").convert(pictures.clear((1, 1)))


def _faces_left(portrait: str) -> bool:
    from tabletop.robin_hood.paint.portraits.cast import CAST  # slow to import, and not needed before a fight

    person = CAST.get(PurePath(portrait).stem.rpartition("-")[0])
    return person is not None and person.faces_left
