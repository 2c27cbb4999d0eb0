"""A draft's map on a scene: plain at once after every edit, and painted when the painting has caught up."""

from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from concurrent.futures import Future
from typing import Any, Generic, TypeVar

import shapely
from msgspec.structs import replace
from pygame import FRect
from shapely.geometry.base import BaseGeometry

from tabletop.core.i18n import language
from tabletop.robin_hood.editing import reading
from tabletop.robin_hood.editing.address import Address
from tabletop.robin_hood.paint.board import SEASONS
from tabletop.robin_hood.rules.checks.map_checks import LARGEST_SIDE, SMALLEST_SIDE
from tabletop.robin_hood.rules.schema.map import Clearing, Crossing, Face, Map, Platform, Tile
from tabletop.robin_hood.rules.schema.scenery import Place, Thing
from tabletop.robin_hood.workshop.page import Bench
from tabletop.robin_hood.workshop.preview import map_pieces, switches
from tabletop.robin_hood.workshop.preview.entry_looks import (
    HAS_NEIGHBOURS,
    IS_A_NEIGHBOUR,
    Look,
    Neighbours,
    Style,
    in_order,
    is_in_the_painting,
)
from tabletop.robin_hood.workshop.preview.flat_shapes import Tinted
from tabletop.robin_hood.workshop.preview.footprints import Entry, drawable, footprint, level_of, within_bounds
from tabletop.robin_hood.workshop.preview.painter import Painting, PaintingState
from tabletop.robin_hood.workshop.preview.plain_picture import Layer, PlainBackdrop, world_of
from tabletop.robin_hood.workshop.preview.walker import Walker
from tabletop.ui.brush import Brush
from tabletop.ui.scene.backdrop import Backdrop
from tabletop.ui.scene.camera import Camera
from tabletop.ui.scene.scene import Scene
from tabletop.ui.widgets.layout import Stack
from tabletop.ui.widgets.widget import Widget

SceneT = TypeVar("SceneT", bound=Scene)

_TABLES = ("scenery", "clearings", "tiles", "platforms", "crossings", "spots", "labels")
_CLOSEST, _CLOSEST_VIEW = 6, 160
"""The camera zooms in this many times, or on a large map until it shows this many millimetres."""
_OVER_A_PICTURE = {False: 150, True: 70}
"""Of 255, by whether the painted picture is wanted: how strongly the scenery shows over an author's own board."""
_SOLID_TINT, _REACH_TINT = 70, 125
_MOST_AREAS = 12


