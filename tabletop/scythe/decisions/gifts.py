"""Gifts of coins. One is sent as the answer to any decision, which is then asked again."""

from collections.abc import Collection

from tabletop.core.decision import Choice
from tabletop.core.i18n import _
from tabletop.scythe.rules.actions import Give
from tabletop.scythe.rules.content import names
from tabletop.scythe.rules.position import Position

_LARGEST = 24


def when_to_give() -> str:
    return _("You can give coins whenever it is your decision.")


def about_gifts() -> str:
    return _("A promise made for a gift binds nobody.")


def receivers(position: Position, seat: int, people: Collection[int]) -> list[int]:
    """Those to whom the table lets a person give, at some time in this game. The computer takes no bribes."""
    return [] if position.auction else [other for other in position.order if other != seat and other in people]


def amounts(position: Position, seat: int) -> range:
    """Those that the table offers. Any number of gifts may be made."""
    return range(1, min(position.players[seat].coins, _LARGEST) + 1)


def gift(position: Position, receiver: int, name: str, coins: int) -> Choice:
    faction = position.players[receiver].faction
    label = _("Give {amount} to {name}").format(amount=names.amount(coins, "coins"), name=name)
    return Choice(label, (str(Give(coins, faction)),), place=("receiver", faction, "amount", str(coins)))
