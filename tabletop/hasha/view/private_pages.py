"""What one person sees behind the cover screen."""

from collections.abc import Callable, Sequence
from functools import partial

from tabletop.core.i18n import _
from tabletop.hasha.rules.cards import CARDS
from tabletop.hasha.rules.log import SIDE_NAMES
from tabletop.hasha.rules.player_view import Pair, PlayerView, Stage
from tabletop.hasha.view import assets, keys
from tabletop.hasha.view.decision_input import DecisionInput
from tabletop.table.private_screens import CoverScreen, WhoLooks
from tabletop.ui.input import keyboard
from tabletop.ui.theme import BODY, HEADING, TITLE
from tabletop.ui.widgets.controls import Clickable
from tabletop.ui.widgets.labels import Label, Picture
from tabletop.ui.widgets.layout import Column, Flow
from tabletop.ui.widgets.panels import Plate
from tabletop.ui.widgets.widget import Widget

_CARD_HEIGHT = 330


def who_peeks(decisions: DecisionInput) -> WhoLooks:
    seats = decisions.host.seats
    return WhoLooks({seat: seats[seat].name for seat in decisions.people}, lambda seat: hand_round(decisions, [seat]))


def hand_round(decisions: DecisionInput, seats: Sequence[int]) -> None:
    """Hand the screen to each of these people in turn."""
    if not seats:
        return
    seat, host, window = seats[0], decisions.host, decisions.table.window

    def press(place: str) -> bool:
        cover.refresh()
        return seat in decisions.choosing and place in keys.row(host.private_view(seat)) and decisions.press(place)

    def page() -> Widget:
        view = host.private_view(seat)
        if view.held:
            return _for_the_hegemon(view, view.held, window.text_size)
        may_choose = press if seat in decisions.choosing else None
        return _for_a_state(view, decisions.key_chosen_by(seat), may_choose, window.text_size)

    def pass_on() -> None:
        host.note_look(seat)
        hand_round(decisions, seats[1:])

    cover = CoverScreen(
        host.seats[seat].name, page, assets.sprite("screen"), pass_on, lambda key: press(keyboard.place_of(key))
    )
    window.open(cover)


def _for_the_hegemon(view: PlayerView, held: Pair, text_size: float) -> Widget:
    cards = [
        Column(
            [
                Picture(assets.card(card, False, text_size), _CARD_HEIGHT, 0),
                Label(_("From {side}").format(side=name), align=0.5),
            ]
        )
        for card, name in zip(held, SIDE_NAMES, strict=True)
    ]
    if any(duel.replaced is not None for duel in view.duels):
        power = _("You have made this round’s one replacement.")
    else:
        power = _("Once this round you may put one in place of the card that its state has set.")
    notes = [power, _("You win the round if neither army reaches 20 in five turns.")]
    return _sheet(_("You are the Hegemon, and took these"), Flow(cards, 40, 0.5), notes)


def _for_a_state(
    view: PlayerView, chosen_key: str | None, press: Callable[[str], object] | None, text_size: float
) -> Widget:
    """`press` is given while a choice can be made."""
    side, row = view.states.index(view.seat), keys.row(view)
    entries: list[Widget] = []
    for (key, left), number in zip(row.items(), keys.choices(view), strict=True):
        if view.stage is Stage.CHIP:
            face = Picture(assets.chip(side, number), 130, 0)
        else:
            face = Picture(assets.card(number, not left, text_size), _CARD_HEIGHT * (0.9 if view.keikoku else 1), 0)
        is_set = key == chosen_key or (number == view.chosen and view.has_set[side])
        label = keyboard.label_at(key)
        letter = _("{key} · set").format(key=label) if is_set else label if left else "–"
        entry = Plate(Column([face, Label(letter, TITLE, align=0.5)], 2), assets.GOLD if is_set else None, 6)
        entries.append(Clickable(entry, partial(press, key)) if press and left else entry)
    notes = [
        _("The Hegemon has taken your {card}. Remember that: the table will show all six.").format(card=card)
        for card in CARDS
        if card not in (view.dealt or ())
    ]
    if press:
        notes.append(_("Click one, or press its letter."))
    else:
        notes.append(_("To set a card, you will cover the keys and press its letter. The letters stay all round."))
    title = _("You are {side}: win duels to march to 20").format(side=SIDE_NAMES[side])
    return _sheet(title, Flow(entries, 8, 0.5), notes)


def _sheet(title: str, middle: Widget, notes: Sequence[str]) -> Widget:
    return Column([Label(title, HEADING, align=0.5), middle, Label("\n".join(notes), BODY, align=0.5)], 16)
