"""`python -m tabletop.robin_hood.paint.portraits [NAME ...]` bakes the portraits; a NAME is like `robin-glad`."""

from tabletop.paint.baking import bake_command
from tabletop.robin_hood.paint.portraits.recipes import PORTRAITS

if __name__ == "__main__":
    bake_command("Bake the portraits of The Adventures of Robin Hood.", PORTRAITS)
