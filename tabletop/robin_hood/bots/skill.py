"""What sets the three levels apart."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Skill:
    thrifty: bool = True
    """Whether it saves strength on purpose, and goes after side gains."""
    confers: bool = True
    """Whether errands and spare turns go to whoever is best placed, and not to the first in seat order."""
    looks_ahead: bool = False
    """Whether it counts turns and the discs left in the bag: to share out errands, to relay burdens and to move."""
    seasoned: bool = False
    """Whether it finds a way round the riders, knows when a risk is smaller than it looks, and recalls answers."""


EASY = Skill(thrifty=False, confers=False)
NORMAL = Skill()
HARD = Skill(looks_ahead=True, seasoned=True)
LEVELS = {"easy": EASY, "normal": NORMAL, "hard": HARD}
