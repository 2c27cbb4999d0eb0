"""The scene of Sherwood: the picture, the pieces on it, and the move being aimed."""

import math
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import replace
from functools import partial

from pygame import Rect, Surface

from tabletop.robin_hood.rules.geometry.chain import Leg
from tabletop.robin_hood.rules.position import Footing, Position
from tabletop.robin_hood.rules.queries.leads import pointed_at
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.rules.queries.tile_marks import picture_mark
from tabletop.robin_hood.rules.schema.book import Name
from tabletop.robin_hood.rules.schema.lengths import Point, millimetres
from tabletop.robin_hood.rules.schema.map import Face
from tabletop.robin_hood.rules.schema.scenery import Place
from tabletop.robin_hood.view import assets, puzzle_view
from tabletop.robin_hood.view.board import board_picture, layers, marks, pieces, sketches, standing_room, tile_pictures
from tabletop.robin_hood.view.board.aiming import Aim, Aiming
from tabletop.robin_hood.view.board.two_moves import TwoMoves
from tabletop.ui import pictures
from tabletop.ui.brush import Brush
from tabletop.ui.scene.camera import Area, Camera
from tabletop.ui.scene.pieces import Change, Piece
from tabletop.ui.scene.scene import Scene

# A whole run in either direction just fits the height of the view.
_USUAL_VIEW_MM = 400
_NIGHTFALL_SECONDS = 1.5


