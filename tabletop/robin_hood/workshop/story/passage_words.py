"""What to call a passage, its tile and its links."""

from collections.abc import Iterator

from tabletop.core.i18n import _, pgettext
from tabletop.core.level_parts.emphasis import marked, plain
from tabletop.robin_hood.editing.draft import Draft
from tabletop.robin_hood.editing.reading import adventure_of, board_of, by_version
from tabletop.robin_hood.editing.story.graph import Link, Node, graph_of
from tabletop.robin_hood.editing.valid_ids import Kind, valid_ids
from tabletop.robin_hood.workshop.forms.parts import clipped


def title_of(node: Node) -> str:
    """A brief passage and a + section may have no title."""
    passage = node.passage
    return clipped(" ".join((passage.title or plain(passage.text) or passage.id).split()), 80)


def role_of(node: Node) -> str:
    if node.ending:
        return _("Victory") if node.ending == "victory" else _("Defeat")
    return pgettext("of a story", "Opening") if node.is_opening else ""


def section_of(node: Node) -> str:
    return {1: "I", 2: "II", None: ""}[node.passage.variant] + "+" * bool(node.passage.plus)


@by_version
def tile_numbers(draft: Draft) -> dict[str, str]:
    return {tile.id: str(tile.number) for tile in board_of(draft).tiles}


@by_version
def _names(draft: Draft) -> dict[Kind, dict[str, str]]:
    kinds: tuple[Kind, ...] = ("tile", "item", "tally", "lead")
    return {kind: {id: known.name for id, known in valid_ids(draft, kind).items()} for kind in kinds}


def name_of(draft: Draft, kind: Kind, id: str) -> str:
    return clipped(_names(draft)[kind].get(id) or id)


def when_read(draft: Draft, node: Node) -> str:
    """In a few words, for its card. Nothing where the card's arrows or its role say it."""
    passage, adventure = node.passage, adventure_of(draft)
    if passage.at:
        return name_of(draft, "tile", passage.at)
    if passage.beaten:
        return _("Beaten: {enemy}").format(enemy=name_of(draft, "tile", passage.beaten))
    if passage.unprompted or passage.each:
        return _("By itself") if passage.unprompted else _("Every time")
    named = {
        adventure.crest_turned: _("When the crest turns"),
        adventure.tuck_caught: _("When Tuck is caught"),
        adventure.bad_ending: _("When time runs out"),
    }
    return named.get(passage.id, "") if passage.id else ""


def is_never_read(draft: Draft, node: Node) -> bool:
    is_led_to = any(link.target == node.key and link.is_direct for link in graph_of(draft).links)
    return not (is_led_to or node.is_opening or when_read(draft, node))


def reason_for(draft: Draft, link: Link) -> str:
    match link.way:
        case "choice":
            return _("The choice “{choice}”").format(choice=marked(clipped(link.by)))
        case "then":
            return _("It follows when the page is closed")
        case "section":
            return _("A section for the + mode")
        case "start":
            return _("It can happen from the start")
        case "fallback":
            return _("At the same tile, when the earlier one does not fit")
        case "lead":
            return _("The lead “{lead}”").format(lead=marked(name_of(draft, "lead", link.by)))
        case "tile":
            return _("A tile is revealed: {tile}").format(tile=name_of(draft, "tile", link.by))
        case "flag":
            return _("The flag “{flag}”").format(flag=link.by)
        case "item":
            return _("An item: {item}").format(item=name_of(draft, "item", link.by))
        case "tally":
            return _("A tally: {tally}").format(tally=name_of(draft, "tally", link.by))


def found_by(draft: Draft, search: str) -> list[Node]:
    """The passages that have every word, in their text, ids or tile's name. Those with them in the title are first."""
    if not (words := search.casefold().split()):
        return []

    def has_them(text: str) -> bool:
        return all(word in text for word in words)

    found = [
        node for node, text in zip(graph_of(draft).nodes.values(), _searchable(draft), strict=True) if has_them(text)
    ]
    return sorted(found, key=lambda node: not has_them(title_of(node).casefold()))


@by_version
def _searchable(draft: Draft) -> list[str]:
    return [
        " ".join([*_strings(draft.get(node.address)), name_of(draft, "tile", node.tile)]).casefold()
        for node in graph_of(draft).nodes.values()
    ]


def _strings(data: object) -> Iterator[str]:
    if isinstance(data, str):
        yield plain(data)
    elif isinstance(data, list | dict):
        for part in data.values() if isinstance(data, dict) else data:
            yield from _strings(part)
