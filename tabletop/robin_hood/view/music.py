"""Which music and ambience suit the table. The position holds only what lies open."""

import math

from tabletop.robin_hood.rules.position import Footing, Position
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.rules.schema.lengths import MM, distance, millimetres
from tabletop.robin_hood.rules.schema.scenery import House, Tower
from tabletop.ui.audio.soundscape import Ambience, Playlist, Soundscape, Tension

GREENWOOD = Playlist("robin-hood", "greenwood")
NIGHT = Playlist("robin-hood", "night")
"""Winter's too."""
DANGER = Playlist("robin-hood", "danger", Tension.TENSE)
ENDINGS = {ending: Playlist("robin-hood", ending, Tension.ENDING) for ending in ("victory", "defeat")}
ON_THEIR_HEELS = 70 * MM
EARSHOT = 80
"""Millimetres. Two buildings this near make a village; one is a hut in the woods."""


class MoodFollower:
    """The ambience is that around the outlaw whose turn it is, or last was."""

    def __init__(self, view: PlayerView) -> None:
        self._buildings = [thing.at for thing in view.open_level.map.scenery if isinstance(thing, House | Tower)]
        self._listener = 0

    def soundscape(self, shown: PlayerView, latest: PlayerView) -> Soundscape:
        # What a page brings about is shown only once it is read, but the ending's music goes with its page.
        is_at_the_end = latest.position.ending and shown.position.page == latest.position.page
        position = (latest if is_at_the_end else shown).position
        if position.turn:
            self._listener = position.turn.seat
        return Soundscape(_music(position), self._ambience(position))

    def _ambience(self, position: Position) -> Ambience:
        if position.season == "winter":
            return Ambience.WINTER
        if position.hour != "day":
            return Ambience.NIGHT
        at = millimetres(position.outlaws[self._listener].at)
        near = sum(math.dist(at, building) < EARSHOT for building in self._buildings)
        return Ambience.VILLAGE if near >= 2 else Ambience.FOREST


def _music(position: Position) -> Playlist:
    if position.ending:
        return ENDINGS[position.ending]
    if _is_in_danger(position):
        return DANGER
    return NIGHT if position.season == "winter" or position.hour != "day" else GREENWOOD


def _is_in_danger(position: Position) -> bool:
    """The next red disc may end the game, someone is held, or a rider is close."""
    if position.hourglasses <= (1 if position.hope else 2):
        return True
    riders = [rider for rider in (position.guy, position.sheriff) if rider]
    return any(
        outlaw.footing is Footing.CAPTIVE
        or (outlaw.stands and any(distance(rider, outlaw.at) < ON_THEIR_HEELS for rider in riders))
        for outlaw in position.outlaws
    )
