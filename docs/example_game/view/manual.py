"""The rules as the app shows them."""

from collections.abc import Sequence

from tabletop.core.i18n import _


def pages() -> Sequence[tuple[str, str]]:
    rules = _(
        "Everyone has a box of numbered tiles. On your turn, roll two dice and shut open tiles that add up to the "
        "roll. If you cannot, or have none left, you are out.\n\n"
        "When all are out, whoever has shut the highest total wins."
    )
    return [(_("Shut the Box"), rules)]
