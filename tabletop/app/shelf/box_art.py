"""Where the launcher's pictures are."""

from pathlib import Path

from tabletop.core.folders import ART
from tabletop.core.game_entry import Game

WALL = ART / "ui" / "wall.jpg"
PLANK = ART / "ui" / "plank.jpg"


def cover(game: Game) -> Path | None:
    """The picture that fills a window, if the game has one."""
    return file if (file := ART / game.id / "cover.jpg").is_file() else None


def of(game: Game) -> Path | None:
    """The small picture on its box, or else its cover."""
    return file if (file := ART / game.id / "box.jpg").is_file() else cover(game)
