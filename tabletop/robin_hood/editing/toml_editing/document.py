"""Editing a level file's text so that the author's comments, order and layout survive.

The text is cut at its headers, and tomlkit sees only the section that changes. On a whole file it is too slow for
typing, and it would gather `[[leads]]` that an author has put among the `[[passages]]`.
"""

import functools
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from typing import Any

import tomli
import tomlkit

from tabletop.core.errors import Mistake
from tabletop.core.i18n import _
from tabletop.robin_hood.editing.address import Keys
from tabletop.robin_hood.editing.toml_editing.toml_values import pair, with_value

_HEADER = re.compile(r"^[ \t]*\[", re.MULTILINE)
_COMMENT_ABOVE = re.compile(r"(?:^[ \t]*#.*\n)*\Z", re.MULTILINE)
_BLANKS_AND_COMMENTS = re.compile(r"(?:^[ \t]*(?:#.*)?\n)*\Z", re.MULTILINE)


@functools.lru_cache(2048)
def _section_data(text: str) -> dict[str, Any] | None:
    try:
        return tomli.loads(text)
    except tomli.TOMLDecodeError:
        return None


@functools.lru_cache(8)
def data_of(text: str) -> dict[str, Any]:
    """Shared, so never change it."""
    return tomli.loads(text)


def found(data: Any, keys: Keys) -> Any:
    """The value, or None."""
    for key in keys:
        if isinstance(key, int):
            data = data[key] if isinstance(data, list) and 0 <= key < len(data) else None
        else:
            data = data.get(key) if isinstance(data, dict) else None
    return data


def plain(value: Any) -> Any:
    """As it would be read back from a file."""
    if isinstance(value, dict):
        return {str(key): plain(part) for key, part in value.items() if part is not None}
    if isinstance(value, list | tuple):
        return [plain(part) for part in value]
    return str(value) if isinstance(value, str) else value


def edited(text: str, keys: Keys, value: Any) -> str:
    """None removes the value, and an index one past a list's end appends. Missing tables and lists are made."""
    for place, new in _differences(data_of(text), keys, plain(value)):
        text = _changed(text, place, new)
    return text


def moved(text: str, keys: Keys, to: int) -> str:
    """An entry of a list goes to another index, and a section takes its comment along."""
    sections, index = _sections(text), int(keys[-1])
    slots = _slots(sections, str(keys[0])) if len(keys) == 2 else []
    order = list(range(len(found(data_of(text), keys[:-1]))))
    order.insert(to, order.pop(index))
    if len(slots) != len(order):
        return edited(text, keys[:-1], [found(data_of(text), (*keys[:-1], old)) for old in order])
    bodies = [sections[slots[old]].body for old in order]
    for slot, body in zip(slots, bodies, strict=True):
        sections[slot] = replace(sections[slot], body=body)
    return _joined(sections)


def _differences(data: Any, keys: Keys, value: Any) -> Iterator[tuple[Keys, Any]]:
    """The smallest changes that give the value, so that comments inside it stay."""
    old = found(data, keys)
    if isinstance(old, dict) and isinstance(value, dict):
        for key in value | old:
            yield from _differences(data, (*keys, key), value.get(key))
    elif isinstance(old, list) and isinstance(value, list) and old and value and _may_patch(old, value):
        for index, part in enumerate(value):
            yield from _differences(data, (*keys, index), part)
        yield from (((*keys, index), None) for index in reversed(range(len(value), len(old))))
    elif old != value or isinstance(old, bool) != isinstance(value, bool):
        while value is not None and len(keys) > 1 and not isinstance(found(data, keys[:-1]), dict | list):
            keys, value = keys[:-1], [value] if isinstance(keys[-1], int) else {keys[-1]: value}
        yield keys, value


def _may_patch(old: list[Any], new: list[Any]) -> bool:
    """A list of points that has moved as a whole is quicker to write anew."""
    has_tables = all(isinstance(entry, dict) for entry in (*old, *new))
    return has_tables or (len(old) == len(new) and sum(map(lambda a, b: a != b, old, new)) <= 2)


def _with(data: Any, keys: Keys, value: Any) -> Any:
    key = keys[0]
    new = _with(data[key], keys[1:], value) if keys[1:] else value
    if isinstance(key, int):
        return [*data[:key], *([] if new is None else [new]), *data[key + 1 :]]
    return {name: part for name, part in (data | {key: new}).items() if part is not None}


@dataclass(frozen=True)
class _Section:
    body: str
    """A header with the comment just above it, its keys and its sub-tables. The first section has no header."""
    gap: str
    """The blank lines and comments that follow, which stay if the section goes."""

    @property
    def data(self) -> dict[str, Any]:
        return _section_data(self.body) or {}


