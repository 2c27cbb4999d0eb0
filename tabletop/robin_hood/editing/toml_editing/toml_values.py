"""Changing one value in a short piece of TOML, and writing new values as an author would."""

import textwrap
from typing import Any

import tomlkit
from tomlkit.items import AoT, Array, InlineTable

from tabletop.robin_hood.editing.address import Keys

_LONGEST_LINE = 110


def literal(value: Any, may_wrap: bool = True) -> str:
    if isinstance(value, dict):
        return f"{{ {', '.join(pair(key, part, False) for key, part in value.items())} }}" if value else "{}"
    if isinstance(value, list):
        return _list(value, may_wrap)
    if isinstance(value, str) and "\n" in value and may_wrap:
        lines = (tomlkit.string(line).as_string()[1:-1] for line in value.split("\n"))
        return '"""\n' + "\n".join(lines) + '"""'
    return str(tomlkit.item(value).as_string())


def pair(key: str, value: Any, may_wrap: bool = True) -> str:
    return f"{tomlkit.key(key).as_string()} = {literal(value, may_wrap)}"


def _list(values: list[Any], may_wrap: bool) -> str:
    parts = [literal(value, False) for value in values]
    line, has_tables = f"[{', '.join(parts)}]", any(isinstance(value, dict) for value in values)
    if not may_wrap or (len(line) <= _LONGEST_LINE and not has_tables):
        return line
    each = 1 if has_tables else max(1, _LONGEST_LINE // (max(map(len, parts)) + 2))
    rows = (", ".join(parts[start : start + each]) + "," for start in range(0, len(parts), each))
    return "[\n" + textwrap.indent("\n".join(rows), "    ", lambda row: True) + "\n]"


def with_value(text: str, keys: Keys, value: Any) -> str:
    """None removes the value, and an index one past a list's end appends. The table or list must be there."""
    document = tomlkit.parse(text)
    holder, is_inline = _holder(document, keys)
    key = keys[-1]
    if isinstance(holder, InlineTable) and (value is None or key not in holder) and "\n" not in holder.as_string():
        # tomlkit would leave uneven spaces, and one line holds no comment to lose.
        table = {name: part for name, part in (holder.unwrap() | {str(key): value}).items() if part is not None}
        return with_value(text, keys[:-1], table)
    if value is None:
        del holder[key]
    elif isinstance(holder, AoT):
        holder.insert(int(key), tomlkit.parse("".join(pair(*entry) + "\n" for entry in value.items())))
    elif isinstance(holder, Array) and key == len(holder):
        holder.append(tomlkit.value(literal(value, False)))
    else:
        holder[key] = tomlkit.value(literal(value, not is_inline))
    return document.as_string()


def _holder(document: Any, keys: Keys) -> tuple[Any, bool]:
    """What holds the last key, and whether that lies within brackets."""
    is_inline = False
    for key in keys[:-1]:
        document = document[key]
        is_inline |= isinstance(document, Array | InlineTable)
    return document, is_inline
