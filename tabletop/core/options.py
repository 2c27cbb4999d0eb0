"""What the games have in common in reading their options."""

from collections.abc import Sequence
from typing import Any

from tabletop.core.errors import BadOption, LoadError
from tabletop.core.game import Option, Options, Setup
from tabletop.core.i18n import _, listed, ngettext


def refuse_unknown(game: str, options: Options, known: Sequence[str]) -> None:
    for key in options:
        if key not in known:
            message = ngettext(
                '{game} has no option "{key}". Its only option is: {known}.',
                '{game} has no option "{key}". Its options are: {known}.',
                len(known),
            )
            raise BadOption(message.format(game=game, key=key, known=listed(known, "plain")))


def refuse_other_seats(setup: Setup, players: int) -> None:
    """A save gives the number of seats twice, and `players` is what its options say."""
    if players != setup.players:
        raise LoadError(_("setup.players: does not match setup.options"))


def fitted(stored: Options, offer: Sequence[Option], seats: int = 0) -> dict[str, Any]:
    """A value for each option: the stored one as far as it is still on offer, or else the default.

    A list by seat has an entry for each pick, or for each of `seats` if those are more.
    """
    return {option.key: _fitted(stored.get(option.key), option, seats) for option in offer}


def _fitted(stored: Any, option: Option, seats: int) -> Any:
    if option.choose in ("one", "a seat"):
        return option.pick_of(stored).value
    listed = stored if isinstance(stored, list | tuple) else []
    if option.choose == "any":
        return [pick.value for pick in option.picks if pick.value in listed]
    values: list[Any] = []
    for seat in range(max(seats, len(option.picks))):
        free = [pick.value for pick in (option.default, *option.picks) if pick.may_repeat or pick.value not in values]
        wishes = [value for value in free if value in listed[seat : seat + 1]]
        values += (wishes or free)[:1]
    return values


def passed_on(options: Options, offer: Sequence[Option], players: int) -> Options:
    """The options for a rematch: whatever one seat had goes to the next."""
    held = fitted(options, [option for option in offer if option.choose == "a seat"])
    return {**options, **{key: (seat + 1) % players for key, seat in held.items()}}


def numbered_roles(players: int) -> list[str]:
    return [_("Player {n}").format(n=seat + 1) for seat in range(players)]
