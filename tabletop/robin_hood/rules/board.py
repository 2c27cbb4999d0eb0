"""Turning tiles, and keeping figures off whatever comes up."""

from msgspec.structs import replace

from tabletop.robin_hood.rules import events
from tabletop.robin_hood.rules.events import How
from tabletop.robin_hood.rules.ground import Ground
from tabletop.robin_hood.rules.lengths import Point
from tabletop.robin_hood.rules.levels import Level
from tabletop.robin_hood.rules.map import Face, Side
from tabletop.robin_hood.rules.play import Play
from tabletop.robin_hood.rules.position import Footing


def face_in(level: Level, tile: str, side: Side) -> Face:
    face, note = level.tiles[tile].face(side), level.adventure.tiles.get(tile)
    return replace(face, name=note.name) if note and note.name and side is Side.BACK else face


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
    position = play.position
    if position.sides[tile] is side:
        return
    face = face_in(play.level, tile, side)
    play.tell(events.TileTurned(tile, side, face, position.faces[tile].name))
    position.sides = position.sides | {tile: side}
    position.faces = position.faces | {tile: face}
    position.visited = tuple(other for other in position.visited if other != tile)
    if side is Side.BACK and (note := play.level.adventure.tiles.get(tile)) and note.white_cubes:
        position.toughness = position.toughness | {tile: note.white_cubes}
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
    at = play.sight.ground(seat).nearest_legal(near)
    play.change_outlaw(seat, at=at, footing=footing, where=where)
    play.tell(events.Placed(seat, at, footing, where, how))


def put_guy(play: Play, near: Point | None) -> None:
    play.position.guy = near and ground_for_guy(play).nearest_legal(near)
    play.tell(events.GuyPlaced(play.position.guy))


def ground_for_guy(play: Play) -> Ground:
    standing = [outlaw.at for outlaw in play.position.outlaws if outlaw.stands]
    return Ground(play.level.land, play.position.faces, {}, standing)


def _make_room(play: Play) -> None:
    position = play.position
    bare = Ground(play.level.land, position.faces, {}, ())
    for seat, outlaw in enumerate(position.outlaws):
        if outlaw.footing is not Footing.OUT and bare.under_standing(outlaw.at):
            put(play, seat, outlaw.at, "pushed", outlaw.footing, outlaw.where)
    if position.guy and bare.under_standing(position.guy):
        put_guy(play, position.guy)
