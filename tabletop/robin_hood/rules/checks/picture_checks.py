"""Whether every picture that a level names exists. Each problem is "place: cause"."""

from collections.abc import Iterator

from tabletop.core.i18n import _
from tabletop.core.reference_checks import unknown
from tabletop.robin_hood.rules.schema.adventure import Adventure
from tabletop.robin_hood.rules.schema.map import Map, Side
from tabletop.robin_hood.rules.schema.scenery import Prop
from tabletop.robin_hood.rules.schema.shipped_pictures import names_in, page_pictures


def map_problems(written: Map, board: Map) -> Iterator[str]:
    """`written` is one file as it stands. `board` is the whole map, whose shapes include the illustrations."""
    for_tiles = _for_tiles(board)
    for tile in written.tiles:
        for side in Side:
            yield from unknown(f'tile "{tile.id}": {side}.picture', tile.face(side).picture, for_tiles, _("picture"))
    for index, thing in enumerate(written.scenery):
        if isinstance(thing, Prop):
            yield from unknown(f"scenery[{index}].picture", [thing.picture], board.shapes, _("picture"))


def adventure_problems(adventure: Adventure, board: Map) -> Iterator[str]:
    for_tiles, for_items = _for_tiles(board), _sprites("item-")
    for_figures, for_marks = [*_sprites("tile-"), *board.illustrations], [*_sprites(""), *board.illustrations]
    for tile, note in adventure.tiles.items():
        yield from unknown(f"tiles.{tile}.picture", note.picture, for_tiles, _("picture"))
    shipped = page_pictures()
    portraits = [name.removeprefix("portrait-") for name in shipped if name.startswith("portrait-")]
    for item in adventure.items:
        yield from unknown(f'item "{item.id}": picture', item.picture, for_items, _("item picture"))
        yield from unknown(f'item "{item.id}": figure', item.figure, for_figures, _("picture"))
        yield from unknown(f'item "{item.id}": portrait', item.portrait, portraits, _("picture"))
    for mark in adventure.marks:
        yield from unknown(f'mark "{mark.id}": picture', mark.picture, for_marks, _("picture"))
    for_pages = [*shipped, *board.illustrations, *(f"tile-{name}" for name in board.illustrations)]
    for passage in adventure.passages:
        yield from unknown(f'passage "{passage.id}": picture', passage.picture, for_pages, _("picture"))
    for tally in adventure.tallies:
        yield from unknown(f'tally "{tally.id}": picture', tally.picture, for_items, _("item picture"))


def _for_tiles(board: Map) -> list[str]:
    return [*_sprites("tile-"), *board.shapes]


def _sprites(prefix: str) -> list[str]:
    return sorted(name.removeprefix(prefix) for name in names_in("sprites") if name.startswith(prefix))
