"""Makes the wall, the plank, and each box's picture from its game's cover: `python -m tabletop.app.shelf.bake`."""

from functools import partial

import numpy as np
from PIL import Image, ImageColor

from tabletop.app.shelf.box_art import PLANK, WALL
from tabletop.core.folders import ART
from tabletop.paint import noise
from tabletop.paint.baking import Recipe, bake_command
from tabletop.ui.theme import HOUSE

BOX = 600, 700
PARTS = {
    "robin-hood": (690, 190, 760),
    "hasha": (620, 0, 1300),
    "keikoku": (680, 0, 1240),
    "scythe": (880, 0, 960),
}
"""The left, top and width of the part of each cover that goes on its box."""


def box(game: str) -> Image.Image:
    left, top, width = PARTS[game]
    with Image.open(ART / game / "cover.jpg") as cover:
        # A wide part runs out below the cover, where the title goes, so the cover fades to the black that is added.
        light = noise.smoothstep(0, 150, np.arange(cover.height, dtype=np.float32)[::-1])
        faded = Image.fromarray((np.asarray(cover) * light[:, None, None]).astype(np.uint8))
    part = faded.crop((left, top, left + width, top + width * BOX[1] // BOX[0]))
    return part.resize(BOX, Image.Resampling.LANCZOS)


def wall() -> Image.Image:
    """Green wallpaper with a trellis of diamonds, lit by a lamp above the shelf."""
    width, height = 1920, 1080
    x, y = np.meshgrid(np.arange(width, dtype=np.float32), np.arange(height, dtype=np.float32))
    across, down = np.abs(x / 96 % 1 - 0.5), np.abs(y / 135 % 1 - 0.5)
    trellis = np.clip(1 - np.abs(across + down - 0.5) / 0.022, 0, 1)
    studs = np.clip((0.075 - np.minimum(across + down, 1 - across - down)) / 0.02, 0, 1)
    lamp = np.exp(-(((x - width / 2) / 1050) ** 2) - ((y - 330) / 560) ** 2)
    light = (0.42 + 1.3 * lamp) * (1 + 0.025 * noise.noise(width, height, 260, 4, seed=5))
    paper, gilt = (np.array(ImageColor.getrgb(colour), np.float32) for colour in (HOUSE.panel, HOUSE.metal))
    colours = paper + (gilt - paper) * (0.045 * trellis + 0.06 * studs)[..., None]
    return Image.fromarray((colours * light[..., None]).clip(0, 255).astype(np.uint8))


def plank() -> Image.Image:
    """Its top in the light, then its rounded front edge."""
    width, height = 1920, 72
    figure = noise.noise(width, height, 600, 5, seed=6, tall=9) * 0.09 + noise.noise(width, height, 80, 2, 7, 2) * 0.05
    rows = np.interp(np.arange(height), [0, 33, 35, 38, 42, 64, 71], [0.55, 1.15, 1.6, 1.3, 0.92, 0.72, 0.35])
    lamp = 1.08 - 0.38 * np.linspace(-1, 1, width) ** 2
    colours = np.array([128, 82, 46], np.float32) * (rows[:, None] * lamp * (1 + figure))[..., None]
    return Image.fromarray(colours.clip(0, 255).astype(np.uint8))


if __name__ == "__main__":
    boxes = {game: Recipe(ART / game / "box.jpg", partial(box, game), 86) for game in PARTS}
    room = {"wall": Recipe(WALL, wall, 90), "plank": Recipe(PLANK, plank, 88)}
    bake_command("Bake the launcher's pictures.", boxes | room)
