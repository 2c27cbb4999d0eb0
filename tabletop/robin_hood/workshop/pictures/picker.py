"""A gallery of the pictures that suit a use, to search and choose from."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from tabletop.core.errors import Mistake
from tabletop.core.i18n import _, listed, ngettext, pgettext
from tabletop.robin_hood.editing.own_pictures import picture_catalogue
from tabletop.robin_hood.editing.own_pictures.picture_catalogue import Family, Offered, Use
from tabletop.robin_hood.rules.schema.shipped_pictures import READER
from tabletop.robin_hood.workshop.page import Bench
from tabletop.robin_hood.workshop.pictures.file_browser import FileBrowser
from tabletop.robin_hood.workshop.pictures.gallery import FULL_HEIGHT, SearchField, card, gallery
from tabletop.robin_hood.workshop.pictures.picture_dialog import ChosenPicture, ResizedPicture
from tabletop.robin_hood.workshop.pictures.thumbnail import SmallPicture
from tabletop.ui.screen import Dialog
from tabletop.ui.theme import HEADING, ITALIC
from tabletop.ui.widgets.choice_cards import SmallButton
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Heading, Label
from tabletop.ui.widgets.layout import Column, Flow, Row
from tabletop.ui.widgets.widget import Widget

_MOST_SHOWN = 140


class PicturePicker(Dialog):
    """`on_pick` gets the name to write, or "" for none. With `on_mood`, a portrait's mood is asked for as well.

    Both are called inside one step of the draft, which also holds the adding of a new picture.
    """

    width, height = 1320, FULL_HEIGHT

    def __init__(
        self,
        bench: Bench,
        use: Use,
        current: str,
        on_pick: Callable[[str], object],
        mood: str = "calm",
        on_mood: Callable[[str], object] | None = None,
    ) -> None:
        super().__init__()
        self.bench, self.use, self.on_pick, self.mood, self.on_mood = bench, use, on_pick, mood, on_mood
        self.current = picture_catalogue.picture_named(bench.draft, use, current)
        self.has_one = bool(current)
        self.family: Family = (self.current or picture_catalogue.catalogue(bench.draft, use)[0]).family
        self.words = ""
        self.sitter: Offered | None = None
        """The portrait whose mood is being chosen."""
        self._has_scrolled = False
        self.focus = "search"

    def content(self) -> Widget:
        if self.sitter:
            return self._moods(self.sitter)
        offered = picture_catalogue.catalogue(self.bench.draft, self.use)
        families = list(dict.fromkeys(one.family for one in offered))
        self.family = self.family if self.family in families else families[0]
        found = self._found()
        cards = [self._card(one) for one in found[:_MOST_SHOWN]]
        note = _("No picture has such a name.") if not found else ""
        if (more := len(found) - len(cards)) > 0:
            note = ngettext("Type more to find {n} other.", "Type more to find {n} others.", more).format(n=more)
        search = SearchField(self.words, self._typed, "", 40, self._pick_the_first, key="search", weight=1)
        tabs = [self._tab(family) for family in families] if families[1:] else []
        parts = [
            None if self.cramped else Heading(_("Choose a picture"), HEADING),
            Flow([Row([Label(_("Search")), search], 10, weight=1), *tabs], 8),
            gallery(cards, note, key=("gallery", self.family, self.words)),
            Flow(self._buttons(), align=0.5),
        ]
        return Column(parts, 12)

    def lay_out(self) -> None:
        super().lay_out()
        if not self._has_scrolled and self.current and (chosen := self.find(("picture", self.current.name))):
            self.bring_into_sight(chosen)
        self._has_scrolled = True

    def on_key(self, key: str) -> bool:
        if key == "escape" and self.sitter:
            self._ask_for_mood(None)
            return True
        return super().on_key(key)

    def take_picture(self, path: Path) -> None:
        if self.use == "portrait":
            self.window.toast(_("Only one of these portraits can stand in for an outlaw’s."))
        else:
            self.window.open(ChosenPicture(self.bench, path, self.use, self._added))

    def _found(self) -> list[Offered]:
        offered = picture_catalogue.catalogue(self.bench.draft, self.use)
        if self.words.strip():
            return picture_catalogue.matching(offered, self.words)
        return [one for one in offered if one.family == self.family]

    def _card(self, picture: Offered) -> Widget:
        is_chosen = self.current is not None and picture.name == self.current.name
        shown = picture.in_mood(self.mood) if is_chosen else picture
        tip = _("The outlaw to whom it happens") if picture.name == READER else ""
        tip = tip or (picture.name if picture.name != picture.title else "")
        key = "picture", picture.name
        return card(SmallPicture(shown, 120), picture.title, partial(self._choose, picture), is_chosen, key, tip)

    def _tab(self, family: Family) -> Widget:
        titles = {
            "own": _("Your own"),
            "people": pgettext("in the workshop", "People"),
            "scenes": _("Scenes"),
            "tiles": _("Tiles"),
            "items": pgettext("in the workshop", "Items"),
            "marks": _("Marks"),
            "props": _("Props"),
        }
        is_open = family == self.family and not self.words.strip()
        return SmallButton(titles[family], partial(self._open, family), selected=is_open, key=("family", family))

    def _buttons(self) -> list[Widget | None]:
        spare = picture_catalogue.unused(self.bench.draft) if self.family == "own" else []
        tidy = Button(_("Remove unused"), partial(self._remove, spare), tooltip=listed(one.name for one in spare))
        may_be_empty = self.has_one and self.use not in ("prop", "item")
        return [
            Button(_("Cancel"), self.close),
            Button(_("No picture"), partial(self._pick, "")) if may_be_empty else None,
            tidy if spare else None,
            Button(_("Change its size…"), self._resize) if self._is_resizable() else None,
            Button(_("Add a picture…"), self._add, primary=True) if self.use != "portrait" else None,
        ]

    def _moods(self, sitter: Offered) -> Widget:
        titles = {"calm": _("Calm"), "glad": _("Glad"), "worried": _("Worried"), "cross": pgettext("mood", "Cross")}
        was = self.mood if self.current and self.current.name == sitter.name else ""
        cards = [
            card(
                SmallPicture(sitter.in_mood(mood), 260),
                titles[mood],
                partial(self._pick, sitter.name, mood),
                mood == was,
                mood,
            )
            for mood in sitter.moods
        ]
        parts = [
            Heading(_("In which mood?"), HEADING),
            Label(sitter.title, ITALIC, align=0.5),
            gallery(cards, "", key="moods", most_columns=4),
            Flow([Button(_("Back"), partial(self._ask_for_mood, None))], align=0.5),
        ]
        return Column(parts, 12)

    def _typed(self, words: str) -> None:
        self.words = words
        self.refresh()

    def _open(self, family: Family) -> None:
        self.family, self.words = family, ""
        self.refresh()

    def _pick_the_first(self) -> None:
        if self.words.strip() and (found := self._found()):
            self._choose(found[0])

    def _choose(self, picture: Offered) -> None:
        if self.on_mood and picture.moods[1:]:
            self._ask_for_mood(picture)
        else:
            self._pick(picture.name)

    def _ask_for_mood(self, sitter: Offered | None) -> None:
        self.sitter, self.focus = sitter, "calm" if sitter else "search"
        self.height = 0 if sitter else FULL_HEIGHT
        self.refresh()

    def _pick(self, name: str, mood: str = "calm") -> None:
        self.close()
        try:
            with self.bench.draft.step():
                self.on_pick(name)
                if self.on_mood and mood != self.mood:
                    self.on_mood(mood)
        except Mistake as refusal:
            self.bench.screen.window.toast(str(refusal))

    def _add(self) -> None:
        self.window.open(FileBrowser(self.take_picture))

    def _added(self, name: str, called: str) -> None:
        self.on_pick(name)
        self.close()

    def _is_resizable(self) -> bool:
        is_on_the_board = self.use not in ("item", "page")
        return bool(
            is_on_the_board and self.current and self.current.file and picture_catalogue.is_traced(self.current)
        )

    def _resize(self) -> None:
        if self.current and self.current.file and self.current.entry:
            self.close()
            self.bench.screen.window.open(ResizedPicture(self.bench, self.current.file, self.current.entry))

    def _remove(self, spare: list[Offered]) -> None:
        try:
            with self.bench.draft.step():
                for entry in filter(None, (one.entry for one in spare)):
                    self.bench.draft.remove(entry)
        except Mistake as refusal:
            self.window.toast(str(refusal))
        self.refresh()
