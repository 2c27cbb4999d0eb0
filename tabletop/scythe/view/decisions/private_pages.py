"""What one person alone may see: beside the map when they play alone, and behind the cover screen in company."""

from collections.abc import Callable, Sequence
from functools import partial

from tabletop.core.i18n import _
from tabletop.scythe.rules.actions import SKIP, Action, Discard, Keep, Reveal
from tabletop.scythe.rules.play import objectives
from tabletop.scythe.rules.player_view import PlayerView
from tabletop.scythe.view.decisions import bidding, discarding
from tabletop.scythe.view.decisions.targets import Draft, Key
from tabletop.scythe.view.panels import cards, objective_progress
from tabletop.scythe.view.panels.cost_icons import Offers
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Heading
from tabletop.ui.widgets.layout import Box, Column, Flow
from tabletop.ui.widgets.widget import Widget

Send = Callable[[Sequence[Action]], object]


def way_to_reveal(view: PlayerView, objective: int) -> tuple[Action, ...]:
    """Empty unless it can be revealed now, or by passing over the bottom action."""
    position, seat = view.position, view.seat
    if (
        seat != position.active
        or seat is None
        or not position.tasks
        or not objectives.is_met(position, seat, objective)
    ):
        return ()
    if objectives.is_timely(position, seat, objective):
        return (Reveal(objective),)
    return (SKIP, Reveal(objective)) if position.tasks[0].kind == "bottom" else ()


def held_objectives(view: PlayerView, send: Send | None) -> list[Widget]:
    """`send` is given while the holder can act."""
    seat, shown = view.seat, []
    assert seat is not None
    # A met one comes first, so that its button is not scrolled out of sight.
    for objective in sorted(view.objectives, key=lambda one: not objectives.is_met(view.position, seat, one)):
        way = way_to_reveal(view, objective)
        words = _("Reveal") if len(way) == 1 else _("Skip the rest and reveal")
        button = (
            Button(words, partial(send, way), primary=len(way) == 1, key=("reveal", objective))
            if send and way
            else None
        )
        shown.append(cards.objective(view.position, seat, objective, button))
    return shown


def objectives_are(view: PlayerView, can_act: bool) -> object:
    """Equal whenever `held_objectives` would look the same."""
    position, seat = view.position, view.seat
    assert seat is not None
    return [
        (
            one,
            objective_progress.tallies(position, seat, one),
            objectives.is_met(position, seat, one),
            way_to_reveal(view, one) * can_act,
        )
        for one in view.objectives
    ]


def page(view: PlayerView, send: Send, draft: Draft | None, changed: Callable[[], object]) -> Widget:
    """`draft` is given while this person is to bid."""
    parts: list[Widget] = []
    if view.factory_pile:
        parts += [
            Heading(_("Keep one factory card")),
            cards.factory_cards(view.position, view.factory_pile, lambda card: send([Keep(card)])),
        ]
    if draft:
        bidding.trim(draft, view)
        commit = Button(
            _("Commit"), lambda: send([bidding.bid_of(draft)]), primary=True, disabled=bidding.unready(draft)
        )
        parts += [Heading(_("Your dial and cards")), bidding.foe(view), bidding.chooser(view, draft, changed)]
        parts.append(Flow([commit], align=0.5))
    elif discarding.is_open_to(view.position, view.seat):
        discards: dict[Key, Action] = {("discard", card): Discard(card) for card in view.hand}
        offers = Offers(discards, press=lambda key: send([discards[key]]))
        parts += [Heading(_("Click the combat card that you pay")), discarding.chooser(view.hand, 130, offers)]
    else:
        parts += [Heading(_("Your combat cards")), cards.hand(view.hand, 70 if view.factory_pile else 130)]
    if view.objectives:
        parts += [Heading(_("Your objectives")), *held_objectives(view, send)]
    return Box(Column(parts, 12), 760, growth=0.6)
