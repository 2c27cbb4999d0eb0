"""Editors for keys that hold ids: one, a list, lists of lists, or a table by id."""

from collections.abc import Callable, Hashable
from functools import partial
from typing import Any

from msgspec import inspect

from tabletop.core.i18n import Words, _
from tabletop.robin_hood.editing.address import STORY
from tabletop.robin_hood.editing.renaming import rename
from tabletop.robin_hood.editing.valid_ids import kind_of_entry, kind_of_names, kinds_held, references, valid_ids
from tabletop.robin_hood.rules.schema.map import Platform
from tabletop.robin_hood.workshop.forms.id_dialogs import AskId
from tabletop.robin_hood.workshop.forms.id_options import chip, offer_ids, shown_id
from tabletop.robin_hood.workshop.forms.option_list import Option, OptionList
from tabletop.robin_hood.workshop.forms.parts import glyph_button, small_button
from tabletop.robin_hood.workshop.forms.slot import Slot, editing
from tabletop.robin_hood.workshop.forms.typed_editors import NumberBox, range_of
from tabletop.ui.theme import ITALIC
from tabletop.ui.widgets.labels import Label
from tabletop.ui.widgets.layout import Column, Flow, Row
from tabletop.ui.widgets.panels import Plate
from tabletop.ui.widgets.widget import Widget

_MAY_REPEAT = ("equipment", "give", "take", "recesses")


def own_id_editor(slot: Slot) -> Widget:
    bench, kind, old = slot.bench, kind_of_entry(slot.table), slot.value or ""

    def give(new_id: str) -> None:
        with editing(bench):
            rename(bench.draft, slot.table, new_id)

    def ask() -> None:
        slot.open(AskId(lambda: _("Rename"), old, valid_ids(bench.draft, kind) if kind else (), give))

    sharing = _sharing_button(slot) if kind == "passage" else None
    return Flow([Label(old), small_button(_("Rename…"), ask, ("editor", slot.address)), sharing], 10)


def _sharing_button(slot: Slot) -> Widget:
    """Passages with one id are sections of one page: for each variant, say, or for the + mode."""
    draft, old, key = slot.bench.draft, slot.value or "", ("share", slot.address)
    if sum(isinstance(other, dict) and other.get("id") == old for other in draft.get(slot.table.parent)) > 1:
        part = partial(AskId, lambda: _("An id of its own"), "", valid_ids(draft, "passage"), slot.write)
        return small_button(_("Give it an id of its own…"), lambda: slot.open(part()), key)

    def join(id: str) -> None:
        with editing(slot.bench):
            for used in list(references(draft, [STORY])):
                if (used.kind, used.id) == ("passage", old):
                    draft.set(used.address, id)
            slot.write(id)

    def offer() -> None:
        others = [Option(id, known.name or id, id) for id, known in valid_ids(draft, "passage").items() if id != old]
        slot.open(
            OptionList(
                slot.bench, lambda: _("Of the sections with one id, the first that fits is read"), lambda: others, join
            )
        )

    return small_button(_("Make it a section of…"), offer, key)


def pick_id(slot: Slot) -> None:
    nothing: Words = "" if slot.key.required else lambda: slot.words.unset
    offer_ids(slot, kinds_held(slot.key), slot.write, slot.value, nothing=nothing)


def id_editor(slot: Slot) -> Widget:
    unset = Label(slot.words.unset or _("Choose…"), ITALIC)
    content = shown_id(slot.bench, kinds_held(slot.key), slot.value) if slot.value else [unset]
    return Flow([chip(content, partial(pick_id, slot), None, ("editor", slot.address))])


def _offer_for_list(
    slot: Slot, listed: list[str], on_pick: Callable[[str], object], current: str | None = None
) -> None:
    without = [] if slot.key.name in _MAY_REPEAT else [*listed]
    if slot.key.table is Platform:
        without.append(slot.bench.draft.get(slot.table / "id"))
    nothing: Words = (lambda: _("An empty recess")) if slot.key.name == "recesses" else ""
    offer_ids(slot, kinds_held(slot.key), on_pick, current, without, nothing)


