"""What sets the three levels apart."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Skill:
    thrifty: bool = True
    """Whether it saves strength on purpose, and goes after side gains."""
    confers: bool = True
    """Whether errands and spare turns go to whoever is best placed, and not to the first in seat order."""
    single_minded: bool = False
    """Whether the story and its captives come before any side errand, however near that is."""
    teamwork: bool = False
    """Whether the band spreads out, relays burdens, and gives spare turns only to those who can use them."""
    seasoned: bool = False
    """Whether it finds a way round the riders, and knows when a risk is smaller than it looks."""


EASY = Skill(thrifty=False, confers=False)
NORMAL = Skill()
HARD = Skill(single_minded=True, teamwork=True, seasoned=True)
LEVELS = {"easy": EASY, "normal": NORMAL, "hard": HARD}
