"""The Foolish General and the Tyrant, in the coordinates of a card."""

from tabletop.hasha.paint.ink_brush import InkBrush, band, shape_of
from tabletop.hasha.paint.ornament import brocade, lattice, spiral
from tabletop.hasha.paint.palette import GOLD, INK, IVORY, JADE, RED
from tabletop.hasha.paint.portraits import faces
from tabletop.hasha.paint.portraits.faces import HAIR, SKIN_LINE, Eyes
from tabletop.paint.colour import Colour
from tabletop.paint.shapes import Shape, around, ellipse, rod, slab

RUDDY = "#e8a478"
SWARTHY = "#dca070"
STEEL = "#a4b0b8"


def general(brush: InkBrush) -> None:
    """He bellows a charge and has not noticed the arrow through his helmet."""
    brush.wash(rod(9, 62, 480, 62, 250), "#6c2c1c")
    brush.gild("56 262!, 44 222, 46 180, 30 146!, 66 166, 80 200!, 72 208!, 82 216!, 74 262!", "#c8d4dc")
    brush.strokes("62 268, 44 290, 38 322", "62 268, 54 296, 52 326", width=10, colour=RED)
    brush.gild(ellipse(64, 264, 16, 7))
    _scales(brush, shape_of("170 320!, 110 360, 80 500!, 390 500!, 360 350, 280 300!"), "#74808c")
    for x, turn, wide in ((128, -26, -1), (328, 22, 1)):
        shoulder = brush.at(x, 374, 1, turn, wide)
        plate = shape_of("-44 -14, -10 -40, 40 -30, 62 10, 60 62!, 10 52, -38 58!")
        shoulder.wash(plate.buffer(6), RED)
        _scales(shoulder, plate, GOLD)
    brush.gild(ellipse(218, 430, 36))
    brush.gild(ellipse(218, 430, 27), "#c8d4dc")
    brush.wash("150 322, 210 330, 296 296, 300 330, 260 366, 210 378, 166 358", RED)
    brush.wash("206 370!, 176 386, 160 412!, 196 402, 210 380!, 232 402, 262 404!, 240 378", RED)
    faces.hand(brush.at(62, 394, 1.25), RUDDY)
    brush.wash("74 430!, 108 410!, 150 480!, 84 490!", "#842018")
    brush.gild(band("75 431, 92 424, 108 411", 9))
    _general_head(brush.at(222, 238, 1.02, 6))


def _scales(brush: InkBrush, plate: Shape, colour: Colour) -> None:
    brush.wash(plate, colour)
    inside = brush.within(plate)
    arc = band("-8 0, -6 8, 0 12, 6 8, 8 0", 1.6)
    for x, y in lattice(plate, 16, 12):
        inside.at(x, y).flat(arc, INK, 0.8)
        inside.flat(ellipse(x - 1, y + 6, 1.6, 2.6), IVORY, 0.5)


def _general_head(head: InkBrush) -> None:
    plume = head.wash(
        "8 -128!, 16 -172, 62 -194, 116 -172, 140 -104!, 112 -134!, 112 -108!, 80 -150, 40 -150", "#d83c2c"
    )
    faces.combed(
        head.within(plume), "10 -130, 24 -170, 76 -186, 134 -116", "16 -130, 36 -152, 74 -156, 108 -116", 7, INK
    )
    _scales(head, shape_of("-56 -40!, -76 10, -84 56!, 0 40, 106 66!, 92 10, 70 -40!"), "#74808c")
    shape = "-42 -56, -54 -28, -55 -4, -63 26, -57 64, -34 96, -4 102, 34 86, 60 52, 62 10, 58 -30, 30 -62"
    faces.face(head, shape, RUDDY, 0.4)
    faces.hair(head, "46 -24!, 50 20, 40 50!, 62 56, 70 20, 64 -24!")
    faces.bristles(head, "64 8, 62 46, 42 80", (0, 24), 20, 20)
    faces.bristles(head, "-60 40, -54 70", (0, 24), 14, 8)
    # Crossed eyes and red lines, as an actor holds a heroic pose.
    head.strokes("-6 12, 14 15, 34 2, 44 -20", "-32 11, -46 13, -56 0", width=6, colour=RED, alpha=0.75)
    faces.eyes(head, Eyes(15, 6, 0, "-18 -12, -8 -26, 12 -31, 36 -24", 11, pupil=4.6, squint=6))
    faces.lines(head, "-4 24, 12 32, 22 46", "-34 94, -18 97, 0 93", "-22 -24, -21 -14, -23 -6")
    mouth = head.wash("-44 84!, -38 58, -20 52, 2 57, 14 84!, -16 83", "#50101c", ink="#a83830")
    head.within(mouth).flat(ellipse(-14, 85, 18, 9), "#c85050")
    for x in (-42, -34, -26, -10, -2, 6):
        head.within(mouth).flat(slab(x, 50, 7.2, 15, 2), IVORY)
    head.strokes("-26 42, -50 52, -74 44, -82 20", "-22 42, 8 52, 36 44, 44 20", width=15, colour=HAIR)
    faces.nose(head, "-24 -2, -29 12, -43 24, -41 38, -26 42, -17 38, -7 35, -10 24", RUDDY)
    head.tint(ellipse(-31, 30, 9, 7), RED, 0.45, 3)
    helmet = head.at(4, -6, 1, 5)
    helmet.wash(rod(3.5, -96, -76, 122, -100), "#8c5c30")
    helmet.gild("-116 -74!, -92 -86!, -96 -76!, -90 -67!", STEEL)
    helmet.wash("92 -97!, 104 -114!, 132 -117!, 122 -100!, 134 -87!, 108 -85!", IVORY)
    dome = helmet.wash("-64 -36!, -54 -84, -22 -112, 6 -120, 40 -108, 66 -76, 72 -28!, 4 -42", "#d0d8dc", "#68747c")
    helmet.within(dome).strokes("2 -120, -16 -90, -22 -40", "8 -120, 34 -86, 40 -36", width=6, colour=GOLD)
    helmet.strokes("-46 -62, -38 -86, -22 -102", width=6, colour=IVORY, alpha=0.8)
    helmet.wash(rod(3.5, 46, -91.5, 96, -97), "#8c5c30")
    helmet.gild(band("-66 -36, -24 -44, 24 -42, 74 -26", 12))
    helmet.gild("-22 -82!, -8 -58, -22 -36!, -36 -58")
    helmet.gild(ellipse(6, -124, 11, 8))


