"""A form for any table of the schema, and a field for any one key."""

from collections.abc import Collection, Sequence
from functools import partial

from msgspec import inspect

from tabletop.core.i18n import _
from tabletop.robin_hood.editing.address import Address
from tabletop.robin_hood.editing.schema_keys import Table, keys_of
from tabletop.robin_hood.rules.schema.adventure import SetUp
from tabletop.robin_hood.rules.schema.board_look import BoardMark
from tabletop.robin_hood.rules.schema.book import Choice, Lead, Passage, QuestItem, Tally
from tabletop.robin_hood.rules.schema.map import Face, Map, Tile
from tabletop.robin_hood.rules.schema.scenery import House
from tabletop.robin_hood.workshop.forms.editors import editor_for
from tabletop.robin_hood.workshop.forms.fields import Fold, complaints, field_at, guarded, is_garbled, show
from tabletop.robin_hood.workshop.forms.parts import HELP, small_button
from tabletop.robin_hood.workshop.forms.rule_rows import TABLES_OF_ROWS, rule_rows
from tabletop.robin_hood.workshop.forms.slot import Slot, editing
from tabletop.robin_hood.workshop.forms.table_editors import table_editor_for
from tabletop.robin_hood.workshop.forms.value_editors import tick_editor
from tabletop.robin_hood.workshop.page import Bench
from tabletop.ui.theme import STRONG
from tabletop.ui.widgets.labels import Label
from tabletop.ui.widgets.layout import Column, Pad
from tabletop.ui.widgets.widget import Widget

__all__ = ["editable_keys", "field", "form", "show", "strays"]

_COMMON: dict[Table, str] = {
    SetUp: "goal starts revealed equipment hourglasses hope guy",
    Passage: "title text picture at when do choices then",
    Choice: "text read when do",
    Lead: "text tiles task needs",
    QuestItem: "name picture use heavy",
    Tally: "name picture most about",
    BoardMark: "picture label at course tile scale",
    Map: "name size seals",
    Tile: "id back watches front",
    Face: "picture name question enemy",
    House: "size turn walls roof chimney",
}
"""The keys that a form shows at once, in order. The others fold under "More". A table not listed shows all."""


def editable_keys(table: Table) -> list[str]:
    """A picture's bytes are filled in when its file is read."""
    return [name for name, key in keys_of(table).items() if not isinstance(key.type, inspect.BytesType)]


def form(
    bench: Bench,
    address: Address,
    table: Table,
    keys: Sequence[str] | None = None,
    *,
    without: Collection[str] = (),
    more: Sequence[str] | None = None,
) -> Widget:
    """Every key of the table, or else just `keys`, and `more` in a fold."""
    if table in TABLES_OF_ROWS and keys is None:
        return Column([rule_rows(bench, address, table), *strays(bench, address, table)], 6)
    every, notes = editable_keys(table), list[Widget]()
    if keys is None:
        keys = _COMMON[table].split() if table in _COMMON else every
        more = [name for name in every if name not in keys] if more is None else more
        notes = strays(bench, address, table)
        notes += complaints(bench, address, [address / name for name in every if name not in without])
    shown, folded = ([name for name in names if name not in without] for names in (keys, more or ()))

    def fields(names: list[str]) -> list[Widget]:
        return [field(bench, address, table, name) for name in names]

    given = [keys_of(table)[name] for name in folded if bench.draft.get(address / name) is not None]
    count = sum(not key.required for key in given)
    title = _("More ({count} in use)").format(count=count) if count else _("More")
    holds = [address / name for name in folded]
    fold = Fold(bench, title, holds, lambda: Column(fields(folded), 16), key=("more", address, *folded[:1]))
    return Column([*notes, *fields(shown), fold if folded else None], 16)


def field(bench: Bench, address: Address, table: Table, key: str) -> Widget:
    """One key of the table at the address, with its label, its help and its problems."""
    slot = Slot(bench, address, keys_of(table)[key])
    label, help = Label(slot.words.label, STRONG), Label(slot.words.help, HELP) if slot.words.help else None
    if editor := editor_for(slot.key):
        shown, problems = guarded(editor, slot), complaints(bench, slot.address)
        is_labelled = editor is tick_editor and not is_garbled(slot)
        return field_at(slot.address, [shown, help, *problems] if is_labelled else [label, help, shown, *problems])
    table_editor = table_editor_for(slot.key)
    assert table_editor, f"{table.__name__}.{key} has no editor"

    def inner() -> Widget:
        return guarded(lambda slot: table_editor(slot, form), slot)

    if table is Tile:

        def content() -> Widget:
            return Pad(Column([help, inner()]), (14, 0, 0, 0))

        starts_open = key == "back" or slot.is_given
        return field_at(
            slot.address,
            [Fold(bench, slot.words.label, [slot.address], content, starts_open, key=("face", slot.address))],
        )
    return field_at(slot.address, [label, help, inner()])


def strays(bench: Bench, address: Address, table: Table) -> list[Widget]:
    """Keys that a text editor has left, and that mean nothing."""
    data, known = bench.draft.get(address), [*keys_of(table), table.__struct_config__.tag_field]

    def remove(name: str) -> None:
        with editing(bench):
            bench.draft.remove(address / name)

    return [
        field_at(address / name, [small_button(_("Remove “{key}”").format(key=name), partial(remove, name))])
        for name in (data if isinstance(data, dict) else ())
        if name not in known
    ]
