"""Which kind of id each key of the schema holds, which ids there are, and where a draft uses them.

All of it reads plain data, so an entry that is only half written still counts.
"""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from tabletop.core.i18n import _, level_text
from tabletop.core.level_parts.emphasis import plain
from tabletop.robin_hood.editing.address import BASE, MAP, STORY, Address
from tabletop.robin_hood.editing.draft import Draft
from tabletop.robin_hood.editing.latin_letters import in_latin_letters
from tabletop.robin_hood.editing.reading import by_version
from tabletop.robin_hood.editing.schema_keys import Key, Table, file_table, values_in
from tabletop.robin_hood.rules.loading.memories import shipped_memories
from tabletop.robin_hood.rules.schema.adventure import Adventure, Memory, SetUp, TileNote
from tabletop.robin_hood.rules.schema.board_look import BoardMark
from tabletop.robin_hood.rules.schema.book import Choice, Do, Lead, Passage, QuestItem, Tally, When
from tabletop.robin_hood.rules.schema.items import ITEMS, TUCK
from tabletop.robin_hood.rules.schema.map import Face, Map, Platform, Seal, Tile
from tabletop.robin_hood.rules.schema.scenery import Prop

Kind = Literal[
    "passage", "lead", "item", "tally", "mark", "flag", "topic", "memory", "equipment",
    "tile", "spot", "clearing", "seal", "platform", "crossing", "disc", "picture",
]  # fmt: skip
"""`equipment` is the items that every adventure has; `item` is those and its quest items."""

LISTS: dict[Kind, str] = {
    "passage": "passages", "lead": "leads", "item": "items", "tally": "tallies", "mark": "marks",
    "tile": "tiles", "spot": "spots", "clearing": "clearings", "seal": "seals", "platform": "platforms",
    "crossing": "crossings",
}  # fmt: skip
"""The list in which the entries of each kind stand."""
STORY_KINDS: tuple[Kind, ...] = ("passage", "lead", "item", "tally", "mark")
DISCS = ("grey", "white", "red", "violet")
LONGEST_ID = 40


def _holding(*kinds: Kind, keys: str) -> dict[str, tuple[Kind, ...]]:
    return dict.fromkeys(keys.split(), kinds)


_VALUES: dict[Table, dict[str, tuple[Kind, ...]]] = {
    Adventure: _holding("passage", keys="opening bad_ending crest_turned tuck_caught"),
    SetUp: _holding("spot", keys="starts guy sheriff tuck")
    | _holding("tile", keys="revealed")
    | _holding("mark", keys="laid")
    | _holding("equipment", keys="equipment")
    | _holding("flag", keys="lots")
    | _holding("seal", "disc", keys="recesses"),
    Memory: _holding("tile", keys="revealed removed"),
    When: _holding("flag", keys="flags not_flags")
    | _holding("item", keys="carries band_carries band_lacks")
    | _holding("tile", keys="revealed hidden")
    | _holding("tile", "clearing", keys="touching manned")
    | _holding("clearing", keys="nobody_in guy_in sheriff_in"),
    Do: _holding("flag", keys="set clear")
    | _holding("memory", keys="remember")
    | _holding("item", keys="take give")
    | _holding("tile", keys="hide reveal toggle remove hostile wagon_to")
    | _holding("mark", keys="lift lay")
    | _holding("spot", keys="move_to guy_to tuck_to sheriff_to")
    | _holding("lead", keys="close_leads leads"),
    Passage: {"at": ("tile",), "beaten": ("tile",), "then": ("passage",), "picture": ("picture",)},
    Choice: {"read": ("passage",), "topic": ("topic",)},
    Lead: {"tiles": ("tile",), "needs": ("item",), "without": ("item",), "topic": ("topic",)},
    QuestItem: _holding("picture", keys="picture figure portrait"),
    Tally: {"picture": ("picture",)},
    TileNote: {"picture": ("picture",)},
    BoardMark: {"tile": ("tile",), "picture": ("picture",)},
    Map: {"escaped_carriages": ("tile",)},
    Tile: {"watches": ("clearing",)},
    Face: {"loot": ("equipment",), "picture": ("picture",)},
    Platform: {"links": ("platform",)},
    Seal: _holding("tile", keys="turns carriage"),
    Prop: {"picture": ("picture",)},
}
_NAMES: dict[Table, dict[str, Kind]] = {
    Adventure: {"tiles": "tile"},
    SetUp: {"starts": "seal"},
    When: {"tally_at_least": "tally", "tally_at_most": "tally"},
    Do: {"tally": "tally"},
}