def tyrant(brush: InkBrush) -> None:
    """He glares through the beads of his crown, his sword drawn."""
    robe = "160 300!, 84 330, 30 390, 0 520!, 420 520!, 400 370, 350 314, 276 284!"
    brocade(brush, brush.wash(robe, "#e8b838", "#b07418"), spiral(0, 0, 11, 2.4), 34, "#842c10", 0.55)
    sun = brush.at(340, 372)
    sun.wash(ellipse(0, 0, 30), "#28202c")
    sun.gild(around(shape_of("-4 -17!, 0 -27!, 4 -17!"), 12), ink=None)
    sun.wash(ellipse(0, 0, 14), RED)
    for path in ("156 312, 172 390, 222 450", "288 298, 276 376, 222 446, 180 490"):
        brush.gild(band(path, 36), RED)
        brush.wash(band(path, 26), "#28202c")
    faces.folds(brush, "314 404, 310 434, 318 470", "136 408, 140 436, 134 470")
    _tyrant_head(brush.at(232, 232, 1.04, 1))
    sword = brush.at(84, 400, 1, -7)
    sword.gild("0 -246!, 13 -220!, 13 -44!, -13 -44!, -13 -220!", "#c8d4dc")
    sword.flat("0 -244!, 12 -220!, 12 -44!, 0 -44!", "#485868", 0.45)
    sword.wash(slab(-8, -36, 16, 76, 3), "#581418")
    sword.gild("-36 -58!, -16 -50, 0 -58!, 16 -50, 36 -58!, 28 -38, 0 -30!, -28 -38")
    sword.gild(ellipse(0, -43, 6), RED)
    sword.gild(ellipse(0, 44, 12))
    faces.hand(sword.at(0, -4, 1.3), SWARTHY)
    sword.wash("16 38!, 50 16!, 90 60, 96 110!, 20 110!", "#d8a430")
    sword.wash(band("18 40, 36 31, 50 17", 13), "#28202c")


def _tyrant_head(head: InkBrush) -> None:
    faces.hair(head, "-50 -50, 10 -80, 70 -54, 84 10, 70 60, 20 20")
    shape = "-44 -58, -56 -26, -53 -4, -60 20, -54 60, -32 88, -4 94, 34 80, 58 48, 62 10, 58 -30, 30 -64"
    faces.face(head, shape, SWARTHY, 0.2)
    faces.ear(head.at(64, 10, 1.15), SWARTHY)
    jaw = "-58 28!, -66 70, -52 120, -26 168!, 20 136, 58 88, 62 40, 54 -20!, 42 22, 18 48, -20 42, -46 48"
    beard = faces.hair(head, jaw)
    faces.bristles(head, "-60 40, -60 90, -30 146, 20 128, 56 84, 62 40", (-6, 10), 19, 60)
    faces.combed(head.within(beard), "-52 60, -54 96, -42 126, -28 160", "52 36, 50 82, 20 126, -20 160", 15)
    snarl = head.wash("-42 68!, -32 56, -14 55, 2 57, 10 70!, -16 69", IVORY, IVORY, "#a83830")
    for x in range(-34, 8, 7):
        head.within(snarl).flat(rod(0.9, x, 50, x, 72), SKIN_LINE)
    head.within(snarl).flat(band("-42 66, -16 62, 10 66", 1.1), SKIN_LINE)
    head.strokes("-26 44, -48 48, -68 60, -88 46", "-22 44, 4 47, 30 60, 56 46", width=12, colour=HAIR)
    faces.eyes(head, Eyes(12, 15, 3, "-20 -5, -2 -17, 16 -27, 36 -33", 12, pupil=4.2, shadow="#a01818"))
    faces.nose(head, "-24 -6, -30 8, -42 24, -42 36, -28 41, -18 37, -6 35, -9 23", SWARTHY)
    faces.lines(
        head, "-22 -32, -20 -20, -22 -9", "-14 -32, -15 -22, -12 -13", "-2 13, 12 15, 28 6", "-4 24, 8 32, 14 44"
    )
    head.wash("-54 -42!, -44 -108!, 54 -108!, 66 -34!, 6 -48", "#38303c", HAIR)
    head.gild(band("-54 -45, 4 -52, 65 -38", 11) | rod(5, -70, -76, 96, -72))
    head.gild("-36 -58!, -38 -88, -18 -102!, 2 -88, 0 -60!")
    head.gild(ellipse(-18, -78, 8, 10), RED)
    head.wash("-94 -104!, -48 -134!, 122 -134!, 96 -108!", "#403844", HAIR)
    head.gild("-94 -104!, 96 -108!, 122 -134!, 122 -127!, 98 -100!, -94 -96!")
    for x in (-90, -77, -64, 72, 85, 98, 111):
        for bead in range(11):
            head.gild(ellipse(x, -94 + bead * 9 - max(0, x - 98), 3.9), (IVORY, JADE, IVORY, RED)[bead % 4])
