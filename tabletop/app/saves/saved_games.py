"""The list of saved games."""

from collections.abc import Callable, Mapping
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from functools import cache, partial
from pathlib import Path
from typing import Any, TypeVar

from tabletop.app.saves.exported import Exported
from tabletop.app.saves.renaming import Renaming
from tabletop.app.saves.save_pictures import DrawSave, SavePicture, SavePictures
from tabletop.core.coaching import kept_reviews
from tabletop.core.errors import Mistake
from tabletop.core.game_entry import Game
from tabletop.core.i18n import _
from tabletop.session import save_sharing, saved_game_list
from tabletop.session.saved_game_list import NamesToday, StoredSave
from tabletop.ui.brush import TOP
from tabletop.ui.screen import Confirmation, Dialog, Notice
from tabletop.ui.theme import BODY, HEADING, ITALIC, SMALL, STRONG, Style
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Heading, Label, Paragraph
from tabletop.ui.widgets.layout import Column, Flow, Pad, Part, Row
from tabletop.ui.widgets.panels import Plate
from tabletop.ui.widgets.scroll import Scroll
from tabletop.ui.widgets.text_field import TextField
from tabletop.ui.widgets.widget import Widget

T = TypeVar("T")

ON_A_PAGE = 8
WARNING = "#f2b59a"
NAME = Style(25, tone="gilt", leading=1.25)

_DISK = ThreadPoolExecutor(1, "saved_games")


