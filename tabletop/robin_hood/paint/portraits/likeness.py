"""Paints a person: the bust for the book, or the head alone for a scene."""

import math
from dataclasses import dataclass, replace

from PIL import Image

from tabletop.paint.shapes import Point
from tabletop.robin_hood.paint.portraits import body, face
from tabletop.robin_hood.paint.portraits.brush import Brush
from tabletop.robin_hood.paint.portraits.person import Mood, Person
from tabletop.robin_hood.paint.portraits.sheet import Sheet
from tabletop.robin_hood.paint.portraits.wardrobe.hair import BARE_HEADED

SIZE = (512, 600)
HEAD_HEIGHT = 242
"""From the crown to the chin, in the face's frame."""
PIVOT = (0, 90)
"""Where the head turns on the neck, in the face's frame."""


@dataclass(frozen=True)
class Head:
    picture: Image.Image
    neck: Point
    """The pixel of the picture, just inside the jaw, to put on the top of a figure's neck."""


def bust(person: Person, mood: Mood) -> Image.Image:
    if person.queasy and mood == "worried":
        person = replace(person, face=replace(person.face, skin="#ccd4a0", ruddy=0))
    sheet = Sheet(*SIZE)
    sunk = min(16.0, max(-10.0, (1 - person.stature) * 90))
    frame = Brush(sheet).at(256, 540, 1.1 * person.nearness, flip=person.faces_left)
    trunk = frame.at(-14, sunk - 103)
    body.trunk(trunk, person)
    stoop = (1 - person.face.long) * 105 + max(0, person.face.plump) * 8
    _head(trunk.at(4, (-45 if person.face.soft else -51) + stoop), person, mood)
    if person.holds:
        body.holding(frame.at(154 / person.nearness, -14, 0.92 / person.nearness), person, person.holds)
    return sheet.finish(1)


def head(person: Person, mood: Mood, height: float, faces_left: bool = False, turn: float = 0) -> Head:
    """A head with its hair and headgear, `height` pixels from crown to chin. `turn` bows it, in degrees."""
    # Fine lines need pixels, so a small head is painted larger and shrunk.
    shrink = math.ceil(200 / height)
    scale = height * shrink / HEAD_HEIGHT
    side = round(720 * scale / shrink) * shrink
    sheet = Sheet(side, side)
    neck = Brush(sheet).at(side / 2, side * 0.56, scale, flip=faces_left).at(0, 0, turn=turn)
    _head(neck.at(0, (1 - person.face.long) * PIVOT[1]), person, mood)
    picture = sheet.finish(scale).reduce(shrink)
    left, top, right, bottom = picture.getbbox() or (0, 0, *picture.size)
    return Head(picture.crop((left, top, right, bottom)), (side / 2 / shrink - left, side * 0.56 / shrink - top))


def _head(neck: Brush, person: Person, mood: Mood) -> None:
    features = person.face
    look = face.expression(features, mood)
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
