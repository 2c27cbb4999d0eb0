import pytest

import tabletop
from tabletop.app.in_game.controller_seats import ControllerSeatsDialog
from tabletop.core.seating import Seat, Seating
from tests.controllers import Controller
from tests.every_size import check_at_every_size
from tests.player import AWKWARD_NAMES

MEI, JUN, REN, COMPUTER = Seat("Mei"), Seat("Jun"), Seat("Ren"), Seat(bot="easy")


def sit_down(player, *seats, game="scythe"):
    match = tabletop.new_game(game, seed=1, players=len(seats))
    match.seating = Seating(seats)
    player.app.sit_down(match, None)
    player.settle()
    for text in filter(player.controls, ("Skip all", "Begin")):  # past the objectives
        player.click(text)


def is_asked(player):
    return isinstance(player.window.top, ControllerSeatsDialog)


@pytest.fixture
def seated(launch):
    """Mei and Jun have each taken their seat."""
    player = launch(size=(1280, 720))
    sit_down(player, MEI, JUN)
    meis, juns = Controller(player), Controller(player)
    assert not is_asked(player)
    meis.press("dpdown")
    assert is_asked(player)
    meis.press("a")
    juns.press("a")
    juns.press("a")
    assert player.window.top is player.app.host.table
    assert player.window.controller_seats == {meis.id: 0, juns.id: 1}
    return player, meis, juns


def test_a_seat_can_be_freed_or_taken_over_from_the_menu(seated, monkeypatch):
    player, meis, juns = seated
    told = []
    monkeypatch.setattr(player.app.host.table, "on_device_change", lambda: told.append(True))
    meis.press("start")
    meis.click("Controllers")
    meis.click("Jun")
    assert player.window.controller_seats == {meis.id: 1}
    meis.click("Jun")
    assert player.window.controller_seats == {}
    player.click("Mei")
    assert player.sees("Press A on the controller")
    juns.press("b")
    player.settle()
    assert len(told) >= 2 and not is_asked(player)


def test_a_controller_comes_back_to_its_seat(seated):
    player, meis, juns = seated
    juns.unplug()
    assert not player.app.host.has_controller(1)
    juns.plug_in()
    assert player.window.controller_seats == {meis.id: 0, juns.id: 1}
    assert player.sees("back at its seat")


def test_two_alike_are_not_guessed_at(seated):
    player, meis, juns = seated
    meis.unplug()
    juns.unplug()
    juns.plug_in()
    meis.plug_in()
    assert player.window.controller_seats == {}
    juns.press("dpdown")
    assert is_asked(player)


def test_a_controller_follows_its_owner_and_nobody_else(seated):
    player, meis, juns = seated
    juns.unplug()
    sit_down(player, COMPUTER, REN, MEI)
    juns.plug_in()
    assert player.window.controller_seats == {meis.id: 2}
    sit_down(player, Seat(), Seat())
    assert player.window.controller_seats == {}


def test_a_seat_that_the_computer_takes_over_loses_its_controller(seated):
    player, meis, _juns = seated
    player.app.host.session.hand_over(1, "easy")
    player.window.step()
    assert player.window.controller_seats == {meis.id: 0}


def test_a_shared_controller_is_asked_once_and_one_person_never(launch):
    player = launch(size=(1280, 720))
    sit_down(player, MEI, COMPUTER)
    controller = Controller(player)
    controller.press("dpdown")
    assert not is_asked(player)
    sit_down(player, MEI, JUN)
    assert is_asked(player)
    controller.press("b", "dpdown")
    assert not is_asked(player) and player.window.controller_seats == {}


def test_the_dialog_the_legend_and_the_list_of_buttons_fit(launch):
    player = launch(size=(1280, 720))
    sit_down(player, *map(Seat, AWKWARD_NAMES))
    controller, other = Controller(player, quietly=False), Controller(player, quietly=False)
    controller.press("dpdown", "a")
    assert player.sees("Whose controller is whose?") and player.sees("All the buttons")
    check_at_every_size(player, "controller-legend")
    player.wait(10)
    check_at_every_size(player, "controller-seats")
    controller.press("b")
    other.press("back")
    assert player.sees("Zoom out and in")
    check_at_every_size(player, "controller-buttons")
