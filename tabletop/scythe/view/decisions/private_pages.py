"""What one person alone may see and choose, behind the cover screen."""

from collections.abc import Callable, Sequence

from tabletop.core.decision import Decision
from tabletop.core.i18n import _, run_on
from tabletop.scythe.decisions.attack_preview import highest_bid
from tabletop.scythe.decisions.combat import about_the_foe, foe_of
from tabletop.scythe.rules.player_view import PlayerView
from tabletop.scythe.view import assets, places
from tabletop.scythe.view.decisions import bidding, discarding, held_cards, trap_laying
from tabletop.scythe.view.decisions.decision_input import DecisionInput
from tabletop.scythe.view.decisions.drafts import BidDraft
from tabletop.scythe.view.decisions.targets import Send
from tabletop.scythe.view.overview import combat_cards
from tabletop.scythe.view.panels import cards
from tabletop.scythe.view.panels.clickable_parts import Offers
from tabletop.table.devices import Device
from tabletop.table.private_screens import CoverScreen
from tabletop.ui.theme import ITALIC
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Heading, Label
from tabletop.ui.widgets.layout import Anchored, Box, Column, Flow
from tabletop.ui.widgets.widget import Widget


def cover(decision_input: DecisionInput, seat: int) -> CoverScreen:
    table, host = decision_input.table, decision_input.host

    def bid() -> BidDraft | None:
        return decision_input.bids[seat] if seat in decision_input.bidders_by(*Device) else None

    def send(actions: Sequence[str]) -> None:
        screen.close()
        decision_input.send(seat, actions)

    def page() -> Widget:
        view, has_controller = host.private_view(seat), host.has_controller(seat)
        return _page(view, host.decision(seat), send, bid(), traps, screen.refresh, has_controller)

    def press(key: str) -> bool:
        screen.refresh()
        return (draft := bid()) is not None and draft.press(key)

    def press_button(presser: int, button: str) -> bool:
        was_bidding, is_used = bid() is not None, decision_input.press_button(presser, button)
        if was_bidding and seat not in host.to_act():
            screen.close()
        return is_used

    picture = assets.of(decision_input.view.position.players[seat].faction, "character")
    screen = CoverScreen(table.looker(seat), page, picture, table.refresh, press, press_button)
    traps = trap_laying.CoveredTraps(send, screen.refresh)
    return screen


def _page(
    view: PlayerView,
    decision: Decision | None,
    send: Send,
    bid: BidDraft | None,
    traps: trap_laying.CoveredTraps,
    on_change: Callable[[], object],
    has_controller: bool,
) -> Widget:
    choices = decision.choices if decision else ()
    is_laying = decision is not None and decision.kind == "trap"
    parts = traps.parts(view, choices) if is_laying else []
    if pile := places.by_card(choices, "keep"):
        parts += [Heading(_("Keep one factory card")), cards.factory_cards(view.position, pile, send)]
    if bid and decision:
        bid.trim(decision, view.hand)
        commit = Button(_("Commit"), lambda: send([str(bid.bid())]), primary=True, disabled=bid.why_not_ready())
        chooser = bidding.chooser(decision, view.hand, bid, on_change, Offers())
        assert view.seat is not None
        highest = highest_bid(view, foe_of(view.position, view.seat))
        foe = run_on(
            [about_the_foe(view.position, view.seat), _("Their total is at most {total}.").format(total=highest)]
        )
        parts += [Heading(_("Your dial and cards")), Label(foe, ITALIC, align=0.5)]
        parts += [chooser, *([Anchored(bidding.buttons_help())] if has_controller else []), Flow([commit], align=0.5)]
        parts.append(Anchored(combat_cards.in_brief(view)))
    elif discards := {key: choice for (key,), choice in places.starting_at(choices, "discard")}:
        offers = Offers(discards, press=lambda key: send(discards[key].actions))
        parts += [Heading(_("Click the combat card that you pay")), discarding.chooser(view.hand, 130, offers)]
    else:
        parts += [Heading(_("Your combat cards")), cards.hand(view.hand, 70 if pile else 130)]
    if view.objectives:
        reveals = places.by_card(choices, "reveal")
        parts += [Heading(_("Your objectives")), *held_cards.objective_cards(view, reveals, send)]
    if not is_laying:
        parts += traps.parts(view, choices)
    return Box(Column(parts, 12), 760, growth=0.6)
