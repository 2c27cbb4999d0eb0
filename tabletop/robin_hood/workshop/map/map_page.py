"""The Map page: the palette, the map with its tools, the inspector and a line that says what the tool does."""

from collections.abc import Sequence
from pathlib import Path

from pygame import FRect

from tabletop.core.i18n import _, pgettext
from tabletop.robin_hood.editing.address import Address
from tabletop.robin_hood.editing.reading import adventure_of, board_of
from tabletop.robin_hood.rules.schema.map import Crossing
from tabletop.robin_hood.view.assets import BLOCKED
from tabletop.robin_hood.workshop.forms.form import show
from tabletop.robin_hood.workshop.map import corners, edits
from tabletop.robin_hood.workshop.map.catalogue import Offer, own_tile
from tabletop.robin_hood.workshop.map.edit_scene import EditScene
from tabletop.robin_hood.workshop.map.id_tags import IdTags
from tabletop.robin_hood.workshop.map.inspector import inspector
from tabletop.robin_hood.workshop.map.markings import WARNING, Marker
from tabletop.robin_hood.workshop.map.palette import Palette
from tabletop.robin_hood.workshop.map.selection import Selection
from tabletop.robin_hood.workshop.map.tools.drawing import DrawingTool
from tabletop.robin_hood.workshop.map.tools.placing import PlacingTool
from tabletop.robin_hood.workshop.map.tools.selecting import SelectingTool
from tabletop.robin_hood.workshop.map.tools.tool import Tool
from tabletop.robin_hood.workshop.map.tools.walking import WalkingTool
from tabletop.robin_hood.workshop.page import Bench, Page
from tabletop.robin_hood.workshop.pictures import dropping
from tabletop.robin_hood.workshop.preview.map_preview import MapPreview
from tabletop.ui.brush import Brush
from tabletop.ui.input import key_labels, keyboard
from tabletop.ui.theme import SMALL
from tabletop.ui.widgets.controls import Button, PickOne
from tabletop.ui.widgets.labels import FittedLabel
from tabletop.ui.widgets.layout import Box, Column, Flow, Row
from tabletop.ui.widgets.panels import Frame, Panel
from tabletop.ui.widgets.text_input import TextInput
from tabletop.ui.widgets.widget import Widget

_NARROW = 1520
_WORKING_SCALE = 2
"""Units to a millimetre, at which tiles can be told apart and their ids lie beside them."""
_WORTH_ZOOMING = 1.5
_SURROUNDINGS = (300, 220)
"""Millimetres that stay in sight round a thing that the page goes to."""


