"""Slow work in a thread, which a screen watches from its `tick`."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Generic, TypeVar

T = TypeVar("T")


class _Abandoned(Exception):
    """Raised inside the work when it next reports, once nobody is waiting for it."""


class BackgroundWork(Generic[T]):
    def __init__(self, work: Callable[[Callable[[float], None]], T], name: str, must_end: bool = False) -> None:
        """The work is given a function to tell how far it has got. If it `must_end`, quitting waits for it."""
        self.share = 0.0
        self.outcome: Future[T] = Future()
        self._abandoned = False
        threading.Thread(target=self._do, args=(work,), name=name, daemon=not must_end).start()

    def abandon(self) -> None:
        self._abandoned = True

    def _report(self, share: float) -> None:
        if self._abandoned:
            raise _Abandoned
        self.share = share

    def _do(self, work: Callable[[Callable[[float], None]], T]) -> None:
        try:
            self.outcome.set_result(work(self._report))
        except Exception as error:
            self.outcome.set_exception(error)
