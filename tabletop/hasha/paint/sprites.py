"""The list of pictures. `python -m tabletop.hasha.paint.sprites [NAME ...]` bakes them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from PIL import Image

from tabletop.core.folders import ART
from tabletop.hasha.paint import board, cards, covers, pieces, screen
from tabletop.hasha.paint.palette import BLUE, GOLD, RED
from tabletop.paint.baking import names_to_bake
from tabletop.paint.colour import lit

FOLDER = ART / "hasha" / "sprites"
TOKEN = 200, 200
STONE = 120, 120


@dataclass(frozen=True)
class Picture:
    path: Path
    size: tuple[int, int]
    paint: Callable[[], Image.Image]


def _sprites() -> dict[str, Picture]:
    painters: dict[str, tuple[tuple[int, int], Callable[[], Image.Image]]] = {
        "slot": (cards.SIZE, cards.slot),
        "chip-gold": (TOKEN, partial(pieces.chip, GOLD)),
        "stone-red": (STONE, partial(pieces.stone, pieces.ROUND, lit(RED, -0.12))),
        "stone-blue": (STONE, partial(pieces.stone, pieces.SQUARE, BLUE)),
        "stone-goal": (STONE, partial(pieces.stone, pieces.FLOWER, "#f0c860")),
        "castle-plain": (TOKEN, pieces.castle_plain),
        "castle-odd": (TOKEN, pieces.castle_odd),
        "hegemon": (TOKEN, pieces.hegemon),
        "swords": (TOKEN, pieces.swords),
        "screen": ((screen.WIDTH, screen.HEIGHT), screen.screen),
    }
    for number in cards.COURT:
        painters[f"card-{number}"] = cards.SIZE, partial(cards.face, number)
    for state, colour in (("red", RED), ("blue", BLUE)):
        painters[f"back-{state}"] = cards.SIZE, partial(cards.back, colour)
        painters[f"chip-{state}"] = TOKEN, partial(pieces.chip, colour)
        painters[f"crest-{state}"] = TOKEN, partial(pieces.crest, colour)
        painters[f"army-{state}"] = (300, 360), partial(pieces.army, colour)
    return {name: Picture(FOLDER / f"{name}.webp", size, paint) for name, (size, paint) in painters.items()}


PICTURES = {
    **_sprites(),
    "board": Picture(ART / "hasha" / "board.jpg", (2960, 2000), board.board),
    "cover": Picture(ART / "hasha" / "cover.jpg", (1920, 1080), covers.hasha),
    "cover-keikoku": Picture(ART / "keikoku" / "cover.jpg", (1920, 1080), covers.keikoku),
}


def main() -> None:
    for name in names_to_bake("Bake the pictures of Hasha and Keikoku.", PICTURES):
        picture = PICTURES[name]
        picture.path.parent.mkdir(parents=True, exist_ok=True)
        picture.paint().save(picture.path, quality=88, optimize=True)
        print(f"Baked {picture.path}")


if __name__ == "__main__":
    main()
