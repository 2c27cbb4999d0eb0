"""The list of saved games."""

from collections.abc import Callable, Mapping
from pathlib import Path

from tabletop.core.game_entry import Game
from tabletop.core.i18n import _
from tabletop.session import saved_game_list
from tabletop.ui.screen import Confirmation, Dialog, Notice
from tabletop.ui.theme import ITALIC, SMALL, STRONG
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Label, Paragraph
from tabletop.ui.widgets.layout import Column, Row
from tabletop.ui.widgets.panels import Plate
from tabletop.ui.widgets.widget import Widget

AT_A_TIME = 20
WARNING = "#f2b59a"


class SavedGames(Dialog):
    width = 960

    def __init__(
        self,
        games: Mapping[str, Game],
        resume: Callable[[Path], object],
        review: Callable[[Path], object],
        on_delete: Callable[[], None],
    ) -> None:
        super().__init__()
        self.resume, self.review, self.on_delete = resume, review, on_delete
        self.saves = saved_game_list.stored_saves(games)
        self._shown = AT_A_TIME

    def content(self) -> Widget:
        rows = [self._row(save) for save in self.saves[: self._shown]]
        if len(self.saves) > self._shown:
            rows.append(Button(_("Show older games"), self._show_more))
        body = Column(rows) if rows else Label(_("Games are saved as you play. There is none yet."), ITALIC, align=0.5)
        return self.form(_("Saved games"), body, [self.close_button()])

    def _row(self, save: saved_game_list.StoredSave) -> Widget:
        about = [
            Label(save.title, STRONG),
            Label(" · ".join([save.game.title, *save.names]), SMALL) if save.game else None,
            Label(save.progress, ITALIC),
        ]
        load = Button(_("Load"), lambda: self.resume(save.path)) if save.summary else None
        review = Button(_("Review"), lambda: self.review(save.path)) if save.summary else None
        line = Row([Column(about, 0, weight=1), load, review, Button(_("Delete"), lambda: self._ask_to_delete(save))])
        return Plate(
            Column([line, Paragraph(save.problem, SMALL, WARNING) if save.problem else None], 4), padding=(16, 10)
        )

    def _show_more(self) -> None:
        self._shown += AT_A_TIME
        self.refresh()

    def _ask_to_delete(self, save: saved_game_list.StoredSave) -> None:
        message = _("“{title}” ({progress}) will be gone for good.").format(title=save.title, progress=save.progress)
        self.window.open(Confirmation(_("Delete this game?"), message, _("Delete"), lambda: self._delete(save)))

    def _delete(self, save: saved_game_list.StoredSave) -> None:
        try:
            saved_game_list.delete(save.path)
        except OSError as error:
            self.window.open(Notice(_("It cannot be deleted"), f"{save.path}: {error.strerror}"))
            return
        self.saves.remove(save)
        self.refresh()
        self.on_delete()
