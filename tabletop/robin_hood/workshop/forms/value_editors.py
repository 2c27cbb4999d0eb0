"""Editors for keys with a fixed set of values."""

from collections.abc import Callable
from functools import partial

from tabletop.core.i18n import _
from tabletop.robin_hood.workshop.forms.id_editors import adding
from tabletop.robin_hood.workshop.forms.id_options import chip
from tabletop.robin_hood.workshop.forms.option_list import Option, OptionList
from tabletop.robin_hood.workshop.forms.parts import Complaint, tick_box
from tabletop.robin_hood.workshop.forms.slot import Slot
from tabletop.robin_hood.workshop.forms.words.value_words import Value, value_words
from tabletop.ui.theme import ITALIC
from tabletop.ui.widgets.choice_cards import SmallButton
from tabletop.ui.widgets.labels import Label
from tabletop.ui.widgets.layout import Flow
from tabletop.ui.widgets.widget import Widget

_MOST_BUTTONS = 4


def tick_editor(slot: Slot) -> Widget:
    """It carries the key's label."""
    return tick_box(slot.words.label, bool(slot.value), slot.write, ("editor", slot.address))


def yes_or_no_editor(slot: Slot) -> Widget:
    return _buttons(slot, dict(zip((True, False), slot.words.parts, strict=True)))


def _names(slot: Slot) -> dict[Value | None, str]:
    names: dict[Value | None, str] = {None: slot.words.unset} if slot.words.unset else {}
    return names | value_words(slot.key)


def _buttons(slot: Slot, names: dict[Value | None, str]) -> Widget:
    buttons = [
        SmallButton(name, partial(slot.write, value), selected=value == slot.value, key=(slot.address, value))
        for value, name in names.items()
    ]
    return Flow([*buttons, None if slot.value in (None, *names) else _shown(names, slot.value)], 6)


def _shown(names: dict[Value | None, str], value: Value | None) -> Widget:
    if value is None:
        return Label(names.get(None, _("Choose…")), ITALIC)
    return Label(names[value]) if value in names else Complaint(_("{id} (does not exist)").format(id=value))


def _offer(slot: Slot, on_pick: Callable[[Value], object], current: Value | None) -> None:
    def options() -> list[Option]:
        return [Option(value, name) for value, name in _names(slot).items()]

    slot.open(OptionList(slot.bench, slot.label, options, on_pick, current))


def pick_value(slot: Slot) -> None:
    _offer(slot, slot.write, slot.value)


def value_editor(slot: Slot) -> Widget:
    names = _names(slot)
    if len(names) <= _MOST_BUTTONS:
        return _buttons(slot, names)
    return Flow([chip([_shown(names, slot.value)], partial(pick_value, slot), None, ("editor", slot.address))])


def add_value(slot: Slot) -> None:
    _offer(slot, slot.add, None)


def values_editor(slot: Slot) -> Widget:
    names, key, listed = _names(slot), ("editor", slot.address), slot.value or []
    chips = [
        chip(
            [_shown(names, value)],
            partial(_offer, slot, partial(slot.change, index), value),
            partial(slot.drop, index),
            (key, index),
        )
        for index, value in enumerate(listed)
    ]
    return Flow([*chips, adding(partial(add_value, slot), not listed, key)], 6)
