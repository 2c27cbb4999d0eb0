"""Every way in which a file's data misses its schema, in an author's words. msgspec tells only the first."""

import contextlib
import functools
import math
import re
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

import msgspec
from msgspec import inspect as kinds

from tabletop.core.problems import N_, Choices, Keys, Problem, Sentence, nearest

T = TypeVar("T")

MOST_MISTAKES = 500
_Number = kinds.IntType | kinds.FloatType
_ID_RULE = N_('"{name}" cannot be an id. Begin with a small letter, and use only a to z, digits, - and _.')
_PATTERN_RULES = {
    "^[a-z][a-z0-9_-]*": _ID_RULE,
    "^[a-z0-9_-]*": N_('"{name}" cannot be used. A map is named with a to z, digits, - and _ alone.'),
    "^[^/": N_('"{name}" is not the plain name of a file. Leave out any folder.'),
}
"""By how the pattern begins."""
_UNUSABLE = N_("This value cannot be used here.")


class _TooManyMistakes(Exception):
    pass


def read_leniently(data: Any, schema: type[T]) -> tuple[T | None, list[Problem]]:
    """The data as the schema, and all its mistakes. The first is None only if it is beyond repair.

    A stand-in takes the place of each wrong value, so that entries keep their places and can be checked further.
    """
    with contextlib.suppress(msgspec.ValidationError):
        return msgspec.convert(data, schema), []
    reader = _Reader()
    try:
        value = reader.read(data, _kind_of(schema), ())
    except _TooManyMistakes:
        return None, [*reader.mistakes, Problem((), N_("There are more mistakes. Mend these first."))]
    return (value, reader.mistakes) if reader.mistakes else (None, [Problem((), _UNUSABLE)])


_kind_of: Callable[[Any], kinds.Type] = functools.cache(kinds.type_info)


