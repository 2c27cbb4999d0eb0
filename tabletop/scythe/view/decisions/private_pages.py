"""What one person alone may see and choose, behind the cover screen."""

from collections.abc import Callable, Sequence

from tabletop.core.decision import Decision
from tabletop.core.i18n import _
from tabletop.scythe.rules.player_view import PlayerView
from tabletop.scythe.view import assets, places
from tabletop.scythe.view.decisions import bidding, discarding, held_cards
from tabletop.scythe.view.decisions.decision_input import DecisionInput
from tabletop.scythe.view.decisions.drafts import BidDraft
from tabletop.scythe.view.decisions.targets import Send
from tabletop.scythe.view.panels import cards
from tabletop.scythe.view.panels.clickable_parts import Offers
from tabletop.table.private_screens import CoverScreen
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Heading
from tabletop.ui.widgets.layout import Box, Column, Flow
from tabletop.ui.widgets.widget import Widget


def cover(decision_input: DecisionInput, seat: int, name: str, on_close: Callable[[], object]) -> CoverScreen:
    host = decision_input.host
    bid = decision_input.bids[seat] if decision_input.waits_for("bid") and host.decision(seat) else None

    def send(actions: Sequence[str]) -> None:
        screen.close()
        decision_input.send(seat, actions)

    def page() -> Widget:
        return _page(host.private_view(seat), host.decision(seat), send, bid, screen.refresh)

    def press(key: str) -> bool:
        screen.refresh()
        return bid is not None and bid.press(key)

    picture = assets.of(decision_input.view.position.players[seat].faction, "character")
    screen = CoverScreen(name, page, picture, on_close, press)
    return screen


def _page(
    view: PlayerView, decision: Decision | None, send: Send, bid: BidDraft | None, on_change: Callable[[], object]
) -> Widget:
    choices = decision.choices if decision else ()
    parts: list[Widget] = []
    if pile := places.by_card(choices, "keep"):
        parts += [Heading(_("Keep one factory card")), cards.factory_cards(view.position, pile, send)]
    if bid and decision:
        bid.trim(decision, view.hand)
        commit = Button(_("Commit"), lambda: send([str(bid.bid())]), primary=True, disabled=bid.why_not_ready())
        chooser = bidding.chooser(decision, view.hand, bid, on_change)
        parts += [Heading(_("Your dial and cards")), bidding.foe(view), chooser, Flow([commit], align=0.5)]
    elif discards := {key: choice for (key,), choice in places.starting_at(choices, "discard")}:
        offers = Offers(discards, press=lambda key: send(discards[key].actions))
        parts += [Heading(_("Click the combat card that you pay")), discarding.chooser(view.hand, 130, offers)]
    else:
        parts += [Heading(_("Your combat cards")), cards.hand(view.hand, 70 if pile else 130)]
    if view.objectives:
        reveals = places.by_card(choices, "reveal")
        parts += [Heading(_("Your objectives")), *held_cards.objective_cards(view, reveals, send)]
    return Box(Column(parts, 12), 760, growth=0.6)
