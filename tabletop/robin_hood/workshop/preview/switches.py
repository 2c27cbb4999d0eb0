"""The preview's switches, and its notes over the map: the painter's progress and the test figure's key."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import NamedTuple

import pygame
from pygame import Rect

from tabletop.core.i18n import _, ngettext, pgettext
from tabletop.robin_hood.workshop.preview.walker import TINTS
from tabletop.ui.brush import Anchor, Brush
from tabletop.ui.theme import ITALIC, SMALL, Colour
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Drawing, Label, Progress
from tabletop.ui.widgets.layout import Anchored, Box, Flow, Pad, Row, Stack
from tabletop.ui.widgets.panels import Panel
from tabletop.ui.widgets.widget import Widget

Switch = Callable[[bool], object]


class Figure(NamedTuple):
    runs: bool
    moves_known: int
    has_no_room: bool
    has_failed: bool


class State(NamedTuple):
    wants_painted: bool
    share_painted: float | None
    """None unless the painter is at work."""
    cannot_be_painted: bool
    shows_shapes: bool
    figure: Figure | None


def row(state: State, painted: Switch, shapes: Switch) -> Widget:
    plain_tip = _("Flat shapes, which show every change at once.")
    painted_tip = _("The board as the players will see it. After a change it is plain until it has been painted again.")
    shapes_tip = _("Pink blocks a figure, gold is sunlit, and blue is where a figure can touch a tile.")
    return Flow(
        [
            _switch(
                "plain",
                pgettext("view of the map", "Plain"),
                not state.wants_painted,
                lambda: painted(False),
                plain_tip,
            ),
            _switch("painted", _("Painted"), state.wants_painted, lambda: painted(True), painted_tip),
            _switch("shapes", _("What blocks"), state.shows_shapes, lambda: shapes(not state.shows_shapes), shapes_tip),
        ],
        6,
    )


def notes(state: State, running: Switch, remove: Callable[[], object]) -> Widget:
    """They come and go, so they lie over the map: in a row of their own they would make it jump."""
    figure = Flow(list(_figure(state.figure, running, remove)), 10, 0.5) if state.figure else None
    placed = (_note(_painter(state), (1, 0), "painter"), _note(figure, (0.5, 1), "figure"))
    return Pad(Stack(placed), 12)


def _note(words: Widget | None, anchor: Anchor, name: str) -> Widget | None:
    return Anchored(Panel(words, curls=False, padding=(16, 8)), anchor, key=("preview", name)) if words else None


def _switch(name: str, text: str, is_on: bool, on_click: Callable[[], object], tip: str) -> Widget:
    return Button(text, on_click, selected=is_on, style=SMALL, tooltip=tip, key=("preview", name))


def _painter(state: State) -> Widget | None:
    if state.share_painted is not None:
        return Row([Label(_("Painting…"), ITALIC), Box(Progress(state.share_painted), 110, growth=0)], 8)
    if state.cannot_be_painted and state.wants_painted:
        return Row([Label(_("This map could not be painted."), ITALIC)])
    return None


def _figure(figure: Figure, running: Switch, remove: Callable[[], object]) -> Iterator[Widget]:
    run_tip = _("He lays his long figure too.")
    walk_tip = _("He lays only his two short figures, and saves his strength.")
    yield _switch("run", _("Run"), figure.runs, lambda: running(True), run_tip)
    yield _switch("walk", _("Walk"), not figure.runs, lambda: running(False), walk_tip)
    yield _switch("remove", _("Take him off"), False, remove, _("Takes the test figure off the map."))
    if figure.has_no_room:
        yield Row([Label(_("There is no room to stand here."), ITALIC)])
    elif figure.has_failed:
        yield Row([Label(_("He cannot move until the map’s problems are put right."), ITALIC)])
    else:
        yield from (_key(moves, tint, moves <= figure.moves_known) for moves, tint in enumerate(TINTS, 1))


def _key(moves: int, tint: Colour, is_known: bool) -> Widget:
    words = ngettext("{count} move", "{count} moves", moves).format(count=moves)
    tip = _("On foot, with the tiles as they lie at the start. Ropes, tree bridges and riders are not counted.")
    return Row([Drawing(partial(_swatch, tint, is_known), 20, 20, 1), Label(words, SMALL)], 6, tooltip=tip)


def _swatch(tint: Colour, is_known: bool, brush: Brush, rect: Rect) -> None:
    """It is hollow until its ground has been worked out."""
    pygame.draw.rect(brush.surface, tint, rect, 0 if is_known else max(1, brush.theme.px(2)), brush.theme.px(4))
