"""The panel of what a character has found: an encounter, or the factory cards for someone who plays alone."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from tabletop.core.decision import Choice
from tabletop.core.i18n import _
from tabletop.scythe.decisions.describing import describe
from tabletop.scythe.rules.player_view import PlayerView
from tabletop.scythe.rules.position import Position
from tabletop.scythe.view import places
from tabletop.scythe.view.decisions.targets import Targets
from tabletop.scythe.view.panels import cards
from tabletop.scythe.view.panels.clickable_parts import Offers
from tabletop.table.rebuild_queue import Content
from tabletop.ui.theme import HEADING
from tabletop.ui.widgets.labels import Label
from tabletop.ui.widgets.layout import Column
from tabletop.ui.widgets.widget import Widget


def panel(
    position: Position, targets: Targets | None, offers: Offers, answering: int | None, cramped: bool
) -> Content | None:
    """`answering` is the option that the computer has just picked."""
    if any(task.kind == "encounter" for task in position.tasks[:1]):
        encounter = partial(cards.encounter, position, offers, answering, not cramped)
        return Content(encounter, (position.encounter, position.answered, answering, cramped, offers))
    if not targets or not (pile := places.by_card(targets.choices, "keep")):
        return None
    return Content(partial(_factory, position, pile, targets.send, offers), (pile, offers))


def pile_in_review(view: PlayerView, offers: Offers) -> Content:
    pile = places.by_card(describe(view).choices, "keep")
    return Content(partial(_factory, view.position, pile, lambda _actions: None, offers), (pile, offers))


def _factory(
    position: Position, pile: Mapping[int, Choice], send: Callable[[Sequence[str]], object], offers: Offers
) -> Widget:
    choices = cards.factory_cards(position, pile, send, offers)
    return Column([Label(_("The Factory"), HEADING, align=0.5), choices])
