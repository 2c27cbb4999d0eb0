"""The window and its loop: a screen, dialogs over it, and repainting of only what has changed."""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

import pygame
from pygame import Rect, Surface

from tabletop.core import i18n
from tabletop.core.errors import Mistake
from tabletop.core.i18n import Words, said
from tabletop.ui import garbage, pictures
from tabletop.ui.audio.sounds import speaker
from tabletop.ui.brush import Brush, Pixel, Written
from tabletop.ui.clock import Clock
from tabletop.ui.compositing import paint_layers
from tabletop.ui.damage import Damage
from tabletop.ui.desktop.display_sleep import DisplaySleep
from tabletop.ui.desktop.native_window import NativeWindow
from tabletop.ui.frame_budget import FRAME, FrameBudget
from tabletop.ui.input import controller_devices, keyboard
from tabletop.ui.input.controller_router import ControllerRouter
from tabletop.ui.input.event_router import EventRouter
from tabletop.ui.input.input_method import InputMethod
from tabletop.ui.on_screen_keyboard import OnScreenKeyboard
from tabletop.ui.overlays import Overlays
from tabletop.ui.pictures import Size
from tabletop.ui.screen import Dialog, Screen
from tabletop.ui.toasts_and_tooltips import ControllerLegend, Toast
from tabletop.ui.widgets.text_input import TextInput

DOZE = 1.0
"""Seconds. After this long with nothing to do, screens tick only after their `longest_doze`, or on an event."""
IDLE_SLEEP, DOZING_SLEEP = 0.02, 0.03
LONGEST_FRAME = 0.1
BAND = 150_000
"""Repainting that may wait is done in pieces of this many pixels."""
LONGEST_LOAN = 0.001
"""Seconds that the drawing loop waits for a busy thread to give Python back. It may lend it many times a frame."""
ICON = "icon.png"
CONTROLLERS_START_BY = 1.0
"""Seconds. Controllers are looked for, and sound starts, in the first idle frame, or after this long."""


