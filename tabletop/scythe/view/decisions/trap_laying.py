"""Choosing which trap to lay, and looking at one's own. Both are for Togawa's eyes only."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from tabletop.core.decision import Choice
from tabletop.core.i18n import _
from tabletop.scythe.decisions import flags_and_traps, glossary
from tabletop.scythe.rules.content import names
from tabletop.scythe.rules.content.terms import TRAP_PENALTIES
from tabletop.scythe.rules.player_view import PlayerView
from tabletop.scythe.view import assets, places
from tabletop.scythe.view.decisions.targets import OnClick, Send, Targets
from tabletop.scythe.view.panels.clickable_parts import Offers
from tabletop.scythe.view.places import Key
from tabletop.ui.theme import ITALIC, SMALL, STRONG
from tabletop.ui.widgets.card_grid import CardGrid
from tabletop.ui.widgets.controls import Button
from tabletop.ui.widgets.labels import Heading, Label, Picture
from tabletop.ui.widgets.layout import Column, Flow, Pad, Row
from tabletop.ui.widgets.widget import Widget


def add_traps(targets: Targets, open_cover: OnClick, is_on_a_phone: bool) -> None:
    """Under the prompt for someone alone. In company the choice is made behind the cover, or on the phone."""
    if targets.kind != "trap":
        return
    targets.elsewhere = _("Choose a trap first, or do without.")
    if is_on_a_phone:
        targets.instruction = _("Choose on your phone.")
    elif offered := _offered(targets.choices):
        targets.parts |= {key: targets.sends(choice) for key, choice in offered.items()}
        targets.tray = _tray
    else:
        tooltip = _("You choose it behind the cover. Nothing is laid until you do.")
        targets.buttons.append(Button(_("Choose a trap"), open_cover, primary=True, shortcut="space", tooltip=tooltip))


@dataclass
class CoveredTraps:
    """The viewer's traps behind the cover. One is picked and then laid, since rivals see where the pointer was left."""

    send: Send
    on_change: Callable[[], object]
    picked: Key | None = None

    def parts(self, view: PlayerView, choices: Sequence[Choice]) -> list[Widget]:
        whereabouts, offered = flags_and_traps.whereabouts(view), _offered(choices)
        if not whereabouts:
            return []
        offers, cards = Offers(offered, chosen=self.picked, press=self._pick), []
        for penalty, where in whereabouts.items():
            takes = _("Takes {amount}").format(amount=names.amount(TRAP_PENALTIES[penalty], penalty))
            words = Column([Label(takes, STRONG), Label(where, ITALIC)], 0, weight=1)
            face = Row([Picture(assets.sprite(f"trap-{penalty}"), 72, 0.3), words], 10)
            cards.append(offers.on(("trap", penalty), face, padding=6))
        traps = Pad(CardGrid(cards, 300, 2), 4)
        if not offered:
            return [Heading(_("Your traps")), traps]
        lay = partial(self.send, offered[self.picked].actions if self.picked in offered else ())
        button = Button(_("Lay it"), lay, primary=True, disabled=None if self.picked else _("Pick a trap first."))
        return [Heading(_("Pick the trap that you lay")), traps, Flow([button], align=0.5)]

    def _pick(self, key: Key) -> None:
        self.picked = key
        self.on_change()


def _offered(choices: Sequence[Choice]) -> dict[Key, Choice]:
    return {key: choice for (key,), choice in places.starting_at(choices, "trap")}


def _tray(offers: Offers) -> Widget:
    traps = []
    for penalty, count in TRAP_PENALTIES.items():
        key, sprite = ("trap", penalty), assets.sprite(f"trap-{penalty}")
        picture = Picture(sprite if key in offers.open else assets.faded(sprite), 64, 0.3)
        tooltip = glossary.trap(penalty) if key in offers.open else _("You have laid this trap already.")
        traps.append(offers.on(key, Column([picture, Label(f"−{count}", SMALL, align=0.5)], 0), tooltip, padding=4))
    return Pad(Flow(traps, 10, 0.5), 4)
