import pygame
import pytest

from tabletop.table.private_screens import HoldButton
from tabletop.ui import pictures
from tabletop.ui.input.controller_devices import BUTTONS
from tabletop.ui.scene.camera import Camera
from tabletop.ui.scene.pieces import Piece
from tabletop.ui.scene.scene import Scene
from tabletop.ui.screen import Confirmation, Screen
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Paragraph
from tabletop.ui.widgets.layout import Anchored, Box, Column, Row
from tabletop.ui.widgets.scroll import Scroll
from tests.controllers import Controller
from tests.player import words_in
from tests.ui.screens import Showing, is_up_to_date

SMALL = 960, 540


class Buttons(Screen):
    def __init__(self):
        super().__init__()
        self.done, self.secret, self.ticks = [], [], 0

    def build(self):
        rows = [Row([self.button("One", shortcut="space"), self.button("Two")]), self.button("Three")]
        hold = HoldButton("Peek", lambda: self.done.append("lifted"), lambda: self.done.append("covered"))
        return Anchored(Column([*rows, hold, self.button("Leave", shortcut="escape")]))

    def button(self, text, **options):
        return Button(text, lambda: self.done.append(text), tooltip=f"About {text}", **options)

    def tick(self, seconds):
        self.ticks += 1
        return False

    def on_seat_button(self, seat, button):
        self.secret.append((seat, button))
        return True


@pytest.fixture
def sofa(sit):
    screen = Buttons()
    player = sit(screen, size=SMALL)
    return player, Controller(player), screen


@pytest.fixture
def board(sit):
    reports = []
    scene = Scene(
        Camera((0, 0, 400, 225)),
        pictures.opaque((400, 225)),
        on_click=lambda spot: reports.append(("click", spot)),
        on_right_click=lambda spot: reports.append(("right", spot)),
        on_drop=lambda spot: reports.append(("drop", spot)),
    )
    scene.show([Piece("pawn", pictures.opaque((20, 20)), (100, 100), (20, 20), draggable=True)])
    player = sit(Showing(lambda: scene), size=SMALL)
    return player, Controller(player), reports


def focused(player):
    return words_in(player.window.top.find(player.window.top.focus))[0]


def test_the_stick_points_and_a_clicks(sofa):
    player, controller, screen = sofa
    controller.click("Two")
    assert screen.done == ["Two"]
    assert is_up_to_date(player.window)


def test_a_slight_tilt_is_slow_and_a_button_slows_the_pointer(sofa):
    player, controller, _screen = sofa

    def stride(start, tilt):
        controller.point_at(start)
        controller.tilt("left", tilt, 0)
        before = player.window.pointer[0]
        player.wait(0.04)
        return player.window.pointer[0] - before

    three = player.control("Three").rect
    assert 0 < stride((100, 50), 0.5) < stride((100, 50), 1) / 5
    assert stride((three.left + 4, three.centery), 1) < stride((100, 50), 1) / 2


def test_the_pad_moves_the_focus_and_shows_tooltips(sofa):
    player, controller, screen = sofa
    controller.press("a")
    assert (focused(player), screen.done) == ("One", [])
    controller.press("dpright", "a", "dpdown", "a")
    assert screen.done == ["Two", "Three"]
    player.wait(0.6)
    assert player.sees("About Three")
    controller.hold("dpdown")
    player.wait(0.6)
    assert focused(player) == "Leave"
    assert is_up_to_date(player.window)


def test_the_stick_goes_on_from_the_focus_and_the_pad_from_the_pointer(sofa):
    player, controller, _screen = sofa
    controller.press("dpdown", "dpright")
    controller.tilt("left", -0.4, 0)
    controller.tilt("left", 0, 0)
    assert player.control("Two").hovered
    assert player.window.top.focus is None
    controller.press("dpleft")
    assert focused(player) == "One"


def test_b_goes_back_and_y_goes_on(sofa):
    _player, controller, screen = sofa
    controller.press("b", "y")
    assert screen.done == ["Leave", "One"]


def test_a_question_is_not_confirmed_in_passing(sofa):
    player, controller, screen = sofa
    controller.press("a")
    player.window.open(Confirmation("Delete it?", "For good.", "Delete", lambda: screen.done.append("deleted")))
    player.window.step()
    assert focused(player) == "Cancel"
    controller.press("y", "start")
    assert not screen.done
    controller.press("a")
    assert screen.done == ["deleted"]


