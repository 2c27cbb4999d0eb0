"""Sharing work among processes that stop at once on Ctrl+C, and never outlive the program."""

import os
import signal
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ProcessPoolExecutor, wait
from contextlib import contextmanager
from multiprocessing import connection, get_context, parent_process
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

from tabletop.core.i18n import language, set_language

Task = TypeVar("Task")
Answer = TypeVar("Answer")

MOST_ON_WINDOWS = 61
"""ProcessPoolExecutor refuses more workers than this on Windows."""
_TASKS_AHEAD = 16
"""Tasks queued for each worker, so that one slow task does not leave the other workers idle."""


def available() -> int:
    cores = os.cpu_count() or 1
    return min(cores, MOST_ON_WINDOWS) if sys.platform == "win32" else cores


def map_in_order(work: Callable[[Task], Answer], tasks: Iterable[Task], workers: int) -> Generator[Answer, None, None]:
    """Call it from the main thread. The workers end when the generator does, even in the middle of a task."""
    context = get_context("spawn")
    their_end, our_end = context.Pipe(duplex=False)
    waiting: deque[Future[Answer]] = deque()
    # `our_end` closes first, which ends the workers, so the pool has nothing left to wait for.
    with their_end, ProcessPoolExecutor(workers, context, _begin_worker, (their_end, language())) as pool, our_end:
        for task in tasks:
            with _ctrl_c_put_off():
                waiting.append(pool.submit(work, task))
            if len(waiting) > _TASKS_AHEAD * workers:
                yield _answer(waiting.popleft())
        yield from map(_answer, waiting)


def begin_serving(pipe: Connection) -> None:
    """The first thing that a process does when the window has started it. Raises OSError if the window has gone."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C in a terminal is the window's to answer
    threading.Thread(target=_end_with_the_window, daemon=True).start()
    pipe.send_bytes(b"here")


def _end_with_the_window() -> None:
    """A window that is killed cannot stop this process, which may be deep in its work."""
    if window := parent_process():
        window.join()
        os._exit(0)


def await_greeting(pipe: Connection, process: BaseProcess) -> None:
    """Waits for its `begin_serving`, before the pipe is used. Raises EOFError if the process ends first.

    On Windows, the other end stays open in our own process until the child takes it. If the child is killed before
    that, the pipe never breaks, and reading or writing would wait for ever.
    """
    if pipe not in connection.wait([pipe, process.sentinel]):
        raise EOFError
    pipe.recv_bytes()


def _answer(future: Future[Answer]) -> Answer:
    # On Windows, Ctrl+C does not interrupt a wait for a lock.
    while not future.done():
        wait([future], timeout=0.1)
    return future.result()


@contextmanager
def _ctrl_c_put_off() -> Iterator[None]:
    """A worker started in here is deaf to Ctrl+C from birth. Otherwise it would print a traceback while importing."""
    pressed = []
    usual = signal.signal(signal.SIGINT, lambda number, _frame: pressed.append(number))
    _block_ctrl_c(True)
    try:
        yield
    finally:
        _block_ctrl_c(False)
        signal.signal(signal.SIGINT, usual)
    if pressed:
        signal.raise_signal(signal.SIGINT)


def _block_ctrl_c(blocked: bool) -> None:
    """Unlike a signal handler, this is inherited by a new process."""
    if sys.platform == "win32":
        import ctypes

        ctypes.windll.kernel32.SetConsoleCtrlHandler(None, blocked)
    else:
        signal.pthread_sigmask(signal.SIG_BLOCK if blocked else signal.SIG_UNBLOCK, [signal.SIGINT])


def _begin_worker(pipe: Any, code: str) -> None:
    set_language(code)

    def end_when_the_pipe_closes() -> None:
        connection.wait([pipe])
        os._exit(0)

    threading.Thread(target=end_when_the_pipe_closes, daemon=True).start()
