"""Which keys are down, and which of them repeats.

pygame's own repeats look just like new presses, and come from a timer that can fire after the key is up. So they
stay off, and the few keys that should repeat are repeated here.
"""

import pygame

from tabletop.ui.input.keyboard import KeyPress, key_of

FIRST_REPEAT, NEXT_REPEAT = 0.35, 0.03
# Leaning on Enter must not answer question after question, nor leaning on a secret key add card after card.
_REPEATING = {"left", "right", "up", "down", "tab", "backspace", "delete", "page up", "page down", "+", "-"}


class HeldKeys:
    def __init__(self) -> None:
        self.repeating: KeyPress | None = None
        self._down: dict[tuple[int, int], KeyPress | None] = {}
        """Each key that is down, and what it would repeat."""
        self._next_repeat = 0.0

    def press(self, event: pygame.Event, now: float) -> KeyPress | None:
        """Note a key going down and return it, or None if it is down already and is not one that repeats."""
        if (key_id := _key_id(event)) in self._down:
            return self._down[key_id]
        key = key_of(event)
        # A repeat has no place, so it is never taken for a secret choice.
        self.repeating = self._down[key_id] = KeyPress(key) if key.removeprefix("shift+") in _REPEATING else None
        self._next_repeat = now + FIRST_REPEAT
        return key

    def release(self, event: pygame.Event) -> None:
        if self._down.pop(_key_id(event), None) is self.repeating:
            self.repeating = None

    def release_all(self) -> None:
        self._down, self.repeating = {}, None

    def repeat(self, now: float) -> KeyPress | None:
        """The held key, if it is time to repeat it."""
        if self.repeating is None or now < self._next_repeat:
            return None
        self._next_repeat = now + NEXT_REPEAT
        return self.repeating


def _key_id(event: pygame.Event) -> tuple[int, int]:
    """Identifies a key by its scancode where there is one, since the layout can change while a key is down."""
    scancode = getattr(event, "scancode", 0)
    return scancode, 0 if scancode else event.key
