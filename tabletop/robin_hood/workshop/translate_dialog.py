"""Translate: the adventure's `.po` file for each language, and how far it has come."""

from functools import partial

from tabletop.core.errors import Mistake
from tabletop.core.i18n import _, own_name, speaking
from tabletop.core.languages.catalogues import languages
from tabletop.core.level_parts.authors_catalogues import file_beside
from tabletop.robin_hood.editing.adventures import translation_files
from tabletop.robin_hood.editing.draft import Draft
from tabletop.ui.brush import TOP
from tabletop.ui.file_manager import open_folder
from tabletop.ui.screen import Dialog
from tabletop.ui.theme import ITALIC, SMALL, STRONG
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Label, Paragraph
from tabletop.ui.widgets.layout import Column, Row
from tabletop.ui.widgets.panels import Plate
from tabletop.ui.widgets.widget import Widget


class TranslateDialog(Dialog):
    """The draft must be saved, since the texts are read from its files."""

    width = 960
    anchor = TOP
    guards_double_clicks = True

    def __init__(self, draft: Draft) -> None:
        super().__init__()
        self.draft, self._version = draft, draft.version
        self._standings: dict[str, str] = {}
        """By language. Reading a long story's file again at every rebuild would be slow."""

    def on_language_changed(self) -> None:
        self._standings.clear()

    def tick(self, seconds: float) -> bool:
        if self._version != self.draft.version:  # which also rises when a translation is saved
            self._version, self._standings = self.draft.version, {}
            self.refresh()
        return super().tick(seconds)

    def content(self) -> Widget:
        about = _(
            "Each language gets a file beside your adventure. Fill it in with a text editor, or a program for .po "
            "files such as Poedit. What is not translated is shown as you wrote it."
        )
        advice = _("Update the file after changing the story. What you have translated is kept.")
        body = [Paragraph(about), *map(self._row, languages()), Paragraph(advice, ITALIC)]
        return self.form(_("Translate"), Column(body, 12), [self.close_button()])

    def _row(self, code: str) -> Widget:
        with speaking(code):
            name = own_name()
        file = file_beside(self.draft.path, code)
        is_there = file.exists()
        words = [
            Label(name, STRONG),
            Paragraph(self._standing(code) if is_there else _("There is no translation yet."), SMALL),
            Label(file.name, ITALIC, shorten=True) if is_there else None,
        ]
        write = Button(_("Update the file") if is_there else _("Make the file"), partial(self._write, code), key=code)
        return Plate(Row([Column(words, 2, weight=1), write], 16), padding=(16, 10))

    def _standing(self, code: str) -> str:
        if code not in self._standings:
            try:
                self._standings[code] = str(translation_files.progress_of(self.draft.path, code))
            except Mistake as mistake:
                self._standings[code] = str(mistake)
        return self._standings[code]

    def _write(self, code: str) -> None:
        try:
            self._standings[code] = str(translation_files.update(self.draft.path, code))
        except Mistake as mistake:
            self.window.toast(str(mistake))
        else:
            open_folder(self.window, self.draft.folder)
        self.refresh()
