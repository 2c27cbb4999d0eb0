"""The lobby's picture of an author's adventure, made from the picture of its opening."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from tabletop.core.errors import LoadError
from tabletop.core.folders import ART
from tabletop.paint import cache
from tabletop.robin_hood.rules.loading import map_files, picture_files
from tabletop.robin_hood.rules.schema.adventure import Adventure
from tabletop.robin_hood.rules.schema.book import Passage
from tabletop.robin_hood.rules.schema.shipped_pictures import names_in, scene_file

if TYPE_CHECKING:
    from PIL import Image

SIZE = 640, 360


def lobby_picture(file: Path, adventure: Adventure) -> str:
    """The path of a JPEG in the cache, or nothing if the opening has no picture that can be read."""
    opening = next((one for one in adventure.passages if one.id == adventure.opening and one.variant != 2), None)
    try:
        if not (opening and opening.picture and (source := _source(file, adventure, opening))):
            return ""
        status = source.stat()
        name = cache.fingerprint("lobby", ascii(source), status.st_mtime_ns, status.st_size, adventure.season)
        return str(cache.fetch(f"{name}.jpg", ART, lambda: _painted(source, adventure.season)).absolute())
    except (OSError, LoadError, picture_files.BadPicture):
        return ""


def _source(file: Path, adventure: Adventure, opening: Passage) -> Path | None:
    name = opening.picture
    if own := adventure.pictures.get(name) or adventure.pictures.get(name.removeprefix("item-")):
        return picture_files.find(file.parent, own)
    if scene := scene_file(name):
        return ART / scene
    person = name.removeprefix("portrait-")
    shipped = [("portraits", f"{person}-{mood}") for mood in (opening.mood, "calm") if person != name]
    for folder, stem in [*shipped, ("close-ups", name), ("sprites", name)]:
        if stem in names_in(folder):
            return ART / "robin-hood" / folder / f"{stem}.webp"
    board = map_files.find_map(adventure.map, file, "map")
    drawn = map_files.as_written(board).illustrations.get(name.removeprefix("tile-"))
    return picture_files.find(board.parent, drawn.file) if drawn else None


def _painted(source: Path, season: str) -> bytes:
    from PIL import Image, ImageOps

    if source.is_relative_to(ART):
        with Image.open(source) as shipped:
            subject = shipped.convert("RGBA")
    else:
        subject = picture_files.decoded(picture_files.content_of(source), 2 * SIZE[0])
    if picture_files.is_opaque(subject):
        picture = ImageOps.fit(subject, SIZE, Image.Resampling.LANCZOS, centering=(0.5, 0.4))
    else:
        picture = _in_the_forest(subject, season, is_a_bust=source.parent == ART / "robin-hood" / "portraits")
    return picture_files.encoded(picture.convert("RGB"), "JPEG", quality=85)


def _in_the_forest(subject: Image.Image, season: str, is_a_bust: bool) -> Image.Image:
    from PIL import Image, ImageOps

    with Image.open(ART / f"robin-hood/backdrops/forest-{season}.jpg") as backdrop:
        picture = ImageOps.fit(backdrop.convert("RGBA"), SIZE, Image.Resampling.BICUBIC, centering=(0.5, 0.7))
    margin = 0 if is_a_bust else 36
    room = SIZE[0] - 2 * margin, SIZE[1] - 2 * margin
    subject = picture_files.fitted(subject.crop(subject.getbbox()), room)
    picture.alpha_composite(subject, ((SIZE[0] - subject.width) // 2, SIZE[1] - margin - subject.height))
    return picture
