"""Whether every picture that a level names exists. These never keep a level from loading."""

import functools
from collections.abc import Collection, Iterator
from dataclasses import replace

from tabletop.core.level_parts.reference_checks import unknown_id
from tabletop.core.problems import Keys, Problem
from tabletop.robin_hood.rules.checks.unknown_ids import NO_PICTURE
from tabletop.robin_hood.rules.schema.adventure import Adventure
from tabletop.robin_hood.rules.schema.map import Map, Side
from tabletop.robin_hood.rules.schema.scenery import Prop
from tabletop.robin_hood.rules.schema.shipped_pictures import names_in, page_pictures


def map_problems(written: Map, board: Map) -> Iterator[Problem]:
    """`written` is one file as it stands. `board` is the whole map, with its shapes and illustrations."""
    for_tiles, for_props = _for_tiles(board), {*board.shapes, *board.illustrations}
    for index, tile in enumerate(written.tiles):
        for side in Side:
            yield from _unknown(("tiles", index, side.value, "picture"), tile.face(side).picture, for_tiles)
    for index, thing in enumerate(written.scenery):
        if isinstance(thing, Prop):
            yield from _unknown(("scenery", index, "picture"), thing.picture, for_props, is_needed=True)


def adventure_problems(adventure: Adventure, board: Map) -> Iterator[Problem]:
    for_tiles, for_items = _for_tiles(board), {*_sprites("item-"), *board.illustrations, *adventure.pictures}
    for_figures, for_marks = {*_sprites("tile-"), *board.illustrations}, {*_sprites(""), *board.illustrations}
    for tile, note in adventure.tiles.items():
        yield from _unknown(("tiles", tile, "picture"), note.picture, for_tiles)
    shipped = page_pictures()
    portraits = [name.removeprefix("portrait-") for name in shipped if name.startswith("portrait-")]
    for index, item in enumerate(adventure.items):
        yield from _unknown(("items", index, "picture"), item.picture, for_items)
        yield from _unknown(("items", index, "figure"), item.figure, for_figures)
        yield from _unknown(("items", index, "portrait"), item.portrait, portraits)
    for index, mark in enumerate(adventure.marks):
        yield from _unknown(("marks", index, "picture"), mark.picture, for_marks)
    for_pages = {*shipped, *board.illustrations, *(f"tile-{name}" for name in board.illustrations)}
    for_pages |= {*adventure.pictures, *(f"item-{name}" for name in adventure.pictures)}
    for index, passage in enumerate(adventure.passages):
        yield from _unknown(("passages", index, "picture"), passage.picture, for_pages)
    for index, tally in enumerate(adventure.tallies):
        yield from _unknown(("tallies", index, "picture"), tally.picture, for_items)


def _unknown(keys: Keys, picture: str, known: Collection[str], is_needed: bool = False) -> Iterator[Problem]:
    if picture or is_needed:
        for problem in unknown_id(keys, picture, known, NO_PICTURE):
            yield replace(problem, stops_play=False)


def _for_tiles(board: Map) -> set[str]:
    return {*_sprites("tile-"), *board.shapes, *board.illustrations}


@functools.cache
def _sprites(prefix: str) -> frozenset[str]:
    return frozenset(name.removeprefix(prefix) for name in names_in("sprites") if name.startswith(prefix))
