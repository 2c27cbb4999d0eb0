"""What the fixed values of a key are called."""

from tabletop.core.i18n import _, pgettext
from tabletop.robin_hood.editing.schema_keys import Key

Value = str | int


def value_words(key: Key) -> dict[Value, str]:
    """In the order in which to offer them."""
    match key.name:
        case "outlaw" | "playing" | "required" | "abilities":
            return {
                "robin": _("Robin Hood"),
                "marian": _("Maid Marian"),
                "john": _("Little John"),
                "will": _("Will Scarlet"),
            }
        case "discs":
            return {
                "grey": _("The grey disc"),
                "white": _("The white disc"),
                "red": _("The red disc"),
                "violet": _("The violet disc"),
            }
        case "after" | "each":
            return _milestones()
    return _others().get(key.name, {})


def _milestones() -> dict[Value, str]:
    return {
        "turn": _("An outlaw’s turn begins"),
        "move": _("An outlaw moves"),
        "ran": _("An outlaw runs"),
        "exposed": _("A move ends in the open"),
        "saved-strength": _("An outlaw saves strength"),
        "fight-won": _("A fight is won"),
        "fight-lost": _("A fight is lost"),
        "grey": _("The grey disc is drawn"),
        "white": _("The white disc is drawn"),
        "red": _("The red disc is drawn"),
        "violet": _("The violet disc is drawn"),
        "round": _("A new round begins"),
        "capture": _("An outlaw is captured"),
        "guy-hit": _("Guy reaches an outlaw"),
        "sheriff-rode": _("The Sheriff rides"),
    }


def _others() -> dict[str, dict[Value, str]]:
    return {
        "season": {"spring": _("Spring"), "summer": _("Summer"), "autumn": _("Autumn"), "winter": _("Winter")},
        "hour": {"day": _("Day"), "dusk": _("Dusk"), "night": _("Night")},
        "variant": {1: _("Variant I"), 2: _("Variant II")},
        "mood": {"calm": _("Calm"), "glad": _("Glad"), "worried": _("Worried"), "cross": pgettext("mood", "Cross")},
        "plus": {"add": _("Is read as well"), "replace": _("Is read instead")},
        "end": {"victory": _("Victory"), "defeat": _("Defeat")},
        "task": {"explore": _("Explore"), "overpower": _("Overpower"), "reach": _("Get there")},
        "enemy": {
            "guard": _("Guard"),
            "northman": _("Northman"),
            "noble": _("Noble"),
            "carriage": _("Carriage"),
            "special": _("Special enemy"),
        },
        "crop": {"wheat": _("Wheat"), "cabbages": _("Cabbages"), "sheep": _("Sheep")},
        "walls": {"timber": _("Timber"), "stone": _("Stone"), "logs": _("Logs")},
        "roof": {"thatch": _("Thatch"), "tile": _("Clay tiles"), "slate": _("Slate")},
        "emblem": {"": _("Nothing"), "flag": _("A pennant"), "banner": _("A banner"), "cross": _("A cross")},
        "leaves": {
            "green": pgettext("of leaves", "Green"),
            "dark": pgettext("of leaves", "Dark"),
            "golden": _("Golden"),
            "autumn": _("Russet"),
            "apple": _("With apples"),
        },
    }
