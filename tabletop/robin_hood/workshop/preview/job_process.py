"""A process for slow work that reports as it goes, and that can be given up at any moment."""

from __future__ import annotations

import os
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from multiprocessing import get_context
from typing import TYPE_CHECKING, Any, TypeVar

from tabletop.core.workers import await_greeting, begin_serving

if TYPE_CHECKING:
    from multiprocessing.connection import Connection
    from multiprocessing.process import BaseProcess

T = TypeVar("T")


class JobFailed(Exception):
    """The job raised an error or was given up, or its process ended."""


class JobProcess:
    """It starts with its first job, and ends at `close` or with the program, however that ends."""

    def __init__(self, niceness: int = 0) -> None:
        self.process: BaseProcess | None = None
        self._niceness = niceness
        self._pipe: Connection | None = None
        self._lock, self._one_job = threading.Lock(), threading.Lock()
        self._closed = False

    def run(self, job: Callable[..., T], *about: object, on_report: Callable[[Any], bool]) -> T:
        """Waits for a module's function `job(*about, report)`. It is given up once `on_report` returns False."""
        with self._one_job:
            try:
                pipe = self._started()
                pipe.send((job, about))
                while (message := pipe.recv())[0] == "report":
                    pipe.send(on_report(message[1]))
            except (EOFError, OSError) as error:
                self._bury()
                raise JobFailed("its process has ended") from error
            except BaseException:
                self._bury()  # it is still waiting for an answer
                raise
        if message[0] == "failed":
            raise JobFailed(message[1])
        result: T = message[1]
        return result

    def close(self) -> None:
        """From any thread. It does not wait, since a large process is slow to give its memory back."""
        with self._lock:
            self._closed = True
            if self.process:
                self.process.kill()
                threading.Thread(target=self._bury_after_the_job, name="job_process", daemon=True).start()

    def _started(self) -> Connection:
        if self._closed:
            raise JobFailed("closed")
        if self._pipe is None:
            context = get_context("spawn")
            ours, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(theirs, self._niceness), daemon=True)
            with theirs:
                process.start()
            with self._lock:
                self.process, self._pipe = process, ours
                if self._closed:
                    raise EOFError
            await_greeting(ours, process)
        return self._pipe

    def _bury_after_the_job(self) -> None:
        with self._one_job:
            self._bury()

    def _bury(self) -> None:
        with self._lock:
            process, pipe, self.process, self._pipe = self.process, self._pipe, None, None
        if process and pipe:
            pipe.close()
            process.kill()
            process.join()


def _serve(pipe: Connection, niceness: int) -> None:
    def report(news: object) -> None:
        pipe.send(("report", news))
        if not pipe.recv():
            raise JobFailed("given up")

    if sys.platform != "win32":
        with suppress(OSError):
            os.nice(niceness)
    with suppress(EOFError, OSError):
        begin_serving(pipe)
        while True:
            job, about = pipe.recv()
            try:
                outcome = "done", job(*about, report)
            except Exception as error:
                outcome = "failed", f"{type(error).__name__}: {error}"
            pipe.send(outcome)
