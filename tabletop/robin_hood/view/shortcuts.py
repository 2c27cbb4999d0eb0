"""Buttons that tell of their keys: a number stands on the button, and any other key in its tooltip."""

from collections.abc import Callable
from typing import Any

from tabletop.core.i18n import _
from tabletop.ui.input import keyboard
from tabletop.ui.widgets.controls import Button


def keyed(words: str, on_click: Callable[[], object], key: str, **looks: Any) -> Button:
    if key.isdigit():
        return Button(words, on_click, shortcut=key, mark=key, **looks)
    if key:
        name = {"space": _("Space"), "escape": _("Esc")}.get(key) or keyboard.label(key)
        looks.setdefault("tooltip", _("Shortcut: {key}").format(key=name))
    return Button(words, on_click, shortcut=key, **looks)


def number_key(number: int) -> str:
    """The shortcut of the choice with this number. Those after the ninth have none, and are reached by Tab."""
    return str(number) if number < 10 else ""
