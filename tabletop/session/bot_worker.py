"""Where the computer's seats and the coach think. They are given a view, never the match."""

from __future__ import annotations

import threading
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import TYPE_CHECKING, Any, TypeVar

from tabletop.core.game import View
from tabletop.core.game_entry import Game
from tabletop.core.i18n import _, language, set_language

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

    from tabletop.core.coach import Hint

T = TypeVar("T")


class BotFailure(Exception):
    """No answer will come."""


class BotWorker:
    """Thinks at once, in this process. That suits tests; a window would freeze."""

    thinks_apart = False
    """Whether it can be given work that nobody is waiting for."""

    def wake(self, game: Game, level: str) -> None:
        """Get ready, so that the first answer comes as quickly as the rest."""

    def ask(self, game: Game, level: str, view: View, seed: int) -> Future[str]:
        """The notation of the bot's choice, or a BotFailure."""
        return self.think(_choice, game, level, view, seed)

    def ask_for_hint(self, game: Game, view: View, seed: int) -> Future[Hint]:
        return self.think(_hint, game, view, seed)

    def think(self, question: Callable[..., T], *about: object) -> Future[T]:
        """What a module's function returns, in the asker's language, or a BotFailure."""
        answer: Future[T] = Future()
        answer.set_result(question(*about))
        return answer

    def close(self) -> None:
        pass


class BotProcess(BotWorker):
    """Thinks in a process of its own, which is started again if it dies. A thread does the waiting."""

    thinks_apart = True

    def __init__(self) -> None:
        self.process: BaseProcess | None = None
        self._pipe: Connection | None = None
        self._waiter = ThreadPoolExecutor(1, "bot_worker")
        self._lock = threading.Lock()
        self._closed = False

    def wake(self, game: Game, level: str) -> None:
        self.think(_choice, game, level, None, 0)

    def think(self, question: Callable[..., T], *about: object) -> Future[T]:
        import pickle

        # Pickled here and now, before the game can move on.
        return self._waiter.submit(self._consult, pickle.dumps((language(), question, about)))

    def close(self) -> None:
        with self._lock:
            self._closed = True
            if self.process:
                self.process.kill()
        self._waiter.shutdown(cancel_futures=True)
        self._bury()

    def _consult(self, question: bytes) -> Any:
        for _attempt in range(2):
            try:
                pipe = self._started()
                pipe.send_bytes(question)
                answer = pipe.recv()
            except (EOFError, OSError):
                self._bury()
                continue
            if isinstance(answer, BotFailure):
                raise answer
            return answer
        raise BotFailure(_("its process keeps stopping"))

    def _started(self) -> Connection:
        # Imported here, so that the launcher need not wait for them.
        from multiprocessing import get_context

        from tabletop.core.workers import await_greeting

        with self._lock:
            if self._closed:
                raise BotFailure("closed")
            if self._pipe:
                return self._pipe
            context = get_context("spawn")
            ours, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(theirs,), daemon=True)
            with theirs:
                process.start()
            self.process, self._pipe = process, ours
        await_greeting(ours, process)
        return ours

    def _bury(self) -> None:
        with self._lock:
            if self.process and self._pipe:
                self._pipe.close()
                self.process.kill()
                self.process.join()
            self.process = self._pipe = None


def _serve(pipe: Connection) -> None:
    from tabletop.core.workers import begin_serving

    with suppress(EOFError, OSError):
        begin_serving(pipe)
        while True:
            pipe.send(_answer(pipe.recv_bytes()))


def _answer(pickled: bytes) -> object:
    import pickle

    try:
        code, question, about = pickle.loads(pickled)
        set_language(code)
        return question(*about)
    except Exception as error:
        return BotFailure(f"{type(error).__name__}: {error}")


def _choice(game: Game, level: str, view: View | None, seed: int) -> str:
    bot = game.bot(level)
    return "" if view is None else str(bot(view, seed))


def _hint(game: Game, view: View, seed: int) -> Hint:
    return game.coach().hint(view, seed)
