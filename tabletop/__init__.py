"""Board games with every rule enforced. docs/api.md lists all that is public."""

from tabletop.core.errors import IllegalAction, LoadError
from tabletop.games import load, new_game

__all__ = ["IllegalAction", "LoadError", "load", "new_game"]
