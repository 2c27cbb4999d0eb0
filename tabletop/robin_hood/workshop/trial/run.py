"""Handing games to other processes, and gathering what comes back."""

from concurrent.futures import Future
from pathlib import Path

from tabletop.core import workers
from tabletop.core.i18n import _
from tabletop.robin_hood.editing.trial import computer_games
from tabletop.robin_hood.editing.trial.computer_games import Findings, Played, Prepared
from tabletop.table.workshop_interface import Worker, WorkshopCommands

AT_A_TIME = 20
"""Games that one click asks for."""
_MOST_WORKERS = 4


class Run:
    """Game n has seed n, so a change in the win rate comes from a change in the adventure."""

    def __init__(self, commands: WorkshopCommands, file: Path, size: int, version: int) -> None:
        self.commands, self.file, self.size, self.version = commands, file, size, version
        self.wanted, self.at_a_time = 0, AT_A_TIME
        self.failure: str | None = None
        self._games: dict[int, Played] = {}
        self._prepared: Prepared | None = None
        self._preparing: Future[Prepared | str] | None = None
        self._workers: list[Worker] = []
        self._playing: dict[int, tuple[int, Future[Played]]] = {}
        """By the worker's number: the seed, and the game."""

    @property
    def played(self) -> int:
        return len(self._games)

    @property
    def is_running(self) -> bool:
        return self.played < self.wanted

    @property
    def findings(self) -> Findings | None:
        games = [self._games[seed] for seed in sorted(self._games)]
        return Findings(self._prepared.adventure, games) if self._prepared and games else None

    def play_more(self) -> None:
        self.stop()
        self.wanted, self.failure = self.played + self.at_a_time, None
        count = max(1, min(_MOST_WORKERS, workers.available() - 1))  # one core is the window's
        self._workers = [self.commands.start_worker() for _worker in range(count)]
        if not self._prepared:
            self._preparing = self._workers[0].think(computer_games.prepare, self.file, self.size)

    def stop(self) -> None:
        for _seed, game in self._playing.values():
            game.cancel()
        for worker in self._workers:
            worker.close()
        self.wanted, self._workers, self._playing, self._preparing = self.played, [], {}, None

    def work(self) -> None:
        """Called every frame."""
        try:
            self._gather()
        except Exception as error:  # whatever the other process has met
            self.failure = _("The computer could not finish a game ({cause}).").format(cause=error)
        if self.failure or not self.is_running:
            self.stop()
        elif self._prepared:
            self._hand_out(self._prepared)

    def _gather(self) -> None:
        if self._preparing and self._preparing.done():
            answer, self._preparing = self._preparing.result(), None
            self._prepared, self.failure = (None, answer) if isinstance(answer, str) else (answer, None)
        for number, (seed, game) in list(self._playing.items()):
            if game.done():
                self._games[seed] = game.result()
                del self._playing[number]

    def _hand_out(self, prepared: Prepared) -> None:
        taken = {*self._games, *(seed for seed, _game in self._playing.values())}
        seeds = (seed for seed in range(self.wanted) if seed not in taken)
        idle = [number for number in range(len(self._workers)) if number not in self._playing]
        for number, seed in zip(idle, seeds, strict=False):
            setup = prepared.setups[seed % len(prepared.setups)]
            self._playing[number] = (
                seed,
                self._workers[number].think(computer_games.play, self.commands.game, setup, seed),
            )
