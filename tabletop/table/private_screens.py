"""Secrets on one screen: a cover that hands the screen to one person."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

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
        self.peeking = self.staying_open = self._has_looked = self._was_lifted = False
        self._deaf_for = DOUBLE_CLICK

    @property
    def is_lifted(self) -> bool:
        return self.peeking or self.staying_open

    def build(self) -> Widget:
        self.has_shown_secrets, self._was_lifted = self._was_lifted, self.is_lifted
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
        self.has_shown_secrets = self._was_lifted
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
