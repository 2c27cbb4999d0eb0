"""What the table's panels hold at this moment: the mats' offers, the cards, the combat and the final count."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from tabletop.core.i18n import _
from tabletop.scythe.rules.actions import Keep
from tabletop.scythe.view import prompt, shortcuts
from tabletop.scythe.view.decisions import bidding, private_pages
from tabletop.scythe.view.decisions.key_marks import KeyMarks
from tabletop.scythe.view.panels import cards, final_score, standings
from tabletop.scythe.view.panels.cost_icons import Offers
from tabletop.scythe.view.screen_layout import Content, ScreenLayout
from tabletop.table.ending_buttons import ending_buttons
from tabletop.ui.theme import HEADING
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Label
from tabletop.ui.widgets.layout import Column, Stack
from tabletop.ui.widgets.widget import Widget

if TYPE_CHECKING:
    from tabletop.scythe.view.table import ScytheTable


def build(table: ScytheTable) -> Widget:
    host, director, decision_input = table.host, table.director, table.decision_input
    position, seat, ask = director.shown.position, table.on_show, decision_input.ask
    offers = Offers()
    if ask and seat == ask.task.seat:
        offers = Offers(
            list(ask.parts), ask.closed, decision_input.draft.picked, decision_input.press, table.suggested.parts
        )
    screen_layout = ScreenLayout(
        host,
        table.parts,
        table.board.scene,
        position,
        seat,
        offers,
        standings.lines(position, host.seats, director.changes, host.switch(standings.SHOW_SCORE)),
        table.inspect,
        director.log,
        held=_held(table, seat),
        can_reveal=decision_input.can_reveal,
        card=_card(table, offers),
        combat=_combat(table) if table.inspected is None else None,
        prompt=prompt.panel(table, offers),
        buttons=prompt.buttons(table),
    )
    # The keys of a bid are secret, and must not be mistaken for any others.
    has_marks = table.shows_keys and decision_input.bidder is None and table.inspected is None
    marks = KeyMarks(ask, table.hand) if ask and has_marks else None
    return Stack([screen_layout.arranged(table.cramped), marks, _ending(table)])


def _held(table: ScytheTable, seat: int) -> Content:
    shown, decision_input = table.director.shown, table.decision_input
    player, is_own, people = shown.position.players[seat], seat == shown.seat, decision_input.people
    send = (lambda actions: decision_input.send(*actions)) if decision_input.ask else None

    def held() -> Widget:
        parts: list[Widget] = [cards.backs(shown.position, seat)]
        if is_own:
            parts = [cards.hand(shown.hand, 50), *private_pages.held_objectives(shown, send)]
        elif len(people) > 1:
            reason = None if seat in people else _("The computer keeps its cards to itself.")
            about = _(
                "See your objectives and combat cards behind the cover, and reveal an objective that is met ({o})."
            ).format(o=shortcuts.label("o"))
            parts.append(Button(_("Objectives"), partial(table.look, seat), disabled=reason, tooltip=about))
            anyone = _("Anyone may look at their own cards ({p}).").format(p=shortcuts.label("p"))
            parts.append(Button(_("Peek"), table.ask_who_peeks, tooltip=anyone))
        return Column([*parts, *cards.revealed(shown.position, seat)], 6)

    own = (shown.hand, private_pages.objectives_are(shown, send is not None)) if is_own else None
    return Content(held, (seat, player.cards, player.objectives, player.revealed, people, own))


def _card(table: ScytheTable, offers: Offers) -> Content | None:
    shown, decision_input, answering = table.director.shown, table.decision_input, table.director.answering
    position = shown.position
    if any(task.kind == "encounter" for task in position.tasks[:1]):
        encounter = partial(cards.encounter, position, offers, answering, not table.cramped)
        return Content(encounter, (position.encounter, position.answered, answering, table.cramped, offers))
    if not shown.factory_pile or not decision_input.ask:
        return None

    def pile() -> Widget:
        choices = cards.factory_cards(
            position, shown.factory_pile, lambda card: decision_input.send(Keep(card)), offers.suggested
        )
        return Column([Label(_("The Factory"), HEADING, align=0.5), choices])

    return Content(pile, (shown.factory_pile, offers))


def _combat(table: ScytheTable) -> Content | None:
    position, fought, decision_input = table.director.shown.position, table.director.fought, table.decision_input
    if not position.combat or not position.tasks or position.tasks[0].kind not in ("artillery", "bid"):
        return None
    view, draft, bidder = decision_input.view, decision_input.draft, decision_input.bidder
    is_alone = bidder is not None and bidder == view.seat
    if is_alone:
        bidding.trim(draft, view)

    def panel() -> Widget:
        if bidder is None:
            return bidding.panel(position, table.name_of, fought, None)
        entry = bidding.chooser(view, draft, table.refresh) if is_alone else bidding.keys_help()
        return bidding.panel(position, table.name_of, fought, (bidder, entry))

    chosen = (decision_input.ask, draft.dial, list(draft.cards)) if is_alone else None
    return Content(panel, (position.combat, position.players, fought, bidder, chosen))


def _ending(table: ScytheTable) -> Widget | None:
    if table.counted is None:
        return None
    buttons = [Button(_("See the map"), partial(table.count, None)), *ending_buttons(table.host)]
    return final_score.sheet(
        table.decision_input.view.position, table.name_of, table.counted, [] if table.steps.busy else buttons
    )
