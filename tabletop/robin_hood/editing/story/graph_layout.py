"""Where each passage lies in the story's graph: in columns, from the opening to the endings.

A passage stands one column to the right of the last thing that it needs. There is no search
for a best picture, so a small edit makes a small change.
"""

import math
from collections import defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from tabletop.robin_hood.editing.story.graph import Graph, Link, NodeKey

_LARGE_BRANCH = 6
"""Rows."""


class Cell(NamedTuple):
    column: int
    row: int


@dataclass(frozen=True)
class Layout:
    cells: dict[NodeKey, Cell]
    placing_links: frozenset[Link]
    """For each passage, the link that has put it where it is."""
    first_side_row: int | None
    """From here on lie the passages that are not on the way from the opening."""


def lay_out(graph: Graph) -> Layout:
    parents = _parents(graph)
    children: dict[NodeKey, list[NodeKey]] = defaultdict(list)
    for link in sorted(graph.links, key=lambda link: not link.is_direct):
        if parents.get(link.target) == link:
            children[link.source].append(link.target)
    _put_large_branches_last(children, parents)
    roots = [node for key, node in graph.nodes.items() if key not in parents]
    cells = _tree([root.key for root in roots if root.is_opening], children)
    columns = _size(cells).column
    # The bad ending can come at any moment, so nothing leads to it.
    for root in (root for root in roots if root.ending and not (root.is_opening or root.tile or children[root.key])):
        if root.ending == "defeat":
            last = max(1, columns - 1)
            cells[root.key] = Cell(
                last, max((cell.row + 1 for cell in cells.values() if cell.column == last), default=0)
            )
    side_row = _size(cells).row + 1 if cells else 0
    side_trees = [_tree([root.key], children) for root in roots if root.key not in cells]
    cells |= _shelved(side_trees, side_row, max(4, columns, round(math.sqrt(len(graph.nodes) / 3))))
    return Layout(cells, frozenset(parents.values()), side_row if side_trees and side_row else None)


def _parents(graph: Graph) -> dict[NodeKey, Link]:
    """Goes through the story in waves. A passage joins the wave after the one in which its last need is met."""
    needs = _needs(graph)
    openings = [key for key, node in graph.nodes.items() if node.is_opening]
    waves = dict.fromkeys([*openings, *(key for key in graph.nodes if not needs[key])], 0)
    parents: dict[NodeKey, Link] = {}
    waiting = [key for key in graph.nodes if key not in waves]

    def met(key: NodeKey) -> list[Link]:
        known = ([link for link in need if link.source in waves] for need in needs[key])
        return [min(links, key=lambda link: waves[link.source]) for links in known if links]

    while waiting:
        found = {key: met(key) for key in waiting}
        ready = [key for key in waiting if len(found[key]) == len(needs[key])]
        # Passages may wait for each other, since a lead is no real need and a story may be unfinished.
        for key in ready or [max(waiting, key=lambda key: bool(found[key]))]:
            if direct := [link for link in found[key] if link.is_direct]:
                parents[key] = direct[0]
            elif found[key]:
                parents[key] = max(found[key], key=lambda link: waves[link.source])
            waves[key] = 1 + max((waves[link.source] for link in found[key]), default=-1)
        waiting = [key for key in waiting if key not in waves]
    return parents


def _needs(graph: Graph) -> dict[NodeKey, list[list[Link]]]:
    """For each passage its needs, and for each need the links of which one will do."""
    needs: dict[NodeKey, dict[object, list[Link]]] = {key: defaultdict(list) for key in graph.nodes}
    for link in graph.links:
        if link.is_needed:
            need = "led" if link.is_direct else "lead" if link.way == "lead" else (link.way, link.by)
            needs[link.target][need].append(link)
    return {key: list(links.values()) for key, links in needs.items()}


def _put_large_branches_last(children: dict[NodeKey, list[NodeKey]], parents: dict[NodeKey, Link]) -> None:
    """Or they would push the others far from their parent."""
    rows: dict[NodeKey, int] = {}
    for key in reversed(parents):  # each was found after its parent
        rows[key] = sum(rows[child] for child in children[key]) or 1
    for branches in children.values():
        branches.sort(key=lambda key: rows[key] // _LARGE_BRANCH)


def _tree(roots: list[NodeKey], children: dict[NodeKey, list[NodeKey]]) -> dict[NodeKey, Cell]:
    """Each passage is level with its first child, and its other children follow below."""
    cells, free_from = {}, defaultdict[int, int](int)
    to_place = [(root, 0, 0) for root in reversed(roots)]
    while to_place:
        first, left, highest = to_place.pop()
        line = [first]
        while children[line[-1]]:
            line.append(children[line[-1]][0])
        row = max(highest, *(free_from[left + step] for step in range(len(line))))
        for column, key in enumerate(line, left):
            cells[key], free_from[column] = Cell(column, row), row + 1
            to_place += [(child, column + 1, row + 1) for child in reversed(children[key][1:])]
    return cells


def _shelved(trees: list[dict[NodeKey, Cell]], top: int, columns: int) -> dict[NodeKey, Cell]:
    """Each tree in turn takes the highest place that is wide enough."""
    cells, free_from = dict[NodeKey, Cell](), [top] * max([columns, *(_size(tree).column for tree in trees)])
    for tree in trees:
        width, height = _size(tree)
        row, left = min((max(free_from[left : left + width]), left) for left in range(len(free_from) - width + 1))
        cells |= {key: Cell(left + cell.column, row + cell.row) for key, cell in tree.items()}
        free_from[left : left + width] = [row + height] * width
    return cells


def _size(cells: dict[NodeKey, Cell]) -> Cell:
    return Cell(*(max((cell[axis] + 1 for cell in cells.values()), default=0) for axis in (0, 1)))
