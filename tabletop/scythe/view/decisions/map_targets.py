"""The choices that are made by clicking a lit hex, with a resource before it or an amount after it."""

from collections.abc import Callable, Mapping

from tabletop.core.decision import Choice
from tabletop.core.i18n import _
from tabletop.scythe.decisions import glossary
from tabletop.scythe.decisions.attack_preview import attack_preview
from tabletop.scythe.rules.content.hexes import Hex
from tabletop.scythe.view import assets, places
from tabletop.scythe.view.decisions.targets import Targets
from tabletop.scythe.view.panels.clickable_parts import Offers
from tabletop.scythe.view.panels.cost_icons import GAIN, PLAIN, CostIcon, gain_tile
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Label
from tabletop.ui.widgets.layout import Flow, Pad, Row
from tabletop.ui.widgets.widget import Widget

Amounts = Mapping[int, Choice]
"""The choices at one hex, by how much each takes."""


def add_hexes(targets: Targets, takes_gains_in_full: bool) -> None:
    placed = places.starting_at(targets.choices, "hex")
    if not placed:
        return
    targets.instruction, targets.elsewhere = _("Click a lit hex."), targets.rule_for(placed[0][1])
    amounts: dict[Hex, dict[int, Choice]] = {}
    for ((_hex, hex), *amount), choice in placed:
        if amount:
            amounts.setdefault(hex, {})[amount[0][1]] = choice
        else:
            targets.hexes[hex] = targets.sends(choice)
    if targets.kind == "pay":
        can_do_without_a_card = any(choice.is_usual for choice in targets.choices)
        targets.instruction = _("Each click on a lit territory pays one.") if can_do_without_a_card else ""
    elif targets.kind == "fights":
        previews = {hex: attack_preview(targets.view, targets.seat, hex, is_arriving=False) for hex in targets.hexes}
        targets.remarks = {hex: preview.in_words() for hex, preview in previews.items() if preview}
    elif targets.kind == "retreat":
        _retreats(targets, amounts)
    elif amounts:
        _harvests(targets, amounts, takes_gains_in_full)


def add_resources(targets: Targets) -> None:
    """Several resources may be picked, and then landed with one click."""
    placed = places.starting_at(targets.choices, "resource")
    if not placed:
        return
    choices = {(resource, hex): choice for ((_resource, resource), (_hex, hex)), choice in placed}
    resources, hexes = dict.fromkeys(kind for kind, _hex in choices), list(dict.fromkeys(at for _kind, at in choices))
    picked, left = targets.draft.resources, targets.view.position.tasks[0].count
    for resource in resources:
        # A further pick takes the place of the oldest.
        pick = targets.drafts(resources=[*picked, resource][-left:])
        targets.parts["resource", resource] = targets.sends(choices[resource, hexes[0]]) if len(hexes) == 1 else pick

    def tray(offers: Offers) -> Widget:
        tiles = [
            offers.on(("resource", one), CostIcon(assets.icon(one), GAIN), glossary.THINGS[one], padding=7)
            for one in resources
        ]
        # Each pick has its place from the start, so that none shifts anything under the pointer.
        blanks = [CostIcon(assets.icon("resources"), PLAIN, is_slot=True) for _one in range(left - len(picked))]
        picks = Row([Label("="), *map(gain_tile, picked), *blanks], 2) if len(hexes) > 1 else None
        return Pad(Flow([*tiles, picks], 10), 4)

    targets.tray, targets.elsewhere = tray, _("Pick a resource first.")
    if picked:
        targets.hexes = {hex: targets.sends(*(choices[resource, hex] for resource in picked)) for hex in hexes}
        targets.prompt = (
            _("Click the lit territory where they land.")
            if len(picked) == left
            else _("Pick another, or click the lit territory where this lands.")
        )
        targets.elsewhere = targets.rule_for(placed[0][1])
        for button in targets.buttons:
            button.disabled = _("Land what you have picked first, or undo the pick.")


def _harvests(targets: Targets, sites: Mapping[Hex, Amounts], takes_gains_in_full: bool) -> None:
    terrain, picked = targets.view.position.level.map.terrain, targets.draft.hex
    if picked is None and len(sites) == 1 and targets.kind == "produce":
        (picked,) = sites
    for hex, amounts in sites.items():
        asks_amount = len(amounts) > 1 and hex != picked and (terrain[hex] == "village" or not takes_gains_in_full)
        targets.hexes[hex] = targets.drafts(hex=hex) if asks_amount else targets.sends(amounts[max(amounts)])
    if picked is not None:
        most = sites[picked][max(sites[picked])]
        targets.prompt, targets.instruction = most.detail, ""
        targets.tray = _amount_buttons(targets, picked, sites[picked], most.picture)


def _retreats(targets: Targets, refuges: Mapping[Hex, Amounts]) -> None:
    for hex, amounts in refuges.items():
        targets.hexes[hex] = targets.sends(*amounts.values()) if len(amounts) == 1 else targets.drafts(hex=hex)
    if targets.draft.hex is not None:
        targets.prompt = _("How many workers does the mech take to the lake? The rest go home.")
        targets.instruction = ""
        targets.tray = _amount_buttons(targets, targets.draft.hex, refuges[targets.draft.hex], assets.icon("workers"))


def _amount_buttons(targets: Targets, at: Hex, amounts: Amounts, icon: str) -> Callable[[Offers], Widget]:
    """Space takes the most."""

    def button(count: int) -> Widget:
        is_most, send = count == max(amounts), targets.sends(amounts[count])
        return Button(str(count), send, icon=icon, primary=is_most, shortcut="space" * is_most, key=("amount", count))

    return lambda offers: Pad(
        Flow([offers.marked(("amount", at, count), button(count)) for count in sorted(amounts)], 10, 0.5), 5
    )
