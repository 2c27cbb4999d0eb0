"""The decisions that are put together on a phone and then confirmed."""

from collections.abc import Callable, Sequence

from tabletop.core.decision import Choice
from tabletop.core.i18n import _, level_text, pgettext
from tabletop.core.phone_page import Form, FormRow, Group, Item, Outcome, Picture
from tabletop.scythe.decisions.phone import icons
from tabletop.scythe.decisions.question import sprite_file
from tabletop.scythe.rules.content import names
from tabletop.scythe.rules.content.terms import BOTTOMS, ENLIST_BONUS, RECRUIT_GAINS
from tabletop.scythe.rules.player_view import PlayerView


def form_for(view: PlayerView, choices: Sequence[Choice]) -> tuple[Form | None, list[Choice]]:
    """The form, if some of the choices make one, and the choices that are left."""
    for kind, make in _MAKERS.items():
        if taken := [choice for choice in choices if choice.place[:1] == (kind,)]:
            return make(view, taken), [choice for choice in choices if choice.place[:1] != (kind,)]
    return None, list(choices)


def _bid(view: PlayerView, choices: Sequence[Choice]) -> Form:
    outcomes = tuple(
        Outcome((one.place[1:2], one.place[3::2]), one.label, one.actions, str(sum(map(int, one.place[1::2]))))
        for one in choices
    )
    dials = tuple(
        Item(picture=Picture(sprite_file("dial"), power, "disc"), value=power) for power in _values(choices, 1)
    )
    most = max(len(outcome.picks[1]) for outcome in outcomes)
    cards = tuple(Item(picture=icons.combat_card(card), value=str(card)) for card in view.hand)
    title = _("Add up to {cards}").format(cards=names.amount(most, "cards")) if cards else _("Your combat cards")
    rows = (
        FormRow(Group(_("The power that you spend"), dials, "tiles", 4)),
        FormRow(Group(title, cards, "tiles", 6, "" if cards else _("No combat cards")), most),
    )
    return Form(rows, outcomes, _("Commit"), _("Set the dial."))


def _discard(view: PlayerView, choices: Sequence[Choice]) -> Form:
    cards = tuple(Item(picture=icons.combat_card(card), value=str(card)) for card in view.hand)
    row = FormRow(Group(_("Pay a combat card"), cards, "tiles", 5))
    return Form((row,), outcomes_of(choices), _("Pay"), _("Pick the card that you pay."))


def _factory(view: PlayerView, choices: Sequence[Choice]) -> Form:
    def face(choice: Choice) -> Item:
        card = view.position.level.factory_cards[int(choice.place[1])]
        return Item(
            level_text(card.title), None, choice.detail, icons=icons.deal(card.cost, card.gains), value=choice.place[1]
        )

    row = FormRow(Group(_("The Factory"), tuple(map(face, choices))))
    return Form((row,), outcomes_of(choices), pgettext("a factory card", "Keep"), _("Pick one card."))


def _trap(view: PlayerView, choices: Sequence[Choice]) -> Form:
    traps = tuple(Item(one.label, Picture(one.picture), one.detail, value=one.place[1]) for one in choices)
    return Form((FormRow(Group(_("Your traps"), traps)),), outcomes_of(choices), _("Lay it"), _("Pick one trap."))


def _upgrade(view: PlayerView, choices: Sequence[Choice]) -> Form:
    cubes = tuple(Item(names.CUBES[cube], icons.plain(cube), value=cube) for cube in _values(choices, 1))
    rows = FormRow(Group(_("Gives more"), cubes, "mat")), _bottom_actions(_("Costs one less"), _values(choices, 3))
    return Form(rows, outcomes_of(choices), names.ACTIONS["upgrade"], _("Pick one of each."))


def _enlist(view: PlayerView, choices: Sequence[Choice]) -> Form:
    bonuses = tuple(Item(names.amount(ENLIST_BONUS, one), icons.plain(one), value=one) for one in _values(choices, 3))
    recruits = tuple(
        Item(names.ACTIONS[one], icons.plain(one), names.amount(1, RECRUIT_GAINS[one]), value=one)
        for one in BOTTOMS
        if one in _values(choices, 1)
    )
    note = _("A recruit gives this whenever you or a neighbour take its action.")
    rows = (
        FormRow(Group(_("The recruit"), recruits, "mat", note=note)),
        FormRow(Group(_("One-time bonus"), bonuses, "mat")),
    )
    return Form(rows, outcomes_of(choices), names.ACTIONS["enlist"], _("Pick one of each."))


def coins_row(title: str, choices: Sequence[Choice], note: str = "") -> FormRow:
    """For choices whose place ends in a number of coins."""
    amounts = sorted(_values(choices, -1), key=int)
    tiles = tuple(Item(picture=Picture(sprite_file("dial"), amount, "disc"), value=amount) for amount in amounts)
    return FormRow(Group(title, tiles, "tiles", 6, note))


def _bottom_actions(title: str, actions: Sequence[str]) -> FormRow:
    return FormRow(Group(title, tuple(Item(names.ACTIONS[one], icons.plain(one), value=one) for one in actions), "mat"))


def _values(choices: Sequence[Choice], index: int) -> list[str]:
    return list(dict.fromkeys(choice.place[index] for choice in choices))


def outcomes_of(choices: Sequence[Choice]) -> tuple[Outcome, ...]:
    """Each name in a choice's place is the pick in one row."""
    return tuple(Outcome(tuple((name,) for name in one.place[1::2]), one.label, one.actions) for one in choices)


_MAKERS: dict[str, Callable[[PlayerView, Sequence[Choice]], Form]] = {
    "dial": _bid,
    "discard": _discard,
    "keep": _factory,
    "trap": _trap,
    "cube": _upgrade,
    "recruit": _enlist,
}
