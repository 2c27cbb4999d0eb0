"""The player mats in miniature, for the lobby. `python -m tabletop.scythe.paint.mats`.

They hold no words: each column is a top action, over a bottom action with its cost and the coins that it pays.
"""

from functools import partial

from PIL import Image, ImageDraw

from tabletop.core.folders import ART
from tabletop.paint.baking import Recipe, bake_command
from tabletop.scythe.rules.content.levels import level_of, shipped
from tabletop.scythe.rules.content.mats import Mat, MatSection
from tabletop.scythe.rules.content.terms import PAID_IN
from tabletop.scythe.rules.options import RANDOM, mat_picture

FINE = 2
"""Pillow's shapes have hard edges, so they are drawn this much larger and shrunk."""
SIZE = 560, 224
COLUMN, MARGIN, FOLD = 136, 8, 82
PAPER, LOWER, RIM, DARK, COST = "#e0d4b4", "#bfb08a", "#b09868", "#292c2c", "#8c3a28"
ICONS = {"bolster": "power", "trade": "resources", "deploy": "mech"}


def paint(mat: Mat | None) -> Image.Image:
    """None is a mat that lies face down."""
    sheet = Image.new("RGBA", (SIZE[0] * FINE, SIZE[1] * FINE))
    _slab(sheet, (0, 0, *SIZE), RIM, 12)
    _slab(sheet, (3, 3, SIZE[0] - 3, SIZE[1] - 3), DARK, 10)
    for index, section in enumerate(mat.sections if mat else ()):
        _section(sheet, section, MARGIN + index * COLUMN)
    if mat is None:
        _slab(sheet, (14, 14, SIZE[0] - 14, SIZE[1] - 14), "#3a3d3a", 6)
        for index, name in enumerate(PAID_IN):
            _icon(sheet, name, 100 + index * 120, SIZE[1] / 2, 92)
    return sheet.resize(SIZE, Image.Resampling.LANCZOS)


def _section(sheet: Image.Image, section: MatSection, left: int) -> None:
    right, middle = left + COLUMN, left + COLUMN / 2
    _slab(sheet, (left + 2, MARGIN, right - 2, SIZE[1] - MARGIN), LOWER, 6)
    _slab(sheet, (left + 2, MARGIN, right - 2, FOLD), PAPER, 6)
    _slab(sheet, (middle - 32, 13, middle + 32, 77), DARK, 32)
    _icon(sheet, section.top, middle, 45, 50)
    _slab(sheet, (left + 8, FOLD + 8, right - 8, FOLD + 48), COST, 6)
    for place in range(section.cost):
        _icon(sheet, PAID_IN[section.bottom], middle + (place - (section.cost - 1) / 2) * 28, FOLD + 28, 32)
    _slab(sheet, (left + 8, FOLD + 54, right - 8, SIZE[1] - 14), "#46603c", 6)
    _icon(sheet, section.bottom, middle - 26 * bool(section.coins), FOLD + 91, 58)
    for place in range(section.coins):
        _icon(sheet, "coins", middle + 32, FOLD + 91 + ((section.coins - 1) / 2 - place) * 18, 38)


def _slab(sheet: Image.Image, box: tuple[float, float, float, float], colour: str, corner: int) -> None:
    ImageDraw.Draw(sheet).rounded_rectangle([edge * FINE for edge in box], corner * FINE, colour)


def _icon(sheet: Image.Image, name: str, x: float, y: float, side: int) -> None:
    icon = Image.open(ART / "scythe" / "sprites" / f"{ICONS.get(name, name)}.webp").convert("RGBA")
    icon = icon.resize((side * FINE, side * FINE), Image.Resampling.LANCZOS)
    sheet.alpha_composite(icon, (round((x - side / 2) * FINE), round((y - side / 2) * FINE)))


if __name__ == "__main__":
    mats: list[tuple[str, Mat | None]] = [(RANDOM, None), *level_of(shipped()).mats.items()]
    recipes = {name: Recipe(ART / mat_picture(name), partial(paint, mat), 88) for name, mat in mats}
    bake_command("Bake the lobby's pictures of the player mats.", recipes)
