"""The dialog in which the person who is to decide gives coins to another."""

from functools import partial

from tabletop.core.decision import Choice
from tabletop.core.i18n import _, pgettext
from tabletop.scythe.decisions import gifts
from tabletop.scythe.rules.play.gifts import why_closed
from tabletop.scythe.view import assets, shortcuts
from tabletop.scythe.view.decisions.decision_input import DecisionInput
from tabletop.ui.screen import Dialog
from tabletop.ui.theme import CAPITALS, ITALIC
from tabletop.ui.widgets.controls import Button, PickOne
from tabletop.ui.widgets.labels import Label
from tabletop.ui.widgets.layout import Column, Flow, Pad
from tabletop.ui.widgets.widget import Widget


def is_offered(decision_input: DecisionInput) -> bool:
    """Whether two people at this table could ever give each other coins."""
    people = decision_input.people
    has_company = any(gifts.receivers(decision_input.view.position, seat, people) for seat in people)
    return has_company and not decision_input.host.is_review


def button(decision_input: DecisionInput, with_words: bool) -> Widget:
    tooltip = _("Give coins to another person ({g})").format(g=shortcuts.label("g"))
    words, offer = _("Give") if with_words else "", partial(open_dialog, decision_input)
    return Button(words, offer, icon=assets.icon("coins"), tooltip=tooltip, key="give")


def open_dialog(decision_input: DecisionInput) -> None:
    table, targets = decision_input.table, decision_input.targets
    if targets is None:
        table.toast(gifts.when_to_give())
    elif reason := why_closed(decision_input.view.position, targets.seat):
        table.toast(reason)
    else:
        table.window.open(GiftDialog(decision_input, targets.seat))


class GiftDialog(Dialog):
    width = 720

    def __init__(self, decision_input: DecisionInput, seat: int) -> None:
        super().__init__()
        self.decision_input, self.seat, self.view = decision_input, seat, decision_input.view
        self.receivers = gifts.receivers(self.view.position, seat, decision_input.people)
        self.receiver = self.receivers[0] if len(self.receivers) == 1 else None
        self.coins = 1

    def tick(self, seconds: float) -> bool:
        if self.decision_input.view is not self.view:  # a phone has played on
            self.close()
        return super().tick(seconds)

    def content(self) -> Widget:
        position, name_of = self.view.position, self.decision_input.table.name_of
        people = [
            Button(
                name_of(seat),
                partial(self._choose, seat, self.coins),
                icon=assets.of(position.players[seat].faction, "emblem"),
                selected=seat == self.receiver,
            )
            for seat in self.receivers
        ]
        amounts = [(coins, str(coins)) for coins in gifts.amounts(position, self.seat)]
        body = [
            Label(pgettext("who gets the coins", "To"), CAPITALS),
            Flow(people, 8),
            Label(_("How many"), CAPITALS),
            PickOne(amounts, self.coins, partial(self._choose, self.receiver)),
            Label(gifts.about_gifts(), ITALIC),
        ]
        gift = (
            None if self.receiver is None else gifts.gift(position, self.receiver, name_of(self.receiver), self.coins)
        )
        give = Button(
            _("Give"),
            partial(self._give, gift),
            primary=True,
            shortcut="return",
            disabled=None if gift else _("Choose who gets the coins."),
            tooltip=gift.label if gift else "",
        )
        title = _("{name} gives coins").format(name=name_of(self.seat))
        return self.form(title, Pad(Column(body, 10), 4), [Button(_("Cancel"), self.close), give])

    def _choose(self, receiver: int | None, coins: int) -> None:
        self.receiver, self.coins = receiver, coins
        self.refresh()

    def _give(self, gift: Choice | None) -> None:
        self.close()
        if gift and self.decision_input.view is self.view:
            self.decision_input.send(self.seat, gift.actions)
