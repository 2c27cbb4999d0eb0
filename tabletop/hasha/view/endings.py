"""The end of a round, which shows what was hidden, and the end of the game."""

from collections.abc import Sequence

from tabletop.core.words import _
from tabletop.hasha.rules.events import RoundEnded
from tabletop.hasha.rules.sight import Sight
from tabletop.hasha.view import look, side
from tabletop.ui import chrome
from tabletop.ui.brush import TOP
from tabletop.ui.labels import Label, Picture
from tabletop.ui.layout import Anchored, Box, Column, Flow, Pad, Row, Spacer, Wrapper
from tabletop.ui.panels import Panel, Veil
from tabletop.ui.pictures import Source
from tabletop.ui.scroll import Scroll
from tabletop.ui.table import Seat
from tabletop.ui.theme import SMALL, TITLE
from tabletop.ui.widget import Widget


def round_end(view: Sight, seats: Sequence[Seat], end: RoundEnded, buttons: Sequence[Widget]) -> Widget:
    if end.winner is None:
        title = _("The armies are level, so the round is played again")
    elif end.winner == view.hegemon:
        title = _("Both capitals stand: {name} wins the round").format(name=seats[end.winner].name)
    else:
        title = _("{name} wins the round for {side}").format(
            name=seats[end.winner].name, side=look.SIDE_NAMES[view.states.index(end.winner)]
        )
    shown = [
        _shown(look.card(card), _("Taken from {side}").format(side=name))
        for card, name in zip(end.held or (), look.SIDE_NAMES, strict=False)
    ]
    if end.replaced is not None and end.replaced_card:
        shown.append(
            _shown(look.card(end.replaced_card), _("{side} had set").format(side=look.SIDE_NAMES[end.replaced]))
        )
    if end.castle:
        shown.append(_shown(look.sprite(f"castle-{end.castle}"), _("The prize")))
    return _notice(title, Flow(shown, 28, 0.5), buttons)


def game_end(view: Sight, seats: Sequence[Seat], buttons: Sequence[Widget]) -> Widget:
    title = _("{name} wins the game").format(name=", ".join(seats[winner].name for winner in view.winners))
    return _notice(title, Box(side.castles(view, seats), 460), buttons)


def _shown(picture: Source, words: str) -> Widget:
    return Column([Picture(picture, 210, 0), Label(words, SMALL, align=0.5)], 4)


def _notice(title: str, body: Widget, buttons: Sequence[Widget]) -> Widget:
    content = Column([Label(title, TITLE, align=0.5), Scroll(Anchored(body, TOP)), Flow(buttons, align=0.5)], 16)
    panel = Wrapper(Pad(Anchored(Panel(content, paper=True, padding=(48, 28)), (0.5, 0.94)), 24), weight=1)
    return Veil(Row([panel, Box(Spacer(), chrome.SIDE, growth=0)], 0, None), 0.15)
