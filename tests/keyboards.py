"""Other countries' keyboards, as SDL reports them: what each key types without Shift, row by row."""

from functools import cache

import pygame

from tabletop.ui.input import keyboard

_PLACES = "1234567890-=" + "qwertyuiop[]" + "asdfghjkl;'" + "zxcvbnm,./"
SCANCODES = {place: scancode for scancode, place in keyboard.PLACES.items()}
LAYOUTS = {
    "us": _PLACES,
    "french": "1234567890)=" + "azertyuiop^$" + "qsdfghjklmù" + "wxcvbn,;:!",
    "french mac": "1234567890)-" + "azertyuiop^$" + "qsdfghjklmù" + "wxcvbn,;:=",
    # Older versions of SDL leave the number row as it is printed.
    "french, old SDL": "&é\"'(-è_çà)=" + "azertyuiop^$" + "qsdfghjklmù" + "wxcvbn,;:!",
    "german": "1234567890ß´" + "qwertzuiopü+" + "asdfghjklöä" + "yxcvbnm,.-",
    "swiss": "1234567890'^" + "qwertzuiopü¨" + "asdfghjklöä" + "yxcvbnm,.-",
    "russian": "1234567890-=" + "йцукенгшщзхъ" + "фывапролджэ" + "ячсмитьбю.",
    "hebrew": "1234567890-=" + "/'קראטוןםפ][" + "שדגכעיחלךף," + "זסבהנמצתץ.",
    "japanese": "1234567890-^" + "qwertyuiop@[" + "asdfghjkl;:" + "zxcvbnm,./",
    "dvorak": "1234567890[]" + "',.pyfgcrl/=" + "aoeuidhtns-" + ";qjkxbmwvz",
}


class Keyboard:
    """Plugs a layout into a player's window, and strikes keys by their places."""

    def __init__(self, player, monkeypatch, layout):
        self.player, self.monkeypatch = player, monkeypatch
        monkeypatch.setattr(keyboard, "layout", cache(keyboard.layout.__wrapped__))  # or it would outlast the test
        self.switch_to(layout)

    def switch_to(self, layout):
        self.types = dict(zip(_PLACES, LAYOUTS[layout], strict=True))
        by_scancode = {SCANCODES[place]: character for place, character in self.types.items()}
        self.monkeypatch.setattr(keyboard, "_characters_by_scancode", lambda: by_scancode)
        self.player.send(pygame.KEYMAPCHANGED)

    def event(self, place, mod=0):
        return {"key": ord(self.types[place]), "scancode": SCANCODES[place], "mod": mod}

    def down(self, place, mod=0):
        self.player.send(pygame.KEYDOWN, **self.event(place, mod))

    def up(self, place, mod=0):
        self.player.send(pygame.KEYUP, **self.event(place, mod))

    def strike(self, places, mod=0):
        for place in places:
            self.down(place, mod)
            self.up(place, mod)
