"""Giving up a combat card, as a cost or for Coercion. Its holder always says which, even if there is only one."""

from collections.abc import Sequence
from functools import partial

from tabletop.core.i18n import _
from tabletop.scythe.rules.actions import Discard
from tabletop.scythe.rules.content.terms import COMBAT_DECK
from tabletop.scythe.rules.play import bottom_row
from tabletop.scythe.rules.position import Position
from tabletop.scythe.view import assets
from tabletop.scythe.view.decisions.targets import Ask
from tabletop.scythe.view.panels.cost_icons import Offers
from tabletop.ui.theme import STRONG
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Label, Picture
from tabletop.ui.widgets.layout import Column, Flow, Pad
from tabletop.ui.widgets.widget import Widget


def is_open_to(position: Position, seat: int | None) -> bool:
    if not position.tasks or (task := position.tasks[0]).seat != seat:
        return False
    return task.kind == "discard" or (task.kind == "pay" and bottom_row.can_coerce(position, task.seat))


def as_a_cost(ask: Ask) -> None:
    ask.prompt = _("choose the combat card that you pay. Everyone will see it.")
    ask.elsewhere = _("Choose a combat card first.")
    offer_cards(ask, needed=True)


def offer_cards(ask: Ask, needed: bool) -> None:
    """Under the prompt for someone alone. In company only a button shows, which is the same for every hand."""
    view, seat = ask.decision_input.view, ask.task.seat
    if view.seat == seat:
        ask.parts |= {("discard", card): ask.sends(Discard(card)) for card in view.hand}
        ask.tray = partial(chooser, view.hand, 56)
        return
    words, cover = _("Choose a card") if needed else _("Use a card"), partial(ask.decision_input.open_cover, seat)
    tooltip = _("You choose it behind the cover. Nothing is spent until you do.")
    ask.buttons.append(Button(words, cover, primary=needed, shortcut="space" * needed, tooltip=tooltip))


def chooser(hand: Sequence[int], height: float, offers: Offers) -> Widget:
    """For the holder's eyes only. Each value has a fixed place, since rivals see where the pointer was left."""
    piles = []
    for card in sorted(set(COMBAT_DECK)):
        face = Picture(assets.numbered("combat-card", card), height, 0.3)
        pile = Column([face, Label(f"× {hand.count(card)}", STRONG, align=0.5)], 0)
        tooltip = _("Discard a card worth {n}.") if card in hand else _("You have no card worth {n}.")
        piles.append(offers.on(("discard", card), pile, tooltip.format(n=card), padding=4))
    return Pad(Flow(piles, 10, 0.5), 4)
