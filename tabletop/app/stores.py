"""What the app keeps besides saves and settings. Each is read, and imported, only when it is first needed."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING

from tabletop.core.game_entry import Game

if TYPE_CHECKING:
    from tabletop.app.lobby.last_set_ups import LastSetUps
    from tabletop.session.band_store import BandStore
    from tabletop.session.people.people_store import PeopleStore
    from tabletop.session.progress import Progress


class Stores:
    def __init__(self, games: Mapping[str, Game], warn: Callable[[str], None], in_background: bool) -> None:
        self._games, self._warn, self._in_background = games, warn, in_background
        self._bands: BandStore | None = None
        self._people: PeopleStore | None = None
        self._last_set_ups: LastSetUps | None = None
        self._progress: Progress | None = None

    @property
    def bands(self) -> BandStore:
        from tabletop.session.band_store import BandStore

        self._bands = self._bands or BandStore(self._games, self._warn)
        return self._bands

    @property
    def people(self) -> PeopleStore:
        from tabletop.session.people.people_store import PeopleStore

        self._people = self._people or PeopleStore(self._games, self._warn, self._in_background)
        return self._people

    @property
    def last_set_ups(self) -> LastSetUps:
        from tabletop.app.lobby.last_set_ups import LastSetUps

        self._last_set_ups = self._last_set_ups or LastSetUps(self._warn, self._in_background)
        return self._last_set_ups

    @property
    def progress(self) -> Progress:
        from tabletop.session.progress import Progress

        self._progress = self._progress or Progress(self._warn, self._in_background)
        return self._progress

    def why_bands_are_unsaved(self) -> str | None:
        """After one more try."""
        return self._bands.try_again() if self._bands else None

    def work(self) -> bool:
        """Called every frame. Says whether there is more to come."""
        files = self._people, self._progress, self._last_set_ups and self._last_set_ups.file
        is_busy = [file.work() for file in files if file]
        return any(is_busy)

    def close(self) -> None:
        if self._people:
            self._people.close()
        if self._progress:
            self._progress.close()
        if self._last_set_ups:
            self._last_set_ups.file.finish()
