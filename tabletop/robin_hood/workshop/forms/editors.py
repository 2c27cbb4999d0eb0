"""Chooses the editor for a key that holds no tables, by its type."""

from collections.abc import Callable

from msgspec import inspect

from tabletop.robin_hood.editing.schema_keys import Key
from tabletop.robin_hood.editing.valid_ids import kind_of_names, kinds_held
from tabletop.robin_hood.workshop.forms import file_editors, id_editors, point_editors, typed_editors, value_editors
from tabletop.robin_hood.workshop.forms.slot import Slot
from tabletop.ui.widgets.widget import Widget

Editor = Callable[[Slot], Widget]
_POINTS = ("at", "ladder", "ends", "outline", "course")


def editor_for(key: Key) -> Editor | None:
    kinds = kinds_held(key)
    match key.type:
        case inspect.StrType():
            return _for_string(key)
        case inspect.BoolType():
            return value_editors.yes_or_no_editor if key.default is None else value_editors.tick_editor
        case inspect.IntType() | inspect.FloatType():
            return typed_editors.number_editor
        case inspect.LiteralType() | inspect.EnumType():
            return value_editors.value_editor
        case inspect.TupleType() | inspect.VarTupleType() if key.name in _POINTS:
            return point_editors.points_editor
        case inspect.TupleType():
            return typed_editors.numbers_editor
        case inspect.VarTupleType(item_type=inspect.LiteralType() | inspect.EnumType()):
            return value_editors.values_editor
        case inspect.VarTupleType(item_type=inspect.StrType()) if kinds:
            return id_editors.ids_editor
        case inspect.VarTupleType(item_type=inspect.VarTupleType()) if kinds:
            return id_editors.lots_editor
        case inspect.DictType(value_type=inspect.StrType() | inspect.IntType()) if kind_of_names(key):
            return id_editors.table_by_id_editor
    return None


def _for_string(key: Key) -> Editor:
    if kinds := kinds_held(key):
        return file_editors.picture_editor if kinds == ("picture",) else id_editors.id_editor
    return {
        "id": id_editors.own_id_editor,
        "file": file_editors.picture_file_editor,
        "map": file_editors.map_file_editor,
        "extends": file_editors.map_file_editor,
    }.get(key.name, typed_editors.text_editor)
