"""The events are those that SDL 2's drivers make of each system's wheels and trackpads."""

import math

import pygame
import pytest

from tabletop.ui import pictures
from tabletop.ui.input import keyboard
from tabletop.ui.scene.camera import Camera
from tabletop.ui.scene.scene import Scene
from tabletop.ui.screen import Screen
from tabletop.ui.widgets.labels import Paragraph
from tabletop.ui.widgets.scroll import Scroll

MIDDLE = 480, 270


class Showing(Screen):
    def __init__(self, widget):
        super().__init__()
        self.widget = widget

    def build(self):
        return self.widget


@pytest.fixture
def player(sit):
    player = sit(Showing(Scene(Camera((0, 0, 400, 225)), pictures.opaque((400, 225)))), size=(960, 540))
    player.scene.camera.zoom_about(MIDDLE, 2)
    player.move(MIDDLE)
    return player


def wheel(up, right=0):
    return pygame.Event(pygame.MOUSEWHEEL, x=int(right), y=int(up), precise_x=right, precise_y=up)


def fingers(apart):
    return pygame.Event(pygame.MULTIGESTURE, x=0.5, y=0.5, pinched=apart, rotated=0, num_fingers=2)


def holding(key, mod, *events):
    return [pygame.Event(pygame.KEYDOWN, key=key, mod=mod), *events, pygame.Event(pygame.KEYUP, key=key, mod=0)]


def outcome(player, events, in_one_frame=False):
    """The notches zoomed, and whether the board has moved from under the pointer."""
    camera = player.scene.camera
    zoom, spot = camera.zoom, camera.to_world(MIDDLE)
    for event in events:
        pygame.event.post(event)
        if not in_one_frame:
            player.window.step()
    player.settle()
    player.wait(0.4)
    notches = math.log(camera.zoom / zoom, 1.2)
    return round(notches, 2), math.dist(spot, camera.to_world(MIDDLE)) > 1


def in_120ths(*amounts):
    return [wheel(amount / 120) for amount in amounts]


ON_A_PC = {
    "a notch": (in_120ths(120), (1, False)),
    "one step of a fine wheel": (in_120ths(30), (0.25, False)),
    "a fine wheel that speeds up": (in_120ths(-15, -15, -30, -60), (-1, False)),
    "a slide": (in_120ths(3, 17, 30, 120, 120, 60, 8), (0, True)),
    "a slide that starts like a fine wheel": (in_120ths(15, 30, 41, 120), (0, True)),
    "a slide on X11 that starts sideways": ([wheel(0, 1), wheel(1), wheel(1)], (0, True)),
}
ON_A_MAC = {
    "a wheel": ([wheel(1), wheel(2)], (3, False)),
    "a slide": ([wheel(0.1), wheel(0.25, -0.1), wheel(1), wheel(3), wheel(0.5)], (0, True)),
    "a slide that starts with a whole number": ([wheel(1), wheel(2.3)], (0, True)),
    "Command and a slide": (holding(pygame.K_LGUI, pygame.KMOD_LGUI, wheel(0.5), wheel(1), wheel(1.5)), (1, False)),
    "a pinch": ([fingers(0.015)] * 4, (1.35, False)),
    "a slide whose fingers part": ([fingers(0.01), wheel(2.5), *[fingers(0.015), wheel(0.5)] * 4], (0, True)),
    "pointing beside a resting thumb": (
        [fingers(0.015), pygame.Event(pygame.MOUSEMOTION, pos=MIDDLE)] * 4,
        (0, False),
    ),
}


@pytest.mark.parametrize(("events", "expected"), ON_A_PC.values(), ids=ON_A_PC)
def test_on_a_pc(player, events, expected):
    assert outcome(player, events) == expected


@pytest.mark.parametrize(("events", "expected"), ON_A_MAC.values(), ids=ON_A_MAC)
def test_on_a_mac(player, monkeypatch, events, expected):
    monkeypatch.setattr(keyboard, "IS_MAC", True)
    assert outcome(player, events) == expected


def test_a_pinch_on_windows_zooms_though_its_ctrl_is_up_by_the_end_of_the_frame(player):
    pinch = holding(pygame.K_LCTRL, pygame.KMOD_LCTRL, *in_120ths(23, 37))
    assert outcome(player, pinch, in_one_frame=True) == (0.5, False)
    assert outcome(player, in_120ths(23, 37)) == (0, True)


def test_after_a_slide_a_wheel_still_zooms_and_a_slide_may_start_with_a_whole_notch(player):
    assert outcome(player, in_120ths(7, 50)) == (0, True)
    assert outcome(player, in_120ths(-120, -97)) == (0, True)
    assert outcome(player, in_120ths(120)) == (1, False)


@pytest.mark.parametrize(("amounts", "pixels"), [([30] * 8, 54), ([1] * 21, 4)])
def test_small_steps_add_up_in_a_list(sit, amounts, pixels):
    text = Paragraph("Line\n\n" * 60)
    player = sit(Showing(Scroll(text)), size=(960, 540))
    player.move(MIDDLE)
    for event in in_120ths(*(-amount for amount in amounts)):
        pygame.event.post(event)
    player.settle()
    assert text.rect.top == -pixels
