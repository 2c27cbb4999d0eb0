import pygame
import pytest

from tabletop.core import i18n
from tabletop.ui.on_screen_keyboard import PAGES, OnScreenKeyboard
from tabletop.ui.screen import Screen
from tabletop.ui.widgets.layout import Anchored
from tabletop.ui.widgets.text_field import TextField
from tests import pseudo_language
from tests.controllers import Controller
from tests.every_size import check_at_every_size
from tests.ui.screens import is_up_to_date


class Naming(Screen):
    name = ""

    def build(self):
        return Anchored(TextField(self.name, self.rename, "Name", longest=8, key="name"))

    def rename(self, name):
        self.name = name
        self.refresh()


@pytest.fixture
def naming(sit):
    screen = Naming()
    return sit(screen, size=(1280, 720)), screen


def test_a_name_with_accents_is_typed_by_controller(naming):
    player, screen = naming
    controller = Controller(player)
    controller.click_on(screen.find("name"))
    controller.click("Z")
    controller.click("o")
    controller.press("rightshoulder")
    controller.click("ë")
    controller.press("y")
    controller.click("Ø")
    controller.click("ß")
    controller.press("x", "leftshoulder")
    controller.click("É")
    assert is_up_to_date(player.window)
    controller.press("start")
    assert (screen.name, player.window.top, screen.focus) == ("Zoë ØÉ", screen, None)


def test_the_pad_alone_will_do_and_the_field_keeps_its_limit(naming):
    player, screen = naming
    controller = Controller(player)
    controller.press("dpdown", "a", "a", "dpright", "dpright", "dpright", "dpright", *["a"] * 9)
    assert screen.name == "Tooooooo"
    assert player.sees("room for only 8 letters")
    controller.press("b")
    assert (player.window.top, screen.focus) == (screen, "name")


def test_a_touch_pad_opens_it_and_the_mouse_does_not(naming):
    player, screen = naming
    player.click_on(screen.find("name"))
    assert player.window.top is screen
    pointer = player.window.input.virtual_pointer
    pointer.press(pygame.BUTTON_LEFT)
    pointer.release(pygame.BUTTON_LEFT)
    player.window.step()
    assert isinstance(player.window.top, OnScreenKeyboard)


def test_every_page_fits(naming):
    player, screen = naming
    controller = Controller(player)
    controller.click_on(screen.find("name"))
    pseudo_language.typed.update(["abc", "Name"])
    for page in range(len(PAGES)):
        check_at_every_size(player, f"keyboard-{page}")
        controller.press("rightshoulder")


@pytest.mark.parametrize(("language", "keys", "name"), [("de", "Öäüß", "Öäüß"), ("ja", ["め", "シフト", "イ"], "めイ")])
def test_the_first_page_has_the_letters_of_the_language(naming, language, keys, name):
    player, screen = naming
    i18n.set_language(language)
    controller = Controller(player)
    controller.click_on(screen.find("name"))
    for key in keys:
        controller.click(key)
    assert screen.name == name
