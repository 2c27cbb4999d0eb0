"""The system's input method is on only for a focused field. Elsewhere it would swallow secret keys and show them."""

from collections.abc import Hashable

import pygame
from pygame import Rect

from tabletop.ui.screen import Screen
from tabletop.ui.widgets.text_input import TextInput


class InputMethod:
    def __init__(self) -> None:
        self._field: tuple[Hashable, Rect] | None = None
        self.stop()

    def follow_focus(self, screen: Screen, points_to_a_pixel: float) -> None:
        focused = screen.find(screen.focus)
        field = (focused.identity, focused.caret_line().copy()) if isinstance(focused, TextInput) else None
        if self._field and (field is None or field[0] != self._field[0]):
            self.stop()
        if field and field != self._field:
            pygame.key.set_text_input_rect(Rect([round(length * points_to_a_pixel) for length in field[1]]))
            pygame.key.start_text_input()
            self._field = field

    def stop(self) -> None:
        pygame.key.stop_text_input()
        self._field = None
