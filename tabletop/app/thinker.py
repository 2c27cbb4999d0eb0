"""Where the computer's seats think. They are given a view, never the match."""

from __future__ import annotations

import pickle
import signal
import threading
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import TYPE_CHECKING

from tabletop.core.game import Game, View

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess


class BotFailure(Exception):
    """No answer will come."""


class Thinker:
    """Thinks at once, in this process. That suits tests; a window would freeze."""

    def wake(self, game: Game, level: str) -> None:
        """Get ready, so that the first answer comes as quickly as the rest."""

    def ask(self, game: Game, level: str, view: View, seed: int) -> Future[str]:
        """The notation of the bot's choice, or a BotFailure."""
        answer: Future[str] = Future()
        answer.set_result(str(game.bot(level)(view, seed)))
        return answer

    def close(self) -> None:
        pass


class ProcessThinker(Thinker):
    """Thinks in a process of its own, which is started again if it dies. A thread does the waiting."""

    def __init__(self) -> None:
        self.process: BaseProcess | None = None
        self._pipe: Connection | None = None
        self._waiter = ThreadPoolExecutor(1, "thinker")
        self._lock = threading.Lock()
        self._closed = False

    def wake(self, game: Game, level: str) -> None:
        self._waiter.submit(self._consult, pickle.dumps((game, level, None, 0)))

    def ask(self, game: Game, level: str, view: View, seed: int) -> Future[str]:
        # Pickled here and now, before the game can move on.
        return self._waiter.submit(self._consult, pickle.dumps((game, level, view, seed)))

    def close(self) -> None:
        with self._lock:
            self._closed = True
            if self.process:
                self.process.kill()
        self._waiter.shutdown(cancel_futures=True)
        self._bury()

    def _consult(self, question: bytes) -> str:
        for _attempt in range(2):
            try:
                pipe = self._started()
                pipe.send_bytes(question)
                answer: str | BotFailure = pipe.recv()
            except (EOFError, OSError):
                self._bury()
                continue
            if isinstance(answer, BotFailure):
                raise answer
            return answer
        raise BotFailure("its process keeps stopping")

    def _started(self) -> Connection:
        with self._lock:
            if self._closed:
                raise BotFailure("closed")
            if self._pipe is None:
                from multiprocessing import get_context  # here, so that the launcher need not wait for it

                context = get_context("spawn")
                ours, theirs = context.Pipe()
                process = context.Process(target=_serve, args=(theirs,), daemon=True)
                with theirs:
                    process.start()
                self.process, self._pipe = process, ours
            return self._pipe

    def _bury(self) -> None:
        with self._lock:
            if self.process and self._pipe:
                self._pipe.close()
                self.process.kill()
                self.process.join()
            self.process = self._pipe = None


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C in a terminal is the window's to answer
    with suppress(EOFError, OSError):
        while True:
            pipe.send(_answer(pipe.recv_bytes()))


def _answer(question: bytes) -> str | BotFailure:
    try:
        game, level, view, seed = pickle.loads(question)
        bot = game.bot(level)
        return "" if view is None else str(bot(view, seed))
    except Exception as error:
        return BotFailure(f"{type(error).__name__}: {error}")
