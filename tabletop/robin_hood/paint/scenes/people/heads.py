"""Heads, from the front and from behind. Each is painted once, since it costs more than all the rest of a figure."""

import functools
from dataclasses import replace
from typing import Literal

from PIL import ImageOps

from tabletop.paint.colour import Floats, lit
from tabletop.robin_hood.paint.portraits import face, likeness
from tabletop.robin_hood.paint.portraits.brush import Brush
from tabletop.robin_hood.paint.portraits.locks import locks
from tabletop.robin_hood.paint.portraits.person import Face, Person
from tabletop.robin_hood.paint.portraits.sheet import Mask
from tabletop.robin_hood.paint.portraits.wardrobe import hair, hats, hoods
from tabletop.robin_hood.paint.scenes.kit.subject import Cutout, Layer, Subject
from tabletop.robin_hood.rules.schema.board_look import Season

Look = Literal["calm", "glad", "worried", "cross", "sad", "amazed", "singing", "away"]
"""One who looks away is seen from behind."""
SCALE = 0.62
SIDE = 440
NECK = SIDE / 2, SIDE * 0.56
_COVERING = (hoods.hood, hoods.deep_hood, hoods.mail_coif, hoods.widows_veil, hats.kerchief)
_ONLY_IN_FRONT = (hoods.wimple, hats.veil, hats.daisies, hats.kerchief_spots, hats.leaves)


class _TwoLayers(Layer):
    """Keeps apart what hangs behind the shoulders."""

    def __init__(self) -> None:
        super().__init__(SIDE, SIDE)
        self.back = Layer(SIDE, SIDE)

    def lay(self, mask: Mask, paint: Floats, behind: bool = False) -> None:
        if behind:
            self.back.lay(mask, paint * 0.85, behind)
        else:
            super().lay(mask, paint)


@functools.cache
def head(person: Person, look: Look) -> tuple[Cutout, Cutout]:
    """What lies before the body and what behind it, each with its foot on the top of the neck."""
    layers = _TwoLayers()
    neck = Brush(layers).at(*NECK, SCALE).at(0, (1 - person.face.long) * likeness.PIVOT[1])
    if look == "away":
        _from_behind(neck.at(0, -likeness.PIVOT[1]), person)
    else:
        likeness.paint_head(neck, person, _expression(person.face, look))
    return Cutout(layers.picture(), NECK), Cutout(layers.back.picture(), NECK)


def _expression(features: Face, look: Look) -> face.Expression:
    """Unlike a portrait, a figure looks where it faces."""
    match look:
        case "sad":
            return replace(face.expression(features, "worried"), upper_lid=0.6, gape=0, smile=-0.7, gaze=3)
        case "amazed":
            return face.Expression(12, 7, 8, 1.3, gaze=5, smile=-0.1, gape=17, mouth=0.62)
        case "singing":
            return face.Expression(10, 2, 6, 0.25, 0.9, gaze=4, smile=0.5, gape=22, mouth=0.8, flush=0.15, tilt=-6)
        case "calm" | "away":
            return replace(face.expression(features, "calm"), gaze=5)
        case _:
            return replace(face.expression(features, look), gaze=5)


def _from_behind(brush: Brush, person: Person) -> None:
    skin, colour = person.face.skin, person.hair_colour
    brush.form("-90,-50 -60,-104 10,-118 70,-90 90,-24 96,34 78,92 30,112 -60,90", skin, "skin")
    if person.beard and person.beard is not hair.goatee:
        locks(brush, colour, "60,40 56,90 60,130; 94,44 98,90 84,136", 6, 18)
    if covering := [dye for draw, dye in person.headgear if draw in _COVERING]:
        outline = "-10,-140 62,-118 98,-50 84,40 78,120 96,170! 0,196 -110,166! -104,100 -124,0 -96,-98"
        brush.form(outline, covering[-1], folds="0,-130 -44,-20 -30,150; 60,-80 50,30 44,140; -90,20 -76,100 -80,160")
        if any(draw in (hoods.hood, hoods.deep_hood) for draw, _ in person.headgear):
            brush.form("-60,-90! -4,-80! -24,60 -50,250! -70,60", lit(covering[-1], -0.08))
    elif person.hair in (hair.tonsure, hair.bald):
        locks(brush, colour, "-98,-56 -104,0 -90,56; -20,-46 -24,10 -20,74; 76,-60 62,-20 50,30", 18, 18)
    else:
        end = 300 if person.hair is hair.flowing else 104
        guides = f"-10,-122 -92,-80 -112,10 -98,{end}; -6,-120 -24,-50 -26,30 -20,{end + 10}"
        locks(brush, colour, f"{guides}; 0,-122 70,-88 68,-10 46,{end - 30}", 24, 24, wave=5)
        if not person.ears_hidden:
            brush.form("62,0 76,-4 80,20 70,42 60,34", skin, "skin", shadow=0.3)
    for draw, dye in person.headgear:
        if draw not in _COVERING + _ONLY_IN_FRONT:
            draw(brush, dye)


def woodcut(person: Person) -> Subject:
    """The head as a poster prints it, in brown ink."""

    def paint(zoom: float, season: Season) -> Cutout:
        front, _back = head(person, "glad")
        printed = ImageOps.colorize(front.picture.convert("L"), "#40240c", "#f4e4bc", blackpoint=60, whitepoint=190)
        printed.putalpha(front.picture.getchannel("A"))
        return Cutout(printed, front.foot).resized(zoom)

    return Subject(paint, NECK[1] * 0.7)
