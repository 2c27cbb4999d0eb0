"""`python -m tabletop.robin_hood.paint.scenes [NAME ...]` bakes them; a NAME is like `flour-cat` or `forest-winter`."""

from tabletop.paint.baking import bake_command
from tabletop.robin_hood.paint.scenes.recipes import BACKDROPS, SCENES

if __name__ == "__main__":
    bake_command("Bake the scenes and backdrops of The Adventures of Robin Hood.", SCENES | BACKDROPS)