def _sections(text: str) -> list[_Section]:
    text += "" if text.endswith("\n") else "\n"
    pieces, start = [], 0
    for header in _HEADER.finditer(text):
        # What comes before a bracket inside a list or a long text is not TOML by itself.
        if _section_data(text[start : header.start()]) is not None:
            pieces.append(text[start : header.start()])
            start = header.start()
    pieces.append(text[start:])
    whole = pieces[:1]
    for piece in pieces[1:]:
        name, part = next(iter((_section_data(piece) or {}).items()))
        if whole[1:] and isinstance(part, dict) and name in (_section_data(whole[-1]) or {}):
            whole[-1] += piece
        else:
            whole.append(piece)
    sections, above = [], ""
    for piece in whole:
        gap = _ending(_BLANKS_AND_COMMENTS, piece)
        gap = gap if _section_data(piece.removesuffix(gap)) is not None else ""
        body, above = above + piece.removesuffix(gap), "" if piece is whole[-1] else _ending(_COMMENT_ABOVE, gap)
        sections.append(_Section(body, gap.removesuffix(above)))
    return sections


def _ending(pattern: re.Pattern[str], text: str) -> str:
    return match.group() if (match := pattern.search(text)) else ""


def _joined(sections: list[_Section]) -> str:
    return "".join(section.body + section.gap for section in sections)


def _slots(sections: list[_Section], name: str) -> list[int]:
    """The sections that are headed by this name."""
    return [slot for slot, section in enumerate(sections) if slot and name in section.data]


def _changed(text: str, keys: Keys, value: Any) -> str:
    wanted = _with(data_of(text), keys, value)
    if value is None and len(keys) == 2 and not wanted[keys[0]] and keys[0] not in _sections(text)[0].data:
        del wanted[keys[0]]  # no header is left to name it
    # The last way, for the oddest layouts, writes anew the table that holds the value.
    for change in (_in_its_section, with_value, _by_rewriting):
        try:
            if _same(data_of(new := change(text, keys, value)), wanted, keys):
                return new
        except (ValueError, LookupError, TypeError, AttributeError, tomlkit.exceptions.TOMLKitError):
            continue
    raise Mistake(_("This part of the file is laid out in a way that the workshop cannot change."))


def _same(data: dict[str, Any], wanted: dict[str, Any], keys: Keys) -> bool:
    """A list or table that has lost its last entry may be left empty, or be gone."""
    # By their text, since "nan" is a number in TOML that equals nothing.
    return data == wanted or repr(_sorted(data, keys)) == repr(_sorted(wanted, keys))


def _sorted(data: Any, keys: Keys) -> Any:
    if isinstance(data, dict):
        parts = {key: _sorted(part, keys) for key, part in sorted(data.items())}
        return {key: part for key, part in parts.items() if part not in ({}, []) or key not in keys[:-1]}
    return [_sorted(part, keys) for part in data] if isinstance(data, list) else data


def _by_rewriting(text: str, keys: Keys, value: Any) -> str:
    outer = keys[: 3 if isinstance(found(data_of(text), keys[:1]), list) else 2]
    new = found(_with(data_of(text), keys, value), outer)
    return _in_its_section(_in_its_section(text, outer, None), outer, new)


def _in_its_section(text: str, keys: Keys, value: Any) -> str:
    sections, name = _sections(text), str(keys[0])
    slots = _slots(sections, name)
    is_listed = bool(slots) and isinstance(sections[slots[0]].data[name], list)
    if len(keys) == 1 and (slots or (name not in sections[0].data and _tables(name, value))):
        for slot in slots:
            _empty(sections, slot)
        if tables := _tables(name, value):
            _insert(sections, slots[0] if slots else len(sections) - 1, tables)
        elif value is not None:
            sections[0] = replace(sections[0], body=with_value(sections[0].body, keys, value))
    elif is_listed and len(keys) == 2:
        if value is None:
            _empty(sections, slots[int(keys[1])])
        else:
            _insert(sections, slots[-1], _tables(name, [value]))
    else:
        if is_listed:
            slot, keys = slots[int(keys[1])], (name, 0, *keys[2:])
        else:
            slot = max([*slots, 0], key=lambda slot: _depth(sections[slot].data, keys) if slots else 0)
        sections[slot] = replace(sections[slot], body=with_value(sections[slot].body, keys, value))
    return _joined(sections)


def _depth(data: Any, keys: Keys) -> int:
    return sum(found(data, keys[: count + 1]) is not None for count in range(len(keys)))


def _tables(name: str, value: Any) -> list[str]:
    """The sections for a table or a list of tables; none for any other value."""
    key = tomlkit.key(name).as_string()
    header, tables = (f"[[{key}]]", value) if isinstance(value, list) else (f"[{key}]", [value])
    if not all(isinstance(table, dict) for table in tables):
        return []
    return ["\n".join([header, *(pair(*entry) for entry in table.items()), ""]) for table in tables]


def _empty(sections: list[_Section], slot: int) -> None:
    """Only comments are left of it, and one blank line between its neighbours."""
    body, gap = sections[slot].body, sections[slot].gap
    above = "".join(re.findall(r"\A(?:[ \t]*#.*\n)*", body))
    sections[slot] = _Section("", above + (gap if above else gap.removeprefix("\n")))
    if slot == len(sections) - 1 and not sections[slot].gap:
        sections[slot - 1] = replace(sections[slot - 1], gap=sections[slot - 1].gap.removesuffix("\n"))


def _insert(sections: list[_Section], after: int, tables: list[str]) -> None:
    body = sections[after].body
    sections[after] = replace(sections[after], body="\n".join([body, *tables] if body else tables))
