"""Bakes the cover: `python -m tabletop.scythe.paint.cover`."""

from tabletop.scythe.paint.cover import COVER
from tabletop.scythe.paint.cover.picture import paint

if __name__ == "__main__":
    paint().save(COVER, quality=85, optimize=True)
