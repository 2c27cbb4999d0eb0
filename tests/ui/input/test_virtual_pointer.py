import pygame
import pytest

from tabletop.ui import pictures
from tabletop.ui.scene.camera import Camera
from tabletop.ui.scene.scene import Scene
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.layout import Anchored
from tests.ui.screens import Showing, is_up_to_date

SMALL = 960, 540


@pytest.fixture
def at_a_button(sit):
    clicks = []
    button = Showing(lambda: Anchored(Button("Go", lambda: clicks.append("go"), shortcut="return")))
    player = sit(button, size=SMALL)
    return player, player.window.input.virtual_pointer, clicks


def test_it_starts_in_the_middle_and_clicks_from_the_chore(at_a_button):
    player, pointer, clicks = at_a_button

    def chore():
        player.window.chore = None
        pointer.move_by(0, 0)
        pointer.press(pygame.BUTTON_LEFT)
        pointer.release(pygame.BUTTON_LEFT)
        assert not clicks

    player.window.chore = chore
    player.wait(0.05)
    assert clicks == ["go"]
    assert player.window.pointer == (480, 270)
    assert player.control("Go").hovered


def test_it_starts_from_the_mouse_moves_in_units_and_stays_in_the_window(at_a_button):
    player, pointer, _clicks = at_a_button
    player.move((100, 100))
    for _ in range(40):
        pointer.move_by(0.5, 1)
    player.window.step()
    assert player.window.pointer == (110, 120)
    pointer.move_by(-9999, 9999)
    pointer.move_by(20, 0)
    player.send(pygame.WINDOWLEAVE)
    assert player.window.pointer == (10, 539)


def test_it_repaints_only_itself_and_gives_way_to_the_mouse(at_a_button, monkeypatch):
    player, pointer, _clicks = at_a_button
    player.move((100, 100))
    without = player.pixels()
    damaged, damage = [], player.window.damage
    monkeypatch.setattr(player.window, "damage", lambda rect, **_: (damaged.append(rect), damage(rect)))
    for _ in range(2):
        pointer.move_by(200, 0)
        player.window.step()
    assert player.pixels() != without
    assert is_up_to_date(player.window)
    assert len(damaged) == 3
    assert all(rect.width * rect.height < 1000 for rect in damaged)
    player.move((100, 100))
    assert player.pixels() == without


def test_the_mouse_cancels_its_press(at_a_button):
    player, pointer, clicks = at_a_button
    pointer.press(pygame.BUTTON_LEFT)
    player.move((481, 271))
    pointer.release(pygame.BUTTON_LEFT)
    player.window.step()
    assert not clicks


def test_a_key_can_be_tapped_again_and_again(at_a_button):
    player, _pointer, clicks = at_a_button
    player.window.input.tap_key("return")
    player.window.input.tap_key("return")
    player.window.step()
    assert clicks == ["go", "go"]


def test_it_zooms_and_pans_a_board(sit):
    scene = Scene(Camera((0, 0, 400, 225)), pictures.opaque((400, 225)))
    player = sit(Showing(lambda: scene), size=SMALL)
    pointer = player.window.input.virtual_pointer
    for _ in range(6):
        pointer.wheel(0.5)
    player.settle()
    assert scene.camera.zoom > 1
    before = scene.camera.origin
    pointer.press(pygame.BUTTON_LEFT)
    pointer.move_by(60, 0)
    pointer.release(pygame.BUTTON_LEFT)
    player.settle()
    assert scene.camera.origin == (before[0] + 30, before[1])
    assert is_up_to_date(player.window)
