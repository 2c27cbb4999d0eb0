"""The story as a graph: which passage leads to which, and which unlocks which."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Literal, NamedTuple

from tabletop.robin_hood.editing.address import Address
from tabletop.robin_hood.editing.draft import Draft
from tabletop.robin_hood.editing.reading import adventure_of, by_version, entries
from tabletop.robin_hood.rules.schema.adventure import Adventure
from tabletop.robin_hood.rules.schema.book import Do, Lead, Passage, When

Way = Literal["choice", "then", "section", "lead", "tile", "flag", "item", "tally", "start", "fallback"]
"""`section` joins a passage to its + section, and `start` the opening to what waits for nothing.

A `fallback` is read at the same tile when the other does not fit.
"""
Ending = Literal["victory", "defeat"]
_DIRECT: tuple[Way, ...] = ("choice", "then", "section")


class NodeKey(NamedTuple):
    """Tells a passage from the others, even after it has moved in the file."""

    id: str
    section: int
    """How many before it have the same id."""


@dataclass(frozen=True)
class Node:
    key: NodeKey
    address: Address
    passage: Passage
    is_opening: bool
    ending: Ending | None

    @property
    def tile(self) -> str:
        return self.passage.at or self.passage.beaten


class Link(NamedTuple):
    source: NodeKey
    target: NodeKey
    way: Way
    by: str = ""
    """The choice's words, or the id of the lead, tile, flag, item or tally."""
    is_needed: bool = True
    """False if it only opens one of the target's choices."""

    @property
    def is_direct(self) -> bool:
        """Whether the target is read straight after the source. Otherwise the source only unlocks it."""
        return self.way in _DIRECT


@dataclass(frozen=True)
class Graph:
    nodes: dict[NodeKey, Node]
    """In the order of the file."""
    links: tuple[Link, ...]

    def links_of(self, key: NodeKey | None) -> list[Link]:
        return [link for link in self.links if key in (link.source, link.target)]

    def node_at(self, address: Address) -> Node | None:
        return next((node for node in self.nodes.values() if address.lies_in(node.address)), None)


@by_version
def graph_of(draft: Draft) -> Graph:
    adventure, nodes, sections = adventure_of(draft), {}, defaultdict[str, int](int)
    for address, passage in entries(draft, "passages"):
        key = NodeKey(passage.id, sections[passage.id])
        sections[passage.id] += 1
        is_opening = passage.id == adventure.opening and not passage.plus
        nodes[key] = Node(key, address, passage, is_opening, _ending(adventure, passage))
    links = [*_direct_links(list(nodes.values())), *_unlocking_links(adventure, list(nodes.values()))]

    def possible(links: Iterable[Link]) -> list[Link]:
        return [
            link
            for link in links
            if link.source != link.target and may_meet(nodes[link.source].passage, nodes[link.target].passage)
        ]

    links = possible(dict.fromkeys(links))
    links += possible(_starting_links(list(nodes.values()), links))
    return Graph(nodes, (*links, *_fallback_links(list(nodes.values()), links)))


def _ending(adventure: Adventure, passage: Passage) -> Ending | None:
    ends = {do.end for do in _effects(passage)}
    return (
        "victory" if "victory" in ends else "defeat" if "defeat" in ends or passage.id == adventure.bad_ending else None
    )


def _effects(passage: Passage) -> list[Do]:
    return [passage.do, *(choice.do for choice in passage.choices)]


def may_meet(one: Passage, other: Passage) -> bool:
    """Whether the two belong to one variant."""
    return None in (one.variant, other.variant) or one.variant == other.variant


def _direct_links(nodes: list[Node]) -> Iterator[Link]:
    named: dict[str, list[NodeKey]] = defaultdict(list)
    for node in nodes:
        if node.key.id and not node.passage.plus:
            named[node.key.id].append(node.key)
    for node in nodes:
        for choice in node.passage.choices:
            yield from (Link(node.key, target, "choice", choice.text) for target in named[choice.read])
        yield from (Link(node.key, target, "then") for target in named[node.passage.then])
        if node.passage.plus:
            yield from (Link(source, node.key, "section") for source in named[node.key.id])


