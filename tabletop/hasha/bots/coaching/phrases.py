"""The coach's words for moves and lists of cards, and its choice of a sentence by how a duel ends."""

from collections.abc import Sequence

from tabletop.core.i18n import _, listed
from tabletop.hasha.rules.actions import Action, Call, Card, Chip, Intervene, Reveal, Stake
from tabletop.hasha.rules.duel import marched
from tabletop.hasha.rules.names import side_name
from tabletop.hasha.rules.player_view import CAPITAL, Duel, Pair


def move(action: Action) -> str:
    match action:
        case Stake(red, blue):
            return _("Stake {red} on Red and {blue} on Blue").format(red=red, blue=blue)
        case Call(red, blue):
            return _("Call {red} for Red and {blue} for Blue").format(red=red, blue=blue)
        case Chip(number):
            return _("Stake the {chip}").format(chip=number)
        case Card(number):
            return _("Set the {card}").format(card=number)
        case Intervene(side):
            return _("Replace {side}’s card").format(side=side_name(side))
        case Reveal():
            return _("Show the cards")


def one_of(numbers: Sequence[object]) -> str:
    """Such as "2, 3 or 5"."""
    return listed(numbers, "or")


def by_ending(armies: Pair, duel: Duel, drawn: str, marches: str, takes: str, **places: object) -> str:
    """The one of three sentences that fits. It may also name the duel's {winner}, and the {point} reached."""
    if duel.winner is None:
        return drawn.format(**places)
    point = marched(armies, duel)[duel.winner]
    return (takes if point >= CAPITAL else marches).format(winner=side_name(duel.winner), point=point, **places)


def put_in(held: Pair, replaced: int | None) -> dict[str, object]:
    """The {owner} and the number of the {held} card, for a sentence about a replacement."""
    return {} if replaced is None else {"owner": side_name(replaced), "held": held[replaced]}