class SavedGames(Dialog):
    width = 1320
    anchor = TOP

    def __init__(
        self,
        games: Mapping[str, Game],
        resume: Callable[[Path], object],
        review: Callable[[Path], object],
        on_change: Callable[[], None],
        draw_save: DrawSave | None = None,
        names_today: NamesToday = lambda seating: seating,
    ) -> None:
        super().__init__()
        self.games, self.resume, self.review, self.on_change = games, resume, review, on_change
        self.pictures, self.names_today = SavePictures(draw_save), cache(names_today)
        self.saves: list[StoredSave] | None = None
        """None until they have been read."""
        self._words: dict[Path, str] = {}
        self._search, self._page = "", 0
        self._jobs: list[tuple[Future[Any], Callable[[Any], object], str]] = []
        self.look_at_saves()

    def look_at_saves(self) -> None:
        if saved_game_list.is_crowded():
            self._off_the_loop(partial(_listed, self.games), self._show, _("The saved games cannot be listed"))
        else:
            self._show(_listed(self.games))

    def content(self) -> Widget:
        found = self._found()
        self._page = min(self._page, max(0, len(found) - 1) // ON_A_PAGE)
        page = found[self._page * ON_A_PAGE :][:ON_A_PAGE]
        rows = [Part(partial(self._row, save.with_names(self.names_today)), save, key=save.path) for save in page]
        self.first_focus = ("load", page[0].path) if page and not (self._search or self._page) else None
        heading: Widget = Heading(_("Saved games"), HEADING, weight=2)
        if self._search or len(found) > ON_A_PAGE:
            search = TextField(self._search, self._look_for, _("Find a game or a player"), key="search", weight=1)
            heading = Row([heading, search], 24)
        body = Column(rows) if rows else Pad(Label(self._why_none(), ITALIC, align=0.5), (0, 40))
        note = _("To add a game from another computer, drop its file on this window.")
        parts = [
            heading,
            Scroll(body, key=("list", self._page, self._search)),
            None if self.cramped else Label(note, ITALIC, align=0.5),
            Flow([*self._page_turners(len(found)), self.close_button()], 16, align=0.5),
        ]
        return Column(parts, 14)

    def tick(self, seconds: float) -> bool:
        if self._jobs and self._jobs[0][0].done():
            job, on_done, failure = self._jobs.pop(0)
            try:
                on_done(job.result())
            except Mistake as mistake:
                self.window.open(Notice(failure, str(mistake)))
        sight = self.find(("list", self._page, self._search))
        shown = [
            one for one in self.widgets if isinstance(one, SavePicture) and sight and one.rect.colliderect(sight.rect)
        ]
        is_drawing = self.pictures.work(one.save for one in shown if one.save)
        return super().tick(seconds) or is_drawing or bool(self._jobs)

    def on_language_changed(self) -> None:
        self.look_at_saves()

    def closed(self) -> None:
        self.pictures.rest()
        if self._jobs and self.saves is not None:
            self._wait_for_the_disk()
            self.on_change()

    def _why_none(self) -> str:
        if self.saves is None:
            return _("Looking through your saved games…")
        return (
            _("No saved game has those words.") if self.saves else _("Games are saved as you play. There is none yet.")
        )

    def _page_turners(self, count: int) -> list[Widget | None]:
        if count <= ON_A_PAGE:
            return []
        first, last = self._page * ON_A_PAGE + 1, min(count, (self._page + 1) * ON_A_PAGE)
        no_newer = _("These are the newest.") if first == 1 else None
        no_older = _("These are the oldest.") if last == count else None
        return [
            Button(_("Newer"), partial(self._turn, -1), disabled=no_newer, key="newer"),
            Label(_("{first}–{last} of {count}").format(first=first, last=last, count=count)),
            Button(_("Older"), partial(self._turn, 1), disabled=no_older, key="older"),
        ]

    def _row(self, save: StoredSave) -> Widget:
        is_over = save.summary is not None and save.summary.finished
        about = [
            Label(save.heading, NAME, shorten=True),
            Label(save.subheading, ITALIC, shorten=True) if save.subheading else None,
            Label(save.players, BODY, shorten=True) if save.players else None,
            Flow([Label(save.outcome, STRONG) if save.outcome else None, Label(save.date, ITALIC)], 18),
            Paragraph(save.problem, SMALL, WARNING) if save.problem else None,
        ]
        play = [
            Button(
                _("Load"),
                partial(self._open, self.resume, save),
                primary=not is_over,
                key=("load", save.path),
                weight=1,
            ),
            Button(_("Review"), partial(self._open, self.review, save), weight=1),
        ]
        keep = [
            Button(_("Rename"), partial(self._ask_for_name, save), weight=1),
            Button(_("Export"), partial(self._export, save), weight=1),
            Button(_("Delete"), partial(self._ask_to_delete, save), weight=1 if save.summary else 0),
        ]
        parts = [SavePicture(save, self.pictures, 216 if self.cramped else 153), Column(about, 2, weight=1)]
        if self.cramped:
            return Plate(Column([Row(parts, 22), Row(play + keep if save.summary else keep[-1:])]), padding=14)
        buttons = Column([Row(play), Row(keep)]) if save.summary else keep[-1]
        # As one child, the picture and the words are the widest, and so give way before the buttons do.
        return Plate(Row([Row(parts, 22, weight=1), buttons], 22), padding=(14, 12))

    def _show(self, listed: tuple[list[StoredSave], dict[Path, str]]) -> None:
        self.saves, self._words = listed
        self.refresh()

    def _found(self) -> list[StoredSave]:
        found = self.saves or []
        for word in self._search.casefold().split():
            found = [save for save in found if word in self._words[save.path] or self._has_player(save, word)]
        return found

    def _has_player(self, save: StoredSave, word: str) -> bool:
        return any(word in seat.name.casefold() for seat in self.names_today(save.seating).seats)

    def _look_for(self, words: str) -> None:
        self._search, self._page = words, 0
        self.refresh()

    def _turn(self, pages: int) -> None:
        self._page += pages
        self.refresh()

    def _off_the_loop(self, work: Callable[[], T], on_done: Callable[[T], object], failure: str) -> None:
        """`failure` is the title under which a mistake is shown."""
        self._jobs.append((_DISK.submit(work), on_done, failure))

    def _wait_for_the_disk(self) -> None:
        """So that a save is not opened or deleted while it is being renamed."""
        for job, _on_done, _failure in self._jobs:
            job.exception()

    def _open(self, opener: Callable[[Path], object], save: StoredSave) -> None:
        self._wait_for_the_disk()
        opener(save.path)

    def _ask_for_name(self, save: StoredSave) -> None:
        def rename(name: str) -> None:
            work = partial(save_sharing.rename, save.path, name)
            self._off_the_loop(work, lambda _none: self._renamed(replace(save, name=name)), _("It cannot be renamed"))

        self.window.open(Renaming(save, rename))

    def _renamed(self, save: StoredSave) -> None:
        self.saves = [save if other.path == save.path else other for other in self.saves or ()]
        self._words[save.path] = _searched(save)
        self.refresh()
        self.on_change()

    def _export(self, save: StoredSave) -> None:
        def tell(file: Path) -> None:
            self.window.open(Exported(file))

        self._off_the_loop(partial(save_sharing.export, save), tell, _("It cannot be exported"))

    def _ask_to_delete(self, save: StoredSave) -> None:
        def message() -> str:
            return _("“{title}” ({progress}) will be gone for good.").format(title=save.title, progress=save.progress)

        delete = partial(self._delete, save)
        self.window.open(Confirmation(lambda: _("Delete this game?"), message, lambda: _("Delete"), delete))

    def _delete(self, save: StoredSave) -> None:
        self._wait_for_the_disk()
        try:
            saved_game_list.delete(save.path)
        except OSError as error:
            self.window.open(Notice(_("It cannot be deleted"), f"{save.path}: {error.strerror}"))
            return
        self.saves = [other for other in self.saves or () if other.path != save.path]
        if save.id and all(other.id != save.id for other in self.saves):
            kept_reviews.forget(save.id)
        self.refresh()
        self.on_change()


def _listed(games: Mapping[str, Game]) -> tuple[list[StoredSave], dict[Path, str]]:
    saves = saved_game_list.stored_saves(games)
    return saves, {save.path: _searched(save) for save in saves}


def _searched(save: StoredSave) -> str:
    """The words by which a save is found."""
    return " ".join([save.heading, save.subheading, save.players, save.progress]).casefold()