def _unlocking_links(adventure: Adventure, nodes: list[Node]) -> Iterator[Link]:
    givers: dict[tuple[Way, str], list[NodeKey]] = defaultdict(list)
    for node in nodes:
        for given in dict.fromkeys(given for do in _effects(node.passage) for given in _given(do)):
            givers[given].append(node.key)
    for lead in adventure.leads:
        for target in _met_by_following(lead, nodes):
            yield from (Link(source, target.key, "lead", lead.id) for source in givers["lead", lead.id])
    for node in nodes:
        needs = dict.fromkeys((need for choice in node.passage.choices for need in _needed(choice.when)), False)
        needs |= dict.fromkeys(_needed(node.passage.when), True)
        if node.tile:
            is_there = node.tile in adventure.set_up_for(node.passage.variant or 1).revealed
            needs.setdefault(("tile", node.tile), not is_there)
        for (way, name), is_needed in needs.items():
            yield from (Link(source, node.key, way, name, is_needed) for source in givers[way, name])


def _starting_links(nodes: list[Node], links: list[Link]) -> Iterator[Link]:
    """Only to passages on the way to a victory, once there is one: the rest would crowd round the opening."""
    on_the_way = fresh = {node.key for node in nodes if node.ending == "victory"} or {node.key for node in nodes}
    while fresh := {link.source for link in links if link.target in fresh} - on_the_way:
        on_the_way |= fresh
    waiting = {link.target for link in links if link.is_needed}
    for node in nodes:
        is_set_off = node.tile or node.passage.unprompted or node.passage.each
        if is_set_off and node.key in on_the_way and node.key not in waiting and not node.is_opening:
            yield from (Link(opening.key, node.key, "start") for opening in nodes if opening.is_opening)


def _fallback_links(nodes: list[Node], links: list[Link]) -> Iterator[Link]:
    """They tie a passage that waits for nothing to the story that is told at its tile."""
    waiting = {link.target for link in links if link.is_needed}
    told: dict[tuple[str, str], list[Node]] = defaultdict(list)
    for node in (node for node in nodes if node.tile):
        earlier = told[node.passage.at, node.passage.beaten]
        if node.key in waiting:
            if not node.passage.do.end:  # an arrow out of an ending would say that the story goes on
                earlier.append(node)
        elif source := next((one for one in earlier[::-1] if may_meet(one.passage, node.passage)), None):
            yield Link(source.key, node.key, "fallback")


def _met_by_following(lead: Lead, nodes: list[Node]) -> list[Node]:
    """Of the passages at its tiles, those that close it if any do, since the others only pass the time."""

    def is_there(passage: Passage) -> bool:
        tile = {"explore": passage.at, "overpower": passage.beaten, "reach": passage.when.touching}[lead.task]
        return tile in lead.tiles and (lead.variant is None or passage.variant in (None, lead.variant))

    there = [node for node in nodes if is_there(node.passage)]
    return [node for node in there if any(lead.id in do.close_leads for do in _effects(node.passage))] or there


def _given(do: Do) -> Iterator[tuple[Way, str]]:
    yield from (("lead", lead) for lead in do.leads)
    yield from (("flag", flag) for flag in do.set)
    yield from (("item", item) for item in do.give)
    yield from (("tile", tile) for tile in (*do.reveal, *do.toggle, *do.hostile, do.wagon_to) if tile)
    yield from (("tally", tally) for tally, change in do.tally.items() if change > 0)


def _needed(when: When) -> Iterator[tuple[Way, str]]:
    yield from (("flag", flag) for flag in when.flags)
    yield from (("item", item) for item in (*when.carries, *when.band_carries))
    yield from (("tile", tile) for tile in when.revealed)
    yield from (("tally", tally) for tally in when.tally_at_least)
