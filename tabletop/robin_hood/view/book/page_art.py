"""Which picture a page shows."""

import functools
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

from tabletop.robin_hood.rules.loading.picture_files import opaque_size
from tabletop.robin_hood.rules.position import Page
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.rules.queries.surroundings import surroundings
from tabletop.robin_hood.rules.schema.board_look import Hour, Season
from tabletop.robin_hood.rules.schema.lengths import millimetres
from tabletop.robin_hood.rules.schema.map import Map
from tabletop.robin_hood.rules.schema.scenery import Place
from tabletop.robin_hood.rules.schema.shipped_pictures import READER, in_season, names_in, scene_file

Kind = Literal["scene", "portrait", "place", "item"]
SCENE_SHAPE = 4 / 3


@dataclass(frozen=True)
class PageArt:
    kind: Kind
    subject: str | bytes
    """A file under `art/`, or an author's own picture."""
    backdrop: str = ""
    hour: Hour = "day"

    @functools.cached_property
    def shape(self) -> float:
        """Its frame's width over its height. An author's own scene is cropped only if it is very wide or tall."""
        if self.kind != "scene":
            return 0.8
        size = opaque_size(self.subject) if isinstance(self.subject, bytes) else None
        return min(2.4, max(0.6, size[0] / size[1])) if size else SCENE_SHAPE


@dataclass(frozen=True)
class Setting:
    """Where and when a page is read, and the author's pictures that it may name."""

    board: Map
    pictures: Mapping[str, bytes]
    season: Season
    hour: Hour
    at: Place


def art_for(view: PlayerView, page: Page) -> PageArt:
    """A level may name a picture that we do not ship, or none. Then its tile stands in, or else its reader."""
    position, reader = view.position, view.position.outlaws[page.reader]
    at = view.open_level.tiles[page.tile].at if page.tile else millimetres(reader.at)
    tile = f"tile-{position.faces[page.tile].picture}" if page.tile else ""
    ending = {"victory": "scene-victory", "defeat": "scene-defeat", None: ""}[position.ending]
    looks = next((item.portrait for item in position.carried_by(reader) if item.portrait), reader.name)
    portrait = f"portrait-{looks}"
    names = portrait if page.picture == READER else page.picture, ending, tile, portrait
    return first_art_of(names, reader.name, page.mood, _setting(view, at))


def first_art_of(names: Iterable[str], outlaw: str, mood: str, setting: Setting) -> PageArt:
    """The first of these pictures that there is, or else the outlaw."""
    backdrop = _backdrop(setting)
    for name in names:
        if found := _subject(setting, name, mood):
            return PageArt(*found) if found[0] == "scene" else PageArt(*found, backdrop, setting.hour)
    return PageArt("portrait", f"robin-hood/portraits/{outlaw}-{mood}.webp", backdrop, setting.hour)


def portrait_of(view: PlayerView, seat: int, mood: str) -> PageArt:
    outlaw = view.position.outlaws[seat]
    return PageArt(
        "portrait", f"robin-hood/portraits/{outlaw.name}-{mood}.webp", _backdrop(_setting(view, millimetres(outlaw.at)))
    )


def _setting(view: PlayerView, at: Place) -> Setting:
    return Setting(view.open_level.map, view.open_level.pictures, view.position.season, view.position.hour, at)


def _backdrop(setting: Setting) -> str:
    light = "-night" * (setting.hour == "night")
    return f"robin-hood/backdrops/{surroundings(setting.board, setting.at)}-{setting.season}{light}.jpg"


def _subject(setting: Setting, name: str, mood: str) -> tuple[Kind, str | bytes] | None:
    family, _dash, rest = name.partition("-")
    if content := setting.pictures.get(name):
        return "scene" if opaque_size(content) else "place", content
    if family == "item" and (content := setting.pictures.get(rest)):
        return "item", content
    if own := setting.board.illustrations.get(rest if family == "tile" else name):
        return "place", own.png
    if family == "scene" and (file := scene_file(name)):
        return "scene", file
    if family in ("portrait", "tile"):
        for face in (f"{rest}-{mood}", f"{rest}-calm"):
            if face in names_in("portraits"):
                return "portrait", f"robin-hood/portraits/{face}.webp"
    sprite = in_season(name, setting.season)
    for folder in ("close-ups", "sprites"):
        if sprite in names_in(folder):
            return "item" if family == "item" else "place", f"robin-hood/{folder}/{sprite}.webp"
    return None
