"""The Story tab: the graph with its search, and the editor of the selected passage beside it."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from pathlib import Path

from pygame import Rect

from tabletop.core.i18n import _, ngettext
from tabletop.core.level_parts.emphasis import marked
from tabletop.robin_hood.editing.address import Address
from tabletop.robin_hood.editing.story import passages, placeholders
from tabletop.robin_hood.editing.story.graph import Node, NodeKey, graph_of
from tabletop.robin_hood.workshop.forms.fields import complaints, show
from tabletop.robin_hood.workshop.forms.id_dialogs import NewEntry
from tabletop.robin_hood.workshop.forms.parts import HELP, clipped, glyph_button
from tabletop.robin_hood.workshop.forms.slot import LAST_EDIT, editing
from tabletop.robin_hood.workshop.page import Bench, Page
from tabletop.robin_hood.workshop.pictures import dropping
from tabletop.robin_hood.workshop.story import passage_words
from tabletop.robin_hood.workshop.story.graph_drawing import paint_arrow
from tabletop.robin_hood.workshop.story.graph_picture import picture_of
from tabletop.robin_hood.workshop.story.graph_scene import GraphScene
from tabletop.robin_hood.workshop.story.passage_editor import PassageEditor, tab_for
from tabletop.robin_hood.workshop.story.prose_field import toggle_emphasis
from tabletop.ui.brush import Brush
from tabletop.ui.input import key_labels
from tabletop.ui.theme import ITALIC, SMALL, STRONG
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Drawing, Label
from tabletop.ui.widgets.layout import Anchored, Box, Column, Flow, Row, Spacer
from tabletop.ui.widgets.panels import Frame, Panel, slip
from tabletop.ui.widgets.text_area import TextArea
from tabletop.ui.widgets.text_field import TextField
from tabletop.ui.widgets.widget import Widget

_SEARCH = "search the story"


class StoryPage(Page):
    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.draft = bench.draft
        self.scene = GraphScene(self._pick, self._edit_words, self._slip_for)
        self.editor = PassageEditor(bench, self.select)
        self.search = ""
        self._selected = next((node for node in graph_of(self.draft).nodes.values() if node.is_opening), None)

    # The selection

    @property
    def selected(self) -> Node | None:
        """It follows a passage that moves in the file or gets another id."""
        graph, before = graph_of(self.draft), self._selected
        found = before and (graph.nodes.get(before.key) or graph.node_at(before.address))
        self._selected = found or next(reversed(graph.nodes.values()), None)
        return self._selected

    def select(self, address: Address) -> None:
        if node := graph_of(self.draft).node_at(address):
            self._selected = node
            self.scene.reveal_selection()
        self.bench.screen.refresh()

    def go_to(self, address: Address) -> None:
        self.search = ""
        self.select(address)
        if (node := graph_of(self.draft).node_at(address)) and address != node.address:
            self.editor.tab = tab_for(address.keys[2]) or self.editor.tab
            show(self.bench, address)

    def _pick(self, key: NodeKey) -> None:
        if node := graph_of(self.draft).nodes.get(key):
            self.select(node.address)

    def _edit_words(self) -> None:
        if node := self.selected:
            self.go_to(node.address / "text")

    # Building

    def build(self) -> Widget:
        self._keep_conditions_first()
        node, found = self.selected, passage_words.found_by(self.draft, self.search)
        self.scene.show_graph(
            picture_of(
                self.bench, node.key if node else None, {one.key for one in found} if self.search.strip() else None
            )
        )
        graph = Column([self._tools(found), _GraphFrame(self.scene, weight=1), self._foot()], 6, weight=1)
        nothing = Anchored(Label(_("There is no passage yet."), ITALIC, align=0.5))
        panel = Panel(self.editor.build(node) if node else nothing, padding=(18, 16))
        return Row([graph, Box(panel, 620, growth=0.45)], 8, None)

    def _tools(self, found: list[Node]) -> Widget:
        tip = key_labels.tooltip("ctrl+n")
        new = Button(_("New passage"), self._ask_for_a_title, style=SMALL, tooltip=tip)
        search = _SearchField(self.search, self._search_for, _("Search"), 80, key=_SEARCH, weight=1)
        search.on_return = partial(self._step_through_found, 1)
        whole = Button(_("Show all"), self.scene.show_all, style=SMALL, tooltip=_("Shortcut: {key}").format(key="0"))
        return Flow([new, search, self._found(found) if self.search.strip() else None, whole], 8)

    def _found(self, found: list[Node]) -> Widget:
        if self.selected in found:
            words = _("{number} of {count}").format(number=found.index(self.selected) + 1, count=len(found))
        else:
            words = ngettext("{n} found", "{n} found", len(found)).format(n=len(found))
        back = glyph_button("up", _("The one before"), partial(self._step_through_found, -1), "found before")
        on = glyph_button("down", _("The next one"), partial(self._step_through_found, 1), "found next")
        clear = glyph_button("cross", _("End the search"), partial(self._search_for, ""), "end the search")
        return Row([Label(words, SMALL), back, on, clear], 2)

    def _foot(self) -> Widget | None:
        """The problems of the story as a whole, and what the arrows mean."""
        if self.bench.screen.cramped:
            return None
        graph = graph_of(self.draft)
        problems = complaints(self.bench, passages.PASSAGES, [node.address for node in graph.nodes.values()])[:1]

        def meaning(words: str, is_direct: bool) -> Widget:
            def sketch(brush: Brush, rect: Rect) -> None:
                paint_arrow(brush.surface, [rect.midleft, rect.midright], brush.theme.unit, is_direct, True)

            return Row([Drawing(sketch, 44, 16), Label(words, HELP)], 8)

        count = ngettext("One passage", "{n} passages", len(graph.nodes)).format(n=len(graph.nodes))
        legend = [meaning(_("is read next"), True), meaning(_("is unlocked"), False)]
        return Flow([*legend, Spacer(), *problems, Label(count, HELP)], 22)

    def _slip_for(self, key: NodeKey) -> Widget:
        graph, selected = graph_of(self.draft), self.selected
        if not (node := graph.nodes.get(key)):
            return Widget()
        links = [
            link for link in graph.links_of(selected.key if selected else None) if key in (link.source, link.target)
        ]
        parts = [
            Label(passage_words.title_of(node), STRONG),
            Label(clipped(marked(" ".join(node.passage.text.split())), 160), SMALL),
            *(Label(passage_words.reason_for(self.draft, link), HELP) for link in links[:3]),
            *complaints(self.bench, node.address)[:2],
        ]
        return slip(Column(parts, 4))

    # Editing

    def _keep_conditions_first(self) -> None:
        """A passage that a form has just given its first condition goes before the one that always fits."""
        before, node = self._selected, self.selected
        if not (before and node and passages.always_fits(before)) or passages.always_fits(node):
            return
        screen, hider = self.bench.screen, passages.hidden_by(self.draft, node)
        match screen.memory.get(LAST_EDIT):  # and not Undo, or a text editor
            case (Address() as edited, self.draft.version) if hider and edited.lies_in(node.address):
                with editing(self.bench):
                    moved = passages.move_to(self.draft, node, hider)
                    self.go_to(Address(moved.role, moved.keys + edited.keys[len(moved.keys) :]))
                    message = _("It now comes before “{title}”, which always fits.")
                    screen.window.toast(message.format(title=passage_words.title_of(hider)))

    def _ask_for_a_title(self) -> None:
        def begin(id: str) -> None:
            self._pick(NodeKey(id, 0))
            self._edit_words()

        self.bench.screen.window.open(NewEntry(self.bench, "passage", begin))

    def tick(self, seconds: float) -> bool:
        # However the author comes to a placeholder, typing replaces it.
        screen, node = self.bench.screen, self.selected
        if node and screen.focus == ("editor", node.address / "text"):
            box = screen.find(screen.focus)
            if isinstance(box, TextArea) and placeholders.is_one(box.text) and box.selection != (0, len(box.text)):
                box.select(0, len(box.text))
        return False

    def take_picture(self, path: Path) -> bool:
        if (node := self.selected) is None or path.suffix.lower() not in dropping.SUFFIXES:
            return False
        dropping.offer(self.bench, path, passage=node.address)
        return True

    # Searching

    def _search_for(self, words: str) -> None:
        self.search = words
        if found := passage_words.found_by(self.draft, words):
            self.select(found[0].address)
        self.bench.screen.refresh()

    def _step_through_found(self, by: int) -> None:
        if found := passage_words.found_by(self.draft, self.search):
            self.select(found[(found.index(self.selected) + by) % len(found) if self.selected in found else 0].address)

    # Keys

    def on_key(self, key: str) -> bool:
        screen, node, editor = self.bench.screen, self.selected, self.editor
        focused = screen.find(screen.focus)
        commands = {"ctrl+p": editor.preview, "ctrl+d": editor.duplicate, "shift+f5": editor.play_from}
        if focused in (None, self.scene):
            commands["delete"] = editor.delete
        if key == "ctrl+n":
            self._ask_for_a_title()
        elif key == "ctrl+f":
            screen.focus_on(screen.find(_SEARCH))
        elif key == "ctrl+i" and isinstance(focused, TextArea):
            toggle_emphasis(focused)
        elif key == "escape" and self.search:
            self._search_for("")
        elif key in commands and node:
            commands[key](node)
        else:
            return False
        return True

    def keys(self) -> Sequence[tuple[str, str]]:
        return [
            (_("Arrows, Enter"), _("Go from passage to passage, and write in one")),
            (_("+, -, 0"), _("Zoom in, zoom out, and show the whole story")),
            (key_labels.labels("ctrl+f"), _("Search the story")),
            (key_labels.labels("ctrl+n", "ctrl+d", "delete"), _("Add, duplicate or delete a passage")),
            (key_labels.labels("ctrl+i"), _("Emphasise the selected words")),
            (key_labels.labels("ctrl+p"), _("Preview the page")),
            (key_labels.labels("shift+f5"), _("Play from this passage")),
        ]


class _GraphFrame(Frame):
    """A rebuild, as at every letter typed, does not repaint it and the graph within."""

    def look(self) -> Hashable:
        return _GraphFrame, self.theme


class _SearchField(TextField):
    """Enter goes to the next passage that is found."""

    on_return: Callable[[], object]

    def on_key(self, key: str) -> bool:
        if is_return := key == "return" and not self.editing().composing:
            self.on_return()
        return is_return or super().on_key(key)