class _Reader:
    def __init__(self) -> None:
        self.mistakes: list[Problem] = []

    def note(self, keys: Keys, cause: Sentence, choices: Choices | None = None, hint: Sentence | None = None) -> None:
        if len(self.mistakes) == MOST_MISTAKES:
            raise _TooManyMistakes
        self.mistakes.append(Problem(keys, cause, choices, hint))

    def read(self, data: Any, kind: kinds.Type, keys: Keys) -> Any:
        match kind:
            case kinds.Metadata():
                return self.read(data, kind.type, keys)
            case kinds.UnionType():
                return self.one_of(data, kind, keys)
            case kinds.LiteralType() | kinds.EnumType():
                return self.choice(data, kind, keys)
            case _ if not _has_shape(data, kind):
                cause, hint = _wanted(kind)
                self.note(keys, cause, hint=hint)
                return _blank(kind)
            case kinds.StructType():
                return self.table(data, kind, keys)
            case kinds.DictType():
                self.count(data, kind.min_length, kind.max_length, keys)
                return {
                    self.read(key, kind.key_type, (*keys, key)): self.read(value, kind.value_type, (*keys, key))
                    for key, value in data.items()
                }
            case kinds.TupleType():
                parts = enumerate(zip(data, kind.item_types, strict=True))
                return tuple(self.read(value, item, (*keys, index)) for index, (value, item) in parts)
            case kinds.CollectionType():
                self.count(data, kind.min_length, kind.max_length, keys)
                return tuple(self.read(value, kind.item_type, (*keys, index)) for index, value in enumerate(data))
            case kinds.IntType() | kinds.FloatType():
                return self.number(data, kind, keys)
            case kinds.StrType():
                self.text(data, kind, keys)
            case kinds.BytesType():
                try:
                    return msgspec.convert(data, bytes)
                except msgspec.ValidationError:
                    self.note(keys, _UNUSABLE)
                    return b""
        return data

    def one_of(self, data: Any, union: kinds.UnionType, keys: Keys) -> Any:
        options = [kind for kind in union.types if not isinstance(kind, kinds.NoneType)]
        tagged = {str(kind.tag): kind for kind in options if isinstance(kind, kinds.StructType) and kind.tag}
        if not (tagged and isinstance(data, dict)):
            return self.read(data, next((kind for kind in options if _has_shape(data, kind)), options[0]), keys)
        key = str(next(iter(tagged.values())).tag_field)
        if isinstance(tag := data.get(key, ""), str) and tag in tagged:
            return self.read(data, tagged[tag], keys)
        # Nothing can be said of its other keys until its kind is known.
        return _blank(tagged[self.choice(tag, kinds.LiteralType(tuple(tagged)), (*keys, key))])

    def choice(self, data: Any, kind: kinds.LiteralType | kinds.EnumType, keys: Keys) -> Any:
        options = _options(kind)
        for value, option in options.items():
            if type(value) is type(data) and value == data:
                return option
        by_name = {str(value): option for value, option in options.items()}
        given = (
            str(data).lower() if isinstance(data, bool) else str(data) if isinstance(data, str | int | float) else ""
        )
        if given in by_name and given:
            self.note(keys, N_("This must be a number."), hint=N_("Write it without quotation marks."))
        else:
            cause = N_('"{name}" cannot be used here.') if given else N_("Nothing is chosen here yet.")
            self.note(keys, cause.format(name=given), Choices(given, tuple(filter(None, by_name))))
        return by_name[nearest(given, tuple(by_name)) or next(iter(by_name))]

    def table(self, data: dict[str, Any], kind: kinds.StructType, keys: Keys) -> Any:
        with contextlib.suppress(msgspec.ValidationError):
            return msgspec.convert(data, kind.cls)
        fields, values = {field.encode_name: field for field in kind.fields}, {}
        unused = tuple(key for key in fields if key not in data)
        for key, value in data.items():
            if key in fields:
                values[fields[key].name] = self.read(value, fields[key].type, (*keys, key))
            elif kind.forbid_unknown_fields and key != kind.tag_field:
                cause = N_('There is no setting called "{name}" here.').format(name=key)
                self.note((*keys, key), cause, Choices(key, unused or tuple(fields)))
                # Read as it was meant, so that one slip of the pen is one problem.
                if meant := nearest(key, unused):
                    values[fields[meant].name] = _quietly(value, fields[meant])
        for key, field in fields.items():
            if field.required and field.name not in values:
                self.note((*keys, key), N_("This must be filled in."), hint=N_("Add it to the file."))
                values[field.name] = _blank(field.type)
        return kind.cls(**values)

    def count(self, entries: Sequence[Any], least: int | None, most: int | None, keys: Keys) -> None:
        if least and len(entries) < least:
            cause = N_("Too few are given: {count}, and it takes at least {limit}.")
            self.note(keys, cause.format(count=len(entries), limit=least))
        elif most is not None and len(entries) > most:
            cause = N_("Too many are given: {count}, and the limit is {limit}.")
            self.note(keys, cause.format(count=len(entries), limit=most))

    def number(self, data: float, kind: _Number, keys: Keys) -> float:
        low, high = _range(kind)
        if low <= data <= high or (low, high) == (-math.inf, math.inf):
            return data
        if high == math.inf:
            cause = N_("This must be {low:g} or more.")
        elif low == -math.inf:
            cause = N_("This must be {high:g} or less.")
        else:
            cause = N_("This must be from {low:g} to {high:g}.")
        self.note(keys, cause.format(low=low, high=high))
        return high if data > high else low

    def text(self, data: str, kind: kinds.StrType, keys: Keys) -> None:
        is_misspelt = kind.pattern and not re.search(kind.pattern, data)
        if not data and (kind.min_length or is_misspelt):
            self.note(keys, N_("This must be filled in."))
        elif kind.max_length is not None and len(data) > kind.max_length:
            cause = N_("This is too long: {count} characters, and the limit is {limit}.")
            self.note(keys, cause.format(count=len(data), limit=kind.max_length))
        elif is_misspelt or len(data) < (kind.min_length or 0):
            rules = (rule for start, rule in _PATTERN_RULES.items() if (kind.pattern or "").startswith(start))
            self.note(keys, next(rules, N_('"{name}" is not written as it must be here.')).format(name=data))


