"""A trade: a column for each outlaw and a line for each kind of item, so that nothing shifts as things change hands."""

from collections.abc import Callable
from functools import partial

from tabletop.core.i18n import _
from tabletop.robin_hood.rules.actions import Deed, Verb
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.view import assets, captions
from tabletop.robin_hood.view.shortcuts import keyed, number_key
from tabletop.ui.theme import CAPITALS, SMALL, STRONG
from tabletop.ui.widgets.controls import Clickable
from tabletop.ui.widgets.labels import Label, Picture
from tabletop.ui.widgets.layout import Anchored, Box, Column, Row, Spacer, Wrapper
from tabletop.ui.widgets.panels import Plate, slip
from tabletop.ui.widgets.scroll import Scroll
from tabletop.ui.widgets.widget import Widget


def counter(view: PlayerView, do: Callable[[Deed], object]) -> Widget:
    turn, outlaws = view.position.turn, view.position.outlaws
    assert turn and turn.trading_with is not None
    seats = turn.seat, turn.trading_with
    kinds = sorted({item for seat in seats for item in outlaws[seat].items}, key=view.item_name)
    names = [Label(view.name(seat), STRONG, align=0.5, shorten=True, weight=1) for seat in seats]
    lines = [_line(view, seats, item, number_key(number), do) for number, item in enumerate(kinds, 1)]
    done = keyed(_("End the turn"), partial(do, Deed(Verb.DONE)), "e")
    body = [Row([_margin(""), *names], 6), Scroll(Column(lines, 4), key="trade"), Anchored(done)]
    return Box(slip(Column(body, 8)), 620)


def _line(view: PlayerView, seats: tuple[int, int], item: str, key: str, do: Callable[[Deed], object]) -> Widget:
    mine, theirs = (view.position.outlaws[seat].items.count(item) for seat in seats)
    give = _place(view, Deed(Verb.GIVE, item), mine, key, do)
    take = _place(view, Deed(Verb.TAKE, item), theirs, "" if mine else key, do)
    return Row([_margin(key), give, take], 6, None)


def _place(view: PlayerView, deed: Deed, count: int, key: str, do: Callable[[Deed], object]) -> Widget:
    item = deed.what
    if not count:
        return Plate(Spacer(), weight=1)
    name = view.item_name(item)
    words = name if count == 1 else _("{n} × {item}").format(n=count, item=name)
    face = Row([Picture(assets.item_sprite(view.position, item), 30), Label(words, SMALL, shorten=True)], 8)
    tip = captions.about_item(view, item)
    return Wrapper(
        Clickable(Plate(face, assets.GOLD), partial(do, deed), shortcut=key, tooltip=tip, key=deed), weight=1
    )


def _margin(key: str) -> Widget:
    return Box(Label(key, CAPITALS), 14)
