"""Where the baked sounds and music are."""

from pathlib import Path

from tabletop.core.folders import ART
from tabletop.ui.audio.soundscape import Ambience, Playlist


def effect(name: str) -> Path:
    return ART / "sounds" / "effects" / f"{name}.ogg"


def loop(ambience: Ambience) -> Path:
    return ART / "sounds" / "ambience" / ambience.value / "loop.ogg"


def calls(ambience: Ambience) -> list[Path]:
    return sorted(loop(ambience).parent.glob("call-*.ogg"))


def pieces(playlist: Playlist) -> list[Path]:
    return sorted((ART / "music" / playlist.album / playlist.mood).glob("*.ogg"))
