"""Paints a person: the bust for the book, or the head alone for a scene."""

from dataclasses import replace

from PIL import Image

from tabletop.robin_hood.paint.portraits import body, face
from tabletop.robin_hood.paint.portraits.brush import Brush
from tabletop.robin_hood.paint.portraits.person import Mood, Person
from tabletop.robin_hood.paint.portraits.sheet import Sheet
from tabletop.robin_hood.paint.portraits.wardrobe.hair import BARE_HEADED

SIZE = (512, 600)
PIVOT = (0, 90)
"""Where the head turns on the neck, in the face's frame."""


def bust(person: Person, mood: Mood) -> Image.Image:
    if person.queasy and mood == "worried":
        person = replace(person, face=replace(person.face, skin="#ccd4a0", ruddy=0))
    sheet = Sheet(*SIZE)
    sunk = min(16.0, max(-10.0, (1 - person.stature) * 90))
    frame = Brush(sheet).at(256, 540, 1.1 * person.nearness, flip=person.faces_left)
    trunk = frame.at(-14, sunk - 103)
    body.trunk(trunk, person)
    stoop = (1 - person.face.long) * 105 + max(0, person.face.plump) * 8
    paint_head(trunk.at(4, (-45 if person.face.soft else -51) + stoop), person, face.expression(person.face, mood))
    if person.holds:
        body.holding(frame.at(154 / person.nearness, -14, 0.92 / person.nearness), person, person.holds)
    return sheet.finish(1)


def paint_head(neck: Brush, person: Person, look: face.Expression) -> None:
    """With its hair and headgear, in a frame whose 0,0 is the top of the neck."""
    features = person.face
    brush = face.shaped(neck.at(0, 0, turn=person.tilt + look.tilt).at(-PIVOT[0], -PIVOT[1]), features)
    on_skin = face.skin(brush, features, look, hatted=person.hair not in BARE_HEADED and bool(person.headgear))
    if not person.ears_hidden:
        face.ear(brush, features)
    face.eyes(brush, features, look)
    for draw, colour in person.marks:
        draw(on_skin, colour)
    if person.beard:
        person.beard(brush.at(0, look.gape * 0.2), person.hair_colour)
    face.mouth(brush, features, look)
    if person.moustache:
        person.moustache(face.on_lip(brush, features, look), person.hair_colour)
    face.nose(brush, features)
    if person.hair:
        person.hair(brush, person.hair_colour)
    face.brows(brush, features, look, person.hair_colour)
    for draw, colour in person.headgear:
        draw(brush, colour)
