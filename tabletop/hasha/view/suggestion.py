"""A hint's or a lesson's move, drawn on the table."""

from dataclasses import replace

from tabletop.core.i18n import _, pgettext
from tabletop.hasha.rules.actions import Action, Call, Card, Chip, Intervene, Stake
from tabletop.hasha.rules.player_view import SIDES, PlayerView
from tabletop.hasha.view import assets
from tabletop.hasha.view.pieces import court_place, duel_place
from tabletop.table import standard_parts
from tabletop.ui.scene.pieces import Piece

_WIDEST = 208
"""So that two fit side by side on the duel's cards."""


def marks(view: PlayerView, seat: int, action: Action, text_size: float) -> list[Piece]:
    match action:
        case Stake(red, blue):
            labels = {duel_place(side): _("Stake {chip}").format(chip=(red, blue)[side]) for side in SIDES}
        case Call(red, blue):
            labels = {court_place(side, (red, blue)[side]): pgettext("a move in Hasha", "Call") for side in SIDES}
        case Chip(number):
            labels = {duel_place(view.states.index(seat)): _("Stake {chip}").format(chip=number)}
        case Card(number):
            labels = {court_place(view.states.index(seat), number): pgettext("a move in Hasha", "Set")}
        case Intervene(side):
            labels = {duel_place(side): pgettext("a move in Hasha", "Replace")}
        case _:
            labels = {duel_place(side): pgettext("a move in Hasha", "Show") for side in SIDES}
    height, colour = assets.grown(50, text_size, 0.4), standard_parts.SUGGESTED
    tablets = [
        assets.shrunk_to(_WIDEST, assets.tablet(("suggested", x, y), words, (x, y - 26), height, colour))
        for (x, y), words in labels.items()
    ]
    # One that lies on a card leaves the click to the card.
    clickable = not isinstance(action, Call | Card)
    return [
        replace(tablet, layer=4, glow=assets.PALETTE.cream, instant=True, clickable=clickable) for tablet in tablets
    ]
