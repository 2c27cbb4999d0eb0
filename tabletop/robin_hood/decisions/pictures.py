"""The pictures that choices carry, as files under `art/` or by their names in `own_art`."""

import functools

from tabletop.core.level_parts import own_art
from tabletop.robin_hood.rules.loading import picture_files
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.rules.schema.shipped_pictures import names_in

_ITEM_SIDE = 160
"""Pixels, as in the shipped sprites."""


def sprite_file(name: str) -> str:
    return f"robin-hood/sprites/{name}.webp"


def item_picture(view: PlayerView, item: str) -> str:
    if quest := next((quest for quest in view.position.quest_items if quest.id == item), None):
        return named_item_picture(view, quest.picture)
    return _shipped_item(item)


def named_item_picture(view: PlayerView, picture: str) -> str:
    """The adventure's own, a shipped one, or one of the map's illustrations. For want of any, a purse stands in."""
    own = view.open_level.pictures.get(picture)
    if not own and f"item-{picture}" not in names_in("sprites"):
        drawn = view.open_level.map.illustrations.get(picture)
        own = drawn.png if drawn else None
    return own_art.name_for(_as_an_item(own)) if own else _shipped_item(picture)


def _shipped_item(picture: str) -> str:
    return sprite_file(f"item-{picture}" if f"item-{picture}" in names_in("sprites") else "item-purse")


@functools.lru_cache(128)
def _as_an_item(content: bytes) -> bytes:
    """A square PNG, since the table and the phones leave every item a square."""
    from PIL import Image

    picture = picture_files.from_a_save(content)
    thing = picture_files.fitted(picture.crop(picture.getbbox()), (_ITEM_SIDE - 16, _ITEM_SIDE - 16))
    square = Image.new("RGBA", (_ITEM_SIDE, _ITEM_SIDE))
    square.paste(thing, ((_ITEM_SIDE - thing.width) // 2, (_ITEM_SIDE - thing.height) // 2))
    return picture_files.encoded(square, "PNG", compress_level=1)
