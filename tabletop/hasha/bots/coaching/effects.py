"""What one choice does, for when the coach has no other to prefer it to."""

from tabletop.core.i18n import _
from tabletop.hasha.bots.coaching import phrases
from tabletop.hasha.bots.coaching.endgame import Endgame
from tabletop.hasha.bots.public_round import unshown
from tabletop.hasha.rules.actions import Action, Call, Card, Chip, Intervene, Stake
from tabletop.hasha.rules.cards import beats
from tabletop.hasha.rules.names import side_name
from tabletop.hasha.rules.player_view import BLUE, CAPITAL, RED, SIDES, Pair, PlayerView


def of(view: PlayerView, action: Action) -> str:
    match action:
        case Card(card):
            enemy = _enemy(view)
            beaten = [other for other in unshown(view.duels, enemy) if beats(card, other)]
            line = _("The {card} beats {enemy}’s {beaten}.") if beaten else _("The {card} cannot win this duel.")
            return line.format(card=card, enemy=side_name(enemy), beaten=phrases.one_of(beaten))
        case Chip(chip):
            chips, line = view.chips[_enemy(view)], _("With the {chip}, this duel is for {least} to {most} steps.")
            return line.format(chip=chip, least=chip + min(chips), most=chip + max(chips))
        case Stake(red, blue):
            points = [min(CAPITAL, view.armies[side] + (red, blue)[side]) for side in SIDES]
            return _("These chips take Red to {red} or Blue to {blue}.").format(red=points[RED], blue=points[BLUE])
        case Call(red, blue):
            return _of_call(view, (red, blue))
        case _:
            return _of_decision(view, action.side if isinstance(action, Intervene) else None)


def _enemy(view: PlayerView) -> int:
    return BLUE if view.seat == view.states[RED] else RED


def _of_call(view: PlayerView, call: Pair) -> str:
    assert view.stake
    game = Endgame.of(view)
    match [side for side in SIDES if call[side] in game.cards[side]]:
        case []:
            return _("Neither state can set the card that you call for it.")
        case [side]:
            return _("Only {side} can set the card that you call for it.").format(side=side_name(side))
        case _:
            return phrases.by_ending(
                game.armies,
                game.duel(view.stake, call, call),
                _("If both obey, the duel is drawn."),
                _("If both obey, {winner} marches to {point}."),
                _("If both obey, {winner} takes the capital."),
            )


def _of_decision(view: PlayerView, replaced: int | None) -> str:
    assert view.stake and view.call and view.held
    game = Endgame.of(view)
    falls = [game.falls(duel) for duel in game.duels(view.stake, view.call, replaced)]
    if all(falls):
        shown = _("With the cards shown as they are, a capital falls.")
        put_in = _("With {owner}’s {held} put in, a capital falls.")
    elif any(falls):
        shown = _("With the cards shown as they are, a capital falls in {falls} of {count} possible duels.")
        put_in = _("With {owner}’s {held} put in, a capital falls in {falls} of {count} possible duels.")
    else:
        shown = _("With the cards shown as they are, no capital can fall in this duel.")
        put_in = _("With {owner}’s {held} put in, no capital can fall in this duel.")
    line = shown if replaced is None else put_in
    return line.format(falls=sum(falls), count=len(falls), **phrases.put_in(view.held, replaced))
