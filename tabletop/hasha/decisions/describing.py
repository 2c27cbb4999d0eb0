"""The decisions of Hasha and Keikoku. Their kinds are the names of the stages."""

from tabletop.core.decision import Choice, Decision
from tabletop.core.i18n import _
from tabletop.hasha.rules import choices
from tabletop.hasha.rules.actions import Call, Card, Chip, Intervene, Reveal, Stake
from tabletop.hasha.rules.names import numbered_card, side_name
from tabletop.hasha.rules.player_view import SIDES, PlayerView, Stage

SIDE_IDS = "red", "blue"


def describe(view: PlayerView) -> Decision:
    kind = view.stage.value
    if view.stage is Stage.STAKE:
        return Decision(kind, _("Stake a pair of chips."), tuple(map(_stake, choices.stakes(view.pairs))))
    if view.stage is Stage.CALL:
        return Decision(kind, _("Call a card for each state."), tuple(map(_call, choices.CALLS)))
    if view.stage is Stage.DECIDE:
        show = Choice(_("Show the cards"), (str(Reveal()),), is_usual=True)
        return Decision(kind, _("Show the cards, or make this round’s one replacement."), (*map(_replace, SIDES), show))
    side = view.states.index(view.seat)
    if view.stage is Stage.CHIP:
        chips = tuple(_chip(side, number) for number in view.chips[side])
        return Decision(kind, _("Stake a chip."), chips, is_secret=True, may_be_changed=True)
    return Decision(kind, _("Set a card."), tuple(map(_card, view.hand or ())), is_secret=True, may_be_changed=True)


def _stake(stake: Stake) -> Choice:
    label = _("Red {red} · Blue {blue}").format(red=stake.red, blue=stake.blue)
    return Choice(label, (str(stake),), sprite("chip-gold"), place=("chip", str(stake.red)))


def _call(call: Call) -> Choice:
    label = _("{red} for Red · {blue} for Blue").format(red=numbered_card(call.red), blue=numbered_card(call.blue))
    return Choice(label, (str(call),), place=("cards", str(call.red), str(call.blue)))


def _replace(side: int) -> Choice:
    detail = _("The card that you took from {side} fights in place of the one set.").format(side=side_name(side))
    label = _("Replace {side}’s").format(side=side_name(side))
    return Choice(label, (str(Intervene(side)),), sprite(f"crest-{SIDE_IDS[side]}"), detail)


def _chip(side: int, number: int) -> Choice:
    label = _("Chip {number}").format(number=number)
    return Choice(label, (str(Chip(number)),), sprite(f"chip-{SIDE_IDS[side]}"), place=("chip", str(number)))


def _card(number: int) -> Choice:
    return Choice(numbered_card(number), (str(Card(number)),), sprite(f"card-{number}"), place=("card", str(number)))


def sprite(name: str) -> str:
    return f"hasha/sprites/{name}.webp"
