"""Setting a dial and cards: by clicking when alone or behind the cover, and by hidden keys or buttons in company."""

from collections.abc import Callable, Sequence
from functools import partial

from tabletop.core.decision import Decision
from tabletop.core.i18n import _
from tabletop.scythe.decisions import glossary
from tabletop.scythe.rules.content.terms import MOST_DIAL
from tabletop.scythe.rules.events import Fought
from tabletop.scythe.rules.player_view import PlayerView
from tabletop.scythe.view import assets, shortcuts
from tabletop.scythe.view.decisions import drafts
from tabletop.scythe.view.decisions.decision_input import DecisionInput
from tabletop.scythe.view.decisions.drafts import BidDraft
from tabletop.scythe.view.panels import combat_panel
from tabletop.scythe.view.panels.clickable_parts import Glow, Offers
from tabletop.scythe.view.places import Key
from tabletop.table.devices import CONFIRM, Device
from tabletop.table.rebuild_queue import Content
from tabletop.ui.theme import ITALIC, Style
from tabletop.ui.widgets.controller_badge import badged
from tabletop.ui.widgets.controls import Clickable
from tabletop.ui.widgets.labels import Label, Picture
from tabletop.ui.widgets.layout import Anchored, Box, Column, Flow, Pad, Row
from tabletop.ui.widgets.widget import Widget

_HELP = Style(18, leading=1.05)


def panel(
    shown: PlayerView,
    fought: Fought | None,
    decision_input: DecisionInput,
    name_of: Callable[[int], str],
    offers: Offers,
) -> Content | None:
    """None unless a combat is waiting for its bids, or showing them."""
    position = shown.position
    if not position.combat or not position.tasks or position.tasks[0].kind not in ("artillery", "ronin", "bid"):
        return None
    host, view, bidder = decision_input.host, decision_input.view, decision_input.bidder
    devices = {seat: decision_input.table.device_of(seat) for seat in decision_input.bidders_by(*Device)}
    entries: dict[int, Callable[[], Widget]] = {}
    chosen = None
    for seat, device in devices.items():
        if device is Device.PHONE:
            entries[seat] = partial(combat_panel.waiting, _("Choosing on their phone"))
        elif device is Device.CONTROLLER:
            entries[seat] = partial(buttons_help, _("Hide your controller. Nothing shows."))
        elif seat != bidder:
            first = partial(decision_input.let_bid_first, seat)
            entries[seat] = partial(combat_panel.waiting, _("Yet to commit"), first)
        elif seat == view.seat and (decision := host.decision(seat)):
            draft = decision_input.bids[seat]
            draft.trim(decision, view.hand)
            entries[seat] = partial(chooser, decision, view.hand, draft, decision_input.table.refresh, offers)
            chosen = decision_input.targets, draft.dial, draft.places_in(view.hand), list(offers.suggested)
        else:
            entries[seat] = _keys_help
    roomy = [seat for seat, device in devices.items() if seat == bidder or device is Device.CONTROLLER]

    def build() -> Widget:
        made = {seat: entry() for seat, entry in entries.items()}
        return combat_panel.panel(shown, name_of, fought, made, roomy, host.shows_highest_bids)

    return Content(
        build, (position.combat, position.tasks[0], position.players, shown.hand, fought, bidder, devices, chosen)
    )


def _keys_help() -> Widget:
    lines = [
        _("Cover the keyboard: nothing shows."),
        _("0 to 7 sets the dial. {w}, {e}, {r} and {t} add a 2, 3, 4 or 5.").format(**shortcuts.card_labels()),
        _("Backspace starts again, and Enter commits."),
    ]
    return Column([Label(line, _HELP) for line in lines], 2)


def buttons_help(warning: str = "") -> Widget:
    dial = badged(" ".join(shortcuts.DIAL_BUTTONS), _("Dial down and up, from 0"))
    cards = [badged(button, str(card)) for button, card in shortcuts.CARD_BUTTONS.items()]
    ends = [badged(shortcuts.START_AGAIN, _("Start again")), badged(CONFIRM, _("Commit"))]
    lines = [dial, Flow([*cards, Label(_("Add that card"))], 14), Flow(ends, 14)]
    return Column([Label(warning, ITALIC) if warning else None, *lines], 4)


def chooser(
    decision: Decision, hand: Sequence[int], draft: BidDraft, on_change: Callable[[], object], offers: Offers
) -> Widget:
    """For the bidder's eyes only, and for a draft that has been trimmed."""
    limit = drafts.most_cards(decision)

    def set_dial(power: int) -> None:
        draft.dial = power
        on_change()

    def click_card(index: int) -> None:
        draft.click_card(index, hand, limit)
        on_change()

    def option(key: Key, hinted_as: Key, picture: Widget, chosen: bool, pick: Callable[[], object]) -> Widget:
        # A hint's ring would hide the rim of what is chosen.
        face = Glow(Pad(picture, 4), chosen=True) if chosen else Pad(offers.marked(hinted_as, picture), 4)
        return Clickable(face, pick, key=key)

    dials = [
        option(
            ("dial", power),
            ("dial", power),
            Picture(assets.numbered("dial", power), 50, 0.15),
            power == draft.dial,
            partial(set_dial, power),
        )
        for power in drafts.dials(decision)
    ]
    held, places = [], draft.places_in(hand)
    for index, card in enumerate(hand):
        face = Picture(assets.numbered("combat-card", card), 76 if len(hand) < 9 else 50, 0.3)
        hinted_as = "bid card", card, hand[:index].count(card)
        held.append(option(("card", index), hinted_as, face, index in places, partial(click_card, index)))
    dial_tip = _("The power that you spend, win or lose: at most {most}.").format(most=MOST_DIAL)
    rows = Column(
        [
            Flow(dials, 0, tooltip=dial_tip),
            Flow(held or [Label(_("No combat cards"), ITALIC)], 0, tooltip=glossary.THINGS["cards"]),
        ],
        2,
        weight=1,
    )
    # The total has room for two digits from the start, so that no click shifts the dials.
    total = Box(Anchored(Label(str(draft.bid().total()), combat_panel.TOTAL)), 58)
    return Row([rows, Column([Label(_("Total"), ITALIC), total], 0, 0.5)], 8)
