"""The names by which a level may call on the pictures in `art/`."""

import functools

from tabletop.core.folders import ART

READER = "reader"
"""As a page's picture: the outlaw to whom it happens."""


@functools.cache
def names_in(folder: str) -> frozenset[str]:
    return frozenset(file.stem for file in (ART / "robin-hood" / folder).glob("*.*"))


@functools.lru_cache(128)
def scene_file(picture: str) -> str:
    """The file under `art/` of a picture called `scene-NAME`, or nothing if there is no such scene."""
    files = (ART / "robin-hood" / "scenes").glob("*.*")
    return next((file.relative_to(ART).as_posix() for file in files if picture == f"scene-{file.stem}"), "")


def in_season(sprite: str, season: str) -> str:
    """Some tiles and marks have a sprite of their own for autumn or winter. An adventure's own picture has none."""
    seasonal = f"{season}-{sprite.removeprefix('tile-')}"
    return seasonal if sprite in names_in("sprites") and seasonal in names_in("sprites") else sprite


def page_pictures() -> list[str]:
    portraits = [f"portrait-{name.removesuffix('-calm')}" for name in names_in("portraits") if name.endswith("-calm")]
    sprites = [name for name in names_in("sprites") if name.startswith(("item-", "tile-", "mark-"))]
    return sorted([READER, *portraits, *sprites, *(f"scene-{name}" for name in names_in("scenes"))])
