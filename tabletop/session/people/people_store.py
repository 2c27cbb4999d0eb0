"""The roster, and the finished games of the people in it."""

import functools
from collections.abc import Callable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor

from msgspec.structs import replace

from tabletop.core.coaching import results
from tabletop.core.coaching.results import Entry, Participant
from tabletop.core.game_entry import Game
from tabletop.core.storage import save_file
from tabletop.session.keyed_file import KeyedFile
from tabletop.session.people import earlier_results, scores
from tabletop.session.people.roster import Person, Roster, folded
from tabletop.session.people.scores import COMPUTER, PastGame

_READER = ThreadPoolExecutor(1, "record")


class PeopleStore:
    def __init__(self, games: Mapping[str, Game], warn: Callable[[str], object], in_background: bool) -> None:
        self.games, self.in_background = games, in_background
        self.roster = Roster(warn, in_background)
        self.past: list[PastGame] = []
        self.record: list[Entry] = []
        self.problems: list[str] = []
        """What is wrong with the entries that cannot be read. These three are as of the last `read_record`."""
        self.readings = 0
        """How many of those have ended, for a screen to notice."""
        # Kept, so that those results outlive their saves as later ones do.
        self._earlier = KeyedFile("earlier-results.json", Entry, warn, in_background)
        self._reading: Future[tuple[list[Entry], list[str], dict[str, Entry]]] | None = None

    @property
    def is_reading(self) -> bool:
        return self._reading is not None

    def read_record(self) -> None:
        """Brings `past` up to date, a few frames later."""
        self.roster.file.read_again()
        self._reading = _READER.submit(self._read, set(self._earlier.entries), self.readings == 0)
        if not self.in_background:
            self._reading.exception()
            self.work()

    def tonight(self) -> list[tuple[Person | None, int]]:
        """Tonight's players and their wins; None is the computer. Empty unless a person with a name has played."""
        standings = scores.standings(scores.tonight(self.past, save_file.now()))
        named = [(self.person(player), wins) for player, wins in standings]
        return named if any(person for person, _wins in named) else []

    def person(self, id: str) -> Person | None:
        return self.roster.file.entries.get(id)

    def work(self) -> bool:
        """Called every frame. Says whether there is more to come."""
        if self._reading and self._reading.done():
            reading, self._reading = self._reading, None
            self._take(*reading.result())
        return any([self.is_reading, self.roster.file.work(), self._earlier.work()])

    def close(self) -> None:
        self.roster.file.finish()
        self._earlier.finish()

    def _read(self, known: set[str], looks_in_saves: bool) -> tuple[list[Entry], list[str], dict[str, Entry]]:
        """In the reading thread."""
        entries, problems = results.read()
        return entries, problems, earlier_results.find(self.games, entries, known) if looks_in_saves else {}

    def _take(self, entries: list[Entry], problems: list[str], earlier: dict[str, Entry]) -> None:
        self._earlier.put(earlier)
        named = self._earlier.entries | {entry.id or "": entry for entry in entries if entry.players}
        # The latest first, so that a roster that was lost comes back with the latest names.
        latest_first = sorted(named.values(), key=lambda entry: entry.ended_at or 0, reverse=True)
        id_of = functools.cache(self._id_of)
        counted = (entry for entry in latest_first if entry.game in self.games and not entry.is_second_try)
        self.past = [self._past_game(entry, id_of) for entry in counted]
        self.record = [replace(entry, players=named.get(entry.id or "", entry).players) for entry in entries]
        self.problems = problems
        self.readings += 1

    def _past_game(self, entry: Entry, id_of: Callable[[Participant], str]) -> PastGame:
        players = [player for player in entry.players if player.is_computer or folded(player.name)]
        ids, winners = map(id_of, players), (id_of(player) for player in players if player.won)
        return PastGame(
            entry.game, self.games[entry.game].cooperative, entry.ended_at, frozenset(ids), frozenset(winners)
        )

    def _id_of(self, player: Participant) -> str:
        if player.is_computer:
            return COMPUTER
        return (self.roster.who_played(player.person, player.name) or self.roster.add(player.name, player.person)).id
