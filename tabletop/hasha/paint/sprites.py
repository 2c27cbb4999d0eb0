"""The list of pictures. `python -m tabletop.hasha.paint.sprites [NAME ...]` bakes them."""

from collections.abc import Callable
from functools import partial

from PIL import Image

from tabletop.core.folders import ART
from tabletop.hasha.paint import board, cards, covers, folding_screen, pieces
from tabletop.hasha.paint.palette import BLUE, GOLD, RED
from tabletop.paint.baking import Recipe, bake_command
from tabletop.paint.colour import lit

FOLDER = ART / "hasha" / "sprites"
QUALITY = 88
TOKEN = 200, 200
STONE = 120, 120


def _sprites() -> dict[str, Recipe]:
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
        "screen": ((folding_screen.WIDTH, folding_screen.HEIGHT), folding_screen.screen),
    }
    for number in cards.COURT:
        painters[f"card-{number}"] = cards.SIZE, partial(cards.face, number)
    for state, colour in (("red", RED), ("blue", BLUE)):
        painters[f"back-{state}"] = cards.SIZE, partial(cards.back, colour)
        painters[f"chip-{state}"] = TOKEN, partial(pieces.chip, colour)
        painters[f"crest-{state}"] = TOKEN, partial(pieces.crest, colour)
        painters[f"army-{state}"] = (300, 360), partial(pieces.army, colour)
    return {name: Recipe(FOLDER / f"{name}.webp", paint, QUALITY, size) for name, (size, paint) in painters.items()}


PICTURES = {
    **_sprites(),
    "board": Recipe(ART / "hasha" / "board.jpg", board.board, QUALITY, (2960, 2000)),
    "cover": Recipe(ART / "hasha" / "cover.jpg", covers.hasha, QUALITY, (1920, 1080)),
    "cover-keikoku": Recipe(ART / "keikoku" / "cover.jpg", covers.keikoku, QUALITY, (1920, 1080)),
}


def main() -> None:
    bake_command("Bake the pictures of Hasha and Keikoku.", PICTURES)


if __name__ == "__main__":
    main()
