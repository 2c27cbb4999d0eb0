"""Coins given to another player. A gift is made beside a decision, and is not among the listed actions."""

from tabletop.core.errors import IllegalAction
from tabletop.core.i18n import _
from tabletop.scythe.rules.actions import Give
from tabletop.scythe.rules.events import Gave
from tabletop.scythe.rules.play.play_context import Play
from tabletop.scythe.rules.position import Position


def why_closed(position: Position, seat: int) -> str | None:
    """Why a seat that is to decide can give nothing now."""
    if position.auction:
        return _("A game with the auction is a tournament game, in which no coins may be given.")
    if position.combat or position.attacks:
        return _("No coins may be given between an attack and the end of its combat.")
    return None if position.players[seat].coins else _("You have no coins to give.")


def give(play: Play, seat: int, action: Give) -> None:
    """Raises IllegalAction with nothing changed."""
    players = play.position.players
    if reason := why_closed(play.position, seat):
        raise IllegalAction(reason)
    receiver = next((other for other, player in enumerate(players) if player.faction == action.faction), seat)
    if receiver == seat:
        raise IllegalAction(_("Coins can be given only to another faction in this game."))
    if action.coins not in range(1, players[seat].coins + 1):
        raise IllegalAction(_("Give at least one coin, and no more than your {n}.").format(n=players[seat].coins))
    coins = int(action.coins)
    players[seat].coins -= coins
    players[receiver].coins += coins
    play.happened = [Gave(seat, receiver, coins)]
