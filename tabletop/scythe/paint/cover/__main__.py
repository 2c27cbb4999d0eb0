"""Bakes the cover: `python -m tabletop.scythe.paint.cover`."""

from tabletop.paint.baking import Recipe, bake_command
from tabletop.scythe.paint.cover import COVER
from tabletop.scythe.paint.cover.picture import paint

if __name__ == "__main__":
    bake_command("Bake the launcher's picture of Scythe.", {"cover": Recipe(COVER, paint, quality=85)})
