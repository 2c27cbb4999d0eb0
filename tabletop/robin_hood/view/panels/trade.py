"""A trade: a column for each outlaw and a line for each kind of item, so that nothing shifts as things change hands."""

from functools import partial

from tabletop.core.decision import Choice
from tabletop.core.i18n import _
from tabletop.robin_hood.decisions.choices import deed_of
from tabletop.robin_hood.rules.actions import Verb
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.view import assets
from tabletop.robin_hood.view.decision_input import DecisionInput
from tabletop.robin_hood.view.shortcuts import keyed, number_key
from tabletop.ui.theme import CAPITALS, SMALL, STRONG
from tabletop.ui.widgets.controls import Clickable
from tabletop.ui.widgets.labels import FittedLabel, Label, Picture
from tabletop.ui.widgets.layout import Anchored, Box, Column, Row, Spacer, Wrapper
from tabletop.ui.widgets.panels import Plate, slip
from tabletop.ui.widgets.scroll import Scroll
from tabletop.ui.widgets.widget import Widget


def counter(view: PlayerView, answers: DecisionInput) -> Widget:
    turn = view.position.turn
    assert turn and turn.trading_with is not None
    seats = turn.seat, turn.trading_with
    gives, takes = ({deed_of(one).what: one for one in answers.with_verb(verb)} for verb in (Verb.GIVE, Verb.TAKE))
    lines = []
    for number, item in enumerate(sorted(gives | takes, key=view.item_name), 1):
        key = number_key(number)
        give = _place(view, seats[0], gives.get(item), key, answers)
        take = _place(view, seats[1], takes.get(item), "" if item in gives else key, answers)
        lines.append(Row([_margin(key), give, take], 6, None))
    names = [Label(view.name(seat), STRONG, align=0.5, shorten=True, weight=1) for seat in seats]
    [end] = answers.with_verb(Verb.DONE)
    done = keyed(end.label, partial(answers.choose, end), "e")
    body = [Row([_margin(""), *names], 6), Scroll(Column(lines, 4), key="trade"), Anchored(done)]
    return Box(slip(Column(body, 8)), 620)


def _place(view: PlayerView, owner: int, choice: Choice | None, key: str, answers: DecisionInput) -> Widget:
    """One outlaw's items of one kind, or an empty place."""
    if choice is None:
        return Plate(Spacer(), weight=1)
    deed = deed_of(choice)
    name, count = view.item_name(deed.what), view.position.outlaws[owner].items.count(deed.what)
    words = name if count == 1 else _("{n} × {item}").format(n=count, item=name)
    face = Plate(Row([Picture(choice.picture, 30), FittedLabel(words, SMALL)], 8), assets.GOLD)
    pass_over = partial(answers.choose, choice)
    return Wrapper(Clickable(face, pass_over, shortcut=key, tooltip=choice.detail, key=deed), weight=1)


def _margin(key: str) -> Widget:
    return Box(Label(key, CAPITALS), 14)