class Window:
    """`size` is in points; without one, the window opens where the player left it.

    `density` simulates that many pixels to a point, since no headless driver is high-DPI.
    """

    def __init__(self, title: Words, size: Size | None = None, clock: Clock | None = None, density: int = 1) -> None:
        pictures.start_reading(ICON)
        sys.setswitchinterval(LONGEST_LOAN)
        self._desktop = NativeWindow(said(title), size, density)
        self.native = self._desktop.window
        self._display_sleep = DisplaySleep()
        self._title = title
        keyboard.layout.cache_clear()
        self._input_method = InputMethod()
        self.clock = clock or Clock()
        self._budget = FrameBudget(lambda: self.clock.now())
        self.input = EventRouter(self)
        self.overlays = Overlays(self)
        self.controllers = ControllerRouter(self, lambda: self.overlays.show_toast(ControllerLegend()))
        self.screens: list[Screen] = []
        self.controller_seats: dict[int, int] = {}
        """The seat that a controller belongs to, by the controller's id."""
        self.running = True
        self.moving = False
        """Whether time alone will change something."""
        self.idle = False
        """Whether the last frame had nothing to repaint."""
        self.chore: Callable[[], bool] | None = None
        """Background work, called each frame. It returns whether it has more to do."""
        self.on_close: Callable[[], None] = self.quit
        self.on_drop: Callable[[Path], None] | None = None
        """Called for a file that is dropped on the window."""
        self.list_keys: Callable[[], None] | None = None
        """Called for the key that lists the keys."""
        self.reduced_motion = False
        """Whether things jump to their places instead of gliding."""
        self._tries: list[Callable[[], bool]] = []
        self._text_size = 1.0
        self._had_controller_in_use = False
        self._damage = Damage()
        self._is_catching_up = self._is_first_frame = False
        self._opened_at = self._last_activity = self._last_tick = self.clock.now()
        self._resized()
        self.native.set_icon(pictures.load(ICON))

    # Screens

    @property
    def top(self) -> Screen:
        return self.screens[-1]

    def show(self, screen: Screen) -> None:
        """Replace the screen and any dialogs over it."""
        while self.screens:
            self.dismiss(self.top)
        self.overlays.toast = None
        self._is_first_frame = True
        self.damage(self.rect)
        self._add(screen)

    def open(self, dialog: Dialog) -> None:
        dialog.palette = self.top.palette
        self.input.leave(self.top)
        self._add(dialog)

    def dismiss(self, screen: Screen) -> None:
        if screen in self.screens:
            self.screens.remove(screen)
            screen.damage_all()
            for layer in self._layers():
                layer.refresh()
            screen.closed()

    def toast(self, message: str) -> None:
        """Show a message for a few seconds, without taking any input."""
        self.overlays.show_toast(Toast(message))

    def keep_trying(self, attempt: Callable[[], bool]) -> None:
        """Call it each frame, whatever screen is shown, until it returns True."""
        self._tries.append(attempt)

    def open_keyboard(self, field: TextInput) -> None:
        if not isinstance(self.top, OnScreenKeyboard):
            self.open(OnScreenKeyboard(self.top, field))

    def keep_display_awake(self) -> None:
        """For the next few minutes."""
        self._display_sleep.put_off(self.clock.now())

    def quit(self) -> None:
        self.running = False

    # Size

    @property
    def rect(self) -> Rect:
        return Rect((0, 0), self._desktop.size)

    @property
    def unit(self) -> float:
        """Pixels to a layout unit: 1 in a 1920×1080 window."""
        width, height = self._desktop.size
        return min(width / 1920, height / 1080)

    @property
    def text_size(self) -> float:
        return self._text_size

    @text_size.setter
    def text_size(self, size: float) -> None:
        self._text_size = size
        self._refresh_all()

    @property
    def full_screen(self) -> bool:
        return self._desktop.full_screen

    @full_screen.setter
    def full_screen(self, wanted: bool) -> None:
        if wanted != self.full_screen:
            self._desktop.full_screen = wanted
            self._resized()

    @property
    def pointer(self) -> Pixel | None:
        """Where the mouse or the virtual pointer is. None outside the window, or once keys or a pad take over."""
        return self.input.pointer

    @property
    def is_by_pad(self) -> bool:
        """Whether a controller's pad has the focus, and no pointer is about."""
        return self.input.is_by_pad

    @property
    def has_controller_in_use(self) -> bool:
        """Whether one has been used, and the mouse has not moved since. A change rebuilds every screen."""
        return self.input.is_virtual and any(one.is_used for one in self.controllers.devices.plugged_in.values())

    def to_pixels(self, point: tuple[float, float]) -> Pixel:
        """SDL reports the pointer in points, and everything else here is in pixels."""
        return self._desktop.to_pixels(point)

    # The loop

    def run(self) -> None:
        while self.running:
            self.step()

    def step(self) -> None:
        """One frame, and the sleep after it. Polling and sleeping costs less than waiting for an event does."""
        began = self.clock.now()
        self.frame()
        if not self.controllers.devices.is_started and (self.idle or began - self._opened_at > CONTROLLERS_START_BY):
            self.controllers.devices.start()
            speaker.start()
        rest = DOZING_SLEEP if self._last_tick - self._last_activity > DOZE else IDLE_SLEEP
        self.clock.sleep(rest if self.idle else max(0.001, FRAME - (self.clock.now() - began)))

    def frame(self) -> None:
        """Take input, let time pass and repaint what has changed."""
        self._budget.begin_frame()
        # SDL makes a pinch of the fingers' moves only if they are not blocked.
        events = self.controllers.devices.sift(one for one in pygame.event.get() if one.type != pygame.FINGERMOTION)
        if self._desktop.keeper:
            self._desktop.keeper.follow(events, self.clock.now())
        if self._desktop.has_new_size:
            self._resized()
        if not events and self._can_doze():
            return
        for event, following in zip(events, [*events[1:], None], strict=False):
            # A mouse can report a thousand moves a second, and only the last of a run matters.
            if not (event.type == pygame.MOUSEMOTION and following and following.type == event.type):
                with self._telling_of_mistakes():
                    self._handle(event)
        with self._telling_of_mistakes():
            self._tick()
        self._catch_up(self._budget.for_rebuilding(self._damage.urgent_pixels, bool(self._damage.waiting)))
        self._input_method.follow_focus(self.top, self._desktop.points_to_a_pixel)
        self.overlays.place_arrow(self.input.arrow_tip(self.top))
        tip = self.input.tip(self.top) if events or self._damage else self.overlays.tip
        self.overlays.follow_tip(tip, self._last_tick)
        self.idle = not self._damage
        if events or self.moving or self.input.held.repeating or not self.idle:
            self._last_activity = self._last_tick
        if self._damage:
            self._paint_damage(self._budget.for_painting())
        self._budget.end_frame(is_painted=not self._damage)
        if self.has_time:
            garbage.collect_young()

    @property
    def has_time(self) -> bool:
        """Whether this frame has been quick so far, and can take on a few milliseconds of work that could wait."""
        return self._budget.has_time

    @property
    def is_quiet(self) -> bool:
        """Whether neither the last frame nor this one, so far, has had anything to do."""
        return self.idle and self.has_time and not self._damage and not any(screen.stale for screen in self.screens)

    def damage(self, rect: Rect, may_wait: bool = False) -> None:
        """Have these pixels repainted. If they `may_wait`, a slow machine spreads that over a few frames."""
        self._damage.add(rect.clip(self.rect), may_wait or self._is_catching_up)

    def paint(self, surface: Surface, record: list[Written] | None = None) -> None:
        """Paint everything within the surface's clip."""
        brush = Brush(surface, record, afresh=True)
        paint_layers(brush, [surface.get_clip()], self.screens, self.overlays, self._is_first_frame)

    def close(self) -> None:
        while self.screens:
            self.dismiss(self.top)
        speaker.close()
        self.controllers.devices.close()
        self._desktop.close()

    def _can_doze(self) -> bool:
        """With nothing going on, most polls need not wake the screens: waking costs more than the poll itself."""
        longest = min((screen.longest_doze for screen in self.screens), default=DOZE)
        dozing = self._last_tick - self._last_activity > DOZE and self.clock.now() - self._last_tick < longest
        is_needed = self._damage or self.overlays.toast or self.controllers.is_held
        return dozing and not (is_needed or any(screen.stale for screen in self.screens))

    @contextmanager
    def _telling_of_mistakes(self) -> Iterator[None]:
        try:
            yield
        except Mistake as mistake:
            if not self.screens[0].tells_of_mistakes:
                raise
            self.toast(str(mistake))
            self._refresh_all()

    def _handle(self, event: pygame.Event) -> None:
        if event.type == pygame.QUIT:
            self.on_close()
        elif event.type == pygame.DROPFILE and self.on_drop:
            self.on_drop(Path(event.file))
        elif event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED):
            self.damage(self.rect)
        elif event.type == pygame.KEYMAPCHANGED:
            keyboard.layout.cache_clear()
            self._refresh_parts()
        elif event.type == pygame.WINDOWFOCUSGAINED:
            # On Windows, SDL can turn the input method off only while the window has the keyboard.
            self._input_method.stop()
            self.screens[0].on_focus_gained()
        else:
            self._lay_out()
            if event.type in (pygame.MOUSEBUTTONDOWN, pygame.KEYDOWN, controller_devices.BUTTON_DOWN):
                self._catch_up(self._budget.unlimited())  # so that no outdated control is pressed
            if event.type == controller_devices.BUTTON_DOWN or hasattr(event, "pixel"):
                self.keep_display_awake()
            if event.type in controller_devices.EVENTS:
                self.controllers.handle(event)
            else:
                self.input.handle(event, self.top)

    def _tick(self) -> None:
        now = self.clock.now()
        seconds = min(LONGEST_FRAME, now - self._last_tick)
        self._last_tick = now
        self._lay_out()
        self.input.tick(self.top)
        self._lay_out()
        if is_steered := self.controllers.tick(seconds):
            self.keep_display_awake()
        if self._had_controller_in_use != self.has_controller_in_use:  # screens may name its buttons in place of keys
            self._had_controller_in_use = self.has_controller_in_use
            self._refresh_parts()
        self._lay_out()
        for attempt in self._tries.copy():
            if attempt():
                self._tries.remove(attempt)
        self._lay_out()
        moving = [screen.tick(seconds) for screen in self.screens.copy() if screen in self.screens]
        self.moving = bool(self.chore and self.chore()) or any(moving) or is_steered or bool(self.input.wheel.held_back)
        self.overlays.tick(seconds)
        self._display_sleep.tick(now)
        self._lay_out()

    def _lay_out(self) -> None:
        while stale := [layer for layer in self._layers() if layer.stale]:
            for layer in stale:
                layer.lay_out()
            self._budget.has_rebuilt = True
            self.input.point(self.top, moved=False)

    def _catch_up(self, allowance: Iterator[None]) -> None:
        self._is_catching_up = True
        try:
            for _piece in allowance:
                if not self.screens[0].catch_up():
                    break
                self._lay_out()
        finally:
            self._is_catching_up = False

    def _paint_damage(self, allowance: Iterator[None]) -> None:
        areas = self._damage.take(allowance, BAND)
        paint_layers(Brush(self.surface), areas, self.screens, self.overlays, self._is_first_frame)
        self.moving |= bool(self._damage)
        self._is_first_frame = False
        self.native.flip()

    @property
    def surface(self) -> Surface:
        return self._desktop.surface

    def _resized(self) -> None:
        self._desktop.measure()
        pictures.fit_caches_to(self.unit)
        self._refresh_all()

    def _refresh_all(self) -> None:
        self.damage(self.rect)
        for layer in self._layers():
            layer.refresh()

    def change_language(self, code: str) -> None:
        if code != i18n.language():
            i18n.set_language(code)
            self.native.title = said(self._title)
            self.overlays.clear_notes()
            for screen in self.screens:
                self._reword(screen)
            self.damage(self.rect)  # a widget that words its own picture has the same look as before

    def _reword(self, screen: Screen) -> None:
        if screen.worded_in != i18n.language():
            screen.worded_in = i18n.language()
            screen.on_language_changed()
            screen.refresh_parts()

    def _refresh_parts(self) -> None:
        for screen in self.screens:
            screen.refresh_parts()

    def _layers(self) -> list[Screen]:
        return [*self.screens, *self.overlays.notes]

    def _add(self, screen: Screen) -> None:
        screen.window = self
        screen.refresh()
        self.screens.append(screen)
        self._reword(screen)
