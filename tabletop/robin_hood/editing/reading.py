"""A draft as the schema's types, as far as it can be read: an author's work is often unfinished."""

import contextlib
import functools
from collections.abc import Callable
from typing import Any, TypeVar, get_args, get_origin, get_type_hints
from weakref import WeakKeyDictionary

import msgspec
from msgspec.structs import replace

from tabletop.core.errors import LoadError
from tabletop.core.i18n import language
from tabletop.robin_hood.editing.address import BASE, MAP, STORY, Address
from tabletop.robin_hood.editing.draft import Draft
from tabletop.robin_hood.rules.loading.carried_pictures import board_jpeg
from tabletop.robin_hood.rules.loading.illustrations import holding_its_pictures, trace_file
from tabletop.robin_hood.rules.loading.map_files import picture_file, shipped_shapes
from tabletop.robin_hood.rules.loading.map_joining import joined
from tabletop.robin_hood.rules.schema.adventure import Adventure, SetUp
from tabletop.robin_hood.rules.schema.map import Map

T = TypeVar("T")
_Table = TypeVar("_Table", bound=msgspec.Struct)


def by_version(read: Callable[[Draft], T]) -> Callable[[Draft], T]:
    """Keeps the answer until the draft or the language changes."""
    kept: WeakKeyDictionary[Draft, tuple[object, T]] = WeakKeyDictionary()

    @functools.wraps(read)
    def answer(draft: Draft) -> T:
        if draft not in kept or kept[draft][0] != (draft.version, language()):
            kept[draft] = (draft.version, language()), read(draft)
        return kept[draft][1]

    return answer


@by_version
def adventure_of(draft: Draft) -> Adventure:
    set_up = _filled(SetUp("", {}), draft.get(STORY / "set_up"))
    return replace(_filled(Adventure("", "", "", "", set_up, ()), draft.get(STORY)), set_up=set_up)


@by_version
def board_of(draft: Draft) -> Map:
    """Joined to its base, with shapes and traced pictures, and unchecked."""
    board = _map(draft, MAP)
    if "base" in draft.paths:
        board = joined(_map(draft, BASE), board)
    return replace(board, shapes={**shipped_shapes(), **board.shapes})


def entries(draft: Draft, name: str) -> list[tuple[Address, Any]]:
    """The readable entries of a list such as "tiles" or "passages", a base map's first."""
    schema, files = (Map, (BASE, MAP)) if name in _types(Map) else (Adventure, (STORY,))
    kind = _entry_type(_types(schema)[name])
    return [
        (file / name / index, entry)
        for file in files
        for index, entry in _readable(draft.get(file / name), kind).items()
    ]


def _map(draft: Draft, file: Address) -> Map:
    board, traced = _filled(Map(""), draft.get(file)), {}
    for name, wanted in board.illustrations.items():
        with contextlib.suppress(LoadError):
            traced[name] = trace_file(picture_file(draft.paths[file.role], (), wanted.file), wanted.width)
    covering = None
    if board.board_picture:
        with contextlib.suppress(LoadError):
            path = picture_file(draft.paths[file.role], (), board.board_picture.file)
            covering = replace(board.board_picture, jpeg=board_jpeg(path))
    return replace(
        board,
        board_picture=covering,
        illustrations={name: replace(board.illustrations[name], png=one.png) for name, one in traced.items()},
        shapes={name: one.outline for name, one in traced.items()} | board.shapes,
        tiles=tuple(holding_its_pictures(tile, traced) for tile in board.tiles),
    )


@functools.cache
def _types(schema: type) -> dict[str, Any]:
    return get_type_hints(schema, include_extras=True)


def _entry_type(kind: Any) -> Any:
    """None unless it is a list of any length."""
    return get_args(kind)[0] if get_origin(kind) is tuple and get_args(kind)[-1] is ... else None


def _filled(blank: _Table, data: Any) -> _Table:
    """The table with each key that converts, and of a list each entry that does."""
    values = {}
    for key, kind in _types(type(blank)).items():
        if isinstance(data, dict) and key in data:
            try:
                values[key] = msgspec.convert(data[key], kind)
            except msgspec.ValidationError:
                if entry_type := _entry_type(kind):
                    values[key] = tuple(_readable(data[key], entry_type).values())
    return replace(blank, **values)


def _readable(data: Any, kind: Any) -> dict[int, Any]:
    converted = {}
    for index, entry in enumerate(data if isinstance(data, list) else ()):
        try:
            converted[index] = msgspec.convert(entry, kind)
        except msgspec.ValidationError:
            # A passage whose words are still to come keeps its place in the story.
            if isinstance(kind, type) and "text" in _types(kind) and isinstance(entry, dict):
                required = [field.name for field in msgspec.structs.fields(kind) if field.required]
                if set(required) <= {"id", "text"}:
                    converted[index] = _filled(kind(**dict.fromkeys(required, "")), entry)
    return converted
