"""Export: the adventure as one file to give away."""

from functools import partial
from pathlib import Path

from tabletop.core.errors import Mistake
from tabletop.core.i18n import _, ngettext
from tabletop.core.packs.exporting import export
from tabletop.core.packs.pack_rules import Report
from tabletop.core.storage.files import shortened
from tabletop.robin_hood.editing.address import STORY
from tabletop.robin_hood.editing.checking import Finding
from tabletop.robin_hood.packs.examining import pack_of
from tabletop.robin_hood.workshop.page import Bench
from tabletop.robin_hood.workshop.place_names import place_name
from tabletop.ui.background_work import BackgroundWork
from tabletop.ui.brush import TOP
from tabletop.ui.file_manager import open_folder
from tabletop.ui.screen import Dialog
from tabletop.ui.theme import CAPITALS, ITALIC, SMALL, STRONG
from tabletop.ui.widgets.controls import Button, Clickable
from tabletop.ui.widgets.labels import Label, Paragraph, Progress
from tabletop.ui.widgets.layout import Column, Pad
from tabletop.ui.widgets.panels import Plate
from tabletop.ui.widgets.text_field import TextField
from tabletop.ui.widgets.widget import Widget

LONGEST_NAME = 80
MOST_PROBLEMS = 8


class ExportDialog(Dialog):
    width = 860
    anchor = TOP
    guards_double_clicks = True

    def __init__(self, bench: Bench) -> None:
        super().__init__()
        self.bench, self.draft = bench, bench.draft
        self._work: BackgroundWork[Path] | None = None
        self._file: Path | None = None
        self._failure = ""
        self._built_from: object = None

    def _state(self) -> object:
        return self.draft.version, self.bench.problems, self._work and self._work.share

    def tick(self, seconds: float) -> bool:
        if (work := self._work) and work.outcome.done():
            self._work = None
            try:
                self._file = work.outcome.result()
            except Mistake as mistake:
                self._failure = str(mistake)
        if self._built_from != self._state():
            self.refresh()
        return super().tick(seconds) or work is not None

    def closed(self) -> None:
        if self._work:
            self._work.abandon()

    def _export(self) -> None:
        def work(report: Report) -> Path:
            pack = pack_of(adventure, report)
            report(1)  # the last moment at which Cancel leaves no file
            return export(pack)

        adventure, self._failure = self.draft.path, ""
        if self.draft.finish_saving():
            self._work = BackgroundWork(work, "export", must_end=True)
        else:
            self._failure = self.draft.trouble or ""
        self.refresh()

    def content(self) -> Widget:
        self._built_from, cancel = self._state(), Button(_("Cancel"), self.close)
        if self._file:
            return self._exported(self._file)
        if self._work:
            return self.form(_("Packing the adventure"), Progress(self._work.share), [cancel])
        stopping = [finding for finding in self.bench.problems if finding.stops_play]
        body = [
            *(self._problems(stopping) if stopping else [self._introduction()]),
            Paragraph(shortened(self._failure, 3000), STRONG) if self._failure else None,
            self._field(_("Title"), "title", ""),
            self._field(_("Author"), "author", _("Your name")),
        ]
        why_not = _("Your friend could not play it. Mend the problems first.") if stopping else None
        go = Button(_("Make the file"), self._export, primary=True, shortcut="return", disabled=why_not)
        return self.form(_("Export"), Pad(Column(body, 14), 4), [cancel, go])

    def _introduction(self) -> Widget:
        words = Paragraph(_("The story, its map and its pictures go into one file, which you can give to a friend."))
        advice = ngettext(
            "It can be played, but {count} problem is worth a look.",
            "It can be played, but {count} problems are worth a look.",
            count := len(self.bench.problems),
        )
        return Column([words, Paragraph(advice.format(count=count), ITALIC) if count else None], 8)

    def _field(self, title: str, key: str, placeholder: str) -> Widget:
        def change(text: str) -> None:
            with self.draft.step(joins=("export", key)):
                self.draft.set(STORY / key, text if text or key == "title" else None)

        text = str(self.draft.get(STORY / key, ""))
        field = TextField(text, change, placeholder, max(LONGEST_NAME, len(text)), key=key)
        return Column([Label(title, CAPITALS), field], 6)

    def _problems(self, stopping: list[Finding]) -> list[Widget]:
        def row(finding: Finding) -> Widget:
            words = Column([Label(place_name(self.draft, finding.address), STRONG), Label(finding.text, SMALL)], 0)
            return Clickable(Pad(words, (8, 6)), self.then(partial(self.bench.go_to, finding.address)))

        heading = ngettext(
            "{count} problem stops play. Click it to go there.",
            "{count} problems stop play. Click one to go there.",
            len(stopping),
        )
        rows = Column(list(map(row, stopping[:MOST_PROBLEMS])), 2)
        return [Paragraph(heading.format(count=len(stopping)), STRONG), Plate(rows, padding=8)]

    def _exported(self, file: Path) -> Widget:
        place = [Paragraph(file.name, STRONG), Paragraph(_("in {folder}").format(folder=file.parent))]
        advice = _("Send this file to a friend. They drop it on Tabletop’s window, and can play at once.")
        body = Column([Plate(Column(place, 2), padding=(18, 12)), Paragraph(advice)], 14)
        show = Button(_("Show the file"), lambda: open_folder(self.window, file.parent))
        return self.form(_("The adventure is exported"), body, [show, self.close_button()])
