"""The dialog in which an author's picture is seen, cut out, sized and added."""

from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from pathlib import Path

from pygame import Surface

from tabletop.core.errors import Mistake
from tabletop.core.i18n import _
from tabletop.robin_hood.editing.address import Address
from tabletop.robin_hood.editing.own_pictures import picture_adding
from tabletop.robin_hood.editing.own_pictures.picture_catalogue import Use
from tabletop.robin_hood.editing.own_pictures.picture_folders import readable
from tabletop.robin_hood.editing.own_pictures.pictures import Cut, Original, Prepared, Purpose, Wish
from tabletop.robin_hood.editing.reading import board_of
from tabletop.robin_hood.rules.loading.picture_files import BadPicture, within
from tabletop.robin_hood.rules.schema.scenery import Place
from tabletop.robin_hood.workshop.page import Bench
from tabletop.robin_hood.workshop.pictures.picture_preview import PicturePreview
from tabletop.robin_hood.workshop.pictures.thumbnail import as_surface
from tabletop.ui.screen import Dialog
from tabletop.ui.theme import CAPITALS, HEADING, ITALIC, SMALL, lit
from tabletop.ui.widgets.choice_cards import SmallButton
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Heading, Label, Progress
from tabletop.ui.widgets.layout import Box, Column, Flow, Pad, Row
from tabletop.ui.widgets.scroll import Scroll
from tabletop.ui.widgets.text_field import TextField
from tabletop.ui.widgets.widget import Widget

_WORKER = ThreadPoolExecutor(1, "new picture")
_PREVIEW_SIDE = 1200


