"""Choosing a PNG or JPEG from the computer's folders, for those who cannot drop one on the window."""

import math
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from pathlib import Path
from typing import ClassVar

import pygame
from pygame import Rect

from tabletop.core.i18n import Words, _, pgettext, said
from tabletop.robin_hood.editing.own_pictures import picture_folders
from tabletop.robin_hood.editing.own_pictures.picture_catalogue import Offered
from tabletop.robin_hood.editing.own_pictures.picture_folders import Found
from tabletop.robin_hood.workshop.pictures.gallery import FULL_HEIGHT, SearchField, card, gallery
from tabletop.robin_hood.workshop.pictures.thumbnail import SmallPicture
from tabletop.ui.brush import Brush
from tabletop.ui.screen import Dialog
from tabletop.ui.theme import HEADING, SMALL, lit
from tabletop.ui.widgets.choice_cards import SmallButton
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Drawing, Heading, Label
from tabletop.ui.widgets.layout import Column, Flow, Row
from tabletop.ui.widgets.widget import Widget

_LISTER = ThreadPoolExecutor(2, "folders")
"""A network's folder may be slow to answer."""
_ON_A_PAGE = 60


class FileBrowser(Dialog):
    width, height = 1320, FULL_HEIGHT
    guards_double_clicks = True
    last_folder: ClassVar[Path | None] = None

    def __init__(self, on_choose: Callable[[Path], object]) -> None:
        super().__init__()
        self.on_choose, self.places = on_choose, picture_folders.places()
        self.found: list[Found] = []
        self.note: Words = ""
        self._listing: Future[list[Found]] | None = None
        last = FileBrowser.last_folder
        self._go(last if last and last.is_dir() else next(iter(self.places)))

    def content(self) -> Widget:
        found = self._matching()
        pages = math.ceil(len(found) / _ON_A_PAGE)
        cards = [self._card(one) for one in found[self.page * _ON_A_PAGE :][:_ON_A_PAGE]]
        at_the_top = _("This is the outermost folder.") if self.folder.parent == self.folder else None
        up = SmallButton(
            pgettext("to the outer folder", "Up"),
            partial(self._go, self.folder.parent),
            disabled=at_the_top,
            shortcut="backspace",
            key="up",
        )
        places = [
            SmallButton(title, partial(self._go, place), selected=place == self.folder)
            for place, title in picture_folders.titled(self.places)
        ]
        search = SearchField(
            self.words, self._typed, _("Search, or paste a path"), 1000, self._entered, key="search", weight=1
        )
        empty = "" if found or self._listing else _("There is no PNG or JPEG picture here.")
        parts = [
            None if self.cramped else Heading(_("Add a picture"), HEADING),
            Flow(places, 8),
            Row([up, Label(picture_folders.readable(str(self.folder)), SMALL, shorten=True, weight=1), search], 12),
            gallery(cards, said(self.note) or empty, key=("files", self.folder, self.words, self.page)),
            Flow([Button(_("Cancel"), self.close), *self._page_turns(pages)], align=0.5),
        ]
        return Column(parts, 12)

    def tick(self, seconds: float) -> bool:
        if self._listing and self._listing.done():
            listing, self._listing = self._listing, None
            try:
                self.found, self.note = listing.result(), ""
            except OSError as error:
                cause = error.strerror
                self.note = lambda: _("This folder cannot be opened: {cause}.").format(cause=cause)
            self.refresh()
            return True
        return super().tick(seconds) or self._listing is not None

    def _matching(self) -> list[Found]:
        return [one for one in self.found if self.words.strip().casefold() in one.path.name.casefold()]

    def _card(self, found: Found) -> Widget:
        small = SmallPicture(Offered(found.path.name, "own", found.path, changed_at=found.changed_at), 120)
        picture = Drawing(_draw_folder, 160, 120) if found.is_folder else small
        name = picture_folders.readable(found.path.name)
        return card(
            picture, name, partial(self._go if found.is_folder else self.take_picture, found.path), False, found.path
        )

    def _page_turns(self, pages: int) -> list[Widget]:
        if pages < 2:
            return []
        return [
            Button(_("Previous"), partial(self._turn_to, (self.page - 1) % pages), key="previous"),
            Label(_("Page {page} of {pages}").format(page=self.page + 1, pages=pages)),
            Button(_("Next"), partial(self._turn_to, (self.page + 1) % pages), key="next"),
        ]

    def _turn_to(self, page: int) -> None:
        self.page = page
        self.refresh()

    def _go(self, folder: Path) -> None:
        self.folder, self.words, self.page = folder, "", 0
        self.found, self.note = [], lambda: _("Looking…")
        self._listing = _LISTER.submit(picture_folders.listing, folder)
        self.refresh()

    def _typed(self, words: str) -> None:
        self.words = words
        self._turn_to(0)

    def _entered(self) -> None:
        first = self._matching()[:1] if self.words.strip() else []
        if found := picture_folders.at_path(self.words) or next(iter(first), None):
            (self._go if found.is_folder else self.take_picture)(found.path)

    def take_picture(self, file: Path) -> None:
        FileBrowser.last_folder = file.parent
        self.close()
        self.on_choose(file)


def _draw_folder(brush: Brush, rect: Rect) -> None:
    metal, corner = brush.theme.palette.metal, brush.theme.px(6)
    body = Rect(0, 0, rect.height * 0.85, rect.height * 0.58).move_to(center=rect.center).move(0, corner)
    tab = Rect(body.left, body.top - 2 * corner, body.width * 0.42, 4 * corner)
    for part in (tab, body.move(0, -corner)):
        pygame.draw.rect(brush.surface, lit(metal, -0.3), part, 0, corner)
    pygame.draw.rect(brush.surface, lit(metal, 0.15), body, 0, corner)
