"""Bakes the pictures into art/scythe/encounters: `python -m tabletop.scythe.paint.encounters [ID ...]`."""

from tabletop.paint.baking import names_to_bake
from tabletop.scythe.paint.encounters.cards import FOLDER, SCENES, paint


def main() -> None:
    names = names_to_bake("Paint Scythe's encounter cards.", [str(card) for card in SCENES])
    FOLDER.mkdir(parents=True, exist_ok=True)
    for name in names:
        paint(int(name)).save(FOLDER / f"{name}.webp", quality=88, method=6)


if __name__ == "__main__":
    main()
