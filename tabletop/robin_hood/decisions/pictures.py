"""The pictures that choices carry, as files under `art/`."""

from tabletop.robin_hood.rules.position import Position
from tabletop.robin_hood.rules.schema.shipped_pictures import names_in


def sprite_file(name: str) -> str:
    return f"robin-hood/sprites/{name}.webp"


def item_picture(position: Position, item: str) -> str:
    return named_item_picture(next((quest.picture for quest in position.quest_items if quest.id == item), item))


def named_item_picture(picture: str) -> str:
    """A level may name a picture that we do not ship, and then a purse stands in."""
    return sprite_file(f"item-{picture}" if f"item-{picture}" in names_in("sprites") else "item-purse")
