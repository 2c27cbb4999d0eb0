"""Secrets on one screen: a cover that hands the screen to one person, and choices typed under a hand."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Generic, TypeVar

import pygame

from tabletop.core.i18n import _
from tabletop.ui.brush import Pixel
from tabletop.ui.pictures import Source
from tabletop.ui.screen import Dialog
from tabletop.ui.theme import ITALIC, Style
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Label, Picture
from tabletop.ui.widgets.layout import Anchored, Box, Column, Flow, Pad, Wrapper
from tabletop.ui.widgets.panels import Panel, Veil
from tabletop.ui.widgets.scroll import Scroll
from tabletop.ui.widgets.widget import Widget

T = TypeVar("T")

WHO = Style(52, tone="gilt", leading=1.2)
DOUBLE_CLICK = 0.5
"""Seconds in which a new cover ignores its buttons: a second click meant for the last cover must not open this one."""


@dataclass(eq=False, repr=False)
class HoldButton(Button):
    """`on_click` is called when it is pressed, and `on_let_go` when it is released."""

    on_let_go: Callable[[], object]

    def on_press(self, pixel: Pixel, button: int) -> bool:
        if pressed := button == pygame.BUTTON_LEFT:
            self.on_click()
        return pressed

    def on_release(self, pixel: Pixel) -> None:
        self.on_let_go()

    def on_cancel(self) -> None:
        self.on_let_go()

    def on_key(self, key: str) -> bool:
        return False


class CoverScreen(Dialog):
    """Names who may look. `page` is not even built until they ask to see it."""

    may_stay_open = True

    def __init__(
        self,
        name: str,
        page: Callable[[], Widget],
        picture: Source | None,
        on_done: Callable[[], object],
        on_own_key: Callable[[str], bool],
    ) -> None:
        super().__init__()
        self.name, self.page, self.picture, self.on_done, self.on_own_key = name, page, picture, on_done, on_own_key
        self.peeking = self.staying_open = self._has_looked = False
        self._deaf_for = DOUBLE_CLICK

    @property
    def is_lifted(self) -> bool:
        return self.peeking or self.staying_open

    def build(self) -> Widget:
        body = Anchored(Scroll(self.page())) if self.is_lifted else Anchored(self._cover())
        column = Column([Wrapper(body, weight=1), Flow(self.buttons(), 14, 0.5)], 16)
        return Veil(Pad(Panel(column, padding=(48, 30)), 24 if self.cramped else (200, 90)), 0.9)

    def buttons(self) -> list[Widget]:
        toggle = _("Hide") if self.staying_open else _("Show until I hide it")
        # Enter waits for a look, or one press too many would pass a player by.
        self._has_looked |= self.is_lifted
        done = "return" if self._has_looked else ""
        return [
            HoldButton(_("Hold to peek"), self._peek, self._stop_peeking, key="peek", tooltip=_("Or hold Space")),
            *([Box(Button(toggle, self._toggle, primary=not done, key="show"), 250)] if self.may_stay_open else []),
            Button(_("Done"), self._finish, primary=bool(done), shortcut=done, key="done", tooltip=_("Or press Esc")),
        ]

    def tick(self, seconds: float) -> bool:
        self._deaf_for = max(0, self._deaf_for - seconds)
        return super().tick(seconds) or self._deaf_for > 0

    def on_key(self, key: str) -> bool:
        if key == "space":
            self._peek()
        return key == "space" or self.on_own_key(key) or super().on_key(key)

    def on_key_up(self, key: str) -> None:
        if key.endswith("space"):
            self._stop_peeking()

    def on_focus_lost(self) -> None:
        self.staying_open = False
        self._stop_peeking()

    def close(self) -> None:
        super().close()
        self.on_done()

    def _cover(self) -> Widget:
        picture = Picture(self.picture, 300 if self.cramped else 440, 0) if self.picture else None
        who = Label(_("Only {name} may look").format(name=self.name), WHO, align=0.5)
        return Column([picture, who, Label(_("Everyone else, please look away."), ITALIC, align=0.5)], 10)

    def _finish(self) -> None:
        if not self._deaf_for:
            self.close()

    def _peek(self) -> None:
        self.peeking = not self._deaf_for
        self.refresh()

    def _stop_peeking(self) -> None:
        self.peeking = False
        self.refresh()

    def _toggle(self) -> None:
        self.staying_open = not (self.staying_open or self._deaf_for)
        self.refresh()


class WhoLooks(Dialog):
    """Asks which person wants the screen. Each has the number of their seat as a key."""

    def __init__(self, names: Mapping[int, str], look: Callable[[int], object]) -> None:
        super().__init__()
        self.names, self.look = names, look

    def content(self) -> Widget:
        names = [
            Button(name, self.then(partial(self.look, seat)), mark=str(seat + 1), shortcut=str(seat + 1))
            for seat, name in self.names.items()
        ]
        return self.form(_("Who wants to look?"), Column(names, 12), [self.close_button()])


class HiddenEntry(Generic[T]):
    """Each seat has a row of keys, one for each thing it could choose, to press under a hand.

    Keys are given by their places (see `keyboard`), so that a row lies under one hand on every layout.

    A choice waits here, and may be changed, until the table takes it. Until then the table learns only that it is set.
    """

    def __init__(self) -> None:
        self._keys: dict[str, tuple[int, T | None]] = {}
        self._chosen: dict[int, T] = {}

    def ask(self, rows: Mapping[int, Mapping[str, T | None]], chosen: Mapping[int, T]) -> None:
        """For each seat, its keys and what they choose (None where that is used up), and any choice already made."""
        self._keys = {key: (seat, choice) for seat, row in rows.items() for key, choice in row.items()}
        still_open = self._keys.values()
        self._chosen = {seat: choice for seat, choice in chosen.items() if (seat, choice) in still_open}

    def press(self, key: str) -> int | None:
        """The seat whose key it was. A used-up choice leaves that seat with none, so that the slip is noticed."""
        if key not in self._keys:
            return None
        seat, choice = self._keys[key]
        if choice is None:
            self._chosen.pop(seat, None)
        else:
            self._chosen[seat] = choice
        return seat

    @property
    def chosen(self) -> Mapping[int, T]:
        """To be saved, never shown."""
        return self._chosen

    def is_set(self, seat: int) -> bool:
        return seat in self._chosen

    def key_chosen_by(self, seat: int) -> str | None:
        """For that seat's own page behind the cover."""
        chosen = seat, self._chosen.get(seat)
        return next((key for key, meaning in self._keys.items() if meaning == chosen and self.is_set(seat)), None)

    def take(self) -> Sequence[tuple[int, T]]:
        taken, self._keys, self._chosen = sorted(self._chosen.items(), key=lambda one: one[0]), {}, {}
        return taken
