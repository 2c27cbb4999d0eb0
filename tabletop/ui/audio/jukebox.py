"""Decides which piece of music plays when, so that it follows the mood and does not nag. It plays nothing itself."""

import math
from collections import Counter
from pathlib import Path
from random import Random

from tabletop.ui.audio import files
from tabletop.ui.audio.soundscape import Playlist, Tension

SECONDS_TO_BELIEVE = 2
"""How long a new mood must last before the music follows it."""
SECONDS_TO_RELAX = 20
"""The same, for calm after tension."""
SHORTEST_TENSION = 45
RESTS = {Tension.CALM: (20, 45), Tension.TENSE: (8, 16), Tension.ENDING: (math.inf, math.inf)}
"""The least and most seconds of silence after a piece."""
LONGEST_STRETCH = 3
"""Rests grow to this many times their length as a mood's pieces come round again."""
BREATH = 2.0
"""Seconds from a change of mood to its first piece, in which the last one fades and an event's sound rings out."""


class Jukebox:
    def __init__(self, dice: Random) -> None:
        self.piece: Path | None = None
        """What should be playing; None in a rest."""
        self._dice = dice
        self._playlist: Playlist | None = None
        self._wanted: Playlist | None = None
        self._changed_at = self._wanted_since = self._rests_until = 0.0
        self._last_begun: dict[Path, float] = {}
        self._times_finished: Counter[Path] = Counter()

    def update(self, wanted: Playlist | None, now: float) -> None:
        if wanted != self._wanted:
            self._wanted, self._wanted_since = wanted, now
        if wanted != self._playlist and self._is_time_to_change(now):
            is_from_silence = self._playlist is None and wanted is not None and wanted.tension is not Tension.ENDING
            self._playlist, self._changed_at, self.piece = wanted, now, None
            self._rests_until = now if is_from_silence else now + BREATH
        if self._playlist and not self.piece and now >= self._rests_until and self._is_still_wanted():
            self._begin_the_least_recent(self._playlist, now)

    def finish(self, now: float) -> None:
        """The piece has come to its end, or cannot be played."""
        if self.piece and self._playlist:
            self._times_finished[self.piece] += 1
            least, most = RESTS[self._playlist.tension]
            rest = self._dice.uniform(least, most) if least < most else least
            self._rests_until = now + rest * min(LONGEST_STRETCH, self._times_finished[self.piece])
        self.piece = None

    def _is_time_to_change(self, now: float) -> bool:
        old, new = self._playlist, self._wanted
        if not old or not new or old.album != new.album or Tension.ENDING in (old.tension, new.tension):
            return True
        if (old.tension, new.tension) == (Tension.TENSE, Tension.CALM):
            return now - self._wanted_since >= SECONDS_TO_RELAX and now - self._changed_at >= SHORTEST_TENSION
        if old.tension is new.tension is Tension.TENSE and self.piece:
            return False  # one tense piece does not cut another short
        return now - self._wanted_since >= SECONDS_TO_BELIEVE

    def _is_still_wanted(self) -> bool:
        """A mood that has gone gets its first piece, but no other that would soon be cut short."""
        return self._wanted == self._playlist or self._changed_at > max(self._last_begun.values(), default=-math.inf)

    def _begin_the_least_recent(self, playlist: Playlist, now: float) -> None:
        pieces = files.pieces(playlist)
        self._dice.shuffle(pieces)
        self.piece = min(pieces, key=lambda piece: self._last_begun.get(piece, -math.inf), default=None)
        if self.piece:
            self._last_begun[self.piece] = now
        else:
            self._rests_until = math.inf