class MapScene:
    def __init__(self, view: PlayerView) -> None:
        self.view = view
        self._hour, backdrop = view.position.hour, board_picture.read(view)
        self.camera = Camera(view.open_level.map.area, slack=0.07, steady=True)
        self.scene = Scene(self.camera, backdrop, paint_under=self._paint_under, paint_over=self._paint_over)
        self._label_size = 1.0
        self._glowing: Collection[str] = ()
        self.shapes_shown = False
        self._piece_maker = pieces.PieceMaker()
        self._pieces: list[Piece] = []
        self._suggested: list[Piece] = []
        self.compared: TwoMoves | None = None
        self._orders: list[Piece] = []
        self._alarms: list[Piece] = []
        self._target: list[Piece] = []
        self._flaps: dict[str, Surface] = {}
        self.under_the_note: Rect | None = None
        """The pixels that the red disc's note covers, where the card would not be seen."""
        self._pose = standing_room.Pose((0, 0), 1)
        """Of the standing figure that is being aimed."""
        self._landmarks: tuple[list[Area], list[Area]] = [], []
        self._aiming: Aiming | None = None
        self._aim: Aim | None = None
        self._chain: tuple[Name, Point, Sequence[Leg]] | None = None
        self._zoom_to_return_to: float | None = None
        self._has_looked = False
        self._looked_at: Place | None = None

    def show(
        self,
        view: PlayerView,
        seconds: float = 0.35,
        via: Mapping[Hashable, Sequence[Place]] | None = None,
        glowing: Collection[str] = (),
    ) -> None:
        self.view, self._glowing = view, glowing
        if view.position.hour != self._hour:
            self._hour = view.position.hour
            self.scene.change_backdrop(partial(board_picture.repaint, view), _NIGHTFALL_SECONDS)
        self._pieces = self._piece_maker.pieces_of(view, glowing, self._label_size)
        self.scene.show(self._all_pieces(), seconds, via)

    def light_up(self, tiles: Collection[str]) -> None:
        if set(tiles) != set(self._glowing):
            self.show(self.view, glowing=tiles)

    def follow_the_text(self, text_size: float) -> None:
        """Place names and tiles' numbers grow half as fast as other text, or they would hide the board."""
        if (size := 1 + 0.5 * (text_size - 1)) != self._label_size:
            self._label_size = size
            self.show(self.view, 0, glowing=self._glowing)

    def follow_the_language(self) -> None:
        self._piece_maker = pieces.PieceMaker()
        if self.compared:
            self.compared.follow_the_language()
        self.show(self.view, 0, glowing=self._glowing)

    def suggest(self, arrows: list[Piece]) -> None:
        self._suggested = arrows
        self.scene.show(self._all_pieces())
        if arrows and not self.camera.shows(arrows[-1].at):
            self.camera.reveal(arrows[-1].at)

    def compare(self, moves: TwoMoves | None) -> None:
        before, self.compared = self.compared, moves if moves and moves.sketches else None
        if before or self.compared:
            self.scene.show(self._all_pieces(), 0)
            self.scene.repaint()
        if self.compared:
            area, self._has_looked = self.compared.area, True
            self.camera.frame((area.x, area.y, area.width, area.height))

    def mark_enemies(self, tiles: Iterable[str]) -> None:
        """Ring these tiles in red, in place of any that were."""
        self._alarms, self.under_the_note = [*map(self._alarm, tiles)], None
        self.scene.show(self._all_pieces())

    def mark_target(self, name: str) -> None:
        """Ring a puzzle's tile in blue, for good."""
        tile = self.view.open_level.tiles[name]
        side = 1.7 * max(tile.size)
        ring = puzzle_view.target_ring()
        self._target = [Piece("target", ring, tile.at, (side, side), layer=layers.BASES, instant=True)]

    def prepare_alarm(self, name: str) -> None:
        self.scene.prepare_now(self._alarm(name))

    def _alarm(self, name: str) -> Piece:
        tile = self.view.open_level.tiles[name]
        rim = tile_pictures.lit_rim(tile.size, assets.BLOCKED)
        return Piece((name, "alarm"), rim, tile.at, tile_pictures.extent(tile), glow=assets.BLOCKED)

    def enemies(self) -> list[Area]:
        """Where the enemies' tiles and the riders are seen."""
        faces, tiles = self.view.position.faces, self.view.open_level.tiles
        return [*(tile_pictures.cardboard(tiles[name]) for name, face in faces.items() if face.enemy), *self._riders()]

    def _riders(self) -> list[Area]:
        return [_area_of(piece) for piece in self._pieces if piece.id in ("guy", "sheriff")]

    def outlaws(self) -> list[Area]:
        names = [outlaw.name for outlaw in self.view.position.outlaws if outlaw.footing is not Footing.OUT]
        return [_area_of(piece) for piece in self._pieces if piece.id in names]

    def worth_seeing(self) -> list[Area]:
        """What a note should not hide. What matters most is listed several times."""
        new_enemies, origins = map(_area_of, self._alarms), [self._aiming.origin] if self._aiming else []
        reach = [(x - 170, y - 170, 340, 340) for x, y in map(millimetres, origins)]
        return [*self.enemies(), *3 * [*self.outlaws(), *new_enemies], *12 * self._riders(), *40 * reach]

    def mark_orders(self, markers: list[Piece]) -> None:
        if markers != self._orders:
            self._orders = markers
            self.scene.show(self._all_pieces())

    def glide(self, view: PlayerView, figure: str, way: Sequence[Point], seconds: float) -> None:
        bends = [millimetres(bend) for bend in way]
        via: dict[Hashable, Sequence[Place]] = dict.fromkeys([figure, (figure, "base"), (figure, "emblem")], bends)
        items = [item for outlaw in view.position.outlaws if outlaw.name == figure for item in outlaw.items]
        # Followers fall in behind, and so reach each bend a little later.
        via |= {(item, "follower"): bends[:-1] for item in items}
        self.show(view, seconds, via)

    def change_marks(self, view: PlayerView, seconds: float) -> None:
        """Tiles change at once as a rule, so those whose marks have changed are faded by hand."""
        before = {piece.id: piece.picture for piece in self._pieces}
        self.view, self._pieces = view, self._piece_maker.pieces_of(view, self._glowing, self._label_size)
        changing = [piece for piece in self._pieces if before.get(piece.id, piece.picture) != piece.picture]
        self.scene.show([*self._all_pieces(), *(replace(piece, instant=False) for piece in changing)], seconds)

    def reveal_marks(self, before: Position, after: Position) -> None:
        """Bring into view the marks that are laid, or else those that are lifted."""
        laid = [mark for mark in after.marks if mark not in before.marks]
        lifted = [mark for mark in before.marks if mark not in after.marks]
        if area := marks.area_of(self.view, laid) or marks.area_of(self.view, lifted):
            self.camera.reveal(area)

    def open_doors(self, view: PlayerView, turned: Mapping[str, Face], seconds: float) -> None:
        """The old faces of these tiles swing away together, like the doors of an Advent calendar."""
        doors = [self._door(view, name, was) for name, was in turned.items()]
        self.show(view, glowing=turned)
        self.scene.show([*self._all_pieces(), *(replace(door, instant=True) for door in doors)])
        gone = pictures.clear((1, 1))
        self.scene.show([*self._all_pieces(), *(replace(door, picture=gone) for door in doors)], seconds)

    def prepare_door(self, name: str, was: Face) -> None:
        """Making a door takes a good part of a frame, so several are made ahead, one by one."""
        tile, position = self.view.open_level.tiles[name], self.view.position
        old = tile_pictures.face_of(self.view.open_level.map, tile, was, position.season, picture_mark(position, name))
        self._flaps[name] = tile_pictures.door(tile, self.scene.backdrop_under(tile_pictures.cardboard(tile)), old)

    def prepare_tile(self, view: PlayerView, name: str) -> None:
        """What its door will uncover."""
        for piece in self._piece_maker.of_tile(view, name, True, pointed_at(view), self._label_size):
            self.scene.prepare_now(piece)

    def _door(self, view: PlayerView, name: str, was: Face) -> Piece:
        if name not in self._flaps:
            self.prepare_door(name, was)
        tile = view.open_level.tiles[name]
        return Piece((name, "door"), self._flaps.pop(name), tile.at, tile.size, layer=layers.DOORS, change=Change.DOOR)

    def clear_away(self) -> None:
        """Drop all that belongs to events that will not be played."""
        self._flaps, self._alarms, self.under_the_note = {}, [], None
        self.lay_chain(None)

    def shoot(self, start: Place, end: Place, seconds: float) -> None:
        turn = math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))
        arrow = Piece("arrow", assets.sprite("arrow"), start, (24, 24), layer=layers.DOORS, turn=turn)
        self.scene.show([*self._all_pieces(), replace(arrow, instant=True)])
        self.scene.show([*self._all_pieces(), replace(arrow, at=end)], seconds)

    def lay_chain(self, chain: tuple[Name, Point, Sequence[Leg]] | None) -> None:
        """The figures of a move that has been made."""
        for _name, origin, legs in filter(None, (self._chain, chain)):
            self.scene.repaint_area(sketches.extent([origin, *(leg.end for leg in legs)]))
        self._chain = chain

    def begin_aiming(self, aiming: Aiming | None) -> None:
        if aiming is not self._aiming:
            self.aim(None)
            self._aiming = aiming
            self.scene.home = millimetres(aiming.origin) if aiming else None
            faces, tiles = self.view.position.faces, self.view.open_level.tiles
            places = [tile_pictures.cardboard(tiles[name]) for name, face in faces.items() if face.question]
            self._landmarks = self.enemies(), [*places, *self.outlaws()]

    def aim(self, aim: Aim | None) -> None:
        if not self._aiming or aim == self._aim:
            return
        shown, self._aim = [one for one in (self._aim, aim) if one], aim
        figure_before = self._figure_area()
        if aim:
            self._place_the_card(self._aiming, aim)
        if any(one.blocked for one in shown):
            self.scene.repaint()
        ends = [end for one in shown for end in (one.stand, *(leg.end for leg in one.legs)) if end]
        self.scene.repaint_area(sketches.extent([self._aiming.origin, *ends]))
        self.scene.repaint_area(figure_before)
        self.scene.repaint_area(self._figure_area())

    def _place_the_card(self, aiming: Aiming, aim: Aim) -> None:
        """Its subject is the figure that would stand there, with the tiles that it would touch."""
        joints = [aiming.origin, *(leg.end for leg in aim.legs), *filter(None, [aim.stand])]
        (enemies, others), tiles = self._landmarks, self.view.open_level.tiles
        end = standing_room.centred(millimetres(joints[-1]), (20, 20))
        if aim.stand:
            clear = self._piece_maker.tiles_to_keep_clear
            self._pose = standing_room.pose(millimetres(aim.stand), standing_room.PAWN_BODY, clear)
        subject = end.union(self._figure_area()) if aim.stand else end
        must = [*enemies, *end.collideobjectsall(others), *sketches.along(joints), sketches.extent(joints[:1])]
        must += [tile_pictures.cardboard(tiles[aim.missed])] if aim.missed else []
        if note := self.under_the_note:
            must.append((*self.camera.to_world(note.topleft), note.w / self.camera.scale, note.h / self.camera.scale))
        self.scene.point_card_at((subject.x, subject.y, subject.width, subject.height), must, others)

    def _figure_area(self) -> Area:
        (x, y), (width, height) = self._pose.feet, (side * self._pose.scale for side in pieces.PAWN)
        return x - width * pieces.FEET[0], y - height * pieces.FEET[1], width, height

    def toggle_shapes(self) -> None:
        self.shapes_shown = not self.shapes_shown
        self.scene.repaint()

    def look_at(self, place: Place, seconds: float = 0.6) -> None:
        """Centre on a place, as closely as the players last had it."""
        zoom, self._zoom_to_return_to = self._zoom_to_return_to, None
        if not self._has_looked:
            zoom = self.camera.zoom * self.camera.view.height / self.camera.scale / _USUAL_VIEW_MM
        seconds, self._has_looked = seconds if self._has_looked else 0, True
        self.camera.glide_to(place, zoom, seconds)

    def look_at_outlaw(self, seat: int, seconds: float = 0.6) -> None:
        self.look_at(pieces.where_seen(self.view, self.view.position.outlaws[seat]), seconds)

    def look_at_tiles(self, tiles: Sequence[str]) -> None:
        """Centre on one of the tiles, and on the next one at each further call."""
        places = [self.view.open_level.tiles[tile].at for tile in tiles]
        self._looked_at = places[(places.index(self._looked_at) + 1) % len(places) if self._looked_at in places else 0]
        self.look_at(self._looked_at)

    def keep_in_sight(self, seats: Iterable[int], seconds: float = 0.6) -> None:
        places = (pieces.where_seen(self.view, self.view.position.outlaws[seat]) for seat in seats)
        if not all(map(self.camera.shows, places)):
            self.step_back(seconds)

    def step_back(self, seconds: float = 0.6) -> None:
        """Show the whole board for a while."""
        if self._zoom_to_return_to is None and self._has_looked:
            self._zoom_to_return_to = self.camera.zoom
        self.camera.fit(seconds)

    def _all_pieces(self) -> list[Piece]:
        compared = self.compared.pieces(self._label_size) if self.compared else ()
        return [*self._pieces, *self._alarms, *self._target, *self._orders, *self._suggested, *compared]

    def _paint_under(self, brush: Brush, camera: Camera) -> None:
        if self.compared:
            self.compared.paint(brush.surface, camera)
        if self._chain:
            sketches.chain(brush.surface, camera, *self._chain)
        if aiming := self._aiming:
            aim = self._aim or Aim(aiming.laid)
            name = self.view.position.outlaws[aiming.seat].name
            sketches.chain(
                brush.surface, camera, name, aiming.origin, aim.legs, aim.blocked.leg if aim.blocked else None
            )

    def _paint_over(self, brush: Brush, camera: Camera) -> None:
        surface, px = brush.surface, brush.theme.px
        if self._aiming and self._aim and self._aim.stand:
            name = self.view.position.outlaws[self._aiming.seat].name
            sketches.standing(surface, camera, name, self._aim.stand, self._pose, refused=self._aim.blocked is not None)
        if self.shapes_shown:
            collisions = self.view.collisions()
            sketches.outlines(surface, camera, collisions.physics.clearings.values(), assets.GOLD, max(1, px(2)))
            sketches.outlines(surface, camera, collisions.physics.outlines.values(), "#7ce8ff", 1)
            sketches.outlines(
                surface, camera, (thing.shape for thing in collisions.obstacles()), "#ff48d8", max(1, px(2))
            )
        if self._aim and self._aim.blocked:
            for colour, width in ((assets.CREAM, 7), (assets.BLOCKED, 4)):
                sketches.outlines(surface, camera, [self._aim.blocked.obstacle.shape], colour, px(width))


def _area_of(piece: Piece) -> Area:
    (x, y), (width, height) = piece.at, piece.size
    return x - width * piece.anchor[0], y - height * piece.anchor[1], width, height
