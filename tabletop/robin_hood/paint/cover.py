"""The launcher's picture: a corner of Sherwood with its people out. `python -m tabletop.robin_hood.paint.cover`."""

import numpy as np
from PIL import Image

from tabletop.core.folders import ART
from tabletop.paint.baking import Recipe, bake_command
from tabletop.robin_hood.paint.board import BOARDS
from tabletop.robin_hood.rules.loading.map_files import FOLDER, read_map
from tabletop.robin_hood.rules.schema.scenery import Place

COVER = ART / "robin-hood" / "cover.jpg"
SIZE = 1920, 1080
CORNER: Place = (330, 30)
"""The place on the map at the picture's upper left."""
SCALE = 3.05
"""Pixels to a millimetre."""
SPRITE_DETAIL = 8
"""Pixels to a millimetre in the baked sprites."""
OUTLAWS: dict[str, Place] = {"will": (632, 226), "john": (652, 246), "marian": (676, 236), "robin": (700, 244)}


def paint() -> Image.Image:
    board = read_map(FOLDER / "maps" / "sherwood.toml")
    whole = Image.open(BOARDS.fetch(board, lambda share: None))
    per_mm = whole.width / board.size[0]
    left, top = (edge * per_mm for edge in CORNER)
    seen = left, top, left + SIZE[0] / SCALE * per_mm, top + SIZE[1] / SCALE * per_mm
    cover = whole.resize(SIZE, Image.Resampling.LANCZOS, seen).convert("RGBA")
    figures = [(tile.at, f"tile-{(tile.front if tile.front.wall else tile.back).picture}") for tile in board.tiles]
    figures += [((x, y - 17), f"stand-{name}") for name, (x, y) in OUTLAWS.items()]
    for (x, y), name in sorted(figures, key=lambda figure: figure[0][1]):
        sprite = Image.open(ART / "robin-hood" / "sprites" / f"{name}.webp").convert("RGBA")
        size = round(sprite.width * SCALE / SPRITE_DETAIL), round(sprite.height * SCALE / SPRITE_DETAIL)
        sprite = sprite.resize(size, Image.Resampling.LANCZOS)
        at = round((x - CORNER[0]) * SCALE - size[0] / 2), round((y - CORNER[1]) * SCALE - size[1] / 2)
        cover.paste(sprite, at, sprite)
    # Darker towards the menu on the left, and towards the edges.
    across, down = np.meshgrid(np.linspace(-1.35, 0.75, SIZE[0]), np.linspace(-0.7, 0.7, SIZE[1]))
    light = np.clip(1.08 - 0.42 * (across**2 + down**2), 0.3, 1)
    return Image.fromarray((np.asarray(cover.convert("RGB")) * light[..., None]).astype(np.uint8))


if __name__ == "__main__":
    bake_command("Bake the launcher's picture of Robin Hood.", {"cover": Recipe(COVER, paint, quality=84)})
