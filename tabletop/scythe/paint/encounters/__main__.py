"""Bakes the pictures into art/scythe/encounters: `python -m tabletop.scythe.paint.encounters [ID ...]`."""

from tabletop.paint.baking import bake_command
from tabletop.scythe.paint.encounters.cards import PICTURES

if __name__ == "__main__":
    bake_command("Bake the pictures of Scythe's encounter cards.", PICTURES)
