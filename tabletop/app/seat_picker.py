"""Choosing whether a person or the computer takes a seat."""

from collections.abc import Callable

from tabletop.core.i18n import _, pgettext
from tabletop.core.seating import BotLevel
from tabletop.ui.widgets.controls import PickOne
from tabletop.ui.widgets.layout import Box, Flow
from tabletop.ui.widgets.widget import Widget

COMPUTER: BotLevel = "normal"


def level_titles() -> dict[BotLevel, str]:
    return {
        "easy": pgettext("the computer’s level", "Easy"),
        "normal": pgettext("the computer’s level", "Normal"),
        "hard": pgettext("the computer’s level", "Hard"),
    }


def person_or_computer(bot: BotLevel | None, on_pick: Callable[[BotLevel | None], object]) -> Widget:
    kinds = [(False, _("Person")), (True, _("Computer"))]
    who = PickOne(kinds, bot is not None, lambda computer: on_pick((bot or COMPUTER) if computer else None))
    levels: list[tuple[BotLevel | None, str]] = list(level_titles().items())
    # It keeps its width without the levels, so that nothing shifts under the pointer.
    return Box(Flow([who, PickOne(levels, bot, on_pick) if bot else None], 18), 620, growth=0.2)
