"""Giving up a combat card, as a cost or for Coercion. Its holder always says which, even if there is only one."""

from collections.abc import Sequence
from functools import partial

from tabletop.core.i18n import _
from tabletop.scythe.rules.content.terms import COMBAT_DECK
from tabletop.scythe.view import assets
from tabletop.scythe.view.decisions.targets import OnClick, Targets
from tabletop.scythe.view.panels.clickable_parts import Offers
from tabletop.ui.theme import STRONG
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Label, Picture
from tabletop.ui.widgets.layout import Column, Flow, Pad
from tabletop.ui.widgets.widget import Widget


def add_cards(targets: Targets, open_cover: OnClick | None) -> None:
    """Under the prompt for someone alone. In company there is a button to `open_cover`, the same for every hand."""
    if targets.kind == "discard":
        targets.elsewhere = _("Choose a combat card first.")
    if open_cover is None:
        targets.tray = partial(chooser, targets.view.hand, 56)
        return
    needed = not any(choice.is_usual for choice in targets.choices)
    words = _("Choose a card") if needed else _("Use a card")
    tooltip = _("You choose it behind the cover. Nothing is spent until you do.")
    targets.buttons.append(Button(words, open_cover, primary=needed, shortcut="space" * needed, tooltip=tooltip))


def chooser(hand: Sequence[int], height: float, offers: Offers) -> Widget:
    """For the holder's eyes only. Each value has a fixed place, since rivals see where the pointer was left."""
    piles = []
    for card in sorted(set(COMBAT_DECK)):
        face = Picture(assets.numbered("combat-card", card), height, 0.3)
        pile = Column([face, Label(f"× {hand.count(card)}", STRONG, align=0.5)], 0)
        tooltip = _("Discard a card worth {n}.") if card in hand else _("You have no card worth {n}.")
        piles.append(offers.on(("discard", card), pile, tooltip.format(n=card), padding=4))
    return Pad(Flow(piles, 10, 0.5), 4)
