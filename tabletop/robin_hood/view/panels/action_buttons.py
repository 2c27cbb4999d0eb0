"""The buttons over the board: all that a person may do now, apart from pointing at the ground."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import count

from tabletop.core.i18n import _
from tabletop.robin_hood.rules.actions import Deed, Verb
from tabletop.robin_hood.rules.geometry.chain import Figure
from tabletop.robin_hood.rules.queries.legal_actions import deeds
from tabletop.robin_hood.rules.queries.player_view import PlayerView
from tabletop.robin_hood.view import assets, captions
from tabletop.robin_hood.view.board.aiming import Aiming
from tabletop.robin_hood.view.board.pieces import pointed_at
from tabletop.robin_hood.view.shortcuts import keyed, number_key
from tabletop.table.table import ShownSeat
from tabletop.ui.widgets.widget import Widget

# These have a deed for each guard or friend, so one button stands for them until it is pressed.
_FOLDED = {Verb.RAVEN: (_("Send the raven"), "raven", "r"), Verb.HORN: (_("Blow the horn"), "item-horn", "h")}
_LETTERS = {Verb.STAY: "s", Verb.DONE: "e", Verb.STOP: "e"}
_MAIN = (Verb.DRAW, Verb.CUBE, Verb.EXPLORE, Verb.OVERPOWER, Verb.ROPE, Verb.GATHER)


def on_offer(view: PlayerView, unfolded: Verb | None) -> list[Deed]:
    return [deed for deed in deeds(view) if (deed.verb is unfolded if unfolded else deed.verb not in _FOLDED)]


def deed_buttons(
    view: PlayerView,
    seat: int,
    unfolded: Verb | None,
    do: Callable[[Deed], object],
    unfold: Callable[[Verb | None], object],
    seats: Sequence[ShownSeat],
    clicked_tile: str | None,
) -> list[Widget]:
    """The red button is for the tile that was clicked to come here, or else for one that a lead names."""
    turn, offered = view.position.turn, on_offer(view, unfolded)
    led_to = pointed_at(view)
    candidates = (deed for deed in offered if deed.verb in _MAIN)
    main = min(
        candidates,
        key=lambda deed: (deed.what != clicked_tile, deed.what not in led_to, _MAIN.index(deed.verb)),
        default=None,
    )
    buttons: list[Widget] = []
    numbers = map(number_key, count(1))
    for deed in offered:
        words, icon = captions.caption(view, seat, deed, bool(turn and turn.saved_strength))
        if deed.verb is Verb.NEXT:
            words += "".join(f" ({one.name})" for one in seats if one.role == words != one.name)
        key = "space" if deed is main else _LETTERS.get(deed.verb) or next(numbers)
        buttons.append(keyed(words, partial(do, deed), key, icon=icon, primary=deed is main))
    if unfolded:
        return [*buttons, keyed(_("Back"), partial(unfold, None), "escape")]
    verbs = {deed.verb for deed in deeds(view)}
    folded = [
        keyed(words, partial(unfold, verb), key, icon=assets.sprite(icon))
        for verb, (words, icon, key) in _FOLDED.items()
        if verb in verbs
    ]
    return [*folded, *buttons]


def laying_buttons(aiming: Aiming, changed: Callable[[], object]) -> list[Widget]:
    def switch() -> None:
        aiming.switch_mode()
        changed()

    def take(figure: Figure | None) -> None:
        aiming.in_hand = figure
        changed()

    if not aiming.by_hand:
        return [keyed(_("Lay by hand"), switch, "l")]
    names = {Figure.SHORT: _("Short"), Figure.GREY: _("Grey"), Figure.LONG: _("Long"), None: _("Standing")}
    buttons = [
        keyed(names[figure], partial(take, figure), number_key(number), selected=figure is aiming.in_hand)
        for number, figure in enumerate([*dict.fromkeys(aiming.unlaid()), None], 1)
    ]
    return [*buttons, keyed(_("Back"), switch, "escape")]