def test_a_button_can_be_held_and_unplugging_lets_it_go(sofa):
    player, controller, screen = sofa
    controller.press("a", "dpdown", "dpdown")
    controller.hold("a")
    assert screen.done == ["lifted"]
    controller.unplug()
    assert screen.done == ["lifted", "covered"]
    assert player.sees("disconnected")


def test_unplugging_neither_clicks_nor_leaves_the_pointer_running(sofa):
    player, controller, screen = sofa
    controller.point_at(player.control("Three").rect.center)
    controller.hold("a")
    controller.tilt("left", 0.3, 0)
    controller.unplug()
    player.settle()
    assert not screen.done
    controller.plug_in()
    assert player.sees("A controller is connected.")
    controller.click("Three")
    assert screen.done == ["Three"]


def test_the_legend_comes_once_at_the_first_use(sit):
    player = sit(Buttons(), size=SMALL)
    controller = Controller(player, quietly=False)
    assert not player.sees("The red button")
    controller.press("dpdown")
    assert player.sees("The red button")
    player.wait(10)
    controller.press("dpdown")
    assert not player.sees("The red button")


def test_no_controller_is_looked_for_before_the_first_frame(sit):
    player = sit(Buttons(), size=SMALL)
    assert not player.window.controllers.devices.is_started
    player.window.step()
    assert player.window.controllers.devices.is_started


def test_a_trembling_stick_does_not_wake_the_screen(sofa):
    player, controller, screen = sofa
    player.wait(3)
    before = screen.ticks
    for tremor in range(40):
        controller.tilt("left", 0.15 - tremor / 400, tremor / 400)
    assert screen.ticks - before <= 1
    controller.tilt("left", 1, 0)
    assert player.window.pointer


@pytest.mark.parametrize("way", ["pad", "stick", "mouse"])
def test_a_secret_press_shows_nothing(sofa, way):
    player, controller, screen = sofa
    {"pad": lambda: controller.press("a"), "stick": lambda: controller.click("Two"), "mouse": lambda: None}[way]()
    own = Controller(player, seat=1)
    player.wait(1)
    before, screen.done = player.pixels(), []
    buttons = [*(name for name in BUTTONS if name != "guide"), "lefttrigger", "righttrigger"]
    for button in buttons:
        own.hold(button)
        player.wait(0.5)
        assert player.pixels() == before
        own.let_go(button)
    assert player.pixels() == before
    assert screen.secret == [(1, button) for button in buttons]
    assert not screen.done


def test_a_piece_is_dragged_and_x_right_clicks(board):
    player, controller, reports = board
    controller.drag(player.pixel_of((100, 100)), player.pixel_of((300, 150)))
    controller.press("x")
    (dropped, spot), (clicked, _spot) = reports
    assert (dropped, spot.held, clicked) == ("drop", "pawn", "right")
    assert spot.at == pytest.approx((300, 150), abs=1)


def test_a_click_on_the_move_is_no_drag(board):
    _player, controller, reports = board
    controller.tilt("left", 1, 0)
    controller.hold("a")
    controller.let_go("a")
    assert [kind for kind, _spot in reports] == ["click"]


def test_triggers_zoom_and_the_right_stick_pans_and_fits(board):
    player, controller, _reports = board
    camera = player.scene.camera
    controller.hold("righttrigger")
    player.wait(0.5)
    controller.let_go("righttrigger")
    player.settle()
    zoom, middle = camera.zoom, camera.centre.x
    assert zoom > 1.3
    controller.tilt("right", 1, 0)
    player.wait(0.2)
    controller.tilt("right", 0, 0)
    assert camera.centre.x > middle
    controller.press("lefttrigger")
    player.settle()
    assert camera.zoom < zoom
    controller.press("rightstick")
    player.settle()
    assert camera.zoom == 1


def test_the_right_stick_scrolls_without_pointing(sit):
    text = "\n".join(f"Line {number}." for number in range(40))
    player = sit(Showing(lambda: Anchored(Box(Scroll(Paragraph(text)), 300, 200, exact=True), (0, 0))), size=SMALL)
    assert not player.sees("Line 39.")
    Controller(player).tilt("right", 0, 1)
    player.wait(1.5)
    assert player.sees("Line 39.")


def test_buttons_that_it_does_not_know_are_ignored(sofa):
    player, _controller, screen = sofa
    player.send(pygame.CONTROLLERBUTTONDOWN, instance_id=99, button=20)
    player.send(pygame.CONTROLLERBUTTONUP, instance_id=99, button=0)
    player.send(pygame.CONTROLLERDEVICEREMOVED, instance_id=98)
    player.send(pygame.CONTROLLERDEVICEADDED, device_index=7)
    assert not screen.done
    assert not player.sees("controller")
