"""The pictures of the maps. `python -m tabletop.robin_hood.paint.board` bakes the shipped ones."""

from functools import partial
from typing import TYPE_CHECKING, get_args

from msgspec.structs import replace

from tabletop.core.folders import ART
from tabletop.core.storage.files import read_toml
from tabletop.paint import cache
from tabletop.paint.board_cache import BoardCache, Progress
from tabletop.robin_hood.rules.loading import picture_files
from tabletop.robin_hood.rules.loading.map_files import FOLDER, read_map
from tabletop.robin_hood.rules.schema.adventure import Adventure
from tabletop.robin_hood.rules.schema.board_look import Hour, Season
from tabletop.robin_hood.rules.schema.map import Map
from tabletop.robin_hood.rules.schema.scenery import Prop

if TYPE_CHECKING:
    from PIL import Image

EDITION = 1
"""Raise this when the painters change, so that shipped and cached pictures are painted again."""


def shipped_maps() -> list[Map]:
    return [read_map(path) for path in sorted((FOLDER / "maps").glob("*.toml"))]


def template_maps() -> list[Map]:
    return [read_map(path) for path in sorted((FOLDER / "templates").glob("*-map.toml"))]


def maps_played_in(season: Season) -> list[Map]:
    """The shipped maps that a shipped adventure shows in this season. Every map is shipped in summer."""
    if season == "summer":
        return shipped_maps() + template_maps()
    adventures = [read_toml(path, Adventure) for path in (FOLDER / "adventures").glob("*.toml")]
    names = {adventure.map for adventure in adventures if adventure.season == season}
    return [read_map(FOLDER / "maps" / f"{name}.toml") for name in sorted(names)]


def _fingerprint(look: Season | Hour, map: Map) -> str:
    """Made from all that the picture shows and nothing else: moving a tile repaints nothing."""
    if map.board_picture and look in SEASONS:
        return cache.fingerprint(EDITION, map.area, map.board_picture.jpeg)
    props = {thing.picture: map.shapes.get(thing.picture) for thing in map.scenery if isinstance(thing, Prop)}
    clearings = [clearing.outline for clearing in map.clearings]
    platforms = [(platform.id, platform.at, platform.ladder, platform.links) for platform in map.platforms]
    crossings = [crossing.ends for crossing in map.crossings]
    extent = map.bounds if map.west else map.size
    # Summer keeps the name that it has in the caches of release 1.0.
    edition = EDITION if look == "summer" else (EDITION, look)
    unlit = ["no lamps"] if map.board_picture else []
    return cache.fingerprint(edition, extent, map.scenery, props, clearings, platforms, crossings, *unlit)


def _paint(season: Season, map: Map, progress: Progress) -> "Image.Image":
    if map.board_picture:
        return _stretched(map.board_picture.jpeg, map, progress)
    # Imported here because a game with a shipped picture should not wait for the painters to load.
    from tabletop.robin_hood.paint.landscape.picture import paint

    # An author's own pictures are laid on the board during play.
    ours = tuple(thing for thing in map.scenery if not (isinstance(thing, Prop) and thing.picture in map.illustrations))
    return paint(replace(map, scenery=ours), progress, season)


def _stretched(jpeg: bytes, map: Map, progress: Progress) -> "Image.Image":
    """The author's own picture, in place of the painting and at its size."""
    from PIL import Image

    from tabletop.robin_hood.paint.landscape.painting import Painting

    progress(0)
    picture = picture_files.from_a_save(jpeg).convert("RGB").resize(Painting(map).size, Image.Resampling.BICUBIC)
    progress(1)
    return picture


def _paint_light(hour: Hour, map: Map, progress: Progress) -> "Image.Image":
    from tabletop.robin_hood.paint.landscape.hours import light_layer

    progress(0)
    return light_layer(map, hour)


_FOLDER = ART / "robin-hood" / "boards"
SEASONS: dict[Season, BoardCache[Map]] = {
    season: BoardCache(_FOLDER / season, partial(_fingerprint, season), partial(_paint, season))
    for season in get_args(Season)
}
"""Each map by day."""
BOARDS = SEASONS["summer"]
LIGHTS: dict[Hour, BoardCache[Map]] = {
    hour: BoardCache(_FOLDER / hour, partial(_fingerprint, hour), partial(_paint_light, hour))
    for hour in get_args(Hour)
    if hour != "day"
}
"""The light that turns a map's day into dusk or night, in any season."""


def main() -> None:
    for season, boards in SEASONS.items():
        boards.bake({f"{map.name}, {season}": map for map in maps_played_in(season)})
    for hour, lights in LIGHTS.items():
        lights.bake({f"{map.name}, {hour}": map for map in shipped_maps()})


if __name__ == "__main__":
    main()
