"""The keys of the schema's tables, as an editor needs to know them."""

from __future__ import annotations

import functools
import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

import msgspec
from msgspec import Struct, inspect

from tabletop.robin_hood.editing.address import Address
from tabletop.robin_hood.rules.schema.adventure import Adventure, SecondSetUp, SetUp
from tabletop.robin_hood.rules.schema.map import Map

T = TypeVar("T")
Table = type[Struct]


@dataclass(frozen=True, eq=False)
class Key:
    table: Table
    name: str
    type: inspect.Type
    """Without the None of an optional key."""
    required: bool
    default: Any
    """As plain data, with lists for tuples. None if there is none."""

    @functools.cached_property
    def owners(self) -> list[Table]:
        """Its table, and those that the table takes after."""
        return [*self.table.__mro__, *[SetUp] * (self.table is SecondSetUp)]

    def look_up(self, tables: Mapping[Table, Mapping[str, T]]) -> T | None:
        return next((tables[owner][self.name] for owner in self.owners if self.name in tables.get(owner, ())), None)


@functools.cache
def keys_of(table: Table) -> dict[str, Key]:
    info = inspect.type_info(table)
    assert isinstance(info, inspect.StructType)
    return {
        field.name: Key(table, field.name, _without_none(field.type), field.required, _default(field))
        for field in info.fields
    }


def _without_none(info: inspect.Type) -> inspect.Type:
    if isinstance(info, inspect.UnionType) and info.includes_none:
        return next(part for part in info.types if not isinstance(part, inspect.NoneType))
    return info


def _default(field: inspect.Field) -> Any:
    if field.required:
        return None
    default = field.default if field.default_factory is msgspec.NODEFAULT else field.default_factory()
    return msgspec.json.decode(msgspec.json.encode(default))


def file_table(address: Address) -> Table:
    """The table that the whole of this address's file is."""
    return Adventure if address.role == "story" else Map


def table_for(info: inspect.Type, value: object) -> Table | None:
    """The table that a value of this type is, if it is one. Scenery says which by its `kind`."""
    if not isinstance(value, dict):
        return None
    parts = info.types if isinstance(info, inspect.UnionType) else [info]
    tables = (part for part in parts if isinstance(part, inspect.StructType))
    return next((part.cls for part in tables if not part.tag_field or value.get(part.tag_field) == part.tag), None)


def has_the_shape(info: inspect.Type, value: object) -> bool:
    """Whether an editor for this type can show the value, even if it is out of range or names nothing."""
    match info:
        case inspect.BoolType():
            return isinstance(value, bool)
        case inspect.IntType() | inspect.FloatType():
            return type(value) is int or (type(value) is float and math.isfinite(value))
        case inspect.LiteralType() | inspect.EnumType():
            return type(value) in (str, int)
        case inspect.VarTupleType():
            return isinstance(value, list) and all(has_the_shape(info.item_type, part) for part in value)
        case inspect.TupleType():
            is_as_long = isinstance(value, list) and len(value) == len(info.item_types)
            return isinstance(value, list) and is_as_long and all(map(has_the_shape, info.item_types, value))
        case inspect.DictType():
            return isinstance(value, dict) and all(has_the_shape(info.value_type, part) for part in value.values())
        case inspect.StructType() | inspect.UnionType():
            return isinstance(value, dict)
    return isinstance(value, str)


def values_in(address: Address, table: Table, data: object) -> Iterator[tuple[Address, Key, Any]]:
    """Each known key that is given in a table's plain data, and in the tables within it."""
    if not isinstance(data, dict):
        return
    keys = keys_of(table)
    for name, value in data.items():
        if key := keys.get(name):
            yield address / name, key, value
            for place, info, part in _parts(address / name, key.type, value):
                if inner := table_for(info, part):
                    yield from values_in(place, inner, part)


def _parts(address: Address, info: inspect.Type, value: object) -> Iterator[tuple[Address, inspect.Type, object]]:
    if isinstance(info, inspect.VarTupleType) and isinstance(value, list):
        if isinstance(info.item_type, inspect.StructType | inspect.UnionType):
            yield from ((address / index, info.item_type, part) for index, part in enumerate(value))
    elif isinstance(info, inspect.DictType) and isinstance(value, dict):
        yield from ((address / name, info.value_type, part) for name, part in value.items())
    elif isinstance(info, inspect.StructType):
        yield address, info, value