def add_id(slot: Slot) -> None:
    _offer_for_list(slot, slot.value or [], slot.add)


def _chips(
    slot: Slot, listed: list[str], change: Callable[[int, str], object], drop: Callable[[int], object], key: Hashable
) -> list[Widget]:
    return [
        chip(
            shown_id(slot.bench, kinds_held(slot.key), id) if id else [Label(_("An empty recess"), ITALIC)],
            partial(_offer_for_list, slot, listed, partial(change, index), id),
            partial(drop, index),
            (key, index),
        )
        for index, id in enumerate(listed)
    ]


def adding(on_click: Callable[[], object], is_first: bool, key: Hashable) -> Widget:
    return small_button(_("Add…"), on_click, key) if is_first else glyph_button("plus", _("Add…"), on_click, key)


def ids_editor(slot: Slot) -> Widget:
    key, listed = ("editor", slot.address), slot.value or []
    return Flow([*_chips(slot, listed, slot.change, slot.drop, key), adding(partial(add_id, slot), not listed, key)], 6)


def lots_editor(slot: Slot) -> Widget:
    key = "editor", slot.address

    def lot(number: int, flags: list[str]) -> Widget:
        def put(index: int, *flag: str) -> None:
            changed = [*flags[:index], *flag, *flags[index + 1 :]]
            slot.change(number, changed) if changed else slot.drop(number)

        add = adding(partial(_offer_for_list, slot, flags, partial(put, len(flags))), not flags, (key, number))
        chips = Flow([*_chips(slot, flags, put, put, (key, number)), add], 6, weight=1)
        return Plate(Row([chips, glyph_button("cross", _("Remove this lot"), partial(slot.drop, number))]))

    start = partial(_offer_for_list, slot, [], lambda flag: slot.add([flag]))
    return Column([*map(lot, range(len(slot.value)), slot.value), small_button(_("Add a lot…"), start, key)], 6)


def _put(slot: Slot, name: str, value: Any, joins: Hashable = None) -> None:
    table = (slot.value or {}) | {name: value}
    slot.write({name: part for name, part in table.items() if part is not None}, joins)


def add_to_table(slot: Slot) -> None:
    """Asks for the id, and then for the id that goes with it, if one does."""
    kind, held, table = kind_of_names(slot.key), kinds_held(slot.key), slot.value or {}
    assert kind

    def add(name: str) -> None:
        offer_ids(slot, held, partial(_put, slot, name)) if held else _put(slot, name, 1)

    offer_ids(slot, [kind], add, without=table)


def table_by_id_editor(slot: Slot) -> Widget:
    """A number for each tally, or a spot for each seal."""
    kind, held, table = kind_of_names(slot.key), kinds_held(slot.key), slot.value or {}
    info, key = slot.key.type, ("editor", slot.address)
    assert kind and isinstance(info, inspect.DictType)

    def swap(old: str, new: str) -> None:
        slot.write({new if name == old else name: value for name, value in table.items()})

    def row(name: str, value: Any) -> Widget:
        put = partial(_put, slot, name)
        offer = partial(offer_ids, slot, [kind], partial(swap, name), name, table)
        named = chip(shown_id(slot.bench, [kind], name), offer, partial(put, None), (key, name))
        if held:
            offer = partial(offer_ids, slot, held, put, value)
            return Flow([named, chip(shown_id(slot.bench, held, value), offer, None, (key, name, "value"))], 6)
        return Flow([named, NumberBox(value, range_of(slot.key, info.value_type), put, key=(key, name, "value"))], 6)

    rows = [row(name, value) for name, value in table.items()]
    return Column([*rows, small_button(_("Add…"), partial(add_to_table, slot), key)], 6)
