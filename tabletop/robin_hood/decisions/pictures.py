"""The pictures that choices carry, as files under `art/`."""

import functools

from tabletop.core.folders import ART
from tabletop.robin_hood.rules.position import Position


def sprite_file(name: str) -> str:
    return f"robin-hood/sprites/{name}.webp"


def item_picture(position: Position, item: str) -> str:
    return named_item_picture(next((quest.picture for quest in position.quest_items if quest.id == item), item))


def named_item_picture(picture: str) -> str:
    """A level may name a picture that we do not ship, and then a purse stands in."""
    return sprite_file(f"item-{picture}" if f"item-{picture}" in _item_sprites() else "item-purse")


@functools.cache
def _item_sprites() -> frozenset[str]:
    return frozenset(path.stem for path in ART.glob(sprite_file("item-*")))
