"""Secrets on one screen: a cover that hands the screen to one person."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial

import pygame

from tabletop.core.i18n import _, pgettext
from tabletop.table.devices import OWN_COVER, button_label
from tabletop.ui.brush import Pixel
from tabletop.ui.pictures import Source
from tabletop.ui.screen import Dialog, Screen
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


@dataclass(frozen=True)
class Looker:
    """The person to whom the screen is handed."""

    seat: int
    name: str
    has_controller: bool


class PrivateDialog(Dialog):
    """Open it through `Covers`."""

    is_open = True

    def is_needed(self, has_phone: Callable[[int], bool]) -> bool:
        raise NotImplementedError

    def withdraw(self) -> None:
        """Close it unasked, since it has become outdated."""
        self.window.dismiss(self)

    def closed(self) -> None:
        self.is_open = False


class CoverScreen(PrivateDialog):
    """Names who may look. `page` is not even built until they ask to see it."""

    may_stay_open = True
    purpose = ""
    """What lies under a cover that nobody asked for, marked with `N_`."""

    def __init__(
        self,
        looker: Looker,
        page: Callable[[], Widget],
        picture: Source | None,
        on_done: Callable[[], object],
        on_own_key: Callable[[str], bool] = lambda key: False,
        on_secret_button: Callable[[int, str], bool] = lambda seat, button: False,
    ) -> None:
        """`on_secret_button` is offered every seat's presses, since the others may go on choosing meanwhile."""
        super().__init__()
        self.looker, self.page, self.picture, self.on_done = looker, page, picture, on_done
        self.on_own_key, self.on_secret_button = on_own_key, on_secret_button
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
        toggle = pgettext("cover one’s secrets again", "Hide") if self.staying_open else _("Show until I hide it")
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

    def on_seat_button(self, seat: int, button: str) -> bool:
        if self.on_secret_button(seat, button):
            self.refresh()
        elif seat != self.looker.seat and button != "b":  # which only closes the cover
            self.window.toast(_("That controller is not {name}’s.").format(name=self.looker.name))
        elif button == OWN_COVER and self.may_stay_open:
            (self._finish if self.staying_open else self._toggle)()
        else:
            return False
        return True

    def on_key_up(self, key: str) -> None:
        if key.endswith("space"):
            self._stop_peeking()

    def on_focus_lost(self) -> None:
        self.staying_open = False
        self._stop_peeking()

    def is_needed(self, has_phone: Callable[[int], bool]) -> bool:
        return not has_phone(self.looker.seat)

    def withdraw(self) -> None:
        self.has_shown_secrets = self._was_lifted
        super().withdraw()

    def close(self) -> None:
        self.withdraw()
        self.on_done()

    def _cover(self) -> Widget:
        picture = Picture(self.picture, 300 if self.cramped else 440, 0) if self.picture else None
        who = Label(_("Only {name} may look").format(name=self.looker.name), WHO, align=0.5)
        lines = [*filter(None, [_(self.purpose)]), _("Everyone else, please look away.")]
        if self.looker.has_controller and self.may_stay_open:
            lines.append(
                _("Press {button} to look, and again when you are done.").format(button=button_label(OWN_COVER))
            )
        return Column([picture, who, *(Label(line, ITALIC, align=0.5) for line in lines)], 10)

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


class WhoLooks(PrivateDialog):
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

    def on_seat_button(self, seat: int, button: str) -> bool:
        if used := button == OWN_COVER and seat in self.names:
            self.close()
            self.look(seat)
        return used

    def is_needed(self, has_phone: Callable[[int], bool]) -> bool:
        return not any(map(has_phone, self.names))


class Covers:
    """A table's private dialogs. The game can go on beneath them, since phones answer at any moment."""

    def __init__(self, table: Screen, has_phone: Callable[[int], bool]) -> None:
        self.table, self.has_phone = table, has_phone
        self._opened: list[PrivateDialog] = []

    def open(self, dialog: PrivateDialog) -> None:
        self._opened = [*self._still_open(), dialog]
        self.table.window.open(dialog)

    def ask_who_looks(self, names: Mapping[int, str], look: Callable[[int], object]) -> None:
        """Those who have a phone are left out."""
        if listed := {seat: name for seat, name in names.items() if not self.has_phone(seat)}:
            self.open(WhoLooks(listed, look))
        else:
            self.table.window.toast(_("Everyone’s cards are on their own phone."))

    def refresh(self) -> None:
        """Close those of people who now have a phone, and bring the others up to date."""
        for dialog in self._still_open():
            if dialog.is_needed(self.has_phone):
                dialog.refresh()
            else:
                dialog.withdraw()

    def withdraw(self) -> None:
        """Something is about to be shown that everyone should see."""
        for dialog in self._still_open():
            dialog.withdraw()

    def _still_open(self) -> list[PrivateDialog]:
        return [dialog for dialog in self._opened if dialog.is_open]
