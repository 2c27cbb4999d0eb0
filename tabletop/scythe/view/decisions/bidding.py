"""The ways to set a dial and cards: by clicking when alone or behind the cover, and by covered keys in company."""

from collections.abc import Callable, Sequence
from functools import partial

from tabletop.core.decision import Decision
from tabletop.core.i18n import _
from tabletop.scythe.decisions import glossary
from tabletop.scythe.rules.content import names
from tabletop.scythe.rules.content.terms import MOST_DIAL
from tabletop.scythe.rules.events import Fought
from tabletop.scythe.rules.play import combat
from tabletop.scythe.rules.player_view import PlayerView
from tabletop.scythe.rules.position import Position
from tabletop.scythe.view import assets, shortcuts
from tabletop.scythe.view.decisions import drafts
from tabletop.scythe.view.decisions.decision_input import DecisionInput
from tabletop.scythe.view.decisions.drafts import BidDraft
from tabletop.scythe.view.panels import combat_panel
from tabletop.scythe.view.panels.clickable_parts import Glow
from tabletop.table.rebuild_queue import Content
from tabletop.ui.theme import ITALIC, SMALL
from tabletop.ui.widgets.controls import Button, Clickable
from tabletop.ui.widgets.labels import Label, Picture
from tabletop.ui.widgets.layout import Column, Flow, Pad, Row
from tabletop.ui.widgets.widget import Widget


def panel(
    position: Position, fought: Fought | None, decision_input: DecisionInput, name_of: Callable[[int], str]
) -> Content | None:
    """None unless a combat is waiting for its bids, or showing them."""
    if not position.combat or not position.tasks or position.tasks[0].kind not in ("artillery", "bid"):
        return None
    host, view, bidder = decision_input.host, decision_input.view, decision_input.bidder
    made_from = position.combat, position.players, fought, bidder
    if bidder is None:
        return Content(partial(combat_panel.panel, position, name_of, fought, None, None), made_from)
    draft = decision_input.bids[bidder]
    rival = next((seat for seat in host.people_to_act() if seat != bidder), None)
    entry, chosen = _keys_help, None
    if bidder == view.seat and (decision := host.decision(bidder)):
        draft.trim(decision, view.hand)
        entry = partial(chooser, decision, view.hand, draft, decision_input.table.refresh)
        chosen = decision_input.targets, draft.dial, list(draft.cards)

    def build() -> Widget:
        first = None if rival is None else Button(_("Bid first"), partial(decision_input.let_bid_first, rival))
        return combat_panel.panel(position, name_of, fought, (bidder, entry()), first)

    return Content(build, (made_from, rival, chosen))


def _keys_help() -> Widget:
    lines = [
        _("Cover the keyboard. Nothing shows as you type."),
        _("0 to 7 sets the dial. {w}, {e}, {r} and {t} add a 2, 3, 4 or 5.").format(**shortcuts.card_labels()),
        _("Backspace starts again, and Enter commits."),
    ]
    return Column([Label(line, SMALL) for line in lines], 2)


def foe(view: PlayerView) -> Widget:
    """What is known of the other side, for a bidder from whom the cover hides the table."""
    position = view.position
    assert position.combat
    attacks = view.seat == position.active
    seat = position.combat.defender if attacks else position.active
    player = position.players[seat]
    words = _("{faction} may dial up to {power} and add {cards}.").format(
        faction=names.FACTIONS[player.faction],
        power=combat.dial_limit(position, seat),
        cards=names.amount(min(player.cards, combat.card_limit(position, seat, position.combat.at)), "cards"),
    )
    return Label(words + " " + (_("You win a tie.") if attacks else _("You lose a tie.")), ITALIC, align=0.5)


def chooser(decision: Decision, hand: Sequence[int], draft: BidDraft, on_change: Callable[[], object]) -> Widget:
    """For the bidder's eyes only, and for a draft that has been trimmed."""
    limit = drafts.most_cards(decision)

    def change(dial: int | None, cards: Sequence[int]) -> None:
        draft.dial, draft.cards = dial, list(cards)
        on_change()

    def option(
        key: object, picture: Widget, chosen: bool, pick: Callable[[], object], reason: str | None = None
    ) -> Widget:
        padded = Pad(picture, 4)
        return Clickable(Glow(padded, chosen=True) if chosen else padded, pick, key=key, disabled=reason)

    dials = [
        option(
            ("dial", power),
            Picture(assets.numbered("dial", power), 50, 0.3),
            power == draft.dial,
            partial(change, power, draft.cards),
        )
        for power in drafts.dials(decision)
    ]
    held = []
    for index, card in enumerate(hand):
        chosen = hand[:index].count(card) < draft.cards.count(card)
        cards = list(draft.cards)
        if chosen:
            cards.remove(card)
        else:
            cards = [*cards, card][-limit:]
        face = Picture(assets.numbered("combat-card", card), 76 if len(hand) < 9 else 50, 0.3)
        held.append(option(("card", index), face, chosen, partial(change, draft.dial, cards)))
    dial_tip = _("The power that you spend, win or lose: at most {most}.").format(most=MOST_DIAL)
    rows = Column(
        [
            Flow(dials, 0, tooltip=dial_tip),
            Flow(held or [Label(_("No combat cards"), ITALIC)], 0, tooltip=glossary.THINGS["cards"]),
        ],
        2,
        weight=1,
    )
    return Row(
        [rows, Column([Label(_("Total"), ITALIC), Label(str(draft.bid().total()), combat_panel.TOTAL)], 0, 0.5)], 8
    )