class _PictureDialog(Dialog):
    """A thread prepares the picture anew whenever the wish changes. The last one stays in sight meanwhile."""

    width: float = 1280
    height: float = 760

    def __init__(self, bench: Bench, path: Path, wish: Wish, replaces: str = "") -> None:
        super().__init__()
        self.bench, self.original, self.wish = bench, Original(path), wish
        self.name = picture_adding.name_from(readable(path.stem))
        self.prepared: Prepared | None = None
        self.refusal = ""
        self._replaces = replaces
        self._picture: Surface | None = None
        self._work: Future[tuple[Prepared, Surface, str]] | None = None
        self._begun: tuple[Wish, int] | None = None
        """With the draft's version, since another picture may take up the room that was left."""
        self._share = self._shown_share = 0.0
        self._is_wanted = False
        """The author has confirmed before the picture was ready."""

    def title(self) -> str:
        return _("Add a picture")

    def confirmation(self) -> str:
        return _("Add it")

    def questions(self) -> list[Widget | None]:
        raise NotImplementedError

    def apply(self, prepared: Prepared) -> None:
        """Raises Mistake."""
        raise NotImplementedError

    def content(self) -> Widget:
        if self._is_unreadable():
            words = Column(
                [Label(readable(self.original.path.name), ITALIC, align=0.5), Label(self.refusal, align=0.5)]
            )
            return self.form(_("This picture cannot be used"), words, [self.close_button()])
        preview = Column(
            [PicturePreview(self.prepared, self._picture, weight=1), Box(self._status(), height=28)], 8, weight=1
        )
        asked = Scroll(Pad(Column(self.questions(), 10), 5), weight=1)
        add = Button(self.confirmation(), self._confirm, primary=True, shortcut="return", disabled=self.refusal or None)
        parts = [
            Heading(self.title(), HEADING),
            _Halves([preview, asked], 24, None, weight=1),
            Flow([Button(_("Cancel"), self.close), add], align=0.5),
        ]
        return Column(parts, 14)

    def tick(self, seconds: float) -> bool:
        was_working = self._work is not None
        if self._work and self._work.done():
            self._collect(self._work)
        if not self._work and self._is_outdated():
            self._begun, self._share = (self.wish, self.bench.draft.version), 0
            stock = picture_adding.Stock.of(self.bench.draft, self._replaces)
            self._work = _WORKER.submit(self._prepare, self.wish, stock)
            self.refresh()
        if self._work and self._shown_share != self._share:
            self._shown_share = self._share
            self.refresh()
        if self._is_wanted and not self._work:
            self._confirm()
        return super().tick(seconds) or was_working or self._work is not None

    # The questions

    def ask_for_name(self) -> list[Widget | None]:
        field = TextField(self.name, partial(setattr, self, "name"), longest=picture_adding.LONGEST_NAME, key="name")
        return [Label(_("What is it called?"), CAPITALS), field]

    def ask_for_cut(self) -> list[Widget | None]:
        if not (self.prepared and self.prepared.can_be_cut):
            return []
        chosen = self.prepared.cut if self.wish.cut is None else self.wish.cut
        titles = {Cut.NONE: _("Keep it"), Cut.LITTLE: _("Cut a little"), Cut.USUAL: _("Cut"), Cut.MUCH: _("Cut a lot")}
        buttons = [
            SmallButton(title, partial(self.change, replace(self.wish, cut=cut)), selected=cut == chosen, key=cut)
            for cut, title in titles.items()
        ]
        return [Label(_("Cut away a plain background?"), CAPITALS), Flow(buttons, 6)]

    def ask_for_size(self) -> list[Widget | None]:
        if not (self.prepared and self.prepared.outline):
            return []
        width, height = self.prepared.size
        size = Label(_("{width:.0f} × {height:.0f} mm").format(width=width, height=height))
        steps = [
            SmallButton(_("Smaller"), partial(self._grow, self.prepared, -1), shortcut="-", key="smaller"),
            SmallButton(_("Larger"), partial(self._grow, self.prepared, 1), shortcut="+", key="larger"),
        ]
        note = Label(_("Nobody can walk inside the gold line. An outlaw’s base is 16 mm across."), SMALL)
        return [Label(_("Size"), CAPITALS), Flow([*steps, Pad(size, (8, 4))], 6), note]

    def change(self, wish: Wish) -> None:
        self.wish, self._is_wanted = wish, False
        self.refresh()

    def _grow(self, prepared: Prepared, steps: int) -> None:
        self.change(replace(self.wish, width=prepared.stepped(self.wish.width or prepared.size[0], steps)))

    def _status(self) -> Widget:
        if self._work:
            return Column([Progress(max(0.05, self._shown_share))])
        if self.refusal:
            return Label(self.refusal, SMALL, lit(self.palette.accent, 0.6), 0.5)
        return Label(readable(self.original.path.name), ITALIC, align=0.5, shorten=True)

    # The work

    def _is_unreadable(self) -> bool:
        return bool(self.refusal) and not self.original.has_been_read

    def _is_outdated(self) -> bool:
        return self._begun != (self.wish, self.bench.draft.version)

    def _prepare(self, wish: Wish, stock: picture_adding.Stock) -> tuple[Prepared, Surface, str]:
        """In the thread."""
        prepared = self.original.prepared(wish, partial(setattr, self, "_share"))
        return prepared, as_surface(within(prepared.picture, _PREVIEW_SIDE)), stock.refusal_of(prepared)

    def _collect(self, work: Future[tuple[Prepared, Surface, str]]) -> None:
        self._work = None
        try:
            self.prepared, self._picture, self.refusal = work.result()
        except BadPicture as error:
            self._picture, self.refusal = None, str(error)
        if self._is_unreadable():
            self.width, self.height = Dialog.width, Dialog.height
        self.refresh()

    def _confirm(self) -> None:
        self._is_wanted = self._work is not None or self._is_outdated()
        if self.prepared and not self._is_wanted and not self.refusal:
            try:
                with self.bench.draft.step():
                    self.apply(self.prepared)
            except Mistake as refusal:
                self.window.toast(str(refusal))
            else:
                self.close()


class _Halves(Row):
    """Equally wide whatever they hold, so that nothing moves as the questions change."""

    def measure(self, width: int) -> tuple[int, int]:
        return width, max(child.size(self._half(width))[1] for child in self.children)

    def least_height(self, width: int) -> int:
        return max(child.shortest(self._half(width)) for child in self.children)

    def arrange(self) -> None:
        left, right = self.children
        left.place(self.rect.move_to(width=self._half(self.rect.width)))
        right.place(left.rect.move_to(right=self.rect.right))

    def _half(self, width: int) -> int:
        return max(0, width - self.theme.px(self.gap)) // 2


