"""Which music suits the table. It goes only by what an onlooker sees."""

from tabletop.hasha.rules.player_view import CAPITAL, TURNS, PlayerView, Stage
from tabletop.hasha.rules.position import ROUNDS
from tabletop.ui.audio.soundscape import Playlist, Soundscape, Tension

CALM = Playlist("hasha", "calm")
TENSE = Playlist("hasha", "tense", Tension.TENSE)
ENDING = Playlist("hasha", "ending", Tension.ENDING)
LAST_TURNS = 3
AT_THE_GATES = 5
"""Steps from the capital."""


def soundscape(view: PlayerView) -> Soundscape:
    if view.stage is Stage.OVER:
        return Soundscape(ENDING)
    castles = sum(map(len, view.castles))
    may_end_the_game = castles >= (1 if view.keikoku else ROUNDS - 1)
    is_late = len(view.duels) >= TURNS - LAST_TURNS or max(view.armies) >= CAPITAL - AT_THE_GATES
    return Soundscape(TENSE if view.deciding or (may_end_the_game and is_late) else CALM)
