"""Turning tiles, and keeping figures off whatever comes up."""

from msgspec.structs import replace

from tabletop.robin_hood.rules import events
from tabletop.robin_hood.rules.events import How
from tabletop.robin_hood.rules.geometry.collisions import Collisions
from tabletop.robin_hood.rules.loading.levels import Level
from tabletop.robin_hood.rules.play.play_context import Play
from tabletop.robin_hood.rules.position import Dropped, Footing, Position
from tabletop.robin_hood.rules.queries.player_view import GUY, SHERIFF
from tabletop.robin_hood.rules.queries.tile_marks import labelled
from tabletop.robin_hood.rules.schema.items import TUCK
from tabletop.robin_hood.rules.schema.lengths import Point
from tabletop.robin_hood.rules.schema.map import Enemy, Face, Side


def face_in(level: Level, tile: str, side: Side) -> Face:
    face, note = level.tiles[tile].face(side), level.adventure.tiles.get(tile)
    if note and side is Side.BACK:
        return replace(face, name=note.name or face.name, picture=note.picture or face.picture, mark=note.mark)
    return face


def name_after_marks(level: Level, position: Position) -> None:
    """Give each tile that a mark can rename the name that is now its due."""
    for tile in dict.fromkeys(mark.tile for mark in level.adventure.marks if mark.tile and mark.label):
        name = labelled(position, tile, face_in(level, tile, position.sides[tile])).name
        position.faces = position.faces | {tile: replace(position.faces[tile], name=name)}


def reveal(play: Play, tile: str) -> None:
    if tile not in play.position.resting:
        turn(play, tile, Side.BACK)


def hide(play: Play, tile: str) -> None:
    turn(play, tile, Side.FRONT)


def toggle(play: Play, tile: str) -> None:
    if play.position.sides[tile] is Side.BACK:
        hide(play, tile)
    elif play.position.sides[tile] is Side.FRONT:
        reveal(play, tile)


def turn(play: Play, tile: str, side: Side) -> None:
    if play.position.sides[tile] is not side:
        _show(play, tile, side, face_in(play.level, tile, side))


def turn_hostile(play: Play, tile: str) -> None:
    face = replace(face_in(play.level, tile, Side.BACK), enemy=Enemy.SPECIAL, question=False, merchant=False)
    if play.position.faces[tile] != labelled(play.position, tile, face):
        _show(play, tile, Side.BACK, face)


def _show(play: Play, tile: str, side: Side, face: Face) -> None:
    position, was = play.position, play.position.faces[tile]
    position.sides = position.sides | {tile: side}
    face = labelled(position, tile, face)
    position.faces = position.faces | {tile: face}
    position.visited = tuple(other for other in position.visited if other != tile)
    if side is Side.BACK and (note := play.level.adventure.tiles.get(tile)) and note.white_cubes:
        position.toughness = position.toughness | {tile: note.white_cubes}
    play.tell(events.TileTurned(tile, side, face, was.name))
    if position.raven == tile:
        position.raven = ""
        play.tell(events.RavenMoved(""))
    for seat, outlaw in enumerate(position.outlaws):
        if outlaw.where == tile and outlaw.footing in (Footing.CAPTIVE, Footing.WAGON):
            put(play, seat, outlaw.at, "freed" if outlaw.footing is Footing.CAPTIVE else "pushed")
    if face.picture:
        _make_room(play)


def put(play: Play, seat: int, near: Point, how: How, footing: Footing = Footing.GROUND, where: str = "") -> None:
    """Set an outlaw down at the legal point nearest to a place."""
    at = play.view.collisions(seat).nearest_legal(near)
    play.change_outlaw(seat, at=at, footing=footing, where=where)
    play.tell(events.Placed(seat, at, footing, where, how))


def put_guy(play: Play, near: Point | None) -> None:
    play.position.guy = near and play.view.riding_collisions(GUY).nearest_legal(near)
    play.tell(events.GuyPlaced(play.position.guy))


def put_sheriff(play: Play, near: Point | None) -> None:
    play.position.sheriff = near and play.view.riding_collisions(SHERIFF).nearest_legal(near)
    play.tell(events.SheriffPlaced(play.position.sheriff))


def put_tuck(play: Play, near: Point) -> None:
    """Set Friar Tuck down alone, until an outlaw comes for him."""
    position = play.position
    for seat, outlaw in enumerate(position.outlaws):
        if TUCK.id in outlaw.items:
            play.pass_item(TUCK.id, seat, None)
    at = play.view.collisions().nearest_legal(near)
    position.dropped = (*(thing for thing in position.dropped if thing.item != TUCK.id), Dropped(TUCK.id, at))
    play.tell(events.TuckWaits(at))


def _make_room(play: Play) -> None:
    position = play.position
    bare = Collisions(play.level.open_level, position.faces, {}, ())
    for seat, outlaw in enumerate(position.outlaws):
        if outlaw.footing is not Footing.OUT and bare.under_standing(outlaw.at):
            put(play, seat, outlaw.at, "pushed", outlaw.footing, outlaw.where)
    if position.guy and bare.under_standing(position.guy):
        put_guy(play, position.guy)
    if position.sheriff and bare.under_standing(position.sheriff):
        put_sheriff(play, position.sheriff)