class DroppedPicture(_PictureDialog):
    """Asks what the picture is for, and makes that."""

    def __init__(
        self,
        bench: Bench,
        path: Path,
        at: Place | None = None,
        passage: Address | None = None,
        purpose: Purpose | None = None,
    ) -> None:
        board = board_of(bench.draft)
        super().__init__(bench, path, Wish(purpose or ("page" if passage else "tile"), board_size=board.area[2:]))
        self.at, self.passage, self.may_reshape = at, passage, not (board.extends or board.west)

    def questions(self) -> list[Widget | None]:
        on_a_page = _("It goes on the open passage.") if self.passage else _("Any passage can then choose it.")
        purposes: dict[Purpose, tuple[str, str]] = {
            "tile": (_("A tile"), _("A person or place on the board, which the story can use.")),
            "prop": (_("A prop"), _("Scenery that stands in the way.")),
            "item": (_("An item"), _("Something that an outlaw can carry.")),
            "page": (_("A page’s picture"), on_a_page),
            "board": (
                _("The whole board"),
                _("It replaces the painting. Draw forests, water, walls and clearings over it: they count, unseen."),
            ),
        }
        buttons = [
            SmallButton(title, partial(self._use_as, purpose), selected=purpose == self.wish.purpose, key=purpose)
            for purpose, (title, _about) in purposes.items()
        ]
        asked = [Label(_("What is it for?"), CAPITALS), Flow(buttons, 6), Label(purposes[self.wish.purpose][1], SMALL)]
        if self.wish.purpose == "board":
            return [*asked, *self._ask_for_shape()]
        return [*asked, *self.ask_for_name(), *self.ask_for_cut(), *self.ask_for_size()]

    def apply(self, prepared: Prepared) -> None:
        if made := picture_adding.put_to_use(self.bench.draft, prepared, self.name, self.at, self.passage):
            self.bench.go_to(made)
        elif prepared.wish.purpose == "page":
            self.window.toast(_("It is among your own pictures, for any passage to choose."))

    def _use_as(self, purpose: Purpose) -> None:
        self.change(Wish(purpose, board_size=self.wish.board_size))

    def _ask_for_shape(self) -> list[Widget | None]:
        if not (self.may_reshape and self.prepared and self.prepared.is_of_another_shape):
            return []
        buttons = [
            SmallButton(
                title,
                partial(self.change, replace(self.wish, grows_board=grows)),
                selected=grows == self.wish.grows_board,
            )
            for grows, title in ((False, _("Crop the picture")), (True, _("Enlarge the board")))
        ]
        size = _("{width:.0f} × {height:.0f} mm").format(width=self.prepared.size[0], height=self.prepared.size[1])
        return [Label(_("It has another shape than the board"), CAPITALS), Flow(buttons, 6), Label(size)]


class ChosenPicture(_PictureDialog):
    """For a gallery, which knows the use and what to do with the name."""

    def __init__(self, bench: Bench, path: Path, use: Use, on_added: Callable[[str, str], object]) -> None:
        purpose: Purpose = "page" if use == "page" else "item" if use == "item" else "prop" if use == "prop" else "tile"
        super().__init__(bench, path, Wish(purpose))
        self.on_added = on_added

    def questions(self) -> list[Widget | None]:
        return [*self.ask_for_name(), *self.ask_for_cut(), *self.ask_for_size()]

    def apply(self, prepared: Prepared) -> None:
        self.on_added(picture_adding.add(self.bench.draft, prepared, self.name), " ".join(self.name.split()))


class ResizedPicture(_PictureDialog):
    """For an illustration that the map has already. Its file stays as it is."""

    def __init__(self, bench: Bench, path: Path, entry: Address) -> None:
        name = str(entry.keys[-1])
        listed = board_of(bench.draft).illustrations.get(name)
        super().__init__(bench, path, Wish("prop", width=listed.width if listed else None, is_as_it_is=True), name)
        self.entry = entry

    def title(self) -> str:
        return _("Change a picture’s size")

    def confirmation(self) -> str:
        return _("Change it")

    def questions(self) -> list[Widget | None]:
        return [*self.ask_for_size(), Label(_("It changes wherever the map shows it."), SMALL)]

    def apply(self, prepared: Prepared) -> None:
        self.bench.draft.set(self.entry / "width", round(prepared.size[0]))
