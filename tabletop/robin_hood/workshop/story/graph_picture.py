"""What the graph shows of a draft: a card for each passage, and the links worth drawing."""

from collections.abc import Collection

from tabletop.core.i18n import _
from tabletop.robin_hood.editing.draft import Draft
from tabletop.robin_hood.editing.reading import by_version
from tabletop.robin_hood.editing.story.graph import Node, NodeKey, graph_of
from tabletop.robin_hood.editing.story.graph_layout import Layout, lay_out
from tabletop.robin_hood.workshop.page import Bench
from tabletop.robin_hood.workshop.story import passage_words
from tabletop.robin_hood.workshop.story.graph_drawing import Arrow, Card, GraphPicture, Light

_MOST_LINKS = 40
"""With more, a passage shows only the unlocking link that has placed it, until it is selected."""


@by_version
def layout_of(draft: Draft) -> Layout:
    return lay_out(graph_of(draft))


def picture_of(bench: Bench, selected: NodeKey | None, found: Collection[NodeKey] | None) -> GraphPicture:
    """`found` is None unless a search is on."""
    draft = bench.draft
    graph, layout = graph_of(draft), layout_of(draft)
    own_links = set(graph.links_of(selected))
    near = {key for link in own_links for key in (link.source, link.target)} if found is None else found
    problems: dict[object, bool] = {}
    for problem in bench.problems:
        if problem.address.role == "story":
            entry = problem.address.keys[:2]
            problems[entry] = problems.get(entry, False) or problem.stops_play

    def card(node: Node) -> Card:
        far = Light.USUAL if found is None else Light.DIM
        return Card(
            layout.cells[node.key],
            passage_words.title_of(node),
            passage_words.when_read(draft, node),
            passage_words.tile_numbers(draft).get(node.tile, ""),
            passage_words.section_of(node),
            passage_words.role_of(node),
            node.ending,
            problems.get(node.address.keys),
            Light.SELECTED if node.key == selected else Light.NEAR if node.key in near else far,
        )

    arrows = {
        Arrow(link in own_links, link.is_direct, layout.cells[link.source], layout.cells[link.target])
        for link in graph.links
        if link in own_links or link in layout.placing_links or link.is_direct or len(graph.links) <= _MOST_LINKS
    }
    cards = {key: card(node) for key, node in graph.nodes.items()}
    return GraphPicture(cards, sorted(arrows), layout.first_side_row, _("Beside the main story"))
