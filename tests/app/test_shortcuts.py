import re

import pygame
import pytest

from tabletop.app.key_list import KeyList
from tabletop.core.languages import catalogues
from tabletop.games import GAMES
from tabletop.ui.input import key_labels, keyboard
from tests import pseudo_language
from tests.every_size import check_at_every_size

MODIFIERS = {"Ctrl": pygame.KMOD_LCTRL, "Cmd": pygame.KMOD_LGUI, "Shift": pygame.KMOD_LSHIFT, "Alt": pygame.KMOD_LALT}
FUNCTION_KEYS = ["f1", "f2", "f3", "f4", "f5", "shift+f5", "f6", "f11"]


def as_labelled(label):
    *held, key = label.split("+")
    code = pygame.key.key_code({"Enter": "return"}.get(key, key.lower()))
    return {"key": code, "mod": sum(MODIFIERS[modifier] for modifier in held)}


@pytest.mark.parametrize("is_mac", [False, True])
def test_each_label_presses_its_key_and_one_needs_no_function_key(sit, monkeypatch, is_mac):
    sit(size=(320, 180))
    monkeypatch.setattr(keyboard, "IS_MAC", is_mac)
    for name in [*FUNCTION_KEYS, "ctrl+z"]:
        ways = key_labels.labels(name).split(", ")
        assert {keyboard.key_of(pygame.Event(pygame.KEYDOWN, as_labelled(way))) for way in ways} == {name}
        assert ways[-1].startswith("Cmd+" if is_mac else ("Ctrl+", "Alt+"))
    assert keyboard.key_of(pygame.Event(pygame.KEYDOWN, as_labelled("Cmd+Shift+Z"))) == "ctrl+y"


def test_no_text_names_a_pcs_key_by_itself():
    texts = (str(entry.id) for entry in pseudo_language.all_templates()[catalogues.PROGRAM])
    named = {text for text in texts if re.search(r"Ctrl|\bF\d", text)}
    assert named == {"Ctrl+{key}", "Ctrl+click"}


def test_a_mac_lists_its_own_keys(seated, monkeypatch):
    monkeypatch.setattr(keyboard, "IS_MAC", True)
    player = seated("person", "person", game=GAMES["keikoku"], size=(1280, 720))
    assert player.control("Rules").tip() == "Shortcut: Cmd+R"
    player.send(pygame.KEYDOWN, **as_labelled("Cmd+K"))
    assert isinstance(player.window.top, KeyList)
    assert {"Cmd+Z", "Cmd+T", "Cmd+Enter", "Cmd+scroll", "Ctrl+click"} <= set(player.texts())
    check_at_every_size(player, "keys-on-a-mac")
    player.press("escape")
    player.app.open_settings()
    assert player.controls("Full screen (Cmd+Enter)")
    pseudo_language.typed.update({"English", "Deutsch"})
    check_at_every_size(player, "settings-on-a-mac")
