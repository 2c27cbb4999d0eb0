"""The Beauty and the Cruel Consort, in the coordinates of a card."""

from tabletop.hasha.paint.ink_brush import InkBrush, band, shape_of, swell
from tabletop.hasha.paint.ornament import blossom, brocade, peony, spiral
from tabletop.hasha.paint.palette import GOLD, INK, IVORY, JADE, PALE_GOLD, RED
from tabletop.hasha.paint.portraits import faces
from tabletop.hasha.paint.portraits.faces import SKIN_LINE, Eyes
from tabletop.paint.shapes import ellipse, placed, rod, star

POWDER = "#fcf0e0"


def beauty(brush: InkBrush) -> None:
    """She glances back over her fan."""
    faces.hair(brush, "270 200, 300 270, 318 340, 356 400, 372 470!, 290 470!, 250 330")
    brush.wash("206 290!, 210 335, 180 372!, 215 440!, 290 352!, 266 318, 264 250!", "#e8c8b0", POWDER, SKIN_LINE)
    robe = "190 352!, 140 378, 96 430, 60 520!, 385 520!, 356 412, 322 362, 274 326!, 258 370, 212 416!, 194 388"
    cloth = brush.wash(robe, "#f4bcb4", "#d87888")
    brocade(brush, cloth, blossom(10), 38, IVORY)
    for shift, colour in ((16, "#4c9480"), (7, RED), (0, IVORY)):
        brush.wash(swell(f"{194 - shift} 346, {198 - shift} 395, {226 - shift} 446", 14), colour)
    for shift, colour in ((20, "#4c9480"), (9, RED), (0, IVORY)):
        brush.wash(
            swell(f"{268 + shift} {316 + shift * 0.6}, {256 + shift} 378, 208 {426 + shift}, 150 510", 17), colour
        )
    faces.folds(brush, "330 392, 318 430, 324 480", "300 420, 286 450, 284 490", colour="#70283c")
    _beauty_head(brush.at(218, 232, 1.02, -9))
    _round_fan(brush.at(106, 362, 1, -16))


def _beauty_head(head: InkBrush) -> None:
    for x, y, turn in ((2, -130, -14), (54, -124, 26)):
        loop = head.at(x, y, turn=turn)
        faces.hair(loop, ellipse(0, 0, 29, 46) - ellipse(0, -8, 10, 22))
        for radius in (15, 19, 23):
            loop.edge(ellipse(0, -4, radius, radius + 14), "#6c7084", 0.7, 0.55)
    head.gild(rod(3.5, -66, -104, 30, -84) | rod(3.5, 50, -70, 122, -92))
    for x, beads in ((104, 5), (113, 7), (122, 4)):
        for bead in range(beads):
            head.gild(ellipse(x - bead * 1.4, -80 + bead * 9, 3.2), IVORY if bead < beads - 1 else JADE)
    faces.hair(head, "-58 -8, -68 -50, -42 -90, 14 -102, 68 -80, 92 -26, 86 26, 58 52, 20 20")
    shape = "-38 -62, -50 -30, -50 -6, -51 18, -43 50, -29 75, -13 82, 12 74, 40 52, 55 20, 58 -30, 30 -68"
    faces.face(head, shape, POWDER, 0.3)
    faces.ear(head.at(55, 16, 0.85), POWDER)
    faces.hair(head, "-56 -18!, -56 -62, -10 -88, 56 -68, 76 -20, 68 8, 52 4, 44 30!, 40 -8, 20 -40, -22 -58!, -44 -44")
    faces.combed(head, "-18 -61, 24 -42, 50 -8, 82 0", "-20 -64, -8 -88, 20 -94, 46 -86", 15)
    faces.combed(head, "-25 -61, -46 -48, -58 -22", "-23 -64, -36 -82, -60 -58", 6)
    head.strokes("44 0, 40 40, 46 74, 38 104", width=2.6)
    head.gild("-2 -90!, 22 -108, 52 -92!, 24 -92")
    for turn in (-50, 130):
        head.at(70, -62, turn=turn).wash("0 0!, 12 -22, 0 -44!, -12 -22", JADE)
    peony(head.at(70, -62, 1.08), "#ec7890")
    faces.eyes(head, Eyes(6.5, 9, 6, "-15 -19, 2 -26, 24 -21", 2.8, shadow="#f08890"))
    faces.lines(head, "-26 -12, -25 6, -30 26, -33 35, -28 40, -21 40", "-19 39, -15 38, -15 34")
    faces.lips(head.at(-21, 56, 0.92), "#cc2434", 2.5)
    head.at(-20, -37).flat(blossom(6), "#cc2434")
    head.gild(rod(1, 54, 33, 52, 48) | ellipse(52, 53, 4, 6.5), JADE)


def _round_fan(fan: InkBrush) -> None:
    fan.wash(rod(5, 0, 50, 0, 140), "#6c3820")
    fan.gild(ellipse(0, 0, 63))
    fan.wash(ellipse(0, 0, 59), IVORY, "#ecdcb8", None)
    # The city that her glance topples.
    tower = fan.at(2, 36, 1, -17)
    for tier in range(3):
        storey = tower.at(0, -tier * 24, 1 - tier * 0.19)
        storey.flat("-19 0!, -19 -18!, 19 -18!, 19 0!", RED)
        storey.flat("-5 0!, -5 -11!, 5 -11!, 5 0!", IVORY)
        storey.flat("-36 -22!, -22 -23, -13 -31!, 13 -31!, 22 -23, 36 -22!, 24 -15, -24 -15", "#2c4c54")
    fan.strokes("-42 34, -16 42, 12 37, 40 34", width=7, colour="#4c9480")
    faces.hand(fan.at(0, 82, 0.85), POWDER)


