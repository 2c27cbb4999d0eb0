"""Conditions, effects and variant II: a row for each key that is set, and a menu of the rest."""

from collections.abc import Callable
from typing import Any

from tabletop.core.i18n import N_, _
from tabletop.robin_hood.editing.address import STORY, Address
from tabletop.robin_hood.editing.schema_keys import Table, keys_of
from tabletop.robin_hood.rules.schema.adventure import SecondSetUp, SetUp
from tabletop.robin_hood.rules.schema.book import Do, When
from tabletop.robin_hood.workshop.forms import id_editors, value_editors
from tabletop.robin_hood.workshop.forms.editors import Editor, editor_for
from tabletop.robin_hood.workshop.forms.fields import complaints, field_at, guarded, is_garbled, show
from tabletop.robin_hood.workshop.forms.option_list import Option, OptionList
from tabletop.robin_hood.workshop.forms.parts import glyph_button, small_button
from tabletop.robin_hood.workshop.forms.slot import LAST_EDIT, Slot
from tabletop.robin_hood.workshop.forms.typed_editors import number_editor, text_editor, usual_numbers
from tabletop.robin_hood.workshop.forms.words import rule_words
from tabletop.robin_hood.workshop.forms.words.key_words import words_for
from tabletop.robin_hood.workshop.forms.words.words import Groups
from tabletop.robin_hood.workshop.page import Bench
from tabletop.ui.widgets.labels import Label
from tabletop.ui.widgets.layout import Column, Flow, Row
from tabletop.ui.widgets.panels import Plate
from tabletop.ui.widgets.widget import Widget

TABLES_OF_ROWS = (When, Do, SecondSetUp)
_ASKING_FIRST: dict[Editor | None, Callable[[Slot], None]] = {
    id_editors.id_editor: id_editors.pick_id,
    id_editors.ids_editor: id_editors.add_id,
    id_editors.table_by_id_editor: id_editors.add_to_table,
    value_editors.value_editor: value_editors.pick_value,
    value_editors.values_editor: value_editors.add_value,
}


def rule_rows(bench: Bench, address: Address, table: Table) -> Widget:
    slots = {name: Slot(bench, address, key) for name, key in keys_of(table).items()}
    shown = [slot for slot in slots.values() if slot.is_given or _is_being_typed(slot)]
    verb, title = {
        When: (_("Add a condition…"), N_("Add a condition")),
        Do: (_("Add an effect…"), N_("Add an effect")),
        SecondSetUp: (_("Change something…"), N_("What is different in variant II?")),
    }[table]

    def options() -> list[Option]:
        return [
            Option(name, words.label, words.help, group=heading)
            for heading, group in _menu(table).items()
            for name, words in group.items()
        ]

    def offer() -> None:
        bench.screen.window.open(OptionList(bench, lambda: _(title), options, lambda name: _begin(slots[name])))

    elsewhere = complaints(bench, address, [slot.address for slot in shown])
    return Column([*map(_row, shown), *elsewhere, small_button(verb, offer, ("add", address))], 6)


def _is_being_typed(slot: Slot) -> bool:
    """A number on its way through 0, or words not yet begun, are not in the file but must keep their row."""
    is_latest = slot.bench.screen.memory.get(LAST_EDIT) == (slot.address, slot.bench.draft.version)
    return is_latest and editor_for(slot.key) in (number_editor, text_editor)


def _menu(table: Table) -> Groups:
    if table is SecondSetUp:
        return {"": {name: words_for(key) for name, key in keys_of(table).items()}}
    return rule_words.conditions() if table is When else rule_words.effects()


def _row(slot: Slot) -> Widget:
    editor = editor_for(slot.key)
    assert editor
    label = Label(slot.words.label, tooltip=slot.words.help)
    body: Widget
    if editor is value_editors.tick_editor:
        body = label if slot.value is True else guarded(editor, slot)
    elif editor is text_editor:
        body = Column([label, guarded(editor, slot)], 4)
    else:
        body = Flow([label, guarded(editor, slot)], 6)
    body.weight = 1
    row = Row([body, glyph_button("cross", _("Remove this line"), slot.clear, ("remove", slot.address))], 4, 0)
    return field_at(slot.address, [Plate(row, padding=(8, 5)), *complaints(slot.bench, slot.address)])


def _begin(slot: Slot) -> None:
    editor = editor_for(slot.key)
    if slot.key.table is SecondSetUp and slot.value is None:
        slot.write(_as_in_variant_1(slot))
    elif editor in _ASKING_FIRST and not is_garbled(slot):
        _ASKING_FIRST[editor](slot)
        return
    elif editor is text_editor:
        slot.bench.screen.memory[LAST_EDIT] = slot.address, slot.bench.draft.version
    elif not slot.is_given:
        slot.write(1 if editor is number_editor else True)
    show(slot.bench, slot.address)


def _as_in_variant_1(slot: Slot) -> Any:
    first = Slot(slot.bench, STORY / "set_up", keys_of(SetUp)[slot.key.name])
    if first.value is not None:
        return first.value
    return {"goal": "", "starts": {}}.get(slot.key.name, usual_numbers(slot.key.name))
