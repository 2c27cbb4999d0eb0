"""The Pedant and the Flatterer, in the coordinates of a card."""

from tabletop.hasha.paint.ink_brush import InkBrush, band, kanji, shape_of
from tabletop.hasha.paint.ornament import brocade, spiral
from tabletop.hasha.paint.palette import GOLD, INK, IVORY, JADE, PALE_GOLD, RED
from tabletop.hasha.paint.portraits import faces
from tabletop.hasha.paint.portraits.faces import HAIR, SKIN_LINE, Eyes
from tabletop.paint.shapes import ellipse, rod, slab

SALLOW = "#e8cc9c"
PLUMP = "#f4d8b0"
WHITE_HAIR = "#f4f0e4"


def pedant(brush: InkBrush) -> None:
    """Stooped over the classics, one finger raised to correct someone."""
    robe = "190 310!, 130 350, 90 410, 60 520!, 400 520!, 380 390, 340 312, 274 268!"
    brush.wash(robe, "#d8d4bc", "#8c9888")
    brush.wash(band("180 322, 190 380, 226 430", 22), "#2c3840")
    brush.wash(band("280 280, 274 346, 226 416, 170 490", 24), "#2c3840")
    faces.folds(brush, "322 326, 316 380, 334 450", "350 366, 350 410, 366 460", "140 362, 130 400, 134 450")
    _pedant_head(brush.at(214, 220, 1.02, -6))
    slips = brush.at(236, 424, 1, -9)
    # The opening of the Analects, read downwards from the right.
    for index, text in enumerate(("乎有", "亦説", "之不", "時習", "学而", "子曰")):
        slip = slips.at(-62 + index * 25, abs(index - 2.5) ** 2 * -1.2)
        slip.wash(slab(-11.5, -38, 23, 110, 3), "#e4c47c", "#b88c48")
        slip.flat(kanji(text[0], 0, -12, 20) | kanji(text[1], 0, 11, 20))
        slip.flat(rod(2, -13, -28, 13, -28), RED)
    faces.hand(slips.at(78, 4), SALLOW)
    slips.wash("92 40!, 116 8!, 170 40, 170 90!, 96 90!", "#c0c4ac")
    slips.wash(band("94 40, 108 26, 116 9", 12), "#2c3840")
    brush.wash("50 388!, 104 378!, 134 430, 140 500!, 30 500!", "#d8d4bc", "#9ca490")
    hand = brush.at(78, 354, 1.05, -8)
    hand.wash("-17 34!, -22 8, -19 -14, 0 -18, 2 -52, 7 -59, 12 -53, 15 -16, 23 2, 15 34!", SALLOW, SALLOW, SKIN_LINE)
    for x, top in ((-18, -14), (-10, -19), (-2, -21)):
        hand.wash(rod(7.5, x, top + 3, x + 2, top + 20), SALLOW, SALLOW, SKIN_LINE)
    hand.wash("21 10, 19 -4, 4 -11, -4 -8, 0 -2, 8 2, 8 16", SALLOW, SALLOW, SKIN_LINE)
    faces.lines(hand, "3 -36, 7 -37, 11 -36")
    brush.wash(band("42 392, 70 384, 104 380", 16), "#2c3840")


def _pedant_head(head: InkBrush) -> None:
    head.wash("56 -70!, 92 -30, 96 30, 120 76!, 98 70!, 78 26, 70 -24", "#38404c")
    head.wash("30 -50, 68 -46, 76 0, 62 44, 40 30", WHITE_HAIR)
    shape = "-40 -66, -53 -34, -51 -6, -54 14, -43 42, -36 72, -14 86, 14 74, 40 48, 56 14, 58 -34, 30 -72"
    faces.face(head, shape, SALLOW, 0.06)
    faces.ear(head.at(58, 10, 1.1), SALLOW)
    head.wash("-56 -48!, -52 -110, -40 -150!, 22 -164!, 72 -138!, 70 -90, 68 -36!, 10 -56", "#3c4452", HAIR)
    head.strokes("22 -162, 14 -116, 10 -72", "-40 -146, -16 -110, 8 -74", colour="#788494", width=1.8)
    head.wash(band("-54 -52, 6 -61, 66 -42", 12), "#586474")
    head.gild(slab(-28, -69, 18, 18, 3), JADE)
    faces.lines(head, "-42 -38, -14 -43, 24 -38", "-38 -31, -16 -35, 16 -31", "-2 10, 10 15, 26 8", "28 0, 38 4")
    faces.lines(head, "36 18, 22 34, 20 56", "-48 10, -41 13, -34 10", "-10 32, 2 44, 6 60", "28 -3, 39 -5")
    faces.eyes(head, Eyes(4.5, -7, -3, "-15 -18, 0 -24, 14 -20", 2, pupil=4.2))
    for brow in ("-8 -17!, 10 -29, 34 -20, 46 14!, 28 -12, 10 -19", "-31 -17!, -46 -28, -64 -16, -70 14!, -58 -11"):
        head.wash(brow, WHITE_HAIR, WHITE_HAIR, "#6c645c")
    faces.nose(head, "-24 -10, -29 6, -42 26, -44 38, -32 42, -22 39, -14 38, -15 29", SALLOW)
    beard = head.wash("-42 62!, -46 104, -40 148, -52 196!, -14 160, 12 108, 22 62!, -12 70", WHITE_HAIR, "#d8d4c8")
    faces.combed(head.within(beard), "-38 70, -41 110, -36 150, -50 192", "16 68, 6 110, -16 156, -48 192", 10)
    faces.lines(head, "-38 62, -24 56, -4 63", width=3)
    for whisker in ("-28 43!, -48 54, -58 84, -60 116!, -48 78, -40 58", "-24 43!, 0 50, 16 80, 24 118!, 4 80, -8 58"):
        head.wash(whisker, WHITE_HAIR, WHITE_HAIR, "#6c645c")


