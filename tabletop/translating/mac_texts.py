"""The texts of packaging/Info.plist, which macOS shows by itself, in each language."""

import plistlib

from tabletop.core.i18n import _, speaking

_GUARDED_PLACES = "DesktopFolder", "DocumentsFolder", "DownloadsFolder", "RemovableVolumes", "NetworkVolumes"


def info_plist_strings(code: str) -> bytes:
    """The content of CODE.lproj/InfoPlist.strings. macOS looks a file type's name up by its English."""
    with speaking(code):
        # Translators: macOS shows this when it asks whether Tabletop may look into a folder or a drive.
        files = _("Tabletop reads the pictures that you choose, and writes the files that you export.")
        texts = {
            **{f"NS{place}UsageDescription": files for place in _GUARDED_PLACES},
            # Translators: macOS shows this when it asks whether Tabletop may use the local network.
            "NSLocalNetworkUsageDescription": _("Players’ phones join the game over your Wi-Fi."),
            "Tabletop saved game": _("Tabletop saved game"),
            "Tabletop adventure pack": _("Tabletop adventure pack"),
        }
    return plistlib.dumps(texts, fmt=plistlib.FMT_BINARY)
