"""The words that a new passage holds until its author writes some, since a passage may not be empty."""

from tabletop.core.i18n import _


def of_a_passage() -> str:
    return "…"


def at_a_tile(is_beaten: bool) -> str:
    return _("What happens when the outlaws win here?") if is_beaten else _("What do the outlaws find here?")


def is_one(text: str) -> bool:
    return text in (of_a_passage(), at_a_tile(True), at_a_tile(False))
