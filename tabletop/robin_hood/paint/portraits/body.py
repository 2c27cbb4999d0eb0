"""The neck, shoulders and hand of a bust that faces right. 0,0 is at the root of the neck."""

from tabletop.paint.colour import mix
from tabletop.paint.shapes import ellipse
from tabletop.robin_hood.paint.portraits.brush import Brush
from tabletop.robin_hood.paint.portraits.person import Person, Worn
from tabletop.robin_hood.paint.portraits.strokes import together


def trunk(brush: Brush, person: Person) -> None:
    wide, sleeves = brush.stretched(person.build), person.sleeves or person.tunic
    skin = person.face.skin
    wide.form("120,22! 160,48 184,110 196,260! 100,260!", sleeves, folds="160,84 170,130 168,200")
    chest = "-52,-22! -96,6 -144,30! -160,260! 160,260! 160,130 140,36! 96,8 50,-16!"
    wide.form(
        chest,
        person.tunic,
        folds="-70,80 -56,140 -60,220; 110,90 106,150 116,220; 20,110 28,160 22,220; -110,60 -90,110 -92,170",
    )
    arm = "-138,25! -174,56 -196,120 -210,260! -112,260! -112,150 -118,80"
    wide.form(
        arm,
        sleeves,
        folds="-124,120 -150,140 -186,142; -120,150 -144,180 -176,196; -150,56 -170,84 -180,116",
        shadow=0.5,
    )
    thin = wide.stretched(0.96 if person.face.soft else 1)
    neck = thin.form(
        "-60,-110! -54,-50 -60,-14! -36,22 14,42 46,22 54,-12! 46,-44 52,-100!", skin, "skin", shadow=0, ink=0.8
    )
    shade = mix(skin, "#80403c", 0.6)
    neck.glaze("-70,-70 60,-70 56,-14 20,2 -30,-12", shade, 0.35, 7)
    neck.line("-46,-56 -20,-6 8,26; 42,-30 34,4 22,26", 7, shade, 0.15 if person.face.soft else 0.4, 2.5)
    neck.line("-40,10 -16,22 6,28; 26,28 38,20 50,14", 2, shade, 0.5)
    thin.form("-60,-20! -34,20 14,38 44,20 53,-16! 63,-9! 54,27 14,51 -42,29 -71,-11!", person.tunic, shadow=0.4)
    for draw, colour in person.over:
        draw(wide, colour)


def holding(brush: Brush, person: Person, held: Worn) -> None:
    """A fist round something upright. The thing is drawn with its grip at 0,0."""
    skin = person.gloves or person.face.skin
    hand = brush.at(0, 0, 0.84 if person.face.soft else 0.98, turn=4)
    line = mix(skin, "#40181c", 0.68)
    hand.form("4,-30 30,-32 46,-10 48,24 56,70! 12,80! 6,44 -8,20", skin, "skin", ink=0.9)
    hand.form(
        "-4,54! 28,46 58,38! 70,80 66,150! -40,150! -22,90",
        person.sleeves or person.tunic,
        folds="-8,68 28,60 60,52; 14,74 4,100 -6,140; 46,70 46,96 40,130",
    )
    draw, colour = held
    draw(brush.at(0, 0, turn=4), colour)
    hand.form("24,-26 8,-44 -12,-47 -25,-38 -22,-28 -6,-30 6,-18", skin, "skin", ink=0.9, shadow=0.4)
    tips = "-22,-24 -29,-15 -24,-7! -31,2 -25,11! -29,20 -22,28! -23,36 -14,43"
    fingers = hand.form(f"10,-31 -8,-29 {tips} 8,43 32,38 46,18 45,-10 32,-29", skin, "skin", ink=0.9, shadow=0.5)
    gaps = "-26,-7 -4,-11 20,-10; -27,11 -4,8 22,8; -23,28 -2,25 20,25"
    fingers.line(gaps, 8, line, 0.3, 2)
    fingers.line(gaps, 2.2, line, 0.9)
    fingers.line("-2,-25 -4,-20 -3,-15; -3,-6 -5,-1 -4,4; -2,12 -4,17 -3,21", 1.4, line, 0.4)
    fingers.glaze(together(ellipse(28 - abs(y) * 0.1, y, 6, 4) for y in (-19, -1, 16, 31)), "#fff0d8", 0.3, 2)
    fingers.glaze(ellipse(-20, 8, 9, 32), "#d8503e", 0 if person.gloves else 0.22, 5)
