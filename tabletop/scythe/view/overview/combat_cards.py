"""The make-up of the combat deck: what has been discarded, and what the view's holder has not seen."""

from collections.abc import Sequence

from tabletop.core.i18n import _, ngettext, run_on
from tabletop.scythe.decisions.attack_preview import unseen_cards
from tabletop.scythe.rules.content.terms import COMBAT_DECK
from tabletop.scythe.rules.player_view import PlayerView
from tabletop.scythe.view import assets
from tabletop.ui.theme import Style
from tabletop.ui.widgets.labels import Label, Picture
from tabletop.ui.widgets.layout import Box, Column, Row
from tabletop.ui.widgets.widget import Widget

_VALUES = sorted(set(COMBAT_DECK))
_PLAIN, _STRONG = Style(18, leading=1.1), Style(18, "SemiBold", "gilt", leading=1.1)


def make_up(view: PlayerView) -> Widget:
    """Each value's cards, by where they are."""
    own = [] if view.seat is None else [(_("In your hand"), view.hand)]
    return _table([(_("In the game"), COMBAT_DECK), (_("Discarded"), view.position.discards), *own], view, 52, 64)


def in_brief(view: PlayerView) -> Widget:
    """For a bidder."""
    return _table([(_("Discarded"), view.position.discards)], view, 34, 34)


def where_the_unseen_are(view: PlayerView) -> str:
    position = view.position
    held = sum(player.cards for player in position.players)
    deck = len(COMBAT_DECK) - held - len(position.discards)
    words = ngettext(
        "Of the unseen cards, {deck} is in the deck and {held} in hands.",
        "Of the unseen cards, {deck} are in the deck and {held} in hands.",
        deck,
    ).format(deck=deck, held=held - len(view.hand))
    return run_on([words, _("When the deck runs out, the discards become the deck.")])


def _table(rows: Sequence[tuple[str, Sequence[int]]], view: PlayerView, card_height: float, width: float) -> Widget:
    def line(title: str, cells: Sequence[Widget], style: Style = _PLAIN) -> Widget:
        return Row([Label(title, style, weight=1), *(Box(cell, width, growth=0.7) for cell in cells)], 2)

    def counts(title: str, cards: Sequence[int], style: Style = _PLAIN) -> Widget:
        return line(title, [Label(str(cards.count(value)), style, align=0.5) for value in _VALUES], style)

    faces = line("", [Picture(assets.numbered("combat-card", value), card_height, 0.4) for value in _VALUES])
    lines = [faces, *(counts(*row) for row in rows), counts(_("Unseen"), unseen_cards(view), _STRONG)]
    return Column(lines, 2, tooltip=where_the_unseen_are(view))
