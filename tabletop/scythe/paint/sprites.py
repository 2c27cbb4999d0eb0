"""The list of sprites. `python -m tabletop.scythe.paint.sprites [NAME ...]` bakes them."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from PIL import Image

from tabletop.core.folders import ART
from tabletop.paint.baking import names_to_bake
from tabletop.scythe.paint.pieces import goods, signs
from tabletop.scythe.paint.pieces.drawing import ICON, Drawing, Size, icon

FOLDER = ART / "scythe" / "sprites"


@dataclass(frozen=True)
class Sprite:
    size: Size
    paint: Callable[[Size], Image.Image]


def _icon(draw: Callable[[], Drawing]) -> Sprite:
    return Sprite(ICON, lambda size: icon(draw(), size))


SPRITES = {
    draw.__name__: _icon(draw)
    for draw in (
        goods.oil,
        goods.metal,
        goods.wood,
        goods.food,
        goods.resources,
        goods.coins,
        goods.power,
        goods.popularity,
        goods.cards,
        goods.encounter,
        signs.worker,
        signs.tunnel,
    )
}


def baked(name: str) -> Path:
    return FOLDER / f"{name}.webp"


def main() -> None:
    names = names_to_bake("Bake the sprites of Scythe.", SPRITES)
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name in names:
        sprite = SPRITES[name]
        sprite.paint(sprite.size).save(baked(name), quality=90)
    print(f"Baked {len(names)} sprites into {FOLDER}")


if __name__ == "__main__":
    main()
