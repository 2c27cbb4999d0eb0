"""The column beside the table: the decree, this round's duels, and the castles won."""

from collections.abc import Sequence

from tabletop.core.words import _
from tabletop.hasha.rules.cards import NAMES
from tabletop.hasha.rules.sight import SIDES, Duel, Sight
from tabletop.hasha.view import look
from tabletop.ui.labels import Label, Picture
from tabletop.ui.layout import Box, Column, Row, Spacer
from tabletop.ui.panels import Plate
from tabletop.ui.table import Seat
from tabletop.ui.theme import BODY, CAPITALS, ITALIC, SMALL, Style
from tabletop.ui.widget import Widget

PLAYED = Style(28, "SemiBold")
CALLED = Style(76, "SemiBold", leading=1.05)


def decree(view: Sight) -> Widget:
    """The called card is a card with a large number; the stake is a small chip."""
    return Row([_for_side(view, side) for side in SIDES], 12, 0)


def _for_side(view: Sight, side: int) -> Widget:
    colour, call = look.COLOURS[side], view.call[side] if view.call else None
    face = Picture(look.card(call) if call else look.sprite("slot"), 150, 0)
    called = Row([Spacer(), face, Label(str(call or "?"), CALLED, colour), Spacer()], 8)
    march = view.stake and (sum(view.stake) if view.keikoku else view.stake[side])
    chip = Picture(look.chip(side, view.stake[side]), 34, 0.6) if view.stake else None
    words = _("marches {n}").format(n=march) if march else _("no stake yet")
    parts = [
        Label(
            look.SIDE_NAMES[side] if view.keikoku else _("{side} is told").format(side=look.SIDE_NAMES[side]),
            CAPITALS,
            colour,
            0.5,
        ),
        None if view.keikoku else called,
        None if view.keikoku else Label(NAMES[call] if call else _("nothing yet"), SMALL, align=0.5, shorten=True),
        Row([Spacer(), chip, Label(words, SMALL), Spacer()], 4),
    ]
    return Column(parts, 4, weight=1)


def duels(view: Sight) -> Widget:
    rows = [_duel(number, duel) for number, duel in enumerate(view.duels, 1)]
    return Column(rows or [Label(_("No card has been played yet."), ITALIC, align=0.5)], 6)


def _duel(number: int, duel: Duel) -> Widget:
    cards = [Plate(Label(str(duel.cards[side]), PLAYED), look.COLOURS[side], (12, 0)) for side in SIDES]
    if duel.winner is None:
        outcome = _("Draw")
    else:
        words = _("{side} +{n}, as called") if duel.as_called else _("{side} +{n}")
        outcome = words.format(side=look.SIDE_NAMES[duel.winner], n=duel.march)
    seal = None
    if duel.replaced is not None:
        tip = _("The Hegemon replaced {side}’s card.").format(side=look.SIDE_NAMES[duel.replaced])
        seal = Picture(look.sprite("hegemon"), 26, tooltip=tip)
    return Row([Box(Label(f"{number}.", ITALIC), 24), *cards, Label(outcome, BODY, weight=1), seal], 8)


def castles(view: Sight, seats: Sequence[Seat]) -> Widget:
    rows = []
    for number, seat in enumerate(seats):
        side = None if number == view.hegemon else view.states.index(number)
        role = _("Hegemon") if side is None else look.SIDE_NAMES[side]
        crest = Picture(look.sprite("hegemon" if side is None else f"crest-{look.SIDE_IDS[side]}"), 34, tooltip=role)
        name = _("{name} (computer)").format(name=seat.name) if seat.computer else seat.name
        won = [Picture(look.sprite(f"castle-{kind}"), 36, tooltip=_CASTLES[kind]) for kind in view.castles[number]]
        rows.append(Row([crest, Label(name, shorten=True, weight=1), *won], 8))
    return Column(rows, 2)


_CASTLES = {
    "plain": _("A castle chip, for a round won."),
    "odd": _("The odd castle chip. At one each, its owner is Hegemon of the deciding round."),
}
