"""A passage as the book will show it. Its choices turn to the pages that they lead to, whatever their conditions."""

import contextlib
from collections.abc import Callable
from functools import partial

from tabletop.core.i18n import _
from tabletop.core.level_parts.emphasis import marked
from tabletop.robin_hood.editing.draft import Draft
from tabletop.robin_hood.editing.own_pictures.picture_catalogue import own_pictures
from tabletop.robin_hood.editing.reading import adventure_of, board_of
from tabletop.robin_hood.editing.story.graph import Node, graph_of
from tabletop.robin_hood.rules.loading.picture_files import BadPicture, content_of
from tabletop.robin_hood.rules.schema.book import Name
from tabletop.robin_hood.rules.schema.shipped_pictures import READER
from tabletop.robin_hood.view.book import book_page
from tabletop.robin_hood.view.book.first_that_fits import FirstThatFits
from tabletop.robin_hood.view.book.page_art import PageArt, Setting, first_art_of
from tabletop.robin_hood.view.shortcuts import keyed, number_key
from tabletop.ui.screen import Dialog
from tabletop.ui.theme import ITALIC
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Label
from tabletop.ui.widgets.layout import Anchored, Column, Flow, Pad, Spacer
from tabletop.ui.widgets.panels import Veil
from tabletop.ui.widgets.scroll import Scroll
from tabletop.ui.widgets.widget import Widget


class PagePreview(Dialog):
    def __init__(self, draft: Draft, node: Node, on_turn: Callable[[Node], object]) -> None:
        super().__init__()
        self.draft, self.node, self.on_turn = draft, node, on_turn
        self.art = art_of(draft, node)

    def build(self) -> Widget:
        layouts = [partial(self._leaf, type) for type in book_page.page_types()]
        return Veil(Pad(FirstThatFits(layouts, (PagePreview, repr(self.node), self.art.kind, self.cramped)), 14))

    def _leaf(self, type: book_page.PageType) -> Widget:
        passage, cramped, ending = self.node.passage, self.cramped, _ending_of(self.draft, self.node)
        above = {"victory": _("Victory"), "defeat": _("The Bad Ending")}.get(ending)
        body = [
            book_page.heading(passage.title, above or ("" if cramped else adventure_of(self.draft).title), cramped),
            book_page.story(passage.text, type.story, not cramped),
            book_page.rule_box(passage.rule, type.rule) if passage.rule else None,
        ]
        reading = Scroll(Column(body, 12), key=("page", self.node.key), least=120, weight=1)
        choices = [
            keyed(
                marked(choice.text), partial(self._turn_to, choice.read), number_key(number), style=type.choice, align=0
            )
            for number, choice in enumerate(() if ending else passage.choices, 1)
        ]
        choosing = book_page.choice_list(passage.title, choices, type.choice, True, cramped)
        art = book_page.framed(self.art, cramped, ending == "victory")
        is_wide = self.art.kind == "scene" or ending == "victory"
        return Anchored(book_page.bound_leaf(art, (), reading, choosing, [self._buttons()], cramped, is_wide))

    def _buttons(self) -> Widget:
        passage = self.node.passage
        note = Label(_("In play it opens no page, and is told in one line."), ITALIC) if passage.brief else None
        go_on = Button(_("Continue"), partial(self._turn_to, passage.then), shortcut="space") if passage.then else None
        return Flow([note, Spacer(), go_on, self.close_button()], align=1)

    def _turn_to(self, name: str) -> None:
        graph = graph_of(self.draft)
        linked = (link.target for link in graph.links if link.source == self.node.key and link.is_direct)
        if not (key := next((key for key in linked if key.id == name and not graph.nodes[key].passage.plus), None)):
            if name != self.node.key.id:
                self.window.toast(_("Here the book closes."))
            return
        self.node = graph.nodes[key]
        self.art = art_of(self.draft, self.node)
        self.on_turn(self.node)
        self.refresh()


def _ending_of(draft: Draft, node: Node) -> str:
    """An ending on one of its choices comes only after the page."""
    return node.passage.do.end or "defeat" * (node.key.id == adventure_of(draft).bad_ending)


def art_of(draft: Draft, node: Node) -> PageArt:
    """With Robin as its reader, by the light in which the adventure begins."""
    adventure, board, passage = adventure_of(draft), board_of(draft), node.passage
    tile_id = _tile_read_at(draft, node)
    tile, note = next((tile for tile in board.tiles if tile.id == tile_id), None), adventure.tiles.get(tile_id)
    face = (note and note.picture) or (tile and tile.back and tile.back.picture) or ""
    names = [
        "portrait-robin" if passage.picture == READER else passage.picture or f"tile-{face}",
        f"scene-{_ending_of(draft, node)}",
        f"tile-{face}",
    ]
    pictures = {}
    for own in own_pictures(draft):
        if own.file and own.entry and own.entry.role == "story" and any(name.endswith(own.name) for name in names):
            with contextlib.suppress(BadPicture, OSError):  # the list of problems tells of it
                pictures[own.name] = content_of(own.file)
    starts = (spot.at for spot in board.spots if spot.id in adventure.set_up.starts.values())
    hour = passage.do.hour or adventure.set_up_for(passage.variant or 1).hour
    setting = Setting(board, pictures, adventure.season, hour, tile.at if tile else next(starts, (0, 0)))
    return first_art_of(names, Name.ROBIN, passage.mood, setting)


def _tile_read_at(draft: Draft, node: Node) -> str:
    """A page that follows another is read where that one was."""
    graph, seen = graph_of(draft), [node.key]
    for key in seen:
        if graph.nodes[key].tile:
            return graph.nodes[key].tile
        seen += {
            link.source: None
            for link in graph.links
            if link.target == key and link.is_direct and link.source not in seen
        }
    return ""