class MapPage(Page):
    def __init__(self, bench: Bench) -> None:
        super().__init__(bench)
        self.preview = MapPreview(bench, scene_type=EditScene)
        self.scene = self.preview.scene
        self.selection, self.tags = Selection(bench, self.preview), IdTags(self.preview)
        self.palette = Palette(self.scene, self._take_up, bench.screen.refresh)
        self._selecting = SelectingTool(self.selection, self.tags)
        self.tool: Tool = self._selecting
        self.scene.tool, self.scene.paint_markings = self.tool, self._paint_markings
        self._is_narrow = False
        """Large text, or the list of problems, leaves room for only one of the palette and the inspector."""
        self._shows_palette = True
        self._selections_seen = 0
        self._to_centre: Address | None = None
        self._has_looked = False
        self._version = -1
        self._hint = ""
        self._markings: object = None

    def build(self) -> Widget:
        self._follow()
        self._hint, self._is_narrow = self.tool.hint(), self._lacks_room()
        middle = Column([self._toolbar(), Frame(self.preview.with_notes(), curls=False, weight=1)], 6, weight=1)
        if self._is_narrow:
            sides = [(True, _("Palette")), (False, _("Details"))]
            side = self._palette() if self._shows_palette else inspector(self.selection)
            panels = [middle, _panel(Column([PickOne(sides, self._shows_palette, self._show_side), side]), 440, 0.7)]
        else:
            panels = [_panel(self._palette(), 320, 0.7), middle, _panel(inspector(self.selection), 440, 0.5)]
        hint = Panel(FittedLabel(self._hint, align=0.5, key="map-hint"), curls=False, padding=(20, 8))
        return Column([Row(panels, 8, None, weight=1), hint], 6, key="map-page")

    def tick(self, seconds: float) -> bool:
        is_waiting = self.tool.tick(seconds)
        is_moving = self.preview.tick(seconds)
        self._follow()
        if (self.tool.hint(), self._lacks_room()) != (self._hint, self._is_narrow):
            self.bench.screen.refresh()
        markings = self.tool, self.tool.look(), self.selection.changes, self._version, self.bench.problems
        if markings != self._markings:
            self._markings = markings
            self.scene.repaint_markings()
        if self.scene.rect and not self.bench.screen.stale:
            if not self._has_looked:
                self._look_at_the_start()
            if self._to_centre:
                self._centre(self._to_centre)
        return is_waiting or is_moving or self._to_centre is not None

    def go_to(self, address: Address) -> None:
        self._follow()
        self._use(self._selecting)
        entry = _entry_at(address)
        self.selection.select(entry if entry and self.bench.draft.get(entry) is not None else None)
        self._to_centre = self.selection.address if self.selection.entry else None
        self._show_side(False)
        show(self.bench, address)

    def on_key(self, key: str) -> bool:
        screen = self.bench.screen
        focused = screen.find(screen.focus)
        if focused is self.scene:  # which has offered the key to the tool already
            return False
        # The arrows go from one control to the next, and a key that a field did not want must not delete a tile.
        if focused and (isinstance(focused, TextInput) or key.removeprefix("shift+") in keyboard.ARROWS):
            return False
        return self.tool.on_key(key)

    def keys(self) -> Sequence[tuple[str, str]]:
        return [
            (_("Arrows"), _("Nudge the selection by 1 mm, or with Shift by 10. Without one, point at the map")),
            (_("Enter"), _("Click where the arrows point, or finish a line")),
            (_("Comma, full stop"), _("Go from corner to corner")),
            (key_labels.labels("ctrl+d"), _("Duplicate the selection")),
            (pgettext("key", "Delete"), _("Delete the selection, or its corner")),
            (_("Escape"), _("Put the tool away, or select nothing")),
            (_("+, −, 0"), _("Zoom in, zoom out, and show the whole map")),
        ]

    def take_picture(self, path: Path) -> bool:
        spot = self.scene.spot
        dropping.offer(self.bench, path, at=corners.on_board(spot.at, self.preview.board) if spot else None)
        return True

    def close(self) -> None:
        self.preview.close()

    def _follow(self) -> None:
        self.selection.follow()
        if self._version != self.bench.draft.version:
            self._version = self.bench.draft.version
            self.tags.follow()
        if self.tool.is_done:
            self._use(self._selecting)
        if self._selections_seen != self.selection.changes and self.tool is self._selecting:
            self._selections_seen = self.selection.changes
            self._shows_palette &= self.selection.address is None

    def _lacks_room(self) -> bool:
        screen = self.bench.screen
        page = screen.find("map-page")
        return screen.cramped or (page is not None and page.rect.width < screen.theme.px(_NARROW, 1))

    # Tools

    def _use(self, tool: Tool) -> None:
        self._selecting.write_nudges()
        if tool is not self.tool:
            self.tool.cancel()
            self.tool = self.scene.tool = tool
            self._selecting.hover(None)
            self.bench.screen.refresh()

    def _take_up(self, offer: Offer) -> None:
        is_placed_whole = not corners.is_drawn(offer.entry) and not isinstance(offer.entry, Crossing)
        self._start((PlacingTool if is_placed_whole else DrawingTool)(self.selection, offer))

    def _take_up_own(self, picture: str, name: str) -> None:
        if illustration := board_of(self.bench.draft).illustrations.get(picture):
            self._take_up(own_tile(picture, illustration, name))

    def _start(self, tool: Tool) -> None:
        self._use(tool)
        self.selection.select(None)
        window = self.bench.screen.window
        if window.pointer is None and not window.is_by_pad:
            self.bench.screen.focus_on(self.scene)

    def _toolbar(self) -> Widget:
        def toggle_ids() -> None:
            self.tags.is_shown = not self.tags.is_shown
            self.scene.repaint_markings()
            self.bench.screen.refresh()

        buttons = [
            (pgettext("tool", "Select"), lambda: self._use(self._selecting), self.tool is self._selecting),
            (_("Test figure"), lambda: self._start(WalkingTool(self.selection)), self.tool.key == WalkingTool.key),
            (_("Ids"), toggle_ids, self.tags.is_shown),
        ]
        tools = [Button(title, action, selected=is_on, style=SMALL) for title, action, is_on in buttons]
        return Flow([*tools, self.preview.controls()], 6)

    def _palette(self) -> Widget:
        def add_picture() -> None:
            dropping.choose_for(self.bench, "tile", self._take_up_own)

        return self.palette.build(self.preview.board, self.tool.key, self.bench.screen.cramped, add_picture)

    def _show_side(self, palette: bool) -> None:
        self._shows_palette, self._selections_seen = palette, self.selection.changes
        self.bench.screen.refresh()

    # The map

    def _look_at_the_start(self) -> None:
        """A map too large to work on when it is all in sight opens where the outlaws begin."""
        self._has_looked, camera = True, self.scene.camera
        if (wanted := _WORKING_SCALE * self.scene.theme.unit / camera.scale) > _WORTH_ZOOMING:
            starts = adventure_of(self.bench.draft).set_up.starts.values()
            places = (spot.at for spot in self.preview.board.spots if spot.id in starts)
            camera.glide_to(next(places, camera.board.center), camera.zoom * wanted, seconds=0)

    def _centre(self, address: Address) -> None:
        self._to_centre = None
        if address in self.preview.entries:
            left, top, right, bottom = self.preview.footprint(address).bounds
            area = FRect(left, top, right - left, bottom - top).inflate(_SURROUNDINGS)
            self.scene.camera.frame((*area.topleft, *area.size))

    def _paint_markings(self, brush: Brush) -> None:
        marker, troubled = Marker(brush, self.scene.camera), dict[Address, bool]()
        for problem in self.bench.problems:
            if (entry := _entry_at(problem.address)) and entry in self.preview.entries:
                troubled[entry] = troubled.get(entry, False) or problem.stops_play
        for entry, stops_play in troubled.items():
            marker.outline(self.preview.footprint(entry), BLOCKED if stops_play else WARNING, 2)
        if not self.scene.is_zooming:  # their places are found anew for each scale
            self.tags.paint(brush, self.scene.camera, self.selection.address, self.tool.carried)
        self.tool.paint(marker)
        for entry, stops_play in troubled.items():
            marker.problem(self.preview.footprint(entry), stops_play)


def _entry_at(address: Address) -> Address | None:
    """The tile, tree or the like in which the address lies."""
    keys = address.keys[:2]
    is_in_one = address.role != "story" and len(keys) == 2 and keys[0] in edits.LISTS and isinstance(keys[1], int)
    return Address(address.role, keys) if is_in_one else None


def _panel(content: Widget, width: float, growth: float) -> Widget:
    return Box(Panel(content, curls=False, padding=(14, 14)), width, growth=growth)
