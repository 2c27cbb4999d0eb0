"""The bare earth under everything, and the mist over the wild country."""

import numpy as np
from PIL import Image, ImageEnhance

from tabletop.paint.canvas import Canvas
from tabletop.paint.colour import Floats, as_picture, ramp
from tabletop.paint.noise import blur, chance_for, noise, smoothstep
from tabletop.paint.shapes import Shape, scatter, union
from tabletop.scythe.paint.landscape.painting import Painting
from tabletop.scythe.paint.landscape.survey import Survey, hexagon
from tabletop.scythe.paint.layout import SIZE
from tabletop.scythe.rules.content.map import Terrain

EARTH: dict[Terrain, tuple[str, ...]] = {
    "farm": ("#94843c", "#b8a058", "#c8b468"),
    "forest": ("#2c4030", "#485c38", "#6c7c44"),
    "mountain": ("#6c6c64", "#8c8878", "#9c9884"),
    "tundra": ("#8ca4bc", "#bcccd8", "#e4e8e4", "#f8f4e4"),
    "village": ("#5c7844", "#8c9858", "#b0ac68"),
    "lake": ("#586c48", "#7c8858", "#949868"),
    "factory": ("#443c38", "#645850", "#7c7060"),
}
WILD = ("#283428", "#48543c", "#6c6c48")
CLEARING: tuple[str, ...] = ("#5c6840", "#808450", "#9c9460")
NIGHT = "#1d211f"
WARMTH = 1, 0.985, 0.95
"""How much of its red, green and blue the picture keeps."""
COARSE = 3
"""Washes are soft, so they are worked out this many times smaller than the picture."""
_WIDE, _TALL = round(SIZE[0] / COARSE), round(SIZE[1] / COARSE)


def wash(painting: Painting) -> None:
    survey = painting.survey
    swell, tufts = noise(_WIDE, _TALL, 46, 4, seed=1, tall=20), noise(_WIDE, _TALL, 9, 3, seed=2, tall=4)
    # The slope of the swell stands in for light from the upper left.
    tone = 0.55 + swell * 0.1 + tufts * 0.035 + (swell - np.roll(swell, (2, 1), (0, 1))) * 0.16
    colours = ramp(WILD, tone)
    washes = [(union(*survey.clearings.values()), CLEARING, 5)]
    washes += [(union(*map(hexagon, survey.map.all_of(terrain))), earth, 1) for terrain, earth in EARTH.items()]
    for shape, earth, softness in washes:
        cover = smoothstep(0.3, 0.7, blur(_cover(shape), softness) + tufts * 0.06)
        inside = cover > 0
        colours[inside] += (ramp(earth, tone[inside]) - colours[inside]) * cover[inside, None]
    picture = as_picture(colours)
    painting.canvas.image.paste(picture.resize(painting.canvas.size, Image.Resampling.BILINEAR))
    _brush_marks(painting, colours)


def _brush_marks(painting: Painting, colours: Floats) -> None:
    chance = chance_for("brush marks")
    for x, y in scatter(chance, painting.survey.settled, 42000):
        colour = colours[int(y / COARSE) % _TALL, int(x / COARSE) % _WIDE]
        contrast = 0.04 if colour[2] > 170 else 0.14
        end = x + chance.uniform(3, 12), y - chance.uniform(0, 4)
        painting.canvas.line(
            [(x, y), end], colour * (1 + chance.uniform(-contrast, contrast)), chance.uniform(1, 2.5), 0.6
        )


def weathered(picture: Image.Image, survey: Survey) -> Image.Image:
    """A fifth less colour, so that pieces stand out, and mist and dusk over all that is out of play."""
    picture = ImageEnhance.Color(picture).enhance(0.8)
    picture = picture.point([round(level * share) for share in WARMTH for level in range(256)])
    camps = survey.clearings.values()
    in_play = _cover(union(survey.territories, survey.rivers & survey.territories.buffer(20), *camps))
    wild = smoothstep(0.55, 0.05, blur(in_play, 6)) * (1 - blur(in_play, 2))
    banks = noise(_WIDE, _TALL, 130, 5, seed=5, tall=36)
    far = smoothstep(0.5, 0, blur(in_play, 46))
    down, across = np.ogrid[:_TALL, :_WIDE]
    inward = np.minimum(across, _WIDE - 1 - across), np.minimum(down, _TALL - 1 - down)
    light = smoothstep(-4, 74, inward[0].astype(np.float32)) * smoothstep(-3, 50, inward[1].astype(np.float32))
    veils = (
        ("#8c9690", wild * (0.22 + 0.36 * smoothstep(-0.6, 1.8, banks))),
        (NIGHT, wild * (0.26 + 0.26 * far)),
        (NIGHT, (1 - light) * (1 - blur(in_play, 3))),
    )
    for colour, thickness in veils:
        mask = Image.fromarray((thickness.clip(0, 1) * 255).astype(np.uint8))
        picture.paste(colour, None, mask.resize(SIZE, Image.Resampling.BILINEAR))
    return picture


def _cover(shape: Shape) -> Floats:
    return Canvas((0, 0, *SIZE), 1 / COARSE, opaque=True).coverage(shape)