class Reference(NamedTuple):
    address: Address
    """Of the id itself, even within a list. Where the id is a table's key, it is the address's last key."""
    kind: Kind
    id: str
    is_key: bool = False


@dataclass(frozen=True)
class Known:
    """An id that may be used."""

    kind: Kind
    id: str
    name: str = ""
    picture: str = ""
    """As its entry gives it."""
    address: Address | None = None
    """Of its entry, if it has one in the draft."""


def kinds_held(key: Key) -> tuple[Kind, ...]:
    """What the key's value may name, or each value in its list or table. Nothing for a key that holds no id."""
    return key.look_up(_VALUES) or ()


def kind_of_names(key: Key) -> Kind | None:
    """What the keys within this key's table name, as the seals do in `starts`."""
    return key.look_up(_NAMES)


def kind_of_entry(address: Address) -> Kind | None:
    """The kind of the entry that the address is, or lies in."""
    if len(address.keys) < 2:
        return None
    if address.role != "story" and address.keys[0] in ("illustrations", "shapes"):
        return "picture"
    if address.role == "story" and address.keys[0] == "memories":
        return "memory"
    kinds = (kind for kind in LISTS if (kind in STORY_KINDS) == (address.role == "story"))
    return next((kind for kind in kinds if LISTS[kind] == address.keys[0]), None)


def references(draft: Draft, files: Collection[Address] = (STORY, MAP, BASE)) -> Iterator[Reference]:
    """Every use of an id. An entry's own `id` is no use of it."""
    tiles = {entry["id"] for _address, entry in _entries(draft, "tile")}
    for file in files:
        for address, key, value in values_in(file, file_table(file), draft.get(file)):
            if (of_names := kind_of_names(key)) and isinstance(value, dict):
                yield from (Reference(address / name, of_names, name, is_key=True) for name in value)
            if kinds := kinds_held(key):
                for place, used in _strings(address, value):
                    # As in play, a tile comes before a clearing of the same id.
                    is_second = used in DISCS if "disc" in kinds else used not in tiles
                    yield Reference(place, kinds[-1] if is_second else kinds[0], used)


def _strings(address: Address, value: object) -> Iterator[tuple[Address, str]]:
    if isinstance(value, str) and value:
        yield address, value
    elif isinstance(value, list):
        for index, part in enumerate(value):
            yield from _strings(address / index, part)
    elif isinstance(value, dict):
        for name, part in value.items():
            yield from _strings(address / name, part)


def valid_ids(draft: Draft, kind: Kind) -> dict[str, Known]:
    """In the order of the files, the adventure's own before those that every adventure has. Not for pictures."""
    kept = _kept_ids(draft)
    if kind not in kept:
        kept[kind] = {}
        for known in _known(draft, kind):
            kept[kind].setdefault(known.id, known)
    return kept[kind]


@by_version
def _kept_ids(draft: Draft) -> dict[Kind, dict[str, Known]]:
    return {}


def known_entry(kind: Kind, address: Address, entry: Mapping[str, Any], note: object = None) -> Known:
    """`note` is what the adventure makes of a tile."""
    shown = [note, *(entry.get(side) for side in ("back", "front", "recess"))] if kind == "tile" else [entry]
    name = plain(_first_text(shown, ("name", "title", "label", "text")))
    picture = _first_text(shown, ("picture",)) or ("purse" if kind in ("item", "tally") else "")
    # As at the table, a shipped map's names are translated, and so are those in a copy of one.
    return Known(kind, str(entry.get("id", "")), name if kind in STORY_KINDS else level_text(name), picture, address)


