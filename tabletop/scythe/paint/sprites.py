"""The list of sprites. `python -m tabletop.scythe.paint.sprites [NAME ...]` bakes them."""

from collections.abc import Callable
from functools import partial

from PIL import Image

from tabletop.core.folders import ART
from tabletop.paint.baking import Recipe, bake_command
from tabletop.scythe.paint.pieces import cards, flags_and_traps, folk, markers
from tabletop.scythe.paint.pieces.abilities import ABILITIES
from tabletop.scythe.paint.pieces.bonuses import BONUSES
from tabletop.scythe.paint.pieces.drawing import ICON, Drawing, Size, icon, piece
from tabletop.scythe.paint.pieces.goods import GOODS
from tabletop.scythe.paint.pieces.liveries import LIVERIES, Livery, emblem
from tabletop.scythe.paint.pieces.mechs import MECHS
from tabletop.scythe.paint.pieces.signs import SIGNS, gold_star
from tabletop.scythe.paint.pieces.structures import STRUCTURES

FOLDER = ART / "scythe" / "sprites"
CARD = 200, 280


_SizeAndPainter = tuple[Size, Callable[[Size], Image.Image]]


def _name(draw: Callable[..., Drawing]) -> str:
    return draw.__name__.replace("_", "-")


def _icon(draw: Callable[[], Drawing], size: Size = ICON, edge: float = 4.5) -> _SizeAndPainter:
    return size, lambda size: icon(draw(), size, edge)


def _pieces(faction: str, livery: Livery) -> dict[str, _SizeAndPainter]:
    def wooden(draw: Callable[[Livery], Drawing], size: Size, depth: float, rim: float) -> _SizeAndPainter:
        return size, lambda size: piece(draw(livery), size, livery.dark, livery.rim, depth, rim)

    return {
        "emblem": _icon(partial(emblem, livery), (200, 200), edge=2.5),
        "character": wooden(partial(folk.character, faction), (200, 280), depth=6, rim=4.5),
        "mech": wooden(MECHS[faction], (240, 240), depth=8, rim=4.5),
        "worker": wooden(partial(folk.worker, faction), (130, 170), depth=9, rim=4),
        **{_name(draw): wooden(draw, (160, 160), depth=9, rim=4) for draw in STRUCTURES},
        "star": wooden(markers.triumph, (96, 96), depth=4, rim=2),
        "recruit": wooden(markers.recruit, (96, 96), depth=0, rim=2),
        "cube": wooden(markers.cube, (96, 96), depth=0, rim=2),
        "pawn": wooden(markers.pawn, (96, 128), depth=0, rim=2.5),
    }


_PAINTERS: dict[str, _SizeAndPainter] = {
    **{
        f"{kind}-{faction}": sprite
        for faction, livery in LIVERIES.items()
        for kind, sprite in _pieces(faction, livery).items()
    },
    **{_name(draw): _icon(draw) for draw in (*GOODS, *SIGNS)},
    "star": _icon(gold_star),
    "star-empty": (ICON, cards.empty_star),
    **{f"ability-{_name(draw)}": _icon(draw) for draw in ABILITIES},
    "flag": _icon(flags_and_traps.flag, edge=6),
    "trap-armed": _icon(flags_and_traps.armed_trap, edge=6),
    **{
        f"trap-{_name(draw)}": _icon(partial(flags_and_traps.revealed_trap, draw), edge=3)
        for draw in flags_and_traps.PENALTIES
    },
    "combat-card": (CARD, cards.combat_card),
    "combat-back": (CARD, cards.combat_back),
    "objective-back": (CARD, cards.objective_back),
    "dial": ((320, 320), cards.dial),
    **{f"bonus-{_name(draw)}": _icon(draw, (240, 160), edge=3) for draw in BONUSES},
}
SPRITES = {
    name: Recipe(FOLDER / f"{name}.webp", partial(paint, size), quality=90, size=size)
    for name, (size, paint) in _PAINTERS.items()
}


def main() -> None:
    bake_command("Bake the sprites of Scythe.", SPRITES)


if __name__ == "__main__":
    main()
