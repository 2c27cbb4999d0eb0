"""The Windows installer's languages and texts, as a file that packaging/installer.nsi includes."""

from babel import Locale

from tabletop.core.i18n import _, speaking
from tabletop.core.languages.catalogues import languages

_ESCAPES = str.maketrans({"$": "$$", '"': '$\\"', "`": "$\\`", "\n": "$\\n"})


def _texts() -> dict[str, str]:
    return {
        "PlayNow": _("Play now"),
        "SavesAreKept": _("Tabletop will be removed. Your saved games and settings will be kept."),
        "IsRunning": _("Tabletop is running. Close it, then choose Retry."),
        "IsStillRunning": _("Tabletop is still running. Nothing was changed."),
        "SavedGame": _("Tabletop saved game"),
        "AdventurePack": _("Tabletop adventure pack"),
    }


def for_nsis() -> str:
    """NSIS picks the user's language by itself, or else the first."""
    lines = []
    for code in languages():
        name = str(Locale(code).english_name)
        lines.append(f"!insertmacro MUI_LANGUAGE {name}")
        with speaking(code):
            lines += [
                f'LangString {key} ${{LANG_{name}}} "{text.translate(_ESCAPES)}"' for key, text in _texts().items()
            ]
    return "\n".join([*lines, ""])
