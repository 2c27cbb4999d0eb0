"""Small pictures that a level brings, under names that stand wherever that of a file under `art/` can."""

import hashlib

_MOST = 256
"""Far more than one level has."""
_kept: dict[str, bytes] = {}


def name_for(png: bytes) -> str:
    """Keeps the picture. Its name follows from its content, so a cache never shows a stale one."""
    name = f"own/{hashlib.sha256(png).hexdigest()[:24]}.png"
    if name not in _kept:
        _kept[name] = png
        if len(_kept) > _MOST:
            del _kept[next(iter(_kept))]
    return name


def content_of(name: str) -> bytes | None:
    return _kept.get(name)
