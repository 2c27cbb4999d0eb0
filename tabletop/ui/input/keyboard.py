"""What a key is called and what is printed on it, on any keyboard layout.

A key has a *place*, named for what a US keyboard has there, and a *name*, which follows the layout. On a French
keyboard the key at the place "q" has the name "a". Shortcuts go by name, and keys pressed under a hand go by place.
"""

import sys
import unicodedata
from collections.abc import Collection, Mapping
from functools import cache
from string import ascii_lowercase, digits

import pygame

Layout = Mapping[str, str]
"""For each place, the character that its key types without Shift."""

IS_MAC = sys.platform == "darwin"
FUNCTION_LETTERS = {"f1": "r", "f2": "t", "f3": "k", "f4": "l", "f5": "g", "f6": "j"}
"""With Ctrl or Command, the letter stands in for the function key. A Mac's menus have taken H, M, Q and W."""
_FUNCTION_KEYS = {letter: key for key, letter in FUNCTION_LETTERS.items()}
ARROWS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}
"""The direction of each arrow key, as (right, down)."""
PLACES = {
    **dict(enumerate(ascii_lowercase + "1234567890", pygame.KSCAN_A)),
    **dict(enumerate("-=[]\\#;'`,./", pygame.KSCAN_MINUS)),
}
"""The place of each scancode."""
_SIGN_PLACES = {"+": "=", "-": "-", ",": ",", ".": "."}
"""Where a sign is found on a layout that has no key for it."""
_SHIFTED_SIGNS = {(";", ";"): "+", (",", ";"): "."}
"""By place and character: the Japanese plus and the French full stop. SDL does not say what Shift would type."""
_SAME_KEYS = {"enter": "return", "=": "+"} | {f"[{key}]": key for key in digits + "+-,."}
_ALPHABETS = range(0x21, 0x2100)


class KeyPress(str):
    """The name of a key that was just pressed, which also knows its place."""

    place = ""


def key_of(event: pygame.Event) -> KeyPress:
    """A key's name, such as "a", "shift+tab" or "ctrl+z". Command counts as Ctrl; single characters drop Shift.

    What stands in for a function key has that key's name.
    """
    place, shift = PLACES.get(getattr(event, "scancode", 0), ""), bool(event.mod & pygame.KMOD_SHIFT)
    name = pygame.key.name(event.key) or pygame.key.name(event.key, use_compat=False).lower()
    if place and len(name) <= 1:
        name = _name(place, {**layout(), place: name}, shift)
    name = _SAME_KEYS.get(name, name)
    if name.isdigit() or not place:  # such as the keypad, which is the same everywhere
        place = name
    if shift and len(name) > 1:
        name = f"shift+{name}"
    # Windows types AltGr's characters with Ctrl and Alt together.
    if event.mod & pygame.KMOD_GUI or (event.mod & pygame.KMOD_CTRL and not event.mod & pygame.KMOD_ALT):
        name, place = _with_ctrl(name, shift), ""
    elif name == "return" and event.mod & pygame.KMOD_LALT and not IS_MAC:
        name, place = "f11", ""
    key = KeyPress(name)
    key.place = place
    return key


def _with_ctrl(name: str, shift: bool) -> str:
    if name in _FUNCTION_KEYS:
        return "shift+" * shift + _FUNCTION_KEYS[name]
    if name == "return" and IS_MAC:
        return "f11"
    return "ctrl+y" if name == "z" and shift else f"ctrl+{name}"  # a Mac's way to redo


def place_of(key: str) -> str:
    """Where the key of that name lies. It is empty for a shortcut with Ctrl, and for the repeats of a held key."""
    if isinstance(key, KeyPress):
        return key.place
    # A key that prints the very sign comes before one that stands in for it.
    places = sorted(layout(), key=lambda place: key not in _signs_on(place, layout()[place]))
    return next((place for place in places if _name(place, layout()) == key), "")


def clear_of(places: Collection[str], letter: str) -> str:
    """The shortcut for a letter. If the layout has it among these secret places, it moves to its US place."""
    return _name(letter, layout()) if place_of(letter) in places else letter


def label(name: str) -> str:
    """What to call a shortcut on the screen."""
    place = place_of(name)
    if not place or name.isdigit() or name in _signs_on(place, layout()[place]):
        return name.upper()
    return label_at(place)


def label_at(place: str) -> str:
    """What the layout prints on the key at a place."""
    character = layout()[place] or place
    if character.upper().lower() == character:  # unlike ß, whose capital is SS
        character = character.upper()
    # Without a left-to-right mark, a row of Hebrew or Arabic keys would be shown backwards.
    return character + "\u200e" * (unicodedata.bidirectional(character) in ("R", "AL"))


def is_minus(key: str) -> bool:
    """A French PC has its minus on the 6, which SDL reports as the digit."""
    return key == "-" or (key == "6" and layout()["-"] == ")" and "-" not in layout().values())


@cache
def layout() -> Layout:
    """The system's current keyboard layout. The window clears this cache when it changes."""
    typed = _characters_by_scancode()
    # Before there is a window, SDL knows no keys.
    return {place: typed.get(scancode, "") if typed else place for scancode, place in PLACES.items()}


def _characters_by_scancode() -> dict[int, str]:
    # pygame cannot ask what a scancode types. But this wrapper is indexed by keycode, and looks up the key's scancode.
    scancodes = pygame.key.ScancodeWrapper(range(512))  # type: ignore[arg-type]
    return {scancode: chr(code) for code in _ALPHABETS if (scancode := scancodes[code])}


def _name(place: str, keys: Layout, shift: bool = False) -> str:
    character, typed = keys[place], set(keys.values())
    if place in digits:  # the French row types digits only with Shift
        return place
    if place in ascii_lowercase and place not in typed:
        is_latin = len(typed.intersection(ascii_lowercase)) > len(ascii_lowercase) / 2
        if not (is_latin and character.isascii() and character):
            return place
    signs = {_SAME_KEYS.get(one, one) for at, one in keys.items() if at not in digits}
    if (sign := _SHIFTED_SIGNS.get((place, character))) and (shift or sign == "." or sign not in signs):
        return sign
    if character in ("=", *_SIGN_PLACES, *ascii_lowercase):
        return _SAME_KEYS.get(character, character)
    for sign, home in _SIGN_PLACES.items():
        # Russian has letters at the places of the comma and the full stop, which are to stay a pair.
        if place == home and (sign not in signs or (sign in ",." and character.isalpha())):
            return sign
    return character


def _signs_on(place: str, character: str) -> tuple[str | None, ...]:
    return _SAME_KEYS.get(character, character), _SHIFTED_SIGNS.get((place, character))
