"""Which of our languages the player's system prefers."""

import os
import re
import sys

from tabletop.core.languages.catalogues import ORIGINAL, languages


def system_language() -> str:
    codes = (re.split("[-_.@]", name)[0].lower() for name in _preferred())
    return next((code for code in codes if code in languages()), ORIGINAL)


def language_for(setting: str) -> str:
    """An empty setting follows the system, as does a language that this copy lacks."""
    return setting if setting in languages() else system_language()


def _preferred() -> list[str]:
    # On Linux, SDL ignores LC_ALL and puts LANG before LANGUAGE, so gettext's order is followed here.
    asks_sdl = sys.platform in ("win32", "darwin")
    for variable in ("LANGUAGE",) if asks_sdl else ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if names := os.environ.get(variable):
            return names.split(":")
    if not asks_sdl:
        return []
    import pygame.system

    # GetUserPreferredUILanguages, or NSLocale's preferredLanguages. Neither needs a window.
    return [locale["language"] for locale in pygame.system.get_pref_locales()]
