"""The column beside the table: the decree, the castles won, this round's duels, and the buttons."""

from collections.abc import Callable, Sequence
from functools import partial

from tabletop.core.i18n import N_, _, pgettext
from tabletop.hasha.decisions.describing import SIDE_IDS
from tabletop.hasha.decisions.phrases import march_of, outcome_of
from tabletop.hasha.rules.names import card_name, side_name
from tabletop.hasha.rules.player_view import SIDES, Duel, PlayerView
from tabletop.hasha.view import assets
from tabletop.table.rebuild_queue import RebuildQueue
from tabletop.table.table_interface import ShownSeat
from tabletop.ui.theme import BODY, CAPITALS, ITALIC, SMALL, STRONG, Style
from tabletop.ui.widgets.labels import FittedLabel, Label, Paragraph, Picture
from tabletop.ui.widgets.layout import Box, Column, Flow, Part, Row, Spacer
from tabletop.ui.widgets.panels import Panel
from tabletop.ui.widgets.scroll import Scroll
from tabletop.ui.widgets.widget import Widget

_CALLED = Style(76, "SemiBold", leading=1.05)
_CASTLES = {
    "plain": N_("A castle, for a round won."),
    "odd": N_("The odd castle. At one each, its owner is Hegemon of the deciding round."),
}


def column(
    parts: RebuildQueue,
    view: PlayerView,
    seats: Sequence[ShownSeat],
    choices: Sequence[Widget],
    standing: Widget,
    cramped: bool,
) -> Widget:
    """`choices` are the buttons of the present decision, and `standing` those that are always there."""

    def panel(
        key: str, title: str, content: Callable[[], Widget], made_from: object, least: int, paper: bool = False
    ) -> Part:
        def build() -> Widget:
            return Panel(content(), "", paper) if cramped else Panel(Scroll(content(), least=least), title, paper)

        return parts.part(key, build, (made_from, cramped), weight=0 if least else 1)

    title = _("The stakes") if view.keikoku else _("The Hegemon’s decree")
    panels: list[Widget] = [
        panel("decree", title, partial(_decree, view, cramped), (view.stake, view.call), 260, paper=True),
        panel("castles", _("Castles won"), partial(castles, view, seats), (view.castles, view.states, seats), 120),
        panel("duels", _("This round"), partial(_duels, view), view.duels, 0),
    ]
    if cramped:
        panels = [Scroll(Column(panels), key="panels", weight=1)]
    return Column([*panels, Scroll(Flow(choices, 8), key="buttons", least=170), standing])


def for_review(parts: RebuildQueue, view: PlayerView, seats: Sequence[ShownSeat]) -> Widget:
    """Under the board, which shows the stakes and the call itself."""

    def panel(key: str, content: Callable[[], Widget], made_from: object) -> Part:
        return parts.part(key, lambda: Panel(Scroll(content()), curls=False, padding=(18, 8)), made_from, weight=1)

    won = panel("castles in review", partial(castles, view, seats), (view.castles, view.states, seats))
    duels = panel("duels in review", partial(_duels, view, 0), view.duels)
    return Box(Row([won, duels], 4, None), height=208, growth=0.9, exact=True)


def castles(view: PlayerView, seats: Sequence[ShownSeat], roles: bool = True) -> Widget:
    rows = []
    for number, seat in enumerate(seats):
        side = None if number == view.hegemon else view.states.index(number)
        role = _("Hegemon") if side is None else side_name(side)
        crest = Picture(assets.sprite("hegemon" if side is None else f"crest-{SIDE_IDS[side]}"), 34, tooltip=role)
        name = (
            pgettext("where room is short", "{name} (computer)").format(name=seat.name) if seat.computer else seat.name
        )
        won = [Picture(assets.sprite(f"castle-{kind}"), 36, tooltip=_(_CASTLES[kind])) for kind in view.castles[number]]
        count = Label(str(len(won)), STRONG)
        rows.append(Row([crest if roles else None, FittedLabel(name, weight=1), *won, count], 8))
    return Column(rows, 2)


def _decree(view: PlayerView, cramped: bool) -> Widget:
    rule = Label(_("The higher card wins, but 1 beats 6."), ITALIC, align=0.5)
    return Column([Row([_for_side(view, side, cramped) for side in SIDES], 12, 0), rule], 6)


def _for_side(view: PlayerView, side: int, cramped: bool) -> Widget:
    """The called card is a card with a large number; the stake is a small chip."""
    name, colour, call = side_name(side), assets.COLOURS[side], view.call and view.call[side]
    chip = Picture(assets.chip(side, view.stake[side]), 34, 0.6) if view.stake else None
    march = _("marches {n}").format(n=march_of(view, side)) if view.stake else _("no stake yet")
    stake = Box(Row([Spacer(), chip, Label(march, SMALL), Spacer()], 4), height=34, growth=0.6)
    if view.keikoku:
        return Column([Label(name, CAPITALS, colour, 0.5), stake], 4, weight=1)
    face = Picture(assets.card(call, False, 1) if call else assets.sprite("slot"), 130, 0)
    parts = [
        Label(_("{side} is told").format(side=name), CAPITALS, colour, 0.5),
        Row([Spacer(), face, Label(str(call or "?"), _CALLED, colour), Spacer()], 8),
        None if cramped else Label(card_name(call) if call else _("no call yet"), SMALL, align=0.5, shorten=True),
        stake,
    ]
    return Column(parts, 4, weight=1)


def _duels(view: PlayerView, gap: float = 6) -> Widget:
    if view.duels:
        return Column([_duel(number, duel) for number, duel in enumerate(view.duels, 1)], gap)
    if view.keikoku:
        aim = _("Win a duel, and your army marches by both chips. Reach 20, or be ahead after five turns.")
    else:
        aim = _(
            "Win a duel, and your army marches by its chip; one step more with the called card.\n\n"
            "Red or Blue wins the round by reaching 20. The Hegemon wins it if neither does in five turns."
        )
    return Paragraph(aim, SMALL)


def _duel(number: int, duel: Duel) -> Widget:
    # Red's stones are round and Blue's square, which tells them apart without the colour.
    cards = [Picture(assets.numbered(f"stone-{SIDE_IDS[side]}", duel.cards[side], 0.7), 38, 0.7) for side in SIDES]
    seal = None
    if duel.replaced is not None:
        tip = _("The Hegemon replaced {side}’s card.").format(side=side_name(duel.replaced))
        seal = Picture(assets.sprite("hegemon"), 26, tooltip=tip)
    return Row([Box(Label(f"{number}.", ITALIC), 24), *cards, Label(outcome_of(duel), BODY, weight=1), seal], 8)
