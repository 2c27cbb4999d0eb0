"""What the table's panels hold at this moment: cards, the combat, the prompt and its buttons."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from tabletop.core.words import _
from tabletop.scythe.rules.actions import Keep
from tabletop.scythe.rules.turn import open_sections
from tabletop.scythe.view import bidding, cards, look, private, reckoning, standings
from tabletop.scythe.view.furniture import Furniture
from tabletop.scythe.view.tiles import Offers
from tabletop.ui import chrome
from tabletop.ui.controls import Button
from tabletop.ui.labels import Label, Picture
from tabletop.ui.layout import Box, Column, Flow, Row, Stack
from tabletop.ui.panels import Panel
from tabletop.ui.scroll import Scroll
from tabletop.ui.theme import Style
from tabletop.ui.widget import Widget

if TYPE_CHECKING:
    from tabletop.scythe.view.table import ScytheTable

_PROMPT = Style(20, leading=1.2)


def build(table: ScytheTable) -> Widget:
    host, director = table.host, table.director
    position, seat = director.shown.position, table.on_show
    offers = Offers()
    if table.ask and seat == position.active:
        player, kind = position.players[seat], position.tasks[0].kind
        in_play = open_sections(player) if kind == "section" else [player.section or ""]
        sections = () if kind in ("upgrade", "build", "enlist") else tuple(in_play)
        offers = Offers(
            list(table.ask.parts), table.ask.closed, table.draft.picked, sections, table.press, table.suggested.parts
        )
    furniture = Furniture(
        host,
        table.board.scene,
        position,
        seat,
        offers,
        standings.lines(position, host.seats, director.changes, host.switch(standings.SHOW_SCORE)),
        table.inspect,
        director.log,
        held=_held(table, seat),
        can_reveal=table.can_reveal,
        card=_card(table, offers),
        combat=_combat(table) if table.inspected is None else None,
        prompt=_prompt(table),
        buttons=Flow(
            [
                Button(_("Undo"), table.undo, key="undo") if table.draft.is_begun() else chrome.undo_button(host),
                *_buttons(table),
            ],
            6,
        ),
    )
    return Stack([furniture.arranged(table.cramped), _ending(table)])


def _held(table: ScytheTable, seat: int) -> Widget:
    shown = table.director.shown
    parts: list[Widget] = [cards.backs(shown.position, seat)]
    if seat == shown.seat:
        send = (lambda actions: table.send(*actions)) if table.ask else None
        parts = [cards.hand(shown.hand, 56), *private.held_objectives(shown, send)]
    elif len(table.people) > 1:
        reason = None if seat in table.people else _("The computer keeps its cards to itself.")
        tooltip = _("See your objectives and combat cards behind the cover, and reveal an objective that is met (O).")
        parts.append(Button(_("Objectives"), partial(table.look, seat), disabled=reason, tooltip=tooltip))
        parts.append(Button(_("Peek"), table.ask_who_peeks, tooltip=_("Anyone may look at their own cards (P).")))
    return Column([*parts, *cards.revealed(shown.position, seat)], 6)


def _card(table: ScytheTable, offers: Offers) -> Widget | None:
    shown = table.director.shown
    if any(task.kind == "encounter" for task in shown.position.tasks[:1]):
        return cards.encounter(shown.position, offers, table.director.answering, not table.cramped)
    if shown.factory_pile and table.ask:
        return cards.factory_cards(shown.position, shown.factory_pile, lambda card: table.send(Keep(card)))
    return None


def _combat(table: ScytheTable) -> Widget | None:
    position, bidder, entry = table.director.shown.position, table.bidder, None
    if not position.combat or not position.tasks or position.tasks[0].kind not in ("artillery", "bid"):
        return None
    if bidder is not None:
        alone = bidder == table.view.seat
        entry = bidder, bidding.chooser(table.view, table.draft, table.refresh) if alone else bidding.keys_help()
    return bidding.panel(position, table.name_of, table.director.fought, entry)


def _prompt(table: ScytheTable) -> Widget:
    position, seat = table.director.shown.position, table.asked if table.ask else None
    if fought := table.director.fought:
        words = _("{name} wins the combat.").format(name=table.name_of(fought.winner))
    elif not position.tasks:
        words = _("The sixth star is placed, and the game is over.")
    elif table.inspected is not None:
        words = _("These are the mats of {name}.").format(name=table.name_of(table.inspected))
    elif table.host.is_review:
        words = _("{name} is to decide.").format(name=table.name_of(table.host.to_act()[0]))
    elif seat is None or not table.ask:
        words = "\n".join(table.director.news[-3:]) or _("{name} is thinking…").format(
            name=table.name_of(position.active)
        )
    else:
        secret = {"bid": _("set your dial and cards, then commit."), "factory": _("keep one of the factory cards.")}
        words = _("{name}: {prompt}").format(
            name=_in_full(table, seat), prompt=secret.get(table.ask.task.kind, table.ask.prompt)
        )
    if table.ask and table.can_reveal:
        words += " " + _("An objective of yours is met.")
    elif table.ask and len(table.people) > 1 and table.ask.task.kind == "end" and table.ask.player.objectives:
        words += " " + _("Is an objective met? Press O to look.")
    about = next(
        one for one in (fought.winner if fought else None, table.inspected, seat, position.active) if one is not None
    )
    emblem = (
        None
        if table.cramped
        else Picture(look.of(position.players[about].faction, "emblem"), 44, 0, tooltip=table.name_of(about))
    )
    tray = table.ask.tray if table.ask and table.inspected is None else None
    body = Column(
        [Box(Row([emblem, Label(words, _PROMPT, weight=1)], 10), height=0 if table.cramped or tray else 96), tray], 6
    )
    return Panel(
        Scroll(body, least=110 if table.cramped else 300, key="prompt"), paper=True, curls=False, padding=(16, 12)
    )


def _in_full(table: ScytheTable, seat: int) -> str:
    """The log goes by factions, so the prompt gives both names."""
    name, faction = table.name_of(seat), table.part_of(seat)
    return name if name == faction else _("{name} ({faction})").format(name=name, faction=faction)


def _buttons(table: ScytheTable) -> list[Widget]:
    buttons: list[Widget] = []
    if table.director.fought:
        buttons = [Button(_("Go on"), table.carry_on, primary=True, shortcut="space")]
    elif table.inspected is not None:
        buttons = [Button(_("Back to the game"), partial(table.inspect, None), primary=True, shortcut="space")]
    elif not table.view.position.tasks and not table.steps.busy:
        buttons = [
            Button(_("The score"), partial(table.count, len(reckoning.sources(table.view.position))), primary=True)
        ]
    elif table.ask and (seat := table.asked) is not None:
        buttons = list(table.ask.buttons)
        if table.ask.task.kind in ("bid", "factory") and seat != table.view.seat:
            buttons.append(
                Button(
                    _("Look"),
                    partial(table.look, seat),
                    primary=table.bidder is None,
                    tooltip=_("Choose behind the cover"),
                )
            )
        if table.bidder is not None:
            buttons.append(Button(_("Commit"), table.commit, primary=True))
    for button in buttons:
        button.weight = 1
    return buttons


def _ending(table: ScytheTable) -> Widget | None:
    if table.counted is None:
        return None
    buttons = [
        Button(_("See the map"), partial(table.count, None)),
        Button(_("Leave the table"), table.host.leave),
        *filter(None, [chrome.review_button(table.host)]),
        Button(_("Rematch"), table.host.rematch, primary=True),
    ]
    return reckoning.sheet(table.view.position, table.name_of, table.counted, [] if table.steps.busy else buttons)
