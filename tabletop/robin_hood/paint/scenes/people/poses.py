"""How a figure that faces right holds its limbs, in the portraits' units: a head is 242 high and a man 1220."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

from tabletop.paint.shapes import Point
from tabletop.robin_hood.paint.portraits.brush import Brush

Hand = Literal["fist", "open", "point"]
Held = Callable[[Brush], object]
"""Draws a thing upright, gripped at 0,0."""


@dataclass(frozen=True)
class Leg:
    knee: Point
    ankle: Point
    toe_down: float = 0
    """In degrees."""


@dataclass(frozen=True)
class Legs:
    """0,0 is on the ground beneath the hips, or on the seat for one whose feet hang."""

    hips: float
    near: Leg
    far: Leg | None
    lean: float = 0
    is_seated: bool = False


STAND = Legs(568, Leg((-46, -305), (-84, -48), 8), Leg((100, -322), (104, -62)), -2)
WALK = Legs(556, Leg((-62, -300), (-200, -98), 34), Leg((130, -320), (180, -66), -12), 4)
STEP = Legs(556, Leg((62, -304), (124, -54), -12), Leg((-10, -310), (-160, -112), 36), 4)
RUN = Legs(520, Leg((176, -352), (170, -58), -4), Leg((-100, -310), (-340, -300), 96), 15)
LUNGE = Legs(505, Leg((-160, -280), (-290, -48), 8), Leg((226, -330), (230, -62)), 6)
CURTSY = Legs(440, Leg((20, -230), (-130, -54), 14), Leg((130, -260), (130, -60)), 14)
KNEEL = Legs(320, Leg((-10, -50), (-250, -84), 104), Leg((264, -330), (230, -60)), 10, True)
CROUCH = Legs(235, Leg((176, -300), (30, -48), 8), Leg((262, -315), (150, -62)), 20, True)
SIT = Legs(310, Leg((170, -300), (140, -48)), Leg((262, -326), (266, -64), -6), 3, True)
SPRAWL = Legs(80, Leg((190, -236), (330, -48), -8), Leg((280, -130), (500, -70), -55), 0, True)
PERCH = Legs(50, Leg((160, 10), (120, 270), 30), Leg((250, -10), (286, 240), 18), 0, True)
RIDE = Legs(40, Leg((130, 180), (80, 430), -8), None, 0, True)
SWING = Legs(570, Leg((110, -380), (-90, -220), 70), Leg((210, -420), (120, -170), 45), -6)


@dataclass(frozen=True)
class Arm:
    """The elbow and then the wrist, from the shoulder: as the nearer arm, and as the farther."""

    near: tuple[float, float, float, float]
    far: tuple[float, float, float, float]
    hand: Hand = "fist"
    held: Held | None = None
    turn: float = 0
    """Of what is held, clockwise in degrees."""
    target: Point | None = None
    """A pixel of the painting, to which the hand reaches instead."""

    def holding(self, held: Held, turn: float = 0) -> "Arm":
        return replace(self, held=held, turn=turn, hand="fist")


DOWN = Arm((-36, 185, -14, 350), (30, 185, 58, 345))
HIP = Arm((-128, 140, -24, 240), (128, 140, 30, 236))
HOLD = Arm((-10, 185, 130, 200), (56, 175, 176, 110))
CHEST = Arm((-24, 185, 86, 116), (48, 182, -40, 140))
LAP = Arm((0, 185, 130, 280), (46, 180, 116, 290))
OFFER = Arm((50, 178, 206, 190), (84, 162, 240, 150), "open")
POINT = Arm((170, 50, 335, 10), (172, 14, 330, -44), "point")
RAISE = Arm((-130, -110, -150, -280), (140, -104, 176, -270), "open")
CHEER = replace(RAISE, hand="fist")
SHRUG = Arm((-70, 168, -200, 100), (74, 166, 200, 84), "open")
CHIN = Arm((40, 176, 128, 10), (40, 170, -30, 20))
BROW = Arm((-130, -60, -10, -190), (150, -40, 70, -180), "open")
BACK = Arm((-120, 140, -150, 290), (-40, 180, -70, 330))
FORTH = Arm((20, 185, 150, 270), (70, 170, 200, 230))
STRUM = Arm((-24, 185, 70, 215), (48, 182, -40, 230))
PUMP = Arm((-160, 80, -90, 220), (110, 140, 230, 30))


def reach(x: float, y: float, hand: Hand = "fist") -> Arm:
    return replace(HOLD, hand=hand, target=(x, y))
