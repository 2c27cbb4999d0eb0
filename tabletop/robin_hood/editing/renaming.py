"""Giving something a new id, wherever it is named."""

from tabletop.core.errors import Mistake
from tabletop.core.i18n import _
from tabletop.robin_hood.editing.address import BASE, MAP, STORY, Address
from tabletop.robin_hood.editing.draft import Draft
from tabletop.robin_hood.editing.valid_ids import LISTS, STORY_KINDS, Kind, kind_of_entry, references, valid_ids


def rename(draft: Draft, entry: Address, new_id: str) -> None:
    """In one step. Sections of a passage, and a seal that adds to a base map's, keep sharing their id."""
    kind, old_id = kind_of_entry(entry), draft.get(entry / "id")
    if kind not in LISTS or not isinstance(old_id, str):
        draft.set(entry / "id", new_id)
    elif new_id != old_id:
        rename_id(draft, kind, old_id, new_id)


def rename_id(draft: Draft, kind: Kind, old_id: str, new_id: str) -> None:
    """Also for what has no entry, such as a flag."""
    if new_id in valid_ids(draft, kind):
        raise Mistake(_("The id “{id}” is taken.").format(id=new_id))
    uses = [used for used in references(draft) if (used.kind, used.id) == (kind, old_id)]
    with draft.step():
        for file in ([STORY] if kind in STORY_KINDS else [MAP, BASE]) if kind in LISTS else []:
            listed = file / LISTS[kind]
            for index in range(len(draft.get(listed, []))):
                if draft.get(listed / index / "id") == old_id:
                    draft.set(listed / index / "id", new_id)
        for used in uses:
            if used.is_key:
                draft.set(used.address.parent / new_id, draft.get(used.address))
            draft.set(used.address, None if used.is_key else new_id)
