"""Copying, ordering and deleting passages. Each change is one step to undo."""

from typing import Literal

from tabletop.core.errors import Mistake
from tabletop.core.i18n import _
from tabletop.robin_hood.editing.address import STORY, Address
from tabletop.robin_hood.editing.draft import Draft
from tabletop.robin_hood.editing.story.graph import Node, graph_of, may_meet
from tabletop.robin_hood.editing.valid_ids import free_id, references, valid_ids
from tabletop.robin_hood.rules.schema.book import Passage, When

PASSAGES = STORY / "passages"
Trigger = Literal["at", "beaten", "unprompted", "each"]
"""The keys that set a passage off. One with none of them is read only when something leads to it."""
TRIGGERS: tuple[Trigger, ...] = ("at", "beaten", "unprompted", "each")


def trigger_of(passage: Passage) -> Trigger | None:
    return next((trigger for trigger in TRIGGERS if getattr(passage, trigger)), None)


def duplicate(draft: Draft, node: Node) -> Address:
    entry, passage = dict(draft.get(node.address)), node.passage
    if not passage.plus:  # a + section is tied to its passage by the id
        entry["id"] = free_id(passage.id, valid_ids(draft, "passage"), "page")
    if passage.title:
        entry["title"] = _("{title} (copy)").format(title=passage.title)
    with draft.step():
        # A tile's last word stays last, since the copy is likely to get a condition.
        return _moved(draft, draft.append(PASSAGES, entry), _index(node) + (not (node.tile and always_fits(node))))


def why_kept(draft: Draft, node: Node) -> str | None:
    """Why it cannot be deleted."""
    if _is_last_of_its_id(draft, node):
        if node.key.id == draft.get(STORY / "opening"):
            return _("The story needs its opening. Choose another on the Adventure page first.")
        if node.key.id == draft.get(STORY / "bad_ending"):
            return _("The story needs its bad ending. Choose another on the Adventure page first.")
    return None


def delete(draft: Draft, node: Node) -> None:
    """Choices that led to it stay, and lead nowhere."""
    if reason := why_kept(draft, node):
        raise Mistake(reason)
    with draft.step():
        if _is_last_of_its_id(draft, node):
            for used in list(references(draft, [STORY])):
                if (used.kind, used.id) == ("passage", node.key.id):
                    draft.remove(used.address)
        draft.remove(node.address)


def _is_last_of_its_id(draft: Draft, node: Node) -> bool:
    sections = graph_of(draft).nodes.values()
    return [other for other in sections if other.key.id == node.key.id and not other.passage.plus] == [node]


def set_trigger(draft: Draft, node: Node, trigger: Trigger | None, value: str | bool = True) -> Address:
    """At a tile, it goes before the passage that is read there when no other fits."""
    with draft.step():
        for key in TRIGGERS:
            draft.set(node.address / key, value if key == trigger else None)
        changed = graph_of(draft).node_at(node.address)
        is_at_a_new_tile = changed and changed.tile and changed.passage != node.passage
        return put_in_place(draft, changed) if changed and is_at_a_new_tile else node.address


# The order among passages of which only the first that fits is read


def rivals(draft: Draft, node: Node) -> list[Node]:
    """Those for the same tile, or else with the same id, itself among them."""
    passage = node.passage

    def competes(other: Passage) -> bool:
        if not may_meet(passage, other):
            return False
        if passage.plus or other.plus:
            return (other.id, other.plus) == (passage.id, passage.plus) and passage.plus == "replace"
        if passage.at or passage.beaten:
            return other.at == passage.at if passage.at else other.beaten == passage.beaten
        return other.id == passage.id

    return [other for other in graph_of(draft).nodes.values() if other is node or competes(other.passage)]


def has_conditions(node: Node) -> bool:
    return node.passage.when != When()


def always_fits(node: Node) -> bool:
    return not has_conditions(node) and not (node.passage.once and trigger_of(node.passage))


def hidden_by(draft: Draft, node: Node) -> Node | None:
    """An earlier rival that always fits, so that this one never gets its turn."""
    earlier = (other for other in rivals(draft, node) if _index(other) < _index(node))
    return next(
        (other for other in earlier if always_fits(other) and other.passage.variant in (None, node.passage.variant)),
        None,
    )


def put_in_place(draft: Draft, node: Node) -> Address:
    """Before whatever hides it. If it always fits and nothing does, after those that it would hide."""
    if hider := hidden_by(draft, node):
        return move_to(draft, node, hider)
    hidden = [other for other in rivals(draft, node) if hidden_by(draft, other) is node and not always_fits(other)]
    return move_to(draft, node, hidden[-1]) if hidden else node.address


def move_to(draft: Draft, node: Node, other: Node) -> Address:
    """Just past the other: before it if that is earlier, and else after it."""
    return _moved(draft, node.address, _index(other))


def _moved(draft: Draft, address: Address, index: int) -> Address:
    if address != PASSAGES / index:
        draft.move(address, index)
    return PASSAGES / index


def _index(node: Node) -> int:
    return int(node.address.keys[-1])
