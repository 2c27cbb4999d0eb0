"""Where shipped files and the player's own files live."""

import os
from pathlib import Path

import platformdirs

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel or an installer carries art/ and levels/ inside the package; a checkout keeps them beside it.
_SHIPPED = _PACKAGE / "_shipped" if (_PACKAGE / "_shipped").is_dir() else _PACKAGE.parent
ART = _SHIPPED / "art"
LEVELS = _SHIPPED / "levels"


def home() -> Path:
    """The folder for saves, settings and logs. It may not exist yet."""
    return Path(os.environ.get("TABLETOP_HOME") or platformdirs.user_data_path("Tabletop", appauthor=False))


def saves() -> Path:
    return home() / "saves"


def own_levels() -> Path:
    """Where players put the levels that they write. It may not exist yet."""
    return home() / "levels"


def bands() -> Path:
    return home() / "bands"


def record() -> Path:
    return home() / "record"


def logs() -> Path:
    return home() / "logs"


def exports() -> Path:
    """Where exported saves go: a place that a player can find, as `home` is not."""
    if os.environ.get("TABLETOP_HOME"):
        return home() / "exported"
    return platformdirs.user_documents_path() / "Tabletop saves"


def exported_packs() -> Path:
    return exports() if os.environ.get("TABLETOP_HOME") else exports().with_name("Tabletop adventures")


def set_aside() -> Path:
    """Where a player's level goes when a pack replaces it."""
    return home() / "set-aside"


def reviews() -> Path:
    return cache() / "reviews"


def cache() -> Path:
    """The folder for files that can be made again."""
    if os.environ.get("TABLETOP_HOME"):
        return home() / "cache"
    return platformdirs.user_cache_path("Tabletop", appauthor=False)
