"""Painting the sprites, cards and covers that are committed in art/."""

import argparse
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from PIL import Image


@dataclass(frozen=True)
class Recipe:
    """How one file in art/ is made. The path's suffix chooses between WebP and JPEG."""

    path: Path
    paint: Callable[[], Image.Image]
    quality: int
    size: tuple[int, int] | None = None
    """The size in pixels that the game counts on, if it counts on one."""
    webp_effort: int = 4
    """From 0 to 6. More makes a smaller file, more slowly."""

    def bake(self) -> None:
        picture = self.paint()
        if self.size not in (None, picture.size):
            raise ValueError(f"{self.path.name} was painted at {picture.size}, not {self.size}")
        self.path.parent.mkdir(parents=True, exist_ok=True)
        picture.save(self.path, quality=self.quality, optimize=True, method=self.webp_effort)


def bake_command(description: str, recipes: Mapping[str, Recipe]) -> None:
    """Bake the pictures named on the command line, or all if it names none. An unknown name ends the program."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("names", nargs="*", metavar="NAME", help="the pictures to bake; all of them if none is given")
    names: list[str] = parser.parse_args().names or list(recipes)
    if unknown := [name for name in names if name not in recipes]:
        parser.error(f"no such picture: {', '.join(unknown)}")
    for name in names:
        recipes[name].bake()
        print(f"Baked {recipes[name].path}")
