"""The texts of packaging/Info.plist, which macOS shows by itself, in each language."""

import plistlib

from tabletop.core.i18n import _, speaking


def info_plist_strings(code: str) -> bytes:
    """The content of CODE.lproj/InfoPlist.strings. macOS looks a file type's name up by its English."""
    with speaking(code):
        texts = {
            # Translators: macOS shows this when it asks whether Tabletop may use the local network.
            "NSLocalNetworkUsageDescription": _("Players’ phones join the game over your Wi-Fi."),
            "Tabletop saved game": _("Tabletop saved game"),
            "Tabletop adventure pack": _("Tabletop adventure pack"),
        }
    return plistlib.dumps(texts, fmt=plistlib.FMT_BINARY)
