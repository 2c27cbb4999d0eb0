"""The buttons over the board: all that a person may do now, apart from pointing at the ground."""

from collections.abc import Callable
from functools import partial

from tabletop.core.words import _
from tabletop.robin_hood.rules.actions import Deed, Verb
from tabletop.robin_hood.rules.chain import Figure
from tabletop.robin_hood.rules.deeds import deeds
from tabletop.robin_hood.rules.sight import Sight
from tabletop.robin_hood.view import captions, look
from tabletop.robin_hood.view.aiming import Aiming
from tabletop.robin_hood.view.pieces import pointed_at
from tabletop.ui.controls import Button
from tabletop.ui.widget import Widget

# These have a deed for each guard or friend, so one button stands for them until it is pressed.
_FOLDED = {Verb.RAVEN: (_("Send the raven"), "raven"), Verb.HORN: (_("Blow the horn"), "item-horn")}
_MAIN = (Verb.DRAW, Verb.CUBE, Verb.EXPLORE, Verb.OVERPOWER, Verb.ROPE, Verb.GATHER)


def on_offer(sight: Sight, unfolded: Verb | None) -> list[Deed]:
    return [deed for deed in deeds(sight) if (deed.verb is unfolded if unfolded else deed.verb not in _FOLDED)]


def deed_buttons(
    sight: Sight,
    seat: int,
    unfolded: Verb | None,
    do: Callable[[Deed], object],
    unfold: Callable[[Verb | None], object],
) -> list[Widget]:
    turn, offered = sight.position.turn, on_offer(sight, unfolded)
    led_to = pointed_at(sight)
    candidates = (deed for deed in offered if deed.verb in _MAIN)
    main = min(candidates, key=lambda deed: (deed.what not in led_to, _MAIN.index(deed.verb)), default=None)
    buttons: list[Widget] = []
    for number, deed in enumerate(offered, 1):
        words, icon = captions.caption(sight, seat, deed, bool(turn and turn.saved_strength))
        key = "space" if deed is main else {Verb.STAY: "s", Verb.DONE: "e"}.get(deed.verb, str(number))
        tip = _("Shortcut: {key}").format(key=_("Space") if deed is main else key.upper()) if number < 10 else ""
        buttons.append(Button(words, partial(do, deed), icon=icon, primary=deed is main, shortcut=key, tooltip=tip))
    if unfolded:
        return [*buttons, Button(_("Back"), partial(unfold, None))]
    verbs = {deed.verb for deed in deeds(sight)}
    folded = [(verb, *about) for verb, about in _FOLDED.items() if verb in verbs]
    return [*(Button(words, partial(unfold, verb), icon=look.sprite(icon)) for verb, words, icon in folded), *buttons]


def laying_buttons(aiming: Aiming, changed: Callable[[], object]) -> list[Widget]:
    def switch() -> None:
        aiming.switch_mode()
        changed()

    def take(figure: Figure | None) -> None:
        aiming.in_hand = figure
        changed()

    if not aiming.by_hand:
        return [Button(_("Lay by hand"), switch, shortcut="l", tooltip=_("Lay the figures one by one (L)"))]
    names = {Figure.SHORT: _("Short"), Figure.GREY: _("Grey"), Figure.LONG: _("Long"), None: _("Standing")}
    figures = [*dict.fromkeys(aiming.unlaid()), None]
    buttons = [Button(names[figure], partial(take, figure), selected=figure is aiming.in_hand) for figure in figures]
    return [*buttons, Button(_("Back"), switch, shortcut="l")]
