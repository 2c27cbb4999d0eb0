"""The launcher's pictures. Its menu covers the left third and its caption the bottom right corner."""

import random
from collections.abc import Sequence

from PIL import Image, ImageFilter

from tabletop.hasha.paint import buildings, cards, nature
from tabletop.hasha.paint.ink_brush import InkBrush, kanji
from tabletop.hasha.paint.ornament import blossom, cloud
from tabletop.hasha.paint.palette import BLUE, INK, PALE_GOLD, RED
from tabletop.hasha.paint.portraits import ladies, warlords
from tabletop.paint.canvas import Canvas
from tabletop.paint.colour import Colour
from tabletop.paint.shapes import ellipse, scatter, slab

SHEET = 0, 0, 960, 540
SCALE = 4
DUSK = "#c86c58", "#8c4860", "#54345c", "#30284c", "#1c1c38"


def hasha() -> Image.Image:
    canvas = Canvas(SHEET, SCALE, opaque=True)
    brush = InkBrush(canvas, 0.6)
    canvas.fill(slab(*SHEET), "#dcc08c", "#f0e4c6")
    canvas.fill(ellipse(720, 104, 58), "#d0482c", "#e4a474", grain=0.04)
    _ranges(canvas, nature.MINERALS, nature.MIST)
    cloud(brush.at(772, 138, 0.9))
    cloud(brush.at(250, 250, 0.9, wide=-1))
    nature.geese(brush.at(622, 34))
    buildings.capital(brush.at(388, 250, 0.72), RED)
    buildings.capital(brush.at(884, 250, 0.72), BLUE)
    for x, character in ((482, "覇"), (562, "者")):
        brush.flat(kanji(character, x + 8, 72, 78, 0.015), INK)
    for x in range(20, 1000, 115):
        nature.mountain(canvas, (x, 590), 120, 130 + x * 7 % 60)
    picture = canvas.finish()
    for number in cards.COURT:
        _deal(picture, number, number - 3.5)
    return picture


def _deal(picture: Image.Image, number: int, place: float) -> None:
    """Lay a card in the fan, `place` cards to the right of its middle."""
    card = cards.face(number, 2)
    brush = InkBrush(Canvas((0, 0, *cards.SIZE), 3))
    brush.flat(kanji("一二三四五六"[number - 1], 74, 74, 80, 0.025), PALE_GOLD)
    card.alpha_composite(brush.canvas.finish())
    sheet = Image.new("RGBA", (1200, 1200))
    sheet.paste(card, (300, 150))
    sheet = sheet.rotate(-place * 5, Image.Resampling.BICUBIC).resize((460, 460), Image.Resampling.LANCZOS)
    left, top = round(1048 + place * 190), round(440 + place**2 * 9)
    shade = sheet.getchannel("A").filter(ImageFilter.GaussianBlur(10)).point(lambda cover: cover * 0.6)
    picture.paste("#100808", (left - 2, top + 10), shade)
    picture.paste(sheet, (left, top), sheet)


def keikoku() -> Image.Image:
    canvas = Canvas(SHEET, SCALE, opaque=True)
    brush = InkBrush(canvas, 0.9)
    canvas.fill(slab(0, 0, 960, 330), "#1c1838", "#b85858")
    canvas.fill(slab(0, 329, 960, 211), "#b85858", "#382040")
    brush.tint(ellipse(626, 204, 200), "#f8b878", 0.45, 30)
    canvas.fill(ellipse(626, 204, 172), "#fce8b0", "#e89860", grain=0.035)
    _ranges(canvas, DUSK, "#a85864", 110)
    for x, y, side in ((230, 130, 1), (880, 56, -1)):
        cloud(brush.at(x, y, 1.1, wide=side), "#84507c", "#e0a878")
    for y, character in ((90, "傾"), (162, "国")):
        brush.flat(kanji(character, 626, y, 68, 0.014), "#581428")
    ladies.beauty(brush.at(666, 96, 0.92, wide=-1))
    warlords.tyrant(brush.at(616, 104, 0.88))
    for x in range(300, 1000, 105):
        cloud(brush.at(x, 530 + x % 4 * 4, 1.7, wide=1 if x % 2 else -1), "#3c2448", "#b88060")
    chance = random.Random(8)
    for spot in scatter(chance, slab(*SHEET) - slab(360, 50, 600, 490), 70):
        brush.at(*spot, chance.uniform(0.5, 1.1), chance.uniform(0, 72)).flat(blossom(7), "#f8c0c8", 0.8)
    return canvas.finish()


def _ranges(canvas: Canvas, colours: Sequence[Colour], mist: Colour, drop: float = 0) -> None:
    chance = random.Random(4)
    for x in range(0, 1000, 85):
        nature.mountain(canvas, (x, 300 + drop), 100, chance.uniform(110, 170), 0.28, colours, mist)
    for x, height in ((50, 300), (190, 250), (320, 290), (500, 190), (770, 180), (930, 290)):
        nature.mountain(canvas, (x, 370 + drop), 105, height, 0.92, colours, mist)