def flatterer(brush: InkBrush) -> None:
    """He bows and smirks behind a fan, and watches to see how it is taken."""
    robe = "170 310!, 112 346, 70 410, 44 520!, 400 520!, 384 390, 346 316, 270 282!"
    cloth = brush.wash(robe, "#3c9870", "#1c5444")
    brocade(brush, cloth, spiral(0, 0, 11, 2), 40, "#a8d8a0", 0.4)
    brush.wash(ellipse(226, 316, 68, 44), IVORY)
    brush.wash(band("158 322, 184 358, 238 364, 284 336, 294 298", 13), "#1c5444")
    badge = slab(196, 388, 94, 90, 3)
    brush.gild(badge)
    brush.wash(badge.buffer(-5), RED)
    brush.flat(kanji("忠", 243, 426, 58), PALE_GOLD)
    faces.folds(brush, "330 340, 316 396, 326 464", "358 380, 352 420, 362 466", "122 366, 112 410, 118 460")
    _flatterer_head(brush.at(220, 238, 1.04, -11))
    fan = brush.at(136, 428, 1, -24)
    for rib in range(-4, 5):
        leaf = fan.at(0, 0, 1, rib * 12)
        leaf.wash(rod(3, 0, 12, 0, -50), "#6c3820")
        leaf.wash("-4.6 -44!, -12 -114!, 0 -118!, 12 -114!, 4.6 -44!", PALE_GOLD if rib % 2 else GOLD, ink="#6c4820")
    for turn, character in ((-22, "万"), (22, "歳")):
        fan.at(0, 0, 1, turn).flat(kanji(character, 0, -84, 38, 0.022), "#981c1c")
    faces.hand(fan.at(0, 2, 1, 14), PLUMP)


def _flatterer_head(head: InkBrush) -> None:
    for wing in (
        "-30 -66!, -80 -76, -136 -74, -150 -54, -126 -40, -78 -58",
        "50 -66!, 90 -72, 136 -66, 146 -44, 120 -36",
    ):
        head.wash(wing, "#34343f", HAIR)
        head.edge(shape_of(wing).buffer(-5), "#787c90", 0.9)
    faces.hair(head, "-14 -80, -12 -130, 24 -150, 62 -132, 68 -70, 70 0, 40 0")
    shape = "-40 -60, -52 -30, -53 -4, -62 26, -54 60, -32 84, -4 92, 32 80, 58 50, 62 10, 58 -30, 30 -66"
    faces.face(head, shape, PLUMP, 0.3)
    faces.ear(head.at(62, 12, 1.1), PLUMP)
    head.wash("-56 -36!, -52 -78, -14 -102, 40 -96, 66 -66, 68 -18!, 44 -38, -6 -48", "#3c3c48", HAIR)
    head.strokes("-42 -72, -18 -91, 20 -92", "0 -122, 16 -139, 40 -138", colour="#8c90a4", alpha=0.7)
    head.gild(ellipse(-18, -66, 11))
    head.gild(ellipse(-18, -66, 7), JADE)
    # The white patch that marks a knave on the stage.
    head.tint("-46 -12, -20 -16, 18 -12, 14 14, -16 30, -44 14", "#fffcf4", 0.85, 2)
    faces.eyes(head, Eyes(4, 5, 8, "-14 -28, -2 -27, 12 -19, 27 -15", 4, pupil=4.4, shadow=IVORY))
    faces.lines(
        head, "-4 11, 10 7, 28 9", "-50 9, -42 6, -32 10", "31 0, 40 5", "-8 28, 12 36, 22 54", "-24 80, -4 83, 20 74"
    )
    faces.nose(head, "-24 -6, -28 10, -39 26, -36 34, -26 35, -19 33, -12 32, -13 24", PLUMP)
    grin = head.wash("-44 46!, -22 53, 0 50, 16 41!, 4 62, -18 69, -36 61", "#701c20", ink=SKIN_LINE)
    teeth = head.within(grin)
    teeth.flat(band("-44 46, -22 53, 0 50, 16 41", 15), IVORY)
    for x in range(-34, 10, 8):
        teeth.flat(rod(0.7, x, 44, x, 62), SKIN_LINE, 0.6)
    head.strokes("-29 39, -48 41, -62 56, -76 52", "-21 39, 4 37, 28 52, 44 44", width=4.2)
    head.strokes("-18 74, -20 96, -12 118", width=8)
    head.flat(ellipse(36, 26, 2.4), INK)
