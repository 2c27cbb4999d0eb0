"""What the games have in common in reading their options."""

from collections.abc import Sequence

from tabletop.core.errors import BadOption, LoadError
from tabletop.core.game import Options, Setup
from tabletop.core.i18n import _, ngettext


def refuse_unknown(game: str, options: Options, known: Sequence[str]) -> None:
    for key in options:
        if key not in known:
            message = ngettext(
                '{game} has no option "{key}". Its only option is: {known}.',
                '{game} has no option "{key}". Its options are: {known}.',
                len(known),
            )
            raise BadOption(message.format(game=game, key=key, known=", ".join(known)))


def refuse_other_seats(setup: Setup, players: int) -> None:
    """A save gives the number of seats twice, and `players` is what its options say."""
    if players != setup.players:
        raise LoadError(_("setup.players: does not match setup.options"))


def numbered_roles(players: int) -> list[str]:
    return [_("Player {n}").format(n=seat + 1) for seat in range(players)]