def _quietly(data: Any, field: kinds.Field) -> Any:
    reader = _Reader()
    value = reader.read(data, field.type, ())
    if not reader.mistakes:
        return value
    return _blank(field.type) if field.default is msgspec.NODEFAULT else field.default


def _has_shape(data: Any, kind: kinds.Type) -> bool:
    match kind:
        case kinds.StructType() | kinds.DictType():
            return isinstance(data, dict)
        case kinds.TupleType():
            return isinstance(data, list) and len(data) == len(kind.item_types)
        case kinds.CollectionType():
            return isinstance(data, list)
        case kinds.IntType():
            return type(data) is int
        case kinds.FloatType():
            return type(data) is float or (type(data) is int and data.bit_length() < 1024)
        case kinds.BoolType():
            return isinstance(data, bool)
        case kinds.StrType() | kinds.BytesType():
            return isinstance(data, str)
        case kinds.LiteralType() | kinds.EnumType():
            return type(data) in map(type, _options(kind))
    return True


def _wanted(kind: kinds.Type) -> tuple[Sentence, Sentence | None]:
    """What must stand here, and how it is written."""
    match kind:
        case kinds.StructType() | kinds.DictType():
            return N_("This must be a group of settings."), N_("Write them like this: {{ name = value }}")
        case kinds.TupleType() if all(isinstance(item, _Number) for item in kind.item_types):
            cause = N_("This must be a list of {count} numbers.").format(count=len(kind.item_types))
            example = ", ".join(str(number) for number in range(1, len(kind.item_types) + 1))
            return cause, N_("Write them like this: [{example}]").format(example=example)
        case kinds.TupleType():
            return N_("This must be a list of {count} entries.").format(count=len(kind.item_types)), None
        case kinds.CollectionType():
            return N_("This must be a list."), N_("Put it in square brackets, even if it has only one entry.")
        case kinds.IntType():
            return N_("This must be a whole number."), N_("Write it without quotation marks or a decimal point.")
        case kinds.FloatType():
            return N_("This must be a number."), N_("Write it without quotation marks.")
        case kinds.BoolType():
            return N_("This must be either on or off."), N_("Write true or false, without quotation marks.")
    return N_("This must be a text."), N_("Put it in quotation marks.")


def _blank(kind: kinds.Type) -> Any:
    match kind:
        case kinds.Metadata():
            return _blank(kind.type)
        case kinds.UnionType():
            return None if kind.includes_none else _blank(kind.types[0])
        case kinds.LiteralType() | kinds.EnumType():
            return next(iter(_options(kind).values()))
        case kinds.StructType():
            return kind.cls(**{field.name: _blank(field.type) for field in kind.fields if field.required})
        case kinds.DictType():
            return {}
        case kinds.TupleType():
            return tuple(map(_blank, kind.item_types))
        case kinds.CollectionType():
            return tuple(_blank(kind.item_type) for _entry in range(kind.min_length or 0))
        case kinds.IntType() | kinds.FloatType():
            low, high = _range(kind)
            return min(max(0, low), high)
        case kinds.BoolType():
            return False
        case kinds.BytesType():
            return b""
    return ""


def _options(kind: kinds.LiteralType | kinds.EnumType) -> dict[Any, Any]:
    """What each value that a file may give is read as."""
    if isinstance(kind, kinds.EnumType):
        return {member.value: member for member in kind.cls}
    return {value: value for value in kind.values}


def _range(kind: _Number) -> tuple[float, float]:
    return -math.inf if kind.ge is None else kind.ge, math.inf if kind.le is None else kind.le
