"""For playing without a mouse: each choice of the decision is marked with a key that makes it."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import chain

from pygame import Rect

from tabletop.core.i18n import N_, _
from tabletop.scythe.paint import layout
from tabletop.scythe.view import assets, places, shortcuts
from tabletop.scythe.view.decisions.targets import OnClick, Targets
from tabletop.scythe.view.decisions.unit_dragging import UnitDragging
from tabletop.scythe.view.panels.cargo_rows import COUNT, FEWER
from tabletop.ui import skin
from tabletop.ui.brush import CENTRE, Brush, Pixel
from tabletop.ui.input import keyboard
from tabletop.ui.text import typesetting
from tabletop.ui.theme import Style
from tabletop.ui.widgets.controls import Button, Control
from tabletop.ui.widgets.widget import Widget

_FOR_ROWS = "12345"
"""For the sections of a mat, or the rows of a unit's cargo."""
_FOR_THE_REST = "abcdefghijklmnopqrstuvwxyz6789"
"""Choices beyond these many get no key, and are reached with the arrow keys."""
_WITH_USES_OF_THEIR_OWN = "klmopv"
_SHORTCUTS = {"space": N_("Space"), "escape": N_("Esc")}
_LETTER = Style(18, "SemiBold", leading=1.1)


@dataclass(frozen=True)
class Mark:
    key: str
    subject: object
    """A control's key or the button itself, ("hex", hex) or ("unit", unit)."""
    on_press: OnClick
    place: Callable[[], Pixel | None]
    """None while it is scrolled or panned out of sight."""


@dataclass(eq=False, repr=False)
class KeyMarks(Widget):
    """Lies over the whole table."""

    targets: Targets
    dragging: UnitDragging

    @cached_property
    def marks(self) -> list[Mark]:
        """What is closed keeps its key, so that a mat's keys are the same from turn to turn."""
        controls = [one for one in self.screen.widgets if isinstance(one, Control) and self._is_a_choice(one)]
        controls.sort(key=lambda one: one.key not in self.targets.parts and one.key not in self.targets.closed)
        taken = set(map(shortcuts.key, _WITH_USES_OF_THEIR_OWN))
        digits, letters = iter(_FOR_ROWS), (key for key in _FOR_THE_REST if key not in taken)
        found = [
            Mark(
                one.shortcut or next(digits if _kind(one) in ("section", FEWER) else letters, ""),
                one.key or one,
                one.activate,
                partial(self._corner, one),
            )
            for one in controls
        ]
        return [mark for mark in chain(found, self._on_the_map(letters)) if mark.key]

    def on_shortcut(self, key: str) -> bool:
        mark = next((mark for mark in self.marks if mark.key == key and key not in _SHORTCUTS), None)
        if mark:
            mark.on_press()
        return mark is not None

    def paint(self, brush: Brush) -> None:
        brush.sheet += 1
        font, px = typesetting.font_of(_LETTER, self.theme), self.theme.px
        for mark in self.marks:
            if place := mark.place():
                words = _(_SHORTCUTS[mark.key]) if mark.key in _SHORTCUTS else keyboard.label(mark.key)
                cap = Rect(0, 0, max(font.height, typesetting.width(words, font) + px(6)) + px(4), font.height + px(4))
                cap.center = place
                cap.clamp_ip(self.rect)
                brush.surface.blit(skin.plate(cap.size, self.theme, "#ffffff", "#d8d4c8", assets.DARK), cap)
                brush.write(words, cap.center, _LETTER, assets.DARK, CENTRE)

    def _is_a_choice(self, control: Control) -> bool:
        targets = self.targets
        if targets.draft.unit is not None and (control.key in targets.parts or control.key in targets.closed):
            return False  # the hexes need the letters
        return control in self.targets.buttons or _kind(control) not in (None, "player", COUNT)

    def _on_the_map(self, letters: Iterator[str]) -> Iterator[Mark]:
        targets, board = self.targets, self.dragging.board
        for hex in sorted(targets.hexes, key=lambda hex: layout.centre(hex)[::-1]):
            x, y = layout.centre(hex)
            yield Mark(next(letters, ""), ("hex", hex), targets.hexes[hex], partial(board.pixel_of, (x, y - 80)))
        movers = sorted({keys[0][1] for keys, _choice in places.starting_at(targets.choices, "unit")})
        if not targets.move or targets.draft.unit is not None:
            return
        for unit in (unit for unit in movers if unit != targets.selected):
            place = partial(board.pixel_of, self.dragging.place_of(unit))
            yield Mark(next(letters, ""), ("unit", unit), partial(targets.move.select, unit), place)

    def _corner(self, control: Control) -> Pixel | None:
        if control.disabled or control not in self.screen.root.under(control.rect.center):
            return None
        return control.rect.midtop if isinstance(control, Button) else control.rect.move(self.theme.px(4), 0).topleft


def _kind(control: Control) -> object:
    return control.key[0] if isinstance(control.key, tuple) else None
