"""What is said about one key."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Words:
    label: str
    help: str = ""
    unset: str = ""
    """What it means to leave the key out."""
    parts: tuple[str, ...] = ()
    """What each number of a pair or triple is; or, for a condition, its yes and its no."""


Groups = dict[str, dict[str, Words]]
"""Keys under the headings of a menu."""
