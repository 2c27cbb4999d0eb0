"""Reading the notation of a game whose actions can hold a secret."""

import re

from tabletop.core.errors import MalformedAction
from tabletop.core.i18n import _


def is_number(word: str) -> bool:
    """Stricter than `int`, which also takes signs, underscores and the digits of other scripts."""
    return bool(re.fullmatch("[0-9]{1,3}", word))


def not_an_action(examples: str) -> MalformedAction:
    """The error for bad notation. It leaves out the text, since a mistyped card or bid is a secret."""
    return MalformedAction(_("That is not an action. Actions look like these: {forms}.").format(forms=examples))
