"""What the pointer or the focus is on, as places of the map. Any label that names a hex lights it."""

from tabletop.scythe.rules.content.hexes import Hex
from tabletop.scythe.rules.position import Position
from tabletop.scythe.view.board.trails import Trail, trails_of
from tabletop.scythe.view.log import summary
from tabletop.scythe.view.log.turn_list import TurnEntry
from tabletop.scythe.view.log.wording import hexes_named_in
from tabletop.ui.screen import Screen
from tabletop.ui.widgets.labels import Label, Paragraph
from tabletop.ui.widgets.widget import Widget

Pointed = tuple[list[Hex], list[Trail] | None]
"""The hexes to light, and the arrows of a turn if it is a whole turn that is pointed at."""


def pointed_at(screen: Screen, position: Position) -> Pointed:
    pointer, texts = screen.window.pointer, list[Widget]()
    if pointer is None:
        target = screen.find(screen.focus)
        texts = target.walk() if target and not isinstance(target, TurnEntry) else []
    elif target := next(iter(screen.root.under(pointer)), None):
        texts = _at(target, pointer)
    said = [one.text for one in texts if isinstance(one, Label | Paragraph)]
    if isinstance(target, TurnEntry) and not said:
        return summary.hexes_of(target.turn), trails_of(target.turn.events, position)
    return hexes_named_in("\n".join(said), position.level.map), None


def _at(widget: Widget, pixel: tuple[int, int]) -> list[Widget]:
    """Unlike `under`, this finds labels too."""
    return [widget, *(one for child in widget.children if child.rect.collidepoint(pixel) for one in _at(child, pixel))]
