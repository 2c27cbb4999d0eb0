"""A progress bar while a level is read or a table does its slow work."""

from __future__ import annotations

import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import TYPE_CHECKING, Generic, TypeVar

from tabletop.core.i18n import _
from tabletop.ui.screen import Screen
from tabletop.ui.theme import HEADING
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Heading, Progress
from tabletop.ui.widgets.layout import Anchored, Box, Column, Flow
from tabletop.ui.widgets.panels import Panel
from tabletop.ui.widgets.widget import Widget

if TYPE_CHECKING:
    from tabletop.table.table_interface import Report

T = TypeVar("T")


class _Abandoned(Exception):
    """Raised inside the work when it next reports, once nobody is waiting for it."""


class ProgressScreen(Screen, Generic[T]):
    def __init__(
        self, work: Callable[[Report], T], on_done: Callable[[Future[T]], None], on_cancel: Callable[[], None]
    ) -> None:
        super().__init__()
        self.on_done, self.on_cancel = on_done, on_cancel
        self._share = self._shown = 0.0
        self._abandoned = False
        self._outcome: Future[T] = Future()
        threading.Thread(target=self._do, args=(work,), name="preparation", daemon=True).start()

    def build(self) -> Widget:
        cancel = Flow([Button(_("Cancel"), self.on_cancel, shortcut="escape")], align=0.5)
        parts = [Heading(_("Laying the table"), HEADING), Progress(self._shown), cancel]
        return Anchored(Box(Panel(Column(parts, 22), padding=(48, 32)), 640))

    def tick(self, seconds: float) -> bool:
        if self._outcome.done():
            self.on_done(self._outcome)
        elif self._shown != self._share:
            self._shown = self._share
            self.refresh()
        return True

    def closed(self) -> None:
        self._abandoned = True

    def _report(self, share: float) -> None:
        if self._abandoned:
            raise _Abandoned
        self._share = share

    def _do(self, work: Callable[[Report], T]) -> None:
        try:
            self._outcome.set_result(work(self._report))
        except Exception as error:
            self._outcome.set_exception(error)
