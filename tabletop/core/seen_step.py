"""One step of a match's record, as a screen may know it."""

from typing import NamedTuple

from tabletop.core.game import Event
from tabletop.core.seating import Handover


class SeenStep(NamedTuple):
    played: int
    """How many actions have been played once it is done; 0 is the set-up."""
    events: tuple[Event, ...]
    """Only those that the viewer may see."""
    handovers: tuple[Handover, ...] = ()
    """The seats that changed hands after it."""
