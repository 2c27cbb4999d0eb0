"""The parts of the coach's sentences: moves, lists of cards, and how a duel ends."""

from collections.abc import Sequence

from tabletop.core.i18n import _
from tabletop.hasha.rules.actions import Action, Call, Card, Chip, Intervene, Reveal, Stake
from tabletop.hasha.rules.duel import marched
from tabletop.hasha.rules.log import SIDE_NAMES
from tabletop.hasha.rules.player_view import CAPITAL, Duel, Pair


def move(action: Action) -> str:
    match action:
        case Stake(red, blue):
            return _("stake {red} on Red and {blue} on Blue").format(red=red, blue=blue)
        case Call(red, blue):
            return _("call {red} for Red and {blue} for Blue").format(red=red, blue=blue)
        case Chip(number):
            return _("stake the {chip}").format(chip=number)
        case Card(number):
            return _("set the {card}").format(card=number)
        case Intervene(side):
            return _("replace {side}’s card").format(side=SIDE_NAMES[side])
        case Reveal():
            return _("show the cards")


def one_of(numbers: Sequence[object]) -> str:
    """Such as "2, 3 or 5"."""
    return _joined(numbers, _("{first} or {last}"))


def all_of(numbers: Sequence[object]) -> str:
    return _joined(numbers, _("{first} and {last}"))


def deciding(held: Pair, replaced: int | None) -> str:
    """The Hegemon's decision, as it follows "with"."""
    if replaced is None:
        return _("the cards shown as they are")
    return _("{side}’s {card} put in").format(side=SIDE_NAMES[replaced], card=held[replaced])


def ending(armies: Pair, duel: Duel) -> str:
    if duel.winner is None:
        return _("the duel is drawn")
    point = marched(armies, duel)[duel.winner]
    words = _("{side} takes the capital") if point >= CAPITAL else _("{side} marches to {point}")
    return words.format(side=SIDE_NAMES[duel.winner], point=point)


def _joined(numbers: Sequence[object], line: str) -> str:
    first, last = ", ".join(map(str, numbers[:-1])), "".join(map(str, numbers[-1:]))
    return line.format(first=first, last=last) if first else last
