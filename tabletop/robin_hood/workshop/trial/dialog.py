"""Letting the computer try: its progress, and then its report."""

from collections.abc import Callable

from tabletop.core.i18n import _, ngettext
from tabletop.robin_hood.editing.address import Address
from tabletop.robin_hood.editing.draft import Draft
from tabletop.robin_hood.workshop.trial.report import Report
from tabletop.robin_hood.workshop.trial.run import Run
from tabletop.table.workshop_interface import WorkshopCommands
from tabletop.ui.brush import TOP
from tabletop.ui.screen import Dialog
from tabletop.ui.theme import ITALIC
from tabletop.ui.widgets.controls import Button, PickOne
from tabletop.ui.widgets.labels import Label, Paragraph, Progress
from tabletop.ui.widgets.layout import Anchored, Column
from tabletop.ui.widgets.widget import Widget


class TrialDialog(Dialog):
    """It is opened again and again, and keeps its report until the adventure changes."""

    width = 1000
    anchor = TOP
    guards_double_clicks = True

    def __init__(self, commands: WorkshopCommands, draft: Draft, go_to: Callable[[Address], object]) -> None:
        super().__init__()
        self.commands, self.draft, self.go_to = commands, draft, go_to
        self.run = Run(commands, draft.path, 2, draft.version)

    def begin(self) -> None:
        if self.run.version != self.draft.version or not self.run.played:
            self._start(self.run.size)

    def content(self) -> Widget:
        run, findings = self.run, self.run.findings
        sizes = [(n, ngettext("{n} outlaw", "{n} outlaws", n).format(n=n)) for n in self.commands.game.players]
        body = [
            Anchored(PickOne(sizes, run.size, self._start)),
            self._progress() if run.is_running else None,
            Paragraph(run.failure) if run.failure else None,
            Report(findings, self._leave_for).build() if findings and not run.is_running else None,
        ]
        more = ngettext("Play {n} more game", "Play {n} more games", self.run.at_a_time).format(n=self.run.at_a_time)
        if run.is_running:
            buttons: list[Widget] = [Button(_("Cancel"), self._cancel)]
        else:
            buttons = [Button(more if findings else _("Try again"), self._play_more), self.close_button()]
        return self.form(_("The computer tries"), Column(body, 20), buttons)

    def _progress(self) -> Widget:
        run, findings = self.run, self.run.findings
        words = _("Games played: {played} of {wanted}. Won: {wins}.")
        counts = words.format(played=run.played, wanted=run.wanted, wins=len(findings.wins) if findings else 0)
        about = _("The computer knows only what players would know. It follows the journal’s leads.")
        return Column([Progress(run.played / run.wanted), Label(counts, align=0.5), Label(about, ITALIC, align=0.5)])

    def tick(self, seconds: float) -> bool:
        if self.run.version != self.draft.version:  # in another editor
            self._start(self.run.size)
        before = self.run.played, self.run.is_running
        self.run.work()
        if before != (self.run.played, self.run.is_running):
            self.refresh()
        return super().tick(seconds) or self.run.is_running

    def closed(self) -> None:
        self.run.stop()

    def _start(self, size: int) -> None:
        self.run.stop()
        self.run = Run(self.commands, self.draft.path, size, self.draft.version)
        self._play_more()

    def _play_more(self) -> None:
        self.run.play_more()
        self.refresh()

    def _cancel(self) -> None:
        """The games that are finished are still reported."""
        self.run.stop()
        self.refresh()
        if not self.run.played:
            self.close()

    def _leave_for(self, address: Address) -> None:
        self.close()
        self.go_to(address)
