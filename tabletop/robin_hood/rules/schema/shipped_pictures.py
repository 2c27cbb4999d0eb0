"""The names by which a level may call on the pictures in `art/`."""

import functools

from tabletop.core.folders import ART

READER = "reader"
"""As a page's picture: the outlaw to whom it happens."""


@functools.cache
def names_in(folder: str) -> frozenset[str]:
    return frozenset(file.stem for file in (ART / "robin-hood" / folder).glob("*.*"))


def page_pictures() -> list[str]:
    portraits = [f"portrait-{name.removesuffix('-calm')}" for name in names_in("portraits") if name.endswith("-calm")]
    sprites = [name for name in names_in("sprites") if name.startswith(("item-", "tile-", "mark-"))]
    return sorted([READER, *portraits, *sprites, *(f"scene-{name}" for name in names_in("scenes"))])
