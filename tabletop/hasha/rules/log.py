"""Events as lines of the log. It is read on a shared screen, so a private event has no line."""

from tabletop.core.game import Event
from tabletop.core.i18n import _
from tabletop.hasha.rules import events
from tabletop.hasha.rules.cards import NAMES
from tabletop.hasha.rules.player_view import BLUE, RED, Duel, Pair, PlayerView

SIDE_NAMES = (_("Red"), _("Blue"))


def tell(event: Event, view: PlayerView) -> str | None:
    match event:
        case events.RoundBegan(deciding=True):
            return _("One castle each: the deciding round begins.")
        case events.RoundBegan():
            return _("Round {n} begins.").format(n=event.round)
        case events.Staked(stake=(red, blue)):
            return _("The Hegemon stakes {red} on Red and {blue} on Blue.").format(red=red, blue=blue)
        case events.Called():
            return _("The Hegemon calls {red} for Red and {blue} for Blue.").format(**_cards(event.call))
        case events.HasSet():
            return _("{side} has chosen.").format(side=SIDE_NAMES[event.side])
        case events.ChipsShown(stake=(red, blue)):
            return _("Red stakes {red} and Blue {blue}.").format(red=red, blue=blue)
        case events.Intervened():
            return _("The Hegemon intervenes and replaces {side}’s card.").format(side=SIDE_NAMES[event.side])
        case events.Fought():
            return _duel(event.duel, event.armies)
        case events.RoundEnded():
            return " ".join([_round_winner(event), *_what_was_hidden(event)])
        case events.GameEnded():
            return _("The game is over.")
    return None


def _card(number: int) -> str:
    return _("{name} ({number})").format(name=NAMES[number], number=number)


def _cards(cards: Pair) -> dict[str, str]:
    return {"red": _card(cards[RED]), "blue": _card(cards[BLUE])}


def _duel(duel: Duel, armies: Pair) -> str:
    if duel.winner is None:
        return _("Both show {card}: a draw.").format(card=_card(duel.cards[RED]))
    line = (
        _("{side}’s {card} beats {other}, as called. {side} marches {march} to {point}.")
        if duel.as_called
        else _("{side}’s {card} beats {other}. {side} marches {march} to {point}.")
    )
    card, other = _card(duel.cards[duel.winner]), _card(duel.cards[1 - duel.winner])
    return line.format(
        side=SIDE_NAMES[duel.winner], card=card, other=other, march=duel.march, point=armies[duel.winner]
    )


def _round_winner(ended: events.RoundEnded) -> str:
    if ended.winner is None:
        return _("The armies are level, so the round is played again.")
    if ended.side is None:
        line = _("Both capitals stand: the Hegemon wins the round and takes {castle}.")
    else:
        line = _("{side} wins the round and takes {castle}.")
    castle = _("the odd castle") if ended.castle == "odd" else _("a castle")
    return line.format(side="" if ended.side is None else SIDE_NAMES[ended.side], castle=castle)


def _what_was_hidden(ended: events.RoundEnded) -> list[str]:
    lines = []
    if ended.held:
        lines.append(_("The Hegemon had taken Red’s {red} and Blue’s {blue}.").format(**_cards(ended.held)))
    if ended.replaced is not None and ended.replaced_card is not None:
        line = _("{side}’s replaced card was {card}.")
        lines.append(line.format(side=SIDE_NAMES[ended.replaced], card=_card(ended.replaced_card)))
    return lines
