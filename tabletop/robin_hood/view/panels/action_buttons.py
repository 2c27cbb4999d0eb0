"""The buttons over the board: all that a person may do now, apart from pointing at the board."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import count

from tabletop.core.i18n import N_, _, pgettext
from tabletop.robin_hood.decisions.choices import deed_of, target_name
from tabletop.robin_hood.rules.actions import Verb
from tabletop.robin_hood.rules.geometry.chain import Figure
from tabletop.robin_hood.view import assets
from tabletop.robin_hood.view.board.aiming import Aiming
from tabletop.robin_hood.view.board.pointing import Pointing
from tabletop.robin_hood.view.panels.prompt import outlaw_and_player
from tabletop.robin_hood.view.shortcuts import keyed, number_key
from tabletop.table.table_interface import ShownSeat
from tabletop.ui.widgets.widget import Widget

_FOLDED = {Verb.RAVEN: (N_("Send the raven"), "raven", "r"), Verb.HORN: (N_("Blow the horn"), "item-horn", "h")}
_LETTERS = {Verb.STAY: "s", Verb.DONE: "e", Verb.STOP: "e"}


def choice_buttons(pointing: Pointing, seat: int, seats: Sequence[ShownSeat]) -> list[Widget]:
    """The red button is for the tile that was clicked to come here, or else for the usual choice."""
    answers, unfolded = pointing.answers, pointing.unfolded
    offered = answers.on_offer(unfolded)
    clicked = [choice for choice in offered if choice.place == ("tile", pointing.clicked_tiles.get(seat))]
    usual = [choice for choice in offered if choice.is_usual]
    main = None if unfolded else next(iter(clicked + usual), None)
    buttons: list[Widget] = []
    numbers = map(number_key, count(1))
    for choice in offered:
        deed = deed_of(choice)
        words = target_name(pointing.view, deed) if unfolded else choice.label
        if deed.verb is Verb.NEXT:
            words = outlaw_and_player(pointing.view, seats, pointing.view.position.seat_of(deed.what))
        key = "space" if choice is main else _LETTERS.get(deed.verb) or next(numbers)
        choose = partial(answers.choose, choice)
        buttons.append(keyed(words, choose, key, icon=choice.picture or None, primary=choice is main))
    if unfolded:
        return [*buttons, keyed(_("Back"), partial(pointing.unfold, None), "escape")]
    folded = [
        keyed(_(words), partial(pointing.unfold, verb), key, icon=assets.sprite(icon))
        for verb, (words, icon, key) in _FOLDED.items()
        if answers.with_verb(verb)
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
    names = {
        Figure.SHORT: pgettext("a figure to lay", "Short"),
        Figure.GREY: pgettext("a figure to lay", "Grey"),
        Figure.LONG: pgettext("a figure to lay", "Long"),
        None: pgettext("a figure to lay", "Standing"),
    }
    buttons = [
        keyed(names[figure], partial(take, figure), number_key(number), selected=figure is aiming.in_hand)
        for number, figure in enumerate([*dict.fromkeys(aiming.unlaid()), None], 1)
    ]
    return [*buttons, keyed(_("Back"), switch, "escape")]
