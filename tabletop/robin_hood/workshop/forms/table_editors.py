"""Editors for keys that hold tables: each shows forms within the form."""

from collections.abc import Callable
from functools import partial
from typing import Any

from msgspec import inspect

from tabletop.core.i18n import _
from tabletop.robin_hood.editing.address import Address
from tabletop.robin_hood.editing.schema_keys import Key, Table
from tabletop.robin_hood.editing.valid_ids import valid_ids
from tabletop.robin_hood.rules.loading.limits import MOST_POINTS
from tabletop.robin_hood.rules.schema.adventure import Adventure, SecondSetUp
from tabletop.robin_hood.rules.schema.book import Choice
from tabletop.robin_hood.rules.schema.map import Seal
from tabletop.robin_hood.workshop.forms.fields import complaints, field_at, show
from tabletop.robin_hood.workshop.forms.file_editors import picture_files
from tabletop.robin_hood.workshop.forms.id_dialogs import AskId
from tabletop.robin_hood.workshop.forms.id_options import chip
from tabletop.robin_hood.workshop.forms.option_list import OptionList
from tabletop.robin_hood.workshop.forms.parts import glyph_button, small_button
from tabletop.robin_hood.workshop.forms.point_editors import PointPicker
from tabletop.robin_hood.workshop.forms.slot import Slot, editing
from tabletop.robin_hood.workshop.page import Bench
from tabletop.robin_hood.workshop.pictures.dropping import choose_board_picture
from tabletop.ui.theme import CAPITALS
from tabletop.ui.widgets.labels import Label
from tabletop.ui.widgets.layout import Column, Flow, Pad, Row
from tabletop.ui.widgets.panels import Plate
from tabletop.ui.widgets.widget import Widget

Form = Callable[[Bench, Address, Table], Widget]
TableEditor = Callable[[Slot, Form], Widget]


def table_editor_for(key: Key) -> TableEditor | None:
    match key.type:
        case inspect.StructType():
            return _one_table if key.required or key.default is not None else _optional_table
        case inspect.VarTupleType(item_type=inspect.StructType(cls=table)) if table in (Choice, Seal):
            return _list_of_tables
        case inspect.VarTupleType(item_type=inspect.StructType() | inspect.UnionType()):
            return _on_its_own_page
        case inspect.DictType(value_type=inspect.StructType()):
            return _on_its_own_page if key.table is Adventure else _tables_by_name
        case inspect.DictType() if key.name == "shapes":
            return _shapes
        case inspect.DictType() if key.name == "pictures":
            return _picture_files
    return None


def _table_in(info: inspect.Type) -> Table:
    match info:
        case inspect.StructType(cls=table):
            return table
        case inspect.VarTupleType(item_type=inner) | inspect.DictType(value_type=inner):
            return _table_in(inner)
    raise TypeError(info)


def _one_table(slot: Slot, form: Form) -> Widget:
    return form(slot.bench, slot.address, _table_in(slot.key.type))


def _optional_table(slot: Slot, form: Form) -> Widget:
    key = "editor", slot.address
    if _table_in(slot.key.type) is SecondSetUp:
        add, remove = small_button(_("Add a variant II"), partial(slot.write, {}), key), _("Remove variant II")
    else:
        add = small_button(_("Choose a picture…"), partial(choose_board_picture, slot.bench), key)
        remove = _("Paint the board instead")
    return Column([_one_table(slot, form), small_button(remove, slot.clear, key)]) if slot.is_given else add


def _on_its_own_page(slot: Slot, form: Form) -> Widget:
    return small_button(_("Show them"), partial(slot.bench.go_to, slot.address), ("editor", slot.address))


def _card(address: Address, title: str, buttons: list[Widget | None], body: Widget) -> Widget:
    head = Row([Label(title, CAPITALS, weight=1), *buttons], 2)
    return field_at(address, [Plate(Column([head, Pad(body, (0, 0, 0, 4))], 4))])


def _list_of_tables(slot: Slot, form: Form) -> Widget:
    bench, table, count = slot.bench, _table_in(slot.key.type), len(slot.value)

    def move(index: int, to: int) -> None:
        with editing(bench):
            bench.draft.move(slot.address / index, to)

    def add(entry: dict[str, Any]) -> None:
        slot.add(entry)
        show(bench, slot.address / count / ("text" if table is Choice else "turns"))

    def card(index: int) -> Widget:
        address = slot.address / index
        up = glyph_button("up", _("Move up"), partial(move, index, index - 1), ("up", address))
        down = glyph_button("down", _("Move down"), partial(move, index, index + 1), ("down", address))
        remove = glyph_button("cross", _("Remove"), partial(slot.drop, index), ("remove", address))
        title = (_("Choice {number}") if table is Choice else _("Seal {number}")).format(number=index + 1)
        buttons = [up if index else None, down if index + 1 < count else None, remove]
        return _card(address, title, buttons, form(bench, address, table))

    def ask_for_a_seal() -> None:
        # A seal of the base map may be named again, to add to what it does.
        own = [seal.get("id") for seal in slot.value]
        usual = (f"{family}-{number}" for family in ("lion", "eagle") for number in (1, 2, 3, 4))
        dialog = AskId(lambda: _("A new seal"), "", own, lambda id: add({"id": id}))
        dialog.text = next((id for id in usual if id not in valid_ids(bench.draft, "seal")), "")
        slot.open(dialog)

    words, on_add = (
        (_("Add a choice"), partial(add, {"text": ""})) if table is Choice else (_("Add a seal…"), ask_for_a_seal)
    )
    rest = complaints(bench, slot.address, [slot.address / index for index in range(count)])
    return Column([*map(card, range(count)), *rest, small_button(words, on_add, ("editor", slot.address))], 8)


def _remover(slot: Slot, name: str) -> Callable[[], None]:
    def remove() -> None:
        slot.write({other: value for other, value in slot.value.items() if other != name})

    return remove


def _tables_by_name(slot: Slot, form: Form) -> Widget:
    def card(name: str) -> Widget:
        remove = glyph_button("cross", _("Remove"), _remover(slot, name), ("remove", slot.address / name))
        body = form(slot.bench, slot.address / name, _table_in(slot.key.type))
        return _card(slot.address / name, name, [remove], body)

    return Column([card(name) for name in slot.value], 8)


def _picture_files(slot: Slot, form: Form) -> Widget:
    def offer(name: str) -> None:
        def write(file: str) -> None:
            slot.write(slot.value | {name: file})

        slot.open(OptionList(slot.bench, name, partial(picture_files, slot), write, slot.value[name]))

    chips = [
        chip([Label(name)], partial(offer, name), _remover(slot, name), ("editor", slot.address / name))
        for name in slot.value
    ]
    return Column([Flow(chips, 6), *complaints(slot.bench, slot.address)], 4)


def _shapes(slot: Slot, form: Form) -> Widget:
    def draw(name: str) -> None:
        def write(outline: list[Any]) -> None:
            slot.write(slot.value | {name: outline})

        slot.open(PointPicker(slot.bench, name, slot.value.get(name, []), (3, MOST_POINTS), write, about_a_centre=True))

    chips = [
        chip([Label(name)], partial(draw, name), _remover(slot, name), ("editor", slot.address / name))
        for name in slot.value
    ]
    add = small_button(
        _("Add…"), lambda: slot.open(AskId(lambda: _("A new outline"), "", slot.value, draw)), ("editor", slot.address)
    )
    return Column([Flow([*chips, add], 6), *complaints(slot.bench, slot.address)], 4)