def consort(brush: InkBrush) -> None:
    """She offers a cup that should not be drunk."""
    collar = brush.wash("150 372!, 140 300!, 190 318, 260 300, 332 268!, 312 366!", "#a01c2c", "#500c20")
    brush.edge(collar.buffer(-4), GOLD, 2.5)
    brush.wash("204 290!, 202 350!, 226 410!, 268 340!, 262 260!", "#dcbca8", POWDER, SKIN_LINE)
    robe = "198 342!, 140 362, 96 392, 56 520!, 400 520!, 376 392, 330 354, 270 328!, 222 392!"
    brocade(brush, brush.wash(robe, "#843484", "#401848"), spiral(0, 0, 10, 2), 34, GOLD)
    for turn in (62, -62, 32, -32, 0):
        lappet = brush.at(228, 362, 1, turn)
        plate = shape_of("-16 30!, -30 66, -16 88, 0 104!, 16 88, 30 66, 16 30!")
        lappet.gild(plate)
        lappet.wash(plate.buffer(-4), "#28848c", ink=None)
        lappet.flat(spiral(0, 68, 14, 2.2), PALE_GOLD)
    brush.wash(band("198 342, 204 376, 224 398!, 256 372, 272 330", 15), RED)
    brush.gild(ellipse(224, 400, 11))
    brush.gild(ellipse(224, 400, 6), JADE)
    _consort_head(brush.at(230, 244, 1, 5))
    _poisoned_cup(brush.at(84, 372))


def _consort_head(head: InkBrush) -> None:
    for turn in (-66, 66, -44, 44, -22, 22, 0):
        feather = head.at(8, -52, 1, turn)
        plume = shape_of("0 -20!, -17 -80, -15 -112, 0 -142!, 15 -112, 17 -80")
        feather.gild(plume)
        feather.wash(plume.buffer(-3), "#38a8ac", "#143c68", None)
        feather.gild(ellipse(0, -104, 7.5, 11))
        feather.flat(ellipse(0, -103, 4, 6.5), RED)
    faces.hair(head, "-58 6, -72 -40, -44 -88, 14 -98, 68 -78, 90 -26, 82 24, 56 44, 20 20")
    shape = "-38 -62, -50 -30, -50 -6, -53 16, -43 46, -29 76, -17 86, 6 76, 38 50, 55 16, 58 -30, 30 -68"
    faces.face(head, shape, "#f8f0e8", 0.12)
    faces.ear(head.at(55, 14, 0.85), POWDER)
    faces.hair(
        head, "-54 -16!, -56 -62, -10 -88, 56 -68, 72 -20, 66 2, 52 0, 45 22!, 42 -24, 20 -52, -20 -44!, -42 -50"
    )
    faces.combed(head, "24 -54, 46 -26, 56 -4, 80 8", "30 -62, 50 -62, 70 -52, 84 -30", 9)
    crown = "-62 -50!, -64 -88!, -42 -80, -18 -116!, 10 -88, 42 -104!, 54 -78, 82 -74!, 74 -42!, 30 -64, -20 -60"
    head.gild(crown)
    for x, y, radius in ((-18, -82, 10), (-48, -67, 5), (14, -75, 5), (40, -78, 7), (64, -61, 5)):
        head.gild(ellipse(x, y, radius, radius * 1.2), RED if radius > 5 else JADE)
    for x, beads in ((-72, 9), (80, 11), (92, 9)):
        for bead in range(beads):
            head.gild(ellipse(x + bead * 0.8, -52 + bead * 9.5, 4), IVORY if bead < beads - 1 else RED)
    faces.eyes(head, Eyes(6, 17, 4, "-17 -9, 4 -23, 14 -28!, 29 -27", 4, pupil=4.2, shadow="#c81848"))
    faces.lines(head, "-25 -10, -26 6, -33 26, -37 35, -29 39, -22 39", "-20 38, -15 36, -16 32", "-3 48, 1 51, 0 56")
    faces.lips(head.at(-22, 57, 1, wide=1.2), "#8c1028", 5)
    head.flat(star(-20, -29, 8, 4, 0.3), RED)
    head.flat(ellipse(8, 56, 1.6), INK)


def _poisoned_cup(cup: InkBrush) -> None:
    fume = "#9ce8a4"
    cup.tint(ellipse(0, -60, 24, 56), fume, 0.3, 12)
    cup.strokes("0 -20, -16 -52, 8 -84, -8 -120", "10 -22, 22 -46, 14 -66", width=10, colour=fume, alpha=0.85)
    skull = cup.at(-8, -138, 1.15, -8)
    skull.flat("-15 -4, -9 -17, 9 -17, 15 -4, 11 6, 7 15!, -7 15!, -11 6", fume, 0.92)
    for hollow in (ellipse(-6, -2, 4), ellipse(6, -2, 4), placed(star(0, 0, 2.6, 3), 0, 6)):
        skull.flat(hollow, "#30284c")
    cup.gild("-36 -24!, 36 -24!, 26 2, 6 16!, 5 56!, 22 66!, -22 66!, -5 56!, -6 16!, -26 2")
    cup.wash(ellipse(0, -24, 33, 6), "#58c878")
    cup.gild(ellipse(0, -3, 6), RED)
    faces.hand(cup.at(0, 38, 0.85), POWDER)
    cup.wash("10 66!, 38 46!, 80 76, 100 130!, 14 130!", "#843484")
    cup.gild(band("10 68, 38 47", 8))
