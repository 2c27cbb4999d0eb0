"""The prompt and the buttons for each decision."""

from collections.abc import Sequence
from functools import partial

from tabletop.core.decision import Choice
from tabletop.core.i18n import _
from tabletop.hasha.rules.names import side_name
from tabletop.hasha.rules.player_view import BLUE, RED, Stage
from tabletop.hasha.view import assets, keys
from tabletop.hasha.view.decision_input import DecisionInput
from tabletop.table.devices import Device
from tabletop.table.standard_parts import PROMPT
from tabletop.ui.text import typesetting
from tabletop.ui.widgets.controller_badge import ControllerBadge
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Label
from tabletop.ui.widgets.layout import Column, Flow
from tabletop.ui.widgets.panels import slip
from tabletop.ui.widgets.widget import Widget


def prompt(decisions: DecisionInput) -> str:
    view, host = decisions.view, decisions.host
    if view.stage is Stage.OVER or host.is_review:
        return ""
    if interlude := host.interlude():
        return interlude
    if not host.people_to_act():
        return _("The computer is thinking…")
    if view.hegemon is not None and (decisions.hegemon_decides or not decisions.choosing):
        name = host.seats[view.hegemon].name
        uncalled = side_name(BLUE if RED in decisions.calling else RED)
        return _for_the_hegemon(decisions, decisions.table.device_of(view.hegemon)).format(name=name, side=uncalled)
    if decisions.in_company:
        return _under_a_hand(decisions)
    words = (
        _("You are {side}. To stake a chip, click it or press its number.")
        if view.stage is Stage.CHIP
        else _("You are {side}. To set a card, click it or press its number.")
    )
    return words.format(side=side_name(view.states.index(view.seat)))


def controller_rows(decisions: DecisionInput) -> list[tuple[str, Sequence[str]]]:
    """The name and the buttons of each person who is yet to choose with a controller."""
    view, choosing = decisions.view, decisions.choosing_by(Device.CONTROLLER)
    return [
        (_short(decisions.host.seats[seat].name), keys.in_use(view, side, Device.CONTROLLER))
        for side, seat in enumerate(view.states)
        if seat in choosing and not decisions.is_set(seat)
    ]


def prompt_slip(words: str, rows: Sequence[tuple[str, Sequence[str]]]) -> Widget:
    lines = [
        Flow([Label(_("{name}:").format(name=name), PROMPT), *map(ControllerBadge, row)], 8, 0.5) for name, row in rows
    ]
    return slip(Column([Label(words, PROMPT, align=0.5), *lines], 4))


def buttons(decisions: DecisionInput, by_controller: bool) -> list[Button]:
    choices = decisions.hegemons_decision.choices if decisions.hegemons_decision else ()
    if decisions.open_stage is Stage.STAKE:
        return [_stake(decisions, choice) for choice in choices]
    if decisions.can_answer and decisions.hegemon_decides:
        *replacements, show = choices
        return [
            *(_replace(decisions, choice, key) for choice, key in zip(replacements, keys.REPLACE, strict=True)),
            assets.go_on(show.label, partial(decisions.send, *show.actions), by_controller, weight=1),
        ]
    if decisions.can_answer and decisions.host.can_show_pending():
        words = _("Show the chips") if decisions.view.stage is Stage.CHIP else _("Show the cards")
        return [assets.go_on(words, decisions.show_pending, by_controller, weight=1)]
    return []


def _for_the_hegemon(decisions: DecisionInput, device: Device) -> str:
    is_stake = decisions.view.stage is Stage.STAKE
    if device is Device.PHONE and not decisions.calling:
        if decisions.hegemon_decides:
            return _("{name}, the Hegemon: show the cards or replace one, on your phone.")
        if is_stake:
            return _("{name}, the Hegemon: stake a pair on your phone.")
        return _("{name}, the Hegemon: call a card for each state on your phone.")
    if decisions.hegemon_decides:
        return _("{name}, the Hegemon: show the cards, or make this round’s one replacement.")
    if is_stake:
        return _("{name}, the Hegemon: stake a pair. Click the chip for Red, or press its number.")
    if not decisions.calling:
        return _("{name}, the Hegemon: call a card for each state. Click them, or press Red’s number and Blue’s.")
    return _("{name}, the Hegemon: now call a different card for {side}.")


def _under_a_hand(decisions: DecisionInput) -> str:
    """Says how to choose, and then where each state stands."""
    view = decisions.view
    unset = {decisions.table.device_of(seat) for seat in decisions.choosing if not decisions.is_set(seat)}
    if not unset:
        return _("All is set. When you are ready, anyone may show it.")
    if Device.KEYBOARD in unset:
        if view.stage is Stage.CHIP:
            ask = _("Cover your keys, and press the letter of a chip to stake it.")
        elif view.keikoku:
            ask = _("Cover your keys, and press the letter of a card to set it.")
        else:
            ask = _("Cover your keys and press one. They are the five cards you were dealt, lowest first.")
    elif Device.CONTROLLER not in unset:
        ask = ""
    elif view.keikoku:
        ask = _("Hide your controller, and press the button of your choice.")
    else:
        ask = _("Hide your controller and press one. They are the five cards you were dealt, lowest first.")
    states = [_state(decisions, side, seat) for side, seat in enumerate(view.states) if seat in decisions.choosing]
    return "\n".join(filter(None, [ask, *states]))


def _state(decisions: DecisionInput, side: int, seat: int) -> str:
    """Nothing for someone who is among the `controller_rows`."""
    name, device = _short(decisions.host.seats[seat].name), decisions.table.device_of(seat)
    if decisions.is_set(seat):
        words = _("{name} has set a chip.") if decisions.view.stage is Stage.CHIP else _("{name} has set a card.")
        return words.format(name=name)
    if device is Device.KEYBOARD:
        row = " ".join(map(keys.label, keys.in_use(decisions.view, side, device)))
        return _("{name}: {keys}").format(name=name, keys=row)
    return _("{name} is choosing on their phone.").format(name=name) if device is Device.PHONE else ""


def _short(name: str) -> str:
    """So that a row of keys is never broken over two lines."""
    letters = typesetting.clusters(name)
    return name if len(letters) <= 16 else "".join(letters[:15]) + "…"


def _stake(decisions: DecisionInput, choice: Choice) -> Button:
    tooltip = _("Or press {key}").format(key=choice.place[-1])
    return Button(choice.label, partial(decisions.send, *choice.actions), tooltip=tooltip, weight=1)


def _replace(decisions: DecisionInput, choice: Choice, key: str) -> Button:
    send = partial(decisions.send, *choice.actions)
    return Button(choice.label, send, shortcut=key, mark=key, tooltip=choice.detail, weight=1)
