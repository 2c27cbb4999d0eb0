"""What should be heard behind a screen, and how loudly. Everyone hears it, so it may not depend on a secret."""

from enum import Enum
from typing import NamedTuple


class Tension(Enum):
    CALM = "calm"
    TENSE = "tense"
    ENDING = "ending"
    """One piece is played, once."""


class Playlist(NamedTuple):
    """The pieces in art/music/`album`/`mood`/."""

    album: str
    mood: str
    tension: Tension = Tension.CALM


class Ambience(Enum):
    """A folder of art/sounds/ambience/, with a loop, and calls that are heard over it now and then."""

    FOREST = "forest"
    VILLAGE = "village"
    NIGHT = "night"
    WINTER = "winter"


class Soundscape(NamedTuple):
    music: Playlist | None = None
    ambience: Ambience | None = None


class Gains(NamedTuple):
    """What each kind of sound is multiplied by, from 0 to 1."""

    music: float = 0
    ambience: float = 0
    effects: float = 0

    @classmethod
    def from_volumes(cls, overall: int, music: int, ambience: int, effects: int) -> "Gains":
        """Volumes are percentages. They are squared, since the ear hears ratios."""
        return cls(*((overall * part / 100**2) ** 2 for part in (music, ambience, effects)))


class Mix(NamedTuple):
    """All that the mixer is told, apart from single sounds."""

    soundscape: Soundscape = Soundscape()
    gains: Gains = Gains()
    is_ducked: bool = False
