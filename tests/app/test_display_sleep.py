import pygame
import pytest

from tabletop.ui.desktop.display_sleep import GRACE
from tests.controllers import Controller
from tests.phones import guests
from tests.toy import RACE


def may_sleep_later(player):
    player.window.step()
    player.window.clock.sleep(GRACE + 1)
    player.window.step()
    return pygame.display.get_allow_screensaver()


def test_the_launcher_may_sleep_but_not_while_a_controller_is_used(launch):
    player = launch([RACE])
    assert pygame.display.get_allow_screensaver()
    controller = Controller(player)
    controller.press("dpdown")
    assert not pygame.display.get_allow_screensaver() and may_sleep_later(player)
    controller.unplug()


@pytest.mark.parametrize("way", ["controller", "narrator"])
def test_a_table_stays_awake_for_those_who_touch_no_key_but_its_menu_does_not(seated, way):
    player = seated("person", "person")
    assert may_sleep_later(player)
    controller = Controller(player, seat=0) if way == "controller" else player.app.change_settings(narrator=True)
    assert not may_sleep_later(player)
    player.press("escape")
    assert may_sleep_later(player)
    if controller:
        controller.unplug()


def test_a_table_stays_awake_while_a_phone_is_there(seated):
    player = seated("person", "person")
    house = player.app.phones.turn_on()
    assert may_sleep_later(player)
    phone = guests.Phone.join(player)
    assert not may_sleep_later(player)
    phone.sleep()
    guests.until(player, lambda: not house.room.joined)
    assert may_sleep_later(player)
