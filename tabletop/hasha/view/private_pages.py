"""What one person sees behind the cover screen."""

from collections.abc import Callable, Sequence
from functools import partial

from tabletop.core.i18n import _, pgettext
from tabletop.hasha.rules.cards import CARDS
from tabletop.hasha.rules.names import side_name
from tabletop.hasha.rules.player_view import SIDES, Pair, PlayerView, Stage
from tabletop.hasha.view import assets, keys
from tabletop.hasha.view.decision_input import DecisionInput
from tabletop.table.devices import Device
from tabletop.table.private_screens import CoverScreen
from tabletop.ui.input import keyboard
from tabletop.ui.theme import BODY, HEADING, STRONG, TITLE
from tabletop.ui.widgets.controller_badge import ControllerBadge
from tabletop.ui.widgets.controls import Clickable
from tabletop.ui.widgets.labels import Label, Picture
from tabletop.ui.widgets.layout import Column, Flow
from tabletop.ui.widgets.panels import Plate
from tabletop.ui.widgets.widget import Widget

_CARD_HEIGHT = 330


def cover(decisions: DecisionInput, seat: int, on_done: Callable[[], object]) -> CoverScreen:
    table, host = decisions.table, decisions.host

    def choose(device: Device, place: str) -> bool:
        screen.refresh()
        return seat in decisions.choosing and decisions.choose(seat, device, place)

    def press(key: str) -> bool:
        return choose(Device.KEYBOARD, keyboard.place_of(key))

    def page() -> Widget:
        view, device, text_size = host.private_view(seat), table.device_of(seat), table.window.text_size
        if view.held:
            return _for_the_hegemon(view, view.held, text_size)
        may_choose = partial(choose, device) if seat in decisions.choosing else None
        return _for_a_state(view, device, decisions.chosen_by(seat), may_choose, text_size)

    screen = CoverScreen(table.looker(seat), page, assets.sprite("screen"), on_done, press, decisions.press_button)
    return screen


def _for_the_hegemon(view: PlayerView, held: Pair, text_size: float) -> Widget:
    cards = [
        Column(
            [
                Picture(assets.card(card, False, text_size), _CARD_HEIGHT, 0),
                Label(_("From {side}").format(side=name), align=0.5),
            ]
        )
        for card, name in zip(held, map(side_name, SIDES), strict=True)
    ]
    if any(duel.replaced is not None for duel in view.duels):
        power = _("You have made this round’s one replacement.")
    else:
        power = _("Once this round you may put one in place of the card that its state has set.")
    notes = [power, _("You win the round if neither army reaches 20 in five turns.")]
    return _sheet(_("You are the Hegemon, and took these"), Flow(cards, 40, 0.5), notes)


def _for_a_state(
    view: PlayerView, device: Device, chosen: int | None, press: Callable[[str], object] | None, text_size: float
) -> Widget:
    """`press` is given while a choice can be made."""
    side, row = view.states.index(view.seat), keys.row(view, device)
    entries: list[Widget] = []
    for (key, left), number in zip(row.items(), keys.choices(view), strict=False):
        if view.stage is Stage.CHIP:
            face = Picture(assets.chip(side, number), 130, 0)
        else:
            face = Picture(assets.card(number, not left, text_size), _CARD_HEIGHT * (0.9 if view.keikoku else 1), 0)
        is_set = number == chosen or (number == view.chosen and view.has_set[side])
        label = keys.label(key)
        letter = _("{key} · set").format(key=label) if is_set else label if left else "–"
        caption: Widget = Label(letter, TITLE, align=0.5)
        if left and device is Device.CONTROLLER:
            caption = Flow(
                [
                    ControllerBadge(key),
                    Label(pgettext("on a card or chip in Hasha", "set"), STRONG) if is_set else None,
                ],
                8,
                0.5,
            )
        entry = Plate(Column([face, caption], 2), assets.GOLD if is_set else None, 6)
        entries.append(Clickable(entry, partial(press, key)) if press and left else entry)
    if view.duels:
        # Translators: {card} is a number.
        taken = _("The Hegemon took your {card}.")
    else:
        # Translators: {card} is a number.
        taken = _("The Hegemon has taken your {card}. Remember that: the table will show all six.")
    notes = [taken.format(card=card) for card in CARDS if card not in (view.dealt or ())]
    if device is Device.CONTROLLER:
        notes.append(_("To choose one, press its button where nobody sees your fingers. The buttons stay all round."))
    elif press:
        notes.append(_("Click one, or press its letter."))
    else:
        notes.append(_("To set a card, you will cover the keys and press its letter. The letters stay all round."))
    title = _("You are {side}: win duels to march to 20").format(side=side_name(side))
    return _sheet(title, Flow(entries, 8, 0.5), notes)


def _sheet(title: str, middle: Widget, notes: Sequence[str]) -> Widget:
    return Column([Label(title, HEADING, align=0.5), middle, Label("\n".join(notes), BODY, align=0.5)], 16)
