"""A draft map's tiles, props and place names, as pieces on a scene."""

import dataclasses
import functools
from collections.abc import Collection, Hashable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor

import pygame
from msgspec.structs import replace
from pygame import Surface

from tabletop.core.i18n import level_text
from tabletop.robin_hood.editing.address import Address
from tabletop.robin_hood.rules.schema.adventure import Adventure
from tabletop.robin_hood.rules.schema.map import Face, Label, Map, Tile
from tabletop.robin_hood.rules.schema.scenery import Prop
from tabletop.robin_hood.view.board import layers, marks, tile_pictures
from tabletop.robin_hood.workshop.preview.footprints import Entry
from tabletop.ui import pictures
from tabletop.ui.scene.pieces import Piece

_PROP_DETAIL = 6
"""Pixels to a millimetre."""
_HIDDEN = 0.6
"""The opacity of a face that does not show when the adventure begins."""
_PROP_PAINTER = ThreadPoolExecutor(1, "prop sprites")


def first_face(tile: Tile, adventure: Adventure) -> Face:
    """What the tile shows when the adventure begins."""
    return tile.back if tile.front.reset or tile.id in adventure.set_up.revealed else tile.front


def laid_on_the_board(address: Address, entry: Entry, board: Map, adventure: Adventure) -> Iterator[Piece]:
    """What the table too lays over the painted picture. The entry is `drawable`."""
    if isinstance(entry, Prop | Label):
        props, labels = ((entry,), ()) if isinstance(entry, Prop) else ((), (entry,))
        look = marks.Look((), adventure.season, "day", ())
        for piece in marks.fixtures(replace(board, scenery=props, labels=labels), look, 1, level_text):
            yield dataclasses.replace(piece, id=_name(address), instant=True)
    elif isinstance(entry, Tile):
        first = first_face(entry, adventure)
        face = next(filter(_shows, (first, entry.back, entry.front, entry.recess)), first)
        picture = tile_pictures.face_of(board, entry, face, adventure.season)
        size, opacity = tile_pictures.extent(entry), 1 if face is first else _HIDDEN
        yield Piece(_name(address), picture, entry.at, size, layer=layers.TILES, opacity=opacity, instant=True)


def _name(address: Address) -> Hashable:
    """A plain tuple, since a drag hashes every piece's name several times a frame."""
    return address.role, address.keys


def _shows(face: Face) -> bool:
    return bool(face.picture or face.question or face.enemy)


def shipped_prop(address: Address, prop: Entry, board: Map) -> Piece | None:
    """What the painted picture has in it, and the plain one lacks."""
    if not (isinstance(prop, Prop) and (sprite := _sprite(prop, board))):
        return None
    size = sprite.width / _PROP_DETAIL * prop.scale, sprite.height / _PROP_DETAIL * prop.scale
    return Piece((_name(address), "prop"), sprite, prop.at, size, layer=layers.SCENERY - 1, instant=True)


def sprites_to_come(entries: Collection[Entry]) -> list[Future[Surface | None]]:
    """A prop's sprite takes a few frames to paint. Its bare outline stands in until then."""
    names = {entry.picture for entry in entries if isinstance(entry, Prop)}
    return [sprite for sprite in map(_painting, sorted(names)) if not sprite.done()]


def _sprite(prop: Prop, board: Map) -> Surface | None:
    painting = _painting(prop.picture)
    return painting.result() if painting.done() and prop.picture not in board.illustrations else None


@functools.lru_cache(1024)
def _painting(name: str) -> Future[Surface | None]:
    return _PROP_PAINTER.submit(_paint, name)


def _paint(name: str) -> Surface | None:
    # Imported here, so that the drawing loop does not wait for the painters to load.
    from tabletop.paint.noise import chance_for
    from tabletop.robin_hood.paint.landscape.props import PAINTERS, prop_picture

    if name not in PAINTERS:
        return None
    image = prop_picture(name, _PROP_DETAIL, chance_for(name))
    return pygame.image.frombytes(image.tobytes(), image.size, "RGBA").convert(pictures.clear((1, 1)))
