"""What a seat is asked, as data that the table and any other device can show."""

from example_game.rules.actions import Action, Shut
from example_game.rules.events import as_a_sum
from example_game.rules.position import PlayerView
from tabletop.core.decision import Choice, Decision
from tabletop.core.i18n import _


def describe(view: PlayerView) -> Decision:
    position, actions = view.position, view.position.actions()
    choices = tuple(Choice(label(action), (str(action),), is_usual=len(actions) == 1) for action in actions)
    if position.dice:
        return Decision("shut", _("Shut tiles that add up to {total}.").format(total=sum(position.dice)), choices)
    return Decision("roll", _("Roll the dice."), choices)


def label(action: Action) -> str:
    return _("Shut {tiles}").format(tiles=as_a_sum(action.tiles)) if isinstance(action, Shut) else _("Roll")