def _known(draft: Draft, kind: Kind) -> Iterator[Known]:
    if kind in LISTS:
        notes = draft.get(STORY / "tiles") if kind == "tile" else None
        for address, entry in _entries(draft, kind):
            yield known_entry(kind, address, entry, notes.get(entry["id"]) if isinstance(notes, dict) else None)
    if kind == "item" and draft.get(STORY / "expansion"):
        yield Known(kind, TUCK.id, _(TUCK.name), TUCK.picture)
    if kind in ("item", "equipment"):
        yield from (Known(kind, item, about.name, item) for item, about in ITEMS.items())
    if kind in ("flag", "topic"):
        memories = valid_ids(draft, "memory")
        made = _made_by_use(draft, kind)
        yield from (Known(kind, id) for id in made if id not in (memories if kind == "flag" else ("help", "news")))
    if kind == "topic":
        yield Known(kind, "help", _("A harmless gift"))
        yield Known(kind, "news", _("Harmless news"))
    if kind in ("flag", "memory"):
        own = draft.get(STORY / "memories")
        for name, memory in own.items() if isinstance(own, dict) else ():
            yield Known("memory", name, _first_text([memory], ("text",)), address=STORY / "memories" / name)
        yield from (Known("memory", name, level_text(memory.text)) for name, memory in shipped_memories().items())
    if kind == "disc":
        names = _("The grey disc"), _("The white disc"), _("The red disc"), _("The violet disc")
        yield from (Known(kind, disc, name) for disc, name in zip(DISCS, names, strict=True))


def _made_by_use(draft: Draft, kind: Kind) -> Iterator[str]:
    """Flags and topics have no entries. This is asked at every letter typed, so it does not walk the whole file."""
    passages = _tables_in(draft.get(STORY / "passages"))
    choices = [choice for passage in passages for choice in _tables_in(passage.get("choices"))]
    if kind == "topic":
        values = [table.get("topic") for table in (*_tables_in(draft.get(STORY / "leads")), *choices)]
    else:
        effects = _tables_in([table.get("do") for table in (*passages, *choices)])
        values = [draft.get(STORY / "set_up" / "lots"), *(do.get("set") for do in effects)]
    return (id for _address, id in _strings(STORY, list(filter(None, values))))


def _tables_in(listed: object) -> list[dict[str, Any]]:
    return [entry for entry in listed if isinstance(entry, dict)] if isinstance(listed, list) else []


def _entries(draft: Draft, kind: Kind) -> Iterator[tuple[Address, dict[str, Any]]]:
    for file in [STORY] if kind in STORY_KINDS else [MAP, BASE]:
        listed = draft.get(file / LISTS[kind])
        for index, entry in enumerate(listed if isinstance(listed, list) else ()):
            if isinstance(entry, dict) and isinstance(entry.get("id"), str):
                yield file / LISTS[kind] / index, entry


def _first_text(tables: list[Any], keys: tuple[str, ...]) -> str:
    values = (table.get(key) for table in tables if isinstance(table, Mapping) for key in keys)
    return next((" ".join(value.split()) for value in values if value and isinstance(value, str)), "")


def id_from(words: str) -> str:
    """The nearest thing to these words that an id may be. Nothing if none can be put into Latin letters."""
    return re.sub(r"[^a-z0-9_]+", "-", in_latin_letters(words)).lstrip("0123456789_-")[:LONGEST_ID].rstrip("-")


def free_id(words: str, taken: Collection[str], fallback: str) -> str:
    """A new id made from a name, with a number if it needs one."""
    stem = id_from(words)
    if len(stem) > 24:
        stem = stem[:25].rsplit("-", 1)[0]
    stem = stem or fallback
    return next(id for id in (stem, *(f"{stem}-{number}" for number in range(2, len(taken) + 3))) if id not in taken)
