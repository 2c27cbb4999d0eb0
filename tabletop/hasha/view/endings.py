"""The end of a round, which shows what was hidden, and the end of the game."""

from collections.abc import Sequence

from tabletop.core.i18n import _, listed
from tabletop.hasha.rules.events import RoundEnded
from tabletop.hasha.rules.names import side_name
from tabletop.hasha.rules.player_view import CAPITAL, SIDES, PlayerView, Stage
from tabletop.hasha.view import assets, side_column
from tabletop.hasha.view.director import Director
from tabletop.table import standard_parts
from tabletop.table.ending_buttons import ending_buttons
from tabletop.table.table_interface import Host, ShownSeat
from tabletop.ui.brush import TOP
from tabletop.ui.pictures import Source
from tabletop.ui.theme import ITALIC, SMALL, TITLE
from tabletop.ui.widgets.labels import Label, Picture
from tabletop.ui.widgets.layout import Anchored, Box, Column, Flow, Pad, Row, Spacer, Wrapper
from tabletop.ui.widgets.panels import Panel, Veil
from tabletop.ui.widgets.scroll import Scroll
from tabletop.ui.widgets.widget import Widget


def notice(host: Host, director: Director, text_size: float, by_controller: bool) -> Widget | None:
    view, latest, seats = director.shown, director.latest, host.seats
    if end := director.round_end:
        if not host.has_rematch:  # a puzzle or a lesson ends with its round
            return _notice(_outcome(view, seats, end), _laid_open(end, text_size), [])
        is_last = latest.stage is Stage.OVER
        coming = None if is_last or latest.hegemon is None else _coming(latest, seats[latest.hegemon].name)
        go_on = assets.go_on(_("See the result") if is_last else _("Next round"), director.carry_on, by_controller)
        return _notice(_outcome(view, seats, end), Column([_laid_open(end, text_size), coming], 12), [go_on])
    if view.stage is Stage.OVER and not host.is_review:
        return _game_end(view, host)
    return None


def _outcome(view: PlayerView, seats: Sequence[ShownSeat], end: RoundEnded) -> str:
    if end.winner is None:
        return _("The armies are level, so the round is played again")
    if end.side is None:
        words = _("Both capitals stand: {name} wins the round")
    elif max(view.armies) >= CAPITAL:
        words = _("{side} takes the capital: {name} wins the round")
    else:
        words = _("{side} is ahead after five turns: {name} wins the round")
    return words.format(name=seats[end.winner].name, side="" if end.side is None else side_name(end.side))


def _laid_open(end: RoundEnded, text_size: float) -> Widget:
    cards = [
        (card, _("Taken from {side}").format(side=name))
        for card, name in zip(end.held or (), map(side_name, SIDES), strict=False)
    ]
    if end.replaced is not None and end.replaced_card:
        cards.append((end.replaced_card, _("{side} had set").format(side=side_name(end.replaced))))
    shown = [_shown(assets.card(card, False, text_size), words) for card, words in cards]
    if end.castle:
        words = _("The odd castle") if end.castle == "odd" else _("A castle won")
        shown.append(_shown(assets.sprite(f"castle-{end.castle}"), words))
    return Flow(shown, 28, 0.5)


def _coming(view: PlayerView, hegemon: str) -> Widget:
    if view.deciding:
        words = _("One castle each. {name} has the odd one, and is Hegemon of the deciding round.")
    else:
        words = _("The roles pass on: {name} is the next Hegemon.")
    return Label(words.format(name=hegemon), ITALIC, align=0.5)


def _game_end(view: PlayerView, host: Host) -> Widget:
    title = _("{name} wins the game").format(name=listed(host.seats[winner].name for winner in view.winners))
    won = [Picture(assets.sprite(f"castle-{kind}"), 150, 0) for winner in view.winners for kind in view.castles[winner]]
    score = Box(side_column.castles(view, host.seats, roles=False), 460)
    return _notice(title, Column([Flow(won, 20, 0.5), score], 14), ending_buttons(host))


def _shown(picture: Source, words: str) -> Widget:
    return Column([Picture(picture, 210, 0), Label(words, SMALL, align=0.5)], 4)


def _notice(title: str, body: Widget, buttons: Sequence[Widget | None]) -> Widget:
    content = Column([Label(title, TITLE, align=0.5), Scroll(Anchored(body, TOP)), Flow(buttons, align=0.5)], 16)
    panel = Wrapper(Pad(Anchored(Panel(content, paper=True, padding=(48, 28)), (0.5, 0.94)), 24), weight=1)
    return Veil(Row([panel, Box(Spacer(), standard_parts.SIDE, growth=0)], 0, None), 0.15)
