"""The slip that says who must do what, and the buttons under it."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from tabletop.core.i18n import _
from tabletop.scythe.view import assets, shortcuts
from tabletop.scythe.view.panels import final_score
from tabletop.scythe.view.panels.cost_icons import Offers
from tabletop.scythe.view.screen_layout import Content
from tabletop.table import standard_parts
from tabletop.ui.theme import Style
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Label, Picture
from tabletop.ui.widgets.layout import Box, Column, Flow, Part, Row
from tabletop.ui.widgets.panels import Panel
from tabletop.ui.widgets.scroll import Scroll
from tabletop.ui.widgets.widget import Widget

if TYPE_CHECKING:
    from tabletop.scythe.view.table import ScytheTable

_WORDS = Style(20, leading=1.2)
_LINES_OF_NEWS = 2


def panel(table: ScytheTable, offers: Offers) -> Content:
    about, words = _said(table)
    faction, name, cramped = table.director.shown.position.players[about].faction, table.name_of(about), table.cramped
    tray = table.decision_input.ask.tray if table.decision_input.ask and table.inspected is None else None

    def slip() -> Widget:
        emblem = None if cramped else Picture(assets.of(faction, "emblem"), 44, 0, tooltip=name)
        line = Box(Row([emblem, Label(words, _WORDS, weight=1)], 10), height=0 if cramped or tray else 96)
        body = Scroll(Column([line, tray and tray(offers)], 6), least=110 if cramped else 300, key="prompt")
        return Panel(body, paper=True, curls=False, padding=(16, 12))

    return Content(slip, (about, words, cramped, tray and (tray, offers)))


def _said(table: ScytheTable) -> tuple[int, str]:
    """The words, after the seat that they are about."""
    position, decision_input = table.director.shown.position, table.decision_input
    if fought := table.director.fought:
        return fought.winner, _("{name} wins the combat.").format(name=table.name_of(fought.winner))
    if table.inspected is not None:
        return table.inspected, _("These are the mats of {name}.").format(name=table.name_of(table.inspected))
    if not position.tasks:
        return position.active, _("The sixth star is placed, and the game is over.")
    if table.host.is_review:
        seat = table.host.to_act()[0]
        return seat, _("{name} is to decide.").format(name=table.name_of(seat))
    if not table.steps.busy and (interlude := table.host.interlude()):
        return table.on_show, interlude
    if not decision_input.ask or decision_input.asked is None:
        # The news is repeated here only while the log is out of sight.
        has_log = not table.cramped and position.encounter is None
        news = "" if has_log else "\n".join(table.director.news[-_LINES_OF_NEWS:])
        return position.active, news or _("{name} is playing…").format(name=_in_full(table, position.active))
    words = _("{name}: {prompt}").format(name=_in_full(table, decision_input.asked), prompt=decision_input.ask.prompt)
    if decision_input.can_reveal:
        words += " " + _("An objective of yours is met.")
    elif len(decision_input.people) > 1 and decision_input.waits_for("end") and decision_input.ask.player.objectives:
        words += " " + _("Is an objective met? Press {o} to look.").format(o=shortcuts.label("o"))
    return decision_input.asked, words


def _in_full(table: ScytheTable, seat: int) -> str:
    """The log goes by factions, so the prompt gives both names."""
    name, faction = table.name_of(seat), table.part_of(seat)
    return name if name == faction else _("{name} ({faction})").format(name=name, faction=faction)


def buttons(table: ScytheTable) -> Part:
    """These never wait for their turn to be rebuilt, since a stale one could be pressed."""
    decision_input, own = table.decision_input, _own_buttons(table)
    undo = (
        Button(_("Undo"), decision_input.undo, key="undo")
        if decision_input.draft.is_begun()
        else standard_parts.undo_button(table.host)
    )
    assert isinstance(undo, Button)
    for button in own:
        button.weight = 1
    made_from = decision_input.ask, decision_input.draft.is_begun(), undo.disabled, [button.text for button in own]
    return Part(lambda: Flow([undo, *own], 6), made_from, key="buttons")


def _own_buttons(table: ScytheTable) -> list[Button]:
    decision_input, position = table.decision_input, table.decision_input.view.position
    if table.director.fought:
        return [Button(_("Go on"), table.carry_on, primary=True, shortcut="space")]
    if table.inspected is not None:
        return [Button(_("Back to the game"), partial(table.inspect, None), primary=True, shortcut="space")]
    if not position.tasks and not table.steps.busy:
        show = partial(table.count, len(final_score.sources(position)))
        return [Button(_("The score"), show, primary=True, shortcut="space")]
    if not decision_input.ask or decision_input.asked is None:
        return []
    found, is_bid = list(decision_input.ask.buttons), decision_input.waits_for("bid")
    if (is_bid or decision_input.waits_for("factory")) and decision_input.asked != decision_input.view.seat:
        cover = partial(table.look, decision_input.asked)
        tooltip = _("Choose behind the cover ({o})").format(o=shortcuts.label("o"))
        found.append(Button(_("Look"), cover, primary=not is_bid, shortcut="" if is_bid else "space", tooltip=tooltip))
    return [*found, Button(_("Commit"), decision_input.commit, primary=True)] if is_bid else found
