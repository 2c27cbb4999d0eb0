"""Farthing, the miller's black cat."""

from PIL import Image

from tabletop.paint.paths import limb
from tabletop.paint.shapes import ellipse
from tabletop.robin_hood.paint.portraits.brush import INK, Brush
from tabletop.robin_hood.paint.portraits.likeness import SIZE
from tabletop.robin_hood.paint.portraits.locks import locks
from tabletop.robin_hood.paint.portraits.sheet import Sheet
from tabletop.robin_hood.paint.portraits.strokes import stroke

BLACK = "#403a4c"
FLOURY = "#ece6dc"


def cat(fur: str) -> Image.Image:
    sheet = Sheet(*SIZE)
    brush = Brush(sheet).at(246, 300, 1.2)
    brush.form(limb(44, 30, "100,270 164,210 172,120 152,74 166,36"), fur)
    brush.form("-70,30 -106,130 -124,290! 130,290! 108,130 70,30", fur)
    locks(brush, fur, "-70,40 -108,130 -128,290; 0,60 0,170 4,320; 70,40 108,130 132,290", 30, 22, ragged=0.3, ink=0.5)
    locks(brush, fur, "-66,40 -76,100 -50,160; 0,60 2,130 4,200; 66,40 78,100 56,160", 26, 15, ink=0.4)
    head = brush.at(4, -20, turn=-7)
    halves = head.at(0, 0, flip=True), head
    for half in halves:
        half.form("26,-74! 62,-122 98,-146! 108,-90 94,-30!", fur).glaze(
            "50,-74! 90,-124! 90,-56!", "#d8908c", 0.85, 2.5
        )
        locks(half, fur, "60,-30 96,-10 124,16; 60,20 92,40 120,52; 30,56 60,74 80,88", 13, 16, wave=0.5)
    face = head.form("0,-92 62,-78 98,-26 102,26 62,72 0,88 -62,72 -102,26 -98,-26 -62,-78", fur, ink=0.4)
    for half in (face.at(0, 0, flip=True), face):
        half.line(
            "10,-84 12,-62 8,-40; 32,-78 32,-60 26,-46; 94,4 80,8 68,16; 92,24 80,26 70,30", 4, "#8c84a0", 0.35, 1
        )
        half.form(ellipse(19, 46, 24, 19), fur, ink=0, shadow=0.3)
        opening = "20,8! 28,-16 50,-24 72,-16! 66,6 44,14"
        eye = half.form(opening, "#b8c440", ink=1.2, shadow=0, relief=-0.8)
        eye.glaze(stroke(15, "44,-26 45,-6 44,14"), "#100c10")
        eye.line("18,0 32,-18 52,-23 74,-16", 12, INK, 0.45, 1.5)
        half.line("0,36 1,50 16,60 34,54", 3)
    for x in (-50, 39):
        head.glaze(ellipse(x, -11, 4), "#ffffff")
    head.form("-13,22! 0,19 13,22! 0,38!", "#d88488", ink=0.7, shadow=0.3)
    for half in halves:
        half.line(
            "28,42 84,32 146,38; 30,48 88,50 144,68; 28,54 78,66 124,94; 44,-36 62,-58 86,-68", 2.2, "#b8b0b0", 0.95
        )
    return sheet.finish(1)
