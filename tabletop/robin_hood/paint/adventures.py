"""Each adventure's picture: its cast before its part of the board. `python -m tabletop.robin_hood.paint.adventures`."""

from dataclasses import dataclass
from functools import partial

import numpy as np
from PIL import Image, ImageFilter

from tabletop.core.folders import ART
from tabletop.core.storage.files import read_toml
from tabletop.paint.baking import Recipe, bake_command
from tabletop.robin_hood.paint.board import SEASONS
from tabletop.robin_hood.rules.loading.lobby_offer import OWN_PICTURE, picture_of
from tabletop.robin_hood.rules.loading.map_files import FOLDER, read_map
from tabletop.robin_hood.rules.schema.adventure import Adventure
from tabletop.robin_hood.rules.schema.board_look import Season
from tabletop.robin_hood.rules.schema.scenery import Place

SIZE = 640, 360
SEEN = 200
"""Millimetres of the board that a picture spans."""

Figure = tuple[str, int, int, int]
"""A sprite, where its feet are, and its height, in the picture's pixels."""


@dataclass(frozen=True)
class Scene:
    map: str
    middle: Place
    """From the upper left of the map's picture."""
    cast: tuple[Figure, ...]
    """From back to front."""
    light: tuple[float, float, float] = (1, 1, 1)


NIGHT, DUSK, FIRELIGHT = (0.42, 0.5, 0.85), (0.95, 0.78, 0.72), (0.95, 0.74, 0.7)
# fmt: off
SCENES = {
    "the-millers-flour": Scene("sherwood", (640, 335), (
        ("tile-guard", 540, 300, 150), ("tile-miller", 400, 340, 225), ("item-flour", 290, 345, 100),
        ("stand-robin", 130, 345, 235))),
    "a-song-for-the-sheriff": Scene("sherwood", (810, 185), (
        ("tile-gaoler", 120, 325, 190), ("stand-sheriff", 520, 335, 210), ("minstrel", 320, 348, 235))),
    "the-silver-arrow": Scene("sherwood", (300, 290), (
        ("tile-herald", 350, 250, 140), ("tile-target", 510, 335, 190), ("item-arrow", 370, 350, 120),
        ("stand-robin", 150, 348, 250))),
    "quarter-day": Scene("sherwood", (560, 250), (
        ("tile-carriage", 420, 290, 190), ("tile-strongbox", 290, 350, 105), ("stand-john", 115, 348, 235))),
    "the-brides-road": Scene("sherwood", (860, 335), (
        ("ride-guy", 105, 290, 170), ("stand-marian", 465, 345, 200), ("tile-edith", 305, 348, 245))),
    "a-cuckoo-in-the-camp": Scene("sherwood", (100, 255), (
        ("stand-guy", 540, 270, 160), ("tile-stranger", 130, 340, 220), ("stand-john", 420, 345, 200),
        ("tile-campfire", 280, 350, 130)), DUSK),
    "the-sheriffs-ledger": Scene("sherwood", (815, 75), (
        ("tile-clerk", 480, 340, 215), ("item-book", 320, 345, 140), ("stand-will", 140, 345, 230)), NIGHT),
    "fire-in-edwinstowe": Scene("sherwood", (790, 335), (
        ("tile-fire", 120, 170, 135), ("tile-fire", 400, 160, 120), ("tile-fire", 550, 290, 170),
        ("tile-child", 400, 345, 135), ("stand-marian", 240, 348, 215), ("item-bucket", 105, 348, 100)), FIRELIGHT),
    "the-stranger-at-the-ford": Scene("sherwood", (562, 440), (
        ("stand-robin", 150, 340, 205), ("tile-pilgrim", 450, 348, 290)), DUSK),
    "the-friar-of-fountain-dale": Scene("fountain-dale", (115, 280), (
        ("tile-tuck_hut", 530, 250, 165), ("tile-spring", 110, 325, 135), ("stand-tuck", 320, 348, 260))),
    "sails-on-the-mere": Scene("fountain-dale", (100, 440), (
        ("tile-northman", 545, 330, 190), ("tile-jarl", 385, 348, 245))),
    "the-bell-that-walked": Scene("fountain-dale", (105, 60), (
        ("tile-novice", 520, 340, 180), ("tile-abbot", 130, 345, 240), ("item-bell", 325, 345, 165)), DUSK),
    "a-friar-for-bait": Scene("fountain-dale", (130, 120), (
        ("tile-guard", 560, 300, 160), ("stand-sheriff", 430, 345, 225), ("stand-tuck", 170, 348, 240))),
}
OWN = Scene("sherwood", (230, 215), (
    ("tile-signpost", 490, 335, 190), ("item-scroll", 170, 335, 170), ("item-feather", 290, 330, 170)))
# fmt: on


def paint(scene: Scene, season: Season = "summer") -> Image.Image:
    board = Image.open(
        SEASONS[season].fetch(map := read_map(FOLDER / "maps" / f"{scene.map}.toml"), lambda share: None)
    )
    per_mm, (x, y) = board.height / map.size[1], scene.middle
    across, down = SEEN / 2, SEEN / 2 * SIZE[1] / SIZE[0]
    seen = (x - across) * per_mm, (y - down) * per_mm, (x + across) * per_mm, (y + down) * per_mm
    ground = np.asarray(board.resize(SIZE, Image.Resampling.LANCZOS, seen).convert("RGB"))
    # Darker towards the edges, so that the cast stands out.
    right, below = np.meshgrid(np.linspace(-1, 1, SIZE[0]), np.linspace(-0.7, 1, SIZE[1]))
    light = np.clip(1.02 - 0.26 * (right**2 + below**2), 0, 1)[..., None] * scene.light
    picture = Image.fromarray((ground * light).astype(np.uint8))
    for figure in scene.cast:
        _stand(picture, figure)
    return picture


def _season_of(adventure: str) -> Season:
    return read_toml(FOLDER / "adventures" / f"{adventure}.toml", Adventure).season


def _stand(picture: Image.Image, figure: Figure) -> None:
    name, x, y, height = figure
    sprite = Image.open(ART / "robin-hood" / "sprites" / f"{name}.webp").convert("RGBA")
    sprite = sprite.crop(sprite.getchannel("A").point(lambda alpha: 255 * (alpha > 40)).getbbox())
    sprite = sprite.resize((round(sprite.width * height / sprite.height), height), Image.Resampling.LANCZOS)
    left, top = x - sprite.width // 2, y - height
    shadow = Image.new("L", SIZE)
    shadow.paste(190, (left + 5, top + 6), sprite)
    picture.paste("#0a0f08", mask=shadow.filter(ImageFilter.GaussianBlur(9)))
    picture.paste(sprite, (left, top), sprite)


if __name__ == "__main__":
    recipes = {
        name: Recipe(ART / picture_of(name), partial(paint, scene, _season_of(name)), 82)
        for name, scene in SCENES.items()
    }
    own = Recipe(ART / OWN_PICTURE, partial(paint, OWN), 82)
    bake_command("Bake the adventures' pictures.", recipes | {"own": own})
