"""Events as lines of the log. It is read on a shared screen, so a private event has no line."""

from tabletop.core.game import Event
from tabletop.core.i18n import _, pgettext, run_on
from tabletop.hasha.rules import events
from tabletop.hasha.rules.names import numbered_card, side_name
from tabletop.hasha.rules.player_view import BLUE, RED, Duel, Pair, PlayerView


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
            return _("{side} has chosen.").format(side=side_name(event.side))
        case events.ChipsShown(stake=(red, blue)):
            return _("Red stakes {red} and Blue {blue}.").format(red=red, blue=blue)
        case events.Intervened():
            return _("The Hegemon intervenes and replaces {side}’s card.").format(side=side_name(event.side))
        case events.Fought():
            return _duel(event.duel, event.armies)
        case events.RoundEnded():
            return run_on([_round_winner(event), *_what_was_hidden(event)])
        case events.GameEnded():
            return pgettext("in Hasha’s log", "The game is over.")
    return None


def _cards(cards: Pair) -> dict[str, str]:
    return {"red": numbered_card(cards[RED]), "blue": numbered_card(cards[BLUE])}


def _duel(duel: Duel, armies: Pair) -> str:
    if duel.winner is None:
        return _("Both show {card}: a draw.").format(card=numbered_card(duel.cards[RED]))
    line = (
        _("{side}’s {card} beats {other}, as called. {side} marches {march} to {point}.")
        if duel.as_called
        else _("{side}’s {card} beats {other}. {side} marches {march} to {point}.")
    )
    card, other = numbered_card(duel.cards[duel.winner]), numbered_card(duel.cards[1 - duel.winner])
    return line.format(side=side_name(duel.winner), card=card, other=other, march=duel.march, point=armies[duel.winner])


def _round_winner(ended: events.RoundEnded) -> str:
    if ended.winner is None:
        return _("The armies are level, so the round is played again.")
    is_odd = ended.castle == "odd"
    if ended.side is None:
        if is_odd:
            return _("Both capitals stand: the Hegemon wins the round and takes the odd castle.")
        return _("Both capitals stand: the Hegemon wins the round and takes a castle.")
    if is_odd:
        return _("{side} wins the round and takes the odd castle.").format(side=side_name(ended.side))
    return _("{side} wins the round and takes a castle.").format(side=side_name(ended.side))


def _what_was_hidden(ended: events.RoundEnded) -> list[str]:
    lines = []
    if ended.held:
        lines.append(_("The Hegemon had taken Red’s {red} and Blue’s {blue}.").format(**_cards(ended.held)))
    if ended.replaced is not None and ended.replaced_card is not None:
        line = _("{side}’s replaced card was {card}.")
        lines.append(line.format(side=side_name(ended.replaced), card=numbered_card(ended.replaced_card)))
    return lines
