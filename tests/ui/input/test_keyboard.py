"""Keys on other layouts, keys held together, and when the input method is on."""

from string import ascii_lowercase

import pygame
import pytest

from tabletop.ui.input import keyboard
from tabletop.ui.screen import Notice
from tabletop.ui.widgets.labels import Label
from tabletop.ui.widgets.layout import Anchored, Part
from tabletop.ui.widgets.text_field import TextField
from tests.keyboards import LAYOUTS, Keyboard
from tests.ui.screens import Showing

SHIFT, CTRL = pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL


@pytest.fixture
def plug(sit, monkeypatch):
    """`plug(layout)` gives a keyboard, and the list of the keys that its screen is offered."""

    def plug(layout, build=lambda: Label("")):
        screen, offered = Showing(build), []
        screen.on_key = offered.append
        return Keyboard(sit(screen), monkeypatch, layout), offered

    return plug


def test_the_layout_is_read_from_sdl(sit):
    sit()
    typed = keyboard._characters_by_scancode()
    assert (typed[pygame.KSCAN_Q], typed[pygame.KSCAN_SEMICOLON], typed[pygame.KSCAN_0]) == ("q", ";", "0")


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_shortcut_has_a_key_and_the_number_row_gives_digits(plug, layout):
    keys, offered = plug(layout)
    keys.strike(keys.types)
    assert offered[:10] == list("1234567890") and set(offered) >= {*ascii_lowercase, *"+-,."}
    assert [keyboard.place_of(key) for key in offered] == list(keys.types)


@pytest.mark.parametrize(
    ("layout", "places", "labels"),
    [
        ("us", "z=-,.", "Z+-,."),
        ("french", "w=-m,", "Z+),."),
        ("french mac", "w/=m,", "Z+-,."),
        ("german", "y]/,.", "Z+-,."),
        ("swiss", "y=/,.", "Z^-,."),
        ("russian", "z=-,/", "Я+-Б."),
        ("japanese", "z;-,.", "Z+-,."),
    ],
)
def test_undo_zoom_and_review_are_where_their_labels_say(plug, layout, places, labels):
    keys, offered = plug(layout)
    keys.strike(places[0], CTRL)
    keys.strike(places[1:])
    assert offered == ["ctrl+z", *"+-,."]
    assert "".join(map(keyboard.label, "z+-,.")) == labels


@pytest.mark.parametrize(
    ("layout", "place", "sign"), [("french", "=", "+"), ("french", ",", "."), ("japanese", ";", "+")]
)
def test_a_sign_may_be_typed_with_its_shift(plug, layout, place, sign):
    keys, offered = plug(layout)
    keys.strike(place, SHIFT)
    assert offered == [sign]


def test_the_minus_on_the_french_six_zooms_out_only_there(plug):
    keys, _offered = plug("french")
    assert keyboard.is_minus("6")
    keys.switch_to("french mac")
    assert not keyboard.is_minus("6")


@pytest.mark.parametrize(
    ("code", "scancode", "mod", "name", "place"),
    [
        (ord("a"), pygame.KSCAN_Q, 0, "a", "q"),
        (ord(","), pygame.KSCAN_M, 0, ",", "m"),
        (ord("я"), pygame.KSCAN_Z, CTRL, "ctrl+z", ""),
        (ord("м"), pygame.KSCAN_V, pygame.KMOD_LGUI, "ctrl+v", ""),
        (ord("é"), pygame.KSCAN_2, 0, "2", "2"),
        (ord("0"), pygame.KSCAN_GRAVE, 0, "0", "0"),  # Hungarian
        (pygame.K_KP_3, pygame.KSCAN_KP_3, 0, "3", "3"),
        (ord("e"), pygame.KSCAN_E, pygame.KMOD_CAPS | SHIFT, "e", "e"),
        (ord("e"), pygame.KSCAN_E, CTRL | pygame.KMOD_RALT, "e", "e"),  # AltGr
        (pygame.K_UNKNOWN, pygame.KSCAN_Y, 0, "y", "y"),  # a dead key
    ],
)
def test_an_event_alone_gives_its_name_and_place(sit, code, scancode, mod, name, place):
    sit()
    key = keyboard.key_of(pygame.Event(pygame.KEYDOWN, key=code, scancode=scancode, mod=mod))
    assert (key, key.place) == (name, place)


def test_a_change_of_layout_relabels_even_a_kept_part(plug):
    keys, _offered = plug("us", lambda: Part(lambda: Label(keyboard.label_at("q")), None, key="part"))
    keys.switch_to("russian")
    assert keys.player.texts() == ["Й"]


def test_keys_held_together_count_once_each(plug):
    keys, offered = plug("us")
    for step, place in [(keys.down, "3"), (keys.down, "w"), (keys.up, "3"), (keys.down, "w"), (keys.down, "e")]:
        step(place)
    keys.down("w")
    keys.player.wait(1)
    keys.switch_to("french")
    keys.down("w")
    assert offered == ["3", "w", "e"]
    keys.up("w")
    keys.down("w")
    assert offered == ["3", "w", "e", "z"]


def test_a_held_zoom_key_repeats_until_it_is_up_and_never_as_a_secret_key(plug):
    keys, offered = plug("us")
    keys.down("3")
    keys.down("-")
    keys.up("3")
    keys.player.wait(0.3)
    assert offered == ["3", "-"]
    keys.player.wait(2)
    assert len(offered) > 40 and {(key, key.place) for key in offered[2:]} == {("-", "")}
    keys.up("-")
    offered.clear()
    keys.player.wait(1)
    assert offered == [] and pygame.key.get_repeat() == (0, 0)


def test_keys_that_were_down_when_the_window_lost_the_keyboard_are_up(plug):
    keys, offered = plug("us")
    keys.down("w")
    keys.down("-")
    keys.player.send(pygame.WINDOWFOCUSLOST)
    keys.player.wait(1)
    keys.down("w")
    assert offered == ["w", "-", "w"]


def test_the_input_method_is_on_only_while_a_field_has_the_keys(plug, monkeypatch):
    switched, shown = [], [TextField("", print, key="name")]
    player = plug("us", lambda: Anchored(shown[-1]))[0].player
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: switched.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: switched.append("off"))
    player.send(pygame.WINDOWFOCUSGAINED)
    assert switched == ["off"]
    player.press("tab")
    assert switched[-1] == "on"
    player.window.open(Notice("A dialog", ""))
    player.window.step()
    assert switched[-1] == "off"
    player.press("escape")
    assert switched[-1] == "on"
    shown.append(Label("The field is gone"))
    player.window.top.refresh()
    player.window.step()
    assert switched[-1] == "off"


def test_a_field_pastes_on_a_russian_keyboard_but_not_for_altgr(plug, monkeypatch):
    typed = []
    keys, _offered = plug("russian", lambda: Anchored(TextField("", typed.append, key="name")))
    monkeypatch.setattr(pygame.scrap, "get_text", lambda: "Маша")
    keys.player.press("tab")
    keys.strike("v", CTRL | pygame.KMOD_RALT)
    keys.strike("v", CTRL)
    assert typed == ["Маша"]
