"""Makes art/ui/ and art/icon.png: `python -m tabletop.ui.bake`. With `--fonts FOLDER`, also the text faces.

The pictures are grey, and mid-grey becomes a palette's colour at run time. So the app need not import `paint`.
"""

import argparse
import importlib
from pathlib import Path

import numpy as np
import shapely
from PIL import Image
from shapely import affinity

from tabletop.core.folders import ART
from tabletop.paint import noise
from tabletop.paint.canvas import Canvas
from tabletop.paint.colour import lit
from tabletop.paint.shapes import Shape, ellipse, placed, polygon, rod, rounded, slab, taper, union
from tabletop.ui.skin import SHADOW, SHEET
from tabletop.ui.theme import HOUSE

PIXELS_PER_UNIT = 2
OUTLINE = "#14100c"
CURL = union(
    taper(2.4, 0.9, 3, 3, 14, 4, 24, 2, 30, 6, 27, 10, 23, 8),
    taper(2.4, 0.9, 3, 3, 4, 14, 2, 24, 6, 30, 10, 27, 8, 23),
    rounded(4, 4, 12, 7, 16, 16, 7, 12),
)


def grey(level: float) -> tuple[float, float, float]:
    return level, level, level


def notched(inset: float, side: float, notch: float = 8) -> Shape:
    corners = [ellipse(x, y, notch) for x in (inset, side - inset) for y in (inset, side - inset)]
    return slab(inset, inset, side - 2 * inset, side - 2 * inset).difference(union(*corners))


def sheet() -> Canvas:
    return Canvas((0, 0, SHEET, SHEET), PIXELS_PER_UNIT * 3)


def frame(curled: bool) -> Image.Image:
    canvas, outline = sheet(), notched(1, SHEET)
    canvas.fill(outline.difference(outline.buffer(-2.4)), grey(132), bevel=0.8, grain=0, ink=OUTLINE)
    canvas.stroke(outline.buffer(-6), grey(128), 0.7, 0.55)
    if curled:
        for x, across in ((9, 0.7), (SHEET - 9, -0.7)):
            for y, down in ((9, 0.7), (SHEET - 9, -0.7)):
                curl = affinity.affine_transform(CURL, [across, 0, 0, down, x, y])
                canvas.fill(curl, grey(128), bevel=0.8, grain=0)
    return canvas.finish(3)


def body(pool: float) -> Image.Image:
    canvas = sheet()
    canvas.fill(notched(1, SHEET), grey(128), grain=0, pool=pool, pool_width=14)
    return canvas.finish(3)


def shadow() -> Image.Image:
    canvas = sheet()
    canvas.shadow(notched(SHADOW, SHEET), 0, 3, 4, 0.65)
    return canvas.finish(3)


def grain() -> Image.Image:
    """A nearly white texture, to multiply panels with. Mirrored, so that it tiles."""
    quarter = noise.noise(384, 384, 90, 7, seed=1) * 0.7 + noise.noise(384, 384, 2, 1, seed=2) * 0.4
    levels = np.pad(245 + 3.6 * quarter, ((0, 384), (0, 384)), "symmetric")
    return Image.fromarray(levels.clip(0, 255).astype(np.uint8))


def wood() -> Image.Image:
    width, height = 1920, 1080
    figure = noise.noise(width, height, 700, 5, seed=3, tall=22)
    fibres = noise.noise(width, height, 90, 2, seed=4, tall=2)
    across, down = np.meshgrid(np.linspace(-0.9, 1.1, width), np.linspace(-0.9, 1.1, height))
    lamplight = 1.12 - 0.17 * (across**2 + down**2)
    levels = 88 * lamplight * (1 + 0.1 * figure + 0.05 * np.sin(figure * 7) + 0.05 * fibres)
    return Image.fromarray(levels.clip(0, 255).astype(np.uint8))


def icon() -> Image.Image:
    canvas, metal = Canvas((0, 0, 128, 128), 8), HOUSE.metal
    plate = notched(5, 128, 13)
    canvas.fill(plate, lit(metal, 0.3), lit(metal, -0.2), bevel=1.5, ink=OUTLINE)
    canvas.fill(plate.buffer(-5), lit(HOUSE.panel, 0.12), lit(HOUSE.panel, -0.1), pool=0.3)
    canvas.stroke(plate.buffer(-10), metal, 1, 0.6)
    skirt = polygon(-7, -8, 7, -8, 11, 12, 21, 29, -21, 29, -11, 12)
    pawn = placed(
        shapely.buffer(union(ellipse(0, -23, 14), rod(7, -12, -7, 12, -7), skirt, rod(8, -21, 31, 21, 31)), 1), 64, 65
    )
    canvas.shadow(pawn, 2, 3, 2, 0.7)
    canvas.fill(pawn, lit(metal, 0.4), lit(metal, -0.15), bevel=2.5, ink=OUTLINE)
    return canvas.finish(2)


def adapt_font(source: Path, target: Path) -> None:
    """Freeze in the lining figures, since pygame cannot switch features. Vollkorn reserves no font name."""
    font = importlib.import_module("fontTools.ttLib").TTFont(source, recalcTimestamp=False)
    features = font["GSUB"].table
    lining = {}
    for record in features.FeatureList.FeatureRecord:
        if record.FeatureTag == "lnum":
            for index in record.Feature.LookupListIndex:
                for table in features.LookupList.Lookup[index].SubTable:
                    lining.update(getattr(table, "ExtSubTable", table).mapping)
    for table in font["cmap"].tables:
        table.cmap = {code: lining.get(glyph, glyph) for code, glyph in table.cmap.items()}
    # At small sizes its narrow space rounds away, and words run together.
    font["hmtx"]["space"] = round(font["head"].unitsPerEm * 0.26), 0
    font.save(target)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--fonts", type=Path, help="the folder of Vollkorn's original files; needs fontTools")
    originals = parser.parse_args().fonts
    pictures = {
        "frame.png": frame(curled=False),
        "frame-curled.png": frame(curled=True),
        "panel.png": body(0.3),
        "paper.png": body(0.2),
        "shadow.png": shadow(),
        "grain.jpg": grain(),
        "wood.jpg": wood(),
    }
    for name, picture in pictures.items():
        picture.save(ART / "ui" / name, optimize=True, quality=88)
    icon().save(ART / "icon.png", optimize=True)
    if originals:
        for cut in ("Regular", "Italic", "SemiBold"):
            adapt_font(originals / f"Vollkorn-{cut}.ttf", ART / "fonts" / f"Vollkorn-{cut}.ttf")


if __name__ == "__main__":
    main()
