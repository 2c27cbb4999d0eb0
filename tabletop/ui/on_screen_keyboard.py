"""Fills in a text field for someone who has only a controller or a touch pad."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from tabletop.core.i18n import _, language
from tabletop.ui.brush import BOTTOM
from tabletop.ui.screen import Dialog, Screen
from tabletop.ui.theme import Style
from tabletop.ui.widgets.controller_badge import badged
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.layout import Column, Flow, Row
from tabletop.ui.widgets.text_area import TextArea
from tabletop.ui.widgets.text_field import TextField
from tabletop.ui.widgets.text_input import Editing, TextInput
from tabletop.ui.widgets.widget import Widget

PAGES = {
    "abc": ("1234567890", "qwertyuiop", "asdfghjkl’", "zxcvbnm-.!"),
    "àéñ": ("àáâãäåæçèé", "êëìíîïñòóô", "õöøœùúûüýÿ", "ßðþ&?,:()+"),
    "ăčł": ("āăąćčďđēėę", "ěğīįıķľłńň", "ņōőřśšşșťț", "ūůűųźżžģļĺ"),
}
_GERMAN = {"abc": ("1234567890ß", "qwertzuiopü", "asdfghjklöä", "yxcvbnm-.!’")}
_KANA = {
    "あ〜ん": ("あいうえおかきくけこ", "さしすせそたちつてと", "なにぬねのはひふへほ", "まみむめもやゆよわん"),
    "ら・が": ("らりるれろがぎぐげご", "ざじずぜぞだぢづでど", "ばびぶべぼぱぴぷぺぽ", "ゃゅょっーをぁぃぇぉ"),
}
_TO_KATAKANA = {code: code + 0x60 for code in range(ord("ぁ"), ord("ゖ") + 1)}
KEY = Style(28)


def _pages() -> dict[str, tuple[str, str, str, str]]:
    return {"de": PAGES | _GERMAN, "ja": _KANA | PAGES}.get(language(), PAGES)


class OnScreenKeyboard(Dialog):
    """The field changes with each key, just as if it were typed in."""

    width = 940
    anchor = BOTTOM
    first_focus = ("key", 1, 4)

    def __init__(self, screen: Screen, field: TextInput) -> None:
        super().__init__()
        self.screen, self.field = screen, field
        self.text, self.page = field.text, 0
        self.is_for_prose = isinstance(field, TextArea)
        self.first_caret = field.selection[1] if self.is_for_prose else len(field.text)
        self.is_shifted = not self._shows_kana and self._wants_a_capital(self.first_caret)

    @property
    def _shows_kana(self) -> bool:
        """Shift then gives katakana, and stays as it is put."""
        return list(_pages())[self.page] in _KANA

    def on_language_changed(self) -> None:
        self.page %= len(_pages())

    def content(self) -> Widget:
        titles = list(_pages())
        rows = [
            Row([self._key(sign, (down, across)) for across, sign in enumerate(signs)], 6)
            for down, signs in enumerate(_pages()[titles[self.page]])
        ]
        commands = [
            Button(_("Shift"), self._shift, selected=self.is_shifted, key="shift", weight=1),
            Button(titles[(self.page + 1) % len(titles)], self._turn_page, key="page", weight=1),
            Button(_("Space"), partial(self._type, " "), key="space", weight=1),
            Button(_("New line"), partial(self._type, "\n"), key="new line", weight=1) if self.is_for_prose else None,
            Button(_("Delete"), self._delete, key="delete", weight=1),
            Button(_("Done"), self.close, primary=True, shortcut="return", key="done", weight=1),
        ]
        legend = [
            badged("leftshoulder", _("Shift")),
            badged("rightshoulder", _("Accents")),
            badged("y", _("Space")),
            badged("x", _("Delete")),
            badged("start", _("Done")),
        ]
        same = self.text, self._change, self.field.placeholder, self.field.longest
        line = (
            _TypedLines(*same, 2, 2, self.first_caret, key="line")
            if self.is_for_prose
            else _TypedLine(*same, key="line")
        )
        return Column(
            [
                line,
                Column([*rows, Row(commands, 6)], 6),
                Flow(legend, 22, 0.5) if self.window.has_controller_in_use else None,
            ],
            14,
        )

    def on_controller_button(self, button: str) -> bool:
        commands: dict[str, Callable[[], None]] = {
            "leftshoulder": self._shift,
            "rightshoulder": self._turn_page,
            "y": partial(self._type, " "),
            "x": self._delete,
        }
        if command := commands.get(button):
            command()
        return command is not None

    def closed(self) -> None:
        if not self.window.is_by_pad:  # the pad goes on from the field
            self.screen.focus_on(None)

    def _key(self, sign: str, place: tuple[int, int]) -> Widget:
        if self.is_shifted and len(sign.upper()) == 1:  # ß has no capital
            sign = "İ" if sign == "ı" else sign.upper().translate(_TO_KATAKANA)  # the plain I is on the first page
        return Button(sign, partial(self._type, sign), style=KEY, key=("key", *place), weight=1)

    def _type(self, sign: str) -> None:
        if len(self.text) < self.field.longest:
            self._line().insert(sign)
        else:
            self.window.toast(_("There is room for only {count} letters.").format(count=self.field.longest))

    def _delete(self) -> None:
        self._line().on_key("backspace")

    def _line(self) -> TextInput:
        line = self.find("line")
        assert isinstance(line, TextInput)
        return line

    def _change(self, text: str) -> None:
        self.text, caret = text, self._line().selection[1]
        self.is_shifted = self.is_shifted if self._shows_kana else self._wants_a_capital(caret)
        if isinstance(current := self.screen.find(self.field.identity), TextInput):  # its screen may have been rebuilt
            self.field = current
        self.field.change_to(text, caret)
        self.refresh()

    def _wants_a_capital(self, caret: int) -> bool:
        """Each word of a name has one, and each sentence of prose."""
        before = self.text[:caret]
        if self.is_for_prose:
            return not before or before.endswith(("\n", ". ", "! ", "? "))
        return before[-1:] in ("", " ", "-")

    def _shift(self) -> None:
        self.is_shifted = not self.is_shifted
        self.refresh()

    def _turn_page(self) -> None:
        self.page = (self.page + 1) % len(_pages())
        self.refresh()


class _TypedLine(TextField):
    """Shows its caret at the end while the focus is on the keys. A mouse and a real keyboard can still edit it."""

    is_for_pointing = True

    @property
    def shows_caret(self) -> bool:
        return True

    def compose(self) -> list[Widget]:
        if not self.focused:
            self.put_caret_at_end()
        return []


@dataclass(eq=False, repr=False)
class _TypedLines(TextArea):
    """Keeps its caret, which starts where the field has it, while the focus is on the keys."""

    first_caret: int = 0

    is_for_pointing = True

    @property
    def shows_caret(self) -> bool:
        return True

    def compose(self) -> list[Widget]:
        self.remembered(lambda: Editing(self.text, self.first_caret, self.first_caret))
        return []

    def arrange(self) -> None:
        super().arrange()
        self.scroll_to_caret()
