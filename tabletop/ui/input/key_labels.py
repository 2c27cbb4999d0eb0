"""What to call a shortcut such as "ctrl+z" or "f3" on this system."""

from tabletop.core.i18n import _, pgettext
from tabletop.ui.input import keyboard


def label(name: str) -> str:
    """The handiest way to press it. A Mac keeps the function keys for itself."""
    return _spelt(_other_way(name) or name if keyboard.IS_MAC else name)


def labels(*names: str) -> str:
    """Every way to press these, for a tooltip or a list of keys."""
    ways = (way for name in names for way in (label(name), _spelt(_other_way(name) or name)))
    return ", ".join(dict.fromkeys(ways))


def tooltip(name: str) -> str:
    return _("Shortcut: {key}").format(key=labels(name))


def with_ctrl(words: str) -> str:
    return (_("Cmd+{key}") if keyboard.IS_MAC else _("Ctrl+{key}")).format(key=words)


def _other_way(name: str) -> str | None:
    shift, plus, key = name.rpartition("+")
    if key == "f11":
        return "ctrl+return" if keyboard.IS_MAC else "alt+return"
    return f"ctrl+{shift}{plus}{keyboard.FUNCTION_LETTERS[key]}" if key in keyboard.FUNCTION_LETTERS else None


def _spelt(name: str) -> str:
    modifier, _plus, key = name.partition("+")
    match modifier:
        case "ctrl":
            return with_ctrl(_spelt(key))
        case "shift":
            return _("Shift+{key}").format(key=_spelt(key))
        case "alt":
            return _("Alt+{key}").format(key=_spelt(key))
        case "return":
            return pgettext("key", "Enter")
        case "delete":
            return pgettext("key", "Delete")
    return keyboard.label(name) if len(name) == 1 else name.upper()