class MapPreview(Generic[SceneT]):
    """It owns the scene's backdrop, pieces and paint hooks. The scene's input is the page's."""

    def __init__(self, bench: Bench, scene_type: Callable[[Camera], SceneT]) -> None:
        self.bench = bench
        self.walker = Walker()
        self.painting: Painting | None = None
        """None for a map that has numbers too absurd to paint."""
        self.wants_painted = True
        self.shows_shapes = False
        self.entries: dict[Address, Entry] = {}
        self.board = _sized(reading.board_of(bench.draft))
        self.scene = scene_type(Camera(world_of(self.board.area)))
        self.scene.paint_under, self.scene.paint_over = self._paint_under, self._paint_over
        self._tried: Mapping[Address, Entry | None] = {}
        self._shown: dict[Address, Entry] = {}
        self._looks: dict[Address, Look] = {}
        self._ground, self._flags = Layer(), Layer()
        self._tints, self._edges = Layer(), Layer()
        self._reach, self._reach_edges = Layer(), Layer()
        self._plain = PlainBackdrop(self._ground)
        self._sprites_to_come: Sequence[Future[Any]] = ()
        self._version: int | None = None
        self._made_from: object = None
        self._shown_with: Hashable = None
        self._walked: Hashable = None
        self._switches: switches.State | None = None
        self.follow()

    def follow(self) -> None:
        """Catch up with the draft."""
        draft = self.bench.draft
        if draft.version == self._version:
            return
        self._version, written, adventure = draft.version, reading.board_of(draft), reading.adventure_of(draft)
        entries = dict(entry for table in _TABLES for entry in reading.entries(draft, table))
        made_from = written, entries, adventure.season, adventure.set_up.revealed
        if made_from == self._made_from and not self._tried:
            return
        area_before, self._made_from, self._tried = self.board.area, made_from, {}
        self.board, self.entries, self._adventure = _sized(written), entries, adventure
        self.scene.camera.closest = max(_CLOSEST, max(self.board.area[2:]) / _CLOSEST_VIEW)
        if self.board.area != area_before:
            self.scene.set_world(world_of(self.board.area))
        self._ask_for_the_painting(can_be_painted=self.board is written and _is_within_bounds(self.entries.values()))
        self._show()
        self.walker.follow(*self._for_walking())

    def try_out(self, entries: Mapping[Address, Entry | None]) -> None:
        """Show these in place of the draft's entries, or beside them, until the next call or edit. None hides one."""
        if entries == self._tried:
            return
        addresses, self._tried = {*self._tried, *entries}, dict(entries)
        if (self._picture() is None) == self.shows_painting:
            self._show()
        else:
            self._show_again(addresses)

    def footprint(self, address: Address) -> BaseGeometry:
        return footprint(self._shown.get(address) or self.entries[address], self.board)

    def entries_at(self, at: Place, slack: float = 0) -> list[Address]:
        """Topmost first; on one level, the nearest and then the smallest."""
        pointer, found = shapely.Point(at), []
        for address, entry in self._shown.items():
            if (gap := (shape := footprint(entry, self.board)).distance(pointer)) <= slack:
                found.append(((-level_of(entry), gap, shape.area), address))
        return [address for _rank, address in sorted(found, key=lambda one: one[0])]

    @property
    def shows_painting(self) -> bool:
        return self._style.is_over_a_picture

    def show_painted(self, wanted: bool) -> None:
        self.wants_painted = wanted
        self.scene.repaint()
        self._catch_up()

    def show_shapes(self, wanted: bool) -> None:
        self.shows_shapes = wanted
        self._catch_up()

    def controls(self) -> Widget:
        return switches.row(self._state(), self.show_painted, self.show_shapes)

    def with_notes(self) -> Widget:
        """The scene, under the painter's progress and the test figure's key."""
        self._switches = state = self._state()
        return Stack([self.scene, switches.notes(state, self.walker.set_running, self.walker.remove)], weight=1)

    def tick(self, seconds: float) -> bool:
        """Says whether something is about to arrive. A painting takes so long that the window may doze meanwhile."""
        self.follow()
        # Asked first, so that what arrives meanwhile gets another tick.
        is_reading = self.painting is not None and self.painting.state is PaintingState.READING
        is_walking = self.walker.survey is not None and not self.walker.survey.is_done
        self._catch_up()
        return is_reading or is_walking or bool(self._sprites_to_come)

    def close(self) -> None:
        self.walker.remove()
        if self.painting:
            self.painting.give_up()

    def _ask_for_the_painting(self, can_be_painted: bool) -> None:
        season = self._adventure.season
        name = SEASONS[season].file_name(self.board) if can_be_painted else None
        if self.painting and self.painting.name != name:
            self.painting.give_up()
            self.painting = None
        if name and not self.painting:
            self.painting = Painting(self.bench.draft.path, self.board, season, name)

    def _for_walking(self) -> tuple[Map, dict[str, Face]]:
        """Only what blocks, so that no other edit makes the figure think again."""
        scenery = tuple(entry for entry in self._shown.values() if isinstance(entry, Thing))
        tiles = {tile.id: tile for tile in self._shown.values() if isinstance(tile, Tile)}
        faces = {name: map_pieces.first_face(tile, self._adventure) for name, tile in tiles.items()}
        bare = tuple(Tile(name, 0, tile.at) for name, tile in tiles.items())
        board = Map("", self.board.size, scenery, tiles=bare, shapes=self.board.shapes, west=self.board.west)
        return board, {name: Face(face.picture) for name, face in faces.items()}

    def _catch_up(self) -> None:
        if self._shown_with != self._settings():
            self._show()
        self._show_the_walker()
        if self._switches and self._switches != (state := self._state()):
            self._switches = state
            self.bench.screen.refresh()

    def _settings(self) -> Hashable:
        backdrop = self.painting and self.painting.backdrop
        has_all_sprites = all(one.done() for one in self._sprites_to_come)
        return id(backdrop), self.wants_painted, self.shows_shapes, has_all_sprites, language()

    def _state(self) -> switches.State:
        painting, figure = self.painting, None
        if survey := self.walker.survey:
            figure = switches.Figure(self.walker.runs, len(survey.rings), survey.has_no_room, survey.has_failed)
        state = painting.state if painting else PaintingState.FAILED
        return switches.State(
            self.wants_painted,
            round(painting.share * 50) / 50 if painting and state is PaintingState.PAINTING else None,
            state is PaintingState.FAILED,
            self.shows_shapes,
            figure,
        )

    def _show(self) -> None:
        tried = {**self.entries, **self._tried}
        self._sprites_to_come = map_pieces.sprites_to_come([*filter(None, tried.values())])
        self._shown_with, picture = self._settings(), self._picture()
        self.scene.set_backdrop(picture or self._plain)
        self._style = Style(self.board, self._adventure, picture is not None, self.shows_shapes)
        self._shown, self._looks, self._neighbours = {}, {}, Neighbours.among(())
        self._show_again(tried)

    def _show_again(self, addresses: Collection[Address]) -> None:
        shown, looks, touched = self._shown, self._looks, []
        for address in addresses:
            touched.append(shown.get(address))
            if entry := self._tried.get(address, self.entries.get(address)):
                shown[address] = drawable(entry, self.board)
                touched.append(entry)
            elif shown.pop(address, None):
                del looks[address]
        if any(isinstance(entry, IS_A_NEIGHBOUR) for entry in touched):
            self._neighbours = Neighbours.among(shown.values())
            addresses = dict.fromkeys([*addresses, *(at for at in shown if isinstance(shown[at], HAS_NEIGHBOURS))])
        looks |= {at: self._style.look_of(at, shown[at], self._neighbours) for at in addresses if at in shown}

        self._repaint(self._ground.show(in_order(part for look in looks.values() for part in look.ground)))
        self._repaint(self._flags.show([flag for look in looks.values() for flag in look.flags]))
        self._show_tinted([one for look in looks.values() for one in look.collisions], self._tints, self._edges)
        self._show_pieces()

    def _show_pieces(self) -> None:
        self.scene.show([*(piece for look in self._looks.values() for piece in look.pieces), *self.walker.pieces()], 0)

    def _picture(self) -> Backdrop | None:
        """The painting is never shown under scenery other than that which it was painted from."""
        pairs = ((tried, self.entries.get(address)) for address, tried in self._tried.items())
        is_outdated = any(is_in_the_painting(one, self.board) for pair in pairs if pair[0] != pair[1] for one in pair)
        is_wanted = self.board.board_picture or (self.wants_painted and not is_outdated)
        return self.painting.backdrop if self.painting and is_wanted else None

    def _show_the_walker(self) -> None:
        survey = self.walker.survey
        drawings = survey.drawings if survey else ()
        if self._walked != (walked := (survey and survey.stands_at, drawings)):
            self._walked = walked
            self._show_tinted(drawings, self._reach, self._reach_edges)
            self._show_pieces()

    def _show_tinted(self, areas: Sequence[Tinted], tints: Layer, edges: Layer) -> None:
        self._repaint([*tints.show([area.tint for area in areas]), *edges.show([area.edge for area in areas])])

    def _repaint(self, areas: Sequence[FRect]) -> None:
        for area in areas if len(areas) < _MOST_AREAS else [areas[0].unionall(areas)]:
            self.scene.repaint_area((area.x, area.y, area.width, area.height))

    def _paint_under(self, brush: Brush, camera: Camera) -> None:
        surface = brush.surface
        with brush.clipped(camera.to_rect(camera.world)):
            if self.shows_painting:
                self._ground.paint(surface, camera, _OVER_A_PICTURE[self.wants_painted])
            self._tints.paint(surface, camera, _SOLID_TINT)
            self._reach.paint(surface, camera, _REACH_TINT)
            self._reach_edges.paint(surface, camera)
            self._flags.paint(surface, camera)

    def _paint_over(self, brush: Brush, camera: Camera) -> None:
        with brush.clipped(camera.to_rect(camera.world)):
            self._edges.paint(brush.surface, camera)


def _sized(board: Map) -> Map:
    """The same map, if its size is one that can be played."""
    width, height = (side if SMALLEST_SIDE <= side <= LARGEST_SIDE else _nearest_side(side) for side in board.size)
    west = board.west if 0 <= board.west <= LARGEST_SIDE - width else 0
    is_fine = (width, height, west) == (*board.size, board.west)
    return board if is_fine else replace(board, size=(width, height), west=west)


def _nearest_side(side: float) -> float:
    return LARGEST_SIDE if side > LARGEST_SIDE else SMALLEST_SIDE


def _is_within_bounds(entries: Iterable[Entry]) -> bool:
    return all(
        within_bounds(entry) == entry for entry in entries if isinstance(entry, Thing | Clearing | Platform | Crossing)
    )
