"""Where an address lies, in the words that the workshop's pages use."""

from collections.abc import Iterator
from typing import Any

from msgspec import inspect

from tabletop.core.i18n import _, pgettext
from tabletop.robin_hood.editing.address import Address
from tabletop.robin_hood.editing.draft import Draft
from tabletop.robin_hood.editing.schema_keys import Table, file_table, keys_of, table_for
from tabletop.robin_hood.workshop.forms.words.key_words import words_for

_LONGEST_NAME = 40


def place_name(draft: Draft, address: Address) -> str:
    """A trail of labels from the outside in: the passage, its choice, the field."""
    file = Address(address.role)
    trail = list(_trail(draft, file, file_table(file), address.keys))
    return " › ".join(trail) or (_("The adventure") if address.role == "story" else _("The map"))


def _trail(draft: Draft, at: Address, table: Table, keys: tuple[str | int, ...]) -> Iterator[str]:
    if not keys or not (key := keys_of(table).get(str(keys[0]))):
        return
    at, kind, rest = at / key.name, key.type, keys[1:]
    if rest and isinstance(kind, inspect.DictType):
        yield from (words_for(key).label, str(rest[0])[:_LONGEST_NAME])
        at, kind, rest = at / rest[0], kind.value_type, rest[1:]
    elif rest and isinstance(kind, inspect.VarTupleType) and isinstance(rest[0], int):
        yield _entry_name(key.name, rest[0], draft.get(at / rest[0])) or words_for(key).label
        at, kind, rest = at / rest[0], kind.item_type, rest[1:]
    else:
        yield words_for(key).label
    # The entry's name shows its id already.
    if rest != ("id",) and (inner := table_for(kind, draft.get(at, {}))):
        yield from _trail(draft, at, inner, rest)


def _entry_name(table: str, index: int, entry: Any) -> str | None:
    if not isinstance(entry, dict):
        return None
    if table == "choices":
        return _("Choice {number}").format(number=index + 1)
    if table == "scenery":
        return scenery_names().get(str(entry.get("kind")))
    name, words = entry.get("text" if table == "labels" else "id"), _entry_names().get(table)
    return words.format(id=name[:_LONGEST_NAME]) if words and isinstance(name, str) else None


def _entry_names() -> dict[str, str]:
    return {
        "passages": _('Passage "{id}"'),
        "leads": _('Lead "{id}"'),
        "items": _('Item "{id}"'),
        "tallies": _('Tally "{id}"'),
        "marks": _('Mark "{id}"'),
        "tiles": _('Tile "{id}"'),
        "clearings": _('Clearing "{id}"'),
        "platforms": _('Tree platform "{id}"'),
        "crossings": _('Rope crossing "{id}"'),
        "spots": _('Spot "{id}"'),
        "labels": _('Place name "{id}"'),
        "seals": _('Seal "{id}"'),
    }


def scenery_names() -> dict[str, str]:
    """By the `kind` that a file gives."""
    return {
        "block": _("Rock"), "water": _("Water"), "forest": _("Forest"), "yard": _("Yard"),
        "field": pgettext("scenery", "Field"),
        "mound": _("Mound"), "river": _("River"), "road": _("Road"), "ford": _("Ford"), "bridge": _("Bridge"),
        "house": _("House"), "wall": _("Wall"), "tower": _("Tower"), "tree": _("Tree"), "prop": _("Prop"),
    }  # fmt: skip
