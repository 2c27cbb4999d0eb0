"""The panel beside the graph, in which the selected passage is edited."""

from collections.abc import Callable
from enum import Enum
from functools import partial

from tabletop.core.i18n import _
from tabletop.robin_hood.editing.address import Address
from tabletop.robin_hood.editing.schema_keys import keys_of
from tabletop.robin_hood.editing.story import passages
from tabletop.robin_hood.editing.story.graph import Link, Node, NodeKey, graph_of
from tabletop.robin_hood.rules.schema.book import Passage
from tabletop.robin_hood.workshop.forms.fields import complaints
from tabletop.robin_hood.workshop.forms.form import field, form, strays
from tabletop.robin_hood.workshop.forms.parts import HELP, Complaint, small_button
from tabletop.robin_hood.workshop.forms.slot import Slot, editing
from tabletop.robin_hood.workshop.page import Bench
from tabletop.robin_hood.workshop.story import passage_words
from tabletop.robin_hood.workshop.story.page_preview import PagePreview
from tabletop.robin_hood.workshop.story.prose_field import prose_field
from tabletop.robin_hood.workshop.story.when_tab import WhenTab
from tabletop.ui.input import key_labels
from tabletop.ui.theme import BODY, CAPITALS, HEADING, SMALL
from tabletop.ui.widgets.controls import Button, Clickable
from tabletop.ui.widgets.labels import Label
from tabletop.ui.widgets.layout import Column, Flow, Pad
from tabletop.ui.widgets.panels import Plate
from tabletop.ui.widgets.scroll import Scroll
from tabletop.ui.widgets.widget import Widget


class Tab(Enum):
    """Each with the keys that it edits."""

    WORDS = "title", "text", "picture", "rule", "mood", "brief"
    WHEN = "at", "beaten", "unprompted", "each", "when", "once", "variant", "plus", "id"
    CHOICES = "choices", "then"
    EFFECTS = ("do",)


def tab_for(key: object) -> Tab | None:
    return next((tab for tab in Tab if key in tab.value), None)


class PassageEditor:
    def __init__(self, bench: Bench, select: Callable[[Address], object]) -> None:
        self.bench, self.draft, self.select = bench, bench.draft, select
        self.tab = Tab.WORDS

    def build(self, node: Node) -> Widget:
        cramped, address = self.bench.screen.cramped, node.address
        own = complaints(self.bench, address, [address / key for key in keys_of(Passage)])
        notes = [*own, *strays(self.bench, address, Passage), self._way_to_be_read(node)]
        body = Column([*notes, *self._fields(node), self._commands(node) if cramped else None], 16)
        return Column(
            [
                None if cramped else Label(passage_words.title_of(node), HEADING, align=0.5),
                self._tabs(node),
                Scroll(Pad(body, 4), key=("passage", node.key, self.tab), weight=1),
                None if cramped else self._commands(node),
            ]
        )

    def turn_to(self, tab: Tab) -> None:
        self.tab = tab
        self.bench.screen.refresh()

    def _tabs(self, node: Node) -> Widget:
        titles = {Tab.WORDS: _("Words"), Tab.WHEN: _("When"), Tab.CHOICES: _("Choices"), Tab.EFFECTS: _("Effects")}

        def button(tab: Tab, title: str) -> Widget:
            has_problems = any(complaints(self.bench, node.address / key) for key in tab.value)
            turn = partial(self.turn_to, tab)
            return Button(
                title, turn, selected=tab is self.tab, mark="!" * has_problems, style=SMALL, key=tab, weight=1
            )

        return Flow([button(tab, title) for tab, title in titles.items()], 4)

    def _fields(self, node: Node) -> list[Widget | None]:
        bench, address, graph = self.bench, node.address, graph_of(self.draft)
        inwards = [link for link in graph.links if link.target == node.key]
        outwards = [link for link in graph.links if link.source == node.key]
        match self.tab:
            case Tab.WORDS:
                return [
                    field(bench, address, Passage, "title"),
                    prose_field(Slot(bench, address, keys_of(Passage)["text"])),
                    form(bench, address, Passage, ["picture"], more=["rule", "mood", "brief"]),
                ]
            case Tab.WHEN:
                return [*WhenTab(bench, node, self.select).build(), self._links(_("It comes after"), node, inwards)]
            case Tab.CHOICES:
                direct = [link for link in outwards if link.is_direct]
                return [form(bench, address, Passage, ["choices", "then"]), self._links(_("It leads to"), node, direct)]
            case Tab.EFFECTS:
                unlocking = [link for link in outwards if not link.is_direct]
                return [field(bench, address, Passage, "do"), self._links(_("It unlocks"), node, unlocking)]

    def _way_to_be_read(self, node: Node) -> Widget | None:
        if self.tab is Tab.WHEN or not passage_words.is_never_read(self.draft, node):
            return None
        button = small_button(_("Say when it is read"), partial(self.turn_to, Tab.WHEN))
        return Flow([Complaint(_("Nothing leads to it yet.")), button])

    def _links(self, heading: str, node: Node, links: list[Link]) -> Widget | None:
        nodes, reasons = graph_of(self.draft).nodes, dict[NodeKey, list[str]]()
        for link in sorted(links, key=lambda link: not link.is_direct):
            other = link.source if link.target == node.key else link.target
            reasons.setdefault(other, []).append(passage_words.reason_for(self.draft, link))

        def row(other: Node) -> Widget:
            title = f"{passage_words.title_of(other)}  {passage_words.section_of(other)}".rstrip()
            words = Column([Label(title, BODY), *(Label(reason, HELP) for reason in reasons[other.key])], 0)
            return Clickable(Plate(words), partial(self.select, other.address), key=("link", other.key))

        return Column([Label(heading, CAPITALS), *(row(nodes[key]) for key in reasons)], 4) if links else None

    # What can be done with it

    def _commands(self, node: Node) -> Widget:
        def button(
            title: str, command: Callable[[Node], object], tooltip: str = "", disabled: str | None = None
        ) -> Button:
            return Button(title, partial(command, node), style=SMALL, tooltip=tooltip, disabled=disabled, weight=1)

        play = button(_("Play from here"), self.play_from, key_labels.tooltip("shift+f5"))
        play.primary = True
        buttons = [
            button(_("Preview"), self.preview, key_labels.tooltip("ctrl+p")),
            button(_("Duplicate"), self.duplicate, key_labels.tooltip("ctrl+d")),
            button(_("Delete"), self.delete, disabled=passages.why_kept(self.draft, node)),
            play,
        ]
        return Flow(buttons, 4)

    def play_from(self, node: Node) -> None:
        self.bench.play_from(node.address)

    def preview(self, node: Node) -> None:
        self.bench.screen.window.open(PagePreview(self.draft, node, lambda turned: self.select(turned.address)))

    def duplicate(self, node: Node) -> None:
        with editing(self.bench):
            self.select(passages.duplicate(self.draft, node))

    def delete(self, node: Node) -> None:
        graph = graph_of(self.draft)
        before = next((link.source for link in graph.links if link.target == node.key), None)
        with editing(self.bench):
            passages.delete(self.draft, node)
            if before and (left := graph_of(self.draft).nodes.get(before)):
                self.select(left.address)
            message = _("“{title}” is deleted. Undo brings it back.")
            self.bench.screen.window.toast(message.format(title=passage_words.title_of(node)))
