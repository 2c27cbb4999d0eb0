"""Which music suits the table. The position holds only what lies open."""

from tabletop.scythe.rules.content.terms import STARS
from tabletop.scythe.rules.position import Position
from tabletop.ui.audio.soundscape import Playlist, Soundscape, Tension

BUILDING = Playlist("scythe", "building")
WAR = Playlist("scythe", "war", Tension.TENSE)
RACE = Playlist("scythe", "race", Tension.TENSE)
ENDING = Playlist("scythe", "ending", Tension.ENDING)


def soundscape(position: Position) -> Soundscape:
    if not position.tasks:
        return Soundscape(ENDING)
    if position.combat:
        return Soundscape(WAR)
    return Soundscape(RACE if any(len(player.stars) >= STARS - 1 for player in position.players) else BUILDING)
