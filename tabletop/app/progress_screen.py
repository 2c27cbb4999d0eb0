"""A progress bar while a level is read or a table does its slow work."""

from __future__ import annotations

from collections.abc import Callable
from concurrent.futures import Future
from typing import TYPE_CHECKING, Generic, TypeVar

from tabletop.core.i18n import _
from tabletop.ui.background_work import BackgroundWork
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


class ProgressScreen(Screen, Generic[T]):
    def __init__(
        self, work: Callable[[Report], T], on_done: Callable[[Future[T]], None], on_cancel: Callable[[], None]
    ) -> None:
        super().__init__()
        self.on_done, self.on_cancel = on_done, on_cancel
        self._shown = 0.0
        self._work = BackgroundWork(work, "preparation")

    def build(self) -> Widget:
        cancel = Flow([Button(_("Cancel"), self.on_cancel, shortcut="escape")], align=0.5)
        parts = [Heading(_("Laying the table"), HEADING), Progress(self._shown), cancel]
        return Anchored(Box(Panel(Column(parts, 22), padding=(48, 32)), 640))

    def tick(self, seconds: float) -> bool:
        if self._work.outcome.done():
            self.on_done(self._work.outcome)
        elif self._shown != self._work.share:
            self._shown = self._work.share
            self.refresh()
        return True

    def closed(self) -> None:
        self._work.abandon()
